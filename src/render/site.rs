//! The site as a list of files, none of which is rendered until it is written or served.

use std::collections::HashSet;
use std::sync::Arc;

use minijinja::value::merge_maps;
use minijinja::{Value, context};

use super::notes::Notes;
use super::{Engine, Language, Locale, Page, Templates, escape, view};
use crate::diff::{History, HistoryPages, Voice};
use crate::output::OutputFile;
use crate::problem::{Log, Problem, Result};
use crate::project::{LoadedGame, Project};
use crate::table::csv;

const DEFAULT_LANGUAGES: [&str; 2] = ["en", "pt-br"];

/// Lists every file of the site. Doubts about the project's notes and catalogues go to `log` as warnings.
pub fn files<'a>(project: &'a Project, log: &mut Log) -> Result<Vec<OutputFile<'a>>> {
    let templates = Templates::of(project);
    Templates::warn_of_unused(project, log);
    let languages = languages(project, log)?;
    let notes = Arc::new(Notes::of(project));
    let history = Arc::new(History::of(project)?);
    let mut files: Vec<OutputFile<'a>> = assets(project, &templates).into_iter().chain(notes.picture_files()).collect();
    files.extend(project.games.iter().flat_map(|loaded| loaded.data.site_data()));

    let mut addresses = Vec::new();
    for (index, language) in languages.iter().enumerate() {
        let mut engine = Engine::new(&templates, language);
        engine.add_global(
            "site",
            context! { has_history => !history.is_empty(), ..site_view(project, language, &languages) },
        );
        let locale = Locale { language: Arc::clone(language), settings: &project.settings };
        let mut pages = pages(project, &locale);
        let voice = Voice { language: Arc::clone(language), projects: vec![project] };
        let history = HistoryPages::new(Arc::clone(&history), voice, pages.iter().map(|(_, page)| page));
        pages.extend(history.list().into_iter().map(|page| (None, page)));
        let edition = Arc::new(Edition { project, engine, notes: Arc::clone(&notes), locale, history });
        addresses.extend(pages.iter().map(|(_, page)| format!("{}/{}", language.code, page.path)));
        if index == 0 {
            warn_of_stray_notes(&notes, &pages, log);
            files.push(edition.top_file("index.html", "entrance.html", context! {}));
        }
        files.extend(pages.into_iter().map(|(game, page)| edition.page_file(game, page)));
        files.push(edition.search_index());
        files.extend(edition.downloads());
        if index + 1 == languages.len() && project.settings.base_url.is_some() {
            files.push(edition.top_file("sitemap.xml", "sitemap.xml", context! { addresses => view(&addresses) }));
        }
    }
    Ok(files)
}

fn languages(project: &Project, log: &mut Log) -> Result<Vec<Arc<Language>>> {
    let own = project
        .site_files("locales")
        .filter_map(|(name, _)| name.strip_suffix(".ftl"))
        .map(crate::input::settings::language_code);
    let mut codes = project
        .settings
        .languages
        .clone()
        .unwrap_or_else(|| DEFAULT_LANGUAGES.map(str::to_owned).into_iter().chain(own).collect());
    let mut seen = HashSet::new();
    codes.retain(|code| seen.insert(code.clone()));
    if codes.is_empty() {
        return Err(project
            .settings
            .place(Problem::new("languages: expected at least one, such as \"en\""), "languages")
            .into());
    }
    let mut languages = Vec::new();
    for code in &codes {
        let language = Language::of(project, code).map_err(|error| {
            let place = |problem: Problem| {
                if problem.place.is_some() { problem } else { project.settings.place(problem, "languages") }
            };
            crate::problem::Error::Problems(error.into_problems().into_iter().map(place).collect())
        })?;
        if let Some(first) = language.untranslated.first() {
            let missing = language.untranslated.len();
            log.warn(Problem::new(format!(
                "locales/{code}.ftl lacks {missing} of the messages, such as `{first}`; they show in English"
            )));
        }
        languages.push(Arc::new(language));
    }
    Ok(languages)
}

/// `assets/` and each game's `GAME/assets/`, copied as they are.
fn assets(project: &Project, templates: &Templates) -> Vec<OutputFile<'static>> {
    let games = project.games.iter().map(|loaded| format!("{}/", loaded.game.id()));
    let mut files = Vec::new();
    for owner in std::iter::once(String::new()).chain(games) {
        for (name, file) in templates.under(&format!("{owner}assets/")) {
            let file = file.clone();
            files.push(OutputFile::whole(format!("assets/{owner}{name}"), file.shown.clone(), move || file.bytes()));
        }
    }
    files
}

fn warn_of_stray_notes(notes: &Notes<'_>, pages: &[GamePage<'_>], log: &mut Log) {
    let entities: HashSet<(&str, &str)> =
        pages.iter().filter_map(|(game, page)| Some(((*game)?.game.id(), page.entity.as_ref()?.id.as_str()))).collect();
    for file in notes.strays(|game, id| entities.contains(&(game, id))) {
        log.warn(
            Problem::new("no page shows this note; expected notes/GAME/ID.md with the id of a unit, class or item")
                .in_file(&file.shown),
        );
    }
}

