//! The sandbox in which a pack's Lua runs.
//!
//! A pack is untrusted code. It sees only the globals of `library.lua`, `limits.lua` counts its
//! steps, and `frozen.lua` undoes whatever a row changes. Those files are trusted, and have Lua's
//! whole library but `io`, `os` and `package`.
//!
//! The interpreter is Lua 5.2. Like 5.1, which wikis and most games embed, it has one kind of
//! number, so whole numbers neither wrap around nor print as `3.0`. Unlike 5.1, it lets a frozen
//! table have a length, and collects garbage before it reports that memory has run out.

mod convert;
mod failure;
mod host;
mod pattern;
mod syntax;
mod tokens;
mod writes;

pub(crate) use convert::member_key;
pub(crate) use failure::{Failure, FailureKind};
pub(crate) use syntax::{formula_code, quoted};
pub(crate) use tokens::{Tokens, is_name};

use std::ops::Range;
use std::sync::Arc;

use mlua::chunk::ChunkMode;
use mlua::{FromLuaMulti, Function, IntoLuaMulti, Lua, LuaOptions, LuaString, StdLib, Table};
use writes::Writes;

use self::convert::ColumnBuilder;
use self::host::host_functions;
use super::definition::alias;
use super::table::{Cells, PackTable};
use super::value::Value;
use crate::problem::Problem;

/// The most steps for one row, for loading the script, and for one data file.
pub(crate) const MAX_ROW_STEPS: usize = 20_000_000;
/// The most steps for one table. Each batch gets its share.
pub(crate) const MAX_TABLE_STEPS: u64 = 5_000_000_000;
/// The most steps for one hit in combat, which runs for every weapon against every unit.
pub(crate) const MAX_HIT_STEPS: usize = 100_000;
/// The most memory that a pack's code may use in one thread, beside the game's tables.
pub(crate) const MAX_MEMORY_MIB: usize = 64;
/// A table with more cells is not copied into Lua, which then asks for each cell that it reads.
const MAX_COPIED_CELLS: usize = 250_000;

/// Each can use those before it, as `sandbox.NAME`.
const MODULES: [(&str, &str); 7] = [
    ("limits", include_str!("limits.lua")),
    ("frozen", include_str!("frozen.lua")),
    ("strings", include_str!("strings.lua")),
    ("library", include_str!("library.lua")),
    ("tables", include_str!("tables.lua")),
    ("rows", include_str!("rows.lua")),
    ("trial", include_str!("trial.lua")),
];

/// A pack's file of functions.
#[derive(Debug, Clone, Default)]
pub(crate) struct Script {
    /// Its name in messages.
    pub(crate) file: String,
    pub(crate) text: String,
}

impl Script {
    /// Places a failure to load the script on its line.
    pub(crate) fn locate(&self, failure: Failure) -> Problem {
        match failure.script_line {
            Some(line) => failure.problem.at_line(&self.file, &self.text, line),
            None => failure.problem.in_file(&self.file),
        }
    }
}

/// One interpreter, with a pack's script loaded.
pub(crate) struct Sandbox {
    pub(crate) lua: Lua,
    modules: Table,
    globals: Table,
    lenient_keys: Table,
}

/// The rows of a batch that `where` kept, and their computed columns.
pub(crate) struct Computed {
    pub(crate) kept: Vec<usize>,
    /// One for each formula but `where`.
    pub(crate) columns: Vec<Cells>,
}

/// A failure, with the combination and the position of the formula that had it.
pub(crate) struct RowFailure {
    pub(crate) combination: usize,
    pub(crate) formula: usize,
    pub(crate) failure: Failure,
}

/// The arguments of `rows.compute` that stay the same from batch to batch.
pub(crate) struct Job {
    pub(crate) dimensions: Vec<Table>,
    pub(crate) formulas: Vec<Function>,
    /// `None` for `where`.
    pub(crate) names: Vec<Option<String>>,
}

/// What one batch may use.
#[derive(Clone, Copy)]
pub(crate) struct Allowance {
    pub(crate) steps: u64,
    pub(crate) bytes: usize,
}

impl Sandbox {
    /// Starts an interpreter and runs the script, which may be empty.
    pub(crate) fn new(script: &Script) -> Result<Self, Failure> {
        Self::start(script, None)
    }

    /// Like [`Self::new`], for a sandbox that will run no code but the script and these formulas.
    /// Knowing that, it can leave what they never write to where it is quickest to read.
    pub(crate) fn for_formulas(script: &Script, codes: &[&str]) -> Result<Self, Failure> {
        Self::start(script, Some(codes))
    }

