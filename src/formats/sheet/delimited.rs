//! Text with commas, semicolons or tabs between the cells.

use super::{HeaderTest, MAX_CELLS, MAX_ROWS_ABOVE_HEADER, Row, Sheet, too_many_cells};
use crate::problem::Problem;

/// The delimiter under which one of the first lines is a header.
pub fn find_delimiter(text: &str, is_header: HeaderTest<'_>) -> Option<u8> {
    let has_content = |line: &&str| line.contains(|c: char| c.is_alphanumeric());
    text.lines()
        .filter(has_content)
        .take(MAX_ROWS_ABOVE_HEADER + 1)
        .find_map(|line| {
            let splits_a_header = |&delimiter: &u8| {
                lone_row(line, delimiter).is_some_and(|row| is_header(&row.folded()))
            };
            [b';', b'\t', b',', b'|'].into_iter().find(splits_a_header)
        })
}

fn lone_row(line: &str, delimiter: u8) -> Option<Row> {
    // Setting up a reader costs far more than reading a line, and this is asked of every line that may be a header.
    if !line.contains(['"', '\r']) {
        return Some(Row::new(0, line.split(char::from(delimiter))));
    }
    Some(row(
        0,
        &reader(line, delimiter).into_records().next()?.ok()?,
    ))
}

/// Reads decoded text; `None` if it holds no such header.
pub fn read_delimited(
    file: &str,
    text: &str,
    is_header: HeaderTest<'_>,
) -> Result<Option<Sheet>, Problem> {
    let Some(delimiter) = find_delimiter(text, is_header) else {
        return Ok(None);
    };
    if text
        .bytes()
        .filter(|&byte| byte == delimiter || byte == b'\n')
        .count()
        > MAX_CELLS
    {
        return Err(too_many_cells(file));
    }
    let mut reader = reader(text, delimiter);
    let (mut rows, mut record) = (Vec::new(), csv::StringRecord::new());
    let (mut start, mut line) = (0, 1);
    while reader
        .read_record(&mut record)
        .map_err(|error| Problem::new(error.to_string()).in_file(file))?
    {
        let end = usize::try_from(reader.position().byte()).unwrap_or(text.len());
        let consumed = text.get(start..end).unwrap_or("");
        let source = consumed.trim_start_matches('\n');
        let first_line = line + consumed.len() - source.len();
        if swallows_rows(source, &record, char::from(delimiter)) {
            return Err(Problem::new(
                "a quote opens on this line and takes in the rows below; expected a closing `\"`",
            )
            .at_line(file, text, first_line));
        }
        rows.push(row(first_line, &record));
        (start, line) = (end, line + consumed.matches('\n').count());
    }
    Ok(Sheet::new(file, char::from(delimiter), rows, is_header))
}

fn reader(text: &str, delimiter: u8) -> csv::Reader<&[u8]> {
    csv::ReaderBuilder::new()
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes())
}

fn row(line: usize, record: &csv::StringRecord) -> Row {
    // The csv crate leaves the quotes on a cell that has a space before them.
    fn unquoted(cell: &str) -> &str {
        let inner = cell
            .trim()
            .strip_prefix('"')
            .and_then(|rest| rest.strip_suffix('"'));
        inner.filter(|_| cell.starts_with(' ')).unwrap_or(cell)
    }
    Row::new(line, record.iter().map(unquoted))
}

/// A cell may span lines, but not with an unpaired quote or a whole row's separators inside.
fn swallows_rows(source: &str, record: &csv::StringRecord, delimiter: char) -> bool {
    let holds_a_row = |cell: &str| {
        cell.contains('\n') && cell.matches(delimiter).count() >= (record.len() - 1).max(1)
    };
    source.trim_end().contains('\n')
        && (source.matches('"').count() % 2 == 1 || record.iter().any(holds_a_row))
}
