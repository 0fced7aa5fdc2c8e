//! Numbers as people type them. What could be read two ways is refused, never guessed.
//!
//! `1.250` is one and a quarter in London, and over a thousand in Lisbon. A file's other numbers
//! decide: beside `0.05` the point is the decimal mark, and beside `0,05` it marks thousands.

/// The largest magnitude that a table's cell may hold.
pub(crate) const MAX_MAGNITUDE: f64 = 1e12;

const MINUS_SIGNS: [char; 5] = ['-', '−', '–', '‑', '‒'];
/// These can mark thousands but never decimals: spaces of four widths, and the Swiss apostrophe.
const THOUSANDS_ONLY_MARKS: [char; 6] = [' ', '\u{a0}', '\u{202f}', '\u{2009}', '\'', '’'];

const NOT_A_NUMBER: &str = "is not a number; expected one such as 12, -0.5 or -0,5";
const TOO_LARGE: &str = "is too large; expected at most 1000000000000";
/// Completes a sentence that starts with a cell such as `1,250`.
pub(crate) const AMBIGUOUS: &str =
    "could be a decimal or thousands; remove the separator, or add a fourth decimal place";

/// What a file's numbers show of its decimal mark.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Separators {
    has_decimal_point: bool,
    has_decimal_comma: bool,
    /// With no evidence either way, `1.250` is still a decimal. `1,250` stays in doubt.
    assumes_point: bool,
}

impl Separators {
    /// For text that is likely to have decimal points, such as an argument of a command.
    pub(crate) fn assuming_point() -> Self {
        Self {
            assumes_point: true,
            ..Self::default()
        }
    }

    /// Learns from a cell that can be read in only one way, such as `0,5` or `1.000.000`.
    pub(crate) fn observe(&mut self, cell: &str) {
        let digits = unsigned(cell.trim_end_matches('%'));
        if !digits.contains(['.', ',']) {
            return;
        }
        let fits_point = normalise(digits, '.').is_some();
        let fits_comma = normalise(digits, ',').is_some();
        self.has_decimal_point |= fits_point && !fits_comma;
        self.has_decimal_comma |= fits_comma && !fits_point;
    }

    /// Reads a cell. The error completes a sentence that starts with the cell's text.
    pub(crate) fn parse(self, cell: &str) -> Result<f64, &'static str> {
        let body = unsigned(cell);
        let (digits, exponent) = body.split_once(['e', 'E']).unwrap_or((body, "0"));
        let exponent: i32 = exponent.parse().map_err(|_| NOT_A_NUMBER)?;
        let plain = match (normalise(digits, '.'), normalise(digits, ',')) {
            (None, None) => return Err(NOT_A_NUMBER),
            (Some(plain), None) | (None, Some(plain)) => plain,
            (Some(plain), Some(other)) if plain == other => plain,
            // Nobody marks thousands in a number that has an exponent.
            _ if digits != body => digits.replace(',', "."),
            _ => {
                let mark = self.decimal_mark(digits).ok_or(AMBIGUOUS)?;
                normalise(digits, mark).ok_or(NOT_A_NUMBER)?
            }
        };
        let magnitude: f64 = format!("{plain}e{exponent}")
            .parse()
            .map_err(|_| NOT_A_NUMBER)?;
        if magnitude > MAX_MAGNITUDE {
            return Err(TOO_LARGE);
        }
        let is_negative = cell.trim_start().starts_with(MINUS_SIGNS) && magnitude != 0.0;
        Ok(if is_negative { -magnitude } else { magnitude })
    }

    /// The mark to read ambiguous `digits` with, if the file shows one and only one.
    fn decimal_mark(self, digits: &str) -> Option<char> {
        match (self.has_decimal_point, self.has_decimal_comma) {
            (true, false) => Some('.'),
            (false, true) => Some(','),
            (false, false) if self.assumes_point && digits.contains('.') => Some('.'),
            _ => None,
        }
    }
}

/// Whether the cell, by itself, could be a decimal or thousands, as `1,250` could.
pub(crate) fn is_ambiguous(cell: &str) -> bool {
    Separators::default().parse(cell) == Err(AMBIGUOUS)
}

