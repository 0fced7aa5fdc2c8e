//! What one unit's weapons do to one target.

use smallvec::SmallVec;

use super::attack::{Gun, kill};
use crate::combat::{Fighter, Hit, Rules};
use crate::problem::{Problem, Result};

/// What a unit brings against one class of target.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Loadout {
    /// The weapons that are counted. Most units have one, which the pair loop finds in place.
    pub(super) guns: SmallVec<[Gun; 1]>,
    pub(super) switches: bool,
    /// Whether a weapon that would do damage is left out.
    pub(super) partial: bool,
    /// One for each of the unit's weapons.
    pub hits: Vec<Hit>,
    pub explosion: Option<Hit>,
}

impl Loadout {
    pub(crate) fn new(rules: &dyn Rules, unit: &Fighter, target: &Fighter) -> Result<Self> {
        let mut guns = SmallVec::new();
        let mut hits = Vec::with_capacity(unit.weapons.len());
        for weapon in &unit.weapons {
            let hit = rules.hit(unit, weapon, target)?;
            if hit.reason.is_counted() {
                if hit.damage == 0 || weapon.schedule.reload == 0 {
                    let message = format!(
                        "weapon {} of `{}` is counted against `{}`, but its damage or its reload \
                         is 0",
                        weapon.slot, unit.id, target.id
                    );
                    return Err(Problem::new(message).into());
                }
                guns.push(Gun {
                    damage: hit.damage,
                    schedule: weapon.schedule,
                    slot: weapon.slot,
                    unconfirmed: hit.unconfirmed,
                });
            }
            hits.push(hit);
        }
        let explosion = match &unit.explosion {
            Some(explosion) => Some(rules.hit(unit, explosion, target)?),
            None => None,
        };
        Ok(Self {
            guns,
            switches: unit.switches,
            partial: hits.iter().any(|hit| hit.reason.is_left_out()),
            hits,
            explosion,
        })
    }

    /// The guns that fire at a target with `hp` hit points: all, or a switching unit's best.
    #[inline(always)]
    pub(super) fn firing(&self, hp: u32) -> &[Gun] {
        if self.switches && self.guns.len() > 1 {
            quickest(&self.guns, hp)
        } else {
            &self.guns
        }
    }

    /// Whether the exact method gives the same results for both.
    pub(crate) fn gives_same_times(&self, other: &Self) -> bool {
        self.guns == other.guns
            && self.partial == other.partial
            && (self.switches == other.switches || self.guns.len() < 2)
    }

    pub(super) fn is_one_plain_gun_at_most(&self) -> bool {
        self.guns.len() <= 1 && !self.fires_volleys()
    }

    /// Whether its kill rate takes a search to find, and so is worth keeping.
    pub(crate) fn fires_volleys(&self) -> bool {
        (!self.switches && self.guns.len() > 1)
            || self.guns.iter().any(|gun| gun.schedule.has_burst())
    }
}

/// The one gun that kills soonest. A tie goes to the higher kill rate, and then to the lower slot.
fn quickest(guns: &[Gun], hp: u32) -> &[Gun] {
    let mut best = &guns[..1];
    let mut best_kill = kill(best, hp, None);
    for gun in guns[1..].chunks(1) {
        let kill = kill(gun, hp, None);
        let order = kill.ticks.cmp(&best_kill.ticks);
        if order
            .then_with(|| best_kill.rate.compare(kill.rate))
            .is_lt()
        {
            best = gun;
            best_kill = kill;
        }
    }
    best
}
