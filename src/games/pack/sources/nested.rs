//! Records out of nested values: JSON, TOML, and what a Lua data file gives.

use std::sync::Arc;

use serde::Deserialize;

use super::find::Found;
use super::raw::{Origin, RawCell, RawFile, RawRecord};
use crate::formats::loose_json;
use crate::games::pack::definition::{Records, TableDefinition};
use crate::games::pack::value::Value;
use crate::input::SourceFile;
use crate::lookup;
use crate::problem::{Problem, shorten};

/// The column of a record that is a plain value and no object.
const VALUE_COLUMN: &str = "value";
/// The format of the rows that `import` writes.
pub(crate) const SNAPSHOT_FORMAT: u32 = 1;

/// A step of a `path` that goes into every member: `*`, or `{column}` to keep the member's name.
pub(super) fn wildcard_column(step: &str) -> Option<&str> {
    if step == "*" {
        return Some("");
    }
    step.strip_prefix('{')?.strip_suffix('}')
}

/// A value that a `path` led to.
#[derive(Clone)]
struct Reached<'a> {
    value: &'a Value,
    /// The steps to it, for messages.
    path: String,
    /// Its name in the object that holds it, or its number in the list.
    name: Option<String>,
    /// The cells that steps such as `{unit}` gave.
    cells: Vec<(Arc<str>, RawCell)>,
}

impl<'a> Reached<'a> {
    fn child(&self, name: &str, value: &'a Value) -> Self {
        // Lua's `[3] = ...` is the member `[3]`, and its key is 3.
        let name = name.trim_start_matches('[').trim_end_matches(']');
        let separator = if self.path.is_empty() { "" } else { "." };
        Self {
            value,
            path: format!("{}{separator}{name}", self.path),
            name: Some(name.to_owned()),
            cells: self.cells.clone(),
        }
    }

    fn children(&self) -> Vec<Self> {
        let mut children = Vec::new();
        for member in self.value.members() {
            children.push(self.child(&member.name, &member.value));
        }
        for (item, number) in self.value.items().iter().zip(1..) {
            children.push(self.child(&format!("{number}"), item));
        }
        children
    }
}

pub(super) fn parse_json<T: serde::de::DeserializeOwned>(file: &SourceFile) -> Result<T, Problem> {
    let text = file.text()?;
    serde_json::from_str(&loose_json::to_strict(&text)).map_err(|cause| {
        Problem::new(format!("this is not valid JSON: {cause}")).at_line(
            &file.shown,
            &text,
            cause.line(),
        )
    })
}

pub(super) fn read(
    table: &TableDefinition,
    found: &Arc<Found>,
    root: &Value,
) -> Result<RawFile, Problem> {
    let mut records = Vec::new();
    for reached in follow_any(table, root).map_err(|problem| problem.in_file(&found.file.shown))? {
        if !reached.value.is_nested() {
            let place = if reached.path.is_empty() {
                "this file"
            } else {
                &reached.path
            };
            let message = format!("{place} holds no records; expected a list or an object");
            return Err(Problem::new(message).in_file(&found.file.shown));
        }
        if is_one_record(table, reached.value) {
            let stem = found.file.name().rsplit_once('.').map(|(stem, _)| stem);
            let is_under_wildcard = table.path.iter().any(|path| path.ends_with(['*', '}']));
            let name = reached
                .name
                .as_deref()
                .filter(|_| is_under_wildcard)
                .or(stem);
            records.push(record(table, found, &reached, name));
            continue;
        }
        for child in reached.children() {
            // A record in a list must have its key, since a position is no name.
            let name = child
                .name
                .as_deref()
                .filter(|_| reached.value.items().is_empty());
            if !child.value.is_empty() {
                records.push(record(table, found, &child, name));
            }
        }
    }
    Ok(RawFile {
        header: None,
        records,
    })
}

/// Follows the first of the table's paths that the file has.
fn follow_any<'a>(table: &TableDefinition, root: &'a Value) -> Result<Vec<Reached<'a>>, Problem> {
    let mut outcome = follow(table.path.first().map_or("", String::as_str), root);
    for path in table.path.iter().skip(1) {
        outcome = outcome.or_else(|first| follow(path, root).map_err(|_| first));
    }
    outcome.or_else(|problem| {
        if table.is_required() {
            Err(problem)
        } else {
            Ok(Vec::new())
        }
    })
}

