//! Each unit that was added, removed or changed, with its changes gathered from the tables of figures.

use std::collections::{BTreeMap, HashSet};

use super::stats::{Catalogues, category_stat, weapon_stat};
use crate::diff::{Better, Change, Comparison, Entry, Figure, Phrase, Row, RowChange, Status};
use crate::games::kingdoms::tables::{CATEGORIES, EXPLOSIONS, UNITS, WEAPONS};

const LABELS: &str = "kingdoms-patch-stat";
/// These follow from a weapon's other columns.
const DERIVED: [&str; 2] = ["counted", "reason"];

fn better(column: &str) -> Better {
    match column {
        "hp" | "speed" | "sight" | "max_mana" | "mana_recharge" | "damage" | "range" | "area" => {
            Better::Higher
        }
        "cost" | "build_time" | "reload" | "min_range" | "mana_per_shot" | "no_air"
        | "air_only" => Better::Lower,
        _ => Better::Unknown,
    }
}

pub fn list(comparison: &Comparison<'_>, catalogues: &Catalogues) -> Vec<Entry> {
    let mut entries = BTreeMap::new();
    for row in comparison.changed(&UNITS.name) {
        let mut entry = Entry::new(
            "unit",
            catalogues.name(row.latest.text("id")),
            Status::of(&row),
        );
        entry.about = row.both().is_none().then(|| about(row.latest));
        let change =
            |column| Change::of_cell(&row, column, Phrase::label(LABELS, column), better(column));
        entry.changes = row.changed_columns().map(change).collect();
        entries.insert(row.latest.text("id"), entry);
    }

    let mut changes: Vec<(&str, Change)> = Vec::new();
    let mut whole_weapons = HashSet::new();
    for row in comparison
        .changed(&WEAPONS.name)
        .chain(comparison.changed(&EXPLOSIONS.name))
    {
        let unit = row.latest.text("unit");
        changes.extend(
            weapon_changes(&row, catalogues)
                .into_iter()
                .map(|change| (unit, change)),
        );
        whole_weapons.extend(
            row.both()
                .is_none()
                .then(|| (unit, weapon_stat(row.latest.text("slot")))),
        );
    }
    for row in comparison.changed(&CATEGORIES.name) {
        let unit = row.latest.text("unit");
        if !whole_weapons.contains(&(unit, weapon_stat(row.latest.text("slot")))) {
            changes.extend(category_change(&row, catalogues).map(|change| (unit, change)));
        }
    }
    for (unit, change) in changes {
        let entry = entries
            .entry(unit)
            .or_insert_with(|| Entry::new("unit", catalogues.name(unit), Status::Changed));
        if entry.status == Status::Changed {
            entry.changes.push(change);
        }
    }
    entries.into_values().collect()
}

fn about(unit: Row<'_>) -> Phrase {
    let figure = |column| (column, unit.figure(column).phrase());
    Phrase::message("kingdoms-patch-unit", [figure("hp"), figure("cost")])
}

/// "Sword", with its slot where the unit has more than one weapon.
fn weapon_name(row: Row<'_>, catalogues: &Catalogues) -> Phrase {
    let (slot, stats) = (row.text("slot"), catalogues.latest(row.text("unit")));
    let stat = weapon_stat(slot);
    if stat == "explosion" {
        return Phrase::message("kingdoms-patch-explosion", []);
    }
    let name = stats.map_or("", |stats| stats.text(&format!("{stat}.name")));
    let is_alone = stats.is_some_and(|stats| stats.unit().weapons.len() == 1);
    match name {
        "" => Phrase::message("kingdoms-patch-slot", [("slot", slot.into())]),
        name if is_alone => name.into(),
        name => Phrase::message(
            "kingdoms-patch-named-slot",
            [("name", name.into()), ("slot", slot.into())],
        ),
    }
}

fn weapon_changes(row: &RowChange<'_>, catalogues: &Catalogues) -> Vec<Change> {
    let (slot, stat) = (
        row.latest.text("slot"),
        weapon_stat(row.latest.text("slot")),
    );
    if row.both().is_none() {
        let key = if slot.is_empty() {
            "kingdoms-patch-explosion"
        } else {
            "kingdoms-patch-slot"
        };
        let name = |row: Row<'_>| {
            Figure::Text(
                [row.text("name"), &stat]
                    .into_iter()
                    .find(|name| !name.is_empty())
                    .unwrap_or_default()
                    .to_owned(),
            )
        };
        let figures = (
            row.old.map_or(Figure::Empty, name),
            row.new.map_or(Figure::Empty, name),
        );
        let change = Change::new(
            &stat,
            Phrase::message(key, [("slot", slot.into())]),
            figures,
            Better::Unknown,
        );
        return vec![Change {
            is_buff: (!slot.is_empty()).then_some(row.new.is_some()),
            ..change
        }];
    }
    let weapon = weapon_name(row.latest, catalogues);
    let change = |column| {
        let label = Phrase::message(
            "kingdoms-patch-of-weapon",
            [
                ("stat", Phrase::label(LABELS, column)),
                ("weapon", weapon.clone()),
            ],
        );
        // An explosion hurts friends too.
        let better = if slot.is_empty() {
            Better::Unknown
        } else {
            better(column)
        };
        Change {
            stat: format!("{stat}.{column}"),
            ..Change::of_cell(row, column, label, better)
        }
    };
    row.changed_columns()
        .filter(|column| !DERIVED.contains(column))
        .map(change)
        .collect()
}

/// `None` where only the damage moved, which follows from the weapon's own.
fn category_change(row: &RowChange<'_>, catalogues: &Catalogues) -> Option<Change> {
    if row.both().is_some() && !row.changed_columns().any(|column| column == "value") {
        return None;
    }
    let category = row.latest.text("category");
    let label = Phrase::message(
        "kingdoms-patch-against",
        [
            ("category", category.into()),
            ("mark", Phrase::Mark(super::UNCONFIRMED)),
            ("weapon", weapon_name(row.latest, catalogues)),
        ],
    );
    // A category that is not listed takes the full damage.
    let [old, new] =
        [row.old, row.new].map(|row| row.and_then(|row| row.number("value")).unwrap_or(1.0));
    Some(Change {
        stat: category_stat(row.latest.text("slot"), category),
        is_buff: (old != new).then_some(new > old),
        ..Change::of_cell(row, "value", label, Better::Unknown)
    })
}
