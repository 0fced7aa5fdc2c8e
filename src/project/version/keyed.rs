//! Any two tables, of no known game, compared by a key that the user names.

use std::collections::HashMap;
use std::path::Path;

use super::Located;
use crate::diff::{Both, Extent, Pairing, Report, Side, TableFile, repeated_key};
use crate::formats::sheet::Sheet;
use crate::input::Input;
use crate::lookup::{self, fold};
use crate::output::ReadFiles;
use crate::paths::Shown;
use crate::problem::{Error, Log, Problem, Result};
use crate::project::Registry;
use crate::table::{Cell, Column, Kind, Schema, Table};

/// What a report calls the game and the table, since neither has a name of its own.
const NAME: &str = "table";
/// A file that is wrong on every line is reported this many times.
const MAX_ERRORS: usize = 20;

/// Compares two tables cell by cell. `key` names the columns that tell their rows apart.
pub(crate) fn compare_by_key(
    paths: Both<&Path>,
    key: &[String],
    read: &mut ReadFiles,
    log: &mut Log,
) -> Result<Report> {
    for (index, name) in key.iter().enumerate() {
        if key[..index]
            .iter()
            .any(|earlier| fold(earlier) == fold(name))
        {
            return Err(Problem::new(format!("--key names `{name}` twice")).into());
        }
    }
    let sheets = paths
        .map(|path| read_sheet(path, key, read, log))
        .transpose()?;
    let sheets = sheets.as_ref();
    let labels = paths.map(|path| path.shown());
    let old = side(&labels.old, table(sheets.old, sheets, key));
    let new = side(&labels.new, table(sheets.new, sheets, key));
    let pairing = Pairing {
        cells: true,
        ..Pairing::default()
    };
    let sides = Both {
        old: &old,
        new: &new,
    };
    Registry::default().compare(sides, &pairing)
}

fn side<'a>(label: &'a str, table: Table<'a>) -> Side<'a> {
    Side {
        label,
        extent: Extent::File,
        files: vec![TableFile::computed(table, label)],
        method: None,
        is_from_first_release: false,
        extensions: Default::default(),
        skipped: &[],
    }
}

fn read_sheet(path: &Path, key: &[String], read: &mut ReadFiles, log: &mut Log) -> Result<Sheet> {
    let located = Located::new(path, Path::new("."))?;
    let input = located.input(log);
    log.check(false, false)?;
    let Some(Input {
        is_folder: false,
        files,
        label,
        ..
    }) = input
    else {
        let message = format!(
            "--key compares two tables, but {} is a folder",
            path.shown()
        );
        return Err(Problem::new(message).into());
    };
    read.add(path);

    let mut sheets = Vec::new();
    for file in &files {
        sheets = file.sheets(&|header| key.iter().all(|name| header.contains(&fold(name))))?;
        if sheets.is_empty() {
            let likeliest =
                file.sheets(&|header| header.iter().filter(|cell| !cell.is_empty()).count() > 1)?;
            if let Some(sheet) = likeliest.first() {
                return Err(missing_columns(sheet, key));
            }
        }
    }
    if sheets.len() > 1 {
        let message = format!(
            "{label} has {} sheets with that key; expected one",
            sheets.len()
        );
        return Err(Problem::new(message)
            .help("save each sheet as a file of its own")
            .into());
    }
    let Some(sheet) = sheets.pop() else {
        let message = format!("found no table with the key in {label}");
        return Err(Problem::new(message)
            .help("expected .csv, .tsv, .txt, .xlsx or .ods")
            .into());
    };
    check_rows(&sheet, key)?;
    let named: Vec<usize> = (0..sheet.keys.len())
        .filter(|&at| !sheet.keys[at].is_empty())
        .collect();
    log.notes.extend(sheet.note_unused_columns(&named));
    Ok(sheet)
}

fn missing_columns(sheet: &Sheet, key: &[String]) -> Error {
    let mut problems = Vec::new();
    for name in key.iter().filter(|name| position(sheet, name).is_none()) {
        let unknown = lookup::unknown(
            "column",
            name,
            sheet.header.cells.iter().map(String::as_str),
        );
        problems.push(Problem {
            help: unknown.help,
            ..sheet.problem(&sheet.header, unknown.message)
        });
    }
    Error::from_iter(problems)
}

/// Refuses a repeated column, a row of the wrong width and a repeated key.
fn check_rows(sheet: &Sheet, key: &[String]) -> Result<()> {
    for name in sheet.keys.iter().filter(|name| !name.is_empty()) {
        sheet.column(&[name])?;
    }
    let key_positions: Vec<usize> = key
        .iter()
        .filter_map(|name| position(sheet, name))
        .collect();
    let mut first_lines = HashMap::new();
    let mut problems = Vec::new();
    for row in &sheet.rows {
        let cells: Vec<String> = key_positions
            .iter()
            .map(|&at| row.cell(at).to_owned())
            .collect();
        if let Err(problem) = sheet.check_width(row) {
            problems.push(problem);
        } else if let Some(line) = first_lines.get(&cells) {
            let repeat = repeated_key(&cells, key, &format!("{}:{line}", sheet.file));
            problems.push(Problem {
                help: repeat.help,
                ..sheet.problem(row, repeat.message)
            });
        } else {
            first_lines.insert(cells, row.line);
        }
    }
    problems.truncate(MAX_ERRORS);
    Error::unless_empty(problems)
}

fn position(sheet: &Sheet, column: &str) -> Option<usize> {
    let folded = fold(column);
    sheet.keys.iter().position(|name| *name == folded)
}

/// One of the two sheets as a table, with its key first.
fn table<'a>(sheet: &'a Sheet, both: Both<&Sheet>, key: &[String]) -> Table<'a> {
    let mut positions: Vec<usize> = key
        .iter()
        .filter_map(|name| position(sheet, name))
        .collect();
    for (position, name) in sheet.keys.iter().enumerate() {
        if !name.is_empty() && !positions.contains(&position) {
            positions.push(position);
        }
    }
    let mut columns = Vec::new();
    for (index, &position) in positions.iter().enumerate() {
        // `Max HP` and `max_hp` are one column, so both sides must spell it alike.
        let name = &sheet.keys[position];
        columns.push(Column::new(name, kind(name, index < key.len(), both), ""));
    }
    let schema = Schema::new(NAME, NAME, "", key.len(), columns);
    let columns = schema.columns.clone();
    Table::new(&schema, move |sink| {
        for row in &sheet.rows {
            let mut cells = Vec::new();
            for (column, &position) in columns.iter().zip(&positions) {
                cells.push(match column.kind {
                    Kind::Text => Cell::Text(row.cell(position)),
                    _ => Cell::exact(sheet.number(row, position).ok().flatten()),
                });
            }
            sink(&cells);
        }
    })
}

/// A column holds numbers if every filled cell on both sides is one. Then `1,5` equals `1.50`.
fn kind(column: &str, is_key: bool, sheets: Both<&Sheet>) -> Kind {
    for sheet in sheets {
        let Some(position) = position(sheet, column) else {
            continue;
        };
        for row in &sheet.rows {
            let is_number = match sheet.number(row, position) {
                // The keys `007` and `7` are two rows.
                Ok(Some(number)) if is_key => number.to_string() == row.cell(position),
                outcome => outcome.is_ok(),
            };
            if !is_number {
                return Kind::Text;
            }
        }
    }
    Kind::Exact
}
