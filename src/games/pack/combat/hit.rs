//! Runs the formula `hit` for one weapon against one target.
//!
//! The formula sees the engine's stats and not the pack's rows, because patch notes and `sweep`
//! also ask about units that no row holds.

use std::collections::{BTreeMap, HashMap};
use std::sync::{Arc, Mutex};

use mlua::{Function, Table};

use super::columns::{BUILDS, BUILT_BY};
use super::units::rounded;
use crate::combat::{self, Fighter, Range, StatKind, Stats, Weapon};
use crate::games::pack::definition::{Definition, alias};
use crate::games::pack::lua::{self, Failure, MAX_HIT_STEPS, Sandbox, Script, Tokens};
use crate::games::pack::sources::plain_number;
use crate::games::pack::table::PackTable;
use crate::games::pack::value::{Member, Value};
use crate::lookup;
use crate::problem::{Problem, shorten};

/// The most units that an interpreter keeps a copy of.
const MAX_KEPT_UNITS: usize = 4000;
const RESULT_FIELDS: [&str; 5] = ["damage", "left_out", "not_counted", "unconfirmed", "plain"];

/// What the formula gave.
#[derive(Debug, Default)]
pub(super) struct Outcome {
    pub(super) damage: u32,
    pub(super) left_out: Option<String>,
    pub(super) not_counted: Option<String>,
    pub(super) is_unconfirmed: bool,
    /// Whether the damage is the weapon's own, so that it would follow a change of that.
    pub(super) is_plain: bool,
}

/// The formula, and all that it may read.
pub(super) struct HitFormula {
    pack: Arc<Definition>,
    script: Script,
    tables: Vec<Arc<PackTable>>,
    text: String,
    code: String,
    idle_workers: Mutex<Vec<Worker>>,
}

/// An interpreter that is ready to run the formula.
struct Worker {
    formula: Function,
    /// These turn a plain table into a frozen row that refuses an unknown column.
    seal_unit: Function,
    seal_weapon: Function,
    /// By target class.
    units: HashMap<String, LuaUnit>,
    sandbox: Sandbox,
}

struct LuaUnit {
    row: Table,
    /// By slot.
    weapons: BTreeMap<u32, Table>,
}

/// The formula as a chunk of Lua that returns a function of the list of its three arguments.
pub(crate) fn hit_code(pack: &Definition, formula: &str) -> Result<String, Problem> {
    let variables = [
        ("attacker", "__cells[1]"),
        ("weapon", "__cells[2]"),
        ("target", "__cells[3]"),
    ];
    lua::formula_code(formula, &variables.into())
        .map_err(|problem| pack.locate(problem, &["combat", "hit"]))
}

impl HitFormula {
    pub(super) fn new(
        pack: &Arc<Definition>,
        script: &Script,
        tables: &[Arc<PackTable>],
        text: &str,
    ) -> Result<Self, Problem> {
        let mut tables = tables.to_vec();
        let readers = [Tokens::new(text), Tokens::new(&script.text)];
        tables.retain(|table| readers.iter().any(|code| code.may_read_table(table.name())));
        Ok(Self {
            code: hit_code(pack, text)?,
            pack: Arc::clone(pack),
            script: script.clone(),
            tables,
            text: text.to_owned(),
            idle_workers: Mutex::default(),
        })
    }

    pub(super) fn run(
        &self,
        definition: &combat::Definition,
        attacker: &Fighter,
        weapon: &Weapon,
        target: &Fighter,
    ) -> Result<Outcome, Problem> {
        let outcome = self.try_run(definition, attacker, weapon, target);
        outcome.map_err(|failure| {
            let row = format!(
                "attacker `{}`, weapon {}, target `{}`",
                attacker.id, weapon.slot, target.id
            );
            let problem = failure.of_formula("`hit`", &self.text, &row, &self.script);
            self.pack.locate(problem, &["combat", "hit"])
        })
    }

    fn try_run(
        &self,
        definition: &combat::Definition,
        attacker: &Fighter,
        weapon: &Weapon,
        target: &Fighter,
    ) -> Result<Outcome, Failure> {
        let idle = self
            .idle_workers
            .lock()
            .ok()
            .and_then(|mut idle| idle.pop());
        let mut worker = idle.map_or_else(|| self.start_worker(definition), Ok)?;
        let result = worker.run(definition, attacker, weapon, target)?;
        if let Ok(mut idle) = self.idle_workers.lock() {
            idle.push(worker);
        }
        read_outcome(&result).map_err(|problem| Failure::new(problem, lua::FailureKind::OfRow))
    }

    fn start_worker(&self, definition: &combat::Definition) -> Result<Worker, Failure> {
        let sandbox = Sandbox::new(&self.script)?;
        for table in &self.tables {
            sandbox.add_table(table)?;
        }
        let worker = Worker {
            formula: sandbox.formula(&self.code)?,
            seal_unit: sealer(&sandbox, definition, None)?,
            seal_weapon: sealer(&sandbox, definition, Some(1))?,
            units: HashMap::new(),
            sandbox,
        };
        worker.sandbox.limit_memory()?;
        Ok(worker)
    }
}

/// `slot` tells a weapon from a unit.
fn sealer(
    sandbox: &Sandbox,
    definition: &combat::Definition,
    slot: Option<u32>,
) -> mlua::Result<Function> {
    let (name, key) = if slot.is_some() {
        ("weapon", "slot")
    } else {
        ("unit", "id")
    };
    let mut columns = vec![key.to_owned()];
    columns.extend(
        definition
            .stats_of(slot)
            .iter()
            .map(|stat| stat.column.clone()),
    );
    columns.extend(
        definition
            .lists_of(slot)
            .iter()
            .map(|list| list.prefix.clone()),
    );
    sandbox.call("tables", "sealer", sandbox.describe(name, &columns, 1)?)
}