/// Whether the cell is just a dash, which printed tables put where there is no number.
pub(crate) fn is_dash(cell: &str) -> bool {
    cell == "—" || cell.strip_prefix(MINUS_SIGNS) == Some("")
}

/// Writes a number so that [`Separators::parse`] reads it back in any file.
pub(crate) fn unambiguous(value: f64) -> String {
    let text = value.to_string();
    if is_ambiguous(&text) {
        text + "0"
    } else {
        text
    }
}

fn unsigned(cell: &str) -> &str {
    let cell = cell.trim();
    let rest = cell.strip_prefix(MINUS_SIGNS).or(cell.strip_prefix('+'));
    rest.unwrap_or(cell).trim_start()
}

/// `digits` as Rust would write them, if they are a number whose decimal mark is `decimal_mark`.
fn normalise(digits: &str, decimal_mark: char) -> Option<String> {
    let (whole, fraction) = digits.split_once(decimal_mark).unwrap_or((digits, ""));
    if !is_digits(fraction) || whole.is_empty() && fraction.is_empty() {
        return None;
    }
    let Some(thousands_mark) = whole.chars().find(|c| !c.is_ascii_digit()) else {
        return Some(format!("0{whole}.{fraction}0"));
    };
    if !matches!(thousands_mark, '.' | ',') && !THOUSANDS_ONLY_MARKS.contains(&thousands_mark) {
        return None;
    }
    let (first, others) = whole.split_once(thousands_mark)?;
    let is_grouped = others
        .split(thousands_mark)
        .all(|group| is_digits(group) && looks_grouped(first, group));
    is_grouped.then(|| format!("0{}.{fraction}0", whole.replace(thousands_mark, "")))
}

fn is_digits(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether the digits on either side of a separator could be thousands, as in `1.250`.
pub(crate) fn looks_grouped(before: &str, after: &str) -> bool {
    (1..=3).contains(&before.len()) && !before.starts_with('0') && after.len() == 3
}

#[cfg(test)]
mod tests {
    use super::*;

    fn beside(other: &str, cell: &str) -> Result<f64, &'static str> {
        let mut separators = Separators::default();
        separators.observe(other);
        separators.parse(cell)
    }

    #[test]
    fn signs_and_separators_as_people_write_them() {
        for (text, value) in [
            ("+5", 5.0),
            ("−25", -25.0),
            (" -0,01 ", -0.01),
            (".5", 0.5),
            ("0,125", 0.125),
            ("1E-2", 0.01),
            ("1,250e1", 12.5),
            ("1 440", 1440.0),
            ("1\u{202f}440,5", 1440.5),
            ("1'440", 1440.0),
            ("1.234,5", 1234.5),
            ("1,234,567", 1_234_567.0),
        ] {
            assert_eq!(Separators::default().parse(text), Ok(value), "{text}");
        }
    }

    #[test]
    fn what_is_no_plain_number_is_refused() {
        for text in [
            "NaN",
            "inf",
            "",
            "-",
            ".",
            "1e999",
            "--1",
            "5kg",
            "1e",
            "1 44",
            "1.2.3",
            "1,23,456",
            "0 440",
            "1 440.000,5",
            "1x440",
        ] {
            assert!(Separators::default().parse(text).is_err(), "{text}");
        }
    }

    #[test]
    fn the_other_numbers_of_the_file_decide_three_places() {
        assert_eq!(beside("12", "1,250"), Err(AMBIGUOUS));
        assert_eq!(beside("2,500", "1,250"), Err(AMBIGUOUS));
        assert_eq!(beside("0,5", "1,250"), Ok(1.25));
        assert_eq!(beside("0,5", "1.250"), Ok(1250.0));
        assert_eq!(beside("0.5%", "1,250"), Ok(1250.0));
        assert_eq!(beside("1.000.000", "1.250"), Ok(1250.0));
        assert_eq!(beside("0,5", &unambiguous(-1.234)), Ok(-1.234));
    }

    #[test]
    fn a_file_with_both_decimal_marks_decides_nothing() {
        let mut separators = Separators::default();
        separators.observe("0,5");
        separators.observe("0.5");
        assert_eq!(separators.parse("1.250"), Err(AMBIGUOUS));
    }
}
