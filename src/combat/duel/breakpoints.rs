//! Breakpoints: the least change in one figure that makes the attacker win a duel.
//!
//! There are two ways to win. The attacker can *hurry*, and kill by the tick before it dies. Or the
//! defender can be *stalled*, so that it has not killed by the time that it dies itself. Either way
//! one unit's weapons race a fixed deadline, and the figure that just meets or just misses it can
//! be solved directly. That matters because the site needs breakpoints for every pair.

use serde::Serialize;

use super::attack::Gun;
use super::{Duel, Duelist, Outcome};
use crate::combat::time::{MAX_RELOAD_SECONDS, Schedule, TICKS_PER_SECOND, Ticks};
use crate::combat::time::{frame_ticks, ticks};
use crate::combat::{Basis, Fighter, Hit, MAX_FIGURE, Reason, Rules, Value, Weapon};
use crate::combat::{column, multiply};

/// Suggested reloads move by thousandths of a second.
const RELOAD_STEP: u64 = TICKS_PER_SECOND / 1000;
const MAX_RELOAD: u64 = MAX_RELOAD_SECONDS * TICKS_PER_SECOND;

/// The unit that a breakpoint changes.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Whose {
    Attacker,
    Defender,
}

/// The figure that a breakpoint changes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Figure {
    Hp,
    /// The damage of the weapon in this slot.
    Damage(u32),
    /// The reload of the weapon in this slot, in ticks.
    Reload(u32),
}

impl Figure {
    pub(crate) fn column(self) -> &'static str {
        match self {
            Self::Hp => column::HP,
            Self::Damage(_) => column::DAMAGE,
            Self::Reload(_) => column::RELOAD,
        }
    }

    /// The slot of its weapon, if it is a weapon's.
    pub(crate) fn slot(self) -> Option<u32> {
        match self {
            Self::Hp => None,
            Self::Damage(slot) | Self::Reload(slot) => Some(slot),
        }
    }
}

/// A change that alone makes the attacker win.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Breakpoint {
    pub whose: Whose,
    pub figure: Figure,
    pub from: u64,
    pub to: u64,
    /// For a reload in a game that runs in frames: the nearest value that wins and also changes the
    /// reload's number of frames. The game ignores a smaller change.
    pub to_whole_frames: Option<u64>,
}

impl Duel<'_> {
    /// The changes that each make the attacker win a duel that it loses or draws.
    pub(crate) fn breakpoints(&self) -> Vec<Breakpoint> {
        let pair = self.pair();
        let (Outcome::Loss | Outcome::Draw, Some(death)) = (pair.duel, pair.reply.kill) else {
            return Vec::new();
        };
        let mut found = Vec::new();
        if let Some(deadline) = death.ticks.checked_sub(1) {
            self.race(Whose::Attacker, deadline).hurry(&mut found);
        }
        if let Some(kill) = pair.attack.kill {
            self.race(Whose::Defender, kill.ticks).stall(&mut found);
        }
        // The attacker's figures come first, and a unit's hit points come before its weapons.
        found.sort_by_key(|change| (change.whose == Whose::Defender, change.figure.slot()));
        found
    }

    fn race(&self, whose: Whose, deadline: Ticks) -> Race<'_> {
        let (unit, target) = match whose {
            Whose::Attacker => (&self.attacker, self.defender()),
            Whose::Defender => (&self.defender, self.attacker()),
        };
        Race {
            rules: self.rules,
            whose,
            unit,
            target,
            deadline,
        }
    }
}

/// One unit's weapons against a target, up to and including a deadline.
struct Race<'a> {
    rules: &'a dyn Rules,
    whose: Whose,
    unit: &'a Duelist<'a>,
    target: &'a Fighter,
    deadline: Ticks,
}

