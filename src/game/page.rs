//! What a game hands the site.

use std::sync::Arc;

use minijinja::Value;

use crate::input::settings::Settings;
use crate::render::Language;
use crate::scope::Scope;

/// The language that pages are made in, and the project's names in it.
#[derive(Clone)]
pub(crate) struct Locale<'a> {
    pub language: Arc<Language>,
    pub settings: &'a Settings,
}

impl<'a> Locale<'a> {
    /// The project's name for an entity, which overrides the input's.
    pub(crate) fn name(&self, game: &str, id: &str) -> Option<&'a str> {
        self.settings.name(&self.language.code, game, id)
    }
}

/// A page that renders by itself, so that `serve` can render only the one that is asked for.
pub(crate) struct Page<'a> {
    /// Under the language's folder, the same in each language.
    pub path: String,
    pub template: String,
    pub entity: Option<Entity>,
    /// Whether search reads the page's text. It never reads an entity's page.
    pub has_text_search: bool,
    /// A small picture for search results and link previews, under the top of the site.
    pub picture: Option<String>,
    /// A map, whose entries are the template's variables. Called when the page is rendered.
    pub view: Box<dyn Fn() -> Value + Send + Sync + 'a>,
}

/// The unit, class or item that a page is about. The site adds the keeper's note and picture to
/// such a page, and the entity's history.
pub(crate) struct Entity {
    /// One of the game's scopes.
    pub scope: Scope,
    pub id: String,
    /// Where it was defined, for the error when two pages share a path.
    pub source: String,
}

impl<'a> Page<'a> {
    pub(crate) fn new(
        path: impl Into<String>,
        template: impl Into<String>,
        view: impl Fn() -> Value + Send + Sync + 'a,
    ) -> Self {
        Self {
            path: path.into(),
            template: template.into(),
            entity: None,
            has_text_search: true,
            picture: None,
            view: Box::new(view),
        }
    }

    /// For pages that are many or slow, since search renders a page again to read its text.
    pub(crate) fn without_text_search(mut self) -> Self {
        self.has_text_search = false;
        self
    }

    pub(crate) fn with_picture(mut self, picture: Option<String>) -> Self {
        self.picture = picture;
        self
    }

    pub(crate) fn about(mut self, scope: &Scope, id: &str, source: &str) -> Self {
        self.entity = Some(Entity {
            scope: scope.clone(),
            id: id.to_owned(),
            source: source.to_owned(),
        });
        self
    }
}

/// One thing that the search box finds.
#[derive(Debug, serde::Serialize)]
pub(crate) struct SearchEntry {
    pub title: String,
    /// What tells it from its namesakes: "Aramon · Crusades".
    pub detail: String,
    /// Under the language's folder.
    pub path: String,
    /// Other words to find it by: its id, its name in other languages.
    pub words: String,
}

/// What a game's report templates see, and the folder whose `reports/` they are written to.
pub(crate) struct ReportScope<'a> {
    pub folder: String,
    /// A map, whose entries are the template's variables. Called for each report.
    pub view: Box<dyn Fn() -> Value + Send + Sync + 'a>,
}
