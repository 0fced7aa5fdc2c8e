//! The rules file, and `[kingdoms]` in `statwright.toml`, which overrides parts of it.

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;

use super::GAME;
use super::battle::{BattleRules, Measures};
use super::unit::{RuleSet, Unit};
use crate::combat::battle::Constants;
use crate::formats::toml::Document;
use crate::game::Ingest;
use crate::input::rules_file;
use crate::lookup;
use crate::problem::{Log, Problem, Result};

pub const RULES_FILE: &str = rules_file::FILE_NAME;
pub const RULES: rules_file::RulesFile = rules_file::RulesFile {
    game: GAME,
    tables: &["placeholder_costs"],
};
const FORMAT: u32 = 1;

#[derive(Debug, Clone, Default)]
pub struct Settings {
    /// By lower-case code.
    sides: BTreeMap<String, Side>,
    /// The project's list, which stands in for what `sides` says.
    playable_sides: Option<BTreeSet<String>>,
    pub placeholder_costs: PlaceholderCosts,
    pub odds: OddsFigures,
    pub battles: BattleRules,
    hidden: BTreeSet<String>,
    /// The text of the rules file, if an input gave one.
    pub given_rules: Option<String>,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
struct Side {
    name: String,
    playable: bool,
}

#[derive(Debug, Clone, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PlaceholderCosts {
    pub categories: BTreeSet<String>,
    pub monarchs: bool,
    pub at_most: f64,
}

#[derive(Debug, Clone, Copy, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OddsFigures {
    pub reload_variation: f64,
    pub damage_variation: f64,
    pub default_build_time: f64,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct RulesFile {
    #[serde(rename = "game")]
    _game: String,
    #[serde(rename = "format")]
    _format: Option<u32>,
    sides: BTreeMap<String, Side>,
    placeholder_costs: PlaceholderCosts,
    odds: OddsFigures,
    battle: Option<Constants>,
    measures: Option<Measures>,
}

/// `[kingdoms]`.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Section {
    hide: Vec<String>,
    playable_sides: Option<Vec<String>>,
    placeholder_categories: Option<BTreeSet<String>>,
    placeholder_monarchs: Option<bool>,
    placeholder_cost: Option<f64>,
    all_battles: bool,
}

impl Settings {
    pub fn read(ingest: &Ingest<'_>, rule_sets: &[RuleSet], log: &mut Log) -> Self {
        let found = RULES.find(ingest.inputs, log);
        let rules = found
            .as_ref()
            .and_then(|found| log.ok(RulesFile::read(&found.document)))
            .unwrap_or_default();
        if let Some(found) = &found
            && rule_sets.is_empty()
        {
            found.warn_if_unused("Kingdoms units", log);
        }

        let section: Section = ingest.settings.section(GAME, log);
        section.check(ingest, rule_sets, &rules, log);
        let mut battles = BattleRules::default();
        if let Some(found) = &found {
            let checked = BattleRules::new(rules.battle, rules.measures, &found.document);
            battles = log.ok(checked).unwrap_or_default();
        }
        battles.battle.all_battles = section.all_battles;
        let costs = rules.placeholder_costs;
        Self {
            sides: rules
                .sides
                .into_iter()
                .map(|(code, side)| (code.to_lowercase(), side))
                .collect(),
            playable_sides: section.playable_sides.map(lower_case),
            placeholder_costs: PlaceholderCosts {
                categories: lower_case(section.placeholder_categories.unwrap_or(costs.categories)),
                monarchs: section.placeholder_monarchs.unwrap_or(costs.monarchs),
                at_most: section.placeholder_cost.unwrap_or(costs.at_most),
            },
            odds: rules.odds,
            battles,
            hidden: lower_case(section.hide),
            given_rules: found
                .filter(|found| found.is_given)
                .map(|found| found.document.text),
        }
    }

