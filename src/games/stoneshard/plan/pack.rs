//! The cheapest shopping list for a trip.

use super::bound::{self, Good};
use super::route::Route;
use super::search::{End, Pruning, Search};
use super::{NoPlan, Supply, without_satiety_resistance};
use crate::games::stoneshard::amount::Amount;
use crate::games::stoneshard::item::{Dose, Item};
use crate::games::stoneshard::meter::Pair;
use crate::games::stoneshard::rules::{Activity, Rates};
use crate::games::stoneshard::trip::{Body, Outcome, Step};

/// Work is counted, not timed, so that every machine gives the same plan. A unit is about one comparison of two stops.
const EXHAUSTIVE_WORK: usize = 150_000;
const PROOF_WORK: usize = 4_000_000;
const ROUND_WORK: usize = 60_000;
const TOTAL_WORK: usize = 10_000_000;

#[derive(Debug)]
pub struct Purchase<'a> {
    pub item: &'a Item,
    pub count: u32,
    pub cost: f64,
}

#[derive(Debug)]
pub struct Packing<'a> {
    pub steps: Vec<Step<'a>>,
    pub purchases: Vec<Purchase<'a>>,
    pub cost: f64,
    /// Where the search could not prove this the cheapest: what no plan costs less than.
    pub cost_floor: Option<f64>,
    pub outcome: Outcome<'a>,
}

/// Keeps both meters below `stage` throughout the activities.
pub fn pack<'a>(
    rates: &Rates<'_>,
    supplies: &[Supply<'a>],
    activities: &[(Activity, u32)],
    stage: u8,
) -> Result<Packing<'a>, NoPlan> {
    let rules = without_satiety_resistance(rates.rules);
    let route = Route::new(Rates::new(&rules, rates.character), activities, stage);
    let goods = bound::goods(&route, supplies);
    if let Some((meter, turns)) = route.long_sleep(&best_body(&route, &goods)) {
        return Err(NoPlan::LongSleep(meter, turns));
    }
    let full_route = Route::new(rates.clone(), activities, stage);
    let mut search = Search::new(full_route, route, &goods, stage);
    if let Some(meter) = search.unserved_meter() {
        return Err(NoPlan::TooLittle(meter));
    }

    match search.run(0, EXHAUSTIVE_WORK, Pruning::Equal) {
        End::Found(packing) => return Ok(packing),
        End::Exhausted => return Err(NoPlan::NoCombination),
        End::Paused { .. } => {}
    }
    // When a search runs out of work, the next starts from the furthest stop that it reached.
    let (mut root, mut allowance, mut floor) = (0, PROOF_WORK, None);
    while search.work < TOTAL_WORK {
        match search.run(root, allowance, Pruning::Behind) {
            End::Found(packing) => {
                return Ok(Packing {
                    cost_floor: floor.filter(|&floor| floor < packing.cost),
                    ..packing
                });
            }
            End::Exhausted if floor.is_none() => return Err(NoPlan::NoCombination),
            End::Exhausted => break,
            End::Paused {
                furthest,
                least_cost,
            } => {
                floor = floor.or(Some(least_cost));
                allowance = if furthest == root {
                    allowance * 2
                } else {
                    ROUND_WORK
                };
                root = furthest;
            }
        }
    }
    Err(NoPlan::GaveUp)
}

/// Both meters at 0, with the helpful part of every effect running.
fn best_body<'a>(route: &Route<'_>, goods: &[Good<'a>]) -> Body<'a> {
    let mut body = Body::new(Pair::default());
    for Good { item, dose, .. } in goods {
        let per_turn = Pair::each(|meter| dose.per_turn[meter].min(Amount::ZERO));
        let helpful = Dose {
            instant: Pair::default(),
            per_turn,
            resistance: dose.resistance.positive_part(),
            ..*dose
        };
        body.take(&route.rates, &item.id, helpful);
    }
    body
}
