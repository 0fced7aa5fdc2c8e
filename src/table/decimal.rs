//! Rounding, with halves to even, shared by the tables and the pages.

/// Above this an `f64` no longer holds a fraction worth rounding.
const LARGEST_SCALED: f64 = 1e15;

/// Appends `value` with exactly `places` decimal places, at most 9.
#[inline]
fn write_fixed(out: &mut Vec<u8>, value: f64, places: u32) {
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

pub(crate) fn fixed(value: f64, places: u32) -> String {
    let mut out = Vec::with_capacity(16);
    write_fixed(&mut out, value, places);
    String::from_utf8(out).unwrap_or_default()
}

/// `value` as the tables show it, for JSON and Parquet.
pub(crate) fn three_places(value: f64) -> f64 {
    let scaled = value.abs() * 1000.0;
    if scaled < LARGEST_SCALED {
        // Adding 0 takes the sign off a zero.
        (round_half_even(scaled) as f64 / 1000.0).copysign(value) + 0.0
    } else {
        fixed(value, 3).parse().unwrap_or(value)
    }
}

/// A number from 0 that has at most six digits, as nearly all in the big tables do. It is put
/// together in one register, with no branch on its length for the processor to guess.
pub(crate) struct ShortNumber {
    /// Its text, and then spare bytes.
    pub bytes: [u8; 8],
    pub len: usize,
}

impl ShortNumber {
    #[inline(always)]
    pub(crate) fn integer(number: i64) -> Option<Self> {
        if !(0..1_000_000).contains(&number) {
            return None;
        }
        let text = three_digits(number as u32 / 1000) | three_digits(number as u32 % 1000) << 24;
        Some(Self::without_leading_zeros(text, 6, 1))
    }

    /// What [`fixed`] writes for three places.
    #[inline(always)]
    pub(crate) fn three_places(value: f64, point: u8) -> Option<Self> {
        if !(0.0..999.0).contains(&value) {
            return None;
        }
        let thousandths = round_small(value * 1000.0);
        let text = three_digits(thousandths / 1000)
            | u64::from(point) << 24
            | three_digits(thousandths % 1000) << 32;
        Some(Self::without_leading_zeros(text, 7, 5))
    }

    /// `text` holds `len` bytes, with the first in its lowest. At least `min_len` are kept.
    #[inline(always)]
    fn without_leading_zeros(text: u64, len: u32, min_len: u32) -> Self {
        const ZEROS: u64 = u64::from_le_bytes(*b"00000000");
        let first_kept = 1 << (8 * (len - min_len));
        let dropped = ((text ^ ZEROS) | first_kept).trailing_zeros() / 8;
        Self {
            bytes: (text >> (8 * dropped)).to_le_bytes(),
            len: (len - dropped) as usize,
        }
    }
}

/// The text of a number below 1000, with leading zeros. Its first digit is the lowest byte.
#[inline(always)]
fn three_digits(number: u32) -> u64 {
    static TEXTS: [u32; 1000] = {
        let mut texts = [0; 1000];
        let mut number = 0;
        while number < 1000 {
            let digits = [number / 100, number / 10 % 10, number % 10];
            texts[number as usize] = 0x30_30_30 | digits[0] | digits[1] << 8 | digits[2] << 16;
            number += 1;
        }
        texts
    };
    TEXTS[number as usize].into()
}

/// [`round_half_even`] for a number from 0 that fits 32 bits, in a third of the steps.
#[inline(always)]
fn round_small(scaled: f64) -> u32 {
    // A float of 2^52 or more has no fraction, so adding that rounds. The lowest bits of the sum
    // are then the whole number.
    const SHIFT: f64 = (1_u64 << 52) as f64;
    let shifted = scaled + SHIFT;
    let is_near_half = (shifted - SHIFT - scaled).abs() > 0.499;
    if is_near_half {
        round_half_even(scaled) as u32
    } else {
        shifted.to_bits() as u32
    }
}

#[inline]
fn round_half_even(scaled: f64) -> i64 {
    let floor = scaled as i64;
    let beyond_half = scaled - floor as f64 - 0.5;
    // A decimal half such as 2.0005 is not exact in binary, so a few last bits count as the half.
    let is_half = beyond_half.abs() <= scaled * 4.0 * f64::EPSILON;
    floor
        + i64::from(if is_half {
            floor & 1 == 1
        } else {
            beyond_half > 0.0
        })
}

#[cfg(test)]
mod tests {
    use super::{ShortNumber, fixed, three_places};

    #[test]
    fn a_short_number_is_written_like_any_other() {
        let edges = (0..9).flat_map(|power| [10_i64.pow(power) - 1, 10_i64.pow(power)]);
        for number in (0..20_000)
            .flat_map(|step| [step, step * 5001])
            .chain(edges)
            .chain([-1])
        {
            let written =
                ShortNumber::integer(number).map(|short| short.bytes[..short.len].to_vec());
            assert_eq!(
                written,
                (number >= 0 && number.to_string().len() <= 6)
                    .then(|| number.to_string().into_bytes())
            );
            let value = number as f64 / 10_000.0;
            if let Some(short) = ShortNumber::three_places(value, b',') {
                assert_eq!(
                    &short.bytes[..short.len],
                    fixed(value, 3).replace('.', ",").as_bytes()
                );
            }
        }
    }

    #[test]
    fn a_rounded_number_is_the_one_that_its_text_reads_as() {
        let steps = (-20_000..20_000)
            .flat_map(|step| [1e-4, 0.37, 1e8 / 7.0].map(|size| f64::from(step) * size));
        for value in steps.chain([1e12 + 0.0625, 1e300]) {
            assert_eq!(
                three_places(value).to_bits(),
                fixed(value, 3).parse::<f64>().unwrap().to_bits(),
                "{value}"
            );
        }
    }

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
