//! Total Annihilation: Kingdoms: who beats whom, one against one and mana for mana.

mod ingest;
mod pages;
mod patch;
mod rules;
mod settings;
mod snapshot;
mod tables;
mod unit;
mod versus;

use std::sync::Arc;

use super::{Game, GameCommand, GameData, Ingest};
use crate::console;
use crate::diff::{Comparison, Explanation};
use crate::output::OutputFile;
use crate::problem::{Log, Result};
use crate::query::Query;
use crate::render::{Locale, Page, ReportScope, SearchEntry};
use crate::table::{Schema, Table};
use rules::Roster;
use settings::{RULES_FILE, Settings};
use unit::RuleSet;

const GAME: &str = "kingdoms";

pub struct Kingdoms;

impl Game for Kingdoms {
    fn id(&self) -> &'static str {
        GAME
    }

    fn looks_for(&self) -> &'static str {
        "unit files (.fbi), archives (.hpi, .ufo), or a game folder with them"
    }

    fn ingest(&self, ingest: &Ingest<'_>, log: &mut Log) -> Option<Box<dyn GameData>> {
        let (rule_sets, settings) = read(ingest, log)?;
        Some(Box::new(Data {
            rosters: rule_sets
                .into_iter()
                .map(|set| Arc::new(Roster::new(set)))
                .collect(),
            settings,
        }))
    }

    fn rule_files(&self) -> &'static [&'static str] {
        &["rules.toml"]
    }

    fn schemas(&self) -> &'static [&'static Schema] {
        tables::SCHEMAS
    }

    fn commands(&self) -> Vec<GameCommand> {
        vec![versus::Versus::game_command()]
    }

    fn explain(&self, comparison: &Comparison<'_>) -> Result<Explanation> {
        patch::explain(comparison)
    }
}

fn read(ingest: &Ingest<'_>, log: &mut Log) -> Option<(Vec<RuleSet>, Settings)> {
    let rule_sets = ingest::read(ingest, log);
    // Read even with no units, so that a slip in the settings is reported with the rest.
    let settings = Settings::read(ingest, rule_sets.as_deref().unwrap_or_default(), log);
    Some((rule_sets?, settings))
}

struct Data {
    /// One for each rule set, `standard` first.
    rosters: Vec<Arc<Roster>>,
    settings: Settings,
}

impl GameData for Data {
    fn scopes(&self) -> Vec<String> {
        self.rosters
            .iter()
            .map(|roster| format!("{GAME}/{}", roster.name))
            .collect()
    }

    fn summary(&self) -> String {
        let count = |roster: &Arc<Roster>| {
            format!(
                "{} ({})",
                console::count(roster.units.len(), "unit", "units"),
                roster.name
            )
        };
        self.rosters
            .iter()
            .map(count)
            .collect::<Vec<_>>()
            .join(", ")
    }

    fn tables(&self) -> Vec<Table<'_>> {
        self.rosters
            .iter()
            .flat_map(|roster| tables::all(roster))
            .collect()
    }

    fn report_scopes(&self) -> Vec<ReportScope<'_>> {
        self.rosters
            .iter()
            .map(|roster| tables::report::scope(roster, &self.settings))
            .collect()
    }

    fn pages<'a>(&'a self, locale: &Locale<'a>) -> Vec<Page<'a>> {
        pages::pages(self, locale)
    }

    fn search_entries(&self, locale: &Locale<'_>) -> Vec<SearchEntry> {
        pages::search_entries(self, locale)
    }

    fn site_data(&self) -> Vec<OutputFile<'_>> {
        pages::site_data(self)
    }

    fn hidden(&self) -> Vec<&str> {
        let units = self.rosters.iter().flat_map(|roster| &roster.units);
        units
            .filter(|unit| self.settings.is_hidden(unit))
            .map(|unit| unit.id.as_str())
            .collect()
    }

    fn snapshot(&self) -> Vec<(String, String)> {
        let rule_set = |roster: &Arc<Roster>| RuleSet {
            name: roster.name,
            units: roster.units.clone(),
        };
        let mut files = snapshot::files(&self.rosters.iter().map(rule_set).collect::<Vec<_>>());
        files.extend(
            self.settings
                .given_rules
                .clone()
                .map(|text| (RULES_FILE.to_owned(), text)),
        );
        files
    }
}
