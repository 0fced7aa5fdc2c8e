//! Build menus. The file `canbuild/BUILDER/UNIT.tdf` means that the builder makes the unit.

use std::collections::{BTreeMap, BTreeSet};

use super::source::{self, Choice, Role, Source};
use super::values;
use crate::combat::{Range, StatKind, Value};
use crate::formats::{tdf, text};
use crate::games::kingdoms::rule_set::{PerRuleSet, RuleSet, Units};
use crate::games::kingdoms::stats::BUILDS;
use crate::problem::{Log, Problem};
use crate::wording::{count, some_of};

/// The units that one builder makes, each with its priority, which orders the menu.
pub(super) type Menu = BTreeMap<String, f64>;
/// What each rule set's own folder holds, by builder.
pub(crate) type Menus = PerRuleSet<BTreeMap<String, Menu>>;

/// Lays one input's menu files over the earlier ones. An empty file takes a unit off a menu.
pub(super) fn add(label: &str, sources: &[Source<'_>], menus: &mut Menus, log: &mut Log) {
    let files = sources
        .iter()
        .filter(|source| matches!(source.role, Role::Menu(_)));
    let winners = Choice::among(files).winners;
    let Some(contents) = log.ok(source::read_all(label, "build menus", &winners)) else {
        return;
    };
    for (source, content) in winners.into_iter().zip(contents) {
        let path = source.origin.file.to_lowercase();
        let parts: Vec<&str> = path.trim_end_matches(".tdf").split('/').collect();
        let (Role::Menu(rule_set), [_, builder, built]) = (source.role, parts.as_slice()) else {
            continue;
        };
        let menu = menus[rule_set].entry((*builder).to_owned()).or_default();
        if content.as_ref().is_ok_and(|bytes| bytes.is_empty()) {
            menu.remove(*built);
            continue;
        }
        let priority = content.and_then(|bytes| read_priority(&source.origin.shown, &bytes));
        let priority = priority.unwrap_or_else(|problem| {
            log.warn(problem.help("the unit is on the menu all the same, with a priority of 0"));
            0.0
        });
        menu.insert((*built).to_owned(), priority);
    }
    for rule_set in RuleSet::ALL {
        menus[rule_set].retain(|_, menu| !menu.is_empty());
    }
}

fn read_priority(file: &str, bytes: &[u8]) -> Result<f64, Problem> {
    let text = text::decode(file, bytes)?;
    let document = tdf::parse(&text);
    if let Some(fault) = document.errors.first() {
        return Err(Problem::new(fault.message).at_line(file, &text, fault.line));
    }
    let menu = document.root.section("menu");
    let Some(entry) = menu.and_then(|menu| menu.entry("priority")) else {
        return Ok(0.0);
    };
    match values::read(entry, StatKind::Number(Range::SIGNED_DECIMAL)) {
        Ok(value) => Ok(value.as_number().unwrap_or_default()),
        Err(problem) => Err(problem.at_line(file, &text, entry.line)),
    }
}

/// Gives each builder its list. A Crusades menu takes the place of the whole standard one.
pub(super) fn fill_in(menus: &Menus, units: &mut PerRuleSet<Units>, log: &mut Log) {
    for rule_set in RuleSet::ALL {
        let ids: BTreeSet<String> = units[rule_set].keys().cloned().collect();
        for (id, file) in &mut units[rule_set] {
            let menu = menus[rule_set].get(id).or(menus.standard.get(id));
            for (built, &priority) in menu.into_iter().flatten() {
                if ids.contains(built) {
                    let priority = Some(Value::Number(priority));
                    file.unit.stats.set_entry(BUILDS, built, priority);
                }
            }
        }
    }
    let mut unknown_ids = BTreeSet::new();
    for (builder, menu) in menus.standard.iter().chain(&menus.crusades) {
        for id in menu.keys().chain([builder]) {
            if !units.standard.contains_key(id) && !units.crusades.contains_key(id) {
                unknown_ids.insert(id);
            }
        }
    }
    if !unknown_ids.is_empty() {
        let number = count(unknown_ids.len(), "unit", "units");
        let ids = some_of(unknown_ids);
        log.note(format!(
            "Build menus name {number} that no input has: {ids}"
        ));
    }
}
