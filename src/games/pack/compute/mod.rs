//! Computes one table, in batches on every core.
//!
//! A row is one combination of the table's dimensions, and a table that is read from files has one
//! dimension: its records. The size of a batch depends only on the table, and a row can leave
//! nothing for the next, so the result is the same on any number of threads.

mod errors;

use std::borrow::Cow;
use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};

use rayon::prelude::*;

use super::definition::{Definition, Over};
use super::lua::{
    Allowance, Computed, Failure, FailureKind, Job, MAX_TABLE_STEPS, RowFailure, Sandbox, Script,
    Tokens,
};
use super::plan::Plan;
use super::sources::Source;
use super::table::{Batch, Cells, PackTable};
use super::value::Value;
use crate::problem::{Log, Problem};
use crate::scope::Scope;

/// The most combinations in one table, counted before `where`.
const MAX_ROWS: u128 = 10_000_000;
/// The most combinations times columns.
const MAX_CELLS: u128 = 100_000_000;
/// The most memory for the text and nested values that one table's formulas give.
const MAX_TABLE_BYTES: usize = 1 << 30;
const MIN_BATCH_ROWS: usize = 128;
const MAX_BATCH_ROWS: usize = 4096;
/// A table has this many batches where their size allows, so that each core gets a fair share.
const PREFERRED_BATCHES: usize = 64;

/// What one table is computed from.
struct Task<'a> {
    pack: &'a Definition,
    script: &'a Script,
    earlier: &'a [Arc<PackTable>],
    plan: Arc<Plan>,
    /// `None` for a table with `over`.
    source: Option<&'a Source>,
}

/// A sandbox that is ready for any batch of the table.
struct Worker {
    job: Job,
    sandbox: Sandbox,
}

/// A column that no formula computes: a dimension's key, or a column of the files.
enum Given {
    Values(Arc<[Value]>),
    Range { first: i64, step: i64 },
}

/// The values of one dimension.
struct Axis {
    count: usize,
    /// The combinations from one of its values to the next.
    stride: usize,
    columns: Vec<Given>,
}

impl Axis {
    fn position(&self, combination: usize) -> usize {
        combination / self.stride % self.count
    }

    fn cells(&self, column: &Given, combinations: &[usize]) -> Cells {
        let positions = combinations
            .iter()
            .map(|&combination| self.position(combination));
        match column {
            Given::Values(values) => Cells::Coded {
                values: Arc::clone(values),
                codes: positions.map(|position| position as u32).collect(),
            },
            Given::Range { first, step } => Cells::of_numbers(
                positions
                    .map(|at| (first + step * at as i64) as f64)
                    .collect(),
            ),
        }
    }
}

/// The rows of one batch, and the failures of those that are left out.
#[derive(Default)]
struct Outcome {
    batches: Vec<Batch>,
    failures: Vec<RowFailure>,
}

