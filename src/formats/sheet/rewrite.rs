//! Changes cells of a delimited text, and leaves every other byte as it is.

use std::ops::Range;

/// One row of a text.
#[derive(Debug)]
pub(crate) struct RowSpan {
    /// The line on which it starts, from 1.
    pub line: usize,
    /// The whole row, with its line end.
    pub span: Range<usize>,
    /// Each cell, with its quotes and spaces.
    pub cells: Vec<Range<usize>>,
}

/// Where the rows and cells of a text lie. The csv crate gives cells' values, but not their places.
pub(crate) fn row_spans(text: &str, delimiter: u8) -> Vec<RowSpan> {
    let mut rows = Vec::new();
    let mut line = 1;
    let mut start = 0;
    while start < text.len() {
        let row = row_at(text.as_bytes(), start, line, delimiter);
        let source = &text[row.span.clone()];
        line += source.replace("\r\n", "\n").matches(['\r', '\n']).count();
        start = row.span.end;
        rows.push(row);
    }
    rows
}

fn row_at(bytes: &[u8], start: usize, line: usize, delimiter: u8) -> RowSpan {
    let mut cells = Vec::new();
    let mut position = start;
    loop {
        let end = cell_end(bytes, position, delimiter);
        cells.push(position..end);
        position = end + 1;
        if bytes.get(end) != Some(&delimiter) {
            position += usize::from(bytes[end..].starts_with(b"\r\n"));
            let span = start..position.min(bytes.len());
            return RowSpan { line, span, cells };
        }
    }
}

/// Quotes protect delimiters and line ends only in a cell that starts with one.
fn cell_end(bytes: &[u8], start: usize, delimiter: u8) -> usize {
    let is_quoted = bytes.get(start) == Some(&b'"');
    let mut is_in_quotes = false;
    for (position, &byte) in bytes.iter().enumerate().skip(start) {
        if byte == b'"' && is_quoted {
            is_in_quotes = !is_in_quotes;
        } else if !is_in_quotes && (byte == delimiter || byte == b'\r' || byte == b'\n') {
            return position;
        }
    }
    bytes.len()
}

/// What to write in place of the cell `old`, with its spaces and quotes around the new value.
pub(crate) fn cell_like(old: &str, value: &str, delimiter: u8) -> String {
    let content = old.trim();
    let needs_quotes = value.contains([char::from(delimiter), '"', '\r', '\n']);
    if needs_quotes || old.starts_with('"') {
        return format!("\"{}\"", value.replace('"', "\"\""));
    }
    if content.is_empty() {
        return format!("{old}{value}");
    }
    old.replacen(content, value, 1)
}
