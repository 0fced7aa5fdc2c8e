//! Declares the columns of the fighters' and weapons' tables as the engine's stats.
//!
//! Some names mean something to the engine, such as `hp` and `reload`. Every other column that
//! `show` lists is a stat too: the tables and pages have it, and `hit` can read it.

use super::section::Section;
use crate::combat::{self, Range, Stat, StatKind, StatList, Visibility, column};
use crate::games::pack::definition::{Definition, alias};
use crate::games::pack::table::PackTable;
use crate::games::pack::value::Value;
use crate::lookup;
use crate::problem::{Error, Problem, Result};
use crate::table::Kind;

/// What a unit can build, in the order of its menu.
pub(super) const BUILDS: &str = "builds";
/// The factions that can build a unit.
pub(super) const BUILT_BY: &str = "built_by";
/// The column of a list's table that names an entry.
pub(super) const ENTRY: &str = "entry";

const AMOUNT: StatKind = StatKind::Number(Range::DECIMAL);
const SHARE: StatKind = StatKind::Number(Range {
    max: 1.0,
    ..Range::DECIMAL
});
const ROUNDS: StatKind = StatKind::Number(Range {
    max: combat::time::MAX_BURST as f64,
    ..Range::DAMAGE
});

const UNIT_COLUMNS: [(&str, StatKind); 15] = [
    (column::SIDE, StatKind::Word),
    (column::HP, StatKind::Number(Range::HIT_POINTS)),
    (column::COST, StatKind::Number(Range::SIGNED_DECIMAL)),
    ("category", StatKind::Word),
    ("speed", AMOUNT),
    ("size", AMOUNT),
    ("ground", StatKind::Word),
    (column::SWITCHES, StatKind::Flag),
    ("placeholder", StatKind::Flag),
    ("never_fielded", StatKind::Flag),
    ("healing", AMOUNT),
    ("max_mana", AMOUNT),
    ("mana_recharge", AMOUNT),
    ("build_time", AMOUNT),
    ("build_power", AMOUNT),
];
const WEAPON_COLUMNS: [(&str, StatKind); 13] = [
    (column::DAMAGE, StatKind::Number(Range::DAMAGE)),
    (column::RELOAD, StatKind::Number(Range::ANY_RELOAD)),
    (column::BURST, ROUNDS),
    (column::BURST_GAP, StatKind::Number(Range::ANY_RELOAD)),
    ("range", AMOUNT),
    ("min_range", AMOUNT),
    ("melee", StatKind::Flag),
    ("shot_speed", AMOUNT),
    ("splash_radius", AMOUNT),
    ("splash_edge", SHARE),
    ("mana_per_shot", AMOUNT),
    ("left_out", StatKind::Word),
    ("not_counted", StatKind::Word),
];
/// The engine's tables have these columns of their own.
const TAKEN_NAMES: [&str; 5] = ["id", "unit", "slot", "counted", "reason"];
/// Pages say these in other ways.
const NEVER_SHOWN: [&str; 4] = ["placeholder", "never_fielded", "left_out", "not_counted"];
/// The columns that every duel reads, whatever the pack's `hit` does.
const DUEL_COLUMNS: [&str; 6] = [
    column::HP,
    column::COST,
    column::DAMAGE,
    column::RELOAD,
    column::BURST,
    column::BURST_GAP,
];
const BETTER_HIGH: [&str; 6] = [
    column::HP,
    "speed",
    "healing",
    column::DAMAGE,
    column::BURST,
    "range",
];
const BETTER_LOW: [&str; 4] = [column::COST, "build_time", column::RELOAD, "min_range"];

/// The stats of a unit or of a weapon, and the column that each comes from.
#[derive(Debug, Default)]
pub(super) struct Columns {
    pub(super) stats: Vec<(usize, Stat)>,
    pub(super) lists: Vec<(usize, StatList)>,
}

/// The stats of a pack's units and weapons.
#[derive(Debug)]
pub(super) struct Layout {
    pub(super) unit: Columns,
    pub(super) weapon: Columns,
}

impl Layout {
    /// With no table of weapons, `weapons` is the fighters' table.
    pub(super) fn new(
        pack: &Definition,
        section: &Section,
        fighters: &PackTable,
        weapons: &PackTable,
    ) -> Result<Self> {
        let mut unit = Declarer::new(section, fighters);
        unit.add_name();
        unit.add_known(&UNIT_COLUMNS);
        let mut weapon = Declarer::new(section, weapons);
        if section.weapons.is_some() {
            weapon.add_name();
        }
        weapon.add_known(&WEAPON_COLUMNS);
        if section.weapons.is_some() {
            weapon.add_shown();
        } else {
            unit.used.extend(&weapon.used);
        }
        let slots = section.slots.iter().chain(&section.explosion);
        unit.used
            .extend(slots.filter_map(|slot| fighters.plan.column(slot)));
        unit.add_shown();

        let layout = Self {
            unit: unit.columns,
            weapon: weapon.columns,
        };
        let mut problems = layout.check_names(pack, section, fighters, weapons);
        for (columns, table, needed) in [
            (&layout.unit, fighters, [column::HP, column::COST]),
            (&layout.weapon, weapons, [column::DAMAGE, column::RELOAD]),
        ] {
            for name in needed
                .into_iter()
                .filter(|name| columns.stat(name).is_none())
            {
                let problem = Problem::new(format!(
                    "combat needs a column `{name}` in the table `{}`",
                    table.name()
                ))
                .help(format!(
                    "add {name} = \"...\" under [tables.{}.columns]",
                    table.name()
                ));
                problems.push(pack.locate(problem, &["combat", "fighters"]));
            }
        }
        Error::unless_empty(problems)?;
        Ok(layout)
    }