impl Task<'_> {
    /// `None` after an error that `--keep-going` cannot pass.
    fn compute(&self, log: &mut Log) -> Option<PackTable> {
        let axes = log.ok(self.axes())?;
        let count: usize = axes.iter().map(|axis| axis.count).product();
        let size = (count / PREFERRED_BATCHES).clamp(MIN_BATCH_ROWS, MAX_BATCH_ROWS);
        let allowance = Allowance {
            steps: MAX_TABLE_STEPS / count.div_ceil(size).max(1) as u64,
            bytes: MAX_TABLE_BYTES / count.div_ceil(size).max(1),
        };

        let idle_workers = Mutex::new(Vec::new());
        // Only the first failure is reported, so the batches after one are not worth computing.
        let first_failed = AtomicUsize::new(usize::MAX);
        let outcomes: Vec<Result<Outcome, Problem>> = (0..count.div_ceil(size))
            .into_par_iter()
            .with_max_len(1)
            .map(|batch| {
                if batch > first_failed.load(Ordering::Relaxed) {
                    return Ok(Outcome::default());
                }
                let combinations = batch * size..count.min((batch + 1) * size);
                let outcome = self.compute_batch(&axes, combinations, allowance, &idle_workers);
                if outcome.is_err() {
                    first_failed.fetch_min(batch, Ordering::Relaxed);
                }
                outcome
            })
            .collect();

        let outcomes: Vec<Outcome> = log.ok(outcomes.into_iter().collect::<Result<_, _>>())?;
        let mut batches = Vec::new();
        let mut failures = Vec::new();
        for outcome in outcomes {
            batches.extend(outcome.batches);
            failures.extend(outcome.failures);
        }
        // If no row works, the fault is the formula's, and one error says it all.
        if count > 1 && failures.len() == count {
            log.error(self.explain(&axes, &failures[0]));
            return None;
        }
        let scope = Scope::of_game(&self.pack.id);
        for failed in &failures {
            let id = self
                .source
                .map_or("", |source| &source.records[failed.combination].id);
            log.skip(&scope, id, [self.explain(&axes, failed)]);
        }
        Some(PackTable::new(Arc::clone(&self.plan), batches))
    }

    fn earlier_table(&self, name: &str) -> &Arc<PackTable> {
        let found = self.earlier.iter().find(|table| table.name() == name);
        found.expect("reading game.toml checks that a dimension names an earlier table")
    }

    /// Refuses a table that is too large before any of it is computed.
    fn axes(&self) -> Result<Vec<Axis>, Problem> {
        let mut axes = Vec::new();
        if let Some(source) = self.source {
            let columns = (0..source.columns.len()).map(|column| {
                let cells = source
                    .records
                    .iter()
                    .map(|record| record.cells[column].clone());
                Given::Values(cells.collect())
            });
            axes.push(new_axis(source.records.len(), columns.collect()));
        }
        for dimension in &self.plan.dimensions {
            axes.push(match &dimension.over {
                Over::List(values) => {
                    new_axis(values.len(), vec![Given::Values(values[..].into())])
                }
                &Over::Range { first, step, count } => {
                    new_axis(count, vec![Given::Range { first, step }])
                }
                Over::Table(name) => table_axis(self.earlier_table(name)),
            });
        }
        self.check_size(&axes)?;
        let mut stride: usize = 1;
        for axis in axes.iter_mut().rev() {
            axis.stride = stride;
            stride = stride.saturating_mul(axis.count);
        }
        Ok(axes)
    }

    fn check_size(&self, axes: &[Axis]) -> Result<(), Problem> {
        let mut rows: u128 = 1;
        for axis in axes {
            // An empty dimension must not hide how large the others are.
            rows = rows.saturating_mul(axis.count.max(1) as u128);
        }
        let columns = self.plan.columns.len();
        let limit = MAX_ROWS.min(MAX_CELLS / columns as u128);
        if rows <= limit {
            return Ok(());
        }
        let name = &self.plan.name;
        let counts: Vec<String> = axes.iter().map(|axis| axis.count.to_string()).collect();
        let problem = Problem::new(format!(
            "the table `{name}` would have {rows} rows ({}); \
             the limit for a table of {columns} columns is {limit}",
            counts.join(" × ")
        ));
        let help = "shorten a range, or leave rows out of an earlier table with its `where`";
        Err(self.pack.locate_in(problem.help(help), name, &["over"]))
    }

    fn compute_batch(
        &self,
        axes: &[Axis],
        combinations: Range<usize>,
        allowance: Allowance,
        idle_workers: &Mutex<Vec<Worker>>,
    ) -> Result<Outcome, Problem> {
        let mut outcome = Outcome::default();
        if self.plan.formulas.is_empty() {
            let computed = Computed {
                kept: combinations.collect(),
                columns: Vec::new(),
            };
            outcome.batches.push(self.assemble(axes, computed));
            return Ok(outcome);
        }
        let idle = idle_workers.lock().ok().and_then(|mut idle| idle.pop());
        let worker = idle.map_or_else(|| self.start_worker(), Ok)?;

        // A bad record is left out alone, so a batch that has one is done again row by row.
        let mut pending = vec![combinations];
        while let Some(rows) = pending.pop() {
            match worker.sandbox.compute(&worker.job, rows.clone(), allowance) {
                Ok(computed) => outcome.batches.push(self.assemble(axes, computed)),
                Err(failed)
                    if self.source.is_none() || failed.failure.kind != FailureKind::OfRow =>
                {
                    return Err(self.explain(axes, &failed));
                }
                Err(failed) if rows.len() == 1 => outcome.failures.push(*failed),
                Err(_) => pending.extend(rows.rev().map(|row| row..row + 1)),
            }
        }
        if let Ok(mut idle) = idle_workers.lock() {
            idle.push(worker);
        }
        Ok(outcome)
    }

    fn start_worker(&self) -> Result<Worker, Problem> {
        let codes = Vec::from_iter(self.plan.formulas.iter().map(|formula| &*formula.code));
        let sandbox = Sandbox::for_formulas(self.script, &codes)
            .map_err(|failure| self.script.locate(failure))?;
        let mut formulas = Vec::new();
        for formula in &self.plan.formulas {
            let function = sandbox.formula(&formula.code).map_err(|failure| {
                self.pack
                    .locate_in(*failure.problem, &self.plan.name, &formula.keys())
            })?;
            formulas.push(function);
        }
        let dimensions = self.add_tables(&sandbox).map_err(|error| {
            self.pack
                .locate_in(*Failure::from(error).problem, &self.plan.name, &[])
        })?;
        let names = self
            .plan
            .formulas
            .iter()
            .map(|formula| formula.column.clone());
        let job = Job {
            dimensions,
            formulas,
            names: names.collect(),
        };
        Ok(Worker { job, sandbox })
    }

    /// Gives the sandbox the tables that the formulas may read. Returns the dimensions.
    fn add_tables(&self, sandbox: &Sandbox) -> mlua::Result<Vec<mlua::Table>> {
        let plan = &self.plan;
        let mut dimensions = Vec::new();
        for dimension in &plan.dimensions {
            dimensions.push(describe_dimension(
                sandbox,
                &dimension.name,
                &dimension.over,
            )?);
        }
        let script = Tokens::new(&self.script.text);
        for table in self.earlier {
            let over = Over::Table(table.name().to_owned());
            let is_dimension = plan
                .dimensions
                .iter()
                .any(|dimension| dimension.over == over);
            if !(is_dimension || plan.may_read(table.name()) || script.may_read_table(table.name()))
            {
                continue;
            }
            let rows = sandbox.add_table(table)?;
            for (dimension, description) in plan.dimensions.iter().zip(&dimensions) {
                if dimension.over == over {
                    description.set("values", &rows)?;
                    description.set("count", table.len())?;
                }
            }
        }
        if let Some(source) = self.source {
            let mut rows = Vec::new();
            for record in &source.records {
                rows.push(sandbox.row(&source.columns, record.cells.iter().map(Cow::Borrowed))?);
            }
            let description = sandbox.describe(&plan.name, &source.columns, plan.key_columns)?;
            let rows: mlua::Table = sandbox.call("tables", "seal_rows", (description, rows))?;
            let records = sandbox.lua.create_table()?;
            records.set("name", 1)?;
            records.set("count", source.records.len())?;
            records.set("values", rows)?;
            dimensions.push(records);
        }
        sandbox.limit_memory()?;
        Ok(dimensions)
    }

    /// Puts the given columns and the computed ones in the plan's order.
    fn assemble(&self, axes: &[Axis], computed: Computed) -> Batch {
        let mut columns = Vec::new();
        for axis in axes {
            for column in &axis.columns {
                columns.push(axis.cells(column, &computed.kept));
            }
        }
        for (entry, cells) in self.plan.definition.columns.iter().zip(computed.columns) {
            let given = &self.plan.columns[..self.plan.given_columns];
            match given.iter().position(|name| *name == entry.name) {
                Some(replaced) => columns[replaced] = cells,
                None => columns.push(cells),
            }
        }
        Batch::new(computed.kept.len(), columns)
    }
}

