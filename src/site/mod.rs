//! The site as a list of files. A page is not rendered until it is written or served.
//!
//! Listing goes in three steps. First each language's pages and every other file are named. Then
//! the keeper's Markdown is turned into HTML, since only now can its links be checked. Last, each
//! language becomes an [`Edition`], which renders its pages on demand.

mod directory;
mod downloads;
mod edition;
mod history;
mod languages;
mod names;
mod prose;
pub mod reports;
mod search;
mod size;
mod views;

use std::collections::HashSet;
use std::sync::Arc;

use minijinja::context;

pub use history::{History, history_folder};
pub use size::SizeMeter;

use crate::game::{Locale, Page};
use crate::output::OutputFile;
use crate::problem::{Log, Result};
use crate::project::{LoadedGame, Project};
use crate::render::{Engine, Language, Templates, view};
use directory::Directory;
use edition::Edition;
use history::HistoryPages;
use prose::{KeeperFiles, Prose};

/// A page, and the game that it belongs to, if any.
struct SitePage<'a> {
    game: Option<&'a LoadedGame>,
    page: Page<'a>,
}

/// What the site holds in one language, before the keeper's text is added.
struct Outline<'a> {
    locale: Locale<'a>,
    pages: Vec<SitePage<'a>>,
    history: HistoryPages<'a>,
}

/// Lists every file of the site. What is wrong with the keeper's own files goes to `log`.
pub fn files<'a>(
    project: &'a Project,
    history: &History,
    log: &mut Log,
) -> Result<Vec<OutputFile<'a>>> {
    let templates = project.templates();
    log.warnings.extend(templates.unused_files());
    let languages = languages::languages(project, &templates, log)?;
    let keeper_files = KeeperFiles::of(project, log);

    let mut files = assets(project, &templates);
    for loaded in &project.games {
        files.extend(loaded.data.site_data());
    }
    files.extend(keeper_files.pictures());
    let mut outlines = Vec::new();
    for language in &languages {
        let (page, downloads) = downloads::list(project, language)?;
        files.extend(downloads);
        outlines.push(outline(project, history, language, page));
    }
    let page_paths = page_paths(&outlines);
    let mut paths: HashSet<String> = files.iter().map(|file| file.path.clone()).collect();
    paths.extend(page_paths.iter().cloned());
    paths.insert(ENTRANCE.to_owned());
    let directory = Directory::new(project, &outlines, paths);
    names::check(project, &templates, &directory, log);

    let mut editions = Vec::new();
    for outline in outlines {
        let prose = Prose::write(&outline, &keeper_files, &directory, log);
        let mut engine = Engine::new(&templates, &outline.locale.language);
        engine.add_global("site", views::site(project, &outline, &languages));
        editions.push(Arc::new(Edition::new(project, outline, engine, prose)));
    }
    files.extend(keeper_files.linked_files());
    keeper_files.warn_of_unshown(&directory, &languages, log);

    for edition in &editions {
        files.extend(edition.files());
    }
    let first = &editions[0];
    files.push(first.top_file(ENTRANCE, "entrance.html", context! {}));
    if project.settings.base_url.is_some() {
        let variables = context! { addresses => view(&page_paths) };
        files.push(first.top_file("sitemap.xml", "sitemap.xml", variables));
    }
    Ok(files)
}

/// The page at the top of the site, above the languages.
const ENTRANCE: &str = "index.html";

fn outline<'a>(
    project: &'a Project,
    history: &History,
    language: &Arc<Language>,
    downloads: Page<'a>,
) -> Outline<'a> {
    let locale = Locale {
        language: Arc::clone(language),
        settings: &project.settings,
    };
    let mut pages = Vec::new();
    for loaded in &project.games {
        for page in loaded.data.pages(&locale) {
            let game = Some(loaded);
            pages.push(SitePage { game, page });
        }
    }
    let history = HistoryPages::new(project, history, language, &pages);
    let home = Page::new("index.html", "home.html", || context! {});
    for page in [home, downloads].into_iter().chain(history.pages()) {
        pages.push(SitePage { game: None, page });
    }
    Outline {
        locale,
        pages,
        history,
    }
}

/// The path of every page of every language, from the top of the site.
fn page_paths(outlines: &[Outline<'_>]) -> Vec<String> {
    let mut paths = Vec::new();
    for outline in outlines {
        for SitePage { page, .. } in &outline.pages {
            paths.push(format!("{}/{}", outline.locale.language.code, page.path));
        }
    }
    paths
}

/// `assets/` and each game's `GAME/assets/`, copied as they are.
fn assets(project: &Project, templates: &Templates) -> Vec<OutputFile<'static>> {
    let mut owners = vec![String::new()];
    for loaded in &project.games {
        owners.push(format!("{}/", loaded.game.id()));
    }
    let mut files = Vec::new();
    for owner in owners {
        for (name, file) in templates.under(&format!("{owner}assets/")) {
            let file = file.clone();
            let path = format!("assets/{owner}{name}");
            files.push(OutputFile::whole(path, file.shown.clone(), move || {
                file.bytes()
            }));
        }
    }
    files
}

/// The relative way from a page up to its language's folder: `../../` for `dnd/classes/bard.html`.
fn way_to_root(page_path: &str) -> String {
    "../".repeat(page_path.matches('/').count())
}
