//! Changed items, and what one use of each now nets.

use std::collections::{BTreeMap, HashMap};

use crate::diff::{
    Better, Cause, Change, Comparison, Consequence, Entry, Explanation, Name, Phrase, RowChange,
    Rows, Status,
};
use crate::games::stoneshard::meter::Meter;
use crate::games::stoneshard::stat::Timing;
use crate::games::stoneshard::tables::{EFFECTS, ITEMS};
use crate::problem::Result;

fn better(column: &str) -> Better {
    match column {
        "uses" | "fresh_hours" | "hunger_resistance" => Better::Higher,
        // A longer wine is worse and a longer stew is better.
        "name" | "category" | "duration" => Better::Unknown,
        _ => Better::Lower,
    }
}

pub fn add(comparison: &Comparison<'_>, explanation: &mut Explanation) -> Result<()> {
    let mut items = BTreeMap::new();
    for row in comparison.changed(&ITEMS.name) {
        let mut entry = Entry::new(
            "item",
            Name::new(row.latest.text("id"), row.latest.text("name")),
            Status::of(&row),
        );
        let net = |column| (column, row.latest.figure(column).phrase());
        entry.about = row.both().is_none().then(|| {
            Phrase::message(
                "stoneshard-patch-item",
                [net("net_hunger"), net("net_thirst")],
            )
        });
        let change = |column| {
            Change::of_cell(
                &row,
                column,
                Phrase::label("stoneshard-patch", column),
                better(column),
            )
        };
        entry.changes = row
            .changed_columns()
            .filter(|column| !column.starts_with("net_"))
            .map(change)
            .collect();
        items.insert(row.latest.text("id"), (entry, Some(row)));
    }

    let [_, all] = comparison.whole(&ITEMS.name)?;
    let names: HashMap<_, _> = all
        .iter()
        .flat_map(Rows::iter)
        .map(|row| (row.text("id"), row.text("name")))
        .collect();
    for row in comparison.changed(&EFFECTS.name) {
        let (id, effect) = (row.latest.text("id"), row.latest.text("effect"));
        let name = || Name::new(id, names.get(id).unwrap_or(&""));
        let (entry, _) = items
            .entry(id)
            .or_insert_with(|| (Entry::new("item", name(), Status::Changed), None));
        let change = Change::of_cell(&row, "value", effect_label(effect), Better::Unknown);
        if entry.status == Status::Changed && change.old != change.new {
            entry.changes.push(Change {
                stat: effect.to_owned(),
                ..change
            });
        }
    }

    for (entry, row) in items.into_values() {
        let place = explanation.entries.len();
        let nets = row
            .iter()
            .flat_map(|row| Meter::BOTH.map(|meter| net_effect(meter, row, &entry, place)));
        explanation.consequences.extend(nets.flatten());
        explanation.entries.push(entry);
    }
    Ok(())
}

pub fn effect_label(effect: &str) -> Phrase {
    let name = Phrase::Label(format!("stoneshard-stat-{effect}"), effect.to_owned());
    if Timing::of(effect) == Timing::PerTurn {
        Phrase::message("stoneshard-patch-per-turn", [("stat", name)])
    } else {
        name
    }
}

fn net_effect(
    meter: Meter,
    row: &RowChange<'_>,
    entry: &Entry,
    place: usize,
) -> Option<Consequence> {
    let ((old, new), meter) = (row.both()?, meter.id());
    let (column, per_turn) = (format!("net_{meter}"), format!("{meter}_change"));
    let (was, is) = old
        .number(&column)
        .zip(new.number(&column))
        .filter(|(was, is)| was != is)?;
    let either_has = |column: &str| {
        [old, new]
            .iter()
            .any(|row| row.number(column).is_some_and(|figure| figure != 0.0))
    };
    let bears = |stat: &str| {
        stat == meter
            || stat == per_turn && either_has("duration")
            || stat == "duration" && either_has(&per_turn)
    };
    let causes = entry
        .changes
        .iter()
        .enumerate()
        .filter(|(_, change)| bears(&change.stat));
    let text = Phrase::message(
        "stoneshard-patch-net",
        [
            ("meter", meter.into()),
            ("old", Phrase::Signed(was)),
            ("new", Phrase::Signed(is)),
        ],
    );
    let causes = causes
        .map(|(change, _)| Cause {
            entry: place,
            change,
        })
        .collect();
    Some(Consequence {
        subject: entry.entity().cloned(),
        ..Consequence::new(causes, text)
    })
}
