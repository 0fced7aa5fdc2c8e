//! The tables of a rule set. Together they hold every stat of its units, so a built folder alone
//! explains a change.

mod figures;
mod matchups;
mod report;
mod two_sides;

pub(crate) use matchups::named_row;
pub(super) use matchups::{header as matchups_header, is_same_row};
pub(super) use report::report_scope;
pub(crate) use report::{plain_number, stat_fields};
pub(super) use two_sides::TwoSides;

use super::{Definition, Roster, battle};
use crate::table::{Column, Schema, Table};

/// The names of the tables that every combat game has, and of the one that some have.
pub(crate) const UNITS: &str = "units";
pub(crate) const WEAPONS: &str = "weapons";
pub(crate) const EXPLOSIONS: &str = "explosions";
pub(crate) const MATCHUPS: &str = "matchups";

/// Every table that the engine writes for a game.
pub(crate) fn schemas(definition: &Definition) -> Vec<Schema> {
    let mut schemas = figures::schemas(definition);
    schemas.push(matchups::schema(definition));
    schemas.extend(battle::tables::schemas(definition));
    schemas
}

pub(super) fn all(roster: &Roster) -> Vec<Table<'_>> {
    let mut tables = figures::tables(roster);
    tables.extend(matchups::tables(roster));
    tables.extend(battle::tables::all(roster));
    tables
}

impl Definition {
    /// The schema of one of the game's tables, which each rule set has a copy of.
    pub(crate) fn schema(
        &self,
        name: &str,
        about: &str,
        keys: usize,
        columns: Vec<Column>,
    ) -> Schema {
        let schema = Schema::new(&self.game, name, about, keys, columns);
        if self.has_rule_sets {
            schema.per_rule_set()
        } else {
            schema
        }
    }

    /// The column of the matchups that holds the ratio by cost: `mana_ratio`.
    pub(crate) fn ratio_column(&self) -> String {
        format!("{}_ratio", self.cost_word)
    }
}
