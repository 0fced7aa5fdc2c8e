//! `statwright git-diff`: two versions of one CSV by key and cell, for `git diff`.

use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};

use anstyle::Style;

use super::Finish;
use super::console::{self, BAD, BOLD, CAUTION, GOOD, styled};
use crate::diff::{Both, CsvText, Row, RowChange, Status, TableDiff, TableFile};
use crate::formats::text;
use crate::paths::Shown;
use crate::problem::{Problem, Result, printable};
use crate::project::Registry;
use crate::table::{Column, Kind, Schema};
use crate::wording::count;

/// Show a table by key and cell; `git diff` runs this
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Set it up once in a repository whose .gitattributes marks the tables with diff=statwright:
  git config diff.statwright.command \"statwright git-diff\"")]
pub(super) struct Args {
    /// What git passes: PATH OLD-FILE OLD-HASH OLD-MODE NEW-FILE NEW-HASH NEW-MODE
    #[arg(required = true, allow_hyphen_values = true, value_name = "ARGUMENT")]
    arguments: Vec<PathBuf>,
}

/// The key of the matchups and the battles of any game.
const FIGHT_KEY: [&str; 2] = ["attacker", "defender"];

/// One line of the answer.
struct Line {
    status: Status,
    text: String,
}

pub(super) fn run(args: &Args, registry: &Registry) -> Result<Finish> {
    let answer = match &args.arguments[..] {
        [path] => format!("{} is unmerged\n", path.shown()),
        [path, old, _, old_mode, new, _, new_mode, rename @ ..] => {
            let texts = Both {
                old: read(old, old_mode)?,
                new: read(new, new_mode)?,
            };
            let texts = texts.as_ref().map(String::as_str);
            // After a rename, git adds the new path and a description.
            match rename.first() {
                Some(new_path) => {
                    let changes = describe(registry, new_path, texts);
                    format!("renamed from {}\n{changes}", path.shown())
                }
                None => describe(registry, path, texts),
            }
        }
        _ => {
            let message = "expected the seven arguments that git passes to a diff driver";
            let help =
                "to compare two tables yourself, use `statwright diff OLD.csv NEW.csv --cells`";
            return Err(Problem::new(message).help(help).into());
        }
    };
    console::print(&answer)?;
    Ok(Finish::Done)
}

/// A file that is not there reads as empty.
fn read(path: &Path, mode: &Path) -> Result<String, Problem> {
    // The mode of a missing file is the same on every system, unlike its name.
    if mode == Path::new(".") {
        return Ok(String::new());
    }
    let bytes = std::fs::read(path).map_err(|cause| Problem::io("read", path, &cause))?;
    Ok(text::decode_lossy(&bytes))
}

/// A file that cannot be read by key is shown by line, because git stops at an error.
fn describe(registry: &Registry, path: &Path, texts: Both<&str>) -> String {
    let path = path.to_string_lossy();
    let known = schema_of_file(registry, &path);
    let schema = known.clone().unwrap_or_else(|| schema_of_report(texts));
    let lines = match by_key(&path, &schema, texts) {
        Ok(lines) => lines,
        Err(error) => {
            if known.is_some() {
                console::warnings(&error.into_problems());
            }
            by_line(texts)
        }
    };
    let mut answer = format!("{BOLD}{}{BOLD:#}\n", printable(&path));
    if lines.is_empty() {
        answer.push_str("  no cell changed\n");
    }
    for line in lines {
        let sign = match line.status {
            Status::Added => styled(GOOD, "+"),
            Status::Removed => styled(BAD, "-"),
            Status::Changed => styled(CAUTION, "~"),
        };
        answer += &format!("{sign} {}\n", styled(Style::new(), &line.text));
    }
    answer
}

/// Knows a table by the end of its path.
fn schema_of_file(registry: &Registry, path: &str) -> Option<Schema> {
    let schemas = registry.schemas();
    let path = path.replace('\\', "/");
    let mut rest = path.strip_suffix(".csv")?;
    loop {
        if let Some(schema) = schemas
            .iter()
            .find(|schema| schema.parse_path(rest).is_some())
        {
            return Some(schema.clone());
        }
        rest = rest.split_once('/')?.1;
    }
}

/// A report declares no key, but its first column says what each row is about.
fn schema_of_report(texts: Both<&str>) -> Schema {
    let header = texts
        .new
        .lines()
        .chain(texts.old.lines())
        .next()
        .unwrap_or_default();
    let mut names = CsvText::names(header);
    names.truncate(if is_of_fights(&names) {
        FIGHT_KEY.len()
    } else {
        1
    });
    names.resize(names.len().max(1), String::new());
    let key: Vec<Column> = names
        .into_iter()
        .map(|name| Column::new(name, Kind::Text, ""))
        .collect();
    Schema::new("", "", "", key.len(), key)
}

