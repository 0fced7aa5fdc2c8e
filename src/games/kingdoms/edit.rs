//! What `edit` needs: the tables that can be edited, and the changed unit files.

use super::ingest::{GameFiles, looks_like_old_snapshot};
use super::rule_set::RuleSet;
use super::snapshot;
use super::stats::{BUILDS, DEFINITION};
use super::unit_file::UnitFile;
use crate::combat::EXPLOSION_SLOT;
use crate::combat::patch::StatPath;
use crate::combat::tables::{EXPLOSIONS, UNITS, WEAPONS};
use crate::output::{ModFile, file_stem, is_safe_path};
use crate::problem::{Log, Problem};
use crate::wording::some_of;

/// Whether a table holds figures of the unit files. The build menus are in other files.
pub(super) fn is_editable(table: &str) -> bool {
    let mut lists = DEFINITION.unit_lists.iter().chain(&DEFINITION.weapon_lists);
    [UNITS, WEAPONS, EXPLOSIONS].contains(&table)
        || lists.any(|list| list.table == table && list.prefix != BUILDS)
}

/// What `--set` calls a cell of an editable table, or `None` if the cell follows from others.
pub(super) fn path_to_set(table: &str, key: &[String], column: &str) -> Option<String> {
    let (id, rest) = key.split_first()?;
    let slot = match table {
        EXPLOSIONS => Some(EXPLOSION_SLOT),
        _ if table == WEAPONS || rest.len() == 2 => Some(rest.first()?.parse().ok()?),
        _ => None,
    };
    let list = DEFINITION
        .lists_of(slot)
        .iter()
        .find(|list| list.table == table);
    let path = match list {
        Some(list) if column == list.value.column => {
            StatPath::entry(slot, list, rest.last()?).to_string()
        }
        Some(_) => return None,
        None => StatPath::column(slot, column).key(&DEFINITION)?,
    };
    Some(format!("{id}.{path}"))
}

/// Each changed unit's whole file, where the game looks for it.
pub(super) fn mod_files(game: &GameFiles, log: &mut Log) -> Vec<ModFile> {
    let mut files = Vec::new();
    let mut snapshots = Vec::new();
    for rule_set in RuleSet::ALL {
        // A borrowed unit follows the standard file, which is written in its own turn.
        let units = game.units[rule_set].values();
        for file in units.filter(|file| file.is_edited && !file.is_borrowed()) {
            if file.is_snapshot {
                snapshots.push(&file.origin.shown);
            }
            files.push(ModFile {
                path: path_in_mod(rule_set, file),
                bytes: bytes_in_mod(file),
            });
        }
    }
    if !snapshots.is_empty() {
        let names = some_of(snapshots);
        let message = format!("the input is a snapshot, so this is no playable mod: {names}");
        let help = "a snapshot lacks a unit's art and sounds; statwright can read the result, \
                    but for the game, run `edit` on the game's own files";
        log.warn(Problem::new(message).help(help));
    }
    files
}

/// The game replaces a file by its path, so the original's is kept wherever it can be.
fn path_in_mod(rule_set: RuleSet, file: &UnitFile) -> String {
    let original = &file.origin.file;
    let below = match original.split_once('/') {
        Some((folder, below)) if RuleSet::from_folder(folder).is_some() => below,
        _ => original.rsplit('/').next().unwrap_or(original),
    };
    let folder = rule_set.folder();
    if is_safe_path(below) && below.to_lowercase().ends_with(".fbi") {
        return format!("{folder}/{below}");
    }
    format!("{folder}/{}.fbi", file_stem(&file.unit.id))
}

fn bytes_in_mod(file: &UnitFile) -> Vec<u8> {
    // Away from its manifest, such a file would pass for one that has all of its keys.
    if file.is_old_snapshot() && !looks_like_old_snapshot(file) {
        return format!("{}\n{}1\n", file.text(), snapshot::MARK).into_bytes();
    }
    file.bytes.to_vec()
}
