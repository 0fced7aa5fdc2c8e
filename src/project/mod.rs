//! The inputs, read: every game that they hold, with the project's settings.

mod assignment;
pub(crate) mod edit;
mod files_read;
pub(crate) mod import;
#[cfg(test)]
mod reference;
mod registry;
pub(crate) mod release;
pub(crate) mod version;

use std::path::PathBuf;
use std::sync::Arc;

pub(crate) use assignment::Assignment;
pub(crate) use registry::Registry;

use crate::combat::Combat;
use crate::diff::Names;
use crate::game::{Game, GameData, Ingest, Overrides};
use crate::input::settings::Settings;
use crate::input::{self, Input, SourceFile};
use crate::output::Contents;
use crate::problem::{Log, Problem, Result, Skipped};
use crate::render::{Layer, Templates};
use crate::table::Table;

/// The options of the command line that bear on reading.
#[derive(Debug, Clone, Default)]
pub(crate) struct LoadOptions {
    pub rules: Option<String>,
    /// Whether `--rules` also picks what the command answers about, or is for another version.
    pub rules_have_other_use: bool,
    /// Each `--set ENTITY.KEY=VALUE`.
    pub overrides: Overrides,
    pub keep_going: bool,
    pub strict: bool,
}

impl LoadOptions {
    pub(crate) fn ingest<'a>(&'a self, inputs: &'a [Input], settings: &'a Settings) -> Ingest<'a> {
        Ingest {
            inputs,
            settings,
            rules: self.rules.as_deref(),
            rules_have_other_use: self.rules_have_other_use,
            overrides: &self.overrides,
        }
    }

    fn warn_of_unused_rules(&self, games: &[LoadedGame], log: &mut Log) {
        let mut scopes = games.iter().flat_map(|loaded| loaded.data.scopes());
        if let Some(name) = &self.rules
            && !games.is_empty()
            && !self.rules_have_other_use
            && scopes.all(|scope| scope.rules.is_none())
        {
            let message = format!("--rules {name} has no effect: no game here has rule sets");
            log.warn(Problem::new(message));
        }
    }

    /// Ends the reading. It fails if a `--set` applied to nothing, or if the log holds an error
    /// that these options do not excuse. Warnings stay in the log, unless the settings accept them.
    pub(crate) fn check(&self, settings: &Settings, log: &mut Log) -> Result<()> {
        self.overrides.report(log);
        log.drop_accepted(&settings.accept_warnings);
        log.check(self.keep_going, self.strict)
    }
}

pub(crate) struct LoadedGame {
    pub game: Arc<dyn Game>,
    pub data: Box<dyn GameData>,
    /// The version label: the settings', else the sample's.
    pub version: Option<String>,
    pub sample_label: Option<String>,
    /// Whether any `--set` named one of its entities.
    pub is_overridden: bool,
    /// The index of the last input that holds a file of this game.
    pub last_input: Option<usize>,
}

impl LoadedGame {
    pub(crate) fn is_sample(&self) -> bool {
        self.sample_label.is_some()
    }
}

pub(crate) struct Project {
    pub inputs: Vec<Input>,
    pub settings: Settings,
    /// Every game that was looked for.
    pub registry: Registry,
    /// The games that were found.
    pub games: Vec<LoadedGame>,
    pub skipped: Vec<Skipped>,
    /// What was replaced, passed over or skipped, a line each.
    pub notes: Vec<String>,
    /// Its earlier versions are read with the same options.
    pub options: LoadOptions,
}

impl Project {
    /// Reads the given paths, else `./raw_data`, else the built-in sample.
    pub(crate) fn load(
        registry: &Registry,
        paths: &[PathBuf],
        options: &LoadOptions,
        log: &mut Log,
    ) -> Result<Self> {
        let inputs = Input::open_all(paths, log);
        Self::read(registry, inputs, options, log)
    }

