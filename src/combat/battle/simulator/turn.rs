//! A soldier's turn: it aims, fires, moves, and books its next turn.

use super::geometry::divide_up;
use super::setup::UsableWeapon;
use super::{Aim, Battle, NEVER, Projectile, THOUSAND};

impl Battle<'_> {
    pub(super) fn take_turn(&mut self, index: usize) {
        self.soldiers[index].next_turn = NEVER;
        let Some(aim) = self.choose_target(index) else {
            // Nobody that it can hurt is left, so it needs no more turns.
            self.halt(index);
            return;
        };
        self.update_place(index, &aim);
        self.fire_what_is_ready(index, &aim);
        let next_move = self.plan_movement(index, &aim);
        let next_shot = self.next_shot(index, &aim);
        let next_turn = if next_move < next_shot {
            next_move
        } else {
            next_shot
        };
        if next_turn < NEVER {
            self.book_turn(index, next_turn);
        }
    }

    /// A switching unit fires only the weapon that does the most damage. Any other fires them all.
    fn fire_what_is_ready(&mut self, index: usize, aim: &Aim<'_>) {
        let mut best: Option<&UsableWeapon> = None;
        for weapon in &aim.tactics.weapons {
            if !aim.is_in_range(weapon) || self.ready_frame(index, weapon) > self.now {
                continue;
            }
            if !self.soldiers[index].unit.switches {
                self.fire(index, weapon, aim);
            } else if best.is_none_or(|best| weapon.damage > best.damage) {
                best = Some(weapon);
            }
        }
        if let Some(weapon) = best {
            self.fire(index, weapon, aim);
        }
    }

    fn fire(&mut self, index: usize, usable: &UsableWeapon, aim: &Aim<'_>) {
        let soldier = &mut self.soldiers[index];
        let weapon = &soldier.unit.weapons[usable.index];
        if weapon.mana > 0 {
            soldier.mana = soldier.mana_at(self.now) - weapon.mana;
            soldier.mana_frame = self.now;
        }
        let roll = self.vary(self.setup.rules.reload_variation);
        let reload = (weapon.reload * roll + THOUSAND / 2) / THOUSAND;
        self.ready[self.reload_timer(index, usable)] = self.now + reload.max(1);

        let flight = if weapon.speed > 0 {
            divide_up(aim.distance, weapon.speed)
        } else {
            0
        };
        for round in 0..weapon.burst {
            let fired = self.now + round * weapon.burst_gap;
            let projectile = Projectile {
                shooter: index,
                target: aim.target,
                weapon: usable.index,
                fired,
                strength: self.vary(self.setup.rules.damage_variation),
            };
            let lands = fired + flight;
            self.projectiles
                .add(self.within_calendar(lands), projectile);
            self.stay_busy_until(lands);
        }
    }

    /// A weapon's place in `ready`. The weapons of a switching unit share one.
    fn reload_timer(&self, index: usize, weapon: &UsableWeapon) -> usize {
        let soldier = &self.soldiers[index];
        if soldier.unit.switches {
            soldier.first_weapon
        } else {
            soldier.first_weapon + weapon.index
        }
    }

    /// The first frame in which a weapon is loaded and can be paid for.
    #[inline(always)]
    fn ready_frame(&self, index: usize, weapon: &UsableWeapon) -> i64 {
        let loaded = self.ready[self.reload_timer(index, weapon)];
        let paid = self.paid_frame(index, weapon);
        if loaded > paid { loaded } else { paid }
    }

    /// The first frame in which the soldier's pool holds the mana for a shot.
    pub(super) fn paid_frame(&self, index: usize, weapon: &UsableWeapon) -> i64 {
        let soldier = &self.soldiers[index];
        let missing = soldier.unit.weapons[weapon.index].mana - soldier.mana;
        if missing <= 0 {
            0
        } else if soldier.unit.mana_recharge == 0 {
            NEVER
        } else {
            soldier.mana_frame + divide_up(missing, soldier.unit.mana_recharge)
        }
    }

    /// The first frame in which a weapon could fire, if both units keep moving as they are.
    fn next_shot(&mut self, index: usize, aim: &Aim<'_>) -> i64 {
        let mut first = NEVER;
        for weapon in &aim.tactics.weapons {
            let mut frame = self.ready_frame(index, weapon);
            if frame >= NEVER {
                continue;
            }
            if aim.is_in_range(weapon) {
                self.stay_busy_until(frame);
            } else {
                let closing_speed = self.closing_speed(index, aim);
                if aim.distance <= weapon.reach || closing_speed == 0 {
                    continue;
                }
                let arrival = self.now + divide_up(aim.distance - weapon.reach, closing_speed);
                frame = frame.max(arrival);
            }
            if frame < first {
                first = frame;
            }
        }
        first
    }

    /// How fast the soldier and its target could be nearing each other.
    fn closing_speed(&self, index: usize, aim: &Aim<'_>) -> i64 {
        let soldier = &self.soldiers[index];
        let target_speed = self.soldiers[aim.target].apparent_speed(self.now);
        if soldier.is_marching {
            target_speed + soldier.unit.speed
        } else {
            target_speed
        }
    }
}
