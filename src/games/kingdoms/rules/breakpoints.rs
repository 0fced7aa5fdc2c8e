//! The least change in one figure that turns a duel. Each is solved directly, because the site needs them for every pair.

use serde::Serialize;

use super::attack::{Gun, Loadout};
use super::pair::{Outcome, Pair};
use super::time::{Ticks, divide};
use super::weapon::{Reason, barrier, effect, scaled_damage, timing};
use crate::games::kingdoms::unit::{
    MAX_FIGURE, MAX_RELOAD_SECONDS, TICKS_PER_SECOND, Unit, Weapon,
};

/// A thousandth of a second.
const RELOAD_STEP: Ticks = TICKS_PER_SECOND as Ticks / 1000;
const MAX_RELOAD: Ticks = (MAX_RELOAD_SECONDS * TICKS_PER_SECOND) as Ticks;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Whose {
    Attacker,
    Defender,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Figure {
    Hp,
    /// The `default` damage of the weapon in this slot.
    Damage(u8),
    /// In ticks.
    Reload(u8),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Breakpoint {
    pub whose: Whose,
    pub figure: Figure,
    pub from: u64,
    pub to: u64,
}

/// The changes that each, alone, make the attacker win a duel that it loses or draws. `pair` is theirs.
pub fn breakpoints(attacker: &Unit, defender: &Unit, pair: &Pair) -> Vec<Breakpoint> {
    let (Outcome::Loss | Outcome::Draw, Some(death)) = (pair.duel, pair.reply.kill) else {
        return Vec::new();
    };
    let mut found = Vec::new();
    let mut add = |whose, figure, from: u64, to: Option<u128>| {
        found.extend(to.map(|to| Breakpoint {
            whose,
            figure,
            from,
            to: to as u64,
        }));
    };
    // Either the attacker has to kill by the tick before it dies, or the defender must not by when it dies itself.
    let hurry = death
        .ticks
        .checked_sub(1)
        .map(|deadline| Race::new(attacker, defender, deadline));
    let stall = pair
        .attack
        .kill
        .map(|kill| Race::new(defender, attacker, kill.ticks));

    let enough_hp = stall
        .as_ref()
        .map(|race| race.damage(None) + 1)
        .filter(|&hp| hp <= u128::from(MAX_FIGURE));
    add(Whose::Attacker, Figure::Hp, attacker.hp.into(), enough_hp);
    if let Some(race) = &hurry {
        for weapon in &attacker.weapons {
            add(
                Whose::Attacker,
                Figure::Damage(weapon.slot),
                weapon.damage.into(),
                race.raise_damage(weapon),
            );
            add(
                Whose::Attacker,
                Figure::Reload(weapon.slot),
                weapon.reload,
                race.shorten_reload(weapon),
            );
        }
    }
    let few_hp = hurry
        .as_ref()
        .map(|race| race.damage(None))
        .filter(|&hp| hp > 0);
    add(Whose::Defender, Figure::Hp, defender.hp.into(), few_hp);
    if let Some(race) = &stall {
        for weapon in &defender.weapons {
            add(
                Whose::Defender,
                Figure::Damage(weapon.slot),
                weapon.damage.into(),
                race.lower_damage(weapon),
            );
            add(
                Whose::Defender,
                Figure::Reload(weapon.slot),
                weapon.reload,
                race.lengthen_reload(weapon),
            );
        }
    }
    found
}

/// One unit's weapons against a target, up to and including a deadline.
struct Race<'a> {
    loadout: Loadout,
    target: &'a Unit,
    deadline: Ticks,
}

impl<'a> Race<'a> {
    fn new(unit: &Unit, target: &'a Unit, deadline: Ticks) -> Self {
        Self {
            loadout: Loadout::new(unit, target.into()),
            target,
            deadline,
        }
    }

    /// The most that it can deal without the weapon in slot `except`.
    fn damage(&self, except: Option<u8>) -> u128 {
        let each = self
            .loadout
            .counted()
            .iter()
            .filter(|gun| Some(gun.slot) != except);
        let each = each.map(|gun| gun.damage_by(self.deadline));
        if self.loadout.switches {
            each.max().unwrap_or(0)
        } else {
            each.sum()
        }
    }

    /// The damage with which `weapon` completes the kill; `None` where the others do without it.
    fn share(&self, weapon: &Weapon) -> Option<u128> {
        let hp = u128::from(self.target.hp);
        let rest = hp
            .checked_sub(self.damage(Some(weapon.slot)))
            .filter(|&rest| rest > 0)?;
        Some(if self.loadout.switches { hp } else { rest })
    }

    fn gun(&self, weapon: &Weapon) -> Option<&Gun> {
        self.loadout
            .counted()
            .iter()
            .find(|gun| gun.slot == weapon.slot)
    }

    /// The least `default` with which `weapon` completes the kill. It may be too large for a unit file.
    fn least_damage(&self, weapon: &Weapon) -> Option<u32> {
        let hits = divide(self.deadline, weapon.reload).0 + 1;
        let needed = self.share(weapon)?.div_ceil(hits) as u32;
        let multiplier = effect(weapon, self.target.into()).multiplier;
        // The quotient is off by one at most, either way.
        let near = (f64::from(needed) / multiplier.unwrap_or(1.0)) as u32;
        (near.saturating_sub(1)..=near.saturating_add(2))
            .find(|&default| scaled_damage(default, multiplier) >= needed)
    }

    fn raise_damage(&self, weapon: &Weapon) -> Option<u128> {
        if barrier(weapon, self.target.flies).is_some() || timing(weapon) != Reason::Counted {
            return None;
        }
        let damage = self.least_damage(weapon)?;
        let largest = weapon
            .categories
            .values()
            .fold(1.0, |largest, &value| value.max(largest));
        (f64::from(damage) * largest <= f64::from(MAX_FIGURE)).then_some(damage.into())
    }

    fn lower_damage(&self, weapon: &Weapon) -> Option<u128> {
        self.gun(weapon)?;
        let damage = self.least_damage(weapon)? - 1;
        // With nothing left to time, a weapon that is left out makes the duel unknown.
        let is_disarmed = self.loadout.counted().len() == 1
            && scaled_damage(damage, effect(weapon, self.target.into()).multiplier) == 0;
        (!(is_disarmed && self.loadout.partial)).then_some(damage.into())
    }

    /// The longest reload with which `weapon` completes the kill; `None` where its first hit does.
    fn longest_reload(&self, weapon: &Weapon) -> Option<Ticks> {
        let damage = self.gun(weapon)?.damage;
        self.deadline
            .checked_div(self.share(weapon)?.div_ceil(damage.into()) - 1)
    }

    fn shorten_reload(&self, weapon: &Weapon) -> Option<u128> {
        let reload = Ticks::from(weapon.reload);
        let change = (reload - self.longest_reload(weapon)?).next_multiple_of(RELOAD_STEP);
        reload.checked_sub(change).filter(|&shorter| shorter > 0)
    }

    fn lengthen_reload(&self, weapon: &Weapon) -> Option<u128> {
        let reload = Ticks::from(weapon.reload);
        let change = (self.longest_reload(weapon)? + 1 - reload).next_multiple_of(RELOAD_STEP);
        Some(reload + change).filter(|&longer| longer <= MAX_RELOAD)
    }
}
