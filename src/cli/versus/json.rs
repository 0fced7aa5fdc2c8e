//! The answer for scripts. `docs/games/kingdoms.md` lists the fields.

use serde_json::{Value, json};

use super::comparison::{Comparison, Corner, Fight};
use super::odds::Experiment;
use crate::games::kingdoms::rules::{WeaponWorking, seconds, working};
use crate::games::kingdoms::tables::matchups::named_row;
use crate::games::kingdoms::tables::report::plain_number;
use crate::games::kingdoms::unit::Unit;
use crate::table::decimal::three_places;

pub fn answer(comparison: &Comparison<'_>) -> Value {
    let unit = |unit: &&Unit| {
        json!({
            "id": unit.id,
            "name": unit.name,
            "side": unit.side,
            "hp": unit.hp,
            "cost": plain_number(unit.cost),
            "category": unit.category,
            "flies": unit.flies,
            "placeholder_cost": comparison.settings.has_placeholder_cost(unit),
        })
    };
    json!({
        "rules": comparison.rules,
        "set": comparison.changes,
        "units": Value::from_iter(comparison.units.iter().map(unit)),
        "matchups": Value::from_iter(comparison.corners().map(matchup)),
        "odds": comparison.experiment.map(|experiment| odds(&experiment, &comparison.fights)),
    })
}

fn matchup(corner: &Corner<'_>) -> Value {
    let weapon = |work: WeaponWorking<'_>| {
        json!({
            "slot": work.weapon.slot,
            "name": work.weapon.name,
            "reason": work.effect.reason,
            "used": work.used,
            "multiplier": work.effect.multiplier,
            "damage": work.effect.damage,
            "reload": seconds(work.weapon.reload),
        })
    };
    let breakpoints = corner.breakpoints().into_iter().map(|change| {
        json!({
            "unit": change.unit.id,
            "key": change.key,
            "from": plain_number(change.from),
            "to": plain_number(change.to),
            "set": change.assignment(),
        })
    });
    let mut row = named_row(&corner.unit.id, &corner.opponent.id, &corner.pair);
    row.insert(
        "weapons".to_owned(),
        working(corner.unit, corner.opponent)
            .into_iter()
            .map(weapon)
            .collect(),
    );
    row.insert("breakpoints".to_owned(), breakpoints.collect());
    row.insert(
        "even_cost".to_owned(),
        corner.even_cost().map(three_places).into(),
    );
    row.into()
}

fn odds(experiment: &Experiment, fights: &[Fight<'_>]) -> Value {
    let duels = fights.iter().filter_map(|fight| {
        let (odds, corner) = (fight.odds?, &fight.corners[0]);
        Some(json!({
            "attacker": corner.unit.id,
            "defender": corner.opponent.id,
            "trials": odds.trials(),
            "win": odds.share(odds.wins[0]),
            "loss": odds.share(odds.wins[1]),
            "draw": odds.share(odds.draws),
            "undecided": odds.share(odds.undecided),
            "margin": odds.margin(),
        }))
    });
    json!({
        "estimate": true,
        "seed": experiment.seed,
        "reload_variation": experiment.figures.reload_variation,
        "damage_variation": experiment.figures.damage_variation,
        "healing": experiment.healing,
        "duels": Value::from_iter(duels),
    })
}
