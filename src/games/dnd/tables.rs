//! The tables under `dnd/`.

use std::sync::LazyLock;

use super::rulebook::Rulebook;
use super::rules::{LEVELS, TABLE_SCORES, fixed_value, max_hp};
use crate::games::dnd::ID;
use crate::table::Kind::{Integer, Text};
use crate::table::{Column, Schema, Table};

pub(crate) fn schemas() -> Vec<Schema> {
    vec![MAX_HP.clone(), CLASSES.clone(), BONUSES.clone()]
}

fn class_column() -> Column {
    Column::new(
        "class",
        Text,
        "The class's id: its English name in lower case.",
    )
}

pub(crate) static MAX_HP: LazyLock<Schema> = LazyLock::new(|| {
    let about = "Maximum hit points of a character of one class who takes the fixed value at \
                 each level, with no bonus.";
    let columns = vec![
        class_column(),
        Column::new("level", Integer, "The character's level, from 1 to 20."),
        Column::new("con", Integer, "The Constitution score, from 1 to 20."),
        Column::new("hp", Integer, "Maximum hit points."),
    ];
    Schema::new(ID, "max-hp", about, 3, columns)
});

pub(crate) static CLASSES: LazyLock<Schema> = LazyLock::new(|| {
    let about = "Each class and its hit die.";
    let columns = vec![
        class_column(),
        Column::new("name", Text, "Its English name."),
        Column::new("hit_die", Integer, "The number of faces of its hit die."),
        Column::new(
            "fixed_value",
            Integer,
            "What a level after the first gives in place of a roll.",
        ),
    ];
    Schema::new(ID, "classes", about, 1, columns)
});

pub(crate) static BONUSES: LazyLock<Schema> = LazyLock::new(|| {
    let about = "The feats, traits and items that `hp` and the calculator can add. \
                 They do not bear on `max-hp`.";
    let columns = vec![
        Column::new("bonus", Text, "The id that `hp --bonus` takes."),
        Column::new("name", Text, "Its English name."),
        Column::new(
            "per_level",
            Integer,
            "Hit points for each level that counts, added after the minimum of 1.",
        ),
        Column::new(
            "modifier",
            Integer,
            "Added to the Constitution modifier, and so before the minimum of 1.",
        ),
        Column::new("once", Integer, "Hit points added once."),
        Column::new(
            "class",
            Text,
            "The only class whose levels count; empty where all do.",
        ),
        Column::new(
            "from_level",
            Integer,
            "How many levels must count before it gives anything.",
        ),
        Column::new(
            "variant_of",
            Text,
            "The bonus that this one is another reading or edition of.",
        ),
    ];
    Schema::new(ID, "bonuses", about, 1, columns)
});

pub(crate) fn all(rulebook: &Rulebook) -> Vec<Table<'_>> {
    let grid = Table::batched(&MAX_HP, rulebook.classes.len(), |index, sink| {
        let class = &rulebook.classes[index];
        for level in LEVELS {
            for con in TABLE_SCORES {
                sink(&[
                    (&class.id).into(),
                    level.into(),
                    con.into(),
                    max_hp(class.hit_die, level, con).into(),
                ]);
            }
        }
    });
    let classes = Table::new(&CLASSES, |sink| {
        for class in &rulebook.classes {
            let die = class.hit_die;
            sink(&[
                (&class.id).into(),
                (&class.names.english).into(),
                die.into(),
                fixed_value(die).into(),
            ]);
        }
    });
    let bonuses = Table::new(&BONUSES, |sink| {
        for bonus in &rulebook.bonuses {
            sink(&[
                (&bonus.id).into(),
                (&bonus.names.english).into(),
                bonus.per_level.into(),
                bonus.modifier.into(),
                bonus.once.into(),
                bonus.class.as_ref().into(),
                bonus.from_level.into(),
                bonus.variant_of.as_ref().into(),
            ]);
        }
    });
    vec![grid, classes, bonuses]
}
