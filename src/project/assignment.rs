//! Decides which game reads which file, and reports the inputs and files that no game reads.

use std::sync::Arc;

use rayon::prelude::*;

use super::Registry;
use crate::game::{Game, Recognition};
use crate::games::pack::draft::may_hold_table;
use crate::input::{Input, SourceFile, sample};
use crate::problem::{ErrorKind, Log, Problem};
use crate::wording::count;

/// A user may have meant these as data, so the summary names them before any other file.
const DATA_EXTENSIONS: [&str; 12] = [
    "csv", "tsv", "xlsx", "xls", "ods", "json", "gml", "toml", "zip", "rar", "7z", "txt",
];
const MAX_NAMED_DATA_FILES: usize = 20;
const MAX_NAMED_OTHER_FILES: usize = 5;

/// What the games made of each file of the inputs.
pub(crate) struct Assignment<'a> {
    registry: &'a Registry,
    inputs: Vec<AssignedInput<'a>>,
}

struct AssignedInput<'a> {
    input: &'a Input,
    files: Vec<AssignedFile<'a>>,
}

struct AssignedFile<'a> {
    file: &'a SourceFile,
    /// The surest answer that any game gave.
    recognition: Recognition,
    /// The ids of the games that gave that answer.
    games: Vec<&'a str>,
}

impl<'a> Assignment<'a> {
    /// Asks every game about every file.
    pub(crate) fn new(registry: &'a Registry, inputs: &'a [Input]) -> Self {
        let mut assigned = Vec::new();
        for input in inputs {
            let files = input
                .files
                .par_iter()
                .map(|file| AssignedFile::new(registry, file, input))
                .collect();
            assigned.push(AssignedInput { input, files });
        }
        Self {
            registry,
            inputs: assigned,
        }
    }

    /// All the inputs, each with only the files that `game` reads.
    pub(crate) fn inputs_of(&self, game: &str) -> Vec<Input> {
        let mut inputs = Vec::new();
        for assigned in &self.inputs {
            let own = assigned.files.iter().filter(|file| file.is_read_by(game));
            inputs.push(Input {
                files: own.map(|own| own.file.clone()).collect(),
                ..assigned.input.clone()
            });
        }
        inputs
    }

    /// The index of the last input that holds a file of `game`.
    pub(crate) fn last_input_of(&self, game: &str) -> Option<usize> {
        self.inputs.iter().rposition(|input| input.holds(game))
    }

    /// The sample's version label, if every input that holds `game` marks it as the sample.
    pub(crate) fn sample_label(&self, game: &str) -> Option<String> {
        let mut label = None;
        for assigned in self.inputs.iter().filter(|input| input.holds(game)) {
            label = Some(sample::label(game, assigned.input)?);
        }
        label
    }

    /// For each input, whether any game reads any of its files.
    pub(crate) fn inputs_read(&self) -> Vec<bool> {
        let mut answers = Vec::new();
        for input in &self.inputs {
            answers.push(input.files.iter().any(|file| file.recognition.wants_file()));
        }
        answers
    }

    /// Whether any game reads any file.
    pub(crate) fn is_anything_read(&self) -> bool {
        self.files().any(|file| file.recognition.wants_file())
    }

    /// A problem for each input that is no game's at all. A mod with no figures gets a warning.
    pub(crate) fn unrecognised_inputs(&self, log: &mut Log) -> Vec<Problem> {
        let mut problems = Vec::new();
        for AssignedInput { input, files } in &self.inputs {
            if input.settings.is_some() || !input.site_files.is_empty() {
                continue;
            }
            let surest = files.iter().map(|file| &file.recognition).max();
            if surest == Some(&Recognition::NoFigures) {
                let message = format!("{} holds no figures, so it has no effect", input.label);
                log.warn(Problem::new(message).help(
                    "its files belong to a game, but none of them defines a unit, item or class",
                ));
            } else if !surest.is_some_and(Recognition::wants_file) {
                let message = format!("nothing recognisable in {}", input.label);
                let mut help = advice(files, self.registry.games());
                if input.files.iter().any(may_hold_table) {
                    help += &format!(
                        "\n  for a game of your own, start with: statwright init my-wiki --from {}",
                        as_argument(&input.label)
                    );
                }
                problems.push(Problem::of_kind(ErrorKind::Unrecognised, message).help(help));
            }
        }
        problems
    }

