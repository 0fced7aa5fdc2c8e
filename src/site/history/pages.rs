//! The history in one language: an index of the patches, and a page for each.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use minijinja::{Value, context};
use serde::Serialize;

use super::{History, Patch, release};
use crate::diff::output::Limits;
use crate::diff::output::view::ReportView;
use crate::diff::{Report, Section, Translator};
use crate::game::{Page, SearchEntry};
use crate::problem::{Log, Problem};
use crate::project::Project;
use crate::render::{Language, view};
use crate::scope::Scope;
use crate::site::prose::{Document, KeeperFiles, Prose};
use crate::site::{SitePage, search};

const INDEX: &str = "patches/index.html";
/// How much of one game's notes a patch's page holds, before markup. A phone must cope with it.
const MAX_NOTES_BYTES: usize = 250_000;

pub(crate) struct HistoryPages<'a> {
    pub(super) project: &'a Project,
    pub(super) history: History,
    pub(super) translator: Translator<'a>,
    /// The path of each entity's page, by its scope and id.
    entity_pages: HashMap<(Scope, String), String>,
    /// The author's file about a patch, by the path of the patch's page.
    documents: BTreeMap<String, Document>,
}

/// What names a patch, wherever it shows.
#[derive(Serialize)]
pub(super) struct PatchView {
    /// "Patch 4.1".
    title: String,
    /// "4.0 → 4.1".
    versions: Option<String>,
    date: Option<DateView>,
    /// Under the language's folder.
    path: String,
    /// The id of its part of an entity's history.
    anchor: String,
    illustration: bool,
}

#[derive(Serialize)]
struct DateView {
    /// In the reader's language.
    text: String,
    /// 2026-03-14.
    iso: String,
    /// As a feed wants it.
    rfc822: String,
}

impl<'a> HistoryPages<'a> {
    /// `game_pages` are those that the patch notes link to.
    pub(in crate::site) fn new(
        project: &'a Project,
        history: &History,
        language: &Arc<Language>,
        game_pages: &[SitePage<'_>],
    ) -> Self {
        let mut entity_pages = HashMap::new();
        for SitePage { page, .. } in game_pages {
            if let Some(entity) = &page.entity {
                entity_pages.insert((entity.scope.clone(), entity.id.clone()), page.path.clone());
            }
        }
        Self {
            project,
            history: history.clone(),
            translator: Translator {
                language: Arc::clone(language),
                names: vec![project],
            },
            entity_pages,
            documents: BTreeMap::new(),
        }
    }

    pub(crate) fn read_authors_notes(&mut self, files: &KeeperFiles<'_>, log: &mut Log) {
        for patch in &self.history.patches {
            if let Some(label) = patch.new_label(self.project)
                && let Some(document) =
                    release::read(files, label, &self.translator.language.code, log)
            {
                self.documents.insert(patch.path(), document);
            }
        }
    }

    /// Each file of the author's, with the path of its patch's page.
    pub(crate) fn documents(&self) -> impl Iterator<Item = (String, &Document)> {
        self.documents
            .iter()
            .map(|(path, document)| (path.clone(), document))
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.history.patches.is_empty()
    }

    /// Their variables come from [`Self::variables`], because comparing two versions can fail.
    pub(crate) fn pages(&self) -> Vec<Page<'a>> {
        let mut pages = Vec::new();
        for patch in &self.history.patches {
            pages.push(Page::new(patch.path(), "diff/patch.html", || context! {}));
        }
        if !self.is_empty() {
            pages.push(Page::new(INDEX, "diff/index.html", || context! {}));
        }
        pages.into_iter().map(Page::without_text_search).collect()
    }

    pub(crate) fn search_entries(&self) -> Vec<SearchEntry> {
        let language = &self.translator.language;
        let mut entries = Vec::new();
        if !self.is_empty() {
            entries.push(SearchEntry {
                title: language.text("diff-patches"),
                detail: language.text("diff-patches-lead"),
                path: INDEX.to_owned(),
                words: language.text("diff-patches-words"),
            });
        }
        for patch in self.history.patches.iter().rev() {
            entries.push(SearchEntry {
                title: self.heading(patch).title,
                detail: language.text("diff-patches"),
                path: patch.path(),
                words: String::new(),
            });
        }
        entries
    }

