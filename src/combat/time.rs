//! Exact times and rates, and the one schedule that says when a weapon hits.

use std::cmp::Ordering;

/// Times are whole numbers of ticks, so that 3 × 1.2 s and 2 × 1.8 s are the same instant. A tick
/// is a third of a nanosecond: nine decimal places are exact, and so is a thirtieth of a second.
pub(crate) const TICKS_PER_SECOND: u64 = 3_000_000_000;
/// The longest reload, and the longest gap in a burst.
pub(crate) const MAX_RELOAD_SECONDS: u64 = 1_000_000;
/// The most rounds that one trigger can fire.
pub(crate) const MAX_BURST: u32 = 1000;

/// A moment of a fight. Two billion hits at the longest reload need 83 bits.
pub(crate) type Ticks = u128;

/// A reload or a gap, to the nearest tick.
pub(crate) fn ticks(seconds: f64) -> u64 {
    let seconds = seconds.clamp(0.0, MAX_RELOAD_SECONDS as f64);
    (seconds * TICKS_PER_SECOND as f64).round() as u64
}

/// A time in seconds, as nearly as a float can hold it.
pub(crate) fn seconds(ticks: impl Into<Ticks>) -> f64 {
    approximate(ticks.into()) / TICKS_PER_SECOND as f64
}

/// The length of one frame.
pub(crate) fn frame_ticks(frames_per_second: u32) -> u64 {
    TICKS_PER_SECOND / u64::from(frames_per_second)
}

/// Converts to a float. The processor converts 64 bits by itself, and nearly every time fits.
#[inline]
pub(super) fn approximate(ticks: Ticks) -> f64 {
    #[cold]
    #[inline(never)]
    fn convert_wide(ticks: Ticks) -> f64 {
        ticks as f64
    }
    match i64::try_from(ticks) {
        Ok(ticks) => ticks as f64,
        Err(_) => convert_wide(ticks),
    }
}

/// Divides in 64 bits where they are enough, which is several times quicker.
#[inline]
pub(super) fn divide(ticks: Ticks, period: u64) -> Ticks {
    match u64::try_from(ticks) {
        Ok(ticks) => (ticks / period).into(),
        Err(_) => ticks / Ticks::from(period),
    }
}

/// When a weapon hits. A trigger comes at 0 and then once per reload. It fires `burst` rounds, the
/// first at once and the others `burst_gap` apart. Each round is a hit.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Schedule {
    /// In ticks. The methods that count hits need it to be above 0.
    pub reload: u64,
    /// From 1 to [`MAX_BURST`].
    pub burst: u32,
    /// In ticks. It is 0 where the rounds land together, and where there is only one.
    pub burst_gap: u64,
}

impl Schedule {
    pub(crate) fn new(reload: u64, burst: u32, burst_gap: u64) -> Self {
        let burst = burst.clamp(1, MAX_BURST);
        Self {
            reload,
            burst,
            burst_gap: if burst > 1 { burst_gap } else { 0 },
        }
    }

    /// The schedule as a game runs it that drops the fractions of frames. A reload is at least one.
    pub(crate) fn in_whole_frames(self, frame: u64) -> Self {
        Self {
            reload: (self.reload / frame).max(1) * frame,
            burst: self.burst,
            burst_gap: self.burst_gap / frame * frame,
        }
    }

    pub(crate) fn has_burst(self) -> bool {
        self.burst > 1
    }

    /// The time from a trigger to its last round. It may be longer than the reload.
    pub(crate) fn burst_length(self) -> u64 {
        u64::from(self.burst - 1) * self.burst_gap
    }

    /// The number of hits up to and including `instant`.
    #[inline]
    pub(crate) fn hits_by(self, instant: Ticks) -> u128 {
        if self.burst_gap == 0 {
            return (divide(instant, self.reload) + 1) * u128::from(self.burst);
        }
        let mut hits = 0;
        for first in self.first_rounds().take_while(|&first| first <= instant) {
            hits += divide(instant - first, self.reload) + 1;
        }
        hits
    }

    /// The time of the first hit after `instant`.
    pub(crate) fn next_hit_after(self, instant: Ticks) -> Ticks {
        let mut next = Ticks::MAX;
        for first in self.first_rounds() {
            if first > instant {
                return next.min(first);
            }
            let triggers = divide(instant - first, self.reload) + 1;
            next = next.min(first + triggers * Ticks::from(self.reload));
        }
        next
    }

    /// The times of the first trigger's rounds. Each comes again after every reload.
    fn first_rounds(self) -> impl Iterator<Item = Ticks> {
        (0..self.burst).map(move |round| Ticks::from(u64::from(round) * self.burst_gap))
    }
}

/// So many kills in so many ticks.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Rate {
    pub kills: u32,
    pub ticks: Ticks,
}

impl Rate {
    #[inline]
    pub(crate) fn per_minute(self) -> f64 {
        f64::from(self.kills) * (60 * TICKS_PER_SECOND) as f64 / approximate(self.ticks)
    }

    /// Compares two rates exactly.
    pub(super) fn compare(self, other: Self) -> Ordering {
        (Ticks::from(self.kills) * other.ticks).cmp(&(Ticks::from(other.kills) * self.ticks))
    }
}
