//! Why a pack's Lua stopped, in words for the pack's author.

use mlua::Table;

use super::convert::{TOO_LARGE, Unfit};
use super::{MAX_HIT_STEPS, MAX_MEMORY_MIB, MAX_ROW_STEPS, MAX_TABLE_STEPS, Script};
use crate::lookup;
use crate::problem::{Problem, shorten};

/// The names of the chunks of Lua, which Lua puts before a message: `script:3: `.
const CHUNK_NAMES: [&str; 4] = ["sandbox", "script", "formula", "data"];

/// What went wrong in Lua. It has no location yet, since only the caller knows the files.
#[derive(Debug, Clone)]
pub(crate) struct Failure {
    /// It is boxed to keep small the `Result` that each row returns.
    pub(crate) problem: Box<Problem>,
    pub(crate) kind: FailureKind,
    /// The line of the script that was running, if one was.
    pub(crate) script_line: Option<usize>,
    /// The line of the data file that was running, if one was.
    pub(crate) data_line: Option<usize>,
}

/// What sort of thing went wrong.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum FailureKind {
    /// An error that other rows may not have.
    OfRow,
    /// A mistake in the pack itself, or a limit, so that trying other rows is no use.
    OfPack,
    /// A name that is no global. These are the globals.
    UnknownName {
        name: String,
        globals: Vec<String>,
    },
    UnknownTable {
        name: String,
    },
}

impl Failure {
    pub(crate) fn new(problem: Problem, kind: FailureKind) -> Self {
        Self {
            problem: Box::new(problem),
            kind,
            script_line: None,
            data_line: None,
        }
    }

    /// Reads a failure as `limits.lua` gives it.
    pub(super) fn read(table: &Table) -> mlua::Result<Self> {
        let name: String = text_of(table, "name")?;
        let candidates: Vec<String> = table.get::<Option<_>>("candidates")?.unwrap_or_default();
        let mut failure = match text_of(table, "kind")?.as_str() {
            "name" => Self::new(
                lookup::unknown("name", &name, candidates.iter().map(String::as_str)),
                FailureKind::UnknownName {
                    name,
                    globals: candidates,
                },
            ),
            "table" => Self::new(
                lookup::unknown("table", &name, candidates.iter().map(String::as_str)),
                FailureKind::UnknownTable { name },
            ),
            "column" => {
                let known = candidates.iter().map(String::as_str);
                let mut problem = lookup::unknown("column", &name, known);
                problem.message += &format!(" of `{}`", text_of(table, "table")?);
                Self::new(problem, FailureKind::OfPack)
            }
            "withheld" => Self::new(withheld(&name), FailureKind::OfPack),
            "row_steps" => Self::limit(
                format!("it takes too long; the limit is {MAX_ROW_STEPS} steps for one row"),
                "look for a loop that never ends",
            ),
            "table_steps" => Self::limit(
                format!("it takes too long; the limit is {MAX_TABLE_STEPS} steps for one table"),
                "compute what rows share in an earlier table, and look it up",
            ),
            "hit_steps" => Self::limit(
                format!("it takes too long; the limit is {MAX_HIT_STEPS} steps for one hit"),
                "compute what does not depend on the target in a column",
            ),
            "memory" => Self::out_of_memory(),
            _ => Self::of_message(&text_of(table, "message")?),
        };
        match text_of(table, "chunk")?.as_str() {
            "script" => failure.script_line = table.get("line")?,
            "data" => failure.data_line = table.get("line")?,
            _ => {}
        }
        Ok(failure)
    }

    /// The error for a formula, with its text, its row, and the line of the script that failed.
    pub(crate) fn of_formula(
        self,
        name: &str,
        formula: &str,
        row: &str,
        script: &Script,
    ) -> Problem {
        let mut problem = *self.problem;
        let formula = shorten(&formula.split_whitespace().collect::<Vec<_>>().join(" "));
        let why = problem.message;
        problem.message =
            format!("the formula {name} fails: {why}\n  formula: {formula}\n  row: {row}");
        if let Some(line) = self.script_line {
            let text = script.text.lines().nth(line.saturating_sub(1));
            let text = shorten(text.unwrap_or_default().trim());
            problem.message += &format!("\n  script: {}:{line}: {text}", script.file);
        }
        problem
    }

    fn limit(message: String, help: &str) -> Self {
        Self::new(Problem::new(message).help(help), FailureKind::OfPack)
    }

    fn out_of_memory() -> Self {
        Self::limit(
            format!("it takes too much memory; the limit is {MAX_MEMORY_MIB} MiB"),
            "look for a table or a string that grows without end",
        )
    }

    fn of_message(message: &str) -> Self {
        let located = split_location(message);
        let mut problem = Problem::new(shorten(located.map_or(message, |found| found.message)));
        let mut kind = FailureKind::OfRow;
        if message.contains("stack overflow") {
            problem = problem.help("look for a function that calls itself without end");
            kind = FailureKind::OfPack;
        } else if message.contains("nil") {
            problem = problem.help(
                "an empty cell is nil, and so is a look-up that finds no row; \
                 `(armour or 0)` gives 0 in place of nil",
            );
        }
        let mut failure = Self::new(problem, kind);
        match located {
            Some(found) if found.chunk == "script" => failure.script_line = Some(found.line),
            Some(found) if found.chunk == "data" => failure.data_line = Some(found.line),
            _ => {}
        }
        failure
    }

    pub(super) fn unfit(why: Unfit) -> Self {
        let kind = if why == TOO_LARGE {
            FailureKind::OfPack
        } else {
            FailureKind::OfRow
        };
        Self::new(Problem::new(format!("the result {why}")), kind)
    }
}

impl From<mlua::Error> for Failure {
    fn from(error: mlua::Error) -> Self {
        let mut failure = match &error {
            mlua::Error::MemoryError(_) => Self::out_of_memory(),
            mlua::Error::SyntaxError { message, .. } => Self::of_message(message),
            other => Self::new(Problem::new(other.to_string()), FailureKind::OfPack),
        };
        failure.kind = FailureKind::OfPack;
        failure
    }
}

fn text_of(table: &Table, field: &str) -> mlua::Result<String> {
    let text: Option<mlua::LuaString> = table.get(field)?;
    Ok(text.map(|text| text.to_string_lossy()).unwrap_or_default())
}

pub(super) fn withheld(name: &str) -> Problem {
    Problem::new(format!("a pack cannot use `{name}`")).help(
        "a pack has no files, processes, clock, dice, printing or loading of code; \
         to see a value, make it a column",
    )
}

#[derive(Clone, Copy)]
struct Located<'a> {
    chunk: &'a str,
    line: usize,
    message: &'a str,
}

fn split_location(message: &str) -> Option<Located<'_>> {
    let (chunk, rest) = message.split_once(':')?;
    let (line, message) = rest.split_once(": ")?;
    let line = line.parse().ok()?;
    CHUNK_NAMES.contains(&chunk).then_some(Located {
        chunk,
        line,
        message,
    })
}
