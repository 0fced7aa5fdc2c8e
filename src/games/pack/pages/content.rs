//! What a field holds in one row, before it is put into a language.

use std::collections::HashMap;
use std::sync::OnceLock;

use serde::Serialize;

use super::field::{Field, Role};
use super::layout::{Layout, TableLayout};
use crate::games::pack::value::Value;
use crate::table::{Kind, decimal};

/// A figure from the files shows at most this many decimal places.
const MAX_PLACES: u32 = 9;
/// A column of figures from the files is padded with zeros if that needs no more places than this.
const MAX_PADDED_PLACES: u32 = 3;

/// In a data file this is `null`, a boolean, a number, a string or an array.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[serde(untagged)]
pub(super) enum Content {
    Empty,
    Flag(bool),
    Number(f64),
    Text(String),
    Links(Vec<Link>),
}

#[derive(Debug, Clone, PartialEq, Serialize)]
#[serde(untagged)]
pub(super) enum Link {
    /// The position of a row in the field's target.
    Row(usize),
    /// A key that the target lacks, or that its `where` left out.
    Missing(String),
}

impl Layout {
    pub(super) fn content(&self, layout: &TableLayout, field: &Field, row: usize) -> Content {
        if field.role == Role::Title {
            return Content::Links(vec![Link::Row(row)]);
        }
        let table = &layout.table;
        let cell = table.cell(row, field.columns.start);
        if let Some(target) = field.target.filter(|_| !cell.is_empty()) {
            let target = &self.tables[target];
            let links = if let Value::List(items) = &*cell {
                items.chunks(1).map(|key| link(target, key)).collect()
            } else {
                let cells = field.columns.clone().map(|column| table.cell(row, column));
                let key: Vec<Value> = cells.map(|cell| cell.into_owned()).collect();
                vec![link(target, &key)]
            };
            return Content::Links(links);
        }
        match &*cell {
            Value::Empty => Content::Empty,
            Value::Flag(flag) => Content::Flag(*flag),
            Value::Number(number) => Content::Number(*number),
            Value::List(items) if items.is_empty() => Content::Empty,
            other => Content::Text(spell_out(other)),
        }
    }

    /// The rows of a table that name each row of a field's target, in order.
    pub(super) fn rows_by_link(&self, table: &TableLayout, field: &Field) -> RowsByLink {
        let mut index = RowsByLink::new();
        for row in 0..table.table.len() {
            let Content::Links(links) = self.content(table, field, row) else {
                continue;
            };
            for link in links {
                if let Link::Row(target) = link {
                    let rows = index.entry(target).or_default();
                    if rows.last() != Some(&row) {
                        rows.push(row);
                    }
                }
            }
        }
        index
    }
}

pub(super) type RowsByLink = HashMap<usize, Vec<usize>>;

fn link(target: &TableLayout, key: &[Value]) -> Link {
    match target.table.find(key) {
        Some(row) => Link::Row(row),
        None => Link::Missing(spell_out(&Value::List(key.into()))),
    }
}

/// A value as plain text: `sword, shield` for a list, and `fire: 3; ice: 1` for named members.
pub(super) fn spell_out(value: &Value) -> String {
    match value {
        Value::List(items) => {
            let parts: Vec<String> = items.iter().map(spell_out_inner).collect();
            parts.join(", ")
        }
        Value::Map(members) => {
            let mut parts = Vec::new();
            for member in members.iter() {
                parts.push(format!(
                    "{}: {}",
                    member.name,
                    spell_out_inner(&member.value)
                ));
            }
            parts.join("; ")
        }
        _ => value.to_string(),
    }
}

fn spell_out_inner(value: &Value) -> String {
    if value.is_nested() {
        format!("({})", spell_out(value))
    } else {
        value.to_string()
    }
}

/// How a column's numbers are written.
#[derive(Debug, Clone, Copy, Serialize)]
pub(super) struct Places {
    pub count: u32,
    /// Whether every number gets all the places, so that a column's points line up.
    pub is_padded: bool,
}

/// What is worked out about a field when a page first needs it. Each takes a pass over the table.
#[derive(Default)]
pub(super) struct FieldCache {
    pub places: OnceLock<Places>,
    pub rows_by_link: OnceLock<RowsByLink>,
    /// Its numbers, in rising order.
    pub sorted: OnceLock<Vec<f64>>,
}

impl TableLayout {
    /// The numbers of a field.
    fn numbers(&self, field: &Field) -> impl Iterator<Item = f64> {
        let column = field.columns.start;
        (0..self.table.len()).filter_map(move |row| self.table.cell(row, column).as_number())
    }

    pub(super) fn is_numeric(&self, field: &Field) -> bool {
        let kind = self.table.kinds[field.columns.start];
        field.target.is_none() && matches!(kind, Kind::Integer | Kind::Exact | Kind::Computed)
    }

    /// The fewest decimal places that show every number of a field as the CSV has it.
    pub(super) fn places(&self, field: &Field) -> Places {
        *field.cache.places.get_or_init(|| {
            let rounded_to = self.table.places[field.columns.start];
            let max = rounded_to.unwrap_or(MAX_PLACES);
            let mut count = 0;
            for number in self.numbers(field) {
                while count < max && round(number, count) != round(number, max) {
                    count += 1;
                }
                if count == max {
                    break;
                }
            }
            let is_padded =
                self.is_numeric(field) && (rounded_to.is_some() || count <= MAX_PADDED_PLACES);
            Places { count, is_padded }
        })
    }

    /// The numbers of a field as they are shown, in rising order.
    pub(super) fn sorted_numbers<'f>(&self, field: &'f Field) -> &'f [f64] {
        field.cache.sorted.get_or_init(|| {
            let places = self.places(field).count;
            let mut numbers: Vec<f64> = self
                .numbers(field)
                .map(|number| round(number, places))
                .collect();
            numbers.sort_by(f64::total_cmp);
            numbers
        })
    }
}

pub(super) fn round(number: f64, places: u32) -> f64 {
    if number.fract() == 0.0 {
        return number;
    }
    decimal::fixed(number, places).parse().unwrap_or(number)
}
