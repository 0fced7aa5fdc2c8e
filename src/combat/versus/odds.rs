//! An estimate of a duel's odds under the game's reported variation, by seeded simulation. No table
//! rests on it.

use fastrand::Rng;

use crate::combat::time::{Schedule, Ticks, seconds};
use crate::combat::{Duel, Status, Variation};

/// A duel that is still going after this many instants is undecided. Healing can make one endless.
pub(crate) const MAX_INSTANTS: u32 = 50_000;
/// No more duels are begun after this many instants in all, so that the answer comes in a second.
const MAX_TOTAL_INSTANTS: u32 = 20_000_000;
/// The standard deviations in a 95% interval.
const Z: f64 = 1.96;

/// How the odds are estimated.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Experiment {
    pub variation: Variation,
    pub healing: bool,
    pub trials: u32,
    pub seed: u64,
}

/// How many of the simulated duels ended each way, for the attacker.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Odds {
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
    pub undecided: u32,
}

impl Odds {
    pub(crate) fn trials(&self) -> u32 {
        self.wins + self.losses + self.draws + self.undecided
    }

    pub(crate) fn share(&self, count: u32) -> f64 {
        f64::from(count) / f64::from(self.trials())
    }

    /// The widest 95% margin of the four shares. It is by Wilson's interval, which does not vanish
    /// at 0% or 100%.
    pub(crate) fn margin(&self) -> f64 {
        let weight = Z * Z / f64::from(self.trials());
        let mut widest: f64 = 0.0;
        for count in [self.wins, self.losses, self.draws, self.undecided] {
            let share = self.share(count);
            let half_width = (weight * share * (1.0 - share) + weight * weight / 4.0).sqrt();
            widest = widest.max((half_width + weight * (share - 0.5).abs()) / (1.0 + weight));
        }
        widest
    }
}

/// One unit in a simulated duel.
struct Combatant {
    full_hp: f64,
    /// The hit points that it regains in a second.
    healing: f64,
    hp: f64,
    guns: Vec<Gun>,
}

struct Gun {
    damage: f64,
    schedule: Schedule,
    /// The time of the current trigger, and which of its rounds lands next.
    trigger: Ticks,
    round: u32,
}

impl Gun {
    fn next_hit(&self) -> Ticks {
        self.trigger + Ticks::from(u64::from(self.round) * self.schedule.burst_gap)
    }
}

impl Combatant {
    /// The attacker of `duel`.
    fn new(duel: &Duel<'_>, heals: bool) -> Self {
        let unit = duel.attacker();
        let used = duel.working().into_iter().filter(|work| work.used);
        let guns = used.map(|work| Gun {
            damage: work.hit.damage.into(),
            schedule: work.weapon.schedule,
            trigger: 0,
            round: 0,
        });
        Self {
            full_hp: unit.hp.into(),
            healing: if heals { unit.healing } else { 0.0 },
            hp: unit.hp.into(),
            guns: guns.collect(),
        }
    }

    fn reset(&mut self) {
        self.hp = self.full_hp;
        for gun in &mut self.guns {
            gun.trigger = 0;
            gun.round = 0;
        }
    }

    /// Lands every hit that is due by `now`, and gives their damage.
    fn fire(&mut self, now: Ticks, variation: Variation, dice: &mut Rng) -> f64 {
        let mut damage = 0.0;
        for gun in &mut self.guns {
            while gun.next_hit() <= now {
                damage += vary(gun.damage, variation.damage, dice).trunc();
                gun.round += 1;
                if gun.round == gun.schedule.burst {
                    let reload = vary(gun.schedule.reload as f64, variation.reload, dice);
                    gun.trigger += Ticks::from((reload as u64).max(1));
                    gun.round = 0;
                }
            }
        }
        damage
    }

    fn heal(&mut self, ticks: Ticks) {
        self.hp = self.full_hp.min(self.hp + self.healing * seconds(ticks));
    }
}

fn vary(value: f64, share: f64, dice: &mut Rng) -> f64 {
    value * (1.0 + share * (2.0 * dice.f64() - 1.0))
}

impl Experiment {
    /// `None` where a unit's damage cannot be timed, or neither does any.
    pub(crate) fn run(&self, duel: &Duel<'_>) -> Option<Odds> {
        if duel.attacker().id > duel.defender().id {
            // The dice go in one order, so that the odds do not depend on who is named first.
            let odds = self.run(&duel.reversed())?;
            return Some(Odds {
                wins: odds.losses,
                losses: odds.wins,
                ..odds
            });
        }
        let pair = duel.pair();
        let statuses = [pair.attack.status(), pair.reply.status()];
        if statuses.contains(&Status::Untimed) || !statuses.contains(&Status::Kills) {
            return None;
        }
        let mut attacker = Combatant::new(duel, self.healing);
        let mut defender = Combatant::new(&duel.reversed(), self.healing);
        let mut dice = Rng::with_seed(self.seed);
        let mut odds = Odds::default();
        let mut instants = 0;
        while odds.trials() < self.trials && instants < MAX_TOTAL_INSTANTS {
            instants += self.fight(&mut attacker, &mut defender, &mut dice);
            match (attacker.hp > 0.0, defender.hp > 0.0) {
                (true, false) => odds.wins += 1,
                (false, true) => odds.losses += 1,
                (false, false) => odds.draws += 1,
                (true, true) => odds.undecided += 1,
            }
        }
        Some(odds)
    }

    /// Fights one duel from full health, and says how many instants it took.
    fn fight(&self, attacker: &mut Combatant, defender: &mut Combatant, dice: &mut Rng) -> u32 {
        attacker.reset();
        defender.reset();
        let mut now = 0;
        for instant in 1..=MAX_INSTANTS {
            defender.hp -= attacker.fire(now, self.variation, dice);
            attacker.hp -= defender.fire(now, self.variation, dice);
            if attacker.hp <= 0.0 || defender.hp <= 0.0 {
                return instant;
            }
            let guns = attacker.guns.iter().chain(&defender.guns);
            let next = guns.map(Gun::next_hit).min().unwrap_or(now);
            attacker.heal(next - now);
            defender.heal(next - now);
            now = next;
        }
        MAX_INSTANTS
    }
}
