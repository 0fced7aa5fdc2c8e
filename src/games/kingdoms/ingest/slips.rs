//! What the game would pass over in silence, though its author meant something by it.

use super::fields::{Fields, as_word};
use super::keys::{
    DAMAGE, DECISIVE_WORDS, FILE_SECTIONS, INFO, LOOKALIKE_KEYS, UNIT_KEYS, WEAPON_KEYS, is_near,
};
use crate::formats::tdf::{Entry, Section};
use crate::problem::{Problem, shorten};

pub fn check(root: &Section<'_>, fields: &mut Fields<'_>) {
    subsections(root, &FILE_SECTIONS, fields);
    for name in FILE_SECTIONS {
        let Some(section) = root.section(name) else {
            continue;
        };
        if name == INFO {
            entries(section, &UNIT_KEYS, fields);
            subsections(section, &[], fields);
            continue;
        }
        entries(section, &WEAPON_KEYS, fields);
        subsections(section, &[DAMAGE], fields);
        for entry in ["subtype", "damagetype"]
            .iter()
            .filter_map(|key| section.entry(key))
        {
            if let Some(meant) = DECISIVE_WORDS
                .iter()
                .find(|word| is_near(&entry.value, word))
            {
                let problem = Problem::new(format!("`{}` is no known {}", entry.value, entry.key));
                fields.warn(entry.line, problem.help(format!("did you mean `{meant}`?")));
            }
        }
        if let Some(table) = section.section(DAMAGE) {
            repeats(table, fields);
            subsections(table, &[], fields);
        }
    }
}

fn entries(section: &Section<'_>, used: &[&str], fields: &mut Fields<'_>) {
    repeats(section, fields);
    for entry in &section.entries {
        if let Some(key) = swallowed_key(entry, used) {
            let problem = Problem::new(format!(
                "`{key}` is read as part of the value of `{}`",
                shorten(entry.key)
            ));
            fields.error(
                entry.line,
                problem.help(format!("expected a `;` before `{key}`")),
            );
        }
        if let Some(meant) = used.iter().find(|key| is_near(entry.key, key))
            && !is_among(entry.key, used)
            && !is_among(entry.key, &LOOKALIKE_KEYS)
        {
            let problem = Problem::new(format!("unknown key `{}` is ignored", entry.key));
            fields.warn(entry.line, problem.help(format!("did you mean `{meant}`?")));
        }
    }
}

/// A key of ours inside a value, as in `description = Aramon canfly = 1;`.
fn swallowed_key<'k>(entry: &Entry<'_>, used: &[&'k str]) -> Option<&'k str> {
    let last_word = entry
        .value
        .split_once('=')?
        .0
        .trim_end()
        .rsplit([' ', '\t', ','])
        .next()?;
    used.iter()
        .copied()
        .find(|key| key.eq_ignore_ascii_case(last_word))
}

fn repeats(section: &Section<'_>, fields: &mut Fields<'_>) {
    let mut sorted: Vec<&Entry<'_>> = section.entries.iter().collect();
    sorted.sort_by(|a, b| lower_case(a.key).cmp(lower_case(b.key)));
    for pair in sorted.windows(2) {
        let (earlier, later) = (pair[0], pair[1]);
        if earlier.key.eq_ignore_ascii_case(later.key)
            && !is_same_value(&earlier.value, &later.value)
        {
            let (key, lost) = (shorten(later.key), shorten(&earlier.value));
            let problem = Problem::new(format!("`{key}` is given twice, and the last one counts"));
            fields.warn(
                later.line,
                problem.help(format!("line {} gives `{lost}`; remove one", earlier.line)),
            );
        }
    }
}

fn lower_case(key: &str) -> impl Iterator<Item = u8> {
    key.bytes().map(|byte| byte.to_ascii_lowercase())
}

fn is_same_value(a: &str, b: &str) -> bool {
    as_word(a) == as_word(b) || a.parse::<f64>().is_ok_and(|number| b.parse() == Ok(number))
}

fn subsections(parent: &Section<'_>, used: &[&str], fields: &mut Fields<'_>) {
    let mut seen: Vec<&str> = Vec::new();
    for section in &parent.sections {
        let name = section.name;
        let problem = if is_among(name, &seen) {
            Problem::new(format!("[{name}] is given twice, and the last one counts"))
                .help("remove or renumber one")
        } else if is_among(name, used) {
            seen.push(name);
            continue;
        } else if is_among(name, &FILE_SECTIONS) || is_among(name, &[DAMAGE]) {
            Problem::new(format!("[{name}] is ignored in this place"))
                .help("check the `{` and `}` before it")
        } else if used.iter().any(|meant| is_near(name, meant)) {
            Problem::new(format!("unknown section [{name}] is ignored"))
                .help(format!("expected {}", used.join(", ")))
        } else {
            continue;
        };
        fields.warn(section.line, problem);
    }
}

fn is_among(name: &str, names: &[&str]) -> bool {
    names.iter().any(|other| other.eq_ignore_ascii_case(name))
}
