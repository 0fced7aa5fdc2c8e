//! An A* search over what to take at each stop of a trip.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use super::bound::{self, Floor, Good};
use super::route::{Route, Use};
use super::tidy::tidy;
use super::{Packing, Purchase, vomits};
use crate::games::stoneshard::amount::Amount;
use crate::games::stoneshard::meter::{Meter, Pair, either};
use crate::games::stoneshard::trip::{Body, Happening, simulate};

const WORK_PER_STOP: usize = 60;

/// A place where the traveller must take something, or the end.
struct Stop<'a> {
    /// The stop before, and the good that was taken there.
    came_from: Option<(usize, usize)>,
    position: u32,
    body: Body<'a>,
    cost: f64,
    /// Uses at hand, by good.
    stock: BTreeMap<usize, u32>,
    best: Pair<Amount>,
    worst: Pair<Amount>,
    /// The points that must still be bought, at the least.
    lacking: Pair<f64>,
    /// The goods still to try here, with a floor under the whole cost of each; the best is last.
    untried: Vec<(f64, usize)>,
}

impl Stop<'_> {
    fn progress(&self) -> (u32, Amount) {
        (
            self.position,
            -self.body.meters.hunger - self.body.meters.thirst,
        )
    }

    /// For a stop that cost no more: whether it leaves nothing for `other` to do better.
    fn outdoes(&self, other: &Self, pruning: Pruning) -> bool {
        if pruning == Pruning::Equal {
            return self.position == other.position
                && self.body == other.body
                && self.stock == other.stock;
        }
        if self.position < other.position
            || self.best.hunger > other.best.hunger
            || self.best.thirst > other.best.thirst
        {
            return false;
        }
        let is_ahead =
            self.body.satiety == 0 && !either(|meter| self.worst[meter] > other.best[meter]);
        let is_alike = || {
            self.position == other.position
                && self.body.satiety <= other.body.satiety
                && self.body.effects == other.body.effects
        };
        (is_ahead || is_alike())
            && other
                .stock
                .iter()
                .all(|(good, uses)| self.stock.get(good) >= Some(uses))
    }
}

/// Which stops are dropped for one that cost no more.
#[derive(Clone, Copy, PartialEq)]
pub enum Pruning {
    /// Only equal ones, which loses nothing.
    Equal,
    /// Also those that are behind it. Rarely, an earlier stop would have suited a timed effect better.
    Behind,
}

pub enum End<'a> {
    Found(Packing<'a>),
    Exhausted,
    Paused { furthest: usize, least_cost: f64 },
}

pub struct Search<'a, 'r> {
    full_route: Route<'r>,
    stage: u8,
    route: Route<'r>,
    goods: &'r [Good<'a>],
    floor: Floor<'a>,
    stops: Vec<Stop<'a>>,
    pub work: usize,
}