fn follow<'a>(path: &str, root: &'a Value) -> Result<Vec<Reached<'a>>, Problem> {
    let mut all = vec![Reached {
        value: root,
        path: String::new(),
        name: None,
        cells: Vec::new(),
    }];
    let mut is_after_wildcard = false;
    for step in path.split('.').filter(|step| !step.is_empty()) {
        let mut next = Vec::new();
        for reached in &all {
            let mut children = reached.children();
            let Some(column) = wildcard_column(step) else {
                let position = children
                    .iter()
                    .rposition(|child| child.name.as_deref() == Some(step));
                match position {
                    Some(position) => next.push(children.swap_remove(position)),
                    // Not every unit has weapons.
                    None if is_after_wildcard => {}
                    None => return Err(missing_step(path, step, &children)),
                }
                continue;
            };
            for child in children.iter_mut().filter(|_| !column.is_empty()) {
                let name = RawCell::plain(child.name.as_deref().unwrap_or_default());
                child.cells.push((column.into(), name));
            }
            next.extend(children);
        }
        is_after_wildcard |= wildcard_column(step).is_some();
        all = next;
    }
    Ok(all)
}

fn missing_step(path: &str, step: &str, children: &[Reached<'_>]) -> Problem {
    let names = children.iter().filter_map(|child| child.name.as_deref());
    let mut problem = lookup::unknown("member", step, names);
    problem.message = format!(
        "this file has nothing at the path `{path}`: {}",
        problem.message
    );
    problem
}

/// Unless `records` says, an object is one record if it has the key, or if it has plain members
/// and is one of many files.
fn is_one_record(table: &TableDefinition, value: &Value) -> bool {
    if let Some(records) = table.records {
        return records == Records::Whole;
    }
    let members = value.members().iter();
    let mut plain_members =
        members.filter(|member| !member.value.is_nested() && !member.value.is_empty());
    if table.is_from_many_files() || table.path.iter().any(|path| path.ends_with(['*', '}'])) {
        return plain_members.next().is_some();
    }
    plain_members.any(|member| table.key.contains(&member.name))
}

/// `name` fills the last column of the key that the record lacks.
fn record(
    table: &TableDefinition,
    found: &Arc<Found>,
    reached: &Reached<'_>,
    name: Option<&str>,
) -> RawRecord {
    let mut cells = reached.cells.clone();
    if let Value::Map(members) = reached.value {
        for member in members.iter() {
            cells.push((member.name.as_str().into(), typed(&member.value)));
        }
    } else {
        cells.push((VALUE_COLUMN.into(), typed(reached.value)));
    }
    if let Some(name) = name {
        super::fill_key(table, &mut cells, name);
    }
    let mut shown = found.file.shown.clone();
    if !reached.path.is_empty() {
        shown += &format!(" [{}]", shorten(&reached.path));
    }
    RawRecord {
        cells,
        origin: Origin::new(found, Problem::new("").in_file(shown)),
        errors: Vec::new(),
    }
}

fn typed(value: &Value) -> RawCell {
    RawCell::Typed(value.as_text().map_or_else(|| value.clone(), Value::text))
}

#[derive(Deserialize)]
struct Snapshot {
    format: u32,
    #[serde(default)]
    columns: Vec<Arc<str>>,
    #[serde(default)]
    rows: Vec<Value>,
}

/// Reads the rows that `import` wrote.
pub(super) fn read_snapshot(found: &Arc<Found>) -> Result<RawFile, Problem> {
    let snapshot: Snapshot = parse_json(&found.file)?;
    if snapshot.format != SNAPSHOT_FORMAT {
        let message = format!(
            "this file has format {}; expected {SNAPSHOT_FORMAT}",
            snapshot.format
        );
        let help = "a newer statwright may have written it; upgrade to read it";
        return Err(Problem::new(message).in_file(&found.file.shown).help(help));
    }
    let mut records = Vec::new();
    for (row, number) in snapshot.rows.iter().zip(1..) {
        let place = Problem::new("").in_file(format!("{} [rows.{number}]", found.file.shown));
        let members = row.members().iter();
        records.push(RawRecord {
            cells: members
                .map(|cell| (cell.name.as_str().into(), typed(&cell.value)))
                .collect(),
            origin: Origin::new(found, place),
            errors: Vec::new(),
        });
    }
    Ok(RawFile {
        header: Some(snapshot.columns),
        records,
    })
}