    /// The variables of one of [`Self::pages`]. Any other page gets none.
    pub(crate) fn variables(&self, path: &str, prose: &Prose) -> Result<Value, Problem> {
        if path == INDEX {
            return self.index(prose);
        }
        match self
            .history
            .patches
            .iter()
            .find(|patch| patch.path() == path)
        {
            Some(patch) => Ok(context! { patch => self.with_reports(patch, prose, Self::notes)? }),
            None => Ok(context! {}),
        }
    }

    /// The variables of the index and of the feed: a summary of each patch, the latest first.
    pub(crate) fn index(&self, prose: &Prose) -> Result<Value, Problem> {
        let mut patches = Vec::new();
        for patch in self.history.patches.iter().rev() {
            patches.push(self.with_reports(patch, prose, Self::summary)?);
        }
        Ok(context! { patches => Value::from_iter(patches) })
    }

    pub(super) fn heading(&self, patch: &Patch) -> PatchView {
        let language = &self.translator.language;
        let path = patch.path();
        let front_matter = self
            .documents
            .get(&path)
            .map(|document| &document.front_matter);
        let new = patch.new_label(self.project);
        let mut title = self.title(patch);
        if let Some(name) = front_matter.and_then(|settings| settings.title.as_ref()) {
            title = format!("{title}: {name}");
        }
        let date = front_matter
            .and_then(|settings| settings.date())
            .map(|date| DateView {
                text: release::date_in_words(date, language),
                iso: date.to_string(),
                rfc822: date.format("%a, %d %b %Y 12:00:00 +0000").to_string(),
            });
        PatchView {
            title,
            versions: new.map(|new| format!("{} → {new}", patch.entry.label)),
            date,
            path,
            anchor: patch.anchor(),
            illustration: patch.entry.illustration,
        }
    }

    fn title(&self, patch: &Patch) -> String {
        let language = &self.translator.language;
        match patch.new_label(self.project) {
            _ if patch.entry.illustration => language.text("diff-illustration-title"),
            Some(label) if label.trim_start_matches('v').starts_with(char::is_numeric) => {
                language.format("diff-patch-title", &[("new", label.into())])
            }
            // A label such as "Update 5" is already a title.
            Some(label) => label.to_owned(),
            None => language.format(
                "diff-patch-after",
                &[("old", patch.entry.label.as_str().into())],
            ),
        }
    }

    /// A patch's heading, with each game's report as `show` words it.
    fn with_reports(
        &self,
        patch: &Patch,
        prose: &Prose,
        show: fn(&Self, &Patch, &Report) -> ReportView,
    ) -> Result<Value, Problem> {
        let mut reports = Vec::new();
        for game in &patch.games {
            reports.push(show(
                self,
                patch,
                &self.history.changes(game, self.project)?.report,
            ));
        }
        let words = prose.notes.get(&patch.path());
        let opening = words.map(|note| search::shorten(&search::plain_text(&note.html)));
        Ok(context! { reports => view(&reports), opening, ..view(&self.heading(patch)) })
    }

    fn summary(&self, patch: &Patch, report: &Report) -> ReportView {
        self.report_view(patch, report, Limits::SUMMARY)
    }

    /// As much of the report as fits.
    fn notes(&self, patch: &Patch, report: &Report) -> ReportView {
        for limits in Limits::ever_tighter(report) {
            let notes = self.report_view(patch, report, limits);
            if serde_json::to_vec(&notes).is_ok_and(|bytes| bytes.len() <= MAX_NOTES_BYTES) {
                return notes;
            }
        }
        self.summary(patch, report)
    }

    fn report_view(&self, patch: &Patch, report: &Report, limits: Limits) -> ReportView {
        ReportView::new(report, &self.translator, limits, &|section, id| {
            self.link_to_history(patch, section, id)
        })
    }

    /// From a patch's page to what the entity's own page says of that patch.
    fn link_to_history(&self, patch: &Patch, section: &Section, id: &str) -> Option<String> {
        let path = self.entity_pages.get(&(section.scope(), id.to_owned()))?;
        Some(format!("../{path}#{}", patch.anchor()))
    }
}
