//! The meters and what acts on them. Between two changes every turn is alike, so turns pass in stretches.

use crate::games::stoneshard::amount::Amount;
use crate::games::stoneshard::item::Dose;
use crate::games::stoneshard::meter::{Meter, Pair};
use crate::games::stoneshard::rules::{Activity, Rates};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Effect<'a> {
    pub item: &'a str,
    pub dose: Dose,
    pub turns_left: u32,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Body<'a> {
    pub meters: Pair<Amount>,
    /// In the order of their items' ids.
    pub effects: Vec<Effect<'a>>,
    /// Turns of Satiety left.
    pub satiety: u32,
}

impl<'a> Body<'a> {
    pub fn new(meters: Pair<Amount>) -> Self {
        Self {
            meters,
            effects: Vec::new(),
            satiety: 0,
        }
    }

    /// Hunger Resistance beyond the character's own.
    fn resistance(&self, rates: &Rates<'_>) -> Amount {
        let satiety = if self.satiety > 0 {
            rates.rules.community.satiety.hunger_resistance
        } else {
            Amount::ZERO
        };
        self.effects
            .iter()
            .fold(satiety, |sum, effect| sum + effect.dose.resistance)
    }

    pub fn would_vomit(&self, dose: &Dose) -> bool {
        self.satiety > 0 && dose.instant.hunger.is_negative()
    }

    /// One use of an item. Any Vomiting comes after it, through [`Self::vomit`].
    pub fn take(&mut self, rates: &Rates<'_>, item: &'a str, dose: Dose) {
        let satiety = &rates.rules.community.satiety;
        let excess = -dose.instant.hunger - self.meters.hunger;
        let resistance = self.resistance(rates);
        self.add(
            rates,
            Pair::each(|meter| rates.reduced(meter, dose.instant[meter], resistance)),
        );
        if satiety.enabled && self.satiety == 0 {
            self.satiety = excess
                .scaled(satiety.turns_per_point)
                .whole()
                .min(satiety.max_turns);
        }
        if dose.duration > 0 {
            match self
                .effects
                .binary_search_by_key(&item, |effect| effect.item)
            {
                Ok(index) => self.effects[index].turns_left = dose.duration,
                Err(index) => self.effects.insert(
                    index,
                    Effect {
                        item,
                        dose,
                        turns_left: dose.duration,
                    },
                ),
            }
        }
    }

    pub fn vomit(&mut self, rates: &Rates<'_>) {
        let vomiting = &rates.rules.community.vomiting;
        self.add(
            rates,
            Pair {
                hunger: vomiting.hunger,
                thirst: vomiting.thirst,
            },
        );
        self.satiety = 0;
    }

    /// What the next tick, a turn or a hit, changes.
    pub fn change(&self, rates: &Rates<'_>, activity: Activity) -> Pair<Amount> {
        let resistance = self.resistance(rates);
        let running = if activity == Activity::Hit {
            &[][..]
        } else {
            &self.effects
        };
        Pair::each(|meter| {
            let gain = rates.tick_gain(meter, activity, resistance);
            running.iter().fold(gain, |sum, effect| {
                sum + rates.reduced(meter, effect.dose.per_turn[meter], resistance)
            })
        })
    }

    /// For how many ticks [`Self::change`] holds.
    pub fn steady_ticks(&self, activity: Activity) -> u32 {
        let timers = self
            .effects
            .iter()
            .map(|effect| effect.turns_left)
            .chain([self.satiety]);
        timers
            .filter(|&turns| turns > 0 && activity != Activity::Hit)
            .min()
            .unwrap_or(u32::MAX)
    }

    /// Lets at most [`Self::steady_ticks`] pass, and gives the items whose effects ended.
    pub fn pass(
        &mut self,
        rates: &Rates<'_>,
        activity: Activity,
        change: Pair<Amount>,
        ticks: u32,
    ) -> Vec<&'a str> {
        self.add(rates, Pair::each(|meter| change[meter].times(ticks)));
        if activity == Activity::Hit {
            return Vec::new();
        }
        self.satiety = self.satiety.saturating_sub(ticks);
        self.effects
            .iter_mut()
            .for_each(|effect| effect.turns_left -= ticks);
        self.effects
            .extract_if(.., |effect| effect.turns_left == 0)
            .map(|effect| effect.item)
            .collect()
    }

    /// How many ticks of `change` leave `meter` in its present stage.
    pub fn ticks_in_stage(&self, rates: &Rates<'_>, meter: Meter, change: Amount) -> u32 {
        let (value, thresholds) = (self.meters[meter], rates.thresholds[meter]);
        let room = if change.is_positive() {
            let above = thresholds
                .into_iter()
                .find(|&threshold| threshold > value && threshold <= rates.rules.meter_max);
            above.map(|threshold| (threshold - value).steps_of(change))
        } else if change.is_negative() {
            let below = thresholds
                .into_iter()
                .rfind(|&threshold| threshold <= value);
            below.map(|threshold| (value - threshold + Amount::SMALLEST).steps_of(-change))
        } else {
            None
        };
        room.map_or(u32::MAX, |ticks_to_leave| ticks_to_leave - 1)
    }

    fn add(&mut self, rates: &Rates<'_>, change: Pair<Amount>) {
        self.meters = Pair::each(|meter| {
            (self.meters[meter] + change[meter]).clamp(Amount::ZERO, rates.rules.meter_max)
        });
    }
}
