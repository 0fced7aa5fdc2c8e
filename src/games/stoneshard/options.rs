//! The range of each figure that describes a character.

use serde::Serialize;

use super::rules::Rules;
use crate::problem::Problem;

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
