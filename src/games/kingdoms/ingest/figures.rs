//! From a unit file's sections to its stats.
//!
//! Each key ends in one of three places: a declared stat, the list of other keys that bear on
//! play, or the unkept keys, which only `diff` looks at. A bad value is reported and reads as
//! absent, so that the rest of the file is still checked.

use std::collections::BTreeMap;

use super::faults::Faults;
use super::keys;
use super::values::{self, as_word};
use crate::combat::{MAX_FIGURE, NO_SIDE, Range, Stat, StatKind, Stats, UnitStats, Value, column};
use crate::formats::tdf::{Entry, Section};
use crate::games::kingdoms::method::WEAPON_TYPES;
use crate::games::kingdoms::snapshot;
use crate::games::kingdoms::stats::{DEFINITION, MULTIPLIERS, OTHER_KEYS};
use crate::games::kingdoms::unit_file::{DAMAGE, EXPLOSION, ID_KEY, SECTIONS, WEAPONS};
use crate::problem::Problem;

const MAX_MULTIPLIERS: usize = 256;

/// What a unit file holds. It means something only if reading it gave no error.
pub(super) struct Figures {
    pub unit: UnitStats,
    pub unkept_keys: BTreeMap<String, String>,
}

/// Reads a file whose `[UNITINFO]` is `info`.
pub(super) fn read(root: &Section<'_>, info: &Section<'_>, faults: &mut Faults<'_>) -> Figures {
    let mut reader = Reader {
        faults,
        unkept_keys: BTreeMap::new(),
    };
    let mut unit = reader.unit(info);
    for (slot, name) in (1..).zip(WEAPONS) {
        if let Some(section) = root.section(name) {
            unit.weapons.insert(slot, reader.weapon(section));
        }
    }
    if let Some(section) = root.section(EXPLOSION) {
        unit.explosion = Some(reader.explosion(section));
    }
    for section in &root.sections {
        if !keys::is_among(section.name, &SECTIONS) {
            let prefix = as_word(section.name) + ".";
            for (key, entry) in filled_entries(section) {
                reader.leave_unkept(&prefix, &key, entry);
            }
        }
    }
    Figures {
        unit,
        unkept_keys: reader.unkept_keys,
    }
}

/// Entries by their lower-case key, which starts with the names of the sections that hold it.
type Entries<'s, 'a> = BTreeMap<String, &'s Entry<'a>>;

/// A section's entries and those of its subsections. The last of a repeated key or section
/// counts, and an empty value is no entry.
pub(super) fn filled_entries<'s, 'a>(section: &'s Section<'a>) -> Entries<'s, 'a> {
    let mut entries = Entries::new();
    for entry in &section.entries {
        entries.insert(as_word(entry.key), entry);
    }
    entries.retain(|_, entry| !entry.value.is_empty());
    let mut last_sections = BTreeMap::new();
    for inner in &section.sections {
        last_sections.insert(as_word(inner.name), inner);
    }
    for (name, inner) in last_sections {
        for (key, entry) in filled_entries(inner) {
            entries.insert(format!("{name}.{key}"), entry);
        }
    }
    entries
}

struct Reader<'r, 'f> {
    faults: &'r mut Faults<'f>,
    unkept_keys: BTreeMap<String, String>,
}

impl Reader<'_, '_> {
    fn unit(&mut self, info: &Section<'_>) -> UnitStats {
        let declared = &DEFINITION.unit_stats;
        self.require(info, ID_KEY);
        self.require_stats(info, declared);

        let mut entries = filled_entries(info);
        let id = match self.take(&mut entries, ID_KEY, StatKind::Word) {
            Some(Value::Text(id)) => id,
            _ => String::new(),
        };
        let mut stats = self.take_stats(&mut entries, declared.iter());
        if stats.get(column::NAME).is_none() {
            stats.set(column::NAME, Some(Value::Text(id.clone())));
        }
        if stats.get(column::SIDE).is_none() {
            let message = format!("this unit has no `side`, so it is listed under `{NO_SIDE}`");
            self.faults.warn(info.line, Problem::new(message));
            stats.set(column::SIDE, Some(Value::Text(NO_SIDE.to_owned())));
        }
        self.sort_other_keys(entries, declared, "", &mut stats);
        UnitStats {
            id,
            stats,
            ..UnitStats::default()
        }
    }

