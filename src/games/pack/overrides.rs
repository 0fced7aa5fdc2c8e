//! `--set ROW.COLUMN=VALUE` for a pack. It changes what the files say, before any formula runs.

use std::sync::Arc;

use super::definition::{Definition, Type, find_column};
use super::edit::CellChange;
use super::sources::{Source, id_of, loose_flag, plain_number};
use super::table::PackTable;
use super::value::{Member, Value};
use crate::game::overrides::{Change, Editable, Entity, Precision, Refusal};
use crate::lookup;
use crate::problem::Problem;

/// One table, as `--set` sees it.
pub(super) struct EditableTable<'a> {
    pub(super) pack: &'a Definition,
    /// By table. A path such as `weapon1.range` leads through a reference into another.
    pub(super) sources: &'a mut [Option<Source>],
    pub(super) index: usize,
    /// The tables as they are with no `--set`, since formulas may name the rows and the columns.
    pub(super) unchanged: &'a [Arc<PackTable>],
}

impl Editable for EditableTable<'_> {
    fn kind(&self) -> &str {
        "row"
    }

    fn entities(&self) -> Vec<Entity> {
        let table = &self.pack.tables[self.index];
        let mut entities = Vec::new();
        for record in self.sources[self.index]
            .iter()
            .flat_map(|source| &source.records)
        {
            let mut names = vec![format!("{}.{}", table.name, record.id)];
            if let Some(computed) = self.unchanged.get(self.index)
                && let Some(row) = computed.find(&record.cells[..table.value.key.len()])
            {
                names.extend(computed.names(row).into_iter().map(|(_, name)| name));
            }
            entities.push(Entity {
                id: record.id.clone(),
                names,
            });
        }
        entities
    }

    fn set(&mut self, id: &str, key: &str, change: &mut Change) -> Result<(), Refusal> {
        self.set_in(self.index, id, key, change)
    }
}

impl EditableTable<'_> {
    fn set_in(
        &mut self,
        index: usize,
        id: &str,
        key: &str,
        change: &mut Change,
    ) -> Result<(), Refusal> {
        let pack = self.pack;
        let table = &pack.tables[index].value;
        let source = self.sources[index]
            .as_mut()
            .ok_or_else(|| missing(id, key))?;
        let row = source
            .records
            .iter()
            .position(|record| record.id == id)
            .ok_or_else(|| missing(id, key))?;
        let computed = self.unchanged.get(index);
        let (position, mut path) = find_target(computed, &source.columns, key)?;
        if path.is_empty() {
            path.extend(
                computed.and_then(|own| own.plan.replacing_field(&source.columns[position])),
            );
        }
        if position < table.key.len() {
            let message = format!("`{key}` is the row's key, which --set cannot change");
            return Err(Refusal::NoSuchFigure(Problem::new(message)));
        }

        let column = &source.columns[position];
        let cell = source.records[row].cells[position].clone();
        if let Some(target) = table
            .references
            .of_column(column)
            .filter(|_| !path.is_empty())
        {
            let target = pack
                .tables
                .names()
                .position(|name| name == target)
                .ok_or_else(|| missing(id, key))?;
            let mut rows = self.sources[target]
                .iter()
                .flat_map(|source| &source.records);
            let named = rows.find(|record| {
                record
                    .id
                    .eq_ignore_ascii_case(&id_of(std::slice::from_ref(&cell)))
            });
            let target_id = named.ok_or_else(|| missing(id, key))?.id.clone();
            return self.set_in(target, &target_id, &path.join("."), change);
        }
        // Several rows may lead here, as units do to a weapon that they share.
        if !change.is_first_for(format!("{index}.{row}.{key}")) {
            return Ok(());
        }
        let mut cells = source.records.iter().map(|record| &record.cells[position]);
        let of = table
            .declared_type(column)
            .or_else(|| type_of(&cell))
            .or_else(|| cells.find_map(type_of));
        let mut changed = changed(&cell, &path, of, change)?;
        if changed != cell {
            let written = CellChange::new(column, &path, &changed);
            source.records[row].origin.changes.push(written);
        }
        if let Some(default) = table
            .defaults
            .of_column(column)
            .filter(|_| changed.is_empty())
        {
            changed = default.clone();
        }
        source.records[row].cells[position] = changed;
        Ok(())
    }
}

