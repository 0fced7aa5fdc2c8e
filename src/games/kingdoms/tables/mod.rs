//! The tables of a rule set. Together they hold every figure of its units, so a built folder alone explains a change.

mod figures;
pub mod matchups;
pub mod report;

pub use figures::{CATEGORIES, EXPLOSIONS, UNITS, WEAPONS};
pub use matchups::MATCHUPS;

use super::rules::Roster;
use crate::table::{Schema, Table};

pub fn schemas() -> Vec<Schema> {
    vec![
        UNITS.clone(),
        WEAPONS.clone(),
        EXPLOSIONS.clone(),
        CATEGORIES.clone(),
        MATCHUPS.clone(),
    ]
}

pub fn all(roster: &Roster) -> impl Iterator<Item = Table<'_>> {
    figures::tables(roster)
        .into_iter()
        .chain(matchups::tables(roster))
}