impl Worker {
    fn run(
        &mut self,
        definition: &combat::Definition,
        attacker: &Fighter,
        weapon: &Weapon,
        target: &Fighter,
    ) -> Result<Value, Failure> {
        if self.units.len() > MAX_KEPT_UNITS {
            self.units.clear();
        }
        self.keep(definition, attacker)?;
        self.keep(definition, target)?;
        let own = &self.units[&attacker.target_class];
        let arguments = (
            MAX_HIT_STEPS,
            &self.formula,
            &own.row,
            own.weapons.get(&weapon.slot),
            &self.units[&target.target_class].row,
        );
        let (failure, result) = self.sandbox.call("rows", "call_formula", arguments)?;
        self.sandbox.result(failure, &result)
    }

    fn keep(&mut self, definition: &combat::Definition, unit: &Fighter) -> mlua::Result<()> {
        if self.units.contains_key(&unit.target_class) {
            return Ok(());
        }
        let mut weapons = BTreeMap::new();
        for weapon in unit.weapons.iter().chain(&unit.explosion) {
            let row = self.sandbox.to_lua(&weapon_value(definition, weapon))?;
            weapons.insert(weapon.slot, self.seal_weapon.call(row)?);
        }
        let row = self
            .seal_unit
            .call(self.sandbox.to_lua(&unit_value(definition, unit))?)?;
        self.units
            .insert(unit.target_class.clone(), LuaUnit { row, weapons });
        Ok(())
    }
}

/// A unit as the formula sees it.
pub(super) fn unit_value(definition: &combat::Definition, unit: &Fighter) -> Value {
    stats_value(
        definition,
        None,
        &unit.stats,
        member("id", Value::text(&unit.id)),
    )
}

/// A weapon as the formula sees it.
pub(super) fn weapon_value(definition: &combat::Definition, weapon: &Weapon) -> Value {
    let slot = member("slot", Value::Number(weapon.slot.into()));
    stats_value(definition, Some(weapon.slot), &weapon.stats, slot)
}

fn member(name: &str, value: Value) -> Member {
    Member {
        name: name.to_owned(),
        value,
    }
}

fn stats_value(
    definition: &combat::Definition,
    slot: Option<u32>,
    stats: &Stats,
    key: Member,
) -> Value {
    let mut members = vec![key];
    for stat in definition.stats_of(slot) {
        let absent = if stat.kind == StatKind::Flag {
            Value::Flag(false)
        } else {
            Value::Empty
        };
        members.push(member(
            &stat.column,
            stats.get(&stat.column).map_or(absent, plain_value),
        ));
    }
    for list in definition.lists_of(slot) {
        let are_ids = [BUILDS, BUILT_BY].contains(&list.prefix.as_str());
        let mut entries = Vec::new();
        for (name, value) in stats.list(&list.prefix) {
            let is_number = !are_ids && plain_number(name).is_some();
            let name = if is_number {
                format!("[{name}]")
            } else {
                name.clone()
            };
            entries.push(member(&name, plain_value(value)));
        }
        members.push(member(&list.prefix, Value::Map(entries.into())));
    }
    Value::Map(members.into())
}

fn plain_value(value: &combat::Value) -> Value {
    match value {
        combat::Value::Number(number) => Value::Number(*number),
        combat::Value::Flag(flag) => Value::Flag(*flag),
        combat::Value::Text(text) => Value::text(text),
    }
}

/// The result is a number, a word for why the weapon is not counted, or a table of fields.
fn read_outcome(result: &Value) -> Result<Outcome, Problem> {
    let mut outcome = Outcome::default();
    let damage = match result {
        Value::Text(word) => {
            outcome.not_counted = Some(alias(word));
            return Ok(outcome);
        }
        Value::Map(_) => result.member("damage"),
        other => other,
    };
    for field in result.members() {
        let word = field.value.as_text().map(alias);
        match (field.name.as_str(), &field.value) {
            ("damage", _) | (_, Value::Flag(false)) => {}
            ("left_out", Value::Text(_)) => outcome.left_out = word,
            ("not_counted", Value::Text(_)) => outcome.not_counted = word,
            ("unconfirmed", _) => outcome.is_unconfirmed = true,
            ("plain", _) => outcome.is_plain = true,
            (name @ ("left_out" | "not_counted"), _) => {
                return Err(Problem::new(format!(
                    "`{name}` must be a word that says why"
                )));
            }
            (name, _) => return Err(lookup::unknown("field of the result", name, RESULT_FIELDS)),
        }
    }
    match damage.as_number().map(rounded) {
        Some(number) if Range::DAMAGE.contains(number) => outcome.damage = number as u32,
        None if outcome.not_counted.is_some() => {}
        _ => {
            let shown = if damage.is_empty() {
                "nil".to_owned()
            } else {
                shorten(&damage.to_string())
            };
            let problem = Problem::new(format!(
                "the damage is {shown}; expected {}",
                Range::DAMAGE.expected()
            ));
            return Err(problem.help(
                "round it as the game does, with math.floor; if the game keeps fractions, \
                 multiply both `hp` and the damage by 100",
            ));
        }
    }
    Ok(outcome)
}
