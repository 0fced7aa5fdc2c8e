//! Parsed rows, whose cells are found by the name of their column.

use polars::prelude::{ChunkFull, ChunkFullNull, StringChunked, StringChunkedBuilder};

use super::MAX_ERRORS;
use super::csv_text::{CsvText, Record};
use crate::diff::Figure;
use crate::problem::{Error, Problem, Result, shorten};
use crate::table::{Kind, Schema};

/// Some rows of a table, column by column, as polars takes them.
#[derive(Default)]
pub(crate) struct Rows {
    pub(super) columns: Vec<TextColumn>,
    /// The positions of the key's columns.
    pub(super) key: Vec<usize>,
    pub(super) len: usize,
}

pub(super) struct TextColumn {
    pub name: String,
    pub kind: Kind,
    /// An empty cell is empty text. A null stands in a row whose file lacks the column.
    pub cells: StringChunked,
    pub is_in_every_file: bool,
}

impl Rows {
    /// Reads the rows of `body`, which is the file's own or a copy with lines blanked.
    pub(super) fn parse(file: &CsvText<'_>, body: &str) -> Result<Self> {
        let mut builders: Vec<_> = file
            .columns
            .iter()
            .map(|name| StringChunkedBuilder::new(name.into(), 0))
            .collect();
        let mut len = 0;
        let mut problems = Vec::new();
        file.for_each_record(body, |record| {
            len += 1;
            if problems.len() < MAX_ERRORS
                && let Err(message) = append(&mut builders, file, &record)
            {
                let first_line = record.source.lines().next().unwrap_or_default();
                problems.push(Problem::new(message).at(file.shown, record.line, first_line));
            }
        });
        Error::unless_empty(problems)?;

        let mut columns = Vec::new();
        for (position, builder) in builders.into_iter().enumerate() {
            let name = file.columns[position].clone();
            if !name.is_empty() {
                let kind = file.kinds[position];
                columns.push(TextColumn {
                    name,
                    kind,
                    cells: builder.finish(),
                    is_in_every_file: true,
                });
            }
        }
        Ok(Self {
            columns,
            key: Vec::new(),
            len,
        })
    }

    /// Joins the rows of a table's files, which need not have the same columns.
    pub(super) fn concatenate(schema: &Schema, files: &[Self]) -> Self {
        let mut all = Self {
            len: files.iter().map(|file| file.len).sum(),
            ..Self::default()
        };
        for column in files.iter().flat_map(|file| &file.columns) {
            if all.column(&column.name).is_none() {
                all.columns.push(concatenate_column(column, files));
            }
        }
        all.key = schema
            .key()
            .iter()
            .filter_map(|column| all.position(&column.name))
            .collect();
        all
    }

    fn position(&self, name: &str) -> Option<usize> {
        self.columns.iter().position(|column| column.name == name)
    }

    pub(super) fn column(&self, name: &str) -> Option<&TextColumn> {
        self.position(name).map(|position| &self.columns[position])
    }

    /// Whether every file of the table has the column.
    pub(crate) fn has_column(&self, name: &str) -> bool {
        self.column(name)
            .is_some_and(|column| column.is_in_every_file)
    }

    pub(crate) fn row(&self, index: usize) -> Row<'_> {
        Row { rows: self, index }
    }

    pub(crate) fn iter(&self) -> impl ExactSizeIterator<Item = Row<'_>> {
        (0..self.len).map(|index| self.row(index))
    }
}

fn append(
    builders: &mut [StringChunkedBuilder],
    file: &CsvText<'_>,
    record: &Record<'_>,
) -> Result<(), String> {
    if record.source.matches('"').count() % 2 == 1 {
        return Err("a quote opens here and never closes".to_owned());
    }
    let expected = builders.len();
    let found = record.cells.len();
    if found != expected {
        return Err(format!(
            "expected {expected} cells, as in the header, found {found}"
        ));
    }
    for (position, cell) in record.cells.iter().enumerate() {
        match file.value(cell, file.kinds[position]) {
            Ok(value) => builders[position].append_value(value),
            Err(expected) => {
                let column = &file.columns[position];
                return Err(format!(
                    "{column}: expected {expected}, found `{}`",
                    shorten(cell)
                ));
            }
        }
    }
    Ok(())
}

fn concatenate_column(like: &TextColumn, files: &[Rows]) -> TextColumn {
    let name = like.name.as_str();
    let mut cells = StringChunked::full(name.into(), "", 0);
    let mut is_in_every_file = true;
    for file in files {
        let appended = match file.column(name) {
            Some(column) => cells.append(&column.cells),
            None => {
                is_in_every_file = false;
                cells.append(&StringChunked::full_null(name.into(), file.len))
            }
        };
        appended.expect("no table has more rows than polars can count");
    }
    // In one piece, a cell is found without a search for its piece.
    cells.rechunk_mut();
    TextColumn {
        name: name.to_owned(),
        kind: like.kind,
        cells,
        is_in_every_file,
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Row<'a> {
    rows: &'a Rows,
    index: usize,
}

impl<'a> Row<'a> {
    /// `None` where the file has no such column.
    pub(crate) fn find(self, column: &str) -> Option<&'a str> {
        self.rows.column(column)?.cells.get(self.index)
    }

    /// Empty where the file has no such column.
    pub(crate) fn text(self, column: &str) -> &'a str {
        self.find(column).unwrap_or_default()
    }

    pub(crate) fn number(self, column: &str) -> Option<f64> {
        self.text(column).parse().ok()
    }

    pub(crate) fn flag(self, column: &str) -> bool {
        self.text(column) == "true"
    }

    pub(crate) fn figure(self, column: &str) -> Figure {
        let Some(column) = self.rows.column(column) else {
            return Figure::Empty;
        };
        let text = column.cells.get(self.index).unwrap_or_default();
        match column.kind {
            _ if text.is_empty() => Figure::Empty,
            Kind::Text => Figure::Text(text.to_owned()),
            Kind::Flag => Figure::Flag(text == "true"),
            _ => text.parse().map_or(Figure::Empty, Figure::Number),
        }
    }

    /// Each column's name and cell.
    pub(crate) fn cells(self) -> impl Iterator<Item = (&'a str, &'a str)> {
        let columns = self.rows.columns.iter();
        columns
            .filter_map(move |column| Some((column.name.as_str(), column.cells.get(self.index)?)))
    }

    pub(crate) fn key(self) -> impl Iterator<Item = &'a str> {
        self.rows.key.iter().map(move |&position| {
            self.rows.columns[position]
                .cells
                .get(self.index)
                .unwrap_or_default()
        })
    }
}
