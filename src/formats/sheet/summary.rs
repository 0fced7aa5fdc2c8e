//! The last row with which people sum a spreadsheet up. It is no row of the game's.

use super::{Row, Sheet};
use crate::lookup::fold;

const LABELS: [&str; 10] = [
    "total",
    "totals",
    "totais",
    "subtotal",
    "sum",
    "soma",
    "average",
    "media",
    "grand_total",
    "total_geral",
];
/// A shown sum or mean may be rounded by this share of its size.
const ROUNDING: f64 = 0.005;

/// Whether a cell says "Total" or the like.
pub(crate) fn is_summary_label(cell: &str) -> bool {
    LABELS.contains(&fold(cell.trim_end_matches(':')).as_str())
}

impl Sheet {
    /// Whether `row` is the last, is labelled as a summary, and has the others' sums or means.
    /// The label alone is not enough, since a game may well have a size called Average.
    pub(crate) fn sums_up_the_others(&self, row: &Row) -> bool {
        let [others @ .., last] = &self.rows[..] else {
            return false;
        };
        if !std::ptr::eq(last, row) || !row.cells.iter().any(|cell| is_summary_label(cell)) {
            return false;
        }
        let mut figures = 0;
        for column in 0..row.cells.len() {
            let Ok(Some(shown)) = self.number(row, column) else {
                continue;
            };
            let numbers = others
                .iter()
                .filter_map(|other| self.number(other, column).ok()?);
            let numbers: Vec<f64> = numbers.collect();
            let sum: f64 = numbers.iter().sum();
            if !is_near(shown, sum) && !is_near(shown, sum / numbers.len() as f64) {
                return false;
            }
            figures += 1;
        }
        figures > 0
    }
}

fn is_near(shown: f64, exact: f64) -> bool {
    (shown - exact).abs() <= ROUNDING * exact.abs().max(1.0)
}
