//! Where the battles turn in a sweep. Battles are noisy, so a turn is a range and not one value.

use rayon::prelude::*;

use super::dial::Units;
use super::{Dial, UnitPair};
use crate::combat::battle::{self, PairBattle, Verdict};
use crate::problem::Result;

/// The range is cut into this many parts to place a turn.
const PARTS: u64 = 16;

/// A battle at equal cost that is clearly won at one end of the range and lost at the other.
#[derive(Debug, Clone, Copy)]
pub(crate) struct BattleTurn {
    pub pair: UnitPair,
    /// The verdict at the start, for the first unit of the pair.
    pub old: Verdict,
    /// The last value tried at which the old verdict is clear.
    pub from: f64,
    /// The first value tried at which the opposite verdict is clear.
    pub to: f64,
    /// Whether the battle leaves a weapon out.
    pub partial: bool,
}

impl Dial<'_> {
    /// The battles that turn, in the order of the sweep.
    pub(crate) fn battle_turns(&self) -> Result<Vec<BattleTurn>> {
        let mut indexes: Vec<u64> = (0..=PARTS)
            .map(|part| self.grid.last() * part / PARTS)
            .collect();
        indexes.dedup();
        let mut samples = Vec::new();
        for index in indexes {
            samples.push(Sample {
                value: self.grid.value(index),
                units: self.units_at(index)?,
            });
        }
        let battles = self.roster.battles();
        let mut pairs = self.pairs();
        pairs.retain(|pair| pair.iter().all(|&unit| battles.takes_part(unit)));
        let mut turns: Vec<BattleTurn> = (pairs.into_par_iter())
            .filter_map(|pair| self.turn(pair, &samples))
            .collect();
        let start = self.grid.value(0);
        turns.sort_by(|first, second| {
            first
                .distance_from(start)
                .total_cmp(&second.distance_from(start))
        });
        Ok(turns)
    }

    fn turn(&self, pair: UnitPair, samples: &[Sample<'_>]) -> Option<BattleTurn> {
        let first = self.fight(pair, samples.first()?)?;
        let last = self.fight(pair, samples.last()?)?;
        let old = first.verdict;
        if !matches!(old, Verdict::Win | Verdict::Loss) || last.verdict != old.reversed() {
            return None;
        }
        let mut from = samples[0].value;
        for sample in &samples[1..] {
            let verdict = self.fight(pair, sample)?.verdict;
            if verdict == old {
                from = sample.value;
            } else if verdict == old.reversed() {
                return Some(BattleTurn {
                    pair,
                    old,
                    from,
                    to: sample.value,
                    partial: first.partial || last.partial,
                });
            }
        }
        None
    }

    fn fight(&self, [attacker, defender]: UnitPair, sample: &Sample<'_>) -> Option<PairBattle> {
        battle::between(
            &self.roster.rules,
            self.roster.battles().conventions(),
            sample.units.get(attacker),
            sample.units.get(defender),
        )
    }
}

impl BattleTurn {
    fn distance_from(&self, start: f64) -> f64 {
        (self.from.midpoint(self.to) - start).abs()
    }
}

/// The units at one of the values that are tried.
struct Sample<'a> {
    value: f64,
    units: Units<'a>,
}
