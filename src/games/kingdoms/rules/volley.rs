//! Several weapons firing together. The cost of a kill does not grow with its number of hits.

use std::array;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::attack::{Gun, Kill};
use super::time::{Rate, Ticks, divide};

/// Where the weapons' phases have not repeated within this many kills, the rate is the average of those.
const MOST_KILLS: u32 = 1000;
/// A kill usually ends within a few instants of the leap. Past this many, bisection is quicker.
const MOST_STEPS: u32 = 12;

/// The ticks from some moment to each weapon's next hit.
type Phases<const N: usize> = [u64; N];

/// Keeps one attack's rate, which can take a thousand kills to find and is needed by both rows of a pair and by pages.
#[derive(Debug, Default)]
pub struct Memo(AtomicU64);

impl Memo {
    /// The ticks, with the kills as the remainder by this. 0 is a blank.
    const BASE: Ticks = 1024;

    fn get_or(&self, find: impl FnOnce() -> Rate) -> Rate {
        let kept = Ticks::from(self.0.load(Relaxed));
        if kept != 0 {
            return Rate {
                kills: (kept % Self::BASE) as u32,
                ticks: kept / Self::BASE,
            };
        }
        let rate = find();
        self.0.store(
            u64::try_from(rate.ticks * Self::BASE + Ticks::from(rate.kills)).unwrap_or(0),
            Relaxed,
        );
        rate
    }
}

const _: () = assert!((MOST_KILLS as Ticks) < Memo::BASE);

/// `None` unless there are two guns or three.
#[inline(never)]
pub fn kill(guns: &[Gun], hp: u32, memo: Option<&Memo>) -> Option<Kill> {
    match *guns {
        [first, second] => Some(kill_with([first, second], hp, memo)),
        [first, second, third] => Some(kill_with([first, second, third], hp, memo)),
        _ => None,
    }
}

fn kill_with<const N: usize>(guns: [Gun; N], hp: u32, memo: Option<&Memo>) -> Kill {
    let estimate = Volley::new(guns, hp, too_early(&guns, hp));
    let ticks = estimate.leap + Ticks::from(estimate.finish([0; N]).0);
    // No later kill is quicker than the first, in which all the weapons start at once.
    let volley = Volley::new(guns, hp, ticks);
    let rate = memo.unwrap_or(&Memo::default()).get_or(|| volley.rate());
    Kill {
        hits: volley.whole_reloads + N as u32,
        ticks,
        rate,
    }
}

/// A time before which the target cannot have fallen: no weapon is ever more than one hit ahead of its average.
fn too_early(guns: &[Gun], hp: u32) -> Ticks {
    let opening: f64 = guns.iter().map(|gun| f64::from(gun.damage)).sum();
    let per_tick: f64 = guns
        .iter()
        .map(|gun| f64::from(gun.damage) / gun.reload as f64)
        .sum();
    // The margin covers the rounding of the floats, and a negative time becomes 0.
    ((f64::from(hp) - opening) / per_tick * (1.0 - 1e-12)) as Ticks
}

/// Weapons against one kind of target, ready to leap over the part of a fight in which it cannot fall.
struct Volley<const N: usize> {
    damage: [i64; N],
    reload: [u64; N],
    leap: Ticks,
    /// How many reloads, of all the weapons, fit in the leap.
    whole_reloads: u32,
    /// The target's hit points less a hit for each of those.
    hp_left: i64,
    /// What is left of the leap after each weapon's whole reloads.
    remainder: [u64; N],
}

impl<const N: usize> Volley<N> {
    fn new(guns: [Gun; N], hp: u32, leap: Ticks) -> Self {
        let parts = guns.map(|gun| divide(leap, gun.reload));
        let damage = guns.map(|gun| i64::from(gun.damage));
        Self {
            damage,
            reload: guns.map(|gun| gun.reload),
            leap,
            whole_reloads: parts.iter().map(|(reloads, _)| *reloads as u32).sum(),
            hp_left: i64::from(hp)
                - (0..N)
                    .map(|gun| parts[gun].0 as i64 * damage[gun])
                    .sum::<i64>(),
            remainder: parts.map(|(_, remainder)| remainder),
        }
    }

