//! Brings folders up to date: lock, stage, rename, prune, and last the manifest.
//!
//! Until the first rename the old output is untouched. From then on a journal names the
//! new files, so that the next build knows them as ours however this one ends.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use super::plan::Plan;
use super::workspace::{Workspace, journal};
use super::{
    Contents, MANIFEST_FILE, Manifest, OutputFile, Progress, ReadFiles, check_paths, disk,
};
use crate::paths::Shown;
use crate::problem::{Problem, Result};
use crate::table::Schema;
use crate::wording::count;

/// One folder's wanted state.
pub(crate) struct Target<'a> {
    pub folder: String,
    pub files: Vec<OutputFile<'a>>,
    pub contents: Contents,
    /// The tables among the files, for the manifest to describe.
    pub schemas: Vec<Schema>,
    /// Allows dropping a game or rule set, and replacing real data with the sample.
    pub may_drop: bool,
}

impl Target<'_> {
    /// A folder with no files yet.
    pub(crate) fn new(folder: &str, contents: Contents) -> Self {
        Self {
            folder: folder.to_owned(),
            files: Vec::new(),
            contents,
            schemas: Vec::new(),
            may_drop: false,
        }
    }

    pub(super) fn paths(&self) -> BTreeSet<String> {
        self.files.iter().map(|file| file.path.clone()).collect()
    }
}

/// What publishing did to one folder, in numbers of files.
#[derive(Debug)]
pub(crate) struct Outcome {
    pub folder: PathBuf,
    pub written: usize,
    pub unchanged: usize,
    pub removed: usize,
}

impl std::fmt::Display for Outcome {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let Self {
            unchanged, removed, ..
        } = self;
        let folder = self.folder.shown();
        let written = count(self.written, "file", "files");
        write!(
            f,
            "Wrote {folder}: {written} changed, {unchanged} unchanged, {removed} removed"
        )
    }
}

/// Writes each target to its folder under `root`, and changes none of the files in `read`.
pub(crate) fn publish(
    root: &Path,
    targets: &[Target<'_>],
    read: &ReadFiles,
    progress: &dyn Progress,
) -> Result<Vec<Outcome>> {
    for target in targets {
        check_paths(&target.files)?;
    }
    let workspace = Workspace::lock(root, progress)?;
    let plans = prepare(root, targets, read, Some(&workspace), progress)?;
    plans
        .iter()
        .map(|plan| commit(root, plan, &workspace))
        .collect()
}

/// Fails wherever [`publish`] would before its first change. It writes nothing.
pub(crate) fn rehearse(
    root: &Path,
    targets: &[Target<'_>],
    read: &ReadFiles,
    progress: &dyn Progress,
) -> Result<()> {
    for target in targets {
        check_paths(&target.files)?;
    }
    prepare(root, targets, read, None, progress)?;
    Ok(())
}

/// Produces every file and makes every check. With a workspace, changed files are staged there.
fn prepare<'a>(
    root: &Path,
    targets: &'a [Target<'a>],
    read: &ReadFiles,
    workspace: Option<&Workspace>,
    progress: &dyn Progress,
) -> Result<Vec<Plan<'a>>> {
    let mut plans = Vec::new();
    for target in targets {
        let plan = Plan::new(root, target)?;
        plan.refuse_losses()?;
        plans.push(plan);
    }
    for plan in &mut plans {
        plan.find_changes(workspace, progress)?;
        plan.refuse_obstacles(read)?;
    }
    Ok(plans)
}

fn commit(root: &Path, plan: &Plan<'_>, workspace: &Workspace) -> Result<Outcome> {
    let target = plan.target;
    let wanted = target.paths();
    let journal = journal(root, &target.folder);
    if !plan.changed.is_empty() {
        let all_ours = Manifest::new(Contents::default(), &[], &plan.owned | &wanted);
        workspace.write(&journal, all_ours.to_text().as_bytes())?;
    }

    // Pruning comes first, because on a disk that ignores case an old name may be a new file.
    let mut removed = 0;
    for path in plan.owned.difference(&wanted) {
        if disk::prune(&plan.folder, path)? {
            removed += 1;
        }
    }
    for &index in &plan.changed {
        let staged = workspace.staged(&target.folder, index);
        disk::move_into_place(&staged, &plan.folder.join(&target.files[index].path))?;
    }

    let manifest = Manifest::new(target.contents.clone(), &target.schemas, wanted);
    workspace.write(
        &plan.folder.join(MANIFEST_FILE),
        manifest.to_text().as_bytes(),
    )?;
    if journal.exists() {
        fs::remove_file(&journal).map_err(|cause| Problem::io("remove", &journal, &cause))?;
    }
    Ok(Outcome {
        folder: plan.folder.clone(),
        written: plan.changed.len(),
        unchanged: target.files.len() - plan.changed.len(),
        removed,
    })
}
