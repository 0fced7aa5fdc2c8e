//! What the questions share: `--data`, `--json`, `--lang`, and naming the data that answered.

use std::path::PathBuf;
use std::sync::Arc;

use super::console;
use crate::game::{Game, Ingest};
use crate::input::settings::{Settings, language_code};
use crate::input::{Input, sample};
use crate::lookup;
use crate::problem::{Log, Problem, Result};
use crate::project::{Assignment, LoadOptions, Registry};
use crate::render::Language;

#[derive(Debug, clap::Args)]
pub(super) struct DataArgs {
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
pub(super) struct Loaded<T> {
    pub data: T,
    pub settings: Settings,
    pub inputs: Vec<Input>,
    /// Every game that was looked for.
    pub registry: Registry,
}

impl DataArgs {
    /// Reads one game alone through `read`, so that another game's errors do not stop the answer.
    /// With no `--data`, the sample stands in for a game that `./raw_data` lacks.
    pub(super) fn load<T>(
        &self,
        registry: &Registry,
        game: &str,
        options: &LoadOptions,
        read: impl Fn(&Ingest<'_>, &mut Log) -> Option<T>,
    ) -> Result<Loaded<T>> {
        self.load_one_of(
            registry,
            Some(game),
            |_| true,
            options,
            |_, ingest, log| read(ingest, log),
        )
    }

    /// Like [`Self::load`], for a question that suits several games. It reads the one that is
    /// `named`, or else the only one of them that the inputs hold.
    pub(super) fn load_one_of<T>(
        &self,
        registry: &Registry,
        named: Option<&str>,
        suits: fn(&dyn Game) -> bool,
        options: &LoadOptions,
        read: impl Fn(&dyn Game, &Ingest<'_>, &mut Log) -> Option<T>,
    ) -> Result<Loaded<T>> {
        let mut log = Log::default();
        let mut inputs = Input::open_all(&self.data, &mut log);
        // The line that names the data says where it came from, so the notes so far add nothing.
        log.notes.clear();
        let registry = &registry.with_packs(&inputs)?;
        Settings::merge(&inputs).check_games(&registry.ids(), &mut log);
        let games = choose_games(registry, named, suits)?;
        let reader = Reader {
            registry,
            games: &games,
            options,
            read: &read,
        };
        let mut found = reader.read_only_game(&inputs, &mut log);
        if found.is_none() && self.data.is_empty() && !log.has_errors() {
            inputs.insert(0, sample::input(&mut log));
            found = reader.read_only_game(&inputs, &mut log);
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
        let Some((game, data)) = found else {
            let game = games[0].id();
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
            registry: registry.clone(),
        })
    }

    /// The language of `--lang`, with the project's own messages laid over ours.
    pub(super) fn language<T>(&self, loaded: &Loaded<T>) -> Result<Arc<Language>> {
        Language::of(&loaded.inputs, &language_code(&self.lang)).map(Arc::new)
    }
}

/// The games that may answer, of which there is at least one.
fn choose_games<'a>(
    registry: &'a Registry,
    named: Option<&str>,
    suits: fn(&dyn Game) -> bool,
) -> Result<Vec<&'a dyn Game>, Problem> {
    let all = registry.games().iter().map(|game| &**game);
    let suitable: Vec<&dyn Game> = all.filter(|game| suits(*game)).collect();
    let mut games = suitable.clone();
    games.retain(|game| named.is_none_or(|id| game.id().eq_ignore_ascii_case(id)));
    if games.is_empty() {
        let ids = suitable.iter().map(|game| game.id());
        return Err(lookup::unknown(
            "game for this question",
            named.unwrap_or_default(),
            ids,
        ));
    }
    Ok(games)
}

/// Reads whichever of some games the inputs hold.
struct Reader<'a, Read> {
    registry: &'a Registry,
    games: &'a [&'a dyn Game],
    options: &'a LoadOptions,
    read: Read,
}

impl<'a, Read> Reader<'a, Read> {
    /// The game's id and its data. More than one game is an error.
    fn read_only_game<T>(&self, inputs: &[Input], log: &mut Log) -> Option<(&'a str, T)>
    where
        Read: Fn(&dyn Game, &Ingest<'_>, &mut Log) -> Option<T>,
    {
        let settings = Settings::merge(inputs);
        let assignment = Assignment::new(self.registry, inputs);
        let mut found = Vec::new();
        for &game in self.games {
            let own_inputs = assignment.inputs_of(game.id());
            let ingest = self.options.ingest(&own_inputs, &settings);
            if let Some(data) = (self.read)(game, &ingest, log) {
                found.push((game.id(), data));
            }
        }
        if found.len() > 1 {
            let ids: Vec<&str> = found.iter().map(|(id, _)| *id).collect();
            let problem = Problem::new("the data holds several games that could answer");
            log.error(problem.help(format!("choose one: --game {}", ids.join(", or --game "))));
        }
        found.pop()
    }
}
