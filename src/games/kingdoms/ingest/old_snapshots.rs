//! Knows the unit files that release 0.1.0 imported.
//!
//! That release kept 27 keys and left no mark in its files. The keys that such a file lacks are
//! unknown, whereas those that a hand-written file lacks are absent. So the two must be told apart.
//! A file with no mark and none but the 27 keys is an old snapshot if:
//!
//! - the manifest of an import lists it, and no file in its folder has a newer mark; or
//! - it has exactly the layout that `import` writes, and so does an armed unit in its folder. An
//!   unarmed unit alone has too few lines to be evidence.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::path::PathBuf;

use rayon::prelude::*;

use super::definition::Definition;
use super::figures::filled_entries;
use super::keys::was_in_first_release;
use super::recognise::parent;
use super::source::Source;
use crate::formats::tdf;
use crate::games::kingdoms::snapshot;
use crate::games::kingdoms::stats::OLD_SNAPSHOT;
use crate::games::kingdoms::unit_file::UnitFile;
use crate::input::SourceFile;
use crate::input::layers::Content;
use crate::output::{MANIFEST_FILE, Manifest};

/// Flags the old snapshots among one input's files. `definitions` are in the order of `sources`.
pub(super) fn flag(sources: &[&Source<'_>], definitions: &mut [Definition]) {
    let are_tidy: Vec<bool> = definitions
        .par_iter()
        .map(|definition| definition.content.sound().is_some_and(is_tidy_and_old))
        .collect();
    let mut candidates = Vec::new();
    let mut tidy_folders = HashSet::new();
    let mut newer_folders = HashSet::new();
    for ((source, definition), is_tidy) in sources.iter().zip(definitions).zip(are_tidy) {
        let Content::Sound(file) = &mut definition.content else {
            continue;
        };
        let folder = parent(source.file);
        if file.is_snapshot {
            newer_folders.insert(folder);
        } else if source.member.is_none() {
            if is_tidy && !file.unit.weapons.is_empty() {
                tidy_folders.insert(folder);
            }
            candidates.push((source, file, is_tidy));
        }
    }
    let mut manifests = Manifests::default();
    for (source, file, is_tidy) in candidates {
        let folder = parent(source.file);
        let is_listed = !newer_folders.contains(folder) && manifests.list(source.file);
        if (is_tidy && tidy_folders.contains(folder)) || (is_listed && has_only_old_keys(file)) {
            file.is_snapshot = true;
            file.set_flag(OLD_SNAPSHOT);
        }
    }
}

/// Whether the file would be known as an old snapshot with no other file beside it.
pub(crate) fn looks_like_old_snapshot(file: &UnitFile) -> bool {
    let is_marked = file.text().contains(snapshot::MARK);
    is_marked || (!file.unit.weapons.is_empty() && is_tidy_and_old(file))
}

/// Whether the file has none but the keys that release 0.1.0 kept.
pub(crate) fn has_only_old_keys(file: &UnitFile) -> bool {
    // The game's own files all have art, which spares them a second parse.
    if !file.unkept_keys.is_empty() {
        return false;
    }
    let text = file.text();
    for section in &tdf::parse(&text).root.sections {
        for key in filled_entries(section).keys() {
            if !was_in_first_release(key) && !key.starts_with("damage.") {
                return false;
            }
        }
    }
    true
}

/// Whether the file has exactly the layout that `import` writes, and only the old keys.
fn is_tidy_and_old(file: &UnitFile) -> bool {
    let may_be_old = !file.is_snapshot && file.unkept_keys.is_empty();
    may_be_old && file.text() == snapshot::keys(&file.unit) && has_only_old_keys(file)
}

/// The files that the manifest of each folder lists, read when first needed.
#[derive(Default)]
struct Manifests(HashMap<PathBuf, BTreeSet<String>>);

impl Manifests {
    /// A manifest lies beside `units/` and `unitscb/`, and so maybe above the input.
    fn list(&mut self, file: &SourceFile) -> bool {
        let Some(Ok(path)) = file.disk_path().map(std::path::absolute) else {
            return false;
        };
        let Some(folder) = path.ancestors().nth(2) else {
            return false;
        };
        let listed = self.0.entry(folder.to_owned()).or_insert_with(|| {
            // `import` reports a damaged manifest. Here it is only missing evidence.
            let manifest = Manifest::read(&folder.join(MANIFEST_FILE)).ok().flatten();
            manifest.map(|found| found.files).unwrap_or_default()
        });
        let name = path.strip_prefix(folder).unwrap_or(&path).to_string_lossy();
        listed.contains(&name.replace('\\', "/"))
    }
}
