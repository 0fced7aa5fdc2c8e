//! Errors and warnings: what is wrong, where, and what was expected.

use std::collections::HashSet;
use std::fmt;
use std::io;
use std::path::Path;

use crate::paths::Shown;
use crate::scope::Scope;
use crate::wording::count;

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

const EXCERPT_CHARS: usize = 160;
const HOW_TO_ACCEPT: &str = "--strict makes a warning an error; to accept a known one, \
                             put some of its words in accept_warnings in statwright.toml";

/// What sort of thing went wrong.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum ErrorKind {
    /// A file or an argument is not what was expected.
    Input,
    /// A name fits several things.
    Ambiguous,
    /// No game reads an input.
    Unrecognised,
    /// The system refused to read or write.
    Io,
    /// The command would have replaced or removed something of the user's.
    WouldLoseData,
    /// The reader of standard output went away, which is no failure.
    ClosedPipe,
}

/// One thing that is wrong.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Problem {
    pub kind: ErrorKind,
    pub message: String,
    pub location: Option<Box<Location>>,
    pub help: Option<String>,
}

/// Where in the input a problem is.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Location {
    pub file: String,
    pub line: Option<Line>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Line {
    /// The first line is 1.
    pub number: usize,
    pub text: String,
}

impl Problem {
    /// A problem with the input.
    pub(crate) fn new(message: impl Into<String>) -> Self {
        Self::of_kind(ErrorKind::Input, message)
    }

    pub(crate) fn of_kind(kind: ErrorKind, message: impl Into<String>) -> Self {
        Self {
            kind,
            message: message.into(),
            location: None,
            help: None,
        }
    }

    /// A failed file operation. `action` reads as in "cannot {action} {path}".
    pub(crate) fn io(action: &str, path: &Path, cause: &io::Error) -> Self {
        Self::of_kind(
            ErrorKind::Io,
            format!("cannot {action} {}: {cause}", path.shown()),
        )
    }

    pub(crate) fn in_file(mut self, file: impl Into<String>) -> Self {
        self.location = Some(Box::new(Location {
            file: file.into(),
            line: None,
        }));
        self
    }

    pub(crate) fn at(mut self, file: impl Into<String>, line: usize, excerpt: &str) -> Self {
        let line = Some(Line {
            number: line,
            text: shorten(excerpt.trim()),
        });
        self.location = Some(Box::new(Location {
            file: file.into(),
            line,
        }));
        self
    }

    /// Another problem in the same place.
    pub(crate) fn with_message(&self, message: impl Into<String>) -> Self {
        Self {
            location: self.location.clone(),
            ..Self::new(message)
        }
    }

    /// The file that the problem is in, if it has one.
    pub(crate) fn file(&self) -> Option<&str> {
        Some(&self.location.as_ref()?.file)
    }

    /// The line that the problem is on, if it has one.
    pub(crate) fn line(&self) -> Option<&Line> {
        self.location.as_ref()?.line.as_ref()
    }

    /// Places the problem on line `line` (from 1) of `text`.
    pub(crate) fn at_line(self, file: impl Into<String>, text: &str, line: usize) -> Self {
        self.at(
            file,
            line,
            text.lines().nth(line.saturating_sub(1)).unwrap_or(""),
        )
    }

    /// Places the problem on the line of `text` that holds byte `offset`.
    pub(crate) fn at_offset(self, file: impl Into<String>, text: &str, offset: usize) -> Self {
        let before = &text.as_bytes()[..offset.min(text.len())];
        self.at_line(file, text, memchr::memchr_iter(b'\n', before).count() + 1)
    }

    pub(crate) fn help(mut self, help: impl Into<String>) -> Self {
        self.help = Some(help.into());
        self
    }
}

/// Cuts text from an input to a length that a message can quote.
pub(crate) fn shorten(text: &str) -> String {
    match text.char_indices().nth(EXCERPT_CHARS) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// Replaces control characters, so that text from a file cannot steer the terminal.
pub(crate) fn printable(text: &str) -> String {
    text.chars().map(printable_char).collect()
}

fn printable_char(c: char) -> char {
    match c {
        '\t' => ' ',
        c if c.is_control() && c != '\n' => char::REPLACEMENT_CHARACTER,
        c => c,
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&printable(&self.message))?;
        if let Some(location) = &self.location {
            write!(f, "\n  --> {}", printable(&location.file))?;
        }
        if let Some(Line { number, text }) = self.line() {
            write!(f, ":{number}\n{number:>5} | {}", printable(text))?;
        }
        match &self.help {
            Some(help) => write!(f, "\n  help: {}", printable(help)),
            None => Ok(()),
        }
    }
}

impl std::error::Error for Problem {}

/// Why a command stopped: every problem that it found.
#[derive(Debug, Clone)]
pub(crate) struct Error {
    problems: Vec<Problem>,
}

impl Error {
    /// `Ok` where there is nothing to report.
    pub(crate) fn unless_empty(problems: Vec<Problem>) -> Result<()> {
        if problems.is_empty() {
            Ok(())
        } else {
            Err(Self { problems })
        }
    }

    /// The kind of its first problem.
    pub(crate) fn kind(&self) -> ErrorKind {
        self.problems
            .first()
            .map_or(ErrorKind::Input, |problem| problem.kind)
    }

    pub(crate) fn into_problems(self) -> Vec<Problem> {
        self.problems
    }
}

