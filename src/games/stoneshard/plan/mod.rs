//! Two planners: [`eat`] says what to eat now, and [`pack`] says what to buy for a trip.
//!
//! Both search under slightly cautious rules, and then check their answer with the simulation that
//! `survive` runs. `docs/games/stoneshard.md` states their assumptions for players.

mod meal;
mod packing;
#[cfg(test)]
mod tests;

pub(crate) use meal::{Meal, eat};
pub(crate) use packing::{Limits, Packing, Purchase, ScheduleEntry, pack};

use super::amount::Amount;
use super::item::{Dose, Item};
use super::meter::{Meter, Pair, either};
use super::rules::Rules;
use super::trip::{Leg, Step};
use crate::problem::{Problem, Result, shorten};

/// The most turns and hits in a trip to plan.
pub(crate) const MAX_TRIP_TICKS: u32 = 100_000;

/// Reads the steps of a trip to plan. None of them may use an item.
pub(crate) fn read_trip(
    texts: impl IntoIterator<Item = impl AsRef<str>>,
    rules: &Rules,
) -> Result<Vec<Leg>> {
    let steps = Step::parse_all(texts, rules, |typed| {
        Err(item_in_trip(&format!("use:{typed}")))
    })?;
    let total: u32 = steps.iter().map(Step::ticks).sum();
    if total > MAX_TRIP_TICKS {
        let message =
            format!("this trip has {total} turns and hits; a plan covers at most {MAX_TRIP_TICKS}");
        return Err(Problem::new(message).into());
    }
    Ok(steps.iter().filter_map(Step::leg).collect())
}

/// The error for an item that was typed among the steps of a trip to plan.
pub(crate) fn item_in_trip(text: &str) -> Problem {
    Problem::new(format!(
        "`{}` is not part of a trip to plan: the plan chooses the items",
        shorten(text)
    ))
    .help("`statwright plan` takes what you carry as --have ITEM:USES,ITEM:USES")
}

/// An item that a plan may use.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Supply<'a> {
    pub item: &'a Item,
    /// How many uses of it the traveller has already.
    pub owned: u32,
    /// How many whole items those uses are in. An empty container of water counts too.
    pub owned_items: u32,
    /// `None` if no more may be bought.
    pub price: Option<f64>,
}

impl<'a> Supply<'a> {
    /// An item that the traveller does not have, and may buy at the table's price.
    pub(crate) fn for_sale(item: &'a Item) -> Self {
        Self {
            item,
            owned: 0,
            owned_items: 0,
            price: item.price,
        }
    }
}

/// Why there is no plan.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum NoPlan {
    /// All the items that may be used are not enough for this meter.
    TooLittle(Meter),
    /// One sleep takes this meter from 0 to its limit.
    LongSleep { meter: Meter, sleep: Leg },
    /// The relief would add up, but salt, alcohol, Vomiting or timing spoils every combination.
    NoCombination,
    /// There is a plan, but none with so few items. The cheapest buys this many.
    TooManyItems { cheapest_buys: u32 },
    /// The search stopped at its limit, so a plan may yet exist.
    GaveUp,
}

/// Why a plan may not use an item.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Exclusion {
    Risky,
    RaisesHunger,
}

/// Why a plan may not use this item, even if the traveller has it; `None` if it may.
pub(crate) fn exclusion(item: &Item, allow_risky: bool) -> Option<Exclusion> {
    if item.dose.instant.hunger.is_positive() || item.dose.later(Meter::Hunger).is_positive() {
        Some(Exclusion::RaisesHunger)
    } else if item.is_risky() && !allow_risky {
        Some(Exclusion::Risky)
    } else {
        None
    }
}

/// Whether a plan may buy an item that nobody asked for by name.
pub(crate) fn is_bought_by_default(item: &Item, allow_risky: bool) -> bool {
    exclusion(item, allow_risky).is_none() && (allow_risky || item.is_safe())
}

/// Whether an item that is bought fresh lasts to the end of a trip.
pub(crate) fn stays_fresh(item: &Item, rules: &Rules, trip: &[Leg]) -> bool {
    let turns: u32 = trip.iter().map(Leg::turns).sum();
    item.fresh_hours
        .is_none_or(|hours| hours * f64::from(rules.turns_per_hour) >= f64::from(turns))
}

/// The points that one use takes off each meter, at once and later.
fn relief(dose: &Dose) -> Pair<Amount> {
    Pair::each(|meter| {
        (-dose.instant[meter]).positive_part() + (-dose.later(meter)).positive_part()
    })
}

/// The dose with no duration, unless its timed effect bears on a meter. The searches can then treat
/// two states as equal when they differ only in effects that do not matter to them.
fn meters_only(dose: Dose) -> Dose {
    if dose.resistance != Amount::ZERO || either(|meter| dose.per_turn[meter] != Amount::ZERO) {
        return dose;
    }
    Dose {
        duration: 0,
        ..dose
    }
}

/// The rules to search with. Satiety gives no resistance in them, since that would reward
/// overeating.
fn cautious_rules(rules: &Rules) -> Rules {
    let mut rules = rules.clone();
    rules.community.satiety.hunger_resistance = Amount::ZERO;
    rules
}
