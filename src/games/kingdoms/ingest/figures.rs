//! From a unit file's sections to a checked unit.

use std::collections::BTreeMap;

use super::fields::{Fields, Range, as_word};
use super::keys::{DAMAGE, EXPLOSION, WEAPONS};
use crate::formats::tdf::Section;
use crate::games::kingdoms::unit::{
    MAX_FIGURE, Origin, TICKS_PER_SECOND, Unit, Weapon, WeaponKind,
};
use crate::problem::Problem;

const MAX_CATEGORIES: usize = 256;
/// Stands in for a missing `side`.
const NO_SIDE: &str = "none";

/// The result means something only if `fields` holds no error afterwards.
pub fn unit(
    root: &Section<'_>,
    info: &Section<'_>,
    origin: Origin,
    fields: &mut Fields<'_>,
) -> Unit {
    for key in ["unitname", "maxdamage", "buildcost"] {
        fields.require(info, key);
    }
    let id = fields.word(info, "unitname").unwrap_or_default();
    let side = fields.word(info, "side").unwrap_or_else(|| {
        fields.warn(
            info.line,
            Problem::new(format!(
                "this unit has no `side`, so it is listed under `{NO_SIDE}`"
            )),
        );
        NO_SIDE.to_owned()
    });
    Unit {
        name: fields.text(info, "name").unwrap_or_else(|| id.clone()),
        id,
        side,
        hp: fields
            .number(info, "maxdamage", Range::HIT_POINTS)
            .unwrap_or_default() as u32,
        cost: fields
            .number(info, "buildcost", Range::SIGNED_COUNT)
            .unwrap_or_default(),
        category: fields.word(info, "damagecategory"),
        flies: fields.flag(info, "canfly"),
        switches: fields.flag(info, "weaponswitching"),
        mobile: fields.flag(info, "bmcode"),
        monarch: fields.flag(info, "commander"),
        build_time: fields.number(info, "buildtime", Range::SIGNED_DECIMAL),
        heal_time: fields.number(info, "healtime", Range::SIGNED_DECIMAL),
        speed: fields.number(info, "maxvelocity", Range::DECIMAL),
        sight: fields.number(info, "sightdistance", Range::COUNT),
        max_mana: fields.number(info, "maxmana", Range::COUNT),
        mana_recharge: fields.number(info, "manarechargerate", Range::SIGNED_DECIMAL),
        weapons: (1..)
            .zip(WEAPONS)
            .filter_map(|(slot, name)| Some(weapon(root.section(name)?, slot, fields)))
            .collect(),
        explosion: root
            .section(EXPLOSION)
            .map(|section| weapon(section, 0, fields)),
        origin,
    }
}

/// Slot 0 is the explosion, which is never counted and so needs no key.
fn weapon(section: &Section<'_>, slot: u8, fields: &mut Fields<'_>) -> Weapon {
    let table = section.section(DAMAGE);
    if slot > 0 {
        fields.require(section, "type");
        fields.require(section, "reloadtime");
        match table {
            Some(table) => fields.require(table, "default"),
            None => {
                let message = format!(
                    "[{}] has no damage; expected `[DAMAGE] {{ default = …; }}` in it",
                    section.name
                );
                fields.error(section.line, Problem::new(message));
            }
        }
    }
    let kind = fields
        .word(section, "type")
        .map_or_else(WeaponKind::default, WeaponKind::from_word);
    if let (WeaponKind::Unknown(word), Some(entry), 1..) = (&kind, section.entry("type"), slot) {
        let known: Vec<&str> = WeaponKind::KNOWN.iter().map(WeaponKind::word).collect();
        let problem = Problem::new(format!(
            "unknown weapon type `{word}`, so this weapon is left out and marked *"
        ));
        fields.warn(
            entry.line,
            problem.help(format!("expected one of: {}", known.join(", "))),
        );
    }
    let seconds = fields.number(
        section,
        "reloadtime",
        if slot > 0 {
            Range::RELOAD
        } else {
            Range::ANY_RELOAD
        },
    );
    let damage = table
        .and_then(|table| fields.number(table, "default", Range::DAMAGE))
        .unwrap_or_default();
    Weapon {
        slot,
        name: fields.text(section, "name").unwrap_or_default(),
        kind,
        subtype: fields.word(section, "subtype"),
        damage_type: fields.word(section, "damagetype"),
        damage: damage as u32,
        categories: table
            .map(|table| categories(table, damage, fields))
            .unwrap_or_default(),
        // Exact for nine decimal places: the product is below 2^50.
        reload: (seconds.unwrap_or_default() * TICKS_PER_SECOND as f64).round() as u64,
        range: fields.number(section, "range", Range::COUNT),
        min_range: fields.number(section, "minrange", Range::COUNT),
        area: fields.number(section, "areaofeffect", Range::COUNT),
        mana_per_shot: fields
            .number(section, "manapershot", Range::SIGNED_COUNT)
            .unwrap_or_default(),
        no_air: fields.flag(section, "noairweapon"),
        air_only: fields.flag(section, "toairweapon"),
    }
}

fn categories(table: &Section<'_>, damage: f64, fields: &mut Fields<'_>) -> BTreeMap<String, f64> {
    if table.entries.len() > MAX_CATEGORIES {
        let message =
            format!("this damage table is too long; expected at most {MAX_CATEGORIES} entries");
        fields.error(table.line, Problem::new(message));
        return BTreeMap::new();
    }
    let last_of_each: BTreeMap<_, _> = table
        .entries
        .iter()
        .map(|entry| (as_word(entry.key), entry))
        .collect();
    let listed = last_of_each
        .into_iter()
        .filter(|(category, entry)| category != "default" && !entry.value.is_empty());
    listed
        .filter_map(|(category, entry)| {
            let factor = fields.number_of(entry, Range::DECIMAL)?;
            if (damage * factor).trunc() > f64::from(MAX_FIGURE) {
                let fault = format!("multiplies the default of {damage} too far");
                fields.bad_value(entry, &fault, &format!("a damage of at most {MAX_FIGURE}"));
            }
            Some((category, factor))
        })
        .collect()
}
