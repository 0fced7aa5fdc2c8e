//! What a patch does to the classes: a changed die, and the hit points that it moves.

use std::collections::BTreeMap;

use super::tables::{BONUSES, CLASSES, MAX_HP};
use crate::diff::{
    Better, Cause, Change, Comparison, Consequence, Entry, Explanation, Figure, Name, Phrase, Row,
    RowChange, Status,
};

/// A cell of the table of hit points whose total changed.
struct Shift<'a> {
    old: Row<'a>,
    new: Row<'a>,
    amount: f64,
}

pub(super) fn explain(comparison: &Comparison<'_>) -> Explanation {
    let mut explanation = Explanation::default();
    for row in comparison.changed(&CLASSES.name) {
        explanation.entries.push(entry("class", &row));
    }
    for row in comparison.changed(&BONUSES.name) {
        explanation.entries.push(entry("bonus", &row));
    }

    let mut shifts_by_class: BTreeMap<&str, Vec<Shift<'_>>> = BTreeMap::new();
    for shift in comparison.changed(&MAX_HP.name).filter_map(shift) {
        let class = shift.new.text("class");
        shifts_by_class.entry(class).or_default().push(shift);
    }
    for (class, shifts) in &shifts_by_class {
        let consequence = consequence(class, shifts, &explanation.entries);
        explanation.consequences.extend(consequence);
    }
    if shifts_by_class.is_empty() && comparison.covers_column(&MAX_HP.name, "hp") {
        let steady = Phrase::message("dnd-patch-steady", []);
        explanation.summary.push(steady);
    }
    explanation
}

/// `kind` is also the name of the table's key column.
fn entry(kind: &'static str, row: &RowChange<'_>) -> Entry {
    let name = Name::new(row.latest.text(kind), row.latest.text("name"));
    let mut entry = Entry::new(kind, name, Status::of(row));
    for column in row.changed_columns() {
        // The fixed value follows from the die, so it is no change of its own.
        if column == "fixed_value" {
            continue;
        }
        let label = Phrase::label("dnd-patch", column);
        entry.changes.push(Change {
            prefix: if column == "hit_die" { "d" } else { "" },
            ..Change::of_cell(row, column, label, better(column))
        });
    }
    if row.both().is_none()
        && let Figure::Number(faces) = row.latest.figure("hit_die")
    {
        entry.about = Some(Phrase::Text(format!("d{faces}")));
    }
    entry
}

fn better(column: &str) -> Better {
    match column {
        "hit_die" | "per_level" | "modifier" | "once" => Better::Higher,
        "from_level" => Better::Lower,
        _ => Better::Unknown,
    }
}

fn shift(row: RowChange<'_>) -> Option<Shift<'_>> {
    let (old, new) = row.both()?;
    let amount = new.number("hp")? - old.number("hp")?;
    (amount != 0.0).then_some(Shift { old, new, amount })
}

/// The smallest and the largest shift of one class, with the changed die as their cause.
fn consequence(class: &str, shifts: &[Shift<'_>], entries: &[Entry]) -> Option<Consequence> {
    let smallest = shifts.iter().min_by(by_size)?;
    let largest = shifts.iter().max_by(by_size)?;
    let text = Phrase::message(
        "dnd-patch-moves",
        [
            ("least", Phrase::Signed(smallest.amount)),
            ("most", Phrase::Signed(largest.amount)),
            ("count", Phrase::Number(shifts.len() as f64)),
            ("level", largest.new.figure("level").phrase()),
            ("con", largest.new.figure("con").phrase()),
            ("old", largest.old.figure("hp").phrase()),
            ("new", largest.new.figure("hp").phrase()),
        ],
    );
    let mut name = None;
    let mut causes = Vec::new();
    let mut all = entries.iter();
    if let Some(entry) = all.position(|entry| entry.kind == "class" && entry.id == class) {
        name = entries[entry].entity().cloned();
        let mut changes = entries[entry].changes.iter();
        if let Some(change) = changes.position(|change| change.stat == "hit_die") {
            causes.push(Cause { entry, change });
        }
    }
    Some(Consequence {
        subject: Some(name.unwrap_or_else(|| Name::new(class, ""))),
        ..Consequence::new(causes, text)
    })
}

fn by_size(first: &&Shift<'_>, second: &&Shift<'_>) -> std::cmp::Ordering {
    first.amount.abs().total_cmp(&second.amount.abs())
}
