//! The item table and the table of names, as the game's executable holds them.
//!
//! Each row is a NUL-terminated string, and a table's rows follow each other. An executable has no
//! lines, so in messages a row's number in its table stands in for one.

use std::borrow::Cow;
use std::io::{self, Read, Seek};

use super::columns::is_header;
use super::containers::Contents;
use super::names::{self, Names};
use super::rows::is_section_mark;
use crate::formats::executable::{self, Strings};
use crate::formats::sheet::Sheet;
use crate::formats::string_array::Literal;
use crate::game::Recognition;
use crate::games::stoneshard::ID;
use crate::input::{Input, SourceFile};
use crate::problem::{Log, Problem};

const HEADER_START: &str = "id;;Price;EffPrice;";
/// The most of an executable that one table may span.
const MAX_TABLE_BYTES: u64 = 8 << 20;
/// A table has ended once this many strings in a row are not of its width.
const MAX_STRAY_STRINGS: usize = 1000;

/// In a folder only the game's own executable is opened, since an install holds others too.
pub(super) fn recognise(file: &SourceFile, input: &Input) -> Recognition {
    if is_named_after_game(file) {
        return Recognition::Yes;
    }
    if input.is_folder {
        return Recognition::No;
    }
    let Ok(mut reader) = file.open() else {
        return Recognition::Maybe;
    };
    match executable::find(&mut reader, [HEADER_START, names::START]) {
        Ok(hits) if hits.iter().all(Vec::is_empty) => Recognition::No,
        Ok(_) => Recognition::Yes,
        Err(_) => Recognition::Maybe,
    }
}

fn is_named_after_game(file: &SourceFile) -> bool {
    file.name().to_lowercase().contains(ID)
}

pub(super) fn read(file: &SourceFile, log: &mut Log) -> Result<Contents, Problem> {
    let mut reader = file.open()?;
    let [headers, name_marks] = executable::find(&mut reader, [HEADER_START, names::START])
        .map_err(|cause| file.unreadable(&cause))?;
    let sheet = item_table(file, &mut reader, &headers)?;
    let names = names_table(file, &mut reader, &name_marks, log)
        .map_err(|cause| file.unreadable(&cause))?;
    if sheet.is_none() && (names.is_empty() || is_named_after_game(file)) {
        let message = format!(
            "no item table in this executable; expected a row that starts `{HEADER_START}`"
        );
        let help = "a build for modding keeps it in data.win: \
                    export gml_GlobalScript_table_items_stats with UndertaleModTool";
        return Err(Problem::new(message).in_file(&file.shown).help(help));
    }
    if names.is_empty() {
        log.note(format!("{}: no table of names found", file.shown));
    }
    Ok(Contents {
        sheets: Vec::from_iter(sheet),
        names,
    })
}

/// The first table with rows that starts at one of these offsets.
fn item_table(
    file: &SourceFile,
    reader: &mut (impl Read + Seek),
    offsets: &[u64],
) -> Result<Option<Sheet>, Problem> {
    let mut found = None;
    for &offset in offsets {
        let strings = Strings::read(reader, offset, MAX_TABLE_BYTES)
            .map_err(|cause| file.unreadable(&cause))?;
        let rows = table_rows(&strings).map_err(|problem| problem.in_file(&file.shown))?;
        found = Sheet::of_strings(&file.shown, ';', &Literal::numbered(rows), &is_header)?;
        if found.as_ref().is_some_and(|sheet| !sheet.rows.is_empty()) {
            break;
        }
    }
    Ok(found)
}

/// The first table of names that starts at one of these offsets.
fn names_table(
    file: &SourceFile,
    reader: &mut (impl Read + Seek),
    offsets: &[u64],
    log: &mut Log,
) -> io::Result<Names> {
    // One row holds the mark many times, so the marks within a stretch just read are skipped.
    let mut read_up_to = 0;
    for &offset in offsets {
        if offset < read_up_to {
            continue;
        }
        read_up_to = offset + MAX_TABLE_BYTES / 2;
        let strings = Strings::read(reader, offset, MAX_TABLE_BYTES)?;
        let rows = strings
            .iter()
            .filter(|row| row.contains(';') || row.contains(names::START));
        // The game's code holds the mark too. What follows it there is no table, and no fault.
        let mut attempt = Log::default();
        let names = names::read(&file.shown, &Literal::numbered(rows), &mut attempt);
        if !names.is_empty() {
            log.warnings.extend(attempt.warnings);
            return Ok(names);
        }
    }
    Ok(Names::new())
}

/// The header and the rows of its width. A string of nearly that width between two rows is kept,
/// so that it gets its error.
fn table_rows(strings: &Strings) -> Result<Vec<Cow<'_, str>>, Problem> {
    let header = strings.iter().next().unwrap_or_default();
    let width = header.matches(';').count();
    let mut rows = Vec::new();
    let mut doubtful = Vec::new();
    let mut strays = 0;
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
            if separators.abs_diff(width) <= 2 && separators > 2 && !is_section_mark(&string) {
                doubtful.push(string);
            }
        }
    }
    match strings.cut_off() {
        Some(rest) if strays == 0 && rest.contains(';') => Err(Problem::new(format!(
            "the item table breaks off in row {}; the file may be cut short",
            rows.len() + 1
        ))),
        _ => Ok(rows),
    }
}
