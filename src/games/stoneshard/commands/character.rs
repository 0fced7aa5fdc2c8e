//! The options that describe a character.

use serde::Serialize;

use crate::formats::number::Separators;
use crate::games::stoneshard::amount::Amount;
use crate::games::stoneshard::meter::Pair;
use crate::games::stoneshard::rules::{Character, Rules};
use crate::problem::{Error, Problem, Result};

#[derive(Debug, Clone, Copy, Serialize)]
pub struct OptionRange {
    pub name: &'static str,
    pub least: f64,
    /// `None` for the top of the meter.
    pub most: Option<f64>,
    pub is_whole: bool,
}

impl OptionRange {
    pub const fn meter(name: &'static str) -> Self {
        Self {
            name,
            least: 0.0,
            most: None,
            is_whole: false,
        }
    }

    const fn new(name: &'static str, least: f64, most: f64) -> Self {
        Self {
            name,
            least,
            most: Some(most),
            is_whole: false,
        }
    }

    pub fn check(&self, value: f64, rules: &Rules) -> Option<Problem> {
        let Self {
            name,
            least,
            is_whole,
            ..
        } = *self;
        let most = self.most.unwrap_or(rules.meter_max.into());
        let kind = if is_whole {
            "a whole number"
        } else {
            "a number"
        };
        (!(least..=most).contains(&value) || is_whole && value.fract() != 0.0).then(|| {
            Problem::new(format!(
                "--{name}: found {value}; expected {kind} from {least} to {most}"
            ))
        })
    }
}

/// What each option may be, here and in the trip builder.
pub const OPTION_RANGES: [OptionRange; 8] = [
    OptionRange::meter("hunger"),
    OptionRange::meter("thirst"),
    OptionRange::new("resistance", -1000.0, 1000.0),
    OptionRange {
        is_whole: true,
        ..OptionRange::new("wild-hunt", 0.0, 100.0)
    },
    OptionRange::new("max-health", 1.0, 1_000_000.0),
    OptionRange::new("health-ratio", 0.0, 1.0),
    OptionRange::new("health-limit-ratio", 0.0, 1.0),
    OptionRange::new("energy-ratio", 0.0, 1.0),
];

/// Takes a decimal comma too.
pub fn number(text: &str) -> Result<f64, String> {
    Separators {
        point: true,
        comma: false,
    }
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
