//! The changed matchups of two sides that were read from inputs, without writing either table.
//!
//! A pair's results follow from the two units' hit points, costs and loadouts against each other.
//! Only the pairs in which one of those differs are fought.

use std::collections::HashMap;

use rayon::prelude::*;

use super::census::{Census, Presence};
use super::{ChangedRow, Changes};
use crate::combat::Roster;
use crate::combat::patch::matchup::Matchup;
use crate::combat::patch::participants::Participants;
use crate::combat::tables::is_same_row;
use crate::diff::{Both, Comparison};

/// A unit that both rosters have.
struct SharedUnit {
    participant: u32,
    /// Its index in each roster.
    index: Both<usize>,
    /// Whether its hit points or its cost changed.
    has_changed: bool,
    /// The number of its target class. Two units share one only if they do on both sides.
    class: usize,
}

/// `None` unless both sides were read from inputs.
pub(super) fn changes(
    comparison: &Comparison<'_>,
    census: &Census<'_>,
    participants: &Participants,
) -> Option<Changes> {
    let rosters = crate::combat::patch::rosters_of_inputs(comparison);
    let rosters = Both {
        old: &**rosters.old?,
        new: &**rosters.new?,
    };
    let (units, targets) = shared_units(rosters, census)?;
    let changed_loadouts: Vec<Vec<bool>> = (units.par_iter())
        .map(|unit| {
            targets
                .iter()
                .map(|&target| hits_differently(rosters, unit, target))
                .collect()
        })
        .collect();

    let attackers = units.par_iter().zip(&changed_loadouts);
    let changes = attackers.fold(Changes::default, |mut changes, (attacker, attacks)| {
        for (defender, replies) in units.iter().zip(&changed_loadouts) {
            let may_differ = attacker.has_changed
                || defender.has_changed
                || attacks[defender.class]
                || replies[attacker.class];
            if may_differ && let Some(row) = changed_row(rosters, attacker, defender) {
                changes.add(row, participants);
            }
        }
        changes
    });
    Some(changes.reduce(Changes::default, Changes::merge))
}

/// The units that both rosters have, and the indexes of one unit of each target class.
fn shared_units(
    rosters: Both<&Roster>,
    census: &Census<'_>,
) -> Option<(Vec<SharedUnit>, Vec<Both<usize>>)> {
    let mut units = Vec::new();
    let mut targets = Vec::new();
    let mut classes = HashMap::new();
    for (position, new) in rosters.new.units.iter().enumerate() {
        let Presence::Both { participant, .. } = *census.by_id.get(new.id.as_str())? else {
            continue;
        };
        let index = Both {
            old: rosters.old.index_of(&new.id)?,
            new: position,
        };
        let old = &rosters.old.units[index.old];
        let class = *classes
            .entry([&old.target_class, &new.target_class])
            .or_insert_with(|| {
                targets.push(index);
                targets.len() - 1
            });
        units.push(SharedUnit {
            participant,
            index,
            has_changed: old.hp != new.hp || old.cost != new.cost,
            class,
        });
    }
    Some((units, targets))
}

fn hits_differently(rosters: Both<&Roster>, unit: &SharedUnit, target: Both<usize>) -> bool {
    let old = rosters.old.loadout(unit.index.old, target.old);
    !old.gives_same_times(rosters.new.loadout(unit.index.new, target.new))
}

fn changed_row(
    rosters: Both<&Roster>,
    attacker: &SharedUnit,
    defender: &SharedUnit,
) -> Option<ChangedRow> {
    let old = rosters.old.pair(attacker.index.old, defender.index.old);
    let new = rosters.new.pair(attacker.index.new, defender.index.new);
    (!is_same_row(&old, &new)).then(|| ChangedRow {
        attacker: attacker.participant,
        defender: defender.participant,
        matchups: Both {
            old: &old,
            new: &new,
        }
        .map(Matchup::of_pair),
    })
}
