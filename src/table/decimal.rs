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

/// A number that is not negative and takes at most eight bytes, as nearly all in the big tables do.
/// It is written in one register, with no branch on its length for the processor to guess.
pub(crate) struct ShortNumber {
    /// Its text, and then spare bytes.
    pub bytes: [u8; 8],
    pub len: usize,
}

impl ShortNumber {
    const ZEROS: u64 = u64::from_le_bytes(*b"00000000");

    #[inline]
    pub(crate) fn integer(number: i64) -> Option<Self> {
        (0..100_000_000)
            .contains(&number)
            .then(|| Self::trimmed(eight_digits(number as u64), 1, 0))
    }

    /// What [`fixed`] writes for three places.
    #[inline]
    pub(crate) fn three_places(value: f64, point: u8) -> Option<Self> {
        (0.0..9999.0).contains(&value).then(|| {
            // `0wwwwfff` becomes `wwww.fff`.
            let digits = eight_digits(round_half_even(value * 1000.0) as u64);
            Self::trimmed(
                (digits >> 8) & 0xffff_ffff | digits >> 40 << 40,
                5,
                u64::from(point ^ b'0') << 32,
            )
        })
    }

    /// Drops leading zeros, but none of the last `kept` bytes. `flip` turns a `0` into the point.
    #[inline]
    fn trimmed(digits: u64, kept: u32, flip: u64) -> Self {
        let start = (digits | 1 << (64 - 8 * kept)).trailing_zeros() / 8;
        let text = (digits | Self::ZEROS) ^ flip;
        Self {
            bytes: (text >> (8 * start)).to_le_bytes(),
            len: 8 - start as usize,
        }
    }
}

/// The eight digits of a number, one in each byte, with the first digit in the lowest byte.
///
/// The number is split into two halves of four digits, those into four of two, and those into
/// eight of one. All the parts share one `u64`, so each step splits them at once. Multiplying by
/// 10,486 and shifting by 20 divides by 100, and multiplying by 103 and shifting by 10 divides
/// by 10.
#[inline]
fn eight_digits(number: u64) -> u64 {
    let fours = (number / 10_000) | (number % 10_000) << 32;
    let hundreds = ((fours * 10_486) >> 20) & 0x0000_007f_0000_007f;
    let twos = hundreds | (fours - hundreds * 100) << 16;
    let tens = ((twos * 103) >> 10) & 0x000f_000f_000f_000f;
    tens | (twos - tens * 10) << 8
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
                (number >= 0 && number.to_string().len() <= 8)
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
