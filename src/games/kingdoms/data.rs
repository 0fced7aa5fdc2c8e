//! The game as it was read, and what the pipeline asks of it.

use std::sync::Arc;

use super::ingest::GameFiles;
use super::method::Method;
use super::rule_set::RuleSet;
use super::settings::Settings;
use super::unit_file::UnitFile;
use super::{edit, snapshot, uncompared};
use crate::combat::{self, Combat, Roster};
use crate::diff::Extension;
use crate::game::{Embed, EmbedRequest, GameData, Locale, Page, ReportScope, SearchEntry};
use crate::input::rules_file;
use crate::output::{ModFile, OutputFile};
use crate::problem::{Log, Result};
use crate::scope::Scope;
use crate::table::Table;
use crate::wording::{count, some_of};

pub(super) struct Data {
    pub combat: Combat,
    /// These keep the borrowed units, also where a setting drops them from `combat`.
    pub files: GameFiles,
    pub settings: Settings,
}

impl Data {
    pub(super) fn new(files: GameFiles, settings: Settings) -> Result<Self> {
        let rules = Arc::new(Method::new(settings.clone()));
        let mut rosters = Vec::new();
        let mut default_rule_set = 0;
        for rule_set in files.rule_sets() {
            let mut units = Vec::new();
            for file in files.units[rule_set].values() {
                if !(file.is_borrowed() && settings.drops_borrowed) {
                    units.push(file.unit.clone());
                }
            }
            if units.is_empty() {
                continue;
            }
            if settings.default_rule_set == Some(rule_set) {
                default_rule_set = rosters.len();
            }
            let name = Some(rule_set.name().to_owned());
            rosters.push(Arc::new(Roster::new(rules.clone(), name, units)?));
        }
        let combat = Combat {
            rules,
            rosters,
            default_rule_set,
        };
        Ok(Self {
            combat,
            files,
            settings,
        })
    }

    /// The file of one of a roster's units.
    pub(super) fn file(&self, roster: &Roster, id: &str) -> Option<&UnitFile> {
        let rule_set = RuleSet::from_name(roster.rule_set.as_deref()?).ok()?;
        self.files.units[rule_set].get(id)
    }

    /// The end of the summary, which names the borrowed units.
    fn about_borrowed(&self) -> String {
        let crusades = self.files.units.crusades.values();
        let borrowed = crusades.filter(|file| file.is_borrowed());
        let ids: Vec<&String> = borrowed.map(|file| &file.unit.id).collect();
        let names = some_of(&ids);
        if ids.is_empty() {
            String::new()
        } else if self.settings.drops_borrowed {
            let number = count(ids.len(), "unit", "units");
            format!(", and {number} that drop_borrowed leaves out of crusades: {names}")
        } else {
            let number = count(ids.len(), "is", "are");
            format!(", of which {number} borrowed from standard: {names}")
        }
    }
}

impl GameData for Data {
    fn scopes(&self) -> Vec<Scope> {
        self.combat.scopes()
    }

    fn entity_ids(&self) -> Vec<String> {
        let units = self.combat.rosters.iter().flat_map(|roster| &roster.units);
        units.map(|unit| unit.id.clone()).collect()
    }

    fn summary(&self) -> String {
        let mut parts = Vec::new();
        for roster in &self.combat.rosters {
            let number = count(roster.units.len(), "unit", "units");
            let name = roster.rule_set.as_deref().unwrap_or_default();
            parts.push(format!("{number} ({name})"));
        }
        parts.join(", ") + &self.about_borrowed()
    }

    fn tables(&self) -> Vec<Table<'_>> {
        self.combat.tables()
    }

    fn unpublished_tables(&self) -> Vec<Table<'_>> {
        let mut tables = Vec::new();
        for rule_set in self.files.rule_sets() {
            if self.scopes().contains(&rule_set.scope()) {
                let units = &self.files.units[rule_set];
                tables.push(uncompared::unkept_keys_table(rule_set, units));
            }
        }
        tables
    }

    fn report_scopes(&self) -> Vec<ReportScope<'_>> {
        self.combat.report_scopes()
    }

    fn extension(&self) -> Option<Extension<'_>> {
        Some(&self.combat)
    }

    fn pages<'a>(&'a self, locale: &Locale<'a>) -> Vec<Page<'a>> {
        combat::pages::pages(self, locale)
    }

    fn search_entries(&self, locale: &Locale<'_>) -> Vec<SearchEntry> {
        combat::pages::search_entries(self, locale)
    }

    fn embed(
        &self,
        request: &EmbedRequest,
        scope: &Scope,
        locale: &Locale<'_>,
    ) -> Option<Result<Embed>> {
        combat::pages::embed(self, request, scope, locale)
    }

    fn site_data(&self) -> Vec<OutputFile<'_>> {
        combat::pages::site_data(self)
    }

    fn hidden(&self) -> Vec<&str> {
        self.settings.hidden.iter().map(String::as_str).collect()
    }

    fn editable_tables(&self) -> Vec<Table<'_>> {
        let mut tables = self.combat.tables();
        tables.retain(|table| edit::is_editable(&table.schema.name));
        let default_scope = self.combat.default_roster().scope();
        tables.sort_by_key(|table| table.file.scope != default_scope);
        tables
    }

    fn path_to_set(&self, table: &str, key: &[String], column: &str) -> Option<String> {
        edit::path_to_set(table, key, column)
    }

    fn mod_files(&self, log: &mut Log) -> Result<Option<Vec<ModFile>>> {
        Ok(Some(edit::mod_files(&self.files, log)))
    }

    fn snapshot(&self) -> Vec<(String, String)> {
        let mut files = snapshot::files(&self.files.units, &self.files.menus);
        if let Some(rules) = &self.settings.given_rules {
            let text = rules.document.text.clone();
            files.push((rules_file::FILE_NAME.to_owned(), text));
        }
        files
    }
}
