//! The rows of an item table. Each is food, some other item, a section mark, or an error.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::columns::{self, Columns, Role};
use super::names::plain_text;
use crate::formats::number::{self, AMBIGUOUS};
use crate::formats::sheet::{Row, Sheet, is_summary_label};
use crate::games::stoneshard::item::{Dose, Item};
use crate::games::stoneshard::stat;
use crate::input::layers::{Content, Definition};
use crate::lookup::fold;
use crate::problem::{Log, Problem, shorten};
use crate::wording::count;

const HOURS_PER_DAY: f64 = 24.0;

pub(super) fn is_section_mark(cell: &str) -> bool {
    cell.starts_with("//") || cell.starts_with('[')
}

/// A cell's number, which may carry a percent sign.
pub(super) fn number(sheet: &Sheet, row: &Row, column: usize) -> Result<Option<f64>, Problem> {
    let cell = row.cell(column);
    let digits = cell.strip_suffix('%').filter(|digits| !digits.is_empty());
    sheet.number_from(row, column, digits.unwrap_or(cell))
}

/// Reads every item, and accounts for every row in the summary. `source` names the file.
pub(super) fn read_all(sheet: &Sheet, source: &str, log: &mut Log) -> Vec<Definition<Item>> {
    let mapped = columns::map(sheet, log);
    let Some(columns) = log.ok(mapped) else {
        return Vec::new();
    };
    if sheet.rows.is_empty() {
        log.warn(sheet.problem(&sheet.header, "this item table has a header and no rows"));
    }
    let mut definitions = Vec::new();
    let mut section_marks = 0;
    for row in &sheet.rows {
        let reader = RowReader {
            sheet,
            columns: &columns,
            row,
            errors: Vec::new(),
            warnings: Vec::new(),
        };
        match reader.read(source) {
            Outcome::Item(definition) => definitions.push(*definition),
            Outcome::SectionMark => section_marks += 1,
            Outcome::PassedOver(warning) => log.warn(warning),
        }
    }
    log.notes
        .extend(account(sheet, &definitions, section_marks));
    definitions
}

/// A line that says what became of the rows, unless they all were used.
fn account(sheet: &Sheet, definitions: &[Definition<Item>], marks: usize) -> Option<String> {
    let mut used = 0;
    let mut not_food = 0;
    let mut broken = 0;
    for definition in definitions {
        match definition.content {
            Content::Sound(_) => used += 1,
            Content::Removed => not_food += 1,
            Content::Broken(_) => broken += 1,
        }
    }
    if used == sheet.rows.len() {
        return None;
    }
    let doubtful = sheet.rows.len() - definitions.len() - marks;
    let mut parts = vec![
        format!("{used} used"),
        format!("{not_food} passed over as not food"),
        count(marks, "section mark", "section marks"),
        format!("{doubtful} passed over with a warning"),
        format!("{broken} with errors"),
    ];
    parts.retain(|part| !part.starts_with("0 "));
    let rows = count(sheet.rows.len(), "row", "rows");
    Some(format!("{}: {rows}: {}", sheet.file, parts.join(", ")))
}

/// Refuses a figure that is out of range for its column. The error completes "`name`: ".
pub(super) fn check_range(role: &Role, value: f64) -> Result<(), String> {
    let range = allowed_range(role);
    if !range.contains(&value) {
        return Err(format!(
            "found {value}; expected {} to {}",
            range.start(),
            range.end()
        ));
    }
    if *role == Role::Duration && value.fract() != 0.0 {
        return Err(format!("found {value}; expected a whole number of turns"));
    }
    Ok(())
}

fn allowed_range(role: &Role) -> RangeInclusive<f64> {
    match role {
        _ if role.is_meter() => -1000.0..=1000.0,
        Role::Effect(stat) if stat == stat::NAUSEA_CHANCE || stat == stat::POISON_CHANCE => {
            0.0..=100.0
        }
        Role::Effect(stat) if stat != stat::POISON_DURATION => f64::MIN..=f64::MAX,
        Role::FreshDays => 0.0..=40_000.0,
        _ => 0.0..=1_000_000.0,
    }
}

