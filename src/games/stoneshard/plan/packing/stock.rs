//! What the traveller has in hand at one moment of a plan.

use std::collections::BTreeMap;

use super::candidate::Candidate;

/// Everything is really bought before the trip. But a plan buys an item only when it needs a use
/// that is not in stock, which comes to the same: until then the item just lies in the pack.
#[derive(Clone, PartialEq)]
pub(super) struct Stock {
    /// The uses in hand, by the index of their candidate. It has no entry of 0.
    uses: BTreeMap<usize, u32>,
    /// The containers that a refill fills, by the index of their candidate.
    containers: BTreeMap<usize, u32>,
    /// How many more items may be bought; `None` if there is no limit.
    pub free_slots: Option<u32>,
}

/// Where a use came from.
#[derive(PartialEq)]
pub(super) enum Source {
    InStock,
    Bought,
}

impl Stock {
    /// What the traveller has before buying anything.
    pub(super) fn new(candidates: &[Candidate<'_>], free_slots: Option<u32>) -> Self {
        let mut uses = BTreeMap::new();
        let mut containers = BTreeMap::new();
        for (index, candidate) in candidates.iter().enumerate() {
            if candidate.owned > 0 {
                uses.insert(index, candidate.owned);
            }
            if candidate.is_refilled && candidate.owned_items > 0 {
                containers.insert(index, candidate.owned_items);
            }
        }
        Self {
            uses,
            containers,
            free_slots,
        }
    }

    pub(super) fn has(&self, candidate: usize) -> bool {
        self.uses.contains_key(&candidate)
    }

    /// How many kinds of item are in hand.
    pub(super) fn kinds(&self) -> usize {
        self.uses.len()
    }

    /// Takes one use of the candidate at `index`, and buys a whole item if none is in hand. Returns
    /// `None` if there is no room for another item.
    pub(super) fn take(&mut self, index: usize, candidate: &Candidate<'_>) -> Option<Source> {
        let mut source = Source::InStock;
        if !self.has(index) {
            if let Some(slots) = &mut self.free_slots {
                *slots = slots.checked_sub(1)?;
            }
            if candidate.is_refilled {
                *self.containers.entry(index).or_default() += 1;
            }
            source = Source::Bought;
        }
        let uses = self.uses.remove(&index).unwrap_or(candidate.uses);
        if uses > 1 {
            self.uses.insert(index, uses - 1);
        }
        Some(source)
    }

    /// Fills every container.
    pub(super) fn refill(&mut self, candidates: &[Candidate<'_>]) {
        for (&index, &count) in &self.containers {
            self.uses.insert(index, count * candidates[index].uses);
        }
    }

    /// The sum of a figure over all the uses in hand.
    pub(super) fn sum(
        &self,
        candidates: &[Candidate<'_>],
        per_use: impl Fn(&Candidate<'_>) -> f64,
    ) -> f64 {
        let mut sum = 0.0;
        for (&index, &uses) in &self.uses {
            sum += per_use(&candidates[index]) * f64::from(uses);
        }
        sum
    }

    /// Whether it has all that `other` has, and at least as much room.
    pub(super) fn covers(&self, other: &Self) -> bool {
        self.free_slots >= other.free_slots
            && includes(&self.uses, &other.uses)
            && includes(&self.containers, &other.containers)
    }
}

/// Whether `counts` has at least as many of each thing as `others`.
fn includes(counts: &BTreeMap<usize, u32>, others: &BTreeMap<usize, u32>) -> bool {
    others
        .iter()
        .all(|(key, count)| counts.get(key) >= Some(count))
}
