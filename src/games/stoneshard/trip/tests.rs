//! The simulation, which passes whole stretches, against one that goes a tick at a time.

use std::collections::BTreeMap;

use proptest::prelude::*;

use super::*;
use crate::games::stoneshard::rules::Character;
use crate::games::stoneshard::testing::{SAMPLE, seeded};

struct RunningEffect<'a> {
    item: &'a Item,
    turns_left: u32,
}

/// The sample's rules as they are worded, a tick at a time.
struct TickByTick<'a> {
    rates: &'a Rates<'a>,
    meters: Pair<Amount>,
    max_health: f64,
    turns: u32,
    effects: BTreeMap<&'a str, RunningEffect<'a>>,
    satiety: u32,
    penalty_timers: Pair<u32>,
}

impl<'a> TickByTick<'a> {
    fn run(rates: &'a Rates<'a>, steps: &[Step<'a>]) -> Self {
        let mut state = Self {
            rates,
            meters: rates.character.start,
            max_health: rates.character.max_health,
            turns: 0,
            effects: BTreeMap::new(),
            satiety: 0,
            penalty_timers: Pair::default(),
        };
        for &step in steps {
            match step {
                Step::Use(item) => state.take(item),
                Step::Do(leg) => state.go(leg),
            }
        }
        state
    }

    fn resistance(&self) -> Amount {
        let running = self.effects.values();
        let mut resistance = running.map(|effect| effect.item.dose.resistance).sum();
        if self.satiety > 0 {
            resistance += Amount::HUNDRED;
        }
        resistance
    }

    fn reduced(&self, meter: Meter, change: Amount) -> Amount {
        self.rates.reduced(meter, change, self.resistance())
    }

    fn is_at_last_stage(&self, meter: Meter) -> bool {
        self.meters[meter] >= self.rates.threshold(meter, LAST_STAGE)
    }

    fn add(&mut self, meter: Meter, change: Amount) {
        self.meters[meter] = (self.meters[meter] + change).clamp(Amount::ZERO, Amount::HUNDRED);
        if !self.is_at_last_stage(meter) {
            self.penalty_timers[meter] = 0;
        }
    }

    fn take(&mut self, item: &'a Item) {
        let relief = -item.dose.instant.hunger;
        let excess = relief - self.meters.hunger;
        for meter in Meter::BOTH {
            self.add(meter, self.reduced(meter, item.dose.instant[meter]));
        }
        let turns_left = item.dose.duration;
        if turns_left > 0 {
            let effect = RunningEffect { item, turns_left };
            self.effects.insert(&item.id, effect);
        }
        if self.satiety > 0 && relief.is_positive() {
            for meter in Meter::BOTH {
                self.add(meter, 8.0.into());
            }
            self.satiety = 0;
        } else if excess.is_positive() {
            self.satiety = excess.times(4).whole().min(100);
        }
    }

    fn go(&mut self, leg: Leg) {
        for _ in 0..leg.ticks {
            match leg.activity {
                Activity::Rest if either(|meter| self.is_at_last_stage(meter)) => return,
                Activity::Refill => self.add(Meter::Thirst, -Amount::HUNDRED),
                Activity::Hit => self.take_a_hit(),
                activity => self.pass_a_turn(activity),
            }
        }
    }

    fn take_a_hit(&mut self) {
        for meter in Meter::BOTH {
            self.add(
                meter,
                self.reduced(meter, self.rates.rules.meter(meter).hit),
            );
        }
    }

    fn pass_a_turn(&mut self, activity: Activity) {
        for meter in Meter::BOTH {
            let mut change = self.rates.tick_gain(meter, activity, self.resistance());
            for effect in self.effects.values() {
                change += self.reduced(meter, effect.item.dose.per_turn[meter]);
            }
            self.add(meter, change);
            if self.is_at_last_stage(meter) {
                self.penalty_timers[meter] += 1;
            }
            if self.penalty_timers[meter] == self.rates.rules.meter(meter).penalty.every_turns {
                self.penalty_timers[meter] = 0;
                self.max_health *= 0.99;
            }
        }
        for effect in self.effects.values_mut() {
            effect.turns_left -= 1;
        }
        self.effects.retain(|_, effect| effect.turns_left > 0);
        self.satiety = self.satiety.saturating_sub(1);
        self.turns += 1;
    }
}

fn any_step() -> impl Strategy<Value = Step<'static>> {
    prop_oneof![
        (0..SAMPLE.items.len()).prop_map(|index| Step::Use(&SAMPLE.items[index])),
        (prop::sample::select(&Activity::ALL[..]), 0..150_u32)
            .prop_map(|(activity, ticks)| Step::Do(Leg::new(activity, ticks))),
    ]
}

/// A meter near its bottom, its top, or a threshold.
fn any_meter() -> impl Strategy<Value = Amount> {
    prop_oneof![0.0..5.0_f64, 22.0..33.0, 72.0..85.0, 99.0..100.0].prop_map(Amount::from)
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn stretches_of_turns_equal_single_turns(
        steps in prop::collection::vec(any_step(), 0..12),
        hunger in any_meter(),
        thirst in any_meter(),
        resistance in -20..110_i32,
        austerity: bool,
        energy in 0.6..1.0_f64,
    ) {
        let character = Character {
            start: Pair { hunger, thirst },
            resistance: f64::from(resistance).into(),
            austerity,
            energy_ratio: energy.into(),
            ..Character::default()
        };
        let rates = Rates::new(&SAMPLE.rules, character);
        let outcome = simulate(&rates, &steps);
        let expected = TickByTick::run(&rates, &steps);
        prop_assert_eq!(outcome.meters, expected.meters);
        prop_assert_eq!(outcome.turns, expected.turns);
        prop_assert!((outcome.max_health - expected.max_health).abs() < 1e-9);
    }
}
