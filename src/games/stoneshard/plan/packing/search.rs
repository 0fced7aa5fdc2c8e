//! The A* search over what to take at each stop. The parent module has the overview.
//!
//! A stop may have two hundred candidates, and most are never worth trying. So a stop is first
//! *opened*, which only lists them with a lower bound each. It then goes back into the queue, and
//! makes one child each time that its next candidate is the most promising thing there.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use super::candidate::Candidate;
use super::lower_bound::{LowerBound, TOLERANCE};
use super::route::{Outlook, Route, Use};
use super::stock::{Source, Stock};
use super::stop::{Choice, Parent, Pruning, Stop};
use super::tidy;
use crate::games::stoneshard::amount::Amount;
use crate::games::stoneshard::meter::{Meter, Pair};
use crate::games::stoneshard::trip::Body;

// The work of each action, in comparisons of two stops.
const WORK_PER_CHILD: usize = 60;
const WORK_PER_CHOICE: usize = 8;
const WORK_PER_STOCKED_ITEM: usize = 4;

pub(super) enum SearchResult<'a> {
    Found(Vec<Use<'a>>),
    NoPath,
    OutOfWork {
        /// The index of the stop that is furthest along.
        furthest: usize,
        /// No path through the root costs less than this.
        bound: f64,
    },
}

/// A cost that can be sorted. Costs are never negative, so their bits sort as they do.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct CostKey(u64);

impl CostKey {
    fn new(cost: f64) -> Self {
        Self(cost.to_bits())
    }

    fn cost(self) -> f64 {
        f64::from_bits(self.0)
    }
}

/// Entries compare field by field: the least bound goes first, then the furthest and newest stop.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct QueueEntry {
    bound: Reverse<CostKey>,
    position: u32,
    stop: usize,
    is_open: bool,
}

/// The indices of the stops that one run has opened, by their cost.
type Opened = BTreeMap<CostKey, Vec<usize>>;

pub(super) struct Search<'a, 'r> {
    /// The trip under the cautious rules, which the search goes by.
    route: &'r Route<'r>,
    /// The trip under the full rules, which a finished path must hold under too.
    full_route: &'r Route<'r>,
    candidates: &'r [Candidate<'a>],
    lower_bound: LowerBound<'a>,
    stops: Vec<Stop<'a>>,
    /// The work done so far, in all runs.
    pub work: usize,
}

impl<'a, 'r> Search<'a, 'r> {
    /// The index of the first stop.
    pub(super) const START: usize = 0;

