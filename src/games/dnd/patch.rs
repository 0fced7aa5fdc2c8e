//! What a patch does to the classes: a changed die, and the hit points that it moves.

use std::collections::BTreeMap;

use super::tables::{BONUSES, CLASSES, MAX_HP};
use crate::diff::{
    Better, Cause, Change, Comparison, Consequence, Entry, Explanation, Figure, Name, Phrase, Row,
    RowChange, Status,
};

pub fn explain(comparison: &Comparison<'_>) -> Explanation {
    let classes = comparison
        .changed(&CLASSES.name)
        .map(|row| entry("class", &row));
    let entries: Vec<_> = classes
        .chain(
            comparison
                .changed(&BONUSES.name)
                .map(|row| entry("bonus", &row)),
        )
        .collect();

    let mut moved = BTreeMap::<&str, Vec<_>>::new();
    for (old, new) in comparison
        .changed(&MAX_HP.name)
        .filter_map(|row| row.both())
    {
        moved.entry(new.text("class")).or_default().push((old, new));
    }
    let consequences: Vec<_> = moved
        .iter()
        .filter_map(|(class, cells)| hit_points(class, cells, &entries))
        .collect();
    let summary = (comparison.covers_column(&MAX_HP.name, "hp") && consequences.is_empty())
        .then(|| Phrase::message("dnd-patch-steady", []));
    Explanation {
        summary: summary.into_iter().collect(),
        entries,
        consequences,
        ..Explanation::default()
    }
}

/// `kind` is also the table's key.
fn entry(kind: &'static str, row: &RowChange<'_>) -> Entry {
    let mut entry = Entry::new(
        kind,
        Name::new(row.latest.text(kind), row.latest.text("name")),
        Status::of(row),
    );
    let change = |column| {
        let better = match column {
            "hit_die" | "per_level" | "modifier" | "once" => Better::Higher,
            "from_level" => Better::Lower,
            _ => Better::Unknown,
        };
        let change = Change::of_cell(row, column, Phrase::label("dnd-patch", column), better);
        Change {
            prefix: if column == "hit_die" { "d" } else { "" },
            ..change
        }
    };
    // The fixed value follows from the die.
    entry.changes = row
        .changed_columns()
        .filter(|column| *column != "fixed_value")
        .map(change)
        .collect();
    if let (None, Figure::Number(faces)) = (row.both(), row.latest.figure("hit_die")) {
        entry.about = Some(Phrase::Text(format!("d{faces}")));
    }
    entry
}

/// The least and the greatest move among a class's cells.
fn hit_points(class: &str, cells: &[(Row<'_>, Row<'_>)], entries: &[Entry]) -> Option<Consequence> {
    let shift = |(old, new): &(Row<'_>, Row<'_>)| Some(new.number("hp")? - old.number("hp")?);
    let shifts = || {
        cells
            .iter()
            .filter_map(|cell| Some((shift(cell)?, cell)))
            .filter(|(shift, _)| *shift != 0.0)
    };
    let by_size = |x: &(f64, _), y: &(f64, _)| x.0.abs().total_cmp(&y.0.abs());
    let ((least, _), (most, (old, new))) = (shifts().min_by(by_size)?, shifts().max_by(by_size)?);
    let text = Phrase::message(
        "dnd-patch-moves",
        [
            ("least", Phrase::Signed(least)),
            ("most", Phrase::Signed(most)),
            ("count", Phrase::Number(shifts().count() as f64)),
            ("level", new.figure("level").phrase()),
            ("con", new.figure("con").phrase()),
            ("old", old.figure("hp").phrase()),
            ("new", new.figure("hp").phrase()),
        ],
    );
    let place = entries
        .iter()
        .position(|entry| entry.kind == "class" && entry.id == class);
    let cause = place.and_then(|entry| {
        Some(Cause {
            entry,
            change: entries[entry]
                .changes
                .iter()
                .position(|change| change.stat == "hit_die")?,
        })
    });
    let name = place
        .and_then(|entry| entries[entry].entity().cloned())
        .unwrap_or_else(|| Name::new(class, ""));
    Some(Consequence {
        subject: Some(name),
        ..Consequence::new(cause.into_iter().collect(), text)
    })
}
