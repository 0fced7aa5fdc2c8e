//! One food or drink.

use std::collections::BTreeMap;

use serde::Serialize;

use super::ID;
use super::amount::Amount;
use super::meter::{Meter, Pair};
use super::stat::{self, Timing};
use crate::input::settings::Settings;

/// Text by language code.
pub type Translations = BTreeMap<String, String>;

pub const ENGLISH: &str = "en";
pub const PORTUGUESE: &str = "pt-br";

/// The text in `language`, else in English.
pub fn translated<'a>(text: &'a Translations, language: &str) -> Option<&'a str> {
    text.get(language)
        .or_else(|| text.get(ENGLISH))
        .map(String::as_str)
}

#[derive(Debug, Clone, Default)]
pub struct Item {
    /// In lower case.
    pub id: String,
    pub names: Translations,
    /// The languages in which its name is the sample's, because the inputs gave none.
    pub borrowed_names: Vec<&'static str>,
    pub category: Option<String>,
    /// In crowns, for all its uses.
    pub price: Option<f64>,
    /// Hours until it spoils; `None` if it keeps.
    pub fresh_hours: Option<f64>,
    /// Every effect that is not zero, by its column.
    pub effects: BTreeMap<String, f64>,
    pub dose: Dose,
    /// The file that defined it, within its input.
    pub source: String,
}

/// What one use does to the meters.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize)]
pub struct Dose {
    pub instant: Pair<Amount>,
    pub per_turn: Pair<Amount>,
    pub resistance: Amount,
    /// Turns; with 0, the timed parts do nothing.
    pub duration: u32,
}

impl Dose {
    pub fn new(effects: &BTreeMap<String, f64>, duration: u32) -> Self {
        let amount = |stat: &str| {
            effects
                .get(stat)
                .map_or(Amount::ZERO, |&value| value.into())
        };
        Self {
            instant: Pair {
                hunger: amount(stat::HUNGER),
                thirst: amount(stat::THIRST),
            },
            per_turn: Pair {
                hunger: amount(stat::HUNGER_CHANGE),
                thirst: amount(stat::THIRST_CHANGE),
            },
            resistance: amount(stat::HUNGER_RESISTANCE),
            duration,
        }
    }

    /// The change over the whole effect, after the instant one.
    pub fn later(&self, meter: Meter) -> Amount {
        self.per_turn[meter].times(self.duration)
    }

    pub fn net(&self, meter: Meter) -> Amount {
        self.instant[meter] + self.later(meter)
    }
}

impl Item {
    /// Its name in `language`, else in English, else in any language, else its id.
    pub fn name(&self, language: &str) -> &str {
        translated(&self.names, language)
            .or_else(|| self.names.values().next().map(String::as_str))
            .unwrap_or(&self.id)
    }

    /// Its names in every language, the project's own included.
    pub fn all_names<'a>(&'a self, settings: &'a Settings) -> Vec<&'a str> {
        self.names
            .values()
            .map(String::as_str)
            .chain(settings.all_names(ID, &self.id))
            .collect()
    }

    pub fn effect(&self, stat: &str) -> f64 {
        self.effects.get(stat).copied().unwrap_or(0.0)
    }

    /// Its dose, with no duration where it has nothing timed to run.
    pub fn running_dose(&self) -> Dose {
        let is_timed = |stat: &String| {
            !stat::OF_RISKS.contains(&stat.as_str()) && Timing::of(stat) != Timing::Instant
        };
        if self.effects.keys().any(is_timed) {
            self.dose
        } else {
            Dose {
                duration: 0,
                ..self.dose
            }
        }
    }

    /// The chances of Nausea and Poisoning, and the turns of Poisoning.
    pub fn risks(&self) -> [f64; 3] {
        stat::OF_RISKS.map(|stat| self.effect(stat))
    }

    /// The Intoxication that one use adds in all; 0 if it adds none, or cures it.
    pub fn intoxication(&self) -> Amount {
        let at_once = Amount::from(self.effect(stat::INTOXICATION));
        let per_turn = Amount::from(self.effect(stat::INTOXICATION_CHANGE));
        (at_once + per_turn.times(self.dose.duration)).positive_part()
    }

    /// Whether it causes none of Nausea, Poisoning and Intoxication.
    pub fn is_safe(&self) -> bool {
        !self.is_risky() && !self.intoxication().is_positive()
    }

    /// Whether it is what another item rots into. The table has no column for that, but such an id
    /// ends in `_rot`. So does that of a dried fruit, which does no harm.
    pub fn is_spoiled(&self) -> bool {
        self.id.ends_with("_rot") && !self.is_safe()
    }

    /// The points that all its uses take off a meter for each crown; `None` if it has no price or
    /// gives no relief.
    pub fn relief_per_crown(&self, meter: Meter, uses: u32) -> Option<f64> {
        let relief = -self.dose.net(meter).times(uses).to_f64();
        let price = self.price.filter(|&price| price > 0.0)?;
        (relief > 0.0).then_some(relief / price)
    }

    /// Whether it can cause Nausea or Poisoning.
    pub fn is_risky(&self) -> bool {
        self.effect(stat::NAUSEA_CHANCE) > 0.0 || self.effect(stat::POISON_CHANCE) > 0.0
    }
}
