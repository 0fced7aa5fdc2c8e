//! What `diff` does about keys that one version never kept. Such a key is no change, and the
//! report says once that it was not compared.
//!
//! - No snapshot or built folder keeps art, sound and copyright lines. Between two versions that
//!   are the game's own files, these are compared through a table that is never written.
//! - A snapshot by release 0.1.0 kept only 27 keys, and so has no battles either.

use std::collections::{BTreeMap, BTreeSet};

use super::ingest::was_in_first_release;
use super::rule_set::{RuleSet, Units};
use super::stats::{BORROWED, DEFINITION, OLD_SNAPSHOT};
use crate::combat::Stat;
use crate::combat::tables::{EXPLOSIONS, MATCHUPS, UNITS, WEAPONS};
use crate::diff::{Better, Change, Comparison, Entry, Name, Phrase, Row, Rows, Status};
use crate::problem::Result;
use crate::table::{Cell, Column, Kind, Table};

const UNKEPT_KEYS: &str = "unkept-keys";
/// The key of a row which says that its unit is a snapshot. No key of a file has a `;`.
const SNAPSHOT_ROW: &str = ";snapshot";
/// The tables that need none but the keys of the first release.
const FIRST_RELEASE_TABLES: [&str; 5] = [UNITS, WEAPONS, EXPLOSIONS, "categories", MATCHUPS];

/// The table of one rule set's unkept keys, which only `diff` sees.
pub(super) fn unkept_keys_table(rule_set: RuleSet, units: &Units) -> Table<'_> {
    let columns = ["unit", "key", "value"].map(|name| Column::new(name, Kind::Text, ""));
    let schema = DEFINITION.schema(UNKEPT_KEYS, "", 2, columns.into());
    let table = Table::new(&schema, move |sink| {
        for (id, file) in units {
            if file.is_snapshot {
                sink(&[Cell::from(id), SNAPSHOT_ROW.into(), "".into()]);
            }
            for (key, value) in &file.unkept_keys {
                sink(&[Cell::from(id), key.into(), value.into()]);
            }
        }
    });
    table.in_scope(&rule_set.scope())
}

/// Takes out of the comparison what one side never kept.
pub(super) fn narrow(comparison: &mut Comparison<'_>) -> Result<()> {
    let has_old_snapshots = narrow_old_snapshots(comparison)?;
    // A unit that Crusades borrows does not differ from the standard one that it is.
    if comparison.scopes.old != comparison.scopes.new {
        comparison.ignore_rows(UNITS, |row| row.changed_columns().eq([BORROWED]));
    }
    let has_lost_art = narrow_unkept_keys(comparison)?;
    if has_old_snapshots {
        comparison.note(Phrase::message("kingdoms-note-old-snapshot", []));
    } else if has_lost_art {
        comparison.note(Phrase::message("kingdoms-note-unkept-keys", []));
    }
    Ok(())
}

/// Returns whether any unit is an old snapshot on one side alone.
fn narrow_old_snapshots(comparison: &mut Comparison<'_>) -> Result<bool> {
    let ids = units_that_differ_in(OLD_SNAPSHOT, comparison);
    if ids.is_empty() {
        return Ok(false);
    }

    comparison.ignore_cells(UNITS, &ids, &newer_columns(&DEFINITION.unit_stats))?;
    for table in [WEAPONS, EXPLOSIONS] {
        comparison.ignore_cells(table, &ids, &newer_columns(&DEFINITION.weapon_stats))?;
    }
    let lists = DEFINITION.unit_lists.iter().chain(&DEFINITION.weapon_lists);
    let list_tables: Vec<&str> = lists.map(|list| list.table.as_str()).collect();
    for table in comparison.table_names() {
        if FIRST_RELEASE_TABLES.contains(&table.as_str()) || table == UNKEPT_KEYS {
            continue;
        }
        if list_tables.contains(&table.as_str()) {
            comparison.ignore_rows(&table, |row| ids.contains(row.latest.text("unit")));
        } else {
            // The other tables come from battles, in which one unit bears on the rows of others.
            comparison.ignore_table(&table);
        }
    }
    Ok(true)
}

fn units_that_differ_in(column: &str, comparison: &Comparison<'_>) -> BTreeSet<String> {
    let mut ids = BTreeSet::new();
    for row in comparison.changed(UNITS) {
        if row.changed_columns().any(|changed| changed == column) {
            ids.insert(row.latest.text("id").to_owned());
        }
    }
    ids
}

/// The columns that an old snapshot cannot fill.
fn newer_columns(stats: &[Stat]) -> Vec<&str> {
    let newer = stats
        .iter()
        .filter(|stat| !stat.key.as_deref().is_some_and(was_in_first_release));
    newer.map(|stat| stat.column.as_str()).collect()
}

/// Returns whether one side has unkept keys that the other cannot have.
fn narrow_unkept_keys(comparison: &mut Comparison<'_>) -> Result<bool> {
    if !comparison.covers(UNKEPT_KEYS) {
        let sides = comparison.whole(UNKEPT_KEYS)?;
        comparison.ignore_table(UNKEPT_KEYS);
        let mut rows = sides.as_ref().into_iter().flatten().flat_map(Rows::iter);
        return Ok(rows.any(|row| !is_snapshot_row(row)));
    }
    let mut snapshot_on_one_side = BTreeSet::new();
    for row in comparison.changed(UNKEPT_KEYS) {
        if is_snapshot_row(row.latest) {
            snapshot_on_one_side.insert(row.latest.text("unit").to_owned());
        }
    }
    let mut added_or_removed = BTreeSet::new();
    for row in comparison.changed(UNITS).filter(|row| row.both().is_none()) {
        added_or_removed.insert(row.latest.text("id").to_owned());
    }
    comparison.ignore_rows(UNKEPT_KEYS, |row| {
        is_snapshot_row(row.latest) || added_or_removed.contains(row.latest.text("unit"))
    });

    let changed_count = comparison.changed(UNKEPT_KEYS).count();
    comparison.ignore_rows(UNKEPT_KEYS, |row| {
        snapshot_on_one_side.contains(row.latest.text("unit"))
    });
    Ok(comparison.changed(UNKEPT_KEYS).count() < changed_count)
}

fn is_snapshot_row(row: Row<'_>) -> bool {
    row.text("key") == SNAPSHOT_ROW
}

/// Adds each changed unkept key to its unit's entry.
pub(super) fn list_unkept_keys(
    comparison: &Comparison<'_>,
    entries: &mut Vec<Entry>,
) -> Result<()> {
    if comparison.changed(UNKEPT_KEYS).next().is_none() {
        return Ok(());
    }
    let units = comparison.whole(UNITS)?.new;
    let units = units.iter().flat_map(Rows::iter);
    let names: BTreeMap<_, _> = units
        .map(|row| (row.text("id"), row.text("name")))
        .collect();
    for row in comparison.changed(UNKEPT_KEYS) {
        let id = row.latest.text("unit");
        let key = row.latest.text("key");
        let change = Change {
            stat: key.to_owned(),
            ..Change::of_cell(&row, "value", key.into(), Better::Unknown)
        };
        match entries.iter_mut().find(|entry| entry.id == id) {
            Some(entry) => entry.changes.push(change),
            None => {
                let name = Name::new(id, names.get(id).unwrap_or(&id));
                let mut entry = Entry::new("unit", name, Status::Changed);
                entry.changes.push(change);
                entries.push(entry);
            }
        }
    }
    Ok(())
}
