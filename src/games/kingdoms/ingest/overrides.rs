//! `--set UNIT.KEY=VALUE`: a change made to a unit file's sections before they are checked.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::definition::Definition;
use super::fields::as_word;
use super::keys::{DAMAGE, EXPLOSION, FILE_SECTIONS, INFO, UNIT_KEYS, WEAPON_KEYS};
use super::stack::Definitions;
use crate::formats::tdf::{self, Section};
use crate::game::overrides::{Change, Editable, Entity, Precision, Refusal};
use crate::lookup;
use crate::problem::Problem;

/// The rule sets that `--set` may change.
pub struct Units<'a>(pub &'a mut [Definitions]);

impl Editable for Units<'_> {
    fn kind(&self) -> &str {
        "unit"
    }

    fn entities(&self) -> Vec<Entity> {
        let mut names: BTreeMap<&String, Vec<String>> = BTreeMap::new();
        for (id, definition) in self.0.iter().flatten() {
            let name = definition.unit().map(|unit| unit.name.clone());
            names.entry(id).or_default().extend(name);
        }
        names
            .into_iter()
            .map(|(id, names)| Entity {
                id: id.clone(),
                names,
            })
            .collect()
    }

    fn set(&mut self, id: &str, key: &str, change: &mut Change) -> Result<(), Refusal> {
        let versions: Vec<&Definition> = self
            .0
            .iter()
            .filter_map(|set| set.get(id).map(Arc::as_ref))
            .collect();
        let (path, key) = find_key(key, &versions, self.0).map_err(Refusal::NoSuchFigure)?;
        let precision = match key.as_str() {
            "maxdamage" | "default" => Precision::Whole,
            _ => Precision::Decimal,
        };
        for slot in self.0.iter_mut().filter_map(|set| set.get_mut(id)) {
            let root = tdf::parse(&slot.text).root;
            let entry = root.descend(&path).and_then(|section| section.entry(&key));
            let value = change.new_value(entry.map(|entry| &*entry.value), precision)?;
            if !tdf::can_hold(&value) {
                return Err(Refusal::BadValue(Problem::new(
                    "a unit file cannot hold this value; expected one line with no `;`, `}` or comment",
                )));
            }
            let Some(text) = tdf::with_value(&slot.text, |root| root.descend(&path), &key, &value)
            else {
                continue;
            };
            let edited = Definition::parse(slot.origin.clone(), text);
            if let (Some(_), Some(error)) = (slot.unit(), edited.errors().first()) {
                return Err(Refusal::BadValue(error.clone()));
            }
            *slot = Arc::new(edited);
        }
        Ok(())
    }
}

/// Only keys that are read, since setting any other would change nothing and look as if it had.
fn find_key(
    typed: &str,
    versions: &[&Definition],
    sets: &[Definitions],
) -> Result<(Vec<&'static str>, String), Problem> {
    let roots: Vec<Section<'_>> = versions
        .iter()
        .map(|definition| tdf::parse(&definition.text).root)
        .collect();
    let units = sets
        .iter()
        .flat_map(BTreeMap::values)
        .filter_map(|definition| definition.unit());
    let categories: BTreeSet<String> = units.filter_map(|unit| unit.category.clone()).collect();

    let mut known: BTreeMap<String, (Vec<&'static str>, String)> = BTreeMap::new();
    let mut add = |path: &[&'static str], key: &str| {
        let sections = path
            .iter()
            .filter(|name| **name != INFO)
            .map(|name| name.to_lowercase() + ".");
        known.insert(
            sections.collect::<String>() + key,
            (path.to_vec(), key.to_owned()),
        );
    };
    UNIT_KEYS
        .iter()
        .filter(|key| **key != "unitname")
        .for_each(|key| add(&[INFO], key));
    let mut absent = Vec::new();
    for name in FILE_SECTIONS.into_iter().filter(|name| *name != INFO) {
        if roots.iter().all(|root| root.section(name).is_none()) {
            absent.push(name.to_lowercase());
            continue;
        }
        WEAPON_KEYS.iter().for_each(|key| add(&[name], key));
        for table in roots
            .iter()
            .filter_map(|root| root.descend(&[name, DAMAGE]))
        {
            let listed = table.entries.iter().map(|entry| as_word(entry.key));
            listed
                .chain(categories.iter().cloned())
                .chain(["default".into()])
                .for_each(|key| add(&[name, DAMAGE], &key));
        }
    }

    if let Some(found) = known.remove(typed.strip_prefix("unitinfo.").unwrap_or(typed)) {
        return Ok(found);
    }
    if let Some(name) = absent
        .iter()
        .find(|name| typed.split('.').next() == Some(name))
    {
        let what = if name.eq_ignore_ascii_case(EXPLOSION) {
            "explosion"
        } else {
            "weapon"
        };
        return Err(Problem::new(format!("this unit has no `{name}`"))
            .help(format!("a new {what} needs a unit file")));
    }
    let problem = lookup::unknown("key", typed, known.keys().map(String::as_str));
    let meant = USUAL_NAMES
        .iter()
        .filter_map(|(usual, key)| Some(format!("{}{key}", typed.strip_suffix(usual)?)));
    let mut guesses = meant
        .flat_map(|key| [format!("weapon1.{key}"), key])
        .chain([format!("weapon1.{typed}")]);
    Err(match guesses.find(|key| known.contains_key(key)) {
        Some(key) => problem.help(format!("did you mean `{key}`?")),
        None if typed == "unitname" => problem.help("a unit's id cannot be set"),
        None => problem,
    })
}

/// What the tables call a figure, and its key, where the spelling gives no hint.
const USUAL_NAMES: [(&str, &str); 8] = [
    ("hp", "maxdamage"),
    ("cost", "buildcost"),
    ("mana", "buildcost"),
    ("category", "damagecategory"),
    ("flies", "canfly"),
    ("speed", "maxvelocity"),
    ("reload", "reloadtime"),
    ("damage", "damage.default"),
];
