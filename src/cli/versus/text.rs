//! The answer for people: the units side by side, the times, then each fight.

use super::comparison::{Comparison, Corner};
use super::{explain, fight};
use crate::cli::console::{BOLD, DIM, columns};
use crate::games::kingdoms::rules::{Reason, Status, seconds, standing};
use crate::games::kingdoms::unit::{Unit, Weapon};
use crate::problem::printable;
use crate::table::decimal::{fixed, three_places};

const NOT_GIVEN: &str = "-";

pub fn answer(comparison: &Comparison<'_>, with_working: bool) -> String {
    let changes = comparison
        .changes
        .iter()
        .map(|change| format!("What if: {}\n", printable(change)));
    let heading = format!(
        "Rules: {}\n{}",
        comparison.rules,
        changes.collect::<String>()
    );
    let mut blocks = vec![
        heading,
        figures(comparison),
        weapons(comparison),
        times(comparison),
    ];
    for fight in &comparison.fights {
        blocks.push(fight::results(comparison, fight));
        blocks.extend(with_working.then(|| explain::fight(comparison, fight)));
    }
    blocks.push(notes(comparison));
    blocks.retain(|block| !block.is_empty());
    blocks.join("\n")
}

pub fn titled(title: &str, body: &str) -> String {
    format!("{BOLD}{title}{BOLD:#}\n{}", indent(body))
}

pub fn indent(text: &str) -> String {
    text.lines().map(|line| format!("  {line}\n")).collect()
}

pub fn marks(unconfirmed: bool, partial: bool) -> &'static str {
    match (unconfirmed, partial) {
        (true, true) => " †*",
        (true, false) => " †",
        (false, true) => " *",
        (false, false) => "",
    }
}

pub fn weapon_name(weapon: &Weapon) -> String {
    if weapon.name.is_empty() {
        format!("Weapon {}", weapon.slot)
    } else {
        printable(&weapon.name)
    }
}

/// Why a weapon does not count.
pub fn excuse(reason: Reason) -> Option<&'static str> {
    Some(match reason {
        Reason::Counted => return None,
        Reason::Stun => "not counted: it only stuns",
        Reason::CannotReachAir => "not counted: it cannot reach flyers",
        Reason::CannotReachGround => "not counted: it hits only flyers",
        Reason::NoDamage => "not counted: no damage",
        Reason::Beam => "left out *: a beam or flame",
        Reason::AreaSpell => "left out *: an area spell",
        Reason::CostsMana => "left out *: it costs mana",
        Reason::SpecialEffect => "left out *: its effect is not its damage",
        Reason::UnknownType => "left out *: an unknown type",
    })
}

fn figures(comparison: &Comparison<'_>) -> String {
    let row = |title: &str, cell: &dyn Fn(&Unit) -> Option<String>| {
        let cells: Vec<_> = comparison.units.iter().map(|unit| cell(unit)).collect();
        let is_blank = cells.iter().all(Option::is_none);
        let cells = cells
            .into_iter()
            .map(|cell| cell.unwrap_or_else(|| NOT_GIVEN.to_owned()));
        (!is_blank).then(|| [title.to_owned()].into_iter().chain(cells).collect())
    };
    let number = |title, figure: fn(&Unit) -> Option<f64>| {
        row(title, &|unit| figure(unit).map(|value| value.to_string()))
    };
    let flag = |title, is_set: fn(&Unit) -> bool| {
        row(title, &|unit| is_set(unit).then(|| "yes".to_owned()))
    };
    let rows = [
        row("", &|unit| Some(unit.name.clone())),
        row("Id", &|unit| Some(unit.id.clone())),
        row("Side", &|unit| {
            Some(comparison.settings.side_name(&unit.side))
        }),
        number("Hit points", |unit| Some(unit.hp.into())),
        number("Mana cost", |unit| Some(unit.cost)),
        row("Category", &|unit| unit.category.clone()),
        flag("Flies", |unit| unit.flies),
        flag("Building", |unit| !unit.mobile),
        flag("One weapon at a time", |unit| unit.switches),
        number("Build time", |unit| unit.build_time),
        number("Speed", |unit| unit.speed),
        number("Sight", |unit| unit.sight),
        number("Own mana", |unit| unit.max_mana),
    ];
    columns(&rows.into_iter().flatten().collect::<Vec<_>>())
}

