//! File operations, each of which leaves a file whole or absent.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::ReadFiles;
use crate::problem::Problem;

/// Virus scanners and indexers hold a file for a moment; Excel holds it until it is closed.
const RETRY_PAUSES_MS: [u64; 5] = [20, 50, 150, 400, 900];
/// Windows' codes for a file that another program has open or locked.
const WINDOWS_IN_USE: [i32; 2] = [32, 33];
/// Linux follows no more links in a row than this.
const MAX_LINKS: usize = 40;

/// Moves a finished file to its path, and creates the folders on the way.
pub(super) fn move_into_place(staged: &Path, path: &Path) -> Result<(), Problem> {
    retry("replace", path, || rename_or_copy(staged, path))
}

fn rename_or_copy(staged: &Path, path: &Path) -> io::Result<()> {
    let mut outcome = fs::rename(staged, path);
    if outcome
        .as_ref()
        .is_err_and(|cause| cause.kind() == io::ErrorKind::NotFound)
    {
        fs::create_dir_all(parent(path))?;
        outcome = fs::rename(staged, path);
    }
    match outcome {
        // The folder is a link to another disk, and no rename crosses disks.
        Err(cause) if cause.kind() == io::ErrorKind::CrossesDevices => {
            write_beside(path, |out| {
                io::copy(&mut File::open(staged)?, out).map(drop)
            })?
            .persist(path)?;
            Ok(())
        }
        outcome => outcome,
    }
}

/// Writes a hidden file in the folder of `path`, from where a rename is atomic.
fn write_beside(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<tempfile::TempPath> {
    fs::create_dir_all(parent(path))?;
    // The crate's own files are private to their owner, which a published file must not be.
    let mut file = tempfile::Builder::new().make_in(parent(path), |path| File::create_new(path))?;
    write_buffered(&mut file, write)?;
    Ok(file.into_temp_path())
}

fn parent(path: &Path) -> &Path {
    match path.parent() {
        Some(parent) if !parent.as_os_str().is_empty() => parent,
        _ => Path::new("."),
    }
}

/// Removes one of our files, and the folders that this leaves empty. False if it was not there.
pub(super) fn prune(folder: &Path, relative: &str) -> Result<bool, Problem> {
    let path = folder.join(relative);
    let is_file = path.symlink_metadata().is_ok_and(|found| found.is_file());
    if !is_file || false_folder(folder, relative).is_some() {
        return Ok(false);
    }
    retry("remove", &path, || fs::remove_file(&path))?;
    for parent in path.ancestors().skip(1) {
        // Removing a folder fails while it holds anything.
        if parent == folder || fs::remove_dir(parent).is_err() {
            break;
        }
    }
    Ok(true)
}

/// A file or a link where `relative` needs a folder. A link could lead out of the output.
pub(super) fn false_folder(folder: &Path, relative: &str) -> Option<PathBuf> {
    for (end, _) in relative.match_indices('/') {
        let parent = folder.join(&relative[..end]);
        if parent.symlink_metadata().is_ok_and(|found| !found.is_dir()) {
            return Some(parent);
        }
    }
    None
}

/// Writes the file that the user named with `-o`, unless the command has read that file.
pub(crate) fn write_report(path: &Path, bytes: &[u8], read: &ReadFiles) -> Result<(), Problem> {
    write_report_with(path, read, |out| out.write_all(bytes))
}

/// Like [`write_report`], for a report that is made while it is written.
pub(crate) fn write_report_with(
    path: &Path,
    read: &ReadFiles,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<(), Problem> {
    if path.is_file() {
        read.refuse_change(path)?;
    }
    replace_file_with(path, write)
}

/// Writes one file that no manifest lists, in one step. A link is written through.
pub(crate) fn replace_file(path: &Path, bytes: &[u8]) -> Result<(), Problem> {
    replace_file_with(path, |out| out.write_all(bytes))
}

fn replace_file_with(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<(), Problem> {
    if path.exists() && !path.is_file() {
        // A device or a pipe, such as /dev/stdout, is written to and not replaced.
        let written = File::create(path).and_then(|file| write_buffered(file, write));
        return written.map_err(|cause| Problem::io("write", path, &cause));
    }
    let real = follow_links(path).map_err(|cause| Problem::io("write", path, &cause))?;
    let staged = write_beside(&real, write).map_err(|cause| Problem::io("write", path, &cause))?;
    move_into_place(&staged, &real)
}

fn write_buffered(
    file: impl Write,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let mut buffered = io::BufWriter::new(file);
    write(&mut buffered)?;
    buffered.flush()
}

/// Where a link leads. Unlike `canonicalize`, this does not need that file to exist yet.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MAX_LINKS {
        match fs::read_link(&path) {
            Ok(target) => path = parent(&path).join(target),
            Err(_) => return Ok(path),
        }
    }
    Err(io::Error::other("it is a link that leads back to itself"))
}

/// Tries again for as long as another program may be holding the file for a moment.
fn retry(action: &str, path: &Path, attempt: impl Fn() -> io::Result<()>) -> Result<(), Problem> {
    let mut pauses = RETRY_PAUSES_MS.into_iter();
    loop {
        let Err(cause) = attempt() else {
            return Ok(());
        };
        let problem = Problem::io(action, path, &cause);
        if !may_be_in_use(&cause) {
            return Err(problem);
        }
        let Some(pause) = pauses.next() else {
            let help =
                "if a program such as Excel has it open, close it; then run the command again";
            return Err(problem.help(help));
        };
        std::thread::sleep(Duration::from_millis(pause));
    }
}

fn may_be_in_use(cause: &io::Error) -> bool {
    let is_windows_code = cause
        .raw_os_error()
        .is_some_and(|code| WINDOWS_IN_USE.contains(&code));
    matches!(
        cause.kind(),
        io::ErrorKind::PermissionDenied | io::ErrorKind::ResourceBusy
    ) || (cfg!(windows) && is_windows_code)
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;

    fn retry_failing(times: usize, kind: io::ErrorKind) -> Result<(), Problem> {
        let attempts = Cell::new(0);
        retry("replace", Path::new("units.csv"), || {
            attempts.set(attempts.get() + 1);
            if attempts.get() > times {
                Ok(())
            } else {
                Err(kind.into())
            }
        })
    }

    #[test]
    fn a_file_held_for_a_moment_is_tried_again_and_one_held_for_good_is_named() {
        assert_eq!(retry_failing(2, io::ErrorKind::PermissionDenied), Ok(()));
        let problem = retry_failing(usize::MAX, io::ErrorKind::PermissionDenied).unwrap_err();
        assert!(problem.message.starts_with("cannot replace units.csv"));
        assert!(problem.help.unwrap().contains("Excel"));
    }

    #[test]
    fn another_failure_is_not_blamed_on_excel() {
        assert_eq!(
            retry_failing(1, io::ErrorKind::StorageFull)
                .unwrap_err()
                .help,
            None
        );
    }
}
