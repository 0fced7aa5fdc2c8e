//! Names and dice as people write them.

use std::ops::RangeInclusive;

use unicode_normalization::UnicodeNormalization;

use super::glossary::class_id;
use super::layers::Definition;
use crate::formats::sheet::Row;
use crate::games::dnd::rulebook::{Class, Names};
use crate::input::SourceFile;
use crate::lookup::fold;
use crate::problem::{Log, Problem, shorten};
use crate::table::csv::restore;

pub const PORTUGUESE_NAME: &[&str] = &["name_pt", "name_pt_br", "nome_pt", "nome_em_portugues"];
const FACES: RangeInclusive<i32> = 2..=100;
/// Any other die is legal, but more likely a slip.
const USUAL_FACES: [i32; 6] = [4, 6, 8, 10, 12, 20];

/// A name on one line, with single spaces; `None` where there is none.
pub fn name(text: &str) -> Option<String> {
    let words: Vec<&str> = restore(text)
        .split(|c: char| c.is_whitespace() || c.is_control())
        .collect();
    let name: String = words
        .into_iter()
        .filter(|word| !word.is_empty())
        .collect::<Vec<_>>()
        .join(" ")
        .nfc()
        .collect();
    (!fold(&name).is_empty()).then_some(name)
}

/// The name in a column that the table may lack.
pub fn name_in(row: &Row, column: Option<usize>) -> Option<String> {
    name(row.cell(column?))
}

/// Whether the row only draws a line, as under the header of a Markdown table.
pub fn is_rule(row: &Row) -> bool {
    row.cells
        .iter()
        .all(|cell| cell.chars().all(|c| matches!(c, '-' | ':' | '=')))
}

/// The faces of `8`, `+8`, `8.0`, `d8`, `1d8` or `D8`.
fn faces(text: &str) -> Option<i32> {
    let text = text.to_lowercase();
    let faces = match text.split_once('d') {
        Some((count, faces)) if matches!(count.trim(), "" | "1" | "1.0") => faces,
        Some(_) => return None,
        None => &text,
    };
    let (whole, fraction) = faces
        .trim()
        .split_once(['.', ','])
        .unwrap_or((faces.trim(), ""));
    whole
        .parse()
        .ok()
        .filter(|faces| FACES.contains(faces) && matches!(fraction, "" | "0" | "00"))
}

/// A class whose hit die is written as `die`. `place` is where it stands in `file`.
pub fn class(
    names: Names,
    die: &str,
    file: &SourceFile,
    place: Problem,
    log: &mut Log,
) -> Definition<Class> {
    let (id, shown) = (class_id(&names), shorten(&names.english));
    let problem = |what: String| Problem {
        message: format!("{shown}: {what}"),
        ..place.clone()
    };
    let expected = format!(
        "expected one die of {} to {} faces, such as 8, d8 or 1d8",
        FACES.start(),
        FACES.end()
    );
    let value = match faces(die) {
        Some(hit_die) => {
            if !USUAL_FACES.contains(&hit_die) {
                log.warn(problem(format!(
                    "d{hit_die} is an unusual hit die; it is used as it stands"
                )));
            }
            Ok(Class {
                id: id.clone(),
                names,
                hit_die,
                source: file.shown.clone(),
            })
        }
        None if die.is_empty() => Err(vec![problem(format!("the hit die is missing; {expected}"))]),
        None => Err(vec![problem(format!(
            "`{}` is not a hit die; {expected}",
            shorten(die)
        ))]),
    };
    Definition { id, place, value }
}

#[cfg(test)]
mod tests {
    use super::faces;

    #[test]
    fn a_die_is_read_in_each_spelling_and_nothing_else_is() {
        for text in [
            "8", "d8", "1d8", "D8", "1D8", "1 d 8", "+8", "8.0", "1.0d8.0", "8,00", "08",
        ] {
            assert_eq!(faces(text), Some(8), "{text}");
        }
        for text in [
            "",
            "d",
            "2d6",
            "d8+1",
            "8.5",
            "8.000",
            "-8",
            "−8",
            "d1",
            "d0",
            "101",
            "8d",
            "NaN",
            "99999999999",
        ] {
            assert_eq!(faces(text), None, "{text}");
        }
    }
}
