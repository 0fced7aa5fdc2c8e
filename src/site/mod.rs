//! The site as a list of files. A page is not rendered until it is written or served.
//!
//! Listing goes in three steps. First each language's pages and every other file are named. Then
//! the keeper's Markdown is turned into HTML, since only now can its links be checked. Last, each
//! language becomes an [`Edition`], which renders its pages on demand.

mod colours;
mod directory;
mod downloads;
mod edition;
mod figures;
mod history;
mod languages;
mod look;
mod names;
mod prose;
mod redirects;
pub(crate) mod reports;
mod search;
mod size;
mod views;

use std::collections::HashSet;
use std::sync::Arc;

use minijinja::context;

pub(crate) use figures::moved_figures;
pub(crate) use history::{History, history_folder};
pub(crate) use size::SizeMeter;

use crate::game::{Locale, Page};
use crate::output::OutputFile;
use crate::problem::{Log, Result};
use crate::project::{LoadedGame, Project};
use crate::render::{Engine, Language, Templates, view};
use directory::Directory;
use edition::Edition;
use history::HistoryPages;
use look::SiteLook;
use prose::{KeeperFiles, KeeperPages, Prose, Surroundings};

/// The page at the top of the site, above the languages.
const ENTRANCE: &str = "index.html";
/// The page that a host shows for an address that the site lacks.
pub(crate) const NOT_FOUND: &str = "404.html";

/// A page, and the game that it belongs to, if any.
struct SitePage<'a> {
    game: Option<&'a LoadedGame>,
    page: Page<'a>,
}

/// What the site holds in one language, before the keeper's text is written.
struct Outline<'a> {
    locale: Locale<'a>,
    pages: Vec<SitePage<'a>>,
    history: HistoryPages<'a>,
    keeper_pages: KeeperPages,
}

/// What every language of the site is made from.
struct Sources<'a> {
    project: &'a Project,
    templates: Templates,
    languages: Vec<Arc<Language>>,
    look: SiteLook<'a>,
    keeper_files: KeeperFiles<'a>,
    directory: Directory<'a>,
}

/// Lists every file of the site. What is wrong with the keeper's own files goes to `log`.
pub(crate) fn files<'a>(
    project: &'a Project,
    history: &History,
    log: &mut Log,
) -> Result<Vec<OutputFile<'a>>> {
    let sources = Sources::read(project, log)?;
    let mut files = sources.shared_files();
    let mut outlines = Vec::new();
    for language in &sources.languages {
        let (page, downloads) = downloads::list(project, language)?;
        files.extend(downloads);
        outlines.push(sources.outline(language, history, page, log));
    }
    let addresses = page_paths(&outlines);
    sources.add_redirects(&mut outlines, log);

    let mut paths: HashSet<String> = files.iter().map(|file| file.path.clone()).collect();
    paths.extend(page_paths(&outlines));
    paths.insert(ENTRANCE.to_owned());
    let mut editions = Vec::new();
    for outline in outlines {
        let edition = Arc::new(sources.edition(outline, &paths, log));
        files.extend(edition.files());
        editions.push(edition);
    }
    files.extend(sources.keeper_files.linked_files());
    sources.keeper_files.warn_of_unshown(
        &sources.directory,
        &Language::available(&sources.templates),
        log,
    );

    let first = &editions[0];
    files.push(first.top_file(ENTRANCE, "entrance.html", context! {}));
    let variables = views::not_found(project, &sources.languages);
    files.push(first.top_file(NOT_FOUND, "404.html", variables));
    if project.settings.base_url.is_some() {
        let variables = context! { addresses => view(&addresses) };
        files.push(first.top_file("sitemap.xml", "sitemap.xml", variables));
    }
    Ok(files)
}

