//! Each unit before and after a patch, read from the tables by the game's declarations.

use std::collections::{BTreeMap, HashMap};

use super::path::{Part, StatPath};
use crate::combat::tables::{EXPLOSIONS, UNITS, WEAPONS};
use crate::combat::{Definition, EXPLOSION_SLOT, Rules, StatKind, StatList, UnitStats, Value};
use crate::combat::{Fighter, Roster, Stats, column};
use crate::diff::{Both, Comparison, Name, Row, RowChange, Status};
use crate::problem::Result;

/// The units of both sides.
pub(super) struct Versions<'a> {
    pub rules: Both<&'a dyn Rules>,
    /// By id.
    pub units: BTreeMap<String, UnitVersions>,
    /// How many units have each name.
    name_counts: HashMap<String, usize>,
}

/// One unit on both sides.
#[derive(Default)]
pub(super) struct UnitVersions {
    /// A side that lacks the unit has no stats for it.
    pub stats: Both<UnitStats>,
    /// It is `None` where the comparison lists no change of this unit.
    pub status: Option<Status>,
    /// What the comparison lists as changed.
    pub changes: Vec<StatPath>,
    /// The reason of each weapon that the times do not count, by slot.
    pub uncounted_weapons: Both<BTreeMap<u32, String>>,
}

impl UnitVersions {
    /// The new side's stats, or the old side's for a unit that was removed.
    pub(super) fn latest(&self) -> &UnitStats {
        if self.stats.new.id.is_empty() {
            &self.stats.old
        } else {
            &self.stats.new
        }
    }

    /// Its old id, if that changed.
    pub(super) fn renamed_from(&self) -> Option<&str> {
        let Both { old, new } = &self.stats;
        (!old.id.is_empty() && !new.id.is_empty() && old.id != new.id).then_some(&old.id)
    }

    fn name(&self) -> &str {
        self.latest().stats.text(column::NAME).unwrap_or_default()
    }

    /// Copies to the old side whatever was not compared, such as a column that it never had. The
    /// two sides then differ in the listed changes alone.
    fn equalise_uncompared(&mut self, definition: &Definition) {
        let Both { old, new } = &mut self.stats;
        if old.id.is_empty() || new.id.is_empty() {
            return;
        }
        for path in StatPath::differences(definition, old, new) {
            if !self.changes.contains(&path) {
                path.copy(new, old);
            }
        }
    }
}

/// One of the tables that hold the units' stats.
#[derive(Clone, Copy)]
enum Source<'a> {
    Units,
    Weapons,
    Explosions,
    WeaponList(&'a StatList),
    UnitList(&'a StatList),
}

impl<'a> Source<'a> {
    /// A weapon's own table comes before its lists.
    fn all(definition: &'a Definition) -> Vec<Self> {
        let mut all = vec![Self::Units, Self::Weapons, Self::Explosions];
        all.extend(definition.weapon_lists.iter().map(Self::WeaponList));
        all.extend(definition.unit_lists.iter().map(Self::UnitList));
        all
    }

    fn table(self) -> &'a str {
        match self {
            Self::Units => UNITS,
            Self::Weapons => WEAPONS,
            Self::Explosions => EXPLOSIONS,
            Self::WeaponList(list) | Self::UnitList(list) => &list.table,
        }
    }

    /// The id of the unit that a row belongs to.
    fn id(self, row: Row<'_>) -> &str {
        match self {
            Self::Units => row.text("id"),
            _ => row.text("unit"),
        }
    }

    /// The slot of the weapon that a row belongs to.
    fn slot(self, row: Row<'_>) -> Option<u32> {
        match self {
            Self::Units | Self::UnitList(_) => None,
            Self::Explosions => Some(EXPLOSION_SLOT),
            Self::Weapons | Self::WeaponList(_) => row.number("slot").map(|slot| slot as u32),
        }
    }

    /// Adds a row's values to `unit`.
    fn read(self, definition: &Definition, row: Row<'_>, unit: &mut UnitStats) {
        let slot = self.slot(row);
        self.id(row).clone_into(&mut unit.id);
        if let Some(slot) = slot.filter(|_| unit.part(slot).is_none()) {
            unit.set_weapon(slot, Some(Stats::default()));
        }
        let Some(stats) = unit.part_mut(slot) else {
            return;
        };
        if let Self::WeaponList(list) | Self::UnitList(list) = self {
            let value = parse(list.value.kind, row.text(&list.value.column));
            stats.set_entry(&list.prefix, row.text(&list.entry.column), value);
        } else {
            for stat in definition.stats_of(slot) {
                stats.set(&stat.column, parse(stat.kind, row.text(&stat.column)));
            }
        }
    }

    /// The paths that a changed row stands for. Columns that follow from others stand for none.
    fn changes(self, definition: &Definition, row: &RowChange<'_>) -> Vec<StatPath> {
        let slot = self.slot(row.latest);
        let is_whole_row = row.both().is_none();
        if let Self::WeaponList(list) | Self::UnitList(list) = self {
            let has_changed =
                is_whole_row || row.changed_columns().any(|name| name == list.value.column);
            let path = StatPath::entry(slot, list, row.latest.text(&list.entry.column));
            return if has_changed { vec![path] } else { Vec::new() };
        }
        if let Some(slot) = slot
            && is_whole_row
        {
            return vec![StatPath::whole_weapon(slot)];
        }
        let paths = row
            .changed_columns()
            .map(|name| StatPath::column(slot, name));
        paths
            .filter(|path| path.stat(definition).is_some())
            .collect()
    }
}

