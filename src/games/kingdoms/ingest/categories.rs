//! A misspelt damage category matches nothing and so changes results in silence. Only a whole rule set shows it.

use std::collections::BTreeSet;

use super::keys::{DAMAGE, INFO, WEAPONS, is_near};
use super::stack::Definitions;
use crate::problem::Problem;

/// With more words than any game has, near misses are chance, and comparing them all would be slow.
const MOST_WORDS: usize = 200;

pub fn slips(definitions: &Definitions) -> Vec<Problem> {
    let units = || definitions.values().filter_map(|definition| Some((definition, definition.unit()?)));
    let worn: BTreeSet<&String> = units().filter_map(|(_, unit)| unit.category.as_ref()).collect();
    let weapons = units().flat_map(|(_, unit)| &unit.weapons);
    let listed: BTreeSet<&String> = weapons.flat_map(|weapon| weapon.categories.keys()).collect();
    if worn.len().max(listed.len()) > MOST_WORDS {
        return Vec::new();
    }

    let mut problems = Vec::new();
    for (typed, meant) in near_misses(&worn, &listed) {
        let problem =
            Problem::new(format!("no weapon lists the category `{typed}`")).help(format!("did you mean `{meant}`?"));
        let first = units().find(|(_, unit)| unit.category.as_ref() == Some(typed));
        problems.extend(first.map(|(definition, _)| definition.place(&[INFO], "damagecategory", problem)));
    }
    for (typed, meant) in near_misses(&listed, &worn) {
        let problem =
            Problem::new(format!("no unit has the category `{typed}`")).help(format!("did you mean `{meant}`?"));
        let first = units().find_map(|(definition, unit)| {
            let weapon = unit.weapons.iter().find(|weapon| weapon.categories.contains_key(typed))?;
            Some((definition, WEAPONS[usize::from(weapon.slot) - 1]))
        });
        problems.extend(first.map(|(definition, weapon)| definition.place(&[weapon, DAMAGE], typed, problem)));
    }
    problems
}

/// Words that `others` lacks, each with the one there that it resembles. `tier2` is no slip for `tier1`.
fn near_misses<'a>(words: &BTreeSet<&'a String>, others: &BTreeSet<&'a String>) -> Vec<(&'a String, &'a String)> {
    let letters = |word: &str| word.replace(|c: char| c.is_ascii_digit(), "");
    let resembles =
        |typed: &str, meant: &str| meant.len() > 3 && is_near(typed, meant) && letters(typed) != letters(meant);
    let unmatched = words.difference(others);
    unmatched.filter_map(|&typed| Some((typed, *others.iter().find(|meant| resembles(typed, meant))?))).collect()
}
