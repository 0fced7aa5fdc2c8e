//! The hidden folder beside the output, with the lock, the staged files and the journals.
//!
//! It lies beside the output so that moving a staged file into place is one atomic rename.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use super::disk::move_into_place;
use super::{Progress, TemporaryFolder};
use crate::problem::Problem;

pub(crate) const WORKSPACE_FOLDER: &str = ".statwright";

pub(super) struct Workspace {
    // Fields are dropped in this order, so the staged files go before the lock does.
    staging: TemporaryFolder,
    /// The system releases it however the process ends.
    _lock: File,
}

impl Workspace {
    /// Waits for any other command that is writing to `root`.
    pub(super) fn lock(root: &Path, progress: &dyn Progress) -> Result<Self, Problem> {
        let folder = root.join(WORKSPACE_FOLDER);
        fs::create_dir_all(&folder).map_err(|cause| Problem::io("write to", root, &cause))?;
        let path = folder.join("lock");
        let lock =
            acquire(&path, root, progress).map_err(|cause| Problem::io("lock", &path, &cause))?;

        let path = folder.join("staging");
        let staging = TemporaryFolder::at(path.clone())
            .map_err(|cause| Problem::io("create", &path, &cause))?;
        let workspace = Self {
            staging,
            _lock: lock,
        };
        workspace.write(&folder.join(".gitignore"), b"*\n")?;
        Ok(workspace)
    }

    /// Where the new content of a target's file waits until every file is ready.
    pub(super) fn staged(&self, target: &str, index: usize) -> PathBuf {
        self.staging.path().join(format!("{target}-{index}"))
    }

    /// Replaces a small file in one step, unless it already holds `bytes`.
    pub(super) fn write(&self, path: &Path, bytes: &[u8]) -> Result<(), Problem> {
        if fs::read(path).is_ok_and(|old| old == bytes) {
            return Ok(());
        }
        let staged = self.staging.path().join("small");
        fs::write(&staged, bytes).map_err(|cause| Problem::io("write", path, &cause))?;
        move_into_place(&staged, path)
    }
}

/// The file that lists what an unfinished command was writing to one target.
pub(super) fn journal(root: &Path, target: &str) -> PathBuf {
    root.join(WORKSPACE_FOLDER)
        .join(format!("unfinished-{target}.toml"))
}

fn acquire(path: &Path, root: &Path, progress: &dyn Progress) -> io::Result<File> {
    let file = File::options()
        .create(true)
        .write(true)
        .truncate(false)
        .open(path)?;
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => {
            progress.waiting_for(root);
            file.lock()?;
        }
        outcome => outcome?,
    }
    Ok(file)
}
