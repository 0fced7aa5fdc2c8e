//! The files that the game's tables come in.

use super::columns::is_header;
use super::names::{self, Names};
use super::rows::is_section_mark;
use crate::formats::executable;
use crate::formats::sheet::{MAX_CELLS, Row, Sheet};
use crate::formats::string_array;
use crate::games::stoneshard::ID;
use crate::input::SourceFile;
use crate::lookup::fold;
use crate::problem::{Log, Problem};

const HEADER_START: &str = "id;;Price;EffPrice;";
/// The most of an executable that one table may span.
const MAX_TABLE_BYTES: u64 = 8 << 20;
/// A table in an executable has ended once this many strings in a row are not of its width.
const MAX_STRAY_STRINGS: usize = 1000;

#[derive(Default)]
pub struct Contents {
    pub sheets: Vec<Sheet>,
    pub names: Option<Names>,
}

/// Reads and claims a file if it holds the items or their names. `is_named` if the user gave this very file.
pub fn read(file: &SourceFile, is_named: bool, log: &mut Log) -> Contents {
    let contents = match file.extension().as_str() {
        "exe" if is_named || file.name().to_lowercase().contains(ID) => from_executable(file, log),
        "gml" | "json" => from_script(file, log),
        "txt" | "tsv" | "tab" | "csv" => from_text(file, log),
        _ => Ok(Contents {
            sheets: file.sheets(ID, &is_header, log),
            names: None,
        }),
    };
    if contents.as_ref().map_or(true, |found| {
        !found.sheets.is_empty() || found.names.is_some()
    }) {
        file.claim(ID);
    }
    log.ok(contents).unwrap_or_default()
}

fn from_text(file: &SourceFile, log: &mut Log) -> Result<Contents, Problem> {
    let sheets = file.sheets(ID, &is_header, log);
    // Some exporters save the script as text.
    if file.claimed_by().is_none()
        && file
            .peek()
            .is_ok_and(|start| start.contains('[') && quotes_a_header(&start))
    {
        return from_script(file, log);
    }
    if file.claimed_by().is_some() || !holds_names(file) {
        return Ok(Contents {
            sheets,
            names: None,
        });
    }
    let text = file.text()?;
    if text.trim_start().starts_with("function") {
        return from_script(file, log);
    }
    Ok(Contents {
        sheets,
        names: names::read(&file.shown, (1..).zip(text.lines()), log),
    })
}

fn from_script(file: &SourceFile, log: &mut Log) -> Result<Contents, Problem> {
    // Scripts that only look the names up mention the same marks, but not as cells of a row.
    let has_names = |start: &str| {
        start
            .split('"')
            .any(|text| text.matches(';').count() >= names::CELLS - 1)
    };
    if !file
        .peek()
        .is_ok_and(|start| quotes_a_header(&start) || has_names(&start) && holds_names(file))
    {
        return Ok(Contents::default());
    }
    let strings = string_array::parse(&file.shown, &file.text()?)?;
    let rows = || {
        strings
            .iter()
            .map(|string| (string.line, string.text.as_str()))
    };
    Ok(Contents {
        sheets: sheet(&file.shown, rows())?,
        names: names::read(&file.shown, rows(), log),
    })
}

fn quotes_a_header(text: &str) -> bool {
    let is_row = |string: &&str| string.contains(';') && !string.contains('\n');
    text.split('"')
        .filter(is_row)
        .take(50)
        .any(|row| is_header(&row.split(';').map(fold).collect::<Vec<_>>()))
}

fn holds_names(file: &SourceFile) -> bool {
    file.peek().is_ok_and(|start| {
        start.contains(names::START) || names::may_be_in(&start) && has_mark(file)
    })
}

fn has_mark(file: &SourceFile) -> bool {
    file.text().is_ok_and(|text| text.contains(names::START))
}

