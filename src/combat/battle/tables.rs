//! The tables of battles, of counters and of balance.

use super::Battles;
use crate::combat::tables::TwoSides;
use crate::combat::{Definition, Roster};
use crate::table::Kind::{Exact, Flag, Integer, Text};
use crate::table::{Cell, Column, RowSink, Schema, Table};

pub(crate) const BATTLES: &str = "battles";
pub(crate) const COUNTERS: &str = "counters";
pub(crate) const BALANCE: &str = "balance";
pub(crate) const BATTLE_RULES: &str = "battle-rules";

pub(crate) fn schemas(definition: &Definition) -> Vec<Schema> {
    vec![
        battles_schema(definition),
        counters_schema(definition),
        balance_schema(definition),
        rules_schema(definition),
    ]
}

fn balance_schema(definition: &Definition) -> Schema {
    let columns = vec![
        Column::new("id", Text, "A unit's id."),
        Column::new(
            "role",
            Text,
            "`ground`, `flyer`, `ship`, `building` or `artillery`.",
        ),
        Column::new("cost", Exact, "What it costs."),
        Column::new(
            "fair_cost",
            Exact,
            "The cost at which it would be ordinary for its role, to two significant figures.",
        ),
        Column::new(
            "rating",
            Text,
            "`strong`, `ordinary` or `weak` for its cost.",
        ),
        Column::new(
            "wins",
            Integer,
            "Its wins, of the battles that cost could decide.",
        ),
        Column::new("close", Integer, "Its battles that are too close to call."),
        Column::new("losses", Integer, "Its losses."),
        Column::new(
            "bettered_by",
            Text,
            "A unit of its faction that betters it in every way.",
        ),
        Column::new(
            "no_answer_from",
            Text,
            "The factions that have no counter to it, with spaces between.",
        ),
    ];
    let about = "An estimate of what each armed unit with a real cost is worth in battle.";
    definition
        .schema(BALANCE, about, 1, columns)
        .slow_to_compute()
}

fn rules_schema(definition: &Definition) -> Schema {
    let columns = vec![
        Column::new("key", Text, "Its name in the rules file."),
        Column::new("value", Exact, "The figure."),
    ];
    let about = "The figures that battles take from the rules file.";
    definition.schema(BATTLE_RULES, about, 1, columns)
}

fn battles_schema(definition: &Definition) -> Schema {
    let columns = vec![
        Column::new(
            "attacker",
            Text,
            "A unit's id. The verdict is from its side.",
        ),
        Column::new("defender", Text, "A unit's id."),
        Column::new(
            "ground",
            Text,
            "`land`, `water`, or `shore` where they share neither.",
        ),
        Column::new("attackers", Integer, "How many of the attacker fight."),
        Column::new("defenders", Integer, "How many of the defender fight."),
        Column::new(
            "verdict",
            Text,
            "`win`, `loss`, `close`, `none` where neither can finish the other, or `unknown`.",
        ),
        Column::new("partial", Flag, "\\*: the battle leaves out a weapon."),
    ];
    let about = "An estimate for every ordered pair of armed units with a real cost, as armies of \
                 equal cost. The attacker's side comes first in the file's name.";
    let schema = definition.schema(BATTLES, about, 2, columns);
    schema.split_into("SIDE-SIDE").slow_to_compute()
}

fn counters_schema(definition: &Definition) -> Schema {
    let columns = vec![
        Column::new("unit", Text, "A unit's id."),
        Column::new(
            "counter",
            Text,
            "The id of a unit that clearly beats it at equal cost.",
        ),
        Column::new(
            "side",
            Text,
            "The factions that have it among their best three answers, with spaces between.",
        ),
        Column::new(
            "reason",
            Text,
            "Its main advantage, such as `outranges` or `cheaper`.",
        ),
        Column::new("units", Integer, "How many of the unit fight."),
        Column::new("counters", Integer, "How many of the counter fight."),
        Column::new(
            "if_target_stands",
            Flag,
            "It wins only if the unit, which is faster and longer-ranged, stands still.",
        ),
        Column::new("partial", Flag, "\\*: the battle leaves out a weapon."),
    ];
    let about = "An estimate of each faction's best answers to each unit, as its page lists them.";
    definition
        .schema(COUNTERS, about, 2, columns)
        .slow_to_compute()
}

