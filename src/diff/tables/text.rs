//! A CSV's text cut into lines and cells without copying, so that most lines are never parsed.
//!
//! It also takes our tables as a spreadsheet saves them again: other delimiters, quotes and spellings of a number.

use std::borrow::Cow;
use std::hash::{BuildHasher, Hash, Hasher};

use polars::prelude::PlFixedStateQuality;

use crate::problem::{Problem, Result};
use crate::table::csv::restore;
use crate::table::{Kind, Schema};

/// A file that is wrong on every line is reported this many times.
pub const MOST_ERRORS: usize = 20;
const MOST_OPENING_LINES: usize = 10;
const DELIMITERS: [char; 3] = [',', ';', '\t'];

pub struct CsvText<'a> {
    pub shown: &'a str,
    pub header_line: &'a str,
    pub columns: Vec<String>,
    pub kinds: Vec<Kind>,
    /// The positions of the key's columns.
    pub key: Vec<usize>,
    delimiter: char,
    text: &'a str,
}

impl<'a> CsvText<'a> {
    pub fn new(shown: &'a str, text: &'a str, schema: &Schema) -> Result<Self> {
        let key_names = schema.key_names();
        let has_key = |line: &&str| {
            key_names
                .iter()
                .all(|name| Self::names(line).contains(name))
        };
        let header_line = Self::opening_lines(text)
            .find(has_key)
            .or(Self::opening_lines(text).next())
            .unwrap_or(&text[..0]);
        let (columns, delimiter) = (Self::names(header_line), delimiter(header_line));
        let refuse = |message: String| {
            Problem::new(message).at_offset(shown, text, offset(text, header_line))
        };
        let is_repeated =
            |(index, name): &(usize, &String)| !name.is_empty() && columns[..*index].contains(name);
        if let Some((_, name)) = columns.iter().enumerate().find(is_repeated) {
            return Err(
                refuse(format!("the column `{name}` is repeated; expected it once")).into(),
            );
        }
        let key: Option<_> = key_names
            .iter()
            .map(|name| columns.iter().position(|found| found == name))
            .collect();
        let key = key.ok_or_else(|| {
            refuse(format!(
                "expected a header with the key: {}",
                key_names.join(", ")
            ))
        })?;
        let kind = |name| {
            schema
                .columns
                .iter()
                .find(|known| known.name == name)
                .map_or(Kind::Text, |known| known.kind)
        };
        let kinds = columns.iter().map(|name| kind(name.as_str())).collect();
        Ok(Self {
            shown,
            header_line,
            columns,
            kinds,
            key,
            delimiter,
            text,
        })
    }

    /// The lines that may be the header, since a title may stand above it.
    pub fn opening_lines(text: &str) -> impl Iterator<Item = &str> {
        text.lines()
            .filter(|line| !is_blank(line))
            .take(MOST_OPENING_LINES)
    }

    /// A line as a header, in lower case.
    pub fn names(line: &str) -> Vec<String> {
        split(line, delimiter(line))
            .map(|cell| unquote(cell).trim().to_lowercase())
            .collect()
    }

    /// A line for each row. A line feed between quotes ends none.
    pub fn lines(&self) -> Vec<&'a str> {
        let (mut lines, mut start, mut is_quoted) = (Vec::new(), 0, false);
        let body = &self.text[offset(self.text, self.header_line) + self.header_line.len()..];
        for at in memchr::memchr2_iter(b'\n', b'"', body.as_bytes()) {
            if body.as_bytes()[at] == b'"' {
                is_quoted = !is_quoted;
            } else if !is_quoted {
                lines.push(&body[start..at]);
                start = at + 1;
            }
        }
        lines.push(&body[start..]);
        lines.retain(|line| !is_blank(line));
        lines
    }

    /// Each of these lines, which are in order, with its number from 1.
    pub fn numbered<'l>(&self, lines: &'l [&'a str]) -> impl Iterator<Item = (usize, &'a str)> {
        lines.iter().scan((1, 0), |(number, counted), line| {
            let start = offset(self.text, line);
            *number += memchr::memchr_iter(b'\n', &self.text.as_bytes()[*counted..start]).count();
            *counted = start;
            Some((*number, *line))
        })
    }

    pub fn cells<'l>(&self, line: &'l str) -> impl Iterator<Item = &'l str> + use<'l> {
        split(line, self.delimiter)
    }

    /// A cell in its one spelling, so that equal values are equal text. The error says what was expected.
    pub fn value<'l>(&self, cell: &'l str, kind: Kind) -> Result<Cow<'l, str>, &'static str> {
        let cell = unquote(cell);
        match kind {
            Kind::Text if cell.starts_with('\'') => Ok(restore(&cell).to_owned().into()),
            Kind::Text => Ok(cell),
            _ if cell.trim().is_empty() => Ok("".into()),
            Kind::Flag => match cell.trim().to_lowercase().as_str() {
                "true" | "verdadeiro" => Ok("true".into()),
                "false" | "falso" => Ok("false".into()),
                _ => Err("true or false"),
            },
            _ if !cell.starts_with('0') && cell.bytes().all(|byte| byte.is_ascii_digit()) => {
                Ok(cell)
            }
            _ => {
                let has_decimal_comma = self.delimiter != ',' && kind != Kind::Integer;
                let plain = if has_decimal_comma {
                    cell.replace(',', ".").into()
                } else {
                    cell
                };
                let is_whole_enough = |number: &f64| kind != Kind::Integer || number.fract() == 0.0;
                let number = plain
                    .trim()
                    .parse()
                    .ok()
                    .filter(|number: &f64| number.is_finite())
                    .filter(is_whole_enough);
                let expected = if kind == Kind::Integer {
                    "a whole number"
                } else {
                    "a number"
                };
                Ok((number.ok_or(expected)? + 0.0).to_string().into())
            }
        }
    }

    fn key_cells<'l>(&self, line: &'l str) -> impl Iterator<Item = Cow<'l, str>> {
        self.key.iter().map(move |&position| {
            let cell = self.cells(line).nth(position).unwrap_or_default();
            self.value(cell, self.kinds[position])
                .unwrap_or(cell.into())
        })
    }

    pub fn key(&self, line: &str) -> String {
        self.key_cells(line).collect::<Vec<_>>().join(", ")
    }

    pub fn key_hashes(&self, lines: &[&str]) -> Vec<u64> {
        let hash = |line: &&str| {
            let mut hasher = PlFixedStateQuality::default().build_hasher();
            self.key_cells(line).for_each(|cell| cell.hash(&mut hasher));
            hasher.finish()
        };
        lines.iter().map(hash).collect()
    }
}

fn is_blank(line: &str) -> bool {
    line.chars().all(|c| c == ' ' || DELIMITERS.contains(&c))
}

/// Where a part of `text` starts.
fn offset(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

fn delimiter(header: &str) -> char {
    header
        .chars()
        .find(|c| DELIMITERS.contains(c))
        .unwrap_or(',')
}

fn split(line: &str, delimiter: char) -> impl Iterator<Item = &str> {
    let mut is_quoted = false;
    line.split(move |c| {
        is_quoted ^= c == '"';
        c == delimiter && !is_quoted
    })
}

fn unquote(cell: &str) -> Cow<'_, str> {
    let cell = cell.trim_ascii();
    match cell
        .strip_prefix('"')
        .and_then(|rest| rest.strip_suffix('"'))
    {
        Some(inner) if inner.contains('"') => inner.replace("\"\"", "\"").into(),
        inner => inner.unwrap_or(cell).into(),
    }
}
