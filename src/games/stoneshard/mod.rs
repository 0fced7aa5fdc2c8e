//! Stoneshard: hunger and thirst.
//!
//! [`ingest`] reads the items and the [`rules`]. [`trip`] simulates a trip under those rules, and
//! [`plan`] searches for what to eat or pack. The rest turns these into tables, pages and patch
//! notes.

pub(crate) mod amount;
pub(crate) mod ingest;
pub(crate) mod item;
pub(crate) mod meter;
pub(crate) mod options;
mod pages;
mod patch;
pub(crate) mod plan;
pub(crate) mod rules;
pub(crate) mod stat;
pub(crate) mod tables;
#[cfg(test)]
mod testing;
pub(crate) mod trip;

use item::Item;
pub(crate) use pages::builder_path;
use rules::Rules;

use crate::diff::{Comparison, Explanation};
use crate::game::{Game, GameData, Ingest, Locale, Page, Recognition, ReportScope, SearchEntry};
use crate::input::{Input, SourceFile};
use crate::problem::{Log, Result};
use crate::scope::Scope;
use crate::table::{Schema, Table};
use crate::wording::count;

pub(crate) const ID: &str = "stoneshard";

pub(crate) struct Stoneshard;

pub(crate) struct Data {
    /// In the order of their ids.
    pub items: Vec<Item>,
    pub rules: Rules,
    /// The rules file, if an input had one.
    rules_text: Option<String>,
}

impl Data {
    pub(crate) fn item(&self, id: &str) -> Option<&Item> {
        self.items
            .binary_search_by(|item| item.id.as_str().cmp(id))
            .ok()
            .map(|index| &self.items[index])
    }
}

impl Game for Stoneshard {
    fn id(&self) -> &str {
        ID
    }

    fn looks_for(&self) -> &str {
        "StoneShard.exe, or an item table (.gml, .json, .txt, .csv, .tsv, .xlsx, .ods) \
         with `id` and `Hunger` or `Thirsty`"
    }

    fn recognise(&self, file: &SourceFile, input: &Input) -> Recognition {
        ingest::recognise(file, input)
    }

    fn ingest(&self, ingest: &Ingest<'_>, log: &mut Log) -> Option<Box<dyn GameData>> {
        Some(Box::new(ingest::read(ingest, log)?))
    }

    fn rule_files(&self) -> &[&str] {
        &["rules.toml"]
    }

    fn schemas(&self) -> Vec<Schema> {
        tables::schemas()
    }

    fn explain(&self, comparison: &Comparison<'_>) -> Result<Explanation> {
        patch::explain(comparison)
    }
}

impl GameData for Data {
    fn scopes(&self) -> Vec<Scope> {
        vec![Scope::of_game(ID)]
    }

    fn entity_ids(&self) -> Vec<String> {
        self.items.iter().map(|item| item.id.clone()).collect()
    }

    fn summary(&self) -> String {
        let rules = if self.rules_text.is_some() {
            "the input's rules"
        } else {
            "the built-in rules"
        };
        format!("{}, {rules}", count(self.items.len(), "item", "items"))
    }

    fn tables(&self) -> Vec<Table<'_>> {
        tables::all(self)
    }

    fn report_scopes(&self) -> Vec<ReportScope<'_>> {
        vec![pages::report_scope(self)]
    }

    fn pages<'a>(&'a self, locale: &Locale<'a>) -> Vec<Page<'a>> {
        pages::all(self, locale)
    }

    fn search_entries(&self, locale: &Locale<'_>) -> Vec<SearchEntry> {
        pages::search_entries(self, locale)
    }

    fn translated_name(&self, id: &str, language: &str) -> Option<&str> {
        let item = self.item(id).filter(|_| language != item::ENGLISH)?;
        item.names.get(language).map(String::as_str)
    }

    fn snapshot(&self) -> Vec<(String, String)> {
        ingest::snapshot::files(self)
    }
}
