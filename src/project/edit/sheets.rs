//! From edited copies of our tables to the changes that they stand for.

use std::collections::HashMap;

use super::cells;
use crate::formats::sheet::{self, Sheet};
use crate::game::{GameData, Overrides};
use crate::input::SourceFile;
use crate::lookup::fold;
use crate::problem::{Error, Log, Problem, Result, printable};
use crate::project::Project;
use crate::table::{Schema, Table};
use crate::wording::{count, some_of};

const MAX_LISTED_CHANGES: usize = 20;

/// What the sheets change.
#[derive(Default)]
pub(super) struct Changes {
    pub overrides: Overrides,
    /// The rule set whose tables they are copies of, where their game has several.
    pub rule_set: Option<String>,
}

/// A table that a sheet may be a copy of.
struct Original<'a> {
    data: &'a dyn GameData,
    table: Table<'a>,
}

/// A sheet, read as a copy of one table.
struct Reading<'a> {
    original: &'a Original<'a>,
    /// The positions, in the sheet, of the columns that the table has too.
    known_columns: Vec<usize>,
    /// Whether the sheet's path names the table's rule set, as that of a built table does.
    is_in_its_folder: bool,
    unknown_rows: usize,
    overrides: Overrides,
    /// The columns in which a cell was changed to no effect, since they follow from others.
    computed_columns: Vec<String>,
    /// How many empty cells left a figure as it was.
    empty_cells: usize,
    errors: Vec<Problem>,
}

pub(super) fn changes(project: &Project, files: &[SourceFile], log: &mut Log) -> Result<Changes> {
    let mut originals = Vec::new();
    for loaded in &project.games {
        let data = &*loaded.data;
        let tables = data.editable_tables().into_iter();
        originals.extend(tables.map(|table| Original { data, table }));
    }
    if originals.is_empty() {
        let message = "--from has nothing to change: no game of the inputs can be edited";
        let help = "`edit` writes Kingdoms' units, and a pack's text tables and TDF files";
        return Err(Problem::new(message).help(help).into());
    }

    let mut changes = Changes::default();
    for file in files {
        for sheet in read_sheets(file, &originals)? {
            let rule_set = project.options.rules.as_ref().or(changes.rule_set.as_ref());
            let reading = best_reading(&sheet, &originals, rule_set)?;
            reading.report(&sheet, log);
            Error::unless_empty(reading.errors)?;
            changes.overrides.append(reading.overrides);
            if reading.original.data.scopes().len() > 1 {
                changes.rule_set = reading.original.table.file.scope.rules.clone();
            }
        }
    }
    Ok(changes)
}

fn read_sheets(file: &SourceFile, originals: &[Original<'_>]) -> Result<Vec<Sheet>, Problem> {
    let is_header = &|header: &[String]| {
        let mut schemas = originals.iter().map(|original| &original.table.schema);
        schemas.any(|schema| fits(header, schema))
    };
    let sheets = if file.is_workbook() {
        file.sheets(is_header)?
    } else {
        Vec::from_iter(sheet::read_delimited(
            &file.shown,
            &file.text()?,
            is_header,
        )?)
    };
    if !sheets.is_empty() {
        return Ok(sheets);
    }
    let mut keys = Vec::new();
    for Original { table, .. } in originals {
        let key = format!(
            "{} ({})",
            table.schema.name,
            table.schema.key_names().join(", ")
        );
        if !keys.contains(&key) {
            keys.push(key);
        }
    }
    let help = format!(
        "its header needs all the key columns of one table, and another of its columns: {}",
        keys.join("; ")
    );
    let problem = Problem::new("this is no copy of a table that can be edited");
    Err(problem.in_file(&file.shown).help(help))
}

/// Whether a folded header has a table's whole key, and any other of its columns.
fn fits(header: &[String], schema: &Schema) -> bool {
    let (key, others) = schema.columns.split_at(schema.key_columns);
    key.iter()
        .all(|column| header.contains(&fold(&column.name)))
        && others
            .iter()
            .any(|column| header.contains(&fold(&column.name)))
}

/// The reading with the most known columns. Between the rule sets, the sheet's folder decides, or
/// else which of them the sheet is most like. The first wins a tie.
fn best_reading<'a>(
    sheet: &Sheet,
    originals: &'a [Original<'a>],
    rule_set: Option<&String>,
) -> Result<Reading<'a>, Problem> {
    let mut readings = Vec::new();
    for original in originals {
        let is_excluded = match (&original.table.file.scope.rules, rule_set) {
            (Some(own), Some(wanted)) => !own.eq_ignore_ascii_case(wanted),
            _ => false,
        };
        if !is_excluded && fits(&sheet.keys, &original.table.schema) {
            readings.push(Reading::new(sheet, original)?);
        }
    }
    let best = readings.into_iter().min_by_key(|reading| {
        (
            std::cmp::Reverse(reading.known_columns.len()),
            !reading.is_in_its_folder,
            reading.unknown_rows,
            reading.overrides.len(),
        )
    });
    best.ok_or_else(|| {
        let name = rule_set.map_or("", String::as_str);
        Problem::new(format!("the inputs have no such table in the {name} rules"))
            .in_file(&sheet.file)
    })
}

