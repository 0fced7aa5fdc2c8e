//! The files that the game's tables come in: text, workbooks, scripts and the executable.

use super::columns::{self, is_header};
use super::executable;
use super::names::{self, Names};
use crate::formats::sheet::{MAX_ROWS_ABOVE_HEADER, Sheet};
use crate::formats::string_array::{self, Literal};
use crate::game::Recognition;
use crate::input::{Input, SourceFile};
use crate::lookup::fold;
use crate::problem::{Log, Problem};

/// The tables of one file.
#[derive(Default)]
pub(super) struct Contents {
    pub sheets: Vec<Sheet>,
    pub names: Names,
}

/// How a file holds its tables.
enum Container {
    Executable,
    /// An array of strings, a row each, in GameMaker's language or in JSON.
    Script,
    /// The table of names, a row a line.
    NamesText,
    /// Delimited text or a workbook.
    Spreadsheet,
}

pub(super) fn recognise(file: &SourceFile, input: &Input) -> Recognition {
    let is_of_a_mod = matches!(file.extension().as_str(), "gml" | "sml");
    match container(file) {
        Container::Spreadsheet if is_of_a_mod => Recognition::NoFigures,
        Container::Executable => executable::recognise(file, input),
        Container::Script | Container::NamesText => Recognition::Yes,
        Container::Spreadsheet => match Recognition::of_table(file, &is_header) {
            Recognition::No => columns::near_miss(file),
            recognition => recognition,
        },
    }
}

pub(super) fn read(file: &SourceFile, log: &mut Log) -> Contents {
    let contents = match container(file) {
        Container::Executable => executable::read(file, log),
        Container::Script => read_script(file, log),
        Container::NamesText => read_names_text(file, log),
        Container::Spreadsheet => file.sheets(&is_header).map(|sheets| Contents {
            sheets,
            names: Names::new(),
        }),
    };
    log.ok(contents).unwrap_or_default()
}

/// Any file that is none of the game's own containers is tried as a spreadsheet.
fn container(file: &SourceFile) -> Container {
    let extension = file.extension();
    if extension == "exe" {
        return Container::Executable;
    }
    let is_named_as_script = extension == "gml" || extension == "json";
    if !is_named_as_script && !file.is_delimited() {
        return Container::Spreadsheet;
    }
    let start = file.peek().unwrap_or_default();
    // Some exporters save a script as `.txt`.
    let opening = start.trim_start();
    let is_script = is_named_as_script || opening.starts_with("function");
    if !is_script && file.has_header(&is_header).unwrap_or(true) {
        Container::Spreadsheet
    } else if start.contains('[') && quotes_a_header(&start)
        || is_script && quotes_a_row_of_names(&start) && holds_names(file, &start)
    {
        Container::Script
    } else if !is_script && holds_names(file, &start) {
        Container::NamesText
    } else {
        Container::Spreadsheet
    }
}

fn quotes_a_header(text: &str) -> bool {
    text.split('"')
        .filter(|string| string.contains(';') && !string.contains('\n'))
        .take(MAX_ROWS_ABOVE_HEADER + 1)
        .any(|row| is_header(&row.split(';').map(fold).collect::<Vec<_>>()))
}

/// Scripts that only look names up mention the same marks as the table, but hold no row of it.
fn quotes_a_row_of_names(text: &str) -> bool {
    text.split('"')
        .any(|string| string.matches(';').count() >= names::CELLS - 1)
}

fn holds_names(file: &SourceFile, start: &str) -> bool {
    if start.contains(names::START) {
        return true;
    }
    // The names may come far into the file. Every language table of the game has Russian in it.
    let is_language_table = start.contains(';') && start.contains(|c| ('а'..='я').contains(&c));
    is_language_table && file.text().is_ok_and(|text| text.contains(names::START))
}

fn read_script(file: &SourceFile, log: &mut Log) -> Result<Contents, Problem> {
    let strings = string_array::parse(&file.shown, &file.text()?)?;
    let sheet = Sheet::of_strings(&file.shown, ';', &strings, &is_header)?;
    Ok(Contents {
        sheets: Vec::from_iter(sheet),
        names: names::read(&file.shown, &strings, log),
    })
}

fn read_names_text(file: &SourceFile, log: &mut Log) -> Result<Contents, Problem> {
    Ok(Contents {
        sheets: Vec::new(),
        names: names::read(&file.shown, &Literal::numbered(file.text()?.lines()), log),
    })
}
