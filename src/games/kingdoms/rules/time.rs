//! Exact times and rates.

use std::cmp::Ordering;

use crate::games::kingdoms::unit::TICKS_PER_SECOND;

/// Two billion hits at the longest reload need 81 bits.
pub type Ticks = u128;

pub fn seconds(ticks: impl Into<Ticks>) -> f64 {
    approximate(ticks.into()) / TICKS_PER_SECOND as f64
}

/// The processor converts 64 bits by itself, and nearly every time fits in them.
#[inline]
pub(super) fn approximate(ticks: Ticks) -> f64 {
    #[cold]
    #[inline(never)]
    fn wide(ticks: Ticks) -> f64 {
        ticks as f64
    }
    i64::try_from(ticks).map_or_else(|_| wide(ticks), |ticks| ticks as f64)
}

/// The quotient and the remainder, in 64 bits where they are enough.
#[inline]
pub(super) fn divide(ticks: Ticks, reload: u64) -> (Ticks, u64) {
    match u64::try_from(ticks) {
        Ok(ticks) => ((ticks / reload).into(), ticks % reload),
        Err(_) => (
            ticks / Ticks::from(reload),
            (ticks % Ticks::from(reload)) as u64,
        ),
    }
}

/// So many kills in so many ticks.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Rate {
    pub kills: u32,
    pub ticks: Ticks,
}

impl Rate {
    #[inline]
    pub fn per_minute(self) -> f64 {
        f64::from(self.kills) * (60 * TICKS_PER_SECOND) as f64 / approximate(self.ticks)
    }

    pub(super) fn compare(self, other: Self) -> Ordering {
        (Ticks::from(self.kills) * other.ticks).cmp(&(Ticks::from(other.kills) * self.ticks))
    }
}
