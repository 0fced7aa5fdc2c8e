//! Figures that cannot work as they are written. These are exact, and need no battle.

use std::collections::BTreeSet;

use serde::Serialize;

use crate::combat::time::{frame_ticks, seconds, ticks};
use crate::combat::{Definition, Fighter, Roster, StatKind, Weapon, column};

/// A reload such as 1.3333 is meant as a whole frame, and loses nothing worth a mention.
const MIN_TRUNCATED_SECONDS: f64 = 0.001;

/// A figure of one weapon that cannot work.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Fault {
    pub unit: usize,
    pub slot: u32,
    pub kind: FaultKind,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(crate) enum FaultKind {
    /// A shot costs more than its unit's pool holds.
    Unaffordable { mana: f64, pool: f64 },
    /// The minimum range is beyond the range.
    NoRange { min_range: f64, range: f64 },
    /// Its damage is listed for a category, or a unit, that does not exist.
    UnknownCategory { category: String },
    /// The game drops the fraction of a frame.
    TruncatedReload { written: f64, actual: f64 },
}

impl FaultKind {
    /// The faults that cost a unit its weapon come first.
    fn order(&self) -> u8 {
        match self {
            Self::Unaffordable { .. } => 0,
            Self::NoRange { .. } => 1,
            Self::UnknownCategory { .. } => 2,
            Self::TruncatedReload { .. } => 3,
        }
    }
}

pub(super) fn find(roster: &Roster) -> Vec<Fault> {
    let definition = roster.definition();
    let known = target_names(roster);
    let mut faults = Vec::new();
    for (index, unit) in roster.units.iter().enumerate() {
        for weapon in &unit.weapons {
            let mut kinds = unusable(unit, weapon);
            kinds.extend(unknown_categories(definition, weapon, &known));
            kinds.extend(truncated_reload(definition, weapon));
            for kind in kinds {
                faults.push(Fault {
                    unit: index,
                    slot: weapon.slot,
                    kind,
                });
            }
        }
    }
    faults.sort_by_key(|fault| fault.kind.order());
    faults
}

/// Every name that a weapon's damage could be listed under: the units' ids, their words such as a
/// category, and the entries of their own lists such as a class of armour.
fn target_names(roster: &Roster) -> BTreeSet<String> {
    let definition = roster.definition();
    let mut names = BTreeSet::new();
    for unit in &roster.units {
        names.insert(unit.id.clone());
        for stat in &definition.unit_stats {
            if let (StatKind::Word, Some(word)) = (stat.kind, unit.stats.text(&stat.column)) {
                names.insert(word.to_owned());
            }
        }
        for list in &definition.unit_lists {
            names.extend(unit.stats.list(&list.prefix).keys().cloned());
        }
    }
    names
}

fn unusable(unit: &Fighter, weapon: &Weapon) -> Vec<FaultKind> {
    let shot = &weapon.shot;
    let mut kinds = Vec::new();
    if shot.mana > unit.body.mana {
        kinds.push(FaultKind::Unaffordable {
            mana: shot.mana,
            pool: unit.body.mana,
        });
    }
    if let Some(range) = shot
        .range
        .filter(|&range| !shot.is_melee && range < shot.min_range)
    {
        kinds.push(FaultKind::NoRange {
            min_range: shot.min_range,
            range,
        });
    }
    kinds
}

fn unknown_categories(
    definition: &Definition,
    weapon: &Weapon,
    known: &BTreeSet<String>,
) -> Vec<FaultKind> {
    let mut kinds = Vec::new();
    for list in &definition.weapon_lists {
        if !matches!(list.value.kind, StatKind::Number(_)) {
            continue;
        }
        for name in weapon.stats.list(&list.prefix).keys() {
            if !known.contains(name) {
                kinds.push(FaultKind::UnknownCategory {
                    category: name.clone(),
                });
            }
        }
    }
    kinds
}

fn truncated_reload(definition: &Definition, weapon: &Weapon) -> Option<FaultKind> {
    let frame = frame_ticks(definition.frames_per_second?);
    let written = weapon.stats.number(column::RELOAD)?;
    let actual = seconds((ticks(written) / frame).max(1) * frame);
    let is_truncated = written - actual >= MIN_TRUNCATED_SECONDS;
    is_truncated.then_some(FaultKind::TruncatedReload { written, actual })
}
