//! The chance of each whole number.
//!
//! Counts of outcomes would overflow `u128`, so the chances are probabilities from 0 to 1.

use std::collections::BTreeMap;

/// Rounding can leave a sum that is exactly a half just below it.
const ROUNDING_SLACK: f64 = 1e-12;

/// The chance of each value that can happen. There is always at least one.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Distribution(BTreeMap<i32, f64>);

/// The chances of ending below, at and above some value.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Odds {
    pub below: f64,
    pub equal: f64,
    pub above: f64,
}

impl FromIterator<(i32, f64)> for Distribution {
    fn from_iter<T: IntoIterator<Item = (i32, f64)>>(outcomes: T) -> Self {
        let mut chances = BTreeMap::new();
        for (value, chance) in outcomes.into_iter().filter(|&(_, chance)| chance > 0.0) {
            *chances.entry(value).or_insert(0.0) += chance;
        }
        if chances.len() == 1 {
            // Ten tenths add up to a little less than one.
            chances.values_mut().for_each(|chance| *chance = 1.0);
        }
        Self(chances)
    }
}

impl Distribution {
    pub(crate) fn certain(value: i32) -> Self {
        Self::from_iter([(value, 1.0)])
    }

    /// Each value with its chance, lowest first.
    pub(crate) fn outcomes(&self) -> impl Iterator<Item = (i32, f64)> {
        self.0.iter().map(|(&value, &chance)| (value, chance))
    }

    pub(crate) fn map(&self, change: impl Fn(i32) -> i32) -> Self {
        self.outcomes()
            .map(|(value, chance)| (change(value), chance))
            .collect()
    }

    /// The sum of this and an independent other, by convolution.
    pub(crate) fn plus(&self, other: &Self) -> Self {
        self.outcomes()
            .flat_map(|(a, p)| other.outcomes().map(move |(b, q)| (a + b, p * q)))
            .collect()
    }

    pub(crate) fn min(&self) -> i32 {
        self.0.first_key_value().map_or(0, |(&value, _)| value)
    }

    pub(crate) fn max(&self) -> i32 {
        self.0.last_key_value().map_or(0, |(&value, _)| value)
    }

    pub(crate) fn mean(&self) -> f64 {
        let mean: f64 = self
            .outcomes()
            .map(|(value, chance)| f64::from(value) * chance)
            .sum();
        // Drops the noise of the sum, so that 43 is not 42.99999999999999.
        (mean * 1e10).round() / 1e10
    }

    /// The lowest value that at least `percent` of all outcomes do not exceed.
    pub(crate) fn percentile(&self, percent: u8) -> i32 {
        let mut so_far = 0.0;
        let reached = self.outcomes().find(|(_, chance)| {
            so_far += chance;
            so_far >= f64::from(percent) / 100.0 - ROUNDING_SLACK
        });
        reached.map_or_else(|| self.max(), |(value, _)| value)
    }

    /// The chances of ending below, at and above `mark`.
    pub(crate) fn against(&self, mark: i32) -> Odds {
        let signs = self.map(|value| (value - mark).signum());
        Odds {
            below: signs.chance_of(-1),
            equal: signs.chance_of(0),
            above: signs.chance_of(1),
        }
    }

    fn chance_of(&self, value: i32) -> f64 {
        self.0.get(&value).map_or(0.0, |chance| chance.min(1.0))
    }
}
