//! The cheapest shopping list for a trip: an A* search over what to take at each stop.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use super::bound::{self, Floor, Good};
use super::route::Route;
use super::{NoPlan, Supply, vomits, without_satiety_resistance};
use crate::games::stoneshard::amount::Amount;
use crate::games::stoneshard::item::{Dose, Item};
use crate::games::stoneshard::meter::{Meter, Pair, either};
use crate::games::stoneshard::rules::{Activity, Rates};
use crate::games::stoneshard::trip::{Body, Happening, Outcome, Step, simulate};

/// The most turns and hits in a trip to plan.
pub const MAX_TRIP_TICKS: u32 = 100_000;
/// Work is counted, not timed, so that every machine gives the same plan. A unit is about one comparison of two stops.
const PROOF_WORK: usize = 3_000_000;
const ROUND_WORK: usize = 60_000;
const TOTAL_WORK: usize = 12_000_000;
const WORK_PER_STOP: usize = 60;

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
    let mut search =
        Search { rates, stage, floor: Floor::new(&goods), route, goods: &goods, stops: Vec::new(), work: 0 };
    let stock = goods.iter().enumerate().filter(|(_, good)| good.owned > 0).map(|(index, good)| (index, good.owned));
    search.arrive(None, Body::new(rates.character.start), 0.0, stock.collect());
    let lacking = search.stops[0].lacking;
    let only = |meter| Pair::each(|other| if other == meter { lacking[meter] } else { 0.0 });
    if let Some(meter) = Meter::BOTH.into_iter().find(|&meter| search.floor.cost(only(meter)).is_infinite()) {
        return Err(NoPlan::TooLittle(meter));
    }

    // When a search runs out of work, the next starts from the furthest stop that it reached.
    let (mut root, mut allowance, mut floor) = (0, PROOF_WORK, None);
    while search.work < TOTAL_WORK {
        match search.run(root, allowance) {
            End::Found(packing) => {
                return Ok(Packing { cost_floor: floor.filter(|&floor| floor < packing.cost), ..packing });
            }
            End::Exhausted if floor.is_none() => return Err(NoPlan::NoCombination),
            End::Exhausted => break,
            End::Paused { furthest, least_cost } => {
                floor = floor.or(Some(least_cost));
                allowance = if furthest == root { allowance * 2 } else { ROUND_WORK };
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
        let helpful = Dose { instant: Pair::default(), per_turn, resistance: dose.resistance.positive_part(), ..*dose };
        body.take(&route.rates, &item.id, helpful);
    }
    body
}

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
    /// For a stop that cost no more: whether it leaves nothing for `other` to do better.
    fn outdoes(&self, other: &Self) -> bool {
        if self.position < other.position
            || self.best.hunger > other.best.hunger
            || self.best.thirst > other.best.thirst
        {
            return false;
        }
        let is_ahead = self.body.satiety == 0 && !either(|meter| self.worst[meter] > other.best[meter]);
        let is_alike = || {
            self.position == other.position
                && self.body.satiety <= other.body.satiety
                && self.body.effects == other.body.effects
        };
        (is_ahead || is_alike()) && other.stock.iter().all(|(good, uses)| self.stock.get(good) >= Some(uses))
    }
}

enum End<'a> {
    Found(Packing<'a>),
    Exhausted,
    Paused { furthest: usize, least_cost: f64 },
}

struct Search<'a, 'r> {
    rates: &'r Rates<'r>,
    stage: u8,
    route: Route<'r>,
    goods: &'r [Good<'a>],
    floor: Floor,
    stops: Vec<Stop<'a>>,
    work: usize,
}

