//! A report in one language, as the terminal and the templates show it. `docs/guides/patch-review.md` lists these fields.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use super::Limits;
use crate::diff::Translator;
use crate::diff::report::{Section, TableCounts};
use crate::diff::{Cause, Change, Consequence, Entry, Phrase, Report, Status};
use crate::render::Argument;

/// A sentence names this many of the other causes. JSON has them all.
const MOST_CAUSES: usize = 3;

/// The address of an entity's page, from a section and an id.
pub type Links<'a> = &'a dyn Fn(&Section, &str) -> Option<String>;

pub fn no_links(_: &Section, _: &str) -> Option<String> {
    None
}

#[derive(Serialize)]
pub struct ReportView {
    pub old: String,
    pub new: String,
    pub has_changes: bool,
    pub notes: Vec<String>,
    pub sections: Vec<SectionView>,
    /// What the limits left out, if anything.
    pub left_out: Option<String>,
}

#[derive(Serialize)]
pub struct SectionView {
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
pub struct EntryView {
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
pub struct ChangeView {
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
    pub fn new(
        report: &Report,
        translator: &Translator<'_>,
        limits: Limits,
        links: Links<'_>,
    ) -> Self {
        let sections: Vec<_> = report
            .sections
            .iter()
            .map(|section| {
                SectionWriter {
                    section,
                    translator,
                }
                .section(limits, links)
            })
            .collect();
        let (mut entries, mut consequences) = (0, 0);
        for (section, view) in report.sections.iter().zip(&sections) {
            let changes = view.changed.iter().flat_map(|entry| &entry.changes);
            let shown = changes
                .map(|change| change.consequences.len())
                .sum::<usize>()
                + view.unexplained.len();
            consequences += section.explanation.consequences.len() - shown;
            entries += section.explanation.entries.len()
                - view.changed.len()
                - view.added.len()
                - view.removed.len();
        }
        let counts: [(_, Argument); 2] = [
            ("entries", entries.into()),
            ("consequences", consequences.into()),
        ];
        Self {
            old: report.old.clone(),
            new: report.new.clone(),
            has_changes: report.has_changes,
            notes: report
                .notes
                .iter()
                .map(|note| note.say("", translator))
                .collect(),
            left_out: (entries + consequences > 0)
                .then(|| translator.language.format("diff-left-out", &counts)),
            sections,
        }
    }
}

/// Puts one section into words.
#[derive(Clone, Copy)]
pub struct SectionWriter<'a> {
    pub section: &'a Section,
    pub translator: &'a Translator<'a>,
}

impl SectionWriter<'_> {
    pub fn say(self, phrase: &Phrase) -> String {
        phrase.say(&self.section.game, self.translator)
    }

    fn section(self, limits: Limits, links: Links<'_>) -> SectionView {
        let explanation = &self.section.explanation;
        let mut by_cause: BTreeMap<Option<Cause>, Vec<&Consequence>> = BTreeMap::new();
        for consequence in &explanation.consequences {
            by_cause
                .entry(consequence.causes.first().copied())
                .or_default()
                .push(consequence);
        }
        let under = |cause: Option<Cause>| by_cause.get(&cause).map_or(&[][..], Vec::as_slice);
        let entry = |(index, entry): (usize, &Entry)| {
            let change = |(position, change): (usize, &Change)| {
                let all = under(Some(Cause {
                    entry: index,
                    change: position,
                }));
                let shown = all
                    .iter()
                    .take(limits.consequences)
                    .map(|found| self.with_causes(&found.text, &found.causes[1..]));
                let more = all.len().saturating_sub(limits.consequences);
                ChangeView {
                    consequences: shown.collect(),
                    more,
                    ..self.change(change)
                }
            };
            EntryView {
                anchor: self.section.anchor_of(entry),
                link: entry
                    .entity()
                    .and_then(|name| links(self.section, &name.id)),
                id: entry
                    .entity()
                    .filter(|name| !name.is_shared && name.name != name.id)
                    .map(|name| name.id.clone()),
                name: self.say(&entry.name),
                about: entry.about.as_ref().map(|about| self.say(about)),
                changes: entry.changes.iter().enumerate().map(change).collect(),
            }
        };
        let causing: BTreeSet<usize> = by_cause.keys().flatten().map(|cause| cause.entry).collect();
        let entries = |status: Status| {
            let mut own = Vec::from_iter(
                explanation
                    .entries
                    .iter()
                    .enumerate()
                    .filter(|(_, entry)| entry.status == status),
            );
            if own.len() > limits.entries {
                own.sort_by_key(|(index, _)| !causing.contains(index));
            }
            own.into_iter().take(limits.entries).map(entry).collect()
        };
        let count = |status| {
            explanation
                .entries
                .iter()
                .filter(|entry| entry.status == status)
                .count()
                .into()
        };
        let counts = [
            ("changed", count(Status::Changed)),
            ("added", count(Status::Added)),
            ("removed", count(Status::Removed)),
        ];
        let counts = (!explanation.entries.is_empty())
            .then(|| self.translator.language.format("diff-counts", &counts));
        let texts = explanation
            .consequences
            .iter()
            .chain(&explanation.moves)
            .map(|found| &found.text);
        let labels = explanation
            .entries
            .iter()
            .flat_map(|entry| &entry.changes)
            .map(|change| &change.label);
        SectionView {
            anchor: self.section.anchor(),
            title: self.title(),
            summary: counts
                .into_iter()
                .chain(explanation.summary.iter().map(|phrase| self.say(phrase)))
                .collect(),
            changed: entries(Status::Changed),
            added: entries(Status::Added),
            removed: entries(Status::Removed),
            unexplained: under(None)
                .iter()
                .take(limits.consequences)
                .map(|found| self.sentence(found))
                .collect(),
            moves: explanation
                .moves
                .iter()
                .map(|found| self.sentence(found))
                .collect(),
            tables: self.section.tables.clone(),
            columns: self
                .section
                .tables
                .iter()
                .flat_map(|table| self.columns(table))
                .collect(),
            legend: self.legend(texts.chain(labels)),
        }
    }

