//! Explains a patch to a pack: the rows that changed, and each flipped verdict under its causes.
//!
//! The flips come from comparing the tables. The causes come from each side's `pack-source`, which
//! holds its formulas and records, so two built folders explain as much as two sets of inputs.

mod causes;
mod changes;
mod trial;

use std::collections::HashMap;

use rayon::prelude::*;

use self::changes::{ChangeNumber, Changes, Names, column_label, row_id, table_label};
use self::trial::{Question, Trials};
use super::combat;
use super::definition::{Definition, Over};
use super::lua::Failure;
use super::plan::Plan;
use super::stored::{self, Stored};
use super::value::Value;
use crate::combat::tables::UNITS;
use crate::diff::{
    Both, Cause, Comparison, Consequence, Explanation, Figure, Name, Phrase, Row, Status,
    VerdictFlip,
};
use crate::problem::Result;

/// Each thread starts its own interpreter, which is worth it only for this many flips.
const MIN_FLIPS_PER_THREAD: usize = 256;

/// A row whose verdict differs between the versions.
struct Flipped<'a> {
    plan: &'a Plan,
    column: &'a str,
    row: Both<Row<'a>>,
}

/// Without each side's `pack-source`, as for one CSV file, only the changed cells can be listed.
pub(crate) fn explain(comparison: &Comparison<'_>) -> Result<Explanation> {
    let Both {
        old: Some(old),
        new: Some(new),
    } = comparison.whole(stored::TABLE)?
    else {
        return Ok(comparison.explain_by_cell());
    };
    let versions = Both {
        old: &Stored::read(&old)?,
        new: &Stored::read(&new)?,
    };
    let names = names(comparison, versions.new)?;
    let mut changes = Changes::new(comparison, versions, &names);
    let flips = flips(comparison, versions.new);
    let causes = find_causes(&flips, versions, &changes)
        .map_err(|failure| versions.new.script.locate(failure))?;

    let mut explanation = Explanation::default();
    for (flipped, causes) in flips.iter().zip(causes) {
        let causes = causes
            .iter()
            .map(|&number| changes.causes[number])
            .collect();
        explanation.consequences.push(Consequence {
            verdict: Some(flipped.for_json()),
            ..Consequence::new(causes, flipped.phrase(&names))
        });
    }
    explanation.entries = std::mem::take(&mut changes.entries);
    let mut plans = versions.new.plans.iter();
    if plans.any(|plan| !plan.definition.verdict.is_empty()) {
        let count = Phrase::counted("pack-patch-flips", flips.len());
        explanation.summary.push(count);
    }

    let review = Review { versions, changes };
    let mut explanation = combat::explain(comparison, &review, explanation)?;
    drop_unreviewed(&mut explanation, &versions.new.definition);
    drop_idle_existence(&mut explanation);
    explanation.unlisted_tables = &[stored::TABLE];
    if explanation.entries.is_empty() && comparison.changed(stored::TABLE).next().is_some() {
        explanation
            .summary
            .insert(0, Phrase::message("pack-patch-only-files", []));
    }
    Ok(explanation)
}

/// The two versions of a pack, and what differs between them.
pub(super) struct Review<'a> {
    pub(super) versions: Both<&'a Stored>,
    changes: Changes,
}

impl Review<'_> {
    /// The changes that make the formula `hit` give other results for these lists of arguments.
    /// Where that cannot be told, they are the changes of the rules themselves.
    /// `trials` is started when it is first needed.
    pub(super) fn causes_of_hits(
        &self,
        hits: Option<Value>,
        trials: &mut Option<Trials>,
    ) -> Result<Vec<Cause>> {
        let changes = &self.changes;
        let script = &self.versions.new.script;
        let mut numbers = Vec::new();
        if let Some(hits) = hits {
            let trials = match trials {
                Some(trials) => trials,
                None => trials.insert(
                    Trials::new(self.versions, changes)
                        .map_err(|failure| script.locate(failure))?,
                ),
            };
            numbers = causes::find(trials, &Question::Hits(hits))
                .map_err(|failure| script.locate(failure))?;
        }
        if numbers.is_empty() && changes.frames.is_none() {
            numbers.extend([changes.hit, changes.script].into_iter().flatten());
        }
        numbers.extend(changes.frames);
        Ok(numbers
            .iter()
            .map(|&number| changes.causes[number])
            .collect())
    }
}

/// Whether each entry is the cause of something.
fn blamed_entries(explanation: &Explanation) -> Vec<bool> {
    let mut is_blamed = vec![false; explanation.entries.len()];
    for consequence in explanation.consequences.iter().chain(&explanation.moves) {
        for cause in &consequence.causes {
            is_blamed[cause.entry] = true;
        }
    }
    is_blamed
}

/// Leaves out the rows of the tables with `review = false`, but for those that caused something.
fn drop_unreviewed(explanation: &mut Explanation, pack: &Definition) {
    let is_blamed = blamed_entries(explanation);
    let mut positions = Vec::new();
    for (entry, is_blamed) in std::mem::take(&mut explanation.entries)
        .into_iter()
        .zip(is_blamed)
    {
        positions.push(explanation.entries.len());
        let review = pack.tables.get(&entry.kind).and_then(|table| table.review);
        if is_blamed || review != Some(false) {
            explanation.entries.push(entry);
        }
    }
    for consequence in explanation
        .consequences
        .iter_mut()
        .chain(&mut explanation.moves)
    {
        for cause in &mut consequence.causes {
            cause.entry = positions[cause.entry];
        }
    }
}

