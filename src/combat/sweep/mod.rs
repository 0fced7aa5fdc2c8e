//! A sweep: one figure moves through a range, and each value at which a verdict flips is found.
//!
//! - `grid` is the values that the figure takes, and `dial` makes the units for any of them.
//! - `search` finds the exact flips, and `battles` estimates where the battles turn.
//! - `fix` finds the least change that makes one unit beat another.

mod battles;
mod dial;
mod fix;
mod grid;
mod search;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use rayon::prelude::*;

pub(crate) use battles::BattleTurn;
pub(crate) use dial::Dial;
pub(crate) use fix::{Contest, Fix};
pub(crate) use grid::Grid;

use super::patch::explain_trial;
use super::{Outcome, Roster};
use crate::diff::{Both, Explanation};
use crate::problem::Result;

/// Two units, by their indexes in the roster. The first is one that the sweep changes.
pub(crate) type UnitPair = [usize; 2];

/// The result of a sweep.
pub(crate) struct Sweep<'a> {
    pub dial: &'a Dial<'a>,
    /// In the order of the sweep.
    pub thresholds: Vec<Threshold>,
}

/// A value at which a verdict first differs from that of the value before it.
pub(crate) struct Threshold {
    /// The place of the value in the grid. It is never 0.
    pub index: u64,
    pub pairs: Vec<UnitPair>,
    /// The step from the value before, as the patch notes would give it.
    pub explanation: Explanation,
}

/// A run of values in which no verdict flips.
#[derive(Debug, Clone, Copy, PartialEq, serde::Serialize)]
pub(crate) struct Stretch {
    pub from: f64,
    pub to: f64,
    /// How many duels the changed units win against the others.
    pub duel_wins: u32,
    /// How many verdicts by cost they win, among the units with a real cost.
    pub cost_wins: u32,
}

impl<'a> Sweep<'a> {
    pub(crate) fn run(dial: &'a Dial<'a>) -> Result<Self> {
        let mut pairs_by_index = BTreeMap::<u64, Vec<UnitPair>>::new();
        for crossing in search::crossings(dial)? {
            pairs_by_index
                .entry(crossing.index)
                .or_default()
                .push(crossing.pair);
        }
        let thresholds = pairs_by_index.into_par_iter().map(|(index, pairs)| {
            let old = dial.units_at(index - 1)?;
            let new = dial.units_at(index)?;
            let mut changed = Vec::new();
            for (old, new) in old.changed().zip(new.changed()) {
                changed.push(Both { old, new });
            }
            Ok(Threshold {
                index,
                explanation: explain_trial(dial.roster, &changed, &pairs),
                pairs,
            })
        });
        Ok(Self {
            dial,
            thresholds: thresholds.collect::<Result<_>>()?,
        })
    }

    /// The whole range, cut at each threshold.
    pub(crate) fn stretches(&self) -> Result<Vec<Stretch>> {
        let grid = self.dial.grid;
        let mut starts = vec![0];
        starts.extend(self.thresholds.iter().map(|threshold| threshold.index));
        let stretches = starts.par_iter().enumerate().map(|(place, &start)| {
            let end = starts.get(place + 1).map_or(grid.last(), |next| next - 1);
            self.stretch(start, end)
        });
        stretches.collect()
    }

    fn stretch(&self, start: u64, end: u64) -> Result<Stretch> {
        let roster = self.dial.roster;
        let units = self.dial.units_at(start)?;
        let mut stretch = Stretch {
            from: self.dial.grid.value(start),
            to: self.dial.grid.value(end),
            duel_wins: 0,
            cost_wins: 0,
        };
        for pair in self.dial.pairs() {
            if self.dial.changes(pair[1]) {
                continue;
            }
            let result = units.duel(pair)?.pair();
            let is_ranked = roster.units[pair[1]].is_ranked();
            stretch.duel_wins += u32::from(result.duel == Outcome::Win);
            stretch.cost_wins += u32::from(result.cost == Outcome::Win && is_ranked);
        }
        Ok(stretch)
    }
}

impl Stretch {
    pub(crate) fn contains(&self, value: f64) -> bool {
        (self.from.min(self.to)..=self.from.max(self.to)).contains(&value)
    }
}

/// Each pair that has one of the `changed` units in it, once and without mirrors.
fn pairs_with(roster: &Roster, changed: &[usize]) -> Vec<UnitPair> {
    let mut pairs = Vec::new();
    for &unit in changed {
        for other in 0..roster.units.len() {
            let is_listed = other <= unit && changed.contains(&other);
            if !is_listed {
                pairs.push([unit, other]);
            }
        }
    }
    pairs
}