/// The result is rounded, because 0.1 × 24 is not exactly 2.4 in binary.
pub(super) fn days_to_hours(days: f64) -> f64 {
    (days * HOURS_PER_DAY * 1e6).round() / 1e6
}

enum Outcome {
    Item(Box<Definition<Item>>),
    SectionMark,
    /// The row defines nothing, for the reason in this warning.
    PassedOver(Problem),
}

struct RowReader<'a> {
    sheet: &'a Sheet,
    columns: &'a Columns,
    row: &'a Row,
    errors: Vec<Problem>,
    warnings: Vec<Problem>,
}

impl<'a> RowReader<'a> {
    fn read(mut self, source: &str) -> Outcome {
        if is_section_mark(self.row.cell(0)) {
            return Outcome::SectionMark;
        }
        let id = self.id();
        if is_section_mark(&id) || id.is_empty() && self.meter_effects().is_empty() {
            return Outcome::SectionMark;
        }
        if let Some(reason) = self.reason_to_pass_over(&id) {
            let message = format!("{reason}, so it is passed over");
            return Outcome::PassedOver(self.sheet.problem(self.row, message));
        }
        let content = self.content(&id, source);
        Outcome::Item(Box::new(Definition {
            id,
            place: self.sheet.problem(self.row, ""),
            content,
            warnings: self.warnings,
        }))
    }

    /// The id in lower case, or empty. A spreadsheet with no id column goes by its names.
    fn id(&mut self) -> String {
        if self.columns.contains_key(&Role::Id) {
            let id = self.text(&Role::Id).unwrap_or_default().to_lowercase();
            return id.split_whitespace().collect::<Vec<_>>().join(" ");
        }
        let name_column = self
            .columns
            .keys()
            .filter(|role| matches!(role, Role::Name(_)))
            .find_map(|role| self.filled_columns(role).pop());
        name_column.map_or_else(String::new, |column| fold(self.row.cell(column)))
    }

    fn reason_to_pass_over(&self, id: &str) -> Option<String> {
        if id.is_empty() {
            Some("this row changes a meter but has no id".to_owned())
        } else if is_summary_label(id) {
            Some(format!("`{id}` looks like a summary of the other rows"))
        } else if self.sheet.is_short(self.row) && !self.may_hold_an_effect() {
            // A mod loader made for an older patch appends rows with that patch's fewer columns.
            Some(format!(
                "the row of `{}` has {} cells where the header has {}, but it holds no effect",
                shorten(id),
                self.row.cells.len(),
                self.sheet.header.cells.len()
            ))
        } else {
            None
        }
    }

    /// Whether a row whose cells may have moved has a figure past the leading facts, such as the
    /// price and the tier, which every patch keeps first.
    fn may_hold_an_effect(&self) -> bool {
        let mut first_effect = self.row.cells.len();
        for (role, indexes) in self.columns {
            if !matches!(
                role,
                Role::Id | Role::Name(_) | Role::Category | Role::Price
            ) {
                first_effect = first_effect.min(indexes[0]);
            }
        }
        self.row.cells[first_effect..]
            .iter()
            .any(|cell| is_figure(cell))
    }

    fn content(&mut self, id: &str, source: &str) -> Content<Item> {
        if let Err(problem) = self.sheet.check_width(self.row) {
            return Content::Broken(vec![problem]);
        }
        // The meters come first, so that an odd cell in a row that is no food stops nothing.
        let mut effects = self.meter_effects();
        if effects.is_empty() && self.errors.is_empty() {
            return Content::Removed;
        }
        effects.append(&mut self.effects(|role| !role.is_meter()));
        let item = self.item(id, effects, source);
        Content::checked(item, std::mem::take(&mut self.errors))
    }

