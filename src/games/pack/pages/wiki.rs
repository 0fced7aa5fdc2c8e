//! A pack in one language: its labels, the names of its rows, and its cells as readers see them.

use std::collections::HashMap;
use std::sync::OnceLock;

use serde::Serialize;

use super::content::{Content, Link, Places};
use super::field::{Field, Role};
use super::layout::{Layout, TableLayout};
use crate::diff::Better;
use crate::game::Locale;
use crate::games::pack::Pack;
use crate::games::pack::definition::Words;
use crate::output::file_stem;

/// The words of a verdict that need no `words` in the pack. Each has a message and a colour.
pub(super) const OUTCOMES: [&str; 3] = ["win", "draw", "loss"];

pub(super) struct Wiki<'a> {
    pub pack: &'a Pack,
    pub layout: &'a Layout,
    pub locale: Locale<'a>,
    /// The variable `tables`, which every page sees.
    pub summaries: OnceLock<minijinja::Value>,
    /// By table: the name of each row.
    names: Vec<OnceLock<Vec<String>>>,
}

/// A column's heading.
#[derive(Serialize)]
pub(super) struct Heading {
    /// The field's name, as it stands in an address.
    pub id: String,
    pub label: String,
    pub unit: Option<String>,
    pub role: Role,
    pub is_numeric: bool,
    /// `higher` or `lower`.
    pub better: Option<&'static str>,
    /// Whether the list offers a menu of its values.
    pub has_menu: bool,
}

#[derive(Default, Serialize)]
pub(super) struct CellView {
    /// Empty if the cell is, or if it has links.
    pub text: String,
    /// What a number sorts by.
    pub number: Option<f64>,
    /// What a word is called in every language.
    pub key: Option<String>,
    pub links: Vec<LinkView>,
}

#[derive(Serialize)]
pub(super) struct LinkView {
    pub text: String,
    pub key: String,
    /// Under the language's folder; `None` if the row has nowhere to link to.
    pub path: Option<String>,
}

impl<'a> Wiki<'a> {
    pub(super) fn new(pack: &'a Pack, locale: &Locale<'a>) -> Self {
        Self {
            pack,
            layout: pack.layout(),
            locale: locale.clone(),
            summaries: OnceLock::new(),
            names: pack.tables.iter().map(|_| OnceLock::new()).collect(),
        }
    }

    /// Text of the pack's in this language, or else in English.
    pub(super) fn words(&self, words: &Words) -> String {
        words.in_language(&self.locale.language.code).to_owned()
    }

    pub(super) fn table_label(&self, table: &TableLayout) -> String {
        match &table.definition().label {
            Some(label) => self.words(label),
            None => as_label(table.name()),
        }
    }

    pub(super) fn field_label(&self, table: &TableLayout, field: &Field) -> String {
        match table.definition().labels.of_column(&field.name) {
            Some(label) => self.words(label),
            None if field.role == Role::Title && table.has_row_pages() => {
                self.locale.language.text("pack-page-name")
            }
            None => as_label(&field.name),
        }
    }

    pub(super) fn heading(&self, table: &TableLayout, field: &Field) -> Heading {
        let unit = table.definition().units.of_column(&field.name);
        Heading {
            id: file_stem(&field.name),
            label: self.field_label(table, field),
            unit: unit.map(|unit| self.words(unit)),
            role: field.role,
            is_numeric: table.is_numeric(field),
            better: match table.definition().better(&field.name) {
                Better::Higher => Some("higher"),
                Better::Lower => Some("lower"),
                Better::Unknown => None,
            },
            has_menu: false,
        }
    }

    /// What readers call a word that a cell holds.
    pub(super) fn word(&self, table: &TableLayout, role: Role, word: &str) -> String {
        match table.definition().words.get(word) {
            Some(words) => self.words(words),
            None if role == Role::Verdict && OUTCOMES.contains(&word) => {
                self.locale.language.text(&format!("pack-page-{word}"))
            }
            None => word.to_owned(),
        }
    }

