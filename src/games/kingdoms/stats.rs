//! Every figure that is read from a unit file, declared once.
//!
//! Reading, the tables, the pages, `--set`, `import`, `edit` and the patch notes all follow these
//! declarations. To add a stat, declare it here and give it a label in each language.

use std::sync::LazyLock;

use super::GAME;
use crate::combat::StatKind::{Flag, Number, Text, Word};
use crate::combat::{
    Definition, DerivedColumn, Range, Stat, StatKind, StatList, Stats, Value, column, multiply,
};

/// The prefix of a weapon's multipliers, by the damage category of its target.
pub(super) const MULTIPLIERS: &str = "damage";
/// The prefix of the keys that bear on play and have no stat of their own.
pub(super) const OTHER_KEYS: &str = "key";
/// The prefix of the units that a builder makes, each with its priority in the menu.
pub(super) const BUILDS: &str = "builds";
/// The flag of a Crusades unit that only the standard rules define.
pub(super) const BORROWED: &str = "borrowed";
/// The flag of a unit from a snapshot that kept only the keys of the first release.
pub(super) const OLD_SNAPSHOT: &str = "old_snapshot";

pub(super) static DEFINITION: LazyLock<Definition> = LazyLock::new(|| Definition {
    game: GAME.to_owned(),
    cost_word: "mana".to_owned(),
    has_rule_sets: true,
    unit_stats: unit_stats(),
    weapon_stats: weapon_stats(),
    unit_lists: vec![builds(), other_keys("keys", "[UNITINFO]")],
    weapon_lists: vec![multipliers(), other_keys("weapon-keys", "a weapon")],
    reasons_about: "`counted`; not counted: `stun`, `no_damage`, `cannot_reach_air` (where it \
                    reaches nothing); left out with \\*: `beam`, `area_spell`, `costs_mana`, \
                    `special_effect`, `unknown_type`."
        .to_owned(),
    frames_per_second: Some(FRAMES_PER_SECOND),
    times_are_whole_frames: false,
});

const FRAMES_PER_SECOND: u32 = 30;

const COUNT: StatKind = Number(Range::COUNT);
const SIGNED_COUNT: StatKind = Number(Range::SIGNED_COUNT);
const DECIMAL: StatKind = Number(Range::DECIMAL);
const SIGNED_DECIMAL: StatKind = Number(Range::SIGNED_DECIMAL);

// One declaration a paragraph reads better than rustfmt's one argument a line.
#[rustfmt::skip]
fn unit_stats() -> Vec<Stat> {
    vec![
        Stat::new("name", "name", Text, "The name shown in the game. Units may share one."),
        Stat::new("side", "side", Word, "The faction's code, in lower case."),
        Stat::new("hp", "maxdamage", Number(Range::HIT_POINTS), "Hit points.")
            .required().higher_is_better().in_lists(),
        Stat::new("cost", "buildcost", SIGNED_COUNT, "Mana to build it.")
            .required().lower_is_better().in_lists(),
        Stat::new("category", "damagecategory", Word, "Its damage category, which weapons list.")
            .in_lists(),
        Stat::new("flies", "canfly", Flag, "It flies."),
        Stat::new("switches", "weaponswitching", Flag, "It uses one weapon at a time."),
        Stat::new("mobile", "bmcode", Flag, "False for a building."),
        Stat::new("monarch", "commander", Flag, "It is a faction's monarch.").in_lists(),
        Stat::new("build_time", "buildtime", SIGNED_DECIMAL, "The work that building it takes.")
            .lower_is_better().in_lists(),
        Stat::new("heal_time", "healtime", SIGNED_DECIMAL, "How fast it heals itself.")
            .hidden_on_pages(),
        Stat::new("speed", "maxvelocity", DECIMAL, "Pixels a frame.")
            .higher_is_better().in_lists().shown_times(FRAMES_PER_SECOND.into()),
        Stat::new("sight", "sightdistance", COUNT, "How far it sees, in pixels.")
            .higher_is_better().in_lists(),
        Stat::new("max_mana", "maxmana", COUNT, "The pool that pays for its spells.")
            .higher_is_better(),
        Stat::new("mana_recharge", "manarechargerate", SIGNED_DECIMAL, "Pool regained a second.")
            .higher_is_better(),

        // Movement and size
        Stat::new("movement_class", "movementclass", Word, "Where it goes, and its size in cells."),
        Stat::new("footprint_x", "footprintx", COUNT, "Its width in cells."),
        Stat::new("footprint_z", "footprintz", COUNT, "Its depth in cells."),
        Stat::new("yard_map", "yardmap", Text, "A letter for each cell. `w` needs water.")
            .hidden_on_pages(),
        Stat::new("hovers", "canhover", Flag, "It crosses both land and water."),
        Stat::new("floats", "floater", Flag, "It floats on water."),
        Stat::new("turn_rate", "turnrate", COUNT, "How fast it turns.").higher_is_better(),
        Stat::new("radar", "radardistance", COUNT, "How far it senses units, in pixels.")
            .higher_is_better(),
        Stat::new("random_targets", "fireatwillrandom", Flag, "It aims at any enemy in range."),
        Stat::new("cloaks", "cancloak", Flag, "It can turn invisible.").higher_is_better(),

        // Economy
        Stat::new("income", "mogriumincome", SIGNED_DECIMAL, "Mana that it makes a second.")
            .higher_is_better(),
        Stat::new("storage", "mogriumstorage", COUNT, "Mana that it adds to the treasury's room.")
            .higher_is_better(),
        Stat::new("build_power", "workertime", DECIMAL, "Building work that it does a second.")
            .higher_is_better(),
        Stat::new("unit_limit", "totalallowed", COUNT, "How many a player may have at once.")
            .higher_is_better(),

        // Transport
        Stat::new("transport_capacity", "transportcapacity", COUNT, "How many units it carries.")
            .higher_is_better(),
        Stat::new("transport_size", "transportsize", COUNT, "The largest unit that it carries.")
            .higher_is_better(),
        Stat::new("untransportable", "cantbetransported", Flag, "No transport can carry it.")
            .lower_is_better(),

        // Immunities
        Stat::new("immune_to_stun", "immunetoparalyzer", Flag, "It cannot be stunned.")
            .higher_is_better(),
        Stat::new("immune_to_frost", "cantbefrozen", Flag, "It cannot be frozen.")
            .higher_is_better(),
        Stat::new("immune_to_stone", "cantbestoned", Flag, "It cannot be turned to stone.")
            .higher_is_better(),
        Stat::new("immune_to_capture", "cantbecaptured", Flag, "It cannot be captured.")
            .higher_is_better(),

        // Where the unit comes from
        Stat::new(BORROWED, "", Flag, "Only the standard rules define it. It is in no ranking.")
            .in_lists(),
        Stat::new(OLD_SNAPSHOT, "", Flag, "Release 0.1.0 imported it, and kept fewer keys.")
            .hidden_on_pages(),
    ]
}

