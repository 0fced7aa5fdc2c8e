//! Classes as JSON: 5e-database, Open5e (its fixtures or its API) and 5etools.

use super::cells::{self, Dice};
use super::classes::ClassRow;
use super::json_entry::{self, Entry};
use crate::game::Recognition;
use crate::games::dnd::rulebook::Names;
use crate::input::SourceFile;
use crate::input::layers::Content;
use crate::problem::{Log, Problem, shorten};
use crate::wording::count;

/// A file with none of these near its start is not read further.
const HINTS: [&str; 7] = [
    "\"hit_die\"",
    "\"hit_dice\"",
    "\"subclass_of\"",
    "charclass",
    "\"class\"",
    "\"subclass\"",
    "\"_meta\"",
];
/// A file with one of these, spaces aside, is meant as classes even if it is broken.
const MARKS: [&str; 5] = [
    "\"hit_die\":",
    "\"subclass_of\":",
    "\"hp_at_1st_level\":",
    ".charclass\"",
    ".characterclass\"",
];
/// Many kinds of file have a list called `class`. One of these keys shows that it is 5etools'.
const MARKS_OF_5ETOOLS: [&str; 4] = [
    "\"_meta\":",
    "\"hd\":",
    "\"isSidekick\":",
    "\"classFeatures\":",
];

pub(super) fn recognise(file: &SourceFile) -> Recognition {
    let start = file.peek().unwrap_or_default();
    if !HINTS.iter().any(|hint| start.contains(hint)) {
        return Recognition::No;
    }
    // A file that cannot be decoded is judged by its start, and reported when it is read.
    let text = file.text().unwrap_or(start);
    let dense: String = text.split_whitespace().collect();
    if is_marked_as_classes(&dense) {
        match json_entry::read_all(&file.shown, &text) {
            Ok(entries) if entries.is_empty() => Recognition::No,
            _ => Recognition::Yes,
        }
    } else if dense.contains("\"_meta\":{") || dense.contains("\"subclass\":[{") {
        // This is a 5etools file of subclasses, spells or the like.
        Recognition::NoFigures
    } else {
        Recognition::No
    }
}

fn is_marked_as_classes(dense: &str) -> bool {
    let is_5etools = MARKS_OF_5ETOOLS.iter().any(|mark| dense.contains(mark));
    is_5etools && dense.contains("\"class\":[{") || MARKS.iter().any(|mark| dense.contains(mark))
}

/// Accounts for every entry: a class, a subclass, one with no die, or an error.
pub(super) fn read(file: &SourceFile, log: &mut Log) -> Vec<ClassRow> {
    let entries = file
        .text()
        .and_then(|text| json_entry::read_all(&file.shown, &text));
    let mut rows = Vec::new();
    let mut subclasses = 0;
    let mut without_die = Vec::new();
    for entry in log.ok(entries).unwrap_or_default() {
        if entry.is_subclass {
            subclasses += 1;
            continue;
        }
        let written = entry.name.as_ref().or(entry.key.as_ref());
        let Some(name) = written.and_then(|name| cells::name(name)) else {
            let message = "this class has no name; expected a `name`";
            log.entity_errors.push(entry.place.with_message(message));
            continue;
        };
        match &entry.die {
            Some(die) => rows.push(class_row(&entry, name, die, file, log)),
            None => without_die.push(name),
        }
    }
    if subclasses > 0 {
        let subclasses = count(subclasses, "subclass", "subclasses");
        log.note(format!("{}: passed over {subclasses}", file.shown));
    }
    if !without_die.is_empty() {
        let classes = count(without_die.len(), "class", "classes");
        let names = shorten(&without_die.join(", "));
        let message = format!("passed over {classes} with no hit die: {names}");
        log.warn(Problem::new(message).in_file(&file.shown));
    }
    rows
}

fn class_row(entry: &Entry, name: String, die: &str, file: &SourceFile, log: &mut Log) -> ClassRow {
    // Some homebrew has several dice a level. That is no typo, but our method has no rule for it.
    let die = if Dice::parse(die).is_some_and(|dice| dice.count > 1) {
        log.warn(entry.place.with_message(format!(
            "{} is left out: it gains {} a level, and the method covers only one die a level",
            shorten(&name),
            shorten(die)
        )));
        Content::Removed
    } else {
        Content::Sound(die.to_owned())
    };
    ClassRow {
        key: entry.key.clone(),
        names: Names {
            english: name,
            ..Names::default()
        },
        die,
        source: file.shown.clone(),
        place: entry.place.clone(),
    }
}
