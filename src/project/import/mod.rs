//! Copies a game's figures into a project, as a snapshot: a folder of small text files.
//!
//! A project's folder holds two sorts of file. *Imported* files are listed in a game's manifest,
//! and the next import replaces them. Every other file is the user's own, and is left alone.

mod own_packs;
mod previous;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use own_packs::Ownership;
use previous::Previous;
use walkdir::WalkDir;

use super::{LoadOptions, LoadedGame, Project, Registry};
use crate::input::{Input, sample};
use crate::output::{
    self, MANIFEST_FILE, Outcome, OutputFile, Progress, ReadFiles, Target, WORKSPACE_FOLDER,
};
use crate::paths::Shown;
use crate::problem::{ErrorKind, Log, Problem, Result};
use crate::wording::{count, some_of};

/// Contents by their path under a game's folder.
type Files = BTreeMap<String, Vec<u8>>;

/// Reads what is to be imported.
/// Where an input is the project itself, or a part of it, the user's own files are left out.
pub(crate) fn read_sources(
    registry: &Registry,
    paths: &[PathBuf],
    into: &Path,
    options: &LoadOptions,
    log: &mut Log,
) -> Result<Project> {
    let mut inputs = Input::open_all(paths, log);
    if let Some(ownership) = ownership(into)? {
        let own_packs = ownership.packs_for(registry, into, &inputs);
        for input in &mut inputs {
            leave_out_own_files(input, &ownership.project, &ownership.imported, log);
        }
        if let Some(mut own_packs) = own_packs {
            match inputs.iter_mut().find(|input| input.path == own_packs.path) {
                Some(project) => project.files.append(&mut own_packs.files),
                None => inputs.insert(0, own_packs),
            }
        }
    }
    Project::read(registry, inputs, options, log)
}

/// `None` where there is no project yet.
fn ownership(into: &Path) -> Result<Option<Ownership>> {
    let Ok(project) = into.canonicalize() else {
        return Ok(None);
    };
    let imported = imported_files(&project)?;
    Ok(Some(Ownership { project, imported }))
}

/// The full path of every file that an import wrote to the project.
fn imported_files(project: &Path) -> Result<BTreeSet<PathBuf>> {
    let mut imported = BTreeSet::new();
    for entry in fs::read_dir(project).into_iter().flatten().flatten() {
        let files = output::owned_files(project, &entry.file_name().to_string_lossy())?;
        imported.extend(files.iter().map(|file| entry.path().join(file)));
    }
    Ok(imported)
}

fn leave_out_own_files(
    input: &mut Input,
    project: &Path,
    imported: &BTreeSet<PathBuf>,
    log: &mut Log,
) {
    let Some(folder) = input.path.clone().filter(|path| path.is_dir()) else {
        return;
    };
    if folder != project && !imported.iter().any(|file| file.starts_with(&folder)) {
        return;
    }
    let own = input
        .files
        .extract_if(.., |file| !imported.contains(&folder.join(&file.relative)));
    let own: Vec<String> = own.map(|file| file.shown).collect();
    if own.is_empty() {
        return;
    }
    let message = format!(
        "not imported, since no manifest ({MANIFEST_FILE}) lists them: {}",
        some_of(&own)
    );
    if input.files.is_empty() {
        log.warn(Problem::new(message).help("if a manifest was deleted, restore it"));
    } else {
        log.note(format!("Your own files stay yours, and are {message}"));
    }
}

/// Replaces what earlier imports wrote for the games that `project` holds.
/// `force` allows removing much of it. What the user should know goes to `log`.
pub(crate) fn import(
    project: &Project,
    into: &Path,
    force: bool,
    progress: &dyn Progress,
    log: &mut Log,
) -> Result<Vec<Outcome>> {
    let ownership = ownership(into)?;
    let mut targets = Vec::new();
    let mut hand_edited = Files::new();
    for loaded in &project.games {
        let id = loaded.game.id();
        let previous = Previous::read(&project.registry, id, into)?;
        if !force {
            refuse_shrinking(loaded, &previous, into)?;
        }
        let mut files = snapshot(loaded);
        if let Some(ownership) = &ownership {
            ownership.leave_out_copies(&mut files, loaded, project)?;
        }
        let mut files = previous.merge(files, loaded.game.rule_files());
        leave_own_files_alone(&mut files, &previous, project, &into.join(id));
        note_removed(loaded, &previous, log);
        report_own_files(&files, &previous, &into.join(id), log);
        for (path, bytes) in previous.hand_edits_lost_to(&files) {
            hand_edited.insert(format!("{id}/{path}"), bytes);
        }
        targets.push(target(
            loaded,
            files,
            force || previous.is_untouched_sample(),
        ));
    }
    project.options.check(&project.settings, log)?;

    // An import may read the project that it updates, so nothing is protected as an input.
    let nothing = ReadFiles::default();
    output::rehearse(into, &targets, &nothing, progress)?;
    back_up(&hand_edited, into, log)?;
    output::publish(into, &targets, &nothing, progress)
}

