//! A lower bound on the cost of the rest of a trip.
//!
//! Give a point of hunger and a point of thirst each a price, so low that no item for sale is a
//! bargain: the points that an item relieves are never worth more than it costs. Then no shopping
//! list can supply the points that are lacking for less than those points are worth. (In linear
//! programming, such prices are a feasible solution of the dual.)
//!
//! Two sets of prices are tried, and the higher bound counts. One prices hunger as high as it can
//! go and then thirst; the other does the reverse.
//!
//! A limit on the items carried makes the bound higher. Suppose that each item cost a fee on top of
//! its price. A list that fills at most the free slots would pay at most that many fees. So the
//! bound with the fees, less one fee for each free slot, is still a bound without them. (This is a
//! Lagrangian relaxation.) Several fees are tried.

use super::candidate::Candidate;
use crate::games::stoneshard::meter::{Meter, Pair};
use crate::games::stoneshard::trip::Body;

/// Sums of `f64` that differ by less than this are equal.
pub(super) const TOLERANCE: f64 = 1e-7;

/// The fees that are tried under a limit on items, as shares of the highest price.
const FEE_SHARES: [f64; 6] = [0.005, 0.015, 0.04, 0.1, 0.3, 1.0];

/// A candidate that is for sale.
struct Offer<'a> {
    id: &'a str,
    price: f64,
    price_per_use: f64,
    relief: Pair<f64>,
    instant_relief: Pair<f64>,
}

impl Offer<'_> {
    /// How much more one use costs than `points` are worth.
    fn markup(&self, prices: Pair<f64>, points: Pair<f64>) -> f64 {
        (self.price_per_use - worth(prices, points)).max(0.0)
    }
}

/// What these points are worth at these prices.
fn worth(prices: Pair<f64>, points: Pair<f64>) -> f64 {
    prices.hunger * points.hunger.max(0.0) + prices.thirst * points.thirst.max(0.0)
}

/// The least of some costs, or 0 if there are none.
fn least(costs: impl Iterator<Item = f64>) -> f64 {
    costs.reduce(f64::min).unwrap_or(0.0)
}

/// What a point costs beyond its price when it is needed at once, so that slow relief is no help.
struct Surcharge<'a> {
    per_point: f64,
    rebates: Vec<Rebate<'a>>,
}

/// What the first use of an item saves by its timed effect. Another use at the same stop only
/// restarts that effect.
struct Rebate<'a> {
    item: &'a str,
    crowns: f64,
}

impl<'a> Surcharge<'a> {
    fn new(offers: &[Offer<'a>], prices: Pair<f64>, meter: Meter) -> Self {
        let helpful = offers
            .iter()
            .filter(|offer| offer.instant_relief[meter] > 0.0);
        let per_point =
            least(helpful.clone().map(|offer| {
                offer.markup(prices, offer.instant_relief) / offer.instant_relief[meter]
            }));
        let mut rebates = Vec::new();
        for offer in helpful {
            let crowns =
                per_point * offer.instant_relief[meter] - offer.markup(prices, offer.relief);
            if crowns > 0.0 {
                let item = offer.id;
                rebates.push(Rebate { item, crowns });
            }
        }
        Self { per_point, rebates }
    }

    /// The surcharge on so many points, less the rebates whose effects are not yet running.
    fn on(&self, points: f64, body: &Body<'_>) -> f64 {
        let mut rebates = 0.0;
        for rebate in &self.rebates {
            if body.effects.iter().all(|effect| effect.item != rebate.item) {
                rebates += rebate.crowns;
            }
        }
        self.per_point * points - rebates
    }
}

/// A price for a point of each meter, at which no item is a bargain.
struct PointPrices<'a> {
    prices: Pair<f64>,
    surcharges: Pair<Surcharge<'a>>,
}

