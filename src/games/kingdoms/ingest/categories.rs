//! A misspelt damage category matches nothing, and so changes results in silence. It shows only
//! when the words of a whole rule set are compared.

use std::collections::BTreeMap;

use super::keys::is_typo;
use crate::games::kingdoms::rule_set::Units;
use crate::games::kingdoms::stats::MULTIPLIERS;
use crate::games::kingdoms::unit_file::{DAMAGE, INFO, UnitFile, weapon_section};
use crate::problem::Problem;

/// With more words than any game has, near misses are chance, and comparing them would be slow.
const MAX_WORDS: usize = 200;

/// How one word is used.
struct Usage<'a> {
    /// How many units have it as their category.
    by_units: usize,
    /// How many weapons list it.
    by_weapons: usize,
    first_file: &'a UnitFile,
    /// The weapon of that file that lists it, or `None` if it is the unit's own category.
    first_slot: Option<u32>,
}

type Usages<'a> = BTreeMap<&'a str, Usage<'a>>;

/// A warning for each word that only units or only weapons use, and that is like another word.
pub(super) fn typos(units: &Units) -> Vec<Problem> {
    let mut usages = Usages::new();
    for file in units.values() {
        if let Some(word) = file.unit.stats.text("category") {
            usage(&mut usages, word, file, None).by_units += 1;
        }
        for (&slot, weapon) in &file.unit.weapons {
            for word in weapon.list(MULTIPLIERS).keys() {
                usage(&mut usages, word, file, Some(slot)).by_weapons += 1;
            }
        }
        if usages.len() > MAX_WORDS {
            return Vec::new();
        }
    }
    let mut warnings = Vec::new();
    for (typed, usage) in &usages {
        let is_unmatched = usage.by_units == 0 || usage.by_weapons == 0;
        if is_unmatched && let Some(meant) = meant_word(typed, &usages) {
            warnings.push(usage.warning(typed, meant));
        }
    }
    warnings
}

fn usage<'u, 'a>(
    usages: &'u mut Usages<'a>,
    word: &'a str,
    file: &'a UnitFile,
    slot: Option<u32>,
) -> &'u mut Usage<'a> {
    usages.entry(word).or_insert(Usage {
        by_units: 0,
        by_weapons: 0,
        first_file: file,
        first_slot: slot,
    })
}

/// Of two spellings the rarer is the typo. Words that differ only in digits, such as `tier1` and
/// `tier2`, are both meant.
fn meant_word<'a>(typed: &str, usages: &Usages<'a>) -> Option<&'a str> {
    usages.keys().copied().find(|word| {
        word.len() > 3
            && usages[word].total() >= usages[typed].total()
            && is_typo(typed, word)
            && without_digits(typed) != without_digits(word)
    })
}

fn without_digits(word: &str) -> String {
    word.replace(|c: char| c.is_ascii_digit(), "")
}

impl Usage<'_> {
    fn total(&self) -> usize {
        self.by_units + self.by_weapons
    }

    fn warning(&self, typed: &str, meant: &str) -> Problem {
        let file = self.first_file;
        let problem = match self.first_slot {
            None => {
                let problem = Problem::new(format!("no weapon lists the category `{typed}`"));
                file.locate(problem, &[INFO], "damagecategory")
            }
            Some(slot) => {
                let problem = Problem::new(format!("no unit has the category `{typed}`"));
                file.locate(problem, &[weapon_section(slot), DAMAGE], typed)
            }
        };
        problem.help(format!("did you mean `{meant}`?"))
    }
}
