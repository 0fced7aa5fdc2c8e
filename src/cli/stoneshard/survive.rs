//! `statwright survive`.

use super::Pantry;
use super::character::CharacterArgs;
use super::report::Report;
use crate::cli::Finish;
use crate::cli::console;
use crate::cli::query::DataArgs;
use crate::formats::json::to_json;
use crate::games::stoneshard::rules::Rates;
use crate::games::stoneshard::trip::{Step, simulate};
use crate::problem::{Error, Log, Result};
use crate::project::Registry;

/// Stoneshard: what a trip does to hunger, thirst and Max Health, turn by turn
#[derive(Debug, clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "Examples:\n  statwright survive walk:3000 sleep:8\n  statwright survive use:wine walk:90 --thirst 40"
)]
pub struct Survive {
    /// walk:TILES, hit:EVENTS, sleep:HOURS, nightmare:HOURS, rest:TURNS, wait:TURNS or use:ITEM
    #[arg(value_name = "STEP", required = true)]
    steps: Vec<String>,
    #[command(flatten)]
    data: DataArgs,
    #[command(flatten)]
    character: CharacterArgs,
}

impl Survive {
    pub fn run(self, registry: &Registry) -> Result<Finish> {
        let pantry = Pantry::load(&self.data, registry)?;
        let (rules, mut log) = (&pantry.data.rules, Log::default());
        let steps = log.ok(Step::parse_all(&self.steps, rules, |typed| {
            pantry.find(typed)
        }));
        let Some((steps, character)) = steps.zip(log.ok(self.character.character(rules))) else {
            return Err(Error::from_iter(log.errors));
        };
        let rates = Rates::new(rules, character);
        let outcome = simulate(&rates, &steps);
        let report = Report::new(&outcome, &steps);
        console::print(&if self.data.json {
            to_json(&report)?
        } else {
            report.text(&pantry, &rates)
        })?;
        Ok(Finish::Done)
    }
}
