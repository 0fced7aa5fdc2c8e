//! Patch notes for a pack with a combat section.
//!
//! The engine explains what follows from each unit's stats. The pack adds the changes that are no
//! stat, and says which of them are behind a flip where the same units now fight differently.

use std::collections::HashMap;
use std::sync::Arc;

use super::Fighting;
use super::hit::{unit_value, weapon_value};
use crate::combat::{self, Fighter, Rules};
use crate::diff::{
    Better, Both, Cause, Change, Comparison, Consequence, Entry, Explanation, Figure, Name, Status,
};
use crate::games::pack::compute::compute_tables;
use crate::games::pack::patch::Review;
use crate::games::pack::stored::Stored;
use crate::games::pack::value::Value;
use crate::problem::{Error, Log, Result};

/// The kind of the entry that stands for all changes of the rules while the engine seeks causes.
const RULES_ENTRY: &str = "pack.rules";

/// One version's rules, and its units by id.
struct Version {
    fighting: Fighting,
    units: HashMap<String, Fighter>,
}

impl Version {
    /// `None` for a version with no combat section.
    fn new(stored: &Stored) -> Result<Option<Self>> {
        let pack = &stored.definition;
        let Some(section) = &pack.combat else {
            return Ok(None);
        };
        let mut log = Log::default();
        let tables = compute_tables(pack, &stored.script, &stored.sources, &mut log);
        Error::unless_empty(std::mem::take(&mut log.errors))?;
        let fighting = Fighting::new(
            pack,
            section,
            &stored.script,
            &tables.unwrap_or_default(),
            false,
        )?;
        let mut units = HashMap::new();
        for unit in fighting.units(&stored.sources, &mut log) {
            units.insert(unit.id.clone(), fighting.rules.fighter(unit)?);
        }
        Ok(Some(Self { fighting, units }))
    }

    /// The arguments of `hit` for each weapon of either unit against the other.
    fn hits_between(&self, ids: [&str; 2]) -> Option<Value> {
        let definition = &self.fighting.rules.definition;
        let first = self.units.get(ids[0])?;
        let second = self.units.get(ids[1])?;
        let mut hits = Vec::new();
        for (attacker, target) in [(first, second), (second, first)] {
            for weapon in attacker.weapons.iter().chain(&attacker.explosion) {
                let arguments = [
                    unit_value(definition, attacker),
                    weapon_value(definition, weapon),
                    unit_value(definition, target),
                ];
                hits.push(Value::List(arguments.into()));
            }
        }
        Some(Value::List(hits.into()))
    }
}

/// Adds the fights to `own`, which is what `review` found in the pack's own tables.
pub(crate) fn explain(
    comparison: &Comparison<'_>,
    review: &Review<'_>,
    own: Explanation,
) -> Result<Explanation> {
    let versions = review.versions;
    let (Some(old), Some(new)) = (Version::new(versions.old)?, Version::new(versions.new)?) else {
        return Ok(own);
    };
    let rules = Both {
        old: &old,
        new: &new,
    }
    .map(|version| Arc::clone(&version.fighting.rules) as Arc<dyn Rules>);
    let mut stand_in = Entry::new(RULES_ENTRY, Name::new("", ""), Status::Changed);
    stand_in.changes.push(Change::new(
        "",
        "".into(),
        Both {
            old: Figure::Empty,
            new: Figure::Empty,
        },
        Better::Unknown,
    ));
    let mut all = combat::patch::explain_under(comparison, rules.as_ref(), vec![stand_in])?;

    let stand_in = all
        .entries
        .iter()
        .position(|entry| entry.kind == RULES_ENTRY)
        .unwrap_or_default();
    all.entries.remove(stand_in);
    let mut rule_causes = Vec::new();
    let mut trials = None;
    for consequence in all.consequences.iter().chain(&all.moves) {
        let mut causes = Vec::new();
        if consequence
            .causes
            .iter()
            .any(|cause| cause.entry == stand_in)
        {
            let hits = fighters_of(consequence).and_then(|ids| new.hits_between(ids));
            causes = review.causes_of_hits(hits, &mut trials)?;
        }
        rule_causes.push(causes);
    }

    let own_causes = own
        .consequences
        .iter()
        .map(|consequence| &consequence.causes);
    let blamed: Vec<Cause> = rule_causes
        .iter()
        .chain(own_causes)
        .flatten()
        .copied()
        .collect();
    let moved = add_entries(&mut all.entries, own.entries, &blamed, &new.fighting);
    for (consequence, rule_causes) in all
        .consequences
        .iter_mut()
        .chain(&mut all.moves)
        .zip(rule_causes)
    {
        for cause in std::mem::take(&mut consequence.causes) {
            if cause.entry == stand_in {
                consequence
                    .causes
                    .extend(rule_causes.iter().map(|cause| moved[cause]));
            } else {
                let entry = cause.entry - usize::from(cause.entry > stand_in);
                consequence.causes.push(Cause { entry, ..cause });
            }
        }
    }
    for mut consequence in own.consequences {
        consequence.causes = consequence
            .causes
            .iter()
            .map(|cause| moved[cause])
            .collect();
        all.consequences.push(consequence);
    }
    all.summary.extend(own.summary);
    all.templates = new.fighting.templates();
    Ok(all)
}

