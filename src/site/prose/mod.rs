//! The text and pictures that the wiki's keeper adds to the site.

mod files;
mod links;
mod markdown;

use std::collections::HashMap;

pub use files::KeeperFiles;

use super::directory::Directory;
use super::{Outline, SitePage};
use crate::problem::{Log, add_new};
use links::Links;

/// The keeper's text in one language. Each map's key is the path of the page that shows it.
#[derive(Default)]
pub struct Prose {
    /// As HTML.
    pub notes: HashMap<String, String>,
    /// The picture beside a note, as its path from the top of the site.
    pub pictures: HashMap<String, String>,
}

impl Prose {
    pub fn write(
        outline: &Outline<'_>,
        files: &KeeperFiles<'_>,
        directory: &Directory<'_>,
        log: &mut Log,
    ) -> Self {
        let language = &outline.locale.language.code;
        let mut prose = Self::default();
        for SitePage { page, .. } in &outline.pages {
            let Some(entity) = &page.entity else {
                continue;
            };
            let stem = format!("notes/{}/{}", entity.scope.game, entity.id.to_lowercase());
            if let Some(picture) = files.picture(&stem) {
                prose.pictures.insert(page.path.clone(), picture);
            }
            let Some(note) = files.markdown(&stem, language) else {
                continue;
            };
            let links = Links {
                files,
                directory,
                source: &note.path,
                language,
                page_path: &page.path,
                scope: Some(&entity.scope),
            };
            if let Some(written) = log.ok(markdown::to_html(note.file, &links)) {
                // One note shows in each language and rule set, with the same faults.
                add_new(&mut log.warnings, written.problems);
                prose.notes.insert(page.path.clone(), written.html);
            }
        }
        prose
    }
}
