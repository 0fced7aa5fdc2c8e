//! Every ordered pair of units, in a file for each two factions.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde_json::{Map, Value};

use super::MATCHUPS;
use crate::combat::{Definition, Pair, Roster};
use crate::output::file_stem;
use crate::table::Kind::{Computed, Flag, Integer, Text};
use crate::table::{Cell, Column, Kind, RowSink, Schema, Table, decimal};

/// The name, kind and description of each column. `COST` stands for the game's word for cost.
const COLUMNS: [(&str, Kind, &str); 14] = [
    (
        "attacker",
        Text,
        "A unit's id. Every result is from its side.",
    ),
    ("defender", Text, "A unit's id."),
    (
        "status",
        Text,
        "`kills`; `untimed` where only weapons that are left out hurt; or `harmless`.",
    ),
    ("hits", Integer, "Hits to kill the defender."),
    (
        "seconds",
        Computed,
        "The time of the last hit; the first is at 0.",
    ),
    (
        "kills_per_minute",
        Computed,
        "Against a steady line of defenders.",
    ),
    (
        "unconfirmed",
        Flag,
        "†: the attack rests on something that is not confirmed.",
    ),
    (
        "partial",
        Flag,
        "\\*: the attack leaves out a weapon that would do damage.",
    ),
    (
        "duel",
        Text,
        "One against one: `win`, `loss`, `draw`, `unknown`, or `none` where neither hurts.",
    ),
    (
        "duel_hp_left",
        Integer,
        "The attacker's hit points after a win.",
    ),
    (
        "COST",
        Text,
        "Equal COST on each side, with the same words as `duel`.",
    ),
    (
        "COST_ratio",
        Computed,
        "How many times its own COST a group of attackers beats.",
    ),
    (
        "pair_unconfirmed",
        Flag,
        "† in either direction, and so on `duel` and `COST`.",
    ),
    (
        "pair_partial",
        Flag,
        "\\* in either direction, and so on `duel` and `COST`.",
    ),
];

pub(super) fn schema(definition: &Definition) -> Schema {
    let mut columns = Vec::new();
    for (name, kind, about) in COLUMNS {
        let name = name.replace("COST", &definition.cost_word);
        let about = about.replace("COST", &definition.cost_word);
        columns.push(Column::new(name, kind, about));
    }
    let about = "Every ordered pair of units, mirrors included. The attacker's side comes first \
                 in the file's name.";
    let schema = definition.schema(MATCHUPS, about, 2, columns);
    schema.split_into("SIDE-SIDE")
}

pub(super) fn tables(roster: &Roster) -> Vec<Table<'_>> {
    let schema = schema(roster.definition());
    let all = Vec::from_iter(0..roster.units.len());
    by_two_sides(roster, &schema, &all, move |attacker, defender, sink| {
        let units = &roster.units;
        let pair = roster.pair(attacker, defender);
        sink(&row(&units[attacker].id, &units[defender].id, &pair));
    })
}

/// A table with a row for every ordered pair of `units`, split into a file for each two factions.
/// Each file has a batch for each attacker.
pub(in crate::combat) fn by_two_sides<'a>(
    roster: &'a Roster,
    schema: &Schema,
    units: &[usize],
    write_row: impl Fn(usize, usize, RowSink<'_>) + Copy + Send + Sync + 'a,
) -> Vec<Table<'a>> {
    let mut by_side = BTreeMap::<&str, Arc<Vec<usize>>>::new();
    for &index in units {
        Arc::make_mut(by_side.entry(&roster.units[index].side).or_default()).push(index);
    }
    let mut tables = Vec::new();
    for (attacking, attackers) in &by_side {
        for (defending, defenders) in &by_side {
            let attackers = attackers.clone();
            let defenders = defenders.clone();
            let table = Table::batched(schema, attackers.len(), move |batch, sink| {
                for &defender in defenders.iter() {
                    write_row(attackers[batch], defender, sink);
                }
            });
            let name = format!("{}-{}", file_stem(attacking), file_stem(defending));
            let rows = &schema.name;
            let origin = format!("the {rows} of side `{attacking}` against side `{defending}`");
            tables.push(table.in_scope(&roster.scope()).part(name, origin));
        }
    }
    tables
}

#[inline]
fn row<'a>(attacker: &'a str, defender: &'a str, pair: &Pair) -> [Cell<'a>; COLUMNS.len()] {
    [
        attacker.into(),
        defender.into(),
        pair.attack.status().as_str().into(),
        pair.attack.hits().into(),
        Cell::computed(pair.attack.seconds()),
        Cell::computed(pair.attack.kills_per_minute()),
        pair.attack.unconfirmed.into(),
        pair.attack.partial.into(),
        pair.duel.as_str().into(),
        pair.duel_hp_left.into(),
        pair.cost.as_str().into(),
        Cell::computed(pair.cost_ratio),
        pair.unconfirmed().into(),
        pair.partial().into(),
    ]
}

/// A row by the names of its columns, rounded as in the table, for JSON and templates.
pub(crate) fn named_row(roster: &Roster, attacker: usize, defender: usize) -> Map<String, Value> {
    let pair = roster.pair(attacker, defender);
    let cells = row(
        &roster.units[attacker].id,
        &roster.units[defender].id,
        &pair,
    );
    let mut row = Map::new();
    for ((name, _, _), cell) in COLUMNS.into_iter().zip(cells) {
        let value = match cell {
            Cell::Empty => Value::Null,
            Cell::Text(text) => text.into(),
            Cell::Integer(number) => number.into(),
            Cell::Flag(flag) => flag.into(),
            Cell::Computed(number) => decimal::three_places(number).into(),
            Cell::Exact(number) => number.into(),
        };
        row.insert(name.replace("COST", &roster.definition().cost_word), value);
    }
    row
}

/// The first line of each of the table's files.
pub(crate) fn header(definition: &Definition) -> String {
    let names = COLUMNS.map(|(name, _, _)| name).join(",");
    names.replace("COST", &definition.cost_word)
}

/// Whether two pairs give the same row, once their results are rounded.
pub(crate) fn is_same_row(first: &Pair, second: &Pair) -> bool {
    let mut cells = row("", "", first).into_iter().zip(row("", "", second));
    cells.all(|cells| match cells {
        (Cell::Computed(first), Cell::Computed(second)) => {
            decimal::three_places(first) == decimal::three_places(second)
        }
        (first, second) => first == second,
    })
}
