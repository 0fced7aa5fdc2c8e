//! What every page sees of the site and its games. `docs/reference/templates.md` promises these fields.

use std::sync::Arc;

use minijinja::{Value, context};

use crate::project::{LoadedGame, Project};
use crate::render::{Language, view};

pub fn site_view(
    project: &Project,
    language: &Language,
    languages: &[Arc<Language>],
    has_history: bool,
) -> Value {
    context! {
        title => project.settings.title.clone().unwrap_or_else(|| language.text("site-title")),
        base_url => project.settings.base_url.as_ref().map(|url| format!("{}/", url.trim_end_matches('/'))),
        language => language_view(language),
        languages => languages.iter().map(|language| language_view(language)).collect::<Value>(),
        games => project.games.iter().map(|loaded| game_view(project, loaded)).collect::<Value>(),
        has_history,
    }
}

fn language_view(language: &Language) -> Value {
    context! {
        code => &language.code,
        tag => &language.tag,
        name => language.text("language-name"),
        decimal => &language.decimal,
        group => &language.group,
    }
}

pub fn game_view(project: &Project, loaded: &LoadedGame) -> Value {
    let id = loaded.game.id();
    let skipped: Vec<_> = project
        .skipped
        .iter()
        .filter(|skipped| skipped.scope.game == id)
        .collect();
    context! { id, scopes => view(&loaded.data.scopes()), version => loaded.version.clone(), is_sample => loaded.is_sample(), skipped => view(&skipped) }
}