fn sheet<'a>(
    file: &str,
    rows: impl Iterator<Item = (usize, &'a str)> + Clone,
) -> Result<Vec<Sheet>, Problem> {
    if rows
        .clone()
        .map(|(_, row)| row.matches(';').count() + 1)
        .sum::<usize>()
        > MAX_CELLS
    {
        return Err(Problem::new(format!(
            "this table is too large; expected at most {MAX_CELLS} cells"
        ))
        .in_file(file));
    }
    let rows = rows
        .map(|(line, row)| Row::new(line, row.split(';')))
        .collect();
    Ok(Sheet::new(file, ';', rows, &is_header)
        .into_iter()
        .collect())
}

/// In messages, a row's place in its table stands in for a line.
fn from_executable(file: &SourceFile, log: &mut Log) -> Result<Contents, Problem> {
    let unreadable = |cause| file.unreadable(&cause);
    let mut reader = file.open()?;
    let [headers, marks] =
        executable::find(&mut reader, [HEADER_START, names::START]).map_err(unreadable)?;
    let mut contents = Contents::default();
    for offset in headers {
        let strings =
            executable::Strings::read(&mut reader, offset, MAX_TABLE_BYTES).map_err(unreadable)?;
        let rows =
            table_rows(&strings).map_err(|message| Problem::new(message).in_file(&file.shown))?;
        contents.sheets = sheet(&file.shown, (1..).zip(rows.iter().map(AsRef::as_ref)))?;
        if contents.sheets.iter().any(|sheet| !sheet.rows.is_empty()) {
            break;
        }
    }
    if contents.sheets.is_empty() && file.name().to_lowercase().contains(ID) {
        return Err(Problem::new(format!(
            "no item table in this executable; expected a row that starts `{HEADER_START}`"
        ))
        .in_file(&file.shown)
        .help(
            "a build for modding keeps it in data.win: export gml_GlobalScript_table_items_stats with UndertaleModTool",
        ));
    }
    // One mark's row may hold the word many times, and a window covers the marks that follow it.
    let mut covered = 0;
    for offset in marks {
        if offset >= covered && contents.names.is_none() {
            let strings = executable::Strings::read(&mut reader, offset, MAX_TABLE_BYTES)
                .map_err(unreadable)?;
            let rows: Vec<_> = strings
                .iter()
                .filter(|row| row.contains(';') || row.contains(names::START))
                .collect();
            // Code that looks for the marks holds them too, and what follows it there is no table.
            let mut doubts = Log::default();
            let found = names::read(
                &file.shown,
                (1..).zip(rows.iter().map(AsRef::as_ref)),
                &mut doubts,
            );
            contents.names = found.filter(|names| !names.is_empty());
            log.warnings.extend(
                doubts
                    .warnings
                    .into_iter()
                    .filter(|_| contents.names.is_some()),
            );
            covered = offset + MAX_TABLE_BYTES / 2;
        }
    }
    if contents.names.is_none() && !contents.sheets.is_empty() {
        log.note(format!("{}: no table of names found", file.shown));
    }
    Ok(contents)
}

/// The header and the rows of its width. A row-like string between two of them is kept, so that it gets its error.
fn table_rows(strings: &executable::Strings) -> Result<Vec<std::borrow::Cow<'_, str>>, String> {
    let width = strings
        .iter()
        .next()
        .map_or(0, |header| header.matches(';').count());
    let (mut rows, mut doubtful, mut strays) = (Vec::new(), Vec::new(), 0);
    for string in strings.iter() {
        let separators = string.matches(';').count();
        if separators == width {
            rows.append(&mut doubtful);
            rows.push(string);
            strays = 0;
        } else if strays == MAX_STRAY_STRINGS {
            return Ok(rows);
        } else {
            strays += 1;
            doubtful.extend(
                (separators.abs_diff(width) <= 2 && separators > 2 && !is_section_mark(&string))
                    .then_some(string),
            );
        }
    }
    match strings.cut_off() {
        Some(rest) if strays == 0 && rest.contains(';') => Err(format!(
            "the item table breaks off in row {}; the file may be cut short",
            rows.len() + 1
        )),
        _ => Ok(rows),
    }
}
