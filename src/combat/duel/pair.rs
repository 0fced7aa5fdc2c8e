//! Both directions together: the verdicts one against one, and cost for cost.

use std::cmp::Ordering;

use serde::Serialize;

use super::attack::{Attack, Status, damage_by};
use super::cost::{Force, balance};
use super::loadout::Loadout;
use super::volley::RateCache;

/// A verdict, from the attacker's side.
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
    pub const fn as_str(self) -> &'static str {
        match self {
            Self::Win => "win",
            Self::Loss => "loss",
            Self::Draw => "draw",
            Self::Unknown => "unknown",
            Self::None => "none",
        }
    }

    /// The verdict that a table's cell names. Any other word is unknown.
    pub fn from_word(word: &str) -> Self {
        let mut all = [Self::Win, Self::Loss, Self::Draw, Self::None].into_iter();
        all.find(|outcome| outcome.as_str() == word)
            .unwrap_or(Self::Unknown)
    }

    /// The verdict from the other side.
    pub fn reversed(self) -> Self {
        match self {
            Self::Win => Self::Loss,
            Self::Loss => Self::Win,
            same => same,
        }
    }

    /// The verdict, given how the attacker's strength compares with the defender's.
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

/// One row of the table of matchups.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Pair {
    /// The attacker against the defender.
    pub attack: Attack,
    /// The defender against the attacker.
    pub reply: Attack,
    /// The verdict one against one.
    pub duel: Outcome,
    /// The attacker's hit points, where it wins.
    pub duel_hp_left: Option<u32>,
    /// The verdict with groups of equal cost.
    pub cost: Outcome,
    /// How many times its own cost a group of attackers beats, unrounded.
    pub cost_ratio: Option<f64>,
}

/// All that a pair needs of one of its units.
#[derive(Clone, Copy)]
pub(crate) struct Corner<'a> {
    pub hp: u32,
    pub cost: f64,
    /// What it brings against the other unit.
    pub loadout: &'a Loadout,
    pub cache: Option<&'a RateCache>,
}

impl Pair {
    #[inline(always)]
    pub(in crate::combat) fn new(own: Corner<'_>, other: Corner<'_>) -> Self {
        let own_guns = own.loadout.firing(other.hp);
        let other_guns = other.loadout.firing(own.hp);
        let attack = Attack::new(own_guns, own.loadout.partial, other.hp, own.cache);
        let reply = Attack::new(other_guns, other.loadout.partial, own.hp, other.cache);
        let has_costs = own.cost > 0.0 && other.cost > 0.0;
        let mut pair = Self {
            attack,
            reply,
            duel: Outcome::Unknown,
            duel_hp_left: None,
            cost: Outcome::Unknown,
            cost_ratio: None,
        };

        let (Some(kill), Some(death)) = (attack.kill, reply.kill) else {
            pair.duel = match (attack.status(), reply.status()) {
                (Status::Harmless, Status::Harmless) => Outcome::None,
                (_, Status::Harmless) => Outcome::Win,
                (Status::Harmless, _) => Outcome::Loss,
                _ => Outcome::Unknown,
            };
            if pair.duel == Outcome::Win {
                pair.duel_hp_left = Some(own.hp);
            }
            if has_costs {
                pair.cost = pair.duel;
            }
            return pair;
        };

        pair.duel = Outcome::of(death.ticks.cmp(&kill.ticks));
        if pair.duel == Outcome::Win {
            pair.duel_hp_left = Some(own.hp - damage_by(other_guns, kill.ticks) as u32);
        }
        if has_costs {
            let own_force = Force {
                rate: kill.rate,
                cost: own.cost,
            };
            let other_force = Force {
                rate: death.rate,
                cost: other.cost,
            };
            let balance = balance(own_force, other_force);
            pair.cost = Outcome::of(balance.order);
            pair.cost_ratio = Some(balance.ratio);
        }
        pair
    }

    /// Whether either direction has †.
    pub(crate) fn unconfirmed(&self) -> bool {
        self.attack.unconfirmed || self.reply.unconfirmed
    }

    /// Whether either direction has `*`.
    pub(crate) fn partial(&self) -> bool {
        self.attack.partial || self.reply.partial
    }

    /// The ratio as it is shown beside the winner: 1 or more.
    pub(crate) fn winners_ratio(&self) -> Option<f64> {
        self.cost_ratio.map(|ratio| ratio.max(1.0 / ratio))
    }

    /// The attacker's cost at which the verdict by cost is a draw, given the defender's.
    pub(crate) fn even_cost(&self, defender_cost: f64) -> Option<f64> {
        let own_rate = self.attack.kills_per_minute()?;
        let other_rate = self.reply.kills_per_minute()?;
        (defender_cost > 0.0).then(|| (own_rate / other_rate).sqrt() * defender_cost)
    }
}
