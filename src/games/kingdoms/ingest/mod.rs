//! From the inputs to each rule set's units.
//!
//! For each input, `find` lists the unit files, `layer` picks and reads those that count, and `stack` lays them over
//! the earlier inputs. A file's faults are reported only if it is still on top at the end.

mod categories;
mod definition;
mod fields;
mod figures;
mod find;
mod keys;
mod layer;
mod overrides;
mod shadows;
mod slips;
mod source;
mod stack;
#[cfg(test)]
mod tests;

use std::collections::HashSet;

use super::GAME;
use super::unit::{RULE_FOLDERS, RuleSet};
use crate::game::Ingest;
use crate::lookup;
use crate::problem::{Log, Problem};
use crate::scope::Scope;
use crate::wording::some_of;
pub use find::recognise;
use stack::{Definitions, Stack};

/// In one rule set. Matchups grow with the square of this.
const MAX_UNITS: usize = 5000;

/// The rule sets that hold a unit, `standard` first.
pub fn read(ingest: &Ingest<'_>, log: &mut Log) -> Option<Vec<RuleSet>> {
    let chosen = ingest.rules.and_then(|typed| log.ok(rule_set_index(typed)));
    let mut stack = Stack::default();
    let mut is_whole = true;
    for input in ingest.inputs {
        let loose_targets = chosen.map_or_else(|| stack.present(), |set| vec![set]);
        let sources = find::sources(input, log);
        if sources.as_ref().is_some_and(Vec::is_empty) && !find::has_archive(input) {
            continue;
        }
        let layer = sources.map(|sources| layer::read(&input.label, sources, &loose_targets, log));
        match layer.and_then(|layer| log.ok(layer)) {
            Some(layer) => stack.push(input, layer, log),
            None => is_whole = false,
        }
    }
    stack.report_shadowed_mods(log);

    let mut sets = stack.resolve();
    log.ok(within_limit(sets.each_ref().map(Definitions::len)))?;
    if is_whole && sets.iter().any(|set| !set.is_empty()) {
        let editable = chosen
            .filter(|&set| !sets[set].is_empty())
            .map_or(0..sets.len(), |set| set..set + 1);
        ingest
            .overrides
            .apply(&mut overrides::Units(&mut sets[editable]), log);
    }
    let rule_sets = sound_units(&sets, log);
    (!rule_sets.is_empty()).then_some(rule_sets)
}

fn rule_set_index(typed: &str) -> Result<usize, Problem> {
    let names = RULE_FOLDERS.map(|(name, _)| name);
    let unknown =
        || lookup::unknown("rule set", typed, []).help(format!("expected {}", names.join(" or ")));
    names
        .iter()
        .position(|name| name.eq_ignore_ascii_case(typed))
        .ok_or_else(unknown)
}

/// `sizes` counts the units of each rule set.
fn within_limit(sizes: [usize; 2]) -> Result<(), Problem> {
    match sizes
        .into_iter()
        .zip(RULE_FOLDERS)
        .find(|(size, _)| *size > MAX_UNITS)
    {
        Some((size, (name, _))) => Err(Problem::new(format!(
            "the {name} rules have {size} units; expected at most {MAX_UNITS}"
        ))),
        None => Ok(()),
    }
}

/// Logs each fault once, though both rule sets may use its file.
fn sound_units(sets: &[Definitions], log: &mut Log) -> Vec<RuleSet> {
    let mut reported = HashSet::new();
    let mut fresh = |problems: &[Problem]| -> Vec<Problem> {
        problems
            .iter()
            .filter(|problem| reported.insert(problem.to_string()))
            .cloned()
            .collect()
    };
    let mut rule_sets = Vec::new();
    for (definitions, (name, _)) in sets.iter().zip(RULE_FOLDERS) {
        let mut units = Vec::with_capacity(definitions.len());
        for (id, definition) in definitions {
            log.warnings.extend(fresh(&definition.warnings));
            match definition.unit() {
                Some(unit) => units.push(unit.clone()),
                None => log.skip(
                    &Scope::new(GAME, Some(name)),
                    id,
                    fresh(definition.errors()),
                ),
            }
        }
        log.warnings.extend(fresh(&categories::slips(definitions)));
        if !units.is_empty() {
            rule_sets.push(RuleSet { name, units });
        }
    }
    rule_sets
}
