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

/// Which way a column of the items is better for the player.
fn better(column: &str) -> Better {
    match column {
        "uses" | "fresh_hours" | "hunger_resistance" => Better::Higher,
        // A longer wine is worse and a longer stew is better.
        "name" | "category" | "duration" => Better::Unknown,
        _ => Better::Lower,
    }
}

/// An item's entry in the report, and its row of the items table if that changed.
struct ChangedItem<'a> {
    entry: Entry,
    row: Option<RowChange<'a>>,
}

/// Adds an entry for each changed item, and a consequence for each net effect that moved.
pub(super) fn add(comparison: &Comparison<'_>, explanation: &mut Explanation) -> Result<()> {
    let mut items = BTreeMap::new();
    for row in comparison.changed(&ITEMS.name) {
        let id = row.latest.text("id");
        let entry = item_entry(&row);
        let row = Some(row);
        items.insert(id, ChangedItem { entry, row });
    }
    add_other_effects(comparison, &mut items)?;

    for ChangedItem { entry, row } in items.into_values() {
        let index = explanation.entries.len();
        if let Some(row) = row {
            for meter in Meter::BOTH {
                let consequence = net_effect(meter, &row, &entry, index);
                explanation.consequences.extend(consequence);
            }
        }
        explanation.entries.push(entry);
    }
    Ok(())
}

fn item_entry(row: &RowChange<'_>) -> Entry {
    let name = Name::new(row.latest.text("id"), row.latest.text("name"));
    let mut entry = Entry::new("item", name, Status::of(row));
    if entry.status != Status::Changed {
        let nets =
            ["net_hunger", "net_thirst"].map(|column| (column, row.latest.figure(column).phrase()));
        entry.about = Some(Phrase::message("stoneshard-patch-item", nets));
    }
    for column in row.changed_columns() {
        // A net effect follows from the other columns, so it is told as their consequence.
        if !column.starts_with("net_") {
            let label = Phrase::label("stoneshard-patch", column);
            let change = Change::of_cell(row, column, label, better(column));
            entry.changes.push(change);
        }
    }
    entry
}

/// Adds the changes of the table of other effects to their items' entries.
fn add_other_effects<'a>(
    comparison: &'a Comparison<'_>,
    items: &mut BTreeMap<&'a str, ChangedItem<'a>>,
) -> Result<()> {
    let new_items = comparison.whole(&ITEMS.name)?.new;
    let mut names = HashMap::new();
    for row in new_items.iter().flat_map(Rows::iter) {
        names.insert(row.text("id"), row.text("name"));
    }
    for row in comparison.changed(&EFFECTS.name) {
        let id = row.latest.text("id");
        let item = items.entry(id).or_insert_with(|| {
            let name = Name::new(id, names.get(id).unwrap_or(&""));
            ChangedItem {
                entry: Entry::new("item", name, Status::Changed),
                row: None,
            }
        });
        let effect = row.latest.text("effect");
        let mut change = Change::of_cell(&row, "value", effect_label(effect), Better::Unknown);
        change.stat = effect.to_owned();
        if item.entry.status == Status::Changed && change.old != change.new {
            item.entry.changes.push(change);
        }
    }
    Ok(())
}

pub(super) fn effect_label(effect: &str) -> Phrase {
    let name = Phrase::Label(format!("stoneshard-stat-{effect}"), effect.to_owned());
    if Timing::of(effect) == Timing::PerTurn {
        Phrase::message("stoneshard-patch-per-turn", [("stat", name)])
    } else {
        name
    }
}

/// What one use now nets on a meter, if that moved. `index` is the entry's place in the report.
fn net_effect(
    meter: Meter,
    row: &RowChange<'_>,
    entry: &Entry,
    index: usize,
) -> Option<Consequence> {
    let meter = meter.id();
    let net_column = format!("net_{meter}");
    let old = row.old?.number(&net_column)?;
    let new = row.new?.number(&net_column)?;
    if old == new {
        return None;
    }
    // The change per turn and the duration are multiplied, so each matters only beside the other.
    let per_turn = format!("{meter}_change");
    let mut causes = Vec::new();
    for (change, Change { stat, .. }) in entry.changes.iter().enumerate() {
        if stat == meter
            || (*stat == per_turn && is_ever_set(row, "duration"))
            || (stat == "duration" && is_ever_set(row, &per_turn))
        {
            causes.push(Cause {
                entry: index,
                change,
            });
        }
    }
    let text = Phrase::message(
        "stoneshard-patch-net",
        [
            ("meter", meter.into()),
            ("old", Phrase::Signed(old)),
            ("new", Phrase::Signed(new)),
        ],
    );
    Some(Consequence {
        subject: entry.entity().cloned(),
        ..Consequence::new(causes, text)
    })
}

/// Whether a column holds a figure other than 0 in either version.
fn is_ever_set(row: &RowChange<'_>, column: &str) -> bool {
    let mut versions = [row.old, row.new].into_iter().flatten();
    versions.any(|version| version.number(column).is_some_and(|figure| figure != 0.0))
}
