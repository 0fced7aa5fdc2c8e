//! The history on an entity's page: what each patch did to it.

use minijinja::Value;
use serde::Serialize;

use super::pages::PatchView;
use super::{HistoryPages, Patch};
use crate::diff::output::view::{ChangeView, SectionWriter};
use crate::diff::{Consequence, Phrase, Section, Status};
use crate::problem::Problem;
use crate::render::view;
use crate::scope::Scope;

/// An entity's page shows this many outcomes of each patch, and links to the rest.
const MAX_OUTCOMES: usize = 12;

/// What one patch did to one entity.
#[derive(Serialize)]
struct EventView {
    patch: PatchView,
    /// Where the patch's page speaks of the entity, under the language's folder.
    link: String,
    status: Option<Status>,
    changes: Vec<ChangeView>,
    outcomes: Vec<String>,
    /// How many outcomes are left out.
    more: usize,
    /// Where the patch's page has the first of those.
    more_link: String,
    legend: Vec<String>,
}

impl HistoryPages<'_> {
    /// What each patch did to an entity, the latest first.
    pub(crate) fn of_entity(&self, scope: &Scope, id: &str) -> Result<Value, Problem> {
        let loaded = self.project.game(&scope.game);
        let has_one_rule_set = loaded.is_some_and(|loaded| loaded.data.scopes().len() == 1);
        let mut events = Vec::new();
        for patch in self.history.patches.iter().rev() {
            let Some(game) = patch.games.iter().find(|each| each.game == scope.game) else {
                continue;
            };
            let changes = self.history.changes(game, self.project)?;
            // A game's only rule set has that game's whole past, whatever it was called then.
            let takes_any_section = has_one_rule_set && changes.report.compared == 1;
            for (section, by_id) in changes
                .report
                .sections
                .iter()
                .zip(&changes.consequences_by_id)
            {
                if takes_any_section || section.scope() == *scope {
                    let positions = by_id.get(id).into_iter().flatten();
                    let all = &section.explanation.consequences;
                    let own: Vec<&Consequence> =
                        positions.map(|&position| &all[position]).collect();
                    events.extend(self.event(patch, section, id, &own));
                }
            }
        }
        Ok(view(&events))
    }

    /// `None` if the patch neither changed the entity nor had consequences for it.
    fn event(
        &self,
        patch: &Patch,
        section: &Section,
        id: &str,
        consequences: &[&Consequence],
    ) -> Option<EventView> {
        let writer = SectionWriter {
            section,
            translator: &self.translator,
        };
        let mut entries = section.explanation.entries.iter();
        let entry = entries.find(|entry| entry.entity().is_some_and(|name| name.id == id));
        let anchor = match entry {
            Some(entry) => section.anchor_of(entry),
            None => anchor_of_consequence(section, consequences.first()?),
        };
        let more_anchor = match consequences.get(MAX_OUTCOMES) {
            Some(first_left_out) => anchor_of_consequence(section, first_left_out),
            None => anchor.clone(),
        };
        let shown = consequences.iter().take(MAX_OUTCOMES);
        let outcomes: Vec<Phrase> = shown.map(|each| outcome(writer, each, id)).collect();
        let changes = entry.map_or(&[][..], |entry| &entry.changes);
        let labels = changes.iter().map(|change| &change.label);
        Some(EventView {
            patch: self.heading(patch),
            link: format!("{}#{anchor}", patch.path()),
            status: entry.map(|entry| entry.status),
            changes: changes.iter().map(|change| writer.change(change)).collect(),
            more: consequences.len() - outcomes.len(),
            more_link: format!("{}#{more_anchor}", patch.path()),
            legend: writer.legend(outcomes.iter().chain(labels)),
            outcomes: outcomes.iter().map(|text| writer.say(text)).collect(),
        })
    }
}

/// A patch's page lists a consequence under its first cause.
fn anchor_of_consequence(section: &Section, consequence: &Consequence) -> String {
    match consequence.causes.first() {
        Some(cause) => section.anchor_of(&section.explanation.entries[cause.entry]),
        None => section.anchor(),
    }
}

/// A consequence as the entity `id` sees it, with the changes to others that caused it.
fn outcome(writer: SectionWriter<'_>, consequence: &Consequence, id: &str) -> Phrase {
    let text = match &consequence.counterpart {
        Some((name, text)) if name.id == id => text.clone(),
        _ => consequence.text.clone(),
    };
    // The entity's own changes stand just above, so they are not repeated.
    let mut causes = consequence.causes.clone();
    causes.retain(|cause| writer.section.explanation.entries[cause.entry].id != id);
    if causes.is_empty() {
        return text;
    }
    Phrase::message(
        "diff-because",
        [("text", text), ("causes", writer.causes(&causes))],
    )
}
