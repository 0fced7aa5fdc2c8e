//! What one `--set` does to a figure: `=`, `+=`, `-=` or `*=`.

use std::collections::HashSet;

use super::Refusal;
use crate::formats::number;
use crate::problem::{Problem, shorten};

/// An `f64` holds about 16 digits, so further decimal places would be noise.
const MAX_DECIMAL_PLACES: usize = 12;

/// Whether a figure can hold a fraction.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Precision {
    /// A computed value is rounded to the nearest whole number.
    Whole,
    /// A computed value keeps its decimal places.
    Decimal,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Operation {
    Assign,
    /// The value of a cell in a sheet, whose sign is never an operator.
    Replace,
    Add,
    Subtract,
    Multiply,
}

/// The right-hand side of a `--set`. It remembers what the user should be told about its results.
#[derive(Debug, Clone)]
pub(crate) struct Change {
    operation: Operation,
    operand: String,
    /// The first result that had to be rounded, before and after.
    first_rounded: Option<Rounded>,
    /// Whether `=` gave a number with a sign that reads like an amount to add or take away.
    has_doubtful_sign: bool,
    changed_figures: HashSet<String>,
}

#[derive(Debug, Clone)]
struct Rounded {
    exact: f64,
    whole: f64,
}

impl Change {
    /// Takes the text on both sides of the first `=`, and returns the target without its operator.
    pub(super) fn parse<'a>(left: &'a str, value: &str) -> (&'a str, Self) {
        let operation = match left.chars().last() {
            Some('+') => Operation::Add,
            Some('-') => Operation::Subtract,
            Some('*') => Operation::Multiply,
            _ => Operation::Assign,
        };
        let target = match operation {
            Operation::Assign => left,
            _ => &left[..left.len() - 1],
        };
        let change = Self {
            operation,
            // A value that was copied from a unit file brings its `;` along.
            operand: value.trim().trim_end_matches(';').trim_end().to_owned(),
            first_rounded: None,
            has_doubtful_sign: false,
            changed_figures: HashSet::new(),
        };
        (target, change)
    }

    pub(super) fn of_cell(value: String) -> Self {
        Self {
            operation: Operation::Replace,
            operand: value,
            first_rounded: None,
            has_doubtful_sign: false,
            changed_figures: HashSet::new(),
        }
    }

    /// Whether this change meets `figure` for the first time. A game asks this where several
    /// entities share a figure, so that a wildcard's `*=2` doubles it only once.
    pub(crate) fn is_first_for(&mut self, figure: String) -> bool {
        self.changed_figures.insert(figure)
    }

    /// The figure's new text, which the game must still check. An empty text removes the figure.
    pub(crate) fn new_value(
        &mut self,
        current: Option<&str>,
        precision: Precision,
    ) -> Result<String, Refusal> {
        let current = current.map(str::trim).filter(|text| !text.is_empty());
        if self.operation == Operation::Assign {
            self.has_doubtful_sign |= is_sign_doubtful(&self.operand, current);
        }
        if matches!(self.operation, Operation::Assign | Operation::Replace) {
            return Ok(self.operand.clone());
        }
        let amount = plain_number(&self.operand).ok_or_else(|| {
            let typed = shorten(&self.operand);
            let message = format!("`{typed}` is no amount; expected a number such as 10 or 1.1");
            Refusal::BadValue(Problem::new(message))
        })?;
        let Some(old) = current.and_then(plain_number) else {
            let message = match current {
                Some(text) => format!("this figure is `{}`, which is no number", shorten(text)),
                None => "this figure has no value to change".to_owned(),
            };
            let problem = Problem::new(message).help("give it a value with `=`");
            return Err(Refusal::NoSuchFigure(problem));
        };

        let mut result = self.compute(old, amount);
        if precision == Precision::Whole && result.fract() != 0.0 {
            self.first_rounded.get_or_insert(Rounded {
                exact: result,
                whole: result.round(),
            });
            result = result.round();
        }
        // Adding 0 turns -0 into 0.
        Ok(number::unambiguous(result + 0.0))
    }

    /// Computes as on paper. Rounding to the places that the true result can have removes the
    /// error of binary fractions, so that 1.7 - 1.6 is 0.1.
    fn compute(&self, old: f64, amount: f64) -> f64 {
        let result = match self.operation {
            Operation::Assign | Operation::Replace => amount,
            Operation::Add => old + amount,
            Operation::Subtract => old - amount,
            Operation::Multiply => old * amount,
        };
        let places = MAX_DECIMAL_PLACES.min(decimal_places(old) + decimal_places(amount));
        format!("{result:.places$}").parse().unwrap_or(result)
    }

    /// A warning for `=+10`, which was probably meant as `+=10`.
    pub(super) fn doubt(&self, target: &str) -> Option<Problem> {
        if !self.has_doubtful_sign {
            return None;
        }
        let (sign, amount) = self.operand.split_at(1);
        let value = self.operand.trim_start_matches('+');
        let verb = if sign == "+" { "add" } else { "subtract" };
        let message = format!("`={}` sets the figure to {value}", self.operand);
        let help = format!("to {verb} {amount}, type {target}{sign}={amount}");
        Some(Problem::new(message).help(help))
    }

    /// A line that says how fractions were dropped, if any were.
    pub(super) fn rounding(&self) -> Option<String> {
        let Rounded { exact, whole } = self.first_rounded.as_ref()?;
        Some(format!(
            "rounded to the nearest whole number, as in {exact} to {whole}"
        ))
    }
}

/// A plus is never needed. A minus is, so it is doubted only where the figure was above 0.
fn is_sign_doubtful(operand: &str, current: Option<&str>) -> bool {
    let was_positive = current.and_then(plain_number).is_some_and(|old| old > 0.0);
    plain_number(operand).is_some()
        && (operand.starts_with('+') || (operand.starts_with('-') && was_positive))
}

/// Digits with an optional sign and decimal point. Rust alone would also take `inf` and `1e9`.
fn plain_number(text: &str) -> Option<f64> {
    let digits = text.strip_prefix(['+', '-']).unwrap_or(text);
    if !digits.chars().all(|c| c.is_ascii_digit() || c == '.') {
        return None;
    }
    text.parse().ok().filter(|number: &f64| number.is_finite())
}

fn decimal_places(number: f64) -> usize {
    let text = number.to_string();
    text.split_once('.').map_or(0, |(_, places)| places.len())
}
