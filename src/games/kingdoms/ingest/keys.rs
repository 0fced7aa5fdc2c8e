//! What is known about keys beyond the declared stats: which are art, and which are typos.

use crate::combat::Stat;
use crate::games::kingdoms::unit_file::SECTIONS;

/// The keys that release 0.1.0 read, and that its snapshots kept.
///
/// A bad value in one of them is an error. In any other key it is only a warning, since such a
/// file built with that release.
const FIRST_RELEASE_KEYS: [&str; 27] = [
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
    "damage.default",
];

/// The starts of the keys that choose art or sound, or that credit the file's authors.
const ART_PREFIXES: [&str; 16] = [
    "bloodcolor",
    "buttonimage",
    "copyright",
    "corpseadjust",
    "hweffect",
    "lightmap",
    "noshadow",
    "objectname",
    "particles",
    "radiusart",
    "ring",
    "shadow",
    "shake",
    "smoke",
    "sound",
    "spin",
];
/// The ends of further keys that choose art.
const ART_SUFFIXES: [&str; 6] = ["art", "color", "explosionclass", "gaf", "model", "scale"];
/// Whole keys that choose art or sound. `tedclass` is a unit's group in the map editor.
const ART_KEYS: [&str; 6] = [
    "bodytype",
    "nimbus",
    "showeffect",
    "spritecount",
    "tedclass",
    "upright",
];

/// The game's own keys that only look like a typo for a declared one.
const LOOKALIKE_KEYS: [&str; 2] = ["builduptime", "transportedsize"];

/// `key` is in lower case.
pub(crate) fn was_in_first_release(key: &str) -> bool {
    FIRST_RELEASE_KEYS.contains(&key)
}

/// Whether tables and snapshots keep a key that has no declaration.
///
/// `key` is in lower case, with a dot after the name of a section that holds it. A key that is
/// not known to be art is kept, since a lost figure is worse than a needless line.
pub(super) fn bears_on_play(key: &str) -> bool {
    let (section, name) = key.split_once('.').unwrap_or(("", key));
    let is_misplaced = section == "damage" || is_among(section, &SECTIONS);
    let is_art = ART_KEYS.contains(&name)
        || ART_PREFIXES.iter().any(|start| name.starts_with(start))
        || ART_SUFFIXES.iter().any(|end| name.ends_with(end));
    // The game has no key with any other character, and none more than one section deep.
    let is_plain = key.split('.').all(is_plain_name) && !name.contains('.');
    is_plain && !is_art && !is_misplaced
}

fn is_plain_name(name: &str) -> bool {
    !name.is_empty() && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
}

/// The keys that these stats have in a file.
pub(super) fn declared(stats: &[Stat]) -> impl Iterator<Item = &str> + Clone {
    stats.iter().filter_map(|stat| stat.key.as_deref())
}

/// The declared key that `typed` is probably a typo for.
pub(super) fn meant_key<'a>(typed: &str, stats: &'a [Stat]) -> Option<&'a str> {
    let is_known = declared(stats).any(|key| key.eq_ignore_ascii_case(typed));
    if is_known || is_among(typed, &LOOKALIKE_KEYS) {
        return None;
    }
    declared(stats).find(|key| is_typo(typed, key))
}

/// Whether `typed` is one wrong letter away from `meant`, or two from a long word.
pub(super) fn is_typo(typed: &str, meant: &str) -> bool {
    let max_edits = if meant.len() >= 9 { 2 } else { 1 };
    // The edit distance is slow, and these two quick tests rule out nearly every pair. Each edit
    // changes the length by at most one, and the set of letters by at most two.
    if typed.len().abs_diff(meant.len()) > max_edits {
        return false;
    }
    if (letter_set(typed) ^ letter_set(meant)).count_ones() as usize > 2 * max_edits {
        return false;
    }
    let edits = strsim::osa_distance(&typed.to_lowercase(), &meant.to_lowercase());
    (1..=max_edits).contains(&edits)
}

/// A bit for each letter that the word has, in either case.
fn letter_set(word: &str) -> u32 {
    let mut set = 0;
    for byte in word.bytes() {
        set |= 1 << (byte % 32);
    }
    set
}

/// Whether `names` holds `name`, in any letter case.
pub(super) fn is_among(name: &str, names: &[&str]) -> bool {
    names.iter().any(|other| other.eq_ignore_ascii_case(name))
}
