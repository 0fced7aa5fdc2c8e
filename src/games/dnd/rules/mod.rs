//! The rules of maximum hit points. `templates/dnd/assets/rules.js` follows them step for step.

mod character;
mod distribution;
mod method;

use std::ops::RangeInclusive;

pub(crate) use character::{Breakdown, Character, Level, Source};
pub(crate) use distribution::{Distribution, Odds};
pub(crate) use method::Method;

/// The book's tables stop at level 20.
pub(crate) const LEVELS: RangeInclusive<i32> = 1..=20;
/// The scores that a character reaches without magic, and that the tables list.
pub(crate) const TABLE_SCORES: RangeInclusive<i32> = 1..=20;
/// The scores that `hp` and the calculator take.
pub(crate) const SCORES: RangeInclusive<i32> = 1..=30;
/// The percentiles that sum up a distribution.
pub(crate) const PERCENTILES: [u8; 5] = [5, 25, 50, 75, 95];

/// The Constitution modifier. It rounds down, not towards zero: 9 gives −1.
pub(crate) fn modifier(con: i32) -> i32 {
    (con - 10).div_euclid(2)
}

/// The die's average, rounded up, which a player may take in place of a roll.
pub(crate) fn fixed_value(hit_die: i32) -> i32 {
    hit_die / 2 + 1
}

/// What one level gives before bonuses.
pub(crate) fn gain(face: i32, modifier: i32) -> i32 {
    (face + modifier).max(1)
}

/// A character of one class who takes the fixed value and has no bonus.
pub(crate) fn max_hp(hit_die: i32, level: i32, con: i32) -> i32 {
    gain(hit_die, modifier(con)) + (level - 1) * gain(fixed_value(hit_die), modifier(con))
}

#[cfg(test)]
mod tests;
