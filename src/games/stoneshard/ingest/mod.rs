//! From the inputs to items and rules.
//!
//! `containers` finds the tables in a file, `columns` works out what each column means, and `rows`
//! reads the items. A later input overrides an earlier one, item by item.

mod columns;
mod containers;
mod executable;
mod names;
mod overrides;
mod rows;
mod rules_file;
pub(crate) mod snapshot;

use names::Names;
use rules_file::RULES_FILE;

use super::item::Item;
use super::{Data, ID};
use crate::game::{Ingest, Recognition};
use crate::input::layers::{Layered, Layers};
use crate::input::{Input, SourceFile};
use crate::problem::{Log, Problem};
use crate::scope::Scope;

const MAX_ITEMS: usize = 5000;

impl Layered for Item {
    const REMOVED: &'static str = "no longer food";
}

/// Whether `file` holds the items, their names or the rules.
pub(crate) fn recognise(file: &SourceFile, input: &Input) -> Recognition {
    if RULES_FILE.matches(file) {
        Recognition::Yes
    } else {
        containers::recognise(file, input)
    }
}

pub(crate) fn read(ingest: &Ingest<'_>, log: &mut Log) -> Option<Data> {
    let mut items = read_items(ingest.inputs, log);
    if items.len() > MAX_ITEMS {
        let found = items.len();
        log.error(Problem::new(format!(
            "found {found} Stoneshard foods; expected at most {MAX_ITEMS}"
        )));
        return None;
    }
    let found = RULES_FILE.find(ingest.inputs, log)?;
    if items.is_empty() && !found.is_given {
        return None;
    }
    let rules = log.ok(rules_file::read(&found.document))?;
    if items.is_empty() {
        found.warn_if_unused("Stoneshard's item table", log);
        return None;
    }
    names::borrow_from_sample(&mut items, ingest.settings, log);
    ingest
        .overrides
        .apply(&mut overrides::Items(&mut items), log);
    Some(Data {
        items,
        rules,
        rules_text: found.is_given.then_some(found.document.text),
    })
}

/// The foods in the order of their ids. An item keeps a name until a later input gives another.
fn read_items(inputs: &[Input], log: &mut Log) -> Vec<Item> {
    let mut layers = Layers::new("item", "items");
    let mut names = Names::new();
    for input in inputs {
        let mut definitions = Vec::new();
        for file in input.files.iter().filter(|file| !RULES_FILE.matches(file)) {
            let contents = containers::read(file, log);
            for sheet in &contents.sheets {
                definitions.extend(rows::read_all(sheet, &file.relative, log));
            }
            for (id, found) in contents.names {
                names.entry(id).or_default().extend(found);
            }
        }
        for item in definitions.iter().filter_map(|row| row.content.sound()) {
            let known = names.entry(item.id.clone()).or_default();
            known.extend(item.names.clone());
        }
        layers.add(input.name(), definitions, log);
    }
    let mut items: Vec<Item> = layers.finish(&Scope::of_game(ID), log);
    for item in &mut items {
        item.names = names.remove(&item.id).unwrap_or_default();
    }
    items
}
