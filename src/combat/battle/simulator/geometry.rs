//! Points and straight walks, in whole steps of the simulator's grid.
//!
//! Every division rounds towards zero. That treats left and right alike, so that neither army gains
//! from the side that it starts on.

/// The longest range, size or distance. With the field's edge, it keeps squares below 2⁵³.
pub(crate) const MAX_LENGTH: i64 = 40_000_000;
/// Nobody walks farther than this from the middle of the field, along either axis.
pub(super) const FIELD_EDGE: i64 = 30_000_000;

/// A place on the field, or the way from one place to another.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Point {
    pub(super) x: i64,
    pub(super) y: i64,
}

impl Point {
    pub(super) const ZERO: Self = Self { x: 0, y: 0 };

    pub(super) fn plus(self, other: Self) -> Self {
        Self {
            x: self.x + other.x,
            y: self.y + other.y,
        }
    }

    pub(super) fn minus(self, other: Self) -> Self {
        Self {
            x: self.x - other.x,
            y: self.y - other.y,
        }
    }

    /// Multiplies it by the fraction `numerator / denominator`.
    pub(super) fn scaled(self, numerator: i64, denominator: i64) -> Self {
        Self {
            x: self.x * numerator / denominator,
            y: self.y * numerator / denominator,
        }
    }

    pub(super) fn squared_distance(self, other: Self) -> i64 {
        let x = self.x - other.x;
        let y = self.y - other.y;
        x * x + y * y
    }

    pub(super) fn distance(self, other: Self) -> i64 {
        square_root(self.squared_distance(other))
    }
}

/// A straight walk from the frame `start` to the frame `stop`, and standing still after that.
#[derive(Debug, Clone, Copy)]
pub(super) struct Motion {
    pub(super) from: Point,
    /// The way that it goes in one frame.
    pub(super) step: Point,
    pub(super) start: i64,
    pub(super) stop: i64,
}

impl Motion {
    pub(super) fn position(&self, frame: i64) -> Point {
        let last = if frame < self.stop { frame } else { self.stop };
        Point {
            x: self.from.x + self.step.x * (last - self.start),
            y: self.from.y + self.step.y * (last - self.start),
        }
    }
}

/// Rounds down. The square root of a float is exactly specified, so all machines agree on it.
pub(super) fn square_root(value: i64) -> i64 {
    (value as f64).sqrt() as i64
}

/// Divides two numbers that are not negative, and rounds up.
pub(super) fn divide_up(value: i64, divisor: i64) -> i64 {
    (value + divisor - 1) / divisor
}
