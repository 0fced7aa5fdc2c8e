//! Rounding, with halves to even, shared by the tables and the pages.

/// Above this an `f64` no longer holds a fraction worth rounding.
const LARGEST_SCALED: f64 = 1e15;

/// Appends `value` with exactly `places` decimal places, at most 9.
#[inline]
pub fn write_fixed(out: &mut Vec<u8>, value: f64, places: u32) {
    let unit = 10_i64.pow(places);
    let scaled = value.abs() * unit as f64;
    if scaled >= LARGEST_SCALED || scaled.is_nan() {
        out.extend_from_slice(format!("{value:.0$}", places as usize).as_bytes());
        return;
    }
    let rounded = round_half_even(scaled);
    if value < 0.0 && rounded != 0 {
        out.push(b'-');
    }
    let mut digits = itoa::Buffer::new();
    out.extend_from_slice(digits.format(rounded / unit).as_bytes());
    if places > 0 {
        out.push(b'.');
        // Adding the unit keeps the fraction's leading zeros.
        out.extend_from_slice(&digits.format(unit + rounded % unit).as_bytes()[1..]);
    }
}

pub fn fixed(value: f64, places: u32) -> String {
    let mut out = Vec::new();
    write_fixed(&mut out, value, places);
    String::from_utf8(out).unwrap_or_default()
}

/// `value` as the tables show it, for JSON.
pub fn three_places(value: f64) -> f64 {
    fixed(value, 3).parse().unwrap_or(value)
}

#[inline]
fn round_half_even(scaled: f64) -> i64 {
    let floor = scaled as i64;
    let beyond_half = scaled - floor as f64 - 0.5;
    // A decimal half such as 2.0005 is not exact in binary, so a few last bits count as the half.
    let is_half = beyond_half.abs() <= scaled * 4.0 * f64::EPSILON;
    floor + i64::from(if is_half { floor % 2 == 1 } else { beyond_half > 0.0 })
}

#[cfg(test)]
mod tests {
    use super::fixed;

    #[test]
    fn decimal_halves_go_to_even_and_zero_has_no_sign() {
        let cases = [
            (2.0005, "2.000"),
            (2.0015, "2.002"),
            (0.0625, "0.062"),
            (-0.0004, "0.000"),
            (-1.0, "-1.000"),
            (0.99951, "1.000"),
        ];
        for (value, text) in cases {
            assert_eq!(fixed(value, 3), text);
        }
        assert_eq!(fixed(2.5, 0), "2");
        assert_eq!(fixed(1e16, 1), "10000000000000000.0");
    }
}
