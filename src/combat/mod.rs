//! The engine for any game in which units fight. It knows no game.
//!
//! A game declares its stats in a [`Definition`], reads its files into [`UnitStats`], and says in
//! its [`Rules`] what one hit does to one target. The rest follows from those:
//!
//! - a [`Roster`] holds the [`Fighter`]s of one rule set, and answers for any pair of them;
//! - `duel` is the exact method, and `battle` the estimate for armies;
//! - `tables` writes the figures and the matchups;
//! - `pages` makes the wiki;
//! - `patch` says what a change does to the verdicts, and why.

pub(crate) mod battle;
mod duel;
mod fighter;
pub(crate) mod pages;
pub(crate) mod patch;
mod roster;
mod rules;
mod stat;
pub(crate) mod sweep;
pub(crate) mod tables;
#[cfg(test)]
mod testing;
pub(crate) mod time;
pub(crate) mod versus;

use std::sync::Arc;

pub(crate) use duel::{
    Attack, Breakpoint, Duel, Figure, Kill, Outcome, Pair, Status, WeaponWorking, Whose,
};
pub(crate) use fighter::{EXPLOSION_SLOT, Fighter, NO_SIDE, Weapon, most_shared};
pub(crate) use roster::{Record, Roster, Tally};
pub(crate) use rules::{
    Basis, Definition, Faction, Hit, Reason, Rules, Treatment, Variation, column, multiply,
};
pub(crate) use stat::{
    DerivedColumn, MAX_FIGURE, Range, Stat, StatKind, StatList, Stats, UnitStats, Value, Visibility,
};

use crate::game::{GameData, ReportScope};
use crate::scope::Scope;
use crate::table::Table;

/// All that a combat game has read. Its `GameData` holds one, and passes calls on to it.
#[derive(Debug)]
pub(crate) struct Combat {
    pub rules: Arc<dyn Rules>,
    /// One for each rule set, and never none.
    pub rosters: Vec<Arc<Roster>>,
    /// The index of the roster that the commands and the site use when none is asked for.
    pub default_rule_set: usize,
}

impl Combat {
    /// The combat part of a game's data, if it has one.
    pub(crate) fn of(data: &dyn GameData) -> Option<&Self> {
        data.extension()?.downcast_ref()
    }

    pub(crate) fn default_roster(&self) -> &Arc<Roster> {
        &self.rosters[self.default_rule_set]
    }

    /// Takes over the battles that an earlier version has fought, where they cannot have changed.
    pub(crate) fn reuse_battles(&self, earlier: &Self) {
        for roster in &self.rosters {
            let mut earlier_rosters = earlier.rosters.iter();
            if let Some(old) = earlier_rosters.find(|old| old.scope() == roster.scope()) {
                roster.battles().reuse(old.battles());
            }
        }
    }

    pub(crate) fn scopes(&self) -> Vec<Scope> {
        self.rosters.iter().map(|roster| roster.scope()).collect()
    }

    pub(crate) fn tables(&self) -> Vec<Table<'_>> {
        let rosters = self.rosters.iter();
        rosters.flat_map(|roster| tables::all(roster)).collect()
    }

    pub(crate) fn report_scopes(&self) -> Vec<ReportScope<'_>> {
        self.rosters.iter().map(tables::report_scope).collect()
    }
}