impl Race<'_> {
    /// Adds the changes with which the unit kills by the deadline.
    fn hurry(&self, found: &mut Vec<Breakpoint>) {
        let dealt = self.damage_without(None);
        if dealt > 0 {
            found.push(self.target_hp(Whose::Defender, dealt));
        }
        for (weapon, hit) in self.weapons() {
            found.extend(self.raise_damage(weapon, hit));
            found.extend(self.shorten_reload(weapon));
        }
    }

    /// Adds the changes with which the unit fails to kill by the deadline.
    fn stall(&self, found: &mut Vec<Breakpoint>) {
        let dealt = self.damage_without(None);
        if dealt < u128::from(MAX_FIGURE) {
            found.push(self.target_hp(Whose::Attacker, dealt + 1));
        }
        for (weapon, hit) in self.weapons() {
            found.extend(self.lower_damage(weapon, hit));
            found.extend(self.lengthen_reload(weapon));
        }
    }

    fn weapons(&self) -> impl Iterator<Item = (&Weapon, &Hit)> {
        self.unit
            .fighter
            .weapons
            .iter()
            .zip(&self.unit.loadout.hits)
    }

    fn gun(&self, weapon: &Weapon) -> Option<&Gun> {
        let mut guns = self.unit.loadout.guns.iter();
        guns.find(|gun| gun.slot == weapon.slot)
    }

    /// The most damage that the unit deals in time, without the weapon in one slot.
    fn damage_without(&self, slot: Option<u32>) -> u128 {
        let guns = self.unit.loadout.guns.iter();
        let others = guns.filter(|gun| Some(gun.slot) != slot);
        let damages = others.map(|gun| gun.damage_by(self.deadline));
        if self.unit.loadout.switches {
            damages.max().unwrap_or(0)
        } else {
            damages.sum()
        }
    }

    /// The damage that `weapon` must deal to complete the kill, unless the others do without it.
    fn damage_needed_from(&self, weapon: &Weapon) -> Option<u128> {
        let hp = u128::from(self.target.hp);
        let from_others = self.damage_without(Some(weapon.slot));
        if from_others >= hp {
            None
        } else if self.unit.loadout.switches {
            Some(hp)
        } else {
            Some(hp - from_others)
        }
    }

    fn target_hp(&self, whose: Whose, to: u128) -> Breakpoint {
        Breakpoint {
            whose,
            figure: Figure::Hp,
            from: self.target.hp.into(),
            to: to as u64,
            to_whole_frames: None,
        }
    }

    fn damage_change(&self, weapon: &Weapon, to: u32) -> Breakpoint {
        Breakpoint {
            whose: self.whose,
            figure: Figure::Damage(weapon.slot),
            from: weapon.damage.into(),
            to: to.into(),
            to_whole_frames: None,
        }
    }

    /// The least value of its damage stat with which `weapon` completes the kill.
    fn min_damage(&self, weapon: &Weapon, hit: &Hit) -> Option<u32> {
        if hit.basis == Basis::Other || weapon.schedule.reload == 0 {
            return None;
        }
        let hits = weapon.schedule.hits_by(self.deadline);
        let per_hit = self.damage_needed_from(weapon)?.div_ceil(hits) as u32;
        let multiplier = hit.multiplier().unwrap_or(1.0);
        // Rounding puts the quotient off by one at most, either way.
        let near = (f64::from(per_hit) / multiplier) as u32;
        let mut candidates = near.saturating_sub(1)..=near.saturating_add(2);
        candidates.find(|&damage| multiply(damage, multiplier) >= per_hit)
    }

    fn raise_damage(&self, weapon: &Weapon, hit: &Hit) -> Option<Breakpoint> {
        let damage = self.min_damage(weapon, hit)?;
        let is_counted = hit.reason.is_counted()
            || (hit.reason == Reason::NO_DAMAGE && self.is_counted_with(weapon, damage));
        (is_counted && damage <= self.rules.max_damage(weapon))
            .then(|| self.damage_change(weapon, damage))
    }

    /// Whether a weapon that does no damage would be counted if it did.
    fn is_counted_with(&self, weapon: &Weapon, damage: u32) -> bool {
        let mut changed = weapon.clone();
        changed.damage = damage;
        let value = Value::Number(damage.into());
        changed.stats.set(column::DAMAGE, Some(value));
        let hit = self.rules.hit(self.unit.fighter, &changed, self.target);
        hit.is_ok_and(|hit| hit.reason.is_counted())
    }

    fn lower_damage(&self, weapon: &Weapon, hit: &Hit) -> Option<Breakpoint> {
        self.gun(weapon)?;
        let damage = self.min_damage(weapon, hit)? - 1;
        // With nothing left to time, a weapon that is left out would make the duel unknown.
        let loadout = &self.unit.loadout;
        let is_disarmed =
            loadout.guns.len() == 1 && multiply(damage, hit.multiplier().unwrap_or(1.0)) == 0;
        (!(is_disarmed && loadout.partial)).then(|| self.damage_change(weapon, damage))
    }

    /// The longest reload with which `weapon` completes the kill, unless its first trigger does.
    fn max_reload(&self, weapon: &Weapon) -> Option<u64> {
        let gun = self.gun(weapon)?;
        let hits = self.damage_needed_from(weapon)?.div_ceil(gun.damage.into());
        if !gun.schedule.has_burst() {
            return u64::try_from(self.deadline.checked_div(hits - 1)?).ok();
        }
        // A longer reload never gives more hits, so bisection finds the last that gives enough.
        let mut enough = 0;
        let mut too_long = MAX_RELOAD + 1;
        while too_long - enough > 1 {
            let reload = enough.midpoint(too_long);
            let schedule = Schedule {
                reload,
                ..gun.schedule
            };
            if schedule.hits_by(self.deadline) >= hits {
                enough = reload;
            } else {
                too_long = reload;
            }
        }
        (enough < MAX_RELOAD).then_some(enough)
    }

    fn shorten_reload(&self, weapon: &Weapon) -> Option<Breakpoint> {
        let reload = weapon.schedule.reload;
        let max_reload = self.max_reload(weapon)?;
        let change = (reload - max_reload).next_multiple_of(RELOAD_STEP);
        let exact = reload.checked_sub(change).filter(|&shorter| shorter > 0);
        let whole_frames = self.frame().and_then(|frame| {
            let mut frames = (max_reload / frame).min((reload / frame).checked_sub(1)?);
            // Tables that take times as written see the rounding up, which may lose the duel again.
            if !self.has_whole_frames() && written(frames, frame) > max_reload {
                frames -= 1;
            }
            (frames > 0).then(|| written(frames, frame))
        });
        self.reload_change(weapon, exact, whole_frames)
    }

    fn lengthen_reload(&self, weapon: &Weapon) -> Option<Breakpoint> {
        let reload = weapon.schedule.reload;
        let max_reload = self.max_reload(weapon).filter(|&max| max < MAX_RELOAD)?;
        let exact = reload + (max_reload + 1 - reload).next_multiple_of(RELOAD_STEP);
        let frame = self.frame();
        let whole_frames = frame.map(|frame| written(max_reload / frame + 1, frame));
        self.reload_change(weapon, (exact <= MAX_RELOAD).then_some(exact), whole_frames)
    }

    fn reload_change(
        &self,
        weapon: &Weapon,
        exact: Option<u64>,
        whole_frames: Option<u64>,
    ) -> Option<Breakpoint> {
        let to = if self.has_whole_frames() {
            whole_frames?
        } else {
            exact?
        };
        Some(Breakpoint {
            whose: self.whose,
            figure: Figure::Reload(weapon.slot),
            from: ticks(weapon.stats.number(column::RELOAD)?),
            to,
            to_whole_frames: whole_frames,
        })
    }

    fn frame(&self) -> Option<u64> {
        self.rules.definition().frames_per_second.map(frame_ticks)
    }

    fn has_whole_frames(&self) -> bool {
        self.rules.definition().times_are_whole_frames
    }
}

/// The reload to write in a file for this many frames. It is rounded up to a thousandth of a
/// second, since the game drops the fraction: 1.533 s would be 45 frames, and 1.534 s is 46.
fn written(frames: u64, frame: u64) -> u64 {
    (frames * frame).next_multiple_of(RELOAD_STEP)
}
