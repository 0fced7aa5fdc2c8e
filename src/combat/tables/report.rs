//! What the templates in a combat game's `reports/` folder see.

use std::collections::BTreeSet;
use std::sync::Arc;

use minijinja::value::{Enumerator, Object};
use minijinja::{Error, ErrorKind, context};
use serde_json::{Map, Number, Value, json};

use super::named_row;
use crate::combat::time::seconds;
use crate::combat::{self, Record, Roster, Stat, StatKind, Stats, Weapon};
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
    for (index, record) in roster.records(&everyone).into_iter().enumerate() {
        let roster = Arc::clone(roster);
        units.push(minijinja::Value::from_object(UnitView {
            roster,
            index,
            record,
        }));
    }
    context! {
        rules => roster.rule_set.clone(),
        cost_word => roster.definition().cost_word.clone(),
        units,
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

/// A unit, of which a report reads few fields. So each field is made only when it is read.
#[derive(Debug)]
struct UnitView {
    roster: Arc<Roster>,
    index: usize,
    /// Against every other unit.
    record: Record,
}

impl UnitView {
    /// The fields that follow its stats, apart from the one that the game's word for cost names.
    const FIELDS: [&str; 6] = [
        "id",
        "side_name",
        "placeholder_cost",
        "weapons",
        "duel",
        "by_cost",
    ];
}

impl Object for UnitView {
    fn get_value(self: &Arc<Self>, key: &minijinja::Value) -> Option<minijinja::Value> {
        let roster = &self.roster;
        let unit = &roster.units[self.index];
        let definition = roster.definition();
        let key = key.as_str()?;
        let stat = definition.unit_stats.iter().find(|stat| stat.column == key);
        Some(match (key, stat) {
            ("id", _) => view(&unit.id),
            ("side_name", _) => view(&roster.rules.faction(&unit.side).name),
            ("placeholder_cost", _) => view(&unit.has_placeholder_cost),
            ("weapons", _) => {
                let weapons = unit.weapons.iter();
                weapons
                    .map(|weapon| view(&weapon_view(roster, weapon)))
                    .collect()
            }
            ("duel", _) => view(&self.record.duel),
            ("by_cost", _) => view(&self.record.cost),
            // A game that calls its cost `cost` keeps that name for the figure.
            (_, Some(stat)) => view(&stat_field(stat, &unit.stats)),
            _ if key == definition.cost_word => view(&self.record.cost),
            _ => return None,
        })
    }

    fn enumerate(self: &Arc<Self>) -> Enumerator {
        let definition = self.roster.definition();
        let stats = definition
            .unit_stats
            .iter()
            .map(|stat| stat.column.as_str());
        let mut keys = BTreeSet::from_iter(stats);
        keys.extend(Self::FIELDS);
        keys.insert(&definition.cost_word);
        Enumerator::Values(keys.into_iter().map(Into::into).collect())
    }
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
        fields.insert(stat.column.clone(), stat_field(stat, stats));
    }
    fields
}

fn stat_field(stat: &Stat, stats: &Stats) -> Value {
    match stats.get(&stat.column) {
        Some(combat::Value::Number(number)) => plain_number(*number).into(),
        None if stat.kind == StatKind::Flag => false.into(),
        other => json!(other),
    }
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
