//! Units' names in one language, with namesakes told apart.

use std::collections::HashMap;

use super::listing::{Entry, Listing};
use crate::game::Locale;
use crate::games::kingdoms::GAME;
use crate::lookup::fold;

pub struct Name {
    /// No other unit's in its rule set: "Swordsman", "Wall (Aramon)", or "Wall (arawall2)" within one side.
    pub label: String,
    /// Its name in the input, and the project's in each language.
    pub aliases: Vec<String>,
    pub side: String,
    /// To find it by: its id and its aliases.
    pub words: String,
}

pub fn of(listing: &Listing<'_>, locale: &Locale<'_>) -> Vec<Name> {
    let entries = &listing.entries;
    let plain = |at: usize| {
        locale
            .name(GAME, &entries[at].unit.id)
            .unwrap_or(&entries[at].unit.name)
    };
    let side = |at: usize| side_name(listing, locale, &entries[at].unit.side);
    let mut labels: Vec<String> = (0..entries.len()).map(|at| plain(at).to_owned()).collect();
    relabel_namesakes(&mut labels, |at| format!("{} ({})", plain(at), side(at)));
    relabel_namesakes(&mut labels, |at| {
        format!("{} ({})", plain(at), entries[at].unit.id)
    });

    let name = |(at, (Entry { unit, .. }, label)): (usize, (&Entry<'_>, String))| {
        let others = locale.settings.all_names(GAME, &unit.id);
        let aliases: Vec<String> = std::iter::once(unit.name.as_str())
            .chain(others)
            .map(str::to_owned)
            .collect();
        Name {
            label,
            side: side(at),
            words: format!("{} {}", unit.id, aliases.join(" ")),
            aliases,
        }
    };
    entries.iter().zip(labels).enumerate().map(name).collect()
}

/// The rules file's name for a side, translated where the catalogue has it: "Wildlife" is a word, "Aramon" is not.
pub fn side_name(listing: &Listing<'_>, locale: &Locale<'_>, side: &str) -> String {
    let name = listing.settings.side_name(side);
    let key = format!("kingdoms-side-{}", name.to_lowercase());
    if locale.language.has(&key) {
        locale.language.text(&key)
    } else {
        name
    }
}

fn relabel_namesakes(labels: &mut [String], longer: impl Fn(usize) -> String) {
    let mut bearers: HashMap<String, Vec<usize>> = HashMap::new();
    for (at, label) in labels.iter().enumerate() {
        bearers.entry(fold(label)).or_default().push(at);
    }
    for at in bearers
        .into_values()
        .filter(|bearers| bearers.len() > 1)
        .flatten()
    {
        labels[at] = longer(at);
    }
}
