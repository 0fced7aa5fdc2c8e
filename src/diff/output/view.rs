//! A report in one language, as the terminal and the templates show it.
//! These fields are promised to templates, and `docs/reference/templates.md` lists them.

use serde::Serialize;

use super::Limits;
pub(crate) use super::writer::SectionWriter;
use crate::diff::MovedFigure;
use crate::diff::{Report, Section, TableCounts, Translator};
use crate::render::Language;

/// A page's line names this many of its figures. JSON has them all.
const MAX_FIGURES_PER_PAGE: usize = 3;

/// The address of an entity's page, from a section and an id.
pub(crate) type Links<'a> = &'a dyn Fn(&Section, &str) -> Option<String>;

pub(crate) fn no_links(_: &Section, _: &str) -> Option<String> {
    None
}

#[derive(Serialize)]
pub(crate) struct ReportView {
    pub old: String,
    pub new: String,
    pub has_changes: bool,
    pub notes: Vec<String>,
    pub sections: Vec<SectionView>,
    /// What the limits left out, if anything.
    pub left_out: Option<String>,
    /// A line for each of the keeper's pages and notes whose live figures moved.
    pub pages: Vec<String>,
}

#[derive(Serialize)]
pub(crate) struct SectionView {
    /// The id of its heading in a page.
    pub anchor: String,
    pub title: String,
    pub summary: Vec<String>,
    pub changed: Vec<EntryView>,
    pub added: Vec<EntryView>,
    pub removed: Vec<EntryView>,
    /// Consequences that no listed change explains.
    pub unexplained: Vec<String>,
    pub moves: Vec<String>,
    pub tables: Vec<TableCounts>,
    /// A sentence for each table that gained or lost columns.
    pub columns: Vec<String>,
    pub legend: Vec<String>,
}

#[derive(Serialize)]
pub(crate) struct EntryView {
    /// Its id in a page, which an entity's history links to.
    pub anchor: String,
    /// `None` for a rule, and where the name already shows it.
    pub id: Option<String>,
    pub name: String,
    pub link: Option<String>,
    pub about: Option<String>,
    pub changes: Vec<ChangeView>,
}

#[derive(Serialize)]
pub(crate) struct ChangeView {
    pub label: String,
    pub old: String,
    pub new: String,
    pub percent: Option<String>,
    /// `buff`, `nerf` or nothing.
    pub effect: Option<&'static str>,
    pub consequences: Vec<String>,
    /// How many more the limits left out.
    pub more: usize,
}

impl ReportView {
    pub(crate) fn new(
        report: &Report,
        translator: &Translator<'_>,
        limits: Limits,
        links: Links<'_>,
    ) -> Self {
        let mut sections = Vec::new();
        let mut entries_left_out = 0;
        let mut consequences_left_out = 0;
        for section in &report.sections {
            let view = SectionWriter {
                section,
                translator,
            }
            .view(limits, links);
            entries_left_out += section.explanation.entries.len() - view.entry_count();
            consequences_left_out +=
                section.explanation.consequences.len() - view.consequence_count();
            sections.push(view);
        }
        let mut left_out = None;
        if entries_left_out + consequences_left_out > 0 {
            let counts = [
                ("entries", entries_left_out.into()),
                ("consequences", consequences_left_out.into()),
            ];
            left_out = Some(translator.language.format("diff-left-out", &counts));
        }
        Self {
            old: report.old.clone(),
            new: report.new.clone(),
            has_changes: report.has_changes,
            notes: report
                .notes
                .iter()
                .map(|note| note.say("", translator))
                .collect(),
            sections,
            left_out,
            pages: moved_pages(&report.moved_figures, &translator.language),
        }
    }
}

fn moved_pages(figures: &[MovedFigure], language: &Language) -> Vec<String> {
    let mut lines = Vec::new();
    for of_one_file in figures.chunk_by(|a, b| a.file == b.file) {
        let mut parts = Vec::new();
        for figure in of_one_file.iter().take(MAX_FIGURES_PER_PAGE) {
            let key = match &figure.new {
                Some(_) => "diff-figure-moved",
                None if figure.is_lost => "diff-figure-lost",
                None => "diff-embed-moved",
            };
            let arguments = [
                ("line", figure.line.to_string().into()),
                ("figure", figure.expression.as_str().into()),
                ("old", figure.old.clone().unwrap_or_default().into()),
                ("new", figure.new.clone().unwrap_or_default().into()),
            ];
            parts.push(language.format(key, &arguments));
        }
        if of_one_file.len() > parts.len() {
            let more = of_one_file.len() - parts.len();
            parts.push(language.format("diff-more", &[("count", more.into())]));
        }
        lines.push(format!("{}: {}", of_one_file[0].file, parts.join("; ")));
    }
    lines
}

impl SectionView {
    fn entry_count(&self) -> usize {
        self.changed.len() + self.added.len() + self.removed.len()
    }

    fn consequence_count(&self) -> usize {
        let mut count = self.unexplained.len();
        for change in self.changed.iter().flat_map(|entry| &entry.changes) {
            count += change.consequences.len();
        }
        count
    }
}
