//! The figures that are used, written back in the game's own layout.

use std::collections::BTreeSet;

use super::names::{self, CELLS, END, LANGUAGE_CELLS, START};
use crate::formats::number::unambiguous;
use crate::games::stoneshard::item::Item;
use crate::games::stoneshard::{Data, stat};
use crate::input::rules_file;

const ITEMS_FILE: &str = "table_items_stats.txt";
const FACT_COLUMNS: [&str; 5] = ["id", "Price", "Cat", "Fresh", "Duration"];

/// The name and text of each file that `import` writes.
pub(crate) fn files(data: &Data) -> Vec<(String, String)> {
    let mut files = vec![(ITEMS_FILE.to_owned(), item_table(&data.items))];
    if data.items.iter().any(has_own_name) {
        files.push((names::FILE_NAME.to_owned(), names_table(&data.items)));
    }
    if let Some(text) = &data.rules_text {
        files.push((rules_file::FILE_NAME.to_owned(), text.clone()));
    }
    files
}

fn item_table(items: &[Item]) -> String {
    let effects = effect_columns(items);
    let mut text = line(&[&FACT_COLUMNS[..], &effects].concat());
    for item in items {
        let duration = Some(f64::from(item.dose.duration)).filter(|&turns| turns > 0.0);
        let mut cells = vec![
            item.id.clone(),
            figure(item.price),
            item.category.clone().unwrap_or_default(),
            figure(item.fresh_hours),
            figure(duration),
        ];
        for &stat in &effects {
            cells.push(figure(item.effects.get(stat).copied()));
        }
        text += &line(&cells);
    }
    text
}

/// Every known column is there, used or not, so an item that gains an effect changes one line.
fn effect_columns(items: &[Item]) -> Vec<&str> {
    let mut columns: Vec<&str> = stat::known().collect();
    let used = items.iter().flat_map(|item| item.effects.keys());
    let mut unknown: BTreeSet<&str> = used.map(String::as_str).collect();
    unknown.retain(|name| !columns.contains(name));
    columns.extend(unknown);
    columns
}

fn figure(value: Option<f64>) -> String {
    value.map(unambiguous).unwrap_or_default()
}

fn has_own_name(item: &Item) -> bool {
    item.names.len() > item.borrowed_names.len()
}

/// Names borrowed from the sample are left out, so that they never pass for the game's.
fn names_table(items: &[Item]) -> String {
    let mut text = line(&names_row(START));
    for item in items.iter().filter(|item| has_own_name(item)) {
        let mut cells = names_row(&item.id);
        for language in LANGUAGE_CELLS {
            if let Some(name) = item.names.get(language.code)
                && !item.borrowed_names.contains(&language.code)
            {
                cells[language.index] = name;
            }
        }
        text += &line(&cells);
    }
    text + &line(&names_row(END))
}

fn names_row(id: &str) -> [&str; CELLS - 1] {
    let mut cells = [""; CELLS - 1];
    cells[0] = id;
    cells
}

/// The game never quotes, but a spreadsheet may have brought text that needs it.
fn line(cells: &[impl AsRef<str>]) -> String {
    let mut line = String::new();
    for cell in cells.iter().map(AsRef::as_ref) {
        if cell.contains([';', '"', '\n']) {
            line += &format!("\"{}\";", cell.replace('"', "\"\""));
        } else {
            line += &format!("{cell};");
        }
    }
    line + "\n"
}
