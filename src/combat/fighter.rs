//! A unit that is ready to fight: the few figures that the engine computes with, beside all of its
//! declared stats.

use super::battle::{Body, Shot};
use super::rules::{Definition, Reason, column};
use super::stat::{MAX_FIGURE, Stats, UnitStats};
use super::time::{Schedule, frame_ticks, ticks};
use crate::problem::{Problem, Result};

/// The slot under which the tables list a unit's explosion.
pub(crate) const EXPLOSION_SLOT: u32 = 0;
/// The faction of a unit that names none.
pub(crate) const NO_SIDE: &str = "none";

/// A unit of a combat game.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Fighter {
    /// In lower case.
    pub id: String,
    pub name: String,
    /// The code of its faction, in lower case.
    pub side: String,
    /// From 1 to [`MAX_FIGURE`].
    pub hp: u32,
    /// A cost of 0 or less leaves the verdict by cost unknown.
    pub cost: f64,
    /// Whether it uses one weapon at a time. Otherwise all of them fire together.
    pub switches: bool,
    /// In the order of their slots.
    pub weapons: Vec<Weapon>,
    /// What bursts when it dies. The tables never count it.
    pub explosion: Option<Weapon>,
    /// Every declared stat of the unit itself, by column.
    pub stats: Stats,

    // The game fills in the rest.
    /// Units of one target class take the same hit from any weapon, so that a hit is worked out
    /// once for all of them. At first each unit is in a class of its own.
    pub target_class: String,
    /// Whether no player pays its cost, which earns ‡ and keeps it out of rankings by cost.
    pub has_placeholder_cost: bool,
    /// Whether it comes from another rule set, which keeps it out of every ranking.
    pub is_borrowed: bool,
    /// The hit points that it regains in a second. Only estimates use this.
    pub healing: f64,
    /// How it moves and aims in a battle.
    pub body: Body,
}

/// One of a fighter's weapons, or its explosion.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Weapon {
    /// From 1, or [`EXPLOSION_SLOT`].
    pub slot: u32,
    /// It may be empty.
    pub name: String,
    /// What it does to a plain target. What it does to a given one is a [`Hit`](super::Hit).
    pub damage: u32,
    /// When it hits. A weapon with a reload of 0 must never be counted.
    pub schedule: Schedule,
    /// Every declared stat of the weapon, by column.
    pub stats: Stats,

    // The game fills in the rest.
    /// Whether the times count it against the plain targets that it reaches.
    pub reason: Reason,
    /// How its hits get to their targets in a battle.
    pub shot: Shot,
}

/// Of the units at these positions, the one that more factions have than any other. Where units
/// share a name, a player who gives the name alone means this one.
pub(crate) fn most_shared<'a>(
    positions: &[usize],
    unit_at: impl Fn(usize) -> &'a Fighter,
) -> Option<usize> {
    let factions = |position: usize| unit_at(position).faction_codes().len();
    let most = positions.iter().map(|&position| factions(position)).max()?;
    let mut leaders = positions.to_vec();
    leaders.retain(|&position| factions(position) == most);
    match leaders[..] {
        [leader] => Some(leader),
        _ => None,
    }
}

impl Fighter {
    /// Reads the columns that every combat game has.
    pub(crate) fn new(unit: UnitStats, definition: &Definition) -> Result<Self> {
        let UnitStats {
            id,
            stats,
            weapons,
            explosion,
        } = unit;
        let hp = stats.number(column::HP).unwrap_or(0.0);
        if !(1.0..=f64::from(MAX_FIGURE)).contains(&hp) {
            let message = format!("`{id}` has {hp} hit points; expected 1 to {MAX_FIGURE}");
            return Err(Problem::new(message).into());
        }
        let cost = stats.number(column::COST).unwrap_or(0.0);
        Ok(Self {
            name: stats.text(column::NAME).unwrap_or(&id).to_owned(),
            side: stats.text(column::SIDE).unwrap_or(NO_SIDE).to_owned(),
            hp: hp as u32,
            cost,
            switches: stats.flag(column::SWITCHES),
            weapons: weapons
                .into_iter()
                .map(|(slot, stats)| Weapon::new(slot, stats, definition))
                .collect(),
            explosion: explosion.map(|stats| Weapon::new(EXPLOSION_SLOT, stats, definition)),
            target_class: id.clone(),
            has_placeholder_cost: cost <= 0.0,
            is_borrowed: false,
            healing: 0.0,
            body: Body::default(),
            id,
            stats,
        })
    }

    /// The codes of the factions that have it.
    pub(crate) fn faction_codes(&self) -> Vec<&str> {
        match &self.body.built_by {
            Some(codes) => codes.iter().map(String::as_str).collect(),
            None => vec![&self.side],
        }
    }

    /// The stats that it was made from, for trying a change.
    pub(crate) fn to_stats(&self) -> UnitStats {
        let weapons = self.weapons.iter();
        UnitStats {
            id: self.id.clone(),
            stats: self.stats.clone(),
            weapons: weapons
                .map(|weapon| (weapon.slot, weapon.stats.clone()))
                .collect(),
            explosion: self.explosion.as_ref().map(|weapon| weapon.stats.clone()),
        }
    }

    /// The weapon in a slot, or the explosion.
    pub(crate) fn weapon(&self, slot: u32) -> Option<&Weapon> {
        let mut weapons = self.weapons.iter().chain(&self.explosion);
        weapons.find(|weapon| weapon.slot == slot)
    }

    /// Whether rankings and counters by cost take it in.
    pub(crate) fn is_ranked(&self) -> bool {
        !self.has_placeholder_cost && !self.is_borrowed
    }
}

impl Weapon {
    fn new(slot: u32, stats: Stats, definition: &Definition) -> Self {
        let mut schedule = Schedule::new(
            ticks(stats.number(column::RELOAD).unwrap_or(0.0)),
            stats.number(column::BURST).unwrap_or(1.0) as u32,
            ticks(stats.number(column::BURST_GAP).unwrap_or(0.0)),
        );
        if let Some(frames_per_second) = definition.frames_per_second
            && definition.times_are_whole_frames
        {
            schedule = schedule.in_whole_frames(frame_ticks(frames_per_second));
        }
        Self {
            slot,
            name: stats.text(column::NAME).unwrap_or_default().to_owned(),
            damage: (stats.number(column::DAMAGE).unwrap_or(0.0) as u32).min(MAX_FIGURE),
            schedule,
            stats,
            reason: Reason::COUNTED,
            shot: Shot::default(),
        }
    }
}
