//! The planners against brute force, which knows nothing of their searches and only calls the simulator.

use proptest::prelude::*;

use super::*;
use crate::games::stoneshard::rules::{Activity, Character, Rates};
use crate::games::stoneshard::testing::{SAMPLE, seeded};
use crate::games::stoneshard::trip::{Step, simulate};

fn rates(rules: &Rules, [hunger, thirst]: [u32; 2]) -> Rates<'_> {
    let start = Pair {
        hunger: Amount::ONE.times(hunger),
        thirst: Amount::ONE.times(thirst),
    };
    Rates::new(
        rules,
        Character {
            start,
            ..Character::default()
        },
    )
}

fn some_items(most: usize) -> impl Strategy<Value = Vec<&'static Item>> {
    prop::sample::subsequence(SAMPLE.items.iter().collect::<Vec<_>>(), 1..=most)
}

/// Whole points of waste and uses of the best meal, in any order, that starts with `taken`.
fn best_meal(
    rates: &Rates<'_>,
    taken: &[&Item],
    left: &[&Item],
    target: Pair<Amount>,
) -> Option<(u32, usize)> {
    let steps: Vec<_> = taken
        .iter()
        .map(|item| Step::Use(item))
        .chain([Step::Do(Activity::Wait, 1000)])
        .collect();
    let outcome = simulate(rates, &steps);
    if vomits(&outcome) {
        return None;
    }
    let waste = Meter::BOTH.map(|meter| {
        let changes = taken
            .iter()
            .flat_map(|item| [item.dose.instant[meter], item.dose.later(meter)]);
        let relief: Amount = changes.map(|change| (-change).positive_part()).sum();
        relief - (rates.character.start[meter] - target[meter]).positive_part()
    });
    let here = (!either(|meter| outcome.meters[meter] > target[meter]))
        .then(|| ((waste[0] + waste[1]).whole(), taken.len()));
    let longer = (0..left.len()).filter_map(|index| {
        best_meal(
            rates,
            &[taken, &left[index..=index]].concat(),
            &[&left[..index], &left[index + 1..]].concat(),
            target,
        )
    });
    longer.chain(here).min()
}

/// Whether steps keep out of every stage and cause no Vomiting.
fn is_safe(rates: &Rates<'_>, steps: &[Step<'_>]) -> bool {
    let outcome = simulate(rates, steps);
    !vomits(&outcome)
        && !outcome
            .events
            .iter()
            .any(|event| matches!(event.happening, Happening::StageEntered { .. }))
}

/// Without any one use, the trip reaches a stage, or stays in the one that it started in.
fn assert_no_use_is_spare(rates: &Rates<'_>, steps: &[Step<'_>]) {
    for index in (0..steps.len()).filter(|&index| matches!(steps[index], Step::Use(_))) {
        let mut fewer = steps.to_vec();
        fewer.remove(index);
        let first_meal = fewer.iter().take_while(|step| step.ticks() == 0).count();
        let sets_out_well = simulate(rates, &fewer[..first_meal]).stages == Pair::default();
        fewer.push(Step::Do(Activity::Wait, 1000));
        assert!(!sets_out_well || !is_safe(rates, &fewer), "{steps:?}");
    }
}

