//! The exact method: who beats whom, and why. It is pure, and exact wherever a result turns on a
//! tie.
//!
//! Both units are already in range, every shot hits, and the first hit lands at 0 s. From the
//! bottom up:
//!
//! - a `Loadout` is what one unit's weapons do to one target;
//! - an [`Attack`] is how soon and how often that kills it;
//! - a [`Pair`] is both attacks, with the verdicts one against one and cost for cost;
//! - a [`Duel`] is two units face to face. It gives their pair, its working, and the changes that
//!   would turn it.

mod attack;
mod breakpoints;
mod cost;
mod fast_volley;
mod loadout;
mod pair;
#[cfg(test)]
mod tests;
mod volley;
mod working;

use std::borrow::Cow;

pub(crate) use attack::{Attack, Kill, Status};
pub(crate) use breakpoints::{Breakpoint, Figure, Whose};
pub(super) use loadout::Loadout;
pub(super) use pair::Corner;
pub(crate) use pair::{Outcome, Pair};
pub(super) use volley::RateCache;
pub(crate) use working::WeaponWorking;

use super::{Basis, Fighter, Rules};
use crate::problem::Result;

/// Two units face to face, seen from the attacker's side.
#[derive(Debug, Clone)]
pub(crate) struct Duel<'a> {
    rules: &'a dyn Rules,
    attacker: Duelist<'a>,
    defender: Duelist<'a>,
}

/// One of a duel's units, with what it brings against the other.
#[derive(Debug, Clone)]
pub(super) struct Duelist<'a> {
    pub fighter: &'a Fighter,
    pub loadout: Cow<'a, Loadout>,
    pub cache: Option<&'a RateCache>,
}

impl<'a> Duelist<'a> {
    fn new(rules: &dyn Rules, fighter: &'a Fighter, target: &Fighter) -> Result<Self> {
        Ok(Self {
            fighter,
            loadout: Cow::Owned(Loadout::new(rules, fighter, target)?),
            cache: None,
        })
    }

    fn corner(&self) -> Corner<'_> {
        Corner {
            hp: self.fighter.hp,
            cost: self.fighter.cost,
            loadout: &self.loadout,
            cache: self.cache,
        }
    }
}

impl<'a> Duel<'a> {
    /// The duel of any two fighters. For two of one roster, `Roster::duel` is quicker.
    pub(crate) fn between(
        rules: &'a dyn Rules,
        attacker: &'a Fighter,
        defender: &'a Fighter,
    ) -> Result<Self> {
        Ok(Self::new(
            rules,
            Duelist::new(rules, attacker, defender)?,
            Duelist::new(rules, defender, attacker)?,
        ))
    }

    pub(super) fn new(rules: &'a dyn Rules, attacker: Duelist<'a>, defender: Duelist<'a>) -> Self {
        Self {
            rules,
            attacker,
            defender,
        }
    }

    pub(crate) fn attacker(&self) -> &'a Fighter {
        self.attacker.fighter
    }

    pub(crate) fn defender(&self) -> &'a Fighter {
        self.defender.fighter
    }

    /// The same duel from the defender's side.
    pub(crate) fn reversed(&self) -> Self {
        Self::new(self.rules, self.defender.clone(), self.attacker.clone())
    }

    /// Whether the attack can only grow or only weaken as a figure moves from this duel to `later`.
    /// That holds if it is the same in both, or is one weapon whose damage follows its stat.
    pub(crate) fn attack_moves_one_way(&self, later: &Self) -> bool {
        let first = &self.attacker.loadout;
        let last = &later.attacker.loadout;
        if first.gives_same_times(last) && self.defender().hp == later.defender().hp {
            return true;
        }
        let mut hits = first.hits.iter().zip(&last.hits);
        first.is_one_plain_gun_at_most()
            && last.is_one_plain_gun_at_most()
            && hits.all(|(first, last)| first == last || last.basis != Basis::Other)
    }

    pub(crate) fn pair(&self) -> Pair {
        Pair::new(self.attacker.corner(), self.defender.corner())
    }
}
