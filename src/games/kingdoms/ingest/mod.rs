//! From the inputs to each rule set's units.
//!
//! 1. For each input, `find` lists the files that the game would read. `layer` picks among those of
//!    one path and reads the units, each through `definition`.
//! 2. `stack` lays each input over the earlier ones. A file's faults are reported only if it is
//!    still on top at the end.
//! 3. `overrides` applies each `--set`.
//! 4. Crusades borrows the standard units that it lacks, and builders get their `menus`.

mod categories;
mod definition;
mod faults;
mod figures;
mod find;
mod key_names;
mod keys;
mod layer;
pub(super) mod limits;
mod menus;
mod old_snapshots;
mod overrides;
mod portraits;
mod recognise;
mod rules_option;
mod shadows;
mod source;
mod stack;
#[cfg(test)]
mod tests;
mod typos;
mod values;

pub(super) use keys::was_in_first_release;
pub(super) use menus::Menus;
pub(super) use old_snapshots::{has_only_old_keys, looks_like_old_snapshot};
pub(super) use portraits::Portraits;
pub(super) use recognise::recognise;

use super::rule_set::{PerRuleSet, RuleSet, Units};
use super::settings::Settings;
use super::stats::BORROWED;
use crate::game::Ingest;
use crate::input::Input;
use crate::problem::{Log, Problem, Result, add_new};
use overrides::EditableUnits;
use rules_option::RulesOption;
use source::Role;
use stack::{Layered, Stack};

/// The limit for one rule set. Matchups grow with the square of this.
const MAX_UNITS: usize = 5000;

/// All that the inputs hold of the game.
#[derive(Debug, Default)]
pub(super) struct GameFiles {
    /// A rule set that the inputs lack has no units.
    pub units: PerRuleSet<Units>,
    pub menus: Menus,
    /// Empty unless the settings ask for portraits.
    pub portraits: Portraits,
}

impl GameFiles {
    /// The rule sets that have a unit, `standard` first.
    pub(super) fn rule_sets(&self) -> impl Iterator<Item = RuleSet> {
        let all = RuleSet::ALL.into_iter();
        all.filter(|&rule_set| !self.units[rule_set].is_empty())
    }
}

/// Reads every input. After an error the result lacks what the error concerns.
pub(super) fn read(ingest: &Ingest<'_>, settings: &Settings, log: &mut Log) -> GameFiles {
    if ingest.inputs.iter().all(|input| input.files.is_empty()) {
        return GameFiles::default();
    }
    let chosen = ingest
        .rules
        .and_then(|name| log.ok(RuleSet::from_name(name)));
    let mut reader = Reader {
        settings,
        rules_option: chosen.map(RulesOption::new),
        stack: Stack::new(),
        files: GameFiles::default(),
    };
    let mut is_whole = true;
    for input in ingest.inputs {
        let outcome = reader.add(input, log);
        is_whole &= log.ok(outcome).is_some();
    }
    let mut files = reader.files;
    let mut layered = reader.stack.finish(log);
    let has_units = !layered.units.standard.is_empty() || !layered.units.crusades.is_empty();
    if has_units
        && !ingest.rules_have_other_use
        && let Some(option) = reader.rules_option
    {
        option.report(!ingest.overrides.is_empty(), log);
    }
    if is_whole {
        let mut editable = EditableUnits::new(&mut layered, chosen, log);
        ingest.overrides.apply(&mut editable, log);
        log.warnings.extend(editable.warnings);
    }

    files.units = borrow(layered, log);
    for rule_set in RuleSet::ALL {
        let units = &files.units[rule_set];
        if log.ok(check_unit_count(rule_set, units.len())).is_none() {
            return GameFiles::default();
        }
        add_new(&mut log.warnings, categories::typos(units));
        let own = units.values().filter(|file| !file.is_borrowed());
        let too_large = own.flat_map(|file| limits::warnings(file, settings.rules.limits));
        add_new(&mut log.warnings, too_large.collect());
    }
    menus::fill_in(&files.menus, &mut files.units, log);
    files
}

struct Reader<'a> {
    settings: &'a Settings,
    rules_option: Option<RulesOption>,
    stack: Stack<'a>,
    files: GameFiles,
}

impl<'a> Reader<'a> {
    fn add(&mut self, input: &'a Input, log: &mut Log) -> Result<()> {
        let sources = find::sources(input, log)?;
        if let Some(option) = &mut self.rules_option {
            option.observe(input, &sources, log);
        }
        let layer = layer::read(input, &sources, &self.loose_targets(), log)?;
        self.stack.push(input, layer, log);

        menus::add(&input.label, &sources, &mut self.files.menus, log);
        if self.settings.shows_portraits {
            portraits::add(&input.label, &sources, &mut self.files.portraits, log);
        } else if sources.iter().any(|source| source.role == Role::Portrait) {
            log.note(format!(
                "{}: its portraits are the publisher's art, and are left out; \
                 to show them, set `portraits = true` under [kingdoms]",
                input.name()
            ));
        }
        if sources.is_empty() && recognise::has_archive(input) {
            log.note(format!("{}: its archives hold no units", input.name()));
        }
        Ok(())
    }

    /// The rule sets that get the unit files outside both rule folders.
    fn loose_targets(&self) -> Vec<RuleSet> {
        let so_far = self.stack.rule_sets();
        match &self.rules_option {
            Some(option) => vec![option.chosen],
            None if so_far.is_empty() => vec![RuleSet::Standard],
            None => so_far,
        }
    }
}

/// Completes Crusades with the standard units that it neither defines nor masks.
fn borrow(layered: Layered, log: &mut Log) -> PerRuleSet<Units> {
    let mut units = layered.units;
    for id in layered.to_borrow {
        match units.standard.get(&id) {
            Some(file) => {
                let mut borrowed = file.clone();
                borrowed.set_flag(BORROWED);
                units.crusades.insert(id, borrowed);
            }
            // Its errors have been logged with the standard rules.
            None => log.skip(&RuleSet::Crusades.scope(), &id, []),
        }
    }
    units
}

fn check_unit_count(rule_set: RuleSet, count: usize) -> Result<(), Problem> {
    if count > MAX_UNITS {
        let name = rule_set.name();
        return Err(Problem::new(format!(
            "the {name} rules have {count} units; expected at most {MAX_UNITS}"
        )));
    }
    Ok(())
}