impl<'a> Reading<'a> {
    fn new(sheet: &Sheet, original: &'a Original<'a>) -> Result<Self, Problem> {
        let table = &original.table;
        // For each of the table's columns, where the sheet has it.
        let mut positions = Vec::new();
        for column in table.schema.columns.iter() {
            positions.push(sheet.column(&[&fold(&column.name)])?);
        }
        let mut folders = sheet.file.split(['/', '\\']);
        let mut reading = Self {
            original,
            known_columns: positions.iter().flatten().copied().collect(),
            is_in_its_folder: folders.any(|name| Some(name) == table.file.scope.rules.as_deref()),
            unknown_rows: 0,
            overrides: Overrides::default(),
            computed_columns: Vec::new(),
            empty_cells: 0,
            errors: Vec::new(),
        };

        let old_rows = cells::rows_by_key(table);
        let mut lines_by_key = HashMap::new();
        for row in &sheet.rows {
            let key = cells::key_of(sheet, row, &table.schema, &reading.known_columns);
            let problem = if let Err(problem) = sheet.check_width(row) {
                problem
            } else if key.iter().any(String::is_empty) {
                let names = table.schema.key_names().join("` or `");
                sheet.problem(row, format!("this row has no `{names}`"))
            } else if let Some(line) = lines_by_key.insert(key.clone(), row.line) {
                sheet.problem(row, format!("this row repeats the one on line {line}"))
            } else {
                let old_row = old_rows.get(&key);
                reading.unknown_rows += usize::from(old_row.is_none());
                reading.add_row(sheet, row, &positions, old_row.unwrap_or(&key));
                continue;
            };
            reading.errors.push(problem);
        }
        Ok(reading)
    }

    /// `old_row` is the table's row, or only a key where the table has no such row.
    fn add_row(
        &mut self,
        sheet: &Sheet,
        row: &sheet::Row,
        positions: &[Option<usize>],
        old_row: &[String],
    ) {
        let schema = &self.original.table.schema;
        let key = &old_row[..schema.key_columns];
        // In a part of a table, an empty cell is more likely one that was never filled in.
        let is_whole_table = positions.iter().all(Option::is_some);
        for (index, column) in schema.columns.iter().enumerate().skip(key.len()) {
            let Some(position) = positions[index] else {
                continue;
            };
            let old = old_row.get(index).map_or("", String::as_str);
            let value = match cells::new_value(sheet, row, position, column.kind, old) {
                Ok(Some(value)) => value,
                Ok(None) => continue,
                Err(problem) => {
                    self.errors.push(problem);
                    continue;
                }
            };
            if value.is_empty() && !is_whole_table {
                self.empty_cells += 1;
                continue;
            }
            match self
                .original
                .data
                .path_to_set(&schema.name, key, &column.name)
            {
                Some(path) => self
                    .overrides
                    .push_cell(path, value, sheet.problem(row, "")),
                None if self.computed_columns.contains(&column.name) => {}
                None => self.computed_columns.push(column.name.clone()),
            }
        }
    }

    fn report(&self, sheet: &Sheet, log: &mut Log) {
        let file = &sheet.file;
        let table = self.original.table.path();
        let changed = count(self.overrides.len(), "cell differs", "cells differ");
        let mut note = format!("{file}: {changed} from the table {table}");
        for change in self.overrides.typed().take(MAX_LISTED_CHANGES) {
            note += &format!("\n  {}", printable(change));
        }
        if self.overrides.len() > MAX_LISTED_CHANGES {
            note += "\n  …";
        }
        log.note(note);
        if let Some(unused) = sheet.note_unused_columns(&self.known_columns) {
            let help = "they are not in the table; check their spelling, or remove them";
            log.warn(Problem::new(unused).help(help));
        }
        if self.empty_cells > 0 {
            let number = count(self.empty_cells, "empty cell changes", "empty cells change");
            log.note(format!(
                "{file}: {number} nothing; to remove a figure, use --set UNIT.KEY="
            ));
        }
        if !self.computed_columns.is_empty() {
            let names = some_of(&self.computed_columns);
            let message = format!("changes in these columns have no effect: {names}");
            let help = "they follow from other figures, so change those";
            log.warn(Problem::new(message).in_file(file).help(help));
        }
    }
}