    /// "Aramon" for `ara`, and the code in capitals for a side that the rules file lacks.
    pub fn side_name(&self, side: &str) -> String {
        self.sides
            .get(side)
            .map_or_else(|| side.to_uppercase(), |known| known.name.clone())
    }

    pub fn is_playable(&self, side: &str) -> bool {
        match &self.playable_sides {
            Some(playable) => playable.contains(side),
            None => self.sides.get(side).is_none_or(|known| known.playable),
        }
    }

    /// Whether rankings and counters by mana leave this unit out.
    pub fn has_placeholder_cost(&self, unit: &Unit) -> bool {
        let costs = &self.placeholder_costs;
        !self.is_playable(&unit.side)
            || unit.monarch && costs.monarchs
            || unit
                .category
                .as_ref()
                .is_some_and(|category| costs.categories.contains(category))
            || unit.cost <= costs.at_most
    }

    /// Whether the site leaves this unit out. The tables never do.
    pub fn is_hidden(&self, unit: &Unit) -> bool {
        self.hidden.contains(&unit.id)
    }
}

fn lower_case(words: impl IntoIterator<Item = String>) -> BTreeSet<String> {
    words
        .into_iter()
        .map(|word| word.trim().to_lowercase())
        .collect()
}

impl RulesFile {
    fn read(document: &Document) -> Result<Self> {
        document.check_format(FORMAT)?;
        let rules: Self = document.parse()?;
        let (odds, share) = (rules.odds, "a share from 0 to 0.99");
        let checks = [
            (
                "reload_variation",
                (0.0..=0.99).contains(&odds.reload_variation),
                share,
            ),
            (
                "damage_variation",
                (0.0..=0.99).contains(&odds.damage_variation),
                share,
            ),
            (
                "default_build_time",
                odds.default_build_time.is_normal() && odds.default_build_time > 0.0,
                "a number above 0",
            ),
            (
                "at_most",
                rules.placeholder_costs.at_most.is_finite(),
                "a number",
            ),
        ];
        let failed = checks.into_iter().filter(|(_, is_valid, _)| !is_valid);
        let problems = failed.map(|(key, _, expected)| {
            let table = if key == "at_most" {
                "placeholder_costs"
            } else {
                "odds"
            };
            document.locate(
                Problem::new(format!("{key}: expected {expected}")),
                &[table, key],
            )
        });
        crate::problem::Error::unless_empty(problems.collect()).map(|()| rules)
    }
}

impl Section {
    fn check(&self, ingest: &Ingest<'_>, rule_sets: &[RuleSet], rules: &RulesFile, log: &mut Log) {
        if self.placeholder_cost.is_some_and(|cost| !cost.is_finite()) {
            log.error(ingest.settings.locate(
                Problem::new("placeholder_cost: expected a number"),
                &[GAME, "placeholder_cost"],
            ));
        }
        if rule_sets.is_empty() {
            return;
        }
        let units = || rule_sets.iter().flat_map(|set| &set.units);
        let skipped = log.skipped.iter().map(|skipped| skipped.id.as_str());
        let ids = units()
            .map(|unit| unit.id.as_str())
            .chain(skipped)
            .collect();
        let sides = units()
            .map(|unit| unit.side.as_str())
            .chain(rules.sides.keys().map(String::as_str))
            .collect();
        let strangers =
            |kind: &str, key: &str, typed: &[String], known: BTreeSet<&str>| -> Vec<Problem> {
                let unknown = typed
                    .iter()
                    .filter(|word| !known.contains(word.trim().to_lowercase().as_str()));
                unknown
                    .map(|word| {
                        ingest.settings.locate(
                            lookup::unknown(kind, word, known.iter().copied()),
                            &[GAME, key, word],
                        )
                    })
                    .collect()
            };
        let playable = self.playable_sides.as_deref().unwrap_or_default();
        let warnings = [
            strangers("unit to hide", "hide", &self.hide, ids),
            strangers("playable side", "playable_sides", playable, sides),
        ];
        log.warnings.extend(warnings.into_iter().flatten());
    }
}
