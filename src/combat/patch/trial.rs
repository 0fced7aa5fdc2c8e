//! The flips of a change that is only tried, and so has no tables.

use std::collections::BTreeSet;

use super::causes::Candidates;
use super::changes::Changes;
use super::flips::Flips;
use super::participants::Participants;
use super::versions::Versions;
use super::{entries, legend};
use crate::combat::{Fighter, Roster};
use crate::diff::{Both, Explanation};

/// Explains what happens to `pairs` of a roster's units, when some of them are `changed`.
pub(crate) fn explain_trial(
    roster: &Roster,
    changed: &[Both<&Fighter>],
    pairs: &[[usize; 2]],
) -> Explanation {
    let mut units = Vec::new();
    let mut ids = Vec::new();
    for pair in pairs {
        let pair = pair.map(|index| &roster.units[index]);
        units.extend(pair.map(|unit| Both {
            old: unit,
            new: unit,
        }));
        ids.push(pair.map(|unit| unit.id.as_str()));
    }
    // These come last, so that they replace the roster's own.
    units.extend(changed);
    let versions = Versions::of_fighters(roster, units);
    let entries = entries::list(&versions);
    let candidates = Candidates::new(&versions, &entries, entries.len());
    let participants = Participants::new(&versions, &candidates, BTreeSet::new());
    let changes = Changes::of_pairs(&ids, &participants, &candidates);
    let flips = Flips::new(changes.flipped, participants, &candidates);
    Explanation {
        entries,
        consequences: flips.describe_all(),
        legend: legend(),
        ..Explanation::default()
    }
}
