//! The effect columns of the item table, and how each one acts.

use serde::Serialize;

use crate::lookup::fold;

pub(crate) const HUNGER: &str = "Hunger";
pub(crate) const HUNGER_CHANGE: &str = "Hunger_Change";
pub(crate) const HUNGER_RESISTANCE: &str = "Hunger_Resistance";
pub(crate) const THIRST: &str = "Thirsty";
pub(crate) const THIRST_CHANGE: &str = "Thirst_Change";
pub(crate) const INTOXICATION: &str = "Intoxication";
pub(crate) const INTOXICATION_CHANGE: &str = "Toxicity_Change";
pub(crate) const NAUSEA_CHANCE: &str = "Nausea_Chance";
pub(crate) const POISON_CHANCE: &str = "Poisoning_Chance";
pub(crate) const POISON_DURATION: &str = "Poisoning_Duration";

/// An item with any of these is food.
pub(crate) const OF_METERS: [&str; 5] = [
    HUNGER,
    HUNGER_CHANGE,
    HUNGER_RESISTANCE,
    THIRST,
    THIRST_CHANGE,
];
pub(crate) const OF_RISKS: [&str; 3] = [NAUSEA_CHANCE, POISON_CHANCE, POISON_DURATION];

/// The other effects that act at once.
const INSTANT: &[&str] = &[
    "Intoxication",
    "Pain",
    "Fatigue",
    "Immunity",
    "MoraleSituational",
    "MoraleDiet",
    "SanitySituational",
    "Morale",
    "Sanity",
    "max_hp_res",
    "max_mp_res",
];
/// The other effects that act on each turn of the item's duration.
const PER_TURN: &[&str] = &[
    "Immunity_Change",
    "Toxicity_Change",
    "Pain_Change",
    "Morale_Change",
    "Sanity_Change",
    "Fatigue_Change",
    "HP_turn",
    "MP_turn",
];
/// The other effects that add percentage points while they last.
const POINTS: &[&str] = &[
    "Toxicity_Resistance",
    "Pain_Resistance",
    "Pain_Limit",
    "Health_Restoration",
    "Healing_Received",
    "MP_Restoration",
    "Fatigue_Gain",
    "Received_XP",
    "Cooldown_Reduction",
    "Abilities_Energy_Cost",
    "Weapon_Damage",
    "Magic_Power",
    "Hit_Chance",
    "FMB",
    "CRTD",
    "Fortitude",
    "Bleeding_Resistance",
    "Knockback_Resistance",
    "Stun_Resistance",
    "Physical_Resistance",
    "Nature_Resistance",
    "Magic_Resistance",
    "Slashing_Resistance",
    "Piercing_Resistance",
    "Blunt_Resistance",
    "Rending_Resistance",
    "Fire_Resistance",
    "Shock_Resistance",
    "Poison_Resistance",
    "Caustic_Resistance",
    "Frost_Resistance",
    "Arcane_Resistance",
    "Unholy_Resistance",
    "Sacred_Resistance",
    "Psionic_Resistance",
];
/// The effects that last, in a unit that the table does not give.
const TIMED: &[&str] = &["MoraleTemporary", "Condition", "max_hp", "max_mp", "VSN"];

/// When and how an effect acts.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Timing {
    Instant,
    PerTurn,
    /// Percentage points, while the effect lasts.
    Points,
    /// While the effect lasts, in a unit that the table does not give.
    Timed,
    Unknown,
}

impl Timing {
    pub(crate) fn of(stat: &str) -> Self {
        if INSTANT.contains(&stat) || stat == HUNGER || stat == THIRST {
            Self::Instant
        } else if PER_TURN.contains(&stat) || fold(stat).ends_with("_change") {
            Self::PerTurn
        } else if POINTS.contains(&stat) || stat == HUNGER_RESISTANCE {
            Self::Points
        } else if TIMED.contains(&stat) {
            Self::Timed
        } else {
            Self::Unknown
        }
    }

    pub(crate) fn id(self) -> &'static str {
        match self {
            Self::Instant => "instant",
            Self::PerTurn => "per_turn",
            Self::Points => "points",
            Self::Timed => "timed",
            Self::Unknown => "unknown",
        }
    }
}

/// Every known effect, as the game spells it.
pub(crate) fn known() -> impl Iterator<Item = &'static str> {
    let others = [INSTANT, PER_TURN, POINTS, TIMED].concat();
    OF_METERS.into_iter().chain(OF_RISKS).chain(others)
}

/// Whether an effect runs for the item's duration. One that we do not know is taken to.
pub(crate) fn is_timed(stat: &str) -> bool {
    !OF_RISKS.contains(&stat) && Timing::of(stat) != Timing::Instant
}

/// Whether `items.csv` has a column for it; the others go to `item-effects.csv`.
pub(crate) fn is_main(stat: &str) -> bool {
    OF_METERS.contains(&stat) || OF_RISKS.contains(&stat)
}
