//! The keys and sections that are read, and slips of the keyboard that come close to one.

pub const INFO: &str = "UNITINFO";
pub const WEAPONS: [&str; 3] = ["WEAPON1", "WEAPON2", "WEAPON3"];
pub const EXPLOSION: &str = "EXPLODEAS";
pub const DAMAGE: &str = "DAMAGE";
pub const FILE_SECTIONS: [&str; 5] = [INFO, WEAPONS[0], WEAPONS[1], WEAPONS[2], EXPLOSION];

pub const UNIT_KEYS: [&str; 16] = [
    "unitname",
    "name",
    "side",
    "maxdamage",
    "buildcost",
    "damagecategory",
    "canfly",
    "weaponswitching",
    "bmcode",
    "commander",
    "buildtime",
    "healtime",
    "maxvelocity",
    "sightdistance",
    "maxmana",
    "manarechargerate",
];

pub const WEAPON_KEYS: [&str; 11] = [
    "name",
    "type",
    "subtype",
    "damagetype",
    "reloadtime",
    "range",
    "minrange",
    "areaofeffect",
    "manapershot",
    "noairweapon",
    "toairweapon",
];

/// The game's own keys that only look like a slip for one of ours.
pub const LOOKALIKE_KEYS: [&str; 1] = ["builduptime"];

/// Values of `subtype` and `damagetype` that decide whether a weapon counts.
pub const DECISIVE_WORDS: [&str; 8] = [
    "paralyzer",
    "lightning",
    "fire",
    "bluefire",
    "dieselflame",
    "turntostone",
    "turntofrozen",
    "mindcontrol",
];

/// Whether `typed` is one slip from `meant`, or two from a long word. Letter case is no slip.
pub fn is_near(typed: &str, meant: &str) -> bool {
    let slips = if meant.len() >= 9 { 2 } else { 1 };
    let letters = |word: &str| word.bytes().fold(0_u32, |set, byte| set | 1 << (byte % 32));
    // The first two tests spare nearly every key of every file the third.
    typed.len().abs_diff(meant.len()) <= slips
        && (letters(typed) ^ letters(meant)).count_ones() as usize <= 2 * slips
        && (1..=slips).contains(&strsim::osa_distance(
            &typed.to_lowercase(),
            &meant.to_lowercase(),
        ))
}
