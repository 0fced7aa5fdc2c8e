//! Numbers as people type them. What could be read two ways is refused, never guessed.

/// The largest magnitude that a table's cell may hold.
pub const MAX_MAGNITUDE: f64 = 1e12;

/// Which marks a file is known to use as its decimal separator.
#[derive(Debug, Clone, Copy, Default)]
pub struct Separators {
    pub point: bool,
    pub comma: bool,
}

impl Separators {
    /// Learns from a cell that can be read in only one way, such as `0,5`.
    pub fn observe(&mut self, cell: &str) {
        if let Some((whole, Some((mark, fraction)))) = split(unsigned(cell).1)
            && !looks_grouped(whole, fraction)
        {
            *(if mark == ',' {
                &mut self.comma
            } else {
                &mut self.point
            }) = true;
        }
    }

    /// Reads a cell. The error completes a sentence that starts with the cell's text.
    pub fn parse(self, cell: &str) -> Result<f64, &'static str> {
        let (sign, body) = unsigned(cell);
        let (digits, exponent) = body.split_once(['e', 'E']).unwrap_or((body, "0"));
        let (Some((whole, fraction)), Ok(exponent)) = (split(digits), exponent.parse::<i32>())
        else {
            return Err(
                "is not a number; expected one such as 12, -0.5 or -0,5, with no thousands separator",
            );
        };
        if let Some((mark, fraction)) = fraction {
            let is_the_only_mark = if mark == ',' {
                self.comma && !self.point
            } else {
                self.point && !self.comma
            };
            if digits == body && looks_grouped(whole, fraction) && !is_the_only_mark {
                return Err(
                    "could be a decimal or thousands; remove the separator, or add a fourth decimal place",
                );
            }
        }
        let fraction = fraction.map_or("", |(_, fraction)| fraction);
        match format!("0{whole}.{fraction}0e{exponent}").parse::<f64>() {
            // Adding 0 turns -0 into 0.
            Ok(value) if value <= MAX_MAGNITUDE => Ok(sign * value + 0.0),
            _ => Err("is too large; expected at most 1000000000000"),
        }
    }
}

/// Writes a number so that [`Separators::parse`] reads it back in any file.
pub fn unambiguous(value: f64) -> String {
    let text = value.to_string();
    match text.trim_start_matches('-').split_once('.') {
        Some((whole, fraction)) if looks_grouped(whole, fraction) => text + "0",
        _ => text,
    }
}

fn unsigned(cell: &str) -> (f64, &str) {
    let cell = cell.trim();
    match cell.strip_prefix(['-', '−', '–', '‑', '‒']) {
        Some(rest) => (-1.0, rest.trim_start()),
        None => (1.0, cell.strip_prefix('+').unwrap_or(cell).trim_start()),
    }
}

/// The digits before a separator, then the separator and the digits after it.
fn split(text: &str) -> Option<(&str, Option<(char, &str)>)> {
    let (whole, fraction) = match text.split_once(['.', ',']) {
        Some((whole, fraction)) => (
            whole,
            Some((if text.contains(',') { ',' } else { '.' }, fraction)),
        ),
        None => (text, None),
    };
    let mut digits = whole
        .bytes()
        .chain(fraction.map_or("", |(_, digits)| digits).bytes())
        .peekable();
    (digits.peek().is_some() && digits.all(|byte| byte.is_ascii_digit()))
        .then_some((whole, fraction))
}

/// Whether the digits on either side of a separator could be thousands, as in `1.250`.
pub fn looks_grouped(whole: &str, fraction: &str) -> bool {
    (1..=3).contains(&whole.len()) && !whole.starts_with('0') && fraction.len() == 3
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn signs_and_separators_as_people_write_them() {
        for (text, value) in [
            ("+5", 5.0),
            ("−25", -25.0),
            (" -0,01 ", -0.01),
            (".5", 0.5),
            ("0,125", 0.125),
            ("1E-2", 0.01),
        ] {
            assert_eq!(Separators::default().parse(text), Ok(value), "{text}");
        }
    }

    #[test]
    fn what_is_no_plain_number_is_refused() {
        for text in [
            "NaN", "inf", "", "-", ".", "1e999", "1.234,5", "1 000", "--1", "5kg", "1e",
        ] {
            assert!(Separators::default().parse(text).is_err(), "{text}");
        }
    }

    #[test]
    fn three_places_need_the_rest_of_the_file_to_settle_them() {
        let mut separators = Separators::default();
        assert!(separators.parse("1,250").is_err());
        separators.observe("0,5");
        assert_eq!(separators.parse("1,250"), Ok(1.25));
        assert!(separators.parse("1.250").is_err());
        assert_eq!(separators.parse(&unambiguous(-1.234)), Ok(-1.234));
    }
}
