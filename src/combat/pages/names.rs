//! Units' names in one language, with namesakes told apart.

use std::collections::HashMap;

use super::listing::Listing;
use super::words::Words;
use crate::combat::{Fighter, most_shared};
use crate::game::Locale;
use crate::lookup::fold;

/// The languages in which a game's own files may name a unit, beside English.
const GAME_LANGUAGES: [&str; 1] = ["pt-br"];

pub(super) struct Name {
    /// Unique in its rule set: "Swordsman", "Wall (Aramon)", or "Wall (arawall2)" within a faction.
    pub label: String,
    /// Its names in every language.
    pub aliases: Vec<String>,
    /// The name of its faction.
    pub side: String,
    /// To find it by: its id and its aliases.
    pub words: String,
}

/// A name for each of the listing's entries.
pub(super) fn of(listing: &Listing<'_>, locale: &Locale<'_>, words: &Words) -> Vec<Name> {
    let mut names = Vec::new();
    for entry in &listing.entries {
        let aliases = aliases(listing, locale, entry.unit);
        names.push(Name {
            label: plain_name(listing, locale, entry.unit).to_owned(),
            side: words.side_name(&*listing.roster.rules, &entry.unit.side),
            words: format!("{} {}", entry.unit.id, aliases.join(" ")),
            aliases,
        });
    }
    // Where factions share units, the one that most of them have keeps the plain name.
    for same in namesakes(&names) {
        let unit_at = |position: usize| listing.entries[position].unit;
        if let Some(commonest) = most_shared(&same, unit_at) {
            for position in same.into_iter().filter(|&position| position != commonest) {
                let id = &listing.entries[position].unit.id;
                names[position].label.push_str(&format!(" ({id})"));
            }
        }
    }
    for position in namesakes(&names).concat() {
        let name = &mut names[position];
        name.label = format!("{} ({})", name.label, name.side);
    }
    for position in namesakes(&names).concat() {
        let unit = listing.entries[position].unit;
        names[position].label = format!("{} ({})", plain_name(listing, locale, unit), unit.id);
    }
    names
}

/// The project's name for a unit in this language, else the game's, else the one in the tables.
fn plain_name<'a>(listing: &Listing<'a>, locale: &Locale<'a>, unit: &'a Fighter) -> &'a str {
    locale
        .name(listing.game(), &unit.id)
        .or_else(|| {
            listing
                .data
                .translated_name(&unit.id, &locale.language.code)
        })
        .unwrap_or(&unit.name)
}

fn aliases(listing: &Listing<'_>, locale: &Locale<'_>, unit: &Fighter) -> Vec<String> {
    let mut aliases = vec![unit.name.as_str()];
    aliases.extend(locale.settings.all_names(listing.game(), &unit.id));
    for language in GAME_LANGUAGES {
        aliases.extend(listing.data.translated_name(&unit.id, language));
    }
    aliases.into_iter().map(str::to_owned).collect()
}

/// The positions of each set of names that share a label, whatever its case and accents.
fn namesakes(names: &[Name]) -> Vec<Vec<usize>> {
    let mut by_label: HashMap<String, Vec<usize>> = HashMap::new();
    for (position, name) in names.iter().enumerate() {
        by_label
            .entry(fold(&name.label))
            .or_default()
            .push(position);
    }
    by_label
        .into_values()
        .filter(|same| same.len() > 1)
        .collect()
}