/// That an added row now exists goes without saying, unless a flip is shown under it.
fn drop_idle_existence(explanation: &mut Explanation) {
    let is_cause = blamed_entries(explanation);
    for (entry, is_cause) in explanation.entries.iter_mut().zip(is_cause) {
        if entry.status != Status::Changed && !is_cause {
            entry.changes.retain(|change| change.stat != "exists");
        }
    }
}

/// The English name of each row of the tables that have names. The new version's wins.
fn names(comparison: &Comparison<'_>, version: &Stored) -> Result<Names> {
    let mut names = Names::new();
    for plan in &version.plans {
        let Some(column) = plan
            .definition
            .name
            .as_ref()
            .and_then(|name| plan.column(name.in_english()))
        else {
            continue;
        };
        // The combat engine writes the fighters' table, under its own names.
        let section = version.definition.combat.as_ref();
        let (table, column) = match section {
            Some(section) if section.fighters == plan.name => (UNITS, "name"),
            _ if plan.definition.is_published() => {
                (plan.name.as_str(), plan.columns[column].as_str())
            }
            _ => continue,
        };
        let mut by_id = HashMap::new();
        for rows in comparison.whole(table)?.into_iter().flatten() {
            for row in rows.iter() {
                let id = row_id(row);
                by_id.insert(id.clone(), Name::new(&id, row.text(column)));
            }
        }
        let mut uses: HashMap<String, usize> = HashMap::new();
        for name in by_id.values() {
            *uses.entry(name.name.clone()).or_default() += 1;
        }
        for name in by_id.values_mut() {
            name.is_shared = uses[&name.name] > 1;
        }
        names.insert(plan.name.clone(), by_id);
    }
    Ok(names)
}

fn flips<'a>(comparison: &'a Comparison<'_>, version: &'a Stored) -> Vec<Flipped<'a>> {
    let mut flips = Vec::new();
    for plan in &version.plans {
        for position in plan
            .definition
            .verdict
            .iter()
            .filter_map(|typed| plan.column(typed))
        {
            let column = plan.columns[position].as_str();
            if !comparison.covers_column(&plan.name, column) {
                continue;
            }
            for (old, new) in comparison.changed(&plan.name).filter_map(|row| row.both()) {
                if old.text(column) != new.text(column) {
                    let row = Both { old, new };
                    flips.push(Flipped { plan, column, row });
                }
            }
        }
    }
    flips
}

/// The causes of each flip, in order.
fn find_causes(
    flips: &[Flipped<'_>],
    versions: Both<&Stored>,
    changes: &Changes,
) -> Result<Vec<Vec<ChangeNumber>>, Failure> {
    let share = flips
        .len()
        .div_ceil(rayon::current_num_threads())
        .max(MIN_FLIPS_PER_THREAD);
    let shares = flips.par_chunks(share).map(|flips| {
        let trials = Trials::new(versions, changes)?;
        flips
            .iter()
            .map(|flipped| causes::find(&trials, &flipped.question()))
            .collect()
    });
    let shares: Vec<Vec<Vec<ChangeNumber>>> = shares.collect::<Result<_, Failure>>()?;
    Ok(shares.concat())
}

impl Flipped<'_> {
    fn question(&self) -> Question<'_> {
        let key = self
            .plan
            .key()
            .iter()
            .map(|column| match self.row.new.figure(column) {
                Figure::Number(number) => Value::Number(number),
                _ => Value::text(self.row.new.text(column)),
            });
        Question::Cell {
            table: &self.plan.name,
            key: Value::List(key.collect()),
            column: self.column,
        }
    }

    fn for_json(&self) -> VerdictFlip {
        let key = self.plan.key().iter();
        VerdictFlip {
            table: self.plan.name.clone(),
            key: key
                .map(|column| (column.clone(), self.row.new.figure(column)))
                .collect(),
            column: self.column.to_owned(),
            old: self.row.old.figure(self.column),
            new: self.row.new.figure(self.column),
        }
    }

    /// "duels (attacker Knight, defender Orc): result draw → win".
    fn phrase(&self, names: &Names) -> Phrase {
        let plan = self.plan;
        let mut parts = Vec::new();
        for dimension in &plan.dimensions {
            let key = plan.columns[dimension.columns.clone()].iter();
            let id = key
                .map(|column| self.row.new.text(column))
                .collect::<Vec<_>>()
                .join(", ");
            let table = match &dimension.over {
                Over::Table(table) => table.as_str(),
                Over::Range { .. } | Over::List(_) => "",
            };
            let label = column_label(plan, &dimension.name);
            parts.push(Phrase::Joined(
                vec![label, self.named(names, table, &id)],
                " ",
            ));
        }
        if parts.is_empty() {
            parts.push(self.named(names, &plan.name, &row_id(self.row.new)));
        }
        let verdicts = self.row.map(|row| {
            self.word(row.text(self.column))
                .unwrap_or_else(|| row.figure(self.column).phrase())
        });
        Phrase::message(
            "pack-patch-flip",
            [
                ("table", table_label(plan)),
                ("row", Phrase::Joined(parts, ", ")),
                ("column", column_label(plan, self.column)),
                ("old", verdicts.old),
                ("new", verdicts.new),
            ],
        )
    }

    fn named(&self, names: &Names, table: &str, id: &str) -> Phrase {
        match names.get(table).and_then(|names| names.get(id)) {
            Some(name) => name.clone().into(),
            None => self.word(id).unwrap_or_else(|| id.into()),
        }
    }

    fn word(&self, text: &str) -> Option<Phrase> {
        self.plan
            .definition
            .words
            .get(text)
            .map(|words| words.phrase())
    }
}