    fn start(script: &Script, formulas: Option<&[&str]>) -> Result<Self, Failure> {
        let libraries = StdLib::MATH | StdLib::STRING | StdLib::TABLE | StdLib::DEBUG;
        // SAFETY: mlua calls this unsafe because of the debug library. Only our own modules have
        // it, and they use it to set a hook and to reach the upvalues of the pack's Lua functions.
        let lua = unsafe { Lua::unsafe_new_with(libraries, LuaOptions::default()) };
        let modules = lua.create_table()?;
        modules.set("host", host_functions(&lua)?)?;
        for (name, code) in MODULES {
            let module: Table = lua.load(code).set_name("=sandbox").call(&modules)?;
            modules.set(name, module)?;
        }
        let sandbox = Self {
            globals: modules.get::<Table>("library")?.get("globals")?,
            lenient_keys: modules.get::<Table>("tables")?.get("lenient_keys")?,
            modules,
            lua,
        };

        sandbox.limit_memory()?;
        let chunk = sandbox.load("=script", &script.text, &sandbox.globals)?;
        let mut writes = Writes::default();
        writes.add(&script.text);
        for code in formulas.unwrap_or_default() {
            writes.add(code);
        }
        let hides_all = writes.any_field || formulas.is_none();
        let assigned = sandbox
            .lua
            .create_table_from(writes.names.iter().map(|name| (*name, true)))?;
        let failure: Option<Table> =
            sandbox.call("rows", "load_script", (chunk, assigned, hides_all))?;
        check(failure)?;
        sandbox.lua.set_memory_limit(0)?;
        Ok(sandbox)
    }

    /// Call this once the tables are added, and before more of the pack's code runs.
    pub(crate) fn limit_memory(&self) -> mlua::Result<()> {
        self.lua.gc_collect()?;
        let limit = self.lua.used_memory() + (MAX_MEMORY_MIB << 20);
        self.lua.set_memory_limit(limit).map(drop)
    }

    /// Calls a function of one of our own modules.
    pub(crate) fn call<R: FromLuaMulti>(
        &self,
        module: &str,
        function: &str,
        arguments: impl IntoLuaMulti,
    ) -> mlua::Result<R> {
        let module: Table = self.modules.get(module)?;
        module.get::<Function>(function)?.call(arguments)
    }

    fn load(&self, name: &str, code: &str, globals: &Table) -> Result<Function, Failure> {
        // Lua 5.1 has no such name, and assigning to it would outlast the row.
        if Tokens::new(code).has("_ENV") {
            return Err(Failure::new(failure::withheld("_ENV"), FailureKind::OfPack));
        }
        let code = tokens::without_idle_escapes(code);
        let chunk = self
            .lua
            .load(&*code)
            .set_name(name)
            .set_mode(ChunkMode::Text);
        Ok(chunk.set_environment(globals.clone()).into_function()?)
    }

    /// Turns what [`formula_code`] gave into a function.
    pub(crate) fn formula(&self, code: &str) -> Result<Function, Failure> {
        Ok(self.load("=formula", code, &self.globals)?.call(())?)
    }

    pub(crate) fn to_lua(&self, value: &Value) -> mlua::Result<mlua::Value> {
        convert::to_lua(&self.lua, value, &self.lenient_keys)
    }

    /// Reads what `rows.call` returned.
    pub(crate) fn result(
        &self,
        failure: Option<Table>,
        value: &mlua::Value,
    ) -> Result<Value, Failure> {
        check(failure)?;
        convert::from_lua(value, &mut (MAX_MEMORY_MIB << 22)).map_err(Failure::unfit)
    }

    /// Runs a data file, and gives what it returns, or else the globals that it sets.
    pub(crate) fn run_data(&self, code: &str) -> Result<Value, Failure> {
        let globals: Table = self.call("rows", "data_globals", ())?;
        let chunk = self.load("=data", code, &globals)?;
        let (failure, value) = self.call("rows", "run_data", (chunk, globals))?;
        self.result(failure, &value)
    }

    /// A table's description, as `tables.lua` takes it.
    pub(crate) fn describe(
        &self,
        name: &str,
        columns: &[String],
        key_columns: usize,
    ) -> mlua::Result<Table> {
        let aliases = columns
            .iter()
            .map(|column| (alias(column), column.as_str()));
        let description = self.lua.create_table()?;
        description.set("name", name)?;
        description.set("key", &columns[..key_columns])?;
        description.set("columns", columns)?;
        description.set("aliases", self.lua.create_table_from(aliases)?)?;
        Ok(description)
    }