fn new_axis(count: usize, columns: Vec<Given>) -> Axis {
    Axis {
        count,
        stride: 1,
        columns,
    }
}

fn table_axis(table: &PackTable) -> Axis {
    let mut columns = Vec::new();
    for column in 0..table.plan.key_columns {
        let keys = (0..table.len()).map(|row| table.cell(row, column).into_owned());
        columns.push(Given::Values(keys.collect()));
    }
    new_axis(table.len(), columns)
}

/// A dimension as `rows.lua` and `trial.lua` take it. One over a table still lacks its rows.
pub(super) fn describe_dimension(
    sandbox: &Sandbox,
    name: &str,
    over: &Over,
) -> mlua::Result<mlua::Table> {
    let dimension = sandbox.lua.create_table()?;
    dimension.set("name", name)?;
    match over {
        Over::Table(table) => dimension.set("table", table.as_str())?,
        &Over::Range { first, step, count } => {
            dimension.set("first", first as f64)?;
            dimension.set("step", step as f64)?;
            dimension.set("count", count as f64)?;
        }
        Over::List(values) => {
            dimension.set("values", sandbox.to_lua(&Value::List(values[..].into()))?)?;
            dimension.set("count", values.len())?;
        }
    }
    Ok(dimension)
}

/// Computes a table for each of `sources`. It stops at one that fails, as the rest may need it.
pub(super) fn compute_tables(
    pack: &Definition,
    script: &Script,
    sources: &[Option<Source>],
    log: &mut Log,
) -> Option<Vec<Arc<PackTable>>> {
    let mut plans = Vec::new();
    for source in sources {
        let columns = source.as_ref().map_or(&[][..], |source| &source.columns);
        plans.push(Arc::new(log.ok(Plan::new(pack, &plans, columns))?));
    }
    let mut tables = Vec::new();
    for (plan, source) in plans.into_iter().zip(sources) {
        let task = Task {
            pack,
            script,
            earlier: &tables,
            plan,
            source: source.as_ref(),
        };
        tables.push(Arc::new(task.compute(log)?));
    }
    Some(tables)
}
