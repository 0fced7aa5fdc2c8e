//! The part of a project that a table, a page or an entity belongs to.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A game, or one rule set of a game. It is written as its folder: `dnd`, `kingdoms/crusades`.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub struct Scope {
    pub game: String,
    pub rules: Option<String>,
}

impl Scope {
    pub fn new(game: &str, rules: Option<&str>) -> Self {
        Self {
            game: game.to_owned(),
            rules: rules.map(str::to_owned),
        }
    }

    /// A game that has no rule sets.
    pub fn of_game(game: &str) -> Self {
        Self::new(game, None)
    }
}

impl fmt::Display for Scope {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.rules {
            Some(rules) => write!(f, "{}/{rules}", self.game),
            None => f.write_str(&self.game),
        }
    }
}

impl From<String> for Scope {
    fn from(folder: String) -> Self {
        match folder.split_once('/') {
            Some((game, rules)) => Self::new(game, Some(rules)),
            None => Self::of_game(&folder),
        }
    }
}

impl From<Scope> for String {
    fn from(scope: Scope) -> Self {
        scope.to_string()
    }
}
