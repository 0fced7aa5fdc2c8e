//! The text and pictures that the wiki's keeper adds to the site: pages, notes on entities, and
//! words about a patch.
//!
//! A mistake in a page is an error. In a note it is a warning, and what does not work shows as it
//! was typed, because notes were plain Markdown before they could hold figures and `[[links]]`.

mod document;
mod files;
mod html;
mod links;
mod markdown;
mod pages;

use std::collections::{HashMap, HashSet};

use minijinja::{Value, context};
use serde::Serialize;

pub(super) use document::{Document, TokenKind};
pub(super) use files::KeeperFiles;
pub(super) use links::Destination;
pub(super) use pages::{KeeperPages, page_path};

use super::directory::{Directory, Preference};
use super::figures::Figures;
use super::{Outline, SitePage};
use crate::game::Page;
use crate::problem::{Log, Problem, add_new};
use crate::render::Engine;
use crate::scope::Scope;
use links::Links;
use markdown::{Heading, Role, Written};

/// The keeper's text in one language. Each map's key is the path of the page that shows it.
#[derive(Default)]
pub(super) struct Prose {
    /// The keeper's own pages, and the home page.
    pub articles: HashMap<String, Article>,
    /// On an entity's page or a patch's.
    pub notes: HashMap<String, Note>,
    /// The picture beside a note, as its path from the top of the site.
    pub pictures: HashMap<String, String>,
    /// The pages and notes that speak of an entity.
    pub mentions: HashMap<String, Vec<Mention>>,
}

#[derive(Serialize)]
pub(super) struct Article {
    /// `None` on a home page whose text has no title.
    pub title: Option<String>,
    pub description: Option<String>,
    pub html: String,
    pub headings: Vec<Heading>,
    /// Its file, within the project.
    pub source: String,
}

pub(super) struct Note {
    pub html: String,
    /// Its file, within the project.
    pub source: String,
}

#[derive(Clone, Serialize)]
pub(super) struct Mention {
    title: String,
    /// Under the language's folder.
    path: String,
    /// The rule set of the page that a note stands on.
    #[serde(skip)]
    scope: Option<Scope>,
}

/// What the keeper's text can refer to.
pub(super) struct Surroundings<'a> {
    pub files: &'a KeeperFiles<'a>,
    pub directory: &'a Directory<'a>,
    /// Every file of the site, from its top.
    pub paths: &'a HashSet<String>,
    pub outline: &'a Outline<'a>,
    pub engine: &'a Engine,
}

/// Turns all the text of one language into HTML.
struct ProseWriter<'a> {
    around: &'a Surroundings<'a>,
    log: &'a mut Log,
    prose: Prose,
    /// By [`super::directory::EntityPage::key`].
    mentions: HashMap<String, Vec<Mention>>,
    /// Links to a heading can be checked only when every page has been written.
    heading_links: Vec<(Role, markdown::HeadingLink)>,
}

impl Prose {
    /// The list of the keeper's pages sees what each is about. Any other page gets no variables.
    pub(super) fn variables(&self, path: &str) -> Value {
        if path != pages::LIST_PATH {
            return context! {};
        }
        let articles = self.articles.iter();
        let descriptions = articles.map(|(path, each)| (path.clone(), each.description.clone()));
        context! { descriptions => Value::from_pairs(descriptions) }
    }

    pub(super) fn write(around: &Surroundings<'_>, log: &mut Log) -> Self {
        let mut writer = ProseWriter {
            around,
            log,
            prose: Self::default(),
            mentions: HashMap::new(),
            heading_links: Vec::new(),
        };
        writer.write_pages();
        writer.write_patch_notes();
        for SitePage { page, .. } in &around.outline.pages {
            writer.write_note(page);
        }
        writer.check_heading_links();
        writer.finish()
    }
}