impl From<Problem> for Error {
    fn from(problem: Problem) -> Self {
        Self {
            problems: vec![problem],
        }
    }
}

impl FromIterator<Problem> for Error {
    fn from_iter<I: IntoIterator<Item = Problem>>(problems: I) -> Self {
        Self {
            problems: problems.into_iter().collect(),
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for problem in &self.problems {
            writeln!(f, "error: {problem}")?;
        }
        Ok(())
    }
}

impl std::error::Error for Error {}

/// Every value, or else every problem, each once.
pub(crate) fn gather<T>(outcomes: impl IntoIterator<Item = Result<T>>) -> Result<Vec<T>> {
    let mut values = Vec::new();
    let mut problems = Vec::new();
    for outcome in outcomes {
        match outcome {
            Ok(value) => values.push(value),
            Err(error) => add_new(&mut problems, error.problems),
        }
    }
    Error::unless_empty(problems)?;
    Ok(values)
}

/// Adds those of `more` that `problems` does not hold yet.
pub(crate) fn add_new(problems: &mut Vec<Problem>, mut more: Vec<Problem>) {
    more.retain(|problem| !problems.contains(problem));
    problems.append(&mut more);
}

/// An entity that `--keep-going` left out.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
pub(crate) struct Skipped {
    pub scope: Scope,
    pub id: String,
}

impl fmt::Display for Skipped {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.scope, self.id)
    }
}

/// What the games have made of one `--set` so far.
#[derive(Debug, Default)]
pub(crate) struct OverrideOutcome {
    /// How many entities it changed.
    pub changed: usize,
    /// How many of the entities that it names have no such figure.
    pub lacking: usize,
    pub is_wildcard: bool,
    /// Whether an error about it has been logged.
    pub has_failed: bool,
    /// Why the first entity that it names was not changed.
    pub refusal: Option<Problem>,
    /// The kinds of entity that it names none of.
    pub kinds: Vec<String>,
    /// The ids and names of those entities, for a suggestion.
    pub names: Vec<String>,
}

/// What reading the inputs had to say, gathered so that all of it shows at once.
#[derive(Debug, Default)]
pub(crate) struct Log {
    /// Errors that stop the build whatever the options.
    pub errors: Vec<Problem>,
    /// Errors confined to one entity, which `--keep-going` passes.
    pub entity_errors: Vec<Problem>,
    pub skipped: Vec<Skipped>,
    pub warnings: Vec<Problem>,
    /// Lines for the closing summary, such as "mymod: 1 replaced, 0 added".
    pub notes: Vec<String>,
    /// One for each `--set`, until every game has been read.
    pub overrides: Vec<OverrideOutcome>,
    /// Lines on what each `--set` rounded or skipped, for the commands that print no summary.
    pub override_notes: Vec<String>,
}

impl Log {
    pub(crate) fn error(&mut self, error: impl Into<Error>) {
        self.errors.extend(error.into().into_problems());
    }

    /// Reports a bad entity. The caller leaves it out, and any earlier version of it too.
    pub(crate) fn skip(
        &mut self,
        scope: &Scope,
        id: &str,
        problems: impl IntoIterator<Item = Problem>,
    ) {
        self.skipped.push(Skipped {
            scope: scope.clone(),
            id: id.to_owned(),
        });
        self.entity_errors.extend(problems);
    }

    pub(crate) fn warn(&mut self, problem: Problem) {
        self.warnings.push(problem);
    }

    pub(crate) fn note(&mut self, line: impl Into<String>) {
        self.notes.push(line.into());
    }

    /// The value, or `None` with the error logged.
    pub(crate) fn ok<T>(&mut self, result: Result<T, impl Into<Error>>) -> Option<T> {
        result.map_err(|error| self.error(error)).ok()
    }

    pub(crate) fn has_errors(&self) -> bool {
        !self.errors.is_empty() || !self.entity_errors.is_empty()
    }

    /// Drops each warning whose text or file holds one of `accepted`, and notes how many went.
    pub(crate) fn drop_accepted(&mut self, accepted: &[String]) {
        let before = self.warnings.len();
        self.warnings.retain(|warning| {
            let shown = warning.to_string();
            !accepted.iter().any(|words| shown.contains(words.as_str()))
        });
        let dropped = before - self.warnings.len();
        if dropped > 0 {
            let warnings = count(dropped, "warning", "warnings");
            self.note(format!(
                "{warnings} accepted by accept_warnings in the settings"
            ));
        }
    }

    /// Fails with every error that the options do not excuse. Excused ones become warnings.
    pub(crate) fn check(&mut self, keep_going: bool, strict: bool) -> Result<()> {
        if keep_going {
            self.warnings.append(&mut self.entity_errors);
        } else {
            self.errors.append(&mut self.entity_errors);
        }
        if strict {
            if let Some(last) = self.warnings.last_mut() {
                last.help = Some(match last.help.take() {
                    Some(help) => format!("{help}\n        {HOW_TO_ACCEPT}"),
                    None => HOW_TO_ACCEPT.to_owned(),
                });
            }
            self.errors.append(&mut self.warnings);
        }
        // Several games may try one unreadable file, and one report of it is enough.
        let mut reported = HashSet::new();
        self.errors
            .retain(|problem| reported.insert(problem.to_string()));
        self.skipped.sort();
        self.skipped.dedup();
        Error::unless_empty(std::mem::take(&mut self.errors))
    }
}
