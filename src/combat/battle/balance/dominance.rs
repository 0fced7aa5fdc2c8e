//! Units that another of their faction betters in every way that battles model.

use std::cmp::Ordering;

use rayon::prelude::*;

use super::Bettered;
use crate::combat::battle::Battles;
use crate::combat::battle::prepare::{Effect, effects};
use crate::combat::battle::simulator::WeaponType;

/// The ways in which a rival has proved better so far.
#[derive(Default, Clone)]
struct Ways(Vec<&'static str>);

impl Ways {
    /// Compares a figure of which more is better. It gives `None` where the rival is worse.
    fn more<T: PartialOrd>(&mut self, way: &'static str, rival: T, own: T) -> Option<()> {
        match rival.partial_cmp(&own)? {
            Ordering::Less => return None,
            Ordering::Greater if !self.0.contains(&way) => self.0.push(way),
            _ => {}
        }
        Some(())
    }

    /// Compares a figure of which less is better.
    fn less<T: PartialOrd>(&mut self, way: &'static str, rival: T, own: T) -> Option<()> {
        self.more(way, own, rival)
    }
}

/// Each unit that is bettered, with the rival that betters it in the most ways.
pub(super) fn find(battles: Battles<'_>, ranked: &[usize]) -> Vec<Bettered> {
    let units = ranked.par_iter();
    units
        .filter_map(|&unit| best_rival(battles, unit, ranked))
        .collect()
}

fn best_rival(battles: Battles<'_>, unit: usize, ranked: &[usize]) -> Option<Bettered> {
    let mut best: Option<Bettered> = None;
    for &by in ranked {
        let Some(Ways(ways)) = compare(battles, unit, by, ranked) else {
            continue;
        };
        if ways.len() > best.as_ref().map_or(0, |best| best.ways.len()) {
            best = Some(Bettered { unit, by, ways });
        }
    }
    best
}

/// The ways in which `rival` is better than `unit`, or `None` if it is worse or different in any.
fn compare(battles: Battles<'_>, unit: usize, rival: usize, all: &[usize]) -> Option<Ways> {
    let own = &battles.cache.types[unit];
    let other = &battles.cache.types[rival];
    let units = &battles.roster.units;
    let mut ways = Ways::default();
    ways.less("cost", units[rival].cost, units[unit].cost)?;
    ways.more("hp", other.hp, own.hp)?;
    ways.more("speed", other.speed, own.speed)?;
    // Healing is a share of the hit points, so it is worth no mention of its own.
    Ways::default().more("healing", other.healing, own.healing)?;
    if own.weapons.iter().any(|weapon| weapon.mana > 0) {
        ways.more("mana", other.mana, own.mana)?;
        ways.more("mana", other.mana_recharge, own.mana_recharge)?;
    }
    let fires_fewer_at_once = other.switches && !own.switches && own.weapons.len() > 1;
    if own.ground != other.ground || own.explosion != other.explosion || fires_fewer_at_once {
        return None;
    }
    let builders = battles.builders_of(rival);
    if !battles
        .builders_of(unit)
        .iter()
        .all(|code| builders.contains(code))
    {
        return None;
    }

    for &attacker in all {
        let on_rival = effects(battles.roster, attacker, rival);
        for (to_rival, to_unit) in on_rival.iter().zip(effects(battles.roster, attacker, unit)) {
            ways.less("armour", to_rival.damage(), to_unit.damage())?;
        }
    }
    // Each weapon needs a weapon of the rival's to better it, and no two may share one.
    let mut unmatched = Vec::from_iter(0..other.weapons.len());
    for weapon in 0..own.weapons.len() {
        let pairing = Pairing {
            battles,
            unit,
            rival,
            weapon,
        };
        let (place, with_weapon) =
            unmatched
                .iter()
                .enumerate()
                .find_map(|(place, &candidate)| {
                    Some((place, pairing.compare(candidate, ways.clone(), all)?))
                })?;
        unmatched.remove(place);
        ways = with_weapon;
    }
    ways.more("weapons", unmatched.len(), 0)?;
    Some(ways)
}

/// A weapon of `unit`, for which a better one is sought among those of `rival`.
struct Pairing<'a> {
    battles: Battles<'a>,
    unit: usize,
    rival: usize,
    weapon: usize,
}

impl Pairing<'_> {
    fn compare(&self, candidate: usize, mut ways: Ways, targets: &[usize]) -> Option<Ways> {
        let own = &self.battles.cache.types[self.unit].weapons[self.weapon];
        let other = &self.battles.cache.types[self.rival].weapons[candidate];
        if own.is_melee != other.is_melee {
            return None;
        }
        if !own.is_melee {
            ways.more("range", other.range, own.range)?;
            ways.less("range", other.min_range, own.min_range)?;
            ways.more("shot_speed", shot_speed(other), shot_speed(own))?;
        }
        ways.less("reload", other.reload, own.reload)?;
        ways.more("damage", other.burst, own.burst)?;
        ways.more("splash", other.splash_radius, own.splash_radius)?;
        ways.less("mana", other.mana, own.mana)?;
        let roster = self.battles.roster;
        for &target in targets {
            // Nothing can be said to better a weapon that battles leave out.
            let Effect::Damage(damage) = effects(roster, self.unit, target)[self.weapon] else {
                return None;
            };
            ways.more(
                "damage",
                effects(roster, self.rival, target)[candidate].damage(),
                damage,
            )?;
        }
        Some(ways)
    }
}

/// A shot that lands at once is the fastest of all.
fn shot_speed(weapon: &WeaponType) -> i64 {
    if weapon.speed == 0 {
        i64::MAX
    } else {
        weapon.speed
    }
}