    /// Lets each game read the inputs. Warnings stay in `log`, also when this fails.
    pub(crate) fn read(
        registry: &Registry,
        inputs: Vec<Input>,
        options: &LoadOptions,
        log: &mut Log,
    ) -> Result<Self> {
        let registry = registry.with_packs(&inputs)?;
        let settings = Settings::merge(&inputs);
        settings.check_games(&registry.ids(), log);

        let assignment = Assignment::new(&registry, &inputs);
        let mut games = Vec::new();
        for game in registry.games() {
            let own_inputs = assignment.inputs_of(game.id());
            let changed_before = Overrides::changed_so_far(log);
            let Some(data) = game.ingest(&options.ingest(&own_inputs, &settings), log) else {
                continue;
            };
            for roster in Combat::of(&*data).iter().flat_map(|combat| &combat.rosters) {
                if let Some(note) = roster.battles().note() {
                    log.note(note);
                }
            }
            let sample_label = assignment.sample_label(game.id());
            let version = settings
                .versions
                .get(game.id())
                .or(sample_label.as_ref())
                .cloned();
            games.push(LoadedGame {
                game: Arc::clone(game),
                data,
                version,
                sample_label,
                is_overridden: Overrides::changed_so_far(log) > changed_before,
                last_input: assignment.last_input_of(game.id()),
            });
        }
        options.warn_of_unused_rules(&games, log);
        let unrecognised = assignment.unrecognised_inputs(log);
        log.errors.extend(unrecognised);
        // Where every entity has an error, those errors say it all, unless they are being passed.
        let is_explained = !log.errors.is_empty() || log.has_errors() && !options.keep_going;
        if games.is_empty() && !is_explained {
            log.error(assignment.nothing_usable());
        }
        options.check(&settings, log)?;

        let notes = gather_notes(&assignment, log);
        let skipped = std::mem::take(&mut log.skipped);
        Ok(Self {
            inputs,
            settings,
            registry,
            games,
            skipped,
            notes,
            options: options.clone(),
        })
    }

    /// What was read and what was not, a line each.
    pub(crate) fn summary(&self) -> Vec<String> {
        let mut lines = Vec::new();
        for loaded in &self.games {
            lines.push(format!(
                "Read {}: {}",
                loaded.game.id(),
                loaded.data.summary()
            ));
        }
        lines.extend_from_slice(&self.notes);
        lines
    }

    pub(crate) fn game(&self, id: &str) -> Option<&LoadedGame> {
        self.games.iter().find(|loaded| loaded.game.id() == id)
    }

    /// The tables of every game. None is computed until it is written.
    pub(crate) fn tables(&self) -> impl Iterator<Item = Table<'_>> {
        self.games.iter().flat_map(|loaded| loaded.data.tables())
    }

    /// The tables that go to `csv/`, which are also those that a diff compares.
    pub(crate) fn csv_tables(&self) -> Vec<Table<'_>> {
        let mut tables = Vec::new();
        for loaded in &self.games {
            tables.extend(loaded.data.tables());
            tables.extend(loaded.data.explaining_tables());
        }
        tables
    }

    /// Our templates and messages, with the games' own and then the project's laid over them.
    pub(crate) fn templates(&self) -> Templates {
        let of_games = self.games.iter().flat_map(|loaded| loaded.data.templates());
        Templates::built_in()
            .with(
                Layer::Game,
                of_games.map(|file| (file.relative.clone(), file)),
            )
            .with_project(&self.inputs)
    }

    /// The files under one of the site folders, such as `notes`, with their paths below it.
    pub(crate) fn site_files(&self, folder: &str) -> impl Iterator<Item = (&str, &SourceFile)> {
        input::site_files(&self.inputs, folder).into_iter()
    }
}

impl Names for Project {
    fn chosen_name(&self, game: &str, id: &str, language: &str) -> Option<&str> {
        self.settings.name(language, game, id)
    }

    fn translated_name(&self, game: &str, id: &str, language: &str) -> Option<&str> {
        self.game(game)?.data.translated_name(id, language)
    }
}

/// What a manifest records of these games.
pub(crate) fn contents(games: &[LoadedGame], skipped: &[Skipped]) -> Contents {
    let mut contents = Contents {
        skipped: skipped.to_vec(),
        ..Contents::default()
    };
    for loaded in games {
        contents.scopes.extend(loaded.data.scopes());
        if loaded.is_sample() {
            contents.sample.extend(loaded.data.scopes());
        }
    }
    contents
}

fn gather_notes(assignment: &Assignment<'_>, log: &mut Log) -> Vec<String> {
    let mut lines = std::mem::take(&mut log.notes);
    lines.extend(assignment.passed_over());
    if !log.skipped.is_empty() {
        let ids: Vec<String> = log.skipped.iter().map(Skipped::to_string).collect();
        lines.push(format!("Skipped for their errors: {}", ids.join(", ")));
    }
    lines
}
