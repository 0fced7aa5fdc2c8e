//! `statwright survive`.

use super::character::CharacterArgs;
use super::report::Report;
use super::{Context, Lines};
use crate::cli::query::DataArgs;
use crate::cli::{Finish, console};
use crate::formats::json::to_json;
use crate::games::stoneshard::rules::Rates;
use crate::games::stoneshard::trip::{Step, simulate};
use crate::problem::{Error, Log, Result};
use crate::project::Registry;

const EXAMPLES: &str = "\
Examples:
  statwright survive walk:3000 sleep:8
  statwright survive use:wine walk:90 --thirst 40";

/// Stoneshard: what a trip does to hunger, thirst and Max Health, turn by turn
#[derive(Debug, clap::Args)]
#[command(allow_negative_numbers = true, after_help = EXAMPLES)]
pub(crate) struct Survive {
    /// walk:TILES, hit:EVENTS, sleep:HOURS, nightmare:HOURS, rest:TURNS, wait:TURNS, refill or
    /// use:ITEM
    #[arg(value_name = "STEP", required = true)]
    steps: Vec<String>,
    #[command(flatten)]
    data: DataArgs,
    #[command(flatten)]
    character: CharacterArgs,
}

impl Survive {
    pub(crate) fn run(self, registry: &Registry) -> Result<Finish> {
        let context = Context::load(&self.data, registry)?;
        let rules = &context.data.rules;
        let mut log = Log::default();
        let steps = Step::parse_all(&self.steps, rules, |typed| context.find_item(typed));
        let steps = log.ok(steps).unwrap_or_default();
        let character = self.character.character(&context, &mut log);
        Error::unless_empty(log.errors)?;

        let rates = Rates::new(rules, character);
        let outcome = simulate(&rates, &steps);
        if self.data.json {
            console::print(&to_json(&Report::new(&outcome, &steps))?)?;
        } else {
            let mut lines = Lines::default();
            context.write_ending(&mut lines, &outcome, &rates);
            context.write_events(&mut lines, &outcome);
            context.write_risks(&mut lines, &steps);
            console::print(&lines.into_text())?;
        }
        Ok(Finish::Done)
    }
}
