//! A misspelt damage category matches nothing and so changes results in silence. Only a whole rule set shows it.

use std::collections::BTreeMap;

use super::definition::Definition;
use super::keys::{DAMAGE, INFO, WEAPONS, is_near};
use super::stack::Definitions;
use crate::problem::Problem;

/// With more words than any game has, near misses are chance, and comparing them all would be slow.
const MOST_WORDS: usize = 200;

/// How a word is used, and where first: in a unit's own category, or in the damage table of the weapon in a slot.
struct Usage<'a> {
    by_units: usize,
    by_weapons: usize,
    first: (&'a Definition, Option<u8>),
}

pub fn slips(definitions: &Definitions) -> Vec<Problem> {
    let mut words: BTreeMap<&str, Usage<'_>> = BTreeMap::new();
    for (definition, unit) in definitions
        .values()
        .filter_map(|definition| Some((&**definition, definition.unit()?)))
    {
        let listed = unit.weapons.iter().flat_map(|weapon| {
            weapon
                .categories
                .keys()
                .map(|word| (word, Some(weapon.slot)))
        });
        for (word, slot) in unit.category.iter().map(|word| (word, None)).chain(listed) {
            let usage = words.entry(word).or_insert(Usage {
                by_units: 0,
                by_weapons: 0,
                first: (definition, slot),
            });
            *(if slot.is_some() {
                &mut usage.by_weapons
            } else {
                &mut usage.by_units
            }) += 1;
        }
        if words.len() > MOST_WORDS {
            return Vec::new();
        }
    }
    let unmatched = words
        .iter()
        .filter(|(_, usage)| usage.by_units == 0 || usage.by_weapons == 0);
    unmatched
        .filter_map(|(typed, usage)| slip(typed, usage, &words))
        .collect()
}

fn slip(typed: &str, usage: &Usage<'_>, words: &BTreeMap<&str, Usage<'_>>) -> Option<Problem> {
    // Of two spellings the rarer is the slip, and `tier2` is none for `tier1`.
    let uses = |usage: &Usage<'_>| usage.by_units + usage.by_weapons;
    let letters = |word: &str| word.replace(|c: char| c.is_ascii_digit(), "");
    let (meant, _) = words.iter().find(|(word, other)| {
        word.len() > 3
            && uses(other) >= uses(usage)
            && is_near(typed, word)
            && letters(typed) != letters(word)
    })?;
    let problem = |lack: &str| {
        Problem::new(format!("{lack} the category `{typed}`"))
            .help(format!("did you mean `{meant}`?"))
    };
    Some(match usage.first {
        (definition, None) => {
            definition.place(&[INFO], "damagecategory", problem("no weapon lists"))
        }
        (definition, Some(slot)) => definition.place(
            &[WEAPONS[usize::from(slot) - 1], DAMAGE],
            typed,
            problem("no unit has"),
        ),
    })
}
