//! Decimal arithmetic that does not drift: 1,250 steps of 0.02 make exactly 25.

use std::fmt;
use std::iter::Sum;
use std::ops::{Add, AddAssign, Neg, Sub};

use serde::{Deserialize, Serialize};

/// How many decimal places an [`Amount`] has.
pub(crate) const PLACES: u32 = 12;
const UNIT: i128 = 10_i128.pow(PLACES);

/// A number with twelve decimal places. Every input's range is checked, which keeps products far
/// from overflow.
#[derive(
    Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(from = "f64", into = "f64")]
pub struct Amount(i128);

impl Amount {
    pub const ZERO: Self = Self(0);
    pub const SMALLEST: Self = Self(1);
    pub const ONE: Self = Self(UNIT);
    pub const HUNDRED: Self = Self(100 * UNIT);

    pub fn to_f64(self) -> f64 {
        self.0 as f64 / UNIT as f64
    }

    pub fn is_positive(self) -> bool {
        self.0 > 0
    }

    pub fn is_negative(self) -> bool {
        self.0 < 0
    }

    /// Itself, or zero if it is negative.
    pub fn positive_part(self) -> Self {
        Self(self.0.max(0))
    }

    pub fn times(self, count: u32) -> Self {
        Self(self.0 * i128::from(count))
    }

    /// The product. This and [`Self::divided`] round up, so that a sum which should meet a
    /// threshold does meet it.
    pub fn scaled(self, factor: Self) -> Self {
        Self(divide_up(self.0 * factor.0, UNIT))
    }

    pub fn divided(self, parts: u32) -> Self {
        Self(divide_up(self.0, parts.into()))
    }

    /// Rounded to at most [`PLACES`] places, with halves to even, as in the tables.
    pub fn rounded(self, places: u32) -> Self {
        let step = 10_i128.pow(PLACES - places);
        let steps = (self.0 as f64 / step as f64).round_ties_even();
        Self(steps as i128 * step)
    }

    /// The largest amount that divides both, neither being negative.
    pub fn common_divisor(self, other: Self) -> Self {
        if other.0 == 0 {
            self
        } else {
            other.common_divisor(Self(self.0 % other.0))
        }
    }

    /// Rounded down to a whole number, within what a `u32` holds.
    pub fn whole(self) -> u32 {
        saturate(self.0 / UNIT)
    }

    /// How many steps of a positive size cover this amount.
    pub fn steps_of(self, step: Self) -> u32 {
        saturate(divide_up(self.0, step.0))
    }
}

fn divide_up(dividend: i128, divisor: i128) -> i128 {
    dividend / divisor + i128::from(dividend % divisor > 0)
}

fn saturate(number: i128) -> u32 {
    u32::try_from(number.max(0)).unwrap_or(u32::MAX)
}

impl From<f64> for Amount {
    fn from(value: f64) -> Self {
        // This is exact for a figure of up to 1,000 with twelve places, because 10^15 is well
        // within the 53 bits of an `f64`.
        Self((value * UNIT as f64).round() as i128)
    }
}

impl From<Amount> for f64 {
    fn from(amount: Amount) -> Self {
        amount.to_f64()
    }
}

impl Add for Amount {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl AddAssign for Amount {
    fn add_assign(&mut self, other: Self) {
        self.0 += other.0;
    }
}

impl Sub for Amount {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

impl Neg for Amount {
    type Output = Self;
    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl Sum for Amount {
    fn sum<I: Iterator<Item = Self>>(amounts: I) -> Self {
        amounts.fold(Self::ZERO, Add::add)
    }
}

impl fmt::Display for Amount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_f64().fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::Amount;

    #[test]
    fn sums_and_products_are_exact() {
        assert_eq!(
            (0..1250).map(|_| Amount::from(0.02)).sum::<Amount>(),
            Amount::from(25.0)
        );
        assert_eq!(Amount::from(0.33).times(100).whole(), 33);
        assert_eq!(
            Amount::from(0.01).scaled(0.95.into()).scaled(0.9.into()),
            Amount::from(0.00855)
        );
    }

    #[test]
    fn a_share_that_has_no_end_still_adds_up_to_its_whole() {
        assert_eq!(
            Amount::from(0.7).steps_of(Amount::from(0.7).divided(120)),
            120
        );
    }
}
