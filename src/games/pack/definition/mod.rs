//! `game.toml`, which declares a pack. `docs/reference/packs.md` explains each setting.
//!
//! What can be checked with no data is checked here. What needs the columns is in `plan.rs`.

mod check;
mod parts;

pub(crate) use parts::{Ordered, Over, Texts, Words};

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use serde::Deserialize;

use super::sources::Pattern;
use super::value::Value;
use crate::diff::Better;
use crate::formats::hpi;
use crate::formats::toml::Document;
use crate::lookup::{self, fold};
use crate::problem::{Error, Problem, Result};

/// The file that makes a folder a pack.
pub(crate) const DEFINITION_FILE: &str = "game.toml";
const FORMAT: u32 = 1;
/// An id names a folder of the site and starts the keys of messages, and these are taken.
pub(super) const RESERVED_IDS: [&str; 19] = [
    "assets",
    "battle",
    "combat",
    "data",
    "diff",
    "dnd",
    "downloads",
    "history",
    "home",
    "kingdoms",
    "locales",
    "note",
    "notes",
    "pack",
    "pages",
    "patches",
    "site",
    "stoneshard",
    "templates",
];

/// A pack, as its `game.toml` declares it.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Definition {
    #[serde(default, rename = "format")]
    _format: u32,
    pub(crate) id: String,
    pub(crate) title: Option<Words>,
    /// What the wiki is about, in a sentence.
    pub(crate) summary: Option<Words>,
    /// Whose game and figures these are, for the foot of each page.
    pub(crate) credit: Option<Words>,
    pub(crate) script: Option<String>,
    pub(crate) archives: Option<Archives>,
    /// In the order in which they are computed.
    pub(crate) tables: Ordered<Arc<TableDefinition>>,
    pub(crate) combat: Option<super::combat::Section>,
    #[serde(skip, default = "no_document")]
    pub(crate) document: Document,
}

/// One `[tables.NAME]`.
#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub(crate) struct TableDefinition {
    // Where its rows come from.
    pub(crate) from: Texts,
    pub(crate) sheet: Option<String>,
    pub(crate) path: Texts,
    pub(crate) records: Option<Records>,
    pub(crate) required: Option<bool>,
    /// Words of which a file must hold one, to be surely this game's.
    pub(crate) evidence: Texts,
    /// Words that show a file to be another game's.
    pub(crate) foreign: Texts,
    pub(crate) key: Texts,
    pub(crate) repeats: Repeats,
    pub(crate) over: Ordered<Over>,

    // How its cells are read.
    pub(crate) ignore: Texts,
    pub(crate) optional: Texts,
    pub(crate) defaults: Ordered<Value>,
    /// Columns whose default is 0. Reading `game.toml` adds them to `defaults`.
    zero: Texts,
    pub(crate) types: Ordered<Type>,
    /// The table whose key a column holds, by column.
    pub(crate) references: Ordered<String>,

    // What is computed.
    #[serde(rename = "where")]
    pub(crate) filter: Option<String>,
    /// Formulas by column.
    pub(crate) columns: Ordered<String>,
    pub(crate) verdict: Texts,
    pub(crate) better: Ordered<Direction>,

    // What readers see.
    pub(crate) publish: Option<bool>,
    /// Whether patch notes list its changed rows. They always list one that caused a flip.
    pub(crate) review: Option<bool>,
    pub(crate) show: Option<Texts>,
    pub(crate) places: Ordered<u32>,
    /// The column that names a row, in each language.
    pub(crate) name: Option<Words>,
    pub(crate) label: Option<Words>,
    pub(crate) about: Option<Words>,
    pub(crate) labels: Ordered<Words>,
    /// What the numbers of a column count, such as seconds.
    pub(crate) units: Ordered<Words>,
    /// The columns of its list. The page of a row has every shown column.
    pub(crate) list: Option<Texts>,
    /// What readers call a word that a cell holds, such as a verdict's `win`.
    pub(crate) words: BTreeMap<String, Words>,
}

/// The HPI archives in which files are also looked for.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Archives {
    hpi_version: u32,
    /// For one path, the first of these that has it wins.
    order: Texts,
    #[serde(skip)]
    patterns: OnceLock<Vec<Pattern>>,
}

impl Archives {
    pub(crate) fn hpi_version(&self) -> hpi::Version {
        if self.hpi_version == 1 {
            hpi::Version::One
        } else {
            hpi::Version::Two
        }
    }

    pub(crate) fn patterns(&self) -> &[Pattern] {
        self.patterns.get_or_init(|| Pattern::all(&self.order))
    }
}

/// What counts as one record in a file of nested values.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Records {
    /// The object at `path` is itself the record.
    Whole,
    /// Each of its members is a record.
    Members,
}

/// What to do where one input has a key twice.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Repeats {
    #[default]
    Error,
    First,
    Last,
}

/// What the cells of a column are.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Type {
    Number,
    Flag,
    Text,
}

/// Which way a column is better.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Direction {
    Higher,
    Lower,
}

fn no_document() -> Document {
    Document {
        file: String::new(),
        text: String::new(),
    }
}

