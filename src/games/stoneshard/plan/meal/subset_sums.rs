//! Which totals of relief the items of an inventory can make, for one meter.
//!
//! This is the table of the bounded subset-sum problem, with a row for every tail of the list of
//! items. The search asks it how closely the items that remain can meet a need.

use crate::games::stoneshard::amount::Amount;

/// A larger table would take longer to fill than it saves, so none is made.
const MAX_CELLS: usize = 2_000_000;

/// What one item offers to a meter.
#[derive(Clone, Copy)]
pub(super) struct Portion {
    /// The relief of one use.
    pub relief: Amount,
    pub uses: u32,
}

pub(super) struct SubsetSums {
    /// Every total is a multiple of this, and the table counts in it.
    unit: Amount,
    /// `rows[first][need]` is the least total of at least `need` that the items from `first` on
    /// can make.
    rows: Vec<Vec<Option<u32>>>,
    /// `totals[first]` is all that the items from `first` on can give.
    totals: Vec<Amount>,
}

impl SubsetSums {
    /// Makes the table for needs of up to `max_need`.
    pub(super) fn new(portions: &[Portion], max_need: Amount) -> Self {
        let mut totals = vec![Amount::ZERO; portions.len() + 1];
        let mut unit = Amount::ZERO;
        let mut largest = Amount::ZERO;
        for (index, portion) in portions.iter().enumerate().rev() {
            totals[index] = totals[index + 1] + portion.relief.times(portion.uses);
            unit = unit.common_divisor(portion.relief);
            largest = largest.max(portion.relief);
        }
        let unit = unit.max(Amount::SMALLEST);
        let columns = (max_need + largest).steps_of(unit) as usize + 1;

        let mut rows = Vec::new();
        if columns.saturating_mul(totals.len()) <= MAX_CELLS {
            let mut reachable = vec![false; columns];
            reachable[0] = true;
            rows.push(next_reachable(&reachable));
            for portion in portions.iter().rev() {
                let size = portion.relief.steps_of(unit) as usize;
                add_item(&mut reachable, size, portion.uses);
                rows.push(next_reachable(&reachable));
            }
            rows.reverse();
        }
        Self { unit, rows, totals }
    }

    /// A lower bound on the relief that the items from `first` on must give to meet `need`. It is
    /// exact where there is a table, and `None` if they cannot meet it.
    pub(super) fn least(&self, first: usize, need: Amount) -> Option<Amount> {
        if need > self.totals[first] {
            return None;
        }
        let column = need.steps_of(self.unit) as usize;
        match self.rows.get(first).and_then(|row| row.get(column)) {
            Some(&Some(total)) => Some(self.unit.times(total)),
            _ => Some(need),
        }
    }
}

/// Marks the totals that up to `uses` more of an item make reachable.
fn add_item(reachable: &mut [bool], size: usize, uses: u32) {
    let mut uses_left = vec![0; reachable.len()];
    for total in 0..reachable.len() {
        if reachable[total] {
            uses_left[total] = uses;
        } else if total >= size && uses_left[total - size] > 0 {
            reachable[total] = true;
            uses_left[total] = uses_left[total - size] - 1;
        }
    }
}

/// For each total, the least reachable one at or above it.
fn next_reachable(reachable: &[bool]) -> Vec<Option<u32>> {
    let mut row = vec![None; reachable.len()];
    let mut next = None;
    for total in (0..reachable.len()).rev() {
        if reachable[total] {
            next = Some(total as u32);
        }
        row[total] = next;
    }
    row
}
