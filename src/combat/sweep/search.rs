//! Finds, for every pair, each step of the grid at which a verdict flips.
//!
//! # Overview
//!
//! The search halves the range again and again, and carries along only the pairs that may still
//! flip inside it. A range of a single step ends the halving: a pair whose verdicts differ at its
//! two ends flips there.
//!
//! A pair is dropped early only if it is *one-way*: the figure can only ever help one of its units,
//! so that equal verdicts at both ends of a range mean equal verdicts throughout. That holds where
//! each attack that changes is one weapon without bursts.
//!
//! It does not hold for a volley. Its kill rate rises and falls as the reloads drift in and out of
//! step, so the verdict by cost can flip and flip back. Such a pair is tried at every value.

use super::dial::{Dial, Units};
use super::{Grid, UnitPair};
use crate::combat::{Duel, Outcome};
use crate::problem::{Problem, Result};

/// The most fights that a sweep tries value by value, which take a few seconds.
const MAX_FIGHTS: u128 = 5_000_000;

/// A pair with a verdict that differs between the value at `index` and the value before it.
pub(super) struct Crossing {
    pub index: u64,
    pub pair: UnitPair,
}

#[derive(Clone, Copy, PartialEq)]
struct Verdicts {
    duel: Outcome,
    cost: Outcome,
}

/// A pair that may flip within a range, with its verdicts at the two ends.
#[derive(Clone, Copy)]
struct OpenPair {
    pair: UnitPair,
    is_one_way: bool,
    at_start: Verdicts,
    at_end: Verdicts,
}

pub(super) fn crossings(dial: &Dial<'_>) -> Result<Vec<Crossing>> {
    let first = dial.units_at(0)?;
    let last = dial.units_at(dial.grid.last())?;
    let mut open = Vec::new();
    for pair in dial.pairs() {
        // Where both units change, one gains as the other does, and either may be ahead.
        let is_one_way =
            !dial.changes(pair[1]) && is_one_way(&first.duel(pair)?, &last.duel(pair)?);
        open.push(OpenPair {
            pair,
            is_one_way,
            at_start: verdicts(&first, pair)?,
            at_end: verdicts(&last, pair)?,
        });
    }
    check_size(
        dial.grid,
        open.iter().filter(|open| !open.is_one_way).count(),
    )?;
    search(dial, 0, dial.grid.last(), open)
}

fn is_one_way(first: &Duel<'_>, last: &Duel<'_>) -> bool {
    first.attack_moves_one_way(last) && first.reversed().attack_moves_one_way(&last.reversed())
}

fn check_size(grid: Grid, pairs_tried_throughout: usize) -> Result<(), Problem> {
    let fights = u128::from(grid.last()) * pairs_tried_throughout as u128;
    if fights <= MAX_FIGHTS {
        return Ok(());
    }
    let values = grid.last() + 1;
    let problem = Problem::new(format!(
        "this sweep has {values} values, and {pairs_tried_throughout} of its fights must be tried \
         at every one"
    ));
    let factor = 10_f64.powf((fights as f64 / MAX_FIGHTS as f64).log10().ceil());
    let step = (grid.step() * factor * 1e9).round() / 1e9;
    Err(problem.help(format!("narrow the range, or add --step {step}")))
}

fn verdicts(units: &Units<'_>, pair: UnitPair) -> Result<Verdicts> {
    let result = units.duel(pair)?.pair();
    Ok(Verdicts {
        duel: result.duel,
        cost: result.cost,
    })
}

fn search(dial: &Dial<'_>, start: u64, end: u64, mut open: Vec<OpenPair>) -> Result<Vec<Crossing>> {
    let is_one_step = end - start == 1;
    open.retain(|open| open.at_start != open.at_end || !(open.is_one_way || is_one_step));
    if is_one_step || open.is_empty() {
        let crossings = open.iter().map(|open| Crossing {
            index: end,
            pair: open.pair,
        });
        return Ok(crossings.collect());
    }
    let middle = start.midpoint(end);
    let units = dial.units_at(middle)?;
    let mut before = open.clone();
    let mut after = open;
    for (before, after) in before.iter_mut().zip(&mut after) {
        before.at_end = verdicts(&units, before.pair)?;
        after.at_start = before.at_end;
    }
    let (earlier, later) = rayon::join(
        || search(dial, start, middle, before),
        || search(dial, middle, end, after),
    );
    let mut crossings = earlier?;
    crossings.extend(later?);
    Ok(crossings)
}
