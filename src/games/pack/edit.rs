//! For `edit`: writes what `--set` changed back into a pack's text tables and TDF files.

use std::collections::{BTreeMap, BTreeSet};

use super::Pack;
use super::definition::{TableDefinition, alias};
use super::sources::{Found, Record, Source, is_tdf};
use super::value::Value;
use crate::formats::number::unambiguous;
use crate::formats::sheet::rewrite::{RowSpan, cell_like, row_spans};
use crate::formats::sheet::{self, Sheet};
use crate::formats::tdf::{self, Section};
use crate::formats::verbatim::Verbatim;
use crate::output::ModFile;
use crate::problem::{Problem, Result};

/// One figure of a record that `--set` has changed.
#[derive(Debug, Clone)]
pub(crate) struct CellChange {
    /// The column, and then the steps into a nested value.
    pub(crate) path: Vec<String>,
    pub(crate) value: Value,
}

impl CellChange {
    /// `cell` is the column's whole new value, and `steps` lead to the figure within it.
    pub(super) fn new(column: &str, steps: &[&str], cell: &Value) -> Self {
        let mut path = vec![column.to_owned()];
        let mut value = cell.clone();
        for step in steps {
            path.push((*step).to_owned());
            let Value::Map(members) = &value else {
                continue;
            };
            let mut members = members.iter();
            let member = members.rfind(|member| member.name.eq_ignore_ascii_case(step));
            value = member.map_or(Value::Empty, |member| member.value.clone());
        }
        Self { path, value }
    }
}

/// A file with the rows that one table reads from it.
struct Rows<'a> {
    found: &'a Found,
    table: &'a TableDefinition,
    /// Those that no later input replaces.
    records: Vec<&'a Record>,
}

/// Each file in which a figure has changed, whole.
pub(super) fn mod_files(pack: &Pack) -> Result<Vec<ModFile>> {
    // Several tables may read one file, so its rows are gathered first.
    let mut by_file: BTreeMap<&str, Vec<Rows<'_>>> = BTreeMap::new();
    for (table, source) in pack.definition.tables.iter().zip(&pack.sources) {
        for rows in rows_by_file(&table.value, source.as_ref()) {
            by_file
                .entry(&rows.found.file.shown)
                .or_default()
                .push(rows);
        }
    }
    let mut files: Vec<ModFile> = Vec::new();
    for parts in by_file.values() {
        let records: Vec<&Record> = parts.iter().flat_map(|rows| rows.records.clone()).collect();
        if records
            .iter()
            .all(|record| record.origin.changes.is_empty())
        {
            continue;
        }
        let Rows { found, table, .. } = parts[0];
        let path = path_in_mod(found);
        if files
            .iter()
            .any(|file| file.path.eq_ignore_ascii_case(&path))
        {
            let message = format!("two inputs have a changed file called {path}");
            let help = "a mod can hold only one of them, so edit the inputs one at a time";
            return Err(Problem::new(message).help(help).into());
        }
        let bytes = changed_file(found, table, &records)?;
        files.push(ModFile { path, bytes });
    }
    Ok(files)
}

fn rows_by_file<'a>(table: &'a TableDefinition, source: Option<&'a Source>) -> Vec<Rows<'a>> {
    let mut by_file = BTreeMap::new();
    for record in source.iter().flat_map(|source| &source.records) {
        if let Some(found) = &record.origin.found {
            let rows = by_file.entry(&found.file.shown).or_insert(Rows {
                found,
                table,
                records: Vec::new(),
            });
            rows.records.push(record);
        }
    }
    by_file.into_values().collect()
}

/// The path at which the pack looks for the file, with the name in its own letter case.
fn path_in_mod(found: &Found) -> String {
    match found.path.rsplit_once('/') {
        Some((folder, _)) => format!("{folder}/{}", found.file.name()),
        None => found.file.name().to_owned(),
    }
}

fn changed_file(found: &Found, table: &TableDefinition, records: &[&Record]) -> Result<Vec<u8>> {
    let file = &found.file;
    if found.is_snapshot {
        let problem = Problem::new("this is a snapshot, so it can give no playable mod");
        let help = "run `edit` on the game's own files";
        return Err(problem.in_file(&file.shown).help(help).into());
    }
    let original = Verbatim::decode(&file.bytes()?);
    if is_tdf(file) {
        let text = changed_tdf(&original.text, &file.text()?, records)?;
        return Ok(original.encode_for_game(&text));
    }
    if !file.is_delimited() {
        let message = format!("`edit` cannot write .{} files", file.extension());
        let help = "it writes text tables, such as CSV, and TDF files; \
                    try the change with `diff --set`, and make it in this file by hand";
        return Err(Problem::new(message).in_file(&file.shown).help(help).into());
    }
    let is_header = &|cells: &[String]| {
        let mut key = table.key.iter();
        key.all(|column| cells.iter().any(|cell| alias(cell) == alias(column)))
    };
    let sheet = sheet::read_delimited(&file.shown, &file.text()?, is_header)?;
    let sheet = sheet.ok_or_else(|| Problem::new("this file has changed").in_file(&file.shown))?;
    Ok(original.encode(&changed_table(&original.text, &sheet, records)?))
}

