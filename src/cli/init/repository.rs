//! Creates a wiki's repository so that a kill never leaves half of its data.
//!
//! The data is prepared in a hidden folder, and then becomes `raw_data` in one rename.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::files::{self, NewFile};
use super::{Args, foreign};
use crate::cli::console;
use crate::games::pack::draft::Draft;
use crate::input::{DEFAULT_INPUT, Input, SourceFile};
use crate::output::{self, Outcome, TemporaryFolder, WORKSPACE_FOLDER};
use crate::paths::Shown;
use crate::problem::{Error, ErrorKind, Log, Problem, Result};
use crate::project::import::import;
use crate::project::{LoadOptions, Project, Registry};
use crate::wording::count;

const STAGING_FOLDER: &str = ".statwright-init";

pub(super) fn start(args: &Args, registry: &Registry) -> Result<()> {
    let mut scaffold = files::scaffold(args.source.as_deref().unwrap_or_default())?;
    let data = args.folder.join(DEFAULT_INPUT);
    let mut created = 0;
    if args.from.is_empty() && has_files(&data) {
        scaffold.push(files::settings());
    } else {
        created += create_data(args, registry, &data)?;
    }
    created += create(&args.folder, &scaffold)?.len();

    let created = count(created, "file", "files");
    console::status(&format!("Created {created} in {}", args.folder.shown()));
    if args.source.is_none() {
        console::status(
            "For GitHub, set STATWRIGHT_SOURCE in .github/actions/statwright/action.yml.",
        );
    }
    console::status(
        "Next, in that folder: `statwright build`, then commit everything. README.md has the rest.",
    );
    Ok(())
}

/// What `--from` holds.
#[derive(Default)]
struct Sources {
    /// The games that statwright knows.
    project: Option<Project>,
    /// A pack for the tables that are no known game's.
    draft: Option<Draft>,
}

fn read(args: &Args, registry: &Registry, log: &mut Log) -> Result<Sources> {
    let mut sources = Sources::default();
    if args.from.is_empty() {
        return Ok(sources);
    }
    let mut inputs = Input::open_all(&args.from, log);
    Error::unless_empty(std::mem::take(&mut log.errors))?;
    sources.draft = foreign::draft_pack(args, registry, &mut inputs, log)?;
    if !inputs.is_empty() {
        sources.project = Some(Project::read(
            registry,
            inputs,
            &LoadOptions::default(),
            log,
        )?);
    }
    Ok(sources)
}

/// Another game's spreadsheet can have the columns of one that we know, such as `hunger`.
fn is_spreadsheet(file: &SourceFile) -> bool {
    file.is_workbook() || file.extension() == "csv"
}

/// Fills `data` from `--from`, or else with the sample. Returns the number of files created.
fn create_data(args: &Args, registry: &Registry, data: &Path) -> Result<usize> {
    let Sources { project, draft } = console::with_warnings(|log| read(args, registry, log))?;
    let staging = TemporaryFolder::at(args.folder.join(STAGING_FOLDER))
        .map_err(|cause| Problem::io("write to", &args.folder, &cause))?;
    let staged = staging.path().join(DEFAULT_INPUT);
    let mut outcomes = Vec::new();
    if let Some(project) = &project {
        let progress = console::ProgressBar::default();
        outcomes = console::with_warnings(|log| import(project, &staged, false, &progress, log))?;
    }
    if let Some(draft) = &draft {
        create(staging.path(), &foreign::files(draft)?)?;
    }
    if args.from.is_empty() {
        create(staging.path(), &files::sample()?)?;
    } else {
        create(staging.path(), &[files::settings()])?;
    }

    let new_files = contents(&staged);
    if has_files(data) {
        // An `init` that was killed after the rename has left just these files.
        if contents(data) == new_files {
            return Ok(0);
        }
        let message = format!("{} already holds files", data.shown());
        let problem = Problem::of_kind(ErrorKind::WouldLoseData, message);
        return Err(problem.help("`statwright import` updates it").into());
    }
    // An empty folder may be there already, and Windows renames nothing onto one.
    let _ = fs::remove_dir(data);
    fs::rename(&staged, data).map_err(|cause| Problem::io("create", data, &cause))?;
    if let Some(project) = &project {
        for Outcome { folder, .. } in &mut outcomes {
            *folder = data.join(folder.file_name().unwrap_or_default());
        }
        crate::cli::summarise(project, &outcomes);
        if project
            .inputs
            .iter()
            .flat_map(|input| &input.files)
            .any(is_spreadsheet)
        {
            console::status("If that is not your game, start again with --new-game.");
        }
    }
    if let Some(draft) = &draft {
        foreign::report(draft, registry, &args.folder);
    }
    Ok(new_files.len())
}

fn has_files(folder: &Path) -> bool {
    folder
        .read_dir()
        .is_ok_and(|mut entries| entries.next().is_some())
}

/// Every file of a project's folder but our locks, by its path within it.
fn contents(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let mut files = BTreeMap::new();
    let entries = WalkDir::new(folder).into_iter();
    for entry in entries
        .filter_entry(|entry| entry.file_name() != WORKSPACE_FOLDER)
        .flatten()
    {
        if let (Ok(path), Ok(bytes)) = (entry.path().strip_prefix(folder), fs::read(entry.path())) {
            files.insert(path.to_owned(), bytes);
        }
    }
    files
}

/// Writes the files that do not exist yet, and names the others. Returns the paths that were new.
pub(super) fn create(folder: &Path, files: &[NewFile]) -> Result<Vec<PathBuf>> {
    let mut created = Vec::new();
    for file in files {
        let path = folder.join(&file.path);
        if path.symlink_metadata().is_ok() {
            console::status(&format!("Kept your {}", path.shown()));
        } else {
            output::replace_file(&path, &file.bytes)?;
            created.push(path);
        }
    }
    Ok(created)
}
