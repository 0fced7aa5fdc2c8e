//! Several weapons that fire together, or a weapon with bursts.
//!
//! # Overview
//!
//! The **time to kill** is the first instant at which the damage so far reaches the target's hit
//! points. The damage by any instant takes a division for each weapon, so that instant can be found
//! by bisection, and the work does not grow with the number of hits.
//!
//! The **kill rate** is measured against a steady line of targets. Weapons keep their rhythm from
//! one target to the next, so each kill starts with the weapons at some point of their reloads.
//! Those points are the *phases*. Take weapons that reload in 2 s and in 3 s, and targets that
//! fall to three hits. The hits land at 0, 0, 2 | 3, 4, 6, 6 | 8, 9, 10 | 12, 12, 14: the fourth
//! kill starts as the first did, with both weapons ready. Equal phases lead to equal kills, so the
//! line repeats from there, and its exact rate is that of one *cycle*: 3 kills in 12 s.
//!
//! [`steady_rate`] kills one target after another until the phases repeat. If they have not after
//! [`MAX_KILLS`], the rate is the average of those kills.
//!
//! [`AnyVolley`] does this for any weapons. Two or three weapons without bursts are by far the
//! commonest case, and `fast_volley` gives the same answers for them in a fraction of the time.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::attack::{Gun, Kill, damage_by};
use super::fast_volley;
use crate::combat::time::{Rate, Ticks, divide};

/// The most kills over which a cycle is looked for.
const MAX_KILLS: usize = 1000;

/// How `guns` kill a target with `hp` hit points. There is at least one gun.
#[inline(never)]
pub(super) fn kill(guns: &[Gun], hp: u32, cache: Option<&RateCache>) -> Kill {
    let known_rate = cache.and_then(RateCache::get);
    let kill = fast_volley::kill(guns, hp, known_rate)
        .unwrap_or_else(|| AnyVolley::new(guns, hp).kill(known_rate));
    if let Some(cache) = cache
        && known_rate.is_none()
    {
        cache.set(kill.rate);
    }
    kill
}

/// Weapons against a steady line of targets.
pub(super) trait Volley {
    /// The state of the weapons at the first hit on one of the targets.
    type Start: Copy;

    /// The start of the next kill, or `None` where this kind of volley gives up.
    fn next_start(&self, start: Self::Start) -> Option<Self::Start>;

    /// Whether the weapons have the same phases at both starts.
    fn has_same_phases(&self, earlier: &Self::Start, later: &Self::Start) -> bool;

    /// The time from `earlier` to `later`, which is `kills` kills on.
    fn ticks_between(&self, earlier: &Self::Start, later: &Self::Start, kills: usize) -> Ticks;
}

/// The long-run rate of a line whose first kill begins at `first`.
#[inline(always)]
pub(super) fn steady_rate<V: Volley>(volley: &V, first: V::Start) -> Option<Rate> {
    let mut starts = Vec::with_capacity(MAX_KILLS);
    let mut current = first;
    // Brent's method finds a cycle by comparing each start with one earlier start, the mark, which
    // moves up at every power of two.
    let mut mark = first;
    let mut mark_index = 0;
    let cycle_start = loop {
        starts.push(current);
        current = volley.next_start(current)?;
        if volley.has_same_phases(&mark, &current) {
            break mark_index;
        }
        if starts.len() == MAX_KILLS {
            // Brent's method can miss a late or long cycle. If there is one, the last start is on
            // it. If there is none, the average runs from the first start.
            let repeated = starts
                .iter()
                .position(|start| volley.has_same_phases(start, &current));
            break repeated.unwrap_or(0);
        }
        if starts.len().is_power_of_two() {
            mark = current;
            mark_index = starts.len();
        }
    };
    let kills = starts.len() - cycle_start;
    Some(Rate {
        kills: kills as u32,
        ticks: volley.ticks_between(&starts[cycle_start], &current, kills),
    })
}

/// A lower bound on the length of a kill. No weapon is ever more than one trigger ahead of its
/// average damage.
pub(super) fn min_kill_ticks(guns: &[Gun], hp: u32) -> Ticks {
    let mut head_start = 0.0;
    let mut per_tick = 0.0;
    for gun in guns {
        let per_trigger = f64::from(gun.damage) * f64::from(gun.schedule.burst);
        head_start += per_trigger;
        per_tick += per_trigger / gun.schedule.reload as f64;
    }
    // The margin covers the rounding of the floats. The cast turns a negative time into 0.
    ((f64::from(hp) - head_start) / per_tick * (1.0 - 1e-12)) as Ticks
}

