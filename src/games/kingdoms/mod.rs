//! Total Annihilation: Kingdoms: who beats whom, one against one and mana for mana.

mod battle;
pub mod ingest;
mod method;
pub mod rules;
pub mod settings;
mod snapshot;
mod stats;
pub mod unit;
mod unit_stats;
mod wiki;

use std::sync::Arc;

use crate::combat::{self, Combat};
use crate::diff::{Comparison, Explanation, Extension};
use crate::game::{Game, GameData, Ingest, Locale, Page, Recognition, ReportScope, SearchEntry};
use crate::input::{Input, SourceFile};
use crate::output::OutputFile;
use crate::problem::{Log, Result};
use crate::scope::Scope;
use crate::table::{Schema, Table};
use crate::wording::count;
use method::Method;
use rules::Roster;
use settings::{RULES_FILE, Settings};
use unit::RuleSet;

pub const GAME: &str = "kingdoms";

pub struct Kingdoms;

impl Game for Kingdoms {
    fn id(&self) -> &str {
        GAME
    }

    fn looks_for(&self) -> &str {
        "unit files (.fbi), archives (.hpi, .ufo), or a game folder with them"
    }

    fn recognise(&self, file: &SourceFile, input: &Input) -> Recognition {
        if settings::RULES.matches(file) {
            Recognition::Yes
        } else {
            ingest::recognise(file, input)
        }
    }

    fn ingest(&self, ingest: &Ingest<'_>, log: &mut Log) -> Option<Box<dyn GameData>> {
        let (rule_sets, settings) = read(ingest, log)?;
        let combat = log.ok(combat(&rule_sets, &settings))?;
        Some(Box::new(Data {
            combat,
            rosters: rule_sets
                .into_iter()
                .map(|set| Arc::new(Roster::new(set)))
                .collect(),
            settings,
        }))
    }

    fn rule_files(&self) -> &[&str] {
        &["rules.toml"]
    }

    fn schemas(&self) -> Vec<Schema> {
        combat::tables::schemas(&stats::definition())
    }

    fn explain(&self, comparison: &Comparison<'_>) -> Result<Explanation> {
        let built_in: Arc<dyn combat::Rules> = Arc::new(built_in_method());
        combat::patch::explain(comparison, &built_in, Vec::new())
    }

    fn has_combat(&self) -> bool {
        true
    }
}

pub fn read(ingest: &Ingest<'_>, log: &mut Log) -> Option<(Vec<RuleSet>, Settings)> {
    let rule_sets = ingest::read(ingest, log);
    // Read even with no units, so that a slip in the settings is reported with the rest.
    let settings = Settings::read(ingest, rule_sets.as_deref().unwrap_or_default(), log);
    Some((rule_sets?, settings))
}

/// The rules with the built-in rules file and no settings, for tables that come with neither.
fn built_in_method() -> Method {
    let nothing = Ingest {
        inputs: &[],
        settings: &Default::default(),
        rules: None,
        overrides: &Default::default(),
    };
    Method::new(Settings::read(&nothing, &[], &mut Log::default()))
}

fn combat(rule_sets: &[RuleSet], settings: &Settings) -> Result<Combat> {
    let rules = Arc::new(Method::new(settings.clone()));
    let mut rosters = Vec::new();
    for set in rule_sets {
        let units = set.units.iter().map(unit_stats::unit_stats).collect();
        let roster = combat::Roster::new(rules.clone(), Some(set.name.to_owned()), units)?;
        rosters.push(Arc::new(roster));
    }
    Ok(Combat {
        rules,
        rosters,
        default_rule_set: 0,
    })
}

struct Data {
    combat: Combat,
    /// One for each rule set, `standard` first.
    rosters: Vec<Arc<Roster>>,
    settings: Settings,
}

impl GameData for Data {
    fn scopes(&self) -> Vec<Scope> {
        self.combat.scopes()
    }

    fn entity_ids(&self) -> Vec<String> {
        let units = self.rosters.iter().flat_map(|roster| &roster.units);
        units.map(|unit| unit.id.clone()).collect()
    }

    fn summary(&self) -> String {
        let describe = |roster: &Arc<Roster>| {
            format!(
                "{} ({})",
                count(roster.units.len(), "unit", "units"),
                roster.name
            )
        };
        self.rosters
            .iter()
            .map(describe)
            .collect::<Vec<_>>()
            .join(", ")
    }

    fn tables(&self) -> Vec<Table<'_>> {
        self.combat.tables()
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

    fn site_data(&self) -> Vec<OutputFile<'_>> {
        combat::pages::site_data(self)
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
