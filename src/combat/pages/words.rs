//! A game's words in one language: its messages, and labels for its stats, reasons and factions.

use std::sync::Arc;

use minijinja::value::Kwargs;
use minijinja::{State, Value};
use serde::Serialize;

use crate::combat::{Reason, Rules, Weapon};
use crate::render::{Argument, Language};

/// Looks messages up under a game's prefix.
#[derive(Clone)]
pub(super) struct Words {
    pub language: Arc<Language>,
    game: String,
}

/// What a stat is called, and what it is measured in: "Speed" and "px/s".
#[derive(Debug, Clone, Serialize)]
pub(super) struct Label {
    pub label: String,
    pub measure: Option<String>,
}

impl Words {
    pub(super) fn new(language: &Arc<Language>, game: &str) -> Self {
        Self {
            language: Arc::clone(language),
            game: game.to_owned(),
        }
    }

    /// The message `GAME-KEY`.
    pub(super) fn text(&self, key: &str) -> String {
        self.format(key, &[])
    }

    pub(super) fn format(&self, key: &str, arguments: &[(&str, Argument)]) -> String {
        self.language
            .format(&format!("{}-{key}", self.game), arguments)
    }

    pub(super) fn has(&self, key: &str) -> bool {
        self.language.has(&format!("{}-{key}", self.game))
    }

    /// The message `GAME-KEY`, if there is one.
    pub(super) fn optional(&self, key: &str) -> Option<String> {
        self.has(key).then(|| self.text(key))
    }

    /// The function `game_t("KEY", …)`, which is short for `t("GAME-KEY", …)`.
    pub(super) fn template_function(&self) -> Value {
        let game = self.game.clone();
        Value::from_function(move |state: &mut State, key: String, arguments: Kwargs| {
            let translate = state.lookup("t").unwrap_or_default();
            translate.call(state, &[format!("{game}-{key}").into(), arguments.into()])
        })
    }

    /// A stat's label, else its column.
    pub(super) fn label(&self, column: &str) -> Label {
        let label = self
            .optional(&format!("word-{column}"))
            .unwrap_or_else(|| column.replace('_', " "));
        Label {
            label: capitalised(&label),
            measure: self.optional(&format!("word-{column}-unit")),
        }
    }

    /// Says whether the times count a weapon, and why not.
    pub(super) fn reason(&self, reason: &Reason) -> String {
        if let Some(text) = self.optional(&format!("use-{}", reason.word)) {
            return text;
        }
        let why = self
            .optional(&format!("reason-{}", hyphenated(&reason.word)))
            .unwrap_or_else(|| reason.word.replace('_', " "));
        let key = if reason.is_left_out() {
            "use-left-out"
        } else {
            "use-not-counted"
        };
        self.format(key, &[("why", why.into())])
    }

    /// A weapon's name, or "Weapon 2" if it has none.
    pub(super) fn weapon_name(&self, weapon: &Weapon) -> String {
        if weapon.name.is_empty() {
            return self.format("word-slot", &[("slot", f64::from(weapon.slot).into())]);
        }
        weapon.name.clone()
    }

    /// The message `GAME-category-CODE`, else the code.
    pub(super) fn category_name(&self, code: &str) -> String {
        self.optional(&format!("category-{}", hyphenated(code)))
            .unwrap_or_else(|| code.to_owned())
    }

    /// A faction's name, translated where the catalogue has it: "Wildlife" is a word, but "Aramon"
    /// is not.
    pub(super) fn side_name(&self, rules: &dyn Rules, side: &str) -> String {
        let name = rules.faction(side).name;
        self.optional(&format!("side-{}", hyphenated(&name)))
            .unwrap_or(name)
    }
}

/// A word as it stands in a message's key: `line-of-sight`.
pub(super) fn hyphenated(word: &str) -> String {
    word.to_lowercase().replace([' ', '_'], "-")
}

pub(super) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    match letters.next() {
        Some(first) => first.to_uppercase().chain(letters).collect(),
        None => String::new(),
    }
}
