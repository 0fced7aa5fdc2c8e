//! The figures of the rules file. `docs/reference/stoneshard-files.md` describes each.

mod character;

use std::collections::BTreeMap;

pub(crate) use character::{Activity, Character, Rates};
use serde::{Deserialize, Serialize};

use super::amount::Amount;
use super::item::{Translations, translated};
use super::meter::Meter;

/// The last stage, which blocks rest and wears down Max Health.
pub(crate) const LAST_STAGE: u8 = 3;

#[derive(Debug, Clone, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Rules {
    #[serde(default, rename = "format", skip_serializing)]
    _format: u32,
    #[serde(default, rename = "game", skip_serializing)]
    _game: String,
    pub meter_max: Amount,
    pub turns_per_hour: u32,
    pub nightmare_factor: Amount,
    pub austerity: Austerity,
    pub wild_hunt: WildHunt,
    pub hunger: MeterRules,
    pub thirst: MeterRules,
    pub community: Community,
    #[serde(default)]
    pub items: BTreeMap<String, ItemFacts>,
    #[serde(default, skip_serializing)]
    pub guide: Guide,
}

#[derive(Debug, Clone, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Austerity {
    pub threshold_bonus: Amount,
    pub gain_factor: Amount,
}

#[derive(Debug, Clone, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct WildHunt {
    pub threshold_per_level: Amount,
    pub levels_listed: u32,
}

#[derive(Debug, Clone, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct MeterRules {
    pub walk: Amount,
    pub hit: Amount,
    pub sleep: Amount,
    pub rest: Rest,
    pub penalty: Penalty,
    /// Three, in rising order.
    pub stages: Vec<Stage>,
}

#[derive(Debug, Clone, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Rest {
    pub base: Amount,
    pub power: u32,
    pub factor: Amount,
    pub cap: Amount,
}

#[derive(Debug, Clone, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Penalty {
    pub every_turns: u32,
    pub percent: f64,
}

#[derive(Debug, Clone, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Stage {
    pub threshold: Amount,
    pub name: Translations,
    #[serde(default)]
    pub modifiers: BTreeMap<String, f64>,
}

/// Figures from the community wiki.
#[derive(Debug, Clone, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Community {
    pub satiety: Satiety,
    pub vomiting: Vomiting,
    pub idle: Idle,
}

#[derive(Debug, Clone, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Satiety {
    pub enabled: bool,
    pub turns_per_point: Amount,
    pub max_turns: u32,
    pub hunger_resistance: Amount,
}

#[derive(Debug, Clone, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Vomiting {
    pub hunger: Amount,
    pub thirst: Amount,
}

#[derive(Debug, Clone, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Idle {
    pub enabled: bool,
    pub hunger: Amount,
    pub thirst: Amount,
}

#[derive(Debug, Clone, Default, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct ItemFacts {
    pub uses: Option<u32>,
    pub note: Translations,
}

#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Guide {
    pub items: Vec<String>,
    pub trips: Vec<String>,
}

impl Rules {
    pub(crate) fn meter(&self, meter: Meter) -> &MeterRules {
        match meter {
            Meter::Hunger => &self.hunger,
            Meter::Thirst => &self.thirst,
        }
    }

    /// `stage` is from 1 to 3.
    pub(crate) fn stage_name(&self, meter: Meter, stage: u8, language: &str) -> &str {
        let stage = &self.meter(meter).stages[usize::from(stage) - 1];
        translated(&stage.name, language).unwrap_or_default()
    }

    /// The turns in an hour of sleep; 1 for all else.
    pub(crate) fn ticks_per_unit(&self, activity: Activity) -> u32 {
        if activity.is_sleep() {
            self.turns_per_hour
        } else {
            1
        }
    }

    /// How many uses an item has, where the rules file knows.
    pub(crate) fn uses(&self, id: &str) -> Option<u32> {
        self.items.get(id)?.uses
    }

    /// How many uses an item counts as having.
    pub(crate) fn uses_or_one(&self, id: &str) -> u32 {
        self.uses(id).unwrap_or(1)
    }
}

impl Penalty {
    /// The share of Max Health that is left after so many penalties.
    pub(crate) fn share_left(&self, penalties: u32) -> f64 {
        (1.0 - self.percent / 100.0).powf(penalties.into())
    }

    /// The share that is left once so many turns in a row have ended at the last stage.
    pub(crate) fn share_left_at(&self, turn: u32) -> f64 {
        self.share_left(turn / self.every_turns)
    }
}

impl Rest {
    /// The gain of one turn, where `ratios` is the sum of the ratios that the meter depends on.
    pub(crate) fn gain(&self, ratios: Amount) -> Amount {
        let strain = (self.base - ratios).positive_part();
        let mut product = Amount::ONE;
        for _ in 0..self.power {
            product = product.scaled(strain);
        }
        product.scaled(self.factor).min(self.cap)
    }
}