    fn item(&mut self, id: &str, effects: BTreeMap<String, f64>, source: &str) -> Item {
        let mut names = BTreeMap::new();
        for role in self.columns.keys() {
            if let Role::Name(language) = role {
                let name = plain_text(self.text(role).unwrap_or_default());
                if !name.is_empty() {
                    names.insert((*language).to_owned(), name);
                }
            }
        }
        let category = self.text(&Role::Category).map(str::to_owned);
        let price = self.figure(&Role::Price);
        let from_days = self.figure(&Role::FreshDays).map(days_to_hours);
        let fresh_hours = self.figure(&Role::FreshHours).or(from_days);
        let duration = self.figure(&Role::Duration).unwrap_or(0.0);
        Item {
            id: id.to_owned(),
            names,
            category,
            price,
            fresh_hours: fresh_hours.filter(|&hours| hours > 0.0),
            dose: Dose::new(&effects, duration as u32),
            effects,
            source: source.to_owned(),
            ..Item::default()
        }
    }

    fn meter_effects(&mut self) -> BTreeMap<String, f64> {
        self.effects(Role::is_meter)
    }

    fn effects(&mut self, is_wanted: fn(&Role) -> bool) -> BTreeMap<String, f64> {
        let mut effects = BTreeMap::new();
        for role in self.columns.keys().filter(|role| is_wanted(role)) {
            if let Role::Effect(stat) = role
                && let Some(value) = self.figure(role)
            {
                effects.insert(stat.clone(), value);
            }
        }
        effects
    }

    fn filled_columns(&self, role: &Role) -> Vec<usize> {
        let mut columns = self.columns.get(role).cloned().unwrap_or_default();
        columns.retain(|&column| !self.row.cell(column).is_empty());
        columns
    }

    /// The column to read for `role`. Of a repeated column, the last cell that is not empty counts.
    fn column(&mut self, role: &Role) -> Option<usize> {
        let mut filled = self.filled_columns(role);
        let last = filled.pop()?;
        if let Some(other) = filled.into_iter().find(|&other| self.differ(other, last)) {
            let message = format!(
                "the column `{}` is repeated, with `{}` and `{}`; the last counts",
                self.sheet.header.cell(last),
                shorten(self.row.cell(other)),
                shorten(self.row.cell(last)),
            );
            self.warnings.push(self.sheet.problem(self.row, message));
        }
        Some(last)
    }

    fn differ(&self, first: usize, second: usize) -> bool {
        self.row.cell(first) != self.row.cell(second)
            && number(self.sheet, self.row, first) != number(self.sheet, self.row, second)
    }

    fn text(&mut self, role: &Role) -> Option<&'a str> {
        self.column(role).map(|column| self.row.cell(column))
    }

    /// `None` for an empty cell, for 0, which means the same, and for an error.
    fn figure(&mut self, role: &Role) -> Option<f64> {
        let column = self.column(role)?;
        match self.checked_figure(role, column) {
            Ok(value) => (value != 0.0).then_some(value),
            Err(problem) => {
                self.errors.push(problem);
                None
            }
        }
    }

    fn checked_figure(&self, role: &Role, column: usize) -> Result<f64, Problem> {
        let value = number(self.sheet, self.row, column)?.unwrap_or(0.0);
        // These run into the thousands and never have three decimals. So a price of `1,250` is in
        // doubt even in a file whose decimal mark is the comma.
        let is_large_kind = matches!(role, Role::Price | Role::FreshHours | Role::Duration);
        if is_large_kind && value < 1000.0 && number::is_ambiguous(self.row.cell(column)) {
            return Err(self.sheet.cell_problem(self.row, column, AMBIGUOUS));
        }
        if let Err(why) = check_range(role, value) {
            let name = self.sheet.header.cell(column);
            return Err(self.sheet.problem(self.row, format!("{name}: {why}")));
        }
        Ok(value)
    }
}

/// Whether the cell looks like a number other than 0, however well it is written.
fn is_figure(cell: &str) -> bool {
    let from_first_digit = cell.trim_start_matches(|c: char| !c.is_alphanumeric());
    from_first_digit.starts_with(|c: char| c.is_ascii_digit())
        && cell.contains(|c| ('1'..='9').contains(&c))
}
