//! What publishing would change in one folder, and the reasons for which it must not.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::stage::stage;
use super::workspace::{Workspace, journal};
use super::{
    Contents, MANIFEST_FILE, Manifest, OutputFile, Progress, ReadFiles, Target, check_paths, disk,
};
use crate::formats::text;
use crate::paths::Shown;
use crate::problem::{Error, ErrorKind, Problem, Result};
use crate::wording::some_of;

/// Small tasks keep every thread busy, since one file may take far longer than its neighbours.
const MAX_FILES_PER_TASK: usize = 8;

pub(super) struct Plan<'a> {
    pub target: &'a Target<'a>,
    pub folder: PathBuf,
    /// What the folder's manifest says that it holds. `None` where it has no manifest.
    old_contents: Option<Contents>,
    /// What earlier builds wrote, finished or not.
    pub owned: BTreeSet<String>,
    /// The indices of the target's files that differ from what the folder holds.
    pub changed: Vec<usize>,
}

impl<'a> Plan<'a> {
    pub(super) fn new(root: &Path, target: &'a Target<'a>) -> Result<Self> {
        let folder = root.join(&target.folder);
        let manifest = Manifest::read(&folder.join(MANIFEST_FILE))?;
        Ok(Self {
            target,
            folder,
            old_contents: manifest.map(|manifest| manifest.contents),
            owned: owned_files(root, &target.folder)?,
            changed: Vec::new(),
        })
    }

    /// Refuses to drop a game or a rule set, or to replace real data with the sample.
    pub(super) fn refuse_losses(&self) -> Result<()> {
        let Some(old) = self.old_contents.as_ref().filter(|_| !self.target.may_drop) else {
            return Ok(());
        };
        let new = &self.target.contents;
        let folder = self.folder.shown();
        let mut problems = Vec::new();
        for scope in &old.scopes {
            let message = if !new.scopes.contains(scope) {
                format!("this would remove {scope} from {folder}, since the input lacks it")
            } else if new.sample.contains(scope) && !old.sample.contains(scope) {
                format!("this would replace the real {scope} data in {folder} with the sample")
            } else {
                continue;
            };
            let help = "give that data as an input too, choose another folder, or pass --force";
            problems.push(Problem::of_kind(ErrorKind::WouldLoseData, message).help(help));
        }
        Error::unless_empty(problems)
    }

    /// Produces every file. With a workspace, those that differ are staged there.
    pub(super) fn find_changes(
        &mut self,
        workspace: Option<&Workspace>,
        progress: &dyn Progress,
    ) -> Result<()> {
        progress.start(self.target.files.len());
        let files = self.target.files.par_iter().enumerate();
        let results: Vec<Result<bool, Problem>> = files
            .with_max_len(MAX_FILES_PER_TASK)
            .map(|(index, file)| {
                let current = self.folder.join(&file.path);
                let staged =
                    workspace.map(|workspace| workspace.staged(&self.target.folder, index));
                let differs = stage(file, &current, staged.as_deref());
                progress.file_done();
                differs.map_err(|error| error.into_problem(&current))
            })
            .collect();
        progress.finish();

        let mut problems: Vec<Problem> = Vec::new();
        for (index, result) in results.into_iter().enumerate() {
            match result {
                Ok(true) => self.changed.push(index),
                Ok(false) => {}
                // One mistake in a template, or a full disk, fails every page alike.
                Err(problem)
                    if problems
                        .iter()
                        .any(|known| known.location == problem.location) => {}
                Err(problem) => problems.push(problem),
            }
        }
        Error::unless_empty(problems)
    }

