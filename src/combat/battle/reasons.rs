//! Why one unit beats another, in a word that a player would use.

use serde::Serialize;

use super::prepare::effects;
use super::simulator::are_apart;
use super::{Battlefield, Battles, Ground, PairBattle};

/// An advantage is worth naming as the reason from this ratio on.
const NOTABLE_RATIO: f64 = 1.5;
/// A small advantage is named only where there is no greater one. Range counts from here on.
const SLIGHT_RATIO: f64 = 1.1;
/// A winner that keeps this share of its hit points was hardly reached.
const UNTOUCHED: f64 = 0.9;

/// The main thing that a counter has over its target.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(into = "&str")]
pub enum CounterReason {
    Flies,
    CannotHitBack,
    FromShore,
    BonusDamage,
    Resists,
    InsideMinimumRange,
    Outranges,
    Splash,
    ClosesFast,
    Explodes,
    Cheaper,
    Tougher,
    HitsHarder,
    /// No one figure stands out.
    Overall,
}

impl CounterReason {
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Flies => "flies",
            Self::CannotHitBack => "cannot_hit_back",
            Self::FromShore => "from_shore",
            Self::BonusDamage => "bonus_damage",
            Self::Resists => "resists",
            Self::InsideMinimumRange => "inside_minimum_range",
            Self::Outranges => "outranges",
            Self::Splash => "splash",
            Self::ClosesFast => "closes_fast",
            Self::Explodes => "explodes",
            Self::Cheaper => "cheaper",
            Self::Tougher => "tougher",
            Self::HitsHarder => "hits_harder",
            Self::Overall => "overall",
        }
    }
}

impl From<CounterReason> for &str {
    fn from(reason: CounterReason) -> Self {
        reason.as_str()
    }
}

/// What one unit brings to a fight with another. Lengths are in steps of the simulator's grid.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Offence {
    /// The longest reach. It is 0 for a unit that cannot hurt the other.
    pub reach: f64,
    /// The shortest minimum range.
    pub min_range: f64,
    /// Whether it has any weapon that is not melee.
    shoots: bool,
    splash_radius: f64,
    /// The damage in a frame, with the mana for it taken for granted.
    damage_rate: f64,
}

impl Battles<'_> {
    /// The first advantage that the winner has, from the most decisive down to its plain figures.
    pub(super) fn reason(&self, unit: usize, target: usize, battle: &PairBattle) -> CounterReason {
        let winner = &self.cache.types[unit];
        let loser = &self.cache.types[target];
        let own = self.offence(unit, target);
        let theirs = self.offence(target, unit);
        if battle.ground == Battlefield::Shore {
            return CounterReason::FromShore;
        }
        if theirs.reach == 0.0 {
            return match winner.ground {
                Ground::Air => CounterReason::Flies,
                _ => CounterReason::CannotHitBack,
            };
        }

        let own_bonus = own.damage_rate / self.usual_damage_rate(unit);
        let their_bonus = theirs.damage_rate / self.usual_damage_rate(target);
        let numbers = f64::from(battle.attackers) / f64::from(battle.defenders);
        let toughness = numbers * winner.hp as f64 / loser.hp as f64;
        let firepower = numbers * own.damage_rate / theirs.damage_rate;
        let wins_on_figures = toughness * firepower > NOTABLE_RATIO * NOTABLE_RATIO;
        let outranges = own.shoots && own.reach >= theirs.reach * SLIGHT_RATIO;
        let splashes = own.splash_radius >= loser.size as f64 && battle.defenders > 2;
        let usual_speed = self.constants().default_speed * self.cache.rules.scale as f64
            / self.cache.rules.frames_per_second as f64;
        let is_fast = winner.speed as f64 >= usual_speed * NOTABLE_RATIO;
        let catches = is_fast && winner.speed > loser.speed && theirs.shoots && !own.shoots;
        let is_untouched = battle.margin > UNTOUCHED;

        if own_bonus >= NOTABLE_RATIO && own_bonus > their_bonus {
            CounterReason::BonusDamage
        } else if theirs.min_range > own.reach {
            CounterReason::InsideMinimumRange
        } else if outranges && (!wins_on_figures || is_untouched) {
            CounterReason::Outranges
        } else if their_bonus * NOTABLE_RATIO <= own_bonus.min(1.0) {
            CounterReason::Resists
        } else if splashes && !wins_on_figures {
            CounterReason::Splash
        } else if catches && loser.speed > 0 {
            CounterReason::ClosesFast
        } else if own.shoots && self.explodes_on_friends(target) {
            CounterReason::Explodes
        } else {
            plain_reason(numbers, toughness, firepower)
        }
    }

    /// Whether a unit's death takes at least half the hit points of the one beside it.
    fn explodes_on_friends(&self, unit: usize) -> bool {
        let figures = &self.cache.types[unit];
        let effects = effects(self.roster, unit, unit);
        match (&figures.explosion, effects.last()) {
            (Some(explosion), Some(effect)) => {
                explosion.splash_radius > figures.size
                    && 2 * i64::from(effect.damage()) >= figures.hp
            }
            _ => false,
        }
    }

    /// The median of what a unit does in a frame to the armed units that it can hurt.
    fn usual_damage_rate(&self, unit: usize) -> f64 {
        let number = self
            .entrant_number(unit)
            .expect("only entrants have counters");
        *self.cache.usual_damage_rates[number].get_or_init(|| {
            let mut rates = Vec::new();
            for &target in self.entrants() {
                rates.push(self.offence(unit, target).damage_rate);
            }
            rates.retain(|&rate| rate > 0.0);
            rates.sort_by(f64::total_cmp);
            rates.get(rates.len() / 2).copied().unwrap_or(1.0)
        })
    }

    /// What a unit brings to a fight with another.
    pub(super) fn offence(&self, unit: usize, target: usize) -> Offence {
        let figures = &self.cache.types[unit];
        let enemy = &self.cache.types[target];
        let contact = (figures.size + enemy.size) / 2;
        let is_across_shore = are_apart(figures.ground, enemy.ground);
        let mut offence = Offence {
            min_range: f64::INFINITY,
            ..Offence::default()
        };
        for (weapon, effect) in figures
            .weapons
            .iter()
            .zip(effects(self.roster, unit, target))
        {
            let damage = f64::from(effect.damage());
            if damage == 0.0 || weapon.mana > figures.mana || (weapon.is_melee && is_across_shore) {
                continue;
            }
            let rate = damage * weapon.burst as f64 / weapon.reload as f64;
            offence.damage_rate = if figures.switches {
                offence.damage_rate.max(rate)
            } else {
                offence.damage_rate + rate
            };
            offence.reach = offence.reach.max(weapon.reach(contact) as f64);
            offence.min_range = offence.min_range.min(weapon.min_range as f64);
            offence.shoots |= !weapon.is_melee;
            offence.splash_radius = offence.splash_radius.max(weapon.splash_radius as f64);
        }
        offence
    }
}

/// The best of an army's plain figures. Each is the winner's over the loser's.
fn plain_reason(numbers: f64, toughness: f64, firepower: f64) -> CounterReason {
    if numbers >= 2.0 * NOTABLE_RATIO {
        CounterReason::Cheaper
    } else if toughness >= firepower.max(SLIGHT_RATIO) {
        CounterReason::Tougher
    } else if firepower >= SLIGHT_RATIO {
        CounterReason::HitsHarder
    } else if numbers >= SLIGHT_RATIO {
        CounterReason::Cheaper
    } else {
        CounterReason::Overall
    }
}
