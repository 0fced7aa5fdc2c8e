//! Tables as people save them: delimited text or a workbook, with a header somewhere near the top.

mod delimited;
mod ods;
mod workbook;

use std::collections::BTreeMap;

pub use delimited::{find_delimiter, read_delimited};
pub use workbook::read_workbook;

use super::number::Separators;
use crate::lookup::fold;
use crate::problem::{Problem, shorten};

/// How many rows of titles and notes may stand above the header.
const MAX_ROWS_ABOVE_HEADER: usize = 50;
/// The most cells that a table may hold.
pub const MAX_CELLS: usize = 2_000_000;

/// Recognises a header from its cells, each passed through [`fold`].
pub type HeaderTest<'a> = &'a dyn Fn(&[String]) -> bool;

#[derive(Debug, Clone)]
pub struct Row {
    /// The line of a text file or the row of a workbook, from 1.
    pub line: usize,
    /// Trimmed.
    pub cells: Vec<String>,
}

impl Row {
    pub fn new<'a>(line: usize, cells: impl IntoIterator<Item = &'a str>) -> Self {
        let trim = |cell: &str| {
            cell.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}'))
                .to_owned()
        };
        Self {
            line,
            cells: cells.into_iter().map(trim).collect(),
        }
    }

    /// The cell's text, empty where the row is too short.
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    fn folded(&self) -> Vec<String> {
        self.cells.iter().map(|cell| fold(cell)).collect()
    }
}

#[derive(Debug)]
pub struct Sheet {
    /// The name to show in messages.
    pub file: String,
    pub header: Row,
    /// The header's cells, passed through [`fold`].
    pub keys: Vec<String>,
    /// The rows below the header, without the empty ones.
    pub rows: Vec<Row>,
    delimiter: char,
    separators: Separators,
    usual_width: usize,
}

impl Sheet {
    /// Finds the header among `rows`; `None` if this is some other table.
    pub fn new(
        file: &str,
        delimiter: char,
        mut rows: Vec<Row>,
        is_header: HeaderTest<'_>,
    ) -> Option<Self> {
        rows.retain(|row| row.cells.iter().any(|cell| !cell.is_empty()));
        let position = rows
            .iter()
            .take(MAX_ROWS_ABOVE_HEADER)
            .position(|row| is_header(&row.folded()))?;
        let header = rows.drain(..=position).next_back()?;
        // Tables pasted end to end repeat their header.
        rows.retain(|row| row.cells != header.cells);

        let mut separators = Separators::default();
        let mut widths = BTreeMap::from([(header.cells.len(), 1)]);
        for row in &rows {
            row.cells.iter().for_each(|cell| separators.observe(cell));
            *widths.entry(row.cells.len()).or_insert(0) += 1;
        }
        // Software that separates cells with commas writes decimal points.
        separators.point |= delimiter == ',' && !separators.comma;
        let (usual_width, _) = widths
            .into_iter()
            .max_by_key(|&(width, rows)| (rows, width == header.cells.len()))?;
        Some(Self {
            file: file.to_owned(),
            keys: header.folded(),
            header,
            rows,
            delimiter,
            separators,
            usual_width,
        })
    }

    /// The one column that has any of these folded names. Two of them are an error.
    pub fn column(&self, names: &[&str]) -> Result<Option<usize>, Problem> {
        let mut found = self
            .keys
            .iter()
            .enumerate()
            .filter(|(_, key)| names.contains(&key.as_str()))
            .map(|(index, _)| index);
        match (found.next(), found.next()) {
            (Some(first), Some(second)) => {
                let (first, second) = (self.header.cell(first), self.header.cell(second));
                Err(self.problem(
                    &self.header,
                    format!(
                        "the columns `{first}` and `{second}` mean the same; expected only one"
                    ),
                ))
            }
            (first, _) => Ok(first),
        }
    }

    /// Refuses a row whose cells may have slipped into the wrong columns. Call it on every row that is used.
    pub fn check_width(&self, row: &Row) -> Result<(), Problem> {
        let (found, expected) = (row.cells.len(), self.header.cells.len());
        let named = self
            .keys
            .iter()
            .rposition(|key| !key.is_empty())
            .map_or(0, |last| last + 1);
        let spills = row.cells.iter().skip(expected).any(|cell| !cell.is_empty());
        let help = if spills || found > expected.max(self.usual_width) {
            match self.delimiter {
                ',' => {
                    "a decimal comma or a comma in a name splits its cell; put that cell between double quotes"
                }
                _ => "look for a stray separator in this row",
            }
        } else if found < named && self.usual_width >= named {
            "the file may be cut short, or a separator is missing in this row"
        } else {
            return Ok(());
        };
        Err(self
            .problem(
                row,
                format!("this row has {found} cells; expected {expected}, like the header"),
            )
            .help(help))
    }

    /// The cell as a finite number; `None` where it is empty.
    pub fn number(&self, row: &Row, column: usize) -> Result<Option<f64>, Problem> {
        self.number_from(row, column, row.cell(column))
    }

    /// Like [`Self::number`], for part of the cell's text, such as what stands before a `%`.
    pub fn number_from(
        &self,
        row: &Row,
        column: usize,
        text: &str,
    ) -> Result<Option<f64>, Problem> {
        if text.is_empty() {
            return Ok(None);
        }
        let explain = |why| {
            self.problem(
                row,
                format!(
                    "{}: `{}` {why}",
                    self.header.cell(column),
                    shorten(row.cell(column))
                ),
            )
        };
        self.separators.parse(text).map(Some).map_err(explain)
    }

    /// A problem placed on `row`.
    pub fn problem(&self, row: &Row, message: impl Into<String>) -> Problem {
        Problem::new(message).at(
            &self.file,
            row.line,
            &row.cells.join(&self.delimiter.to_string()),
        )
    }
}

fn too_many_cells(file: &str) -> Problem {
    Problem::new(format!(
        "this table is too large; expected at most {MAX_CELLS} cells"
    ))
    .in_file(file)
}

#[cfg(test)]
mod tests;
