//! Mistakes in one file that the game would pass over in silence.

use std::collections::HashMap;

use super::faults::Faults;
use super::keys::{self, is_among, is_typo};
use super::values::as_word;
use crate::combat::Stat;
use crate::formats::tdf::{Entry, Section};
use crate::games::kingdoms::method;
use crate::games::kingdoms::stats::DEFINITION;
use crate::games::kingdoms::unit_file::{DAMAGE, ID_KEY, INFO, SECTIONS};
use crate::problem::{Problem, shorten};

pub(super) fn check(root: &Section<'_>, faults: &mut Faults<'_>) {
    check_sections(root, &SECTIONS, faults);
    for name in SECTIONS {
        match root.section(name) {
            Some(info) if name == INFO => {
                check_keys(info, &DEFINITION.unit_stats, faults);
                check_sections(info, &[], faults);
            }
            Some(weapon) => check_weapon(weapon, faults),
            None => {}
        }
    }
}

fn check_weapon(weapon: &Section<'_>, faults: &mut Faults<'_>) {
    check_keys(weapon, &DEFINITION.weapon_stats, faults);
    check_sections(weapon, &[DAMAGE], faults);
    for key in ["subtype", "damagetype"] {
        if let Some(entry) = weapon.entry(key)
            && let Some(meant) = method::decisive_words().find(|word| is_typo(&entry.value, word))
        {
            let problem = Problem::new(format!("`{}` is no known {}", entry.value, entry.key));
            faults.warn(entry.line, problem.help(format!("did you mean `{meant}`?")));
        }
    }
    if let Some(table) = weapon.section(DAMAGE) {
        check_repeats(table, faults);
        check_sections(table, &[], faults);
    }
}

fn check_keys(section: &Section<'_>, declared: &[Stat], faults: &mut Faults<'_>) {
    check_repeats(section, faults);
    for entry in &section.entries {
        if let Some(key) = swallowed_key(entry, declared) {
            let owner = shorten(entry.key);
            let problem =
                Problem::new(format!("`{key}` is read as part of the value of `{owner}`"))
                    .help(format!("expected a `;` before `{key}`"));
            if keys::was_in_first_release(key) {
                faults.error(entry.line, problem);
            } else {
                faults.warn(entry.line, problem);
            }
        }
        if let Some(meant) = keys::meant_key(entry.key, declared) {
            let problem = Problem::new(format!("unknown key `{}` is ignored", entry.key));
            faults.warn(entry.line, problem.help(format!("did you mean `{meant}`?")));
        }
    }
}

/// A declared key inside a value, as in `description = Aramon canfly = 1;`.
fn swallowed_key<'k>(entry: &Entry<'_>, declared: &'k [Stat]) -> Option<&'k str> {
    let (before, _) = entry.value.split_once('=')?;
    let last_word = before.trim_end().rsplit([' ', '\t', ',']).next()?;
    let mut known = keys::declared(declared).chain([ID_KEY]);
    known.find(|key| key.eq_ignore_ascii_case(last_word))
}

fn check_repeats(section: &Section<'_>, faults: &mut Faults<'_>) {
    let mut latest = HashMap::new();
    for entry in &section.entries {
        if let Some(earlier) = latest.insert(entry.key.to_ascii_lowercase(), entry)
            && !is_same_value(&earlier.value, &entry.value)
        {
            let key = shorten(entry.key);
            let lost = shorten(&earlier.value);
            let problem = Problem::new(format!("`{key}` is given twice, and the last one counts"))
                .help(format!("line {} gives `{lost}`; remove one", earlier.line));
            faults.warn(entry.line, problem);
        }
    }
}

fn is_same_value(a: &str, b: &str) -> bool {
    as_word(a) == as_word(b) || a.parse::<f64>().is_ok_and(|number| b.parse() == Ok(number))
}

/// `expected` names the sections that are read in `parent`.
fn check_sections(parent: &Section<'_>, expected: &[&str], faults: &mut Faults<'_>) {
    let mut seen: Vec<&str> = Vec::new();
    for section in &parent.sections {
        let name = section.name;
        let problem = if is_among(name, &seen) {
            Problem::new(format!("[{name}] is given twice, and the last one counts"))
                .help("remove or renumber one")
        } else if is_among(name, expected) {
            seen.push(name);
            continue;
        } else if is_among(name, &SECTIONS) || name.eq_ignore_ascii_case(DAMAGE) {
            Problem::new(format!("[{name}] is ignored in this place"))
                .help("check the `{` and `}` before it")
        } else if expected.iter().any(|meant| is_typo(name, meant)) {
            Problem::new(format!("unknown section [{name}] is ignored"))
                .help(format!("expected {}", expected.join(", ")))
        } else {
            continue;
        };
        faults.warn(section.line, problem);
    }
}