/// The tables of a roster. It has only their rules where battles are skipped.
pub(crate) fn all(roster: &Roster) -> Vec<Table<'_>> {
    let battles = roster.battles();
    let mut tables = vec![rules_table(battles)];
    if !battles.is_tabled() {
        return tables;
    }
    let entrants = battles.entrants();
    let schema = battles_schema(roster.definition());
    for sides in TwoSides::all(roster, entrants) {
        tables.push(sides.table(&schema, move |attacker, defender, sink| {
            battle_row(battles, attacker, defender, sink);
        }));
    }
    let schema = counters_schema(roster.definition());
    let counters = Table::batched(&schema, entrants.len(), move |batch, sink| {
        counter_rows(battles, entrants[batch], sink);
    });
    tables.push(counters.in_scope(&roster.scope()));
    let schema = balance_schema(roster.definition());
    let balance = Table::new(&schema, move |sink| balance_rows(battles, sink));
    tables.push(balance.in_scope(&roster.scope()));
    tables
}

fn rules_table(battles: Battles<'_>) -> Table<'_> {
    let roster = battles.roster;
    let table = Table::new(&rules_schema(roster.definition()), move |sink| {
        let mut figures = battles.conventions().figures();
        for (key, value) in roster.rules.own_battle_figures() {
            figures.insert(key.to_owned(), value);
        }
        for (key, value) in &figures {
            sink(&[key.into(), Cell::Exact(*value)]);
        }
    });
    table.in_scope(&roster.scope())
}

fn battle_row(battles: Battles<'_>, attacker: usize, defender: usize, sink: RowSink<'_>) {
    let units = &battles.roster.units;
    let battle = battles.pair(attacker, defender).expect("both take part");
    sink(&[
        (&units[attacker].id).into(),
        (&units[defender].id).into(),
        battle.ground.as_str().into(),
        battle.attackers.into(),
        battle.defenders.into(),
        battle.verdict.as_str().into(),
        battle.partial.into(),
    ]);
}

fn balance_rows(battles: Battles<'_>, sink: RowSink<'_>) {
    let units = &battles.roster.units;
    let balance = battles.balance();
    let mut standings = Vec::from_iter(&balance.standings);
    standings.sort_by_key(|standing| standing.unit);
    for standing in standings {
        let unit = &units[standing.unit];
        let bettered = balance
            .bettered
            .iter()
            .find(|each| each.unit == standing.unit);
        let unanswered = balance
            .unanswered
            .iter()
            .find(|each| each.unit == standing.unit);
        let factions = unanswered.map(|each| each.factions.join(" "));
        sink(&[
            (&unit.id).into(),
            standing.role.as_str().into(),
            Cell::Exact(unit.cost),
            Cell::Exact(standing.fair_cost),
            standing.rating.as_str().into(),
            standing.score.wins.into(),
            standing.score.close.into(),
            standing.score.losses.into(),
            bettered.map(|each| &units[each.by].id).into(),
            factions.as_ref().into(),
        ]);
    }
}

fn counter_rows(battles: Battles<'_>, target: usize, sink: RowSink<'_>) {
    let units = &battles.roster.units;
    let mut counters = Vec::from_iter(battles.counters(target));
    counters.sort_by_key(|counter| counter.unit);
    // Where factions share a unit, it can be the counter of several.
    for same_unit in counters.chunk_by(|first, second| first.unit == second.unit) {
        let counter = same_unit[0];
        let factions: Vec<&str> = same_unit.iter().map(|each| each.faction.as_str()).collect();
        sink(&[
            (&units[target].id).into(),
            (&units[counter.unit].id).into(),
            (&factions.join(" ")).into(),
            counter.reason.as_str().into(),
            counter.against.into(),
            counter.count.into(),
            counter.if_target_stands.into(),
            counter.partial.into(),
        ]);
    }
}
