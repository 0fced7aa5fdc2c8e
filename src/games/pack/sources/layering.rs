//! Says what one input does to a table's rows, so that the inputs can be laid over each other.

use std::collections::{HashMap, HashSet};

use super::typing::Typing;
use super::{Aligned, FileContent, Loader, id_of, place_text, tdf};
use crate::games::pack::definition::Repeats;
use crate::input::layers::{self, Content};
use crate::problem::{Log, Problem};
use crate::wording::some_of;

impl Loader<'_> {
    /// What one input says of each row. `ids_by_path` has the rows that each path gave so far.
    pub(super) fn definitions(
        &self,
        files: Vec<FileContent>,
        key_typings: &[Typing],
        ids_by_path: &mut HashMap<String, Vec<String>>,
        log: &mut Log,
    ) -> Vec<layers::Definition<Aligned>> {
        let mut definitions = Vec::new();
        let mut masks = Vec::new();
        for file in files {
            if file.found.is_blank() || !file.errors.is_empty() {
                masks.extend(self.hide_rows(file, ids_by_path));
                continue;
            }
            for record in file.records {
                definitions.push(self.define(record, key_typings));
            }
        }
        self.drop_repeats(&mut definitions, log);
        for row in &definitions {
            if let Some(found) = row
                .content
                .sound()
                .and_then(|record| record.origin.found.as_ref())
            {
                ids_by_path
                    .entry(found.path.clone())
                    .or_default()
                    .push(row.id.clone());
            }
        }
        // A mod may empty one file and give its rows in another.
        let defined: HashSet<String> = definitions.iter().map(|row| row.id.clone()).collect();
        masks.retain(|mask| {
            matches!(mask.content, Content::Broken(_)) || !defined.contains(&mask.id)
        });
        masks.append(&mut definitions);
        masks
    }

    /// Takes away the rows of a file that is empty or cannot be read: those that earlier files of
    /// its path gave, or else the one that it is named after.
    fn hide_rows(
        &self,
        file: FileContent,
        ids_by_path: &HashMap<String, Vec<String>>,
    ) -> Vec<layers::Definition<Aligned>> {
        let source = &file.found.file;
        let is_broken = !file.errors.is_empty();
        let mut ids = ids_by_path
            .get(&file.found.path)
            .cloned()
            .unwrap_or_default();
        // A TDF file with no `path` holds any number of rows, whatever it is called.
        let is_one_row = !tdf::is_tdf(source) || !self.reader.table.path.is_empty();
        if ids.is_empty() && is_one_row {
            ids.push(
                source
                    .name()
                    .rsplit_once('.')
                    .map_or("", |(stem, _)| stem)
                    .to_lowercase(),
            );
        } else if ids.is_empty() && is_broken {
            ids.push(source.name().to_owned());
        }
        ids.sort();
        ids.dedup();
        let mut errors = file.errors;
        let mut masks = Vec::new();
        for id in ids {
            let content = if is_broken {
                Content::Broken(std::mem::take(&mut errors))
            } else {
                Content::Removed
            };
            masks.push(definition(
                id,
                Problem::new("").in_file(&source.shown),
                content,
            ));
        }
        masks
    }

    fn define(&self, mut record: Aligned, key_typings: &[Typing]) -> layers::Definition<Aligned> {
        let place = record.origin.locate(Problem::new(""), None);
        let mut key = Vec::new();
        for (position, typing) in key_typings.iter().enumerate() {
            let column = &self.columns[position];
            let message = match typing.read(record.cell(position)) {
                Ok(value) if !value.is_empty() => {
                    key.push(value);
                    continue;
                }
                Ok(_) => format!("this row has no `{column}`, which is its key"),
                Err(why) => format!("{column}: {why}"),
            };
            record
                .errors
                .push(record.origin.locate(Problem::new(message), Some(column)));
        }
        let id = if key.len() == key_typings.len() {
            id_of(&key)
        } else {
            let position = place
                .line()
                .map_or_else(|| place_text(&place), |line| line.text.clone());
            format!("({})", position.rsplit('/').next().unwrap_or_default())
        };
        let errors = std::mem::take(&mut record.errors);
        definition(id, place, Content::checked(record, errors))
    }

    fn drop_repeats(&self, definitions: &mut Vec<layers::Definition<Aligned>>, log: &mut Log) {
        let repeats = self.reader.table.repeats;
        match repeats {
            Repeats::Error => return,
            Repeats::First => {}
            Repeats::Last => definitions.reverse(),
        }
        let mut seen = HashSet::new();
        let dropped = definitions.extract_if(.., |row| !seen.insert(row.id.clone()));
        let ids: Vec<String> = dropped.map(|row| row.id).collect();
        if !ids.is_empty() {
            let which = if repeats == Repeats::First {
                "first"
            } else {
                "last"
            };
            let name = self.reader.name;
            log.note(format!(
                "Repeated in {name}, where the {which} counts: {}",
                some_of(ids)
            ));
        }
    }
}

fn definition(
    id: String,
    place: Problem,
    content: Content<Aligned>,
) -> layers::Definition<Aligned> {
    layers::Definition {
        id,
        place,
        content,
        warnings: Vec::new(),
    }
}