fn parse(kind: StatKind, cell: &str) -> Option<Value> {
    match kind {
        _ if cell.is_empty() => None,
        StatKind::Text | StatKind::Word => Some(Value::Text(cell.to_owned())),
        StatKind::Flag => Some(Value::Flag(cell == "true")),
        StatKind::Number(_) => cell.parse().ok().map(Value::Number),
    }
}

impl<'a> Versions<'a> {
    pub(super) fn read(comparison: &Comparison<'_>, rules: Both<&'a dyn Rules>) -> Result<Self> {
        let mut versions = Self {
            rules,
            units: BTreeMap::new(),
            name_counts: HashMap::new(),
        };
        for source in Source::all(rules.new.definition()) {
            versions.read_rows(comparison, source)?;
            versions.read_changes(comparison, source);
        }
        versions.join_renamed(comparison);
        for unit in versions.units.values_mut() {
            unit.equalise_uncompared(rules.new.definition());
            *versions
                .name_counts
                .entry(unit.name().to_owned())
                .or_default() += 1;
        }
        Ok(versions)
    }

    /// Some units of a roster, before and after a change. Of two with one id, the later is kept.
    pub(super) fn of_fighters(roster: &'a Roster, fighters: Vec<Both<&Fighter>>) -> Self {
        let mut by_id = BTreeMap::new();
        for unit in fighters {
            by_id.insert(&unit.new.id, unit);
        }
        let mut units = BTreeMap::new();
        for (id, unit) in by_id {
            let stats = unit.map(Fighter::to_stats);
            let changes = StatPath::differences(roster.definition(), &stats.old, &stats.new);
            let unit = UnitVersions {
                stats,
                status: (!changes.is_empty()).then_some(Status::Changed),
                changes,
                ..UnitVersions::default()
            };
            units.insert(id.clone(), unit);
        }
        let mut name_counts = HashMap::new();
        for unit in &roster.units {
            *name_counts.entry(unit.name.clone()).or_default() += 1;
        }
        Self {
            rules: Both {
                old: &*roster.rules,
                new: &*roster.rules,
            },
            units,
            name_counts,
        }
    }

    fn read_rows(&mut self, comparison: &Comparison<'_>, source: Source<'_>) -> Result<()> {
        let Both {
            old: old_rows,
            new: new_rows,
        } = comparison.whole(source.table())?;
        let rules = self.rules;
        for row in old_rows.iter().flat_map(|rows| rows.iter()) {
            let unit = self.unit_of(source, row);
            source.read(rules.old.definition(), row, &mut unit.stats.old);
            note_uncounted(source, row, &mut unit.uncounted_weapons.old);
        }
        for row in new_rows.iter().flat_map(|rows| rows.iter()) {
            let unit = self.unit_of(source, row);
            source.read(rules.new.definition(), row, &mut unit.stats.new);
            note_uncounted(source, row, &mut unit.uncounted_weapons.new);
        }
        Ok(())
    }

    fn read_changes(&mut self, comparison: &Comparison<'_>, source: Source<'_>) {
        let definition = self.definition();
        for row in comparison.changed(source.table()) {
            let unit = self.unit_of(source, row.latest);
            if matches!(source, Source::Units) && row.both().is_none() {
                unit.status = Some(Status::of(&row));
            }
            if matches!(unit.status, Some(Status::Added | Status::Removed)) {
                continue;
            }
            for path in source.changes(definition, &row) {
                // A weapon that was added or removed is one change, with all its lists.
                let is_covered = (unit.changes.iter())
                    .any(|listed| listed.part == Part::Whole && listed.slot == path.slot);
                if !is_covered {
                    unit.status = Some(Status::Changed);
                    unit.changes.push(path);
                }
            }
        }
    }

    fn unit_of(&mut self, source: Source<'_>, row: Row<'_>) -> &mut UnitVersions {
        self.units.entry(source.id(row).to_owned()).or_default()
    }

    pub(super) fn definition(&self) -> &'a Definition {
        self.rules.new.definition()
    }

    /// The units that the comparison lists, in the order of their entries in the report.
    pub(super) fn listed(&self) -> impl Iterator<Item = (&str, &UnitVersions)> {
        let listed = self.units.iter().filter(|(_, unit)| unit.status.is_some());
        listed.map(|(id, unit)| (id.as_str(), unit))
    }

    pub(super) fn name(&self, id: &str) -> Name {
        let name = self.units.get(id).map_or("", UnitVersions::name);
        Name {
            is_shared: !name.is_empty() && self.name_counts.get(name) > Some(&1),
            ..Name::new(id, name)
        }
    }
}

fn note_uncounted(source: Source<'_>, row: Row<'_>, reasons: &mut BTreeMap<u32, String>) {
    if matches!(source, Source::Weapons)
        && let Some(slot) = source.slot(row)
        && row.find("counted") == Some("false")
    {
        reasons.insert(slot, row.text("reason").to_owned());
    }
}
