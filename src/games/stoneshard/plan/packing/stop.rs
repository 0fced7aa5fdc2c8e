//! A stop of the search, and when one stop makes another needless.

use super::route::Outlook;
use super::stock::Stock;
use crate::games::stoneshard::amount::Amount;
use crate::games::stoneshard::meter::{Pair, either};
use crate::games::stoneshard::trip::Body;

/// A place where the traveller must take something, or the end of the trip.
pub(super) struct Stop<'a> {
    /// `None` for the first stop.
    pub parent: Option<Parent>,
    pub position: u32,
    /// How many refills lie behind.
    pub refills: usize,
    pub body: Body<'a>,
    /// The crowns spent so far.
    pub cost: f64,
    pub stock: Stock,
    pub outlook: Outlook,
    /// A lower bound on the points that must still be bought.
    pub lacking: Pair<f64>,
    /// What is still to try here, with the most promising last.
    pub untried: Vec<Choice>,
}

/// How a stop was reached: the index of the stop before, and of the candidate taken there.
#[derive(Clone, Copy)]
pub(super) struct Parent {
    pub stop: usize,
    pub candidate: usize,
}

/// A candidate to take at a stop.
pub(super) struct Choice {
    pub candidate: usize,
    /// A lower bound on the cost of any whole plan that takes it here.
    pub bound: f64,
}

/// Which stops are dropped in favour of one that cost no more.
#[derive(Clone, Copy)]
pub(super) enum Pruning {
    /// Only its duplicates. This never loses the cheapest plan.
    Duplicates,
    /// Also the stops that it dominates. In rare cases this loses the cheapest plan, because an
    /// earlier stop can suit a timed effect better.
    Dominated,
}

impl Stop<'_> {
    /// Whether it is further along than `other`, or as far with lower meters.
    pub(super) fn is_further_than(&self, other: &Self) -> bool {
        if self.position != other.position {
            return self.position > other.position;
        }
        self.meter_sum() < other.meter_sum()
    }

    fn meter_sum(&self) -> Amount {
        self.body.meters.hunger + self.body.meters.thirst
    }

    /// Whether `other`, which cost at least as much, can be dropped.
    pub(super) fn prunes(&self, other: &Self, pruning: Pruning) -> bool {
        match pruning {
            Pruning::Duplicates => {
                self.position == other.position
                    && self.body == other.body
                    && self.stock == other.stock
            }
            Pruning::Dominated => self.dominates(other),
        }
    }

    /// Whether it is at least as far along, as well fed and as well stocked as `other`.
    fn dominates(&self, other: &Self) -> bool {
        // An outlook reaches only to the next refill, so two compare only if that is the same one.
        if self.position < other.position
            || self.refills != other.refills
            || either(|meter| self.outlook.best[meter] > other.outlook.best[meter])
        {
            return false;
        }
        (self.is_better_fed_at_worst(other) || self.has_the_same_effects(other))
            && self.stock.covers(&other.stock)
    }

    /// Whether it is free to eat, and its worst outlook is as good as the other's best.
    fn is_better_fed_at_worst(&self, other: &Self) -> bool {
        self.body.satiety == 0
            && !either(|meter| self.outlook.worst[meter] > other.outlook.best[meter])
    }

    /// Whether the running effects will do the same to both, so that their outlooks compare.
    fn has_the_same_effects(&self, other: &Self) -> bool {
        self.position == other.position
            && self.body.satiety <= other.body.satiety
            && self.body.effects == other.body.effects
    }
}
