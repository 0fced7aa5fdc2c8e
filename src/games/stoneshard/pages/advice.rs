//! The items that the guide speaks of. All are picked by their figures, so that a patch updates the advice.

use serde::Serialize;

use super::Edition;
use super::items::{ItemView, summary};
use crate::games::stoneshard::item::Item;
use crate::games::stoneshard::meter::Meter::{self, Hunger, Thirst};

const RANKED: usize = 5;

/// Each pick is `None` where the table has no such item.
#[derive(Serialize)]
pub struct Advice<'a> {
    /// The safe item that relieves the most thirst.
    water: Option<ItemView<'a>>,
    /// Of the safe items that lower both meters at once, the one that relieves the most thirst.
    both: Option<ItemView<'a>>,
    /// Examples, from the guide's own items where one fits.
    cooked: Option<ItemView<'a>>,
    salted: Option<ItemView<'a>>,
    alcohol: Option<ItemView<'a>>,
    raw: Option<ItemView<'a>>,
    /// The drink that leaves the most thirst behind, if any leaves more than it took.
    worst_alcohol: Option<ItemView<'a>>,
    featured: Vec<ItemView<'a>>,
    /// Safe items: by hunger relieved in one use, and by points relieved for a crown.
    filling: Vec<Ranked<'a>>,
    cheap_food: Vec<Ranked<'a>>,
    cheap_drink: Vec<Ranked<'a>>,
    item_count: usize,
}

#[derive(Serialize)]
struct Ranked<'a> {
    item: ItemView<'a>,
    score: f64,
}

/// An item's score, if it is a candidate at all.
type Score<'s> = &'s dyn Fn(&Item) -> Option<f64>;

pub fn of<'a>(edition: &Edition<'a>) -> Advice<'a> {
    let (items, rules) = (&edition.data.items, &edition.data.rules);
    let is_featured = |item: &Item| rules.guide.items.contains(&item.id);
    let scored = |score: Score<'_>| {
        let mut scored: Vec<_> = items
            .iter()
            .filter_map(|item| Some((item, score(item)?)))
            .collect();
        scored.sort_by(|a, b| {
            b.1.total_cmp(&a.1)
                .then_with(|| is_featured(b.0).cmp(&is_featured(a.0)))
        });
        scored
    };
    let best = |score: Score<'_>| {
        scored(score)
            .first()
            .map(|(item, _)| summary(edition, item))
    };
    let example = |score: Score<'_>| {
        best(&|item| score(item).filter(|_| is_featured(item))).or_else(|| best(score))
    };
    let ranking = |score: Score<'_>| {
        scored(score)
            .into_iter()
            .take(RANKED)
            .map(|(item, score)| Ranked {
                item: summary(edition, item),
                score,
            })
            .collect()
    };
    let lowers = |item: &Item, meter: Meter| item.dose.instant[meter].is_negative();
    let relief = |item: &Item, meter: Meter| {
        Some(-item.dose.net(meter).to_f64()).filter(|&relief| relief > 0.0)
    };
    let safe_relief = |item: &Item, meter: Meter| relief(item, meter).filter(|_| item.is_safe());
    let per_crown = |item: &Item, meter: Meter| {
        item.relief_per_crown(meter, rules.uses(&item.id).unwrap_or(1))
            .filter(|_| item.is_safe())
    };
    let is_alcohol = |item: &Item| lowers(item, Thirst) && item.dose.later(Thirst).is_positive();
    Advice {
        water: best(&|item| safe_relief(item, Thirst)),
        both: best(&|item| {
            safe_relief(item, Thirst).filter(|_| lowers(item, Hunger) && lowers(item, Thirst))
        }),
        cooked: example(&|item| {
            safe_relief(item, Hunger).filter(|_| !item.dose.net(Thirst).is_positive())
        }),
        salted: example(&|item| {
            safe_relief(item, Hunger).filter(|_| item.dose.instant.thirst.is_positive())
        }),
        alcohol: example(&|item| is_alcohol(item).then(|| item.dose.later(Thirst).to_f64())),
        raw: example(&|item| relief(item, Hunger).filter(|_| item.is_risky())),
        worst_alcohol: best(&|item| {
            Some(item.dose.net(Thirst).to_f64()).filter(|&net| net > 0.0 && is_alcohol(item))
        }),
        featured: rules
            .guide
            .items
            .iter()
            .filter_map(|id| Some(summary(edition, edition.data.item(id)?)))
            .collect(),
        filling: ranking(&|item| safe_relief(item, Hunger)),
        cheap_food: ranking(&|item| per_crown(item, Hunger)),
        cheap_drink: ranking(&|item| per_crown(item, Thirst)),
        item_count: items.len(),
    }
}
