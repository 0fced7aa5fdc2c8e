//! The file operations of publishing, each of which leaves a file whole or absent.

use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::Progress;
use crate::problem::Problem;

const WORKSPACE_FOLDER: &str = ".statwright";
/// Virus scanners and indexers hold a file for a moment; Excel holds it until it is closed.
const RETRY_PAUSES_MS: [u64; 5] = [20, 50, 150, 400, 900];

/// The lock, the staging folder and the journals, beside the output so that a rename is atomic.
pub struct Workspace {
    folder: PathBuf,
    staging: PathBuf,
    /// The system releases it however the process ends.
    _lock: File,
}

impl Workspace {
    pub fn lock(root: &Path, progress: &dyn Progress) -> Result<Self, Problem> {
        let folder = root.join(WORKSPACE_FOLDER);
        fs::create_dir_all(&folder).map_err(|cause| Problem::io("write to", root, &cause))?;
        let path = folder.join("lock");
        let lock =
            acquire(&path, root, progress).map_err(|cause| Problem::io("lock", &path, &cause))?;

        let staging = folder.join("staging");
        if staging.exists() {
            fs::remove_dir_all(&staging)
                .map_err(|cause| Problem::io("remove", &staging, &cause))?;
        }
        fs::create_dir(&staging).map_err(|cause| Problem::io("create", &staging, &cause))?;
        let workspace = Self {
            folder,
            staging,
            _lock: lock,
        };
        workspace.write(&workspace.folder.join(".gitignore"), "*\n")?;
        Ok(workspace)
    }

    pub fn staged(&self, kind: &str, index: usize) -> PathBuf {
        self.staging.join(format!("{kind}-{index}"))
    }

    pub fn journal(&self, kind: &str) -> PathBuf {
        self.folder.join(format!("unfinished-{kind}.toml"))
    }

    /// Replaces a small file in one step, unless it already holds `text`.
    pub fn write(&self, path: &Path, text: &str) -> Result<(), Problem> {
        if fs::read(path).is_ok_and(|old| old == text.as_bytes()) {
            return Ok(());
        }
        let staged = self.staging.join("small");
        fs::write(&staged, text).map_err(|cause| Problem::io("write", path, &cause))?;
        move_into_place(&staged, path)
    }
}

impl Drop for Workspace {
    fn drop(&mut self) {
        // What stays behind is removed by the next build.
        let _ = fs::remove_dir_all(&self.staging);
    }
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

pub fn move_into_place(staged: &Path, path: &Path) -> Result<(), Problem> {
    let rename = || match (fs::rename(staged, path), path.parent()) {
        (Err(cause), Some(parent)) if cause.kind() == io::ErrorKind::NotFound => {
            fs::create_dir_all(parent).and_then(|()| fs::rename(staged, path))
        }
        (outcome, _) => outcome,
    };
    retry("replace", path, rename)
}

/// Removes one of our files, and the folders that this leaves empty. False if it was not there.
pub fn prune(folder: &Path, relative: &str) -> Result<bool, Problem> {
    let path = folder.join(relative);
    if false_folder(folder, relative).is_some()
        || !path.symlink_metadata().is_ok_and(|found| found.is_file())
    {
        return Ok(false);
    }
    retry("remove", &path, || fs::remove_file(&path))?;
    // Removing a folder fails while it holds anything, which ends the climb.
    let _ = path
        .ancestors()
        .skip(1)
        .take_while(|parent| *parent != folder)
        .try_for_each(fs::remove_dir);
    Ok(true)
}

/// A file or a link where `relative` needs a folder. A link could lead out of the output.
pub fn false_folder(folder: &Path, relative: &str) -> Option<PathBuf> {
    let mut parents = relative
        .match_indices('/')
        .map(|(end, _)| folder.join(&relative[..end]));
    parents.find(|parent| parent.symlink_metadata().is_ok_and(|found| !found.is_dir()))
}

/// Writes one file outside any manifest, such as a report, in one step.
pub fn replace_file(path: &Path, bytes: &[u8]) -> Result<(), Problem> {
    let failed = |cause: io::Error| Problem::io("write", path, &cause);
    if path.exists() && !path.is_file() {
        // A device or a pipe, such as /dev/stdout, is written to and not replaced.
        return fs::write(path, bytes).map_err(failed);
    }
    let parent = path
        .parent()
        .filter(|parent| !parent.as_os_str().is_empty())
        .unwrap_or(Path::new("."));
    fs::create_dir_all(parent).map_err(failed)?;
    let mut staged = tempfile::Builder::new()
        .make_in(parent, |path| File::create_new(path))
        .map_err(failed)?;
    staged.write_all(bytes).map_err(failed)?;
    move_into_place(&staged.into_temp_path(), path)
}

fn retry(action: &str, path: &Path, attempt: impl Fn() -> io::Result<()>) -> Result<(), Problem> {
    let mut outcome = attempt();
    for pause in RETRY_PAUSES_MS {
        if outcome.is_ok() {
            break;
        }
        std::thread::sleep(Duration::from_millis(pause));
        outcome = attempt();
    }
    outcome.map_err(|cause| {
        Problem::io(action, path, &cause)
            .help("if a program such as Excel has it open, close it; then run the command again")
    })
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;

    #[test]
    fn a_file_held_for_a_moment_is_tried_again_and_one_held_for_good_is_named() {
        let attempts = Cell::new(0);
        let held_twice = || match attempts.replace(attempts.get() + 1) {
            0 | 1 => Err(io::ErrorKind::PermissionDenied.into()),
            _ => Ok(()),
        };
        assert_eq!(retry("replace", Path::new("units.csv"), held_twice), Ok(()));
        let problem = retry("replace", Path::new("units.csv"), || {
            Err(io::ErrorKind::PermissionDenied.into())
        })
        .unwrap_err();
        assert!(problem.message.starts_with("cannot replace units.csv"));
    }
}
