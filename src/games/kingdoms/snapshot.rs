//! Units as tidy unit files that hold just the keys we use, and read back to the same units.

use std::fmt::{Display, Write};

use super::unit::{RULE_FOLDERS, RuleSet, TICKS_PER_SECOND, Unit, Weapon};
use crate::formats::number::unambiguous;
use crate::output::file_stem;

/// Paths such as `unitscb/arasword.fbi`, with their text.
pub fn files(rule_sets: &[RuleSet]) -> Vec<(String, String)> {
    let mut files = Vec::new();
    for (name, folder) in RULE_FOLDERS {
        let Some(set) = rule_sets.iter().find(|set| set.name == name) else {
            continue;
        };
        let path = |unit: &Unit| format!("{folder}/{}.fbi", file_stem(&unit.id));
        files.extend(set.units.iter().map(|unit| (path(unit), keys(unit))));
        // Without an empty file to mask it, a unit that only the first rule set has would fall through to this one.
        let is_absent = |unit: &&Unit| {
            set.units
                .binary_search_by(|own| own.id.cmp(&unit.id))
                .is_err()
        };
        files.extend(
            rule_sets[0]
                .units
                .iter()
                .filter(is_absent)
                .map(|unit| (path(unit), String::new())),
        );
    }
    files.sort();
    files
}

/// The unit's definition, one key a line. Where it came from is left out, so that only a changed figure changes it.
pub fn keys(unit: &Unit) -> String {
    let mut out = Writer::default();
    out.section("UNITINFO", |out| {
        out.entry("unitname", Some(&unit.id));
        out.entry("name", Some(&unit.name));
        out.entry("side", Some(&unit.side));
        out.entry("maxdamage", Some(unit.hp));
        out.count("buildcost", Some(unit.cost));
        out.entry("damagecategory", unit.category.as_ref());
        out.flag("canfly", unit.flies);
        out.flag("weaponswitching", unit.switches);
        out.flag("bmcode", unit.mobile);
        out.flag("commander", unit.monarch);
        out.entry("buildtime", unit.build_time);
        out.entry("healtime", unit.heal_time);
        out.entry("maxvelocity", unit.speed);
        out.count("sightdistance", unit.sight);
        out.count("maxmana", unit.max_mana);
        out.entry("manarechargerate", unit.mana_recharge);
    });
    for weapon in &unit.weapons {
        out.section(&format!("WEAPON{}", weapon.slot), |out| {
            weapon_keys(weapon, out)
        });
    }
    if let Some(explosion) = &unit.explosion {
        out.section("EXPLODEAS", |out| weapon_keys(explosion, out));
    }
    out.text
}

fn weapon_keys(weapon: &Weapon, out: &mut Writer) {
    out.entry("name", Some(&weapon.name).filter(|name| !name.is_empty()));
    out.entry("type", Some(weapon.kind.word()));
    out.entry("subtype", weapon.subtype.as_ref());
    out.entry("damagetype", weapon.damage_type.as_ref());
    // A reload has at most 15 digits, which an `f64` prints exactly.
    out.entry(
        "reloadtime",
        (weapon.reload > 0).then(|| weapon.reload as f64 / TICKS_PER_SECOND as f64),
    );
    out.count("range", weapon.range);
    out.count("minrange", weapon.min_range);
    out.count("areaofeffect", weapon.area);
    out.count(
        "manapershot",
        Some(weapon.mana_per_shot).filter(|mana| *mana != 0.0),
    );
    out.flag("noairweapon", weapon.no_air);
    out.flag("toairweapon", weapon.air_only);
    out.section("DAMAGE", |out| {
        out.entry("default", Some(weapon.damage));
        weapon
            .categories
            .iter()
            .for_each(|(category, factor)| out.entry(category, Some(factor)));
    });
}

#[derive(Default)]
struct Writer {
    text: String,
    depth: usize,
}

impl Writer {
    fn line(&mut self, line: impl Display) {
        self.text.extend(std::iter::repeat_n('\t', self.depth));
        // Writing to a string cannot fail.
        let _ = writeln!(self.text, "{line}");
    }

    fn section(&mut self, name: &str, body: impl FnOnce(&mut Self)) {
        if self.depth == 0 && !self.text.is_empty() {
            self.line("");
        }
        self.line(format_args!("[{name}]"));
        self.line("{");
        self.depth += 1;
        body(self);
        self.depth -= 1;
        self.line("}");
    }

    fn entry(&mut self, key: &str, value: Option<impl Display>) {
        if let Some(value) = value {
            self.line(format_args!("{key} = {value};"));
        }
    }

    /// For the keys where `1.250` would be refused as possibly thousands.
    fn count(&mut self, key: &str, value: Option<f64>) {
        self.entry(key, value.map(unambiguous));
    }

    fn flag(&mut self, key: &str, is_set: bool) {
        self.entry(key, is_set.then_some(1));
    }
}
