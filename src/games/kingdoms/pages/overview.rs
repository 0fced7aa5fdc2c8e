//! The pages with no matchup table: the front page, the list of units and the method.

use minijinja::{Value, context};

use super::figures::Named;
use super::listing::Entry;
use super::wiki::Edition;
use crate::games::kingdoms::rules::{Reason, standing};
use crate::render::view;

pub fn front(edition: &Edition<'_>) -> Value {
    let entries = &edition.listing.entries;
    let link =
        |at: usize| context! { stem => &entries[at].stem, name => &edition.names()[at].label };
    let positions: Vec<usize> = (0..entries.len()).collect();
    let side = |members: &[usize]| {
        context! { name => &edition.names()[members[0]].side, units => members.iter().copied().map(link).collect::<Value>() }
    };
    context! {
        sides => positions.chunk_by(|&a, &b| entries[a].unit.side == entries[b].unit.side).map(side).collect::<Value>(),
        example => example(entries).map(|pair| Value::from_iter(pair.map(link))),
    }
}

/// A pair to start from: the first side's cheapest fighter, and the other sides' that is nearest to it in cost.
pub fn example(entries: &[Entry<'_>]) -> Option<[usize; 2]> {
    let is_fighter = |(_, entry): &(usize, &Entry<'_>)| {
        let is_armed = entry
            .unit
            .weapons
            .iter()
            .any(|weapon| standing(weapon) == Reason::Counted);
        is_armed && entry.unit.mobile && !entry.unit.flies && !entry.has_placeholder_cost
    };
    let mut fighters = entries
        .iter()
        .enumerate()
        .filter(is_fighter)
        .map(|(at, entry)| (at, entry.unit));
    let (first, own) = fighters.next()?;
    let distances =
        fighters.map(|(at, unit)| (at, unit.side == own.side, (unit.cost - own.cost).abs()));
    let (second, ..) = distances.min_by(|a, b| a.1.cmp(&b.1).then(a.2.total_cmp(&b.2)))?;
    Some([first, second])
}

pub fn list(edition: &Edition<'_>) -> Value {
    let units = (0..edition.listing.entries.len()).map(|at| view(&Named::new(edition, at)));
    context! { units => units.collect::<Value>() }
}

pub fn method(edition: &Edition<'_>) -> Value {
    let costs = &edition.listing.settings.placeholder_costs;
    let placeholders = context! { categories => view(&costs.categories), monarchs => costs.monarchs, at_most => costs.at_most };
    context! { placeholders }
}