/// Any number of weapons, with or without bursts.
struct AnyVolley<'a> {
    guns: &'a [Gun],
    hp: u32,
    /// Every hit lands on a multiple of this many ticks, so the search need try no others.
    step: u64,
    /// No kill takes fewer steps than this.
    min_steps: u128,
}

impl<'a> AnyVolley<'a> {
    fn new(guns: &'a [Gun], hp: u32) -> Self {
        let mut step = 0;
        for gun in guns {
            step = greatest_common_divisor(step, gun.schedule.reload);
            step = greatest_common_divisor(step, gun.schedule.burst_gap);
        }
        Self {
            guns,
            hp,
            step,
            min_steps: divide(min_kill_ticks(guns, hp), step),
        }
    }

    fn kill(&self, known_rate: Option<Rate>) -> Kill {
        let ticks = self.last_hit(0);
        let hits: u128 = self
            .guns
            .iter()
            .map(|gun| gun.schedule.hits_by(ticks))
            .sum();
        let rate = known_rate.or_else(|| steady_rate(self, 0));
        Kill {
            hits: u32::try_from(hits).unwrap_or(u32::MAX),
            ticks,
            rate: rate.expect("this kind of volley never gives up"),
        }
    }

    /// When the target falls whose first hit lands at `start`.
    fn last_hit(&self, start: Ticks) -> Ticks {
        let spent = match start.checked_sub(1) {
            Some(before) => damage_by(self.guns, before),
            None => 0,
        };
        let needed = spent + u128::from(self.hp);
        let step = Ticks::from(self.step);
        // Strides that double find an instant that is late enough, and bisection then closes in.
        let mut low = self.min_steps;
        let mut high = low;
        let mut stride = 1;
        while damage_by(self.guns, start + high * step) < needed {
            low = high + 1;
            high += stride;
            stride *= 2;
        }
        while low < high {
            let middle = low.midpoint(high);
            if damage_by(self.guns, start + middle * step) < needed {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        start + low * step
    }
}

impl Volley for AnyVolley<'_> {
    /// The time of the first hit on a target.
    type Start = Ticks;

    fn next_start(&self, start: Ticks) -> Option<Ticks> {
        let end = self.last_hit(start);
        let next_hits = self.guns.iter().map(|gun| gun.schedule.next_hit_after(end));
        next_hits.min()
    }

    fn has_same_phases(&self, earlier: &Ticks, later: &Ticks) -> bool {
        self.guns.iter().all(|gun| {
            let reload = Ticks::from(gun.schedule.reload);
            // Bursts that outlast their reload overlap, and reach their full rhythm only later.
            let is_in_rhythm = earlier + reload > Ticks::from(gun.schedule.burst_length());
            is_in_rhythm && (later - earlier).is_multiple_of(reload)
        })
    }

    fn ticks_between(&self, earlier: &Ticks, later: &Ticks, _kills: usize) -> Ticks {
        later - earlier
    }
}

fn greatest_common_divisor(first: u64, second: u64) -> u64 {
    if second == 0 {
        first
    } else {
        greatest_common_divisor(second, first % second)
    }
}

/// Keeps one attack's rate, which can take a thousand kills to find, and which both rows of a pair
/// and the pages need. It packs the ticks and the kills into one number, where 0 is a blank.
#[derive(Debug, Default)]
pub(crate) struct RateCache(AtomicU64);

impl RateCache {
    /// The packed number is the ticks times this, plus the kills.
    const BASE: Ticks = MAX_KILLS as Ticks + 1;

    fn get(&self) -> Option<Rate> {
        let packed = self.0.load(Relaxed);
        let base = Self::BASE as u64;
        (packed != 0).then(|| Rate {
            kills: (packed % base) as u32,
            ticks: (packed / base).into(),
        })
    }

    /// A rate that is too large to pack is not kept.
    fn set(&self, rate: Rate) {
        if let Ok(packed) = u64::try_from(rate.ticks * Self::BASE + Ticks::from(rate.kills)) {
            self.0.store(packed, Relaxed);
        }
    }
}
