//! The calculator, the rule, the list of classes and a page for each.

mod examples;
mod views;

use std::sync::Arc;

use minijinja::{Value, context};
use views::{ClassTables, Range, Viewer};

use super::ID;
use super::rulebook::Rulebook;
use super::rules::{LEVELS, Method, PERCENTILES, SCORES};
use crate::game::{Locale, Page, ReportScope, SearchEntry};
use crate::render::view;
use crate::scope::Scope;

const CALCULATOR: &str = "dnd/index.html";
const CLASSES: &str = "dnd/classes.html";
const RULES: &str = "dnd/rules.html";

pub(super) fn all<'a>(rulebook: &'a Rulebook, locale: &Locale<'a>) -> Vec<Page<'a>> {
    let viewer = Arc::new(Viewer::new(rulebook, Some(locale.clone())));
    let mut pages = Vec::new();
    for path in [CALCULATOR, CLASSES, RULES] {
        let viewer = Arc::clone(&viewer);
        pages.push(Page::new(path, path, move || overview(rulebook, &viewer)));
    }
    for class in &rulebook.classes {
        let viewer = Arc::clone(&viewer);
        let page = Page::new(views::class_path(class), "dnd/class.html", move || {
            context! {
                class => view(&viewer.class(class)),
                tables => view(&ClassTables::of(class)),
            }
        });
        pages.push(page.about(&Scope::of_game(ID), &class.id, &class.source));
    }
    pages
}

pub(super) fn report_scope(rulebook: &Rulebook) -> ReportScope<'_> {
    ReportScope {
        folder: ID.to_owned(),
        view: Box::new(|| overview(rulebook, &Viewer::new(rulebook, None))),
    }
}

fn overview(rulebook: &Rulebook, viewer: &Viewer<'_>) -> Value {
    context! {
        classes => view(&viewer.classes()),
        bonuses => view(&viewer.bonuses()),
        methods => Method::ALL.map(method_view).into_iter().collect::<Value>(),
        percentiles => view(&PERCENTILES.to_vec()),
        levels => view(&Range::from(LEVELS)),
        scores => view(&Range::from(SCORES)),
        example => view(&examples::worked(rulebook, viewer)),
        rolling => view(&examples::rolling(rulebook, viewer)),
        shortcut => view(&examples::shortcut(rulebook, viewer)),
    }
}

fn method_view(method: Method) -> Value {
    context! { id => method.id(), is_random => method.is_random() }
}

pub(super) fn search_entries(rulebook: &Rulebook, locale: &Locale<'_>) -> Vec<SearchEntry> {
    let viewer = Viewer::new(rulebook, Some(locale.clone()));
    let language = &locale.language;
    let game = language.text("dnd-title");
    let pages = [
        (CALCULATOR, "dnd-calculator"),
        (CLASSES, "dnd-classes"),
        (RULES, "dnd-rules"),
    ];
    let pages = pages.map(|(path, key)| SearchEntry {
        title: language.text(&format!("{key}-title")),
        detail: game.clone(),
        path: path.to_owned(),
        words: language.text(&format!("{key}-words")),
    });
    let classes = viewer.classes().into_iter().map(|class| SearchEntry {
        title: class.name.to_owned(),
        detail: format!("{game} · d{}", class.hit_die),
        words: class.spellings.join(" "),
        path: class.path,
    });
    let bonuses = viewer.bonuses().into_iter().map(|bonus| SearchEntry {
        title: bonus.name.to_owned(),
        detail: format!("{game} · {}", language.text("dnd-bonus")),
        path: format!("{RULES}#bonuses"),
        words: bonus.spellings.join(" "),
    });
    pages.into_iter().chain(classes).chain(bonuses).collect()
}
