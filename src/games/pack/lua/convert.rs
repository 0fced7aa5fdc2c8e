//! Values into Lua, and out of it.

use std::collections::HashMap;

use mlua::{Lua, Table};

use crate::games::pack::table::Cells;
use crate::games::pack::value::{Member, Value};

/// What holding one value costs, beside its text.
const BYTES_PER_VALUE: usize = 48;

/// Why a result cannot be a cell. It completes a sentence that starts with "the result".
pub(crate) type Unfit = &'static str;

/// For a result that passes the limit on a table's memory.
pub(crate) const TOO_LARGE: Unfit = "makes the table take too much memory";
const NOT_FINITE: Unfit = "is not a finite number, as after a division by zero";

/// The Lua key of a member: the number 3 for `[3]`.
pub(crate) fn member_key(lua: &Lua, name: &str) -> mlua::Result<mlua::Value> {
    let inner = name
        .strip_prefix('[')
        .and_then(|name| name.strip_suffix(']'));
    match inner.and_then(|digits| digits.parse::<f64>().ok()) {
        Some(number) if number.is_finite() => Ok(mlua::Value::Number(number)),
        _ => lua.create_string(name).map(mlua::Value::String),
    }
}

/// `lenient` is the metatable that lets `[4]` find a member called `"4"`.
pub(super) fn to_lua(lua: &Lua, value: &Value, lenient: &Table) -> mlua::Result<mlua::Value> {
    Ok(match value {
        Value::Empty => mlua::Value::Nil,
        Value::Flag(flag) => mlua::Value::Boolean(*flag),
        Value::Number(number) => mlua::Value::Number(*number),
        Value::Text(text) => mlua::Value::String(lua.create_string(&**text)?),
        Value::List(items) => {
            let list = lua.create_table_with_capacity(items.len(), 0)?;
            for (index, item) in items.iter().enumerate() {
                list.raw_set(index + 1, to_lua(lua, item, lenient)?)?;
            }
            mlua::Value::Table(list)
        }
        Value::Map(members) => {
            let map = lua.create_table_with_capacity(0, members.len())?;
            for member in members.iter() {
                map.raw_set(
                    member_key(lua, &member.name)?,
                    to_lua(lua, &member.value, lenient)?,
                )?;
            }
            if members
                .iter()
                .any(|member| member.name.parse::<f64>().is_ok())
            {
                map.set_metatable(Some(lenient.clone()))?;
            }
            mlua::Value::Table(map)
        }
    })
}

fn spend(spare_bytes: &mut usize, bytes: usize) -> Result<(), Unfit> {
    *spare_bytes = spare_bytes.checked_sub(bytes).ok_or(TOO_LARGE)?;
    Ok(())
}

/// Reads a value that `frozen.thaw` made, and takes its size from `spare_bytes`.
pub(super) fn from_lua(value: &mlua::Value, spare_bytes: &mut usize) -> Result<Value, Unfit> {
    spend(spare_bytes, BYTES_PER_VALUE)?;
    match value {
        mlua::Value::Nil | mlua::Value::LightUserData(_) => Ok(Value::Empty),
        mlua::Value::Boolean(flag) => Ok(Value::Flag(*flag)),
        mlua::Value::Integer(number) => Ok(Value::Number(*number as f64)),
        mlua::Value::Number(number) if number.is_finite() => Ok(Value::Number(*number)),
        mlua::Value::Number(_) => Err(NOT_FINITE),
        mlua::Value::String(string) => match string.to_str() {
            Ok(text) if !text.contains('\0') => {
                spend(spare_bytes, text.len())?;
                Ok(Value::text(&text))
            }
            _ => Err("is not valid text; was a letter with an accent cut in two?"),
        },
        mlua::Value::Table(table) => from_table(table, spare_bytes),
        _ => Err("is or holds a function; call it, with its arguments in round brackets"),
    }
}

/// A table whose keys are 1, 2, 3 and so on is a list.
fn from_table(table: &Table, spare_bytes: &mut usize) -> Result<Value, Unfit> {
    let mut entries = Vec::new();
    for entry in table.pairs::<mlua::Value, mlua::Value>() {
        let (key, value) = entry.map_err(|_| TOO_LARGE)?;
        if !(key.is_string() || key.is_number() || key.is_integer()) {
            return Err("has a key that is neither a number nor text");
        }
        entries.push((from_lua(&key, spare_bytes)?, value));
    }
    entries.sort_by(|(own, _), (other, _)| own.key_order(other));
    let mut keys = entries.iter().zip(1..);
    let is_list = keys.all(|((key, _), position)| *key == Value::Number(f64::from(position)));

    let mut members = Vec::new();
    for (key, value) in entries {
        let name = match key {
            Value::Number(_) => format!("[{key}]"),
            _ => key.to_string(),
        };
        let value = from_lua(&value, spare_bytes)?;
        members.push(Member { name, value });
    }
    if is_list {
        Ok(Value::List(
            members.into_iter().map(|member| member.value).collect(),
        ))
    } else {
        Ok(Value::Map(members.into()))
    }
}

/// Gathers one column of a batch, as numbers for as long as it has only those.
#[derive(Default)]
pub(super) struct ColumnBuilder {
    numbers: Vec<f64>,
    values: Vec<Value>,
    codes: Vec<u32>,
    /// Lua keeps one copy of each short string, so an address tells a word that was seen before.
    codes_by_address: HashMap<usize, u32>,
}

impl ColumnBuilder {
    #[inline]
    pub(super) fn push(&mut self, value: &mlua::Value, spare: &mut usize) -> Result<(), Unfit> {
        match value {
            mlua::Value::Integer(number) if self.codes.is_empty() => {
                self.numbers.push(*number as f64);
            }
            mlua::Value::Number(number) if self.codes.is_empty() && number.is_finite() => {
                self.numbers.push(*number);
            }
            mlua::Value::LightUserData(_) if self.codes.is_empty() => self.numbers.push(f64::NAN),
            _ => self.push_coded(value, spare)?,
        }
        Ok(())
    }

    fn push_coded(&mut self, value: &mlua::Value, spare: &mut usize) -> Result<(), Unfit> {
        for number in std::mem::take(&mut self.numbers) {
            spend(spare, BYTES_PER_VALUE)?;
            let is_empty = number.is_nan();
            self.push_new(if is_empty {
                Value::Empty
            } else {
                Value::Number(number)
            });
        }
        let address = match value {
            mlua::Value::LightUserData(_) => Some(0),
            mlua::Value::Boolean(flag) => Some(1 + usize::from(*flag)),
            mlua::Value::String(text) => Some(text.to_pointer().addr()),
            _ => None,
        };
        if let Some(address) = address {
            if let Some(&code) = self.codes_by_address.get(&address) {
                self.codes.push(code);
                return Ok(());
            }
            self.codes_by_address
                .insert(address, self.values.len() as u32);
        }
        self.push_new(from_lua(value, spare)?);
        Ok(())
    }

    fn push_new(&mut self, value: Value) {
        self.codes.push(self.values.len() as u32);
        self.values.push(value);
    }

    pub(super) fn finish(self) -> Cells {
        if self.codes.is_empty() {
            return Cells::of_numbers(self.numbers);
        }
        Cells::Coded {
            values: self.values.into(),
            codes: self.codes,
        }
    }
}
