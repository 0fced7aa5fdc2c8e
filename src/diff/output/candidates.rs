//! Several reports from one old version, side by side: a column for each candidate.

use std::collections::HashMap;

use serde::Serialize;

use super::view::SectionWriter;
use crate::diff::{Consequence, Entry, Flip, Name, Phrase, Report, Section, Status, Translator};

/// The most rows of changes, and of flips, in a section. The candidates' own reports have the rest.
const MAX_ROWS: usize = 200;

/// What the terminal and the templates show.
#[derive(Serialize)]
pub(crate) struct CandidatesView {
    pub old: String,
    pub candidates: Vec<String>,
    pub notes: Vec<String>,
    pub sections: Vec<CandidatesSection>,
}

/// One game, or one rule set of it.
#[derive(Serialize)]
pub(crate) struct CandidatesSection {
    pub title: String,
    /// How much each candidate changes and flips, then its changes, then its flips.
    pub blocks: Vec<Block>,
}

#[derive(Serialize)]
pub(crate) struct Block {
    pub heading: String,
    pub rows: Vec<Row>,
    /// How many more rows there are.
    pub more: usize,
    /// The place of each row by its key.
    #[serde(skip)]
    places: HashMap<String, usize>,
}

#[derive(Serialize)]
pub(crate) struct Row {
    pub label: String,
    /// The figure or the verdict in the old version.
    pub old: String,
    /// One for each candidate. It is empty where that candidate leaves the row as it was.
    pub cells: Vec<String>,
}

/// One candidate's part in a row.
struct Cell {
    /// What the candidates' rows are matched by.
    key: String,
    label: String,
    old: String,
    new: String,
}

impl CandidatesView {
    /// `labels` name the candidates, in the order of their `reports`.
    pub(crate) fn new(labels: &[String], reports: &[Report], translator: &Translator<'_>) -> Self {
        let mut view = Self {
            old: reports
                .first()
                .map(|report| report.old.clone())
                .unwrap_or_default(),
            candidates: labels.to_vec(),
            notes: Vec::new(),
            sections: Vec::new(),
        };
        for (column, report) in reports.iter().enumerate() {
            for note in &report.notes {
                let note = note.say("", translator);
                view.notes.push(format!("{}: {note}", labels[column]));
            }
            if !report.has_changes {
                let note = translator.language.text("diff-no-changes");
                view.notes.push(format!("{}: {note}", labels[column]));
            }
            for section in &report.sections {
                view.add(
                    SectionWriter {
                        section,
                        translator,
                    },
                    column,
                );
            }
        }
        for section in &mut view.sections {
            section.finish();
        }
        view
    }

    fn add(&mut self, writer: SectionWriter<'_>, column: usize) {
        let title = writer.title();
        let known = self
            .sections
            .iter()
            .position(|section| section.title == title);
        let place = known.unwrap_or(self.sections.len());
        if known.is_none() {
            let keys = [
                "diff-candidates-totals",
                "diff-candidates-changes",
                "diff-candidates-flips",
            ];
            let blocks = keys.map(|key| Block::new(writer.translator.language.text(key)));
            self.sections.push(CandidatesSection {
                title,
                blocks: blocks.into(),
            });
        }
        let explanation = &writer.section.explanation;
        let changes = explanation
            .entries
            .iter()
            .flat_map(|entry| change_cells(writer, entry));
        let flips = explanation
            .consequences
            .iter()
            .map(|found| flip_cell(writer, found));
        let cells = [total_cells(writer), changes.collect(), flips.collect()];
        for (block, cells) in self.sections[place].blocks.iter_mut().zip(cells) {
            for cell in cells {
                block.put(cell, column, self.candidates.len());
            }
        }
    }
}

impl CandidatesSection {
    /// A total that a candidate lacks is 0, and a block may be too long or empty.
    fn finish(&mut self) {
        for cell in self.blocks[0]
            .rows
            .iter_mut()
            .flat_map(|row| &mut row.cells)
        {
            if cell.is_empty() {
                cell.push('0');
            }
        }
        for block in &mut self.blocks {
            block.more = block.rows.len().saturating_sub(MAX_ROWS);
            block.rows.truncate(MAX_ROWS);
        }
        self.blocks.retain(|block| !block.rows.is_empty());
    }
}

