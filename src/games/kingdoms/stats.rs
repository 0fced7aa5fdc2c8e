//! Every stat of a Kingdoms unit. To add one, declare it here and give it its labels.

use super::GAME;
use crate::combat::StatKind::{Flag, Number, Text, Word};
use crate::combat::{Definition, DerivedColumn, Range, Stat, StatKind, StatList, Stats, Value};
use crate::combat::{column, multiply};

/// The prefix of a weapon's list of damage categories.
pub const CATEGORIES: &str = "damage";

const DECIMAL: StatKind = Number(Range::DECIMAL);
const SIGNED_DECIMAL: StatKind = Number(Range::SIGNED_DECIMAL);
const COUNT: StatKind = Number(Range::COUNT);
const SIGNED_COUNT: StatKind = Number(Range::SIGNED_COUNT);

pub fn definition() -> Definition {
    Definition {
        game: GAME.to_owned(),
        cost_word: "mana".to_owned(),
        has_rule_sets: true,
        unit_stats: unit_stats(),
        weapon_stats: weapon_stats(),
        unit_lists: Vec::new(),
        weapon_lists: vec![categories()],
        reasons_about: "`counted`; not counted: `stun`, `no_damage`, `cannot_reach_air` (where it \
                        reaches nothing); left out with \\*: `beam`, `area_spell`, `costs_mana`, \
                        `special_effect`, `unknown_type`."
            .to_owned(),
        frames_per_second: Some(30),
        times_are_whole_frames: false,
    }
}

fn unit_stats() -> Vec<Stat> {
    vec![
        Stat::new(
            "name",
            "name",
            Text,
            "The name shown in the game. Several units may share one.",
        ),
        Stat::new("side", "side", Word, "The faction's code, in lower case."),
        Stat::new(
            "hp",
            "maxdamage",
            Number(Range::HIT_POINTS),
            "Hit points (`maxdamage`).",
        )
        .required()
        .higher_is_better()
        .in_lists(),
        Stat::new(
            "cost",
            "buildcost",
            SIGNED_COUNT,
            "Mana to build it (`buildcost`).",
        )
        .required()
        .lower_is_better()
        .in_lists(),
        Stat::new(
            "category",
            "damagecategory",
            Word,
            "Its damage category, which weapons may list (`damagecategory`).",
        )
        .in_lists(),
        Stat::new("flies", "canfly", Flag, "`canfly`."),
        Stat::new(
            "switches",
            "weaponswitching",
            Flag,
            "It uses one weapon at a time (`weaponswitching`).",
        ),
        Stat::new("mobile", "bmcode", Flag, "False for a building (`bmcode`)."),
        Stat::new("monarch", "commander", Flag, "`commander`."),
        Stat::new("build_time", "buildtime", SIGNED_DECIMAL, "`buildtime`.")
            .lower_is_better()
            .in_lists(),
        Stat::new("heal_time", "healtime", SIGNED_DECIMAL, "`healtime`."),
        Stat::new("speed", "maxvelocity", DECIMAL, "`maxvelocity`.")
            .higher_is_better()
            .in_lists(),
        Stat::new("sight", "sightdistance", COUNT, "`sightdistance`.")
            .higher_is_better()
            .in_lists(),
        Stat::new("max_mana", "maxmana", COUNT, "`maxmana`.").higher_is_better(),
        Stat::new(
            "mana_recharge",
            "manarechargerate",
            SIGNED_DECIMAL,
            "`manarechargerate`.",
        )
        .higher_is_better(),
    ]
}

fn weapon_stats() -> Vec<Stat> {
    vec![
        Stat::new("name", "name", Text, "Its name in the unit file.").also_in_explosions(),
        Stat::new("type", "type", Word, "Its `type`, in lower case.")
            .required()
            .also_in_explosions(),
        Stat::new("subtype", "subtype", Word, "Its `subtype`, in lower case.").also_in_explosions(),
        Stat::new(
            "damage_type",
            "damagetype",
            Word,
            "`damagetype`; a `paralyzer` only stuns.",
        )
        .also_in_explosions(),
        Stat::new(
            "damage",
            "damage.default",
            Number(Range::DAMAGE),
            "One hit on a target whose category is not listed (`default`).",
        )
        .required()
        .higher_is_better()
        .also_in_explosions(),
        Stat::new(
            "reload",
            "reloadtime",
            Number(Range::RELOAD),
            "Seconds between hits (`reloadtime`).",
        )
        .required()
        .lower_is_better(),
        Stat::new("range", "range", COUNT, "`range`.").higher_is_better(),
        Stat::new("min_range", "minrange", COUNT, "`minrange`.").lower_is_better(),
        Stat::new(
            "area",
            "areaofeffect",
            COUNT,
            "`areaofeffect`. The matchups never count splash.",
        )
        .higher_is_better()
        .also_in_explosions(),
        Stat::new(
            "mana_per_shot",
            "manapershot",
            SIGNED_COUNT,
            "`manapershot`.",
        )
        .lower_is_better(),
        Stat::new(
            "no_air",
            "noairweapon",
            Flag,
            "It cannot hit flyers (`noairweapon`). No melee weapon can, whatever this says.",
        )
        .lower_is_better()
        .hidden_on_pages(),
        Stat::new(
            "air_only",
            "toairweapon",
            Flag,
            "It hits only flyers (`toairweapon`).",
        )
        .lower_is_better()
        .hidden_on_pages(),
    ]
}

fn categories() -> StatList {
    let about_damage = "One hit on such a target: `default` × `value`, truncated.";
    StatList {
        table: "categories".to_owned(),
        about: "The damage categories that each weapon lists.".to_owned(),
        prefix: CATEGORIES.to_owned(),
        entry: Stat::new("category", "", Word, "The target's damage category."),
        value: Stat::new(
            "value",
            "",
            DECIMAL,
            "The listed value, read as a multiplier (†).",
        )
        .higher_is_better(),
        absent_value: Some(1.0),
        is_unconfirmed: true,
        derived: Some(DerivedColumn {
            stat: Stat::new("damage", "", Number(Range::DAMAGE), about_damage),
            compute: category_damage,
        }),
    }
}

fn category_damage(weapon: &Stats, value: &Value) -> Value {
    let damage = weapon.number(column::DAMAGE).unwrap_or(0.0) as u32;
    Value::Number(multiply(damage, value.as_number().unwrap_or(1.0)).into())
}
