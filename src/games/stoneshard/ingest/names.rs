//! The game's table of names, `table_items`.

use std::collections::BTreeMap;

use super::rows::is_section_mark;
use crate::games::stoneshard::item::{ENGLISH, PORTUGUESE, Translations};
use crate::problem::{Log, Problem};

pub const START: &str = "consum_name";
pub const END: &str = "consum_name_end";
/// An id, twelve languages and an empty cell.
pub const CELLS: usize = 14;
pub const LANGUAGE_CELLS: [(&str, usize); 2] = [(ENGLISH, 2), (PORTUGUESE, 8)];

/// By id.
pub type Names = BTreeMap<String, Translations>;

/// Whether a file that starts so may hold the names. Every language table of the game has Russian in it.
pub fn may_be_in(start: &str) -> bool {
    start.contains(START) || start.contains(';') && start.contains(|c| ('а'..='я').contains(&c))
}

/// Reads numbered rows; `None` if they hold no block of names. The same ids recur in later blocks, with descriptions.
pub fn read<'a>(
    file: &str,
    rows: impl IntoIterator<Item = (usize, &'a str)>,
    log: &mut Log,
) -> Option<Names> {
    let (mut names, mut block): (Option<Names>, Option<Vec<_>>) = (None, None);
    for (line, row) in rows {
        if row.contains(END) {
            for (line, row) in block.take().into_iter().flatten() {
                if let Err(message) = add(names.get_or_insert_default(), row) {
                    log.warn(Problem::new(message).at(file, line, row));
                }
            }
        } else if row.contains(START) {
            block = Some(Vec::new());
        } else if let Some(block) = &mut block {
            block.push((line, row));
        }
    }
    if names
        .as_ref()
        .is_some_and(|names| names.values().all(Translations::is_empty))
    {
        let problem =
            Problem::new("this table of names has none in English or Portuguese").in_file(file);
        log.warn(problem.help(
            "expected the game's order of cells: the id first, English third, Portuguese ninth",
        ));
    }
    let last_name = block
        .iter()
        .flatten()
        .rfind(|(_, row)| cells(row).len() >= CELLS - 1);
    if let (None, Some(&(line, row))) = (&names, last_name) {
        let problem = Problem::new(format!(
            "the names stop here; expected a row with `{END}` after them"
        ));
        log.error(
            problem
                .at(file, line, row)
                .help("the file may be cut short"),
        );
        return Some(Names::new());
    }
    names
}

fn add(names: &mut Names, row: &str) -> Result<(), String> {
    let cells = cells(row);
    let id = cells.first().map_or("", |id| id.trim());
    if id.is_empty() || is_section_mark(id) || cells.len() == 1 {
        return Ok(());
    }
    // A spreadsheet drops the empty last cell, and modding tools add one with `//`.
    if cells.len() < CELLS - 1
        || cells[CELLS - 1..]
            .iter()
            .any(|cell| !matches!(cell.trim(), "" | "//"))
    {
        return Err(format!(
            "this row of names has {} cells; expected {CELLS}, so it is passed over",
            cells.len()
        ));
    }
    let found =
        LANGUAGE_CELLS.map(|(language, cell)| (language.to_owned(), plain_text(&cells[cell])));
    names.entry(id.to_lowercase()).or_insert_with(|| {
        found
            .into_iter()
            .filter(|(_, name)| !name.is_empty())
            .collect()
    });
    Ok(())
}

/// The game writes `;` and never quotes. A spreadsheet may do otherwise.
fn cells(row: &str) -> Vec<String> {
    let quoted = |delimiter| {
        let reader = csv::ReaderBuilder::new()
            .delimiter(delimiter)
            .has_headers(false)
            .from_reader(row.as_bytes());
        let record = reader.into_records().next()?.ok()?;
        (record.len() >= CELLS - 1).then(|| record.iter().map(str::to_owned).collect())
    };
    let plain: Vec<String> = row.split(';').map(str::to_owned).collect();
    let is_plain = plain.len() == CELLS && !row.contains("\"\"") && !row.starts_with('"');
    if is_plain {
        plain
    } else {
        [b';', b'\t', b',']
            .into_iter()
            .find_map(quoted)
            .unwrap_or(plain)
    }
}

/// Without colour marks (`~lg~text~/~`) and line breaks (`#`).
pub fn plain_text(text: &str) -> String {
    let is_mark = |mark: &str| {
        mark == "/"
            || (1..=3).contains(&mark.len()) && mark.bytes().all(|b| b.is_ascii_alphabetic())
    };
    let (mut plain, mut rest) = (String::new(), text);
    while let Some((before, after)) = rest.split_once('~') {
        plain.push_str(before);
        match after.split_once('~') {
            Some((mark, after)) if is_mark(mark) => rest = after,
            _ => {
                plain.push('~');
                rest = after;
            }
        }
    }
    (plain + rest)
        .replace('#', " ")
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ")
}
