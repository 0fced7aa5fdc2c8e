//! How an attack's numbers come about, for `--explain` and the compare page.

use super::attack::Loadout;
use super::time::Ticks;
use super::weapon::{Effect, effect};
use crate::games::kingdoms::unit::{Unit, Weapon};

#[derive(Debug, Clone, Copy)]
pub struct WeaponWorking<'a> {
    pub weapon: &'a Weapon,
    pub effect: Effect,
    /// Whether it fires: it counts, and a switching unit has no quicker one. If so, it takes `effect.damage`
    /// from the target at 0 and after each reload, which is all that a chart of the duel needs.
    pub used: bool,
}

impl WeaponWorking<'_> {
    /// Its hits up to and including `instant`.
    pub fn hits_by(&self, instant: Ticks) -> u128 {
        if self.used {
            instant / Ticks::from(self.weapon.reload) + 1
        } else {
            0
        }
    }
}

/// Each of the attacker's weapons against the defender.
pub fn working<'a>(attacker: &'a Unit, defender: &Unit) -> Vec<WeaponWorking<'a>> {
    let loadout = Loadout::new(attacker, defender.into());
    let firing = loadout.firing(defender.hp);
    let work = |weapon: &'a Weapon| WeaponWorking {
        weapon,
        effect: effect(weapon, defender.into()),
        used: firing.iter().any(|gun| gun.slot == weapon.slot),
    };
    attacker.weapons.iter().map(work).collect()
}

/// A duel just after the hits of one instant.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Moment {
    pub ticks: Ticks,
    /// Of the first unit and of the second.
    pub hp: [u32; 2],
}

/// Each instant of a duel at which a hit lands, until a unit falls. There may be billions: take what can be shown.
pub fn timeline<'a>(first: &'a Unit, second: &'a Unit) -> impl Iterator<Item = Moment> + 'a {
    let incoming = [working(second, first), working(first, second)];
    let mut next = incoming.iter().flatten().any(|work| work.used).then_some(0);
    std::iter::from_fn(move || {
        let ticks = next?;
        let left = |unit: &Unit, weapons: &[WeaponWorking<'_>]| {
            let taken = weapons
                .iter()
                .map(|work| work.hits_by(ticks) * u128::from(work.effect.damage))
                .sum();
            u128::from(unit.hp).saturating_sub(taken) as u32
        };
        let hp = [left(first, &incoming[0]), left(second, &incoming[1])];
        let firing = incoming
            .iter()
            .flatten()
            .filter(|work| work.used && !hp.contains(&0));
        next = firing
            .map(|work| work.hits_by(ticks) * Ticks::from(work.weapon.reload))
            .min();
        Some(Moment { ticks, hp })
    })
}
