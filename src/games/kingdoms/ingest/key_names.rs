//! From the key that a user typed in `--set` to a key in a unit's file.
//!
//! A stat goes by its key (`maxdamage`) or by its column (`hp`). Any other key must be one that
//! some unit has, since a misspelt one would change nothing and look as if it had.

use std::collections::BTreeSet;

use super::values;
use crate::combat::{Stat, StatKind, Stats};
use crate::formats::tdf::Entry;
use crate::game::overrides::Precision;
use crate::games::kingdoms::rule_set::{PerRuleSet, Units};
use crate::games::kingdoms::snapshot::plain_text;
use crate::games::kingdoms::stats::{DEFINITION, MULTIPLIERS, OTHER_KEYS};
use crate::games::kingdoms::unit_file::{
    EXPLOSION, ID_KEY, INFO, UnitFile, WEAPONS, weapon_section,
};
use crate::lookup;
use crate::problem::Problem;

/// One key in one unit's file.
pub(super) struct FileKey {
    /// The names of the sections that lead to it.
    pub sections: Vec<String>,
    pub name: String,
    /// What `+=` and `*=` start from.
    pub current: Option<String>,
    pub precision: Precision,
    /// The kind of its stat, if it is declared.
    kind: Option<StatKind>,
}

impl FileKey {
    /// `key` may start with the name of an inner section.
    fn new(section: &str, key: &str, current: Option<String>) -> Self {
        let mut sections = vec![section.to_owned()];
        sections.extend(key.split('.').map(str::to_owned));
        Self {
            name: sections.pop().unwrap_or_default(),
            sections,
            current,
            precision: Precision::Decimal,
            kind: None,
        }
    }

    fn of_stat(section: &str, stat: &Stat, stats: &Stats) -> Option<Self> {
        let key = stat.key.as_deref()?;
        // An explosion keeps the stats that its table lacks among its other keys.
        let current = stats.get(&stat.column).or(stats.list(OTHER_KEYS).get(key));
        let mut found = Self::new(section, key, current.map(plain_text));
        found.kind = Some(stat.kind);
        if matches!(stat.kind, StatKind::Number(range) if range.is_whole) {
            found.precision = Precision::Whole;
        }
        Some(found)
    }

    /// Checks a new value, and words a flag as the game does: the tables say `true`.
    pub(super) fn as_written(&self, value: String) -> Result<String, Problem> {
        let Some(kind) = self.kind.filter(|_| !value.is_empty()) else {
            return Ok(value);
        };
        let value = match value.to_lowercase().as_str() {
            "true" | "yes" if kind == StatKind::Flag => "1".to_owned(),
            "false" | "no" if kind == StatKind::Flag => "0".to_owned(),
            _ => value,
        };
        let entry = Entry {
            key: &self.name,
            value: value.as_str().into(),
            line: 0,
            span: 0..0,
            value_span: 0..0,
        };
        values::read(&entry, kind)?;
        // The game may not read the plus sign of `=+10`.
        match kind {
            StatKind::Number(_) => Ok(value.trim_start_matches('+').to_owned()),
            _ => Ok(value),
        }
    }
}

/// The undeclared keys that any unit has.
#[derive(Default)]
pub(super) struct KeyNames {
    of_units: BTreeSet<String>,
    /// These include `damage.CATEGORY` for each category.
    of_weapons: BTreeSet<String>,
}

/// A weapon or the explosion, with the name of its section.
struct Attack<'a> {
    section: &'static str,
    stats: &'a Stats,
}

fn attacks(file: &UnitFile) -> Vec<Attack<'_>> {
    let mut attacks = Vec::new();
    for (&slot, stats) in &file.unit.weapons {
        let section = weapon_section(slot);
        attacks.push(Attack { section, stats });
    }
    if let Some(stats) = &file.unit.explosion {
        let section = EXPLOSION;
        attacks.push(Attack { section, stats });
    }
    attacks
}

impl KeyNames {
    pub(super) fn gather(units: &PerRuleSet<Units>) -> Self {
        let mut names = Self::default();
        for file in units.standard.values().chain(units.crusades.values()) {
            let stats = &file.unit.stats;
            names
                .of_units
                .extend(stats.list(OTHER_KEYS).keys().cloned());
            let mut categories = Vec::from_iter(stats.text("category"));
            for attack in attacks(file) {
                let other_keys = attack.stats.list(OTHER_KEYS).keys().cloned();
                names.of_weapons.extend(other_keys);
                categories.extend(attack.stats.list(MULTIPLIERS).keys().map(String::as_str));
            }
            for category in categories {
                names.of_weapons.insert(format!("{MULTIPLIERS}.{category}"));
            }
        }
        names
    }

