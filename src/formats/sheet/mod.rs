//! Tables as people save them: delimited text or a workbook, with a header near the top.

mod delimited;
mod grid;
mod ods;
pub(crate) mod rewrite;
mod summary;
mod unknown;
mod workbook;

use std::collections::BTreeMap;

pub(crate) use delimited::{find_delimiter, read_delimited};
pub(crate) use summary::is_summary_label;
pub(crate) use unknown::{guess_delimited, guess_workbook, is_chart_header};
pub(crate) use workbook::read_workbook;

use super::number::Separators;
use super::string_array::Literal;
use crate::lookup::fold;
use crate::problem::{Problem, shorten};

/// How many rows of titles and notes may stand above the header. Empty rows do not count.
pub(crate) const MAX_ROWS_ABOVE_HEADER: usize = 100;
/// The most cells that a table may hold.
pub(crate) const MAX_CELLS: usize = 2_000_000;

/// Recognises a header from its cells, each passed through [`fold`].
pub(crate) type HeaderTest<'a> = &'a dyn Fn(&[String]) -> bool;

/// One row of a table.
#[derive(Debug, Clone)]
pub(crate) struct Row {
    /// The line of a text file or the row of a workbook, from 1.
    pub line: usize,
    /// The row's number in its table, from 1, where several rows share a line of a script.
    position: Option<usize>,
    /// The cells' text, trimmed.
    pub cells: Vec<String>,
}

impl Row {
    pub(crate) fn new<'a>(line: usize, cells: impl IntoIterator<Item = &'a str>) -> Self {
        Self {
            line,
            position: None,
            cells: cells.into_iter().map(trimmed).collect(),
        }
    }

    /// The cell's text, empty where the row is too short.
    pub(crate) fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    fn is_blank(&self) -> bool {
        self.cells.iter().all(String::is_empty)
    }

    fn folded(&self) -> Vec<String> {
        self.cells.iter().map(|cell| fold(cell)).collect()
    }
}

fn trimmed(cell: &str) -> String {
    cell.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}'))
        .to_owned()
}

/// A table whose header has been found.
#[derive(Debug)]
pub(crate) struct Sheet {
    /// The name to show in messages.
    pub file: String,
    pub header: Row,
    /// The header's cells, passed through [`fold`].
    pub keys: Vec<String>,
    /// The rows below the header, without the empty ones.
    pub rows: Vec<Row>,
    delimiter: char,
    separators: Separators,
    /// The number of cells that most rows have.
    usual_width: usize,
    /// Whether a program wrote the rows, and so never left out the empty cells at their ends.
    has_full_rows: bool,
}

impl Sheet {
    /// Finds the header among `rows`; `None` if this is some other table.
    pub(crate) fn new(
        file: &str,
        delimiter: char,
        mut rows: Vec<Row>,
        is_header: HeaderTest<'_>,
    ) -> Option<Self> {
        rows.retain(|row| !row.is_blank());
        let position = rows
            .iter()
            .take(MAX_ROWS_ABOVE_HEADER + 1)
            .position(|row| is_header(&row.folded()))?;
        let header = rows.drain(..=position).next_back()?;
        // Tables pasted end to end repeat their header.
        rows.retain(|row| row.cells != header.cells);

        // Software that separates cells with commas writes decimal points.
        let mut separators = match delimiter {
            ',' => Separators::assuming_point(),
            _ => Separators::default(),
        };
        for cell in rows.iter().flat_map(|row| &row.cells) {
            separators.observe(cell);
        }
        Some(Self {
            file: file.to_owned(),
            keys: header.folded(),
            usual_width: usual_width(&header, &rows),
            header,
            rows,
            delimiter,
            separators,
            has_full_rows: false,
        })
    }

    /// Like [`Self::new`], for a table that a game keeps as a list of strings, a row each.
    /// Each string comes with its line.
    pub(crate) fn of_strings(
        file: &str,
        delimiter: char,
        strings: &[Literal],
        is_header: HeaderTest<'_>,
    ) -> Result<Option<Self>, Problem> {
        let shares_lines = strings.windows(2).any(|two| two[0].line == two[1].line);
        let mut rows = Vec::new();
        let mut cells = 0;
        for (index, string) in strings.iter().enumerate() {
            cells += string.text.matches(delimiter).count() + 1;
            if cells > MAX_CELLS {
                return Err(too_many_cells(file));
            }
            rows.push(Row {
                position: shares_lines.then_some(index + 1),
                ..Row::new(string.line, string.text.split(delimiter))
            });
        }
        let sheet = Self::new(file, delimiter, rows, is_header);
        Ok(sheet.map(|sheet| Self {
            has_full_rows: true,
            ..sheet
        }))
    }

    /// The name of its tab, if it is a worksheet of the workbook that messages call `file`.
    pub(crate) fn tab(&self, file: &str) -> Option<&str> {
        let tab = self.file.strip_prefix(file)?;
        tab.strip_prefix(" [")?.strip_suffix(']')
    }

    /// The byte between the cells of a text table.
    pub(crate) fn delimiter(&self) -> u8 {
        self.delimiter as u8
    }

    /// Whether the table's numbers show that it writes decimals with a comma.
    pub(crate) fn has_decimal_comma(&self) -> bool {
        self.separators.parse("1,125") == Ok(1.125)
    }

