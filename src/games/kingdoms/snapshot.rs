//! What `import` writes: tidy unit files with the keys that bear on play, and the build menus.
//! They read back to the same tables.

use super::ingest::{Menus, has_only_old_keys};
use super::rule_set::{PerRuleSet, RuleSet, Units};
use super::stats::{DEFINITION, MULTIPLIERS, OTHER_KEYS};
use super::unit_file::{DAMAGE, EXPLOSION, ID_KEY, INFO, UnitFile, weapon_section};
use crate::combat::{Stat, StatKind, Stats, UnitStats, Value};
use crate::formats::number::unambiguous;
use crate::output::file_stem;

/// The start of a snapshot's last line, which ends with [`FORMAT`]. Format 1 had no such line.
pub(super) const MARK: &str = "// statwright snapshot, format ";
pub(super) const FORMAT: u32 = 2;

/// Paths such as `unitscb/arasword.fbi`, with their text.
pub(super) fn files(units: &PerRuleSet<Units>, menus: &Menus) -> Vec<(String, String)> {
    let mut files = Vec::new();
    for rule_set in RuleSet::ALL {
        // A borrowed unit gets no file, so that it is borrowed again when the snapshot is read.
        for (id, file) in &units[rule_set] {
            if !file.is_borrowed() {
                files.push((unit_path(rule_set, id), unit_text(file)));
            }
        }
        for (builder, menu) in &menus[rule_set] {
            for (built, priority) in menu {
                let folder = format!("{}/{}", rule_set.menu_folder(), file_stem(builder));
                let text = format!("[Menu]\n{{\n\tPriority = {priority};\n}}\n");
                files.push((format!("{folder}/{}.tdf", file_stem(built)), text));
            }
        }
    }
    // An empty file keeps Crusades from borrowing a standard unit that it should lack.
    if !units.crusades.is_empty() {
        for id in units.standard.keys() {
            if !units.crusades.contains_key(id) {
                files.push((unit_path(RuleSet::Crusades, id), String::new()));
            }
        }
    }
    files.sort();
    files
}

fn unit_path(rule_set: RuleSet, id: &str) -> String {
    format!("{}/{}.fbi", rule_set.folder(), file_stem(id))
}

fn unit_text(file: &UnitFile) -> String {
    // Importing an old snapshot again does not bring back its lost keys, so it stays unmarked.
    if file.is_old_snapshot() && has_only_old_keys(file) {
        return keys(&file.unit);
    }
    let format = if file.is_old_snapshot() { 1 } else { FORMAT };
    format!("{}\n{MARK}{format}\n", keys(&file.unit))
}

/// A unit's keys, one a line. The text does not say where the unit came from, so that only a
/// changed figure changes it.
pub(super) fn keys(unit: &UnitStats) -> String {
    let mut info = Section::named(INFO);
    info.add(ID_KEY, unit.id.clone());
    info.add_stats(&DEFINITION.unit_stats, &unit.stats);

    let mut sections = vec![info];
    for (&slot, weapon) in &unit.weapons {
        sections.push(Section::of_weapon(weapon_section(slot), weapon));
    }
    if let Some(explosion) = &unit.explosion {
        sections.push(Section::of_weapon(EXPLOSION, explosion));
    }
    let texts: Vec<String> = sections.iter().map(|section| section.text("")).collect();
    texts.join("\n")
}

/// A section that is being put together.
struct Section {
    name: String,
    lines: Vec<String>,
    sections: Vec<Section>,
}

impl Section {
    fn named(name: &str) -> Self {
        Self {
            name: name.to_uppercase(),
            lines: Vec::new(),
            sections: Vec::new(),
        }
    }

    fn of_weapon(name: &str, weapon: &Stats) -> Self {
        let mut section = Self::named(name);
        section.add_stats(&DEFINITION.weapon_stats, weapon);
        for (category, multiplier) in weapon.list(MULTIPLIERS) {
            let line = format!("{category} = {};", plain_text(multiplier));
            section.inner(DAMAGE).lines.push(line);
        }
        section
    }

    fn add_stats(&mut self, declared: &[Stat], stats: &Stats) {
        for stat in declared {
            let (Some(key), Some(value)) = (&stat.key, stats.get(&stat.column)) else {
                continue;
            };
            // Reading gives this stat a 0 where the file has none.
            if stat.column == "mana_per_shot" && value.as_number() == Some(0.0) {
                continue;
            }
            self.add(key, stat_text(stat, value));
        }
        for (key, value) in stats.list(OTHER_KEYS) {
            self.add(key, plain_text(value));
        }
    }

    /// A key such as `damage.default` goes into the section that its first part names.
    fn add(&mut self, key: &str, value: String) {
        match key.split_once('.') {
            Some((name, rest)) => self.inner(name).add(rest, value),
            None => self.lines.push(format!("{key} = {value};")),
        }
    }

    fn inner(&mut self, name: &str) -> &mut Self {
        let mut names = self.sections.iter().map(|section| &section.name);
        let index = match names.position(|known| known.eq_ignore_ascii_case(name)) {
            Some(index) => index,
            None => {
                self.sections.push(Self::named(name));
                self.sections.len() - 1
            }
        };
        &mut self.sections[index]
    }

    fn text(&self, indent: &str) -> String {
        let mut text = format!("{indent}[{}]\n{indent}{{\n", self.name);
        for line in &self.lines {
            text += &format!("{indent}\t{line}\n");
        }
        for section in &self.sections {
            text += &section.text(&format!("{indent}\t"));
        }
        text + indent + "}\n"
    }
}

/// The value of a declared stat, in a form that reads back.
pub(super) fn stat_text(stat: &Stat, value: &Value) -> String {
    match (stat.kind, value) {
        // A count such as 1.125 would be refused as possibly thousands.
        (StatKind::Number(range), Value::Number(number)) if range.is_count => unambiguous(*number),
        _ => plain_text(value),
    }
}

/// A value as a unit file writes it.
pub(super) fn plain_text(value: &Value) -> String {
    match value {
        Value::Number(number) => number.to_string(),
        Value::Flag(is_on) => u8::from(*is_on).to_string(),
        Value::Text(text) => text.clone(),
    }
}
