//! A table's name, key and typed columns, and where its files lie.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::scope::Scope;

/// What a column holds, and so how it is written.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Kind {
    Text,
    Integer,
    Flag,
    /// A result, written with three places.
    Computed,
    /// An input figure, written in full.
    Exact,
}

impl Kind {
    pub(crate) fn is_number(self) -> bool {
        matches!(self, Self::Integer | Self::Computed | Self::Exact)
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Column {
    pub name: String,
    pub kind: Kind,
    /// One line for the docs.
    pub about: String,
}

impl Column {
    pub(crate) fn new(name: impl Into<String>, kind: Kind, about: impl Into<String>) -> Self {
        Self {
            name: name.into(),
            kind,
            about: about.into(),
        }
    }
}

/// A table's declaration. Every export, the diff and the docs read it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Schema {
    pub game: String,
    /// The name of its file, or of the folder of its parts: `units`, `matchups`.
    pub name: String,
    /// One line for the docs.
    pub about: String,
    /// How many of the first columns make the key.
    pub key_columns: usize,
    pub columns: Arc<[Column]>,
    /// Each rule set of the game has its own copy, in its own folder.
    pub is_per_rule_set: bool,
    /// For a table that is split over several files, what the docs call each: `SIDE-SIDE`.
    pub parts: Option<String>,
    /// Its rows are slow to compute and follow from the other tables. So `diff` leaves them to the
    /// game, which works out only those that a change touches.
    pub is_slow: bool,
}

/// Which of a table's files is meant.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct TablePath {
    pub scope: Scope,
    /// For a split table, the file's name without its extension: `ara-zon`.
    pub part: Option<String>,
}

impl Schema {
    /// A table in one file, `GAME/NAME.csv`. Its first `key_columns` columns make its key.
    pub(crate) fn new(
        game: &str,
        name: &str,
        about: &str,
        key_columns: usize,
        columns: Vec<Column>,
    ) -> Self {
        Self {
            game: game.to_owned(),
            name: name.to_owned(),
            about: about.to_owned(),
            key_columns,
            columns: columns.into(),
            is_per_rule_set: false,
            parts: None,
            is_slow: false,
        }
    }

    /// Puts the table in each rule set's folder: `GAME/RULES/NAME.csv`.
    pub(crate) fn per_rule_set(mut self) -> Self {
        self.is_per_rule_set = true;
        self
    }

    /// Makes the table a folder of files, which the docs call `NAME/PARTS.csv`.
    pub(crate) fn split_into(mut self, parts: &str) -> Self {
        self.parts = Some(parts.to_owned());
        self
    }

    pub(crate) fn slow_to_compute(mut self) -> Self {
        self.is_slow = true;
        self
    }

    pub(crate) fn key(&self) -> &[Column] {
        &self.columns[..self.key_columns]
    }

    pub(crate) fn key_names(&self) -> Vec<String> {
        self.key()
            .iter()
            .map(|column| column.name.clone())
            .collect()
    }

    /// The path of one of its files, without an extension.
    pub(crate) fn path(&self, file: &TablePath) -> String {
        match &file.part {
            Some(part) => format!("{}/{}/{part}", file.scope, self.name),
            None => format!("{}/{}", file.scope, self.name),
        }
    }

    /// Its path as the docs give it: `kingdoms/RULES/matchups/SIDE-SIDE`.
    pub(crate) fn path_pattern(&self) -> String {
        let rules = self.is_per_rule_set.then_some("RULES");
        self.path(&TablePath {
            scope: Scope::new(&self.game, rules),
            part: self.parts.clone(),
        })
    }

    /// The reverse of [`Self::path`]; `None` if the path is not one of this table's.
    pub(crate) fn parse_path(&self, path: &str) -> Option<TablePath> {
        let mut names = path.split('/');
        if names.next()? != self.game {
            return None;
        }
        let rules = if self.is_per_rule_set {
            Some(names.next()?)
        } else {
            None
        };
        if names.next()? != self.name {
            return None;
        }
        let part = if self.parts.is_some() {
            Some(names.next()?.to_owned())
        } else {
            None
        };
        if names.next().is_some() {
            return None;
        }
        Some(TablePath {
            scope: Scope::new(&self.game, rules),
            part,
        })
    }
}
