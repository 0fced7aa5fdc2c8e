//! The changes that the exact method does not count, so that "nothing flips" never hides them.
//!
//! Only a game's rules know which stats they read. So a change is tried against every class of
//! target, and it is not counted if no unit hits, or is hit, any differently for it.

use std::collections::BTreeMap;

use rayon::prelude::*;

use super::causes::{Candidate, Candidates, Contestant};
use super::path::Part;
use super::versions::Versions;
use crate::combat::duel::Loadout;
use crate::combat::{EXPLOSION_SLOT, Fighter, Rules, column};
use crate::diff::{Consequence, Entry, Phrase};

/// How many stats the summary names.
const MAX_NAMED: usize = 8;

/// What to say of the changes that are not counted.
pub(super) struct Uncounted {
    /// A sentence that names them.
    pub summary: Option<Phrase>,
    /// A remark under each change in the strength of a weapon that is not counted, with the reason.
    pub weapons: Vec<Consequence>,
}

pub(super) fn find(versions: &Versions<'_>, entries: &[Entry], all: &Candidates<'_>) -> Uncounted {
    let mut by_class = BTreeMap::new();
    let mut changes = Vec::new();
    for unit in all.units.values() {
        by_class.insert(&unit.fighters.new.target_class, &unit.fighters);
        changes.extend(unit.candidates.iter().map(|candidate| (unit, candidate)));
    }
    let old_targets: Vec<&Fighter> = by_class.values().map(|unit| &unit.old).collect();
    let new_targets: Vec<&Fighter> = by_class.values().map(|unit| &unit.new).collect();
    let uncounted: Vec<_> = changes
        .into_par_iter()
        .filter(|(unit, change)| {
            let stat = change.path.stat(versions.definition());
            is_figure(change)
                && !stat.is_some_and(|stat| stat.feeds_duels)
                && fight_alike(
                    all.rules.new,
                    &unit.fighters.new,
                    &change.undone,
                    &new_targets,
                )
                && fight_alike(
                    all.rules.old,
                    &unit.fighters.old,
                    &change.made,
                    &old_targets,
                )
        })
        .collect();

    let mut labels = Vec::new();
    let mut weapons = Vec::new();
    for (unit, change) in uncounted {
        let label = &entries[change.cause.entry].changes[change.cause.change].label;
        if !labels.contains(label) {
            labels.push(label.clone());
        }
        weapons.extend(remark(versions, unit, change));
    }
    Uncounted {
        summary: summary(labels),
        weapons,
    }
}

/// Nobody expects a name or a faction to move a result.
fn is_figure(change: &Candidate<'_>) -> bool {
    !matches!(&change.path.part, Part::Column(name) if name == column::NAME || name == column::SIDE)
}

/// Whether two versions of a unit have the same results against every one of `targets`.
fn fight_alike(rules: &dyn Rules, first: &Fighter, second: &Fighter, targets: &[&Fighter]) -> bool {
    first.hp == second.hp
        && first.cost == second.cost
        && targets.iter().all(|target| {
            same_times(
                Loadout::new(rules, first, target),
                Loadout::new(rules, second, target),
            ) && same_times(
                Loadout::new(rules, target, first),
                Loadout::new(rules, target, second),
            )
        })
}

fn same_times<E>(first: Result<Loadout, E>, second: Result<Loadout, E>) -> bool {
    matches!((first, second), (Ok(first), Ok(second)) if first.gives_same_times(&second))
}

/// Says why a weapon's changed damage or reload moves nothing.
fn remark(
    versions: &Versions<'_>,
    unit: &Contestant<'_>,
    change: &Candidate<'_>,
) -> Option<Consequence> {
    let is_strength = match &change.path.part {
        Part::Whole => true,
        Part::Column(name) => name == column::DAMAGE || name == column::RELOAD,
        Part::Entry { prefix, .. } => prefix == column::DAMAGE,
    };
    let slot = change.path.slot.filter(|_| is_strength)?;
    let id = &unit.fighters.new.id;
    let reasons = &versions.units[id].uncounted_weapons;
    let word = if slot == EXPLOSION_SLOT {
        "explosion"
    } else {
        reasons.new.get(&slot).or(reasons.old.get(&slot))?
    };
    let reason = versions.definition().reason_phrase(word);
    let text = Phrase::of_game("patch-uncounted-weapon", [("reason", reason)]);
    Some(Consequence {
        subject: Some(versions.name(id)),
        ..Consequence::new(vec![change.cause], text)
    })
}

fn summary(mut labels: Vec<Phrase>) -> Option<Phrase> {
    if labels.is_empty() {
        return None;
    }
    let count = Phrase::Number(labels.len() as f64);
    if labels.len() > MAX_NAMED {
        let more = labels.split_off(MAX_NAMED).len();
        labels.push(Phrase::counted("diff-more", more));
    }
    let stats = Phrase::Joined(labels, "; ");
    Some(Phrase::of_game(
        "patch-uncounted",
        [("count", count), ("stats", stats)],
    ))
}
