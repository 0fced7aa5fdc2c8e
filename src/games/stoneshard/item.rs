//! One food or drink.

use std::collections::BTreeMap;

use serde::Serialize;

use super::ID;
use super::amount::Amount;
use super::meter::{Meter, Pair};
use super::stat;
use crate::input::settings::Settings;

/// Text by language code.
pub(crate) type Translations = BTreeMap<String, String>;

pub(crate) const ENGLISH: &str = "en";
pub(crate) const PORTUGUESE: &str = "pt-br";

/// The text in `language`, else in English.
pub(crate) fn translated<'a>(text: &'a Translations, language: &str) -> Option<&'a str> {
    text.get(language)
        .or_else(|| text.get(ENGLISH))
        .map(String::as_str)
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Item {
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

/// The figure of an effect, which is 0 if the item does not have it.
fn figure(effects: &BTreeMap<String, f64>, stat: &str) -> f64 {
    effects.get(stat).copied().unwrap_or(0.0)
}

/// What one use can cause. The chances are in percent, and the duration is in turns.
#[derive(Debug, Clone, Copy, Serialize)]
pub(crate) struct Risks {
    pub nausea_chance: f64,
    pub poison_chance: f64,
    pub poison_duration: f64,
}

/// What one use does to the meters.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize)]
pub(crate) struct Dose {
    pub instant: Pair<Amount>,
    pub per_turn: Pair<Amount>,
    /// Percentage points of Hunger Resistance.
    pub resistance: Amount,
    /// The turns that `per_turn` and `resistance` last. With 0, they do nothing.
    pub duration: u32,
}

impl Dose {
    pub(crate) fn new(effects: &BTreeMap<String, f64>, duration: u32) -> Self {
        Self {
            instant: Pair {
                hunger: figure(effects, stat::HUNGER).into(),
                thirst: figure(effects, stat::THIRST).into(),
            },
            per_turn: Pair {
                hunger: figure(effects, stat::HUNGER_CHANGE).into(),
                thirst: figure(effects, stat::THIRST_CHANGE).into(),
            },
            resistance: figure(effects, stat::HUNGER_RESISTANCE).into(),
            duration,
        }
    }

    /// The change over the whole effect, after the instant one.
    pub(crate) fn later(&self, meter: Meter) -> Amount {
        self.per_turn[meter].times(self.duration)
    }

    /// The change at once and later, together.
    pub(crate) fn net(&self, meter: Meter) -> Amount {
        self.instant[meter] + self.later(meter)
    }
}

impl Item {
    /// Its name in `language`, else in English, else in any language, else its id.
    pub(crate) fn name(&self, language: &str) -> &str {
        translated(&self.names, language)
            .or_else(|| self.names.values().next().map(String::as_str))
            .unwrap_or(&self.id)
    }

    /// Its names in every language, the project's own included.
    pub(crate) fn all_names<'a>(&'a self, settings: &'a Settings) -> Vec<&'a str> {
        self.names
            .values()
            .map(String::as_str)
            .chain(settings.all_names(ID, &self.id))
            .collect()
    }

    pub(crate) fn effect(&self, stat: &str) -> f64 {
        figure(&self.effects, stat)
    }

    /// Its dose, with no duration where it has nothing timed to run.
    pub(crate) fn running_dose(&self) -> Dose {
        if self.effects.keys().any(|effect| stat::is_timed(effect)) {
            self.dose
        } else {
            Dose {
                duration: 0,
                ..self.dose
            }
        }
    }

    pub(crate) fn risks(&self) -> Risks {
        Risks {
            nausea_chance: self.effect(stat::NAUSEA_CHANCE),
            poison_chance: self.effect(stat::POISON_CHANCE),
            poison_duration: self.effect(stat::POISON_DURATION),
        }
    }

    /// The Intoxication that one use adds in all; 0 if it adds none, or cures it.
    pub(crate) fn intoxication(&self) -> Amount {
        let at_once = Amount::from(self.effect(stat::INTOXICATION));
        let per_turn = Amount::from(self.effect(stat::INTOXICATION_CHANGE));
        (at_once + per_turn.times(self.dose.duration)).positive_part()
    }

    /// Whether it causes none of Nausea, Poisoning and Intoxication.
    pub(crate) fn is_safe(&self) -> bool {
        !self.is_risky() && !self.intoxication().is_positive()
    }

    /// Whether it is a container of water, which can be refilled. The table does not say, so this
    /// is any safe drink that never spoils and only takes thirst off, at once.
    pub(crate) fn is_water(&self) -> bool {
        let Dose {
            instant,
            per_turn,
            resistance,
            ..
        } = self.dose;
        instant.thirst.is_negative()
            && instant.hunger == Amount::ZERO
            && per_turn == Pair::default()
            && resistance == Amount::ZERO
            && self.fresh_hours.is_none()
            && self.is_safe()
    }

    /// Whether it is what another item rots into. The table has no column for that, but such an id
    /// ends in `_rot`. So does that of a dried fruit, which does no harm.
    pub(crate) fn is_spoiled(&self) -> bool {
        self.id.ends_with("_rot") && !self.is_safe()
    }

    /// The points that all its uses take off a meter for each crown; `None` if it has no price or
    /// gives no relief.
    pub(crate) fn relief_per_crown(&self, meter: Meter, uses: u32) -> Option<f64> {
        let relief = -self.dose.net(meter).times(uses).to_f64();
        let price = self.price.filter(|&price| price > 0.0)?;
        (relief > 0.0).then_some(relief / price)
    }

    /// Whether it can cause Nausea or Poisoning.
    pub(crate) fn is_risky(&self) -> bool {
        self.effect(stat::NAUSEA_CHANCE) > 0.0 || self.effect(stat::POISON_CHANCE) > 0.0
    }
}
