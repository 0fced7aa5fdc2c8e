//! The figures in the prose, found in the data so that they stay true for any class table.

use serde::Serialize;

use super::views::{BonusView, ClassView, Namer};
use crate::games::dnd::rulebook::{Bonus, Class, Rulebook};
use crate::games::dnd::rules::{
    Character, LEVELS, Method, TABLE_SCORES, fixed_value, gain, max_hp, modifier,
};

/// One character, for the rule's worked example.
#[derive(Serialize)]
pub struct Worked<'a> {
    class: ClassView<'a>,
    level: i32,
    con: i32,
    modifier: i32,
    first_level: i32,
    gain: i32,
    hp: i32,
}

/// The character who gains most by rolling.
#[derive(Serialize)]
pub struct Rolling<'a> {
    class: ClassView<'a>,
    level: i32,
    con: i32,
    mean: f64,
    fixed_hp: i32,
}

/// How a bonus that is counted as a modifier falls short of the one that it stands for.
#[derive(Serialize)]
pub struct Shortcut<'a> {
    shortcut: BonusView<'a>,
    bonus: BonusView<'a>,
    lower_cells: usize,
    cells: usize,
    /// Where it falls shortest.
    class: ClassView<'a>,
    level: i32,
    con: i32,
    shortcut_hp: i32,
    hp: i32,
}

pub fn worked<'a>(rulebook: &'a Rulebook, namer: &Namer<'a>) -> Option<Worked<'a>> {
    let (class, level, con) = (rulebook.classes.last()?, 15, 18);
    let modifier = modifier(con);
    Some(Worked {
        class: namer.class(class),
        level,
        con,
        modifier,
        first_level: gain(class.hit_die, modifier),
        gain: gain(fixed_value(class.hit_die), modifier),
        hp: max_hp(class.hit_die, level, con),
    })
}

pub fn rolling<'a>(rulebook: &'a Rulebook, namer: &Namer<'a>) -> Option<Rolling<'a>> {
    let (level, con) = (*LEVELS.end(), *TABLE_SCORES.start());
    let edge = |class: &Class| {
        let mean = |method: Method| {
            method
                .faces(class.hit_die)
                .map(|face| gain(face, modifier(con)))
                .mean()
        };
        mean(Method::Roll) - mean(Method::Fixed)
    };
    let class = rulebook
        .classes
        .iter()
        .filter(|class| edge(class) > 0.0)
        .min_by(|a, b| edge(b).total_cmp(&edge(a)))?;
    let character = at_last_level(class, con, None);
    let mean = character.breakdown(Method::Roll).total.mean();
    Some(Rolling {
        class: namer.class(class),
        level,
        con,
        mean,
        fixed_hp: character.fixed_hp(),
    })
}

pub fn shortcut<'a>(rulebook: &'a Rulebook, namer: &Namer<'a>) -> Option<Shortcut<'a>> {
    let (shortcut, bonus) = rulebook
        .bonuses
        .iter()
        .filter(|bonus| bonus.modifier > 0)
        .find_map(|shortcut| {
            let stands_for = |bonus: &&Bonus| {
                Some(&bonus.id) == shortcut.variant_of.as_ref() && bonus.per_level > 0
            };
            Some((shortcut, rulebook.bonuses.iter().find(stands_for)?))
        })?;
    let mut lower = Vec::new();
    for class in &rulebook.classes {
        for con in TABLE_SCORES {
            let totals = |bonus| {
                let levels = at_last_level(class, con, Some(bonus))
                    .breakdown(Method::Fixed)
                    .levels;
                levels.into_iter().map(|level| level.so_far.min())
            };
            let cells = LEVELS.zip(totals(shortcut).zip(totals(bonus)));
            lower.extend(
                cells
                    .filter(|(_, (short, full))| short < full)
                    .map(|(level, hp)| (class, level, con, hp)),
            );
        }
    }
    let &(class, level, con, (shortcut_hp, hp)) = lower
        .iter()
        .max_by_key(|(.., (short, full))| full - short)?;
    Some(Shortcut {
        shortcut: namer.bonus(shortcut),
        bonus: namer.bonus(bonus),
        lower_cells: lower.len(),
        cells: rulebook.classes.len() * LEVELS.count() * TABLE_SCORES.count(),
        class: namer.class(class),
        level,
        con,
        shortcut_hp,
        hp,
    })
}

fn at_last_level<'a>(class: &'a Class, con: i32, bonus: Option<&'a Bonus>) -> Character<'a> {
    Character {
        levels: LEVELS.map(|_| class).collect(),
        con,
        bonuses: bonus.into_iter().collect(),
        rolls: Vec::new(),
    }
}