    /// A row as a Lua table, by column.
    pub(crate) fn row<'a>(
        &self,
        columns: &[String],
        cells: impl IntoIterator<Item = std::borrow::Cow<'a, Value>>,
    ) -> mlua::Result<Table> {
        let row = self.lua.create_table()?;
        for (column, cell) in columns.iter().zip(cells) {
            if !cell.is_empty() {
                row.raw_set(column.as_str(), self.to_lua(&cell)?)?;
            }
        }
        Ok(row)
    }

    /// Makes `tables.NAME` give this table. Returns the list of its rows.
    pub(crate) fn add_table(&self, table: &Arc<PackTable>) -> mlua::Result<Table> {
        let plan = &table.plan;
        let description = self.describe(&plan.name, &plan.columns, plan.key_columns)?;
        if table.len() * plan.columns.len() > MAX_COPIED_CELLS {
            return self.add_large_table(description, table);
        }
        let mut rows = Vec::new();
        for row in 0..table.len() {
            let cells = (0..plan.columns.len()).map(|column| table.cell(row, column));
            rows.push(self.row(&plan.columns, cells)?);
        }
        self.call("tables", "add", (description, rows))
    }

    /// Positions count from 1 in Lua, and a span includes its last row.
    fn add_large_table(&self, description: Table, table: &Arc<PackTable>) -> mlua::Result<Table> {
        let shared = Arc::clone(table);
        let lenient = self.lenient_keys.clone();
        let cell = self
            .lua
            .create_function(move |lua, (row, name): (usize, LuaString)| {
                let column = shared.plan.columns.iter().position(|column| name == column);
                match column {
                    Some(column) => convert::to_lua(lua, &shared.cell(row - 1, column), &lenient),
                    None => Ok(mlua::Value::Nil),
                }
            })?;
        let shared = Arc::clone(table);
        let narrow = self.lua.create_function(
            move |_, (level, first, last, key): (usize, usize, usize, mlua::Value)| {
                let key = Some(key).filter(|key| !key.is_table());
                let key = key.and_then(|key| convert::from_lua(&key, &mut { usize::MAX }).ok());
                let rows = key.map(|key| shared.narrow(first - 1..last, level - 1, &key));
                let rows = rows.filter(|rows| !rows.is_empty());
                Ok(rows.map(|rows| (rows.start + 1, rows.end)).unzip())
            },
        )?;
        self.call(
            "tables",
            "add_large",
            (description, table.len(), cell, narrow),
        )
    }

    /// Computes the rows for these combinations of the job's dimensions.
    pub(crate) fn compute(
        &self,
        job: &Job,
        combinations: Range<usize>,
        allowance: Allowance,
    ) -> Result<Computed, Box<RowFailure>> {
        let mut place = Place {
            combination: combinations.start,
            formula: 0,
        };
        let outcome = self.try_compute(job, combinations, allowance, &mut place);
        outcome.map_err(|failure| {
            Box::new(RowFailure {
                combination: place.combination,
                formula: place.formula,
                failure,
            })
        })
    }

    /// After a failure, `place` says where it was.
    fn try_compute(
        &self,
        job: &Job,
        combinations: Range<usize>,
        allowance: Allowance,
        place: &mut Place,
    ) -> Result<Computed, Failure> {
        // Lists that start at their full size spare Lua the work of growing them.
        let results = self.lua.create_table()?;
        for (index, name) in job.names.iter().enumerate() {
            if name.is_some() {
                let column = self.lua.create_table_with_capacity(combinations.len(), 0)?;
                results.raw_set(index + 1, column)?;
            }
        }
        let arguments = (
            job.dimensions.as_slice(),
            job.formulas.as_slice(),
            job.names.as_slice(),
            &results,
            combinations.start,
            combinations.end - 1,
            allowance.steps as f64,
        );
        let (failure, batch): (Option<Table>, Table) = self.call("rows", "compute", arguments)?;
        place.combination = batch.get("combination")?;
        place.formula = batch.get::<usize>("formula")? - 1;
        check(failure)?;

        let mut dropped = batch.get::<Vec<usize>>("dropped")?.into_iter().peekable();
        let mut kept: Vec<usize> = combinations.collect();
        kept.retain(|combination| dropped.next_if_eq(combination).is_none());
        let mut spare_bytes = allowance.bytes;
        let mut columns = Vec::new();
        for formula in 0..job.formulas.len() {
            let Some(values) = results.get::<Option<Table>>(formula + 1)? else {
                continue;
            };
            let mut column = ColumnBuilder::default();
            for (&combination, value) in kept.iter().zip(values.sequence_values()) {
                *place = Place {
                    combination,
                    formula,
                };
                let mut value: mlua::Value = value?;
                if value.is_table() {
                    let failure;
                    (failure, value) = self.call("rows", "thaw", value)?;
                    check(failure)?;
                }
                column
                    .push(&value, &mut spare_bytes)
                    .map_err(Failure::unfit)?;
            }
            columns.push(column.finish());
        }
        Ok(Computed { kept, columns })
    }
}

struct Place {
    combination: usize,
    formula: usize,
}

fn check(failure: Option<Table>) -> Result<(), Failure> {
    match failure {
        Some(table) => Err(Failure::read(&table)?),
        None => Ok(()),
    }
}
