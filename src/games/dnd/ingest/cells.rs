//! Names and dice as people write them.

use std::ops::RangeInclusive;

use unicode_normalization::UnicodeNormalization;

use crate::formats::sheet::Row;
use crate::lookup::fold;
use crate::problem::shorten;
use crate::table::csv::restore;

pub(super) const PORTUGUESE_NAME: &[&str] =
    &["name_pt", "name_pt_br", "nome_pt", "nome_em_portugues"];
const FACES: RangeInclusive<i32> = 2..=100;
/// Any other die is legal, but more likely a typo.
const USUAL_FACES: [i32; 6] = [4, 6, 8, 10, 12, 20];
/// A rulebook writes "1d10 per fighter level". One of these starts the words after the die.
const PER_LEVEL_WORDS: [&str; 3] = [" per ", " por ", "/"];

/// Whether a header has a column with any of these folded names.
pub(super) fn has_column(keys: &[String], names: &[&str]) -> bool {
    keys.iter().any(|key| names.contains(&key.as_str()))
}

/// A name on one line, with single spaces; `None` where there is none.
pub(super) fn name(text: &str) -> Option<String> {
    let mut words: Vec<&str> = restore(text)
        .split(|c: char| c.is_whitespace() || c.is_control())
        .collect();
    words.retain(|word| !word.is_empty());
    let name: String = words.join(" ").nfc().collect();
    (!fold(&name).is_empty()).then_some(name)
}

/// The name in a column that the table may lack.
pub(super) fn name_in(row: &Row, column: Option<usize>) -> Option<String> {
    name(row.cell(column?))
}

/// Whether the row only draws a line, as under the header of a Markdown table.
pub(super) fn is_divider(row: &Row) -> bool {
    let mut characters = row.cells.iter().flat_map(|cell| cell.chars());
    characters.all(|c| matches!(c, '-' | ':' | '='))
}

/// Dice such as `2d6`.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Dice {
    pub count: i32,
    pub faces: i32,
}

impl Dice {
    /// Reads `8`, `+8`, `8.0`, `d8`, `D8`, `2d8` or `1d8 per level`.
    pub(super) fn parse(text: &str) -> Option<Self> {
        let text = text.to_lowercase();
        let dice = without_per_level(&text);
        let (count, faces) = dice.split_once('d').unwrap_or(("", dice));
        let count = match count.trim() {
            "" => 1,
            digits => whole_number(digits).filter(|&count| count > 0)?,
        };
        let faces = whole_number(faces.trim()).filter(|faces| FACES.contains(faces))?;
        Some(Self { count, faces })
    }
}

/// Drops "per fighter level", but not "per 2 levels" or "per level + 1", which change the meaning.
fn without_per_level(text: &str) -> &str {
    for word in PER_LEVEL_WORDS {
        if let Some((dice, rest)) = text.split_once(word)
            && !rest.contains(|c: char| c.is_ascii_digit() || c == '+')
            && fold(rest)
                .split('_')
                .any(|word| matches!(word, "level" | "lvl" | "nivel"))
        {
            return dice;
        }
    }
    text
}

/// A spreadsheet may write 8 as `8.0` or `8,00`.
fn whole_number(text: &str) -> Option<i32> {
    let (whole, fraction) = text.split_once(['.', ',']).unwrap_or((text, ""));
    whole
        .parse()
        .ok()
        .filter(|_| matches!(fraction, "" | "0" | "00"))
}

/// The faces of a hit die, which is one die. The error is a message.
pub(super) fn hit_die(text: &str) -> Result<i32, String> {
    let fault = match Dice::parse(text) {
        Some(Dice { count: 1, faces }) => return Ok(faces),
        _ if text.is_empty() => "the hit die is missing".to_owned(),
        _ => format!("`{}` is not a hit die", shorten(text)),
    };
    Err(format!(
        "{fault}; expected one die of {} to {} faces, such as 8, d8 or 1d8",
        FACES.start(),
        FACES.end()
    ))
}

/// A warning's message, if no rulebook has a die with so many faces.
pub(super) fn unusual_die(faces: i32) -> Option<String> {
    let is_unusual = !USUAL_FACES.contains(&faces);
    is_unusual.then(|| format!("d{faces} is an unusual hit die; it is used as it stands"))
}

#[cfg(test)]
mod tests {
    use super::hit_die;

    #[test]
    fn a_die_is_read_in_each_spelling() {
        let plain = "8|d8|1d8|D8|1D8|1 d 8|+8|8.0|1.0d8.0|8,00|08";
        let from_a_book = "D8 per Druid level|1d8 por nível de druida|d8/level";
        for text in plain.split('|').chain(from_a_book.split('|')) {
            assert_eq!(hit_die(text), Ok(8), "{text}");
        }
    }

    #[test]
    fn nothing_else_is_a_hit_die() {
        let texts = "|d|2d6|0d8|d8+1|d8+1 per level|d8 per 2 levels|d8/d10|\
                     8.5|8.000|-8|−8|d1|d0|101|8d|NaN|99999999999";
        for text in texts.split('|') {
            assert!(hit_die(text).is_err(), "{text}");
        }
    }
}
