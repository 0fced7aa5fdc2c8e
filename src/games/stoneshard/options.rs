//! The figures that describe a character, as the commands and the trip builder name them.

use serde::Serialize;

use super::rules::{Character, Rules};
use crate::problem::Problem;

pub(crate) const HUNGER: OptionRange = OptionRange::meter("hunger");
pub(crate) const THIRST: OptionRange = OptionRange::meter("thirst");
pub(crate) const RESISTANCE: OptionRange = OptionRange::new("resistance", -1000.0, 1000.0);
pub(crate) const WILD_HUNT: OptionRange = OptionRange::whole("wild-hunt", 0.0, 100.0);
pub(crate) const MAX_HEALTH: OptionRange = OptionRange::new("max-health", 1.0, 1_000_000.0);
pub(crate) const HEALTH_RATIO: OptionRange = OptionRange::new("health-ratio", 0.0, 1.0);
pub(crate) const HEALTH_LIMIT_RATIO: OptionRange = OptionRange::new("health-limit-ratio", 0.0, 1.0);
pub(crate) const ENERGY_RATIO: OptionRange = OptionRange::new("energy-ratio", 0.0, 1.0);

// These two belong to a packing list, not to the character.
pub(crate) const MARGIN: OptionRange = OptionRange::meter("margin");
pub(crate) const CARRY: OptionRange = OptionRange::whole("carry", 0.0, 999.0);

/// An option's name, and the values that it may have.
#[derive(Debug, Clone, Copy, Serialize)]
pub(crate) struct OptionRange {
    pub name: &'static str,
    pub least: f64,
    /// `None` for the top of the meter.
    pub most: Option<f64>,
    pub is_whole: bool,
}

impl OptionRange {
    /// An option for a value of a meter.
    pub(crate) const fn meter(name: &'static str) -> Self {
        Self {
            most: None,
            ..Self::new(name, 0.0, 0.0)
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

    const fn whole(name: &'static str, least: f64, most: f64) -> Self {
        Self {
            is_whole: true,
            ..Self::new(name, least, most)
        }
    }

    /// Returns the value if the option may have it.
    pub(crate) fn check(&self, value: f64, rules: &Rules) -> Result<f64, Problem> {
        let Self { name, least, .. } = *self;
        let most = self.most.unwrap_or(rules.meter_max.into());
        if (least..=most).contains(&value) && (!self.is_whole || value.fract() == 0.0) {
            return Ok(value);
        }
        let kind = if self.is_whole {
            "a whole number"
        } else {
            "a number"
        };
        Err(Problem::new(format!(
            "--{name}: found {value}; expected {kind} from {least} to {most}"
        )))
    }
}

/// Every option, with its value for this character.
pub(crate) fn values(character: &Character) -> [(OptionRange, f64); 8] {
    [
        (HUNGER, character.start.hunger.into()),
        (THIRST, character.start.thirst.into()),
        (RESISTANCE, character.resistance.into()),
        (WILD_HUNT, character.wild_hunt.into()),
        (MAX_HEALTH, character.max_health),
        (HEALTH_RATIO, character.health_ratio.into()),
        (HEALTH_LIMIT_RATIO, character.health_limit_ratio.into()),
        (ENERGY_RATIO, character.energy_ratio.into()),
    ]
}

/// The name and the value of each option in which this character differs from the default one.
pub(crate) fn changed(character: &Character) -> Vec<(&'static str, f64)> {
    let defaults = values(&Character::default());
    let mut changed = Vec::new();
    for ((option, value), (_, default)) in values(character).into_iter().zip(defaults) {
        if value != default {
            changed.push((option.name, value));
        }
    }
    changed
}
