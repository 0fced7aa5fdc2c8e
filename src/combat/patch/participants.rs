//! The units that the patch notes speak of, numbered so that millions of rows need hold no names.

use std::collections::BTreeSet;

use super::causes::Candidates;
use super::versions::Versions;
use crate::diff::Name;

/// One of a fight's units.
#[derive(Debug)]
pub(super) struct Participant {
    pub name: Name,
    pub has_placeholder_cost: bool,
}

/// The units in the order of their ids, so that the lesser index has the lesser id.
#[derive(Debug)]
pub(super) struct Participants(Vec<Participant>);

impl Participants {
    /// Every unit of `versions`, and those with the `other_ids`.
    pub(super) fn new<'a>(
        versions: &'a Versions<'_>,
        candidates: &Candidates<'_>,
        other_ids: BTreeSet<&'a str>,
    ) -> Self {
        let mut ids = other_ids;
        ids.extend(versions.units.keys().map(String::as_str));
        let mut participants = Vec::new();
        for id in ids {
            let fighters = candidates.fighters(id);
            participants.push(Participant {
                name: versions.name(id),
                has_placeholder_cost: fighters.is_some_and(|unit| unit.new.has_placeholder_cost),
            });
        }
        Self(participants)
    }

    pub(super) fn index(&self, id: &str) -> Option<u32> {
        let found = self
            .0
            .binary_search_by(|participant| participant.name.id.as_str().cmp(id));
        found.ok().map(|index| index as u32)
    }

    pub(super) fn get(&self, index: u32) -> &Participant {
        &self.0[index as usize]
    }

    /// Whether either of two units has a placeholder cost.
    pub(super) fn have_placeholder(&self, pair: [u32; 2]) -> bool {
        pair.iter()
            .any(|&index| self.get(index).has_placeholder_cost)
    }

    pub(super) fn ids(&self, pair: [u32; 2]) -> [&str; 2] {
        pair.map(|index| self.get(index).name.id.as_str())
    }
}
