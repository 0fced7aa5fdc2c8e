//! What the questions share: `--data`, `--json`, `--lang`, and naming the data that answered.

use std::path::PathBuf;
use std::sync::Arc;

use super::console;
use crate::game::Ingest;
use crate::input::settings::{Settings, language_code};
use crate::input::{Input, sample};
use crate::problem::{Log, Problem, Result};
use crate::project::{LoadOptions, Registry};
use crate::render::Language;

#[derive(Debug, clap::Args)]
pub struct DataArgs {
    /// Read this folder or file instead of ./raw_data; a later one overrides an earlier one
    #[arg(long, value_name = "INPUT")]
    pub data: Vec<PathBuf>,
    /// Answer in JSON
    #[arg(long)]
    pub json: bool,
    /// The answer's language: en, pt-br, or one that the project adds
    #[arg(long, default_value = "en")]
    pub lang: String,
}

/// One game's data, and the project that it was found in.
pub struct Loaded<T> {
    pub data: T,
    pub settings: Settings,
    pub inputs: Vec<Input>,
}

impl DataArgs {
    /// Reads one game alone through `read`, so that another game's errors do not stop the answer.
    /// With no `--data`, the sample stands in for a game that `./raw_data` lacks.
    pub fn load<T>(
        &self,
        registry: &Registry,
        game: &str,
        options: &LoadOptions,
        read: impl Fn(&Ingest<'_>, &mut Log) -> Option<T>,
    ) -> Result<Loaded<T>> {
        let mut log = Log::default();
        let mut inputs = Input::open_all(&self.data, &mut log);
        let mut settings = Settings::merge(&inputs);
        settings.check_games(&registry.ids(), &mut log);
        let mut found = read(&options.ingest(&inputs, &settings), &mut log);
        if found.is_none() && self.data.is_empty() && !log.has_errors() {
            inputs.insert(0, sample::input(&mut log));
            settings = Settings::merge(&inputs);
            found = read(&options.ingest(&inputs, &settings), &mut log);
        }
        let outcome = options.check(&settings, &mut log);
        console::warnings(&log.warnings);
        outcome?;
        for note in &log.override_notes {
            console::status(note);
        }

        let labels: Vec<&str> = inputs.iter().map(|input| input.label.as_str()).collect();
        let labels = labels.join(", ");
        let Some(data) = found else {
            let mut problem = Problem::new(format!("no {game} data in {labels}"));
            if let Some(game) = registry.get(game) {
                problem = problem.help(format!("looked for {}", game.looks_for()));
            }
            return Err(problem.into());
        };
        match settings
            .versions
            .get(game)
            .cloned()
            .or_else(|| sample::label(game, &inputs))
        {
            Some(version) => console::status(&format!("Data: {labels} ({version})")),
            None => console::status(&format!("Data: {labels}")),
        }
        Ok(Loaded {
            data,
            settings,
            inputs,
        })
    }

    #[allow(dead_code)]
    /// The language of `--lang`, with the project's own messages laid over ours.
    pub fn language<T>(&self, loaded: &Loaded<T>) -> Result<Arc<Language>> {
        Language::of(&loaded.inputs, &language_code(&self.lang)).map(Arc::new)
    }
}
