//! `statwright hp`: one character's hit points.

mod answer;
mod request;
mod text;

use answer::Answer;

use crate::cli::Finish;
use crate::cli::console;
use crate::cli::query::DataArgs;
use crate::formats::json::to_json;
use crate::games::dnd::{ID, ingest};
use crate::problem::{Log, Result};
use crate::project::LoadOptions;
use crate::project::Registry;

/// D&D 5e: a character's maximum hit points, and whether to roll for them
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  statwright hp wizard:15 --con 18
  statwright hp fighter:4 sorcerer:3 --con 14 --bonus tough --explain
  statwright hp rogue:5 --con 12 --rolls 3,8,1 --method roll
  statwright hp barbarian:10 --con 16 --compare")]
pub(super) struct Args {
    /// Each class with its levels, in the order taken: only the very first level gets a full die
    #[arg(value_name = "CLASS:LEVEL", required = true)]
    classes: Vec<String>,
    /// The Constitution score, not its modifier: 1 to 30
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    con: String,
    /// A row of the bonus table, such as tough or dwarf; repeat it for more
    #[arg(long, value_name = "ID")]
    bonus: Vec<String>,
    /// For the levels with no roll: fixed, max, roll, reroll-ones-once,
    /// reroll-ones-always, advantage or at-least-fixed
    #[arg(long, default_value = "fixed")]
    method: String,
    /// The dice that you rolled, from level 2 on, without the modifier
    #[arg(long, value_name = "3,4,1", allow_hyphen_values = true)]
    rolls: Option<String>,
    /// Show each level
    #[arg(long)]
    explain: bool,
    /// Should I roll? Show every method against the fixed value
    #[arg(long)]
    compare: bool,
    #[command(flatten)]
    data: DataArgs,
}

impl Args {
    pub(super) fn run(self, registry: &Registry) -> Result<Finish> {
        let options = LoadOptions::default();
        let loaded = self.data.load(registry, ID, &options, ingest::read)?;
        let language = self.data.language(&loaded)?;
        let mut log = Log::default();
        let request = request::read(&self, &loaded.data, &loaded.settings, &mut log);
        let outcome = options.check(&loaded.settings, &mut log);
        console::warnings(&log.warnings);
        outcome?;

        let answer = Answer::new(&request.character, request.method);
        if self.data.json {
            console::print(&to_json(&answer)?)?;
        } else {
            let writer = text::Writer {
                language: &language,
                settings: &loaded.settings,
                explain: self.explain,
                compare: self.compare,
            };
            console::print(&writer.write(&answer))?;
        }
        Ok(Finish::Done)
    }
}
