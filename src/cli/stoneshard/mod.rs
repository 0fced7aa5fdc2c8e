//! `statwright survive` and `statwright plan`.
//!
//! Their answers are worded in `templates/stoneshard/terminal/locales/`.

mod character;
mod plan;
mod plan_answer;
mod plan_text;
mod report;
mod report_text;
mod supplies;
mod survive;

use std::sync::Arc;

pub(super) use plan::Plan;
pub(super) use survive::Survive;

use crate::cli::console::{BOLD, styled};
use crate::cli::query::DataArgs;
use crate::games::stoneshard::item::Item;
use crate::games::stoneshard::meter::Meter;
use crate::games::stoneshard::{Data, ID, ingest};
use crate::input::settings::Settings;
use crate::lookup::{self, Candidate};
use crate::problem::{Problem, Result, printable};
use crate::project::{LoadOptions, Registry};
use crate::render::{Argument, Language};

/// The data that a command answers from, and the language that it answers in.
struct Context {
    data: Data,
    settings: Settings,
    language: Arc<Language>,
}

impl Context {
    fn load(arguments: &DataArgs, registry: &Registry) -> Result<Self> {
        let loaded = arguments.load(registry, ID, &LoadOptions::default(), ingest::read)?;
        Ok(Self {
            language: arguments.language(&loaded)?,
            data: loaded.data,
            settings: loaded.settings,
        })
    }

    /// Finds an item by its id, or by its name in any language.
    fn find_item(&self, typed: &str) -> Result<&Item, Problem> {
        if let Some(item) = self.data.item(typed) {
            return Ok(item);
        }
        let candidates = self.data.items.iter().map(|item| Candidate {
            id: &item.id,
            names: item.all_names(&self.settings),
            value: item,
        });
        lookup::find("item", typed, candidates)
    }

    fn item_name<'a>(&'a self, id: &'a str) -> &'a str {
        let code = &self.language.code;
        let in_data = self.data.item(id).map_or(id, |item| item.name(code));
        self.settings.name(code, ID, id).unwrap_or(in_data)
    }

    /// The meter's name, to start a sentence with.
    fn meter_name(&self, meter: Meter) -> String {
        self.language.text(&format!("stoneshard-js-{}", meter.id()))
    }

    /// The message `stoneshard-terminal-KEY`.
    fn say(&self, key: &str, arguments: &[(&str, Argument)]) -> String {
        let key = format!("stoneshard-terminal-{key}");
        self.language.format(&key, arguments)
    }
}

/// A number for a message.
fn number(value: impl Into<f64>) -> Argument {
    Argument::Number(value.into())
}

/// The text of an answer. It escapes what it is given, so that no name can steer the terminal.
#[derive(Default)]
struct Lines(String);

impl Lines {
    /// Starts a section, with a blank line before it unless it is the first.
    fn heading(&mut self, text: &str) {
        if !self.0.is_empty() {
            self.0.push('\n');
        }
        self.0 += &styled(BOLD, text);
        self.0.push('\n');
    }

    fn line(&mut self, text: &str) {
        self.0 += &printable(text);
        self.0.push('\n');
    }

    fn indented(&mut self, text: &str) {
        self.line(&format!("  {text}"));
    }

    fn into_text(self) -> String {
        self.0
    }
}
