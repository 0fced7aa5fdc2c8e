//! What can be packed, and a floor under the cost of the rest of a trip.

use super::route::Route;
use super::{Supply, on_meters, relief};
use crate::games::stoneshard::item::{Dose, Item};
use crate::games::stoneshard::meter::{Meter, Pair};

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
}

/// The supplies that can help, without the dearer of two that do the same.
pub fn goods<'a>(route: &Route<'_>, supplies: &[Supply<'a>]) -> Vec<Good<'a>> {
    let good = |&Supply { item, owned, price }: &Supply<'a>| {
        let dose = on_meters(item.dose);
        let mut worth = Pair::each(|meter| {
            let highest = route.limits[meter].max(route.rates.character.start[meter]);
            relief(&dose)[meter] - (-dose.instant[meter] - highest).positive_part()
        });
        worth.hunger += route.most_resistible(dose.duration).scaled(dose.resistance.positive_part()).divided(100);
        let uses = route.rates.rules.uses(&item.id).unwrap_or(1);
        Good { item, dose, owned, price, uses, worth: Pair::each(|meter| worth[meter].to_f64()) }
    };
    let mut all: Vec<_> =
        supplies.iter().map(good).filter(|good| good.worth.hunger + good.worth.thirst > 0.0).collect();
    all.sort_by(|a, b| a.price.unwrap_or(f64::MAX).total_cmp(&b.price.unwrap_or(f64::MAX)));
    let mut kept: Vec<Good<'a>> = Vec::new();
    for good in all {
        // Timed effects of different items add up, so those are never the same.
        let does_the_same = |cheaper: &Good<'_>| cheaper.dose == good.dose && cheaper.uses >= good.uses;
        if good.owned > 0 || good.price.is_some() && (good.dose.duration > 0 || !kept.iter().any(does_the_same)) {
            kept.push(good);
        }
    }
    kept
}

pub struct Floor {
    /// Prices for a point of each meter, at which nothing is a bargain.
    point_prices: [Pair<f64>; 2],
    /// The cheapest thing that helps each meter.
    cheapest: Pair<f64>,
    has_whole_prices: bool,
}

impl Floor {
    pub fn new(goods: &[Good<'_>]) -> Self {
        let for_sale = || goods.iter().filter_map(|good| Some((good.price?, good)));
        let helping = |meter: Meter| for_sale().filter(move |(_, good)| good.worth[meter] > 0.0);
        let highest = |meter: Meter, others: Pair<f64>| {
            let ratios = helping(meter).map(|(price, good)| {
                let spent = others.hunger * good.worth.hunger + others.thirst * good.worth.thirst;
                (price / f64::from(good.uses) - spent).max(0.0) / good.worth[meter]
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
        let cheapest = Pair::each(|meter| helping(meter).map(|(price, _)| price).fold(f64::INFINITY, f64::min));
        Self { point_prices, cheapest, has_whole_prices: for_sale().all(|(price, _)| price.fract() == 0.0) }
    }

    /// No more than it costs to buy `lacking` points; infinite if they cannot be bought.
    pub fn cost(&self, lacking: Pair<f64>) -> f64 {
        let (hunger, thirst) = (lacking.hunger.max(0.0), lacking.thirst.max(0.0));
        let [first, second] = &self.point_prices;
        let mut cost =
            (first.hunger * hunger + first.thirst * thirst).max(second.hunger * hunger + second.thirst * thirst);
        if hunger > TOLERANCE {
            cost = cost.max(self.cheapest.hunger);
        }
        if thirst > TOLERANCE {
            cost = cost.max(self.cheapest.thirst);
        }
        cost
    }

    /// A floor raised to the next sum that prices can make.
    pub fn rounded(&self, cost: f64) -> f64 {
        if self.has_whole_prices { (cost - TOLERANCE).ceil().max(0.0) } else { cost }
    }
}
