//! What a patch changed in a pack: cells, rows, formulas and the script.
//!
//! Each change gets a number, by which a trial makes it or leaves it unmade, and a place in the
//! report's entries, under which its flips are shown.

mod code;

use std::collections::{BTreeMap, BTreeSet, HashMap};

use crate::diff::{
    Better, Both, Cause, Change, Comparison, Entry, Figure, Name, Phrase, Row, RowChange, Status,
};
use crate::games::pack::plan::Plan;
use crate::games::pack::sources::{Record, Source};
use crate::games::pack::stored::{self, Stored};
use crate::games::pack::value::Value;
use crate::problem::shorten;

/// A change that formulas can see. It is a position in [`Changes::causes`].
pub(super) type ChangeNumber = usize;

/// The two versions of something that a patch changed.
pub(super) enum Choice {
    Same(Value),
    Changed(Both<Value>, ChangeNumber),
    /// A nested value, by member. The items of a list are `[1]`, `[2]` and so on.
    Members(Vec<(String, Choice)>),
}

/// How one record changed.
#[derive(Default)]
pub(super) struct RecordChange {
    /// The change that added or removed it.
    pub(super) existence: Option<ChangeNumber>,
    pub(super) cells: Vec<(String, Choice)>,
}

/// Every change between two versions of a pack.
#[derive(Default)]
pub(super) struct Changes {
    pub(super) entries: Vec<Entry>,
    pub(super) causes: Vec<Cause>,
    /// By table and id.
    pub(super) records: HashMap<(String, String), RecordChange>,
    /// By table and column, where `None` is the table's `where`.
    pub(super) formulas: HashMap<(String, Option<String>), ChangeNumber>,
    pub(super) script: Option<ChangeNumber>,
    /// The change of the combat section's `hit`, and that of its `frames_per_second`.
    pub(super) hit: Option<ChangeNumber>,
    pub(super) frames: Option<ChangeNumber>,
}

/// One table, in the versions that have it.
#[derive(Clone, Copy)]
pub(super) struct TableVersions<'a> {
    /// The new version's plan, or else the old one's.
    pub(super) plan: &'a Plan,
    pub(super) plans: Both<Option<&'a Plan>>,
    pub(super) sources: Both<Option<&'a Source>>,
}

/// The tables of the new version, and then those that only the old one has.
pub(super) fn all_tables(versions: Both<&Stored>) -> Vec<TableVersions<'_>> {
    let mut tables: Vec<TableVersions<'_>> = Vec::new();
    for plan in versions.new.plans.iter().chain(&versions.old.plans) {
        if tables.iter().all(|known| known.plan.name != plan.name) {
            tables.push(TableVersions {
                plan,
                plans: versions.map(|version| Some(&*version.plans[version.position(&plan.name)?])),
                sources: versions
                    .map(|version| version.sources[version.position(&plan.name)?].as_ref()),
            });
        }
    }
    tables
}

impl<'a> TableVersions<'a> {
    /// Each record of either version, by id.
    pub(super) fn records(&self) -> BTreeMap<&'a str, Both<Option<&'a Record>>> {
        let mut records: BTreeMap<&str, Both<Option<&Record>>> = BTreeMap::new();
        for record in self.sources.old.iter().flat_map(|source| &source.records) {
            records.entry(&record.id).or_default().old = Some(record);
        }
        for record in self.sources.new.iter().flat_map(|source| &source.records) {
            records.entry(&record.id).or_default().new = Some(record);
        }
        records
    }

    /// The columns of either version.
    pub(super) fn columns(&self) -> Vec<String> {
        let mut columns = self.plan.columns.clone();
        for column in self.plans.old.iter().flat_map(|plan| &plan.columns) {
            if !columns.contains(column) {
                columns.push(column.clone());
            }
        }
        columns
    }

    fn cells(&self, record: Both<&Record>, column: &str) -> Both<Value> {
        Both {
            old: cell_of(self.sources.old, record.old, column),
            new: cell_of(self.sources.new, record.new, column),
        }
    }
}

