//! What every page sees of the site and its games. `docs/reference/templates.md` promises these
//! fields.

use std::sync::Arc;

use minijinja::{Value, context};

use super::{Outline, Sources};
use crate::project::{LoadedGame, Project};
use crate::render::{Language, view};
use crate::scope::Scope;

/// The variable `site`.
pub(super) fn site(sources: &Sources<'_>, outline: &Outline<'_>) -> Value {
    let project = sources.project;
    let own_language = &outline.locale.language;
    let base_url = project.settings.base_url.as_ref();
    context! {
        title => title(project, own_language),
        base_url => base_url.map(|url| format!("{}/", url.trim_end_matches('/'))),
        language => language(own_language),
        languages => sources.languages.iter().map(|each| language(each)).collect::<Value>(),
        games => project.games.iter().map(|loaded| game(project, loaded)).collect::<Value>(),
        has_history => !outline.history.is_empty(),
        pages => view(&outline.keeper_pages.navigation()),
        look => sources.look.view(own_language),
    }
}

/// The variables of `404.html`, which speaks every language at once.
pub(super) fn not_found(project: &Project, languages: &[Arc<Language>]) -> Value {
    let mut versions = Vec::new();
    for each in languages {
        versions.push(context! {
            language => language(each),
            site_title => title(project, each),
            title => each.text("not-found-title"),
            text => each.text("not-found-text"),
            home => each.text("not-found-home"),
        });
    }
    context! { versions => Value::from_iter(versions) }
}

fn title(project: &Project, language: &Language) -> String {
    let chosen = project
        .settings
        .title
        .as_ref()
        .and_then(|title| title.get(&language.code));
    chosen.map_or_else(|| language.text("site-title"), str::to_owned)
}

fn language(language: &Language) -> Value {
    context! {
        code => &language.code,
        tag => &language.tag,
        name => language.text("language-name"),
        decimal => &language.decimal,
        group => &language.group,
    }
}

/// The variable `game`, and each of `site.games`.
pub(super) fn game(project: &Project, loaded: &LoadedGame) -> Value {
    let id = loaded.game.id();
    let skipped = project.skipped.iter().filter(|each| each.scope.game == id);
    context! {
        id,
        scopes => view(&loaded.data.scopes()),
        version => loaded.version.clone(),
        is_sample => loaded.is_sample(),
        skipped => skipped.map(view).collect::<Value>(),
    }
}

/// "Kingdoms · Crusades".
pub(super) fn scope_title(scope: &Scope, language: &Language) -> String {
    let game = &scope.game;
    let title = message_or(language, &format!("{game}-title"), game);
    match &scope.rules {
        Some(rules) => {
            let rules = message_or(language, &format!("{game}-rules-{rules}"), rules);
            format!("{title} · {rules}")
        }
        None => title,
    }
}

/// A message that a catalogue may or may not have.
pub(super) fn message_or(language: &Language, key: &str, otherwise: &str) -> String {
    language
        .try_format(key, &[])
        .unwrap_or_else(|_| otherwise.to_owned())
}

/// "Build time" for `build_time`.
pub(super) fn as_title(name: &str) -> String {
    capitalised(&name.replace(['-', '_'], " "))
}

pub(super) fn capitalised(words: &str) -> String {
    let mut letters = words.chars();
    match letters.next() {
        Some(first) => first.to_uppercase().chain(letters).collect(),
        None => String::new(),
    }
}
