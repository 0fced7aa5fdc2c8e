//! What the questions share: `--data`, `--json`, `--lang`, and naming the data that answered.

use std::path::PathBuf;
use std::sync::Arc;

use super::console;
use crate::game::Ingest;
use crate::input::settings::{Settings, language_code};
use crate::input::{Input, sample};
use crate::problem::{Log, Problem, Result};
use crate::project::{Assignment, LoadOptions, Registry};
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
        // The line that names the data says where it came from, so the notes so far add nothing.
        log.notes.clear();
        Settings::merge(&inputs).check_games(&registry.ids(), &mut log);
        let own_inputs = Assignment::new(registry, &inputs).inputs_of(game);
        let mut found = read(
            &options.ingest(&own_inputs, &Settings::merge(&inputs)),
            &mut log,
        );
        if found.is_none() && self.data.is_empty() && !log.has_errors() {
            inputs.insert(0, sample::input(&mut log));
            let own_inputs = Assignment::new(registry, &inputs).inputs_of(game);
            found = read(
                &options.ingest(&own_inputs, &Settings::merge(&inputs)),
                &mut log,
            );
        }

        let settings = Settings::merge(&inputs);
        let assignment = Assignment::new(registry, &inputs);
        let labels: Vec<&str> = inputs.iter().map(|input| input.label.as_str()).collect();
        let labels = labels.join(", ");
        if found.is_some() {
            let unrecognised = assignment.unrecognised_inputs(&mut log);
            log.warnings.extend(unrecognised);
        }
        let outcome = options.check(&settings, &mut log);
        console::warnings(&log.warnings);
        outcome?;
        let Some(data) = found else {
            let problem = Problem::new(format!("no {game} data in {labels}"));
            return Err(problem.help(assignment.advice_about(game)).into());
        };

        for note in [log.notes, assignment.passed_over(), log.override_notes].concat() {
            console::status(&note);
        }
        let version = settings.versions.get(game).cloned();
        match version.or_else(|| assignment.sample_label(game)) {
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
