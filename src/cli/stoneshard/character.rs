//! The options that describe a character.

use super::Context;
use crate::formats::number::Separators;
use crate::games::stoneshard::meter::Pair;
use crate::games::stoneshard::options::{self, OptionRange};
use crate::games::stoneshard::rules::Character;
use crate::problem::{Log, Problem, shorten};

#[derive(Debug, clap::Args)]
#[command(next_help_heading = "The character")]
pub(super) struct CharacterArgs {
    /// Hunger at the start
    #[arg(long, value_name = "N", default_value = "0")]
    hunger: String,
    /// Thirst at the start
    #[arg(long, value_name = "N", default_value = "0")]
    thirst: String,
    /// The character's own Hunger Resistance, in percent
    #[arg(long, value_name = "N", default_value = "0")]
    resistance: String,
    /// The character has Austerity
    #[arg(long)]
    austerity: bool,
    /// The level of a character with Wild Hunt
    #[arg(long, value_name = "LEVEL", default_value = "0")]
    wild_hunt: String,
    /// Max Health at the start
    #[arg(long, value_name = "N", default_value = "100")]
    max_health: String,
    /// Health while resting, from 0 to 1
    #[arg(long, value_name = "RATIO", default_value = "1")]
    health_ratio: String,
    /// The health limit while resting, from 0 to 1
    #[arg(long, value_name = "RATIO", default_value = "1")]
    health_limit_ratio: String,
    /// Energy while resting, from 0 to 1
    #[arg(long, value_name = "RATIO", default_value = "1")]
    energy_ratio: String,
}

impl CharacterArgs {
    /// The character, with every bad figure logged.
    pub(super) fn character(&self, context: &Context, log: &mut Log) -> Character {
        let mut reader = OptionReader { context, log };
        Character {
            start: Pair {
                hunger: reader.read(options::HUNGER, &self.hunger).into(),
                thirst: reader.read(options::THIRST, &self.thirst).into(),
            },
            resistance: reader.read(options::RESISTANCE, &self.resistance).into(),
            austerity: self.austerity,
            wild_hunt: reader.read(options::WILD_HUNT, &self.wild_hunt) as u32,
            max_health: reader.read(options::MAX_HEALTH, &self.max_health),
            health_ratio: reader
                .read(options::HEALTH_RATIO, &self.health_ratio)
                .into(),
            health_limit_ratio: reader
                .read(options::HEALTH_LIMIT_RATIO, &self.health_limit_ratio)
                .into(),
            energy_ratio: reader
                .read(options::ENERGY_RATIO, &self.energy_ratio)
                .into(),
        }
    }
}

/// Reads the numbers of options. Either decimal mark will do; where text such as `24,793` can be
/// read in two ways, the answer's language decides.
pub(super) struct OptionReader<'a> {
    pub context: &'a Context,
    pub log: &'a mut Log,
}

impl OptionReader<'_> {
    /// An option's value. A bad one is logged, and gives the least value of the range.
    pub(super) fn read(&mut self, range: OptionRange, typed: &str) -> f64 {
        self.try_read(range, typed).unwrap_or(range.least)
    }

    /// An option's value. A bad one is logged, and gives `None`.
    pub(super) fn try_read(&mut self, range: OptionRange, typed: &str) -> Option<f64> {
        let value = self.parse(range, typed);
        self.log.ok(value)
    }

    fn parse(&self, range: OptionRange, typed: &str) -> Result<f64, Problem> {
        let mut separators = Separators::assuming_point();
        if self.context.language.decimal == "," {
            separators.observe("0,5");
        }
        let value = separators
            .parse(typed)
            .map_err(|why| Problem::new(format!("--{}: `{}` {why}", range.name, shorten(typed))))?;
        range.check(value, &self.context.data.rules)
    }
}
