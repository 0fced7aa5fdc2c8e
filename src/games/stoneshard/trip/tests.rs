use std::collections::BTreeMap;

use proptest::prelude::*;

use super::*;
use crate::games::stoneshard::rules::Character;
use crate::games::stoneshard::testing::{SAMPLE, seeded};

/// The rules as they are worded, a turn at a time: the meters, Max Health and the turns.
fn turn_by_turn(rates: &Rates<'_>, steps: &[Step<'_>]) -> (Pair<Amount>, f64, u32) {
    let (rules, community) = (rates.rules, &rates.rules.community);
    let clamped = |value: Amount| value.clamp(Amount::ZERO, rules.meter_max);
    let (mut meters, mut health, mut turns) =
        (rates.character.start, rates.character.max_health, 0);
    let (mut effects, mut satiety) = (BTreeMap::<&str, (&Item, u32)>::new(), 0);
    let mut timers = Pair::<u32>::default();
    let is_severe = |meters: Pair<Amount>, meter| meters[meter] >= rates.thresholds[meter][2];
    for step in steps {
        for _ in 0..step.count(rules).max(step.ticks().into()) as u32 {
            let sated = if satiety > 0 {
                community.satiety.hunger_resistance
            } else {
                Amount::ZERO
            };
            let resistance = sated + effects.values().map(|(item, _)| item.dose.resistance).sum();
            let reduced = |meter, change| rates.reduced(meter, change, resistance);
            match *step {
                Step::Use(item) => {
                    let (relief, before) = (-item.dose.instant.hunger, meters.hunger);
                    meters = Pair::each(|meter| {
                        clamped(meters[meter] + reduced(meter, item.dose.instant[meter]))
                    });
                    timers = Pair::each(|meter| {
                        if is_severe(meters, meter) {
                            timers[meter]
                        } else {
                            0
                        }
                    });
                    effects.extend(
                        (item.dose.duration > 0)
                            .then_some((item.id.as_str(), (item, item.dose.duration))),
                    );
                    if satiety > 0 && relief.is_positive() {
                        meters = Pair::each(|meter| clamped(meters[meter] + 8.0.into()));
                        satiety = 0;
                    } else if relief > before {
                        satiety = (relief - before).times(4).whole().min(100);
                    }
                }
                Step::Do(Activity::Rest, _) if either(|meter| is_severe(meters, meter)) => break,
                Step::Do(Activity::Hit, _) => {
                    meters = Pair::each(|meter| {
                        clamped(meters[meter] + reduced(meter, rules.meter(meter).hit))
                    });
                }
                Step::Do(activity, _) => {
                    for meter in Meter::BOTH {
                        let timed: Amount = effects
                            .values()
                            .map(|(item, _)| reduced(meter, item.dose.per_turn[meter]))
                            .sum();
                        meters[meter] = clamped(
                            meters[meter] + rates.tick_gain(meter, activity, resistance) + timed,
                        );
                        timers[meter] = if is_severe(meters, meter) {
                            timers[meter] + 1
                        } else {
                            0
                        };
                        if timers[meter] == rules.meter(meter).penalty.every_turns {
                            (timers[meter], health) = (0, health * 0.99);
                        }
                    }
                    effects.values_mut().for_each(|(_, left)| *left -= 1);
                    effects.retain(|_, (_, left)| *left > 0);
                    (satiety, turns) = (satiety.saturating_sub(1), turns + 1);
                }
            }
        }
    }
    (meters, health, turns)
}

fn any_step() -> impl Strategy<Value = Step<'static>> {
    prop_oneof![
        (0..SAMPLE.items.len()).prop_map(|index| Step::Use(&SAMPLE.items[index])),
        (prop::sample::select(&Activity::ALL[..]), 0..150_u32)
            .prop_map(|(activity, ticks)| Step::Do(activity, ticks)),
    ]
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn stretches_of_turns_equal_single_turns(
        steps in prop::collection::vec(any_step(), 0..12),
        start in prop::array::uniform2(prop_oneof![0.0..5.0_f64, 22.0..33.0, 72.0..85.0, 99.0..100.0]),
        resistance in -20..110_i32,
        austerity: bool,
        energy in 0.6..1.0_f64,
    ) {
        let character = Character {
            start: Pair { hunger: start[0].into(), thirst: start[1].into() },
            resistance: f64::from(resistance).into(),
            austerity,
            energy_ratio: energy.into(),
            ..Character::default()
        };
        let rates = Rates::new(&SAMPLE.rules, character);
        let (outcome, (meters, health, turns)) = (simulate(&rates, &steps), turn_by_turn(&rates, &steps));
        prop_assert_eq!((outcome.meters, outcome.turns), (meters, turns));
        prop_assert!((outcome.max_health - health).abs() < 1e-9, "{} and {health}", outcome.max_health);
    }
}
