//! One unit against another, in one direction.

use serde::Serialize;

use super::time::{Rate, Ticks, divide, seconds};
use super::volley::{self, Memo};
use super::weapon::{Reason, Target, effect};
use crate::games::kingdoms::unit::Unit;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(into = "&str")]
pub enum Status {
    Kills,
    /// It can hurt the target, but only with weapons that are left out.
    Untimed,
    Harmless,
}

impl Status {
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Kills => "kills",
            Self::Untimed => "untimed",
            Self::Harmless => "harmless",
        }
    }
}

impl From<Status> for &str {
    fn from(status: Status) -> Self {
        status.as_str()
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Kill {
    pub hits: u32,
    /// When the last hit lands; the first lands at 0.
    pub ticks: Ticks,
    /// Against a steady line of such targets.
    pub rate: Rate,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Attack {
    pub kill: Option<Kill>,
    /// †: it rests on a category value.
    pub unconfirmed: bool,
    /// `*`: a weapon that would do damage is left out.
    pub partial: bool,
}

impl Attack {
    pub fn status(&self) -> Status {
        match (self.kill.is_some(), self.partial) {
            (true, _) => Status::Kills,
            (false, true) => Status::Untimed,
            (false, false) => Status::Harmless,
        }
    }

    pub fn hits(&self) -> Option<u32> {
        self.kill.map(|kill| kill.hits)
    }

    pub fn seconds(&self) -> Option<f64> {
        self.kill.map(|kill| seconds(kill.ticks))
    }

    pub fn kills_per_minute(&self) -> Option<f64> {
        self.kill.map(|kill| kill.rate.per_minute())
    }
}

/// A counted weapon, reduced to what it does to one kind of target.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Gun {
    /// Above 0, like `reload`.
    pub damage: u32,
    pub reload: u64,
    pub slot: u8,
    pub unconfirmed: bool,
}

impl Gun {
    #[inline]
    fn kill(&self, hp: u32) -> Kill {
        let hits = hp.div_ceil(self.damage);
        let cycle = Ticks::from(hits) * Ticks::from(self.reload);
        Kill {
            hits,
            ticks: cycle - Ticks::from(self.reload),
            rate: Rate {
                kills: 1,
                ticks: cycle,
            },
        }
    }

    /// Its damage up to and including `instant`.
    #[inline]
    pub fn damage_by(&self, instant: Ticks) -> u128 {
        (divide(instant, self.reload).0 + 1) * u128::from(self.damage)
    }
}

/// What a unit brings against one kind of target.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Loadout {
    guns: [Gun; 3],
    count: u8,
    pub switches: bool,
    pub partial: bool,
}

impl Loadout {
    pub fn new(unit: &Unit, target: Target<'_>) -> Self {
        let mut loadout = Self {
            switches: unit.switches,
            ..Self::default()
        };
        for weapon in &unit.weapons {
            let effect = effect(weapon, target);
            loadout.partial |= effect.reason.is_left_out();
            if effect.reason == Reason::Counted {
                let unconfirmed = effect.multiplier.is_some();
                loadout.guns[usize::from(loadout.count)] = Gun {
                    damage: effect.damage,
                    reload: weapon.reload,
                    slot: weapon.slot,
                    unconfirmed,
                };
                loadout.count += 1;
            }
        }
        loadout
    }

    pub fn counted(&self) -> &[Gun] {
        &self.guns[..usize::from(self.count)]
    }

    /// The guns that fire at a target of `hp`: all of them, or a switching unit's best.
    #[inline]
    pub fn firing(&self, hp: u32) -> &[Gun] {
        let guns = self.counted();
        if self.switches && guns.len() > 1 {
            Self::quickest(guns, hp)
        } else {
            guns
        }
    }

    fn quickest(guns: &[Gun], hp: u32) -> &[Gun] {
        let kills = guns.iter().map(|gun| (gun, gun.kill(hp)));
        // `min_by` keeps the first of equals, which is the lower slot.
        let best = kills
            .min_by(|(_, a), (_, b)| a.ticks.cmp(&b.ticks).then_with(|| b.rate.compare(a.rate)));
        best.map_or(guns, |(gun, _)| std::slice::from_ref(gun))
    }
}

/// What `guns`, firing together, do to a target of `hp`.
#[inline(always)]
pub(super) fn attack(guns: &[Gun], partial: bool, hp: u32, memo: Option<&Memo>) -> Attack {
    let (kill, unconfirmed) = match guns {
        [] => (None, false),
        [gun] => (Some(gun.kill(hp)), gun.unconfirmed),
        _ => (
            volley::kill(guns, hp, memo),
            guns.iter().any(|gun| gun.unconfirmed),
        ),
    };
    Attack {
        kill,
        unconfirmed,
        partial,
    }
}
