//! Gives each column its type: a column is numeric if all its filled cells are numbers.

use super::raw::{RawCell, Reading, plain_number};
use crate::formats::number::{AMBIGUOUS, is_dash};
use crate::games::pack::definition::{TableDefinition, Type};
use crate::games::pack::value::Value;
use crate::problem::shorten;

/// A spreadsheet writes a flag in its own language.
const TRUE_WORDS: [&str; 2] = ["true", "verdadeiro"];
const FALSE_WORDS: [&str; 2] = ["false", "falso"];

/// How the cells of one column are read.
#[derive(Debug, Clone, Copy)]
pub(super) struct Typing {
    pub(super) of: Type,
    /// Whether every cell must be of the type. If not, one that has a type of its own keeps it.
    is_strict: bool,
}

impl Typing {
    /// What `types` or `defaults` says, or else what all of `cells` can be read as.
    pub(super) fn new<'a>(
        table: &TableDefinition,
        column: &str,
        is_key: bool,
        cells: impl Iterator<Item = &'a RawCell> + Clone,
    ) -> Self {
        if let Some(of) = table.declared_type(column) {
            return Self {
                of,
                is_strict: true,
            };
        }
        let mut filled = cells.filter(|cell| !cell.is_empty());
        let of = if filled.clone().all(is_number) {
            Type::Number
        } else if !is_key && filled.all(|cell| flag(cell).is_some()) {
            Type::Flag
        } else {
            Type::Text
        };
        Self {
            of,
            is_strict: is_key,
        }
    }

    /// The error completes a sentence that starts with the column's name.
    pub(super) fn read(self, cell: &RawCell) -> Result<Value, String> {
        let text = match cell {
            RawCell::Typed(value) if value.is_empty() || !self.is_strict => {
                return Ok(value.clone());
            }
            RawCell::Typed(value) => &value.to_string(),
            RawCell::Untyped { text, .. } => &**text,
        };
        let why = match (self.of, cell) {
            (Type::Text, RawCell::Typed(value)) if value.is_nested() => "is nested; expected text",
            (Type::Text, _) => return Ok(Value::text(text)),
            (Type::Flag, _) => match flag(cell).or_else(|| loose_flag(text)) {
                Some(flag) => return Ok(Value::Flag(flag)),
                None => "is neither true nor false",
            },
            (Type::Number, _) => match reading(cell, text) {
                Reading::Number(number) | Reading::Percentage(number) => {
                    return Ok(Value::Number(number));
                }
                Reading::NoNumber if is_dash(text) => return Ok(Value::Empty),
                Reading::Ambiguous => AMBIGUOUS,
                Reading::NoNumber => "is not a number",
            },
        };
        Err(format!("`{}` {why}", shorten(text)))
    }
}

fn reading(cell: &RawCell, text: &str) -> Reading {
    match cell {
        RawCell::Untyped { reading, .. } => *reading,
        RawCell::Typed(_) => plain_number(text).map_or(Reading::NoNumber, Reading::Number),
    }
}

pub(super) fn is_number(cell: &RawCell) -> bool {
    match cell {
        RawCell::Typed(value) => value.as_number().is_some(),
        RawCell::Untyped { reading, .. } => {
            matches!(reading, Reading::Number(_) | Reading::Ambiguous)
        }
    }
}

fn flag(cell: &RawCell) -> Option<bool> {
    match cell {
        RawCell::Typed(Value::Flag(flag)) => Some(*flag),
        RawCell::Typed(_) => None,
        RawCell::Untyped { text, .. } => one_of(text, &TRUE_WORDS, &FALSE_WORDS),
    }
}

/// In a column that is declared a flag, more words count.
pub(crate) fn loose_flag(text: &str) -> Option<bool> {
    one_of(text, &TRUE_WORDS, &FALSE_WORDS)
        .or_else(|| one_of(text, &["1", "yes", "sim", "x"], &["0", "no", "não", "nao"]))
}

fn one_of(text: &str, true_words: &[&str], false_words: &[&str]) -> Option<bool> {
    let word = text.to_lowercase();
    if true_words.contains(&&*word) {
        Some(true)
    } else {
        false_words.contains(&&*word).then_some(false)
    }
}
