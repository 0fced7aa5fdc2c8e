//! What the site's search box finds of a combat game.

use super::address::Address;
use super::edition::Edition;
use crate::game::SearchEntry;

pub(super) fn entries(edition: &Edition<'_>) -> Vec<SearchEntry> {
    let listing = &edition.listing;
    let words = &edition.words;
    let mut entries = Vec::new();
    for (address, key) in Address::tools(listing) {
        entries.push(SearchEntry {
            title: words.text(&format!("nav-{key}")),
            detail: detail(edition, &words.text("title")),
            path: address.path(listing),
            words: words.text(&format!("door-{key}")),
        });
    }
    for (position, name) in edition.names().iter().enumerate() {
        entries.push(SearchEntry {
            title: name.label.clone(),
            detail: detail(edition, &name.side),
            path: Address::Unit(position).path(listing),
            words: name.words.clone(),
        });
    }
    for (position, faction) in listing.factions.iter().enumerate() {
        entries.push(SearchEntry {
            title: words.side_name(&*listing.roster.rules, faction.code),
            detail: detail(edition, &words.text("word-faction")),
            path: Address::Faction(position).path(listing),
            words: words.text("faction-build-tree"),
        });
    }
    for (position, category) in listing.categories.iter().enumerate() {
        entries.push(SearchEntry {
            title: words.category_name(category.code),
            detail: detail(edition, &words.text("word-category")),
            path: Address::Category(position).path(listing),
            words: category.code.to_owned(),
        });
    }
    entries
}

/// What tells an entry from its namesakes: "Aramon · Crusades rules".
fn detail(edition: &Edition<'_>, kind: &str) -> String {
    match edition.rule_set_label() {
        Some(rule_set) => format!("{kind} · {rule_set}"),
        None => kind.to_owned(),
    }
}