impl<'a> Sources<'a> {
    fn read(project: &'a Project, log: &mut Log) -> Result<Self> {
        let templates = project.templates();
        log.warnings.extend(templates.unused_files());
        let languages = languages::languages(project, &templates, log)?;
        let pages = game_pages(project, &locale(project, &languages[0]));
        let directory = Directory::new(project, &languages, &pages);
        names::check(project, &templates, &directory, log);
        Ok(Self {
            project,
            look: SiteLook::read(project, &templates, log),
            keeper_files: KeeperFiles::of(project, log),
            templates,
            languages,
            directory,
        })
    }

    /// Assets, data scripts and pictures, which all languages use.
    fn shared_files(&self) -> Vec<OutputFile<'a>> {
        let mut files = assets(&self.templates, "");
        for loaded in &self.project.games {
            files.extend(assets(&self.templates, &format!("{}/", loaded.game.id())));
            files.extend(loaded.data.site_data());
        }
        files.extend(self.look.files());
        files.extend(self.keeper_files.pictures());
        files
    }

    fn outline(
        &self,
        language: &Arc<Language>,
        history: &History,
        downloads: Page<'a>,
        log: &mut Log,
    ) -> Outline<'a> {
        let locale = locale(self.project, language);
        let mut pages = game_pages(self.project, &locale);
        let mut history = HistoryPages::new(self.project, history, language, &pages);
        history.read_authors_notes(&self.keeper_files, log);
        let keeper_pages =
            KeeperPages::read(&self.keeper_files, &self.directory, &language.code, log);

        let mut others = keeper_pages.site_pages();
        others.push(Page::new("index.html", "home.html", || context! {}));
        others.push(downloads);
        others.extend(history.pages());
        pages.extend(others.into_iter().map(|page| SitePage { game: None, page }));
        Outline {
            locale,
            pages,
            history,
            keeper_pages,
        }
    }

    /// Also checks the links of the menu, which may lead to any page but should not to these.
    fn add_redirects(&self, outlines: &mut [Outline<'a>], log: &mut Log) {
        let paths = outlines[0]
            .pages
            .iter()
            .map(|each| each.page.path.as_str())
            .collect();
        self.look.check_links(&paths, log);
        let redirects = redirects::read(self.project, &self.directory, &paths, log);
        for outline in outlines {
            for redirect in &redirects {
                let page = redirect.page();
                outline.pages.push(SitePage { game: None, page });
            }
        }
    }

    fn edition(&self, outline: Outline<'a>, paths: &HashSet<String>, log: &mut Log) -> Edition<'a> {
        let mut engine = Engine::new(&self.templates, &outline.locale.language);
        engine.add_global("site", views::site(self, &outline));
        let around = Surroundings {
            files: &self.keeper_files,
            directory: &self.directory,
            paths,
            outline: &outline,
            engine: &engine,
        };
        let prose = Prose::write(&around, log);
        Edition::new(self.project, outline, engine, prose)
    }
}

fn locale<'a>(project: &'a Project, language: &Arc<Language>) -> Locale<'a> {
    Locale {
        language: Arc::clone(language),
        settings: &project.settings,
    }
}

fn game_pages<'a>(project: &'a Project, locale: &Locale<'a>) -> Vec<SitePage<'a>> {
    let mut pages = Vec::new();
    for loaded in &project.games {
        for page in loaded.data.pages(locale) {
            let game = Some(loaded);
            pages.push(SitePage { game, page });
        }
    }
    pages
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

/// The files of `assets/`, or of `GAME/assets/` where `owner` is `GAME/`, copied as they are.
fn assets(templates: &Templates, owner: &str) -> Vec<OutputFile<'static>> {
    let mut files = Vec::new();
    for (name, file) in templates.under(&format!("{owner}assets/")) {
        let file = file.clone();
        let path = format!("assets/{owner}{name}");
        files.push(OutputFile::whole(path, file.shown.clone(), move || {
            file.bytes()
        }));
    }
    files
}

/// The relative way from a page up to its language's folder: `../../` for `dnd/classes/bard.html`.
fn way_to_root(page_path: &str) -> String {
    "../".repeat(page_path.matches('/').count())
}
