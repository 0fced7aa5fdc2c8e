//! The rules file: the figures about the game that its unit files do not hold.

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;

use super::GAME;
use super::battle::{BattleRules, Measures};
use super::ingest::limits::Limits;
use crate::combat::battle::Constants;
use crate::formats::toml::Document;
use crate::input::{rules_file, sample};
use crate::problem::{Error, Problem, Result};

/// How to know the file among an input's others.
pub(super) const FINDER: rules_file::RulesFile = rules_file::RulesFile {
    game: GAME,
    tables: &["placeholder_costs"],
};
const FORMAT: u32 = 1;

/// What a rules file says, checked.
#[derive(Debug, Clone, Default)]
pub(super) struct GameRules {
    /// By lower-case code.
    pub factions: BTreeMap<String, Faction>,
    pub placeholder_costs: PlaceholderCosts,
    pub odds: Odds,
    pub limits: Limits,
    pub battles: BattleRules,
}

/// One entry of `[sides]`.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Faction {
    pub name: String,
    pub playable: bool,
}

/// Which units have a cost that no player pays.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct PlaceholderCosts {
    pub categories: BTreeSet<String>,
    pub monarchs: bool,
    pub at_most: f64,
}

/// What only estimates use.
#[derive(Debug, Clone, Copy, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Odds {
    pub reload_variation: f64,
    pub damage_variation: f64,
    pub default_build_time: f64,
}

/// The file as it is written. The optional tables are newer than the first release.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    #[serde(rename = "game")]
    _game: String,
    #[serde(rename = "format")]
    _format: Option<u32>,
    sides: BTreeMap<String, Faction>,
    placeholder_costs: PlaceholderCosts,
    odds: Odds,
    limits: Option<Limits>,
    battle: Option<Constants>,
    measures: Option<Measures>,
}

impl GameRules {
    /// An optional table that the file lacks comes from the built-in one.
    pub(super) fn read(document: &Document) -> Result<Self> {
        document.check_format(FORMAT)?;
        let written: Written = document.parse()?;
        written.check(document)?;
        let path = format!("{GAME}/{}", rules_file::FILE_NAME);
        let built_in: Written = sample::file(&path).toml()?.parse()?;

        let sides = written.sides.into_iter();
        Ok(Self {
            factions: sides
                .map(|(code, side)| (code.to_lowercase(), side))
                .collect(),
            placeholder_costs: written.placeholder_costs,
            odds: written.odds,
            limits: written.limits.or(built_in.limits).unwrap_or_default(),
            battles: BattleRules::new(written.battle, written.measures, document)?,
        })
    }
}

impl Written {
    fn check(&self, document: &Document) -> Result<()> {
        let mut problems = Vec::new();
        for (key, share) in [
            ("reload_variation", self.odds.reload_variation),
            ("damage_variation", self.odds.damage_variation),
        ] {
            if !(0.0..=0.99).contains(&share) {
                problems.push(bad_value(document, "odds", key, "a share from 0 to 0.99"));
            }
        }
        let build_time = self.odds.default_build_time;
        if !(build_time.is_normal() && build_time > 0.0) {
            let key = "default_build_time";
            problems.push(bad_value(document, "odds", key, "a number above 0"));
        }
        if !self.placeholder_costs.at_most.is_finite() {
            problems.push(bad_value(
                document,
                "placeholder_costs",
                "at_most",
                "a number",
            ));
        }
        Error::unless_empty(problems)
    }
}

fn bad_value(document: &Document, table: &str, key: &str, expected: &str) -> Problem {
    let problem = Problem::new(format!("{key}: expected {expected}"));
    document.locate(problem, &[table, key])
}