    /// Refuses to change a file that the command read, or one that statwright did not write.
    pub(super) fn refuse_obstacles(&self, read: &ReadFiles) -> Result<()> {
        if self.folder.symlink_metadata().is_ok() && !self.folder.is_dir() {
            let message = format!(
                "{} is a file or a broken link; expected a folder",
                self.folder.shown()
            );
            return Err(Problem::new(message).help("move or delete it").into());
        }
        let mut obstacles = BTreeSet::new();
        for &index in &self.changed {
            let path = &self.target.files[index].path;
            read.refuse_change(&self.folder.join(path))?;
            obstacles.extend(self.obstacle(path));
        }
        for path in self.owned.difference(&self.target.paths()) {
            read.refuse_change(&self.folder.join(path))?;
        }

        let shown: Vec<String> = obstacles.iter().map(|path| path.shown()).collect();
        if self.owned.is_empty() && !shown.is_empty() {
            return Err(self.no_manifest(&shown).into());
        }
        let mut problems = Vec::new();
        for path in shown {
            let message = format!("{path} is in the way, and statwright did not write it");
            let problem = Problem::of_kind(ErrorKind::WouldLoseData, message);
            problems.push(problem.help("move or delete it, or choose another folder"));
        }
        Error::unless_empty(problems)
    }

    /// Someone else's file at this path, or anything but a real folder on the way to it.
    fn obstacle(&self, path: &str) -> Option<PathBuf> {
        let full = self.folder.join(path);
        match full.symlink_metadata() {
            Ok(found) if !found.is_file() || !self.owned.contains(path) => Some(full),
            _ => disk::false_folder(&self.folder, path),
        }
    }

    fn no_manifest(&self, obstacles: &[String]) -> Problem {
        let verb = if obstacles.len() == 1 { "is" } else { "are" };
        let message = format!(
            "{} {verb} in the way, and there is no manifest to say what statwright wrote there",
            some_of(obstacles)
        );
        let help = format!(
            "if {} was deleted, restore it; else move or delete what is in the way, \
             or choose another folder",
            self.folder.join(MANIFEST_FILE).shown()
        );
        Problem::of_kind(ErrorKind::WouldLoseData, message).help(help)
    }
}

/// The files that statwright wrote to one folder under `root`, also in a run that was cut short.
pub(crate) fn owned_files(root: &Path, folder: &str) -> Result<BTreeSet<String>, Problem> {
    let mut owned = BTreeSet::new();
    for list in [root.join(folder).join(MANIFEST_FILE), journal(root, folder)] {
        if let Some(manifest) = Manifest::read(&list)? {
            owned.extend(manifest.files);
        }
    }
    Ok(owned)
}

/// The paths that publishing would write or remove, each with the reason. It writes nothing.
pub(crate) fn stale_paths(
    root: &Path,
    target: &Target<'_>,
    progress: &dyn Progress,
) -> Result<Vec<(PathBuf, &'static str)>> {
    check_paths(&target.files)?;
    let mut plan = Plan::new(root, target)?;
    plan.find_changes(None, progress)?;
    let mut stale = Vec::new();
    for &index in &plan.changed {
        let file = &target.files[index];
        let path = plan.folder.join(&file.path);
        let reason = why_stale(file, &path)?;
        stale.push((path, reason));
    }
    for extra in plan.owned.difference(&target.paths()) {
        let path = plan.folder.join(extra);
        if path.exists() {
            stale.push((path, "is no longer produced"));
        }
    }
    stale.sort();
    Ok(stale)
}

fn why_stale(file: &OutputFile<'_>, path: &Path) -> Result<&'static str> {
    if !path.exists() {
        return Ok("is missing");
    }
    let old = std::fs::read(path).unwrap_or_default();
    // Decoding drops a byte order mark and turns every line end into a line feed.
    let plain = text::decode(&file.path, &old).unwrap_or_default();
    if plain.as_bytes() == old || plain.as_bytes() != file.to_bytes()? {
        Ok("differs")
    } else if old.contains(&b'\r') {
        Ok(
            "differs only in its line ends; `* text=auto eol=lf` in .gitattributes stops git \
            from changing them",
        )
    } else {
        Ok("differs only in its encoding; expected UTF-8 with no byte order mark")
    }
}
