//! Tables whose columns nobody has named in advance, so that the header must be guessed.

use super::delimited::{DELIMITERS, read_rows};
use super::workbook::worksheets;
use super::{MAX_ROWS_ABOVE_HEADER, Row, Sheet};
use crate::formats::number::{self, Separators};
use crate::lookup::fold;
use crate::problem::Problem;

/// Reads text with the delimiter under which the most rows are as wide as their header.
pub(crate) fn guess_delimited(file: &str, text: &str) -> Result<Option<Sheet>, Problem> {
    let mut sheets = Vec::new();
    let mut first_error = None;
    for delimiter in DELIMITERS {
        match read_rows(file, text, delimiter) {
            Ok(rows) => sheets.extend(with_guessed_header(file, char::from(delimiter), rows)),
            // Under a wrong delimiter, good quotes can look unclosed.
            Err(problem) => first_error = first_error.or(Some(problem)),
        }
    }
    let best = sheets
        .into_iter()
        .max_by_key(|sheet| (sheet.regular_rows(), sheet.keys.len()));
    match (best, first_error) {
        (None, Some(problem)) => Err(problem),
        (best, _) => Ok(best),
    }
}

/// Every worksheet that holds a table.
pub(crate) fn guess_workbook(file: &str, bytes: &[u8]) -> Result<Vec<Sheet>, Problem> {
    let mut sheets = Vec::new();
    for worksheet in worksheets(file, bytes)? {
        sheets.extend(with_guessed_header(&worksheet.shown, ';', worksheet.rows));
    }
    Ok(sheets)
}

/// Whether this may be the header of a chart, such as one of damage by type of attack and armour.
/// Its corner is empty, and the cells after it are not.
pub(crate) fn is_chart_header(cells: &[String]) -> bool {
    matches!(cells, [corner, first, second, ..]
        if corner.is_empty() && !first.is_empty() && !second.is_empty())
}

impl Sheet {
    /// Gives the first column a name, if it has none and holds a word in every row.
    /// Numbers there are likelier to be a program's count of the rows.
    pub(crate) fn name_first_column(&mut self, name: &str) -> bool {
        let mut labels = self.rows.iter().map(|row| row.cell(0));
        let is_chart = is_chart_header(&self.keys)
            && labels.all(|label| !label.is_empty() && !is_number(label));
        if is_chart {
            name.clone_into(&mut self.header.cells[0]);
            self.keys[0] = fold(name);
        }
        is_chart
    }

    /// How many rows have as many cells as the header.
    pub(crate) fn regular_rows(&self) -> usize {
        let rows = self.rows.iter();
        rows.filter(|row| row.cells.len() == self.keys.len())
            .count()
    }
}

/// The header is the first row that is nearly as full as any, and holds mostly words.
/// Titles and notes above it fill few cells.
fn with_guessed_header(file: &str, delimiter: char, mut rows: Vec<Row>) -> Option<Sheet> {
    rows.retain(|row| !row.is_blank());
    let top = &rows[..rows.len().min(MAX_ROWS_ABOVE_HEADER + 1)];
    let fullest = top.iter().map(filled_cells).max()?;
    let header = top.iter().find(|row| {
        let filled = filled_cells(row);
        filled >= 2 && filled * 3 >= fullest * 2
    })?;
    let numbers = header.cells.iter().filter(|cell| is_number(cell)).count();
    if numbers * 2 >= filled_cells(header) {
        return None;
    }
    let keys = header.folded();
    let sheet = Sheet::new(file, delimiter, rows, &|cells| cells == keys)?;
    (!sheet.rows.is_empty()).then_some(sheet)
}

fn filled_cells(row: &Row) -> usize {
    row.cells.iter().filter(|cell| !cell.is_empty()).count()
}

fn is_number(cell: &str) -> bool {
    Separators::default().parse(cell).is_ok() || number::is_ambiguous(cell)
}
