//! What to pack: the cheapest shopping list that keeps both meters below a stage for a whole trip.
//!
//! The traveller goes on until the next tick would take a meter to its limit. That place is a
//! *stop*. There the plan takes one use of an item, from the stock in hand or by buying one, and
//! goes on to the next stop. A plan is a path of stops that reaches the end of the trip. The limit
//! is the threshold of the stage, less any safety margin.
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
//! Last, [`tidy`] drops needless uses and delays early ones, and [`schedule`] says when to take
//! each.

mod candidate;
mod lower_bound;
mod route;
mod schedule;
mod search;
mod stock;
mod stop;
mod tidy;

use std::collections::BTreeMap;

use candidate::Candidate;
use route::{Route, Use};
pub(crate) use schedule::ScheduleEntry;
use search::{Search, SearchResult};
use stock::{Source, Stock};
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

/// The fees that [`lighten`] tries, as multiples of the mean price in the cheapest list.
const FEE_MULTIPLES: [f64; 4] = [1.0, 3.0, 10.0, 100.0];

/// A line of the shopping list.
#[derive(Debug)]
pub(crate) struct Purchase<'a> {
    pub item: &'a Item,
    pub count: u32,
    pub cost: f64,
}

#[derive(Debug)]
pub(crate) struct Packing<'a> {
    /// The trip, with each use in its place.
    pub steps: Vec<Step<'a>>,
    /// The uses, each with what tells the player to take it.
    pub schedule: Vec<ScheduleEntry<'a>>,
    /// In the order of the items' ids.
    pub purchases: Vec<Purchase<'a>>,
    pub cost: f64,
    /// No plan costs less than this. It is `None` if this plan is proven cheapest.
    pub lower_bound: Option<f64>,
    pub outcome: Outcome<'a>,
}

impl Packing<'_> {
    /// How many items it buys.
    pub(crate) fn item_count(&self) -> u32 {
        self.purchases.iter().map(|line| line.count).sum()
    }
}

/// What a packing list must keep within.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Limits {
    /// Both meters stay below this stage.
    pub stage: u8,
    /// They also stay this many points below its threshold.
    pub margin: Amount,
    /// The most items that may be bought; `None` if there is no limit.
    pub max_purchases: Option<u32>,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            stage: 1,
            margin: Amount::ZERO,
            max_purchases: None,
        }
    }
}

impl Limits {
    fn with_any_number_of_items(self) -> Self {
        Self {
            max_purchases: None,
            ..self
        }
    }

    fn allows(self, packing: &Packing<'_>) -> bool {
        self.max_purchases
            .is_none_or(|max| packing.item_count() <= max)
    }
}

/// Finds the cheapest way through a trip that keeps within the limits.
pub(crate) fn pack<'a>(
    rates: &Rates<'_>,
    supplies: &[Supply<'a>],
    trip: &[Leg],
    limits: &Limits,
) -> Result<Packing<'a>, NoPlan> {
    // A limit on items makes the search harder, and the cheapest list may be within it anyway.
    let cheapest = search_within(rates, supplies, trip, &limits.with_any_number_of_items())?;
    if limits.allows(&cheapest) {
        return Ok(cheapest);
    }
    match search_within(rates, supplies, trip, limits) {
        Err(NoPlan::NoCombination) => Err(NoPlan::TooManyItems {
            cheapest_buys: cheapest.item_count(),
        }),
        Err(NoPlan::GaveUp) => lighten(rates, supplies, trip, limits, &cheapest),
        answer => answer,
    }
}

/// Finds a list within the limit on items where the exact search could not. It searches with no
/// limit but a rising fee on each item, which favours few and large ones, until a list fits.
fn lighten<'a>(
    rates: &Rates<'_>,
    supplies: &[Supply<'a>],
    trip: &[Leg],
    limits: &Limits,
    cheapest: &Packing<'a>,
) -> Result<Packing<'a>, NoPlan> {
    let mean_price = (cheapest.cost / f64::from(cheapest.item_count())).ceil();
    for multiple in FEE_MULTIPLES {
        let fee = mean_price * multiple;
        let mut dearer = supplies.to_vec();
        for supply in &mut dearer {
            supply.price = supply.price.map(|price| price + fee);
        }
        if let Ok(mut packing) =
            search_within(rates, &dearer, trip, &limits.with_any_number_of_items())
            && limits.allows(&packing)
        {
            for line in &mut packing.purchases {
                line.cost -= fee * f64::from(line.count);
            }
            packing.cost -= fee * f64::from(packing.item_count());
            packing.lower_bound = cheapest.lower_bound.or(Some(cheapest.cost));
            return Ok(packing);
        }
    }
    Err(NoPlan::GaveUp)
}

fn search_within<'a>(
    rates: &Rates<'_>,
    supplies: &[Supply<'a>],
    trip: &[Leg],
    limits: &Limits,
) -> Result<Packing<'a>, NoPlan> {
    let rules = cautious_rules(rates.rules);
    let route = Route::new(Rates::new(&rules, rates.character), trip, limits);
    let candidates = candidate::select(&route, supplies);
    route.check_sleeps(&best_possible_body(&route, &candidates))?;
    let full_route = Route::new(rates.clone(), trip, limits);
    let search = Search::new(&route, &full_route, &candidates, limits.max_purchases);
    let path = cheapest_path(search)?;

    let uses = tidy::tidy(&full_route, path.uses);
    let steps = route.steps(&uses);
    let purchases = purchases(&route, &candidates, &uses);
    let cost = purchases.iter().fold(0.0, |sum, line| sum + line.cost);
    Ok(Packing {
        outcome: simulate(rates, &steps),
        schedule: schedule::schedule(&full_route, &uses, limits.stage),
        steps,
        purchases,
        cost,
        lower_bound: path.lower_bound.filter(|&bound| bound < cost),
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
fn purchases<'a>(
    route: &Route<'_>,
    candidates: &[Candidate<'a>],
    uses: &[Use<'a>],
) -> Vec<Purchase<'a>> {
    let mut purchases = BTreeMap::new();
    let mut stock = Stock::new(candidates, None);
    let mut refills = 0;
    for &Use { position, item } in uses {
        if route.refills_before(position) > refills {
            refills = route.refills_before(position);
            stock.refill(candidates);
        }
        let index = candidates.iter().position(|other| other.item.id == item.id);
        if let Some(index) = index
            && stock.take(index, &candidates[index]) == Some(Source::Bought)
        {
            let line = purchases.entry(&item.id).or_insert(Purchase {
                item,
                count: 0,
                cost: 0.0,
            });
            line.count += 1;
            line.cost += candidates[index].price.unwrap_or_default();
        }
    }
    purchases.into_values().collect()
}
