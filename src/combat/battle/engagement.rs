//! Two armies of a roster, made ready for the simulator.

use serde::Serialize;

use super::figures::Ground;
use super::prepare::{self, Effect};
use super::simulator::{self, Conditions, Outcome, Setup, THOUSAND, seed_from};
use super::{Army, Battles, Options, Squad};

/// Where a battle is fought.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(into = "&str")]
pub enum Battlefield {
    Land,
    Water,
    Shore,
}

impl Battlefield {
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Land => "land",
            Self::Water => "water",
            Self::Shore => "shore",
        }
    }
}

impl From<Battlefield> for &str {
    fn from(battlefield: Battlefield) -> Self {
        battlefield.as_str()
    }
}

/// A weapon that would have had an effect, and that battles leave out.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub(crate) struct LeftOut {
    pub unit: String,
    pub slot: u32,
    pub reason: String,
}

/// Two armies that are ready for any number of trials.
///
/// The armies and their squads are put in a fixed order first, so that the order in which they were
/// named changes nothing but whose side the results are from.
pub(super) struct Engagement<'a> {
    pub setup: Setup<'a>,
    /// The roster's index of each squad's unit.
    pub units: Vec<usize>,
    /// The side in `setup` of the army that was named first.
    pub first_side: usize,
    /// It comes from the ids and the user's seed alone.
    seed: u32,
    /// Each side's hit points at the start.
    full_hp: [i64; 2],
    pub left_out: Vec<LeftOut>,
    /// Whether a side has only weapons that are left out.
    pub is_unknown: bool,
}

/// One trial, from the side of the army that was named first.
pub(super) struct Trial {
    pub outcome: Outcome,
    /// The share of its hit points that it kept, less the other army's share, in thousandths.
    pub lead: i64,
}

impl Engagement<'_> {
    pub(super) fn trial(&self, number: u32) -> Trial {
        let outcome = simulator::fight(&self.setup, self.seed.wrapping_add(number));
        let lead = self.kept(&outcome, self.first_side) - self.kept(&outcome, 1 - self.first_side);
        Trial { outcome, lead }
    }

    /// The thousandths of its hit points that a side kept, rounded up so that a winner's are not 0.
    fn kept(&self, outcome: &Outcome, side: usize) -> i64 {
        (outcome.hp_left[side] * THOUSAND + self.full_hp[side] - 1) / self.full_hp[side]
    }

    pub(super) fn battlefield(&self) -> Battlefield {
        let mut squads = self.setup.squads.iter();
        if self.setup.has_shore {
            Battlefield::Shore
        } else if squads
            .clone()
            .any(|squad| squad.unit.ground == Ground::Land)
        {
            Battlefield::Land
        } else if squads.any(|squad| squad.unit.ground == Ground::Water) {
            Battlefield::Water
        } else {
            Battlefield::Land
        }
    }

    /// Whether any unit of a side can hurt any enemy.
    pub(super) fn can_hurt(&self, side: usize) -> bool {
        let squads = &self.setup.squads;
        for (attacker, squad) in squads.iter().enumerate() {
            let mut targets = 0..squads.len();
            if squad.side == side
                && targets.any(|other| self.setup.reach(attacker, other).is_some())
            {
                return true;
            }
        }
        false
    }
}

impl<'a> Battles<'a> {
    pub(super) fn engagement(&self, armies: &[Army; 2], options: &Options) -> Engagement<'a> {
        let mut ordered = [merged(&armies[0]), merged(&armies[1])];
        let first_side = usize::from(ordered[0] > ordered[1]);
        ordered.sort();
        let units: Vec<usize> = ordered.iter().flatten().map(|squad| squad.unit).collect();

        let mut squads = Vec::new();
        let mut full_hp = [0; 2];
        let mut ids = String::new();
        for (side, army) in ordered.iter().enumerate() {
            for squad in army {
                let unit = &self.cache.types[squad.unit];
                full_hp[side] += unit.hp * i64::from(squad.count);
                ids += &self.roster.units[squad.unit].id;
                ids.push(' ');
                let damage = units.iter().map(|&target| self.damage(squad.unit, target));
                squads.push(simulator::Squad {
                    unit,
                    side,
                    count: squad.count,
                    damage: damage.collect(),
                });
            }
        }
        let scale = self.cache.rules.scale;
        let conditions = Conditions {
            distance: options
                .distance
                .map(|distance| prepare::length(distance, scale)),
            steady: options.steady,
            kite: options.kite,
        };
        let mut engagement = Engagement {
            setup: Setup::new(self.cache.rules, conditions, squads),
            units,
            first_side,
            seed: seed_from(&ids, options.seed),
            full_hp,
            left_out: Vec::new(),
            is_unknown: false,
        };
        for side in [first_side, 1 - first_side] {
            let left_out = self.left_out(&ordered[side], &ordered[1 - side]);
            engagement.is_unknown |= !left_out.is_empty() && !engagement.can_hurt(side);
            for weapon in left_out {
                if !engagement.left_out.contains(&weapon) {
                    engagement.left_out.push(weapon);
                }
            }
        }
        engagement
    }

    fn damage(&self, attacker: usize, target: usize) -> Box<[i64]> {
        let effects = prepare::effects(self.roster, attacker, target);
        effects
            .iter()
            .map(|effect| effect.damage().into())
            .collect()
    }

    fn left_out(&self, army: &[Squad], enemy: &[Squad]) -> Vec<LeftOut> {
        let mut left_out = Vec::new();
        for squad in army {
            let unit = &self.roster.units[squad.unit];
            for target in enemy {
                let weapons = unit.weapons.iter().chain(&unit.explosion);
                let effects = prepare::effects(self.roster, squad.unit, target.unit);
                for (weapon, effect) in weapons.zip(effects) {
                    if let Effect::LeftOut(reason) = effect {
                        left_out.push(LeftOut {
                            unit: unit.id.clone(),
                            slot: weapon.slot,
                            reason: reason.to_owned(),
                        });
                    }
                }
            }
        }
        left_out
    }
}

/// The army with one squad of each kind, in the roster's order.
fn merged(army: &[Squad]) -> Army {
    let mut merged = Army::new();
    for squad in army {
        match merged.iter_mut().find(|known| known.unit == squad.unit) {
            Some(known) => known.count += squad.count,
            None => merged.push(*squad),
        }
    }
    merged.sort();
    merged
}