fn cell_of(source: Option<&Source>, record: &Record, column: &str) -> Value {
    let position = source.and_then(|source| source.columns.iter().position(|own| own == column));
    position.map_or(Value::Empty, |position| record.cells[position].clone())
}

/// What readers call a column.
pub(super) fn column_label(plan: &Plan, column: &str) -> Phrase {
    let label = plan.definition.labels.of_column(column);
    label.map_or_else(|| column.into(), |words| words.phrase())
}

/// What readers call a table.
pub(super) fn table_label(plan: &Plan) -> Phrase {
    let label = plan.definition.label.as_ref();
    label.map_or_else(|| plan.name.as_str().into(), |words| words.phrase())
}

/// The id of a row of a published table.
pub(super) fn row_id(row: Row<'_>) -> String {
    row.key().collect::<Vec<_>>().join(", ")
}

/// The English name of each row, by table and id.
pub(super) type Names = HashMap<String, HashMap<String, Name>>;

impl Changes {
    pub(super) fn new(comparison: &Comparison<'_>, versions: Both<&Stored>, names: &Names) -> Self {
        // The comparison has left out the rows that are hidden, or were skipped for their errors.
        let changed = comparison.changed(stored::TABLE);
        let changed: BTreeSet<_> = changed
            .map(|row| (row.latest.text("part"), row.latest.text("row")))
            .collect();
        let mut changes = Self::default();
        for table in all_tables(versions) {
            let name = table.plan.name.as_str();
            let results: HashMap<String, RowChange<'_>> = match table.sources.new {
                Some(_) if table.plan.definition.is_published() => comparison
                    .changed(name)
                    .map(|row| (row_id(row.latest), row))
                    .collect(),
                _ => HashMap::new(),
            };
            for (id, record) in table.records() {
                if changed.contains(&(name, id)) || results.contains_key(id) {
                    let entry = new_entry(table.plan, id, names);
                    changes.add_record(&table, entry, record, results.get(id));
                }
            }
            changes.add_formulas(&table);
        }
        changes.add_script(versions);
        changes.add_combat(versions);
        changes
    }

    /// Adds a change to the entry that will be pushed next.
    fn number(&mut self, entry: &mut Entry, change: Change) -> ChangeNumber {
        self.causes.push(Cause {
            entry: self.entries.len(),
            change: entry.changes.len(),
        });
        entry.changes.push(change);
        self.causes.len() - 1
    }

    /// `result` is how its row of the published table changed.
    fn add_record(
        &mut self,
        table: &TableVersions<'_>,
        mut entry: Entry,
        record: Both<Option<&Record>>,
        result: Option<&RowChange<'_>>,
    ) {
        let plan = table.plan;
        let mut change = RecordChange::default();
        if let (Some(old), Some(new)) = (record.old, record.new) {
            for column in table.columns() {
                let cells = table.cells(Both { old, new }, &column);
                if cells.old != cells.new {
                    let choice = self.compare(&mut entry, plan, &column, "", cells);
                    change.cells.push((column, choice));
                }
            }
            // A row that `where` now lets in is new to readers.
            entry.status = result.map_or(Status::Changed, Status::of);
            add_results(&mut entry, plan, result);
        } else {
            entry.status = if record.new.is_some() {
                Status::Added
            } else {
                Status::Removed
            };
            let exists = record.map(|record| Figure::Flag(record.is_some()));
            let label = Phrase::message("pack-patch-exists", []);
            let listed = Change::new("exists", label, exists, Better::Unknown);
            change.existence = Some(self.number(&mut entry, listed));
        }
        if entry.status != Status::Changed || !entry.changes.is_empty() {
            self.records
                .insert((plan.name.clone(), entry.id.clone()), change);
            self.entries.push(entry);
        }
    }

    /// Lists what differs within a cell. `path` leads from the column to these values.
    fn compare(
        &mut self,
        entry: &mut Entry,
        plan: &Plan,
        column: &str,
        path: &str,
        values: Both<Value>,
    ) -> Choice {
        if values.old == values.new {
            return Choice::Same(values.new);
        }
        if let Some(members) = paired_members(&values) {
            let mut choices = Vec::new();
            for (name, values) in members {
                let path = format!(
                    "{path}.{}",
                    name.trim_start_matches('[').trim_end_matches(']')
                );
                choices.push((name, self.compare(entry, plan, column, &path, values)));
            }
            return Choice::Members(choices);
        }
        let label = Phrase::Joined(vec![column_label(plan, column), path.into()], "");
        let figures = Both {
            old: only_own(&values.old, &values.new),
            new: only_own(&values.new, &values.old),
        };
        let change = Change::new(
            format!("{column}{path}"),
            label,
            figures,
            plan.definition.better(column),
        );
        Choice::Changed(values, self.number(entry, change))
    }
}