    /// An error for each setting of the section that names a column which does not exist.
    fn check_names(
        &self,
        pack: &Definition,
        section: &Section,
        fighters: &PackTable,
        weapons: &PackTable,
    ) -> Vec<Problem> {
        let mut problems = Vec::new();
        for (setting, names) in [
            ("slots", &section.slots[..]),
            ("explosion", section.explosion.as_slice()),
        ] {
            for typed in names
                .iter()
                .filter(|typed| fighters.plan.column(typed).is_none())
            {
                let known = fighters.plan.columns.iter().map(String::as_str);
                problems.push(pack.locate(
                    lookup::unknown("column", typed, known),
                    &["combat", setting, typed],
                ));
            }
        }
        let known: Vec<&str> = self.unit.names().chain(self.weapon.names()).collect();
        for (setting, names) in [("listed", &section.listed), ("hidden", &section.hidden)] {
            for typed in names
                .iter()
                .filter(|typed| !known.contains(&alias(typed).as_str()))
            {
                let problem = lookup::unknown("shown column", typed, known.iter().copied());
                problems.push(pack.locate(problem, &["combat", setting, typed]));
            }
        }
        let expected_key = if section.slots.is_empty() { 2 } else { 1 };
        if fighters.plan.key_columns != 1 {
            let problem = Problem::new("the fighters' table needs a key of one column");
            problems.push(pack.locate(problem, &["combat", "fighters"]));
        } else if section.weapons.is_some() && weapons.plan.key_columns != expected_key {
            let problem = Problem::new("this does not say which unit has which weapon").help(
                "with `slots`, the weapons' key is one column; else it is the unit and one more",
            );
            problems.push(pack.locate(problem, &["combat", "weapons"]));
        }
        problems
    }

    pub(super) fn definition(&self, pack: &Definition, section: &Section) -> combat::Definition {
        let mut weapon_stats: Vec<Stat> = self
            .weapon
            .stats
            .iter()
            .map(|(_, stat)| stat.clone())
            .collect();
        for stat in &mut weapon_stats {
            stat.in_explosions = section.explosion.is_some();
        }
        combat::Definition {
            game: pack.id.clone(),
            cost_word: section.cost_word(),
            has_rule_sets: false,
            unit_stats: self
                .unit
                .stats
                .iter()
                .map(|(_, stat)| stat.clone())
                .collect(),
            weapon_stats,
            unit_lists: self
                .unit
                .lists
                .iter()
                .map(|(_, list)| list.clone())
                .collect(),
            weapon_lists: self
                .weapon
                .lists
                .iter()
                .map(|(_, list)| list.clone())
                .collect(),
            reasons_about: "`counted`, or why the times do not count it.".to_owned(),
            frames_per_second: section.frames_per_second,
            times_are_whole_frames: section.frames_per_second.is_some(),
        }
    }
}

impl Columns {
    pub(super) fn stat(&self, name: &str) -> Option<&Stat> {
        self.stats
            .iter()
            .map(|(_, stat)| stat)
            .find(|stat| stat.column == name)
    }

    /// The name of each stat and list, with the position of its column.
    pub(super) fn positions(&self) -> impl Iterator<Item = (usize, &str)> {
        let stats = self
            .stats
            .iter()
            .map(|(position, stat)| (*position, stat.column.as_str()));
        stats.chain(
            self.lists
                .iter()
                .map(|(position, list)| (*position, list.prefix.as_str())),
        )
    }

    pub(super) fn names(&self) -> impl Iterator<Item = &str> {
        self.positions().map(|(_, name)| name)
    }
}

/// Gathers the stats of one table.
struct Declarer<'a> {
    section: &'a Section,
    table: &'a PackTable,
    columns: Columns,
    /// The positions of the columns that need no further stat.
    used: Vec<usize>,
    /// The positions of the columns that duels read, or that those are worked out from.
    behind_duels: Vec<usize>,
}

impl<'a> Declarer<'a> {
    fn new(section: &'a Section, table: &'a PackTable) -> Self {
        Self {
            section,
            table,
            columns: Columns::default(),
            used: (0..table.plan.key_columns).collect(),
            behind_duels: table.plan.columns_behind(&DUEL_COLUMNS),
        }
    }

