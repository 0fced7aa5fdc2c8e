//! The calculator, the rule, the list of classes and a page for each.

mod examples;
mod views;

use std::sync::Arc;

use minijinja::{Value, context};
use views::{ClassTables, Namer, Range};

use super::ID;
use super::rulebook::Rulebook;
use super::rules::{LEVELS, Method, PERCENTILES, SCORES};
use crate::game::{Locale, Page, ReportScope, SearchEntry};
use crate::render::view;
use crate::scope::Scope;

const CALCULATOR: &str = "dnd/index.html";
const CLASSES: &str = "dnd/classes.html";
const RULES: &str = "dnd/rules.html";

pub fn all<'a>(rulebook: &'a Rulebook, locale: &Locale<'a>) -> Vec<Page<'a>> {
    let namer = Arc::new(Namer::new(rulebook, Some(locale.clone())));
    let overviews = [CALCULATOR, CLASSES, RULES].map(|path| {
        let namer = Arc::clone(&namer);
        Page::new(path, path, move || overview(rulebook, &namer))
    });
    let classes = rulebook.classes.iter().map(|class| {
        let namer = Arc::clone(&namer);
        let variables =
            move || context! { class => view(&namer.class(class)), tables => view(&ClassTables::of(class)) };
        Page::new(views::class_path(class), "dnd/class.html", variables).about(&Scope::of_game(ID), &class.id, &class.source)
    });
    overviews.into_iter().chain(classes).collect()
}

pub fn report_scope(rulebook: &Rulebook) -> ReportScope<'_> {
    ReportScope {
        folder: ID.to_owned(),
        view: Box::new(|| overview(rulebook, &Namer::new(rulebook, None))),
    }
}

fn overview(rulebook: &Rulebook, namer: &Namer<'_>) -> Value {
    let method = |method: Method| context! { id => method.id(), is_random => method.is_random() };
    context! {
        classes => view(&namer.classes()),
        bonuses => view(&namer.bonuses()),
        methods => Method::ALL.map(method).into_iter().collect::<Value>(),
        percentiles => view(&PERCENTILES.to_vec()),
        levels => view(&Range::from(LEVELS)),
        scores => view(&Range::from(SCORES)),
        example => view(&examples::worked(rulebook, namer)),
        rolling => view(&examples::rolling(rulebook, namer)),
        shortcut => view(&examples::shortcut(rulebook, namer)),
    }
}

pub fn search_entries(rulebook: &Rulebook, locale: &Locale<'_>) -> Vec<SearchEntry> {
    let (namer, language) = (Namer::new(rulebook, Some(locale.clone())), &locale.language);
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
    let classes = namer.classes().into_iter().map(|class| SearchEntry {
        title: class.name.to_owned(),
        detail: format!("{game} · d{}", class.hit_die),
        words: class.spellings.join(" "),
        path: class.path,
    });
    let bonuses = namer.bonuses().into_iter().map(|bonus| SearchEntry {
        title: bonus.name.to_owned(),
        detail: format!("{game} · {}", language.text("dnd-bonus")),
        path: format!("{RULES}#bonuses"),
        words: bonus.spellings.join(" "),
    });
    pages.into_iter().chain(classes).chain(bonuses).collect()
}