/// Whether a table with these first columns has a row for every two units.
fn is_of_fights(columns: &[String]) -> bool {
    columns.len() >= FIGHT_KEY.len() && columns[..FIGHT_KEY.len()] == FIGHT_KEY
}

fn by_key(path: &str, schema: &Schema, texts: Both<&str>) -> Result<Vec<Line>> {
    let old = table_file(schema, format!("a/{path}"), texts.old);
    let new = table_file(schema, format!("b/{path}"), texts.new);
    let diff = TableDiff::new(schema, &Vec::from_iter(&old), &Vec::from_iter(&new))?;
    let mut lines = Vec::new();
    for name in &diff.added_columns {
        lines.push(Line {
            status: Status::Added,
            text: format!("column {name}"),
        });
    }
    for name in &diff.removed_columns {
        lines.push(Line {
            status: Status::Removed,
            text: format!("column {name}"),
        });
    }
    let mut rows: Vec<RowChange<'_>> = diff.rows().collect();
    if is_of_fights(&schema.key_names()) {
        lines.extend(take_whole_units(&mut rows, Status::Added, texts.old));
        lines.extend(take_whole_units(&mut rows, Status::Removed, texts.new));
    }
    for row in rows {
        lines.push(describe_row(schema, row));
    }
    Ok(lines)
}

/// Takes out the rows of each unit that the `other` version lacks, and gives one line for it.
fn take_whole_units(rows: &mut Vec<RowChange<'_>>, status: Status, other: &str) -> Vec<Line> {
    // A whole file comes or goes with a faction, and its rows do not say which of their units did.
    if other.is_empty() && !rows.is_empty() {
        let text = format!("the whole file: {}", count(rows.len(), "row", "rows"));
        rows.clear();
        return vec![Line { status, text }];
    }
    let mut known = HashSet::new();
    let mut reader = csv::ReaderBuilder::new()
        .flexible(true)
        .from_reader(other.as_bytes());
    for record in reader.records().flatten() {
        known.extend(record.iter().take(FIGHT_KEY.len()).map(str::to_owned));
    }
    let mut counts = BTreeMap::<&str, usize>::new();
    rows.retain(|row| {
        let unit = row.latest.key().find(|id| !known.contains(*id));
        match unit {
            Some(unit) if Status::of(row) == status => *counts.entry(unit).or_default() += 1,
            _ => return true,
        }
        false
    });
    let lines = counts.into_iter().map(|(unit, rows)| Line {
        status,
        text: format!("{unit}: {}", count(rows, "row", "rows")),
    });
    lines.collect()
}

fn table_file<'a>(schema: &Schema, shown: String, text: &'a str) -> Option<TableFile<'a>> {
    (!text.is_empty()).then(|| TableFile::loose(schema, shown, text))
}

fn describe_row(schema: &Schema, change: RowChange<'_>) -> Line {
    let mut cells = Vec::new();
    if let Some((old, new)) = change.both() {
        for column in change.changed_columns() {
            cells.push(format!(
                "{column} {} → {}",
                cell(old, column),
                cell(new, column)
            ));
        }
    } else {
        for (column, value) in change.latest.cells() {
            let is_key = schema.key().iter().any(|key| key.name == column);
            if !value.is_empty() && !is_key {
                cells.push(format!("{column} {value}"));
            }
        }
    }
    let key: Vec<&str> = change.latest.key().collect();
    Line {
        status: Status::of(&change),
        text: format!("{}: {}", key.join(", "), cells.join("; ")),
    }
}

fn cell<'a>(row: Row<'a>, column: &str) -> &'a str {
    match row.text(column) {
        "" => "(empty)",
        text => text,
    }
}

fn by_line(texts: Both<&str>) -> Vec<Line> {
    let mut lines = lines_only_in(texts.old, texts.new, Status::Removed);
    lines.extend(lines_only_in(texts.new, texts.old, Status::Added));
    lines
}

fn lines_only_in(text: &str, other: &str, status: Status) -> Vec<Line> {
    let mut unmatched: HashSet<&str> = other.lines().collect();
    let mut lines = Vec::new();
    for line in text.lines() {
        if !unmatched.remove(line) {
            lines.push(Line {
                status,
                text: line.to_owned(),
            });
        }
    }
    lines
}