impl ProseWriter<'_> {
    fn write_pages(&mut self) {
        for page in self.around.outline.keeper_pages.all() {
            let document = &page.document;
            let preference = document.front_matter.preference();
            let written = self.write(document, &page.path, Role::Page, &preference);
            if !page.is_home() {
                self.add_mentions(&written, &page.title, &page.path, None);
            }
            let article = Article {
                title: if page.is_home() {
                    document.title()
                } else {
                    Some(page.title.clone())
                },
                description: document
                    .front_matter
                    .description
                    .clone()
                    .or(written.opening),
                html: written.html,
                headings: written.headings,
                source: document.path.clone(),
            };
            self.prose.articles.insert(page.path.clone(), article);
        }
    }

    fn write_patch_notes(&mut self) {
        for (path, document) in self.around.outline.history.documents() {
            let preference = document.front_matter.preference();
            let written = self.write(document, &path, Role::PatchNote, &preference);
            self.add_note(path, document, written);
        }
    }

    fn write_note(&mut self, page: &Page<'_>) {
        let Some(entity) = &page.entity else {
            return;
        };
        let Surroundings {
            files,
            directory,
            outline,
            ..
        } = self.around;
        let language = &outline.locale.language;
        let stem = format!("notes/{}/{}", entity.scope.game, entity.id.to_lowercase());
        if let Some(picture) = files.picture(&stem) {
            self.prose.pictures.insert(page.path.clone(), picture);
        }
        let Some(file) = files.markdown(&stem, &language.code) else {
            return;
        };
        let Some(document) = self.log.ok(Document::read(file)) else {
            return;
        };
        let preference = Preference::for_scope(&entity.scope);
        let mut written = self.write(&document, &page.path, Role::Note, &preference);
        if let Some(own) = directory
            .entities
            .iter()
            .find(|each| each.path == page.path)
        {
            written.mentions.remove(&own.key());
            let name = directory.name(own, &language.code);
            let title = language.format("prose-note-on", &[("name", name.into())]);
            self.add_mentions(
                &written,
                &title,
                &format!("{}#note", page.path),
                Some(&entity.scope),
            );
        }
        self.add_note(page.path.clone(), &document, written);
    }

    fn add_note(&mut self, page_path: String, document: &Document, written: Written) {
        let note = Note {
            html: written.html,
            source: document.path.clone(),
        };
        self.prose.notes.insert(page_path, note);
    }

    fn write(
        &mut self,
        document: &Document,
        page_path: &str,
        role: Role,
        preference: &Preference,
    ) -> Written {
        let links = Links {
            around: self.around,
            source: &document.path.to_lowercase(),
            page_path,
            preference,
        };
        let figures = Figures {
            directory: self.around.directory,
            locale: &self.around.outline.locale,
        };
        let mut written = markdown::write(document, role, &links, &figures);
        self.report(role, std::mem::take(&mut written.mistakes));
        add_new(
            &mut self.log.warnings,
            std::mem::take(&mut written.warnings),
        );
        self.heading_links
            .extend(written.heading_links.drain(..).map(|link| (role, link)));
        written
    }

    /// One file shows in each language and rule set with the same mistakes, which are told once.
    fn report(&mut self, role: Role, mistakes: Vec<Problem>) {
        match role {
            // `--keep-going` passes these, since it may have left out the very unit that is named.
            Role::Page => add_new(&mut self.log.entity_errors, mistakes),
            Role::Note | Role::PatchNote => add_new(&mut self.log.warnings, mistakes),
        }
    }

    fn add_mentions(&mut self, written: &Written, title: &str, path: &str, scope: Option<&Scope>) {
        for key in &written.mentions {
            self.mentions.entry(key.clone()).or_default().push(Mention {
                title: title.to_owned(),
                path: path.to_owned(),
                scope: scope.cloned(),
            });
        }
    }

    fn check_heading_links(&mut self) {
        for (role, link) in std::mem::take(&mut self.heading_links) {
            let Some(article) = self.prose.articles.get(&link.page_path) else {
                continue;
            };
            let anchors: Vec<&str> = article.headings.iter().map(|each| &*each.anchor).collect();
            if anchors.contains(&link.anchor.as_str()) {
                continue;
            }
            let help = format!(
                "the headings of {} are: #{}",
                article.source,
                anchors.join(", #")
            );
            self.report(role, vec![link.if_dead.help(help)]);
        }
    }

    /// Gives each entity's page its mentions. Of a note that several rule sets show, it takes the
    /// copy in its own rule set.
    fn finish(mut self) -> Prose {
        for entity in &self.around.directory.entities {
            let Some(all) = self.mentions.get(&entity.key()) else {
                continue;
            };
            let mut preferred = all.clone();
            preferred
                .sort_by_key(|each| each.scope.as_ref().is_some_and(|own| *own != entity.scope));
            let mut titles = HashSet::new();
            preferred.retain(|mention| titles.insert(mention.title.clone()));
            self.prose.mentions.insert(entity.path.clone(), preferred);
        }
        self.prose
    }
}
