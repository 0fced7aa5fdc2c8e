//! Tells a cell that a person changed from one that a spreadsheet only saved in its own way.

use std::collections::HashMap;

use unicode_normalization::UnicodeNormalization;

use crate::formats::number::unambiguous;
use crate::formats::sheet::{Row, Sheet};
use crate::lookup::fold;
use crate::problem::Problem;
use crate::table::{Cell, Kind, Schema, Table, csv, decimal};

/// A spreadsheet saves about ten digits. A person who rounds a figure leaves fewer than this.
const MIN_SAVED_DIGITS: usize = 7;

/// A table's rows as text, by their key in lower case.
pub(super) fn rows_by_key(table: &Table<'_>) -> HashMap<Vec<String>, Vec<String>> {
    let mut rows = HashMap::new();
    for batch in 0..table.batches {
        table.fill(batch, &mut |cells| {
            let row: Vec<String> = cells.iter().map(text_of).collect();
            let key = row[..table.schema.key_columns].iter();
            rows.insert(key.map(|cell| cell.to_lowercase()).collect(), row);
        });
    }
    rows
}

fn text_of(cell: &Cell<'_>) -> String {
    match *cell {
        Cell::Empty => String::new(),
        Cell::Text(text) => text.to_owned(),
        Cell::Integer(number) => number.to_string(),
        Cell::Flag(flag) => flag.to_string(),
        Cell::Computed(number) => decimal::fixed(number, 3),
        Cell::Exact(number) => number.to_string(),
    }
}

/// A row's key as [`rows_by_key`] has it. `positions` starts with those of the key's columns.
pub(super) fn key_of(
    sheet: &Sheet,
    row: &Row,
    schema: &Schema,
    positions: &[usize],
) -> Vec<String> {
    let mut key = Vec::new();
    for (column, &position) in schema.key().iter().zip(positions) {
        key.push(match sheet.number(row, position) {
            Ok(Some(number)) if column.kind != Kind::Text => number.to_string(),
            _ => csv::restore(row.cell(position)).to_lowercase(),
        });
    }
    key
}

/// The cell as `--set` would take it, or `None` if it means the same as `old`.
pub(super) fn new_value(
    sheet: &Sheet,
    row: &Row,
    position: usize,
    kind: Kind,
    old: &str,
) -> Result<Option<String>, Problem> {
    let cell = &tidy(csv::restore(row.cell(position)));
    if *cell == tidy(old) {
        return Ok(None);
    }
    if cell.is_empty() {
        // A flag that is off has no figure to remove.
        let was_off = kind == Kind::Flag && old == "false";
        return Ok(Some(String::new()).filter(|_| !was_off));
    }
    let old_number: Option<f64> = old.parse().ok();
    if old_number.is_some() && cell.replace(',', ".") == old {
        return Ok(None);
    }
    match kind {
        Kind::Flag => match flag(cell) {
            Some(flag) => Ok(Some(flag.to_string()).filter(|new| new != old)),
            None => Err(sheet.cell_problem(row, position, "is neither true nor false")),
        },
        // A column of text may hold numbers, which a spreadsheet saves like any other.
        Kind::Text => match (old_number, sheet.number(row, position)) {
            (Some(old), Ok(Some(new))) => Ok(changed_number(old, new)),
            _ => Ok(Some(cell.to_owned())),
        },
        Kind::Integer | Kind::Exact | Kind::Computed => {
            let new = sheet.number(row, position)?.unwrap_or_default();
            match old_number {
                Some(old) => Ok(changed_number(old, new)),
                None => Ok(Some(unambiguous(new))),
            }
        }
    }
}

/// With plain spaces, and with each accent joined to its letter, which a Mac may keep apart.
fn tidy(text: &str) -> String {
    let words: Vec<&str> = text.split_whitespace().collect();
    words.join(" ").nfc().collect()
}

/// Spreadsheets word a flag in the language of their user.
fn flag(cell: &str) -> Option<bool> {
    match fold(cell).as_str() {
        "true" | "yes" | "1" | "verdadeiro" | "sim" => Some(true),
        "false" | "no" | "0" | "falso" | "nao" => Some(false),
        _ => None,
    }
}

/// `None` where `new` is `old`, or is `old` with its last places rounded away by a spreadsheet.
fn changed_number(old: f64, new: f64) -> Option<String> {
    let text = new.to_string();
    let places = text.split_once('.').map_or(0, |(_, places)| places.len());
    let digits = text.replace(['-', '.'], "");
    let is_long = digits.trim_start_matches('0').len() >= MIN_SAVED_DIGITS;
    let is_rounded = is_long && places > 0 && format!("{old:.places$}") == text;
    if new == old || is_rounded {
        return None;
    }
    Some(unambiguous(new))
}