    /// The one column that has any of these folded names. Two of them are an error.
    pub(crate) fn column(&self, names: &[&str]) -> Result<Option<usize>, Problem> {
        let mut found = (0..self.keys.len()).filter(|&index| names.contains(&&*self.keys[index]));
        match (found.next(), found.next()) {
            (Some(first), Some(second)) => {
                let message = format!(
                    "the columns `{}` and `{}` mean the same; expected only one",
                    self.header.cell(first),
                    self.header.cell(second)
                );
                Err(self.problem(&self.header, message))
            }
            (first, _) => Ok(first),
        }
    }

    /// A line for the summary that names the columns with content outside `used`, if any.
    pub(crate) fn note_unused_columns(&self, used: &[usize]) -> Option<String> {
        let mut names = Vec::new();
        for (column, name) in self.header.cells.iter().enumerate() {
            if used.contains(&column) || self.rows.iter().all(|row| row.cell(column).is_empty()) {
                continue;
            }
            if name.is_empty() {
                names.push(format!("column {} (no name)", column + 1));
            } else {
                names.push(name.clone());
            }
        }
        if names.is_empty() {
            return None;
        }
        let names = shorten(&names.join(", "));
        Some(format!("{}: columns not read: {names}", self.file))
    }

    /// Whether the row has too few cells to be sure which column each is in.
    pub(crate) fn is_short(&self, row: &Row) -> bool {
        let last_named = self.keys.iter().rposition(|key| !key.is_empty());
        let named_width = last_named.map_or(0, |last| last + 1);
        let width = row.cells.len();
        if self.has_full_rows {
            // A row that ends in a separator shows one cell more than it has.
            let ends_in_separator = row.cells.last().is_some_and(String::is_empty);
            width < self.keys.len() && width - usize::from(ends_in_separator) < named_width
        } else {
            // People leave out the empty cells at the end of a row, but then they do so in most.
            width < named_width && self.usual_width >= named_width
        }
    }

    /// Refuses a row whose cells may be in the wrong columns. Call it on every row that is used.
    pub(crate) fn check_width(&self, row: &Row) -> Result<(), Problem> {
        let found = row.cells.len();
        let expected = self.header.cells.len();
        let spills = row.cells.iter().skip(expected).any(|cell| !cell.is_empty());
        let is_long = spills || found > expected.max(self.usual_width);
        let help = if is_long && self.delimiter == ',' {
            "a decimal comma or a comma in a name splits its cell; \
             put that cell between double quotes"
        } else if is_long {
            "look for a stray separator in this row"
        } else if self.is_short(row) {
            "the file may be cut short, or a separator is missing in this row"
        } else {
            return Ok(());
        };
        let message = format!("this row has {found} cells; expected {expected}, like the header");
        Err(self.problem(row, message).help(help))
    }

    /// The cell as a finite number; `None` where it is empty.
    pub(crate) fn number(&self, row: &Row, column: usize) -> Result<Option<f64>, Problem> {
        self.number_from(row, column, row.cell(column))
    }

    /// Like [`Self::number`], for part of the cell's text, such as what stands before a `%`.
    pub(crate) fn number_from(
        &self,
        row: &Row,
        column: usize,
        text: &str,
    ) -> Result<Option<f64>, Problem> {
        if text.is_empty() {
            return Ok(None);
        }
        match self.separators.parse(text) {
            Ok(number) => Ok(Some(number)),
            Err(why) => Err(self.cell_problem(row, column, why)),
        }
    }

    /// The 5 of a cell that says `5%`.
    pub(crate) fn percentage(&self, row: &Row, column: usize) -> Option<f64> {
        let digits = row.cell(column).strip_suffix('%')?;
        self.separators.parse(digits).ok()
    }

    /// A problem that names a column and quotes its cell. `why` completes the sentence.
    pub(crate) fn cell_problem(&self, row: &Row, column: usize, why: &str) -> Problem {
        let name = self.header.cell(column);
        self.problem(
            row,
            format!("{name}: `{}` {why}", shorten(row.cell(column))),
        )
    }

    /// A problem placed on `row`.
    pub(crate) fn problem(&self, row: &Row, message: impl Into<String>) -> Problem {
        let mut excerpt = row.cells.join(&self.delimiter.to_string());
        if let Some(position) = row.position {
            excerpt = format!("row {position}: {excerpt}");
        }
        Problem::new(message).at(&self.file, row.line, &excerpt)
    }
}

/// The commonest number of cells. The header's wins a tie.
fn usual_width(header: &Row, rows: &[Row]) -> usize {
    let header_width = header.cells.len();
    let mut rows_by_width = BTreeMap::from([(header_width, 1)]);
    for row in rows {
        *rows_by_width.entry(row.cells.len()).or_insert(0) += 1;
    }
    rows_by_width
        .into_iter()
        .max_by_key(|&(width, rows)| (rows, width == header_width))
        .map_or(header_width, |(width, _)| width)
}

fn too_many_cells(file: &str) -> Problem {
    let message = format!("this table is too large; expected at most {MAX_CELLS} cells");
    Problem::new(message).in_file(file)
}

#[cfg(test)]
mod tests;
