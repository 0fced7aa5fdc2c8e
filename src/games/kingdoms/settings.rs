//! A project's choices: the rules file, with `[kingdoms]` of `statwright.toml` over it.

use std::collections::BTreeSet;

use serde::Deserialize;

use super::GAME;
use super::ingest::GameFiles;
use super::rule_set::RuleSet;
use super::rules_file::{FINDER, GameRules};
use crate::combat::column;
use crate::game::Ingest;
use crate::input::rules_file::FoundRules;
use crate::lookup;
use crate::problem::{Log, Problem};

#[derive(Debug, Clone, Default)]
pub(super) struct Settings {
    pub rules: GameRules,
    /// The rules file, if an input gave one.
    pub given_rules: Option<FoundRules>,
    /// The project's list, which takes the place of what the rules file says.
    playable_sides: Option<BTreeSet<String>>,
    /// The units that the site leaves out. The tables never do.
    pub hidden: BTreeSet<String>,
    pub default_rule_set: Option<RuleSet>,
    pub drops_borrowed: bool,
    pub shows_portraits: bool,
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
    default_rules: Option<String>,
    drop_borrowed: bool,
    portraits: bool,
    all_battles: bool,
}

impl Settings {
    pub(super) fn read(ingest: &Ingest<'_>, log: &mut Log) -> Self {
        let found = FINDER.find(ingest.inputs, log);
        let rules = found.as_ref().map(|found| GameRules::read(&found.document));
        let mut rules = rules.and_then(|read| log.ok(read)).unwrap_or_default();

        let section: Section = ingest.settings.section(GAME, log);
        if section
            .placeholder_cost
            .is_some_and(|cost| !cost.is_finite())
        {
            let problem = Problem::new("placeholder_cost: expected a number");
            log.error(ingest.settings.locate(problem, &[GAME, "placeholder_cost"]));
        }
        let costs = &mut rules.placeholder_costs;
        let categories = section.placeholder_categories.as_ref();
        costs.categories = lower_case(categories.unwrap_or(&costs.categories));
        costs.monarchs = section.placeholder_monarchs.unwrap_or(costs.monarchs);
        costs.at_most = section.placeholder_cost.unwrap_or(costs.at_most);
        rules.battles.battle.all_battles = section.all_battles;

        let mut default_rule_set = None;
        match section.default_rules.as_deref().map(RuleSet::from_name) {
            Some(Ok(rule_set)) => default_rule_set = Some(rule_set),
            Some(Err(problem)) => {
                log.error(ingest.settings.locate(problem, &[GAME, "default_rules"]));
            }
            None => {}
        }
        Self {
            rules,
            given_rules: found.filter(|found| found.is_given),
            playable_sides: section.playable_sides.as_ref().map(lower_case),
            hidden: lower_case(&section.hide),
            default_rule_set,
            drops_borrowed: section.drop_borrowed,
            shows_portraits: section.portraits,
        }
    }

    /// Warns of each setting that names something which the inputs lack.
    pub(super) fn check_against(&self, files: &GameFiles, ingest: &Ingest<'_>, log: &mut Log) {
        let mut ids: BTreeSet<&str> = log.skipped.iter().map(|each| each.id.as_str()).collect();
        let mut sides: BTreeSet<&str> = self.rules.factions.keys().map(String::as_str).collect();
        for (id, file) in files.units.standard.iter().chain(&files.units.crusades) {
            ids.insert(id);
            sides.extend(file.unit.stats.text(column::SIDE));
        }

        let mut warnings = Vec::new();
        for id in self.hidden.iter().filter(|id| !ids.contains(id.as_str())) {
            let problem = lookup::unknown("unit to hide", id, ids.iter().copied());
            warnings.push(ingest.settings.locate(problem, &[GAME, "hide", id]));
        }
        for side in self.playable_sides.iter().flatten() {
            if !sides.contains(side.as_str()) {
                let problem = lookup::unknown("playable side", side, sides.iter().copied());
                warnings.push(
                    ingest
                        .settings
                        .locate(problem, &[GAME, "playable_sides", side]),
                );
            }
        }
        if let Some(rule_set) = self.default_rule_set
            && files.units[rule_set].is_empty()
        {
            let name = rule_set.name();
            let message = format!("default_rules has no effect: the data has no {name} rules");
            let problem = Problem::new(message);
            warnings.push(ingest.settings.locate(problem, &[GAME, "default_rules"]));
        }
        log.warnings.extend(warnings);
    }

    /// "Aramon" for `ara`, and the code in capitals for a side that the rules file lacks.
    pub(super) fn side_name(&self, side: &str) -> String {
        match self.rules.factions.get(side) {
            Some(faction) => faction.name.clone(),
            None => side.to_uppercase(),
        }
    }

    /// A side that the rules file lacks is a mod's new faction, and so playable.
    pub(super) fn is_playable(&self, side: &str) -> bool {
        match &self.playable_sides {
            Some(playable) => playable.contains(side),
            None => self
                .rules
                .factions
                .get(side)
                .is_none_or(|each| each.playable),
        }
    }
}

fn lower_case<'a>(words: impl IntoIterator<Item = &'a String>) -> BTreeSet<String> {
    let words = words.into_iter();
    words.map(|word| word.trim().to_lowercase()).collect()
}
