//! What a patch does to the items and the rules, and what follows for the meters.

mod consequences;
mod items;
mod rules;

use super::tables::{EFFECTS, ITEMS, RULES, schemas};
use crate::diff::{Comparison, Explanation, Phrase};
use crate::problem::Result;

pub(super) fn explain(comparison: &Comparison<'_>) -> Result<Explanation> {
    let schemas = schemas();
    let mut explanation = Explanation::default();
    if comparison.covers(&RULES.name) {
        explanation.entries = rules::entries(comparison);
        explanation.consequences = consequences::of_rules(comparison, &explanation.entries)?;
    } else {
        // With no rules to explain them, the tables that follow from the rules are listed by cell.
        for schema in &schemas {
            if schema.name != ITEMS.name && schema.name != EFFECTS.name {
                let entries = comparison.entries_by_cell(&schema.name);
                explanation.entries.extend(entries);
            }
        }
    }
    items::add(comparison, &mut explanation)?;
    let covers_all = schemas.iter().all(|schema| comparison.covers(&schema.name));
    if covers_all && explanation.consequences.is_empty() {
        let no_change = Phrase::message("stoneshard-patch-steady", []);
        explanation.summary.push(no_change);
    }
    Ok(explanation)
}
