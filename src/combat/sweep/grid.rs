//! The values of a sweep. They are held as whole numbers, so that no step drifts.

use crate::problem::{Problem, shorten};

/// A value may have as many decimal places as a reload can.
const MAX_PLACES: usize = 9;
/// No figure of a game is larger, and with the places it still fits in 64 bits.
const MAX_VALUE: f64 = 4e9;

/// Evenly spaced values from a first to a last, which may be the smaller. Only the step to the last
/// may be short. A value is named by its index, from 0.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Grid {
    /// These three are in billionths.
    first: i64,
    end: i64,
    step: i64,
}

const SCALE: i64 = 10_i64.pow(MAX_PLACES as u32);

impl Grid {
    /// Reads `FROM..TO`. The step is 1 until [`Self::with_step`] or [`Self::with_places`] sets it.
    pub(crate) fn parse(range: &str) -> Result<Self, Problem> {
        let Some((first, end)) = range.split_once("..") else {
            let problem = Problem::new(format!("`{}` is not a range", shorten(range)));
            return Err(problem.help("expected FROM..TO, such as 200..400"));
        };
        let grid = Self {
            first: parse_number(first)?,
            end: parse_number(end)?,
            step: SCALE,
        };
        if grid.first == grid.end {
            let problem = Problem::new(format!("the range `{range}` holds only one value"));
            return Err(problem.help("to try one value, use `statwright diff --set`"));
        }
        Ok(grid)
    }

    pub(crate) fn with_step(self, typed: &str) -> Result<Self, Problem> {
        let step = parse_number(typed)?;
        if step <= 0 {
            return Err(Problem::new(format!(
                "--step is {typed}; expected a number above 0"
            )));
        }
        Ok(Self { step, ..self })
    }

    /// Steps in the last of `places` decimal places, or in a later one that an end of it has.
    pub(crate) fn with_places(self, places: u32) -> Self {
        let mut step = SCALE / 10_i64.pow(places);
        while self.first % step != 0 || self.end % step != 0 {
            step /= 10;
        }
        Self { step, ..self }
    }

    /// The index of the last value.
    pub(crate) fn last(self) -> u64 {
        self.first.abs_diff(self.end).div_ceil(self.step as u64)
    }

    pub(crate) fn value(self, index: u64) -> f64 {
        if index >= self.last() {
            return to_float(self.end);
        }
        let direction = (self.end - self.first).signum();
        to_float(self.first + direction * self.step * index as i64)
    }

    pub(crate) fn step(self) -> f64 {
        to_float(self.step)
    }
}

/// The float that the decimal would be read as. The two parts keep a large value exact.
fn to_float(billionths: i64) -> f64 {
    if billionths % SCALE == 0 {
        (billionths / SCALE) as f64
    } else {
        billionths as f64 / SCALE as f64
    }
}

/// A decimal number, in billionths.
fn parse_number(typed: &str) -> Result<i64, Problem> {
    let text = typed.trim();
    let (whole, places) = text.split_once('.').unwrap_or((text, ""));
    let is_in_range = text
        .parse::<f64>()
        .is_ok_and(|value| value.abs() <= MAX_VALUE);
    match format!("{whole}{places:0<MAX_PLACES$}").parse() {
        Ok(billionths) if is_in_range && places.len() <= MAX_PLACES => Ok(billionths),
        _ => {
            let problem = Problem::new(format!("`{}` is not a value to sweep", shorten(typed)));
            Err(problem.help(format!(
                "expected a number up to {MAX_VALUE}, with a decimal point and at most \
                 {MAX_PLACES} places, such as 250 or 1.75"
            )))
        }
    }
}
