//! What can be packed, and a floor under the cost of the rest of a trip.

use super::route::Route;
use super::{Supply, on_meters};
use crate::games::stoneshard::item::{Dose, Item};
use crate::games::stoneshard::meter::{Meter, Pair};
use crate::games::stoneshard::trip::Body;

/// Sums of `f64` that differ by less than this are equal.
pub const TOLERANCE: f64 = 1e-7;

pub struct Good<'a> {
    pub item: &'a Item,
    pub dose: Dose,
    pub owned: u32,
    pub price: Option<f64>,
    /// In one that is bought.
    pub uses: u32,
    /// The most that one use can take off each meter on this trip.
    pub worth: Pair<f64>,
    /// The part of that which comes at once.
    pub instant: Pair<f64>,
}

/// The supplies that can help, without the dearer of two that do the same.
pub fn goods<'a>(route: &Route<'_>, supplies: &[Supply<'a>]) -> Vec<Good<'a>> {
    let good = |&Supply { item, owned, price }: &Supply<'a>| {
        let dose = on_meters(item.dose);
        let instant = Pair::each(|meter| {
            let highest = route.limits[meter].max(route.rates.character.start[meter]);
            (-dose.instant[meter]).positive_part().min(highest)
        });
        let mut worth = Pair::each(|meter| instant[meter] + (-dose.later(meter)).positive_part());
        worth.hunger += route
            .most_resistible(dose.duration)
            .scaled(dose.resistance.positive_part())
            .divided(100);
        let uses = route.rates.rules.uses(&item.id).unwrap_or(1);
        Good {
            item,
            dose,
            owned,
            price,
            uses,
            worth: Pair::each(|meter| worth[meter].to_f64()),
            instant: Pair::each(|meter| instant[meter].to_f64()),
        }
    };
    let mut all: Vec<_> = supplies
        .iter()
        .map(good)
        .filter(|good| good.worth.hunger + good.worth.thirst > 0.0)
        .collect();
    all.sort_by(|a, b| {
        a.price
            .unwrap_or(f64::MAX)
            .total_cmp(&b.price.unwrap_or(f64::MAX))
    });
    let mut kept: Vec<Good<'a>> = Vec::new();
    for good in all {
        // Timed effects of different items add up, so those are never the same.
        let does_the_same =
            |cheaper: &Good<'_>| cheaper.dose == good.dose && cheaper.uses >= good.uses;
        if good.owned > 0
            || good.price.is_some() && (good.dose.duration > 0 || !kept.iter().any(does_the_same))
        {
            kept.push(good);
        }
    }
    kept
}

/// What a point costs beyond its usual price when it is needed at once, so that timed effects are no help.
struct Surcharge<'a> {
    per_point: f64,
    /// What the first use of an item saves by its timed effect. Another use at the same stop only refreshes that.
    rebates: Vec<(&'a str, f64)>,
}

impl<'a> Surcharge<'a> {
    fn new(goods: &[Good<'a>], prices: Pair<f64>, meter: Meter) -> Self {
        let helping = || {
            goods
                .iter()
                .filter(|good| good.instant[meter] > 0.0)
                .filter_map(|good| Some((good.price?, good)))
        };
        let markup = |price: f64, good: &Good<'_>, points| {
            (price / f64::from(good.uses) - value(prices, points)).max(0.0)
        };
        let ratios =
            helping().map(|(price, good)| markup(price, good, good.instant) / good.instant[meter]);
        let per_point = ratios.reduce(f64::min).unwrap_or(0.0);
        let rebate = |(price, good): (f64, &Good<'a>)| {
            (
                good.item.id.as_str(),
                per_point * good.instant[meter] - markup(price, good, good.worth),
            )
        };
        Self {
            per_point,
            rebates: helping()
                .map(rebate)
                .filter(|&(_, rebate)| rebate > 0.0)
                .collect(),
        }
    }
}

fn value(prices: Pair<f64>, points: Pair<f64>) -> f64 {
    prices.hunger * points.hunger.max(0.0) + prices.thirst * points.thirst.max(0.0)
}

pub struct Floor<'a> {
    /// Prices for a point of each meter, at which nothing is a bargain.
    point_prices: [Pair<f64>; 2],
    surcharges: [Pair<Surcharge<'a>>; 2],
    /// The cheapest thing that helps each meter.
    cheapest: Pair<f64>,
    has_whole_prices: bool,
}

impl<'a> Floor<'a> {
    pub fn new(goods: &[Good<'a>]) -> Self {
        let for_sale = || goods.iter().filter_map(|good| Some((good.price?, good)));
        let helping = |meter: Meter| for_sale().filter(move |(_, good)| good.worth[meter] > 0.0);
        let highest = |meter: Meter, others: Pair<f64>| {
            let ratios = helping(meter).map(|(price, good)| {
                (price / f64::from(good.uses) - value(others, good.worth)).max(0.0)
                    / good.worth[meter]
            });
            ratios.reduce(f64::min).unwrap_or(0.0)
        };
        let point_prices = [Meter::BOTH, [Meter::Thirst, Meter::Hunger]].map(|order| {
            let mut prices = Pair::default();
            for meter in order {
                prices[meter] = highest(meter, prices);
            }
            prices
        });
        let cheapest = Pair::each(|meter| {
            helping(meter)
                .map(|(price, _)| price)
                .fold(f64::INFINITY, f64::min)
        });
        let surcharges =
            point_prices.map(|prices| Pair::each(|meter| Surcharge::new(goods, prices, meter)));
        Self {
            point_prices,
            surcharges,
            cheapest,
            has_whole_prices: for_sale().all(|(price, _)| price.fract() == 0.0),
        }
    }

    /// No more than it costs to buy `lacking` points; infinite if they cannot be bought.
    pub fn cost(&self, lacking: Pair<f64>) -> f64 {
        let mut cost =
            value(self.point_prices[0], lacking).max(value(self.point_prices[1], lacking));
        if lacking.hunger > TOLERANCE {
            cost = cost.max(self.cheapest.hunger);
        }
        if lacking.thirst > TOLERANCE {
            cost = cost.max(self.cheapest.thirst);
        }
        cost
    }

    /// Another floor, for when `urgent` of the points must come off `meter` before the trip can start.
    pub fn urgent_cost(
        &self,
        lacking: Pair<f64>,
        meter: Meter,
        urgent: f64,
        body: &Body<'_>,
    ) -> f64 {
        let cost = |(&prices, surcharges): (_, &Pair<Surcharge<'_>>)| {
            let Surcharge { per_point, rebates } = &surcharges[meter];
            let open = rebates
                .iter()
                .filter(|(item, _)| body.effects.iter().all(|effect| effect.item != *item));
            value(prices, lacking) + per_point * urgent
                - open.map(|(_, rebate)| rebate).sum::<f64>()
        };
        self.point_prices
            .iter()
            .zip(&self.surcharges)
            .map(cost)
            .fold(0.0, f64::max)
    }

    /// A floor raised to the next sum that prices can make.
    pub fn rounded(&self, cost: f64) -> f64 {
        if self.has_whole_prices {
            (cost - TOLERANCE).ceil().max(0.0)
        } else {
            cost
        }
    }
}
