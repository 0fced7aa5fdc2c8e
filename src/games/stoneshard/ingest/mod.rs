//! From the inputs to items and rules. A later input overrides an earlier one, item by item.

mod columns;
mod containers;
mod layer;
mod names;
mod rows;
mod rules_file;
pub mod snapshot;

use std::collections::BTreeMap;

use layer::Layer;
use names::Names;
use rows::Entry;

use super::item::Item;
use super::{Data, ID};
use crate::game::Ingest;
use crate::input::sample;
use crate::problem::{Log, Problem};
use crate::scope::Scope;

const BUILT_IN_RULES: &str = "stoneshard/rules.toml";
const MAX_ITEMS: usize = 5000;

pub fn read(ingest: &Ingest<'_>, log: &mut Log) -> Option<Data> {
    let (mut items, mut names, mut given_rules) =
        (BTreeMap::<String, Item>::new(), Names::new(), None);
    for input in ingest.inputs {
        let layer = Layer::read(input, log);
        let is_override = !items.is_empty() && !layer.entries.is_empty();
        for (id, found) in layer.names {
            names.entry(id).or_default().extend(found);
        }
        let (mut replaced, mut added, mut removed) = (0, 0, 0);
        for (id, entry) in layer.entries {
            let existed = items.remove(&id).is_some();
            match entry {
                Entry::Food(mut item) => {
                    *(if existed { &mut replaced } else { &mut added }) += 1;
                    names.entry(id.clone()).or_default().append(&mut item.names);
                    items.insert(id, *item);
                }
                Entry::Other => removed += usize::from(existed),
                Entry::Bad(problems) => log.skip(&Scope::of_game(ID), &id, problems),
            }
        }
        if is_override {
            let removed = if removed > 0 {
                format!(", {removed} no longer food")
            } else {
                String::new()
            };
            log.note(format!(
                "{}: {replaced} replaced, {added} added{removed}",
                input.name()
            ));
        }
        if let Some(document) = layer.rules {
            if given_rules.is_some() {
                log.note(format!("{}: the Stoneshard rules replaced", input.name()));
            }
            given_rules = Some((log.ok(rules_file::read(&document)), document.text));
        }
    }
    if items.len() > MAX_ITEMS {
        log.error(Problem::new(format!(
            "found {} Stoneshard foods; expected at most {MAX_ITEMS}",
            items.len()
        )));
        return None;
    }
    if items.is_empty() {
        return None;
    }
    let (rules, rules_text) = match given_rules {
        Some((rules, text)) => (rules, Some(text)),
        None => (None, None),
    };
    // After an error in the given rules the build stops anyway, and needs no second error about a missing game.
    let rules = match rules {
        Some(rules) => rules,
        None => {
            let document = log.ok(sample::file(BUILT_IN_RULES).toml())?;
            log.ok(rules_file::read(&document))?
        }
    };
    let named = |item: Item| Item {
        names: names.remove(&item.id).unwrap_or_default(),
        ..item
    };
    Some(Data {
        items: items.into_values().map(named).collect(),
        rules,
        rules_text,
    })
}
