//! Live figures: what `{{ … }}` in the keeper's text stands for.
//!
//! The braces hold a minijinja expression. A function such as `unit("troll")` gives a row of one
//! of a game's tables, so every game has figures with no code of its own. A function such as
//! `card("troll")` gives an embed, which is a block of HTML.

mod embeds;
mod expression;
mod moved;
mod rows;
mod table;
mod wording;

use std::collections::BTreeMap;

use minijinja::Value;
use minijinja::value::ValueKind;
use serde::Serialize;

pub(crate) use moved::moved_figures;

use super::directory::{Directory, EntityPage, Preference};
use crate::game::{Embed, Locale};
use crate::problem::Problem;
use crate::scope::Scope;
use expression::Evaluated;

/// Works out live figures in one language.
pub(super) struct Figures<'a> {
    pub directory: &'a Directory<'a>,
    pub locale: &'a Locale<'a>,
}

/// What an expression stands for, and what that rests on.
pub(super) struct Answer {
    pub content: Content,
    /// The games and rule sets whose data it quotes.
    pub scopes: Vec<Scope>,
    /// The entities that it speaks of.
    pub mentions: Vec<EntityPage>,
}

#[derive(PartialEq)]
pub(super) enum Content {
    Figure(Figure),
    Embed(Embed),
}

/// A number or a word, as the reader sees it.
#[derive(Debug, Clone, Default, PartialEq, Serialize)]
pub(super) struct Figure {
    pub text: String,
    pub is_number: bool,
    /// The page that it links to, under the language's folder.
    pub path: Option<String>,
    pub marks: Vec<Mark>,
}

/// A sign such as † that qualifies a figure.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub(super) struct Mark {
    pub sign: &'static str,
    /// The message that explains it.
    pub key: String,
}

impl Mark {
    /// For whatever comes from simulated battles.
    fn estimate() -> Self {
        Self {
            sign: "≈",
            key: "figure-mark-estimate".to_owned(),
        }
    }
}

/// One call of one of our functions, with its arguments as text.
#[derive(Debug, Clone, PartialEq)]
struct Call {
    function: &'static str,
    arguments: Vec<String>,
    /// The arguments that were given by name.
    options: BTreeMap<String, String>,
}

impl Call {
    /// `game=` and `rules=` narrow where a call looks.
    fn preference(&self, of_page: &Preference) -> Preference {
        let mut preference = of_page.clone();
        if let Some(game) = self.options.get("game") {
            preference.game = Some(game.to_lowercase());
            preference.is_only_game = true;
        }
        if let Some(rules) = self.options.get("rules") {
            preference.rules = Some(rules.to_lowercase());
            preference.is_only_rules = true;
        }
        preference
    }

    /// Refuses an option other than `game`, `rules` and those in `allowed`.
    fn check_options(&self, allowed: &[&str]) -> Result<(), Problem> {
        let known = [&["game", "rules"], allowed].concat();
        match self
            .options
            .keys()
            .find(|name| !known.contains(&name.as_str()))
        {
            Some(name) => Err(crate::lookup::unknown("option", name, known)),
            None => Ok(()),
        }
    }
}

impl Figures<'_> {
    pub(super) fn answer(&self, source: &str, preference: &Preference) -> Result<Answer, Problem> {
        let evaluated = expression::evaluate(source, &self.locale.language, |call| {
            self.row(call, &call.preference(preference))
        })?;
        if let Some(call) = evaluated.embed_call() {
            return self.embed(call, &call.preference(preference));
        }
        let mut scopes = Vec::new();
        let mut mentions = Vec::new();
        for row in &evaluated.rows {
            scopes.push(row.scope.clone());
            mentions.extend(row.entities.iter().cloned());
        }
        Ok(Answer {
            content: Content::Figure(self.figure_of(&evaluated)?),
            scopes,
            mentions,
        })
    }

    fn figure_of(&self, evaluated: &Evaluated) -> Result<Figure, Problem> {
        let value = &evaluated.value;
        let mut figure = match (evaluated.whole_row(), evaluated.fields.last()) {
            (Some(row), _) => row.as_link(self)?,
            // A cell that the expression passed on unchanged has its own wording: `zon` is Zhon.
            (None, Some(field)) if field.value == *value => field.figure.clone(),
            (None, _) => self.plain_figure(value)?,
        };
        // Whatever is worked out from a doubtful figure is as doubtful.
        for mark in evaluated
            .fields
            .iter()
            .flat_map(|field| &field.figure.marks)
        {
            if !figure.marks.contains(mark) {
                figure.marks.push(mark.clone());
            }
        }
        Ok(figure)
    }

    /// A value in the reader's language. A number has at most three decimal places, as in tables.
    fn plain_figure(&self, value: &Value) -> Result<Figure, Problem> {
        let language = &self.locale.language;
        let text = match value.kind() {
            ValueKind::None => "—".to_owned(),
            ValueKind::Bool if value.is_true() => language.text("diff-yes"),
            ValueKind::Bool => language.text("diff-no"),
            ValueKind::String => value.to_string(),
            ValueKind::Number => match f64::try_from(value.clone()) {
                Ok(number) if number.abs() < 0.001 => language.number(number),
                Ok(number) if number.is_finite() => language.rounded(number, 3),
                _ => return Err(Problem::new("this gives no finite number")),
            },
            _ => {
                let problem = Problem::new("this gives no number or text");
                return Err(problem.help("a live figure looks like {{ unit(\"troll\").hp }}"));
            }
        };
        Ok(Figure {
            text,
            is_number: value.is_number(),
            ..Figure::default()
        })
    }
}
