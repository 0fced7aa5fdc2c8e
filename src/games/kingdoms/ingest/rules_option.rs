//! What `--rules` does to reading, and a word to the user where it does nothing.
//!
//! The option gives a rule set to the unit files that lie in neither `units/` nor `unitscb/`.
//! A file's folder overrules it.

use super::find::enclosing_rule_set;
use super::source::{Role, Source};
use crate::games::kingdoms::rule_set::RuleSet;
use crate::input::Input;
use crate::problem::{Log, Problem};

pub(super) struct RulesOption {
    pub chosen: RuleSet,
    /// Whether it gave any file its rule set.
    has_placed_files: bool,
    /// Warnings about inputs that are all of the other rule set. These are expected of a base
    /// game, so they show only if the option placed no file at all.
    unaffected_inputs: Vec<Problem>,
}

impl RulesOption {
    pub(super) fn new(chosen: RuleSet) -> Self {
        Self {
            chosen,
            has_placed_files: false,
            unaffected_inputs: Vec::new(),
        }
    }

    /// Takes note of what the option does to one input.
    pub(super) fn observe(&mut self, input: &Input, sources: &[Source<'_>], log: &mut Log) {
        let mut overruling = None;
        let mut has_chosen_files = false;
        for source in sources {
            match source.role {
                Role::Unit(None) => {
                    self.has_placed_files = true;
                    has_chosen_files = true;
                }
                Role::Unit(Some(rule_set)) if rule_set == self.chosen => has_chosen_files = true,
                Role::Unit(Some(other)) => overruling = Some(other),
                Role::Menu(_) | Role::Portrait => {}
            }
        }
        let Some(other) = overruling.filter(|_| !has_chosen_files) else {
            return;
        };
        let warning = self.overruled(input, other);
        // A folder above the input is easy to overlook, so that one is always pointed out.
        let is_folder_itself = RuleSet::from_folder(input.folder_name()).is_some();
        if enclosing_rule_set(input) == Some(other) && !is_folder_itself {
            log.warn(warning);
        } else {
            self.unaffected_inputs.push(warning);
        }
    }

    fn overruled(&self, input: &Input, other: RuleSet) -> Problem {
        let chosen = self.chosen.name();
        let folder = other.folder();
        let message = format!(
            "--rules {chosen} is overruled: these unit files lie in a folder called `{folder}`, \
             so they are {} units",
            other.name()
        );
        let help = format!(
            "to make them {chosen} units, move them out of `{folder}`, or into `{}`",
            self.chosen.folder()
        );
        Problem::new(message).in_file(&input.label).help(help)
    }

    /// `is_used_by_set` says whether the option chooses the units that a `--set` changes.
    pub(super) fn report(self, is_used_by_set: bool, log: &mut Log) {
        if self.has_placed_files {
            return;
        }
        if self.unaffected_inputs.is_empty() && !is_used_by_set {
            log.note(format!(
                "--rules {} changes nothing that was read: it is for unit files that lie in \
                 neither units/ nor unitscb/",
                self.chosen.name()
            ));
        }
        log.warnings.extend(self.unaffected_inputs);
    }
}
