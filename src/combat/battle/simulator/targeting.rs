//! Whom a soldier attacks, and the limit on how many can strike one target in melee.

use super::geometry::Point;
use super::setup::{FULL_RING, Tactics, UsableWeapon};
use super::{Aim, Battle};

impl<'a> Battle<'a> {
    /// A soldier keeps its target for as long as it can attack it. Otherwise it looks for another.
    #[inline(always)]
    pub(super) fn choose_target(&mut self, index: usize) -> Option<Aim<'a>> {
        let soldier = &self.soldiers[index];
        let here = soldier.motion.position(self.now);
        // A kiting unit must watch whoever is nearest.
        if let Some(target) = soldier.target
            && self.soldiers[target].is_alive()
            && !self.setup.conditions.kite
        {
            let aim = self.aim(index, here, target);
            if aim.can_attack() {
                return Some(aim);
            }
        }
        let target = self.search(index, here)?;
        self.soldiers[index].target = Some(target);
        Some(self.aim(index, here, target))
    }

    /// Finds the nearest enemy that the soldier can hurt, or a random one in range if that is its
    /// habit. An enemy that is surrounded or inside the minimum range is the last resort.
    fn search(&mut self, index: usize, here: Point) -> Option<usize> {
        let soldier = &self.soldiers[index];
        let conditions = self.setup.conditions;
        let picks_at_random = soldier.unit.random_targets && !conditions.steady && !conditions.kite;
        let all_tactics = &self.setup.tactics[soldier.squad];
        let mut nearest = Nearest::NONE;
        let mut last_resort = Nearest::NONE;
        let mut random_pick = None;
        let mut in_range = 0;
        for &candidate in &self.alive[1 - soldier.side] {
            let enemy = &self.soldiers[candidate];
            let tactics = &all_tactics[enemy.squad];
            if tactics.reach == 0 {
                continue;
            }
            let squared = here.squared_distance(enemy.motion.position(self.now));
            if squared >= nearest.squared_distance && !picks_at_random {
                continue;
            }
            let is_surrounded = tactics.only_melee && !self.has_room(index, candidate, tactics);
            if is_surrounded || squared < tactics.min_range * tactics.min_range {
                last_resort.consider(candidate, squared);
                continue;
            }
            nearest.consider(candidate, squared);
            if picks_at_random && squared <= tactics.reach * tactics.reach {
                // Taking the nth with a chance of 1 in n gives every one the same chance in the
                // end.
                in_range += 1;
                if self.dice.below(in_range) == 0 {
                    random_pick = Some(candidate);
                }
            }
        }
        random_pick.or(nearest.soldier).or(last_resort.soldier)
    }

    #[inline(always)]
    fn aim(&self, index: usize, here: Point, target: usize) -> Aim<'a> {
        let enemy = &self.soldiers[target];
        let tactics = &self.setup.tactics[self.soldiers[index].squad][enemy.squad];
        let there = enemy.motion.position(self.now);
        Aim {
            target,
            tactics,
            here,
            there,
            distance: here.distance(there),
            has_room: self.has_room(index, target, tactics),
        }
    }

    fn has_room(&self, index: usize, target: usize, tactics: &Tactics) -> bool {
        self.soldiers[target].crowd + tactics.ring_share <= FULL_RING
            || self.soldiers[index].touching == Some(target)
    }

    /// Takes a place beside the target if the soldier can strike it, and gives up any other place.
    pub(super) fn update_place(&mut self, index: usize, aim: &Aim<'_>) {
        self.leave_place(index);
        if aim.tactics.has_melee && aim.has_room && aim.distance <= aim.tactics.contact {
            self.soldiers[index].touching = Some(aim.target);
            self.soldiers[aim.target].crowd += aim.tactics.ring_share;
        }
    }

    pub(super) fn leave_place(&mut self, index: usize) {
        let soldier = &mut self.soldiers[index];
        if let Some(target) = soldier.touching {
            soldier.touching = None;
            let own_tactics = &self.setup.tactics[soldier.squad];
            let enemy = &mut self.soldiers[target];
            enemy.crowd -= own_tactics[enemy.squad].ring_share;
        }
    }
}

impl Aim<'_> {
    pub(super) fn is_in_range(&self, weapon: &UsableWeapon) -> bool {
        weapon.min_range <= self.distance
            && self.distance <= weapon.reach
            && (self.has_room || !weapon.is_melee)
    }

    pub(super) fn can_attack(&self) -> bool {
        for weapon in &self.tactics.weapons {
            if self.is_in_range(weapon) {
                return true;
            }
        }
        false
    }
}

/// The nearest soldier that a search has met so far.
struct Nearest {
    soldier: Option<usize>,
    squared_distance: i64,
}

impl Nearest {
    const NONE: Self = Self {
        soldier: None,
        squared_distance: i64::MAX,
    };

    fn consider(&mut self, soldier: usize, squared_distance: i64) {
        if squared_distance < self.squared_distance {
            self.soldier = Some(soldier);
            self.squared_distance = squared_distance;
        }
    }
}
