//! The figures that the unit files give.

use std::sync::LazyLock;

use crate::games::kingdoms::GAME;
use crate::games::kingdoms::rules::{Reason, Roster, scaled_damage, seconds, standing};
use crate::games::kingdoms::unit::{Unit, Weapon};
use crate::scope::Scope;
use crate::table::Kind::{Exact, Flag, Integer, Text};
use crate::table::{Cell, Column, RowSink, Schema, Table};

pub static UNITS: LazyLock<Schema> = LazyLock::new(|| {
    let about = "Each unit's own figures.";
    let columns = vec![
        Column::new("id", Text, "`unitname`, in lower case."),
        Column::new(
            "name",
            Text,
            "The name shown in the game. Several units may share one.",
        ),
        Column::new("side", Text, "The faction's code, in lower case."),
        Column::new("hp", Integer, "Hit points (`maxdamage`)."),
        Column::new("cost", Exact, "Mana to build it (`buildcost`)."),
        Column::new(
            "category",
            Text,
            "Its damage category, which weapons may list (`damagecategory`).",
        ),
        Column::new("flies", Flag, "`canfly`."),
        Column::new(
            "switches",
            Flag,
            "It uses one weapon at a time (`weaponswitching`).",
        ),
        Column::new("mobile", Flag, "False for a building (`bmcode`)."),
        Column::new("monarch", Flag, "`commander`."),
        Column::new("build_time", Exact, "`buildtime`."),
        Column::new("heal_time", Exact, "`healtime`."),
        Column::new("speed", Exact, "`maxvelocity`."),
        Column::new("sight", Exact, "`sightdistance`."),
        Column::new("max_mana", Exact, "`maxmana`."),
        Column::new("mana_recharge", Exact, "`manarechargerate`."),
    ];
    Schema::new(GAME, "units", about, 1, columns).per_rule_set()
});

fn unit_column() -> Column {
    Column::new("unit", Text, "The unit's id.")
}

fn name_column() -> Column {
    Column::new("name", Text, "Its name in the unit file.")
}

fn type_column() -> Column {
    Column::new("type", Text, "Its `type`, in lower case.")
}

fn subtype_column() -> Column {
    Column::new("subtype", Text, "Its `subtype`, in lower case.")
}

fn damage_type_column() -> Column {
    Column::new(
        "damage_type",
        Text,
        "`damagetype`; a `paralyzer` only stuns.",
    )
}

fn damage_column() -> Column {
    Column::new(
        "damage",
        Integer,
        "One hit on a target whose category is not listed (`default`).",
    )
}

fn area_column() -> Column {
    Column::new("area", Exact, "`areaofeffect`. Splash is never counted.")
}

pub static WEAPONS: LazyLock<Schema> = LazyLock::new(|| {
    let about = "Each weapon, and why the times count it or do not.";
    let columns = vec![
        unit_column(),
        Column::new("slot", Integer, "1 to 3."),
        name_column(),
        type_column(),
        subtype_column(),
        damage_type_column(),
        damage_column(),
        Column::new("reload", Exact, "Seconds between hits (`reloadtime`)."),
        Column::new("range", Exact, "`range`."),
        Column::new("min_range", Exact, "`minrange`."),
        area_column(),
        Column::new("mana_per_shot", Exact, "`manapershot`."),
        Column::new(
            "no_air",
            Flag,
            "It cannot hit flyers (`noairweapon`). No melee weapon can, whatever this says.",
        ),
        Column::new("air_only", Flag, "It hits only flyers (`toairweapon`)."),
        Column::new(
            "counted",
            Flag,
            "The times count it against the targets that it reaches and damages.",
        ),
        Column::new(
            "reason",
            Text,
            "`counted`; not counted: `stun`, `no_damage`, `cannot_reach_air` (where it reaches nothing); left out with \\*: \
             `beam`, `area_spell`, `costs_mana`, `special_effect`, `unknown_type`.",
        ),
    ];
    Schema::new(GAME, "weapons", about, 2, columns).per_rule_set()
});

