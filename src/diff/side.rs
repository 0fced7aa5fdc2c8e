//! One side of a comparison: tables, wherever they come from.

use std::any::Any;
use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use crate::formats::text;
use crate::input::SourceFile;
use crate::problem::{Problem, Result, Skipped};
use crate::scope::Scope;
use crate::table::csv::{self, Dialect};
use crate::table::{Schema, Table, TablePath};

/// How much of a build a side holds. What it cannot hold is left out of the comparison.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Extent {
    Whole,
    /// A folder inside a build.
    Folder,
    File,
}

/// What a game's data has for a shared engine, such as combat, whose types this module cannot know.
pub(crate) type Extension<'a> = &'a (dyn Any + Send + Sync);

/// The old version or the new one.
pub(crate) struct Side<'a> {
    pub label: &'a str,
    pub extent: Extent,
    /// Game by game, in the order in which a report lists them.
    pub files: Vec<TableFile<'a>>,
    /// `None` without a manifest.
    pub method: Option<u32>,
    /// It was built before manifests described tables, and lacks what later releases added.
    pub is_from_first_release: bool,
    pub skipped: &'a [Skipped],
    /// By game. Built tables have none.
    pub extensions: BTreeMap<&'a str, Extension<'a>>,
}

impl<'a> Side<'a> {
    /// The rule sets of a game. `None` stands for a game that has none, or for a lone file.
    pub(crate) fn rule_sets(&self, game: &str) -> BTreeSet<Option<&str>> {
        let mut rule_sets = BTreeSet::new();
        for file in &self.files {
            if file.schema.game == game {
                rule_sets.insert(file.path.scope.rules.as_deref());
            }
        }
        rule_sets
    }

    /// The files of one table.
    pub(crate) fn files_of(&self, scope: &Scope, table: &str) -> Vec<&TableFile<'a>> {
        let files = self.files.iter();
        files
            .filter(|file| file.schema.name == table && file.path.scope == *scope)
            .collect()
    }
}

/// Where a table's text comes from.
pub(crate) enum Content<'a> {
    File(SourceFile),
    Text(&'a str),
    Computed(Table<'a>),
}

/// A table, or one part of a split table. It is read or computed when asked for.
pub(crate) struct TableFile<'a> {
    pub schema: Schema,
    pub path: TablePath,
    /// Its name in messages.
    pub shown: String,
    pub content: Content<'a>,
}

impl<'a> TableFile<'a> {
    /// A table of the version that is called `label`.
    pub(crate) fn computed(table: Table<'a>, label: &str) -> Self {
        Self {
            schema: table.schema.clone(),
            path: table.file.clone(),
            shown: format!("{}.csv of {label}", table.path()),
            content: Content::Computed(table),
        }
    }

    /// Text that belongs to no build.
    pub(crate) fn loose(schema: &Schema, shown: String, text: &'a str) -> Self {
        let path = TablePath {
            scope: Scope::of_game(&schema.game),
            part: None,
        };
        Self {
            schema: schema.clone(),
            path,
            shown,
            content: Content::Text(text),
        }
    }

    /// Its CSV text, with line feeds as line ends.
    pub(crate) fn text(&self) -> Result<Cow<'_, str>> {
        let bytes = match &self.content {
            Content::Text(text) => return Ok((*text).into()),
            Content::File(file) => file.head(u64::MAX)?,
            Content::Computed(table) => {
                let mut bytes = Vec::new();
                csv::write(table, Dialect::PLAIN, &mut bytes)
                    .map_err(|cause| Problem::io("read", Path::new(&self.shown), &cause))?;
                bytes
            }
        };
        // A table as we wrote it needs no second copy.
        let is_plain = !bytes.starts_with("\u{feff}".as_bytes())
            && memchr::memchr2(b'\r', 0, &bytes).is_none();
        Ok(match String::from_utf8(bytes) {
            Ok(text) if is_plain => text.into(),
            Ok(text) => text::decode(&self.shown, text.as_bytes())?.into(),
            Err(error) => text::decode(&self.shown, error.as_bytes())?.into(),
        })
    }
}
