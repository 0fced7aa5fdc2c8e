//! Figures that the tables can compute with, but that are too large for the game to keep.

use serde::Deserialize;

use crate::combat::column;
use crate::games::kingdoms::unit_file::{DAMAGE, EXPLOSION, INFO, UnitFile, weapon_section};
use crate::problem::Problem;

/// `[limits]` in the rules file: how many bits the game keeps of each figure.
#[derive(Debug, Clone, Copy, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Limits {
    hit_point_bits: u32,
    damage_bits: u32,
}

/// A warning for each figure of the unit that is above the game's limit.
pub(crate) fn warnings(file: &UnitFile, limits: Limits) -> Vec<Problem> {
    let mut warnings = Vec::new();
    let hit_points = file.unit.stats.number(column::HP);
    if let Some(problem) = excess("hit points", hit_points, limits.hit_point_bits) {
        warnings.push(file.locate(problem, &[INFO], "maxdamage"));
    }
    let weapons = file.unit.weapons.iter();
    let weapons = weapons.map(|(&slot, weapon)| (weapon_section(slot), weapon));
    let explosion = file.unit.explosion.iter().map(|stats| (EXPLOSION, stats));
    for (section, weapon) in weapons.chain(explosion) {
        let damage = weapon.number(column::DAMAGE);
        if let Some(problem) = excess("damage", damage, limits.damage_bits) {
            warnings.push(file.locate(problem, &[section, DAMAGE], "default"));
        }
    }
    warnings
}

fn excess(what: &str, figure: Option<f64>, bits: u32) -> Option<Problem> {
    let largest = 2_f64.powf(bits.into()) - 1.0;
    let figure = figure.filter(|&figure| figure > largest)?;
    let message = format!("the game keeps only {bits} bits of {what}, so it cannot hold {figure}");
    let help = format!("use at most {largest}; the tables take {figure} as it is written");
    Some(Problem::new(message).help(help))
}
