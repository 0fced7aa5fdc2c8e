//! A unit's figures under the names of their declared stats, as the combat engine takes them.

use super::stats::CATEGORIES;
use super::unit::{TICKS_PER_SECOND, Unit, Weapon};
use crate::combat::Value::{Flag, Number, Text};
use crate::combat::{Stats, UnitStats};

pub fn unit_stats(unit: &Unit) -> UnitStats {
    let mut stats = Stats::default();
    for (column, value) in [
        ("name", Some(Text(unit.name.clone()))),
        ("side", Some(Text(unit.side.clone()))),
        ("hp", Some(Number(unit.hp.into()))),
        ("cost", Some(Number(unit.cost))),
        ("category", unit.category.clone().map(Text)),
        ("flies", Some(Flag(unit.flies))),
        ("switches", Some(Flag(unit.switches))),
        ("mobile", Some(Flag(unit.mobile))),
        ("monarch", Some(Flag(unit.monarch))),
        ("build_time", unit.build_time.map(Number)),
        ("heal_time", unit.heal_time.map(Number)),
        ("speed", unit.speed.map(Number)),
        ("sight", unit.sight.map(Number)),
        ("max_mana", unit.max_mana.map(Number)),
        ("mana_recharge", unit.mana_recharge.map(Number)),
    ] {
        stats.set(column, value);
    }
    let weapons = unit.weapons.iter();
    UnitStats {
        id: unit.id.clone(),
        stats,
        weapons: weapons
            .map(|weapon| (weapon.slot.into(), weapon_stats(weapon)))
            .collect(),
        explosion: unit.explosion.as_ref().map(weapon_stats),
    }
}

fn weapon_stats(weapon: &Weapon) -> Stats {
    let reload = weapon.reload as f64 / TICKS_PER_SECOND as f64;
    let mut stats = Stats::default();
    for (column, value) in [
        ("name", Some(Text(weapon.name.clone()))),
        ("type", Some(Text(weapon.kind.word().to_owned()))),
        ("subtype", weapon.subtype.clone().map(Text)),
        ("damage_type", weapon.damage_type.clone().map(Text)),
        ("damage", Some(Number(weapon.damage.into()))),
        ("reload", Some(Number(reload))),
        ("range", weapon.range.map(Number)),
        ("min_range", weapon.min_range.map(Number)),
        ("area", weapon.area.map(Number)),
        ("mana_per_shot", Some(Number(weapon.mana_per_shot))),
        ("no_air", Some(Flag(weapon.no_air))),
        ("air_only", Some(Flag(weapon.air_only))),
    ] {
        stats.set(column, value);
    }
    for (category, &value) in &weapon.categories {
        stats.set_entry(CATEGORIES, category, Some(Number(value)));
    }
    stats
}
