//! Classes as JSON: 5e-database, Open5e (its fixtures or its API) and 5etools homebrew.

use super::cells;
use super::glossary::Glossary;
use super::json_entry::{self, Entry};
use super::layers::Definition;
use crate::games::dnd::ID;
use crate::games::dnd::rulebook::Class;
use crate::input::SourceFile;
use crate::problem::{Log, Problem, shorten};
use crate::wording::count;

/// A file with none of these near its start is not read further.
const HINTS: [&str; 6] = [
    "\"hit_die\"",
    "\"hit_dice\"",
    "\"subclass_of\"",
    "charclass",
    "\"class\"",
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

pub fn read(file: &SourceFile, glossary: &Glossary, log: &mut Log) -> Vec<Definition<Class>> {
    let start = file.peek().unwrap_or_default();
    if !HINTS.iter().any(|hint| start.contains(hint)) {
        return Vec::new();
    }
    let entries = match file.text() {
        Ok(text) if is_marked(&text) => json_entry::read_all(&file.shown, &text),
        Err(problem) if is_marked(&start) => Err(problem),
        _ => Ok(Vec::new()),
    };
    if !entries.as_ref().is_ok_and(Vec::is_empty) {
        file.claim(ID);
    }
    classes(log.ok(entries).unwrap_or_default(), file, glossary, log)
}

fn is_marked(text: &str) -> bool {
    let dense: String = text.split_whitespace().collect();
    let is_homebrew = dense.contains("\"class\":[{")
        && (dense.contains("\"_meta\":") || dense.contains("\"hd\":"));
    is_homebrew || MARKS.iter().any(|mark| dense.contains(mark))
}

/// Accounts for every entry: a class, a subclass, one with no die, or an error.
fn classes(
    entries: Vec<Entry>,
    file: &SourceFile,
    glossary: &Glossary,
    log: &mut Log,
) -> Vec<Definition<Class>> {
    let (mut classes, mut subclasses, mut dieless) = (Vec::new(), 0, Vec::new());
    for Entry {
        key,
        name,
        die,
        is_subclass,
        place,
    } in entries
    {
        // A translated file keeps the English identifier.
        let known = key.clone().filter(|key| glossary.get(key).is_some());
        match (known.or(name).or(key).as_deref().and_then(cells::name), die) {
            _ if is_subclass => subclasses += 1,
            (Some(name), Some(die)) => {
                classes.push(cells::class(glossary.names(&name), &die, file, place, log))
            }
            (Some(name), None) => dieless.push(name),
            (None, _) => log.entity_errors.push(Problem {
                message: "this class has no name; expected a `name`".into(),
                ..place
            }),
        }
    }
    if subclasses > 0 {
        log.note(format!(
            "{}: passed over {}",
            file.shown,
            count(subclasses, "subclass", "subclasses")
        ));
    }
    if !dieless.is_empty() {
        let (how_many, names) = (
            count(dieless.len(), "class", "classes"),
            shorten(&dieless.join(", ")),
        );
        log.warn(
            Problem::new(format!("passed over {how_many} with no hit die: {names}"))
                .in_file(&file.shown),
        );
    }
    classes
}