/// The ids of the two units of a fight.
fn fighters_of(consequence: &Consequence) -> Option<[&str; 2]> {
    if let Some(flip) = &consequence.flip {
        return Some([&flip.a, &flip.b]);
    }
    let (other, _) = consequence.counterpart.as_ref()?;
    Some([&consequence.subject.as_ref()?.id, &other.id])
}

/// Adds the pack's own entries to the engine's, without what those already say. A change that is
/// `blamed` for something always stays. Returns where each change went.
fn add_entries(
    entries: &mut Vec<Entry>,
    own: Vec<Entry>,
    blamed: &[Cause],
    fighting: &Fighting,
) -> HashMap<Cause, Cause> {
    let engine_entries = entries.len();
    let mut moved = HashMap::new();
    for (index, mut entry) in own.into_iter().enumerate() {
        let is_unit = entry.kind == fighting.fighters.name();
        let id = entry.id.to_lowercase();
        let listed = entries[..engine_entries]
            .iter()
            .position(|other| is_unit && other.kind == "unit" && other.id == id);
        let changes = std::mem::take(&mut entry.changes);
        let is_whole = entry.status != Status::Changed;
        let position = listed.unwrap_or(entries.len());
        if listed.is_none() {
            entries.push(entry);
        }
        for (number, change) in changes.into_iter().enumerate() {
            let from = Cause {
                entry: index,
                change: number,
            };
            let is_said = listed.is_some() && is_said(&change, &entries[position], fighting);
            if blamed.contains(&from) || !is_said {
                let change_position = entries[position].changes.len();
                moved.insert(
                    from,
                    Cause {
                        entry: position,
                        change: change_position,
                    },
                );
                entries[position].changes.push(change);
            }
        }
        if listed.is_none() && !is_whole && entries[position].changes.is_empty() {
            entries.pop();
        }
    }
    moved
}

/// Whether the engine's entry for a unit has this change already, as a stat or as part of a list.
fn is_said(change: &Change, entry: &Entry, fighting: &Fighting) -> bool {
    let column = change.stat.split('.').next().unwrap_or_default();
    let plan = &fighting.fighters.plan;
    let feeds_a_list = fighting.layout.unit.lists.iter().any(|(position, _)| {
        let name = &plan.columns[*position];
        name == column
            || plan
                .formula(Some(name))
                .is_some_and(|formula| formula.text.contains(column))
    });
    let mut listed = entry.changes.iter();
    let has_same_figures = listed.any(|other| other.old == change.old && other.new == change.new);
    feeds_a_list || has_same_figures && is_used_by_a_stat(column, fighting)
}

fn is_used_by_a_stat(column: &str, fighting: &Fighting) -> bool {
    let plan = &fighting.fighters.plan;
    let mut formulas = plan.formulas.iter();
    plan.shown
        .iter()
        .any(|&shown| plan.columns[shown] == column)
        || fighting
            .layout
            .unit
            .positions()
            .any(|(position, _)| plan.columns[position] == column)
        || formulas.any(|formula| formula.text.contains(column))
}
