//! From class and bonus tables, in any of their forms, to a rulebook.
//!
//! `class_sheet` and `class_json` reduce each form to rows. `classes` works out which class each
//! row means, with the `glossary` of known names, and checks its die.

mod bonus_sheet;
mod cells;
mod class_json;
mod class_sheet;
mod classes;
mod glossary;
mod json_entry;
mod overrides;

use classes::ClassRow;
use glossary::Glossary;

use super::ID;
use super::rulebook::{Bonus, Class, Rulebook};
use super::snapshot::{BONUSES_FILE, CLASSES_FILE};
use crate::game::{Ingest, Recognition};
use crate::input::layers::{Definition, Layered, Layers};
use crate::input::{Input, SourceFile, sample};
use crate::lookup::fold;
use crate::problem::{Log, Problem};
use crate::scope::Scope;

/// The most classes, and the most bonuses, in one input.
const MAX_ENTITIES: usize = 5_000;

impl Layered for Class {
    /// `Blood Hunter` replaces `blood-hunter`.
    fn key(id: &str) -> String {
        fold(id)
    }

    /// A class that two editions or two languages both define is one class, if their dice agree.
    fn absorb(&mut self, repeat: &Self) -> bool {
        if self.names.portuguese.is_none() {
            self.names.portuguese = repeat.names.portuguese.clone();
        }
        if self.names.other.is_none() {
            self.names.other = repeat.names.other.clone();
        }
        self.hit_die == repeat.hit_die
    }
}

impl Layered for Bonus {
    fn key(id: &str) -> String {
        fold(id)
    }
}

/// Whether `file` holds classes or bonuses.
pub(crate) fn recognise(file: &SourceFile) -> Recognition {
    if file.extension() == "json" {
        return class_json::recognise(file);
    }
    match Recognition::of_table(file, &bonus_sheet::is_header) {
        Recognition::No => class_sheet::recognise(file),
        recognition => recognition,
    }
}

pub(crate) fn read(ingest: &Ingest<'_>, log: &mut Log) -> Option<Rulebook> {
    let mut glossary = Glossary::default();
    let sample_rows = class_rows(&built_in(CLASSES_FILE), log);
    classes::define(sample_rows, &mut glossary, log);

    let classes = read_classes(ingest.inputs, &mut glossary, log);
    // Bonuses come after all the classes, since one may name a class of any input.
    let mut bonuses = read_bonuses(ingest.inputs, &glossary, log);
    let bonuses_are_built_in = bonuses.is_empty();
    if bonuses_are_built_in {
        bonuses.lay(bonus_sheet::read(&built_in(BONUSES_FILE), &glossary, log));
    } else if classes.is_empty() {
        log.warn(Problem::new(
            "the bonus table is not used, because no input has a class table",
        ));
    }

    let scope = Scope::of_game(ID);
    let mut rulebook = Rulebook {
        classes: classes.finish(&scope, log),
        bonuses: bonuses.finish(&scope, log),
        bonuses_are_built_in,
    };
    rulebook.classes.sort_by(|a, b| a.id.cmp(&b.id));
    rulebook.bonuses.sort_by(|a, b| a.id.cmp(&b.id));
    if rulebook.classes.is_empty() {
        return None;
    }
    let overrides = ingest.overrides;
    overrides.apply(&mut overrides::Classes(&mut rulebook.classes), log);
    overrides.apply(&mut overrides::Bonuses(&mut rulebook.bonuses), log);
    Some(rulebook)
}

fn built_in(name: &str) -> SourceFile {
    sample::file(&format!("{ID}/{name}"))
}

fn read_classes(inputs: &[Input], glossary: &mut Glossary, log: &mut Log) -> Layers<Class> {
    let mut layers = Layers::new("class", "classes");
    for input in inputs {
        let mut rows = Vec::new();
        for file in &input.files {
            rows.extend(class_rows(file, log));
        }
        let definitions = classes::define(rows, glossary, log);
        if is_within_limit(&definitions, "classes", log) {
            layers.add(input.name(), definitions, log);
        }
    }
    layers
}

fn class_rows(file: &SourceFile, log: &mut Log) -> Vec<ClassRow> {
    match file.extension().as_str() {
        "json" => class_json::read(file, log),
        _ => class_sheet::read(file, log),
    }
}

fn read_bonuses(inputs: &[Input], glossary: &Glossary, log: &mut Log) -> Layers<Bonus> {
    let mut layers = Layers::new("bonus", "bonuses");
    for input in inputs {
        let mut definitions = Vec::new();
        for file in &input.files {
            definitions.extend(bonus_sheet::read(file, glossary, log));
        }
        if is_within_limit(&definitions, "bonuses", log) {
            layers.add(input.name(), definitions, log);
        }
    }
    layers
}

fn is_within_limit<T>(definitions: &[Definition<T>], plural: &str, log: &mut Log) -> bool {
    let Some(excess) = definitions.get(MAX_ENTITIES) else {
        return true;
    };
    let message = format!("too many {plural}; expected at most {MAX_ENTITIES}");
    log.error(excess.place.with_message(message));
    false
}
