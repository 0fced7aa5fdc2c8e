//! The list of the files that we wrote to a folder. Only these are ever replaced or removed.

use std::collections::BTreeSet;
use std::io;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::names::is_safe_path;
use crate::formats::text;
use crate::formats::toml::Document;
use crate::problem::{Problem, Skipped};

pub const MANIFEST_FILE: &str = ".statwright-manifest.toml";
const FORMAT: u32 = 1;
/// Raised by a release that changes a result for the same input, so that `diff` can tell that from a patch.
pub const METHOD: u32 = 1;

/// What data a folder was built from.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Contents {
    /// Games, or games and rule sets: `dnd`, `kingdoms/crusades`.
    pub scopes: BTreeSet<String>,
    /// The scopes that come from the sample.
    pub sample: BTreeSet<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub skipped: Vec<Skipped>,
}

/// Sorted, a path a line and no hashes, so that a committed manifest merges.
#[derive(Debug, Serialize, Deserialize)]
pub struct Manifest {
    format: u32,
    pub method: u32,
    #[serde(flatten)]
    pub contents: Contents,
    pub files: BTreeSet<String>,
}

impl Manifest {
    pub fn new(contents: Contents, files: BTreeSet<String>) -> Self {
        Self {
            format: FORMAT,
            method: METHOD,
            contents,
            files,
        }
    }

    /// `None` where there is no such file.
    pub fn read(path: &Path) -> Result<Option<Self>, Problem> {
        let bytes = match std::fs::read(path) {
            Err(cause)
                if matches!(
                    cause.kind(),
                    io::ErrorKind::NotFound | io::ErrorKind::NotADirectory
                ) =>
            {
                return Ok(None);
            }
            bytes => bytes.map_err(|cause| Problem::io("read", path, &cause))?,
        };
        let file = path.display().to_string();
        let document = Document {
            text: text::decode(&file, &bytes)?,
            file,
        };
        let advice = "restore the manifest from version control, or build into an empty folder";
        document.check_format(FORMAT).map_err(|problem| {
            if problem.help.is_some() {
                problem
            } else {
                problem.help(advice)
            }
        })?;
        let manifest: Self = document.parse().map_err(|problem| problem.help(advice))?;
        match manifest.files.iter().find(|path| !is_safe_path(path)) {
            Some(path) => Err(document.place(
                Problem::new("expected a path inside the manifest's folder").help(advice),
                path,
            )),
            None => Ok(Some(manifest)),
        }
    }

    pub fn to_text(&self) -> String {
        let body = toml::to_string_pretty(self).expect("a manifest holds only numbers and strings");
        format!("# The files that statwright wrote here. It replaces or removes no others.\n{body}")
    }
}