pub static EXPLOSIONS: LazyLock<Schema> = LazyLock::new(|| {
    let about = "What a unit does when it dies (`[EXPLODEAS]`). Never counted.";
    let columns = vec![
        unit_column(),
        name_column(),
        type_column(),
        subtype_column(),
        damage_type_column(),
        damage_column(),
        area_column(),
    ];
    Schema::new(GAME, "explosions", about, 1, columns).per_rule_set()
});

pub static CATEGORIES: LazyLock<Schema> = LazyLock::new(|| {
    let about = "The damage categories that each weapon lists.";
    let columns = vec![
        unit_column(),
        Column::new(
            "slot",
            Integer,
            "The weapon's slot; 0 for the unit's explosion.",
        ),
        Column::new("category", Text, "The target's damage category."),
        Column::new(
            "value",
            Exact,
            "The listed value, read as a multiplier (†).",
        ),
        Column::new(
            "damage",
            Integer,
            "One hit on such a target: `default` × `value`, truncated.",
        ),
    ];
    Schema::new(GAME, "categories", about, 3, columns).per_rule_set()
});

pub fn tables(roster: &Roster) -> [Table<'_>; 4] {
    let scope = Scope::new(GAME, Some(roster.name));
    let table = |schema: &Schema, rows: fn(&Unit, RowSink<'_>)| {
        Table::new(schema, move |sink| {
            roster.units.iter().for_each(|unit| rows(unit, sink))
        })
        .in_scope(&scope)
    };
    [
        table(&UNITS, unit),
        table(&WEAPONS, weapons),
        table(&EXPLOSIONS, explosion),
        table(&CATEGORIES, categories),
    ]
}

fn unit(unit: &Unit, sink: RowSink<'_>) {
    sink(&[
        Cell::from(&unit.id),
        Cell::from(&unit.name),
        Cell::from(&unit.side),
        unit.hp.into(),
        Cell::Exact(unit.cost),
        unit.category.as_ref().into(),
        unit.flies.into(),
        unit.switches.into(),
        unit.mobile.into(),
        unit.monarch.into(),
        Cell::exact(unit.build_time),
        Cell::exact(unit.heal_time),
        Cell::exact(unit.speed),
        Cell::exact(unit.sight),
        Cell::exact(unit.max_mana),
        Cell::exact(unit.mana_recharge),
    ]);
}

fn weapons(unit: &Unit, sink: RowSink<'_>) {
    for weapon in &unit.weapons {
        let reason = standing(weapon);
        let rest = [
            Cell::Exact(seconds(weapon.reload)),
            Cell::exact(weapon.range),
            Cell::exact(weapon.min_range),
            Cell::exact(weapon.area),
            Cell::Exact(weapon.mana_per_shot),
            weapon.no_air.into(),
            weapon.air_only.into(),
            (reason == Reason::Counted).into(),
            reason.as_str().into(),
        ];
        sink(
            &[
                &[Cell::from(&unit.id), weapon.slot.into()][..],
                &description(weapon),
                &rest,
            ]
            .concat(),
        );
    }
}

fn explosion(unit: &Unit, sink: RowSink<'_>) {
    if let Some(explosion) = &unit.explosion {
        sink(
            &[
                &[Cell::from(&unit.id)][..],
                &description(explosion),
                &[Cell::exact(explosion.area)],
            ]
            .concat(),
        );
    }
}

fn description(weapon: &Weapon) -> [Cell<'_>; 5] {
    let (subtype, damage_type) = (weapon.subtype.as_ref(), weapon.damage_type.as_ref());
    [
        Cell::from(&weapon.name),
        weapon.kind.word().into(),
        subtype.into(),
        damage_type.into(),
        weapon.damage.into(),
    ]
}

fn categories(unit: &Unit, sink: RowSink<'_>) {
    for weapon in unit.explosion.iter().chain(&unit.weapons) {
        for (category, &value) in &weapon.categories {
            let damage = scaled_damage(weapon.damage, Some(value));
            sink(&[
                Cell::from(&unit.id),
                weapon.slot.into(),
                category.into(),
                Cell::Exact(value),
                damage.into(),
            ]);
        }
    }
}
