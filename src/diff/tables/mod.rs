//! The rows that differ between two versions of a table.
//!
//! The lines that both versions share are set aside first, and only their keys are read, to find
//! a repeated one. The csv crate parses the rest, and polars joins and compares those rows.

mod csv_text;
mod join;
mod line_pairs;
mod repeats;
mod rows;
mod shared_lines;

use std::collections::BTreeMap;

pub(crate) use csv_text::CsvText;
use join::RowIndices;
pub(crate) use line_pairs::LinePairs;
use rayon::prelude::*;
pub(crate) use repeats::repeated_key;
pub(crate) use rows::{Row, Rows};

use super::{Both, Status, TableCounts, TableFile};
use crate::problem::{Problem, Result, gather};
use crate::table::Schema;

/// A file that is wrong on every line is reported this many times.
const MAX_ERRORS: usize = 20;

/// One key's row on each side. At least one is there.
#[derive(Clone, Copy)]
pub(crate) struct RowChange<'a> {
    pub old: Option<Row<'a>>,
    pub new: Option<Row<'a>>,
    /// The new row, else the old.
    pub latest: Row<'a>,
}

impl<'a> RowChange<'a> {
    /// The old row and the new, unless the row was added or removed.
    pub(crate) fn both(&self) -> Option<(Row<'a>, Row<'a>)> {
        self.old.zip(self.new)
    }

    /// The columns that both rows have, and in which they differ.
    pub(crate) fn changed_columns(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        let mut columns = Vec::new();
        if let Some((old, new)) = self.both() {
            for (column, cell) in new.cells() {
                if old.find(column).is_some_and(|was| was != cell) {
                    columns.push(column);
                }
            }
        }
        columns.into_iter()
    }
}

/// The differences between two versions of one table.
pub(crate) struct TableDiff {
    pub schema: Schema,
    pub added_columns: Vec<String>,
    pub removed_columns: Vec<String>,
    /// Each side's rows, without those that were set aside as shared.
    rows: Both<Rows>,
    changes: Vec<RowIndices>,
}

/// What one file holds beside the lines that it shares with its other version.
struct Remainder {
    rows: Rows,
    /// A hash of the key of every row of the file, shared or not.
    key_hashes: Vec<u64>,
}

