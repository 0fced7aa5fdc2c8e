//! The page of a faction, and the page of a category.

use minijinja::value::merge_maps;
use minijinja::{Value, context};

use super::address::Address;
use super::edition::Edition;
use super::{builds, heat_map, overview};
use crate::combat::Reason;

pub(super) fn faction(edition: &Edition<'_>, position: usize) -> Value {
    let listing = &edition.listing;
    let faction = &listing.factions[position];
    let mut maps = Vec::new();
    if let Some(rows) = listing.group_position(&faction.stem) {
        for (columns, group) in listing.groups.iter().enumerate() {
            maps.push(context! {
                label => heat_map::group_label(edition, group),
                path => Address::HeatMap { rows, columns }.path(listing),
            });
        }
    }
    let own = context! {
        faction => edition.faction_link(position),
        factions => all_factions(edition),
        build_tree => builds::tree(edition, &faction.members),
        maps => Value::from(maps),
    };
    merge_maps([overview::table_of(edition, &faction.members), own])
}

pub(super) fn category(edition: &Edition<'_>, position: usize) -> Value {
    let category = &edition.listing.categories[position];
    let own = context! {
        category => edition.category_link(position),
        categories => all_categories(edition),
        weapons => weapons_against(edition, category.code),
    };
    merge_maps([overview::table_of(edition, &category.members), own])
}

pub(super) fn all_factions(edition: &Edition<'_>) -> Value {
    let positions = 0..edition.listing.factions.len();
    positions
        .map(|position| edition.faction_link(position))
        .collect()
}

pub(super) fn all_categories(edition: &Edition<'_>) -> Value {
    let positions = 0..edition.listing.categories.len();
    positions
        .map(|position| edition.category_link(position))
        .collect()
}

/// Every weapon that lists a multiplier for this category, with the damage that follows.
fn weapons_against(edition: &Edition<'_>, category: &str) -> Value {
    let listing = &edition.listing;
    let mut rows = Vec::new();
    for list in &listing.roster.definition().weapon_lists {
        let Some(derived) = &list.derived else {
            continue;
        };
        for (position, entry) in listing.entries.iter().enumerate() {
            for weapon in entry
                .unit
                .weapons
                .iter()
                .filter(|weapon| weapon.reason != Reason::STUN)
            {
                let Some(value) = weapon.stats.list(&list.prefix).get(category) else {
                    continue;
                };
                rows.push(context! {
                    unit => edition.link(position),
                    name => edition.words.weapon_name(weapon),
                    normal_damage => weapon.damage,
                    value => value.as_number(),
                    damage => (derived.compute)(&weapon.stats, value).as_number(),
                    unconfirmed => list.is_unconfirmed && value.as_number() != Some(0.0),
                });
            }
        }
    }
    Value::from(rows)
}
