//! The site as a list of files, none of which is rendered until it is written or served.

mod edition;
mod history;
mod languages;
mod notes;
pub mod reports;
mod views;

use std::collections::HashSet;
use std::sync::Arc;

use minijinja::{Value, context};

use crate::diff::Translator;
use crate::game::{Locale, Page};
use crate::output::OutputFile;
use crate::problem::{Log, Problem, Result};
use crate::project::{LoadedGame, Project};
use crate::render::{Engine, Templates, view};
use edition::Edition;
use history::{History, HistoryPages};
use languages::languages;
use notes::Notes;
use views::site_view;

/// Lists every file of the site. Doubts about the project's notes and catalogues go to `log` as warnings.
pub fn files<'a>(project: &'a Project, log: &mut Log) -> Result<Vec<OutputFile<'a>>> {
    let templates = project.templates();
    log.warnings.extend(templates.unused_files());
    let languages = languages(project, &templates, log)?;
    let notes = Arc::new(Notes::of(project));
    let history = Arc::new(History::of(project)?);
    let mut files: Vec<OutputFile<'a>> = assets(project, &templates)
        .into_iter()
        .chain(notes.picture_files())
        .collect();
    files.extend(
        project
            .games
            .iter()
            .flat_map(|loaded| loaded.data.site_data()),
    );

    let mut addresses = Vec::new();
    for (index, language) in languages.iter().enumerate() {
        let mut engine = Engine::new(&templates, language);
        engine.add_global(
            "site",
            site_view(project, language, &languages, !history.is_empty()),
        );
        let locale = Locale {
            language: Arc::clone(language),
            settings: &project.settings,
        };
        let mut pages = pages(project, &locale);
        let translator = Translator {
            language: Arc::clone(language),
            names: vec![project],
        };
        let history = HistoryPages::new(
            Arc::clone(&history),
            translator,
            pages.iter().map(|(_, page)| page),
        );
        pages.extend(history.list().into_iter().map(|page| (None, page)));
        let edition = Arc::new(Edition {
            project,
            engine,
            notes: Arc::clone(&notes),
            locale,
            history,
        });
        addresses.extend(
            pages
                .iter()
                .map(|(_, page)| format!("{}/{}", language.code, page.path)),
        );
        if index == 0 {
            warn_of_stray_notes(&notes, &pages, log);
            files.push(edition.top_file("index.html", "entrance.html", context! {}));
        }
        files.extend(
            pages
                .into_iter()
                .map(|(game, page)| edition.page_file(game, page)),
        );
        files.push(edition.search_index());
        files.extend(edition.downloads());
        if index + 1 == languages.len() && project.settings.base_url.is_some() {
            files.push(edition.top_file(
                "sitemap.xml",
                "sitemap.xml",
                context! { addresses => view(&addresses) },
            ));
        }
    }
    Ok(files)
}

/// `assets/` and each game's `GAME/assets/`, copied as they are.
fn assets(project: &Project, templates: &Templates) -> Vec<OutputFile<'static>> {
    let games = project
        .games
        .iter()
        .map(|loaded| format!("{}/", loaded.game.id()));
    let mut files = Vec::new();
    for owner in std::iter::once(String::new()).chain(games) {
        for (name, file) in templates.under(&format!("{owner}assets/")) {
            let file = file.clone();
            files.push(OutputFile::whole(
                format!("assets/{owner}{name}"),
                file.shown.clone(),
                move || file.bytes(),
            ));
        }
    }
    files
}

fn warn_of_stray_notes(notes: &Notes<'_>, pages: &[GamePage<'_>], log: &mut Log) {
    let entities: HashSet<(&str, &str)> = pages
        .iter()
        .filter_map(|(game, page)| Some(((*game)?.game.id(), page.entity.as_ref()?.id.as_str())))
        .collect();
    for file in notes.strays(|game, id| entities.contains(&(game, id))) {
        log.warn(
            Problem::new("no page shows this note; expected notes/GAME/ID.md with the id of a unit, class or item")
                .in_file(&file.shown),
        );
    }
}

/// A page, and the game that it belongs to.
type GamePage<'a> = (Option<&'a LoadedGame>, Page<'a>);

fn pages<'a>(project: &'a Project, locale: &Locale<'a>) -> Vec<GamePage<'a>> {
    let downloads = move || {
        let tables = |loaded: &LoadedGame| {
            loaded
                .data
                .tables()
                .iter()
                .map(|table| table.path())
                .collect::<Value>()
        };
        context! { tables => Value::from_pairs(project.games.iter().map(|loaded| (loaded.game.id(), tables(loaded)))) }
    };
    let mut pages = vec![
        (None, Page::new("index.html", "home.html", || context! {})),
        (
            None,
            Page::new("downloads.html", "downloads.html", downloads),
        ),
    ];
    for loaded in &project.games {
        pages.extend(
            loaded
                .data
                .pages(locale)
                .into_iter()
                .map(|page| (Some(loaded), page)),
        );
    }
    pages
}
