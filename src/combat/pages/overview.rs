//! The pages that show no matchup by themselves: the overview, the list, and the two that let a
//! reader pick units.

use std::collections::BTreeSet;

use minijinja::value::merge_maps;
use minijinja::{Value, context};

use super::address::Address;
use super::collections;
use super::edition::{Edition, Wiki};
use super::listing::{Listing, is_building};
use super::unit::NamedUnit;
use crate::combat::Fighter;
use crate::render::view;

pub(super) fn front(edition: &Edition<'_>) -> Value {
    let listing = &edition.listing;
    let mut sides = Vec::new();
    for side in &listing.sides {
        let faction = listing.faction_position(side.code);
        sides.push(context! {
            name => &edition.names()[side.members[0]].side,
            path => faction.map(|position| Address::Faction(position).path(listing)),
            units => side.members.iter().map(|&member| edition.link(member)).collect::<Value>(),
        });
    }
    context! {
        sides => Value::from(sides),
        factions => collections::all_factions(edition),
        categories => collections::all_categories(edition),
        example => example(edition),
    }
}

pub(super) fn list(edition: &Edition<'_>) -> Value {
    table_of(edition, &Vec::from_iter(0..edition.listing.entries.len()))
}

/// The variables of a table of units: the `units`, and the `columns` that any of them fills.
pub(super) fn table_of(edition: &Edition<'_>, positions: &[usize]) -> Value {
    let units: Vec<_> = positions
        .iter()
        .map(|&position| NamedUnit::new(edition, position))
        .collect();
    let mut columns = BTreeSet::new();
    for figure in units.iter().flat_map(|unit| &unit.figures.figures) {
        if figure.is_in_list && figure.value.is_some() {
            columns.insert(figure.column);
        }
    }
    context! { units => view(&units), columns => view(&columns) }
}

/// The units that a reader can pick, and those that only other rule sets have. The latter let the
/// page name a unit that came along in the address.
pub(super) fn choices(wiki: &Wiki<'_>, edition: &Edition<'_>) -> Value {
    let mut elsewhere = Vec::new();
    for other in &wiki.editions {
        for (position, entry) in other.listing.entries.iter().enumerate() {
            if edition.listing.position_of(&entry.unit.id).is_none() {
                elsewhere.push(choice(other, position));
            }
        }
    }
    let positions = 0..edition.listing.entries.len();
    context! {
        choices => positions.map(|position| choice(edition, position)).collect::<Value>(),
        elsewhere => Value::from(elsewhere),
        script_labels => edition.script_labels(),
        example => example(edition),
    }
}

fn choice(edition: &Edition<'_>, position: usize) -> Value {
    let aliases = view(&edition.names()[position].aliases);
    merge_maps([edition.link(position), context! { aliases }])
}

/// A pair to start from: the first faction's cheapest soldier, and the soldier of another faction
/// that is nearest to it in cost.
fn example(edition: &Edition<'_>) -> Option<Value> {
    let listing = &edition.listing;
    let entries = &listing.entries;
    let positions = 0..entries.len();
    let mut soldiers = positions.filter(|&position| is_soldier(listing, entries[position].unit));
    let first = soldiers.next()?;
    let own = entries[first].unit;
    let second = soldiers.min_by_key(|&position| {
        let unit = entries[position].unit;
        (unit.side == own.side, (unit.cost - own.cost).abs() as u64)
    })?;
    Some(Value::from(vec![edition.link(first), edition.link(second)]))
}

/// Whether it is an ordinary fighting unit, whose matchups make a good example.
fn is_soldier(listing: &Listing<'_>, unit: &Fighter) -> bool {
    unit.is_ranked()
        && unit.weapons.iter().any(|weapon| weapon.reason.is_counted())
        && !is_building(listing.roster, unit)
        && !unit.stats.flag("flies")
}
