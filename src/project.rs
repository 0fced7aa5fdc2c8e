//! The inputs, read: every game that they hold, with the project's settings.

use std::path::PathBuf;

use crate::console;
use crate::export::mediawiki;
use crate::games::{GAMES, Game, GameData, Ingest};
use crate::input::settings::Settings;
use crate::input::{Input, SourceFile, sample};
use crate::problem::{Log, Problem, Result, Skipped};

/// Files that a user may have meant as data, so the summary names those that no game read.
const TABLE_EXTENSIONS: [&str; 10] = [
    "csv", "tsv", "xlsx", "xls", "ods", "json", "gml", "toml", "zip", "txt",
];
const MOST_NAMED: usize = 5;

#[derive(Debug, Clone, Default)]
pub struct LoadOptions {
    pub rules: Option<String>,
    /// Each `--set ENTITY.KEY=VALUE`.
    pub overrides: Vec<String>,
    pub keep_going: bool,
    pub strict: bool,
}

impl LoadOptions {
    pub fn ingest<'a>(&'a self, inputs: &'a [Input], settings: &'a Settings) -> Ingest<'a> {
        Ingest {
            inputs,
            settings,
            rules: self.rules.as_deref(),
            overrides: &self.overrides,
        }
    }

    /// Prints the warnings, and fails if the log holds an error that these options do not excuse.
    pub fn settle(&self, log: &mut Log) -> Result<()> {
        let outcome = log.settle(self.keep_going, self.strict);
        console::warnings(&log.warnings);
        outcome
    }
}

pub struct LoadedGame {
    pub game: &'static dyn Game,
    pub data: Box<dyn GameData>,
    /// The version label: the settings', else the sample's.
    pub version: Option<String>,
    pub sample_label: Option<String>,
}

impl LoadedGame {
    pub fn is_sample(&self) -> bool {
        self.sample_label.is_some()
    }
}

pub struct Project {
    pub inputs: Vec<Input>,
    pub settings: Settings,
    pub games: Vec<LoadedGame>,
    pub skipped: Vec<Skipped>,
    /// What was read and what was passed over, a line each.
    pub summary: Vec<String>,
    /// How it was read, and so how its earlier versions are.
    pub options: LoadOptions,
}

impl Project {
    /// Reads the given paths, else `./raw_data`, else the built-in sample.
    pub fn load(paths: &[PathBuf], options: &LoadOptions) -> Result<Self> {
        let mut log = Log::default();
        let inputs = Input::open_all(paths, &mut log);
        Self::from_inputs(inputs, options, log)
    }

    /// `log` holds what opening the inputs had to say.
    pub fn from_inputs(inputs: Vec<Input>, options: &LoadOptions, mut log: Log) -> Result<Self> {
        let project = Self::read(inputs, options, &mut log);
        console::warnings(&log.warnings);
        project
    }

    /// Leaves the warnings in `log`, unprinted.
    pub fn read(inputs: Vec<Input>, options: &LoadOptions, log: &mut Log) -> Result<Self> {
        let settings = Settings::merge(&inputs);
        // Read here too, so that a slip shows in every build and not only in an export.
        mediawiki::Prefix::read(&settings, log);
        let ingest = options.ingest(&inputs, &settings);
        let mut games = Vec::new();
        for &game in GAMES {
            let Some(data) = game.ingest(&ingest, log) else {
                continue;
            };
            let sample_label = sample::label(game.id(), &inputs);
            games.push(LoadedGame {
                game,
                data,
                version: settings
                    .versions
                    .get(game.id())
                    .cloned()
                    .or_else(|| sample_label.clone()),
                sample_label,
            });
        }
        check_recognised(&inputs, !games.is_empty(), options.keep_going, log);
        log.settle(options.keep_going, options.strict)?;

        let mut summary: Vec<String> = games
            .iter()
            .map(|loaded| format!("Read {}: {}", loaded.game.id(), loaded.data.summary()))
            .collect();
        summary.append(&mut log.notes);
        summary.extend(passed_over(&inputs));
        if !log.skipped.is_empty() {
            let ids: Vec<String> = log
                .skipped
                .iter()
                .map(|skipped| format!("{}/{}", skipped.scope, skipped.id))
                .collect();
            summary.push(format!("Skipped for their errors: {}", ids.join(", ")));
        }
        Ok(Self {
            inputs,
            settings,
            games,
            skipped: std::mem::take(&mut log.skipped),
            summary,
            options: options.clone(),
        })
    }

    /// The files under one of the projects' site folders, with their paths below it. A later one overrides an earlier one.
    pub fn site_files<'a>(
        &'a self,
        folder: &'a str,
    ) -> impl Iterator<Item = (&'a str, &'a SourceFile)> {
        let files = self
            .inputs
            .iter()
            .flat_map(|input| &input.site_files)
            .filter(move |file| file.is_within(folder));
        files.filter_map(|file| Some((file.relative.split_once('/')?.1, file)))
    }
}

fn check_recognised(inputs: &[Input], found_a_game: bool, keep_going: bool, log: &mut Log) {
    let looked_for: String = GAMES
        .iter()
        .map(|game| format!("\n    {}: {}", game.id(), game.looks_for()))
        .collect();
    let nothing = |message: String| Problem::new(message).help(format!("looked for{looked_for}"));
    for input in inputs {
        if input.settings.is_none()
            && input.site_files.is_empty()
            && input.files.iter().all(|file| file.claimed_by().is_none())
        {
            log.error(nothing(format!("nothing recognisable in {}", input.label)));
        }
    }
    // Where every entity has an error, those errors say it all, unless they are being passed.
    let is_explained = if keep_going {
        !log.errors.is_empty()
    } else {
        log.has_errors()
    };
    if !found_a_game && !is_explained {
        log.error(nothing(
            "the input holds no usable units, items or classes".to_owned(),
        ));
    }
}

fn passed_over(inputs: &[Input]) -> Option<String> {
    let unread = inputs
        .iter()
        .flat_map(|input| &input.files)
        .filter(|file| file.claimed_by().is_none() && file.name() != sample::MARKER);
    let (tables, others): (Vec<_>, Vec<_>) =
        unread.partition(|file| TABLE_EXTENSIONS.contains(&file.extension().as_str()));
    let total = tables.len() + others.len();
    let named: Vec<&str> = tables
        .iter()
        .chain(&others)
        .take(MOST_NAMED)
        .map(|file| file.shown.as_str())
        .collect();
    let more = if total > named.len() { ", …" } else { "" };
    (total > 0).then(|| {
        format!(
            "Passed over {} with no game data: {}{more}",
            console::count(total, "file", "files"),
            named.join(", ")
        )
    })
}