impl TableDiff {
    /// A table may be split over files, and a row that moves between them has not changed.
    pub(crate) fn new(
        schema: &Schema,
        old: &[&TableFile<'_>],
        new: &[&TableFile<'_>],
    ) -> Result<Self> {
        let pairs = pair_files(old, new).into_par_iter();
        let outcomes: Vec<_> = pairs.map(|files| read_remainders(schema, files)).collect();
        let mut remainders = Both::<Vec<Remainder>>::default();
        for pair in gather(outcomes)? {
            remainders.old.extend(pair.old);
            remainders.new.extend(pair.new);
        }
        let rows = Both {
            old: merge(schema, old, remainders.old),
            new: merge(schema, new, remainders.new),
        }
        .transpose()?;
        let changes = join::changed_rows(schema, rows.as_ref())
            .map_err(|cause| Problem::new(format!("cannot compare {}: {cause}", schema.name)))?;

        let mut diff = Self {
            schema: schema.clone(),
            added_columns: Vec::new(),
            removed_columns: Vec::new(),
            rows,
            changes,
        };
        // A table that is new or gone has neither gained nor lost a column.
        if !old.is_empty() && !new.is_empty() {
            diff.added_columns = columns_only_in(&diff.rows.new, &diff.rows.old);
            diff.removed_columns = columns_only_in(&diff.rows.old, &diff.rows.new);
        }
        Ok(diff)
    }

    /// The rows that were added, removed or changed, in the order of their key.
    pub(crate) fn rows(&self) -> impl Iterator<Item = RowChange<'_>> {
        self.changes.iter().map(|&indices| self.change(indices))
    }

    /// Whether every file of both sides has the column.
    pub(crate) fn compares(&self, column: &str) -> bool {
        self.rows.old.has_column(column) && self.rows.new.has_column(column)
    }

    pub(crate) fn counts(&self) -> TableCounts {
        let mut counts = TableCounts {
            name: self.schema.name.clone(),
            added: 0,
            removed: 0,
            changed: 0,
            added_columns: self.added_columns.clone(),
            removed_columns: self.removed_columns.clone(),
        };
        for row in self.rows() {
            match Status::of(&row) {
                Status::Added => counts.added += 1,
                Status::Removed => counts.removed += 1,
                Status::Changed => counts.changed += 1,
            }
        }
        counts
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.changes.is_empty() && self.added_columns.is_empty() && self.removed_columns.is_empty()
    }

    pub(crate) fn retain(&mut self, keep: impl Fn(RowChange<'_>) -> bool) {
        let mut changes = std::mem::take(&mut self.changes);
        changes.retain(|&indices| keep(self.change(indices)));
        self.changes = changes;
    }

    fn change(&self, indices: RowIndices) -> RowChange<'_> {
        let old = indices.old.map(|index| self.rows.old.row(index));
        let new = indices.new.map(|index| self.rows.new.row(index));
        let latest = new.or(old).expect("a join gives no pair without a row");
        RowChange { old, new, latest }
    }
}

/// Every row of a table's files.
pub(super) fn read_whole(schema: &Schema, files: &[&TableFile<'_>]) -> Result<Rows> {
    let mut parts = Vec::new();
    for file in files {
        let text = file.text()?;
        let file = CsvText::new(&file.shown, &text, schema)?;
        parts.push(Rows::parse(&file, file.body)?);
    }
    Ok(Rows::concatenate(schema, &parts))
}

/// Pairs the parts of the same name. Two lone files are a pair whatever they are called.
pub(crate) fn pair_files<'f, 'a>(
    old: &[&'f TableFile<'a>],
    new: &[&'f TableFile<'a>],
) -> Vec<Both<Option<&'f TableFile<'a>>>> {
    if let ([old], [new]) = (old, new) {
        return vec![Both {
            old: Some(old),
            new: Some(new),
        }];
    }
    let mut pairs: BTreeMap<_, Both<Option<_>>> = BTreeMap::new();
    for &file in old {
        pairs.entry(&file.path.part).or_default().old = Some(file);
    }
    for &file in new {
        pairs.entry(&file.path.part).or_default().new = Some(file);
    }
    pairs.into_values().collect()
}

fn read_remainders(
    schema: &Schema,
    files: Both<Option<&TableFile<'_>>>,
) -> Result<Both<Option<Remainder>>> {
    let (Some(old), Some(new)) = (files.old, files.new) else {
        return files
            .map(|file| file.map(|file| read_alone(schema, file)).transpose())
            .transpose();
    };
    let texts = Both { old, new }.map(TableFile::text).transpose()?;
    let files = Both {
        old: CsvText::new(&old.shown, &texts.old, schema),
        new: CsvText::new(&new.shown, &texts.new, schema),
    }
    .transpose()?;

    let split;
    let mut shared = "";
    let mut own = files.as_ref().map(|file| file.body);
    if texts.old == texts.new {
        shared = files.new.body;
        own = Both::default();
    } else if let Some(lines) = shared_lines::split(files.as_ref()) {
        split = lines;
        shared = &split.shared;
        own = split.own.as_ref().map(String::as_str);
    }
    let shared_hashes = repeats::key_hashes(&files.new, shared);
    let remainders = Both {
        old: remainder(&files.old, own.old, shared_hashes.clone()),
        new: remainder(&files.new, own.new, shared_hashes),
    };
    Ok(remainders.transpose()?.map(Some))
}

/// Reads a file that the other side lacks.
fn read_alone(schema: &Schema, file: &TableFile<'_>) -> Result<Remainder> {
    let text = file.text()?;
    let file = CsvText::new(&file.shown, &text, schema)?;
    remainder(&file, file.body, Vec::new())
}

fn remainder(file: &CsvText<'_>, own_lines: &str, mut key_hashes: Vec<u64>) -> Result<Remainder> {
    key_hashes.extend(repeats::key_hashes(file, own_lines));
    Ok(Remainder {
        rows: Rows::parse(file, own_lines)?,
        key_hashes,
    })
}

/// One side's remainders as one table, which must not repeat a key.
fn merge(schema: &Schema, files: &[&TableFile<'_>], remainders: Vec<Remainder>) -> Result<Rows> {
    let mut parts = Vec::new();
    let mut key_hashes = Vec::new();
    for remainder in remainders {
        parts.push(remainder.rows);
        key_hashes.extend(remainder.key_hashes);
    }
    repeats::refuse(schema, files, key_hashes)?;
    Ok(Rows::concatenate(schema, &parts))
}

/// The columns that every file of `these` has, and that some file of `those` lacks.
fn columns_only_in(these: &Rows, those: &Rows) -> Vec<String> {
    let mut names = Vec::new();
    for column in &these.columns {
        if column.is_in_every_file && !those.has_column(&column.name) {
            names.push(column.name.clone());
        }
    }
    names
}
