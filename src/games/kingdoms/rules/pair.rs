//! Both directions together: the duel, and mana for mana.

use std::cmp::Ordering;

use serde::Serialize;

use super::attack::{Attack, Loadout, Status, attack};
use super::mana::{self, Force};
use super::volley::Memo;
use crate::games::kingdoms::unit::Unit;

/// From the attacker's side.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(into = "&str")]
pub enum Outcome {
    Win,
    Loss,
    Draw,
    Unknown,
    /// Neither can hurt the other.
    None,
}

impl Outcome {
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Win => "win",
            Self::Loss => "loss",
            Self::Draw => "draw",
            Self::Unknown => "unknown",
            Self::None => "none",
        }
    }

    /// From the other side.
    pub fn reversed(self) -> Self {
        match self {
            Self::Win => Self::Loss,
            Self::Loss => Self::Win,
            same => same,
        }
    }

    /// From how the attacker's strength compares with the defender's.
    fn of(order: Ordering) -> Self {
        match order {
            Ordering::Greater => Self::Win,
            Ordering::Less => Self::Loss,
            Ordering::Equal => Self::Draw,
        }
    }
}

impl From<Outcome> for &str {
    fn from(outcome: Outcome) -> Self {
        outcome.as_str()
    }
}

/// One row of the matchup table.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Pair {
    /// The attacker against the defender.
    pub attack: Attack,
    /// The defender against the attacker.
    pub reply: Attack,
    pub duel: Outcome,
    /// The attacker's, where it wins.
    pub duel_hp_left: Option<u32>,
    pub mana: Outcome,
    /// How many times its own mana a group of attackers beats; unrounded.
    pub mana_ratio: Option<f64>,
}

pub fn pair(attacker: &Unit, defender: &Unit) -> Pair {
    let loadouts = (
        Loadout::new(attacker, defender.into()),
        Loadout::new(defender, attacker.into()),
    );
    Pair::new(
        Side {
            hp: attacker.hp,
            cost: attacker.cost,
            loadout: &loadouts.0,
            memo: None,
        },
        Side {
            hp: defender.hp,
            cost: defender.cost,
            loadout: &loadouts.1,
            memo: None,
        },
    )
}

/// A unit, with what it brings against the other.
#[derive(Clone, Copy)]
pub(super) struct Side<'a> {
    pub hp: u32,
    pub cost: f64,
    pub loadout: &'a Loadout,
    pub memo: Option<&'a Memo>,
}

impl Pair {
    #[inline(always)]
    pub(super) fn new(a: Side<'_>, b: Side<'_>) -> Self {
        let replying = b.loadout.firing(a.hp);
        let reply = attack(replying, b.loadout.partial, a.hp, b.memo);
        let attack = attack(a.loadout.firing(b.hp), a.loadout.partial, b.hp, a.memo);
        let has_costs = a.cost > 0.0 && b.cost > 0.0;
        let (Some(kill), Some(counter)) = (attack.kill, reply.kill) else {
            let duel = match (attack.status(), reply.status()) {
                (Status::Harmless, Status::Harmless) => Outcome::None,
                (_, Status::Harmless) => Outcome::Win,
                (Status::Harmless, _) => Outcome::Loss,
                _ => Outcome::Unknown,
            };
            let mana = if has_costs { duel } else { Outcome::Unknown };
            return Self {
                attack,
                reply,
                duel,
                duel_hp_left: (duel == Outcome::Win).then_some(a.hp),
                mana,
                mana_ratio: None,
            };
        };
        let duel = Outcome::of(counter.ticks.cmp(&kill.ticks));
        let hp_left = || {
            a.hp - replying
                .iter()
                .map(|gun| gun.damage_by(kill.ticks) as u32)
                .sum::<u32>()
        };
        let forces = (
            Force {
                rate: kill.rate,
                cost: a.cost,
            },
            Force {
                rate: counter.rate,
                cost: b.cost,
            },
        );
        let ratio = has_costs.then(|| mana::ratio(forces.0, forces.1));
        Self {
            attack,
            reply,
            duel,
            duel_hp_left: (duel == Outcome::Win).then(hp_left),
            mana: ratio.map_or(Outcome::Unknown, |(_, order)| Outcome::of(order)),
            mana_ratio: ratio.map(|(ratio, _)| ratio),
        }
    }

    /// † in either direction.
    pub fn unconfirmed(&self) -> bool {
        self.attack.unconfirmed || self.reply.unconfirmed
    }

    /// `*` in either direction.
    pub fn partial(&self) -> bool {
        self.attack.partial || self.reply.partial
    }

    /// The ratio as it is shown beside the winner: 1 or more.
    pub fn winners_ratio(&self) -> Option<f64> {
        self.mana_ratio.map(|ratio| ratio.max(1.0 / ratio))
    }

    /// The attacker's cost at which mana for mana is even, given the defender's.
    pub fn even_cost(&self, defender_cost: f64) -> Option<f64> {
        let (own, other) = (
            self.attack.kills_per_minute()?,
            self.reply.kills_per_minute()?,
        );
        (defender_cost > 0.0).then(|| (own / other).sqrt() * defender_cost)
    }
}