impl<'a, 'r> Search<'a, 'r> {
    /// Its first stop has the index 0. `full_route` has the full rules, for the replay.
    pub fn new(full_route: Route<'r>, route: Route<'r>, goods: &'r [Good<'a>], stage: u8) -> Self {
        let start = route.rates.character.start;
        let mut search = Self {
            full_route,
            stage,
            route,
            goods,
            floor: Floor::new(goods),
            stops: Vec::new(),
            work: 0,
        };
        let stock = goods
            .iter()
            .map(|good| good.owned)
            .enumerate()
            .filter(|&(_, owned)| owned > 0);
        search.arrive(None, Body::new(start), 0.0, stock.collect());
        search
    }

    /// A meter that needs more than is carried, and for which nothing is sold.
    pub fn unserved_meter(&self) -> Option<Meter> {
        let only = |meter| {
            Pair::each(|other| {
                if other == meter {
                    self.stops[0].lacking[meter]
                } else {
                    0.0
                }
            })
        };
        Meter::BOTH
            .into_iter()
            .find(|&meter| self.floor.cost(only(meter)).is_infinite())
    }

    pub fn run(&mut self, root: usize, allowance: usize, pruning: Pruning) -> End<'a> {
        // Costs are never negative, so their bits sort as they do. Among equals the furthest and newest stop goes first.
        let entry = |cost: f64, stop: &Stop<'_>, index: usize, is_open: bool| {
            (Reverse(cost.to_bits()), stop.position, index, is_open)
        };
        let lowest = self.stops[root].cost + self.floor.cost(self.stops[root].lacking);
        let mut queue = BinaryHeap::from([entry(
            self.floor.rounded(lowest),
            &self.stops[root],
            root,
            false,
        )]);
        let mut opened = BTreeMap::<u64, Vec<usize>>::new();
        let (mut furthest, deadline) = (root, self.work + allowance);
        while let Some((Reverse(bits), position, index, is_open)) = queue.pop() {
            let least_cost = f64::from_bits(bits);
            if self.work > deadline {
                return End::Paused {
                    furthest,
                    least_cost,
                };
            }
            if is_open {
                if let Some(child) = self.try_next(index) {
                    let total = self
                        .floor
                        .rounded(self.least_total(&self.stops[child]))
                        .max(least_cost);
                    queue.extend(
                        total
                            .is_finite()
                            .then(|| entry(total, &self.stops[child], child, false)),
                    );
                }
            } else {
                let stop = &self.stops[index];
                if let Some(packing) = self
                    .route
                    .is_done(&stop.body, position)
                    .then(|| self.replay(index))
                    .flatten()
                {
                    return End::Found(packing);
                }
                // A stop that is cheaper by more than the search's slack cannot also be ahead.
                let cheapest =
                    (stop.cost - (least_cost - lowest).max(0.0) - bound::TOLERANCE).max(0.0);
                let rivals = opened
                    .range(cheapest.to_bits()..=stop.cost.to_bits())
                    .rev()
                    .flat_map(|(_, stops)| stops);
                if rivals
                    .inspect(|_| self.work += 1)
                    .any(|&rival| self.stops[rival].outdoes(stop, pruning))
                {
                    continue;
                }
                opened.entry(stop.cost.to_bits()).or_default().push(index);
                furthest = if stop.progress() > self.stops[furthest].progress() {
                    index
                } else {
                    furthest
                };
                self.open(index);
            }
            let stop = &self.stops[index];
            let next = stop
                .untried
                .last()
                .map(|&(total, _)| self.floor.rounded(total).max(least_cost));
            queue.extend(next.map(|total| entry(total, stop, index, true)));
        }
        End::Exhausted
    }

    fn least_total(&self, stop: &Stop<'_>) -> f64 {
        let mut rest = self.floor.cost(stop.lacking);
        for meter in Meter::BOTH
            .into_iter()
            .filter(|&meter| stop.body.meters[meter] >= self.route.limits[meter])
        {
            let at_hand = stop
                .stock
                .iter()
                .map(|(&good, &uses)| self.goods[good].instant[meter] * f64::from(uses));
            let urgent = (stop.body.meters[meter] - self.route.limits[meter]).to_f64()
                - at_hand.sum::<f64>();
            rest = rest.max(
                self.floor
                    .urgent_cost(stop.lacking, meter, urgent, &stop.body),
            );
        }
        stop.cost + rest
    }

    /// Lists what may be taken at a stop. Each is tried only when its turn comes.
    fn open(&mut self, index: usize) {
        let stop = &self.stops[index];
        let room = Pair::each(|meter| self.route.limits[meter] - stop.body.meters[meter]);
        let pressing = if room.hunger < room.thirst {
            Meter::Hunger
        } else {
            Meter::Thirst
        };
        let option = |(index, good): (usize, &Good<'_>)| {
            if stop.stock.contains_key(&index) {
                return Some((self.least_total(stop), index));
            }
            let lacking =
                Pair::each(|meter| stop.lacking[meter] - good.worth[meter] * f64::from(good.uses));
            Some((stop.cost + good.price? + self.floor.cost(lacking), index))
        };
        let mut untried: Vec<_> = self.goods.iter().enumerate().filter_map(option).collect();
        let help = |good: usize| self.goods[good].worth[pressing];
        untried.sort_unstable_by(|a, b| {
            b.0.total_cmp(&a.0)
                .then_with(|| help(a.1).total_cmp(&help(b.1)).then(b.1.cmp(&a.1)))
        });
        self.stops[index].untried = untried;
        self.work += self.goods.len() * 8;
    }

    /// Takes the next good at a stop and goes on to the following one.
    fn try_next(&mut self, index: usize) -> Option<usize> {
        self.work += WORK_PER_STOP;
        let (_, taken) = self.stops[index].untried.pop()?;
        let (stop, good) = (&self.stops[index], &self.goods[taken]);
        let mut body = stop.body.clone();
        body.take(&self.route.rates, &good.item.id, good.dose);
        let overshoots = |meter| {
            body.meters[meter] >= self.route.limits[meter] && good.dose.instant[meter].is_positive()
        };
        if stop.body.would_vomit(&good.dose) || either(overshoots) || body == stop.body {
            return None;
        }
        let mut stock = stop.stock.clone();
        let (uses, price) = stock
            .remove(&taken)
            .map_or((good.uses, good.price), |uses| (uses, Some(0.0)));
        stock.extend((uses > 1).then_some((taken, uses - 1)));
        self.arrive(Some((index, taken)), body, stop.cost + price?, stock);
        Some(self.stops.len() - 1)
    }

    fn arrive(
        &mut self,
        came_from: Option<(usize, usize)>,
        mut body: Body<'a>,
        cost: f64,
        stock: BTreeMap<usize, u32>,
    ) {
        let position = self.route.go(
            &mut body,
            came_from.map_or(0, |(stop, _)| self.stops[stop].position),
            self.route.length,
        );
        let (best, worst) = self.route.outlook(&body, position);
        let lacking = Pair::each(|meter| {
            let at_hand: f64 = stock
                .iter()
                .map(|(&good, &uses)| self.goods[good].worth[meter] * f64::from(uses))
                .sum();
            if self.route.binds(meter) {
                (best[meter] - self.route.limits[meter]).to_f64() - at_hand
            } else {
                0.0
            }
        });
        self.work += stock.len() * 4;
        self.stops.push(Stop {
            came_from,
            position,
            body,
            cost,
            stock,
            best,
            worst,
            lacking,
            untried: Vec::new(),
        });
    }

    /// The plan that leads to a stop, if it holds under the full rules.
    fn replay(&self, last: usize) -> Option<Packing<'a>> {
        let mut uses = Vec::new();
        let mut came_from = self.stops[last].came_from;
        while let Some((index, taken)) = came_from {
            uses.push(Use {
                position: self.stops[index].position,
                item: self.goods[taken].item,
            });
            came_from = self.stops[index].came_from;
        }
        uses.reverse();
        let uses = tidy(&self.full_route, uses);
        let steps = self.route.steps(&uses);
        let outcome = simulate(&self.full_route.rates, &steps);
        let reaches = |happening: &_| matches!(happening, &Happening::StageEntered { stage, .. } if stage >= self.stage);
        let holds =
            !vomits(&outcome) && !outcome.events.iter().any(|event| reaches(&event.happening));
        let purchases = purchases(self.goods, &uses);
        let cost = purchases.iter().fold(0.0, |sum, bought| sum + bought.cost);
        holds.then_some(Packing {
            steps,
            purchases,
            cost,
            cost_floor: None,
            outcome,
        })
    }
}

/// What must be bought for these uses, in the order of the items' ids.
fn purchases<'a>(goods: &[Good<'a>], uses: &[Use<'a>]) -> Vec<Purchase<'a>> {
    let mut purchases = Vec::new();
    for good in goods {
        let taken = uses.iter().filter(|taken| taken.item.id == good.item.id);
        let missing = (taken.count() as u32).saturating_sub(good.owned);
        let count = missing.div_ceil(good.uses);
        if count > 0 {
            purchases.push(Purchase {
                item: good.item,
                count,
                cost: good.price.unwrap_or_default() * f64::from(count),
            });
        }
    }
    purchases.sort_by_key(|purchase| &purchase.item.id);
    purchases
}
