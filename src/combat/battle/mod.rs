//! Battles: an estimate of what happens when two armies meet on a field.
//!
//! The exact duel assumes that two units already stand in range. A battle adds what that leaves
//! out: range, speed, water, splash, mana and numbers. It is played out many times with seeded
//! dice.
//!
//! - `figures` is what a game supplies, and `prepare` turns that into the simulator's integers.
//! - `engagement` sets up two armies, and `simulator` plays one trial of their battle.
//! - `estimate` sums up many trials, and `verdict` names the winner.
//! - `pairs` fights every two units at equal cost, once, for the tables, the pages and `counters`.
//! - `search` finds the best army for a budget, and `balance` what is too strong or too weak.

pub(crate) mod balance;
mod conventions;
mod counters;
mod engagement;
mod estimate;
mod figures;
mod pairs;
mod prepare;
mod reasons;
mod search;
mod simulator;
pub(crate) mod tables;
#[cfg(test)]
mod tests;
mod verdict;

use std::sync::OnceLock;

pub(crate) use conventions::Conventions;
pub(crate) use counters::Counter;
pub(crate) use engagement::{Battlefield, LeftOut};
pub(crate) use estimate::Estimate;
pub(crate) use figures::{Body, Constants, Ground, Shot, Usage};
pub(crate) use pairs::{PairBattle, between};
pub(crate) use reasons::CounterReason;
pub(crate) use search::Answer;
pub(crate) use verdict::Verdict;

use super::Roster;
use crate::render::{Argument, Language};
use simulator::{FieldRules, UnitType};

/// The most units in one army.
pub(crate) const MAX_ARMY: u32 = 500;
/// With more armed units than this, the tables of battles are skipped unless a setting asks.
pub(crate) const MAX_TABLED_UNITS: usize = 400;

/// So many units of one kind.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Squad {
    /// An index into the roster's units.
    pub unit: usize,
    pub count: u32,
}

/// An army has from 1 to [`MAX_ARMY`] units in all.
pub(crate) type Army = Vec<Squad>;

/// How a battle is fought. The default is how the tables fight it.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(crate) struct Options {
    /// Between the centres of the front ranks. By default it is the longest range in the fight.
    pub distance: Option<f64>,
    /// Turns off variation, healing and random targets.
    pub steady: bool,
    /// Lets a unit that is both faster and longer-ranged than its target keep its distance.
    pub kite: bool,
    /// By default, larger armies get fewer trials.
    pub trials: Option<u32>,
    pub seed: u32,
}

/// What a roster keeps of its battles. Nothing is fought until it is asked for.
#[derive(Debug)]
pub(super) struct Cache {
    conventions: Conventions,
    rules: FieldRules,
    /// One for each unit of the roster.
    types: Vec<UnitType>,
    /// The armed units with a real cost, in the roster's order.
    entrants: Vec<usize>,
    /// For each entrant, its battles with itself and the entrants before it. It is empty where the
    /// tables are skipped, so that a huge game does not pay for it.
    pairs: Vec<Box<[OnceLock<PairBattle>]>>,
    /// For each entrant.
    counters: Vec<OnceLock<Vec<Counter>>>,
    /// For each entrant.
    usual_damage_rates: Vec<OnceLock<f64>>,
    balance: OnceLock<balance::Balance>,
}

/// The battles of one roster.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Battles<'a> {
    pub roster: &'a Roster,
    cache: &'a Cache,
}

impl Roster {
    pub(crate) fn battles(&self) -> Battles<'_> {
        let cache = self
            .battle_cache
            .get_or_init(|| Cache::new(self, Conventions::of(&*self.rules)));
        Battles {
            roster: self,
            cache,
        }
    }

    /// Makes its battles follow these conventions, in place of those of its rules.
    pub(crate) fn with_conventions(mut self, conventions: Conventions) -> Self {
        self.battle_cache = Cache::new(&self, conventions).into();
        self
    }
}