fn no_figure(message: String) -> Refusal {
    Refusal::NoSuchFigure(Problem::new(message))
}

fn missing(id: &str, key: &str) -> Refusal {
    no_figure(format!("`{id}` has no `{key}`"))
}

/// The column that `key` starts with, and the steps into it that follow.
fn find_target<'k>(
    table: Option<&Arc<PackTable>>,
    columns: &[String],
    key: &'k str,
) -> Result<(usize, Vec<&'k str>), Refusal> {
    if let Some(position) = columns
        .iter()
        .position(|column| column.eq_ignore_ascii_case(key))
    {
        return Ok((position, Vec::new()));
    }
    let mut steps: Vec<&str> = key.split('.').collect();
    let first = steps.remove(0);
    let column = table.and_then(|table| table.plan.column(first));
    let source = table
        .zip(column)
        .and_then(|(table, column)| table.source_of(column));
    if let Some(position) = source.or_else(|| find_column(columns, first)) {
        return Ok((position, steps));
    }
    let formula = table.and_then(|table| table.plan.definition.columns.of_column(first));
    Err(Refusal::NoSuchFigure(match formula {
        Some(formula) => Problem::new(format!("`{first}` is computed, as {}", formula.trim()))
            .help("set one of the columns that it comes from"),
        None => lookup::unknown("column", first, columns.iter().map(String::as_str)),
    }))
}

fn type_of(value: &Value) -> Option<Type> {
    match value {
        Value::Number(_) => Some(Type::Number),
        Value::Flag(_) => Some(Type::Flag),
        Value::Text(_) => Some(Type::Text),
        _ => None,
    }
}

/// `value` with the change made at `path`. A list's items go by their number, from 1.
fn changed(
    value: &Value,
    path: &[&str],
    of: Option<Type>,
    change: &mut Change,
) -> Result<Value, Refusal> {
    match (value, path) {
        (Value::List(items), [step, rest @ ..]) => {
            let position = step
                .parse::<usize>()
                .ok()
                .filter(|n| (1..=items.len()).contains(n));
            let Some(position) = position.map(|number| number - 1) else {
                let count = items.len();
                return Err(no_figure(format!(
                    "expected a number from 1 to {count} for `{step}`"
                )));
            };
            let mut items = items.to_vec();
            items[position] = changed(&items[position], rest, type_of(&items[position]), change)?;
            Ok(Value::List(items.into()))
        }
        (Value::Map(members), [step, rest @ ..]) => {
            let mut members = members.to_vec();
            let found = members
                .iter()
                .rposition(|member| member.name.eq_ignore_ascii_case(step));
            let position = found.unwrap_or_else(|| {
                let name = (*step).to_owned();
                members.push(Member {
                    name,
                    value: Value::Empty,
                });
                members.len() - 1
            });
            let old = &members[position].value;
            members[position].value = changed(old, rest, type_of(old), change)?;
            members.retain(|member| !member.value.is_empty());
            Ok(Value::Map(members.into()))
        }
        (_, [step, ..]) => Err(no_figure(format!("there is nothing called `{step}` here"))),
        (_, []) if value.is_nested() => {
            let problem = Problem::new("this holds several figures");
            Err(Refusal::NoSuchFigure(
                problem.help("name one of them, after a dot"),
            ))
        }
        (_, []) => parse(
            &change.new_value(Some(&value.to_string()), Precision::Decimal)?,
            of,
        ),
    }
}

fn parse(text: &str, of: Option<Type>) -> Result<Value, Refusal> {
    let (value, expected) = match of {
        _ if text.is_empty() => return Ok(Value::Empty),
        None => return Ok(plain_number(text).map_or_else(|| Value::text(text), Value::Number)),
        Some(Type::Text) => return Ok(Value::text(text)),
        Some(Type::Number) => (
            plain_number(text).map(Value::Number),
            "a number such as 12 or 0.5",
        ),
        Some(Type::Flag) => (loose_flag(text).map(Value::Flag), "true or false"),
    };
    value.ok_or_else(|| {
        Refusal::BadValue(Problem::new(format!("expected {expected}, not `{text}`")))
    })
}
