//! From the inputs to each rule set's units.

mod definition;
mod fields;
mod figures;
mod keys;
mod slips;

use std::collections::BTreeMap;

use super::unit::{Origin, RuleSet};
use crate::games::Ingest;
use crate::problem::Log;
use definition::{Content, Definition};

/// The rule sets that hold a unit, `standard` first.
pub fn read(ingest: &Ingest<'_>, log: &mut Log) -> Option<Vec<RuleSet>> {
    let mut sets = [("standard", BTreeMap::new()), ("crusades", BTreeMap::new())];
    for file in ingest.inputs.iter().flat_map(|input| &input.files).filter(|file| file.extension() == "fbi") {
        file.claim("kingdoms");
        let Some(bytes) = log.ok(file.bytes()) else { continue };
        let (name, units) = &mut sets[usize::from(file.shown.to_lowercase().contains("unitscb"))];
        let origin = Origin { archive: None, file: file.name().to_owned(), shown: file.shown.clone() };
        let definition = Definition::read(origin, &bytes);
        log.warnings.extend(definition.warnings);
        units.remove(&definition.id);
        match definition.content {
            Content::Unit(unit) => drop(units.insert(definition.id, *unit)),
            Content::Mask => {}
            Content::Broken(problems) => log.skip(&format!("kingdoms/{name}"), &definition.id, problems),
        }
    }
    let sets = sets.into_iter().filter(|(_, units)| !units.is_empty());
    let sets: Vec<_> = sets.map(|(name, units)| RuleSet { name, units: units.into_values().collect() }).collect();
    (!sets.is_empty()).then_some(sets)
}
