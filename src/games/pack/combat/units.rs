//! Reads each row of the fighters' table, with its weapons, as the engine's stats.

use std::borrow::Cow;
use std::collections::HashMap;

use super::columns::{BUILDS, BUILT_BY, Columns, Layout};
use super::section::Section;
use crate::combat::{self, EXPLOSION_SLOT, Stat, StatKind, StatList, Stats, UnitStats, column};
use crate::games::pack::definition::alias;
use crate::games::pack::sources::loose_flag;
use crate::games::pack::table::PackTable;
use crate::games::pack::value::{Value, whole};
use crate::lookup;
use crate::problem::{Problem, shorten};
use crate::table::decimal::fixed;

pub(super) const GROUNDS: [&str; 4] = ["land", "water", "amphibious", "air"];
/// A formula's result keeps this many digits, so that `1.8 * 30` is 54 and no hair above it.
const DIGITS: usize = 12;

/// What is wrong with a unit, and the row and column that it is in.
pub(super) struct Fault<'a> {
    pub(super) table: &'a PackTable,
    pub(super) row: usize,
    pub(super) column: usize,
    pub(super) problem: Problem,
}

/// The two tables, and how their columns are read.
pub(super) struct UnitReader<'a> {
    pub(super) section: &'a Section,
    pub(super) layout: &'a Layout,
    pub(super) fighters: &'a PackTable,
    pub(super) weapons: &'a PackTable,
    /// The rows of the weapons' table, by the first column of their key in lower case.
    weapon_rows: HashMap<String, Vec<usize>>,
}

/// A unit's id, as the engine's tables and addresses have it.
pub(super) fn unit_id(key: &Value) -> String {
    key.to_string().to_lowercase()
}

impl<'a> UnitReader<'a> {
    pub(super) fn new(
        section: &'a Section,
        layout: &'a Layout,
        fighters: &'a PackTable,
        weapons: &'a PackTable,
    ) -> Self {
        let mut weapon_rows: HashMap<String, Vec<usize>> = HashMap::new();
        for row in 0..weapons.len() {
            weapon_rows
                .entry(unit_id(&weapons.cell(row, 0)))
                .or_default()
                .push(row);
        }
        Self {
            section,
            layout,
            fighters,
            weapons,
            weapon_rows,
        }
    }

    pub(super) fn read(&self, row: usize) -> Result<UnitStats, Fault<'a>> {
        let mut unit = UnitStats {
            id: unit_id(&self.fighters.cell(row, 0)),
            stats: read_row(&self.layout.unit, self.fighters, row)?,
            ..UnitStats::default()
        };
        if let Some(hp) = self
            .fighters
            .plan
            .column(column::HP)
            .filter(|_| unit.stats.get(column::HP).is_none())
        {
            return Err(self.fault(
                row,
                hp,
                Problem::new("hp: this is empty; every fighter needs it"),
            ));
        }
        if self.section.weapons.is_none() {
            let weapon = read_row(&self.layout.weapon, self.fighters, row)?;
            if weapon.get(column::DAMAGE).is_some() {
                unit.weapons.insert(1, weapon);
            }
        } else if self.section.slots.is_empty() {
            self.add_own_rows(&mut unit)?;
        }
        let mut slot = 1;
        for position in self
            .section
            .slots
            .iter()
            .filter_map(|name| self.fighters.plan.column(name))
        {
            let cell = self.fighters.cell(row, position);
            let held = match &*cell {
                Value::List(items) => items,
                single => std::slice::from_ref(single),
            };
            for item in held {
                unit.set_weapon(slot, self.weapon_in(item, row, position)?);
                slot += 1;
            }
        }
        if let Some(position) = self
            .section
            .explosion
            .as_ref()
            .and_then(|name| self.fighters.plan.column(name))
        {
            unit.explosion = self.weapon_in(&self.fighters.cell(row, position), row, position)?;
        }
        Ok(unit)
    }

    fn fault(&self, row: usize, column: usize, problem: Problem) -> Fault<'a> {
        Fault {
            table: self.fighters,
            row,
            column,
            problem,
        }
    }

    /// The weapons whose key starts with the unit's. A number that follows it is the slot.
    fn add_own_rows(&self, unit: &mut UnitStats) -> Result<(), Fault<'a>> {
        let mut slot = EXPLOSION_SLOT;
        for &row in self.weapon_rows.get(&unit.id).into_iter().flatten() {
            let number = self.weapons.cell(row, 1).as_number().and_then(whole);
            let number = number.and_then(|number| u16::try_from(number).ok());
            slot = number.map_or(0, u32::from).max(slot + 1);
            unit.weapons
                .insert(slot, read_row(&self.layout.weapon, self.weapons, row)?);
        }
        Ok(())
    }

    /// A slot holds a weapon's key, or a table of figures that may name a row to start from.
    fn weapon_in(
        &self,
        held: &Value,
        row: usize,
        position: usize,
    ) -> Result<Option<Stats>, Fault<'a>> {
        let key_column = &self.weapons.plan.columns[0];
        let key = match held {
            Value::Empty | Value::Flag(false) => return Ok(None),
            Value::Map(_) => held.member(key_column),
            key => key,
        };
        let found = self.weapon_rows.get(&unit_id(key)).map(|rows| rows[0]);
        let slot_name = &self.fighters.plan.columns[position];
        if found.is_none() && !held.is_nested() {
            let mut known: Vec<&str> = self.weapon_rows.keys().map(String::as_str).collect();
            known.sort_unstable();
            let mut problem = lookup::unknown("weapon", &key.to_string(), known);
            problem.message = format!("{slot_name}: {}", problem.message);
            return Err(self.fault(row, position, problem));
        }
        let mut stats = match found {
            Some(weapon) => read_row(&self.layout.weapon, self.weapons, weapon)?,
            None => Stats::default(),
        };
        for member in held
            .members()
            .iter()
            .filter(|member| member.name != *key_column)
        {
            self.layout
                .weapon
                .set(&mut stats, &member.name, &member.value)
                .map_err(|mut problem| {
                    problem.message = format!("{slot_name}: {}", problem.message);
                    self.fault(row, position, problem)
                })?;
        }
        Ok(Some(stats))
    }
}

