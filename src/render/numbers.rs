//! A language's way of writing numbers.

use super::Language;
use crate::table::csv::Dialect;
use crate::table::decimal;

/// Figures show at most this many places unless more are asked for.
const MOST_PLACES: u32 = 6;

impl Language {
    /// With as many places as it needs: 1,234.5 or 1.234,5.
    pub fn number(&self, value: f64) -> String {
        self.rounded(value, MOST_PLACES)
    }

    /// With at most `places` places.
    pub fn rounded(&self, value: f64, places: u32) -> String {
        let text = decimal::fixed(value, places);
        self.localise(if places == 0 {
            &text
        } else {
            text.trim_end_matches('0').trim_end_matches('.')
        })
    }

    /// With exactly `places` places.
    pub fn fixed(&self, value: f64, places: u32) -> String {
        self.localise(&decimal::fixed(value, places))
    }

    /// Like [`Self::number`], with `+` before a gain.
    pub fn signed(&self, value: f64) -> String {
        let text = self.number(value);
        if value > 0.0 && text != "0" {
            format!("+{text}")
        } else {
            text
        }
    }

    fn localise(&self, plain: &str) -> String {
        let (sign, digits) = plain
            .strip_prefix('-')
            .map_or(("", plain), |digits| ("−", digits));
        let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
        let mut text = String::with_capacity(plain.len() + 4);
        text.push_str(sign);
        for (index, digit) in whole.char_indices() {
            // Four digits stay ungrouped, so that 1.045 is never mistaken for a thousand.
            if index > 0 && whole.len() > 4 && (whole.len() - index) % 3 == 0 {
                text.push_str(&self.group);
            }
            text.push(digit);
        }
        if !fraction.is_empty() {
            text.push_str(&self.decimal);
            text.push_str(fraction);
        }
        text
    }

    /// CSV as Excel expects it where this language is spoken.
    pub fn excel_dialect(&self) -> Dialect {
        let (delimiter, decimal) = if self.decimal == "," {
            (b';', b',')
        } else {
            (b',', b'.')
        };
        Dialect {
            delimiter,
            decimal,
            byte_order_mark: true,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_follow_the_language() {
        let (english, portuguese) = (
            Language::built_in("en").unwrap(),
            Language::built_in("pt-br").unwrap(),
        );
        assert_eq!(
            [
                english.number(11.9),
                english.number(-16000.0),
                english.fixed(3000.0, 1)
            ],
            ["11.9", "−16,000", "3000.0"]
        );
        assert_eq!(
            [
                portuguese.number(11.9),
                portuguese.signed(123456.5),
                portuguese.number(0.0)
            ],
            ["11,9", "+123.456,5", "0"]
        );
    }
}
