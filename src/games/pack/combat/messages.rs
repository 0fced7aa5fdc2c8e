//! A combat pack's own words, as the messages that the engine's pages and reports ask for.

use std::collections::BTreeMap;

use super::columns::{Columns, ENTRY};
use super::{Fighting, section::Section};
use crate::games::pack::definition::{Words, alias};
use crate::games::pack::table::PackTable;
use crate::input::SourceFile;

/// A word may be any of these, and a message that nothing asks for does no harm.
const KINDS_OF_WORD: [&str; 5] = ["kind", "category", "reason", "battle-left-out", ENTRY];

/// Messages by language and then by key, without the game's id.
#[derive(Default)]
struct Catalogues(BTreeMap<String, BTreeMap<String, String>>);

impl Catalogues {
    fn add_text(&mut self, language: &str, key: &str, text: &str) {
        let is_key = key
            .bytes()
            .all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte));
        if is_key && !text.trim().is_empty() {
            let catalogue = self.0.entry(language.to_owned()).or_default();
            catalogue.insert(key.to_owned(), text.to_owned());
        }
    }

    fn add(&mut self, key: &str, words: &Words) {
        self.add_text("en", key, words.in_english());
        for (language, text) in words.all() {
            self.add_text(language, key, text);
        }
    }

    fn add_labels(&mut self, columns: &Columns, table: &PackTable) {
        let definition = &table.plan.definition;
        for (position, name) in columns.positions() {
            let own_name = &table.plan.columns[position];
            if let Some(label) = definition.labels.of_column(own_name) {
                self.add(&format!("word-{name}"), label);
                if columns.stat(name).is_none() {
                    self.add(&format!("patch-stat-{}", hyphenated(name)), label);
                }
            }
            if let Some(unit) = definition.units.of_column(own_name) {
                self.add(&format!("word-{name}-unit"), unit);
                if name == "range" {
                    self.add("word-longest_range-unit", unit);
                }
            }
        }
    }

    fn add_cost(&mut self, cost: &Words) {
        for (language, word) in cost.all() {
            let joint = match language.split('-').next() {
                Some("en") => "for",
                Some("pt") => "por",
                _ => continue,
            };
            let heading = crate::wording::capitalised(word);
            self.add_text(language, "cost-name", word);
            self.add_text(language, "cost-for-cost", &format!("{word} {joint} {word}"));
            self.add_text(language, "word-cost", &heading);
            self.add_text(language, "word-mana", &format!("{heading} {joint} {word}"));
        }
    }

    fn add_section(&mut self, section: &Section) {
        for (key, words) in [
            ("mark-unconfirmed", &section.unconfirmed),
            ("mark-partial", &section.partial),
            ("word-faction", &section.faction_word),
            ("nav-factions", &section.factions_word),
            ("unit-factions", &section.factions_word),
        ] {
            if let Some(words) = words {
                self.add(key, words);
            }
        }
        for (paragraph, number) in section.method.iter().zip(1..) {
            self.add(&format!("method-own-{number}"), paragraph);
        }
        for (word, words) in &section.words {
            for kind in KINDS_OF_WORD {
                self.add(&format!("{kind}-{}", alias(word)), words);
                self.add(&format!("{kind}-{}", hyphenated(&alias(word))), words);
            }
            self.add(&format!("side-{}", hyphenated(words.in_english())), words);
        }
    }
}

fn hyphenated(word: &str) -> String {
    word.to_lowercase().replace([' ', '_'], "-")
}

/// Text on one line of Fluent, in which a brace would open a placeholder.
fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for letter in text
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ")
        .chars()
    {
        match letter {
            '{' | '}' => escaped += &format!("{{\"{letter}\"}}"),
            _ => escaped.push(letter),
        }
    }
    escaped
}

impl Fighting {
    /// The files under `templates/` that give the pack the engine's pages, in its own words.
    pub(super) fn templates(&self) -> Vec<SourceFile> {
        let section = self.section();
        let mut catalogues = Catalogues::default();
        if let Some(cost) = &section.cost {
            catalogues.add_cost(cost);
        }
        catalogues.add_labels(&self.layout.weapon, &self.weapons);
        catalogues.add_labels(&self.layout.unit, &self.fighters);
        catalogues.add_section(section);
        if let Some(table) = &self.factions {
            for row in 0..table.len() {
                let name = self
                    .rules
                    .faction_names
                    .get(&alias(&table.cell(row, 0).to_string()));
                for (language, text) in table.names(row) {
                    catalogues.add_text(
                        language,
                        &format!("side-{}", hyphenated(name.unwrap_or(&text))),
                        &text,
                    );
                }
            }
        }

        let id = &self.pack.id;
        let mut files = vec![generated(format!("{id}/inherits"), "combat pack\n")];
        for (language, messages) in catalogues.0 {
            let lines = messages
                .iter()
                .map(|(key, text)| format!("{id}-{key} = {}\n", escape(text)));
            files.push(generated(
                format!("{id}/combat/locales/{language}.ftl"),
                &lines.collect::<String>(),
            ));
        }
        files
    }
}

fn generated(path: String, text: &str) -> SourceFile {
    let shown = format!("(from game.toml) {path}");
    SourceFile::of_bytes(path, shown, text.as_bytes().into())
}
