//! The figures that are used, written back in the game's own layout.

use std::collections::BTreeSet;

use super::names::{CELLS, END, LANGUAGE_CELLS, START};
use crate::formats::number::unambiguous;
use crate::games::stoneshard::item::Item;
use crate::games::stoneshard::{Data, stat};

pub fn files(data: &Data) -> Vec<(String, String)> {
    let mut files = vec![("table_items_stats.txt".to_owned(), items(&data.items))];
    if data.items.iter().any(|item| !item.names.is_empty()) {
        files.push(("table_items.txt".to_owned(), names(&data.items)));
    }
    files.extend(
        data.rules_text
            .clone()
            .map(|text| ("rules.toml".to_owned(), text)),
    );
    files
}

/// Every known column is there, used or not, so that an item which gains an effect changes one line.
fn items(items: &[Item]) -> String {
    let mut unknown: BTreeSet<&str> = items
        .iter()
        .flat_map(|item| item.effects.keys())
        .map(String::as_str)
        .collect();
    let mut effects: Vec<&str> = stat::known().collect();
    unknown.retain(|name| !effects.contains(name));
    effects.extend(unknown);

    let figure = |value: Option<f64>| value.map(unambiguous).unwrap_or_default();
    let mut text = line(
        ["id", "Price", "Cat", "Fresh", "Duration"]
            .iter()
            .chain(&effects),
    );
    for item in items {
        let duration = Some(item.dose.duration.into()).filter(|&turns| turns > 0.0);
        let category = item.category.clone().unwrap_or_default();
        let facts = [
            item.id.clone(),
            figure(item.price),
            category,
            figure(item.fresh_hours),
            figure(duration),
        ];
        text += &line(
            facts.into_iter().chain(
                effects
                    .iter()
                    .map(|&stat| figure(item.effects.get(stat).copied())),
            ),
        );
    }
    text
}

fn names(items: &[Item]) -> String {
    let row = |id: &str, item: Option<&Item>| {
        let mut cells = [""; CELLS - 1];
        cells[0] = id;
        for (language, cell) in LANGUAGE_CELLS {
            cells[cell] = item
                .and_then(|item| item.names.get(language))
                .map_or("", String::as_str);
        }
        line(cells)
    };
    let named = items
        .iter()
        .filter(|item| !item.names.is_empty())
        .map(|item| row(&item.id, Some(item)));
    [row(START, None)]
        .into_iter()
        .chain(named)
        .chain([row(END, None)])
        .collect()
}

/// The game never quotes, but a spreadsheet may have brought text that needs it.
fn line(cells: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let cell = |text: &str| {
        if text.contains([';', '"', '\n']) {
            format!("\"{}\";", text.replace('"', "\"\""))
        } else {
            format!("{text};")
        }
    };
    cells
        .into_iter()
        .map(|text| cell(text.as_ref()))
        .chain(["\n".to_owned()])
        .collect()
}