fn new_entry(plan: &Plan, id: &str, names: &Names) -> Entry {
    let name = names.get(&plan.name).and_then(|names| names.get(id));
    let mut entry = Entry::new(
        &plan.name,
        name.cloned().unwrap_or_else(|| Name::new(id, "")),
        Status::Changed,
    );
    if name.is_none() {
        entry.name = Phrase::Joined(vec![table_label(plan), id.into()], ": ");
    }
    entry
}

/// Adds the computed figures that moved. They are results, so no flip is laid to them.
fn add_results(entry: &mut Entry, plan: &Plan, result: Option<&RowChange<'_>>) {
    let Some(result) = result.filter(|result| result.both().is_some()) else {
        return;
    };
    for column in result.changed_columns() {
        let Some(formula) = plan.formula(Some(column)) else {
            continue;
        };
        let change = Change::of_cell(
            result,
            column,
            column_label(plan, column),
            plan.definition.better(column),
        );
        // A formula that only passes a figure on would show the same change twice.
        let is_repeat = entry.changes.iter().any(|listed| {
            let is_same = listed.old == change.old && listed.new == change.new;
            listed.stat == column || is_same && formula.text.contains(&listed.stat)
        });
        if !is_repeat {
            entry.changes.push(change);
        }
    }
}

/// The members of two maps by name, or the items of two lists that changed in place.
fn paired_members(values: &Both<Value>) -> Option<Vec<(String, Both<Value>)>> {
    match (&values.old, &values.new) {
        (Value::Map(old), Value::Map(new)) => {
            let names: BTreeSet<&String> = old
                .iter()
                .chain(new.iter())
                .map(|member| &member.name)
                .collect();
            let paired = names.into_iter().map(|name| {
                (
                    name.clone(),
                    values.as_ref().map(|map| map.member(name).clone()),
                )
            });
            Some(paired.collect())
        }
        (Value::List(old), Value::List(new)) if old.len() == new.len() => {
            let mut paired = Vec::new();
            for (index, (before, after)) in old.iter().zip(new.iter()).enumerate() {
                if before != after && before.is_nested() && new.contains(before) {
                    return None;
                }
                let item = Both {
                    old: before.clone(),
                    new: after.clone(),
                };
                paired.push((format!("[{}]", index + 1), item));
            }
            Some(paired)
        }
        _ => None,
    }
}

/// A value for the report. Of a list, only the items that the other version lacks are shown.
fn only_own(value: &Value, other: &Value) -> Figure {
    match value {
        Value::Empty => Figure::Empty,
        Value::Flag(flag) => Figure::Flag(*flag),
        Value::Number(number) => Figure::Number(*number),
        Value::Text(text) => Figure::Text(text.to_string()),
        Value::List(items) => {
            let own = items.iter().filter(|item| !other.items().contains(item));
            let own: Vec<String> = own.map(Value::to_string).collect();
            let has_other_items = other.items().iter().any(|item| !items.contains(item));
            match &own[..] {
                [] if has_other_items => Figure::Empty,
                [] => Figure::Text(shorten(&value.to_json())),
                _ => Figure::Text(shorten(&own.join(", "))),
            }
        }
        Value::Map(_) => Figure::Text(shorten(&value.to_json())),
    }
}
