//! The history in one language: an index, a page for each patch, and each entity's part.

use std::collections::{BTreeSet, HashMap};
use std::sync::{Arc, OnceLock};

use minijinja::{Value, context};
use serde::Serialize;

use super::{History, Patch, games_of, stem};
use crate::diff::Section;
use crate::diff::output::Limits;
use crate::diff::output::view::{ChangeView, ReportView, SectionWriter};
use crate::diff::{Consequence, Phrase, Report, Status, Translator};
use crate::game::Page;
use crate::problem::Problem;
use crate::render::view;
use crate::scope::Scope;

const INDEX: &str = "patches/index.html";
/// Of one game's notes, before markup, so that a patch's page stays light enough for a phone.
const MOST_BYTES: usize = 250_000;
/// An entity's page shows this many outcomes of each patch.
const MOST_OUTCOMES: usize = 12;

/// By game and id: each consequence that an entity has a part in, as the places of its patch, report, section and itself.
type Parts = HashMap<(String, String), Vec<[usize; 4]>>;

pub struct HistoryPages<'a> {
    history: Arc<History<'a>>,
    translator: Translator<'a>,
    /// Each entity's page, by its scope and id.
    addresses: HashMap<(Scope, String), String>,
    parts: OnceLock<Parts>,
}

#[derive(Serialize)]
struct PatchView {
    title: String,
    /// Under the language's folder.
    path: String,
    illustration: bool,
}

/// What one patch did to one entity.
#[derive(Serialize)]
struct EventView {
    patch: PatchView,
    status: Option<Status>,
    changes: Vec<ChangeView>,
    outcomes: Vec<String>,
    more: usize,
    legend: Vec<String>,
}

