//! Asks what one cell would be if only some of a patch's changes were made. `trial.lua` answers.

use std::borrow::Cow;

use mlua::Table;

use super::changes::{ChangeNumber, Changes, Choice, TableVersions, all_tables};
use crate::diff::Both;
use crate::games::pack::combat::hit_code;
use crate::games::pack::compute::describe_dimension;
use crate::games::pack::lua::{Failure, Sandbox, member_key};
use crate::games::pack::stored::Stored;
use crate::games::pack::value::Value;

/// What a trial works out.
pub(super) enum Question<'a> {
    Cell {
        table: &'a str,
        key: Value,
        column: &'a str,
    },
    /// What the formula `hit` gives for each of a list of its arguments.
    Hits(Value),
}

/// An interpreter with one version's script, and the tables of both.
struct Mixer {
    /// The choice of the formula `hit`.
    hit: Table,
    sandbox: Sandbox,
}

/// Which changes are made: all but the exceptions, or only the exceptions.
#[derive(Clone, Copy)]
pub(super) enum Made<'a> {
    AllBut(&'a [ChangeNumber]),
    Only(&'a [ChangeNumber]),
}

/// What a trial gave.
pub(super) struct Answer {
    /// `None` if a formula fails, as it may when only half of a patch is made.
    pub(super) value: Option<Value>,
    /// The changes that the cell was worked out from, made or not.
    pub(super) touched: Vec<ChangeNumber>,
}

/// Both versions of a pack, ready to be mixed.
pub(crate) struct Trials {
    with_new_script: Mixer,
    /// Only where the script changed, with that change's number.
    with_old_script: Option<(ChangeNumber, Mixer)>,
}

impl Trials {
    pub(super) fn new(versions: Both<&Stored>, changes: &Changes) -> Result<Self, Failure> {
        let mut with_old_script = None;
        if let Some(number) = changes.script {
            with_old_script = Some((number, start(versions.old, versions, changes)?));
        }
        Ok(Self {
            with_new_script: start(versions.new, versions, changes)?,
            with_old_script,
        })
    }

    pub(super) fn ask(&self, question: &Question<'_>, made: Made<'_>) -> Result<Answer, Failure> {
        let (by_default, exceptions) = match made {
            Made::AllBut(exceptions) => (true, exceptions),
            Made::Only(exceptions) => (false, exceptions),
        };
        let Mixer { hit, sandbox } = match &self.with_old_script {
            Some((script, mixer)) if by_default == exceptions.contains(script) => mixer,
            _ => &self.with_new_script,
        };
        let (failure, value, mut touched): (_, _, Vec<_>) = match question {
            Question::Cell { table, key, column } => {
                let arguments = (
                    by_default,
                    exceptions,
                    *table,
                    sandbox.to_lua(key)?,
                    *column,
                );
                sandbox.call("trial", "ask_cell", arguments)?
            }
            Question::Hits(hits) => {
                let arguments = (by_default, exceptions, hit, sandbox.to_lua(hits)?);
                sandbox.call("trial", "ask_hits", arguments)?
            }
        };
        touched.extend(self.with_old_script.iter().map(|(script, _)| script));
        Ok(Answer {
            value: sandbox.result(failure, &value).ok(),
            touched,
        })
    }
}

/// Starts the interpreter that has the script of `owner`.
fn start(owner: &Stored, versions: Both<&Stored>, changes: &Changes) -> Result<Mixer, Failure> {
    let sandbox = Sandbox::new(&owner.script)?;
    for table in all_tables(versions) {
        let plan = table.plan;
        let columns = table.columns();
        let description = sandbox.describe(&plan.name, &columns, plan.key_columns)?;
        let formulas = sandbox.lua.create_table()?;
        for column in &columns {
            formulas.set(
                column.as_str(),
                formula_choice(&sandbox, &table, Some(column), changes)?,
            )?;
        }
        description.set("formulas", formulas)?;
        let filter = formula_choice(&sandbox, &table, None, changes)?;
        description.set(
            "where",
            filter.map_or_else(|| sandbox.lua.create_table(), Ok)?,
        )?;

        let mut dimensions = Vec::new();
        for dimension in &plan.dimensions {
            let described = describe_dimension(&sandbox, &dimension.name, &dimension.over)?;
            described.set("last_level", dimension.columns.end)?;
            dimensions.push(described);
        }
        if dimensions.is_empty() {
            description.set("records", records(&sandbox, &table, changes)?)?;
        } else {
            description.set("dimensions", dimensions)?;
        }
        sandbox.call::<()>("trial", "add_table", description)?;
    }
    let hit = sandbox.lua.create_table()?;
    hit.set("change", changes.hit)?;
    for (name, version) in ["old", "new"].into_iter().zip(versions) {
        let pack = &version.definition;
        if let Some(Ok(code)) = pack.hit_formula().map(|formula| hit_code(pack, formula)) {
            hit.set(name, sandbox.formula(&code)?)?;
        }
    }
    sandbox.limit_memory()?;
    Ok(Mixer { hit, sandbox })
}

/// `None` where neither version has the formula.
fn formula_choice(
    sandbox: &Sandbox,
    table: &TableVersions<'_>,
    column: Option<&str>,
    changes: &Changes,
) -> Result<Option<Table>, Failure> {
    let formulas = table.plans.map(|plan| plan?.formula(column));
    let Some(latest) = formulas.new.or(formulas.old) else {
        return Ok(None);
    };
    let choice = sandbox.lua.create_table()?;
    let mut plans = table.plans.into_iter().flatten();
    let is_in_both =
        column.is_none_or(|column| plans.all(|plan| plan.columns.iter().any(|own| own == column)));
    let number = changes
        .formulas
        .get(&(table.plan.name.clone(), column.map(str::to_owned)));
    // A column that one version lacks is no cause by itself: the formula that now uses it is.
    let Some(&number) = number.filter(|_| is_in_both) else {
        choice.set("new", sandbox.formula(&latest.code)?)?;
        return Ok(Some(choice));
    };
    choice.set("change", number)?;
    for (version, formula) in ["old", "new"].into_iter().zip(formulas) {
        choice.set(
            version,
            formula
                .map(|formula| sandbox.formula(&formula.code))
                .transpose()?,
        )?;
    }
    Ok(Some(choice))
}

fn records(
    sandbox: &Sandbox,
    table: &TableVersions<'_>,
    changes: &Changes,
) -> mlua::Result<Vec<Table>> {
    let mut records = Vec::new();
    for (id, versions) in table.records() {
        let latest = versions
            .new
            .zip(table.sources.new)
            .or(versions.old.zip(table.sources.old));
        let Some((latest, source)) = latest else {
            continue;
        };
        let change = changes
            .records
            .get(&(table.plan.name.clone(), id.to_owned()));
        let exists = sandbox.lua.create_table()?;
        exists.set("old", versions.old.is_some())?;
        exists.set("new", versions.new.is_some())?;
        exists.set("change", change.and_then(|change| change.existence))?;
        let changed = sandbox.lua.create_table()?;
        for (column, choice) in change.iter().flat_map(|change| &change.cells) {
            changed.set(column.as_str(), choice_table(sandbox, choice)?)?;
        }
        let key: Vec<Value> = latest
            .cells
            .iter()
            .take(table.plan.key_columns)
            .cloned()
            .collect();
        let record = sandbox.lua.create_table()?;
        record.set("keys", sandbox.to_lua(&Value::List(key.into()))?)?;
        record.set(
            "cells",
            sandbox.row(&source.columns, latest.cells.iter().map(Cow::Borrowed))?,
        )?;
        record.set("exists", exists)?;
        record.set("changed", changed)?;
        records.push(record);
    }
    Ok(records)
}

fn choice_table(sandbox: &Sandbox, choice: &Choice) -> mlua::Result<Table> {
    let table = sandbox.lua.create_table()?;
    match choice {
        Choice::Same(value) => table.set("new", sandbox.to_lua(value)?)?,
        Choice::Changed(values, number) => {
            table.set("old", sandbox.to_lua(&values.old)?)?;
            table.set("new", sandbox.to_lua(&values.new)?)?;
            table.set("change", *number)?;
        }
        Choice::Members(choices) => {
            let members = sandbox.lua.create_table()?;
            for (name, member) in choices {
                members.set(
                    member_key(&sandbox.lua, name)?,
                    choice_table(sandbox, member)?,
                )?;
            }
            table.set("members", members)?;
        }
    }
    Ok(table)
}