impl Block {
    fn new(heading: String) -> Self {
        Self {
            heading,
            rows: Vec::new(),
            more: 0,
            places: HashMap::new(),
        }
    }

    fn put(&mut self, cell: Cell, column: usize, columns: usize) {
        let place = *self.places.entry(cell.key).or_insert(self.rows.len());
        if place == self.rows.len() {
            self.rows.push(Row {
                label: cell.label,
                old: cell.old,
                cells: vec![String::new(); columns],
            });
        }
        self.rows[place].cells[column] = cell.new;
    }
}

/// How many entities a candidate changes, and how many verdicts of each kind it flips.
fn total_cells(writer: SectionWriter<'_>) -> Vec<Cell> {
    let Section { explanation, .. } = writer.section;
    let mut totals = Vec::new();
    for (status, key) in [
        (Status::Changed, "diff-candidates-changed"),
        (Status::Added, "diff-added"),
        (Status::Removed, "diff-removed"),
    ] {
        let entries = explanation.entries.iter();
        totals.push((
            Phrase::message(key, []),
            entries.filter(|entry| entry.status == status).count(),
        ));
    }
    for (kind, count) in explanation.flip_counts() {
        totals.push((
            Phrase::message("diff-candidates-flipped", [("kind", kind_label(&kind))]),
            count,
        ));
    }
    let mut cells = Vec::new();
    for (label, count) in totals.into_iter().filter(|(_, count)| *count > 0) {
        let label = writer.say(&label);
        cells.push(Cell {
            key: label.clone(),
            label,
            old: String::new(),
            new: writer.say(&Phrase::Number(count as f64)),
        });
    }
    cells
}

fn change_cells(writer: SectionWriter<'_>, entry: &Entry) -> Vec<Cell> {
    let name = writer.say(&entry.name);
    if entry.status != Status::Changed {
        let key = if entry.status == Status::Added {
            "diff-added"
        } else {
            "diff-removed"
        };
        return vec![Cell {
            key: format!("{} {}", entry.kind, entry.id),
            label: name,
            old: String::new(),
            new: writer.translator.language.text(key),
        }];
    }
    let mut cells = Vec::new();
    for change in &entry.changes {
        let view = writer.change(change);
        cells.push(Cell {
            key: format!("{} {} {}", entry.kind, entry.id, change.stat),
            label: format!("{name}: {}", view.label),
            old: view.old,
            new: view.new,
        });
    }
    cells
}

/// A flip is matched by its two units. Any other consequence is matched by its words.
fn flip_cell(writer: SectionWriter<'_>, consequence: &Consequence) -> Cell {
    let (Some(flip), Some(subject), Some((other, _))) = (
        &consequence.flip,
        &consequence.subject,
        &consequence.counterpart,
    ) else {
        let sentence = writer.sentence(consequence);
        return Cell {
            key: sentence.clone(),
            label: sentence,
            old: String::new(),
            new: writer.translator.language.text("diff-yes"),
        };
    };
    let [first, second] = if subject.id == flip.a {
        [subject, other]
    } else {
        [other, subject]
    };
    let arguments = [
        ("first", first.clone().into()),
        ("second", second.clone().into()),
        ("kind", kind_label(&flip.kind)),
    ];
    Cell {
        key: format!("{} {} {}", flip.kind, flip.a, flip.b),
        label: writer.say(&Phrase::message("diff-candidates-fight", arguments)),
        old: writer.say(&winner(&flip.old, [first, second])),
        new: writer.say(&winner(&flip.new, [first, second])),
    }
}

/// The winner's name, or the word for a verdict that has no winner.
fn winner(verdict: &str, [first, second]: [&Name; 2]) -> Phrase {
    match verdict {
        "win" => first.clone().into(),
        "loss" => second.clone().into(),
        _ => Phrase::message("diff-candidates-no-winner", [("verdict", verdict.into())]),
    }
}

/// Every kind but the duel and the battle is the game's word for cost.
fn kind_label(kind: &str) -> Phrase {
    match kind {
        "duel" => Phrase::message("diff-candidates-duel", []),
        Flip::BATTLE => Phrase::message("diff-candidates-battle", []),
        _ => Phrase::of_game("cost-for-cost", []),
    }
}