    /// The error for inputs in which no game found anything to build.
    pub(crate) fn nothing_usable(&self) -> Problem {
        Problem::new("the input holds no usable units, items or classes")
            .help(advice(self.files(), self.registry.games()))
    }

    /// Help for a command that needs `game` and did not find it.
    pub(crate) fn advice_about(&self, game: &str) -> String {
        advice(self.files(), self.registry.get(game))
    }

    /// Lines for the summary that name the files which no game reads.
    pub(crate) fn passed_over(&self) -> Vec<String> {
        let mut lines = Vec::new();
        let mut data_files = Vec::new();
        let mut other_files = Vec::new();
        for assigned in self.files() {
            let file = assigned.file;
            if assigned.recognition.wants_file() || file.name() == sample::MARKER {
                continue;
            }
            if let Some(near_miss) = assigned.near_miss() {
                lines.push(format!("Passed over {near_miss}"));
            } else if file.extension() == "zip" {
                let reason = "a zip is read only as an input of its own";
                lines.push(format!("Passed over {}: {reason}", file.shown));
            } else if DATA_EXTENSIONS.contains(&file.extension().as_str()) {
                data_files.push(file.shown.as_str());
            } else {
                other_files.push(file.shown.as_str());
            }
        }
        let total = data_files.len() + other_files.len();
        if total > 0 {
            data_files.truncate(MAX_NAMED_DATA_FILES);
            other_files.truncate(MAX_NAMED_OTHER_FILES);
            let named = [data_files, other_files].concat();
            let more = if total > named.len() { ", …" } else { "" };
            lines.push(format!(
                "Passed over {} with no game data: {}{more}",
                count(total, "file", "files"),
                named.join(", ")
            ));
        }
        lines
    }

    fn files(&self) -> impl Iterator<Item = &AssignedFile<'a>> {
        self.inputs.iter().flat_map(|input| &input.files)
    }
}

/// What the files that were nearly a game's lack, and what each of `games` looks for.
fn advice<'a>(
    files: impl IntoIterator<Item = &'a AssignedFile<'a>>,
    games: impl IntoIterator<Item = &'a Arc<dyn Game>>,
) -> String {
    let mut advice = String::new();
    for near_miss in files.into_iter().filter_map(AssignedFile::near_miss) {
        advice += &format!("{near_miss}\n  ");
    }
    advice += "looked for";
    for game in games {
        advice += &format!("\n    {}: {}", game.id(), game.looks_for());
    }
    advice
}

fn as_argument(path: &str) -> String {
    if path.contains(' ') {
        format!("\"{path}\"")
    } else {
        path.to_owned()
    }
}

impl AssignedInput<'_> {
    fn holds(&self, game: &str) -> bool {
        self.files.iter().any(|file| file.is_read_by(game))
    }
}

impl<'a> AssignedFile<'a> {
    fn new(registry: &'a Registry, file: &'a SourceFile, input: &Input) -> Self {
        let mut surest = Recognition::No;
        let mut games = Vec::new();
        for game in registry.games() {
            let recognition = game.recognise(file, input);
            if recognition > surest {
                surest = recognition;
                games = vec![game.id()];
            } else if recognition == surest {
                games.push(game.id());
            }
        }
        Self {
            file,
            recognition: surest,
            games,
        }
    }

    fn is_read_by(&self, game: &str) -> bool {
        self.recognition.wants_file() && self.games.contains(&game)
    }

    /// The file's name and what it lacks, if it was nearly a game's.
    fn near_miss(&self) -> Option<String> {
        match &self.recognition {
            Recognition::NearMiss(lack) => Some(format!("{}: {lack}", self.file.shown)),
            _ => None,
        }
    }
}
