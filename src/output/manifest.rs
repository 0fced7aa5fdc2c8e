//! The list of the files that we wrote to a folder. Only these are ever replaced or removed.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::names::is_safe_path;
use crate::formats::text;
use crate::formats::toml::Document;
use crate::paths::Shown;
use crate::problem::{Problem, Skipped};
use crate::scope::Scope;
use crate::table::{Column, Kind, Schema};

pub(crate) const MANIFEST_FILE: &str = ".statwright-manifest.toml";
const FORMAT: u32 = 1;
/// The version of the calculations. A release that changes a result for the same input raises it,
/// so that `diff` can tell such a change from a patch.
pub(crate) const METHOD: u32 = 1;

/// What data a folder was built from.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Contents {
    /// Games, or games and rule sets: `dnd`, `kingdoms/crusades`.
    pub scopes: BTreeSet<Scope>,
    /// The scopes that come from the sample.
    pub sample: BTreeSet<Scope>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub skipped: Vec<Skipped>,
}

/// Sorted, a path a line and no hashes, so that a committed manifest merges.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Manifest {
    format: u32,
    pub method: u32,
    #[serde(flatten)]
    pub contents: Contents,
    pub files: BTreeSet<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    tables: Vec<TableEntry>,
}

/// What `diff` must know of a table, so that it needs neither the game nor its pack.
#[derive(Debug, Serialize, Deserialize)]
struct TableEntry {
    game: String,
    name: String,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    per_rule_set: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    parts: Option<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    slow: bool,
    key: Vec<String>,
    columns: BTreeMap<String, Kind>,
}

impl TableEntry {
    fn of(schema: &Schema) -> Self {
        let mut columns = BTreeMap::new();
        for column in schema.columns.iter() {
            columns.insert(column.name.clone(), column.kind);
        }
        Self {
            game: schema.game.clone(),
            name: schema.name.clone(),
            per_rule_set: schema.is_per_rule_set,
            parts: schema.parts.clone(),
            slow: schema.is_slow,
            key: schema.key_names(),
            columns,
        }
    }

    /// The key comes first. The order of the other columns is the file's own.
    fn to_schema(&self) -> Schema {
        let others = self.columns.keys().filter(|name| !self.key.contains(name));
        let mut columns = Vec::new();
        for name in self.key.iter().chain(others) {
            let kind = self.columns.get(name).copied().unwrap_or(Kind::Text);
            columns.push(Column::new(name, kind, ""));
        }
        let mut schema = Schema::new(&self.game, &self.name, "", self.key.len(), columns);
        schema.is_per_rule_set = self.per_rule_set;
        schema.parts = self.parts.clone();
        schema.is_slow = self.slow;
        schema
    }
}

impl Manifest {
    pub(crate) fn new(contents: Contents, schemas: &[Schema], files: BTreeSet<String>) -> Self {
        let tables = schemas.iter().map(TableEntry::of).collect();
        Self {
            format: FORMAT,
            method: METHOD,
            contents,
            files,
            tables,
        }
    }

    /// `None` where there is no such file.
    pub(crate) fn read(path: &Path) -> Result<Option<Self>, Problem> {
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
        let file = path.shown();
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
            Some(path) => Err(document.locate(
                Problem::new("expected a path inside the manifest's folder").help(advice),
                &["files", path],
            )),
            None => Ok(Some(manifest)),
        }
    }

    /// The tables that the folder holds. The manifests of the first release name none.
    pub(crate) fn schemas(&self) -> Vec<Schema> {
        self.tables.iter().map(TableEntry::to_schema).collect()
    }

    pub(crate) fn to_text(&self) -> String {
        let body = toml::to_string_pretty(self).expect("a manifest holds only numbers and strings");
        format!("# The files that statwright wrote here. It replaces or removes no others.\n{body}")
    }
}