    fn weapon(&mut self, section: &Section<'_>) -> Stats {
        self.require_stats(section, &DEFINITION.weapon_stats);
        let mut stats = self.attack(section, DEFINITION.weapon_stats.iter());
        self.check_type(section, &stats);
        if let Some(seconds) = stats.number(column::RELOAD) {
            let to_nine_places = (seconds * 1e9).round() / 1e9;
            stats.set(column::RELOAD, Some(Value::Number(to_nine_places)));
        }
        if stats.get("mana_per_shot").is_none() {
            stats.set("mana_per_shot", Some(Value::Number(0.0)));
        }
        stats
    }

    /// The tables never count an explosion, so it requires no key.
    fn explosion(&mut self, section: &Section<'_>) -> Stats {
        let declared = DEFINITION.weapon_stats.iter();
        let mut stats = self.attack(section, declared.filter(|stat| stat.in_explosions));
        if stats.get(column::DAMAGE).is_none() {
            stats.set(column::DAMAGE, Some(Value::Number(0.0)));
        }
        stats
    }

    /// Reads what a weapon and an explosion have in common.
    fn attack<'d>(
        &mut self,
        section: &Section<'_>,
        declared: impl Iterator<Item = &'d Stat> + Clone,
    ) -> Stats {
        let mut entries = filled_entries(section);
        let mut stats = self.take_stats(&mut entries, declared);
        if let Some(table) = section.section(DAMAGE) {
            self.take_multipliers(table, &mut entries, &mut stats);
        }
        let prefix = as_word(section.name) + ".";
        self.sort_other_keys(entries, &DEFINITION.weapon_stats, &prefix, &mut stats);
        stats
    }

    fn require_stats(&mut self, section: &Section<'_>, declared: &[Stat]) {
        for stat in declared.iter().filter(|stat| stat.is_required) {
            let key = stat.key.as_deref().unwrap_or_default();
            let Some((name, inner_key)) = key.split_once('.') else {
                self.require(section, key);
                continue;
            };
            match section.section(name) {
                Some(inner) => self.require(inner, inner_key),
                None => {
                    let expected = format!("[{}] {{ {inner_key} = …; }}", name.to_uppercase());
                    let message = format!(
                        "[{}] has no {name}; expected `{expected}` in it",
                        section.name
                    );
                    self.faults.error(section.line, Problem::new(message));
                }
            }
        }
    }

    /// Reports a key that is absent or empty.
    fn require(&mut self, section: &Section<'_>, key: &str) {
        if let Some(entry) = section.entry(key) {
            if entry.value.is_empty() {
                let problem = Problem::new(format!("`{key}` is empty; expected a value"));
                self.faults.error(entry.line, problem);
            }
            return;
        }
        let name = section.name;
        let problem = Problem::new(format!("[{name}] has no `{key}`; expected `{key} = …;`"));
        let mut entries = section.entries.iter();
        match entries.find(|entry| keys::is_typo(entry.key, key)) {
            Some(typo) => {
                let help = format!("is `{}` a misspelling?", typo.key);
                self.faults.error(typo.line, problem.help(help));
            }
            None => self.faults.error(section.line, problem),
        }
    }

    fn take_stats<'d>(
        &mut self,
        entries: &mut Entries<'_, '_>,
        declared: impl Iterator<Item = &'d Stat>,
    ) -> Stats {
        let mut stats = Stats::default();
        for stat in declared {
            if let Some(key) = &stat.key {
                stats.set(&stat.column, self.take(entries, key, stat.kind));
            }
        }
        stats
    }

    /// Reads one key and removes it from `entries`. One with a bad value stays there.
    fn take(&mut self, entries: &mut Entries<'_, '_>, key: &str, kind: StatKind) -> Option<Value> {
        let entry = *entries.get(key)?;
        match values::read(entry, kind) {
            Ok(value) => {
                entries.remove(key);
                return Some(value);
            }
            Err(problem) if keys::was_in_first_release(key) => {
                self.faults.error(entry.line, problem);
            }
            Err(problem) => {
                let help = "the key is ignored until this is mended";
                self.faults.warn(entry.line, problem.help(help));
            }
        }
        None
    }

    fn take_multipliers(
        &mut self,
        table: &Section<'_>,
        entries: &mut Entries<'_, '_>,
        stats: &mut Stats,
    ) {
        if table.entries.len() > MAX_MULTIPLIERS {
            let message = format!(
                "this damage table is too long; expected at most {MAX_MULTIPLIERS} entries"
            );
            return self.faults.error(table.line, Problem::new(message));
        }
        let damage = stats.number(column::DAMAGE).unwrap_or(0.0);
        for category in table.entries.iter().map(|entry| as_word(entry.key)) {
            if category == "default" {
                continue;
            }
            let Some(entry) = entries.remove(&format!("damage.{category}")) else {
                continue;
            };
            match multiplier(entry, damage) {
                Ok(value) => stats.set_entry(MULTIPLIERS, &category, Some(value)),
                Err(problem) => self.faults.error(entry.line, problem),
            }
        }
    }

    /// Puts each key that no stat took among the other keys, or among the unkept ones.
    fn sort_other_keys(
        &mut self,
        entries: Entries<'_, '_>,
        declared: &[Stat],
        prefix: &str,
        stats: &mut Stats,
    ) {
        for (key, entry) in entries {
            let stat = declared.iter().find(|stat| stat.key.as_ref() == Some(&key));
            let read = stat.map(|stat| values::read(entry, stat.kind));
            let is_bad = matches!(read, Some(Err(_)));
            if keys::bears_on_play(&key) && !is_bad && keys::meant_key(&key, declared).is_none() {
                // A declared key is kept in a form that reads back: 1.101 could be thousands.
                let text = match (stat, read) {
                    (Some(stat), Some(Ok(value))) => snapshot::stat_text(stat, &value),
                    _ => values::canonical(&entry.value),
                };
                stats.set_entry(OTHER_KEYS, &key, Some(Value::Text(text)));
            } else {
                self.leave_unkept(prefix, &key, entry);
            }
        }
    }

    fn leave_unkept(&mut self, prefix: &str, key: &str, entry: &Entry<'_>) {
        let value = values::canonical(&entry.value);
        self.unkept_keys.insert(format!("{prefix}{key}"), value);
    }

    fn check_type(&mut self, section: &Section<'_>, stats: &Stats) {
        if let (Some(word), Some(entry)) = (stats.text("type"), section.entry("type"))
            && !WEAPON_TYPES.contains(&word)
        {
            let message =
                format!("unknown weapon type `{word}`, so this weapon is left out and marked *");
            let help = format!("expected one of: {}", WEAPON_TYPES.join(", "));
            self.faults
                .warn(entry.line, Problem::new(message).help(help));
        }
    }
}

fn multiplier(entry: &Entry<'_>, damage: f64) -> Result<Value, Problem> {
    let value = values::read(entry, StatKind::Number(Range::DECIMAL))?;
    let multiplied = damage * value.as_number().unwrap_or(1.0);
    if multiplied.trunc() > f64::from(MAX_FIGURE) {
        let fault = format!("multiplies the default of {damage} too far");
        let expected = format!("a damage of at most {MAX_FIGURE}");
        return Err(values::bad_value(entry, &fault, &expected));
    }
    Ok(value)
}
