//! The rules as they apply to one character: thresholds, gains and their reductions.

use serde::Serialize;

use super::Rules;
use crate::games::stoneshard::amount::{Amount, PLACES};
use crate::games::stoneshard::meter::{Meter, Pair};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Activity {
    Walk,
    Hit,
    Sleep,
    Nightmare,
    Rest,
    /// Turns that pass with no gain of their own.
    Wait,
    /// A stop at a well or a river, to drink until thirst is 0 and to fill the containers.
    Refill,
}

impl Activity {
    pub(crate) const ALL: [Self; 7] = [
        Self::Walk,
        Self::Hit,
        Self::Sleep,
        Self::Nightmare,
        Self::Rest,
        Self::Wait,
        Self::Refill,
    ];

    /// The activities that add to the meters by themselves.
    pub(crate) const WITH_GAIN: [Self; 5] = [
        Self::Walk,
        Self::Hit,
        Self::Sleep,
        Self::Nightmare,
        Self::Rest,
    ];

    pub(crate) fn id(self) -> &'static str {
        match self {
            Self::Walk => "walk",
            Self::Hit => "hit",
            Self::Sleep => "sleep",
            Self::Nightmare => "nightmare",
            Self::Rest => "rest",
            Self::Wait => "wait",
            Self::Refill => "refill",
        }
    }

    pub(crate) fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|activity| activity.id() == id)
    }

    /// What it is counted in.
    pub(crate) fn unit(self) -> &'static str {
        match self {
            Self::Walk => "tiles",
            Self::Hit | Self::Refill => "events",
            Self::Sleep | Self::Nightmare => "hours",
            Self::Rest | Self::Wait => "turns",
        }
    }

    /// Whether its ticks are turns. Taking damage and refilling cost no time.
    pub(crate) fn takes_time(self) -> bool {
        !matches!(self, Self::Hit | Self::Refill)
    }

    pub(crate) fn is_sleep(self) -> bool {
        matches!(self, Self::Sleep | Self::Nightmare)
    }
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Character {
    pub start: Pair<Amount>,
    pub resistance: Amount,
    pub austerity: bool,
    /// The character's level; 0 without Wild Hunt.
    pub wild_hunt: u32,
    pub max_health: f64,
    pub health_ratio: Amount,
    pub health_limit_ratio: Amount,
    pub energy_ratio: Amount,
}

impl Default for Character {
    fn default() -> Self {
        Self {
            start: Pair::default(),
            resistance: Amount::ZERO,
            austerity: false,
            wild_hunt: 0,
            max_health: 100.0,
            health_ratio: Amount::ONE,
            health_limit_ratio: Amount::ONE,
            energy_ratio: Amount::ONE,
        }
    }
}

/// The rules as they apply to one character.
#[derive(Debug, Clone)]
pub(crate) struct Rates<'a> {
    pub rules: &'a Rules,
    pub character: Character,
    pub thresholds: Pair<[Amount; 3]>,
    /// The gain of one turn of Rest Mode, before reductions.
    rest: Pair<Amount>,
}

impl<'a> Rates<'a> {
    pub(crate) fn new(rules: &'a Rules, character: Character) -> Self {
        let per_level = rules.wild_hunt.threshold_per_level;
        let mut bonus = Amount::ONE.times(per_level.times(character.wild_hunt).whole());
        if character.austerity {
            bonus += rules.austerity.threshold_bonus;
        }
        let thresholds = Pair::each(|meter| {
            [0, 1, 2].map(|stage| rules.meter(meter).stages[stage].threshold + bonus)
        });
        let rest = Pair {
            hunger: rules
                .hunger
                .rest
                .gain(character.health_ratio + character.health_limit_ratio),
            thirst: rules.thirst.rest.gain(character.energy_ratio),
        };
        Self {
            rules,
            character,
            thresholds,
            rest,
        }
    }

    /// The value at which a stage, from 1 to 3, starts.
    pub(crate) fn threshold(&self, meter: Meter, stage: u8) -> Amount {
        self.thresholds[meter][usize::from(stage) - 1]
    }

    /// The stage of a value: from 0, for none, to 3.
    pub(crate) fn stage(&self, meter: Meter, value: Amount) -> u8 {
        let thresholds = self.thresholds[meter].iter();
        thresholds.filter(|&&threshold| value >= threshold).count() as u8
    }

    /// The decimal places to show a meter with: three, or more where three would round it into
    /// another stage.
    pub(crate) fn places_to_show(&self, meter: Meter, value: Amount) -> u32 {
        (3..PLACES)
            .find(|&places| self.stage(meter, value.rounded(places)) == self.stage(meter, value))
            .unwrap_or(PLACES)
    }

    /// The gain of one tile, event, hour or turn, before any reduction.
    pub(crate) fn base_gain(&self, meter: Meter, activity: Activity) -> Amount {
        let gains = self.rules.meter(meter);
        match activity {
            Activity::Walk => gains.walk,
            Activity::Hit => gains.hit,
            Activity::Sleep => gains.sleep,
            Activity::Nightmare => gains.sleep.scaled(self.rules.nightmare_factor),
            Activity::Rest => self.rest[meter],
            Activity::Refill if meter == Meter::Thirst => -self.rules.meter_max,
            Activity::Wait | Activity::Refill => Amount::ZERO,
        }
    }

    /// A change after its reductions. `resistance` adds to the character's own. Relief is never
    /// reduced.
    pub(crate) fn reduced(&self, meter: Meter, mut change: Amount, resistance: Amount) -> Amount {
        if !change.is_positive() {
            return change;
        }
        if meter == Meter::Hunger {
            let percent = Amount::HUNDRED - self.character.resistance - resistance;
            change = change.scaled(percent.positive_part()).divided(100);
        }
        if self.character.austerity {
            change = change.scaled(self.rules.austerity.gain_factor);
        }
        change
    }

    /// What one turn of an activity, or one hit, adds after its reductions.
    pub(crate) fn tick_gain(&self, meter: Meter, activity: Activity, resistance: Amount) -> Amount {
        let mut gain = self.reduced(meter, self.base_gain(meter, activity), resistance);
        if activity.is_sleep() {
            gain = gain.divided(self.rules.turns_per_hour);
        }
        let idle = &self.rules.community.idle;
        if idle.enabled && activity.takes_time() {
            let idle_gain = match meter {
                Meter::Hunger => idle.hunger,
                Meter::Thirst => idle.thirst,
            };
            gain += self.reduced(meter, idle_gain, resistance);
        }
        gain
    }

    /// What one tile, event, hour or turn adds after its reductions.
    pub(crate) fn unit_gain(&self, meter: Meter, activity: Activity) -> Amount {
        self.tick_gain(meter, activity, Amount::ZERO)
            .times(self.rules.ticks_per_unit(activity))
    }

    /// How many tiles, events, hours or turns lead from 0 to each stage; `None` where none do.
    pub(crate) fn distances(&self, meter: Meter, activity: Activity) -> [Option<u32>; 3] {
        let gain = self.unit_gain(meter, activity);
        self.thresholds[meter].map(|threshold| {
            if !gain.is_positive() || threshold > self.rules.meter_max {
                return None;
            }
            Some(threshold.steps_of(gain)).filter(|&steps| steps < u32::MAX)
        })
    }
}
