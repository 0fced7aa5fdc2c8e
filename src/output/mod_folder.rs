//! Writes the mod that `edit` makes.
//!
//! People go on to change a mod by hand, so a list of paths is not enough to know what may be
//! replaced. The folder gets a record with a checksum of each file. A file is replaced or removed
//! only while it is exactly what the last `edit` wrote.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::names::is_safe_path;
use super::{ReadFiles, disk};
use crate::formats::text;
use crate::formats::toml::Document;
use crate::paths::Shown;
use crate::problem::{Error, ErrorKind, Problem, Result};

const RECORD_FILE: &str = ".statwright-edit.toml";
const FORMAT: u32 = 1;

/// One file of a mod.
#[derive(Debug, Clone)]
pub(crate) struct ModFile {
    /// Within the mod's folder, with `/`.
    pub path: String,
    pub bytes: Vec<u8>,
}

#[derive(Default, Serialize, Deserialize)]
struct Record {
    format: u32,
    /// The CRC-32 of each file, by its path.
    files: BTreeMap<String, u32>,
}

/// Makes `folder` hold `files`, and returns the files of an earlier `edit` that it removed.
///
/// Nothing is written unless everything can be. `inputs` holds the input folders, whole.
pub(crate) fn write_mod(
    folder: &Path,
    files: &[ModFile],
    inputs: &ReadFiles,
) -> Result<Vec<String>> {
    refuse_input(folder, inputs)?;
    if folder.exists() && !folder.is_dir() {
        let message = format!("{} is a file; expected a folder", folder.shown());
        return Err(Problem::new(message).into());
    }
    let earlier = Record::read(folder)?;
    let mut record = Record {
        format: FORMAT,
        files: BTreeMap::new(),
    };
    let mut problems = Vec::new();
    for file in files {
        if !is_safe_path(&file.path) {
            let message = format!("`{}` cannot be the name of a file on Windows", file.path);
            return Err(Problem::new(message).into());
        }
        let path = folder.join(&file.path);
        refuse_input(&path, inputs)?;
        let is_free = path.symlink_metadata().is_err();
        let is_current = fs::read(&path).is_ok_and(|bytes| bytes == file.bytes);
        if !is_free && !is_current && !earlier.is_untouched(folder, &file.path) {
            problems.push(in_the_way(&path));
        }
        // A file of the user's that happens to be right stays the user's.
        if is_free || earlier.files.contains_key(&file.path) {
            record
                .files
                .insert(file.path.clone(), checksum(&file.bytes));
        }
    }
    Error::unless_empty(problems)?;

    let mut removed = Vec::new();
    for path in earlier.files.keys() {
        let is_stale = !record.files.contains_key(path) && earlier.is_untouched(folder, path);
        if is_stale && !inputs.contains(&folder.join(path)) && disk::prune(folder, path)? {
            removed.push(path.clone());
        }
    }
    for file in files {
        write(&folder.join(&file.path), &file.bytes)?;
    }
    write(&folder.join(RECORD_FILE), record.to_text().as_bytes())?;
    Ok(removed)
}

/// A new file would become part of the input too, so its nearest existing folder is what counts.
fn refuse_input(path: &Path, inputs: &ReadFiles) -> Result<(), Problem> {
    let absolute = std::path::absolute(path).unwrap_or_else(|_| PathBuf::from(path));
    let mut existing = absolute.ancestors().filter(|path| path.exists());
    if existing.next().is_some_and(|path| inputs.contains(path)) {
        let message = format!("{} is an input, or lies inside one", path.shown());
        let help = "`edit` never writes to its input; give -o a folder outside it";
        return Err(Problem::of_kind(ErrorKind::WouldLoseData, message).help(help));
    }
    Ok(())
}

fn in_the_way(path: &Path) -> Problem {
    let message = format!(
        "{} is in the way: `edit` did not write it, or it has been changed since",
        path.shown()
    );
    let help = "to build on that file, give its mod as a further input and -o another folder";
    Problem::of_kind(ErrorKind::WouldLoseData, message).help(help)
}

fn write(path: &Path, bytes: &[u8]) -> Result<(), Problem> {
    if let Some(parent) = path.parent() {
        fs::create_dir_all(parent).map_err(|cause| Problem::io("create", parent, &cause))?;
    }
    disk::replace_file(path, bytes)
}

fn checksum(bytes: &[u8]) -> u32 {
    let mut crc = flate2::Crc::new();
    crc.update(bytes);
    crc.sum()
}

impl Record {
    fn read(folder: &Path) -> Result<Self, Problem> {
        let path = folder.join(RECORD_FILE);
        if !path.is_file() {
            return Ok(Self::default());
        }
        let bytes = fs::read(&path).map_err(|cause| Problem::io("read", &path, &cause))?;
        let file = path.shown();
        let text = text::decode(&file, &bytes)?;
        let document = Document { file, text };
        document.check_format(FORMAT)?;
        let mut record: Self = document.parse()?;
        record.files.retain(|path, _| is_safe_path(path));
        Ok(record)
    }

    /// Whether the file at `path` is still what was recorded.
    fn is_untouched(&self, folder: &Path, path: &str) -> bool {
        let Some(&recorded) = self.files.get(path) else {
            return false;
        };
        fs::read(folder.join(path)).is_ok_and(|bytes| checksum(&bytes) == recorded)
    }

    fn to_text(&self) -> String {
        let body = toml::to_string(self).expect("a record holds only numbers and strings");
        format!(
            "# The files that `statwright edit` wrote here. The game ignores this list.\n{body}"
        )
    }
}
