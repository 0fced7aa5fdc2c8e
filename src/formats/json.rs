//! The JSON that commands answer with.

use std::io;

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

/// Like [`to_json`], for an answer that may be too large to hold as text.
pub(crate) fn write_json(answer: &impl Serialize, out: &mut dyn io::Write) -> io::Result<()> {
    let versioned = Versioned {
        schema_version: SCHEMA_VERSION,
        answer,
    };
    serde_json::to_writer_pretty(&mut *out, &versioned)?;
    out.write_all(b"\n")
}

/// A struct or map as JSON, with `schema_version` first.
pub(crate) fn to_json(answer: &impl Serialize) -> Result<String> {
    let mut bytes = Vec::new();
    match write_json(answer, &mut bytes) {
        Ok(()) => Ok(String::from_utf8_lossy(&bytes).into_owned()),
        Err(cause) => Err(Problem::new(format!("cannot write JSON: {cause}")).into()),
    }
}
