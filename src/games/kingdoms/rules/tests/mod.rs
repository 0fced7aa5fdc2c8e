//! The rules against worked cases, and against a plain simulation.

mod formulas;
mod properties;
mod simulation;

use crate::games::kingdoms::unit::{TICKS_PER_SECOND, Unit, Weapon, WeaponKind};

const MILLISECOND: u64 = TICKS_PER_SECOND / 1000;

fn shot(damage: u32, milliseconds: u64) -> Weapon {
    Weapon {
        kind: WeaponKind::Ballistic,
        damage,
        reload: milliseconds * MILLISECOND,
        ..Weapon::default()
    }
}

fn unit(hp: u32, cost: f64, weapons: impl IntoIterator<Item = Weapon>) -> Unit {
    let weapons = weapons
        .into_iter()
        .zip(1..)
        .map(|(weapon, slot)| Weapon { slot, ..weapon })
        .collect();
    Unit {
        hp,
        cost,
        weapons,
        ..Unit::default()
    }
}
