//! The rules as they apply to one character: thresholds, gains and their reductions.

use serde::Serialize;

use super::Rules;
use crate::games::stoneshard::amount::Amount;
use crate::games::stoneshard::meter::{Meter, Pair};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Activity {
    Walk,
    Hit,
    Sleep,
    Nightmare,
    Rest,
    /// Turns that pass with no gain of their own.
    Wait,
}

impl Activity {
    pub const ALL: [Self; 6] = [
        Self::Walk,
        Self::Hit,
        Self::Sleep,
        Self::Nightmare,
        Self::Rest,
        Self::Wait,
    ];

    pub fn id(self) -> &'static str {
        match self {
            Self::Walk => "walk",
            Self::Hit => "hit",
            Self::Sleep => "sleep",
            Self::Nightmare => "nightmare",
            Self::Rest => "rest",
            Self::Wait => "wait",
        }
    }

    /// What it is counted in.
    pub fn unit(self) -> &'static str {
        match self {
            Self::Walk => "tiles",
            Self::Hit => "events",
            Self::Sleep | Self::Nightmare => "hours",
            Self::Rest | Self::Wait => "turns",
        }
    }

    pub fn is_sleep(self) -> bool {
        matches!(self, Self::Sleep | Self::Nightmare)
    }
}

#[derive(Debug, Clone, Copy)]
pub struct Character {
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

impl Character {
    /// Its figures, by the names that the commands and the trip builder give them.
    pub fn options(&self) -> [(&'static str, f64); 8] {
        [
            ("hunger", self.start.hunger.into()),
            ("thirst", self.start.thirst.into()),
            ("resistance", self.resistance.into()),
            ("wild-hunt", self.wild_hunt.into()),
            ("max-health", self.max_health),
            ("health-ratio", self.health_ratio.into()),
            ("health-limit-ratio", self.health_limit_ratio.into()),
            ("energy-ratio", self.energy_ratio.into()),
        ]
    }
}

#[derive(Debug, Clone)]
pub struct Rates<'a> {
    pub rules: &'a Rules,
    pub character: Character,
    pub thresholds: Pair<[Amount; 3]>,
    rest: Pair<Amount>,
}

impl<'a> Rates<'a> {
    pub fn new(rules: &'a Rules, character: Character) -> Self {
        let austerity = if character.austerity {
            rules.austerity.threshold_bonus
        } else {
            Amount::ZERO
        };
        let bonus = austerity
            + Amount::ONE.times(
                rules
                    .wild_hunt
                    .threshold_per_level
                    .times(character.wild_hunt)
                    .whole(),
            );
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

    /// From 0, for none, to 3.
    pub fn stage(&self, meter: Meter, value: Amount) -> u8 {
        let [first, second, third] = self.thresholds[meter];
        u8::from(value >= first) + u8::from(value >= second) + u8::from(value >= third)
    }

    /// A meter's value for people: to three places, or to more where three would round it into
    /// another stage.
    pub fn rounded(&self, meter: Meter, value: Amount) -> f64 {
        for places in 3..12 {
            let scale = 10_f64.powi(places);
            let rounded = (value.to_f64() * scale).round_ties_even() / scale;
            if self.stage(meter, rounded.into()) == self.stage(meter, value) {
                return rounded;
            }
        }
        value.to_f64()
    }

    /// The gain of one tile, event, hour or turn, before any reduction.
    pub fn base_gain(&self, meter: Meter, activity: Activity) -> Amount {
        let gains = self.rules.meter(meter);
        match activity {
            Activity::Walk => gains.walk,
            Activity::Hit => gains.hit,
            Activity::Sleep => gains.sleep,
            Activity::Nightmare => gains.sleep.scaled(self.rules.nightmare_factor),
            Activity::Rest => self.rest[meter],
            Activity::Wait => Amount::ZERO,
        }
    }

    /// A change after its reductions, with `resistance` on top of the character's own. Relief is never reduced.
    pub fn reduced(&self, meter: Meter, change: Amount, resistance: Amount) -> Amount {
        if !change.is_positive() {
            return change;
        }
        let resisted = match meter {
            Meter::Hunger => change
                .scaled((Amount::HUNDRED - self.character.resistance - resistance).positive_part())
                .divided(100),
            Meter::Thirst => change,
        };
        if self.character.austerity {
            resisted.scaled(self.rules.austerity.gain_factor)
        } else {
            resisted
        }
    }

    /// What one turn of an activity, or one hit, adds after its reductions.
    pub fn tick_gain(&self, meter: Meter, activity: Activity, resistance: Amount) -> Amount {
        let own = self.reduced(meter, self.base_gain(meter, activity), resistance);
        let own = if activity.is_sleep() {
            own.divided(self.rules.turns_per_hour)
        } else {
            own
        };
        let idle = &self.rules.community.idle;
        if !idle.enabled || activity == Activity::Hit {
            return own;
        }
        own + self.reduced(
            meter,
            Pair {
                hunger: idle.hunger,
                thirst: idle.thirst,
            }[meter],
            resistance,
        )
    }

    /// What one tile, event, hour or turn adds after its reductions.
    pub fn unit_gain(&self, meter: Meter, activity: Activity) -> Amount {
        self.tick_gain(meter, activity, Amount::ZERO)
            .times(self.rules.ticks_per_unit(activity))
    }

    /// How many tiles, events, hours or turns lead from 0 to each stage; `None` where none do.
    pub fn distances(&self, meter: Meter, activity: Activity) -> [Option<u32>; 3] {
        let gain = self.unit_gain(meter, activity);
        self.thresholds[meter].map(|threshold| {
            let steps = (gain.is_positive() && threshold <= self.rules.meter_max)
                .then(|| threshold.steps_of(gain));
            steps.filter(|&steps| steps < u32::MAX)
        })
    }
}
