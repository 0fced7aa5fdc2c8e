//! Records out of TDF, the text of Total Annihilation and its heirs.
//!
//! Its names ignore letter case, so keys, sections and a record's id are read in lower case. As in
//! the game, the last of a repeated key counts, and the first of a repeated section.

use std::sync::Arc;

use super::find::Found;
use super::nested::wildcard_column;
use super::raw::{Origin, RawCell, RawFile, RawRecord, plain_number};
use crate::formats::tdf::{self, Section};
use crate::games::pack::definition::{Records, TableDefinition};
use crate::games::pack::value::{Member, Value};
use crate::input::SourceFile;
use crate::lookup;
use crate::problem::{Error, Log, Problem, Result};

pub(crate) fn is_tdf(file: &SourceFile) -> bool {
    matches!(file.extension().as_str(), "tdf" | "fbi" | "ota")
}

/// A section that a `path` led to.
#[derive(Clone)]
struct Reached<'a> {
    section: &'a Section<'a>,
    /// The cells that steps such as `{unit}` gave.
    cells: Vec<(Arc<str>, RawCell)>,
}

pub(super) fn read(table: &TableDefinition, found: &Arc<Found>, log: &mut Log) -> Result<RawFile> {
    let shown = &found.file.shown;
    let text = found.file.text()?;
    let document = tdf::parse(&text);
    let errors = document.errors.iter();
    Error::unless_empty(
        errors
            .map(|fault| Problem::new(fault.message).at_line(shown, &text, fault.line))
            .collect(),
    )?;
    for fault in &document.warnings {
        log.warn(Problem::new(fault.message).at_line(shown, &text, fault.line));
    }

    let mut outcome = follow(
        table.path.first().map_or("", String::as_str),
        &document.root,
    );
    for path in table.path.iter().skip(1) {
        outcome = outcome.or_else(|first| follow(path, &document.root).map_err(|_| first));
    }
    let first_line = document
        .root
        .sections
        .first()
        .map_or(1, |section| section.line);
    let all = outcome.map_err(|problem| problem.at_line(shown, &text, first_line))?;

    let file = File {
        table,
        found,
        lines: text.lines().collect(),
    };
    let mut records = Vec::new();
    for Reached { section, cells } in all {
        let is_whole = table
            .records
            .map_or(!section.entries.is_empty(), |r| r == Records::Whole);
        if is_whole {
            let stem = found
                .file
                .name()
                .rsplit_once('.')
                .map_or("", |(stem, _)| stem);
            records.push(file.record(section, cells, stem));
            continue;
        }
        for inner in &section.sections {
            records.push(file.record(inner, cells.clone(), inner.name));
        }
    }
    Ok(RawFile {
        header: None,
        records,
    })
}

fn follow<'a>(path: &str, root: &'a Section<'a>) -> Result<Vec<Reached<'a>>, Problem> {
    let mut all = vec![Reached {
        section: root,
        cells: Vec::new(),
    }];
    let mut is_after_wildcard = false;
    for step in path.split('.').filter(|step| !step.is_empty()) {
        let column = wildcard_column(step);
        let mut next = Vec::new();
        for reached in &all {
            let sections = &reached.section.sections;
            let named = sections
                .iter()
                .position(|inner| inner.name.eq_ignore_ascii_case(step));
            let chosen = match named {
                _ if column.is_some() => &sections[..],
                Some(position) => &sections[position..=position],
                None if is_after_wildcard => &[],
                None => return Err(missing_section(step, sections)),
            };
            for section in chosen {
                let mut cells = reached.cells.clone();
                if let Some(column) = column.filter(|column| !column.is_empty()) {
                    cells.push((column.into(), RawCell::plain(&section.name.to_lowercase())));
                }
                next.push(Reached { section, cells });
            }
        }
        is_after_wildcard |= column.is_some();
        all = next;
    }
    Ok(all)
}

fn missing_section(name: &str, sections: &[Section<'_>]) -> Problem {
    let problem = Problem::new(format!("expected a section [{name}]"));
    match lookup::nearest(name, sections.iter().map(|section| section.name)) {
        Some(near) => problem.help(format!("the file has [{near}]; is that a typo?")),
        None => problem,
    }
}

struct File<'a> {
    table: &'a TableDefinition,
    found: &'a Arc<Found>,
    lines: Vec<&'a str>,
}

impl File<'_> {
    /// `name` fills the last column of the key that the section lacks.
    fn record(
        &self,
        section: &Section<'_>,
        mut cells: Vec<(Arc<str>, RawCell)>,
        name: &str,
    ) -> RawRecord {
        let heading = self
            .lines
            .get(section.line.saturating_sub(1))
            .unwrap_or(&"");
        let place = Problem::new("").at(&self.found.file.shown, section.line, heading);
        let mut origin = Origin::new(self.found, place);
        origin.section_start = section.body_start;
        for entry in &section.entries {
            let column = entry.key.to_lowercase();
            let is_key = self
                .table
                .key
                .iter()
                .any(|key| key.eq_ignore_ascii_case(&column));
            let text = if is_key {
                entry.value.to_lowercase()
            } else {
                entry.value.to_string()
            };
            cells.push((column.as_str().into(), RawCell::plain(&text)));
            origin.lines.push((column, entry.line));
        }
        // Of two cells of one name the later counts, so the first section goes in last.
        for inner in section.sections.iter().rev() {
            cells.push((
                inner.name.to_lowercase().into(),
                RawCell::Typed(to_value(inner)),
            ));
            origin.lines.push((inner.name.to_lowercase(), inner.line));
        }
        super::fill_key(self.table, &mut cells, &name.to_lowercase());
        RawRecord {
            cells,
            origin,
            errors: Vec::new(),
        }
    }
}

/// Within a nested section, each value that reads as a number is one.
fn to_value(section: &Section<'_>) -> Value {
    let mut by_name = std::collections::BTreeMap::new();
    for entry in &section.entries {
        let value =
            plain_number(&entry.value).map_or_else(|| Value::text(&entry.value), Value::Number);
        by_name.insert(entry.key.to_lowercase(), value);
    }
    for inner in section.sections.iter().rev() {
        by_name.insert(inner.name.to_lowercase(), to_value(inner));
    }
    Value::Map(
        by_name
            .into_iter()
            .map(|(name, value)| Member { name, value })
            .collect(),
    )
}
