//! The address of one changeable thing in a unit, so that a change can be made or undone alone.

use std::collections::BTreeSet;
use std::fmt;

use crate::combat::{Definition, EXPLOSION_SLOT, Stat, StatList, Stats, UnitStats, Value};

/// One stat of a unit or of its weapon, one entry of a list, or a whole weapon.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct StatPath {
    /// The slot of the weapon that it belongs to. The unit's own stats have none.
    pub slot: Option<u32>,
    pub part: Part,
}

/// What a path names within a unit or a weapon.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Part {
    /// The weapon itself, which was added or removed.
    Whole,
    Column(String),
    Entry {
        prefix: String,
        name: String,
    },
}

impl StatPath {
    pub(crate) fn column(slot: Option<u32>, column: &str) -> Self {
        Self {
            slot,
            part: Part::Column(column.to_owned()),
        }
    }

    pub(crate) fn entry(slot: Option<u32>, list: &StatList, name: &str) -> Self {
        let part = Part::Entry {
            prefix: list.prefix.clone(),
            name: name.to_owned(),
        };
        Self { slot, part }
    }

    pub(crate) fn whole_weapon(slot: u32) -> Self {
        Self {
            slot: Some(slot),
            part: Part::Whole,
        }
    }

    /// The declaration of the stat, if the path names a column.
    pub(crate) fn stat<'a>(&self, definition: &'a Definition) -> Option<&'a Stat> {
        let Part::Column(column) = &self.part else {
            return None;
        };
        let mut stats = definition.stats_of(self.slot).iter();
        stats.find(|stat| stat.column == *column)
    }

    /// The declaration of the list, if the path names an entry.
    pub(crate) fn list<'a>(&self, definition: &'a Definition) -> Option<&'a StatList> {
        let Part::Entry { prefix, .. } = &self.part else {
            return None;
        };
        let mut lists = definition.lists_of(self.slot).iter();
        lists.find(|list| list.prefix == *prefix)
    }

    /// Its name in the game's files, if it is a column that has one: `weapon1.reloadtime`.
    pub(crate) fn key(&self, definition: &Definition) -> Option<String> {
        let key = self.stat(definition)?.key.as_ref()?;
        Some(Self::column(self.slot, key).to_string())
    }

    /// Its value in `unit`. A whole weapon has none.
    pub(crate) fn value<'a>(&self, unit: &'a UnitStats) -> Option<&'a Value> {
        let stats = unit.part(self.slot)?;
        match &self.part {
            Part::Whole => None,
            Part::Column(column) => stats.get(column),
            Part::Entry { prefix, name } => stats.list(prefix).get(name),
        }
    }

    /// Makes `unit` equal to `source` at this path.
    pub(crate) fn copy(&self, source: &UnitStats, unit: &mut UnitStats) {
        if self.part == Part::Whole
            && let Some(slot) = self.slot
        {
            unit.set_weapon(slot, source.part(self.slot).cloned());
            return;
        }
        self.set(unit, self.value(source).cloned());
    }

    /// Sets its value in `unit`, if the unit has the weapon that it belongs to.
    pub(crate) fn set(&self, unit: &mut UnitStats, value: Option<Value>) {
        match (&self.part, unit.part_mut(self.slot)) {
            (Part::Column(column), Some(stats)) => stats.set(column, value),
            (Part::Entry { prefix, name }, Some(stats)) => stats.set_entry(prefix, name, value),
            _ => {}
        }
    }

    /// Every path at which two units differ, in the order of the declarations.
    pub(crate) fn differences(
        definition: &Definition,
        old: &UnitStats,
        new: &UnitStats,
    ) -> Vec<Self> {
        let mut paths = Self::differences_within(definition, None, &old.stats, &new.stats);
        let slots: BTreeSet<u32> = old
            .weapons
            .keys()
            .chain(new.weapons.keys())
            .copied()
            .collect();
        for slot in slots.into_iter().chain([EXPLOSION_SLOT]) {
            match (old.part(Some(slot)), new.part(Some(slot))) {
                (Some(old), Some(new)) => {
                    paths.extend(Self::differences_within(definition, Some(slot), old, new));
                }
                (None, None) => {}
                _ => paths.push(Self::whole_weapon(slot)),
            }
        }
        paths
    }

    fn differences_within(
        definition: &Definition,
        slot: Option<u32>,
        old: &Stats,
        new: &Stats,
    ) -> Vec<Self> {
        let mut paths = Vec::new();
        for stat in definition.stats_of(slot) {
            if old.get(&stat.column) != new.get(&stat.column) {
                paths.push(Self::column(slot, &stat.column));
            }
        }
        for list in definition.lists_of(slot) {
            let old_entries = old.list(&list.prefix);
            let new_entries = new.list(&list.prefix);
            let names: BTreeSet<&String> = old_entries.keys().chain(new_entries.keys()).collect();
            for name in names {
                if old_entries.get(name) != new_entries.get(name) {
                    paths.push(Self::entry(slot, list, name));
                }
            }
        }
        paths
    }
}

/// The path as a report's JSON gives it: `hp`, `weapon1.reload`, `weapon1.damage.fort`.
impl fmt::Display for StatPath {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut words = Vec::new();
        match self.slot {
            Some(EXPLOSION_SLOT) => words.push("explosion".to_owned()),
            Some(slot) => words.push(format!("weapon{slot}")),
            None => {}
        }
        match &self.part {
            Part::Whole => {}
            Part::Column(column) => words.push(column.clone()),
            Part::Entry { prefix, name } => words.push(format!("{prefix}.{name}")),
        }
        out.write_str(&words.join("."))
    }
}
