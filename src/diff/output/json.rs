//! A report for scripts. Only its `name`, `text` and `notes` depend on the language.

use rayon::prelude::*;
use serde::ser::SerializeSeq;
use serde::{Serialize, Serializer};

use super::view::SectionWriter;
use crate::diff::Translator;
use crate::diff::report::TableCounts;
use crate::diff::{
    Change, Consequence, Entry, Figure, Flip, Overflow, Report, Section, Status, VerdictFlip,
};

/// How many flips are put into words at a time, where a report has too many to hold.
const BATCH: usize = 2048;

/// A report, ready to be serialised.
#[derive(Serialize, Default)]
pub(crate) struct Json<'a> {
    old: &'a str,
    new: &'a str,
    has_changes: bool,
    notes: Vec<String>,
    entities: Vec<Scoped<'a, EntityJson<'a>>>,
    flips: FlipList<'a>,
    /// They are estimates, so they are kept apart from the exact `flips`.
    battle_flips: Vec<Scoped<'a, ConsequenceJson<'a>>>,
    verdicts: Vec<Scoped<'a, ConsequenceJson<'a>>>,
    consequences: Vec<Scoped<'a, ConsequenceJson<'a>>>,
    moves: Vec<Scoped<'a, ConsequenceJson<'a>>>,
    tables: Vec<Scoped<'a, &'a TableCounts>>,
    /// The live figures in the keeper's pages and notes that moved.
    pages: &'a [crate::diff::MovedFigure],
}

/// An object of any list, with the game and rule sets that it belongs to.
#[derive(Serialize)]
struct Scoped<'a, T> {
    game: &'a str,
    old_rules: Option<&'a str>,
    new_rules: Option<&'a str>,
    #[serde(flatten)]
    value: T,
}

#[derive(Serialize)]
struct EntityJson<'a> {
    kind: &'a str,
    id: &'a str,
    name: String,
    status: Status,
    changes: Vec<ChangeJson<'a>>,
    #[serde(flatten)]
    fields: &'a serde_json::Map<String, serde_json::Value>,
}

#[derive(Serialize)]
struct ChangeJson<'a> {
    /// The entity's id. Only a cause has it.
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<&'a str>,
    stat: &'a str,
    old: &'a Figure,
    new: &'a Figure,
    effect: Option<&'static str>,
}

#[derive(Serialize)]
struct ConsequenceJson<'a> {
    #[serde(flatten)]
    flip: Option<&'a Flip>,
    #[serde(flatten)]
    verdict: Option<&'a VerdictFlip>,
    /// The id of the entity that `text` speaks of.
    subject: Option<&'a str>,
    text: String,
    causes: Vec<ChangeJson<'a>>,
}

impl<'a> Json<'a> {
    pub(crate) fn new(report: &'a Report, translator: &'a Translator<'a>) -> Self {
        let notes = report
            .notes
            .iter()
            .map(|note| note.say("", translator))
            .collect();
        let mut json = Self {
            old: &report.old,
            new: &report.new,
            has_changes: report.has_changes,
            notes,
            pages: &report.moved_figures,
            ..Self::default()
        };
        for section in &report.sections {
            let writer = SectionWriter {
                section,
                translator,
            };
            let explanation = &section.explanation;
            for entry in &explanation.entries {
                json.entities.push(scoped(writer, entity(writer, entry)));
            }
            for found in &explanation.consequences {
                let list = match &found.flip {
                    Some(flip) if flip.kind == Flip::BATTLE => &mut json.battle_flips,
                    Some(_) => continue,
                    None if found.verdict.is_some() => &mut json.verdicts,
                    None => &mut json.consequences,
                };
                list.push(scoped(writer, consequence(writer, found)));
            }
            json.flips.0.push(writer);
            for found in &explanation.moves {
                json.moves.push(scoped(writer, consequence(writer, found)));
            }
            for table in &section.tables {
                json.tables.push(scoped(writer, table));
            }
        }
        json
    }
}

/// The exact flips of some sections. They are put into words only as they are written.
#[derive(Default)]
struct FlipList<'a>(Vec<SectionWriter<'a>>);

impl Serialize for FlipList<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut list = serializer.serialize_seq(None)?;
        for &writer in &self.0 {
            let explanation = &writer.section.explanation;
            let Some(Overflow { all, .. }) = &explanation.overflow else {
                write_flips(&mut list, writer, &explanation.consequences)?;
                continue;
            };
            for start in (0..all.count()).step_by(BATCH) {
                let indexes = (start..all.count().min(start + BATCH)).into_par_iter();
                let batch: Vec<Consequence> = indexes.map(|index| all.get(index)).collect();
                write_flips(&mut list, writer, &batch)?;
            }
        }
        list.end()
    }
}

fn write_flips<List: SerializeSeq>(
    list: &mut List,
    writer: SectionWriter<'_>,
    consequences: &[Consequence],
) -> Result<(), List::Error> {
    let flips: Vec<_> = consequences
        .par_iter()
        .filter(|found| {
            found
                .flip
                .as_ref()
                .is_some_and(|flip| flip.kind != Flip::BATTLE)
        })
        .map(|found| scoped(writer, consequence(writer, found)))
        .collect();
    flips
        .iter()
        .try_for_each(|flip| list.serialize_element(flip))
}

/// A section's flips as a report lists them, for a command that tries changes itself.
pub(crate) fn flips(section: &Section, translator: &Translator<'_>) -> serde_json::Value {
    let writer = SectionWriter {
        section,
        translator,
    };
    serde_json::json!(FlipList(vec![writer]))
}

fn scoped<T>(SectionWriter { section, .. }: SectionWriter<'_>, value: T) -> Scoped<'_, T> {
    Scoped {
        game: &section.game,
        old_rules: section.old_rules.as_deref(),
        new_rules: section.new_rules.as_deref(),
        value,
    }
}

fn entity<'a>(writer: SectionWriter<'_>, entry: &'a Entry) -> EntityJson<'a> {
    let changes = entry
        .changes
        .iter()
        .map(|found| change(None, found))
        .collect();
    EntityJson {
        kind: &entry.kind,
        id: &entry.id,
        name: writer.say(&entry.name),
        status: entry.status,
        fields: &entry.fields,
        changes,
    }
}

fn change<'a>(id: Option<&'a str>, change: &'a Change) -> ChangeJson<'a> {
    ChangeJson {
        id,
        stat: &change.stat,
        old: &change.old,
        new: &change.new,
        effect: change.effect(),
    }
}

fn consequence<'a>(writer: SectionWriter<'a>, consequence: &'a Consequence) -> ConsequenceJson<'a> {
    let mut causes = Vec::new();
    for cause in &consequence.causes {
        let entry = &writer.section.explanation.entries[cause.entry];
        causes.push(change(Some(&entry.id), &entry.changes[cause.change]));
    }
    let subject = consequence.subject.as_ref().map(|name| name.id.as_str());
    ConsequenceJson {
        flip: consequence.flip.as_ref(),
        verdict: consequence.verdict.as_ref(),
        subject,
        text: writer.sentence(consequence),
        causes,
    }
}