fn weapons(comparison: &Comparison<'_>) -> String {
    let describe = |weapon: &Weapon| {
        let reason = standing(weapon);
        let figure = if reason == Reason::Stun {
            "stun"
        } else {
            "damage"
        };
        let mut parts = vec![
            weapon_name(weapon),
            printable(weapon.kind.word()),
            format!(
                "{} {figure} every {} s",
                weapon.damage,
                seconds(weapon.reload)
            ),
        ];
        parts.extend(weapon.range.map(|range| format!("range {range}")));
        parts.join(", ")
            + &excuse(reason)
                .map(|excuse| format!(" ({excuse})"))
                .unwrap_or_default()
    };
    let lines = comparison.units.iter().flat_map(|unit| {
        let unarmed = unit.weapons.is_empty().then(|| "none".to_owned());
        unit.weapons
            .iter()
            .map(describe)
            .chain(unarmed)
            .map(|text| format!("{}: {text}\n", comparison.label(unit)))
    });
    titled("Weapons", &lines.collect::<String>())
}

fn times(comparison: &Comparison<'_>) -> String {
    let row = |corner: &Corner<'_>| {
        let attack = corner.pair.attack;
        let (attacker, defender) = (
            comparison.label(corner.unit),
            comparison.label(corner.opponent),
        );
        let title = format!(
            "{attacker} against {defender}{}",
            marks(attack.unconfirmed, attack.partial)
        );
        match attack.kill {
            Some(kill) => {
                vec![
                    title,
                    kill.hits.to_string(),
                    fixed(seconds(kill.ticks), 3),
                    fixed(kill.rate.per_minute(), 3),
                ]
            }
            None if attack.status() == Status::Untimed => {
                vec![title, NOT_GIVEN.to_owned(), "not timed".to_owned()]
            }
            None => vec![title, NOT_GIVEN.to_owned(), "cannot hurt".to_owned()],
        }
    };
    let header = ["", "Hits", "Seconds", "Kills a minute"]
        .map(str::to_owned)
        .to_vec();
    titled(
        "Time to kill",
        &columns(
            &[header]
                .into_iter()
                .chain(comparison.corners().map(row))
                .collect::<Vec<_>>(),
        ),
    )
}

fn notes(comparison: &Comparison<'_>) -> String {
    let mut notes = Vec::new();
    if comparison.corners().any(|corner| corner.pair.unconfirmed()) {
        notes.push(
            "† Rests on a category value, read as a multiplier; the game's code has not confirmed that.".to_owned(),
        );
    }
    if comparison.corners().any(|corner| corner.pair.partial()) {
        notes.push("* Leaves out a weapon that does damage but cannot be timed.".to_owned());
    }
    for unit in comparison
        .units
        .iter()
        .filter(|unit| comparison.settings.has_placeholder_cost(unit))
    {
        notes.push(format!(
            "The cost of {} is a placeholder, so mana for mana says little.",
            comparison.label(unit)
        ));
    }
    notes.push(
        "Times assume that both units are in range and every shot hits, the first at 0 s."
            .to_owned(),
    );
    if let Some(experiment) = &comparison.experiment {
        let [reload, damage] = [
            experiment.figures.reload_variation,
            experiment.figures.damage_variation,
        ]
        .map(|variation| three_places(variation * 100.0));
        let healing = if experiment.healing {
            "with"
        } else {
            "without"
        };
        notes.push(format!(
            "Odds are an estimate from unconfirmed reports: reload ±{reload}%, damage ±{damage}%, {healing} self-healing; seed {}.",
            experiment.seed
        ));
    }
    notes
        .iter()
        .map(|note| format!("{DIM}{note}{DIM:#}\n"))
        .collect()
}
