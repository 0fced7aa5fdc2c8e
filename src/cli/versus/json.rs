//! The answer for scripts. `docs/reference/versus.md` lists the fields.

use serde_json::{Value, json};

use crate::combat::tables::{named_row, plain_number, stat_fields};
use crate::combat::time::seconds;
use crate::combat::versus::{Bout, Experiment, Lineup, Suggestion, View};
use crate::combat::{Fighter, Roster, WeaponWorking};
use crate::table::decimal::three_places;

/// `changes` are the arguments of `--set`.
pub(super) fn answer(lineup: &Lineup<'_>, changes: &[String]) -> Value {
    let roster = lineup.roster;
    json!({
        "game": roster.definition().game,
        "rules": roster.rule_set,
        "set": changes,
        "units": Value::from_iter(lineup.units.iter().map(|found| unit(roster, found))),
        "matchups": Value::from_iter(lineup.views().map(|view| matchup(roster, view))),
        "odds": lineup.experiment.map(|experiment| odds(&experiment, &lineup.bouts)),
    })
}

fn unit(roster: &Roster, unit: &Fighter) -> Value {
    let mut fields = serde_json::Map::new();
    fields.insert("id".into(), json!(unit.id));
    fields.extend(stat_fields(&roster.definition().unit_stats, &unit.stats));
    fields.insert("placeholder_cost".into(), json!(unit.has_placeholder_cost));
    fields.into()
}

fn matchup(roster: &Roster, view: &View<'_>) -> Value {
    let explosions = view.duel.uncounted_explosions().into_iter();
    let explosions =
        explosions.map(|found| json!({"unit": found.owner.id, "damage": found.damage}));
    let mut row = named_row(roster, view.attacker, view.defender);
    row.insert(
        "weapons".into(),
        view.duel.working().iter().map(weapon).collect(),
    );
    row.insert(
        "breakpoints".into(),
        view.suggestions().iter().map(breakpoint).collect(),
    );
    row.insert(
        "even_cost".into(),
        view.even_cost().map(three_places).into(),
    );
    row.insert("uncounted_explosions".into(), explosions.collect());
    row.into()
}

fn weapon(work: &WeaponWorking<'_>) -> Value {
    let schedule = work.weapon.schedule;
    json!({
        "slot": work.weapon.slot,
        "name": work.weapon.name,
        "reason": work.hit.reason,
        "used": work.used,
        "multiplier": work.hit.multiplier(),
        "damage": work.hit.damage,
        "reload": seconds(schedule.reload),
        "burst": schedule.burst,
        "burst_gap": seconds(schedule.burst_gap),
    })
}

fn breakpoint(change: &Suggestion<'_>) -> Value {
    let unit_prefix = format!("{}.", change.unit.id);
    json!({
        "unit": change.unit.id,
        "key": change.path.strip_prefix(&unit_prefix).unwrap_or(&change.path),
        "from": plain_number(change.from),
        "to": plain_number(change.to),
        "set": change.assignment(change.to),
        "to_whole_frames": change.to_whole_frames.map(plain_number),
    })
}

fn odds(experiment: &Experiment, bouts: &[Bout<'_>]) -> Value {
    json!({
        "estimate": true,
        "seed": experiment.seed,
        "reload_variation": experiment.variation.reload,
        "damage_variation": experiment.variation.damage,
        "healing": experiment.healing,
        "duels": Value::from_iter(bouts.iter().filter_map(duel_odds)),
    })
}

fn duel_odds(bout: &Bout<'_>) -> Option<Value> {
    let odds = bout.odds?;
    let view = &bout.views[0];
    Some(json!({
        "attacker": view.unit().id,
        "defender": view.opponent().id,
        "trials": odds.trials(),
        "win": odds.share(odds.wins),
        "loss": odds.share(odds.losses),
        "draw": odds.share(odds.draws),
        "undecided": odds.share(odds.undecided),
        "margin": odds.margin(),
    }))
}
