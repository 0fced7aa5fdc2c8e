//! Text with commas, semicolons, tabs or bars between the cells.

use super::{HeaderTest, MAX_CELLS, MAX_ROWS_ABOVE_HEADER, Row, Sheet, too_many_cells};
use crate::problem::Problem;

pub(super) const DELIMITERS: [u8; 4] = [b';', b'\t', b',', b'|'];

/// The delimiter under which one of the first lines is a header.
pub(crate) fn find_delimiter(text: &str, is_header: HeaderTest<'_>) -> Option<u8> {
    let filled_lines = text
        .lines()
        .filter(|line| line.contains(char::is_alphanumeric));
    for line in filled_lines.take(MAX_ROWS_ABOVE_HEADER + 1) {
        for delimiter in DELIMITERS {
            if split_line(line, delimiter).is_some_and(|row| is_header(&row.folded())) {
                return Some(delimiter);
            }
        }
    }
    None
}

fn split_line(line: &str, delimiter: u8) -> Option<Row> {
    // Setting up a reader costs far more than reading a line, and many lines are tried.
    if !line.contains(['"', '\r']) {
        return Some(Row::new(0, line.split(char::from(delimiter))));
    }
    let record = reader(line, delimiter).into_records().next()?.ok()?;
    Some(Row::new(0, record.iter().map(unquoted)))
}

/// Reads decoded text; `None` if it holds no such header.
pub(crate) fn read_delimited(
    file: &str,
    text: &str,
    is_header: HeaderTest<'_>,
) -> Result<Option<Sheet>, Problem> {
    let Some(delimiter) = find_delimiter(text, is_header) else {
        return Ok(None);
    };
    if memchr::memchr2_iter(delimiter, b'\n', text.as_bytes()).count() > MAX_CELLS {
        return Err(too_many_cells(file));
    }
    let rows = read_rows(file, text, delimiter)?;
    Ok(Sheet::new(file, char::from(delimiter), rows, is_header))
}

pub(super) fn read_rows(file: &str, text: &str, delimiter: u8) -> Result<Vec<Row>, Problem> {
    let mut reader = reader(text, delimiter);
    let mut record = csv::StringRecord::new();
    let mut rows = Vec::new();
    let mut offset = 0;
    let mut line = 1;
    while reader
        .read_record(&mut record)
        .map_err(|error| Problem::new(error.to_string()).in_file(file))?
    {
        let end = usize::try_from(reader.position().byte()).unwrap_or(text.len());
        let consumed = text.get(offset..end).unwrap_or("");
        // The reader skips empty lines, so the row may start some lines further down.
        let source = consumed.trim_start_matches('\n');
        let first_line = line + consumed.len() - source.len();
        if has_unclosed_quote(source, &record, char::from(delimiter)) {
            let message =
                "a quote opens on this line and takes in the rows below; expected a closing `\"`";
            return Err(Problem::new(message).at_line(file, text, first_line));
        }
        rows.push(Row::new(first_line, record.iter().map(unquoted)));
        offset = end;
        line += consumed.matches('\n').count();
    }
    Ok(rows)
}

fn reader(text: &str, delimiter: u8) -> csv::Reader<&[u8]> {
    csv::ReaderBuilder::new()
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes())
}

/// The csv crate leaves the quotes on a cell that has a space before them.
fn unquoted(cell: &str) -> &str {
    if !cell.starts_with(' ') {
        return cell;
    }
    let after_quote = cell.trim().strip_prefix('"');
    after_quote
        .and_then(|rest| rest.strip_suffix('"'))
        .unwrap_or(cell)
}

/// A cell may span lines, but not with an unpaired quote or a whole row's separators inside.
fn has_unclosed_quote(source: &str, record: &csv::StringRecord, delimiter: char) -> bool {
    if !source.trim_end().contains('\n') {
        return false;
    }
    let separators_in_a_row = (record.len() - 1).max(1);
    let holds_a_row = record
        .iter()
        .any(|cell| cell.contains('\n') && cell.matches(delimiter).count() >= separators_in_a_row);
    holds_a_row || source.matches('"').count() % 2 == 1
}