#[rustfmt::skip]
fn weapon_stats() -> Vec<Stat> {
    vec![
        Stat::new("name", "name", Text, "Its name in the unit file.").also_in_explosions(),
        Stat::new("type", "type", Word, "How it attacks, such as `melee` or `ballistic`.")
            .required().also_in_explosions(),
        Stat::new("subtype", "subtype", Word, "Its effect, such as `lightning`.")
            .also_in_explosions(),
        Stat::new("damage_type", "damagetype", Word, "A `paralyzer` only stuns.")
            .also_in_explosions(),
        Stat::new("damage", "damage.default", Number(Range::DAMAGE),
            "One hit on a target whose category is not listed.")
            .required().higher_is_better().also_in_explosions(),
        Stat::new("reload", "reloadtime", Number(Range::RELOAD), "Seconds between hits.")
            .required().lower_is_better(),
        Stat::new("range", "range", COUNT, "In pixels. For a blade, how far it looks for a foe.")
            .higher_is_better(),
        Stat::new("min_range", "minrange", COUNT, "It cannot fire at anything nearer.")
            .lower_is_better(),
        Stat::new("area", "areaofeffect", COUNT, "The width of its splash. Only battles use it.")
            .higher_is_better().also_in_explosions(),
        Stat::new("mana_per_shot", "manapershot", SIGNED_COUNT, "What a shot takes from the pool.")
            .lower_is_better(),
        Stat::new("no_air", "noairweapon", Flag, "It cannot hit flyers. No melee weapon can.")
            .lower_is_better().hidden_on_pages(),
        Stat::new("air_only", "toairweapon", Flag, "It hits only flyers.")
            .lower_is_better().hidden_on_pages(),
        Stat::new("shot_speed", "weaponvelocity", COUNT, "Pixels a second.").higher_is_better(),
        Stat::new("splash_edge", "edgeeffectiveness", DECIMAL,
            "The share of a hit that is left at the edge of the splash.")
            .higher_is_better().also_in_explosions().shown_times(100.0),
        Stat::new("duration", "duration", DECIMAL, "Seconds that a spell lasts."),
    ]
}

fn multipliers() -> StatList {
    let damage = "One hit on such a target: `default` × `value`, truncated.";
    StatList {
        table: "categories".to_owned(),
        about: "The damage categories that each weapon lists.".to_owned(),
        prefix: MULTIPLIERS.to_owned(),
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
            stat: Stat::new("damage", "", Number(Range::DAMAGE), damage),
            compute: multiplied_damage,
        }),
    }
}

fn multiplied_damage(weapon: &Stats, multiplier: &Value) -> Value {
    let damage = weapon.number(column::DAMAGE).unwrap_or(0.0) as u32;
    Value::Number(multiply(damage, multiplier.as_number().unwrap_or(1.0)).into())
}

fn builds() -> StatList {
    StatList {
        table: "builds".to_owned(),
        about: "What each builder makes (`canbuild/`).".to_owned(),
        prefix: BUILDS.to_owned(),
        entry: Stat::new("builds", "", Word, "The id of a unit that it makes."),
        value: Stat::new(
            "priority",
            "",
            SIGNED_DECIMAL,
            "Its place in the builder's menu.",
        ),
        absent_value: None,
        is_unconfirmed: false,
        derived: None,
    }
}

fn other_keys(table: &str, owner: &str) -> StatList {
    StatList {
        table: table.to_owned(),
        about: format!("Every other key of {owner} that bears on play. No result uses them."),
        prefix: OTHER_KEYS.to_owned(),
        entry: Stat::new(
            "key",
            "",
            Word,
            "Its name in the file, after any section that holds it.",
        ),
        value: Stat::new("value", "", Text, "Its value."),
        absent_value: None,
        is_unconfirmed: false,
        derived: None,
    }
}
