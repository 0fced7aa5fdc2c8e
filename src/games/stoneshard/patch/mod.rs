//! What a patch does to the items and the rules, and what follows for the meters.

mod effects;
mod items;
mod rules;

use super::tables::{EFFECTS, ITEMS, RULES, schemas};
use crate::diff::{Comparison, Explanation, Phrase};
use crate::problem::Result;

pub fn explain(comparison: &Comparison<'_>) -> Result<Explanation> {
    let mut explanation = Explanation::default();
    if comparison.covers(&RULES.name) {
        explanation.entries = rules::entries(comparison);
        explanation.consequences = effects::of_rules(comparison, &explanation.entries)?;
    } else {
        // With no rules to explain them, the tables that follow from the rules speak for themselves.
        let others = schemas()
            .into_iter()
            .filter(|schema| ![&ITEMS.name, &EFFECTS.name].contains(&&schema.name));
        explanation
            .entries
            .extend(others.flat_map(|schema| comparison.entries_by_cell(&schema.name)));
    }
    items::add(comparison, &mut explanation)?;
    if explanation.consequences.is_empty()
        && schemas()
            .iter()
            .all(|schema| comparison.covers(&schema.name))
    {
        explanation
            .summary
            .push(Phrase::message("stoneshard-patch-steady", []));
    }
    Ok(explanation)
}
