//! An estimate of a duel's odds under the reported variation, by seeded simulation. No table rests on it.

use fastrand::Rng;

use crate::games::kingdoms::rules::{Status, Ticks, pair, seconds, working};
use crate::games::kingdoms::settings::OddsFigures;
use crate::games::kingdoms::unit::Unit;

/// A duel still going after this many instants is undecided. Healing can make one endless.
pub const MOST_INSTANTS: u32 = 50_000;
/// No more duels are begun after this many instants in all, so that the answer comes within a second.
const BUDGET: u32 = 20_000_000;
/// Standard deviations in a 95% interval.
const Z: f64 = 1.96;

#[derive(Debug, Clone, Copy)]
pub struct Experiment {
    pub figures: OddsFigures,
    pub healing: bool,
    pub trials: u32,
    pub seed: u64,
}

/// How many of the simulated duels ended each way.
#[derive(Debug, Clone, Copy, Default)]
pub struct Odds {
    /// For the first unit and the second.
    pub wins: [u32; 2],
    pub draws: u32,
    pub undecided: u32,
}

impl Odds {
    pub fn trials(&self) -> u32 {
        self.wins[0] + self.wins[1] + self.draws + self.undecided
    }

    pub fn share(&self, count: u32) -> f64 {
        f64::from(count) / f64::from(self.trials())
    }

    /// The widest 95% margin of the four shares, by Wilson's interval, which does not vanish at 0% or 100%.
    pub fn margin(&self) -> f64 {
        let weight = Z * Z / f64::from(self.trials());
        let margin = |count| {
            let share = self.share(count);
            let half_width = (weight * share * (1.0 - share) + weight * weight / 4.0).sqrt();
            (half_width + weight * (share - 0.5).abs()) / (1.0 + weight)
        };
        [self.wins[0], self.wins[1], self.draws, self.undecided]
            .map(margin)
            .into_iter()
            .fold(0.0, f64::max)
    }
}

#[derive(Clone, Copy)]
struct Gun {
    /// The index of the unit that it hits.
    target: usize,
    damage: f64,
    reload: f64,
    next_hit: Ticks,
}

impl Experiment {
    /// `None` where a unit's damage cannot be timed, or neither does any.
    pub fn run(&self, first: &Unit, second: &Unit) -> Option<Odds> {
        if first.id > second.id {
            // One order of the random numbers, so that the odds do not depend on which unit is named first.
            return self.run(second, first).map(|odds| Odds {
                wins: [odds.wins[1], odds.wins[0]],
                ..odds
            });
        }
        let pair = pair(first, second);
        let statuses = [pair.attack.status(), pair.reply.status()];
        if statuses.contains(&Status::Untimed) || !statuses.contains(&Status::Kills) {
            return None;
        }
        let guns = |attacker, defender, target| {
            let used = working(attacker, defender)
                .into_iter()
                .filter(|work| work.used);
            used.map(move |work| Gun {
                target,
                damage: work.effect.damage.into(),
                reload: work.weapon.reload as f64,
                next_hit: 0,
            })
        };
        let mut guns: Vec<Gun> = guns(first, second, 1)
            .chain(guns(second, first, 0))
            .collect();

        let (mut odds, mut random, mut spent) = (Odds::default(), Rng::with_seed(self.seed), 0);
        while odds.trials() < self.trials && spent < BUDGET {
            let (fallen, instants) = self.duel([first, second], &mut guns, &mut random);
            spent += instants;
            *match fallen {
                [false, true] => &mut odds.wins[0],
                [true, false] => &mut odds.wins[1],
                [true, true] => &mut odds.draws,
                [false, false] => &mut odds.undecided,
            } += 1;
        }
        Some(odds)
    }

    /// Hit points regained a second.
    pub fn healing_rate(&self, unit: &Unit) -> f64 {
        let build_time = unit
            .build_time
            .filter(|&time| time > 0.0)
            .unwrap_or(self.figures.default_build_time);
        let rate = f64::from(unit.hp) * unit.heal_time.unwrap_or(0.0) / build_time;
        if self.healing {
            rate.clamp(0.0, f64::MAX)
        } else {
            0.0
        }
    }

    /// Which units fell, and after how many instants.
    fn duel(&self, units: [&Unit; 2], guns: &mut [Gun], random: &mut Rng) -> ([bool; 2], u32) {
        let mut vary =
            |value: f64, variation: f64| value * (1.0 + variation * (2.0 * random.f64() - 1.0));
        let (full, healing) = (
            units.map(|unit| f64::from(unit.hp)),
            units.map(|unit| self.healing_rate(unit)),
        );
        let (mut hp, mut now) = (full, 0);
        guns.iter_mut().for_each(|gun| gun.next_hit = 0);
        for instant in 1..=MOST_INSTANTS {
            for gun in guns.iter_mut().filter(|gun| gun.next_hit == now) {
                hp[gun.target] -= vary(gun.damage, self.figures.damage_variation).trunc();
                gun.next_hit +=
                    Ticks::from((vary(gun.reload, self.figures.reload_variation) as u64).max(1));
            }
            let fallen = hp.map(|hp| hp <= 0.0);
            if fallen.contains(&true) {
                return (fallen, instant);
            }
            let next = guns.iter().map(|gun| gun.next_hit).min().unwrap_or(now);
            hp = [0, 1].map(|unit| full[unit].min(hp[unit] + healing[unit] * seconds(next - now)));
            now = next;
        }
        ([false; 2], MOST_INSTANTS)
    }
}
