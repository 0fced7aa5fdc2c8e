//! Armies as they are typed, and as the answers name them.

use crate::cli::arena::Arena;
use crate::combat::battle::{Army, MAX_ARMY, Squad, army_size};
use crate::problem::{Problem, Result, gather};

/// Reads words such as `swordsman:10` and `troll`, and reports all that are wrong at once.
pub(crate) fn parse(arena: &Arena, words: &[String]) -> Result<Army> {
    let army = gather(words.iter().map(|word| parse_squad(arena, word)))?;
    let size = army_size(&army);
    if size > MAX_ARMY {
        let message = format!("an army of {size} units; expected at most {MAX_ARMY} on a side");
        return Err(Problem::new(message).into());
    }
    Ok(army)
}

fn parse_squad(arena: &Arena, word: &str) -> Result<Squad> {
    let squad = match word.rsplit_once(':') {
        // A name may hold a colon of its own.
        Some((name, count)) if arena.find(word).is_err() => Squad {
            count: parse_count(word, count)?,
            unit: arena.find(name)?,
        },
        _ => Squad {
            unit: arena.find(word)?,
            count: 1,
        },
    };
    let unit = &arena.roster.units[squad.unit];
    if unit.body.needs_import {
        return Err(needs_import(&format!("`{}`", unit.id)).into());
    }
    Ok(squad)
}

fn parse_count(word: &str, count: &str) -> Result<u32, Problem> {
    let count = count.trim().parse().ok();
    count
        .filter(|count| (1..=MAX_ARMY).contains(count))
        .ok_or_else(|| {
            let message =
                format!("`{word}`: expected a count from 1 to {MAX_ARMY} after the colon");
            Problem::new(message).help("write a unit and how many of it, as in swordsman:10")
        })
}

/// The error for units whose files lack the figures that battles need.
pub(crate) fn needs_import(what: &str) -> Problem {
    let message = format!(
        "{what} was imported by an earlier release, which did not keep the figures that battles need"
    );
    Problem::new(message).help("run `statwright import` on the game's files again")
}

/// A unit's name, with its id where another unit has the same name.
pub(crate) fn unit_name(arena: &Arena, index: usize) -> String {
    let units = &arena.roster.units;
    let unit = &units[index];
    let is_shared = units
        .iter()
        .any(|other| other.name == unit.name && other.id != unit.id);
    if is_shared {
        format!("{} ({})", arena.name(unit), unit.id)
    } else {
        arena.name(unit)
    }
}

/// "6 × Troll + 4 × Mage Archer".
pub(crate) fn name(arena: &Arena, army: &[Squad]) -> String {
    let mut squads = Vec::new();
    for squad in army {
        squads.push(format!(
            "{} × {}",
            squad.count,
            unit_name(arena, squad.unit)
        ));
    }
    squads.join(" + ")
}

/// "zontroll:6 arabow:4", as the commands take it.
pub(crate) fn typed(arena: &Arena, army: &[Squad]) -> String {
    let mut squads = Vec::new();
    for squad in army {
        let word = format!("{}:{}", arena.roster.units[squad.unit].id, squad.count);
        squads.push(if word.contains(' ') {
            format!("\"{word}\"")
        } else {
            word
        });
    }
    squads.join(" ")
}

/// A share as a whole percentage. It is 0% or 100% only where it is exactly that.
pub(crate) fn percent(share: f64) -> String {
    let rounded = (share * 100.0).round();
    if rounded == 0.0 && share > 0.0 {
        "<1%".to_owned()
    } else if rounded == 100.0 && share < 1.0 {
        ">99%".to_owned()
    } else {
        format!("{rounded}%")
    }
}
