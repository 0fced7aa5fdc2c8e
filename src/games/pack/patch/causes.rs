//! Finds the changes that flipped a verdict.
//!
//! The candidates are the changes that the verdict was worked out from, before the patch or after
//! it. One is a cause if it flips the verdict when made alone, or if the verdict does not flip
//! without it. Where none is, as when any two of three changes are enough, the causes are the
//! members of the smallest sets that are enough.

use std::collections::BTreeSet;

use super::changes::ChangeNumber;
use super::trial::{Made, Question, Trials};
use crate::games::pack::lua::Failure;
use crate::games::pack::value::Value;

/// With more candidates, as when a formula ranks a whole table, only one sufficient set is sought.
const MAX_TRIED_ALONE: usize = 48;
/// The most orders in which the candidates are thinned out, to find different sufficient sets.
const MAX_ORDERS: usize = 8;

struct Search<'a> {
    trials: &'a Trials,
    question: &'a Question<'a>,
    /// The verdict after the patch.
    verdict: Option<Value>,
}

/// The causes of a flip, the most decisive first.
pub(super) fn find(trials: &Trials, question: &Question<'_>) -> Result<Vec<ChangeNumber>, Failure> {
    let before = trials.ask(question, Made::Only(&[]))?;
    let after = trials.ask(question, Made::AllBut(&[]))?;
    if before.value == after.value {
        return Ok(Vec::new());
    }
    let touched: BTreeSet<_> = before.touched.into_iter().chain(after.touched).collect();
    let mut candidates = Vec::from_iter(touched);
    if candidates.len() <= 1 {
        return Ok(candidates);
    }
    let search = Search {
        trials,
        question,
        verdict: after.value,
    };
    if candidates.len() > MAX_TRIED_ALONE {
        return search.thin_out(candidates);
    }
    let decisive = search.decisive(&candidates)?;
    if !decisive.is_empty() {
        return Ok(decisive);
    }
    let mut causes = BTreeSet::new();
    for _ in 0..candidates.len().min(MAX_ORDERS) {
        causes.extend(search.thin_out(candidates.clone())?);
        candidates.rotate_left(1);
    }
    Ok(Vec::from_iter(causes))
}

impl Search<'_> {
    fn flips(&self, made: Made<'_>) -> Result<bool, Failure> {
        Ok(self.trials.ask(self.question, made)?.value == self.verdict)
    }

    /// The changes that are both enough and needed, and then those that are one of the two.
    fn decisive(&self, candidates: &[ChangeNumber]) -> Result<Vec<ChangeNumber>, Failure> {
        let mut both = Vec::new();
        let mut either = Vec::new();
        for &change in candidates {
            let is_enough = self.flips(Made::Only(&[change]))?;
            let is_needed = !self.flips(Made::AllBut(&[change]))?;
            if is_enough && is_needed {
                both.push(change);
            } else if is_enough || is_needed {
                either.push(change);
            }
        }
        Ok([both, either].concat())
    }

    /// Drops changes for as long as the rest still flip the verdict: many at once, then fewer.
    fn thin_out(&self, mut kept: Vec<ChangeNumber>) -> Result<Vec<ChangeNumber>, Failure> {
        let mut size = kept.len();
        while size > 1 {
            size = size.div_ceil(2);
            let mut start = 0;
            while start < kept.len() {
                let end = kept.len().min(start + size);
                let rest = [&kept[..start], &kept[end..]].concat();
                if self.flips(Made::Only(&rest))? {
                    kept = rest;
                } else {
                    start = end;
                }
            }
        }
        Ok(kept)
    }
}