impl<'a> HistoryPages<'a> {
    /// `pages` are the site's others, which the notes link to.
    pub fn new<'p>(
        history: Arc<History<'a>>,
        translator: Translator<'a>,
        pages: impl Iterator<Item = &'p Page<'a>>,
    ) -> Self
    where
        'a: 'p,
    {
        let address = |page: &Page<'_>| {
            page.entity
                .as_ref()
                .map(|entity| ((entity.scope.clone(), entity.id.clone()), page.path.clone()))
        };
        let addresses = pages
            .take_while(|_| !history.is_empty())
            .filter_map(address)
            .collect();
        Self {
            history,
            translator,
            addresses,
            parts: OnceLock::new(),
        }
    }

    /// Their variables come from [`Self::page`], because reading the history can fail.
    pub fn list(&self) -> Vec<Page<'a>> {
        let patches =
            (0..self.history.versions.len()).map(|index| (self.path(index), "diff/patch.html"));
        let index = (!self.history.is_empty()).then(|| (INDEX.to_owned(), "diff/index.html"));
        patches
            .chain(index)
            .map(|(path, template)| Page::new(path, template, || context! {}))
            .collect()
    }

    /// After the earlier version, whose label stays when a later one is added.
    fn path(&self, index: usize) -> String {
        format!("patches/after-{}.html", stem(self.history.versions[index]))
    }

    fn heading(&self, index: usize, patch: &Patch) -> PatchView {
        let version = self.history.versions[index];
        let labels: BTreeSet<&str> = patch
            .reports
            .iter()
            .map(|report| report.new.as_str())
            .collect();
        let language = &self.translator.language;
        let title = match Vec::from_iter(labels)[..] {
            _ if version.illustration => language.text("diff-illustration-title"),
            [new] if !new.is_empty() => format!("{} → {new}", version.label),
            _ => language.format(
                "diff-patch-after",
                &[("old", version.label.as_str().into())],
            ),
        };
        PatchView {
            title,
            path: self.path(index),
            illustration: version.illustration,
        }
    }

    /// The variables of a page of [`Self::list`]; none for another page.
    pub fn page(&self, path: &str) -> Result<Value, Problem> {
        let links = |section: &Section, id: &str| {
            Some(format!(
                "../{}",
                self.addresses.get(&(section.scope(), id.to_owned()))?
            ))
        };
        let summary =
            |report: &Report| ReportView::new(report, &self.translator, Limits::SUMMARY, &links);
        let notes = |report: &Report| {
            let mut views = Limits::ever_tighter(report)
                .map(|limits| ReportView::new(report, &self.translator, limits, &links));
            let fits = |view: &ReportView| {
                serde_json::to_vec(view).is_ok_and(|bytes| bytes.len() <= MOST_BYTES)
            };
            views.find(fits).unwrap_or_else(|| summary(report))
        };
        let patch = |index: usize, patch: &Patch, show: &dyn Fn(&Report) -> ReportView| {
            context! { reports => view(&Vec::from_iter(patch.reports.iter().map(show))), ..view(&self.heading(index, patch)) }
        };
        if path == INDEX {
            let patches = self.history.patches()?.iter().enumerate().rev();
            return Ok(
                context! { patches => patches.map(|(index, found)| patch(index, found, &summary)).collect::<Value>() },
            );
        }
        Ok(
            match (0..self.history.versions.len()).find(|&index| self.path(index) == path) {
                Some(index) => {
                    context! { patch => patch(index, &self.history.patches()?[index], &notes) }
                }
                None => context! {},
            },
        )
    }

    /// What each patch did to an entity, the latest first.
    pub fn of_entity(&self, game: &str, scope: &Scope, id: &str) -> Result<Value, Problem> {
        let History {
            project, versions, ..
        } = &*self.history;
        let mut events = Vec::new();
        if versions
            .iter()
            .any(|version| games_of(project, version).contains(&game))
        {
            let patches = self.history.patches()?;
            let parts = self
                .parts
                .get_or_init(|| index_parts(patches))
                .get(&(game.to_owned(), id.to_owned()));
            // A game's only rule set has that game's whole past, whatever it was called.
            let is_alone = project
                .games
                .iter()
                .any(|loaded| loaded.game.id() == game && loaded.data.scopes().len() == 1);
            for (at, section) in sections(patches).filter(|(_, section)| section.game == game) {
                if section.scope() == *scope
                    || is_alone && patches[at[0]].reports[at[1]].compared == 1
                {
                    let own = parts.into_iter().flatten().filter(|part| part[..3] == at);
                    let consequences: Vec<_> = own
                        .map(|part| &section.explanation.consequences[part[3]])
                        .collect();
                    events.extend(self.event(
                        self.heading(at[0], &patches[at[0]]),
                        section,
                        id,
                        &consequences,
                    ));
                }
            }
        }
        events.reverse();
        Ok(view(&events))
    }

    fn event(
        &self,
        patch: PatchView,
        section: &Section,
        id: &str,
        consequences: &[&Consequence],
    ) -> Option<EventView> {
        let (writer, explanation) = (
            SectionWriter {
                section,
                translator: &self.translator,
            },
            &section.explanation,
        );
        let entry = explanation
            .entries
            .iter()
            .find(|entry| entry.entity().is_some_and(|name| name.id == id));
        if entry.is_none() && consequences.is_empty() {
            return None;
        }
        let outcome = |consequence: &&Consequence| {
            let text = consequence
                .counterpart
                .as_ref()
                .filter(|(name, _)| name.id == id)
                .map_or(&consequence.text, |(_, text)| text);
            // Its own changes stand just above.
            let theirs = consequence
                .causes
                .iter()
                .copied()
                .filter(|cause| explanation.entries[cause.entry].id != id);
            match Vec::from_iter(theirs) {
                none if none.is_empty() => text.clone(),
                theirs => Phrase::message(
                    "diff-because",
                    [("text", text.clone()), ("causes", writer.causes(&theirs))],
                ),
            }
        };
        let outcomes: Vec<Phrase> = consequences
            .iter()
            .take(MOST_OUTCOMES)
            .map(outcome)
            .collect();
        Some(EventView {
            patch,
            status: entry.map(|entry| entry.status),
            changes: entry
                .iter()
                .flat_map(|entry| &entry.changes)
                .map(|change| writer.change(change))
                .collect(),
            more: consequences.len() - outcomes.len(),
            legend: writer.legend(
                outcomes.iter().chain(
                    entry
                        .iter()
                        .flat_map(|entry| &entry.changes)
                        .map(|change| &change.label),
                ),
            ),
            outcomes: outcomes.iter().map(|text| writer.say(text)).collect(),
        })
    }
}

/// Every section, with the places of its patch, its report and itself.
fn sections(patches: &[Patch]) -> impl Iterator<Item = ([usize; 3], &Section)> {
    let reports = patches.iter().enumerate().flat_map(|(patch, found)| {
        found
            .reports
            .iter()
            .enumerate()
            .map(move |(report, found)| (patch, report, found))
    });
    reports.flat_map(|(patch, report, found)| {
        found
            .sections
            .iter()
            .enumerate()
            .map(move |(section, found)| ([patch, report, section], found))
    })
}

fn index_parts(patches: &[Patch]) -> Parts {
    let mut parts = Parts::new();
    for ([patch, report, place], section) in sections(patches) {
        for (index, consequence) in section.explanation.consequences.iter().enumerate() {
            for name in consequence
                .subject
                .iter()
                .chain(consequence.counterpart.as_ref().map(|(name, _)| name))
            {
                parts
                    .entry((section.game.clone(), name.id.clone()))
                    .or_default()
                    .push([patch, report, place, index]);
            }
        }
    }
    parts
}
