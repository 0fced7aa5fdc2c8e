//! One row of an item table: food, something else, a section mark, or an error.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::columns::{Columns, Role, is_of_meters};
use super::names::plain_text;
use crate::formats::number::Separators;
use crate::formats::sheet::{Row, Sheet};
use crate::games::stoneshard::item::{Dose, Item};
use crate::games::stoneshard::stat;
use crate::lookup::fold;
use crate::problem::{Log, Problem, shorten};

const HOURS_PER_DAY: f64 = 24.0;
/// What people call a last row that sums a spreadsheet up.
const SUMMARY_IDS: [&str; 8] = [
    "total", "totals", "totais", "subtotal", "sum", "soma", "average", "media",
];

pub enum Entry {
    Food(Box<Item>),
    /// A tool or junk.
    Other,
    Bad(Vec<Problem>),
}

pub fn is_section_mark(cell: &str) -> bool {
    cell.starts_with("//") || cell.starts_with('[')
}

/// A cell's number, which may carry a percent sign.
pub fn number(sheet: &Sheet, row: &Row, column: usize) -> Result<Option<f64>, Problem> {
    let cell = row.cell(column);
    sheet.number_from(
        row,
        column,
        cell.strip_suffix('%')
            .filter(|digits| !digits.is_empty())
            .unwrap_or(cell),
    )
}

/// The row's id and what it holds; `None` for a section mark.
pub fn read(
    sheet: &Sheet,
    columns: &Columns,
    row: &Row,
    source: &str,
    log: &mut Log,
) -> Option<(String, Entry)> {
    if is_section_mark(row.cell(0)) {
        return None;
    }
    let mut reader = Reader {
        sheet,
        columns,
        row,
        problems: Vec::new(),
        log,
    };
    let id = reader.id()?;
    if SUMMARY_IDS.contains(&fold(id.trim_end_matches(':')).as_str()) {
        log.warn(sheet.problem(
            row,
            format!("`{id}` looks like a summary of the other rows, so it is passed over"),
        ));
        return None;
    }
    if let Err(problem) = sheet.check_width(row) {
        return Some((id, Entry::Bad(vec![problem])));
    }
    // The meters first, so that an odd cell in a row that is no food stops nothing.
    let mut effects = reader.effects(is_of_meters);
    if effects.is_empty() && reader.problems.is_empty() {
        return Some((id, Entry::Other));
    }
    effects.append(&mut reader.effects(|stat| !is_of_meters(stat)));
    let item = reader.item(id.clone(), effects, source);
    Some((
        id,
        if reader.problems.is_empty() {
            Entry::Food(Box::new(item))
        } else {
            Entry::Bad(reader.problems)
        },
    ))
}

fn allowed(role: &Role) -> RangeInclusive<f64> {
    match role {
        Role::Effect(stat) if is_of_meters(stat) => -1000.0..=1000.0,
        Role::Effect(stat) if stat == stat::NAUSEA_CHANCE || stat == stat::POISON_CHANCE => {
            0.0..=100.0
        }
        Role::Effect(stat) if stat != stat::POISON_DURATION => f64::MIN..=f64::MAX,
        Role::FreshDays => 0.0..=40_000.0,
        _ => 0.0..=1_000_000.0,
    }
}

struct Reader<'a> {
    sheet: &'a Sheet,
    columns: &'a Columns,
    row: &'a Row,
    problems: Vec<Problem>,
    log: &'a mut Log,
}

impl<'a> Reader<'a> {
    /// A spreadsheet with no id column goes by its names.
    fn id(&mut self) -> Option<String> {
        let names = || {
            self.columns
                .keys()
                .filter(|role| matches!(role, Role::Name(_)))
        };
        let id = if self.columns.contains_key(&Role::Id) {
            self.text(&Role::Id).map(|id| {
                id.split_whitespace()
                    .collect::<Vec<_>>()
                    .join(" ")
                    .to_lowercase()
            })
        } else {
            names()
                .find_map(|role| self.filled(role).last())
                .map(|column| fold(self.row.cell(column)))
        };
        let id = id.filter(|id| !id.is_empty());
        if id.is_none() && !self.effects(is_of_meters).is_empty() {
            self.log.warn(self.sheet.problem(
                self.row,
                "this row changes a meter but has no id, so it is passed over",
            ));
        }
        id.filter(|id| !is_section_mark(id))
    }

