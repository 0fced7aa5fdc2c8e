//! Every ordered pair, in a table for each two sides.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::LazyLock;

use crate::games::kingdoms::GAME;
use crate::games::kingdoms::rules::{Pair, Roster};
use crate::output::file_stem;
use crate::scope::Scope;
use crate::table::Kind::{Computed, Flag, Integer, Text};
use crate::table::{Cell, Column, Schema, Table, decimal};

pub static MATCHUPS: LazyLock<Schema> = LazyLock::new(|| {
    let about = "Every ordered pair of units, mirrors included. The attacker's side comes first in the file's name.";
    let columns = vec![
        Column::new(
            "attacker",
            Text,
            "A unit's id. Every result is from its side.",
        ),
        Column::new("defender", Text, "A unit's id."),
        Column::new(
            "status",
            Text,
            "`kills`; `untimed` where only weapons that are left out hurt; or `harmless`.",
        ),
        Column::new("hits", Integer, "Hits to kill the defender."),
        Column::new(
            "seconds",
            Computed,
            "The time of the last hit; the first is at 0.",
        ),
        Column::new(
            "kills_per_minute",
            Computed,
            "Against a steady line of defenders.",
        ),
        Column::new(
            "unconfirmed",
            Flag,
            "†: the attack rests on a category value.",
        ),
        Column::new(
            "partial",
            Flag,
            "\\*: the attack leaves out a weapon that would do damage.",
        ),
        Column::new(
            "duel",
            Text,
            "One against one: `win`, `loss`, `draw`, `unknown`, or `none` where neither hurts.",
        ),
        Column::new(
            "duel_hp_left",
            Integer,
            "The attacker's hit points after a win.",
        ),
        Column::new(
            "mana",
            Text,
            "Equal mana on each side, with the same words as `duel`.",
        ),
        Column::new(
            "mana_ratio",
            Computed,
            "How many times its own mana a group of attackers beats.",
        ),
        Column::new(
            "pair_unconfirmed",
            Flag,
            "† in either direction, and so on `duel` and `mana`.",
        ),
        Column::new(
            "pair_partial",
            Flag,
            "\\* in either direction, and so on `duel` and `mana`.",
        ),
    ];
    Schema::new(GAME, "matchups", about, 2, columns)
        .per_rule_set()
        .split_into("SIDE-SIDE")
});

pub fn tables(roster: &Roster) -> Vec<Table<'_>> {
    let mut by_side = BTreeMap::<&str, Vec<usize>>::new();
    for (index, unit) in roster.units.iter().enumerate() {
        by_side.entry(&unit.side).or_default().push(index);
    }
    let sides: Vec<(&str, Arc<[usize]>)> = by_side
        .into_iter()
        .map(|(side, units)| (side, units.into()))
        .collect();
    let scope = Scope::new(GAME, Some(roster.name));
    let mut tables = Vec::new();
    for (attacking, attackers) in &sides {
        for (defending, defenders) in &sides {
            let name = format!("{}-{}", file_stem(attacking), file_stem(defending));
            let source = format!("the matchups of side `{attacking}` against side `{defending}`");
            tables.push(
                table(roster, Arc::clone(attackers), Arc::clone(defenders))
                    .in_scope(&scope)
                    .part(name, source),
            );
        }
    }
    tables
}

fn table(roster: &Roster, attackers: Arc<[usize]>, defenders: Arc<[usize]>) -> Table<'_> {
    Table::batched(&MATCHUPS, attackers.len(), move |batch, sink| {
        let attacker = attackers[batch];
        for &defender in defenders.iter() {
            sink(&row(
                &roster.units[attacker].id,
                &roster.units[defender].id,
                &roster.pair(attacker, defender),
            ));
        }
    })
}

#[inline]
fn row<'a>(attacker: &'a str, defender: &'a str, pair: &Pair) -> [Cell<'a>; 14] {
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
        pair.mana.as_str().into(),
        Cell::computed(pair.mana_ratio),
        pair.unconfirmed().into(),
        pair.partial().into(),
    ]
}

/// A row by its columns' names, rounded as in the table, for JSON and templates.
pub fn named_row(
    attacker: &str,
    defender: &str,
    pair: &Pair,
) -> serde_json::Map<String, serde_json::Value> {
    let value = |cell| match cell {
        Cell::Empty => serde_json::Value::Null,
        Cell::Text(text) => text.into(),
        Cell::Integer(number) => number.into(),
        Cell::Flag(flag) => flag.into(),
        Cell::Computed(number) => decimal::three_places(number).into(),
        Cell::Exact(number) => number.into(),
    };
    let names = MATCHUPS.columns.iter().map(|column| column.name.to_owned());
    names
        .zip(row(attacker, defender, pair).map(value))
        .collect()
}