    /// The keys of `file` that `typed` names. Only `weapon*.KEY` can name several.
    pub(super) fn find(&self, typed: &str, file: &UnitFile) -> Result<Vec<FileKey>, Problem> {
        let (first, rest) = typed.split_once('.').unwrap_or((typed, ""));
        let wanted: &[&str] = match first {
            "weapon*" => &WEAPONS,
            "weapon1" => &WEAPONS[..1],
            "weapon2" => &WEAPONS[1..2],
            "weapon3" => &WEAPONS[2..],
            "explodeas" | "explosion" => &[EXPLOSION],
            _ => {
                let key = self.of_unit(typed, file);
                return key
                    .map(|key| vec![key])
                    .ok_or_else(|| self.unknown(typed, file));
            }
        };
        let mut attacks = attacks(file);
        attacks.retain(|attack| wanted.contains(&attack.section));
        if attacks.is_empty() {
            let problem = Problem::new(format!("this unit has no `{first}`"));
            return Err(problem.help("a new weapon or explosion needs a unit file"));
        }
        let mut keys = Vec::new();
        for attack in &attacks {
            keys.extend(self.of_attack(rest, attack, file));
        }
        if keys.is_empty() {
            return Err(self.unknown(typed, file));
        }
        Ok(keys)
    }

    fn of_unit(&self, typed: &str, file: &UnitFile) -> Option<FileKey> {
        let stats = &file.unit.stats;
        let (key, may_be_column) = without_prefix(typed);
        if let Some(stat) = declared(&DEFINITION.unit_stats, key, may_be_column) {
            return FileKey::of_stat(INFO, stat, stats);
        }
        let current = stats.list(OTHER_KEYS).get(key).map(plain_text);
        let current = current.or_else(|| file.unkept_keys.get(key).cloned());
        let is_known = current.is_some() || self.of_units.contains(key);
        is_known.then(|| FileKey::new(INFO, key, current))
    }

    fn of_attack(&self, typed: &str, attack: &Attack<'_>, file: &UnitFile) -> Option<FileKey> {
        let Attack { section, stats } = *attack;
        let (key, may_be_column) = without_prefix(typed);
        if let Some(stat) = declared(&DEFINITION.weapon_stats, key, may_be_column) {
            return FileKey::of_stat(section, stat, stats);
        }
        let unkept = file
            .unkept_keys
            .get(&format!("{}.{key}", section.to_lowercase()));
        if unkept.is_none() && !self.of_weapons.contains(key) {
            return None;
        }
        let current = match key.strip_prefix("damage.") {
            // A category that is not listed takes the full damage.
            Some(category) => {
                let listed = stats.list(MULTIPLIERS).get(category);
                Some(listed.map_or_else(|| "1".to_owned(), plain_text))
            }
            None => stats.list(OTHER_KEYS).get(key).map(plain_text),
        };
        Some(FileKey::new(section, key, current.or(unkept.cloned())))
    }

    fn unknown(&self, typed: &str, file: &UnitFile) -> Problem {
        let mut known = spellings(&DEFINITION.unit_stats, &self.of_units);
        for attack in attacks(file) {
            let section = attack.section.to_lowercase();
            for key in spellings(&DEFINITION.weapon_stats, &self.of_weapons) {
                known.push(format!("{section}.{key}"));
            }
        }
        let problem = lookup::unknown("key", typed, known.iter().map(String::as_str));
        let of_first_weapon = format!("weapon1.{typed}");
        match typed {
            ID_KEY | "id" => problem.help("a unit's id cannot be set"),
            "mana" => problem.help("did you mean `cost`, or `max_mana`?"),
            _ if known.contains(&of_first_weapon) => {
                problem.help(format!("did you mean `{of_first_weapon}`?"))
            }
            _ => problem,
        }
    }
}

/// `category` is both a column and another key of the file. The column wins, unless the key has
/// one of these prefixes. The flag says that it has none.
fn without_prefix(typed: &str) -> (&str, bool) {
    match typed.split_once('.') {
        Some(("unitinfo" | OTHER_KEYS, key)) => (key, false),
        _ => (typed, true),
    }
}

fn declared<'a>(stats: &'a [Stat], name: &str, may_be_column: bool) -> Option<&'a Stat> {
    let mut stats = stats.iter();
    stats.find(|stat| stat.key.as_deref() == Some(name) || (may_be_column && stat.column == name))
}

/// Every name that these stats and keys can be set by.
fn spellings(stats: &[Stat], other_keys: &BTreeSet<String>) -> Vec<String> {
    let mut names = Vec::new();
    for stat in stats {
        if let Some(key) = &stat.key {
            names.push(key.clone());
            names.push(stat.column.clone());
        }
    }
    names.extend(other_keys.iter().cloned());
    names
}
