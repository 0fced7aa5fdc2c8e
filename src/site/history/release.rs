//! What the author says of a patch, in `notes/patches/LABEL.md`: its date, its name and its words.

use chrono::{Datelike, NaiveDate};

use crate::problem::{Log, add_new};
use crate::render::Language;
use crate::site::prose::{Document, KeeperFiles};

/// The author's file about the version `label`, in a language or else in general.
pub(super) fn read(
    files: &KeeperFiles<'_>,
    label: &str,
    language: &str,
    log: &mut Log,
) -> Option<Document> {
    let stem = format!("notes/patches/{label}");
    let mut document = match Document::read(files.markdown(&stem, language)?) {
        Ok(document) => document,
        Err(problem) => {
            add_new(&mut log.errors, vec![problem]);
            return None;
        }
    };
    if let Some(Ok(general)) = files.get(&format!("{stem}.md")).map(Document::read) {
        document.front_matter.inherit(&general.front_matter);
    }
    Some(document)
}

/// "14 March 2026".
pub(super) fn date_in_words(date: NaiveDate, language: &Language) -> String {
    let month = language.text(&format!("date-month-{}", date.month()));
    let parts = [
        ("day", date.day().to_string().into()),
        ("month", month.into()),
        ("year", date.year().to_string().into()),
    ];
    language.format("date-long", &parts)
}
