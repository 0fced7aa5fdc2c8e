//! The site in one language.

use std::sync::Arc;

use minijinja::value::merge_maps;
use minijinja::{Value, context};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use super::history::HistoryPages;
use super::prose::Prose;
use super::{Outline, SitePage, search, views, way_to_root};
use crate::game::Locale;
use crate::output::OutputFile;
use crate::problem::Problem;
use crate::project::Project;
use crate::render::{Engine, script, view};
use crate::scope::Scope;

const UNSAFE_IN_PATH: &AsciiSet = &NON_ALPHANUMERIC
    .remove(b'/')
    .remove(b'.')
    .remove(b'-')
    .remove(b'_');

pub(super) struct Edition<'a> {
    pub project: &'a Project,
    pub locale: Locale<'a>,
    pub pages: Vec<SitePage<'a>>,
    pub history: HistoryPages<'a>,
    pub prose: Prose,
    engine: Engine,
}

impl<'a> Edition<'a> {
    pub(super) fn new(
        project: &'a Project,
        outline: Outline<'a>,
        engine: Engine,
        prose: Prose,
    ) -> Self {
        Self {
            project,
            locale: outline.locale,
            pages: outline.pages,
            history: outline.history,
            prose,
            engine,
        }
    }

    /// Its pages, its search index and its feed.
    pub(super) fn files(self: &Arc<Self>) -> Vec<OutputFile<'a>> {
        let code = &self.locale.language.code;
        let mut files = Vec::new();
        for (index, SitePage { page, .. }) in self.pages.iter().enumerate() {
            let source = match &page.entity {
                Some(entity) => entity.source.clone(),
                None => format!("the template {}", page.template),
            };
            let edition = Arc::clone(self);
            files.push(OutputFile::whole(
                format!("{code}/{}", page.path),
                source,
                move || edition.render(&edition.pages[index]),
            ));
        }
        let edition = Arc::clone(self);
        let path = format!("{code}/search-index.js");
        files.push(OutputFile::whole(path, "the search index", move || {
            Ok(script("search", &search::index(&edition)?))
        }));
        if !self.history.is_empty() {
            let edition = Arc::clone(self);
            let path = format!("{code}/patches/feed.xml");
            files.push(OutputFile::whole(path, "the feed of patches", move || {
                edition
                    .engine
                    .render("diff/feed.xml", edition.history.index(&edition.prose)?)
            }));
        }
        files
    }

    /// A file that is no page of a language. `path` starts at the top of the site.
    pub(super) fn top_file(
        self: &Arc<Self>,
        path: &str,
        template: &'a str,
        variables: Value,
    ) -> OutputFile<'a> {
        let edition = Arc::clone(self);
        OutputFile::whole(
            path.to_owned(),
            format!("the template {template}"),
            move || edition.engine.render(template, variables.clone()),
        )
    }

    pub(super) fn render(&self, SitePage { game, page }: &SitePage<'_>) -> Result<String, Problem> {
        let root = way_to_root(&page.path);
        let site_root = format!("{root}../");
        let history = match &page.entity {
            Some(entity) => Some(self.history.of_entity(&entity.scope, &entity.id)?),
            None => None,
        };
        let note = self.prose.notes.get(&page.path);
        let article = self.prose.articles.get(&page.path);
        let picture = self.prose.pictures.get(&page.path);
        let source = note
            .map(|note| &note.source)
            .or(article.map(|article| &article.source));
        let about_page = context! {
            path => &page.path,
            scope => self.rule_set_of(&page.path).map(String::from),
            note => note.map(|note| Value::from_safe_string(note.html.clone())),
            picture => picture.map(|path| format!("{site_root}{path}")),
            preview => picture.or(page.picture.as_ref()).cloned(),
            history,
            article => article.map(view),
            mentions => view(&self.prose.mentions.get(&page.path)),
            source => source.map(|path| utf8_percent_encode(path, UNSAFE_IN_PATH).to_string()),
            new_note => page.entity.as_ref().map(|entity| {
                let path = format!("notes/{}/{}.md", entity.scope.game, entity.id);
                utf8_percent_encode(&path, UNSAFE_IN_PATH).to_string()
            }),
        };
        let frame = context! {
            root => Value::from_safe_string(root),
            site_root => Value::from_safe_string(site_root),
            game => game.map(|loaded| views::game(self.project, loaded)),
            page => about_page,
        };
        let variables = merge_maps([
            frame,
            self.history.variables(&page.path, &self.prose)?,
            self.prose.variables(&page.path),
            (page.view)(),
        ]);
        self.engine.render(&page.template, variables)
    }

    /// The rule set in whose folder a page lies, if any.
    pub(super) fn rule_set_of(&self, page_path: &str) -> Option<Scope> {
        let (game, rest) = page_path.split_once('/')?;
        let (rules, _) = rest.split_once('/')?;
        let scope = Scope::new(game, Some(rules));
        let scopes = self.project.game(game)?.data.scopes();
        scopes.contains(&scope).then_some(scope)
    }
}
