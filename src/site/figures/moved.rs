//! Finds the live figures that a patch moves, since the words around them may now be wrong.

use std::sync::Arc;

use super::{Content, Figures};
use crate::diff::{Both, MovedFigure};
use crate::game::Locale;
use crate::problem::Log;
use crate::project::Project;
use crate::render::Language;
use crate::site::directory::{Directory, Preference};
use crate::site::game_pages;
use crate::site::prose::{Document, KeeperFiles, TokenKind};

/// Works out each figure in the keeper's pages and notes with both versions of the data.
pub(crate) fn moved_figures(
    projects: Both<&Project>,
    language: &Arc<Language>,
) -> Vec<MovedFigure> {
    // A mod or a game install has no text of its own, and then the other version's is meant.
    let mut documents = documents_with_figures(projects.new);
    if documents.is_empty() {
        documents = documents_with_figures(projects.old);
    }
    if documents.is_empty() {
        return Vec::new();
    }
    let old = Version::new(projects.old, language);
    let new = Version::new(projects.new, language);
    let mut moved = Vec::new();
    for document in &documents {
        for preference in preferences(document, &new.directory) {
            for token in document
                .tokens()
                .iter()
                .filter(|each| each.kind == TokenKind::Figure)
            {
                let before = old.content(&token.inner, &preference);
                let after = new.content(&token.inner, &preference);
                // A figure that the old version could not give is new, and its words are too.
                if before.is_none() || before == after {
                    continue;
                }
                let figure = MovedFigure {
                    file: document.path.clone(),
                    line: document.line_of(token.range.start),
                    expression: token.inner.trim().to_owned(),
                    old: before.as_ref().and_then(as_text),
                    new: after.as_ref().and_then(as_text),
                    is_lost: after.is_none(),
                };
                if !moved.contains(&figure) {
                    moved.push(figure);
                }
            }
        }
    }
    moved
}

/// One side of the comparison.
struct Version<'a> {
    directory: Directory<'a>,
    locale: Locale<'a>,
}

impl<'a> Version<'a> {
    fn new(project: &'a Project, language: &Arc<Language>) -> Self {
        let locale = Locale {
            language: Arc::clone(language),
            settings: &project.settings,
        };
        // The keeper may have typed a name in any language.
        let templates = project.templates();
        let codes = Language::available(&templates).into_iter();
        let languages = codes.filter_map(|code| Language::load(&code, &templates).ok());
        let languages: Vec<_> = languages.map(Arc::new).collect();
        let directory = Directory::new(project, &languages, &game_pages(project, &locale));
        Self { directory, locale }
    }

    fn content(&self, source: &str, preference: &Preference) -> Option<Content> {
        let figures = Figures {
            directory: &self.directory,
            locale: &self.locale,
        };
        Some(figures.answer(source, preference).ok()?.content)
    }
}

/// What is wrong with these files is for `build` to say.
fn documents_with_figures(project: &Project) -> Vec<Document> {
    let files = KeeperFiles::of(project, &mut Log::default());
    let mut documents = Vec::new();
    // The words about an earlier patch are about that day, whatever changes later.
    for file in files
        .all()
        .filter(|file| file.is_markdown() && !file.is_patch_note())
    {
        if let Ok(document) = Document::read(file)
            && document
                .tokens()
                .iter()
                .any(|token| token.kind == TokenKind::Figure)
        {
            documents.push(document);
        }
    }
    documents
}

/// A note is worked out once for each rule set that shows it, and a page once.
fn preferences(document: &Document, directory: &Directory<'_>) -> Vec<Preference> {
    let path = document.path.to_lowercase();
    let mut preferences = Vec::new();
    for entity in &directory.entities {
        let stem = format!("notes/{}/{}.", entity.scope.game, entity.id.to_lowercase());
        if path.starts_with(&stem) {
            preferences.push(Preference::for_scope(&entity.scope));
        }
    }
    if path.starts_with("pages/") {
        preferences.push(document.front_matter.preference());
    }
    preferences
}

/// An embed has no short text.
fn as_text(content: &Content) -> Option<String> {
    let Content::Figure(figure) = content else {
        return None;
    };
    let signs: String = figure.marks.iter().map(|mark| mark.sign).collect();
    Some(format!("{}{signs}", figure.text))
}
