//! The options that describe a character.

use crate::formats::number::Separators;
use crate::games::stoneshard::amount::Amount;
use crate::games::stoneshard::meter::Pair;
use crate::games::stoneshard::options::OPTION_RANGES;
use crate::games::stoneshard::rules::{Character, Rules};
use crate::problem::{Error, Result};

/// Takes a decimal comma too.
pub fn number(text: &str) -> Result<f64, String> {
    Separators::assuming_point()
        .parse(text)
        .map_err(|why| format!("it {why}"))
}

#[derive(Debug, clap::Args)]
#[command(next_help_heading = "The character")]
pub struct CharacterArgs {
    /// Hunger at the start
    #[arg(long, value_name = "N", default_value = "0", value_parser = number)]
    hunger: f64,
    /// Thirst at the start
    #[arg(long, value_name = "N", default_value = "0", value_parser = number)]
    thirst: f64,
    /// The character's own Hunger Resistance, in percent
    #[arg(long, value_name = "N", default_value = "0", value_parser = number)]
    resistance: f64,
    /// The character has Austerity
    #[arg(long)]
    austerity: bool,
    /// The level of a character with Wild Hunt
    #[arg(long, value_name = "LEVEL", default_value = "0", value_parser = number)]
    wild_hunt: f64,
    /// Max Health at the start
    #[arg(long, value_name = "N", default_value = "100", value_parser = number)]
    max_health: f64,
    /// Health while resting, from 0 to 1
    #[arg(long, value_name = "RATIO", default_value = "1", value_parser = number)]
    health_ratio: f64,
    /// The health limit while resting, from 0 to 1
    #[arg(long, value_name = "RATIO", default_value = "1", value_parser = number)]
    health_limit_ratio: f64,
    /// Energy while resting, from 0 to 1
    #[arg(long, value_name = "RATIO", default_value = "1", value_parser = number)]
    energy_ratio: f64,
}

impl CharacterArgs {
    pub fn character(&self, rules: &Rules) -> Result<Character> {
        let values = [
            self.hunger,
            self.thirst,
            self.resistance,
            self.wild_hunt,
            self.max_health,
            self.health_ratio,
            self.health_limit_ratio,
            self.energy_ratio,
        ];
        Error::unless_empty(
            OPTION_RANGES
                .iter()
                .zip(values)
                .filter_map(|(range, value)| range.check(value, rules))
                .collect(),
        )?;
        Ok(Character {
            start: Pair {
                hunger: Amount::from(self.hunger),
                thirst: Amount::from(self.thirst),
            },
            resistance: self.resistance.into(),
            austerity: self.austerity,
            wild_hunt: self.wild_hunt as u32,
            max_health: self.max_health,
            health_ratio: self.health_ratio.into(),
            health_limit_ratio: self.health_limit_ratio.into(),
            energy_ratio: self.energy_ratio.into(),
        })
    }
}
