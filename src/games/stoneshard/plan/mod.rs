//! What to eat now, and what to pack for a trip. `docs/stoneshard.md` states the assumptions.

mod bound;
mod eat;
mod menu;
mod pack;
mod route;
mod search;
mod sums;
#[cfg(test)]
mod tests;

pub use eat::{Meal, eat};
pub use pack::{MAX_TRIP_TICKS, Packing, Purchase, pack};

use super::amount::Amount;
use super::item::{Dose, Item};
use super::meter::{Meter, Pair, either};
use super::rules::{Activity, Rules};
use super::trip::{Happening, Outcome, Step};

/// An item that a plan may use.
#[derive(Debug, Clone, Copy)]
pub struct Supply<'a> {
    pub item: &'a Item,
    /// Uses at hand.
    pub owned: u32,
    /// `None` if no more may be bought.
    pub price: Option<f64>,
}

/// Why there is no plan.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum NoPlan {
    /// All that may be used is not enough for this meter.
    TooLittle(Meter),
    /// One sleep, of so many turns, takes this meter from 0 to the stage.
    LongSleep(Meter, u32),
    /// Each meter could be served, but no combination serves both without Vomiting.
    NoCombination,
    /// The search stopped at its limit, so a plan may yet exist.
    GaveUp,
}

/// Why a plan may not use an item.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Unfit {
    Risky,
    RaisesHunger,
}

pub fn unfit(item: &Item, allow_risky: bool) -> Option<Unfit> {
    if item.dose.instant.hunger.is_positive() || item.dose.later(Meter::Hunger).is_positive() {
        Some(Unfit::RaisesHunger)
    } else {
        (item.is_risky() && !allow_risky).then_some(Unfit::Risky)
    }
}

/// Whether an item bought fresh outlasts a trip.
pub fn keeps(item: &Item, rules: &Rules, activities: &[(Activity, u32)]) -> bool {
    let turns: u32 = activities.iter().map(|&(activity, ticks)| Step::Do(activity, ticks).turns()).sum();
    item.fresh_hours.is_none_or(|hours| hours * f64::from(rules.turns_per_hour) >= f64::from(turns))
}

/// The points that one use takes off each meter, at once and later.
fn relief(dose: &Dose) -> Pair<Amount> {
    Pair::each(|meter| (-dose.instant[meter]).positive_part() + (-dose.later(meter)).positive_part())
}

/// A dose whose effect runs only if it bears on the meters.
fn on_meters(dose: Dose) -> Dose {
    let runs = dose.resistance != Amount::ZERO || either(|meter| dose.per_turn[meter] != Amount::ZERO);
    if runs { dose } else { Dose { duration: 0, ..dose } }
}

/// Plans do not count on Satiety's resistance, which would reward overeating.
fn without_satiety_resistance(rules: &Rules) -> Rules {
    let mut rules = rules.clone();
    rules.community.satiety.hunger_resistance = Amount::ZERO;
    rules
}

fn vomits(outcome: &Outcome<'_>) -> bool {
    outcome.events.iter().any(|event| matches!(event.happening, Happening::Vomiting { .. }))
}
