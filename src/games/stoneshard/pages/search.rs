//! What the search box finds: the pages, the guide's topics, the stages and the items.

use super::{Wiki, item_path};
use crate::game::{Locale, SearchEntry};
use crate::games::stoneshard::item::translated;
use crate::games::stoneshard::meter::Meter;
use crate::games::stoneshard::{Data, ID};

const PAGES: [&str; 5] = ["index", "items", "trip", "packing", "method"];

/// What the guide explains: the message that names each topic, and its anchor in the page.
const TOPICS: [(&str, &str); 5] = [
    ("stoneshard-austerity", "thresholds"),
    ("stoneshard-wild-hunt", "thresholds"),
    ("stoneshard-satiety", "tip-satiety"),
    ("stoneshard-vomiting", "tip-satiety"),
    ("stoneshard-rest-title", "rest"),
];

pub(crate) fn search_entries(data: &Data, locale: &Locale<'_>) -> Vec<SearchEntry> {
    let wiki = Wiki::new(data, locale);
    let language = &locale.language;
    let game = language.text("stoneshard-title");
    let mut entries = Vec::new();
    for page in PAGES {
        entries.push(SearchEntry {
            title: language.text(&format!("stoneshard-{page}-title")),
            detail: game.clone(),
            path: format!("{ID}/{page}.html"),
            words: String::new(),
        });
    }
    for (message, anchor) in TOPICS {
        entries.push(SearchEntry {
            title: language.text(message),
            detail: game.clone(),
            path: format!("{ID}/index.html#{anchor}"),
            // The key holds the English name, which a reader of any language may know.
            words: message.replace('-', " "),
        });
    }
    for meter in Meter::BOTH {
        for stage in &data.rules.meter(meter).stages {
            let name = translated(&stage.name, wiki.language()).unwrap_or_default();
            let all_names: Vec<&str> = stage.name.values().map(String::as_str).collect();
            entries.push(SearchEntry {
                title: name.to_owned(),
                detail: format!("{game} · {}", language.text("stoneshard-stage")),
                path: format!("{ID}/index.html#stages"),
                words: all_names.join(" "),
            });
        }
    }
    for item in &data.items {
        entries.push(SearchEntry {
            title: wiki.name(item).to_owned(),
            detail: format!("{game} · {}", item.id),
            path: item_path(item),
            words: wiki.all_names(item).join(" "),
        });
    }
    entries
}
