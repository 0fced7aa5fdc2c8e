//! The site in one language.

use std::sync::Arc;

use minijinja::value::merge_maps;
use minijinja::{Value, context};

use super::history::HistoryPages;
use super::notes::Notes;
use super::views::game_view;
use crate::game::{Locale, Page};
use crate::output::OutputFile;
use crate::problem::{Problem, Result};
use crate::project::{LoadedGame, Project};
use crate::render::{Engine, script};

pub struct Edition<'a> {
    pub project: &'a Project,
    pub locale: Locale<'a>,
    pub engine: Engine,
    pub notes: Arc<Notes<'a>>,
    pub history: HistoryPages<'a>,
}

impl<'a> Edition<'a> {
    pub fn page_file(
        self: &Arc<Self>,
        game: Option<&'a LoadedGame>,
        page: Page<'a>,
    ) -> OutputFile<'a> {
        let source = page.entity.as_ref().map_or_else(
            || format!("the template {}", page.template),
            |entity| entity.source.clone(),
        );
        let edition = Arc::clone(self);
        OutputFile::whole(
            format!("{}/{}", self.locale.language.code, page.path),
            source,
            move || edition.render(game, &page),
        )
    }

    fn render(&self, game: Option<&LoadedGame>, page: &Page<'_>) -> Result<String, Problem> {
        let root = "../".repeat(page.path.matches('/').count());
        let site_root = format!("{root}../");
        let (mut note, mut picture, mut history) = (None, None, None);
        if let Some((loaded, entity)) = game.zip(page.entity.as_ref()) {
            note = self.notes.html(
                loaded.game.id(),
                &entity.id,
                &self.locale.language.code,
                &site_root,
            )?;
            picture = self
                .notes
                .picture(loaded.game.id(), &entity.id)
                .map(|path| format!("{site_root}{path}"));
            history = Some(
                self.history
                    .of_entity(loaded.game.id(), &entity.scope, &entity.id)?,
            );
        }
        let frame = context! {
            root => Value::from_safe_string(root),
            site_root => Value::from_safe_string(site_root),
            game => game.map(|loaded| game_view(self.project, loaded)),
            page => context! { path => &page.path, note => note.map(Value::from_safe_string), picture, history },
        };
        self.engine.render(
            &page.template,
            merge_maps([frame, self.history.page(&page.path)?, (page.view)()]),
        )
    }

    /// A file outside the languages' folders.
    pub fn top_file(
        self: &Arc<Self>,
        path: &str,
        template: &'static str,
        context: Value,
    ) -> OutputFile<'a> {
        let edition = Arc::clone(self);
        OutputFile::whole(
            path.to_owned(),
            format!("the template {template}"),
            move || edition.engine.render(template, context.clone()),
        )
    }

    pub fn search_index(&self) -> OutputFile<'a> {
        let (project, locale) = (self.project, self.locale.clone());
        OutputFile::whole(
            format!("{}/search-index.js", locale.language.code),
            "the search index",
            move || {
                let entries: Vec<_> = project
                    .games
                    .iter()
                    .flat_map(|loaded| loaded.data.search_entries(&locale))
                    .collect();
                Ok(script("search", &entries))
            },
        )
    }

    /// Every table, as Excel opens it in this language.
    pub fn downloads(&self) -> impl Iterator<Item = OutputFile<'a>> {
        let language = &self.locale.language;
        let tables = self
            .project
            .games
            .iter()
            .flat_map(|loaded| loaded.data.tables());
        tables.map(|table| {
            OutputFile::csv(
                format!("{}/downloads/{}.csv", language.code, table.path()),
                table,
                language.excel_dialect(),
            )
        })
    }
}
