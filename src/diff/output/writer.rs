//! Puts one section of a report into words.

use std::collections::{BTreeMap, BTreeSet};

use super::Limits;
use super::view::{ChangeView, EntryView, Links, SectionView};
use crate::diff::{Cause, Change, Consequence, Phrase, Section, Status, TableCounts, Translator};

/// A sentence names this many of the other causes. JSON has them all.
const MAX_CAUSES: usize = 3;

#[derive(Clone, Copy)]
pub(crate) struct SectionWriter<'a> {
    pub section: &'a Section,
    pub translator: &'a Translator<'a>,
}

/// The consequences to show under each change, and how many of them may be shown.
struct Layout<'a> {
    /// By their first cause. Those with no cause are under `None`.
    by_cause: BTreeMap<Option<Cause>, Vec<&'a Consequence>>,
    limits: Limits,
    links: Links<'a>,
}

impl Layout<'_> {
    fn under(&self, cause: Option<Cause>) -> &[&Consequence] {
        self.by_cause.get(&cause).map_or(&[], Vec::as_slice)
    }
}

impl SectionWriter<'_> {
    pub(crate) fn say(self, phrase: &Phrase) -> String {
        phrase.say(&self.section.game, self.translator)
    }

    pub(super) fn view(self, limits: Limits, links: Links<'_>) -> SectionView {
        let explanation = &self.section.explanation;
        let mut layout = Layout {
            by_cause: BTreeMap::new(),
            limits,
            links,
        };
        for consequence in &explanation.consequences {
            let first_cause = consequence.causes.first().copied();
            layout
                .by_cause
                .entry(first_cause)
                .or_default()
                .push(consequence);
        }
        let unexplained = layout.under(None).iter().take(limits.consequences);
        let tables = &self.section.tables;
        SectionView {
            anchor: self.section.anchor(),
            title: self.title(),
            summary: self.summary(),
            changed: self.entries(Status::Changed, &layout),
            added: self.entries(Status::Added, &layout),
            removed: self.entries(Status::Removed, &layout),
            unexplained: unexplained
                .map(|consequence| self.sentence(consequence))
                .collect(),
            moves: explanation
                .moves
                .iter()
                .map(|moved| self.sentence(moved))
                .collect(),
            tables: tables.clone(),
            columns: tables
                .iter()
                .flat_map(|table| self.column_changes(table))
                .collect(),
            legend: self.legend(self.phrases_with_marks().into_iter()),
        }
    }

    /// "Kingdoms · Standard → Crusades".
    pub(crate) fn title(self) -> String {
        let game = &self.section.game;
        let title = self.say(&Phrase::Label(format!("{game}-title"), game.clone()));
        let mut rule_sets = Vec::new();
        for rules in self.section.old_rules.iter().chain(&self.section.new_rules) {
            rule_sets.push(self.say(&Phrase::label(&format!("{game}-rules"), rules)));
        }
        rule_sets.dedup();
        if rule_sets.is_empty() {
            title
        } else {
            format!("{title} · {}", rule_sets.join(" → "))
        }
    }

    fn summary(self) -> Vec<String> {
        let explanation = &self.section.explanation;
        let mut lines = Vec::new();
        if !explanation.entries.is_empty() {
            let counts = [
                ("changed", self.indices(Status::Changed).len().into()),
                ("added", self.indices(Status::Added).len().into()),
                ("removed", self.indices(Status::Removed).len().into()),
            ];
            lines.push(self.translator.language.format("diff-counts", &counts));
        }
        lines.extend(explanation.summary.iter().map(|phrase| self.say(phrase)));
        lines
    }

    /// The indices of the entries that have this status.
    fn indices(self, status: Status) -> Vec<usize> {
        let entries = &self.section.explanation.entries;
        (0..entries.len())
            .filter(|&index| entries[index].status == status)
            .collect()
    }

    fn entries(self, status: Status, layout: &Layout<'_>) -> Vec<EntryView> {
        let mut indices = self.indices(status);
        if indices.len() > layout.limits.entries {
            // Where some must go, those that cause something are kept.
            let causes = layout.by_cause.keys().flatten();
            let causing: BTreeSet<usize> = causes.map(|cause| cause.entry).collect();
            indices.sort_by_key(|index| !causing.contains(index));
            indices.truncate(layout.limits.entries);
        }
        indices
            .into_iter()
            .map(|index| self.entry(index, layout))
            .collect()
    }

    fn entry(self, index: usize, layout: &Layout<'_>) -> EntryView {
        let entry = &self.section.explanation.entries[index];
        let mut view = EntryView {
            anchor: self.section.anchor_of(entry),
            id: None,
            name: self.say(&entry.name),
            link: None,
            about: entry.about.as_ref().map(|about| self.say(about)),
            changes: Vec::new(),
        };
        if let Some(entity) = entry.entity() {
            view.link = (layout.links)(self.section, &entity.id);
            if !entity.is_shared && entity.name != entity.id {
                view.id = Some(entity.id.clone());
            }
        }
        for (position, change) in entry.changes.iter().enumerate() {
            let cause = Some(Cause {
                entry: index,
                change: position,
            });
            let consequences = layout.under(cause);
            let mut change = self.change(change);
            for consequence in consequences.iter().take(layout.limits.consequences) {
                let other_causes = &consequence.causes[1..];
                change
                    .consequences
                    .push(self.with_causes(&consequence.text, other_causes));
            }
            let total = consequences.len() + self.section.explanation.unlisted(cause);
            change.more = total - change.consequences.len();
            view.changes.push(change);
        }
        view
    }

    /// A change without its consequences.
    pub(crate) fn change(self, change: &Change) -> ChangeView {
        let figures = change.phrases();
        ChangeView {
            label: self.say(&change.label),
            old: self.say(&figures.old),
            new: self.say(&figures.new),
            percent: change
                .percent()
                .map(|percent| self.say(&Phrase::Percent(percent))),
            effect: change.effect(),
            consequences: Vec::new(),
            more: 0,
        }
    }

    /// A consequence with its subject, for where no entry above it gives one.
    pub(crate) fn sentence(self, consequence: &Consequence) -> String {
        let text = self.say(&consequence.text);
        match &consequence.subject {
            Some(subject) => format!("{} {text}", self.say(&subject.clone().into())),
            None => text,
        }
    }

    /// A consequence, and then the changes that also bear on it.
    fn with_causes(self, text: &Phrase, causes: &[Cause]) -> String {
        if causes.is_empty() {
            return self.say(text);
        }
        let parts = [("text", text.clone()), ("causes", self.causes(causes))];
        self.say(&Phrase::message("diff-also", parts))
    }

    /// "Swordsman hit points 3000 → 2500; Warrior cost 265 → 300".
    pub(crate) fn causes(self, causes: &[Cause]) -> Phrase {
        let mut phrases = Vec::new();
        for cause in causes.iter().take(MAX_CAUSES) {
            let entry = &self.section.explanation.entries[cause.entry];
            let change = &entry.changes[cause.change];
            let figures = change.phrases();
            let parts = [
                ("name", entry.name.clone()),
                ("stat", change.label.clone()),
                ("old", figures.old),
                ("new", figures.new),
            ];
            phrases.push(Phrase::message("diff-cause", parts));
        }
        if causes.len() > MAX_CAUSES {
            phrases.push(Phrase::counted("diff-more", causes.len() - MAX_CAUSES));
        }
        Phrase::Joined(phrases, "; ")
    }

    /// A sentence for the columns that a table gained, and one for those that it lost.
    fn column_changes(self, table: &TableCounts) -> Vec<String> {
        let mut sentences = Vec::new();
        for (key, names) in [
            ("diff-columns-added", &table.added_columns),
            ("diff-columns-removed", &table.removed_columns),
        ] {
            if !names.is_empty() {
                let arguments = [
                    ("table", table.name.as_str().into()),
                    ("names", names.join(", ").into()),
                ];
                sentences.push(self.translator.language.format(key, &arguments));
            }
        }
        sentences
    }

    /// Every phrase of the section that may hold a mark such as †.
    fn phrases_with_marks(&self) -> Vec<&Phrase> {
        let explanation = &self.section.explanation;
        let mut phrases = Vec::new();
        for consequence in explanation.consequences.iter().chain(&explanation.moves) {
            phrases.push(&consequence.text);
        }
        for entry in &explanation.entries {
            phrases.extend(entry.changes.iter().map(|change| &change.label));
        }
        phrases
    }

    /// What the marks in these phrases mean.
    pub(crate) fn legend<'p>(
        self,
        phrases: impl Iterator<Item = &'p Phrase> + Clone,
    ) -> Vec<String> {
        let mut lines = Vec::new();
        for (mark, meaning) in &self.section.explanation.legend {
            if phrases.clone().any(|phrase| phrase.holds(mark)) {
                lines.push(self.say(meaning));
            }
        }
        lines
    }
}
