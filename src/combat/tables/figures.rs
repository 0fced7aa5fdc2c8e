//! The tables of what the game's files give. Their columns follow from the declared stats.

use super::{EXPLOSIONS, UNITS, WEAPONS};
use crate::combat::{Definition, Fighter, Roster, Stat, StatKind, StatList, Stats, Value};
use crate::table::{Cell, Column, Kind, RowSink, Schema, Table};

/// One of these tables.
#[derive(Clone, Copy)]
enum Figures<'a> {
    Units,
    Weapons,
    Explosions,
    WeaponList(&'a StatList),
    UnitList(&'a StatList),
}

pub(super) fn schemas(definition: &Definition) -> Vec<Schema> {
    let all = Figures::all(definition).into_iter();
    all.map(|figures| figures.schema(definition)).collect()
}

pub(super) fn tables(roster: &Roster) -> Vec<Table<'_>> {
    let definition = roster.definition();
    let mut tables = Vec::new();
    for figures in Figures::all(definition) {
        let table = Table::new(&figures.schema(definition), move |sink| {
            for unit in &roster.units {
                figures.write_rows(definition, unit, sink);
            }
        });
        tables.push(table.in_scope(&roster.scope()));
    }
    tables
}

impl<'a> Figures<'a> {
    fn all(definition: &'a Definition) -> Vec<Self> {
        let mut all = vec![Self::Units, Self::Weapons];
        if definition.has_explosions() {
            all.push(Self::Explosions);
        }
        all.extend(definition.weapon_lists.iter().map(Self::WeaponList));
        all.extend(definition.unit_lists.iter().map(Self::UnitList));
        all
    }

    fn schema(self, definition: &Definition) -> Schema {
        let unit = Column::new("unit", Kind::Text, "The unit's id.");
        match self {
            Self::Units => {
                let mut columns = vec![Column::new("id", Kind::Text, "Its id, in lower case.")];
                columns.extend(definition.unit_stats.iter().map(column));
                definition.schema(UNITS, "Each unit's own figures.", 1, columns)
            }
            Self::Weapons => {
                let slot = Column::new("slot", Kind::Integer, "The weapon's number, from 1.");
                let mut columns = vec![unit, slot];
                columns.extend(definition.weapon_stats.iter().map(column));
                columns.push(Column::new(
                    "counted",
                    Kind::Flag,
                    "The times count it against the targets that it reaches and damages.",
                ));
                columns.push(Column::new("reason", Kind::Text, &definition.reasons_about));
                let about = "Each weapon, and why the times count it or do not.";
                definition.schema(WEAPONS, about, 2, columns)
            }
            Self::Explosions => {
                let mut columns = vec![unit];
                columns.extend(explosion_stats(definition).map(column));
                let about = "What bursts when a unit dies. The matchups never count it.";
                definition.schema(EXPLOSIONS, about, 1, columns)
            }
            Self::WeaponList(list) => {
                let about = "The weapon's number, or 0 for the unit's explosion.";
                let slot = Column::new("slot", Kind::Integer, about);
                list_schema(definition, list, vec![unit, slot])
            }
            Self::UnitList(list) => list_schema(definition, list, vec![unit]),
        }
    }

    fn write_rows(self, definition: &Definition, unit: &Fighter, sink: RowSink<'_>) {
        let id = Cell::from(&unit.id);
        match self {
            Self::Units => {
                let mut row = vec![id];
                row.extend(cells(&definition.unit_stats, &unit.stats));
                sink(&row);
            }
            Self::Weapons => {
                for weapon in &unit.weapons {
                    let mut row = vec![id, weapon.slot.into()];
                    row.extend(cells(&definition.weapon_stats, &weapon.stats));
                    row.push(weapon.reason.is_counted().into());
                    row.push(Cell::Text(&weapon.reason.word));
                    sink(&row);
                }
            }
            Self::Explosions => {
                if let Some(explosion) = &unit.explosion {
                    let mut row = vec![id];
                    row.extend(cells(explosion_stats(definition), &explosion.stats));
                    sink(&row);
                }
            }
            Self::WeaponList(list) => {
                for weapon in unit.explosion.iter().chain(&unit.weapons) {
                    write_list(list, &[id, weapon.slot.into()], &weapon.stats, sink);
                }
            }
            Self::UnitList(list) => write_list(list, &[id], &unit.stats, sink),
        }
    }
}

fn explosion_stats(definition: &Definition) -> impl Iterator<Item = &Stat> {
    let stats = definition.weapon_stats.iter();
    stats.filter(|stat| stat.in_explosions)
}

/// `columns` name the list's owner.
fn list_schema(definition: &Definition, list: &StatList, mut columns: Vec<Column>) -> Schema {
    columns.push(column(&list.entry));
    let key_columns = columns.len();
    columns.push(column(&list.value));
    if let Some(derived) = &list.derived {
        columns.push(column(&derived.stat));
    }
    definition.schema(&list.table, &list.about, key_columns, columns)
}

fn write_list(list: &StatList, owner: &[Cell<'_>], stats: &Stats, sink: RowSink<'_>) {
    for (name, value) in stats.list(&list.prefix) {
        let computed;
        let mut row = owner.to_vec();
        row.push(name.into());
        row.push(cell(&list.value, Some(value)));
        if let Some(derived) = &list.derived {
            computed = (derived.compute)(stats, value);
            row.push(cell(&derived.stat, Some(&computed)));
        }
        sink(&row);
    }
}

fn column(stat: &Stat) -> Column {
    let about = match &stat.key {
        Some(key) if *key != stat.column && !stat.about.contains(&format!("`{key}`")) => {
            format!("{} From `{key}`.", stat.about)
        }
        _ => stat.about.clone(),
    };
    Column::new(&stat.column, kind(stat), about)
}

fn kind(stat: &Stat) -> Kind {
    match stat.kind {
        StatKind::Text | StatKind::Word => Kind::Text,
        StatKind::Flag => Kind::Flag,
        StatKind::Number(range) if range.is_whole => Kind::Integer,
        StatKind::Number(_) => Kind::Exact,
    }
}

fn cells<'a>(
    declared: impl IntoIterator<Item = &'a Stat>,
    stats: &'a Stats,
) -> impl Iterator<Item = Cell<'a>> {
    let declared = declared.into_iter();
    declared.map(|stat| cell(stat, stats.get(&stat.column)))
}

fn cell<'a>(stat: &Stat, value: Option<&'a Value>) -> Cell<'a> {
    match (value, kind(stat)) {
        (None, Kind::Flag) => Cell::Flag(false),
        (None, _) => Cell::Empty,
        (Some(Value::Flag(flag)), _) => Cell::Flag(*flag),
        (Some(Value::Text(text)), _) => Cell::Text(text),
        (Some(Value::Number(number)), Kind::Integer) => Cell::Integer(*number as i64),
        (Some(Value::Number(number)), _) => Cell::Exact(*number),
    }
}
