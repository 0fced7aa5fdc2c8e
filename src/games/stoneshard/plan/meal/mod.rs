//! What to eat now: the meal that reaches a target with the least waste.
//!
//! *Waste* is the relief in a meal beyond what the target needs. Of the meals with the least waste
//! in whole points, the best has the fewest uses.
//!
//! The search is best-first. It goes through the items in a fixed order and chooses a count of
//! each. A partial meal is ranked by a lower bound on the waste of any meal that starts with it,
//! which comes from a subset-sum table of the items that remain. So the first whole meal to leave
//! the queue is the best.
//!
//! A fixed order is enough, because order matters in two ways only. Salt should come before what
//! quenches it, since a meter stops at 0. And only the last food may start Satiety, since another
//! would cause Vomiting. So foods go from the saltiest down, then one food that was held back for
//! last, then the drinks.
//!
//! A large inventory has too many combinations. [`eat`] then asks for a weaker guarantee.

mod search;
mod subset_sums;

use search::{Guarantee, MealSearch};

use super::{NoPlan, Supply, cautious_rules};
use crate::games::stoneshard::amount::Amount;
use crate::games::stoneshard::item::Item;
use crate::games::stoneshard::meter::Pair;
use crate::games::stoneshard::rules::Rates;
use crate::games::stoneshard::trip::{Outcome, Step};

#[derive(Debug)]
pub(crate) struct Meal<'a> {
    /// The uses, then a wait while their effects run.
    pub steps: Vec<Step<'a>>,
    /// The items' relief beyond what the target needs.
    pub waste: Amount,
    /// Whether no meal wastes fewer whole points.
    pub is_proven: bool,
    pub outcome: Outcome<'a>,
}

/// Finds the best meal. `target` is the most that each meter may show once the effects have ended.
pub(crate) fn eat<'a>(
    rates: &Rates<'_>,
    supplies: &[Supply<'a>],
    target: Pair<Amount>,
) -> Result<Meal<'a>, NoPlan> {
    let rules = cautious_rules(rates.rules);
    let cautious = Rates::new(&rules, rates.character);
    let search = MealSearch::new(rates, &cautious, supplies, target)?;
    match search.run(Guarantee::LeastWasteAndUses) {
        Err(NoPlan::GaveUp) => {}
        answer => return answer,
    }

    // The plain items of a large inventory usually make a meal with no waste by themselves.
    let mut plain_supplies = supplies.to_vec();
    plain_supplies.retain(|supply| is_plain(supply.item));
    let plain = MealSearch::new(rates, &cautious, &plain_supplies, target)
        .and_then(|search| search.without_holding_back().run(Guarantee::LeastWaste));
    if plain.as_ref().is_ok_and(|meal| meal.waste < Amount::ONE) {
        return plain;
    }

    match (search.run(Guarantee::LeastWaste), plain) {
        (Ok(best), Ok(plain)) if best.waste.whole() == plain.waste.whole() => Ok(plain),
        (Err(NoPlan::GaveUp), Ok(plain)) => Ok(Meal {
            is_proven: false,
            ..plain
        }),
        (Err(NoPlan::GaveUp), Err(_)) => search
            .without_holding_back()
            .run(Guarantee::AnyMeal)
            .or(Err(NoPlan::GaveUp)),
        (answer, _) => answer,
    }
}

/// Whether an item acts at once and adds no thirst.
fn is_plain(item: &Item) -> bool {
    item.dose.per_turn == Pair::default() && !item.dose.instant.thirst.is_positive()
}