/// `as_read` is the text with the line ends in which the records' offsets were counted.
fn changed_tdf(original: &str, as_read: &str, records: &[&Record]) -> Result<String> {
    let root = tdf::parse(as_read).root;
    let mut text = original.to_owned();
    for record in records
        .iter()
        .filter(|record| !record.origin.changes.is_empty())
    {
        // A change moves the offsets after it, but never alters the order of the sections.
        let route = route_to(&root, record.origin.section_start).unwrap_or_default();
        for CellChange { path, value } in &record.origin.changes {
            let (key, inner_sections) = path.split_last().expect("a path has its column");
            let value = match value {
                Value::Flag(flag) => u8::from(*flag).to_string(),
                other => other.to_string(),
            };
            let changed = tdf::with_value(
                &text,
                |root| follow(root, &route, inner_sections),
                key,
                &value,
            );
            text = changed.filter(|_| tdf::can_hold(&value)).ok_or_else(|| {
                let message = format!("this section cannot hold `{} = {value}`", path.join("."));
                record.origin.locate(Problem::new(message), None)
            })?;
        }
    }
    Ok(text)
}

/// The index, at each level, of the sections that lead to the one whose body starts at `offset`.
fn route_to(section: &Section<'_>, offset: usize) -> Option<Vec<usize>> {
    if section.body_start == offset {
        return Some(Vec::new());
    }
    let index = section
        .sections
        .iter()
        .rposition(|inner| inner.body_start <= offset)?;
    let mut route = route_to(&section.sections[index], offset)?;
    route.insert(0, index);
    Some(route)
}

/// Follows `route`, and then `names`. As in reading, the first section of a name counts.
fn follow<'s, 'a>(
    root: &'s Section<'a>,
    route: &[usize],
    names: &[String],
) -> Option<&'s Section<'a>> {
    let mut section = root;
    for &index in route {
        section = section.sections.get(index)?;
    }
    for name in names {
        let mut inner = section.sections.iter();
        section = inner.find(|inner| inner.name.eq_ignore_ascii_case(name))?;
    }
    Some(section)
}

/// A row that a later input replaces is left out, since the mod would otherwise bring it back.
fn changed_table(original: &str, sheet: &Sheet, records: &[&Record]) -> Result<String> {
    let data_lines: BTreeSet<usize> = sheet.rows.iter().map(|row| row.line).collect();
    let mut by_line = BTreeMap::new();
    for &record in records {
        let place = record.origin.locate(Problem::new(""), None);
        by_line.insert(place.line().map(|line| line.number), record);
    }
    let mut text = String::new();
    for row in row_spans(original, sheet.delimiter()) {
        match by_line.get(&Some(row.line)) {
            Some(record) => text += &changed_row(original, &row, sheet, record)?,
            None if data_lines.contains(&row.line) => {}
            None => text += &original[row.span],
        }
    }
    Ok(text)
}

fn changed_row(original: &str, row: &RowSpan, sheet: &Sheet, record: &Record) -> Result<String> {
    let mut cells: Vec<String> = Vec::new();
    for span in &row.cells {
        cells.push(original[span.clone()].to_owned());
    }
    for CellChange { path, value } in &record.origin.changes {
        let column = &path[0];
        let header = &sheet.header.cells;
        let exact = header.iter().position(|name| name == column);
        let position = exact.or(header.iter().position(|name| alias(name) == alias(column)));
        let Some(position) = position else {
            let problem = Problem::new(format!("this table has no column `{column}` to change"));
            return Err(record
                .origin
                .locate(problem, None)
                .help("add the column first")
                .into());
        };
        // People leave out the empty cells at the end of a row.
        cells.resize(cells.len().max(position + 1), String::new());
        let text = cell_text(value, &cells[position], sheet);
        cells[position] = cell_like(&cells[position], &text, sheet.delimiter());
    }
    let line_end = &original[row.cells.last().map_or(0, |last| last.end)..row.span.end];
    Ok(cells.join(&char::from(sheet.delimiter()).to_string()) + line_end)
}

/// A value in the way that the table writes its others.
fn cell_text(value: &Value, old: &str, sheet: &Sheet) -> String {
    match value {
        Value::Number(number) if sheet.has_decimal_comma() => {
            unambiguous(*number).replace('.', ",")
        }
        Value::Number(number) => unambiguous(*number),
        Value::Flag(flag) if matches!(old.trim(), "0" | "1") => u8::from(*flag).to_string(),
        other => other.to_string(),
    }
}