fn site_view(project: &Project, language: &Language, languages: &[Arc<Language>]) -> Value {
    let language_view = |language: &Language| {
        context! { code => &language.code, tag => &language.tag, name => language.text("language-name"), decimal => &language.decimal, group => &language.group }
    };
    context! {
        title => project.settings.title.clone().unwrap_or_else(|| language.text("site-title")),
        base_url => project.settings.base_url.as_ref().map(|url| format!("{}/", url.trim_end_matches('/'))),
        language => language_view(language),
        languages => languages.iter().map(|language| language_view(language)).collect::<Value>(),
        games => project.games.iter().map(|loaded| game_view(project, loaded)).collect::<Value>(),
    }
}

fn game_view(project: &Project, loaded: &LoadedGame) -> Value {
    let id = loaded.game.id();
    let skipped: Vec<_> =
        project.skipped.iter().filter(|skipped| skipped.scope.split('/').next() == Some(id)).collect();
    context! { id, version => loaded.version.clone(), is_sample => loaded.is_sample, skipped => view(&skipped) }
}

/// A page, and the game that it belongs to.
type GamePage<'a> = (Option<&'a LoadedGame>, Page<'a>);

fn pages<'a>(project: &'a Project, locale: &Locale<'a>) -> Vec<GamePage<'a>> {
    let downloads = move || {
        let tables =
            |loaded: &LoadedGame| loaded.data.tables().iter().map(|table| table.path.to_string()).collect::<Value>();
        context! { tables => Value::from_pairs(project.games.iter().map(|loaded| (loaded.game.id(), tables(loaded)))) }
    };
    let mut pages = vec![
        (None, Page::new("index.html", "home.html", || context! {})),
        (None, Page::new("downloads.html", "downloads.html", downloads)),
    ];
    for loaded in &project.games {
        pages.extend(loaded.data.pages(locale).into_iter().map(|page| (Some(loaded), page)));
    }
    pages
}

/// The site in one language.
struct Edition<'a> {
    project: &'a Project,
    locale: Locale<'a>,
    engine: Engine,
    notes: Arc<Notes<'a>>,
    history: HistoryPages<'a>,
}

impl<'a> Edition<'a> {
    fn page_file(self: &Arc<Self>, game: Option<&'a LoadedGame>, page: Page<'a>) -> OutputFile<'a> {
        let source = page
            .entity
            .as_ref()
            .map_or_else(|| format!("the template {}", page.template), |entity| entity.source.clone());
        let edition = Arc::clone(self);
        OutputFile::whole(format!("{}/{}", self.locale.language.code, page.path), source, move || {
            edition.render(game, &page)
        })
    }

    fn render(&self, game: Option<&LoadedGame>, page: &Page<'_>) -> Result<String, Problem> {
        let root = "../".repeat(page.path.matches('/').count());
        let site_root = format!("{root}../");
        let (mut note, mut picture, mut history) = (None, None, None);
        if let Some((loaded, entity)) = game.zip(page.entity.as_ref()) {
            note = self.notes.html(loaded.game.id(), &entity.id, &self.locale.language.code, &site_root)?;
            picture = self.notes.picture(loaded.game.id(), &entity.id).map(|path| format!("{site_root}{path}"));
            history = Some(self.history.of_entity(loaded.game.id(), &entity.scope, &entity.id)?);
        }
        let frame = context! {
            root => Value::from_safe_string(root),
            site_root => Value::from_safe_string(site_root),
            game => game.map(|loaded| game_view(self.project, loaded)),
            page => context! { path => &page.path, note => note.map(Value::from_safe_string), picture, history },
        };
        self.engine.render(page.template, merge_maps([frame, self.history.page(&page.path)?, (page.view)()]))
    }

    /// A file outside the languages' folders.
    fn top_file(self: &Arc<Self>, path: &str, template: &'static str, context: Value) -> OutputFile<'a> {
        let edition = Arc::clone(self);
        OutputFile::whole(path.to_owned(), format!("the template {template}"), move || {
            edition.engine.render(template, context.clone())
        })
    }

    fn search_index(&self) -> OutputFile<'a> {
        let (project, locale) = (self.project, self.locale.clone());
        OutputFile::whole(format!("{}/search-index.js", locale.language.code), "the search index", move || {
            let entries: Vec<_> = project.games.iter().flat_map(|loaded| loaded.data.search_entries(&locale)).collect();
            Ok(escape::script("search", &entries))
        })
    }

    /// Every table, as Excel opens it in this language.
    fn downloads(&self) -> impl Iterator<Item = OutputFile<'a>> {
        let language = &self.locale.language;
        let tables = self.project.games.iter().flat_map(|loaded| loaded.data.tables());
        tables.map(|table| {
            csv::file(format!("{}/downloads/{}.csv", language.code, table.path), table, language.excel_dialect())
        })
    }
}
