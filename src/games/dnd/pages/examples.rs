//! The figures in the prose, found in the data so that they stay true for any class table.

use serde::Serialize;

use super::views::{BonusView, ClassView, Viewer};
use crate::games::dnd::rulebook::{Bonus, Class, Rulebook};
use crate::games::dnd::rules::{
    Character, LEVELS, Method, TABLE_SCORES, fixed_value, gain, max_hp, modifier,
};

const EXAMPLE_LEVEL: i32 = 15;
const EXAMPLE_CON: i32 = 18;

/// One character, for the rule's worked example.
#[derive(Serialize)]
pub(super) struct Worked<'a> {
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
pub(super) struct Rolling<'a> {
    class: ClassView<'a>,
    level: i32,
    con: i32,
    mean: f64,
    fixed_hp: i32,
}

/// How a bonus that is counted as a modifier falls short of the one that it stands for.
#[derive(Serialize)]
pub(super) struct Shortcut<'a> {
    shortcut: BonusView<'a>,
    bonus: BonusView<'a>,
    lower_cells: usize,
    cells: usize,
    /// This and the fields below describe the character for whom it falls shortest.
    class: ClassView<'a>,
    level: i32,
    con: i32,
    shortcut_hp: i32,
    hp: i32,
}

pub(super) fn worked<'a>(rulebook: &'a Rulebook, viewer: &Viewer<'a>) -> Option<Worked<'a>> {
    let class = rulebook.classes.last()?;
    let modifier = modifier(EXAMPLE_CON);
    Some(Worked {
        class: viewer.class(class),
        level: EXAMPLE_LEVEL,
        con: EXAMPLE_CON,
        modifier,
        first_level: gain(class.hit_die, modifier),
        gain: gain(fixed_value(class.hit_die), modifier),
        hp: max_hp(class.hit_die, EXAMPLE_LEVEL, EXAMPLE_CON),
    })
}

pub(super) fn rolling<'a>(rulebook: &'a Rulebook, viewer: &Viewer<'a>) -> Option<Rolling<'a>> {
    let con = *TABLE_SCORES.start();
    let mut best = None;
    let mut best_lead = 0.0;
    for class in &rulebook.classes {
        let lead = Method::Roll.mean_gain(class.hit_die, con)
            - Method::Fixed.mean_gain(class.hit_die, con);
        if lead > best_lead {
            best = Some(class);
            best_lead = lead;
        }
    }
    let class = best?;
    let character = at_last_level(class, con, None);
    Some(Rolling {
        class: viewer.class(class),
        level: *LEVELS.end(),
        con,
        mean: character.breakdown(Method::Roll).total.mean(),
        fixed_hp: character.fixed_hp(),
    })
}

/// A character whom the shortcut gives fewer hit points than the bonus itself.
struct Shortfall<'a> {
    class: &'a Class,
    level: i32,
    con: i32,
    shortcut_hp: i32,
    hp: i32,
}

pub(super) fn shortcut<'a>(rulebook: &'a Rulebook, viewer: &Viewer<'a>) -> Option<Shortcut<'a>> {
    let mut bonuses = rulebook.bonuses.iter();
    let (shortcut, bonus) =
        bonuses.find_map(|shortcut| Some((shortcut, stands_for(shortcut, rulebook)?)))?;
    let mut shortfalls = Vec::new();
    for class in &rulebook.classes {
        for con in TABLE_SCORES {
            let with_shortcut = totals(class, con, shortcut);
            let with_bonus = totals(class, con, bonus);
            for (index, level) in LEVELS.enumerate() {
                if with_shortcut[index] < with_bonus[index] {
                    shortfalls.push(Shortfall {
                        class,
                        level,
                        con,
                        shortcut_hp: with_shortcut[index],
                        hp: with_bonus[index],
                    });
                }
            }
        }
    }
    let worst = shortfalls
        .iter()
        .max_by_key(|each| each.hp - each.shortcut_hp)?;
    Some(Shortcut {
        shortcut: viewer.bonus(shortcut),
        bonus: viewer.bonus(bonus),
        lower_cells: shortfalls.len(),
        cells: rulebook.classes.len() * LEVELS.count() * TABLE_SCORES.count(),
        class: viewer.class(worst.class),
        level: worst.level,
        con: worst.con,
        shortcut_hp: worst.shortcut_hp,
        hp: worst.hp,
    })
}

/// The bonus for each level that `shortcut` counts as a modifier instead, if there is one.
fn stands_for<'a>(shortcut: &Bonus, rulebook: &'a Rulebook) -> Option<&'a Bonus> {
    let id = shortcut.variant_of.as_ref()?;
    let bonus = rulebook.bonuses.iter().find(|bonus| bonus.id == *id)?;
    (shortcut.modifier > 0 && bonus.per_level > 0).then_some(bonus)
}

/// The hit points at each level, with the fixed value.
fn totals(class: &Class, con: i32, bonus: &Bonus) -> Vec<i32> {
    let breakdown = at_last_level(class, con, Some(bonus)).breakdown(Method::Fixed);
    breakdown
        .levels
        .iter()
        .map(|level| level.so_far.min())
        .collect()
}

fn at_last_level<'a>(class: &'a Class, con: i32, bonus: Option<&'a Bonus>) -> Character<'a> {
    Character {
        levels: LEVELS.map(|_| class).collect(),
        con,
        bonuses: bonus.into_iter().collect(),
        rolls: Vec::new(),
    }
}
