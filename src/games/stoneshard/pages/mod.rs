//! The pages under `stoneshard/`. `docs/games/stoneshard.md` lists what their templates see.

mod advice;
mod figures;
mod items;
mod trips;

use std::collections::HashSet;
use std::sync::Arc;

use minijinja::{Value, context};

use super::item::{ENGLISH, Item, translated};
use super::{Data, ID};
use crate::game::{Locale, Page, ReportScope, SearchEntry};
use crate::output::file_stem;
use crate::render::view;
use crate::scope::Scope;

/// What the guide explains: the message that names each topic, and its anchor in the page.
const GUIDE_TOPICS: [(&str, &str); 5] = [
    ("stoneshard-austerity", "thresholds"),
    ("stoneshard-wild-hunt", "thresholds"),
    ("stoneshard-satiety", "tip-satiety"),
    ("stoneshard-vomiting", "tip-satiety"),
    ("stoneshard-rest-title", "rest"),
];

/// The data in one language.
#[derive(Clone)]
struct Edition<'a> {
    data: &'a Data,
    locale: Locale<'a>,
    /// The names that more than one item has.
    shared_names: Arc<HashSet<&'a str>>,
}

impl<'a> Edition<'a> {
    fn new(data: &'a Data, locale: &Locale<'a>) -> Self {
        let edition = Self {
            data,
            locale: locale.clone(),
            shared_names: Arc::default(),
        };
        let mut seen = HashSet::new();
        let shared = data
            .items
            .iter()
            .map(|item| edition.name(item))
            .filter(|&name| !seen.insert(name))
            .collect();
        Self {
            shared_names: Arc::new(shared),
            ..edition
        }
    }

    fn language(&self) -> &str {
        &self.locale.language.code
    }

    fn name(&self, item: &'a Item) -> &'a str {
        self.locale
            .name(ID, &item.id)
            .unwrap_or_else(|| item.name(self.language()))
    }

    /// Its names in every language.
    fn names(&self, item: &'a Item) -> Vec<&'a str> {
        item.all_names(self.locale.settings)
    }
}

fn item_path(item: &Item) -> String {
    format!("{ID}/items/{}.html", file_stem(&item.id))
}

pub fn all<'a>(data: &'a Data, locale: &Locale<'a>) -> Vec<Page<'a>> {
    let edition = Edition::new(data, locale);
    let page = |template: &'static str, variables: fn(&Edition<'_>) -> Value| {
        let edition = edition.clone();
        Page::new(template, template, move || variables(&edition))
    };
    let mut pages = vec![
        page("stoneshard/index.html", |edition| {
            let (advice, figures) = (advice::of(edition), figures::of(edition));
            context! { advice => view(&advice), figures => view(&figures), rules => view(&edition.data.rules) }
        }),
        page(
            "stoneshard/items.html",
            |edition| context! { items => view(&items::by_name(edition)) },
        ),
        page(
            "stoneshard/trip.html",
            |edition| context! { builder => view(&trips::builder(edition)) },
        ),
        page(
            "stoneshard/packing.html",
            |edition| context! { lists => view(&trips::lists(edition)) },
        ),
        page("stoneshard/method.html", |edition| {
            let items = items::by_name(edition);
            let counted: Vec<_> = items.iter().filter(|item| item.uses.is_some()).collect();
            context! { rules => view(&edition.data.rules), figures => view(&figures::of(edition)), counted => view(&counted) }
        }),
    ];
    pages.extend(data.items.iter().map(|item| {
        let edition = edition.clone();
        let variables = move || {
            let (summary, details) = (items::summary(&edition, item), items::details(&edition, item));
            context! { item => view(&summary), details => view(&details), rules => view(&edition.data.rules) }
        };
        let source = format!("the item `{}` of {}", item.id, item.source);
        Page::new(item_path(item), "stoneshard/item.html", variables).about(&Scope::of_game(ID), &item.id, &source)
    }));
    pages
}

pub fn search_entries(data: &Data, locale: &Locale<'_>) -> Vec<SearchEntry> {
    let (edition, game) = (
        Edition::new(data, locale),
        locale.language.text("stoneshard-title"),
    );
    let pages = ["index", "items", "trip", "packing", "method"].map(|page| SearchEntry {
        title: locale.language.text(&format!("stoneshard-{page}-title")),
        detail: game.clone(),
        path: format!("{ID}/{page}.html"),
        words: String::new(),
    });
    let topics = GUIDE_TOPICS.map(|(message, anchor)| SearchEntry {
        title: locale.language.text(message),
        detail: game.clone(),
        path: format!("{ID}/index.html#{anchor}"),
        words: message.replace('-', " "),
    });
    let stages = data
        .rules
        .hunger
        .stages
        .iter()
        .chain(&data.rules.thirst.stages)
        .map(|stage| SearchEntry {
            title: translated(&stage.name, edition.language())
                .unwrap_or_default()
                .to_owned(),
            detail: format!("{game} · {}", locale.language.text("stoneshard-stage")),
            path: format!("{ID}/index.html#stages"),
            words: stage
                .name
                .values()
                .map(String::as_str)
                .collect::<Vec<_>>()
                .join(" "),
        });
    let items = data.items.iter().map(|item| SearchEntry {
        title: edition.name(item).to_owned(),
        detail: format!("{game} · {}", item.id),
        path: item_path(item),
        words: edition.names(item).join(" "),
    });
    pages
        .into_iter()
        .chain(topics)
        .chain(stages)
        .chain(items)
        .collect()
}

/// Reports see the items with their English names.
pub fn report_scope(data: &Data) -> ReportScope<'_> {
    let variables = || {
        let items: Vec<_> = data
            .items
            .iter()
            .map(|item| items::ItemView::new(item, &data.rules, ENGLISH))
            .collect();
        context! { items => view(&items), rules => view(&data.rules) }
    };
    ReportScope {
        folder: ID.to_owned(),
        view: Box::new(variables),
    }
}