    fn item(&mut self, id: String, effects: BTreeMap<String, f64>, source: &str) -> Item {
        let mut item = Item {
            id,
            source: source.to_owned(),
            ..Item::default()
        };
        for role in self.columns.keys() {
            if let Role::Name(language) = role {
                let name = self
                    .text(role)
                    .map(plain_text)
                    .filter(|name| !name.is_empty());
                item.names
                    .extend(name.map(|name| ((*language).to_owned(), name)));
            }
        }
        item.category = self.text(&Role::Category).map(str::to_owned);
        item.price = self.figure(&Role::Price);
        // Rounded, as 0.1 × 24 is not 2.4 in binary.
        let from_days = self
            .figure(&Role::FreshDays)
            .map(|days| (days * HOURS_PER_DAY * 1e6).round() / 1e6);
        item.fresh_hours = self
            .figure(&Role::FreshHours)
            .or(from_days)
            .filter(|&hours| hours > 0.0);
        let duration = self.figure(&Role::Duration).unwrap_or(0.0);
        if duration.fract() != 0.0 {
            let message = format!("Duration: found {duration}; expected a whole number of turns");
            self.problems.push(self.sheet.problem(self.row, message));
        }
        item.dose = Dose::new(&effects, duration as u32);
        Item { effects, ..item }
    }

    fn effects(&mut self, is_wanted: fn(&str) -> bool) -> BTreeMap<String, f64> {
        let columns = self.columns;
        let read = |role: &Role| match role {
            Role::Effect(stat) if is_wanted(stat) => {
                self.figure(role).map(|value| (stat.clone(), value))
            }
            _ => None,
        };
        columns.keys().filter_map(read).collect()
    }

    fn filled(&self, role: &Role) -> impl Iterator<Item = usize> + use<'a> {
        let row = self.row;
        self.columns
            .get(role)
            .into_iter()
            .flatten()
            .copied()
            .filter(move |&column| !row.cell(column).is_empty())
    }

    /// Of a repeated column, the last cell that is not empty counts.
    fn column(&mut self, role: &Role) -> Option<usize> {
        let last = self.filled(role).last()?;
        let (sheet, row) = (self.sheet, self.row);
        let differs = |&other: &usize| {
            row.cell(other) != row.cell(last)
                && number(sheet, row, other) != number(sheet, row, last)
        };
        if let Some(other) = self.filled(role).find(differs) {
            let (name, earlier, later) = (
                sheet.header.cell(last),
                shorten(row.cell(other)),
                shorten(row.cell(last)),
            );
            let message = format!(
                "the column `{name}` is repeated, with `{earlier}` and `{later}`; the last counts"
            );
            self.log.warn(sheet.problem(row, message));
        }
        Some(last)
    }

    fn text(&mut self, role: &Role) -> Option<&'a str> {
        self.column(role).map(|column| self.row.cell(column))
    }

    /// `None` for an empty cell, for 0, which means the same, and for an error.
    fn figure(&mut self, role: &Role) -> Option<f64> {
        let column = self.column(role)?;
        let value = number(self.sheet, self.row, column)
            .map_err(|problem| self.problems.push(problem))
            .ok()??;
        // These run into the thousands, so `1,250` is in doubt whatever the file's decimal mark.
        if matches!(role, Role::Price | Role::FreshHours | Role::Duration)
            && let Err(why) = Separators::default().parse(self.row.cell(column))
        {
            let message = format!(
                "{}: `{}` {why}",
                self.sheet.header.cell(column),
                self.row.cell(column)
            );
            self.problems.push(self.sheet.problem(self.row, message));
            return None;
        }
        let range = allowed(role);
        if !range.contains(&value) {
            let name = self.sheet.header.cell(column);
            let message = format!(
                "{name}: found {value}; expected {} to {}",
                range.start(),
                range.end()
            );
            self.problems.push(self.sheet.problem(self.row, message));
            return None;
        }
        (value != 0.0).then_some(value)
    }
}
