//! The figures that battles take from a game's rules and not from its units. They have a table of
//! their own, so that a built folder alone explains a flipped battle.

use std::collections::BTreeMap;

use serde_json::{Map, Value};

use super::Constants;
use crate::combat::{Rules, Variation};

const RELOAD_VARIATION: &str = "reload_variation";
const DAMAGE_VARIATION: &str = "damage_variation";

/// What the simulator needs of a game, beside its units.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Conventions {
    pub constants: Constants,
    pub variation: Variation,
}

impl Conventions {
    pub(crate) fn of(rules: &dyn Rules) -> Self {
        Self {
            constants: rules.battle_constants(),
            variation: rules.variation().unwrap_or_default(),
        }
    }

    /// Each figure by its key in the rules file.
    pub(crate) fn figures(&self) -> BTreeMap<String, f64> {
        let mut figures = BTreeMap::from([
            (RELOAD_VARIATION.to_owned(), self.variation.reload),
            (DAMAGE_VARIATION.to_owned(), self.variation.damage),
        ]);
        for (key, value) in self.constants_by_key() {
            figures.insert(key, value.as_f64().unwrap_or_default());
        }
        figures
    }

    /// Takes the figures of a built table. If any is out of range, none of the constants changes.
    pub(crate) fn with_figures(mut self, figures: &BTreeMap<String, f64>) -> Self {
        let mut by_key = self.constants_by_key();
        for (key, &figure) in figures {
            match by_key.get_mut(key) {
                Some(value) if value.is_u64() => *value = (figure as u64).into(),
                Some(value) => *value = figure.into(),
                None if key == RELOAD_VARIATION => self.variation.reload = figure,
                None if key == DAMAGE_VARIATION => self.variation.damage = figure,
                None => {}
            }
        }
        if let Ok(constants) = serde_json::from_value::<Constants>(by_key.into())
            && constants.faults().is_empty()
        {
            self.constants = Constants {
                all_battles: self.constants.all_battles,
                ..constants
            };
        }
        self
    }

    fn constants_by_key(&self) -> Map<String, Value> {
        match serde_json::to_value(self.constants) {
            Ok(Value::Object(by_key)) => by_key,
            _ => unreachable!("a struct of numbers is written as an object"),
        }
    }
}
