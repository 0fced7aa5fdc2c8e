//! How a report is shortened to fit a page or a comment.

use std::collections::BTreeMap;

use crate::diff::Report;

/// No page or comment that we fill has room for more lines than this.
const MAX_LINES: usize = 2000;

/// How much a view may hold.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Limits {
    /// The most entries of each status in a section. Those with consequences are kept first.
    pub entries: usize,
    /// The most consequences under each change.
    pub consequences: usize,
}

impl Limits {
    pub(crate) const NONE: Self = Self {
        entries: usize::MAX,
        consequences: usize::MAX,
    };
    pub(crate) const SUMMARY: Self = Self {
        entries: 0,
        consequences: 0,
    };

    /// Limits to try in turn until the report fits.
    /// They first cut the consequences down to one for each change, and only then the changes.
    pub(crate) fn ever_tighter(report: &Report) -> impl Iterator<Item = Self> {
        let list_lengths = consequences_by_change(report);
        let mut limits = Vec::new();
        for consequences in shrinking(list_lengths.iter().copied().max().unwrap_or(0)) {
            let lines: usize = list_lengths
                .iter()
                .map(|&length| length.min(consequences))
                .sum();
            if consequences > 1 && lines <= MAX_LINES {
                limits.push(Self {
                    entries: MAX_LINES,
                    consequences,
                });
            }
        }
        for entries in shrinking(MAX_LINES) {
            limits.push(Self {
                entries,
                consequences: 1,
            });
        }
        limits.into_iter()
    }
}

/// The number of consequences under each change that has any.
fn consequences_by_change(report: &Report) -> Vec<usize> {
    let mut lengths = Vec::new();
    for section in &report.sections {
        let mut by_cause = BTreeMap::new();
        for consequence in &section.explanation.consequences {
            *by_cause.entry(consequence.causes.first()).or_insert(0) += 1;
        }
        lengths.extend(by_cause.into_values());
    }
    lengths
}

/// From `start` down to 0, by a third at each step.
fn shrinking(start: usize) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(start), |&size| (size > 0).then_some(size * 2 / 3))
}
