//! The verdict cost for cost, by Lanchester's square law: a group's strength is its kill rate times
//! the square of its number.

use std::cmp::Ordering;

use num_bigint::BigUint;

use crate::combat::time::{Rate, approximate};

/// A ratio this near to 1 may be on the wrong side of it, or a draw, so whole numbers decide.
const TOO_CLOSE: f64 = 1e-12;

/// A unit's kill rate against the other, and its cost, which is above 0.
#[derive(Clone, Copy)]
pub(super) struct Force {
    pub rate: Rate,
    pub cost: f64,
}

/// How two groups of equal cost compare.
#[derive(Clone, Copy)]
pub(super) struct Balance {
    /// How many times its own cost the first group beats.
    pub ratio: f64,
    /// How the ratio compares with 1, exactly.
    pub order: Ordering,
}

#[inline]
pub(super) fn balance(own: Force, other: Force) -> Balance {
    let rates = f64::from(own.rate.kills) * approximate(other.rate.ticks)
        / (f64::from(other.rate.kills) * approximate(own.rate.ticks));
    let ratio = (rates.sqrt() * other.cost / own.cost).clamp(f64::MIN_POSITIVE, f64::MAX);
    let order = if (ratio - 1.0).abs() > TOO_CLOSE {
        ratio.total_cmp(&1.0)
    } else {
        compare_exactly(own, other)
    };
    Balance {
        ratio: if order.is_eq() { 1.0 } else { ratio },
        order,
    }
}

#[cold]
fn compare_exactly(own: Force, other: Force) -> Ordering {
    if own.cost == other.cost {
        return own.rate.compare(other.rate);
    }
    strength(own, other).cmp(&strength(other, own))
}

/// The own rate times the square of the other's cost, multiplied by the denominators of both sides
/// so that it is a whole number.
fn strength(own: Force, other: Force) -> BigUint {
    let scaled_cost = Fraction::of(other.cost).numerator * Fraction::of(own.cost).denominator;
    scaled_cost.pow(2) * own.rate.kills * other.rate.ticks
}

/// A cost as its file wrote it: 0.3 is 3 / 10, and not the nearest float.
struct Fraction {
    numerator: BigUint,
    denominator: BigUint,
}

impl Fraction {
    fn of(cost: f64) -> Self {
        let text = cost.to_string();
        let (whole, places) = text.split_once('.').unwrap_or((&text, ""));
        Self {
            numerator: format!("{whole}{places}").parse().unwrap_or_default(),
            denominator: BigUint::from(10_u32).pow(places.len() as u32),
        }
    }
}
