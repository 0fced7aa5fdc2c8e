//! Mana for mana, by Lanchester's square law.

use std::cmp::Ordering;

use super::time::{Rate, approximate};

/// A ratio this near to 1 may be on the wrong side of it, or a draw, so whole numbers decide.
const TOO_CLOSE: f64 = 1e-12;

/// A unit's kill rate against the other, and its cost, which is above 0.
#[derive(Clone, Copy, PartialEq)]
pub struct Force {
    pub rate: Rate,
    pub cost: f64,
}

/// How many times its own mana a group of `a` beats, and how that compares with 1.
#[inline]
pub fn ratio(a: Force, b: Force) -> (f64, Ordering) {
    let rates = f64::from(a.rate.kills) * approximate(b.rate.ticks)
        / (f64::from(b.rate.kills) * approximate(a.rate.ticks));
    let ratio = (rates.sqrt() * b.cost / a.cost).clamp(f64::MIN_POSITIVE, f64::MAX);
    if (ratio - 1.0).abs() > TOO_CLOSE {
        return (ratio, ratio.total_cmp(&1.0));
    }
    let order = compare_exactly(a, b);
    (if order.is_eq() { 1.0 } else { ratio }, order)
}

/// Compares `rate_a × cost_b²` with `rate_b × cost_a²`.
#[cold]
fn compare_exactly(a: Force, b: Force) -> Ordering {
    if a.cost == b.cost {
        return a.rate.compare(b.rate);
    }
    let strength = |own: Force, other: Force| {
        let ((_, own_places), (other_cost, _)) = (decimal(own.cost), decimal(other.cost));
        let scale = std::iter::repeat_n(100, own_places);
        product(
            [
                own.rate.kills.into(),
                other.rate.ticks,
                other_cost,
                other_cost,
            ]
            .into_iter()
            .chain(scale),
        )
    };
    let (a, b) = (strength(a, b), strength(b, a));
    a.len()
        .cmp(&b.len())
        .then_with(|| a.iter().rev().cmp(b.iter().rev()))
}

/// A cost as its file wrote it: the digits, and how many of them follow the point.
fn decimal(cost: f64) -> (u128, usize) {
    let text = cost.to_string();
    let digits = text.bytes().filter(u8::is_ascii_digit);
    let value = digits.fold(0_u128, |value, digit| {
        value
            .saturating_mul(10)
            .saturating_add((digit - b'0').into())
    });
    (
        value,
        text.split_once('.')
            .map_or(0, |(_, fraction)| fraction.len()),
    )
}

/// The product of factors below 2^96, in digits of 32 bits with the lowest first.
fn product(factors: impl Iterator<Item = u128>) -> Vec<u32> {
    let mut digits = vec![1];
    for factor in factors {
        let mut carry = 0;
        for digit in &mut digits {
            carry += u128::from(*digit) * factor;
            (*digit, carry) = (carry as u32, carry >> 32);
        }
        while carry > 0 {
            digits.push(carry as u32);
            carry >>= 32;
        }
    }
    digits
}