    pub(super) fn new(
        route: &'r Route<'r>,
        full_route: &'r Route<'r>,
        candidates: &'r [Candidate<'a>],
        max_purchases: Option<u32>,
    ) -> Self {
        let stock = Stock::new(candidates, max_purchases);
        let mut search = Self {
            route,
            full_route,
            candidates,
            lower_bound: LowerBound::new(candidates),
            stops: Vec::new(),
            work: 0,
        };
        search.go_to_next_stop(None, Body::new(route.rates.character.start), 0.0, stock);
        search
    }

    /// A meter that needs more than is carried, and for which nothing is sold.
    pub(super) fn unserved_meter(&self) -> Option<Meter> {
        Meter::BOTH.into_iter().find(|&meter| {
            let mut lacking = Pair::default();
            lacking[meter] = self.stops[Self::START].lacking[meter];
            self.lower_bound.cost(lacking, None).is_infinite()
        })
    }

    /// Searches for the cheapest path through the stop `root`, with at most `budget` more work.
    pub(super) fn run(&mut self, root: usize, budget: usize, pruning: Pruning) -> SearchResult<'a> {
        let first = &self.stops[root];
        let root_bound = first.cost + self.lower_bound.cost(first.lacking, first.stock.free_slots);
        let mut queue = BinaryHeap::from([self.entry(root, root_bound, 0.0, false)]);
        let mut opened = Opened::new();
        let mut furthest = root;
        let max_work = self.work + budget;
        while let Some(entry) = queue.pop() {
            let Reverse(key) = entry.bound;
            let bound = key.cost();
            let index = entry.stop;
            if self.work > max_work {
                return SearchResult::OutOfWork { furthest, bound };
            }
            if entry.is_open {
                if let Some(child) = self.try_next_choice(index) {
                    let child_bound = self.bound_of(&self.stops[child]);
                    if child_bound.is_finite() {
                        queue.push(self.entry(child, child_bound, bound, false));
                    }
                }
            } else {
                if let Some(uses) = self.finished_path(index) {
                    return SearchResult::Found(uses);
                }
                if self.is_pruned(index, &opened, bound - root_bound, pruning) {
                    continue;
                }
                let cost = CostKey::new(self.stops[index].cost);
                opened.entry(cost).or_default().push(index);
                if self.stops[index].is_further_than(&self.stops[furthest]) {
                    furthest = index;
                }
                self.open(index);
            }
            if let Some(next) = self.stops[index].untried.last() {
                queue.push(self.entry(index, next.bound, bound, true));
            }
        }
        SearchResult::NoPath
    }

    /// An entry for the queue. A path's bound is never below that of the path that it continues.
    fn entry(&self, stop: usize, bound: f64, parent_bound: f64, is_open: bool) -> QueueEntry {
        let bound = self.lower_bound.rounded(bound).max(parent_bound);
        QueueEntry {
            bound: Reverse(CostKey::new(bound)),
            position: self.stops[stop].position,
            stop,
            is_open,
        }
    }

    /// Whether an opened stop makes this one needless. `slack` is how far the bound has risen in
    /// this run. A stop that is cheaper by more than that cannot also be ahead, so it is skipped.
    fn is_pruned(&mut self, index: usize, opened: &Opened, slack: f64, pruning: Pruning) -> bool {
        let stop = &self.stops[index];
        let cheapest = (stop.cost - slack.max(0.0) - TOLERANCE).max(0.0);
        let costs = CostKey::new(cheapest)..=CostKey::new(stop.cost);
        for (_, rivals) in opened.range(costs).rev() {
            for &rival in rivals {
                self.work += 1;
                if self.stops[rival].prunes(stop, pruning) {
                    return true;
                }
            }
        }
        false
    }

    /// A lower bound on the cost of any whole plan that passes through a stop.
    fn bound_of(&self, stop: &Stop<'_>) -> f64 {
        let mut rest = self.lower_bound.cost(stop.lacking, stop.stock.free_slots);
        for meter in Meter::BOTH {
            if !self.route.is_at_limit(&stop.body, meter) {
                continue;
            }
            let excess = (stop.body.meters[meter] - self.route.limits[meter]).to_f64();
            let in_hand = stop
                .stock
                .sum(self.candidates, |item| item.instant_relief[meter]);
            let urgent_cost =
                self.lower_bound
                    .urgent_cost(stop.lacking, meter, excess - in_hand, &stop.body);
            rest = rest.max(urgent_cost);
        }
        stop.cost + rest
    }

    /// Lists what may be taken at a stop.
    fn open(&mut self, index: usize) {
        let stop = &self.stops[index];
        let mut untried = Vec::new();
        for candidate in 0..self.candidates.len() {
            if let Some(bound) = self.bound_with(stop, candidate) {
                untried.push(Choice { candidate, bound });
            }
        }
        // Of two choices with the same bound, the one that does more for the fuller meter is tried
        // first.
        let fuller = self.route.fuller_meter(&stop.body);
        untried.sort_unstable_by(|a, b| {
            let relief_of_a = self.candidates[a.candidate].relief[fuller];
            let relief_of_b = self.candidates[b.candidate].relief[fuller];
            f64::total_cmp(&b.bound, &a.bound)
                .then(relief_of_a.total_cmp(&relief_of_b))
                .then(b.candidate.cmp(&a.candidate))
        });
        self.stops[index].untried = untried;
        self.work += self.candidates.len() * WORK_PER_CHOICE;
    }

    /// The bound of a stop once a candidate is taken there; `None` if there is none to take.
    fn bound_with(&self, stop: &Stop<'_>, index: usize) -> Option<f64> {
        if stop.stock.has(index) {
            return Some(self.bound_of(stop));
        }
        let candidate = &self.candidates[index];
        let uses = f64::from(candidate.uses);
        let lacking = Pair::each(|meter| stop.lacking[meter] - candidate.relief[meter] * uses);
        let free_slots = match stop.stock.free_slots {
            Some(slots) => Some(slots.checked_sub(1)?),
            None => None,
        };
        let bound = stop.cost + candidate.price? + self.lower_bound.cost(lacking, free_slots);
        bound.is_finite().then_some(bound)
    }

    /// Takes the next choice of a stop, and returns the index of the stop that this leads to.
    fn try_next_choice(&mut self, index: usize) -> Option<usize> {
        self.work += WORK_PER_CHILD;
        let choice = self.stops[index].untried.pop()?;
        let stop = &self.stops[index];
        let candidate = &self.candidates[choice.candidate];
        let mut body = stop.body.clone();
        if !self.route.take(&mut body, candidate.item) || body == stop.body {
            return None;
        }
        let mut cost = stop.cost;
        let mut stock = stop.stock.clone();
        if stock.take(choice.candidate, candidate)? == Source::Bought {
            cost += candidate.price?;
        }
        let parent = Parent {
            stop: index,
            candidate: choice.candidate,
        };
        Some(self.go_to_next_stop(Some(parent), body, cost, stock))
    }

    /// Goes on as far as the limits allow, adds a stop there and returns its index.
    fn go_to_next_stop(
        &mut self,
        parent: Option<Parent>,
        mut body: Body<'a>,
        cost: f64,
        mut stock: Stock,
    ) -> usize {
        let from = parent.map_or(0, |parent| self.stops[parent.stop].position);
        let position = self.route.go(&mut body, from, self.route.length);
        let refills = self.route.refills_before(position);
        if refills > self.route.refills_before(from) {
            stock.refill(self.candidates);
        }
        let outlook = self.route.outlook(&body, position);
        let lacking = Pair::each(|meter| self.lacking(meter, &outlook, &stock));
        self.work += stock.kinds() * WORK_PER_STOCKED_ITEM;
        self.stops.push(Stop {
            parent,
            position,
            refills,
            body,
            cost,
            stock,
            outlook,
            lacking,
            untried: Vec::new(),
        });
        self.stops.len() - 1
    }

    /// A lower bound on the points that must still be bought for a meter. A container serves again
    /// after each refill, so for thirst it is the need of the thirstiest stretch between refills.
    fn lacking(&self, meter: Meter, outlook: &Outlook, stock: &Stock) -> f64 {
        if !self.route.is_limited(meter) {
            return 0.0;
        }
        let lacking = self.shortfall(meter, outlook.best[meter], stock);
        if meter == Meter::Thirst
            && let Some(thirst) = outlook.thirst_after_refill
        {
            let mut refilled = stock.clone();
            refilled.refill(self.candidates);
            return lacking.max(self.shortfall(meter, thirst, &refilled));
        }
        lacking
    }

    /// How far a meter at `value` would still be over its limit with all the stock used.
    fn shortfall(&self, meter: Meter, value: Amount, stock: &Stock) -> f64 {
        let excess = (value - self.route.limits[meter]).to_f64();
        excess - stock.sum(self.candidates, |item| item.relief[meter])
    }

    /// The uses on the path to a stop, if that is the end of the trip and they hold.
    fn finished_path(&self, mut index: usize) -> Option<Vec<Use<'a>>> {
        let last = &self.stops[index];
        if !self.route.is_done(&last.body, last.position) {
            return None;
        }
        let mut uses = Vec::new();
        while let Some(parent) = self.stops[index].parent {
            uses.push(Use {
                position: self.stops[parent.stop].position,
                item: self.candidates[parent.candidate].item,
            });
            index = parent.stop;
        }
        uses.reverse();
        tidy::holds(self.full_route, &uses).then_some(uses)
    }
}
