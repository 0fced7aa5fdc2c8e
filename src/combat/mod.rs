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

pub mod battle;
mod duel;
mod fighter;
pub mod pages;
pub mod patch;
mod roster;
mod rules;
mod stat;
pub mod sweep;
pub mod tables;
#[cfg(test)]
mod testing;
pub mod time;
pub mod versus;

use std::sync::Arc;

pub use duel::{
    Attack, Breakpoint, Duel, Figure, Kill, Outcome, Pair, Status, WeaponWorking, Whose,
};
pub use fighter::{EXPLOSION_SLOT, Fighter, NO_SIDE, Weapon};
pub use roster::{Record, Roster, Tally};
pub use rules::{
    Basis, Definition, Faction, Hit, Reason, Rules, Treatment, Variation, column, multiply,
};
pub use stat::{
    DerivedColumn, MAX_FIGURE, Range, Stat, StatKind, StatList, Stats, UnitStats, Value, Visibility,
};

use crate::game::{GameData, ReportScope};
use crate::scope::Scope;
use crate::table::Table;

/// All that a combat game has read. Its `GameData` holds one, and passes calls on to it.
#[derive(Debug)]
pub struct Combat {
    pub rules: Arc<dyn Rules>,
    /// One for each rule set, and never none.
    pub rosters: Vec<Arc<Roster>>,
    /// The index of the roster that the commands and the site use when none is asked for.
    pub default_rule_set: usize,
}

impl Combat {
    /// The combat part of a game's data, if it has one.
    pub fn of(data: &dyn GameData) -> Option<&Self> {
        data.extension()?.downcast_ref()
    }

    pub fn default_roster(&self) -> &Arc<Roster> {
        &self.rosters[self.default_rule_set]
    }

    pub fn scopes(&self) -> Vec<Scope> {
        self.rosters.iter().map(|roster| roster.scope()).collect()
    }

    pub fn tables(&self) -> Vec<Table<'_>> {
        let rosters = self.rosters.iter();
        rosters.flat_map(|roster| tables::all(roster)).collect()
    }

    pub fn report_scopes(&self) -> Vec<ReportScope<'_>> {
        self.rosters.iter().map(tables::report_scope).collect()
    }
}
