//! How a report is shortened where room is scarce.

use std::collections::BTreeMap;

use crate::diff::Report;

/// No room that we fill holds more lines than this, so writing more is wasted work.
const MOST_LINES: usize = 2000;

/// How much a view may hold.
#[derive(Debug, Clone, Copy)]
pub struct Limits {
    /// Of each status, in each section. Those with consequences are kept first.
    pub entries: usize,
    /// Under each change.
    pub consequences: usize,
}

impl Limits {
    pub const NONE: Self = Self {
        entries: usize::MAX,
        consequences: usize::MAX,
    };
    pub const SUMMARY: Self = Self {
        entries: 0,
        consequences: 0,
    };

    /// To try in turn until one fits. Consequences go before their causes do.
    pub fn ever_tighter(report: &Report) -> impl Iterator<Item = Self> {
        let mut lengths = BTreeMap::<_, usize>::new();
        for (index, section) in report.sections.iter().enumerate() {
            for consequence in &section.explanation.consequences {
                *lengths
                    .entry((index, consequence.causes.first()))
                    .or_default() += 1;
            }
        }
        let shrinking =
            |from: usize| std::iter::successors(Some(from), |&n| (n > 0).then_some(n * 2 / 3));
        let longest = lengths.values().copied().max().unwrap_or(0);
        let may_fit = move |&each: &usize| {
            lengths
                .values()
                .map(|&length| length.min(each))
                .sum::<usize>()
                <= MOST_LINES
        };
        let consequences = shrinking(longest).filter(|&each| each > 1).filter(may_fit);
        let fewer_consequences = consequences.map(|consequences| Self {
            entries: MOST_LINES,
            consequences,
        });
        fewer_consequences.chain(shrinking(MOST_LINES).map(|entries| Self {
            entries,
            consequences: 1,
        }))
    }
}
