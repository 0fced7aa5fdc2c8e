//! What the templates in `kingdoms/reports/` see. `docs/games/kingdoms.md` lists it.

use std::sync::Arc;

use minijinja::{ErrorKind, Value, context};
use serde::Serialize;

use super::matchups::named_row;
use crate::game::ReportScope;
use crate::games::kingdoms::GAME;
use crate::games::kingdoms::rules::{Record, Roster, seconds, standing};
use crate::games::kingdoms::settings::Settings;
use crate::games::kingdoms::unit::Unit;
use crate::render::view;

#[derive(Serialize)]
struct UnitView<'a> {
    id: &'a str,
    name: &'a str,
    side: &'a str,
    side_name: String,
    hp: u32,
    cost: serde_json::Number,
    placeholder_cost: bool,
    category: Option<&'a str>,
    flies: bool,
    mobile: bool,
    monarch: bool,
    weapons: Vec<WeaponView<'a>>,
    /// Against every other unit.
    #[serde(flatten)]
    record: Record,
}

#[derive(Serialize)]
struct WeaponView<'a> {
    slot: u8,
    name: &'a str,
    damage: u32,
    reload: f64,
    reason: &'static str,
}

pub fn scope<'a>(roster: &'a Arc<Roster>, settings: &'a Settings) -> ReportScope<'a> {
    let view = move || {
        let records = roster.records(&Vec::from_iter(0..roster.units.len()));
        let units = roster
            .units
            .iter()
            .zip(records)
            .map(|(unit, record)| unit_view(unit, record, settings));
        let (one, all) = (Arc::clone(roster), Arc::clone(roster));
        let matchup = move |a: &str, b: &str| {
            Ok::<_, minijinja::Error>(row(&one, index(&one, a)?, index(&one, b)?))
        };
        let matchups = move |id: &str| {
            let attacker = index(&all, id)?;
            Ok::<Value, minijinja::Error>(
                (0..all.units.len())
                    .map(|defender| row(&all, attacker, defender))
                    .collect(),
            )
        };
        context! {
            rules => roster.name,
            units => view(&units.collect::<Vec<_>>()),
            matchup => Value::from_function(matchup),
            matchups => Value::from_function(matchups),
        }
    };
    ReportScope {
        folder: format!("{GAME}/{}", roster.name),
        view: Box::new(view),
    }
}

fn unit_view<'a>(unit: &'a Unit, record: Record, settings: &Settings) -> UnitView<'a> {
    let weapons = unit.weapons.iter().map(|weapon| WeaponView {
        slot: weapon.slot,
        name: &weapon.name,
        damage: weapon.damage,
        reload: seconds(weapon.reload),
        reason: standing(weapon).as_str(),
    });
    UnitView {
        id: &unit.id,
        name: &unit.name,
        side: &unit.side,
        side_name: settings.side_name(&unit.side),
        hp: unit.hp,
        cost: plain_number(unit.cost),
        placeholder_cost: settings.has_placeholder_cost(unit),
        category: unit.category.as_deref(),
        flies: unit.flies,
        mobile: unit.mobile,
        monarch: unit.monarch,
        weapons: weapons.collect(),
        record,
    }
}

/// A whole number as an integer, so that it is written with no `.0`.
pub fn plain_number(value: f64) -> serde_json::Number {
    let whole = serde_json::Number::from(value as i64);
    if value.fract() == 0.0 {
        whole
    } else {
        serde_json::Number::from_f64(value).unwrap_or(whole)
    }
}

fn index(roster: &Roster, id: &str) -> Result<usize, minijinja::Error> {
    roster.index_of(id).ok_or_else(|| {
        minijinja::Error::new(ErrorKind::InvalidOperation, format!("unknown unit `{id}`"))
    })
}

fn row(roster: &Roster, attacker: usize, defender: usize) -> Value {
    view(&named_row(
        &roster.units[attacker].id,
        &roster.units[defender].id,
        &roster.pair(attacker, defender),
    ))
}
