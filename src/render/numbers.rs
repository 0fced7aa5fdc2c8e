//! A language's way of writing numbers.

use super::Language;
use crate::table::csv::Dialect;
use crate::table::decimal;

/// A figure shows at most this many decimal places, unless more are asked for.
const MAX_PLACES: u32 = 6;
/// Four digits stay ungrouped, so that 1.045 is never mistaken for a thousand.
const MIN_GROUPED_DIGITS: usize = 5;

impl Language {
    /// With as many decimal places as it needs: 12,345.5 or 12.345,5.
    pub(crate) fn number(&self, value: f64) -> String {
        self.rounded(value, MAX_PLACES)
    }

    /// With at most `places` decimal places.
    pub(crate) fn rounded(&self, value: f64, places: u32) -> String {
        let text = decimal::fixed(value, places);
        if places == 0 {
            return self.localise(&text);
        }
        self.localise(text.trim_end_matches('0').trim_end_matches('.'))
    }

    /// With exactly `places` decimal places.
    pub(crate) fn fixed(&self, value: f64, places: u32) -> String {
        self.localise(&decimal::fixed(value, places))
    }

    /// Like [`Self::number`], with `+` before a gain.
    pub(crate) fn signed(&self, value: f64) -> String {
        let text = self.number(value);
        if value > 0.0 && text != "0" {
            format!("+{text}")
        } else {
            text
        }
    }

    /// Rewrites a number such as `-12345.5` with this language's marks and a true minus sign.
    fn localise(&self, plain: &str) -> String {
        let mut text = String::with_capacity(plain.len() + 4);
        if plain.starts_with('-') {
            text.push('−');
        }
        let digits = plain.trim_start_matches('-');
        let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
        let is_grouped = whole.len() >= MIN_GROUPED_DIGITS;
        for (index, digit) in whole.char_indices() {
            if is_grouped && index > 0 && (whole.len() - index) % 3 == 0 {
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
    pub(crate) fn excel_dialect(&self) -> Dialect {
        let has_decimal_comma = self.decimal == ",";
        Dialect {
            delimiter: if has_decimal_comma { b';' } else { b',' },
            decimal: if has_decimal_comma { b',' } else { b'.' },
            byte_order_mark: true,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_follow_the_language() {
        let english = Language::built_in("en").unwrap();
        assert_eq!(english.number(11.9), "11.9");
        assert_eq!(english.number(-16000.0), "−16,000");
        assert_eq!(english.fixed(3000.0, 1), "3000.0");

        let portuguese = Language::built_in("pt-br").unwrap();
        assert_eq!(portuguese.number(11.9), "11,9");
        assert_eq!(portuguese.signed(123456.5), "+123.456,5");
        assert_eq!(portuguese.number(0.0), "0");
    }
}
