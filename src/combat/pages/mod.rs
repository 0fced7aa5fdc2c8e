//! The wiki of a combat game: its units, their matchups and battles, and its factions.
//!
//! A game implements [`WikiData`], and hands [`pages`], [`search_entries`] and [`site_data`] to the
//! site. The templates are those of `templates/combat/`, which the game inherits.
//!
//! Listing the pages computes no matchup. Each page works out its own when it is rendered.
//!
//! - A `Listing` is one rule set as the site shows it: without hidden units, and in reading order.
//! - An `Edition` is a listing in one language, with what its pages share.
//! - An `Address` names a page, whichever rule set it is of.

mod address;
mod balance;
mod battles;
mod builds;
mod cells;
mod collections;
mod edition;
mod embeds;
mod figures;
mod groups;
mod heat_map;
mod listing;
mod matchups;
mod names;
mod overview;
mod rankings;
mod replay;
mod search;
mod unit;
mod unit_script;
mod weapon_cards;
mod words;

use std::collections::BTreeSet;
use std::sync::Arc;

use minijinja::value::merge_maps;
use minijinja::{Value, context};

use super::{Combat, Fighter, Roster, Weapon};
use crate::game::{GameData, Locale, Page, SearchEntry};
use crate::output::OutputFile;
use address::Address;
use edition::Wiki;
use listing::Listing;

pub(crate) use embeds::embed;
pub(crate) use replay::Replay;

/// What the pages need of a game, beside the stats of its units.
pub(crate) trait WikiData: GameData {
    fn combat(&self) -> &Combat;

    /// Where a unit was defined.
    fn source(&self, roster: &Roster, unit: &Fighter) -> Source;

    /// What a weapon can hit: `all`, `ground`, `air`, `nothing`, or a word of the game's own that
    /// has a message `GAME-unit-reaches-WORD`.
    fn reaches(&self, _unit: &Fighter, _weapon: &Weapon) -> Option<&'static str> {
        None
    }

    /// A unit's picture from the game's files. It is the publisher's art, so a game gives it only
    /// where a setting asks for it.
    fn portrait(&self, _id: &str) -> Option<Portrait> {
        None
    }

    /// A map of further variables for the game's own part of the method page.
    fn method_variables(&self) -> Value {
        context! {}
    }
}

/// Where a unit was defined.
#[derive(Debug, Clone, Default)]
pub(crate) struct Source {
    /// Within the archive or the game's folder. It must not depend on where the input lies.
    pub file: String,
    pub archive: Option<String>,
    /// The unit's figures as the file gives them, or nothing.
    pub keys: String,
    /// The path as the user would type it, for errors only.
    pub shown: String,
}

/// A picture in a format that browsers show.
#[derive(Debug, Clone)]
pub(crate) struct Portrait {
    /// Of its file, such as `jpg`.
    pub extension: &'static str,
    pub bytes: Arc<[u8]>,
}

/// Every page of the game in one language.
pub(crate) fn pages<'a>(data: &'a dyn WikiData, locale: &Locale<'a>) -> Vec<Page<'a>> {
    let wiki = Arc::new(Wiki::new(data, locale));
    let mut pages = Vec::new();
    for (rule_set, edition) in wiki.editions.iter().enumerate() {
        for address in Address::all(&edition.listing) {
            pages.push(page(&wiki, rule_set, address));
        }
    }
    pages
}

fn page<'a>(wiki: &Arc<Wiki<'a>>, rule_set: usize, address: Address) -> Page<'a> {
    let listing = &wiki.editions[rule_set].listing;
    let shared_wiki = Arc::clone(wiki);
    let page = Page::new(
        address.path(listing),
        format!("{}/{}", listing.game(), address.template()),
        move || variables(&shared_wiki, rule_set, address),
    );
    // Search reads the text of only one copy of each page of prose.
    match address {
        Address::Unit(position) => {
            let entry = &listing.entries[position];
            let source = listing.data.source(listing.roster, entry.unit);
            page.about(&listing.roster.scope(), &entry.unit.id, &source.shown)
                .with_picture(entry.portrait.clone())
        }
        Address::Overview | Address::Method if listing.is_default => page,
        _ => page.without_text_search(),
    }
}

/// The variables that all pages share, and the page's own.
fn variables(wiki: &Wiki<'_>, rule_set: usize, address: Address) -> Value {
    let edition = &wiki.editions[rule_set];
    let own = match address {
        Address::Overview => overview::front(edition),
        Address::Method => merge_maps([
            battles::conventions(edition),
            edition.listing.data.method_variables(),
        ]),
        Address::Balance => balance::variables(edition),
        Address::List => overview::list(edition),
        Address::Compare | Address::Battle => overview::choices(wiki, edition),
        Address::Faction(position) => collections::faction(edition, position),
        Address::Category(position) => collections::category(edition, position),
        Address::Unit(position) => unit::variables(edition, position),
        Address::HeatMap { rows, columns } => heat_map::variables(edition, rows, columns),
    };
    merge_maps([wiki.shared_variables(edition, address), own])
}

/// An entry for each tool, faction, category and unit of each rule set.
pub(crate) fn search_entries(data: &dyn WikiData, locale: &Locale<'_>) -> Vec<SearchEntry> {
    let editions = Wiki::new(data, locale).editions;
    editions.iter().flat_map(search::entries).collect()
}

/// Each unit's portrait, and the scripts that the compare page and the battle page load for it.
pub(crate) fn site_data(data: &dyn WikiData) -> Vec<OutputFile<'_>> {
    let mut files = Vec::new();
    let mut portraits = BTreeSet::new();
    for listing in Listing::all(data) {
        let listing = Arc::new(listing);
        for (position, entry) in listing.entries.iter().enumerate() {
            files.push(unit_script::file(&listing, position));
            files.push(battles::data_file(&listing, position));
            // The rule sets share a unit's portrait.
            if let Some(path) = &entry.portrait
                && portraits.insert(path.clone())
                && let Some(Portrait { bytes, .. }) = data.portrait(&entry.unit.id)
            {
                let source = format!("the portrait of {}", entry.unit.id);
                files.push(OutputFile::whole(path.clone(), source, move || {
                    Ok(bytes.clone())
                }));
            }
        }
    }
    files
}
