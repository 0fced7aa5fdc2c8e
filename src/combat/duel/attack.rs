//! One unit against another, in one direction.

use serde::Serialize;

use super::volley::{self, RateCache};
use crate::combat::time::{Rate, Schedule, Ticks, seconds};

/// Whether an attack has a time.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(into = "&str")]
pub enum Status {
    Kills,
    /// It can hurt the target, but only with weapons that are left out.
    Untimed,
    Harmless,
}

impl Status {
    pub const fn as_str(self) -> &'static str {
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

/// How soon and how often an attack kills its target.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Kill {
    pub hits: u32,
    /// When the last hit lands. The first lands at 0.
    pub ticks: Ticks,
    /// The rate against a steady line of such targets.
    pub rate: Rate,
}

/// What one unit does to another.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Attack {
    pub kill: Option<Kill>,
    /// Whether it rests on something unconfirmed, which earns †.
    pub unconfirmed: bool,
    /// Whether a weapon that would do damage is left out, which earns `*`.
    pub partial: bool,
}

impl Attack {
    /// What `guns`, firing together, do to a target with `hp` hit points.
    #[inline(always)]
    pub(super) fn new(guns: &[Gun], partial: bool, hp: u32, cache: Option<&RateCache>) -> Self {
        Self {
            kill: (!guns.is_empty()).then(|| kill(guns, hp, cache)),
            unconfirmed: guns.iter().any(|gun| gun.unconfirmed),
            partial,
        }
    }

    pub(crate) fn status(&self) -> Status {
        if self.kill.is_some() {
            Status::Kills
        } else if self.partial {
            Status::Untimed
        } else {
            Status::Harmless
        }
    }

    pub(crate) fn hits(&self) -> Option<u32> {
        self.kill.map(|kill| kill.hits)
    }

    pub(crate) fn seconds(&self) -> Option<f64> {
        self.kill.map(|kill| seconds(kill.ticks))
    }

    pub(crate) fn kills_per_minute(&self) -> Option<f64> {
        self.kill.map(|kill| kill.rate.per_minute())
    }
}

/// A counted weapon, reduced to what it does to one class of target.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Gun {
    /// The damage of one hit. It is above 0, and so is the reload.
    pub damage: u32,
    pub schedule: Schedule,
    pub slot: u32,
    pub unconfirmed: bool,
}

impl Gun {
    /// Its damage up to and including `instant`.
    #[inline]
    pub(super) fn damage_by(&self, instant: Ticks) -> u128 {
        self.schedule.hits_by(instant) * u128::from(self.damage)
    }
}

/// The damage of all `guns` up to and including `instant`.
#[inline(always)]
pub(super) fn damage_by(guns: &[Gun], instant: Ticks) -> u128 {
    let mut damage = 0;
    for gun in guns {
        damage += gun.damage_by(instant);
    }
    damage
}

/// How one or more guns, firing together, kill a target with `hp` hit points.
#[inline(always)]
pub(super) fn kill(guns: &[Gun], hp: u32, cache: Option<&RateCache>) -> Kill {
    if let [gun] = guns
        && !gun.schedule.has_burst()
    {
        let hits = hp.div_ceil(gun.damage);
        let reload = Ticks::from(gun.schedule.reload);
        let cycle = Ticks::from(hits) * reload;
        return Kill {
            hits,
            ticks: cycle - reload,
            rate: Rate {
                kills: 1,
                ticks: cycle,
            },
        };
    }
    volley::kill(guns, hp, cache)
}
