//! From the text of one entry to a checked value.

use crate::combat::{Range, StatKind, Value};
use crate::formats::number;
use crate::formats::tdf::Entry;
use crate::problem::{Problem, shorten};

const MAX_TEXT_CHARS: usize = 200;
/// A large building has a letter for each of several hundred cells.
const MAX_YARD_MAP_CHARS: usize = 2000;
/// A longer number would lose digits in an `f64`.
const MAX_EXACT_DIGITS: usize = 15;
const QUOTES: [char; 6] = ['"', '\'', '“', '”', '‘', '’'];
const IN_QUOTES: &str = "is in quotes, which unit files do not take";

/// Reads an entry as a value of this kind. The problem has no location yet.
pub(super) fn read(entry: &Entry<'_>, kind: StatKind) -> Result<Value, Problem> {
    let text: &str = &entry.value;
    match kind {
        StatKind::Number(range) => match number_in(range, text) {
            Ok(number) => Ok(Value::Number(number)),
            Err(fault) => Err(bad_value(entry, fault, &range.expected())),
        },
        StatKind::Flag => match number_in(Range::DAMAGE, text) {
            Ok(number) => Ok(Value::Flag(number != 0.0)),
            Err(fault) => Err(bad_value(entry, fault, "0 or 1")),
        },
        StatKind::Word if text.starts_with(QUOTES) && text.ends_with(QUOTES) => {
            Err(bad_value(entry, IN_QUOTES, "a bare word"))
        }
        StatKind::Word => check_length(entry).map(|()| Value::Text(as_word(text))),
        StatKind::Text => check_length(entry).map(|()| Value::Text(text.to_owned())),
    }
}

/// `fault` completes a sentence that starts with the entry.
pub(super) fn bad_value(entry: &Entry<'_>, fault: &str, expected: &str) -> Problem {
    let key = shorten(entry.key);
    let value = shorten(&entry.value);
    Problem::new(format!("`{key} = {value}` {fault}; expected {expected}"))
}

/// In lower case and with single spaces, so that it can be compared with other words.
pub(super) fn as_word(text: &str) -> String {
    with_single_spaces(text).to_lowercase()
}

/// The value of a key that has no declaration, in one form for `.50` and `0.5`.
pub(super) fn canonical(text: &str) -> String {
    match plain_number(text) {
        Ok(number) if text.len() <= MAX_EXACT_DIGITS => number.to_string(),
        _ => with_single_spaces(text),
    }
}

fn with_single_spaces(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn check_length(entry: &Entry<'_>) -> Result<(), Problem> {
    let limit = if entry.key.eq_ignore_ascii_case("yardmap") {
        MAX_YARD_MAP_CHARS
    } else {
        MAX_TEXT_CHARS
    };
    if entry.value.chars().count() > limit {
        let expected = format!("at most {limit} characters");
        return Err(bad_value(entry, "is too long", &expected));
    }
    Ok(())
}

/// The error completes a sentence that starts with the value.
fn number_in(range: Range, text: &str) -> Result<f64, &'static str> {
    let number = plain_number(text)?;
    let digits = text.trim_start_matches(['+', '-']);
    let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
    if range.is_count && number::looks_grouped(whole, fraction) {
        Err("could be a decimal or thousands, and unit files take no thousands separator")
    } else if !(range.min..=range.max).contains(&number) {
        Err("is out of range")
    } else if range.is_whole && number.fract() != 0.0 {
        Err("has a fraction")
    } else {
        Ok(number)
    }
}

fn plain_number(text: &str) -> Result<f64, &'static str> {
    let digits = text.strip_prefix(['+', '-']).unwrap_or(text);
    let is_numeric = digits
        .bytes()
        .all(|byte| matches!(byte, b'0'..=b'9' | b'.' | b','));
    if is_numeric && let Ok(number) = text.parse::<f64>() {
        // Adding 0 turns -0 into 0.
        Ok(number + 0.0)
    } else if is_numeric && digits.contains(',') {
        Err("has a comma, but unit files take a decimal point and no thousands separator")
    } else if text.contains('=') {
        Err("runs into the next entry, so a `;` is missing")
    } else if text.contains(QUOTES) {
        Err(IN_QUOTES)
    } else if text.starts_with(['−', '–']) {
        Err("has a typographic dash in place of `-`")
    } else {
        Err("is not a plain number")
    }
}
