//! Units read back from their tables, so that the rules can try one change at a time.

use std::collections::{BTreeMap, HashMap};

use crate::diff::{Comparison, Name, Rows};
use crate::games::kingdoms::tables::{CATEGORIES, UNITS, WEAPONS};
use crate::games::kingdoms::unit::{
    MAX_FIGURE, MAX_RELOAD_SECONDS, TICKS_PER_SECOND, Unit, Weapon, WeaponKind,
};
use crate::problem::Result;

/// `weapon1`, or `explosion` for slot 0.
pub fn weapon_stat(slot: &str) -> String {
    if matches!(slot, "0" | "") {
        "explosion".to_owned()
    } else {
        format!("weapon{slot}")
    }
}

pub fn category_stat(slot: &str, category: &str) -> String {
    format!("{}.damage.{category}", weapon_stat(slot))
}

/// A unit's cells by their stat: `hp`, `weapon1.reload`, `weapon1.damage.fort`.
#[derive(Debug, Clone, Default)]
pub struct Stats(BTreeMap<String, String>);

impl Stats {
    pub fn text(&self, stat: &str) -> &str {
        self.0.get(stat).map_or("", String::as_str)
    }

    /// These stats, with one of them as `other` has it. A whole weapon is one stat.
    pub fn with(&self, stat: &str, other: &Self) -> Self {
        let parts = if stat.contains('.') {
            None
        } else {
            Some(format!("{stat}."))
        };
        let is_taken =
            |key: &str| key == stat || parts.as_ref().is_some_and(|parts| key.starts_with(parts));
        let kept = self.0.iter().filter(|(key, _)| !is_taken(key));
        let taken = other.0.iter().filter(|(key, _)| is_taken(key));
        Self(
            kept.chain(taken)
                .map(|(key, cell)| (key.clone(), cell.clone()))
                .collect(),
        )
    }

    /// With what bears on a fight, held within the rules' limits, since a table may have been edited.
    pub fn unit(&self) -> Unit {
        Unit {
            hp: (self.number("hp") as u32).clamp(1, MAX_FIGURE),
            cost: self.number("cost").min(MAX_FIGURE.into()),
            category: self.word("category"),
            flies: self.flag("flies"),
            switches: self.flag("switches"),
            weapons: (1..=3).filter_map(|slot| self.weapon(slot)).collect(),
            ..Unit::default()
        }
    }

    fn weapon(&self, slot: u8) -> Option<Weapon> {
        let stat = |column: &str| format!("weapon{slot}.{column}");
        let reload = self.0.get(&stat("reload"))?.parse::<f64>().ok()? * TICKS_PER_SECOND as f64;
        let prefix = stat("damage.");
        let categories = self
            .0
            .keys()
            .filter_map(|key| Some((key.strip_prefix(&prefix)?.to_owned(), self.number(key))));
        Some(Weapon {
            slot,
            kind: WeaponKind::from_word(self.text(&stat("type")).to_owned()),
            subtype: self.word(&stat("subtype")),
            damage_type: self.word(&stat("damage_type")),
            damage: (self.number(&stat("damage")) as u32).min(MAX_FIGURE),
            categories: categories.collect(),
            reload: (reload.round() as u64).clamp(1, MAX_RELOAD_SECONDS * TICKS_PER_SECOND),
            mana_per_shot: self.number(&stat("mana_per_shot")),
            no_air: self.flag(&stat("no_air")),
            air_only: self.flag(&stat("air_only")),
            ..Weapon::default()
        })
    }

    fn number(&self, stat: &str) -> f64 {
        self.text(stat).parse().unwrap_or(0.0)
    }

    fn flag(&self, stat: &str) -> bool {
        self.text(stat) == "true"
    }

    fn word(&self, stat: &str) -> Option<String> {
        self.0.get(stat).filter(|word| !word.is_empty()).cloned()
    }
}

/// One side's units.
#[derive(Default)]
pub struct Catalogue {
    units: HashMap<String, Stats>,
}

/// The old side's and the new side's.
pub struct Catalogues {
    pub old: Catalogue,
    pub new: Catalogue,
    /// The names that more than one unit has.
    namesakes: HashMap<String, usize>,
}

impl Catalogue {
    pub fn read(comparison: &Comparison<'_>) -> Result<Catalogues> {
        let tables = [
            comparison.whole(&UNITS.name)?,
            comparison.whole(&WEAPONS.name)?,
            comparison.whole(&CATEGORIES.name)?,
        ];
        let [old, new] = [0, 1].map(|side| {
            let [units, weapons, categories] = tables
                .each_ref()
                .map(|table| table[side].iter().flat_map(Rows::iter));
            let mut catalogue = Self::default();
            for row in units {
                catalogue.add(
                    row.text("id"),
                    row.cells().map(|(column, cell)| (column.to_owned(), cell)),
                );
            }
            for row in weapons {
                let weapon = weapon_stat(row.text("slot"));
                catalogue.add(
                    row.text("unit"),
                    row.cells()
                        .map(|(column, cell)| (format!("{weapon}.{column}"), cell)),
                );
            }
            for row in categories {
                catalogue.add(
                    row.text("unit"),
                    [(
                        category_stat(row.text("slot"), row.text("category")),
                        row.text("value"),
                    )],
                );
            }
            catalogue
        });
        let mut namesakes = HashMap::new();
        let gone = old
            .units
            .iter()
            .filter(|(id, _)| !new.units.contains_key(*id));
        for (_, stats) in new.units.iter().chain(gone) {
            *namesakes.entry(stats.text("name").to_owned()).or_default() += 1;
        }
        namesakes.retain(|_, count| *count > 1);
        Ok(Catalogues {
            old,
            new,
            namesakes,
        })
    }

    fn add<'a>(&mut self, id: &str, cells: impl IntoIterator<Item = (String, &'a str)>) {
        let stats = self.units.entry(id.to_owned()).or_default();
        stats.0.extend(
            cells
                .into_iter()
                .map(|(stat, cell)| (stat, cell.to_owned())),
        );
    }

    pub fn all(&self) -> impl Iterator<Item = (&str, &Stats)> {
        self.units.iter().map(|(id, stats)| (id.as_str(), stats))
    }

    pub fn get(&self, id: &str) -> Option<&Stats> {
        self.units.get(id)
    }
}

impl Catalogues {
    /// The new side's stats, else the old side's.
    pub fn latest(&self, id: &str) -> Option<&Stats> {
        self.new.get(id).or_else(|| self.old.get(id))
    }

    pub fn name(&self, id: &str) -> Name {
        let name = self.latest(id).map_or("", |stats| stats.text("name"));
        Name {
            is_shared: !name.is_empty() && self.namesakes.contains_key(name),
            ..Name::new(id, name)
        }
    }
}