    /// A row's name: the project's, else the pack's in this language or in English, else its id.
    pub(super) fn own_name(&self, table: &TableLayout, row: usize) -> String {
        let id = self.layout.entity_id(table, row);
        if let Some(name) = self
            .locale
            .name(&self.pack.definition.id, &id.to_lowercase())
        {
            return name.to_owned();
        }
        if let Some(columns) = &table.definition().name {
            let in_language = columns.in_language(&self.locale.language.code);
            for column in [in_language, columns.in_english()] {
                let name = table
                    .table
                    .plan
                    .column(column)
                    .map(|at| table.table.cell(row, at));
                if let Some(name) = name.filter(|name| !name.is_empty()) {
                    return self.word(table, Role::Title, &name.to_string());
                }
            }
        }
        self.word(table, Role::Key, &table.id(row))
    }

    /// The name of each row. A name that several rows share has the row's id after it.
    pub(super) fn names(&self, table: &TableLayout) -> &[String] {
        self.names[table.index].get_or_init(|| {
            let rows = 0..table.table.len();
            let mut names: Vec<String> = rows.map(|row| self.own_name(table, row)).collect();
            let mut uses = HashMap::new();
            for name in &names {
                *uses.entry(name.clone()).or_insert(0) += 1;
            }
            for (row, name) in names.iter_mut().enumerate() {
                if uses[name.as_str()] > 1 {
                    *name += &format!(" ({})", table.id(row));
                }
            }
            names
        })
    }

    /// A row's names in every language, to find it by.
    pub(super) fn all_names(&self, table: &TableLayout, row: usize) -> Vec<String> {
        let id = self.layout.entity_id(table, row).to_lowercase();
        let chosen = self
            .locale
            .settings
            .all_names(&self.pack.definition.id, &id);
        let mut names: Vec<String> = chosen.into_iter().map(str::to_owned).collect();
        names.extend(table.table.names(row).into_iter().map(|(_, name)| name));
        names
    }

    pub(super) fn cell(&self, table: &TableLayout, field: &Field, row: usize) -> CellView {
        let mut cell = CellView::default();
        match self.layout.content(table, field, row) {
            Content::Empty => {}
            Content::Flag(flag) => {
                let message = if flag {
                    "pack-page-yes"
                } else {
                    "pack-page-no"
                };
                cell.text = self.locale.language.text(message);
                cell.key = Some(flag.to_string());
            }
            Content::Number(number) => {
                cell.text = self.number(number, field.role, table.places(field));
                cell.number = Some(number);
            }
            Content::Text(text) => {
                cell.text = self.word(table, field.role, &text);
                cell.key = Some(text).filter(|_| !field.is_bulky);
            }
            Content::Links(links) => {
                let target = &self.layout.tables[field.target.unwrap_or(table.index)];
                cell.links = links.iter().map(|link| self.link(target, link)).collect();
            }
        }
        cell
    }

    fn number(&self, number: f64, role: Role, places: Places) -> String {
        let language = &self.locale.language;
        let text = if places.is_padded {
            language.fixed(number, places.count)
        } else {
            language.rounded(number, places.count)
        };
        // A key such as 10452 is an id, and no amount.
        if role == Role::Key {
            text.replace(&language.group, "")
        } else {
            text
        }
    }

    pub(super) fn link(&self, target: &TableLayout, link: &Link) -> LinkView {
        match link {
            Link::Row(row) => {
                let stem = &target.row_stems()[*row];
                LinkView {
                    text: self.names(target)[*row].clone(),
                    key: stem.clone(),
                    path: target
                        .link_pattern()
                        .map(|pattern| pattern.replace("{}", stem)),
                }
            }
            Link::Missing(key) => LinkView {
                text: key.clone(),
                key: key.clone(),
                path: None,
            },
        }
    }
}

/// A label for a name that has none: "Max HP" for `max_hp`. A name with capitals keeps them.
pub(super) fn as_label(name: &str) -> String {
    let mut words = Vec::new();
    for word in name.split(['_', '-', ' ']).filter(|word| !word.is_empty()) {
        let is_abbreviation = word == "id"
            || (word.len() <= 3
                && word
                    .chars()
                    .all(|letter| "bcdfghjklmnpqrstvwxz".contains(letter)));
        words.push(if is_abbreviation {
            word.to_uppercase()
        } else {
            word.to_owned()
        });
    }
    let label = words.join(" ");
    let mut letters = label.chars();
    match letters.next() {
        Some(first) => first.to_uppercase().chain(letters).collect(),
        None => name.to_owned(),
    }
}
