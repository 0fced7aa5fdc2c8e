//! The functions in Rust that the sandbox's own Lua modules call.

use std::time::Instant;

use mlua::{IntoLuaMulti, Lua, LuaString, Table};

use super::MAX_ROW_STEPS;
use super::pattern::{Capture, Search};

/// What our own modules need of Rust.
pub(super) fn host_functions(lua: &Lua) -> mlua::Result<Table> {
    let start = Instant::now();
    let clock = lua.create_function(move |_, ()| Ok(start.elapsed().as_secs_f64()))?;
    let host = lua.create_table()?;
    host.set("max_row_steps", MAX_ROW_STEPS)?;
    host.set("empty", mlua::Value::NULL)?;
    host.set("clock", clock)?;
    host.set("search", lua.create_function(search)?)?;
    Ok(host)
}

/// Returns the steps taken, a fault or nil, and then what `string.find` would.
fn search(
    lua: &Lua,
    (text, pattern, start, is_plain): (LuaString, LuaString, usize, bool),
) -> mlua::Result<mlua::MultiValue> {
    let text = text.as_bytes();
    let pattern = pattern.as_bytes();
    let mut search = Search::new(&text, &pattern, MAX_ROW_STEPS);
    let outcome = if is_plain {
        Ok(search.find_plain(start - 1))
    } else {
        search.find(start - 1)
    };
    let Ok(Some(found)) = outcome else {
        return (search.steps, outcome.err()).into_lua_multi(lua);
    };
    let mut steps = search.steps;
    let mut captures = mlua::Variadic::new();
    for capture in search.captures {
        captures.push(match capture {
            Capture::Text(range) => {
                steps += range.len() / 8;
                mlua::Value::String(lua.create_string(&text[range])?)
            }
            Capture::Position(at) | Capture::Open(at) => mlua::Value::Number((at + 1) as f64),
        });
    }
    (
        steps,
        mlua::Value::Nil,
        found.start + 1,
        found.end,
        captures,
    )
        .into_lua_multi(lua)
}
