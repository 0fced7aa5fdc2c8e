//! What the games' own commands share: `--data`, `--json`, and naming the data that answered.

use std::path::PathBuf;

use serde::Serialize;

use crate::console;
use crate::games::{Game, GameCommand, Ingest};
use crate::input::settings::Settings;
use crate::input::{Input, sample};
use crate::problem::{Log, Problem, Result};
use crate::project::LoadOptions;

/// Raised when a JSON answer loses or changes a field.
pub const SCHEMA_VERSION: u32 = 1;

#[derive(Debug, clap::Args)]
pub struct DataArgs {
    /// Read this folder or file instead of ./raw_data; a later one overrides an earlier one
    #[arg(long, value_name = "INPUT")]
    pub data: Vec<PathBuf>,
    /// Answer in JSON
    #[arg(long)]
    pub json: bool,
}

impl DataArgs {
    /// Reads one game alone through `read`. With no `--data`, the sample stands in for a game that `./raw_data` lacks.
    pub fn load<T>(
        &self,
        game: &dyn Game,
        options: &LoadOptions,
        read: impl Fn(&Ingest<'_>, &mut Log) -> Option<T>,
    ) -> Result<(T, Settings)> {
        let mut log = Log::default();
        let mut inputs = Input::open_all(&self.data, &mut log);
        let mut settings = Settings::merge(&inputs);
        let mut found = read(&options.ingest(&inputs, &settings), &mut log);
        if found.is_none() && self.data.is_empty() && !log.has_errors() {
            inputs.insert(0, sample::input(&mut log));
            settings = Settings::merge(&inputs);
            found = read(&options.ingest(&inputs, &settings), &mut log);
        }
        options.settle(&mut log)?;

        let labels = inputs
            .iter()
            .map(|input| input.label.as_str())
            .collect::<Vec<_>>()
            .join(", ");
        let missing = || {
            Problem::new(format!("no {} data in {labels}", game.id()))
                .help(format!("looked for {}", game.looks_for()))
        };
        let found = found.ok_or_else(missing)?;
        let version = settings
            .versions
            .get(game.id())
            .cloned()
            .or_else(|| sample::label(game.id(), &inputs));
        console::status(&format!(
            "Data: {labels}{}",
            version
                .map(|label| format!(" ({label})"))
                .unwrap_or_default()
        ));
        Ok((found, settings))
    }
}

/// A game's command: its arguments, derived with `#[command(name = "…")]`, and what it does.
pub trait Query: clap::Parser {
    fn answer(self) -> Result<()>;

    fn game_command() -> GameCommand {
        let run = |matches: &clap::ArgMatches| {
            Self::from_arg_matches(matches)
                .map_err(|error| Problem::new(error.to_string()))?
                .answer()
        };
        GameCommand {
            definition: Self::command(),
            run,
        }
    }
}

/// A struct or map as JSON, with `schema_version` first.
pub fn to_json(answer: &impl Serialize) -> Result<String> {
    #[derive(Serialize)]
    struct Versioned<'a, T> {
        schema_version: u32,
        #[serde(flatten)]
        answer: &'a T,
    }
    let text = serde_json::to_string_pretty(&Versioned {
        schema_version: SCHEMA_VERSION,
        answer,
    });
    Ok(text.map_err(|cause| Problem::new(format!("cannot write JSON: {cause}")))? + "\n")
}
