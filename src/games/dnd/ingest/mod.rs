//! From class and bonus tables, in any of their forms, to a rulebook.

mod bonus_sheet;
mod cells;
mod class_json;
mod class_sheet;
mod glossary;
mod json_entry;
mod layers;

use glossary::Glossary;
use layers::{Definition, Layers};

use super::ID;
use super::rulebook::{Bonus, Class, Rulebook};
use super::snapshot::{BONUSES_FILE, CLASSES_FILE};
use crate::game::Ingest;
use crate::input::{SourceFile, sample};
use crate::problem::{Log, Problem};

pub fn read(ingest: &Ingest<'_>, log: &mut Log) -> Option<Rulebook> {
    let built_in = |name: &str| sample::file(&format!("{ID}/{name}"));
    let mut glossary = Glossary::default();
    glossary.learn(&classes_in(&built_in(CLASSES_FILE), &glossary, log));

    let mut classes = Layers::new("class", "classes");
    for input in ingest.inputs {
        let found: Vec<_> = input
            .files
            .iter()
            .flat_map(|file| classes_in(file, &glossary, log))
            .collect();
        glossary.learn(&found);
        classes.add(input.name(), found, log);
    }
    // After all classes, since a bonus may name a class of any input.
    let mut bonuses = Layers::new("bonus", "bonuses");
    for input in ingest.inputs {
        let found = input
            .files
            .iter()
            .flat_map(|file| bonus_sheet::read(file, &glossary, log))
            .collect();
        bonuses.add(input.name(), found, log);
    }

    let bonuses_are_built_in = bonuses.is_empty();
    if bonuses_are_built_in {
        bonuses.add(
            sample::LABEL,
            bonus_sheet::read(&built_in(BONUSES_FILE), &glossary, log),
            log,
        );
    } else if classes.is_empty() {
        log.warn(Problem::new(
            "the bonus table is not used, because no input has a class table",
        ));
    }
    let (classes, bonuses): (Vec<Class>, Vec<Bonus>) = (classes.finish(log), bonuses.finish(log));
    (!classes.is_empty()).then_some(Rulebook {
        classes,
        bonuses,
        bonuses_are_built_in,
    })
}

fn classes_in(file: &SourceFile, glossary: &Glossary, log: &mut Log) -> Vec<Definition<Class>> {
    match file.extension().as_str() {
        "json" => class_json::read(file, glossary, log),
        _ => class_sheet::read(file, glossary, log),
    }
}