    /// A table with no `name` goes by the last column of its key. A translation is no stat.
    fn add_name(&mut self) {
        let plan = &self.table.plan;
        let english = plan
            .definition
            .name
            .as_ref()
            .map_or(column::NAME, |name| name.in_english());
        self.add_stat(
            plan.column(english).unwrap_or(plan.key_columns - 1),
            column::NAME,
            StatKind::Text,
        );
        let names = plan.definition.name.iter().flat_map(|name| name.all());
        self.used
            .extend(names.filter_map(|(_, typed)| plan.column(typed)));
    }

    fn add_known(&mut self, known: &[(&str, StatKind)]) {
        for &(name, kind) in known {
            if let Some(position) = self.table.plan.column(name) {
                self.add_stat(position, name, kind);
            }
        }
    }

    fn add_shown(&mut self) {
        let plan = &self.table.plan;
        let lists = [BUILDS, BUILT_BY]
            .into_iter()
            .filter_map(|name| plan.column(name));
        for position in plan.shown.iter().copied().chain(lists) {
            let name = alias(&plan.columns[position]);
            // Of `Cost` and `cost`, the engine takes the one that is spelt as it would spell it.
            let is_outranked = plan.column(&name) != Some(position)
                || self.columns.names().any(|known| known == name);
            if self.used.contains(&position) || is_outranked || TAKEN_NAMES.contains(&&*name) {
                continue;
            }
            let mut cells = (0..self.table.len()).map(|row| self.table.cell(row, position));
            if [BUILDS, BUILT_BY].contains(&&*name) || cells.any(|cell| cell.is_nested()) {
                self.add_list(position, &name);
                continue;
            }
            let kind = match self.table.kinds[position] {
                Kind::Text => StatKind::Text,
                Kind::Flag => StatKind::Flag,
                Kind::Integer => StatKind::Number(Range::SIGNED_COUNT),
                Kind::Computed | Kind::Exact => StatKind::Number(Range::SIGNED_DECIMAL),
            };
            self.add_stat(position, &name, kind);
        }
    }

    fn new_stat(&self, position: usize, name: &str, kind: StatKind) -> Stat {
        let plan = &self.table.plan;
        let own_name = &plan.columns[position];
        let label = plan.definition.labels.of_column(own_name);
        let key = self.table.source_of(position).map(|source| {
            let source = &plan.columns[source];
            let steps = [Some(source.as_str()), plan.replacing_field(source)];
            steps
                .into_iter()
                .flatten()
                .collect::<Vec<_>>()
                .join(".")
                .to_lowercase()
        });
        let mut stat = Stat::new(
            name,
            &key.unwrap_or_default(),
            kind,
            label.map_or("", |label| label.in_english()),
        );
        stat.feeds_duels = !DUEL_COLUMNS.contains(&name) && self.behind_duels.contains(&position);
        if plan.definition.better.of_column(own_name).is_some() {
            stat.better = plan.definition.better(own_name);
        } else if BETTER_HIGH.contains(&name) {
            stat = stat.higher_is_better();
        } else if BETTER_LOW.contains(&name) {
            stat = stat.lower_is_better();
        }
        if NEVER_SHOWN.contains(&name)
            || self.section.hidden.iter().any(|typed| alias(typed) == name)
        {
            stat.visibility = Visibility::Hidden;
        } else if [column::HP, column::COST].contains(&name)
            || self.section.listed.iter().any(|typed| alias(typed) == name)
        {
            stat.visibility = Visibility::List;
        }
        stat
    }

    fn add_stat(&mut self, position: usize, name: &str, kind: StatKind) {
        self.columns
            .stats
            .push((position, self.new_stat(position, name, kind)));
        self.used.push(position);
    }

    fn add_list(&mut self, position: usize, name: &str) {
        let mut values = Vec::new();
        for row in 0..self.table.len() {
            let cell = self.table.cell(row, position);
            values.extend(cell.members().iter().map(|member| member.value.clone()));
            values.extend_from_slice(cell.items());
        }
        let kind = match name {
            BUILDS => StatKind::Number(Range::COUNT),
            BUILT_BY => StatKind::Flag,
            _ if values.iter().all(|value| value.as_number().is_some()) => {
                StatKind::Number(Range::SIGNED_DECIMAL)
            }
            _ if values.iter().all(|value| matches!(value, Value::Flag(_))) => StatKind::Flag,
            _ => StatKind::Text,
        };
        let mut value = self.new_stat(position, name, kind);
        let about = std::mem::take(&mut value.about);
        "value".clone_into(&mut value.column);
        value.key = None;
        if name == BUILDS {
            value.visibility = Visibility::Hidden;
        }
        let list = StatList {
            table: name.to_owned(),
            about,
            prefix: name.to_owned(),
            entry: Stat::new(ENTRY, "", StatKind::Word, "The entry's name."),
            value,
            absent_value: None,
            is_unconfirmed: false,
            derived: None,
        };
        self.columns.lists.push((position, list));
        self.used.push(position);
    }
}
