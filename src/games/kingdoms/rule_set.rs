//! The game's two rule sets, and the units of one.

use std::ops::{Index, IndexMut};

use super::unit_file::UnitFile;
use crate::lookup;
use crate::problem::Problem;
use crate::scope::Scope;

/// One of the game's two sets of units.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum RuleSet {
    Standard,
    /// It borrows the standard units that it lacks.
    Crusades,
}

impl RuleSet {
    pub(super) const ALL: [Self; 2] = [Self::Standard, Self::Crusades];

    /// Its name in `--rules`, in the settings and in the paths of the output.
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Standard => "standard",
            Self::Crusades => "crusades",
        }
    }

    /// The game's folder for its unit files.
    pub(super) fn folder(self) -> &'static str {
        match self {
            Self::Standard => "units",
            Self::Crusades => "unitscb",
        }
    }

    /// The game's folder for its build menus.
    pub(super) fn menu_folder(self) -> &'static str {
        match self {
            Self::Standard => "canbuild",
            Self::Crusades => "canbuildcb",
        }
    }

    pub(super) fn scope(self) -> Scope {
        Scope::new(super::GAME, Some(self.name()))
    }

    pub(super) fn from_name(typed: &str) -> Result<Self, Problem> {
        let mut all = Self::ALL.into_iter();
        if let Some(found) = all.find(|each| each.name().eq_ignore_ascii_case(typed)) {
            return Ok(found);
        }
        let mut help = "expected standard or crusades".to_owned();
        if let Some(meant) = lookup::nearest(typed, Self::ALL.map(Self::name)) {
            help += &format!("; did you mean `{meant}`?");
        }
        Err(lookup::unknown("rule set", typed, []).help(help))
    }

    pub(super) fn from_folder(name: &str) -> Option<Self> {
        let mut all = Self::ALL.into_iter();
        all.find(|each| each.folder().eq_ignore_ascii_case(name))
    }

    pub(super) fn from_menu_folder(name: &str) -> Option<Self> {
        let mut all = Self::ALL.into_iter();
        all.find(|each| each.menu_folder().eq_ignore_ascii_case(name))
    }
}

/// A value for each rule set.
#[derive(Debug, Clone, Default)]
pub(super) struct PerRuleSet<T> {
    pub standard: T,
    pub crusades: T,
}

impl<T> Index<RuleSet> for PerRuleSet<T> {
    type Output = T;

    fn index(&self, rule_set: RuleSet) -> &T {
        match rule_set {
            RuleSet::Standard => &self.standard,
            RuleSet::Crusades => &self.crusades,
        }
    }
}

impl<T> IndexMut<RuleSet> for PerRuleSet<T> {
    fn index_mut(&mut self, rule_set: RuleSet) -> &mut T {
        match rule_set {
            RuleSet::Standard => &mut self.standard,
            RuleSet::Crusades => &mut self.crusades,
        }
    }
}

/// The units of one rule set, by id.
pub(super) type Units = std::collections::BTreeMap<String, UnitFile>;
