//! What to pack: the cheapest shopping list that keeps both meters below a stage for a whole trip.
//!
//! The traveller goes on until the next tick would take a meter to its limit. That place is a
//! *stop*. There the plan takes one use of an item, from the stock in hand or by buying one, and
//! goes on to the next stop. A plan is a path of stops that reaches the end of the trip.
//!
//! The search for the cheapest path is A*. It always continues from the stop whose cost so far,
//! plus a *lower bound* on the cost of the rest, is least. The rest of the trip never costs less
//! than that bound (see [`lower_bound`]), so the first path to reach the end is the cheapest.
//!
//! Many paths lead to nearly the same place. *Dominance pruning* drops a stop when another, which
//! cost no more, is at least as far along and at least as well fed and stocked; see [`stop`].
//!
//! The search has three phases, each with a budget of work:
//!
//! 1. It drops only duplicate stops. This is exact, and enough for a few kinds of item.
//! 2. It starts again with dominance pruning.
//! 3. It commits to the furthest stop so far, and searches on from there in short rounds. The plan
//!    is then valid but not proven cheapest, and comes with the lower bound of phase 2.
//!
//! Last, [`tidy`] drops needless uses and delays early ones.

mod candidate;
mod lower_bound;
mod route;
mod search;
mod stop;
mod tidy;

use candidate::Candidate;
use route::{Route, Use};
use search::{Search, SearchResult};
use stop::Pruning;

use super::{NoPlan, Supply, cautious_rules};
use crate::games::stoneshard::amount::Amount;
use crate::games::stoneshard::item::{Dose, Item};
use crate::games::stoneshard::meter::Pair;
use crate::games::stoneshard::rules::Rates;
use crate::games::stoneshard::trip::{Body, Leg, Outcome, Step, simulate};

// Work is counted, not timed, so that every machine gives the same plan. A unit of work is about
// one comparison of two stops.
const EXACT_PHASE_WORK: usize = 150_000;
const PRUNING_PHASE_WORK: usize = 4_000_000;
const ROUND_WORK: usize = 60_000;
const MAX_WORK: usize = 10_000_000;

/// A line of the shopping list.
#[derive(Debug)]
pub struct Purchase<'a> {
    pub item: &'a Item,
    pub count: u32,
    pub cost: f64,
}

#[derive(Debug)]
pub struct Packing<'a> {
    /// The trip, with each use in its place.
    pub steps: Vec<Step<'a>>,
    /// In the order of the items' ids.
    pub purchases: Vec<Purchase<'a>>,
    pub cost: f64,
    /// No plan costs less than this. It is `None` if this plan is proven cheapest.
    pub lower_bound: Option<f64>,
    pub outcome: Outcome<'a>,
}

/// Finds the cheapest way to keep both meters below `stage` throughout a trip.
pub fn pack<'a>(
    rates: &Rates<'_>,
    supplies: &[Supply<'a>],
    trip: &[Leg],
    stage: u8,
) -> Result<Packing<'a>, NoPlan> {
    let rules = cautious_rules(rates.rules);
    let route = Route::new(Rates::new(&rules, rates.character), trip, stage);
    let candidates = candidate::select(&route, supplies);
    route.check_sleeps(&best_possible_body(&route, &candidates))?;
    let full_route = Route::new(rates.clone(), trip, stage);
    let path = cheapest_path(Search::new(&route, &full_route, &candidates))?;

    let uses = tidy::tidy(&full_route, path.uses);
    let steps = route.steps(&uses);
    let outcome = simulate(rates, &steps);
    let purchases = purchases(&candidates, &uses);
    let cost = purchases.iter().fold(0.0, |sum, line| sum + line.cost);
    Ok(Packing {
        steps,
        purchases,
        cost,
        lower_bound: path.lower_bound.filter(|&bound| bound < cost),
        outcome,
    })
}

/// What the search found.
struct Path<'a> {
    uses: Vec<Use<'a>>,
    /// `None` if no path is cheaper.
    lower_bound: Option<f64>,
}

/// Runs the three phases of the search.
fn cheapest_path<'a>(mut search: Search<'a, '_>) -> Result<Path<'a>, NoPlan> {
    if let Some(meter) = search.unserved_meter() {
        return Err(NoPlan::TooLittle(meter));
    }
    let mut lower_bound = None;
    match search.run(Search::START, EXACT_PHASE_WORK, Pruning::Duplicates) {
        SearchResult::Found(uses) => return Ok(Path { uses, lower_bound }),
        SearchResult::NoPath => return Err(NoPlan::NoCombination),
        SearchResult::OutOfWork { .. } => {}
    }

    let mut root = Search::START;
    let mut budget = PRUNING_PHASE_WORK;
    while search.work < MAX_WORK {
        match search.run(root, budget, Pruning::Dominated) {
            SearchResult::Found(uses) => return Ok(Path { uses, lower_bound }),
            SearchResult::NoPath if lower_bound.is_none() => return Err(NoPlan::NoCombination),
            SearchResult::NoPath => break,
            SearchResult::OutOfWork { furthest, bound } => {
                lower_bound.get_or_insert(bound);
                budget = if furthest == root {
                    budget * 2
                } else {
                    ROUND_WORK
                };
                root = furthest;
            }
        }
    }
    Err(NoPlan::GaveUp)
}

/// Both meters at 0, with the helpful part of every candidate's effect running.
fn best_possible_body<'a>(route: &Route<'_>, candidates: &[Candidate<'a>]) -> Body<'a> {
    let mut body = Body::new(Pair::default());
    for Candidate { item, dose, .. } in candidates {
        let helpful = Dose {
            instant: Pair::default(),
            per_turn: Pair::each(|meter| dose.per_turn[meter].min(Amount::ZERO)),
            resistance: dose.resistance.positive_part(),
            duration: dose.duration,
        };
        body.take(&route.rates, &item.id, helpful);
    }
    body
}

/// What must be bought for these uses, in the order of the items' ids.
fn purchases<'a>(candidates: &[Candidate<'a>], uses: &[Use<'a>]) -> Vec<Purchase<'a>> {
    let mut purchases = Vec::new();
    for candidate in candidates {
        let item = candidate.item;
        let taken = uses.iter().filter(|taken| taken.item.id == item.id).count() as u32;
        let count = taken
            .saturating_sub(candidate.owned)
            .div_ceil(candidate.uses);
        if count > 0 {
            let cost = candidate.price.unwrap_or_default() * f64::from(count);
            purchases.push(Purchase { item, count, cost });
        }
    }
    purchases.sort_by_key(|purchase| &purchase.item.id);
    purchases
}
