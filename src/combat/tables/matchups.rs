//! Every ordered pair of units, in a file for each two factions.

use std::sync::Arc;

use serde_json::{Map, Value};

use super::{MATCHUPS, TwoSides};
use crate::combat::{Definition, Outcome, Pair, Roster, Status};
use crate::table::Kind::{Computed, Flag, Integer, Text};
use crate::table::csv::{Line, PlainText};
use crate::table::{Cell, Column, Kind, Schema, Table, decimal};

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

/// Each is in the order of its enum.
static STATUS_WORDS: [PlainText; 3] = [
    PlainText::word(Status::Kills.as_str()),
    PlainText::word(Status::Untimed.as_str()),
    PlainText::word(Status::Harmless.as_str()),
];
static OUTCOME_WORDS: [PlainText; 5] = [
    PlainText::word(Outcome::Win.as_str()),
    PlainText::word(Outcome::Loss.as_str()),
    PlainText::word(Outcome::Draw.as_str()),
    PlainText::word(Outcome::Unknown.as_str()),
    PlainText::word(Outcome::None.as_str()),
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
    let units = &roster.units;
    let plain_ids: Option<Arc<[PlainText]>> =
        units.iter().map(|unit| PlainText::new(&unit.id)).collect();
    let mut tables = Vec::new();
    for sides in TwoSides::all(roster, &all) {
        let mut table = sides.table(&schema, move |attacker, defender, sink| {
            let pair = roster.pair(attacker, defender);
            sink(&row(&units[attacker].id, &units[defender].id, &pair));
        });
        if let Some(ids) = plain_ids.clone() {
            table = table.with_lines(move |batch, lines| {
                let attacker = sides.attackers[batch];
                for &defender in sides.defenders.iter() {
                    let pair = roster.pair(attacker, defender);
                    lines.push(|line| write_line(line, &ids[attacker], &ids[defender], &pair));
                }
            });
        }
        tables.push(table);
    }
    tables
}

/// The cells of [`row`], straight to CSV.
#[inline(always)]
fn write_line(line: &mut Line<'_>, attacker: &PlainText, defender: &PlainText, pair: &Pair) {
    line.text(attacker);
    line.text(defender);
    line.text(&STATUS_WORDS[pair.attack.status() as usize]);
    line.integer(pair.attack.hits());
    line.computed(pair.attack.seconds());
    line.computed(pair.attack.kills_per_minute());
    line.flag(pair.attack.unconfirmed);
    line.flag(pair.attack.partial);
    line.text(&OUTCOME_WORDS[pair.duel as usize]);
    line.integer(pair.duel_hp_left);
    line.text(&OUTCOME_WORDS[pair.cost as usize]);
    line.computed(pair.cost_ratio);
    line.flag(pair.unconfirmed());
    line.flag(pair.partial());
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

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::combat::testing::TestGame;
    use crate::combat::testing::random::{self, seeded};
    use crate::table::RowSink;
    use crate::table::csv::{self, Dialect};

    fn text(table: &Table<'_>, dialect: Dialect) -> String {
        let mut bytes = Vec::new();
        csv::write(table, dialect, &mut bytes).unwrap();
        String::from_utf8(bytes).unwrap()
    }

    proptest! {
        #![proptest_config(seeded(60))]

        #[test]
        fn the_lines_are_the_rows(
            units in proptest::collection::vec(random::unit(3), 1..7),
            odd_id in prop::sample::select(&["a", "a;b", "=a", "an id of over 24 bytes long"][..]),
        ) {
            let mut units = units;
            for (number, unit) in units.iter_mut().enumerate() {
                unit.id = format!("{odd_id}{number}");
            }
            let roster = Roster::new(Arc::new(TestGame::new()), None, units).unwrap();
            let semicolons = Dialect { delimiter: b';', decimal: b',', ..Dialect::PLAIN };
            for table in tables(&roster) {
                let fill = |batch, sink: RowSink<'_>| table.fill(batch, sink);
                let by_cells = Table::batched(&table.schema, table.batches, fill);
                for dialect in [Dialect::PLAIN, semicolons] {
                    prop_assert_eq!(text(&table, dialect), text(&by_cells, dialect));
                }
            }
        }
    }
}
