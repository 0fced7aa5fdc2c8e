//! `statwright versus`: the compare page in the terminal.

mod explain;
mod fight;
mod json;
mod text;

use super::arena::{Arena, ArenaArgs};
use super::{Finish, console};
use crate::combat::versus::{Experiment, Lineup};
use crate::formats::json::to_json;
use crate::problem::{Problem, Result};
use crate::project::Registry;
use text::Writer;

const MIN_UNITS: usize = 2;
const MAX_UNITS: usize = 4;
const DEFAULT_TRIALS: u32 = 20_000;

/// Compare two to four units: who wins one against one, and at equal cost
#[derive(Debug, clap::Parser)]
#[command(
    name = "versus",
    after_help = "\
Examples:
  statwright versus swordsman warrior
  statwright versus arasword \"blade demon\" troll --explain
  statwright versus swordsman warrior --set arasword.hp=2500 --set versword.weapon1.reloadtime=1.9
  statwright versus swordsman warrior --odds --heal"
)]
pub(super) struct Versus {
    /// Two to four units, by id or by name
    #[arg(value_name = "UNIT", required = true)]
    units: Vec<String>,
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
    #[arg(long, value_name = "N")]
    #[arg(value_parser = clap::value_parser!(u32).range(100..=1_000_000))]
    trials: Option<u32>,
    /// The seed of the odds; the same seed gives the same answer [default: 1]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    arena: ArenaArgs,
}

impl Versus {
    pub(super) fn run(self, registry: &Registry) -> Result<Finish> {
        let count = self.units.len();
        if !(MIN_UNITS..=MAX_UNITS).contains(&count) {
            let message = format!("expected {MIN_UNITS} to {MAX_UNITS} units, found {count}");
            let help = "put a name of several words in quotes: \"Mage Archer\"";
            return Err(Problem::new(message).help(help).into());
        }
        let arena = self.arena.load(registry)?;
        let units = arena.find_all(&self.units)?;
        let lineup = Lineup::new(&arena.roster, &units, self.experiment(&arena)?);
        if self.arena.data.json {
            console::print(&to_json(&json::answer(&lineup, &self.arena.set))?)?;
        } else {
            let writer = Writer {
                arena: &arena,
                lineup: &lineup,
            };
            console::print(&writer.answer(self.explain))?;
        }
        Ok(Finish::Done)
    }

    /// The settings of the odds, if any option asks for them.
    fn experiment(&self, arena: &Arena) -> Result<Option<Experiment>> {
        if !self.odds && !self.heal && self.trials.is_none() && self.seed.is_none() {
            return Ok(None);
        }
        let Some(variation) = arena.roster.rules.variation() else {
            let game = arena.game();
            let message = format!("{game} has no odds, since it does not say how its fights vary");
            let help = "leave out --odds, --heal, --trials and --seed";
            return Err(Problem::new(message).help(help).into());
        };
        Ok(Some(Experiment {
            variation,
            healing: self.heal,
            trials: self.trials.unwrap_or(DEFAULT_TRIALS),
            seed: self.seed.unwrap_or(1),
        }))
    }
}
