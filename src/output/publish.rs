//! Brings folders up to date: lock, stage, rename, prune, and last the manifest.
//!
//! Until the first rename the old output is untouched. From then on a journal names the
//! new files, so that the next build knows them as ours however this one ends.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::disk::{self, Workspace};
use super::stage::stage;
use super::{Contents, MANIFEST_FILE, Manifest, OutputFile, Progress, check_paths};
use crate::problem::{Error, ErrorKind, Problem, Result};
use crate::table::Schema;
use crate::wording::count;

/// One folder's wanted state.
pub struct Target<'a> {
    pub folder: String,
    pub files: Vec<OutputFile<'a>>,
    pub contents: Contents,
    /// The tables among the files, for the manifest to describe.
    pub schemas: Vec<Schema>,
    /// Allows dropping a game or rule set, and replacing real data with the sample.
    pub may_drop: bool,
}

#[derive(Debug)]
pub struct Outcome {
    pub folder: PathBuf,
    pub written: usize,
    pub unchanged: usize,
    pub removed: usize,
}

impl std::fmt::Display for Outcome {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let written = count(self.written, "file", "files");
        write!(
            f,
            "Wrote {}: {written} changed, {} unchanged, {} removed",
            self.folder.display(),
            self.unchanged,
            self.removed
        )
    }
}

/// Writes each target to its folder under `root`.
pub fn publish(
    root: &Path,
    targets: &[Target<'_>],
    progress: &dyn Progress,
) -> Result<Vec<Outcome>> {
    targets
        .iter()
        .try_for_each(|target| check_paths(&target.files))?;
    let workspace = Workspace::lock(root, progress)?;
    let mut plans = targets
        .iter()
        .map(|target| Plan::new(root, target, &workspace))
        .collect::<Result<Vec<_>>>()?;
    for plan in &mut plans {
        plan.stage(&workspace, progress)?;
    }
    plans.iter().map(|plan| plan.commit(&workspace)).collect()
}

/// The paths that publishing would write or remove, each with the reason. Writes nothing.
pub fn stale_paths(
    root: &Path,
    target: &Target<'_>,
    progress: &dyn Progress,
) -> Result<Vec<(PathBuf, &'static str)>> {
    check_paths(&target.files)?;
    let folder = root.join(&target.folder);
    let changed = changed_files(&folder, target, progress, |_| None)?
        .into_iter()
        .map(|index| folder.join(&target.files[index].path));
    let mut stale: Vec<_> = changed
        .map(|path| {
            if path.exists() {
                (path, "differs")
            } else {
                (path, "is missing")
            }
        })
        .collect();
    if let Some(manifest) = Manifest::read(&folder.join(MANIFEST_FILE))? {
        let wanted = target.paths();
        let extra = manifest
            .files
            .difference(&wanted)
            .map(|path| folder.join(path))
            .filter(|path| path.exists());
        stale.extend(extra.map(|path| (path, "is no longer produced")));
    }
    stale.sort();
    Ok(stale)
}

impl Target<'_> {
    /// A folder with no files yet.
    pub fn new(folder: &str, contents: Contents) -> Self {
        Self {
            folder: folder.to_owned(),
            files: Vec::new(),
            contents,
            schemas: Vec::new(),
            may_drop: false,
        }
    }

    fn paths(&self) -> BTreeSet<String> {
        self.files.iter().map(|file| file.path.clone()).collect()
    }
}

/// Produces every file, and returns the indices of those that differ from what `folder` holds.
fn changed_files(
    folder: &Path,
    target: &Target<'_>,
    progress: &dyn Progress,
    staged: impl Fn(usize) -> Option<PathBuf> + Sync,
) -> Result<Vec<usize>> {
    progress.start(target.files.len());
    let compare = |(index, file): (usize, &OutputFile<'_>)| {
        let current = folder.join(&file.path);
        let differs = stage(file, &current, staged(index).as_deref())
            .map_err(|error| error.into_problem(&current));
        progress.file_done();
        differs
    };
    let results: Vec<Result<bool, Problem>> = target
        .files
        .par_iter()
        .enumerate()
        .with_max_len(8)
        .map(compare)
        .collect();
    progress.finish();

    let (mut changed, mut problems) = (Vec::new(), Vec::<Problem>::new());
    for (index, result) in results.into_iter().enumerate() {
        match result {
            Ok(differs) => changed.extend(differs.then_some(index)),
            // One slip in a template, or a full disk, fails every page alike.
            Err(problem)
                if problems
                    .iter()
                    .any(|earlier| earlier.location == problem.location) => {}
            Err(problem) => problems.push(problem),
        }
    }
    Error::unless_empty(problems).map(|()| changed)
}