    /// What the marks in these phrases mean.
    pub fn legend<'p>(self, phrases: impl Iterator<Item = &'p Phrase> + Clone) -> Vec<String> {
        let used = self
            .section
            .explanation
            .legend
            .iter()
            .filter(|(mark, _)| phrases.clone().any(|text| text.holds(mark)));
        used.map(|(_, meaning)| self.say(meaning)).collect()
    }

    fn columns(self, table: &TableCounts) -> Vec<String> {
        let lists = [
            ("diff-columns-added", &table.added_columns),
            ("diff-columns-removed", &table.removed_columns),
        ];
        let sentence = |(key, names): (&str, &Vec<String>)| {
            self.translator.language.format(
                key,
                &[
                    ("table", table.name.as_str().into()),
                    ("names", names.join(", ").into()),
                ],
            )
        };
        lists
            .into_iter()
            .filter(|(_, names)| !names.is_empty())
            .map(sentence)
            .collect()
    }

    fn title(self) -> String {
        let Section {
            game,
            old_rules,
            new_rules,
            ..
        } = self.section;
        let mut rules: Vec<_> = [old_rules, new_rules].into_iter().flatten().collect();
        rules.dedup();
        let rules = rules
            .iter()
            .map(|rules| Phrase::label(&format!("{game}-rules"), rules))
            .collect::<Vec<_>>();
        let mut parts = vec![Phrase::Label(format!("{game}-title"), (*game).to_owned())];
        parts.extend((!rules.is_empty()).then_some(Phrase::Joined(rules, " → ")));
        self.say(&Phrase::Joined(parts, " · "))
    }

    /// Without its consequences.
    pub fn change(self, change: &Change) -> ChangeView {
        let [old, new] = change.phrases().map(|figure| self.say(&figure));
        ChangeView {
            label: self.say(&change.label),
            old,
            new,
            percent: change
                .percent()
                .map(|percent| self.say(&Phrase::Percent(percent))),
            effect: change.effect(),
            consequences: Vec::new(),
            more: 0,
        }
    }

    /// With its subject, for where no entry above gives one.
    pub fn sentence(self, consequence: &Consequence) -> String {
        let subject = consequence.subject.iter().map(|name| name.clone().into());
        self.say(&Phrase::Joined(
            subject.chain([consequence.text.clone()]).collect(),
            " ",
        ))
    }

    /// A consequence, and then the changes that also bear on it.
    pub fn with_causes(self, text: &Phrase, causes: &[Cause]) -> String {
        if causes.is_empty() {
            return self.say(text);
        }
        self.say(&Phrase::message(
            "diff-also",
            [("text", text.clone()), ("causes", self.causes(causes))],
        ))
    }

    pub fn causes(self, causes: &[Cause]) -> Phrase {
        let cause = |cause: &Cause| {
            let entry = &self.section.explanation.entries[cause.entry];
            let change = &entry.changes[cause.change];
            let [old, new] = change.phrases();
            let parts = [
                ("name", entry.name.clone()),
                ("stat", change.label.clone()),
                ("old", old),
                ("new", new),
            ];
            Phrase::message("diff-cause", parts)
        };
        let more = (causes.len() > MOST_CAUSES)
            .then(|| Phrase::counted("diff-more", causes.len() - MOST_CAUSES));
        Phrase::Joined(
            causes
                .iter()
                .take(MOST_CAUSES)
                .map(cause)
                .chain(more)
                .collect(),
            "; ",
        )
    }
}