    /// Kills one target. Gives the last instant and the weapons' next hits, all from the end of the leap.
    #[inline(always)]
    fn finish(&self, phases: Phases<N>) -> (u64, Phases<N>) {
        let (mut hp, mut next) = (self.hp_left, phases);
        for gun in 0..N {
            let hits_again = phases[gun] < self.remainder[gun];
            hp -= i64::from(hits_again) * self.damage[gun];
            next[gun] =
                phases[gun] + u64::from(hits_again) * self.reload[gun] - self.remainder[gun];
        }
        for _ in 0..MOST_STEPS {
            let now = earliest(next);
            for (gun, next) in next.iter_mut().enumerate() {
                let hits = *next == now;
                hp -= i64::from(hits) * self.damage[gun];
                *next += u64::from(hits) * self.reload[gun];
            }
            if hp <= 0 {
                return (now, next);
            }
        }
        self.bisect(hp as u64, next)
    }

    /// Finishes a kill in which one weapon is far quicker than another.
    #[cold]
    fn bisect(&self, hp: u64, next: Phases<N>) -> (u64, Phases<N>) {
        let hits_by = |gun: usize, instant: u64| {
            instant
                .checked_sub(next[gun])
                .map_or(0, |since| since / self.reload[gun] + 1)
        };
        let damage_by = |instant| {
            (0..N)
                .map(|gun| u128::from(hits_by(gun, instant)) * self.damage[gun] as u128)
                .sum::<u128>()
        };
        // The leap falls short by no more than the longest reload, and its margin by far less.
        let (mut low, mut high) = (
            earliest(next),
            2 * self.reload.into_iter().fold(0, u64::max),
        );
        while low < high {
            let middle = low.midpoint(high);
            if damage_by(middle) >= u128::from(hp) {
                high = middle
            } else {
                low = middle + 1
            }
        }
        (
            low,
            array::from_fn(|gun| next[gun] + hits_by(gun, low) * self.reload[gun]),
        )
    }

    /// The line after one more kill.
    #[inline(always)]
    fn advance(&self, line: Line<N>) -> Line<N> {
        let (_, next) = self.finish(line.phases);
        let start = earliest(next);
        Line {
            kills: line.kills + 1,
            beyond_leaps: line.beyond_leaps + start,
            phases: next.map(|hit| hit - start),
        }
    }

    fn rate(&self) -> Rate {
        let start = Line {
            kills: 0,
            beyond_leaps: 0,
            phases: [0; N],
        };
        // Brent's search for a cycle: compare with a mark that moves at each power of two.
        let (mut mark, mut line) = (start, start);
        let mut earlier = Vec::with_capacity(MOST_KILLS as usize);
        while line.kills < MOST_KILLS {
            earlier.push(line);
            line = self.advance(line);
            if line.is_in_step_with(&mark) {
                return self.rate_between(mark, line);
            }
            if line.kills.is_power_of_two() {
                mark = line;
            }
        }
        // That search can miss a late or long cycle. If there is one, the last line is on it.
        let repeated = earlier
            .into_iter()
            .find(|earlier| earlier.is_in_step_with(&line));
        self.rate_between(repeated.unwrap_or(start), line)
    }

    fn rate_between(&self, from: Line<N>, to: Line<N>) -> Rate {
        let kills = to.kills - from.kills;
        Rate {
            kills,
            ticks: Ticks::from(kills) * self.leap
                + Ticks::from(to.beyond_leaps - from.beyond_leaps),
        }
    }
}

/// A steady line of targets, at the first hit on one of them.
#[derive(Clone, Copy)]
struct Line<const N: usize> {
    kills: u32,
    /// The time so far, less one leap a kill.
    beyond_leaps: u64,
    phases: Phases<N>,
}

impl<const N: usize> Line<N> {
    /// Whether the phases are equal. Some one of them often is, so `==` would branch at random.
    #[inline]
    fn is_in_step_with(&self, other: &Self) -> bool {
        (0..N).fold(0, |differences, gun| {
            differences | self.phases[gun] ^ other.phases[gun]
        }) == 0
    }
}

#[inline]
fn earliest<const N: usize>(phases: Phases<N>) -> u64 {
    phases.into_iter().fold(u64::MAX, u64::min)
}
