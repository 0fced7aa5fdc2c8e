//! The pages under `stoneshard/`. `docs/reference/stoneshard.md` lists what their templates see.

mod advice;
mod builder;
mod figures;
mod items;
mod packing;
mod search;

use std::collections::HashSet;
use std::sync::Arc;

pub(crate) use builder::builder_path;
use minijinja::{Value, context};
pub(super) use search::search_entries;

use super::item::{ENGLISH, Item};
use super::{Data, ID};
use crate::game::{Locale, Page, ReportScope};
use crate::output::file_stem;
use crate::render::view;
use crate::scope::Scope;

/// The data, with its names in one language.
struct Wiki<'a> {
    data: &'a Data,
    locale: Locale<'a>,
    /// The names that more than one item has.
    shared_names: HashSet<&'a str>,
}

impl<'a> Wiki<'a> {
    fn new(data: &'a Data, locale: &Locale<'a>) -> Self {
        let mut wiki = Self {
            data,
            locale: locale.clone(),
            shared_names: HashSet::new(),
        };
        let mut seen = HashSet::new();
        for item in &data.items {
            let name = wiki.name(item);
            if !seen.insert(name) {
                wiki.shared_names.insert(name);
            }
        }
        wiki
    }

    /// The code of the language.
    fn language(&self) -> &str {
        &self.locale.language.code
    }

    fn name(&self, item: &'a Item) -> &'a str {
        self.locale
            .name(ID, &item.id)
            .unwrap_or_else(|| item.name(self.language()))
    }

    /// An item's names in every language.
    fn all_names(&self, item: &'a Item) -> Vec<&'a str> {
        item.all_names(self.locale.settings)
    }
}

fn item_path(item: &Item) -> String {
    format!("{ID}/items/{}.html", file_stem(&item.id))
}

pub(super) fn all<'a>(data: &'a Data, locale: &Locale<'a>) -> Vec<Page<'a>> {
    let wiki = Arc::new(Wiki::new(data, locale));
    let mut pages = vec![
        page(&wiki, "index", guide_variables),
        page(&wiki, "items", item_list_variables),
        page(&wiki, "trip", builder_variables),
        page(&wiki, "packing", packing_variables),
        page(&wiki, "method", method_variables),
    ];
    for item in &data.items {
        pages.push(item_page(&wiki, item));
    }
    pages
}

/// A page whose template has the same path as the page itself.
fn page<'a>(wiki: &Arc<Wiki<'a>>, name: &str, variables: fn(&Wiki<'_>) -> Value) -> Page<'a> {
    let wiki = Arc::clone(wiki);
    let path = format!("{ID}/{name}.html");
    Page::new(&path, &path, move || variables(&wiki))
}

fn item_page<'a>(wiki: &Arc<Wiki<'a>>, item: &'a Item) -> Page<'a> {
    let wiki = Arc::clone(wiki);
    let page = Page::new(item_path(item), "stoneshard/item.html", move || {
        context! {
            item => view(&items::summary(&wiki, item)),
            details => view(&items::details(&wiki, item)),
            rules => view(&wiki.data.rules),
        }
    });
    let source = format!("the item `{}` of {}", item.id, item.source);
    page.about(&Scope::of_game(ID), &item.id, &source)
}

fn guide_variables(wiki: &Wiki<'_>) -> Value {
    context! {
        builder => view(&builder::builder(wiki)),
        advice => view(&advice::advice(wiki)),
        figures => view(&figures::figures(wiki)),
        rules => view(&wiki.data.rules),
    }
}

fn item_list_variables(wiki: &Wiki<'_>) -> Value {
    context! { items => view(&items::by_name(wiki)) }
}

fn builder_variables(wiki: &Wiki<'_>) -> Value {
    context! { builder => view(&builder::builder(wiki)) }
}

fn packing_variables(wiki: &Wiki<'_>) -> Value {
    context! { lists => view(&packing::lists(wiki)) }
}

fn method_variables(wiki: &Wiki<'_>) -> Value {
    let mut with_known_uses = items::by_name(wiki);
    with_known_uses.retain(|item| item.uses.is_some());
    context! {
        rules => view(&wiki.data.rules),
        figures => view(&figures::figures(wiki)),
        counted => view(&with_known_uses),
    }
}

/// Reports see the items with their English names.
pub(super) fn report_scope(data: &Data) -> ReportScope<'_> {
    ReportScope {
        folder: ID.to_owned(),
        view: Box::new(|| {
            let mut views = Vec::new();
            for item in &data.items {
                views.push(items::ItemView::new(item, &data.rules, ENGLISH));
            }
            context! { items => view(&views), rules => view(&data.rules) }
        }),
    }
}
