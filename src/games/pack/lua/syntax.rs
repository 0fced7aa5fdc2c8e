//! Turns a formula into Lua code, and explains one that is not valid.

use std::collections::BTreeMap;

use mlua::chunk::ChunkMode;
use mlua::{Lua, LuaOptions, StdLib};

use super::{Failure, Tokens, tokens};
use crate::problem::Problem;

/// `text` as a string in Lua code.
pub(crate) fn quoted(text: &str) -> String {
    let escaped: String = text.bytes().map(|byte| format!("\\{byte:03}")).collect();
    format!("\"{escaped}\"")
}

/// A chunk that returns a formula as a function of `__cells`. `variables` has each name's Lua.
///
/// A formula is an expression, or else statements with a `return`. It is first compiled alone, so
/// that it cannot close the function around it and keep state outside.
pub(crate) fn formula_code(
    formula: &str,
    variables: &BTreeMap<&str, &str>,
) -> Result<String, Problem> {
    let expression = format!("return ({formula}\n)");
    // Each of the two forms lets through something that the other refuses: `1) + (2` and `1,5`.
    let as_expression = check_syntax(&format!("return {formula}")).and(check_syntax(&expression));
    let body = match as_expression {
        Ok(()) => expression,
        Err(_) if Tokens::new(formula).has("return") => {
            check_syntax(formula)?;
            formula.to_owned()
        }
        Err(problem) => return Err(problem),
    };
    let mut code = "return function(__cells) ".to_owned();
    for (name, value) in variables {
        code += &format!("local {name} = {value}; ");
    }
    Ok(format!("{code}local __cells; {body}\nend"))
}

fn check_syntax(code: &str) -> Result<(), Problem> {
    thread_local! {
        static COMPILER: Lua = Lua::new_with(StdLib::NONE, LuaOptions::default())
            .expect("an interpreter with no library is safe");
    }
    let mended = tokens::without_idle_escapes(code);
    let outcome = COMPILER.with(|lua| {
        let chunk = lua
            .load(&*mended)
            .set_name("=formula")
            .set_mode(ChunkMode::Text);
        chunk.into_function().map(drop)
    });
    outcome.map_err(|error| {
        let why = Failure::from(error).problem.message;
        let problem = Problem::new(format!("this formula is not valid Lua: {why}"));
        match syntax_hint(code) {
            Some(hint) => problem.help(hint),
            None => problem,
        }
    })
}

/// Help for the habits that people bring from spreadsheets and other languages.
fn syntax_hint(code: &str) -> Option<&'static str> {
    let tokens = Tokens::new(code);
    if code.starts_with("return =") {
        Some("leave out the `=` that a spreadsheet starts a formula with")
    } else if tokens.has("!") || code.contains("<>") {
        Some("Lua writes \"not equal\" as `~=`, and \"not\" as `not`")
    } else if code.contains("&&") || code.contains("||") {
        Some("Lua writes `and` and `or`")
    } else if code.contains("//") {
        Some("write `math.floor(a / b)`")
    } else if tokens.has("if") || tokens.has("?") {
        Some("write a choice as `test and a or b`")
    } else if tokens.has("=") {
        Some("Lua compares with `==`")
    } else if tokens.has(",") {
        Some("a decimal is written with a point: `1.5`")
    } else {
        None
    }
}
