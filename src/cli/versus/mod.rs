//! `statwright versus`: the compare page in the terminal. It computes only the pairs that it shows.

mod comparison;
mod explain;
mod fight;
mod json;
mod odds;
mod text;

use crate::cli::Finish;
use crate::cli::console;
use crate::cli::query::{DataArgs, Loaded};
use crate::formats::json::to_json;
use crate::games::kingdoms::unit::{RULE_FOLDERS, RuleSet, Unit};
use crate::games::kingdoms::{self, GAME};
use crate::input::settings::Settings;
use crate::lookup::{self, Candidate};
use crate::problem::{Error, Log, Problem, Result};
use crate::project::LoadOptions;
use crate::project::Registry;
use comparison::Comparison;

const UNIT_COUNTS: std::ops::RangeInclusive<usize> = 2..=4;

/// Compare two to four Kingdoms units: who wins one against one, and mana for mana
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  statwright versus swordsman warrior
  statwright versus arasword \"blade demon\" troll --explain
  statwright versus swordsman warrior --set arasword.maxdamage=2500 --set versword.weapon1.reloadtime=1.9
  statwright versus swordsman warrior --odds --heal")]
pub struct Versus {
    /// Two to four units, by id or by name
    #[arg(value_name = "UNIT", required = true)]
    units: Vec<String>,
    /// standard or crusades [default: the only rule set, else standard]
    #[arg(long)]
    rules: Option<String>,
    /// Try a change first: arasword.maxdamage=2500, arasword.weapon1.reloadtime=1.5, arasword.weapon1.damage.default=400
    #[arg(long, value_name = "UNIT.KEY=VALUE")]
    set: Vec<String>,
    /// Show the working: each weapon against each target, and the duel hit by hit
    #[arg(long)]
    explain: bool,
    /// Estimate the chance to win each duel when reloads and damage vary
    #[arg(long)]
    odds: bool,
    /// Estimate the odds with self-healing
    #[arg(long)]
    heal: bool,
    /// How many duels the odds rest on, from 100 to 1000000 [default: 20000]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(100..=1_000_000))]
    trials: Option<u32>,
    /// The seed of the odds; the same seed gives the same answer [default: 1]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    data: DataArgs,
}

impl Versus {
    pub fn run(self, registry: &Registry) -> Result<Finish> {
        if !UNIT_COUNTS.contains(&self.units.len()) {
            let (least, most) = UNIT_COUNTS.into_inner();
            let problem = Problem::new(format!(
                "expected {least} to {most} units, found {}",
                self.units.len()
            ));
            return Err(problem
                .help("put a name of several words in quotes: \"Mage Archer\"")
                .into());
        }
        let rules = self.rules.as_deref().map(rule_set_name).transpose()?;
        let options = LoadOptions {
            rules: rules.map(str::to_owned),
            overrides: crate::game::Overrides::parse(&self.set)?,
            ..Default::default()
        };
        let Loaded {
            data: (rule_sets, settings),
            settings: project,
            ..
        } = self.data.load(registry, GAME, &options, kingdoms::read)?;
        let rule_set = choose(&rule_sets, rules)?;

        let mut log = Log::default();
        let found = self
            .units
            .iter()
            .filter_map(|typed| log.ok(find(typed, rule_set, &rule_sets, &project)));
        let units: Vec<&Unit> = found.collect();
        Error::unless_empty(log.errors)?;

        let wants_odds = self.odds || self.heal || self.trials.is_some() || self.seed.is_some();
        let experiment = wants_odds.then(|| odds::Experiment {
            figures: settings.odds,
            healing: self.heal,
            trials: self.trials.unwrap_or(20_000),
            seed: self.seed.unwrap_or(1),
        });
        let comparison = Comparison::new(rule_set.name, &self.set, &units, &settings, experiment);
        console::print(&if self.data.json {
            to_json(&json::answer(&comparison))?
        } else {
            text::answer(&comparison, self.explain)
        })?;
        Ok(Finish::Done)
    }
}

fn rule_set_name(typed: &str) -> Result<&'static str, Problem> {
    let names = RULE_FOLDERS.map(|(name, _)| name);
    let named = names
        .into_iter()
        .find(|name| name.eq_ignore_ascii_case(typed));
    named.ok_or_else(|| lookup::unknown("rule set", typed, names))
}

/// The named rule set, else the first, which is `standard` where there are two.
fn choose<'a>(rule_sets: &'a [RuleSet], name: Option<&str>) -> Result<&'a RuleSet, Problem> {
    rule_sets
        .iter()
        .find(|set| name.is_none_or(|name| set.name == name))
        .ok_or_else(|| {
            let present: Vec<&str> = rule_sets.iter().map(|set| set.name).collect();
            Problem::new(format!(
                "the data has no {} rules",
                name.unwrap_or_default()
            ))
            .help(format!(
                "it has only {}; give a game folder with --data for both",
                present.join(", ")
            ))
        })
}

fn find<'a>(
    typed: &str,
    chosen: &'a RuleSet,
    all: &'a [RuleSet],
    project: &'a Settings,
) -> Result<&'a Unit, Problem> {
    let candidates = |set: &'a RuleSet| {
        let names =
            |unit: &'a Unit| [vec![unit.name.as_str()], project.all_names(GAME, &unit.id)].concat();
        set.units.iter().map(move |unit| Candidate {
            id: &unit.id,
            names: names(unit),
            value: unit,
        })
    };
    let folded = lookup::fold(typed);
    let holds_it = |set| {
        candidates(set).any(|unit| {
            unit.names
                .iter()
                .chain([&unit.id])
                .any(|name| lookup::fold(name) == folded)
        })
    };
    lookup::find("unit", typed, candidates(chosen)).map_err(|problem| {
        match all.iter().find(|set| holds_it(set)) {
            Some(other) if !holds_it(chosen) => problem.help(format!(
                "it is not in the {} rules; try --rules {}",
                chosen.name, other.name
            )),
            _ => problem,
        }
    })
}
