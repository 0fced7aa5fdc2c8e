//! `statwright survive` and `statwright plan`.

mod character;
mod plan;
mod plan_text;
mod report;
mod survive;

pub use plan::Plan;
pub use survive::Survive;

use crate::cli::query::{DataArgs, Loaded};
use crate::games::stoneshard::item::{ENGLISH, Item};
use crate::games::stoneshard::{Data, ID, ingest};
use crate::input::settings::Settings;
use crate::lookup::{self, Candidate};
use crate::problem::{Problem, Result};
use crate::project::LoadOptions;
use crate::project::Registry;

/// The data that a command answers from.
struct Pantry {
    data: Data,
    settings: Settings,
}

impl Pantry {
    fn load(arguments: &DataArgs, registry: &Registry) -> Result<Self> {
        let Loaded { data, settings, .. } =
            arguments.load(registry, ID, &LoadOptions::default(), ingest::read)?;
        Ok(Self { data, settings })
    }

    /// By id, or by name in any language.
    fn find(&self, typed: &str) -> Result<&Item, Problem> {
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

    fn name<'a>(&'a self, id: &'a str) -> &'a str {
        self.settings
            .name(ENGLISH, ID, id)
            .or_else(|| Some(self.data.item(id)?.name(ENGLISH)))
            .unwrap_or(id)
    }
}