fn read_row<'a>(columns: &Columns, table: &'a PackTable, row: usize) -> Result<Stats, Fault<'a>> {
    let mut stats = Stats::default();
    for (position, name) in columns.positions() {
        let mut cell = table.cell(row, position);
        let places = table
            .plan
            .definition
            .places
            .of_column(&table.plan.columns[position]);
        if let (Some(number), Some(&places)) = (cell.as_number(), places) {
            cell = Cow::Owned(Value::Number(
                fixed(number, places).parse().unwrap_or(number),
            ));
        }
        columns
            .set(&mut stats, name, &cell)
            .map_err(|problem| Fault {
                table,
                row,
                column: table.source_of(position).unwrap_or(position),
                problem,
            })?;
    }
    Ok(stats)
}

impl Columns {
    /// Sets the stat or the list that is called `name`.
    fn set(&self, stats: &mut Stats, name: &str, value: &Value) -> Result<(), Problem> {
        let Some(index) = self.names().position(|known| known == name) else {
            return Err(lookup::unknown("column", name, self.names()));
        };
        let outcome = match self.stats.get(index) {
            Some((_, stat)) => stat_value(stat, value).map(|value| stats.set(&stat.column, value)),
            None => set_list(&self.lists[index - self.stats.len()].1, stats, value),
        };
        outcome
            .map_err(|why| Problem::new(format!("{name}: `{}` {why}", shorten(&value.to_string()))))
    }
}

/// The error completes a sentence that starts with the value.
fn stat_value(stat: &Stat, value: &Value) -> Result<Option<combat::Value>, String> {
    let converted = match (stat.kind, value) {
        (_, Value::Empty) => return Ok(None),
        (_, Value::List(_) | Value::Map(_)) => {
            return Err("nests too deep; expected plain values".to_owned());
        }
        // `test and "word"` gives false where the test fails.
        (StatKind::Text | StatKind::Word | StatKind::Number(_), Value::Flag(false)) => {
            return Ok(None);
        }
        (StatKind::Text, _) => combat::Value::Text(value.to_string()),
        (StatKind::Word, _) => combat::Value::Text(alias(&value.to_string())),
        (StatKind::Flag, _) => {
            combat::Value::Flag(loose_flag(&value.to_string()).ok_or("is neither true nor false")?)
        }
        (StatKind::Number(range), _) => {
            let number = value
                .as_number()
                .map(rounded)
                .filter(|&number| range.contains(number));
            combat::Value::Number(
                number.ok_or_else(|| format!("cannot be used; expected {}", range.expected()))?,
            )
        }
    };
    if stat.column == "ground" && !GROUNDS.contains(&converted.as_text().unwrap_or_default()) {
        return Err(format!(
            "is no ground; expected one of: {}",
            GROUNDS.join(", ")
        ));
    }
    Ok(Some(converted))
}

pub(super) fn rounded(number: f64) -> f64 {
    if number.fract() == 0.0 {
        return number;
    }
    format!("{number:.0$e}", DIGITS - 1)
        .parse()
        .unwrap_or(number)
}

fn set_list(list: &StatList, stats: &mut Stats, value: &Value) -> Result<(), String> {
    if !value.is_nested() && !value.is_empty() {
        return Err("is one value; expected a list of them, as in other rows".to_owned());
    }
    for member in value.members() {
        let name = member.name.trim_start_matches('[').trim_end_matches(']');
        stats.set_entry(&list.prefix, name, stat_value(&list.value, &member.value)?);
    }
    for (item, position) in value.items().iter().zip(1..) {
        let (name, value) = match list.prefix.as_str() {
            BUILDS => (
                unit_id(item),
                Some(combat::Value::Number(f64::from(position))),
            ),
            BUILT_BY => (alias(&item.to_string()), Some(combat::Value::Flag(true))),
            _ => (format!("{position}"), stat_value(&list.value, item)?),
        };
        stats.set_entry(&list.prefix, &name, value);
    }
    Ok(())
}
