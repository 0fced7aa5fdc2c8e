//! Copies the figures that we use into a project, a folder for each game.

use std::collections::{BTreeMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

use crate::input::{Input, sample};
use crate::output::{self, MANIFEST_FILE, Manifest, Outcome, OutputFile, Progress, Target};
use crate::problem::{Log, Problem, Result};
use crate::project::{self, LoadOptions, LoadedGame, Project, Registry};

/// Contents by their path under a game's folder.
type Files = BTreeMap<String, Vec<u8>>;

/// Replaces what earlier imports wrote for the games that `project` holds. `force` allows removing much of it.
pub fn import(
    project: &Project,
    into: &Path,
    force: bool,
    progress: &dyn Progress,
) -> Result<Vec<Outcome>> {
    let targets = project
        .games
        .iter()
        .map(|loaded| target(loaded, into, force))
        .collect::<Result<Vec<_>>>()?;
    output::publish(into, &targets, progress)
}

/// Reads the inputs. Where one is `into` itself, the user's own files in it stay theirs and are not copied.
pub fn read_sources(
    registry: &Registry,
    paths: &[PathBuf],
    into: &Path,
    options: &LoadOptions,
    log: &mut Log,
) -> Result<Project> {
    let mut inputs = Input::open_all(paths, log);
    let destination = into.canonicalize().ok();
    for input in inputs
        .iter_mut()
        .filter(|input| destination.is_some() && input.path == destination)
    {
        let mut imported = HashSet::new();
        for id in registry.ids() {
            let files = Manifest::read(&into.join(id).join(MANIFEST_FILE))?
                .into_iter()
                .flat_map(|old| old.files);
            imported.extend(files.map(|path| format!("{id}/{path}")));
        }
        input.files.retain(|file| imported.contains(&file.relative));
    }
    Project::read(registry, inputs, options, log)
}

fn target(loaded: &LoadedGame, into: &Path, force: bool) -> Result<Target<'static>> {
    let id = loaded.game.id();
    let folder = into.join(id);
    let marker = loaded
        .sample_label
        .iter()
        .map(|label| (sample::MARKER.to_owned(), format!("{label}\n")));
    let mut files: Files = loaded
        .data
        .snapshot()
        .into_iter()
        .chain(marker)
        .map(|(path, text)| (path, text.into_bytes()))
        .collect();

    let mut may_drop = force;
    if let Some(manifest) = Manifest::read(&folder.join(MANIFEST_FILE))? {
        let mut old = read_files(&folder, &manifest)?;
        let rule_files = loaded.game.rule_files();
        may_drop |= !manifest.contents.sample.is_empty();
        let (before, after) = (lines(&old, rule_files), lines(&files, rule_files));
        if !may_drop && after * 2 < before {
            let message = format!(
                "this would remove over half of {}, leaving {after} of its {before} lines",
                folder.display()
            );
            let help = format!(
                "to lay a mod over what is there, give both: statwright import {} MOD; or pass --force",
                into.display()
            );
            return Err(Problem::new(message).help(help).into());
        }
        // The keeper may have edited these, and no game install brings them back.
        for (name, bytes) in rule_files.iter().filter_map(|&name| old.remove_entry(name)) {
            files.entry(name).or_insert(bytes);
        }
    }
    let file = |(path, bytes): (String, Vec<u8>)| {
        OutputFile::new(path.clone(), format!("the {id} file {path}"), move |out| {
            Ok(out.write_all(&bytes)?)
        })
    };
    Ok(Target {
        folder: id.to_owned(),
        schemas: Vec::new(),
        files: files.into_iter().map(file).collect(),
        contents: project::contents(std::slice::from_ref(loaded), &[]),
        may_drop,
    })
}

/// What an earlier import wrote and is still there.
fn read_files(folder: &Path, manifest: &Manifest) -> Result<Files, Problem> {
    let present = manifest
        .files
        .iter()
        .map(|name| (name, folder.join(name)))
        .filter(|(_, path)| path.is_file());
    present
        .map(|(name, path)| {
            Ok((
                name.clone(),
                fs::read(&path).map_err(|cause| Problem::io("read", &path, &cause))?,
            ))
        })
        .collect()
}

/// A measure of how many entities a snapshot holds, whether a game has a file or a row for each.
fn lines(files: &Files, rule_files: &[&str]) -> usize {
    let entities = files
        .iter()
        .filter(|(name, _)| !rule_files.contains(&name.as_str()));
    entities
        .map(|(_, bytes)| memchr::memchr_iter(b'\n', bytes).count())
        .sum()
}
