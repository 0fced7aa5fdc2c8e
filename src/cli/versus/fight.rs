//! One fight's results, in words.

use super::comparison::{Change, Comparison, Corner, Fight};
use super::odds::{MOST_INSTANTS, Odds};
use super::text::{indent, marks, titled, weapon_name};
use crate::cli::console::columns;
use crate::games::kingdoms::rules::{Figure, Outcome, Status};
use crate::games::kingdoms::unit::Unit;
use crate::table::decimal::{fixed, three_places};

pub fn results(comparison: &Comparison<'_>, fight: &Fight<'_>) -> String {
    let first = &fight.corners[0];
    let marks = marks(first.pair.unconfirmed(), first.pair.partial());
    let mut body = format!("Duel: {}{marks}\n", duel(comparison, fight));
    if comparison.experiment.is_some() {
        let none = || "none, since there is no timed duel".to_owned();
        body += &format!(
            "Odds (an estimate): {}\n",
            fight
                .odds
                .map_or_else(none, |found| odds(comparison, first, &found))
        );
    }
    body += &format!("Mana for mana: {}{marks}\n", mana(comparison, fight));
    let even_cost = |corner: &Corner<'_>| {
        let cost = three_places(corner.even_cost()?);
        Some(format!(
            "{} cost {cost} instead of {}",
            comparison.label(corner.unit),
            corner.unit.cost
        ))
    };
    let even_costs: Vec<String> = fight.corners.iter().filter_map(even_cost).collect();
    if !even_costs.is_empty() && first.pair.mana != Outcome::Draw {
        body += &format!("It would be even if {}\n", even_costs.join(", or "));
    }
    let can_turn = |corner: &&Corner<'_>| matches!(corner.pair.duel, Outcome::Loss | Outcome::Draw);
    if fight.corners.len() > 1 {
        body.extend(
            fight
                .corners
                .iter()
                .filter(can_turn)
                .map(|corner| breakpoints(comparison, corner)),
        );
    }
    titled(
        &format!(
            "{} and {}",
            comparison.label(first.unit),
            comparison.label(first.opponent)
        ),
        &body,
    )
}

fn duel(comparison: &Comparison<'_>, fight: &Fight<'_>) -> String {
    let Some(winner) = fight
        .corners
        .iter()
        .find(|corner| corner.pair.duel == Outcome::Win)
    else {
        return match fight.corners[0].pair {
            pair if pair.duel == Outcome::Draw => {
                format!(
                    "a draw; both fall at {} s",
                    pair.attack.seconds().unwrap_or_default()
                )
            }
            _ => no_result(comparison, fight),
        };
    };
    let (name, loser) = (
        comparison.label(winner.unit),
        comparison.label(winner.opponent),
    );
    let hp_left = winner.pair.duel_hp_left.unwrap_or_default();
    match [winner.pair.attack, winner.pair.reply].map(|attack| attack.seconds()) {
        [Some(own), Some(other)] => {
            format!("{name} wins in {own} s against {other} s, with {hp_left} HP left")
        }
        [Some(own), None] => format!("{name} wins in {own} s; {loser} cannot hurt it"),
        _ => format!("{name} wins, since {loser} cannot hurt it"),
    }
}

fn mana(comparison: &Comparison<'_>, fight: &Fight<'_>) -> String {
    if let Some(free) = fight.corners.iter().find(|corner| corner.unit.cost <= 0.0) {
        return format!(
            "unknown, since {} costs {}",
            comparison.label(free.unit),
            free.unit.cost
        );
    }
    match fight
        .corners
        .iter()
        .find(|corner| corner.pair.mana == Outcome::Win)
    {
        Some(winner) => {
            let margin = winner
                .pair
                .winners_ratio()
                .map(|ratio| format!(" by {}", fixed(ratio, 3)));
            format!(
                "{} wins{}",
                comparison.label(winner.unit),
                margin.unwrap_or_default()
            )
        }
        None if fight.corners[0].pair.mana == Outcome::Draw => "a draw".to_owned(),
        None => no_result(comparison, fight),
    }
}

fn no_result(comparison: &Comparison<'_>, fight: &Fight<'_>) -> String {
    let untimed = fight
        .corners
        .iter()
        .filter(|corner| corner.pair.attack.status() == Status::Untimed);
    let names: Vec<String> = untimed
        .map(|corner| comparison.label(corner.unit))
        .collect();
    if names.is_empty() {
        return "none; neither can hurt the other".to_owned();
    }
    format!(
        "unknown, since the damage of {} cannot be timed",
        names.join(" and ")
    )
}

fn odds(comparison: &Comparison<'_>, corner: &Corner<'_>, odds: &Odds) -> String {
    let share = |label: &str, count| format!("{label} {}%", fixed(odds.share(count) * 100.0, 1));
    let mut shares = vec![
        share(&comparison.label(corner.unit), odds.wins[0]),
        share(&comparison.label(corner.opponent), odds.wins[1]),
    ];
    shares.extend((odds.draws > 0).then(|| share("draw", odds.draws)));
    shares.extend((odds.undecided > 0).then(|| {
        share(
            &format!("undecided after {MOST_INSTANTS} hits"),
            odds.undecided,
        )
    }));
    // Rounded up, so that the margin is never understated, or shown as 0.
    let margin = fixed((odds.margin() * 1000.0).ceil() / 10.0, 1);
    format!(
        "{} (±{margin} points at 95% confidence, {} duels)",
        shares.join(", "),
        odds.trials()
    )
}

fn breakpoints(comparison: &Comparison<'_>, corner: &Corner<'_>) -> String {
    let row = |change: &Change<'_>| {
        let name = |unit: &Unit, slot| {
            unit.weapons
                .iter()
                .filter(|weapon| weapon.slot == slot)
                .map(weapon_name)
                .collect::<String>()
        };
        let figure = match change.figure {
            Figure::Hp => "hit points".to_owned(),
            Figure::Damage(slot) => format!("{} damage", name(change.unit, slot)),
            Figure::Reload(slot) => format!("{} reload", name(change.unit, slot)),
        };
        vec![
            format!("{}: {figure}", comparison.label(change.unit)),
            change.from.to_string(),
            "→".to_owned(),
            change.to.to_string(),
        ]
    };
    let (name, changes) = (comparison.label(corner.unit), corner.breakpoints());
    if changes.is_empty() {
        return format!(
            "No single change in hit points, damage or reload makes {name} win the duel\n"
        );
    }
    let table = columns(&changes.iter().map(row).collect::<Vec<_>>());
    let lines = table
        .lines()
        .zip(&changes)
        .map(|(line, change)| format!("{line}   --set {}\n", change.assignment()));
    format!(
        "{name} would win the duel with any one of:\n{}",
        indent(&crate::problem::printable(&lines.collect::<String>()))
    )
}
