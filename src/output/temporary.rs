//! Temporary folders that go away however the command ends, Ctrl+C included.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

/// Other threads may still be writing into a folder while it is removed.
const REMOVAL_ATTEMPTS: usize = 20;

/// Every temporary folder that exists now. A signal handler can reach nothing but a global.
static FOLDERS: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// A folder that is removed, with all that it holds, when this value is dropped.
#[derive(Debug)]
pub(crate) struct TemporaryFolder {
    path: PathBuf,
}

impl TemporaryFolder {
    /// A new folder in the system's place for temporary files.
    pub(crate) fn new() -> io::Result<Self> {
        let mut folders = folders();
        let path = tempfile::Builder::new()
            .prefix("statwright-")
            .tempdir()?
            .keep();
        folders.push(path.clone());
        Ok(Self { path })
    }

    /// An empty folder at `path`. Whatever a killed command left there is removed first.
    pub(crate) fn at(path: PathBuf) -> io::Result<Self> {
        let mut folders = folders();
        if path.exists() {
            fs::remove_dir_all(&path)?;
        }
        fs::create_dir_all(&path)?;
        folders.push(path.clone());
        Ok(Self { path })
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }
}

impl Drop for TemporaryFolder {
    fn drop(&mut self) {
        let mut folders = folders();
        // A folder that cannot be removed does no harm, and the command's result matters more.
        let _ = fs::remove_dir_all(&self.path);
        folders.retain(|path| *path != self.path);
    }
}

fn folders() -> MutexGuard<'static, Vec<PathBuf>> {
    FOLDERS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Removes every temporary folder and ends the process.
pub(crate) fn clean_up_and_exit(status: i32) -> ! {
    // The lock is held to the end, so no other thread gets to report the missing folders.
    let folders = folders();
    for path in folders.iter() {
        for _ in 0..REMOVAL_ATTEMPTS {
            if fs::remove_dir_all(path).is_ok() {
                break;
            }
        }
    }
    std::process::exit(status)
}
