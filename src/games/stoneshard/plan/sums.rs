//! Which totals of relief the items of an inventory can make, for one meter.

use crate::games::stoneshard::amount::Amount;

/// Beyond this many cells in all, the table is not worth its time.
const MAX_CELLS: usize = 2_000_000;
const NONE: u32 = u32::MAX;

pub struct Sums {
    /// Every total is a multiple of this.
    grid: Amount,
    /// For each first item and each multiple, the least total at or above it.
    least: Vec<Vec<u32>>,
    /// For each first item, all that it and those after it can give.
    totals: Vec<Amount>,
}

impl Sums {
    /// `items` are each one's relief and count; no question will be about more than `most`.
    pub fn new(items: &[(Amount, u32)], most: Amount) -> Self {
        let mut totals = vec![Amount::ZERO; items.len() + 1];
        for (index, &(relief, count)) in items.iter().enumerate().rev() {
            totals[index] = totals[index + 1] + relief.times(count);
        }
        let reliefs = || items.iter().map(|&(relief, _)| relief);
        let grid = reliefs()
            .fold(Amount::ZERO, Amount::common_divisor)
            .max(Amount::SMALLEST);
        let cells = (most + reliefs().max().unwrap_or_default()).steps_of(grid) as usize + 1;
        let mut least = Vec::new();
        if cells.saturating_mul(totals.len()) <= MAX_CELLS {
            let mut reachable = vec![false; cells];
            reachable[0] = true;
            least.push(least_at_or_above(&reachable));
            for &(relief, count) in items.iter().rev() {
                add_item(&mut reachable, relief.steps_of(grid) as usize, count);
                least.push(least_at_or_above(&reachable));
            }
            least.reverse();
        }
        Self {
            grid,
            least,
            totals,
        }
    }

    /// No more than the least total of at least `need` that the items from `first` on can make.
    pub fn least(&self, first: usize, need: Amount) -> Option<Amount> {
        let known = self
            .least
            .get(first)
            .and_then(|least| least.get(need.steps_of(self.grid) as usize));
        (need <= self.totals[first]).then(|| {
            known
                .filter(|&&cell| cell != NONE)
                .map_or(need, |&cell| self.grid.times(cell))
        })
    }
}

fn add_item(reachable: &mut [bool], size: usize, count: u32) {
    // How many more of the item may be added to each total.
    let mut spare = vec![0; reachable.len()];
    for cell in 0..reachable.len() {
        if reachable[cell] {
            spare[cell] = count;
        } else if cell >= size && spare[cell - size] > 0 {
            (reachable[cell], spare[cell]) = (true, spare[cell - size] - 1);
        }
    }
}

fn least_at_or_above(reachable: &[bool]) -> Vec<u32> {
    let (mut least, mut next) = (vec![NONE; reachable.len()], NONE);
    for cell in (0..reachable.len()).rev() {
        next = if reachable[cell] { cell as u32 } else { next };
        least[cell] = next;
    }
    least
}
