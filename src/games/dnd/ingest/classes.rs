//! From rows, whatever file they stood in, to classes.

use std::collections::HashSet;

use super::cells;
use super::glossary::{Glossary, class_id};
use crate::games::dnd::rulebook::{Class, Names};
use crate::input::layers::{Content, Definition};
use crate::lookup::fold;
use crate::problem::{Log, Problem, shorten};

/// What people put between the classes that share a row.
const LIST_SEPARATORS: [&str; 8] = [",", "/", ";", "&", " and ", " or ", " e ", " ou "];

/// A class as one file writes it, before it is matched with the known classes.
pub(super) struct ClassRow {
    /// An identifier. A translated file keeps the English one.
    pub key: Option<String>,
    /// `english` holds the name as written, which may be in any language.
    pub names: Names,
    /// The hit die as written, or why the row gives none.
    pub die: Content<String>,
    /// The file, for messages.
    pub source: String,
    /// A problem with an empty message, which says where the row stands.
    pub place: Problem,
}

/// The classes of one input's rows. The glossary learns their names.
pub(super) fn define(
    rows: Vec<ClassRow>,
    glossary: &mut Glossary,
    log: &mut Log,
) -> Vec<Definition<Class>> {
    // A row in another language may come before the row that gives the English name.
    for row in rows.iter().filter(|row| row.is_surely_english()) {
        glossary.learn(&row.resolve(&row.names.english, glossary));
    }
    let mut own_rows = HashSet::new();
    for row in &rows {
        own_rows.insert(class_id(&row.resolve(&row.names.english, glossary)));
    }
    let mut definitions = Vec::new();
    for row in &rows {
        for names in row.classes_named(glossary, &own_rows, log) {
            glossary.learn(&names);
            definitions.push(row.define(names));
        }
    }
    definitions
}

impl ClassRow {
    fn is_surely_english(&self) -> bool {
        let name = fold(&self.names.english);
        let portuguese = self.names.portuguese.as_deref().map(fold);
        portuguese.is_some_and(|portuguese| portuguese != name)
            || self.key.as_deref().map(fold) == Some(name)
    }

    /// All the names of the class that this row calls `name`.
    fn resolve(&self, name: &str, glossary: &Glossary) -> Names {
        let known_key = self.key.as_deref().filter(|key| glossary.knows(key));
        let known = glossary.names(known_key.unwrap_or(name));
        Names {
            english: known.english,
            portuguese: self.names.portuguese.clone().or(known.portuguese),
            other: self.names.other.clone().or(known.other),
        }
    }

    /// The row's class, or each class of a cell such as "Sorcerer, Wizard".
    /// `own_rows` holds the ids of the classes that have a row to themselves in this input.
    fn classes_named(
        &self,
        glossary: &Glossary,
        own_rows: &HashSet<String>,
        log: &mut Log,
    ) -> Vec<Names> {
        let written = &self.names.english;
        let whole = vec![self.resolve(written, glossary)];
        let parts = split_list(written);
        if parts.len() < 2 {
            return whole;
        }
        let listed: Vec<Names> = parts.iter().map(|part| glossary.names(part)).collect();
        let known = parts.iter().filter(|part| glossary.knows(part)).count();
        let has_own_row = listed
            .iter()
            .any(|names| own_rows.contains(&class_id(names)));
        // One known part is not enough: "Ranger, Revised" is one class, and not the Ranger.
        if known >= 2 && !has_own_row {
            let written = shorten(written);
            log.note(format!(
                "{}: `{written}` is read as {} classes",
                self.source,
                parts.len()
            ));
            return listed;
        }
        if known > 0 || written.contains([',', '/', ';']) {
            let message = format!("`{}` is read as the name of one class", shorten(written));
            let help = "if it lists several classes, give each a row of its own";
            log.warn(self.place.with_message(message).help(help));
        }
        whole
    }

    fn define(&self, names: Names) -> Definition<Class> {
        let id = class_id(&names);
        let shown = shorten(&names.english);
        let mut warnings = Vec::new();
        let content = match &self.die {
            Content::Sound(written) => match cells::hit_die(written) {
                Ok(hit_die) => {
                    if let Some(doubt) = cells::unusual_die(hit_die) {
                        warnings.push(self.place.with_message(format!("{shown}: {doubt}")));
                    }
                    Content::Sound(Class {
                        id: id.clone(),
                        names,
                        hit_die,
                        source: self.source.clone(),
                    })
                }
                Err(why) => {
                    Content::Broken(vec![self.place.with_message(format!("{shown}: {why}"))])
                }
            },
            Content::Broken(errors) => Content::Broken(errors.clone()),
            Content::Removed => Content::Removed,
        };
        Definition {
            id,
            place: self.place.clone(),
            content,
            warnings,
        }
    }
}

fn split_list(text: &str) -> Vec<String> {
    let mut lines = text.to_owned();
    for separator in LIST_SEPARATORS {
        lines = lines.replace(separator, "\n");
    }
    lines.lines().filter_map(cells::name).collect()
}
