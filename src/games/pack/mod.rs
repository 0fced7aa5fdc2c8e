//! Packs: games that a `game.toml` and a little Lua declare, with no Rust of their own.
//!
//! ```text
//! definition (game.toml) ──► sources (records) ──► plan ──► compute (lua) ──► table
//!                                 └──► stored (pack-source.csv) ──► patch (flips and causes)
//! ```

mod built_in;
mod combat;
mod compute;
mod definition;
pub(crate) mod draft;
mod edit;
mod game;
mod lua;
mod overrides;
mod pages;
mod patch;
mod plan;
mod references;
mod sources;
mod stored;
mod table;
mod value;

use std::collections::{BTreeMap, HashMap};
use std::sync::{Arc, OnceLock};

pub(crate) use built_in::{built_in, built_in_files};
pub(crate) use game::{PackFolder, find};
pub(crate) use patch::explain;

use self::definition::Definition;
use self::lua::Script;
use self::sources::{Source, id_of};
use self::table::PackTable;
use crate::game::{GameData, Locale, Page, SearchEntry};
use crate::input::SourceFile;
use crate::output::ModFile;
use crate::output::OutputFile;
use crate::problem::{Log, Result};
use crate::scope::Scope;
use crate::table::Table;
use crate::wording::count;

/// A pack with its data, read and computed.
pub(crate) struct Pack {
    folder: Arc<PackFolder>,
    definition: Arc<Definition>,
    script: Script,
    /// By table. A table with `over` has none.
    sources: Vec<Option<Source>>,
    /// In the order of `game.toml`.
    tables: Vec<Arc<PackTable>>,
    /// The names of rows in languages other than English, by language and then by id.
    translations: HashMap<String, HashMap<String, String>>,
    /// Only a command that makes pages needs it.
    layout: OnceLock<pages::Layout>,
}

impl Pack {
    fn new(
        folder: Arc<PackFolder>,
        script: Script,
        sources: Vec<Option<Source>>,
        tables: Vec<Arc<PackTable>>,
    ) -> Self {
        Self {
            definition: Arc::clone(&folder.definition),
            folder,
            script,
            sources,
            translations: translations(&tables),
            tables,
            layout: OnceLock::new(),
        }
    }

    fn layout(&self) -> &pages::Layout {
        self.layout
            .get_or_init(|| pages::Layout::new(&self.definition.id, &self.tables))
    }

    /// The tables that have a file in `csv/`, and pages.
    fn published_tables(&self) -> impl Iterator<Item = &Arc<PackTable>> {
        self.tables
            .iter()
            .filter(|table| table.plan.definition.is_published())
    }

    /// The tables that are read from files, each with its records.
    fn sourced_tables(&self) -> impl Iterator<Item = (&PackTable, &Source)> {
        let all = self.tables.iter().zip(&self.sources);
        all.filter_map(|(table, source)| Some((&**table, source.as_ref()?)))
    }
}

/// The names of rows in other languages. Patch notes ask by the id alone, so an id that two
/// published tables share is left out, and shows in English.
fn translations(tables: &[Arc<PackTable>]) -> HashMap<String, HashMap<String, String>> {
    let shared = pages::shared_ids(
        tables
            .iter()
            .filter(|table| table.plan.definition.is_published()),
    );
    let mut translations: HashMap<String, HashMap<String, String>> = HashMap::new();
    for table in tables
        .iter()
        .filter(|table| table.plan.definition.name.is_some())
    {
        for row in 0..table.len() {
            let id = id_of(&table.key(row));
            for (language, name) in table.names(row) {
                if language != "en" && !shared.contains(&id.to_lowercase()) {
                    let names = translations.entry(language.to_owned()).or_default();
                    names.entry(id.clone()).or_insert(name);
                }
            }
        }
    }
    translations
}

impl GameData for Pack {
    fn scopes(&self) -> Vec<Scope> {
        vec![Scope::of_game(&self.definition.id)]
    }

    fn entity_ids(&self) -> Vec<String> {
        let mut ids = Vec::new();
        for (_, source) in self
            .sourced_tables()
            .filter(|(table, _)| table.plan.definition.is_published())
        {
            ids.extend(source.records.iter().map(|record| record.id.clone()));
        }
        ids
    }

    fn summary(&self) -> String {
        let mut parts = Vec::new();
        for (table, source) in self.tables.iter().zip(&self.sources) {
            let mut part = format!("{} of {}", count(table.len(), "row", "rows"), table.name());
            let left_out = source
                .as_ref()
                .map_or(0, |source| source.records.len() - table.len());
            if left_out > 0 {
                part += &format!(" ({left_out} left out)");
            }
            if table.plan.definition.is_published() {
                parts.push(part);
            }
        }
        parts.join(", ")
    }

    fn tables(&self) -> Vec<Table<'_>> {
        let tables = self.published_tables();
        tables
            .map(|table| table.export(&self.definition.id))
            .collect()
    }

    fn explaining_tables(&self) -> Vec<Table<'_>> {
        vec![stored::table(self)]
    }

    fn templates(&self) -> Vec<SourceFile> {
        pages::templates(self)
    }

    fn pages<'a>(&'a self, locale: &Locale<'a>) -> Vec<Page<'a>> {
        pages::all(self, locale)
    }

    fn search_entries(&self, locale: &Locale<'_>) -> Vec<SearchEntry> {
        pages::search_entries(self, locale)
    }

    fn site_data(&self) -> Vec<OutputFile<'_>> {
        pages::data_files(self)
    }

    fn translated_name(&self, id: &str, language: &str) -> Option<&str> {
        let without_region = language.split('-').next()?;
        let names = self
            .translations
            .get(language)
            .or_else(|| self.translations.get(without_region))?;
        names.get(id).map(String::as_str)
    }

    fn snapshot_sources(&self) -> BTreeMap<String, Vec<String>> {
        stored::snapshot_sources(self)
    }

    fn editable_tables(&self) -> Vec<Table<'_>> {
        let sourced = self.sourced_tables().map(|(table, _)| table);
        let published = sourced.filter(|table| table.plan.definition.is_published());
        published
            .map(|table| table.export(&self.definition.id))
            .collect()
    }

    fn path_to_set(&self, table: &str, key: &[String], column: &str) -> Option<String> {
        Some(format!("{table}.{}.{column}", key.join(", ")))
    }

    fn mod_files(&self, _log: &mut Log) -> Result<Option<Vec<ModFile>>> {
        edit::mod_files(self).map(Some)
    }

    fn snapshot(&self) -> Vec<(String, String)> {
        stored::snapshot(self)
    }
}
