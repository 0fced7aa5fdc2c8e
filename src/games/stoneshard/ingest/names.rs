//! The game's table of names, `table_items`.

use std::collections::BTreeMap;

use super::containers;
use super::rows::is_section_mark;
use crate::formats::string_array::Literal;
use crate::games::stoneshard::ID;
use crate::games::stoneshard::item::{ENGLISH, Item, PORTUGUESE, Translations};
use crate::input::sample;
use crate::input::settings::Settings;
use crate::problem::{Log, Problem};
use crate::wording::count;

/// The table's name in the sample, and in what `import` writes.
pub(super) const FILE_NAME: &str = "table_items.txt";
/// The names stand between the rows that hold these two marks.
pub(super) const START: &str = "consum_name";
pub(super) const END: &str = "consum_name_end";
/// A row has an id, twelve languages and an empty cell.
pub(super) const CELLS: usize = 14;

/// Where a row keeps the name in one language.
pub(super) struct LanguageCell {
    pub code: &'static str,
    /// What messages call the language.
    name: &'static str,
    /// The cell's index, from 0.
    pub index: usize,
}

pub(super) const LANGUAGE_CELLS: [LanguageCell; 2] = [
    LanguageCell {
        code: ENGLISH,
        name: "English",
        index: 2,
    },
    LanguageCell {
        code: PORTUGUESE,
        name: "Portuguese",
        index: 8,
    },
];

/// The names of items, by id.
pub(super) type Names = BTreeMap<String, Translations>;

/// Reads the blocks of names. The same ids recur in other blocks, with descriptions.
pub(super) fn read(file: &str, rows: &[Literal], log: &mut Log) -> Names {
    let mut names = Names::new();
    let mut open_block: Option<Vec<&Literal>> = None;
    for row in rows {
        if row.text.contains(END) {
            for row in open_block.take().unwrap_or_default() {
                if let Err(problem) = add(&mut names, &row.text) {
                    log.warn(problem.at(file, row.line, &row.text));
                }
            }
        } else if row.text.contains(START) {
            open_block = Some(Vec::new());
        } else if let Some(block) = &mut open_block {
            block.push(row);
        }
    }
    if names.is_empty() {
        report_open_block(file, &open_block.unwrap_or_default(), log);
    } else if names.values().all(Translations::is_empty) {
        let problem = Problem::new("this table of names has none in English or Portuguese");
        let help =
            "expected the game's order of cells: the id first, English third, Portuguese ninth";
        log.warn(problem.in_file(file).help(help));
    }
    names
}

fn report_open_block(file: &str, block: &[&Literal], log: &mut Log) {
    if let Some(row) = block
        .iter()
        .rfind(|row| cells(&row.text).len() >= CELLS - 1)
    {
        let message = format!("the names stop here; expected a row with `{END}` after them");
        let problem = Problem::new(message).at(file, row.line, &row.text);
        log.error(problem.help("the file may be cut short"));
    }
}

fn add(names: &mut Names, row: &str) -> Result<(), Problem> {
    let cells = cells(row);
    let id = cells.first().map_or("", |id| id.trim());
    if id.is_empty() || is_section_mark(id) || cells.len() == 1 {
        return Ok(());
    }
    // A spreadsheet drops the empty last cell, and modding tools add one with `//`.
    let mut after_languages = cells.iter().skip(CELLS - 1);
    if cells.len() < CELLS - 1 || after_languages.any(|cell| !matches!(cell.trim(), "" | "//")) {
        return Err(Problem::new(format!(
            "this row of names has {} cells; expected {CELLS}, so it is passed over",
            cells.len()
        )));
    }
    let mut translations = Translations::new();
    for language in LANGUAGE_CELLS {
        let name = plain_text(&cells[language.index]);
        if !name.is_empty() {
            translations.insert(language.code.to_owned(), name);
        }
    }
    names.entry(id.to_lowercase()).or_insert(translations);
    Ok(())
}

/// The game writes `;` and never quotes. A spreadsheet may do otherwise.
fn cells(row: &str) -> Vec<String> {
    let plain: Vec<String> = row.split(';').map(str::to_owned).collect();
    if plain.len() == CELLS && !row.contains("\"\"") && !row.starts_with('"') {
        return plain;
    }
    [b';', b'\t', b',']
        .into_iter()
        .filter_map(|delimiter| csv_cells(row, delimiter))
        .find(|cells| cells.len() >= CELLS - 1)
        .unwrap_or(plain)
}

fn csv_cells(row: &str, delimiter: u8) -> Option<Vec<String>> {
    let reader = csv::ReaderBuilder::new()
        .delimiter(delimiter)
        .has_headers(false)
        .from_reader(row.as_bytes());
    let record = reader.into_records().next()?.ok()?;
    Some(record.iter().map(str::to_owned).collect())
}

/// The text without colour marks (`~lg~text~/~`) and line breaks (`#`).
pub(super) fn plain_text(text: &str) -> String {
    let mut plain = String::new();
    let mut rest = text;
    while let Some((before, after)) = rest.split_once('~') {
        plain.push_str(before);
        match after.split_once('~') {
            Some((mark, after_mark)) if is_colour_mark(mark) => rest = after_mark,
            _ => {
                plain.push('~');
                rest = after;
            }
        }
    }
    let spaced = (plain + rest).replace('#', " ");
    spaced.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn is_colour_mark(mark: &str) -> bool {
    let is_letters = mark.bytes().all(|byte| byte.is_ascii_alphabetic());
    mark == "/" || is_letters && (1..=3).contains(&mark.len())
}

/// Gives each item that lacks a name the sample's for its id, and says how many lack one.
pub(super) fn borrow_from_sample(items: &mut [Item], settings: &Settings, log: &mut Log) {
    let sample = containers::read(&sample::file(&format!("{ID}/{FILE_NAME}")), log).names;
    for language in LANGUAGE_CELLS {
        let mut missing = 0;
        let mut borrowed = 0;
        for item in items.iter_mut() {
            if item.names.contains_key(language.code) {
                continue;
            }
            let known = sample
                .get(&item.id)
                .and_then(|names| names.get(language.code));
            if let Some(name) = known {
                item.names.insert(language.code.to_owned(), name.clone());
                item.borrowed_names.push(language.code);
            }
            if settings.name(language.code, ID, &item.id).is_none() {
                missing += 1;
                borrowed += usize::from(known.is_some());
            }
        }
        if missing > 0 {
            log.note(format!(
                "Stoneshard: {} names are missing for {}, and the sample supplies {borrowed}; \
                 give the game's table of names, `table_items`, for all of them",
                language.name,
                count(missing, "item", "items"),
            ));
        }
    }
}
