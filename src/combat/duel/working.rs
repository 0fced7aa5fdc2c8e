//! How a duel's numbers come about, for `versus --explain` and the compare page.

use super::attack::damage_by;
use super::{Duel, Outcome};
use crate::combat::time::Ticks;
use crate::combat::{Fighter, Hit, Weapon};

/// One of the attacker's weapons against the defender.
#[derive(Debug, Clone)]
pub(crate) struct WeaponWorking<'a> {
    pub weapon: &'a Weapon,
    pub hit: Hit,
    /// Whether it fires: it is counted, and a switching unit has no quicker one.
    pub used: bool,
}

impl WeaponWorking<'_> {
    /// Its hits up to and including `instant`.
    pub(crate) fn hits_by(&self, instant: Ticks) -> u128 {
        if self.used {
            self.weapon.schedule.hits_by(instant)
        } else {
            0
        }
    }
}

/// A duel just after the hits of one instant.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Moment {
    pub ticks: Ticks,
    pub attacker_hp: u32,
    pub defender_hp: u32,
}

/// The explosion of a unit that may die in a duel, which the verdict does not count.
#[derive(Debug, Clone, Copy)]
pub(crate) struct UncountedExplosion<'a> {
    pub owner: &'a Fighter,
    /// What a direct hit would do to the other unit.
    pub damage: u32,
}

impl<'a> Duel<'a> {
    /// Each of the attacker's weapons against the defender.
    pub(crate) fn working(&self) -> Vec<WeaponWorking<'a>> {
        let loadout = &self.attacker.loadout;
        let firing = loadout.firing(self.defender().hp);
        let weapons = self.attacker().weapons.iter().zip(&loadout.hits);
        weapons
            .map(|(weapon, hit)| WeaponWorking {
                weapon,
                hit: hit.clone(),
                used: firing.iter().any(|gun| gun.slot == weapon.slot),
            })
            .collect()
    }

    /// Each instant at which a hit lands, until a unit falls. There may be billions, so take only
    /// what can be shown.
    pub(crate) fn timeline(&self) -> impl Iterator<Item = Moment> {
        let own_guns = self.attacker.loadout.firing(self.defender().hp);
        let other_guns = self.defender.loadout.firing(self.attacker().hp);
        let is_armed = !own_guns.is_empty() || !other_guns.is_empty();
        let mut next = is_armed.then_some(0);
        std::iter::from_fn(move || {
            let ticks = next.take()?;
            let moment = Moment {
                ticks,
                attacker_hp: hp_after(self.attacker(), damage_by(other_guns, ticks)),
                defender_hp: hp_after(self.defender(), damage_by(own_guns, ticks)),
            };
            if moment.attacker_hp > 0 && moment.defender_hp > 0 {
                let guns = own_guns.iter().chain(other_guns);
                next = guns.map(|gun| gun.schedule.next_hit_after(ticks)).min();
            }
            Some(moment)
        })
    }

    /// The explosions that would hurt the other unit, of each unit that may die.
    pub(crate) fn uncounted_explosions(&self) -> Vec<UncountedExplosion<'a>> {
        let mut explosions = Vec::new();
        let duel = self.pair().duel;
        for (unit, outcome) in [(&self.attacker, duel), (&self.defender, duel.reversed())] {
            if let Some(hit) = &unit.loadout.explosion
                && hit.damage > 0
                && !matches!(outcome, Outcome::Win | Outcome::None)
                && !explosions
                    .iter()
                    .any(|listed: &UncountedExplosion<'_>| listed.owner.id == unit.fighter.id)
            {
                explosions.push(UncountedExplosion {
                    owner: unit.fighter,
                    damage: hit.damage,
                });
            }
        }
        explosions
    }
}

fn hp_after(unit: &Fighter, damage: u128) -> u32 {
    u128::from(unit.hp).saturating_sub(damage) as u32
}
