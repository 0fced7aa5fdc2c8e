//! Stoneshard: hunger and thirst.

mod amount;
mod commands;
mod ingest;
mod item;
mod meter;
mod pages;
mod patch;
mod plan;
mod rules;
mod stat;
mod tables;
#[cfg(test)]
mod testing;
mod trip;

use item::Item;
use rules::Rules;

use super::{Game, GameCommand, GameData, Ingest};
use crate::console::count;
use crate::diff::{Comparison, Explanation};
use crate::problem::{Log, Result};
use crate::query::Query;
use crate::render::{Locale, Page, ReportScope, SearchEntry};
use crate::table::{Schema, Table};

const ID: &str = "stoneshard";

pub struct Stoneshard;

struct Data {
    /// In the order of their ids.
    items: Vec<Item>,
    rules: Rules,
    /// The rules file, if an input had one.
    rules_text: Option<String>,
}

impl Data {
    fn item(&self, id: &str) -> Option<&Item> {
        self.items
            .binary_search_by(|item| item.id.as_str().cmp(id))
            .ok()
            .map(|index| &self.items[index])
    }
}

impl Game for Stoneshard {
    fn id(&self) -> &'static str {
        ID
    }

    fn looks_for(&self) -> &'static str {
        "StoneShard.exe, or an item table (.gml, .json, .txt, .csv, .tsv, .xlsx, .ods) with `id` and `Hunger` or `Thirsty`"
    }

    fn ingest(&self, ingest: &Ingest<'_>, log: &mut Log) -> Option<Box<dyn GameData>> {
        Some(Box::new(ingest::read(ingest, log)?))
    }

    fn rule_files(&self) -> &'static [&'static str] {
        &["rules.toml"]
    }

    fn schemas(&self) -> &'static [&'static Schema] {
        &tables::SCHEMAS
    }

    fn commands(&self) -> Vec<GameCommand> {
        vec![
            commands::Survive::game_command(),
            commands::Plan::game_command(),
        ]
    }

    fn explain(&self, comparison: &Comparison<'_>) -> Result<Explanation> {
        patch::explain(comparison)
    }
}

impl GameData for Data {
    fn scopes(&self) -> Vec<String> {
        vec![ID.to_owned()]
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
