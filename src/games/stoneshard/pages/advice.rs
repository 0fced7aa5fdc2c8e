//! The items that the guide speaks of. Their figures pick them, so that a patch updates the advice.

use serde::Serialize;

use super::Wiki;
use super::items::{ItemView, summary};
use crate::games::stoneshard::item::Item;
use crate::games::stoneshard::meter::Meter::{self, Hunger, Thirst};
use crate::games::stoneshard::rules::Rules;

/// How many items a ranking lists.
const RANKING_LENGTH: usize = 5;

/// Each pick is `None` where the table has no such item.
#[derive(Serialize)]
pub(super) struct Advice<'a> {
    /// The safe item that relieves the most thirst.
    water: Option<ItemView<'a>>,
    /// Of the safe items that lower both meters at once, the one that relieves the most thirst.
    both: Option<ItemView<'a>>,
    // These four are examples, and come from the guide's own items where one fits.
    cooked: Option<ItemView<'a>>,
    salted: Option<ItemView<'a>>,
    alcohol: Option<ItemView<'a>>,
    raw: Option<ItemView<'a>>,
    /// The drink that leaves the most thirst behind, if any leaves more than it took.
    worst_alcohol: Option<ItemView<'a>>,
    /// The guide's own items, which the rules file names.
    featured: Vec<ItemView<'a>>,
    /// Safe items, by the hunger that one use relieves.
    filling: Vec<Ranked<'a>>,
    /// Safe items, by the hunger that a crown relieves.
    cheap_food: Vec<Ranked<'a>>,
    /// Safe items, by the thirst that a crown relieves.
    cheap_drink: Vec<Ranked<'a>>,
    item_count: usize,
}

#[derive(Serialize)]
struct Ranked<'a> {
    item: ItemView<'a>,
    score: f64,
}

pub(super) fn advice<'a>(wiki: &Wiki<'a>) -> Advice<'a> {
    let rules = &wiki.data.rules;
    let featured = rules.guide.items.iter().filter_map(|id| wiki.data.item(id));
    Advice {
        water: best(wiki, |item| safe_relief(item, Thirst)),
        both: best(wiki, |item| {
            safe_relief(item, Thirst).filter(|_| lowers(item, Hunger) && lowers(item, Thirst))
        }),
        cooked: example(wiki, |item| {
            safe_relief(item, Hunger).filter(|_| !item.dose.net(Thirst).is_positive())
        }),
        salted: example(wiki, |item| {
            safe_relief(item, Hunger).filter(|_| item.dose.instant.thirst.is_positive())
        }),
        alcohol: example(wiki, |item| {
            is_alcohol(item).then(|| item.dose.later(Thirst).to_f64())
        }),
        raw: example(wiki, |item| {
            relief(item, Hunger).filter(|_| item.is_risky())
        }),
        worst_alcohol: best(wiki, |item| {
            let net = item.dose.net(Thirst);
            (is_alcohol(item) && net.is_positive()).then(|| net.to_f64())
        }),
        featured: featured.map(|item| summary(wiki, item)).collect(),
        filling: ranking(wiki, |item| safe_relief(item, Hunger)),
        cheap_food: ranking(wiki, |item| safe_relief_per_crown(item, Hunger, rules)),
        cheap_drink: ranking(wiki, |item| safe_relief_per_crown(item, Thirst, rules)),
        item_count: wiki.data.items.len(),
    }
}

/// The items with the highest scores. An item that `score_of` gives none is left out, and the
/// guide's own items win a tie.
fn ranking<'a>(wiki: &Wiki<'a>, score_of: impl Fn(&Item) -> Option<f64>) -> Vec<Ranked<'a>> {
    let mut scored = Vec::new();
    for item in &wiki.data.items {
        if let Some(score) = score_of(item) {
            scored.push((item, score));
        }
    }
    scored.sort_by_key(|(item, _)| !is_featured(wiki, item));
    scored.sort_by(|(_, a), (_, b)| b.total_cmp(a));
    let mut ranking = Vec::new();
    for (item, score) in scored.into_iter().take(RANKING_LENGTH) {
        let item = summary(wiki, item);
        ranking.push(Ranked { item, score });
    }
    ranking
}

fn best<'a>(wiki: &Wiki<'a>, score_of: impl Fn(&Item) -> Option<f64>) -> Option<ItemView<'a>> {
    let first = ranking(wiki, score_of).into_iter().next()?;
    Some(first.item)
}

/// The best of the guide's own items, or else the best of all.
fn example<'a>(wiki: &Wiki<'a>, score_of: impl Fn(&Item) -> Option<f64>) -> Option<ItemView<'a>> {
    let featured = best(wiki, |item| {
        score_of(item).filter(|_| is_featured(wiki, item))
    });
    featured.or_else(|| best(wiki, score_of))
}

fn is_featured(wiki: &Wiki<'_>, item: &Item) -> bool {
    wiki.data.rules.guide.items.contains(&item.id)
}

/// Whether an item lowers a meter at once.
fn lowers(item: &Item, meter: Meter) -> bool {
    item.dose.instant[meter].is_negative()
}

/// Alcohol takes thirst off at once, and gives some back later.
fn is_alcohol(item: &Item) -> bool {
    lowers(item, Thirst) && item.dose.later(Thirst).is_positive()
}

/// What one use takes off a meter in all, if anything.
fn relief(item: &Item, meter: Meter) -> Option<f64> {
    let net = item.dose.net(meter);
    net.is_negative().then(|| -net.to_f64())
}

fn safe_relief(item: &Item, meter: Meter) -> Option<f64> {
    relief(item, meter).filter(|_| item.is_safe())
}

fn safe_relief_per_crown(item: &Item, meter: Meter, rules: &Rules) -> Option<f64> {
    item.relief_per_crown(meter, rules.uses_or_one(&item.id))
        .filter(|_| item.is_safe())
}