struct Plan<'a> {
    target: &'a Target<'a>,
    folder: PathBuf,
    /// What earlier builds wrote, finished or not.
    owned: BTreeSet<String>,
    changed: Vec<usize>,
}

impl<'a> Plan<'a> {
    fn new(root: &Path, target: &'a Target<'a>, workspace: &Workspace) -> Result<Self> {
        let folder = root.join(&target.folder);
        let manifest = Manifest::read(&folder.join(MANIFEST_FILE))?;
        if let Some(old) = manifest.as_ref().filter(|_| !target.may_drop) {
            refuse_losses(&folder, &old.contents, &target.contents)?;
        }
        let journal = Manifest::read(&workspace.journal(&target.folder))?;
        let owned = manifest
            .into_iter()
            .chain(journal)
            .flat_map(|manifest| manifest.files)
            .collect();
        Ok(Self {
            target,
            folder,
            owned,
            changed: Vec::new(),
        })
    }

    fn stage(&mut self, workspace: &Workspace, progress: &dyn Progress) -> Result<()> {
        self.changed = changed_files(&self.folder, self.target, progress, |index| {
            Some(workspace.staged(&self.target.folder, index))
        })?;
        let paths = self
            .changed
            .iter()
            .map(|&index| self.target.files[index].path.as_str());
        let obstacles: BTreeSet<PathBuf> = paths.filter_map(|path| self.obstacle(path)).collect();
        let report = |path: PathBuf| {
            Problem::new(format!(
                "{} is in the way, and statwright did not write it",
                path.display()
            ))
            .help("move or delete it, or choose another folder")
        };
        Error::unless_empty(obstacles.into_iter().map(report).collect())
    }

    /// A stranger's file at this path, or anything but a real folder on the way to it.
    fn obstacle(&self, path: &str) -> Option<PathBuf> {
        let full = self.folder.join(path);
        let is_taken = full
            .symlink_metadata()
            .is_ok_and(|found| !found.is_file() || !self.owned.contains(path));
        if is_taken {
            Some(full)
        } else {
            disk::false_folder(&self.folder, path)
        }
    }

    fn commit(&self, workspace: &Workspace) -> Result<Outcome> {
        let Target {
            folder: kind,
            files,
            contents,
            ..
        } = self.target;
        let wanted = self.target.paths();
        let journal = workspace.journal(kind);
        if !self.changed.is_empty() {
            workspace.write(
                &journal,
                &Manifest::new(Contents::default(), &[], &self.owned | &wanted).to_text(),
            )?;
        }
        // Pruning first, because on a disk that ignores case an old name may be a new file.
        let mut removed = 0;
        for path in self.owned.difference(&wanted) {
            removed += usize::from(disk::prune(&self.folder, path)?);
        }
        for &index in &self.changed {
            disk::move_into_place(
                &workspace.staged(kind, index),
                &self.folder.join(&files[index].path),
            )?;
        }
        workspace.write(
            &self.folder.join(MANIFEST_FILE),
            &Manifest::new(contents.clone(), &self.target.schemas, wanted).to_text(),
        )?;
        if journal.exists() {
            fs::remove_file(&journal).map_err(|cause| Problem::io("remove", &journal, &cause))?;
        }
        let written = self.changed.len();
        Ok(Outcome {
            folder: self.folder.clone(),
            written,
            unchanged: files.len() - written,
            removed,
        })
    }
}

fn refuse_losses(folder: &Path, old: &Contents, new: &Contents) -> Result<()> {
    let folder = folder.display();
    let dropped = old
        .scopes
        .difference(&new.scopes)
        .map(|scope| format!("this would remove {scope} from {folder}, since the input lacks it"));
    let real = old
        .scopes
        .difference(&old.sample)
        .filter(|scope| new.sample.contains(*scope));
    let replaced = real.map(|scope| {
        format!("this would replace the real {scope} data in {folder} with the sample")
    });
    let help = "give that data as an input too, choose another folder, or pass --force";
    Error::unless_empty(
        dropped
            .chain(replaced)
            .map(|message| Problem::of_kind(ErrorKind::WouldLoseData, message).help(help))
            .collect(),
    )
}