impl Cache {
    fn new(roster: &Roster, conventions: Conventions) -> Self {
        let constants = conventions.constants;
        let rules = prepare::field_rules(roster, &conventions);
        let mut types = Vec::new();
        let mut entrants = Vec::new();
        for (index, unit) in roster.units.iter().enumerate() {
            types.push(prepare::unit_type(unit, &constants, &rules));
            let has_real_cost = !unit.has_placeholder_cost && unit.cost > 0.0;
            if has_real_cost && !unit.body.needs_import && prepare::is_armed(roster, index) {
                entrants.push(index);
            }
        }
        let mut pairs = Vec::new();
        if entrants.len() <= MAX_TABLED_UNITS || constants.all_battles {
            for length in 1..=entrants.len() {
                pairs.push(vec![OnceLock::new(); length].into());
            }
        }
        Self {
            conventions,
            rules,
            types,
            counters: vec![OnceLock::new(); entrants.len()],
            usual_damage_rates: vec![OnceLock::new(); entrants.len()],
            balance: OnceLock::new(),
            entrants,
            pairs,
        }
    }
}

impl<'a> Battles<'a> {
    /// The armed units with a real cost, which are those that the tables fight.
    pub(crate) fn entrants(&self) -> &'a [usize] {
        &self.cache.entrants
    }

    pub(crate) fn takes_part(&self, unit: usize) -> bool {
        self.entrant_number(unit).is_some()
    }

    fn entrant_number(&self, unit: usize) -> Option<usize> {
        self.cache.entrants.binary_search(&unit).ok()
    }

    /// Whether the roster has tables of battles and of counters.
    pub(crate) fn is_tabled(&self) -> bool {
        !self.cache.pairs.is_empty()
    }

    /// Whether there are too many entrants for the tables.
    pub(crate) fn is_skipped(&self) -> bool {
        self.cache.pairs.len() < self.cache.entrants.len()
    }

    /// Whether some unit comes from a snapshot that never kept the figures that battles need.
    pub(crate) fn needs_import(&self) -> bool {
        self.roster.units.iter().any(|unit| unit.body.needs_import)
    }

    pub(crate) fn constants(&self) -> &'a Constants {
        &self.cache.conventions.constants
    }

    pub(crate) fn conventions(&self) -> Conventions {
        self.cache.conventions
    }

    /// What a build should say about the battles that it does not fight.
    pub(crate) fn note(&self) -> Option<String> {
        let scope = self.roster.scope();
        if self.is_skipped() {
            Some(format!(
                "{scope}: skipped the battles and counters of {} armed units, which is over \
                 {MAX_TABLED_UNITS}; to fight them, put `all_battles = true` under [{}] in \
                 statwright.toml",
                self.entrants().len(),
                scope.game
            ))
        } else if self.needs_import() {
            Some(format!(
                "{scope}: units that an earlier release imported have no battles, because it did \
                 not keep the figures that battles need; import the game's files again"
            ))
        } else {
            None
        }
    }

    /// The arguments of the messages `GAME-battle-method-N`, which state the conventions.
    pub(crate) fn method_arguments(&self, language: &Language) -> Vec<(&'static str, Argument)> {
        let constants = self.constants();
        let variation = self.conventions().variation;
        let length = format!("{}-battle-length", self.roster.definition().game);
        let shore = language.format(&length, &[("length", constants.shore_gap.into())]);
        vec![
            ("shore", shore.into()),
            ("reload", (variation.reload * 100.0).into()),
            ("damage", (variation.damage * 100.0).into()),
            (
                "minutes",
                language.rounded(constants.max_seconds / 60.0, 1).into(),
            ),
            ("units", f64::from(constants.table_units).into()),
            ("tolerance", (constants.cost_tolerance * 100.0).into()),
        ]
    }

    pub(crate) fn army_cost(&self, army: &[Squad]) -> f64 {
        let mut cost = 0.0;
        for squad in army {
            cost += self.roster.units[squad.unit].cost * f64::from(squad.count);
        }
        cost
    }
}

/// The number of units in an army.
pub(crate) fn army_size(army: &[Squad]) -> u32 {
    army.iter().map(|squad| squad.count).sum()
}
