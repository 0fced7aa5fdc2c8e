//! The rows that differ between two versions of a table.
//!
//! Identical files and then identical lines are dropped unparsed, so polars joins only what is left.

mod join;
mod rows;
mod text;

use std::borrow::Cow;
use std::collections::BTreeMap;

use polars::prelude::PlHashSet;
use rayon::prelude::*;
pub use rows::{Row, Rows};
pub use text::CsvText;

use super::side::TableFile;
use crate::problem::{Error, Problem, Result, gather};
use crate::table::Schema;

/// One key's row on each side. At least one is there.
#[derive(Clone, Copy)]
pub struct RowChange<'a> {
    pub old: Option<Row<'a>>,
    pub new: Option<Row<'a>>,
    /// The new row, else the old.
    pub latest: Row<'a>,
}

impl<'a> RowChange<'a> {
    pub fn both(&self) -> Option<(Row<'a>, Row<'a>)> {
        self.old.zip(self.new)
    }

    /// The columns that both rows have, and in which they differ.
    pub fn changed_columns(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        self.both().into_iter().flat_map(|(old, new)| {
            new.cells()
                .filter(move |(column, cell)| old.find(column).is_some_and(|was| was != *cell))
                .map(|(column, _)| column)
        })
    }
}

/// A file among a side's, and a row in it.
type RowIndex = (usize, usize);

pub struct TableDiff {
    pub schema: Schema,
    pub added_columns: Vec<String>,
    pub removed_columns: Vec<String>,
    old: Vec<Rows>,
    new: Vec<Rows>,
    pairs: Vec<(Option<RowIndex>, Option<RowIndex>)>,
}

/// What is left of one file, and a hash of every key that it held.
struct Remainder {
    rows: Rows,
    key_hashes: Vec<u64>,
}

impl TableDiff {
    /// A table may be split over files, and a row that moves between them has not changed.
    pub fn new(schema: &Schema, old: &[&TableFile<'_>], new: &[&TableFile<'_>]) -> Result<Self> {
        let mut namesakes: BTreeMap<&str, [Option<&TableFile<'_>>; 2]> = BTreeMap::new();
        for (side, files) in [old, new].into_iter().enumerate() {
            for file in files {
                let name = if old.len() == 1 && new.len() == 1 {
                    ""
                } else {
                    file.path.part.as_deref().unwrap_or_default()
                };
                namesakes.entry(name).or_default()[side] = Some(file);
            }
        }
        let outcomes: Vec<_> = namesakes
            .into_par_iter()
            .map(|(_, files)| remainders(schema, files))
            .collect();

        let (mut rows, mut hashes) = ([Vec::new(), Vec::new()], [Vec::new(), Vec::new()]);
        for pair in gather(outcomes)? {
            for (side, remainder) in pair
                .into_iter()
                .enumerate()
                .filter_map(|(side, found)| Some((side, found?)))
            {
                rows[side].push(remainder.rows);
                hashes[side].extend(remainder.key_hashes);
            }
        }
        gather(
            [old, new]
                .into_iter()
                .zip(hashes)
                .map(|(files, hashes)| check_keys(schema, files, hashes)),
        )?;

        let [old, new] = rows;
        let pairs = join::on_key(schema, &old, &new)?;
        let (added_columns, removed_columns) =
            (columns_only_in(&new, &old), columns_only_in(&old, &new));
        let mut diff = Self {
            schema: schema.clone(),
            added_columns,
            removed_columns,
            old,
            new,
            pairs,
        };
        diff.retain(|change| change.both().is_none() || change.changed_columns().next().is_some());
        diff.sort();
        Ok(diff)
    }

    /// In the order of their key.
    pub fn rows(&self) -> impl Iterator<Item = RowChange<'_>> {
        self.pairs.iter().map(|&pair| self.change(pair))
    }

    /// Whether every file of both sides has the column.
    pub fn compares(&self, column: &str) -> bool {
        self.old
            .iter()
            .chain(&self.new)
            .all(|file| file.columns().iter().any(|name| name == column))
    }

    pub fn is_empty(&self) -> bool {
        self.pairs.is_empty() && self.added_columns.is_empty() && self.removed_columns.is_empty()
    }

