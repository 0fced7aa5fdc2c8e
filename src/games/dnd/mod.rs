//! Dungeons & Dragons, fifth edition: maximum hit points.

pub(crate) mod ingest;
mod pages;
mod patch;
pub(crate) mod rulebook;
pub(crate) mod rules;
mod snapshot;
pub(crate) mod tables;

use rulebook::Rulebook;

use crate::diff::{Comparison, Explanation};
use crate::game::{Game, GameData, Ingest, Locale, Page, Recognition, ReportScope, SearchEntry};
use crate::input::{Input, SourceFile};
use crate::problem::{Log, Result};
use crate::scope::Scope;
use crate::table::{Schema, Table};
use crate::wording::count;

pub(crate) const ID: &str = "dnd";

pub(crate) struct Dnd;

impl Game for Dnd {
    fn id(&self) -> &str {
        ID
    }

    fn looks_for(&self) -> &str {
        "a table with the columns `class` and `hit_die` (.csv, .tsv, .txt, .xlsx, .ods), \
         or classes as JSON from 5e-database, Open5e or 5etools"
    }

    fn recognise(&self, file: &SourceFile, _input: &Input) -> Recognition {
        ingest::recognise(file)
    }

    fn ingest(&self, ingest: &Ingest<'_>, log: &mut Log) -> Option<Box<dyn GameData>> {
        Some(Box::new(ingest::read(ingest, log)?))
    }

    fn rule_files(&self) -> &[&str] {
        &[snapshot::BONUSES_FILE]
    }

    fn schemas(&self) -> Vec<Schema> {
        tables::schemas()
    }

    fn explain(&self, comparison: &Comparison<'_>) -> Result<Explanation> {
        Ok(patch::explain(comparison))
    }
}

impl GameData for Rulebook {
    fn scopes(&self) -> Vec<Scope> {
        vec![Scope::of_game(ID)]
    }

    fn entity_ids(&self) -> Vec<String> {
        self.classes.iter().map(|class| class.id.clone()).collect()
    }

    fn summary(&self) -> String {
        let origin = if self.bonuses_are_built_in {
            " (built in)"
        } else {
            ""
        };
        format!(
            "{}, {}{origin}",
            count(self.classes.len(), "class", "classes"),
            count(self.bonuses.len(), "bonus", "bonuses")
        )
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
        if let Some(class) = self.class(id) {
            return class.names.translation(language);
        }
        let bonus = self.bonuses.iter().find(|bonus| bonus.id == id)?;
        bonus.names.translation(language)
    }

    fn snapshot(&self) -> Vec<(String, String)> {
        snapshot::files(self)
    }
}
