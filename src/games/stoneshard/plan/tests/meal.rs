use proptest::prelude::*;

use super::{meters, starting_at};
use crate::games::stoneshard::amount::Amount;
use crate::games::stoneshard::item::Item;
use crate::games::stoneshard::meter::{Meter, Pair, either};
use crate::games::stoneshard::plan::{Supply, eat};
use crate::games::stoneshard::rules::{Activity, Rates};
use crate::games::stoneshard::testing::{SAMPLE, seeded};
use crate::games::stoneshard::trip::{Leg, Step, simulate};

/// How good a meal is. The lesser score is the better one.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Score {
    whole_waste: u32,
    uses: usize,
}

fn waste(rates: &Rates<'_>, taken: &[&Item], target: Pair<Amount>) -> Amount {
    let mut waste = Amount::ZERO;
    for meter in Meter::BOTH {
        for item in taken {
            waste += (-item.dose.instant[meter]).positive_part();
            waste += (-item.dose.later(meter)).positive_part();
        }
        waste += -(rates.character.start[meter] - target[meter]).positive_part();
    }
    waste
}

/// The best meal that starts with `taken` and goes on with any of `left`, in any order.
fn best_meal(
    rates: &Rates<'_>,
    taken: &[&Item],
    left: &[&Item],
    target: Pair<Amount>,
) -> Option<Score> {
    let mut steps: Vec<_> = taken.iter().map(|item| Step::Use(item)).collect();
    steps.push(Step::Do(Leg::new(Activity::Wait, 1000)));
    let outcome = simulate(rates, &steps);
    if outcome.has_vomiting() {
        return None;
    }
    let mut scores = Vec::new();
    if !either(|meter| outcome.meters[meter] > target[meter]) {
        scores.push(Score {
            whole_waste: waste(rates, taken, target).whole(),
            uses: taken.len(),
        });
    }
    for index in 0..left.len() {
        let mut others = left.to_vec();
        let mut longer = taken.to_vec();
        longer.push(others.remove(index));
        scores.extend(best_meal(rates, &longer, &others, target));
    }
    scores.into_iter().min()
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_meal_wastes_as_little_as_any_order_of_any_items(
        items in prop::sample::subsequence(SAMPLE.items.iter().collect::<Vec<_>>(), 1..=5),
        doubled in 0..5_usize,
        start in prop::array::uniform2(0..32_u32),
        target in prop::array::uniform2(prop_oneof![Just(0), 0..25_u32, 15..25_u32]),
    ) {
        let rates = starting_at(&SAMPLE.rules, start);
        let mut supplies = Vec::new();
        let mut all_uses = Vec::new();
        for (index, &item) in items.iter().enumerate() {
            let owned = if index == doubled { 2 } else { 1 };
            supplies.push(Supply { item, owned, owned_items: owned, price: None });
            all_uses.extend(vec![item; owned as usize]);
        }
        let planned = eat(&rates, &supplies, meters(target)).ok().map(|meal| Score {
            whole_waste: meal.waste.whole(),
            uses: meal.steps.iter().filter_map(Step::item).count(),
        });
        prop_assert_eq!(planned, best_meal(&rates, &[], &all_uses, meters(target)));
    }
}
