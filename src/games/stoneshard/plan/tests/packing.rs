use std::sync::LazyLock;

use proptest::prelude::*;

use super::starting_at;
use crate::games::stoneshard::amount::Amount;
use crate::games::stoneshard::item::{Dose, Item};
use crate::games::stoneshard::meter::{Pair, either};
use crate::games::stoneshard::plan::{Limits, Supply, cautious_rules, pack};
use crate::games::stoneshard::rules::{Activity, Rates, Rules};
use crate::games::stoneshard::testing::{SAMPLE, seeded};
use crate::games::stoneshard::trip::{EventKind, Leg, Step, simulate};

/// Alcohol's thirst counts even after the last step, so every trial ends with this.
const LONG_WAIT: Step<'static> = Step::Do(Leg::new(Activity::Wait, 1000));

/// Rules under which a trip of a few turns needs several meals.
static FAST_RULES: LazyLock<Rules> = LazyLock::new(|| {
    let mut rules = cautious_rules(&SAMPLE.rules);
    rules.turns_per_hour = 1;
    rules.hunger.walk = 1.5.into();
    rules.thirst.walk = 2.0.into();
    rules.hunger.hit = 1.0.into();
    rules.thirst.hit = 0.5.into();
    rules
});

/// The figures of a made-up item.
#[derive(Debug, Clone, Copy, Default)]
struct Figures {
    hunger: i32,
    thirst: i32,
    price: u32,
    /// In halves of a point.
    thirst_per_turn: i32,
    resistance: u32,
    duration: u32,
}

impl Figures {
    fn instant(hunger: i32, thirst: i32, price: u32) -> Self {
        Self {
            hunger,
            thirst,
            price,
            ..Self::default()
        }
    }

    fn timed(self, thirst_per_turn: i32, resistance: u32, duration: u32) -> Self {
        Self {
            thirst_per_turn,
            resistance,
            duration,
            ..self
        }
    }

    fn item(&self, index: usize) -> Item {
        let dose = Dose {
            instant: Pair {
                hunger: f64::from(self.hunger).into(),
                thirst: f64::from(self.thirst).into(),
            },
            per_turn: Pair {
                hunger: Amount::ZERO,
                thirst: (f64::from(self.thirst_per_turn) / 2.0).into(),
            },
            resistance: Amount::ONE.times(self.resistance),
            duration: self.duration,
        };
        Item {
            id: format!("item{index}"),
            price: Some(self.price.into()),
            dose,
            // An item's duration runs only if it has a timed effect.
            effects: [("Hunger_Resistance".to_owned(), 1.0)].into(),
            ..Item::default()
        }
    }
}

/// A trip for both the planner and brute force to pack for.
struct Trial {
    rates: Rates<'static>,
    items: Vec<Item>,
    trip: Vec<Leg>,
    limits: Limits,
    /// Any plan that costs this much or more, and no plan at all, count as costing this.
    max_cost: f64,
    /// Whether brute force also tries uses before they are needed.
    tries_early_uses: bool,
}

impl Trial {
    fn new(start: [u32; 2], figures: &[Figures], trip: &[Leg]) -> Self {
        let mut items = Vec::new();
        for (index, figures) in figures.iter().enumerate() {
            items.push(figures.item(index));
        }
        Self {
            rates: starting_at(&FAST_RULES, start),
            items,
            trip: trip.to_vec(),
            limits: Limits::default(),
            max_cost: 45.0,
            tries_early_uses: false,
        }
    }

