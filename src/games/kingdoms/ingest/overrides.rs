//! `--set UNIT.KEY=VALUE`: a change made to a unit file's sections before they are checked.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::definition::Definition;
use super::fields::{SET_LINE, as_word};
use super::keys::{DAMAGE, EXPLOSION, FILE_SECTIONS, INFO, UNIT_KEYS, WEAPON_KEYS};
use super::stack::Definitions;
use crate::formats::tdf::{self, Entry, Section};
use crate::lookup::{self, Candidate};
use crate::problem::{Log, Problem, shorten};

const EXAMPLES: &str = "such as arasword.maxdamage=2500, arasword.weapon1.reloadtime=1.5 or arasword.weapon1.damage.default=400";

pub struct Edit {
    id: String,
    /// The names of the sections that lead to the key.
    path: Vec<&'static str>,
    key: String,
    value: String,
}

impl Edit {
    pub fn apply<'a>(&'a self, root: &mut Section<'a>) {
        if let Some(section) = self
            .path
            .iter()
            .try_fold(root, |section, name| section.section_mut(name))
        {
            section
                .entries
                .retain(|entry| !entry.key.eq_ignore_ascii_case(&self.key));
            section.entries.push(Entry {
                key: &self.key,
                value: self.value.as_str().into(),
                line: SET_LINE,
            });
        }
    }
}

/// Changes the unit in every one of `sets` that has it.
pub fn apply(settings: &[String], sets: &mut [Definitions], log: &mut Log) {
    let parse = |setting: &String| {
        parse(setting, sets)
            .map_err(|problem| problem.in_file(format!("--set {}", shorten(setting))))
    };
    let edits: Vec<Edit> = settings
        .iter()
        .filter_map(|setting| log.ok(parse(setting)))
        .collect();
    for id in edits.iter().map(|edit| &edit.id).collect::<BTreeSet<_>>() {
        let own: Vec<&Edit> = edits.iter().filter(|edit| edit.id == *id).collect();
        for slot in sets
            .iter_mut()
            .filter_map(|set| set.get_mut(id))
            .filter(|slot| !slot.text.is_empty())
        {
            let edited = Definition::parse(slot.origin.clone(), slot.text.clone(), &own);
            if slot.unit().is_some() && edited.unit().is_none() {
                // The user's own mistake, which `--keep-going` must not pass.
                log.errors.extend_from_slice(edited.errors());
                break;
            }
            *slot = Arc::new(edited);
        }
    }
}

fn parse(setting: &str, sets: &[Definitions]) -> Result<Edit, Problem> {
    let malformed = || Problem::new(format!("expected UNIT.KEY=VALUE, {EXAMPLES}"));
    let (target, value) = setting.split_once('=').ok_or_else(malformed)?;
    let (unit, key) = split_target(target.trim(), sets).ok_or_else(malformed)?;
    let id = find_unit(unit, sets)?;
    let versions: Vec<&Definition> = sets
        .iter()
        .filter_map(|set| set.get(id).map(Arc::as_ref))
        .collect();
    let (path, key) = find_key(&as_word(key), &versions, sets)?;
    let value = value.trim().trim_end_matches(';').trim_end();
    let as_written = format!("[a]{{b={value};}}");
    let read_back = tdf::parse(&as_written).root;
    if read_back
        .section("a")
        .and_then(|section| section.entry("b"))
        .is_none_or(|entry| entry.value != value)
    {
        return Err(Problem::new(
            "a unit file cannot hold this value; expected one line with no `;`, `}` or comment",
        ));
    }
    Ok(Edit {
        id: id.to_owned(),
        path,
        key,
        value: value.to_owned(),
    })
}

/// A name may hold a dot too, so the unit is the longest start that names one.
fn split_target<'t>(target: &'t str, sets: &[Definitions]) -> Option<(&'t str, &'t str)> {
    let splits: Vec<_> = target
        .match_indices('.')
        .map(|(dot, _)| (&target[..dot], &target[dot + 1..]))
        .take(4)
        .collect();
    splits
        .iter()
        .skip(1)
        .rfind(|(unit, _)| find_unit(unit, sets).is_ok())
        .or(splits.first())
        .copied()
}

fn find_unit<'a>(typed: &str, sets: &'a [Definitions]) -> Result<&'a str, Problem> {
    let mut names: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
    for (id, definition) in sets.iter().flatten() {
        names
            .entry(id)
            .or_default()
            .extend(definition.unit().map(|unit| unit.name.as_str()));
    }
    lookup::find(
        "unit",
        typed,
        names.into_iter().map(|(id, names)| Candidate {
            id,
            names,
            value: id,
        }),
    )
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
