//! The two meters, and the effects that act on them.

use super::Leg;
use crate::games::stoneshard::amount::Amount;
use crate::games::stoneshard::item::Dose;
use crate::games::stoneshard::meter::{Meter, Pair};
use crate::games::stoneshard::rules::{Activity, Rates};

/// The timed part of an item, while it runs.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Effect<'a> {
    pub item: &'a str,
    pub dose: Dose,
    pub turns_left: u32,
}

/// All of a character that changes during a trip and bears on the meters.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Body<'a> {
    pub meters: Pair<Amount>,
    /// In the order of their items' ids.
    pub effects: Vec<Effect<'a>>,
    /// The turns of Satiety that are left.
    pub satiety: u32,
}

impl<'a> Body<'a> {
    pub(crate) fn new(meters: Pair<Amount>) -> Self {
        Self {
            meters,
            effects: Vec::new(),
            satiety: 0,
        }
    }

    /// The Hunger Resistance from Satiety and from effects. It adds to the character's own.
    fn resistance(&self, rates: &Rates<'_>) -> Amount {
        let mut resistance = Amount::ZERO;
        if self.satiety > 0 {
            resistance += rates.rules.community.satiety.hunger_resistance;
        }
        for effect in &self.effects {
            resistance += effect.dose.resistance;
        }
        resistance
    }

    pub(crate) fn would_vomit(&self, dose: &Dose) -> bool {
        self.satiety > 0 && dose.instant.hunger.is_negative()
    }

    /// Takes one use of an item. If that causes Vomiting, the caller then calls [`Self::vomit`].
    pub(crate) fn take(&mut self, rates: &Rates<'_>, item: &'a str, dose: Dose) {
        let excess = -dose.instant.hunger - self.meters.hunger;
        let resistance = self.resistance(rates);
        let change = Pair::each(|meter| rates.reduced(meter, dose.instant[meter], resistance));
        self.add(rates, change);

        let satiety = &rates.rules.community.satiety;
        if satiety.enabled && self.satiety == 0 {
            let turns = excess.scaled(satiety.turns_per_point).whole();
            self.satiety = turns.min(satiety.max_turns);
        }
        if dose.duration > 0 {
            self.start(Effect {
                item,
                dose,
                turns_left: dose.duration,
            });
        }
    }

    /// Starts an effect, or restarts it if its item's effect is running already.
    fn start(&mut self, effect: Effect<'a>) {
        let place = self
            .effects
            .binary_search_by_key(&effect.item, |running| running.item);
        match place {
            Ok(index) => self.effects[index] = effect,
            Err(index) => self.effects.insert(index, effect),
        }
    }

    pub(crate) fn vomit(&mut self, rates: &Rates<'_>) {
        let vomiting = &rates.rules.community.vomiting;
        let change = Pair {
            hunger: vomiting.hunger,
            thirst: vomiting.thirst,
        };
        self.add(rates, change);
        self.satiety = 0;
    }

    /// What the next tick of an activity changes.
    pub(crate) fn change(&self, rates: &Rates<'_>, activity: Activity) -> Pair<Amount> {
        let resistance = self.resistance(rates);
        let mut change = Pair::each(|meter| rates.tick_gain(meter, activity, resistance));
        if activity.takes_time() {
            for Effect { dose, .. } in &self.effects {
                change +=
                    Pair::each(|meter| rates.reduced(meter, dose.per_turn[meter], resistance));
            }
        }
        change
    }

    /// For how many ticks [`Self::change`] stays the same: until an effect or Satiety ends.
    pub(crate) fn steady_ticks(&self, activity: Activity) -> u32 {
        let mut ticks = u32::MAX;
        if !activity.takes_time() {
            return ticks;
        }
        if self.satiety > 0 {
            ticks = self.satiety;
        }
        for effect in &self.effects {
            ticks = ticks.min(effect.turns_left);
        }
        ticks
    }

    /// Lets a stretch of at most [`Self::steady_ticks`] pass, with `change` on each tick. Returns
    /// the items whose effects ended.
    pub(crate) fn pass(
        &mut self,
        rates: &Rates<'_>,
        stretch: Leg,
        change: Pair<Amount>,
    ) -> Vec<&'a str> {
        self.add(rates, change.times(stretch.ticks));
        self.satiety = self.satiety.saturating_sub(stretch.turns());
        for effect in &mut self.effects {
            effect.turns_left -= stretch.turns();
        }
        self.effects
            .extract_if(.., |effect| effect.turns_left == 0)
            .map(|effect| effect.item)
            .collect()
    }

    /// How many ticks of `change` leave `meter` in its present stage.
    pub(crate) fn ticks_in_stage(&self, rates: &Rates<'_>, meter: Meter, change: Amount) -> u32 {
        let value = self.meters[meter];
        let mut thresholds = rates.thresholds[meter].into_iter();
        if change.is_positive()
            && let Some(above) = thresholds.find(|&threshold| threshold > value)
            && above <= rates.rules.meter_max
        {
            return (above - value).steps_of(change) - 1;
        }
        if change.is_negative()
            && let Some(below) = thresholds.rfind(|&threshold| threshold <= value)
        {
            return (value - below + Amount::SMALLEST).steps_of(-change) - 1;
        }
        u32::MAX
    }

    fn add(&mut self, rates: &Rates<'_>, change: Pair<Amount>) {
        for meter in Meter::BOTH {
            let sum = self.meters[meter] + change[meter];
            self.meters[meter] = sum.clamp(Amount::ZERO, rates.rules.meter_max);
        }
    }
}