impl Definition {
    /// Reads and checks a `game.toml`.
    pub(crate) fn parse(document: Document) -> Result<Self> {
        document.check_format(FORMAT)?;
        let mut definition: Self = document.parse()?;
        definition.document = document;
        for table in &mut definition.tables.0 {
            if let Some(own) = Arc::get_mut(&mut table.value) {
                own.add_zero_defaults();
            }
        }
        let mut problems = Vec::new();
        definition.check_id(&mut problems);
        if let Some(script) = &definition.script {
            definition.check_path(script, &["script"], &mut problems);
        }
        if let Some(archives) = &definition.archives {
            for pattern in archives.order.iter() {
                definition.check_path(pattern, &["archives", "order"], &mut problems);
            }
            if !(1..=2).contains(&archives.hpi_version) {
                let problem = Problem::new("expected an HPI version of 1 or 2");
                problems.push(definition.locate(problem, &["archives", "hpi_version"]));
            }
        }
        if definition.tables.is_empty() {
            let problem = Problem::new("this pack has no table");
            problems.push(definition.locate(problem, &["tables"]));
        }
        for index in 0..definition.tables.len() {
            definition.check_table(index, &mut problems);
        }
        if let Some(combat) = &definition.combat {
            problems.extend(combat.check(&definition));
            if let Some(portraits) = &combat.portraits {
                definition.check_path(portraits, &["combat", "portraits"], &mut problems);
            }
            for table in &mut definition.tables.0 {
                if let Some(own) =
                    Arc::get_mut(&mut table.value).filter(|_| combat.takes_over(&table.name))
                {
                    own.publish = Some(false);
                }
            }
        }
        Error::unless_empty(problems)?;
        Ok(definition)
    }

    /// The formula `hit` of its combat section.
    pub(crate) fn hit_formula(&self) -> Option<&str> {
        self.combat.as_ref()?.hit.as_deref()
    }

    /// Places a problem on a setting, given by the keys that lead to it.
    pub(crate) fn locate(&self, problem: Problem, keys: &[&str]) -> Problem {
        self.document.locate(problem, keys)
    }

    /// Places a problem on a setting of a table.
    pub(crate) fn locate_in(&self, problem: Problem, table: &str, keys: &[&str]) -> Problem {
        self.locate(problem, &[&["tables", table], keys].concat())
    }

    /// The error for a table that is not among those `earlier` than the one that names it.
    pub(crate) fn unknown_table(&self, typed: &str, earlier: &[&str]) -> Problem {
        if self.tables.get(typed).is_none() {
            return lookup::unknown("table", typed, earlier.iter().copied());
        }
        Problem::new(format!("the table `{typed}` is not computed yet"))
            .help("a table can use only the tables above it in game.toml")
    }
}

/// The name by which a formula can always reach a column: `max_hp` for `Max HP`.
pub(crate) fn alias(column: &str) -> String {
    fold(&fold(column).replace(|letter: char| !letter.is_alphanumeric(), " "))
}

/// The position of the column that a setting calls `typed`.
pub(crate) fn find_column(columns: &[String], typed: &str) -> Option<usize> {
    let exact = columns.iter().position(|column| column == typed);
    exact.or_else(|| {
        let wanted = alias(typed);
        columns.iter().position(|column| alias(column) == wanted)
    })
}

impl<T> Ordered<T> {
    /// The entry for a column, in a table of settings by column.
    pub(crate) fn of_column(&self, column: &str) -> Option<&T> {
        self.get(column).or_else(|| {
            let found = self
                .iter()
                .find(|entry| alias(&entry.name) == alias(column));
            found.map(|entry| &entry.value)
        })
    }
}

impl TableDefinition {
    fn add_zero_defaults(&mut self) {
        for column in self.zero.iter() {
            self.defaults.0.push(parts::Named {
                name: column.clone(),
                value: Value::Number(0.0),
            });
        }
    }

    /// Whether it has a file in `csv/` and pages. A table that only serves formulas has neither.
    pub(crate) fn is_published(&self) -> bool {
        self.publish.unwrap_or(true)
    }

    /// Whether it is an error that no input has its files.
    pub(crate) fn is_required(&self) -> bool {
        self.required.unwrap_or(true)
    }

    /// Whether `from` is a glob, so that a file is likely to hold one record.
    pub(crate) fn is_from_many_files(&self) -> bool {
        self.from.iter().any(|path| path.contains(['*', '?', '{']))
    }

    /// The type that `types` gives a column, or that its default has.
    pub(crate) fn declared_type(&self, column: &str) -> Option<Type> {
        let of_default = match self.defaults.of_column(column) {
            Some(Value::Number(_)) => Some(Type::Number),
            Some(Value::Flag(_)) => Some(Type::Flag),
            Some(Value::Text(_)) => Some(Type::Text),
            _ => None,
        };
        self.types.of_column(column).copied().or(of_default)
    }

    pub(crate) fn better(&self, column: &str) -> Better {
        match self.better.of_column(column) {
            Some(Direction::Higher) => Better::Higher,
            Some(Direction::Lower) => Better::Lower,
            None => Better::Unknown,
        }
    }
}
