//! The JSON that commands answer with.

use serde::Serialize;

use crate::problem::{Problem, Result};

/// Raised when a JSON answer loses or changes a field.
const SCHEMA_VERSION: u32 = 1;

#[derive(Serialize)]
struct Versioned<'a, T> {
    schema_version: u32,
    #[serde(flatten)]
    answer: &'a T,
}

/// A struct or map as JSON, with `schema_version` first.
pub fn to_json(answer: &impl Serialize) -> Result<String> {
    let versioned = Versioned {
        schema_version: SCHEMA_VERSION,
        answer,
    };
    match serde_json::to_string_pretty(&versioned) {
        Ok(text) => Ok(text + "\n"),
        Err(cause) => Err(Problem::new(format!("cannot write JSON: {cause}")).into()),
    }
}
