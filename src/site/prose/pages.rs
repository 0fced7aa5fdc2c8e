//! The keeper's own pages in one language, and the list that leads to them.

use std::collections::BTreeMap;

use minijinja::context;
use serde::Serialize;

use super::document::{Document, TokenKind};
use super::files::{KeeperFile, KeeperFiles};
use super::links::split_link;
use crate::game::Page;
use crate::output::file_stem;
use crate::problem::{Log, add_new};
use crate::site::directory::Directory;
use crate::site::views::as_title;

/// The name of the file that holds the home page's text.
const HOME: &str = "index";
/// The page that lists the others. The keeper's `index.md` leaves this address free.
pub(super) const LIST_PATH: &str = "pages/index.html";

pub(crate) struct KeeperPage {
    /// Its file's path under `pages/`, in lower case and without language or extension.
    pub name: String,
    /// Under the language's folder.
    pub path: String,
    pub title: String,
    /// Its titles in every language, which `[[links]]` may use.
    pub all_titles: Vec<String>,
    pub document: Document,
}

/// The pages of one folder, for the navigation.
#[derive(Serialize)]
pub(crate) struct Folder {
    /// `None` for `pages/` itself.
    title: Option<String>,
    /// The folder's own `index.md`, if it has one.
    path: Option<String>,
    pages: Vec<Listed>,
}

#[derive(Serialize)]
struct Listed {
    title: String,
    path: String,
}

/// In the order of the navigation.
pub(crate) struct KeeperPages(Vec<KeeperPage>);

impl KeeperPages {
    pub(crate) fn read(
        files: &KeeperFiles<'_>,
        directory: &Directory<'_>,
        language: &str,
        log: &mut Log,
    ) -> Self {
        let mut versions: BTreeMap<&str, Vec<&KeeperFile<'_>>> = BTreeMap::new();
        for file in files.all() {
            if let Some(name) = file.page_name() {
                versions.entry(name).or_default().push(file);
            }
        }
        let mut pages = Vec::new();
        for (name, versions) in versions {
            match files
                .page(name, language, &directory.languages)
                .map(Document::read)
            {
                Some(Ok(document)) => pages.push(KeeperPage::new(name, document, &versions)),
                Some(Err(problem)) => add_new(&mut log.errors, vec![problem]),
                None => {}
            }
        }
        pages.retain(|page| !page.is_left_out(directory, log));
        pages.sort_by_key(|page| {
            (
                page.document.front_matter.order.unwrap_or(i64::MAX),
                page.name.clone(),
            )
        });
        Self(pages)
    }

    pub(crate) fn all(&self) -> &[KeeperPage] {
        &self.0
    }

    /// Each page but the home page, and the list of them.
    pub(crate) fn site_pages<'a>(&self) -> Vec<Page<'a>> {
        let mut pages = Vec::new();
        for page in self.0.iter().filter(|page| page.name != HOME) {
            pages.push(Page::new(&page.path, "prose/page.html", || context! {}));
        }
        if !pages.is_empty() {
            pages.push(Page::new(LIST_PATH, "prose/index.html", || context! {}));
        }
        pages
    }

    /// The variable `site.pages`.
    pub(crate) fn navigation(&self) -> Vec<Folder> {
        let mut folders: BTreeMap<&str, Folder> = BTreeMap::new();
        for page in self.0.iter().filter(|page| page.name != HOME) {
            let (folder_name, file_name) = page.name.rsplit_once('/').unwrap_or(("", &page.name));
            let folder = folders.entry(folder_name).or_insert_with(|| Folder {
                title: (!folder_name.is_empty()).then(|| title_from_name(folder_name)),
                path: None,
                pages: Vec::new(),
            });
            if file_name == HOME {
                folder.title = Some(page.title.clone());
                folder.path = Some(page.path.clone());
            } else {
                folder.pages.push(Listed {
                    title: page.title.clone(),
                    path: page.path.clone(),
                });
            }
        }
        folders.into_values().collect()
    }
}

impl KeeperPage {
    /// `versions` are the page's files in every language.
    fn new(name: &str, mut document: Document, versions: &[&KeeperFile<'_>]) -> Self {
        let mut all_titles = Vec::new();
        for file in versions {
            let Ok(version) = Document::read(file) else {
                continue;
            };
            all_titles.extend(version.title());
            if file.path == format!("pages/{name}.md") {
                document.front_matter.inherit(&version.front_matter);
            }
        }
        Self {
            name: name.to_owned(),
            path: if name == HOME {
                "index.html".to_owned()
            } else {
                page_path(name)
            },
            title: document.title().unwrap_or_else(|| title_from_name(name)),
            all_titles,
            document,
        }
    }

    pub(crate) fn is_home(&self) -> bool {
        self.name == HOME
    }

    /// Whether the page is `optional`, and links to an entity that the data lacks.
    fn is_left_out(&self, directory: &Directory<'_>, log: &mut Log) -> bool {
        let front_matter = &self.document.front_matter;
        if !front_matter.optional {
            return false;
        }
        for token in self
            .document
            .tokens()
            .iter()
            .filter(|each| each.kind == TokenKind::Link)
        {
            let (target, _) = split_link(&token.inner);
            if directory
                .find_preferred(target, &front_matter.preference())
                .is_err()
            {
                let note = format!(
                    "Left out the optional page {}: there is no `{target}`",
                    self.name
                );
                if !log.notes.contains(&note) {
                    log.note(note);
                }
                return true;
            }
        }
        false
    }
}

/// `pages/zhon/openings.html` for the name `zhon/openings`.
pub(crate) fn page_path(name: &str) -> String {
    let parts: Vec<String> = name.split('/').map(file_stem).collect();
    format!("pages/{}.html", parts.join("/"))
}

/// "Early game" for `zhon/early-game`, and "Zhon" for `zhon/index`.
fn title_from_name(name: &str) -> String {
    let name = name.strip_suffix("/index").unwrap_or(name);
    as_title(name.rsplit('/').next().unwrap_or(name))
}
