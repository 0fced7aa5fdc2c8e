//! What a hit does when it lands: damage, splash, death and the explosion that may follow.

use super::setup::WeaponType;
use super::{Battle, NEVER, Projectile, THOUSAND};
use crate::combat::battle::figures::Ground;

/// The whole of a hit, as [`splash_share`] measures it.
const WHOLE_HIT: i64 = THOUSAND * THOUSAND;

impl Battle<'_> {
    pub(super) fn land(&mut self, projectile: Projectile) {
        let shooter = &self.soldiers[projectile.shooter];
        if shooter.died < projectile.fired {
            // The shooter died in the middle of its burst.
            return;
        }
        let unit = shooter.unit;
        if projectile.weapon < unit.weapons.len() {
            self.hurt(projectile.target, &projectile, WHOLE_HIT);
            // Bodies do not overlap in the game, so no other is nearer than the target's own edge.
            let nearest = self.soldiers[projectile.target].unit.size / 2;
            self.splash(&projectile, &unit.weapons[projectile.weapon], nearest);
        } else if let Some(explosion) = &unit.explosion {
            self.splash(&projectile, explosion, 0);
        }
    }

    /// Hurts those around the target. It stays in the air or on the surface, as the target is, and
    /// spares the shooter. A blade spares the shooter's friends too.
    fn splash(&mut self, projectile: &Projectile, weapon: &WeaponType, nearest: i64) {
        if weapon.splash_radius <= nearest {
            return;
        }
        let target = &self.soldiers[projectile.target];
        let centre = target.motion.position(self.now);
        let is_in_air = target.unit.ground == Ground::Air;
        let victims = if weapon.is_melee {
            self.sides[target.side].clone()
        } else {
            0..self.soldiers.len()
        };
        for index in victims {
            let victim = &self.soldiers[index];
            if !victim.is_alive() || index == projectile.target || index == projectile.shooter {
                continue;
            }
            let place = victim.motion.position(self.now);
            let half_size = victim.unit.size / 2;
            let reach = weapon.splash_radius + half_size;
            let is_within = centre.squared_distance(place) <= reach * reach;
            if is_within && is_in_air == (victim.unit.ground == Ground::Air) {
                let distance = (centre.distance(place) - half_size).max(nearest);
                self.hurt(index, projectile, splash_share(weapon, distance));
            }
        }
    }

    fn hurt(&mut self, index: usize, projectile: &Projectile, share: i64) {
        let attacker = &self.setup.squads[self.soldiers[projectile.shooter].squad];
        let victim = &mut self.soldiers[index];
        let listed = attacker.damage[victim.squad][projectile.weapon];
        let damage = listed * projectile.strength / THOUSAND * share / WHOLE_HIT;
        if damage == 0 || !victim.is_alive() {
            return;
        }
        victim.hp = victim.hp_at(self.now) - damage * THOUSAND;
        victim.hp_frame = self.now;
        if !self.is_decided {
            self.last_hit = self.now;
        }
        if victim.hp <= 0 {
            self.kill(index);
        }
    }

    fn kill(&mut self, index: usize) {
        self.halt(index);
        self.leave_place(index);
        let soldier = &mut self.soldiers[index];
        soldier.died = self.now;
        soldier.next_turn = NEVER;
        let unit = soldier.unit;
        let side = soldier.side;
        self.alive[side].retain(|&other| other != index);
        if unit.explosion.is_some() {
            let explosion = Projectile {
                shooter: index,
                target: index,
                weapon: unit.weapons.len(),
                fired: self.now,
                strength: self.vary(self.setup.rules.damage_variation),
            };
            self.projectiles.add(self.now, explosion);
        }
        // Its attackers look for another target at once, and do not wait for their reloads.
        for other in self.sides[1 - side].clone() {
            let enemy = &self.soldiers[other];
            if matches!(enemy.target, Some(target) if target == index) && enemy.is_alive() {
                self.book_turn(other, self.now + 1);
            }
        }
    }
}

/// The share of a hit that reaches a body `distance` from its centre:
/// `edge + (1 − edge)(d/r − 1)²`.
pub(super) fn splash_share(weapon: &WeaponType, distance: i64) -> i64 {
    let nearness = (weapon.splash_radius - distance) * THOUSAND / weapon.splash_radius;
    weapon.splash_edge * THOUSAND + (THOUSAND - weapon.splash_edge) * nearness * nearness / THOUSAND
}
