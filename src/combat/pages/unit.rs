//! A unit's page.

use minijinja::value::merge_maps;
use minijinja::{Value, context};
use serde::Serialize;

use super::edition::Edition;
use super::figures::{UnitFigures, shown};
use super::matchups::{self, Matchup};
use super::{battles, builds, rankings, weapon_cards};
use crate::combat::{Outcome, StatKind};
use crate::render::view;

/// A unit's figures, with its names in one language.
#[derive(Serialize)]
pub(super) struct NamedUnit<'a> {
    name: &'a str,
    side_name: &'a str,
    words: &'a str,
    category_name: Option<String>,
    portrait: Option<&'a str>,
    #[serde(flatten)]
    pub figures: UnitFigures<'a>,
}

impl<'a> NamedUnit<'a> {
    pub(super) fn new(edition: &'a Edition<'_>, position: usize) -> Self {
        let name = &edition.names()[position];
        let entry = &edition.listing.entries[position];
        let category = entry.unit.stats.text("category");
        Self {
            category_name: category.map(|code| edition.words.category_name(code)),
            portrait: entry.portrait.as_deref(),
            name: &name.label,
            side_name: &name.side,
            words: &name.words,
            figures: UnitFigures::new(&edition.listing, position),
        }
    }
}

pub(super) fn variables(edition: &Edition<'_>, position: usize) -> Value {
    let listing = &edition.listing;
    let unit = listing.entries[position].unit;
    let definition = listing.roster.definition();
    // The counters fight this unit's battles on all threads, so they come before the matchups.
    let answers = battles::answers(edition, position);
    let opponents = 0..listing.entries.len();
    let matchups: Vec<_> = opponents
        .map(|other| Matchup::new(edition, position, other))
        .collect();
    let source = listing.data.source(listing.roster, unit);

    let mut facts = Vec::new();
    for stat in shown(&definition.unit_stats) {
        let is_text = matches!(stat.kind, StatKind::Text | StatKind::Word);
        if is_text && !["name", "side", "category"].contains(&stat.column.as_str()) {
            facts.extend(weapon_cards::fact(edition, stat, &unit.stats));
        }
    }
    let factions = unit
        .faction_codes()
        .into_iter()
        .filter_map(|code| listing.faction_position(code));
    let category = unit
        .stats
        .text("category")
        .and_then(|code| listing.category_position(code));
    let own = context! {
        answers,
        factions => factions.map(|faction| edition.faction_link(faction)).collect::<Value>(),
        category => category.map(|category| edition.category_link(category)),
        unit => view(&NamedUnit::new(edition, position)),
        facts => view(&facts),
        lists => view(&weapon_cards::lists(edition, &definition.unit_lists, &unit.stats)),
        weapon_cards => view(&weapon_cards::cards(edition, unit)),
        counters => view(&rankings::by_cost(edition, position, &matchups, Outcome::Loss)),
        targets => view(&rankings::by_cost(edition, position, &matchups, Outcome::Win)),
        explosions => matchups::explosion_notes(edition, &matchups),
        matchups => matchups::rows(edition, matchups),
        source => context! { file => source.file, archive => source.archive, keys => source.keys },
    };
    merge_maps([own, builds::variables(edition, position)])
}