    /// Whether steps enter no stage and cause no Vomiting.
    fn is_safe(&self, steps: &[Step<'_>]) -> bool {
        let outcome = simulate(&self.rates, steps);
        let mut kinds = outcome.events.iter().map(|event| &event.kind);
        !outcome.has_vomiting() && !kinds.any(|kind| matches!(kind, EventKind::StageEntered { .. }))
    }

    fn planned_cost(&self) -> f64 {
        let supplies: Vec<_> = self.items.iter().map(Supply::for_sale).collect();
        let Ok(packing) = pack(&self.rates, &supplies, &self.trip, &self.limits) else {
            return self.max_cost;
        };
        assert!(self.is_safe(&packing.steps));
        assert_eq!(packing.cost, self.cost_of(&packing.steps));
        self.assert_every_use_is_needed(&packing.steps);
        packing.cost.min(self.max_cost)
    }

    /// Without any one use, the trip enters a stage, or sets out in one.
    fn assert_every_use_is_needed(&self, steps: &[Step<'_>]) {
        for index in 0..steps.len() {
            let mut fewer = steps.to_vec();
            if fewer.remove(index).item().is_none() {
                continue;
            }
            let first_meal = fewer.iter().take_while(|step| step.ticks() == 0).count();
            let stages = simulate(&self.rates, &fewer[..first_meal]).stages;
            fewer.push(LONG_WAIT);
            let holds = stages == Pair::default() && self.is_safe(&fewer);
            assert!(!holds, "use {index} of {steps:?}");
        }
    }

    /// What must be bought for these steps. The made-up items have one use each, and one of water
    /// serves again after a refill.
    fn shopping_list<'a>(&'a self, steps: &[Step<'_>]) -> Vec<&'a Item> {
        let mut list = Vec::new();
        for item in &self.items {
            let stretches = steps.split(|step| item.is_water() && step.leg() == Some(Leg::REFILL));
            let uses = stretches.map(|stretch| {
                let used = stretch.iter().filter_map(Step::item);
                used.filter(|used| used.id == item.id).count()
            });
            list.extend(vec![item; uses.max().unwrap()]);
        }
        list
    }

    fn cost_of(&self, steps: &[Step<'_>]) -> f64 {
        let list = self.shopping_list(steps);
        if self
            .limits
            .max_purchases
            .is_some_and(|max| list.len() > max as usize)
        {
            return f64::INFINITY;
        }
        list.iter().map(|item| item.price.unwrap()).sum()
    }

    fn brute_force_cost(&self) -> f64 {
        // An item can be used between any two ticks, but not during a sleep.
        let mut pieces = Vec::new();
        for &leg in &self.trip {
            if leg.activity.is_sleep() {
                pieces.push(Step::Do(leg));
            } else {
                pieces.extend(vec![
                    Step::Do(Leg::new(leg.activity, 1));
                    leg.ticks as usize
                ]);
            }
        }
        self.least_cost(&[], &pieces, self.max_cost)
    }

    /// The least cost of any plan that starts with `done`, or `best` if none is below that.
    fn least_cost(&self, done: &[Step<'_>], rest: &[Step<'_>], mut best: f64) -> f64 {
        let cost = self.cost_of(done);
        if cost >= best || !self.is_safe(done) {
            return best;
        }
        let stages = simulate(&self.rates, done).stages;
        let further = [done, &[*rest.first().unwrap_or(&LONG_WAIT)]].concat();
        let can_go_on = stages == Pair::default() && self.is_safe(&further);
        if can_go_on && rest.is_empty() {
            return cost;
        }
        if can_go_on {
            best = self.least_cost(&further, &rest[1..], best);
        }
        if can_go_on && !self.tries_early_uses {
            return best;
        }
        for item in &self.items {
            if !either(|meter| stages[meter] > 0 && item.dose.instant[meter].is_positive()) {
                best = self.least_cost(&[done, &[Step::Use(item)]].concat(), rest, best);
            }
        }
        best
    }
}

fn instant_figures() -> impl Strategy<Value = Figures> {
    let hunger = prop_oneof![Just(0), -14..-2];
    let thirst = prop_oneof![Just(0), -20..-2, -20..5];
    (hunger, thirst, 5..16_u32)
        .prop_map(|(hunger, thirst, price)| Figures::instant(hunger, thirst, price))
}

fn timed_figures() -> impl Strategy<Value = Figures> {
    (instant_figures(), -2..2, 0..40_u32, 0..4_u32)
        .prop_map(|(figures, rate, resistance, turns)| figures.timed(rate, resistance, turns))
}

fn any_leg() -> impl Strategy<Value = Leg> {
    let activities = prop::sample::select(&[Activity::Walk, Activity::Hit, Activity::Sleep][..]);
    (activities, 1..7_u32).prop_map(|(activity, ticks)| Leg::new(activity, ticks))
}

#[test]
fn slow_relief_may_offset_the_thirst_that_comes_after_the_last_step() {
    let figures = [
        Figures::instant(0, -8, 7),
        Figures::instant(-4, 0, 5).timed(1, 0, 2),
        Figures::instant(0, 0, 5).timed(-1, 0, 1),
    ];
    let trial = Trial::new([19, 29], &figures, &[Leg::new(Activity::Hit, 6)]);
    assert_eq!(trial.planned_cost(), 17.0);
    assert_eq!(trial.brute_force_cost(), 17.0);
}

#[test]
fn an_earlier_stop_may_suit_a_timed_effect_better() {
    let figures = [
        Figures::instant(0, -7, 5).timed(0, 12, 1),
        Figures::instant(0, -3, 5).timed(0, 11, 2),
    ];
    let trip = [
        Leg::new(Activity::Sleep, 5),
        Leg::new(Activity::Sleep, 1),
        Leg::new(Activity::Hit, 6),
    ];
    let trial = Trial::new([16, 22], &figures, &trip);
    assert!(trial.planned_cost() < trial.max_cost);
    assert_eq!(trial.planned_cost(), trial.brute_force_cost());
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_packing_costs_as_little_as_any_choice_at_the_stops(
        figures in prop::collection::vec(timed_figures(), 2..5),
        trip in prop::collection::vec(any_leg(), 1..4),
        start in prop::array::uniform2(15..32_u32),
    ) {
        let trial = Trial::new(start, &figures, &trip);
        prop_assert_eq!(trial.planned_cost(), trial.brute_force_cost());
    }

    #[test]
    fn refills_and_a_limit_on_items_cost_as_little_as_brute_force_finds(
        figures in prop::collection::vec(instant_figures(), 1..3),
        water in (-12..-3, 7..16_u32),
        tiles in prop::array::uniform2(1..13_u32),
        start in prop::array::uniform2(8..25_u32),
        max_purchases in prop::option::of(1..5_u32),
    ) {
        let (thirst, price) = water;
        let figures = [figures, vec![Figures::instant(0, thirst, price)]].concat();
        let before = Leg::new(Activity::Walk, tiles[0] / 2);
        let after = Leg::new(Activity::Walk, tiles[1] + 5);
        let mut trial = Trial::new(start, &figures, &[before, Leg::REFILL, after]);
        trial.limits.max_purchases = max_purchases;
        prop_assert_eq!(trial.planned_cost(), trial.brute_force_cost());
    }

    #[test]
    fn with_instant_items_no_earlier_use_is_cheaper(
        figures in prop::collection::vec(instant_figures(), 2..4),
        tiles in 2..7_u32,
        start in prop::array::uniform2(18..25_u32),
    ) {
        let mut trial = Trial::new(start, &figures, &[Leg::new(Activity::Walk, tiles)]);
        trial.max_cost = 30.0;
        trial.tries_early_uses = true;
        prop_assert_eq!(trial.planned_cost(), trial.brute_force_cost());
    }
}
