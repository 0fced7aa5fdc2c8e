//! Recognises a unit whose id changed, which the tables show as one removed and one added.
//!
//! The two are one unit if they have the same stats but for the name, or else the same name and
//! faction. Neither may match any other unit in that way, since a guess would hide a real change.

use super::path::StatPath;
use super::versions::Versions;
use crate::combat::tables::{EXPLOSIONS, UNITS, WEAPONS};
use crate::combat::{Definition, EXPLOSION_SLOT, UnitStats, column};
use crate::diff::{Comparison, Status};

impl Versions<'_> {
    /// Turns each renamed unit into one changed unit, under its new id.
    pub(super) fn join_renamed(&mut self, comparison: &Comparison<'_>) {
        let definition = self.definition();
        for is_same_unit in [has_same_stats, has_same_name] {
            for [old_id, new_id] in self.sole_matches(is_same_unit) {
                let Some(removed) = self.units.remove(&old_id) else {
                    continue;
                };
                let unit = self.units.entry(new_id).or_default();
                unit.stats.old = removed.stats.old;
                unit.uncounted_weapons.old = removed.uncounted_weapons.old;
                unit.status = Some(Status::Changed);
                unit.changes = StatPath::differences(definition, &unit.stats.old, &unit.stats.new);
                unit.changes
                    .retain(|path| is_compared(comparison, definition, path));
            }
        }
    }

    /// The ids of each removed unit and added unit that match each other and no other.
    fn sole_matches(&self, is_same_unit: fn(&UnitStats, &UnitStats) -> bool) -> Vec<[String; 2]> {
        let removed = self.with_status(Status::Removed);
        let added = self.with_status(Status::Added);
        let mut matches = Vec::new();
        for old in &removed {
            if let Some(new) = only(added.iter().filter(|new| is_same_unit(old, new)))
                && only(removed.iter().filter(|old| is_same_unit(old, new))).is_some()
            {
                matches.push([old.id.clone(), new.id.clone()]);
            }
        }
        matches
    }

    fn with_status(&self, status: Status) -> Vec<&UnitStats> {
        let units = self
            .units
            .values()
            .filter(|unit| unit.status == Some(status));
        units.map(|unit| unit.latest()).collect()
    }

    /// Each pair of a renamed unit and another unit, once. The tables cannot compare these.
    pub(super) fn renamed_pairs(&self, comparison: &Comparison<'_>) -> Vec<[&str; 2]> {
        let mut pairs = Vec::new();
        for (id, _) in self
            .units
            .iter()
            .filter(|(_, unit)| unit.renamed_from().is_some())
        {
            for (other_id, other) in &self.units {
                let is_listed = other.renamed_from().is_some() && other_id <= id;
                if !is_listed && !comparison.is_hidden(other_id) {
                    pairs.push([id.as_str(), other_id.as_str()]);
                }
            }
        }
        pairs
    }
}

fn only<T>(mut items: impl Iterator<Item = T>) -> Option<T> {
    let first = items.next();
    first.filter(|_| items.next().is_none())
}

fn has_same_stats(old: &UnitStats, new: &UnitStats) -> bool {
    old.stats.is_same_but_for(&new.stats, column::NAME)
        && old.weapons == new.weapons
        && old.explosion == new.explosion
}

fn has_same_name(old: &UnitStats, new: &UnitStats) -> bool {
    let mut columns = [column::NAME, column::SIDE].into_iter();
    old.stats.get(column::NAME).is_some()
        && columns.all(|column| old.stats.get(column) == new.stats.get(column))
}

/// Whether both sides have the table and the column that hold a path.
fn is_compared(comparison: &Comparison<'_>, definition: &Definition, path: &StatPath) -> bool {
    if let Some(list) = path.list(definition) {
        return comparison.covers(&list.table);
    }
    let table = match path.slot {
        None => UNITS,
        Some(EXPLOSION_SLOT) => EXPLOSIONS,
        Some(_) => WEAPONS,
    };
    match path.stat(definition) {
        Some(stat) => comparison.covers_column(table, &stat.column),
        None => comparison.covers(table),
    }
}