/// The least cost below `ceiling` of any plan that starts with `done`; `anywhere` also tries uses before they are needed.
fn least_cost<'a>(
    trial: &Trial<'a>,
    done: &mut Vec<Step<'a>>,
    rest: &[Step<'a>],
    ceiling: f64,
    anywhere: bool,
) -> f64 {
    let uses = |item: &Item| {
        done.iter()
            .filter(|step| matches!(step, Step::Use(used) if used.id == item.id))
            .count() as u32
    };
    let bought = |item: &Item| uses(item).div_ceil(trial.rates.rules.uses(&item.id).unwrap_or(1));
    let cost: f64 = trial
        .items
        .iter()
        .map(|item| item.price.unwrap_or(1e9) * f64::from(bought(item)))
        .sum();
    if cost >= ceiling || !is_safe(&trial.rates, done) {
        return ceiling;
    }
    // Alcohol's thirst counts even after the last step.
    let next = rest
        .first()
        .copied()
        .unwrap_or(Step::Do(Activity::Wait, 1000));
    let (mut best, length) = (ceiling, done.len());
    done.push(next);
    let can_go_on = is_safe(&trial.rates, done)
        && simulate(&trial.rates, &done[..length]).stages == Pair::default();
    if can_go_on {
        best = if rest.is_empty() {
            cost
        } else {
            least_cost(trial, done, &rest[1..], best, anywhere)
        };
    }
    let stages = simulate(&trial.rates, &done[..length]).stages;
    let worsens =
        |item: &Item| either(|meter| stages[meter] > 0 && item.dose.instant[meter].is_positive());
    for item in trial
        .items
        .iter()
        .filter(|item| (anywhere || !can_go_on) && !worsens(item))
    {
        done[length] = Step::Use(item);
        best = least_cost(trial, done, rest, best, anywhere);
    }
    done.truncate(length);
    best
}

struct Trial<'a> {
    rates: Rates<'a>,
    items: Vec<&'a Item>,
}

/// The planner's cost and brute force's, each at most `ceiling`.
fn both_costs(
    trial: &Trial<'_>,
    activities: &[(Activity, u32)],
    ceiling: f64,
    anywhere: bool,
) -> (f64, f64) {
    let supplies: Vec<_> = trial
        .items
        .iter()
        .map(|item| Supply {
            item,
            owned: 0,
            price: item.price,
        })
        .collect();
    let planned = pack(&trial.rates, &supplies, activities, 1).map_or(ceiling, |packing| {
        assert!(is_safe(&trial.rates, &packing.steps));
        assert_no_use_is_spare(&trial.rates, &packing.steps);
        assert_eq!(
            packing
                .purchases
                .iter()
                .map(|purchase| purchase.cost)
                .sum::<f64>(),
            packing.cost
        );
        packing.cost.min(ceiling)
    });
    let pieces = activities.iter().flat_map(|&(activity, ticks)| {
        let size = if activity.is_sleep() { ticks } else { 1 };
        vec![Step::Do(activity, size); (ticks / size) as usize]
    });
    (
        planned,
        least_cost(
            trial,
            &mut Vec::new(),
            &pieces.collect::<Vec<_>>(),
            ceiling,
            anywhere,
        ),
    )
}

/// Rules under which a trip of a few turns needs several meals.
fn brisk_rules() -> Rules {
    let mut rules = without_satiety_resistance(&SAMPLE.rules);
    (rules.hunger.walk, rules.thirst.walk, rules.turns_per_hour) = (1.5.into(), 2.0.into(), 1);
    (rules.hunger.hit, rules.thirst.hit) = (1.0.into(), 0.5.into());
    rules
}

fn made_up(index: usize, (hunger, thirst, price): (i32, i32, u32), timed: (i32, u32, u32)) -> Item {
    let (instant, per_turn) = (
        Pair { hunger, thirst },
        Pair {
            hunger: 0,
            thirst: timed.0,
        },
    );
    let amounts =
        |pair: Pair<i32>, unit: f64| Pair::each(|meter| (f64::from(pair[meter]) * unit).into());
    let resistance = Amount::ONE.times(timed.1);
    let dose = Dose {
        instant: amounts(instant, 1.0),
        per_turn: amounts(per_turn, 0.5),
        resistance,
        duration: timed.2,
    };
    let effects = [("Hunger_Resistance".to_owned(), 1.0)].into();
    Item {
        id: format!("item{index}"),
        price: Some(price.into()),
        dose,
        effects,
        ..Item::default()
    }
}

fn instant_figures() -> impl Strategy<Value = (i32, i32, u32)> {
    (
        prop_oneof![Just(0), -14..-2],
        prop_oneof![Just(0), -20..-2, -20..5],
        5..16_u32,
    )
}