impl<'a> Search<'a, '_> {
    fn run(&mut self, root: usize, allowance: usize) -> End<'a> {
        // Costs are never negative, so their bits sort as they do. Among equals the furthest and newest stop goes first.
        let entry = |cost: f64, stop: &Stop<'_>, index: usize, is_open: bool| {
            (Reverse(cost.to_bits()), stop.position, index, is_open)
        };
        let lowest = self.least_total(&self.stops[root]);
        let mut queue = BinaryHeap::from([entry(self.floor.rounded(lowest), &self.stops[root], root, false)]);
        let mut opened = BTreeMap::<u64, Vec<usize>>::new();
        let (mut furthest, deadline) = (root, self.work + allowance);
        while let Some((Reverse(bits), position, index, is_open)) = queue.pop() {
            let least_cost = f64::from_bits(bits);
            if self.work > deadline {
                return End::Paused { furthest, least_cost };
            }
            if is_open {
                if let Some(child) = self.try_next(index) {
                    let total = self.floor.rounded(self.least_total(&self.stops[child])).max(least_cost);
                    queue.extend(total.is_finite().then(|| entry(total, &self.stops[child], child, false)));
                }
            } else {
                let stop = &self.stops[index];
                if let Some(packing) = self.route.is_done(position, stop.worst).then(|| self.replay(index)).flatten() {
                    return End::Found(packing);
                }
                // A stop that is cheaper by more than the search's slack cannot also be ahead.
                let cheapest = (stop.cost - (least_cost - lowest).max(0.0) - bound::TOLERANCE).max(0.0);
                let rivals = opened.range(cheapest.to_bits()..=stop.cost.to_bits()).rev().flat_map(|(_, stops)| stops);
                if rivals.inspect(|_| self.work += 1).any(|&rival| self.stops[rival].outdoes(stop)) {
                    continue;
                }
                opened.entry(stop.cost.to_bits()).or_default().push(index);
                furthest = if position > self.stops[furthest].position { index } else { furthest };
                self.open(index);
            }
            let stop = &self.stops[index];
            let next = stop.untried.last().map(|&(total, _)| self.floor.rounded(total).max(least_cost));
            queue.extend(next.map(|total| entry(total, stop, index, true)));
        }
        End::Exhausted
    }

    fn least_total(&self, stop: &Stop<'_>) -> f64 {
        stop.cost + self.floor.cost(stop.lacking)
    }

    /// Lists what may be taken at a stop. Each is tried only when its turn comes.
    fn open(&mut self, index: usize) {
        let stop = &self.stops[index];
        let room = Pair::each(|meter| self.route.limits[meter] - stop.body.meters[meter]);
        let pressing = if room.hunger < room.thirst { Meter::Hunger } else { Meter::Thirst };
        let option = |(index, good): (usize, &Good<'_>)| {
            if stop.stock.contains_key(&index) {
                return Some((self.least_total(stop), index));
            }
            let lacking = Pair::each(|meter| stop.lacking[meter] - good.worth[meter] * f64::from(good.uses));
            Some((stop.cost + good.price? + self.floor.cost(lacking), index))
        };
        let mut untried: Vec<_> = self.goods.iter().enumerate().filter_map(option).collect();
        let help = |good: usize| self.goods[good].worth[pressing];
        untried.sort_unstable_by(|a, b| {
            b.0.total_cmp(&a.0).then_with(|| help(a.1).total_cmp(&help(b.1)).then(b.1.cmp(&a.1)))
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
        let overshoots =
            |meter| body.meters[meter] >= self.route.limits[meter] && good.dose.instant[meter].is_positive();
        if stop.body.would_vomit(&good.dose) || either(overshoots) {
            return None;
        }
        let mut stock = stop.stock.clone();
        let (uses, price) = stock.remove(&taken).map_or((good.uses, good.price), |uses| (uses, Some(0.0)));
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
        let position = self.route.go(&mut body, came_from.map_or(0, |(stop, _)| self.stops[stop].position));
        let (best, worst) = self.route.outlook(&body, position);
        let lacking = Pair::each(|meter| {
            let at_hand: f64 = stock.iter().map(|(&good, &uses)| self.goods[good].worth[meter] * f64::from(uses)).sum();
            if self.route.binds(meter) { (best[meter] - self.route.limits[meter]).to_f64() - at_hand } else { 0.0 }
        });
        self.work += stock.len() * 4;
        self.stops.push(Stop { came_from, position, body, cost, stock, best, worst, lacking, untried: Vec::new() });
    }

    /// The plan that leads to a stop, if it holds under the full rules.
    fn replay(&self, last: usize) -> Option<Packing<'a>> {
        let (mut uses, mut bought) = (Vec::new(), BTreeMap::new());
        for (index, taken) in
            std::iter::successors(self.stops[last].came_from, |&(index, _)| self.stops[index].came_from)
        {
            let (stop, Good { item, price, .. }) = (&self.stops[index], &self.goods[taken]);
            uses.push((stop.position, *item));
            if let Some(price) = price.filter(|_| !stop.stock.contains_key(&taken)) {
                let purchase = bought.entry(&item.id).or_insert(Purchase { item, count: 0, cost: 0.0 });
                (purchase.count, purchase.cost) = (purchase.count + 1, purchase.cost + price);
            }
        }
        uses.reverse();
        let steps = self.route.steps(&uses);
        let outcome = simulate(self.rates, &steps);
        let reaches =
            |happening: &_| matches!(happening, &Happening::StageEntered { stage, .. } if stage >= self.stage);
        let holds = !vomits(&outcome) && !outcome.events.iter().any(|event| reaches(&event.happening));
        let (purchases, cost) = (bought.into_values().collect(), self.stops[last].cost);
        holds.then_some(Packing { steps, purchases, cost, cost_floor: None, outcome })
    }
}
