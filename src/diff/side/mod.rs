//! One side of a comparison: tables, wherever they come from.

mod built;
mod source;

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

pub use built::schema_of_file;
pub use source::{Located, Source};

use crate::formats::text;
use crate::games::{GAMES, Game};
use crate::output::METHOD;
use crate::problem::{Problem, Result, Skipped};
use crate::project::Project;
use crate::table::csv::{self, Dialect};
use crate::table::{Schema, Table};

/// How much of a build a side holds. What it cannot hold is left out of the comparison.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Extent {
    Whole,
    /// A folder inside a build.
    Folder,
    File,
}

pub struct Side<'a> {
    pub label: &'a str,
    pub extent: Extent,
    pub files: Vec<TableFile<'a>>,
    /// `None` without a manifest.
    pub method: Option<u32>,
    pub skipped: &'a [Skipped],
}

impl<'a> Side<'a> {
    pub fn of_project(label: &'a str, project: &'a Project) -> Self {
        let file = |table: Table<'a>| {
            let place = Place::of(&table.path)?;
            Some(place.holding(
                format!("{}.csv of {label}", table.path),
                Content::Computed(table),
            ))
        };
        let files = crate::build::tables(project).filter_map(file).collect();
        Self {
            label,
            extent: Extent::Whole,
            files,
            method: Some(METHOD),
            skipped: &project.skipped,
        }
    }

    /// The rule sets of a game, with `None` for a game that has none or a lone file that does not say.
    pub fn rule_sets(&self, game: &str) -> BTreeSet<Option<&str>> {
        self.files
            .iter()
            .filter(|file| file.game == game)
            .map(|file| file.rules.as_deref())
            .collect()
    }

    pub fn files_of(&self, schema: &Schema, rules: Option<&str>) -> Vec<&TableFile<'a>> {
        self.files
            .iter()
            .filter(|file| file.table == schema.path && file.rules.as_deref() == rules)
            .collect()
    }
}

/// Where a table belongs.
#[derive(Clone)]
pub struct Place {
    game: &'static dyn Game,
    pub schema: &'static Schema,
    rules: Option<String>,
    name: String,
}

impl Place {
    /// From a path under `csv/`, without its extension.
    fn of(path: &str) -> Option<Self> {
        let (game, schema) = schemas().find(|(_, schema)| schema.matches(path))?;
        let (folders, name) = path.rsplit_once('/')?;
        let varies =
            |(pattern, _): &(&str, &str)| pattern.starts_with(|c: char| c.is_ascii_uppercase());
        let rules = schema
            .path
            .split('/')
            .zip(folders.split('/'))
            .find(varies)
            .map(|(_, folder)| folder.to_owned());
        Some(Self {
            game,
            schema,
            rules,
            name: name.to_owned(),
        })
    }

    fn holding(self, shown: String, content: Content<'_>) -> TableFile<'_> {
        TableFile {
            game: self.game.id(),
            table: self.schema.path,
            rules: self.rules,
            name: self.name,
            shown,
            content,
        }
    }
}

fn schemas() -> impl Iterator<Item = (&'static dyn Game, &'static Schema)> {
    GAMES
        .iter()
        .flat_map(|&game| game.schemas().iter().map(move |&schema| (game, schema)))
}

enum Content<'a> {
    Disk(PathBuf),
    Text(&'a str),
    Computed(Table<'a>),
}

/// A table, or one part of a table that is split over files. It is read or computed when asked for.
pub struct TableFile<'a> {
    game: &'static str,
    table: &'static str,
    rules: Option<String>,
    /// Without folder or extension.
    pub name: String,
    /// For messages.
    pub shown: String,
    content: Content<'a>,
}

impl<'a> TableFile<'a> {
    /// Text that belongs to no side.
    pub fn loose(shown: String, text: &'a str) -> Self {
        Self {
            game: "",
            table: "",
            rules: None,
            name: String::new(),
            shown,
            content: Content::Text(text),
        }
    }

    /// With line feeds.
    pub fn text(&self) -> Result<Cow<'_, str>> {
        let failed = |cause| Problem::io("read", Path::new(&self.shown), &cause);
        let bytes = match &self.content {
            Content::Text(text) => return Ok((*text).into()),
            Content::Disk(path) => std::fs::read(path).map_err(failed)?,
            Content::Computed(table) => {
                let mut bytes = Vec::new();
                csv::write(table, Dialect::PLAIN, &mut bytes).map_err(failed)?;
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
