//! Errors and warnings: what is wrong, where, and what was expected.

use std::fmt;
use std::io;
use std::path::Path;

pub type Result<T, E = Error> = std::result::Result<T, E>;

const EXCERPT_CHARS: usize = 160;

/// One thing that is wrong.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Problem {
    pub message: String,
    pub place: Option<Box<Place>>,
    pub help: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Place {
    pub file: String,
    /// The line's number, from 1, and its text.
    pub line: Option<(usize, String)>,
}

impl Problem {
    pub fn new(message: impl Into<String>) -> Self {
        Self {
            message: message.into(),
            place: None,
            help: None,
        }
    }

    /// A failed file operation. `action` reads as in "cannot {action} {path}".
    pub fn io(action: &str, path: &Path, cause: &io::Error) -> Self {
        Self::new(format!("cannot {action} {}: {cause}", path.display()))
    }

    pub fn in_file(mut self, file: impl Into<String>) -> Self {
        self.place = Some(Box::new(Place {
            file: file.into(),
            line: None,
        }));
        self
    }

    pub fn at(mut self, file: impl Into<String>, line: usize, excerpt: &str) -> Self {
        let line = Some((line, shorten(excerpt.trim())));
        self.place = Some(Box::new(Place {
            file: file.into(),
            line,
        }));
        self
    }

    /// Places the problem on line `line` (from 1) of `text`.
    pub fn at_line(self, file: impl Into<String>, text: &str, line: usize) -> Self {
        self.at(
            file,
            line,
            text.lines().nth(line.saturating_sub(1)).unwrap_or(""),
        )
    }

    /// Places the problem on the line of `text` that holds byte `offset`.
    pub fn at_offset(self, file: impl Into<String>, text: &str, offset: usize) -> Self {
        let before = &text.as_bytes()[..offset.min(text.len())];
        self.at_line(file, text, memchr::memchr_iter(b'\n', before).count() + 1)
    }

    pub fn help(mut self, help: impl Into<String>) -> Self {
        self.help = Some(help.into());
        self
    }
}

/// Cuts text from an input to a length that a message can quote.
pub fn shorten(text: &str) -> String {
    match text.char_indices().nth(EXCERPT_CHARS) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// Replaces control characters, so that text from a file cannot steer the terminal.
pub fn printable(text: &str) -> String {
    let replace = |c: char| match c {
        '\t' => ' ',
        c if c.is_control() && c != '\n' => char::REPLACEMENT_CHARACTER,
        c => c,
    };
    text.chars().map(replace).collect()
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&printable(&self.message))?;
        if let Some(place) = &self.place {
            write!(f, "\n  --> {}", printable(&place.file))?;
            if let Some((line, excerpt)) = &place.line {
                write!(f, ":{line}\n{line:>5} | {}", printable(excerpt))?;
            }
        }
        match &self.help {
            Some(help) => write!(f, "\n  help: {}", printable(help)),
            None => Ok(()),
        }
    }
}

/// Why a command stopped.
#[derive(Debug)]
pub enum Error {
    Problems(Vec<Problem>),
    /// The reader of standard output went away, which is no failure.
    ClosedPipe,
}

impl Error {
    /// `Ok` where there is nothing to report.
    pub fn unless_empty(problems: Vec<Problem>) -> Result<()> {
        if problems.is_empty() {
            Ok(())
        } else {
            Err(Self::Problems(problems))
        }
    }

    pub fn into_problems(self) -> Vec<Problem> {
        match self {
            Self::Problems(problems) => problems,
            Self::ClosedPipe => Vec::new(),
        }
    }
}

impl From<Problem> for Error {
    fn from(problem: Problem) -> Self {
        Self::Problems(vec![problem])
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Problems(problems) => problems
                .iter()
                .try_for_each(|problem| writeln!(f, "error: {problem}")),
            Self::ClosedPipe => Ok(()),
        }
    }
}

/// An entity that `--keep-going` left out.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
pub struct Skipped {
    /// The game, or the game and rule set: `stoneshard`, `kingdoms/crusades`.
    pub scope: String,
    pub id: String,
}

/// What reading the inputs had to say, gathered so that all of it shows at once.
#[derive(Debug, Default)]
pub struct Log {
    /// Errors that stop the build whatever the options.
    pub errors: Vec<Problem>,
    /// Errors confined to one entity, which `--keep-going` passes.
    pub entity_errors: Vec<Problem>,
    pub skipped: Vec<Skipped>,
    pub warnings: Vec<Problem>,
    /// Lines for the closing summary, such as "mymod: 1 replaced, 0 added".
    pub notes: Vec<String>,
}

impl Log {
    pub fn error(&mut self, error: impl Into<Error>) {
        self.errors.extend(error.into().into_problems());
    }

    /// Reports a bad entity. The caller leaves it out, and any earlier version of it too.
    pub fn skip(&mut self, scope: &str, id: &str, problems: impl IntoIterator<Item = Problem>) {
        self.skipped.push(Skipped {
            scope: scope.to_owned(),
            id: id.to_owned(),
        });
        self.entity_errors.extend(problems);
    }

    pub fn warn(&mut self, problem: Problem) {
        self.warnings.push(problem);
    }

    pub fn note(&mut self, line: impl Into<String>) {
        self.notes.push(line.into());
    }

    /// The value, or `None` with the error logged.
    pub fn ok<T>(&mut self, result: Result<T, impl Into<Error>>) -> Option<T> {
        result.map_err(|error| self.error(error)).ok()
    }

    pub fn has_errors(&self) -> bool {
        !self.errors.is_empty() || !self.entity_errors.is_empty()
    }

    /// Fails with every error that the options do not excuse. Excused ones become warnings.
    pub fn settle(&mut self, keep_going: bool, strict: bool) -> Result<()> {
        let lesser = if keep_going {
            &mut self.warnings
        } else {
            &mut self.errors
        };
        lesser.append(&mut self.entity_errors);
        if strict {
            self.errors.append(&mut self.warnings);
        }
        self.skipped.sort();
        self.skipped.dedup();
        Error::unless_empty(std::mem::take(&mut self.errors))
    }
}
