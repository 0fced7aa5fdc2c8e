//! What one input holds, with every row accounted for.

use std::collections::BTreeMap;

use super::names::Names;
use super::rows::{self, Entry};
use super::{columns, containers, rules_file};
use crate::formats::sheet::Sheet;
use crate::formats::toml::Document;
use crate::games::stoneshard::ID;
use crate::input::{Input, SourceFile};
use crate::problem::{Log, Problem, shorten};
use crate::wording::count;

#[derive(Default)]
pub struct Layer {
    pub entries: BTreeMap<String, Entry>,
    pub names: Names,
    pub rules: Option<Document>,
    /// The file and line that first defined each id.
    places: BTreeMap<String, (String, usize)>,
}

impl Layer {
    pub fn read(input: &Input, log: &mut Log) -> Self {
        let mut layer = Self::default();
        for file in input
            .files
            .iter()
            .filter(|file| file.claimed_by().is_none_or(|game| game == ID))
        {
            if rules_file::is_rules_file(file) {
                layer.add_rules(file, log);
                continue;
            }
            let contents = containers::read(file, !input.is_folder, log);
            for sheet in &contents.sheets {
                layer.add_sheet(sheet, &file.relative, log);
            }
            for (id, names) in contents.names.into_iter().flatten() {
                layer.names.entry(id).or_default().extend(names);
            }
        }
        layer
    }

    fn add_rules(&mut self, file: &SourceFile, log: &mut Log) {
        file.claim(ID);
        match &self.rules {
            Some(first) => log.error(
                Problem::new(format!(
                    "a second rules file, after {}; expected one in each input",
                    first.file
                ))
                .in_file(&file.shown),
            ),
            None => self.rules = log.ok(file.toml()),
        }
    }

    fn add_sheet(&mut self, sheet: &Sheet, source: &str, log: &mut Log) {
        let mapped = columns::map(sheet, log);
        let Some(columns) = log.ok(mapped) else {
            return;
        };
        let (mut used, mut others, mut marks, mut bad) = (0, 0, 0, 0);
        let mut overlaps = 0;
        for row in &sheet.rows {
            let Some((id, mut entry)) = rows::read(sheet, &columns, row, source, log) else {
                marks += 1;
                continue;
            };
            match self.entries.remove(&id) {
                None => drop(
                    self.places
                        .insert(id.clone(), (sheet.file.clone(), row.line)),
                ),
                Some(Entry::Other) if matches!(entry, Entry::Other) => {}
                Some(earlier) => {
                    let (file, line) = &self.places[&id];
                    let mut problems: Vec<_> =
                        [earlier, entry].into_iter().flat_map(problems_of).collect();
                    let twice = sheet.problem(
                        row,
                        format!(
                            "`{}` is defined twice: first at {file}:{line}",
                            shorten(&id)
                        ),
                    );
                    overlaps += usize::from(*file != sheet.file);
                    if *file == sheet.file {
                        problems.push(twice.help("remove one of the rows, or give it another id"));
                    } else if overlaps == 1 {
                        // Two copies of one table would otherwise give an error for each row.
                        problems.push(twice.help(
                            "give the two tables as separate inputs, and the later one overrides",
                        ));
                    }
                    entry = Entry::Bad(problems);
                }
            }
            *match entry {
                Entry::Food(_) => &mut used,
                Entry::Other => &mut others,
                Entry::Bad(_) => &mut bad,
            } += 1;
            self.entries.insert(id, entry);
        }
        if sheet.rows.is_empty() {
            log.warn(sheet.problem(&sheet.header, "this item table has a header and no rows"));
        } else if used < sheet.rows.len() {
            let parts = [
                (used, format!("{used} used")),
                (others, format!("{others} passed over as not food")),
                (marks, count(marks, "section mark", "section marks")),
                (bad, format!("{bad} with errors")),
            ];
            let parts: Vec<_> = parts
                .into_iter()
                .filter(|(rows, _)| *rows > 0)
                .map(|(_, text)| text)
                .collect();
            log.note(format!(
                "{}: {}: {}",
                sheet.file,
                count(sheet.rows.len(), "row", "rows"),
                parts.join(", ")
            ));
        }
    }
}

fn problems_of(entry: Entry) -> Vec<Problem> {
    match entry {
        Entry::Bad(problems) => problems,
        Entry::Food(_) | Entry::Other => Vec::new(),
    }
}
