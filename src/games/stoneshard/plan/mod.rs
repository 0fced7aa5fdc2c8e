//! What to eat now, and what to pack for a trip. `docs/games/stoneshard.md` states the assumptions.

mod bound;
mod eat;
mod menu;
mod pack;
mod route;
mod search;
mod sums;
#[cfg(test)]
mod tests;
mod tidy;

pub use eat::{Meal, eat};
pub use pack::{Packing, Purchase, pack};

use super::amount::Amount;
use super::item::{Dose, Item};
use super::meter::{Meter, Pair, either};
use super::rules::{Activity, Rules};
use super::trip::{Happening, Outcome, Step};
use crate::problem::{Problem, Result, shorten};

/// The most turns and hits in a trip to plan.
const MAX_TRIP_TICKS: u32 = 100_000;

/// Reads the steps of a trip to plan, as activities and their ticks.
pub fn trip(
    texts: impl IntoIterator<Item = impl AsRef<str>>,
    rules: &Rules,
) -> Result<Vec<(Activity, u32)>> {
    let steps = Step::parse_all(texts, rules, |typed| {
        Err(not_a_step(&format!("use:{typed}")))
    })?;
    let total: u32 = steps.iter().map(Step::ticks).sum();
    if total > MAX_TRIP_TICKS {
        return Err(Problem::new(format!(
            "this trip has {total} turns and hits; a plan covers at most {MAX_TRIP_TICKS}"
        ))
        .into());
    }
    Ok(steps.iter().filter_map(Step::activity).collect())
}

pub fn not_a_step(text: &str) -> Problem {
    Problem::new(format!(
        "`{}` is not part of a trip to plan: the plan chooses the items",
        shorten(text)
    ))
    .help("`statwright plan` takes what you carry as --have ITEM:USES,ITEM:USES")
}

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
    /// The relief would add up, but salt, alcohol, Vomiting or timing spoils every combination.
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

/// Whether a plan buys an item that nobody asked for by name. Food that intoxicates needs leave.
pub fn is_bought_by_default(item: &Item, allow_risky: bool) -> bool {
    allow_risky || item.is_safe()
}

/// Whether an item bought fresh outlasts a trip.
pub fn keeps(item: &Item, rules: &Rules, activities: &[(Activity, u32)]) -> bool {
    let turns: u32 = activities
        .iter()
        .map(|&(activity, ticks)| Step::Do(activity, ticks).turns())
        .sum();
    item.fresh_hours
        .is_none_or(|hours| hours * f64::from(rules.turns_per_hour) >= f64::from(turns))
}

/// The points that one use takes off each meter, at once and later.
fn relief(dose: &Dose) -> Pair<Amount> {
    Pair::each(|meter| {
        (-dose.instant[meter]).positive_part() + (-dose.later(meter)).positive_part()
    })
}

/// A dose whose effect runs only if it bears on the meters.
fn on_meters(dose: Dose) -> Dose {
    let runs =
        dose.resistance != Amount::ZERO || either(|meter| dose.per_turn[meter] != Amount::ZERO);
    if runs {
        dose
    } else {
        Dose {
            duration: 0,
            ..dose
        }
    }
}

/// Plans do not count on Satiety's resistance, which would reward overeating.
fn without_satiety_resistance(rules: &Rules) -> Rules {
    let mut rules = rules.clone();
    rules.community.satiety.hunger_resistance = Amount::ZERO;
    rules
}

fn vomits(outcome: &Outcome<'_>) -> bool {
    outcome
        .events
        .iter()
        .any(|event| matches!(event.happening, Happening::Vomiting { .. }))
}
