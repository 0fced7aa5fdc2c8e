//! What the templates in a combat game's `reports/` folder see.

use std::sync::Arc;

use minijinja::{Error, ErrorKind, context};
use serde_json::{Map, Number, Value, json};

use super::named_row;
use crate::combat::time::seconds;
use crate::combat::{self, Fighter, Record, Roster, Stat, StatKind, Stats, Weapon};
use crate::game::ReportScope;
use crate::render::view;

pub(crate) fn report_scope(roster: &Arc<Roster>) -> ReportScope<'_> {
    ReportScope {
        folder: roster.scope().to_string(),
        view: Box::new(|| variables(roster)),
    }
}

fn variables(roster: &Arc<Roster>) -> minijinja::Value {
    let everyone: Vec<usize> = (0..roster.units.len()).collect();
    let mut units = Vec::new();
    for (unit, record) in roster.units.iter().zip(roster.records(&everyone)) {
        units.push(unit_view(roster, unit, record));
    }
    context! {
        rules => roster.rule_set.clone(),
        cost_word => roster.definition().cost_word.clone(),
        units => view(&units),
        matchup => matchup_function(Arc::clone(roster)),
        matchups => matchups_function(Arc::clone(roster)),
    }
}

/// `matchup(attacker, defender)` gives one row of the matchups.
fn matchup_function(roster: Arc<Roster>) -> minijinja::Value {
    minijinja::Value::from_function(move |attacker: &str, defender: &str| {
        let row = named_row(
            &roster,
            index(&roster, attacker)?,
            index(&roster, defender)?,
        );
        Ok::<_, Error>(view(&row))
    })
}

/// `matchups(attacker)` gives a unit's row against every unit.
fn matchups_function(roster: Arc<Roster>) -> minijinja::Value {
    minijinja::Value::from_function(move |attacker: &str| {
        let attacker = index(&roster, attacker)?;
        let defenders = 0..roster.units.len();
        let rows = defenders.map(|defender| view(&named_row(&roster, attacker, defender)));
        Ok::<minijinja::Value, Error>(rows.collect())
    })
}

fn index(roster: &Roster, id: &str) -> Result<usize, Error> {
    let index = roster.index_of(id);
    index.ok_or_else(|| Error::new(ErrorKind::InvalidOperation, format!("unknown unit `{id}`")))
}

/// `record` is against every other unit.
fn unit_view(roster: &Roster, unit: &Fighter, record: Record) -> Map<String, Value> {
    let definition = roster.definition();
    let weapons = unit.weapons.iter();
    let weapons = weapons.map(|weapon| weapon_view(roster, weapon));
    let mut fields = stat_fields(&definition.unit_stats, &unit.stats);
    fields.insert("id".into(), json!(unit.id));
    fields.insert(
        "side_name".into(),
        json!(roster.rules.faction(&unit.side).name),
    );
    fields.insert("placeholder_cost".into(), json!(unit.has_placeholder_cost));
    fields.insert("weapons".into(), weapons.collect());
    fields.insert("duel".into(), json!(record.duel));
    // A game that calls its cost `cost` keeps that name for the figure.
    fields
        .entry(&definition.cost_word)
        .or_insert(json!(record.cost));
    fields.insert("by_cost".into(), json!(record.cost));
    fields
}

fn weapon_view(roster: &Roster, weapon: &Weapon) -> Value {
    let mut fields = stat_fields(&roster.definition().weapon_stats, &weapon.stats);
    fields.insert("slot".into(), json!(weapon.slot));
    fields.insert("name".into(), json!(weapon.name));
    fields.insert("reload".into(), json!(seconds(weapon.schedule.reload)));
    fields.insert("reason".into(), json!(weapon.reason));
    fields.into()
}

/// Every declared stat by its column, for JSON and templates.
pub(crate) fn stat_fields(declared: &[Stat], stats: &Stats) -> Map<String, Value> {
    let mut fields = Map::new();
    for stat in declared {
        let value = match stats.get(&stat.column) {
            Some(combat::Value::Number(number)) => plain_number(*number).into(),
            None if stat.kind == StatKind::Flag => false.into(),
            other => json!(other),
        };
        fields.insert(stat.column.clone(), value);
    }
    fields
}

/// A whole number as an integer, so that it is written with no `.0`.
pub(crate) fn plain_number(value: f64) -> Number {
    let whole = Number::from(value as i64);
    if value.fract() == 0.0 {
        whole
    } else {
        Number::from_f64(value).unwrap_or(whole)
    }
}