impl<'a> PointPrices<'a> {
    /// Raises the price of each meter in turn, as far as it can go.
    fn new(offers: &[Offer<'a>], order: [Meter; 2]) -> Self {
        let mut prices = Pair::default();
        for meter in order {
            let helpful = offers.iter().filter(|offer| offer.relief[meter] > 0.0);
            prices[meter] = least(
                helpful.map(|offer| offer.markup(prices, offer.relief) / offer.relief[meter]),
            );
        }
        let surcharges = Pair::each(|meter| Surcharge::new(offers, prices, meter));
        Self { prices, surcharges }
    }
}

/// The bound under one list of prices.
struct PriceBound<'a> {
    point_prices: [PointPrices<'a>; 2],
    /// The price of the cheapest item that helps each meter; infinite if none does.
    cheapest: Pair<f64>,
    has_whole_prices: bool,
}

impl<'a> PriceBound<'a> {
    /// `reprice` turns an item's own price into the one to reckon with.
    fn new(candidates: &[Candidate<'a>], reprice: impl Fn(f64) -> f64) -> Self {
        let mut offers = Vec::new();
        let mut cheapest = Pair::each(|_| f64::INFINITY);
        for candidate in candidates {
            let Some(price) = candidate.price.map(&reprice) else {
                continue;
            };
            for meter in Meter::BOTH {
                if candidate.relief[meter] > 0.0 {
                    cheapest[meter] = cheapest[meter].min(price);
                }
            }
            offers.push(Offer {
                id: &candidate.item.id,
                price,
                price_per_use: price / f64::from(candidate.uses),
                relief: candidate.relief,
                instant_relief: candidate.instant_relief,
            });
        }
        Self {
            point_prices: [
                PointPrices::new(&offers, [Meter::Hunger, Meter::Thirst]),
                PointPrices::new(&offers, [Meter::Thirst, Meter::Hunger]),
            ],
            cheapest,
            has_whole_prices: offers.iter().all(|offer| offer.price.fract() == 0.0),
        }
    }

    /// The bound on buying the `lacking` points. It is infinite if they cannot be bought.
    fn cost(&self, lacking: Pair<f64>) -> f64 {
        let mut cost = 0.0_f64;
        for point_prices in &self.point_prices {
            cost = cost.max(worth(point_prices.prices, lacking));
        }
        for meter in Meter::BOTH {
            if lacking[meter] > TOLERANCE {
                cost = cost.max(self.cheapest[meter]);
            }
        }
        cost
    }
}

/// The bound under the items' prices with a fee on each.
struct FeeBound<'a> {
    fee: f64,
    bound: PriceBound<'a>,
}

pub(super) struct LowerBound<'a> {
    crowns: PriceBound<'a>,
    /// Every item costs 1 here, so this bounds the number of items.
    items: PriceBound<'a>,
    with_fees: [FeeBound<'a>; FEE_SHARES.len()],
}

impl<'a> LowerBound<'a> {
    pub(super) fn new(candidates: &[Candidate<'a>]) -> Self {
        let prices = candidates.iter().filter_map(|candidate| candidate.price);
        let highest_price = prices.fold(0.0, f64::max);
        Self {
            crowns: PriceBound::new(candidates, |price| price),
            items: PriceBound::new(candidates, |_| 1.0),
            with_fees: FEE_SHARES.map(|share| {
                let fee = share * highest_price;
                let bound = PriceBound::new(candidates, |price| price + fee);
                FeeBound { fee, bound }
            }),
        }
    }

    /// The bound on buying the `lacking` points in at most `free_slots` items. It is infinite if
    /// that cannot be done.
    pub(super) fn cost(&self, lacking: Pair<f64>, free_slots: Option<u32>) -> f64 {
        let mut cost = self.crowns.cost(lacking);
        if let Some(slots) = free_slots.map(f64::from) {
            if self.items.cost(lacking) > slots + TOLERANCE {
                return f64::INFINITY;
            }
            for FeeBound { fee, bound } in &self.with_fees {
                cost = cost.max(bound.cost(lacking) - fee * slots);
            }
        }
        cost
    }

    /// Another bound, for when `urgent` of the points must come off `meter` before the trip starts.
    pub(super) fn urgent_cost(
        &self,
        lacking: Pair<f64>,
        meter: Meter,
        urgent: f64,
        body: &Body<'_>,
    ) -> f64 {
        let mut cost = 0.0_f64;
        for PointPrices { prices, surcharges } in &self.crowns.point_prices {
            cost = cost.max(worth(*prices, lacking) + surcharges[meter].on(urgent, body));
        }
        cost
    }

    /// A bound raised to the next whole crown, if every price is whole.
    pub(super) fn rounded(&self, cost: f64) -> f64 {
        if self.crowns.has_whole_prices {
            (cost - TOLERANCE).ceil().max(0.0)
        } else {
            cost
        }
    }
}