    pub fn retain(&mut self, keep: impl Fn(RowChange<'_>) -> bool) {
        self.pairs = self
            .pairs
            .iter()
            .copied()
            .filter(|&pair| keep(self.change(pair)))
            .collect();
    }

    fn sort(&mut self) {
        let mut pairs = std::mem::take(&mut self.pairs);
        pairs.par_sort_unstable_by(|&a, &b| self.change(a).latest.key_order(self.change(b).latest));
        self.pairs = pairs;
    }

    fn change(&self, (old, new): (Option<RowIndex>, Option<RowIndex>)) -> RowChange<'_> {
        let old = old.map(|(file, row)| self.old[file].row(row));
        let new = new.map(|(file, row)| self.new[file].row(row));
        RowChange {
            old,
            new,
            latest: new.or(old).expect("a join gives no pair without a row"),
        }
    }
}

/// Two versions of a file, without the lines that they share.
fn remainders(
    schema: &Schema,
    files: [Option<&TableFile<'_>>; 2],
) -> Result<[Option<Remainder>; 2]> {
    let texts: Vec<Option<Cow<'_, str>>> =
        gather(files.map(|file| file.map(TableFile::text).transpose()))?;
    let open = |side: usize| {
        files[side]
            .zip(texts[side].as_deref())
            .map(|(file, text)| CsvText::new(&file.shown, text, schema))
            .transpose()
    };
    let opened = gather([open(0), open(1)])?;
    let (old, new) = (opened[0].as_ref(), opened[1].as_ref());

    if let (Some(old), true) = (old, texts[0] == texts[1]) {
        let key_hashes = old.key_hashes(&old.lines());
        let unchanged = |key_hashes| {
            Ok::<_, Error>(Some(Remainder {
                rows: Rows::parse(old, &[])?,
                key_hashes,
            }))
        };
        return Ok([unchanged(key_hashes.clone())?, unchanged(key_hashes)?]);
    }
    let lines = [old, new].map(|text| text.map(CsvText::lines).unwrap_or_default());
    let is_same_shape = old
        .zip(new)
        .is_some_and(|(old, new)| old.header_line == new.header_line);
    let remainder = |text: &CsvText<'_>, own: &[&str], other: &[&str]| {
        let shared: PlHashSet<&str> = if is_same_shape {
            other.iter().copied().collect()
        } else {
            Default::default()
        };
        let left: Vec<&str> = own
            .iter()
            .copied()
            .filter(|line| !shared.contains(line))
            .collect();
        Ok(Remainder {
            rows: Rows::parse(text, &left)?,
            key_hashes: text.key_hashes(own),
        })
    };
    let sides = [(old, &lines[0], &lines[1]), (new, &lines[1], &lines[0])];
    let mut both = gather(
        sides.map(|(text, own, other)| text.map(|text| remainder(text, own, other)).transpose()),
    )?;
    Ok([both[0].take(), both[1].take()])
}

/// Refuses a repeated key. Equal hashes only say where to look.
fn check_keys(schema: &Schema, files: &[&TableFile<'_>], mut hashes: Vec<u64>) -> Result<()> {
    hashes.par_sort_unstable();
    let suspects: PlHashSet<u64> = hashes
        .windows(2)
        .filter(|pair| pair[0] == pair[1])
        .map(|pair| pair[0])
        .collect();
    if suspects.is_empty() {
        return Ok(());
    }
    let (mut first_places, mut problems) = (BTreeMap::new(), Vec::new());
    for file in files {
        let text = file.text()?;
        let text = CsvText::new(&file.shown, &text, schema)?;
        let lines = text.lines();
        let numbered = text.numbered(&lines).zip(text.key_hashes(&lines));
        for ((number, line), _) in numbered.filter(|(_, hash)| suspects.contains(hash)) {
            let key = text.key(line);
            match first_places.get(&key) {
                None => drop(first_places.insert(key, format!("{}:{number}", file.shown))),
                Some(_) if problems.len() == text::MOST_ERRORS => break,
                Some(first) => problems.push(
                    Problem::new(format!(
                        "the key `{key}` is repeated; expected one row for each {}",
                        schema.key_names().join(", ")
                    ))
                    .at(&file.shown, number, line)
                    .help(format!("it is also at {first}")),
                ),
            }
        }
    }
    Error::unless_empty(problems)
}

/// The columns that some file of `these` has, and some file of `those` lacks while none of `these` does.
fn columns_only_in(these: &[Rows], those: &[Rows]) -> Vec<String> {
    let all_have =
        |files: &[Rows], column: &String| files.iter().all(|file| file.columns().contains(column));
    let columns = these
        .first()
        .map_or(&[][..], Rows::columns)
        .iter()
        .filter(|column| !column.is_empty());
    columns
        .filter(|column| all_have(these, column) && !all_have(those, column))
        .cloned()
        .collect()
}
