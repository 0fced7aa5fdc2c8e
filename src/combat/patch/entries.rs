//! Each unit that was added, removed or changed, with its changes in words.

use super::UNCONFIRMED;
use super::path::{Part, StatPath};
use super::versions::{UnitVersions, Versions};
use crate::combat::{Definition, EXPLOSION_SLOT, Reason, Stat, StatKind, StatList};
use crate::combat::{UnitStats, Value, column};
use crate::diff::{Better, Both, Change, Entry, Figure, Phrase, Status};

/// An entry for each of [`Versions::listed`], with a change for each of its paths and then for a
/// new id.
pub(super) fn list(versions: &Versions<'_>) -> Vec<Entry> {
    let mut entries = Vec::new();
    for (id, unit) in versions.listed() {
        let status = unit.status.unwrap_or(Status::Changed);
        let mut entry = Entry::new("unit", versions.name(id), status);
        if status != Status::Changed {
            entry.about = Some(main_figures(unit.latest()));
        }
        for path in &unit.changes {
            entry
                .changes
                .push(change(versions.definition(), unit, path));
        }
        let mut keys = serde_json::Map::new();
        for path in &unit.changes {
            if let Some(key) = path.key(versions.definition()) {
                keys.insert(path.to_string(), key.into());
            }
        }
        entry.fields.insert("keys".to_owned(), keys.into());
        if let Some(old_id) = unit.renamed_from() {
            let ids = Both {
                old: Figure::Text(old_id.to_owned()),
                new: Figure::Text(id.to_owned()),
            };
            let label = Phrase::of_game("patch-renamed", []);
            entry
                .changes
                .push(Change::new("id", label, ids, Better::Unknown));
            entry
                .fields
                .insert("renamed_from".to_owned(), old_id.into());
        }
        entries.push(entry);
    }
    entries
}

fn main_figures(unit: &UnitStats) -> Phrase {
    let figures = [column::HP, column::COST]
        .map(|column| (column, figure(unit.stats.get(column), None).phrase()));
    Phrase::of_game("patch-unit", figures)
}

fn change(definition: &Definition, unit: &UnitVersions, path: &StatPath) -> Change {
    let mut change = match (&path.part, path.stat(definition), path.list(definition)) {
        (_, Some(stat), _) => stat_change(definition, unit, path, stat),
        (Part::Entry { name, .. }, _, Some(list)) => {
            entry_change(definition, unit, path, list, name)
        }
        _ => weapon_change(unit, path),
    };
    // An explosion hurts friends too, so a greater one is neither a buff nor a nerf.
    if path.slot == Some(EXPLOSION_SLOT) {
        change.is_buff = None;
    }
    change
}

fn stat_change(
    definition: &Definition,
    unit: &UnitVersions,
    path: &StatPath,
    stat: &Stat,
) -> Change {
    let mut label = stat_label(&definition.game, stat);
    if let Some(slot) = path.slot {
        let reason = unit.uncounted_weapons.new.get(&slot);
        if stat.column == column::DAMAGE && reason.is_some_and(|word| *word == Reason::STUN.word) {
            label = Phrase::of_game("patch-stat-stun", []);
        }
        label = of_weapon(label, unit, slot);
    }
    Change::new(
        path.to_string(),
        label,
        figures(unit, path, stat),
        stat.better,
    )
}

/// A stat's name in the middle of a sentence. One that has only a heading's label, or none, also
/// gets its key in the game's files.
pub(super) fn stat_label(game: &str, stat: &Stat) -> Phrase {
    let column = &stat.column;
    let heading = Phrase::Label(format!("{game}-word-{column}"), column.replace('_', " "));
    let mut label = Phrase::Uncapitalised(Box::new(heading));
    if let Some(key) = stat.key.as_ref().filter(|key| *key != column) {
        label = Phrase::Joined(vec![label, Phrase::Text(format!("({key})"))], " ");
    }
    label.unless_defined(format!("{game}-patch-stat-{}", column.replace('_', "-")))
}

