//! The items that are worth trying on a trip.

use super::route::Route;
use crate::games::stoneshard::item::{Dose, Item};
use crate::games::stoneshard::meter::Pair;
use crate::games::stoneshard::plan::{Supply, meters_only};

/// An item that the search may take at a stop.
#[derive(Clone)]
pub(super) struct Candidate<'a> {
    pub item: &'a Item,
    pub dose: Dose,
    /// How many uses of it the traveller has at the start.
    pub owned: u32,
    /// How many whole items those uses are in.
    pub owned_items: u32,
    /// Whether it is water, and the trip has somewhere to refill it.
    pub is_refilled: bool,
    /// `None` if no more may be bought.
    pub price: Option<f64>,
    /// How many uses one whole item has.
    pub uses: u32,
    /// The most that one use can take off each meter on this trip.
    pub relief: Pair<f64>,
    /// The part of that which comes at once.
    pub instant_relief: Pair<f64>,
}

impl<'a> Candidate<'a> {
    fn new(route: &Route<'_>, supply: &Supply<'a>) -> Self {
        let dose = meters_only(supply.item.dose);
        // An item cannot take off more than the meter ever holds.
        let instant = Pair::each(|meter| {
            let highest = route.limits[meter].max(route.rates.character.start[meter]);
            (-dose.instant[meter]).positive_part().min(highest)
        });
        let mut relief = Pair::each(|meter| instant[meter] + (-dose.later(meter)).positive_part());
        relief.hunger += route
            .max_resistible_hunger(dose.duration)
            .scaled(dose.resistance.positive_part())
            .divided(100);
        Self {
            item: supply.item,
            dose,
            owned: supply.owned,
            owned_items: supply.owned_items,
            is_refilled: supply.item.is_water() && route.refills_before(route.length) > 0,
            price: supply.price,
            uses: route.rates.rules.uses_or_one(&supply.item.id),
            relief: Pair::each(|meter| relief[meter].to_f64()),
            instant_relief: Pair::each(|meter| instant[meter].to_f64()),
        }
    }

    /// Whether it does all that `other` does. The timed effects of different items add up, so an
    /// item that has one is never replaced.
    fn replaces(&self, other: &Self) -> bool {
        other.dose.duration == 0
            && self.dose == other.dose
            && self.uses >= other.uses
            && (self.is_refilled || !other.is_refilled)
    }
}

/// The supplies that can help, cheapest first, without the dearer of two that do the same.
pub(super) fn select<'a>(route: &Route<'_>, supplies: &[Supply<'a>]) -> Vec<Candidate<'a>> {
    let mut by_price = supplies.to_vec();
    by_price.sort_by(|a, b| f64::total_cmp(&price_or_max(a), &price_or_max(b)));
    let mut selected: Vec<Candidate<'a>> = Vec::new();
    for supply in &by_price {
        let candidate = Candidate::new(route, supply);
        let helps = candidate.relief.hunger + candidate.relief.thirst > 0.0;
        let is_worth_buying = candidate.price.is_some()
            && !selected.iter().any(|cheaper| cheaper.replaces(&candidate));
        if helps && (candidate.owned_items > 0 || is_worth_buying) {
            selected.push(candidate);
        }
    }
    selected
}

fn price_or_max(supply: &Supply<'_>) -> f64 {
    supply.price.unwrap_or(f64::MAX)
}