#[test]
fn slow_relief_may_offset_the_thirst_that_comes_after_the_last_step() {
    let items = [
        made_up(0, (0, -8, 7), (0, 0, 0)),
        made_up(1, (-4, 0, 5), (1, 0, 2)),
        made_up(2, (0, 0, 5), (-1, 0, 1)),
    ];
    let rules = brisk_rules();
    let trial = Trial {
        rates: rates(&rules, [19, 29]),
        items: items.iter().collect(),
    };
    assert_eq!(
        both_costs(&trial, &[(Activity::Hit, 6)], 45.0, false),
        (17.0, 17.0)
    );
}

#[test]
fn an_earlier_stop_may_suit_a_timed_effect_better() {
    let items = [
        made_up(0, (0, -7, 5), (0, 12, 1)),
        made_up(1, (0, -3, 5), (0, 11, 2)),
    ];
    let (rules, legs) = (
        brisk_rules(),
        [
            (Activity::Sleep, 5),
            (Activity::Sleep, 1),
            (Activity::Hit, 6),
        ],
    );
    let (planned, least) = both_costs(
        &Trial {
            rates: rates(&rules, [16, 22]),
            items: items.iter().collect(),
        },
        &legs,
        45.0,
        false,
    );
    assert!(planned == least && least < 45.0, "{planned} and {least}");
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_meal_wastes_as_little_as_any_order_of_any_items(
        items in some_items(5),
        spare in 0..5_usize,
        start in prop::array::uniform2(0..32_u32),
        target in prop::array::uniform2(prop_oneof![Just(0), 0..25_u32, 15..25_u32]),
    ) {
        let (rates, target) = (rates(&SAMPLE.rules, start), rates(&SAMPLE.rules, target).character.start);
        let owned = |index| if index == spare { 2 } else { 1 };
        let supplies: Vec<_> = items.iter().enumerate().map(|(at, item)| Supply { item, owned: owned(at), price: None }).collect();
        let all: Vec<_> = supplies.iter().flat_map(|supply| vec![supply.item; supply.owned as usize]).collect();
        let uses = |meal: &Meal<'_>| meal.steps.iter().filter(|step| matches!(step, Step::Use(_))).count();
        let planned = eat(&rates, &supplies, target).ok().map(|meal| (meal.waste.whole(), uses(&meal)));
        prop_assert_eq!(planned, best_meal(&rates, &[], &all, target));
    }

    #[test]
    fn a_packing_costs_as_little_as_any_choice_at_the_stops(
        figures in prop::collection::vec((instant_figures(), (-2..2, 0..40_u32, 0..4_u32)), 2..5),
        legs in prop::collection::vec((prop::sample::select(&[Activity::Walk, Activity::Hit, Activity::Sleep][..]), 1..7_u32), 1..4),
        start in prop::array::uniform2(15..32_u32),
    ) {
        let items: Vec<_> = figures.into_iter().enumerate().map(|(at, (now, later))| made_up(at, now, later)).collect();
        let rules = brisk_rules();
        let (planned, least) = both_costs(&Trial { rates: rates(&rules, start), items: items.iter().collect() }, &legs, 45.0, false);
        prop_assert_eq!(planned, least);
    }

    #[test]
    fn with_instant_items_no_earlier_use_is_cheaper(
        figures in prop::collection::vec(instant_figures(), 2..4),
        tiles in 2..7_u32,
        start in prop::array::uniform2(18..25_u32),
    ) {
        let items: Vec<_> = figures.into_iter().enumerate().map(|(at, now)| made_up(at, now, (0, 0, 0))).collect();
        let rules = brisk_rules();
        let trial = Trial { rates: rates(&rules, start), items: items.iter().collect() };
        let (planned, least) = both_costs(&trial, &[(Activity::Walk, tiles)], 30.0, true);
        prop_assert_eq!(planned, least);
    }
}