/// A game's data as an import writes it.
fn snapshot(loaded: &LoadedGame) -> Files {
    let mut files = Files::new();
    for (path, text) in loaded.data.snapshot() {
        files.insert(path, text.into());
    }
    if let Some(label) = &loaded.sample_label {
        files.insert(sample::MARKER.to_owned(), format!("{label}\n").into());
    }
    files
}

fn entity_ids(loaded: &LoadedGame) -> BTreeSet<String> {
    loaded.data.entity_ids().into_iter().collect()
}

/// A mod that is imported alone would replace the whole game with its few entities.
fn refuse_shrinking(loaded: &LoadedGame, previous: &Previous, into: &Path) -> Result<(), Problem> {
    let after = entity_ids(loaded).len();
    if after * 2 >= previous.real_entities() {
        return Ok(());
    }
    let message = format!(
        "this would remove over half of {}, leaving {after} entries where it has {}",
        into.join(loaded.game.id()).shown(),
        previous.ids.len()
    );
    let help = format!(
        "to lay a mod over what is there, give both: statwright import {} MOD; or pass --force",
        into.shown()
    );
    Err(Problem::of_kind(ErrorKind::WouldLoseData, message).help(help))
}

/// A file of the user's may already hold just what the import would write.
/// It stays out of the manifest, or a later import could remove it.
fn leave_own_files_alone(files: &mut Files, previous: &Previous, project: &Project, folder: &Path) {
    let read = project.files_read();
    files.retain(|path, bytes| {
        let full = folder.join(path);
        // With no manifest at all, an equal file is taken to be from an earlier import.
        let is_users =
            !previous.files.contains_key(path) && (previous.has_manifest || read.contains(&full));
        !(is_users && fs::read(&full).is_ok_and(|own| own == *bytes))
    });
}

fn note_removed(loaded: &LoadedGame, previous: &Previous, log: &mut Log) {
    let kept = entity_ids(loaded);
    let removed: Vec<&String> = previous.ids.difference(&kept).collect();
    if !removed.is_empty() && !previous.is_untouched_sample() {
        log.note(format!(
            "Removed from {}: {}",
            loaded.game.id(),
            some_of(&removed)
        ));
    }
}

/// Names the files that stay in a game's folder beside the snapshot, since a build reads them.
fn report_own_files(files: &Files, previous: &Previous, folder: &Path, log: &mut Log) {
    let mut own = Vec::new();
    for entry in WalkDir::new(folder)
        .sort_by_file_name()
        .into_iter()
        .flatten()
    {
        let relative = entry.path().strip_prefix(folder).unwrap_or(entry.path());
        let path = relative.shown();
        let is_imported = files.contains_key(&path) || previous.files.contains_key(&path);
        if entry.file_type().is_file() && !is_imported && !path.starts_with('.') {
            own.push(path);
        }
    }
    if own.is_empty() {
        return;
    }
    let folder = folder.shown();
    if previous.has_manifest {
        log.note(format!(
            "Kept your own files in {folder}: {}",
            some_of(&own)
        ));
        return;
    }
    let message = format!(
        "{folder} had no manifest ({MANIFEST_FILE}), so these files stay, \
         though the input lacks them: {}",
        some_of(&own)
    );
    log.warn(Problem::new(message).help("delete those that the game no longer has"));
}

/// Keeps a copy of each imported file that holds something which no snapshot does, such as a note.
fn back_up(files: &Files, into: &Path, log: &mut Log) -> Result<()> {
    if files.is_empty() {
        return Ok(());
    }
    let backups = into.join(WORKSPACE_FOLDER).join("replaced");
    let mut number = 1;
    while backups.join(number.to_string()).exists() {
        number += 1;
    }
    let folder = backups.join(number.to_string());
    for (path, bytes) in files {
        output::replace_file(&folder.join(path), bytes)?;
    }
    let paths: Vec<&String> = files.keys().collect();
    log.note(format!(
        "Replaced {} that held more than an import writes; a copy is in {}: {}",
        count(files.len(), "file", "files"),
        folder.shown(),
        some_of(&paths)
    ));
    Ok(())
}

fn target(loaded: &LoadedGame, files: Files, may_drop: bool) -> Target<'static> {
    let id = loaded.game.id();
    let mut target = Target::new(id, super::contents(std::slice::from_ref(loaded), &[]));
    target.may_drop = may_drop;
    for (path, bytes) in files {
        let source = format!("the {id} file {path}");
        target.files.push(OutputFile::new(path, source, move |out| {
            Ok(out.write_all(&bytes)?)
        }));
    }
    target
}
