//! The Kingdoms wiki. Listing it computes no matchup: each page works out its own when it is rendered.

mod cells;
mod compare;
mod figures;
mod heat_map;
mod listing;
mod matchups;
mod names;
mod overview;
mod rankings;
mod wiki;

use std::cmp::Reverse;
use std::sync::Arc;

use minijinja::value::merge_maps;
use minijinja::{Value, context};

use super::{Data, GAME, snapshot};
use crate::game::{Locale, Page, SearchEntry};
use crate::output::OutputFile;
use crate::render::view;
use crate::scope::Scope;
use listing::Listing;
use wiki::{Edition, Place, Wiki};

pub fn pages<'a>(data: &'a Data, locale: &Locale<'a>) -> Vec<Page<'a>> {
    let wiki = Arc::new(Wiki::new(data, locale));
    // The pages of no rule set lead into the one with the most units: a mod may hold only a few of the other's.
    let fullest = (0..wiki.editions.len())
        .min_by_key(|&set| Reverse(wiki.editions[set].listing.entries.len()));
    let Some(fullest) = fullest else {
        return Vec::new();
    };
    let mut pages = vec![
        page(
            &wiki,
            fullest,
            Place::Overview,
            "kingdoms/index.html",
            overview::front,
        ),
        page(
            &wiki,
            fullest,
            Place::Method,
            "kingdoms/method.html",
            overview::method,
        ),
    ];
    for (set, Edition { listing, .. }) in wiki.editions.iter().enumerate() {
        pages.push(page(
            &wiki,
            set,
            Place::List,
            "kingdoms/list.html",
            overview::list,
        ));
        pages.push(page(
            &wiki,
            set,
            Place::Compare,
            "kingdoms/compare.html",
            compare::choices,
        ));
        let scope = Scope::new(GAME, Some(listing.roster.name));
        for (at, entry) in listing.entries.iter().enumerate() {
            let place = Place::Unit(entry.unit);
            let page = page(&wiki, set, place, "kingdoms/unit.html", move |edition| {
                unit(edition, at)
            });
            pages.push(page.about(&scope, &entry.unit.id, &entry.unit.origin.shown));
        }
        for (row, rows) in listing.groups.iter().enumerate() {
            for (column, columns) in listing.groups.iter().enumerate() {
                let place = Place::Map(Arc::clone(&rows.key), Arc::clone(&columns.key));
                let variables =
                    move |edition: &Edition<'a>| heat_map::variables(edition, row, column);
                pages.push(page(&wiki, set, place, "kingdoms/map.html", variables));
            }
        }
    }
    pages
}

/// A page of the rule set numbered `set`, with the variables that all pages share added to its own.
fn page<'a>(
    wiki: &Arc<Wiki<'a>>,
    set: usize,
    place: Place<'a>,
    template: &'static str,
    variables: impl Fn(&Edition<'a>) -> Value + Send + Sync + 'a,
) -> Page<'a> {
    let wiki = Arc::clone(wiki);
    let path = place.path(wiki.editions[set].listing.roster.name);
    Page::new(path, template, move || {
        merge_maps([wiki.navigation(set, &place), variables(&wiki.editions[set])])
    })
}

fn unit(edition: &Edition<'_>, at: usize) -> Value {
    let entry = &edition.listing.entries[at];
    let pairs = edition.listing.pairs_of(entry);
    let origin = &entry.unit.origin;
    context! {
        unit => view(&figures::Named::new(edition, at)),
        counters => view(&rankings::counters(edition, at, &pairs)),
        targets => view(&rankings::targets(edition, at, &pairs)),
        matchups => matchups::rows(edition, at, &pairs),
        source => context! { file => &origin.file, archive => origin.archive.clone(), keys => snapshot::keys(entry.unit) },
    }
}

pub fn search_entries(data: &Data, locale: &Locale<'_>) -> Vec<SearchEntry> {
    let mut entries = Vec::new();
    for edition in &Wiki::new(data, locale).editions {
        let rules = edition.listing.roster.name;
        let rules_name = locale.language.text(&format!("kingdoms-rules-{rules}"));
        for (entry, name) in edition.listing.entries.iter().zip(edition.names()) {
            entries.push(SearchEntry {
                title: name.label.clone(),
                detail: format!("{} · {rules_name}", name.side),
                path: Place::Unit(entry.unit).path(rules),
                words: name.words.clone(),
            });
        }
    }
    entries
}

/// A script for each unit, which the compare page loads when the unit is chosen.
pub fn site_data(data: &Data) -> Vec<OutputFile<'_>> {
    let listings = data
        .rosters
        .iter()
        .map(|roster| Arc::new(Listing::new(roster, &data.settings)));
    listings
        .flat_map(|listing| (0..listing.entries.len()).map(move |at| compare::file(&listing, at)))
        .collect()
}
