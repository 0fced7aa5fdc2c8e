//! The volley of two or three weapons without bursts, which is where a build spends its time.
//!
//! # Overview
//!
//! `volley` explains the method. This gives the same answers with no division and no search.
//!
//! Every kill lasts at least some known time, the *leap*. How many whole reloads of each weapon fit
//! in the leap, and what damage they do, is the same for every target, and is worked out once. A
//! kill therefore jumps to the end of the leap, and plays only the few hits after it, one instant
//! at a time. Where one weapon is so much quicker than another that a few instants are not enough,
//! this gives up, and the general search takes over.
//!
//! The loops multiply by a flag where an `if` would do, because the processor cannot guess which
//! weapon hits next, and a wrong guess costs more than the whole step.

use super::attack::{Gun, Kill};
use super::volley::{Volley, min_kill_ticks, steady_rate};
use crate::combat::time::{Rate, Ticks, divide};

/// The most instants that are played after a leap.
const MAX_INSTANTS: u32 = 12;

/// How `guns` kill a target with `hp` hit points, or `None` if they need the general search.
pub(super) fn kill(guns: &[Gun], hp: u32, known_rate: Option<Rate>) -> Option<Kill> {
    if guns.iter().any(|gun| gun.schedule.has_burst()) {
        return None;
    }
    match *guns {
        [first, second] => kill_with([first, second], hp, known_rate),
        [first, second, third] => kill_with([first, second, third], hp, known_rate),
        _ => None,
    }
}

fn kill_with<const N: usize>(guns: [Gun; N], hp: u32, known_rate: Option<Rate>) -> Option<Kill> {
    let rough = FastVolley::new(guns, hp, min_kill_ticks(&guns, hp));
    let ticks = rough.leap + Ticks::from(rough.finish([0; N])?.last_hit);
    // No later kill is quicker than the first, in which all the weapons start at once. So the
    // first kill's time is the longest leap that is safe.
    let volley = FastVolley::new(guns, hp, ticks);
    let first = Start {
        beyond_leaps: 0,
        phases: [0; N],
    };
    Some(Kill {
        hits: volley.whole_reloads + N as u32,
        ticks,
        rate: known_rate.or_else(|| steady_rate(&volley, first))?,
    })
}

/// `N` weapons against one kind of target.
struct FastVolley<const N: usize> {
    damage: [i64; N],
    reload: [u64; N],
    leap: Ticks,
    /// How many reloads, of all the weapons, fit in the leap.
    whole_reloads: u32,
    /// The target's hit points, less a hit for each of those reloads.
    hp_left: i64,
    /// What is left of the leap after each weapon's whole reloads.
    remainder: [u64; N],
}

/// The weapons at the first hit on a target.
#[derive(Clone, Copy)]
struct Start<const N: usize> {
    /// The time so far, less one leap for each kill, which keeps it within 64 bits.
    beyond_leaps: u64,
    /// The ticks until each weapon's next hit.
    phases: [u64; N],
}

/// The end of a kill, with its times counted from the end of the leap.
struct Finish<const N: usize> {
    last_hit: u64,
    next_hits: [u64; N],
}

impl<const N: usize> FastVolley<N> {
    fn new(guns: [Gun; N], hp: u32, leap: Ticks) -> Self {
        let mut volley = Self {
            damage: guns.map(|gun| i64::from(gun.damage)),
            reload: guns.map(|gun| gun.schedule.reload),
            leap,
            whole_reloads: 0,
            hp_left: hp.into(),
            remainder: [0; N],
        };
        for gun in 0..N {
            let reloads = divide(leap, volley.reload[gun]);
            volley.whole_reloads += reloads as u32;
            volley.hp_left -= reloads as i64 * volley.damage[gun];
            volley.remainder[gun] = (leap - reloads * Ticks::from(volley.reload[gun])) as u64;
        }
        volley
    }

    /// Kills one target, starting with the weapons at these phases.
    #[inline(always)]
    fn finish(&self, phases: [u64; N]) -> Option<Finish<N>> {
        let mut hp = self.hp_left;
        let mut next_hits = phases;
        for gun in 0..N {
            // A weapon that starts early enough fits one more hit into the leap.
            let hits_again = phases[gun] < self.remainder[gun];
            hp -= i64::from(hits_again) * self.damage[gun];
            next_hits[gun] += u64::from(hits_again) * self.reload[gun];
            next_hits[gun] -= self.remainder[gun];
        }
        for _ in 0..MAX_INSTANTS {
            let now = earliest(next_hits);
            for (gun, next_hit) in next_hits.iter_mut().enumerate() {
                let hits_now = *next_hit == now;
                hp -= i64::from(hits_now) * self.damage[gun];
                *next_hit += u64::from(hits_now) * self.reload[gun];
            }
            if hp <= 0 {
                return Some(Finish {
                    last_hit: now,
                    next_hits,
                });
            }
        }
        None
    }
}

impl<const N: usize> Volley for FastVolley<N> {
    type Start = Start<N>;

    #[inline(always)]
    fn next_start(&self, start: Start<N>) -> Option<Start<N>> {
        let next_hits = self.finish(start.phases)?.next_hits;
        let first_hit = earliest(next_hits);
        Some(Start {
            beyond_leaps: start.beyond_leaps + first_hit,
            phases: next_hits.map(|hit| hit - first_hit),
        })
    }

    /// One of the phases is often equal by chance, so `==` would branch at random.
    #[inline]
    fn has_same_phases(&self, earlier: &Start<N>, later: &Start<N>) -> bool {
        let mut differences = 0;
        for gun in 0..N {
            differences |= earlier.phases[gun] ^ later.phases[gun];
        }
        differences == 0
    }

    fn ticks_between(&self, earlier: &Start<N>, later: &Start<N>, kills: usize) -> Ticks {
        kills as Ticks * self.leap + Ticks::from(later.beyond_leaps - earlier.beyond_leaps)
    }
}

#[inline]
fn earliest<const N: usize>(times: [u64; N]) -> u64 {
    times.into_iter().fold(u64::MAX, u64::min)
}
