//! Lists the files of a folder.

use std::path::Path;

use walkdir::{DirEntry, WalkDir};

use super::{SourceFile, join_label};
use crate::output::is_built_folder;
use crate::paths::Shown;
use crate::problem::{Log, Problem};

const MAX_DEPTH: usize = 64;

/// Every file under `root`, except clutter and our own output. Messages call the folder `label`.
pub(super) fn list(root: &Path, label: &str, log: &mut Log) -> Vec<SourceFile> {
    let entries = WalkDir::new(root)
        .follow_links(true)
        .max_depth(MAX_DEPTH)
        .sort_by_file_name()
        .into_iter()
        .filter_entry(is_wanted);
    let mut files = Vec::new();
    for entry in entries {
        match entry {
            Ok(entry) if entry.file_type().is_file() => {
                let relative = relative_path(root, entry.path());
                let shown = join_label(label, &relative);
                files.push(SourceFile::on_disk(relative, shown, entry.into_path()));
            }
            Ok(entry) if entry.depth() == MAX_DEPTH => {
                let problem = Problem::new(format!("folders nest more than {MAX_DEPTH} deep"));
                log.error(problem.in_file(entry.path().shown()));
            }
            Ok(_) => {}
            Err(error) => log.error(explain(root, &error)),
        }
    }
    files
}

/// Whether this names a hidden file, a lock file of Office, or what a Mac adds to a zip.
pub(super) fn is_clutter(name: &str) -> bool {
    name.starts_with('.') || name.starts_with("~$") || name == "__MACOSX"
}

fn is_wanted(entry: &DirEntry) -> bool {
    if entry.depth() == 0 {
        return true;
    }
    let is_our_output = entry.file_type().is_dir() && is_built_folder(entry.path());
    !is_our_output && !is_clutter(&entry.file_name().to_string_lossy())
}

fn relative_path(root: &Path, path: &Path) -> String {
    let below = path.strip_prefix(root).unwrap_or(path);
    let parts: Vec<_> = below.iter().map(|part| part.to_string_lossy()).collect();
    parts.join("/")
}

fn explain(root: &Path, error: &walkdir::Error) -> Problem {
    let path = error.path().unwrap_or(root);
    if let Some(cause) = error.io_error() {
        return Problem::io("read", path, cause);
    }
    let target = error.loop_ancestor().unwrap_or(root).shown();
    Problem::new(format!("a link loop: this link leads back to {target}"))
        .in_file(path.shown())
        .help("remove the link")
}