fn entry_change(
    definition: &Definition,
    unit: &UnitVersions,
    path: &StatPath,
    list: &StatList,
    name: &str,
) -> Change {
    let game = &definition.game;
    let label = match path.slot {
        Some(slot) if list.prefix == column::DAMAGE => {
            let mark = if list.is_unconfirmed {
                Phrase::Mark(UNCONFIRMED)
            } else {
                "".into()
            };
            let weapon = weapon_name(unit, slot);
            let arguments = [
                ("weapon", weapon),
                ("mark", mark),
                ("category", name.into()),
            ];
            Phrase::of_game("patch-against", arguments)
        }
        slot => {
            let prefix = Phrase::label(&format!("{game}-patch-stat"), &list.prefix);
            let entry = Phrase::label(&format!("{game}-{}", list.entry.column), name);
            let label = Phrase::Joined(vec![prefix, entry], " ");
            match slot {
                Some(slot) => of_weapon(label, unit, slot),
                None => label,
            }
        }
    };
    let figures = figures(unit, path, &list.value);
    let mut change = Change::new(path.to_string(), label, figures, list.value.better);
    // An entry that was added or removed is compared with what an absent one is worth.
    let worth = unit.stats.as_ref().map(|stats| match path.value(stats) {
        Some(value) => value.as_number(),
        None => list.absent_value,
    });
    if let (Some(old), Some(new)) = (worth.old, worth.new)
        && old != new
        && list.value.better != Better::Unknown
    {
        change.is_buff = Some((new > old) == (list.value.better == Better::Higher));
    }
    change
}

/// A weapon that was added or removed. Its figure is its name.
fn weapon_change(unit: &UnitVersions, path: &StatPath) -> Change {
    let names = unit
        .stats
        .as_ref()
        .map(|stats| match stats.part(path.slot) {
            Some(weapon) => {
                let name = weapon.text(column::NAME);
                Figure::Text(name.map_or_else(|| path.to_string(), str::to_owned))
            }
            None => Figure::Empty,
        });
    let is_added = names.old == Figure::Empty;
    let label = slot_name(path.slot.unwrap_or(EXPLOSION_SLOT));
    let mut change = Change::new(path.to_string(), label, names, Better::Unknown);
    change.is_buff = Some(is_added);
    change
}

fn of_weapon(label: Phrase, unit: &UnitVersions, slot: u32) -> Phrase {
    Phrase::of_game(
        "patch-of-weapon",
        [("stat", label), ("weapon", weapon_name(unit, slot))],
    )
}

/// "Sword", with its slot where the unit has more than one weapon.
fn weapon_name(unit: &UnitVersions, slot: u32) -> Phrase {
    let weapons = &unit.latest().weapons;
    match weapons
        .get(&slot)
        .and_then(|weapon| weapon.text(column::NAME))
    {
        None => slot_name(slot),
        Some(name) if weapons.len() == 1 => name.into(),
        Some(name) => {
            let slot = Phrase::Text(slot.to_string());
            Phrase::of_game("patch-named-slot", [("name", name.into()), ("slot", slot)])
        }
    }
}

fn slot_name(slot: u32) -> Phrase {
    if slot == EXPLOSION_SLOT {
        Phrase::of_game("patch-explosion", [])
    } else {
        Phrase::of_game("patch-slot", [("slot", Phrase::Text(slot.to_string()))])
    }
}

/// The old figure and the new.
fn figures(unit: &UnitVersions, path: &StatPath, stat: &Stat) -> Both<Figure> {
    let stats = unit.stats.as_ref();
    stats.map(|stats| figure(path.value(stats), Some(stat.kind)))
}

fn figure(value: Option<&Value>, kind: Option<StatKind>) -> Figure {
    match value {
        None if kind == Some(StatKind::Flag) => Figure::Flag(false),
        None => Figure::Empty,
        Some(Value::Number(number)) => Figure::Number(*number),
        Some(Value::Flag(flag)) => Figure::Flag(*flag),
        Some(Value::Text(text)) => Figure::Text(text.clone()),
    }
}
