//! One file of a table, parsed with the csv crate.
//!
//! It also takes our tables as a spreadsheet saves them again: with another delimiter, more
//! quotes, a title above the header, or other spellings of a number.

use std::borrow::Cow;

use csv::StringRecord;

use crate::problem::{Problem, Result};
use crate::table::csv::restore;
use crate::table::{Kind, Schema};

/// The header must be one of this many first lines that are not blank.
const MAX_OPENING_LINES: usize = 10;
const DELIMITERS: [char; 3] = [',', ';', '\t'];

/// A file whose header has been read.
pub(crate) struct CsvText<'a> {
    pub shown: &'a str,
    pub header: &'a str,
    /// The lines below the header.
    pub body: &'a str,
    /// The number of the body's first line, from 1.
    first_line: usize,
    pub columns: Vec<String>,
    /// A column that the schema lacks is text.
    pub kinds: Vec<Kind>,
    /// The positions of the key's columns.
    pub key: Vec<usize>,
    delimiter: char,
}

/// One row, as the csv crate parsed it.
pub(crate) struct Record<'r> {
    pub cells: &'r StringRecord,
    /// Its text in the file.
    pub source: &'r str,
    pub line: usize,
}

impl<'a> CsvText<'a> {
    pub(crate) fn new(shown: &'a str, text: &'a str, schema: &Schema) -> Result<Self> {
        let key_names = schema.key_names();
        let Some(header) = find_header(text, schema) else {
            let message = format!("expected a header with the key: {}", key_names.join(", "));
            let line = text.lines().position(|line| !is_blank(line)).unwrap_or(0) + 1;
            return Err(Problem::new(message).at_line(shown, text, line).into());
        };
        let header_start = header.as_ptr().addr() - text.as_ptr().addr();
        let header_line = text[..header_start].matches('\n').count() + 1;

        let mut columns = Vec::new();
        let mut kinds = Vec::new();
        for name in Self::names(header) {
            let declared = schema
                .columns
                .iter()
                .find(|column| column.name.to_lowercase() == name);
            let name = declared.map_or(name, |column| column.name.clone());
            if !name.is_empty() && columns.contains(&name) {
                let message = format!("the column `{name}` is repeated; expected it once");
                return Err(Problem::new(message).at(shown, header_line, header).into());
            }
            columns.push(name);
            kinds.push(declared.map_or(Kind::Text, |column| column.kind));
        }
        let key = key_names
            .iter()
            .filter_map(|name| columns.iter().position(|own| own == name))
            .collect();
        let rest = &text[header_start..];
        Ok(Self {
            shown,
            header,
            body: rest.split_once('\n').map_or("", |(_, body)| body),
            first_line: header_line + 1,
            columns,
            kinds,
            key,
            delimiter: delimiter(header),
        })
    }

    /// The lines that may be the header, since a title may stand above it.
    pub(crate) fn opening_lines(text: &str) -> impl Iterator<Item = &str> {
        text.lines()
            .filter(|line| !is_blank(line))
            .take(MAX_OPENING_LINES)
    }

    /// A line read as a header, in lower case.
    pub(crate) fn names(line: &str) -> Vec<String> {
        let mut record = StringRecord::new();
        // Text in memory can be read, and the reader takes rows of any width.
        let _ = reader(line, delimiter(line)).read_record(&mut record);
        record
            .iter()
            .map(|cell| unpad(cell).trim().to_lowercase())
            .collect()
    }

    /// Calls `visit` with each row of `body`, which is this file's own or a copy with lines
    /// blanked.
    pub(crate) fn for_each_record(&self, body: &str, mut visit: impl FnMut(Record<'_>)) {
        let mut reader = reader(body, self.delimiter);
        let mut cells = StringRecord::new();
        let mut start = 0;
        let mut start_line = self.first_line;
        while let Ok(true) = reader.read_record(&mut cells) {
            let end = reader.position().byte() as usize;
            // The reader passes over empty lines on its way to a row.
            let source = body[start..end].trim_start_matches('\n');
            let line = start_line + (end - start - source.len());
            if !is_blank(source) {
                visit(Record {
                    cells: &cells,
                    source: source.trim_end_matches('\n'),
                    line,
                });
            }
            start = end;
            start_line = self.first_line + reader.position().line() as usize - 1;
        }
    }

    /// A cell in its one spelling, so that equal values are equal text.
    /// The error says what was expected.
    pub(crate) fn value<'c>(
        &self,
        cell: &'c str,
        kind: Kind,
    ) -> Result<Cow<'c, str>, &'static str> {
        let cell = unpad(cell);
        match kind {
            Kind::Text => Ok(restore(cell).into()),
            _ if cell.trim().is_empty() => Ok("".into()),
            Kind::Flag => match cell.trim().to_lowercase().as_str() {
                "true" | "verdadeiro" => Ok("true".into()),
                "false" | "falso" => Ok("false".into()),
                _ => Err("true or false"),
            },
            _ if !cell.starts_with('0') && cell.bytes().all(|byte| byte.is_ascii_digit()) => {
                Ok(cell.into())
            }
            Kind::Integer => match cell.trim().parse::<f64>() {
                Ok(number) if number.fract() == 0.0 => Ok(plain_number(number)),
                _ => Err("a whole number"),
            },
            Kind::Computed | Kind::Exact => self
                .decimal(cell.trim())
                .map(plain_number)
                .ok_or("a number"),
        }
    }

    fn decimal(&self, cell: &str) -> Option<f64> {
        let parsed = if self.delimiter == ',' {
            cell.parse()
        } else {
            cell.replace(',', ".").parse()
        };
        parsed.ok().filter(|number: &f64| number.is_finite())
    }

    /// The cells of a row's key. One that cannot be read is left as it is.
    pub(crate) fn key_cells<'r>(
        &self,
        cells: &'r StringRecord,
    ) -> impl Iterator<Item = Cow<'r, str>> {
        self.key.iter().map(move |&position| {
            let cell = cells.get(position).unwrap_or_default();
            self.value(cell, self.kinds[position])
                .unwrap_or(cell.into())
        })
    }
}

fn find_header<'a>(text: &'a str, schema: &Schema) -> Option<&'a str> {
    CsvText::opening_lines(text).find(|line| {
        let names = CsvText::names(line);
        schema
            .key()
            .iter()
            .all(|column| names.contains(&column.name.to_lowercase()))
    })
}

fn reader(text: &str, delimiter: char) -> csv::Reader<&[u8]> {
    csv::ReaderBuilder::new()
        .delimiter(delimiter as u8)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes())
}

fn delimiter(header: &str) -> char {
    header
        .chars()
        .find(|c| DELIMITERS.contains(c))
        .unwrap_or(',')
}

fn is_blank(line: &str) -> bool {
    line.chars()
        .all(|c| c == ' ' || c == '\n' || DELIMITERS.contains(&c))
}

/// Drops the spaces around a cell. After a space, the csv crate leaves a cell's quotes on it.
fn unpad(cell: &str) -> &str {
    let trimmed = cell.trim_ascii();
    if cell.starts_with(' ')
        && let Some(inner) = trimmed
            .strip_prefix('"')
            .and_then(|rest| rest.strip_suffix('"'))
    {
        return inner;
    }
    trimmed
}

fn plain_number<'c>(number: f64) -> Cow<'c, str> {
    // Adding 0 takes the sign off a zero.
    (number + 0.0).to_string().into()
}
