//! A report for scripts. Only its `name`, `text` and `notes` depend on the language.

use serde::Serialize;

use super::view::SectionWriter;
use crate::diff::Translator;
use crate::diff::report::TableCounts;
use crate::diff::{Change, Consequence, Entry, Figure, Flip, Report, Section, Status, VerdictFlip};
use crate::formats::json::to_json;
use crate::problem::Result;

#[derive(Serialize, Default)]
struct Json<'a> {
    old: &'a str,
    new: &'a str,
    has_changes: bool,
    notes: Vec<String>,
    entities: Vec<Scoped<'a, EntityJson<'a>>>,
    flips: Vec<Scoped<'a, ConsequenceJson<'a>>>,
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
}

#[derive(Serialize)]
struct ChangeJson<'a> {
    /// The entity's id. Only a cause has it.
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<&'a str>,
    stat: &'a str,
    /// The stat's name in the game's files. A cause does not repeat it.
    #[serde(skip_serializing_if = "Option::is_none")]
    key: Option<&'a str>,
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

pub fn write(report: &Report, translator: &Translator<'_>) -> Result<String> {
    let notes = report
        .notes
        .iter()
        .map(|note| note.say("", translator))
        .collect();
    let mut json = Json {
        old: &report.old,
        new: &report.new,
        has_changes: report.has_changes,
        notes,
        pages: &report.moved_figures,
        ..Json::default()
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
                Some(_) => &mut json.flips,
                None if found.verdict.is_some() => &mut json.verdicts,
                None => &mut json.consequences,
            };
            list.push(scoped(writer, consequence(writer, found)));
        }
        for found in &explanation.moves {
            json.moves.push(scoped(writer, consequence(writer, found)));
        }
        for table in &section.tables {
            json.tables.push(scoped(writer, table));
        }
    }
    to_json(&json)
}

/// A section's consequences as a report lists its flips, for a command that tries changes itself.
pub fn flips(section: &Section, translator: &Translator<'_>) -> serde_json::Value {
    let writer = SectionWriter {
        section,
        translator,
    };
    let flips = section.explanation.consequences.iter();
    flips
        .map(|found| serde_json::json!(scoped(writer, consequence(writer, found))))
        .collect()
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
        changes,
    }
}

fn change<'a>(id: Option<&'a str>, change: &'a Change) -> ChangeJson<'a> {
    ChangeJson {
        id,
        stat: &change.stat,
        key: change.key.as_deref().filter(|_| id.is_none()),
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
