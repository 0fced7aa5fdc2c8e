//! The least change that makes one unit beat another, and what else that change flips.

use super::{Sweep, UnitPair, pairs_with};
use crate::combat::patch::{Question, explain_trial};
use crate::combat::versus::View;
use crate::combat::{Outcome, Pair, Roster, column};
use crate::diff::{Both, Explanation};
use crate::problem::Result;

/// A unit that is to beat another.
#[derive(Clone, Copy)]
pub(crate) struct Contest<'a> {
    pub roster: &'a Roster,
    /// The unit that is to win, and then the other.
    pub pair: UnitPair,
}

/// A change of one figure that wins one of the two verdicts.
#[derive(Debug, Clone)]
pub(crate) struct Fix {
    pub question: Question,
    /// What `--set` calls the figure.
    pub path: String,
    /// It is `None` for a figure that is no stat of the unit itself.
    pub from: Option<f64>,
    pub to: f64,
}

impl Fix {
    /// The argument of `--set` that makes the change.
    pub(crate) fn assignment(&self) -> String {
        format!("{}={}", self.path, self.to)
    }

    /// The change as a share of the old figure.
    pub(crate) fn share(&self) -> Option<f64> {
        let from = self.from.filter(|&from| from > 0.0)?;
        Some(self.to / from - 1.0)
    }
}

fn is_won(result: &Pair, question: Question) -> bool {
    let verdict = if question == Question::Cost {
        result.cost
    } else {
        result.duel
    };
    verdict == Outcome::Win
}

impl Contest<'_> {
    /// Whether the unit wins this verdict with no change.
    pub(crate) fn is_won(self, question: Question) -> bool {
        is_won(&self.roster.pair(self.pair[0], self.pair[1]), question)
    }

    /// For each hit points, damage, reload and cost of the two units, the least change that wins.
    /// The duel's come first, and within a verdict the smallest share.
    pub(crate) fn fixes(self) -> Vec<Fix> {
        let view = View::new(self.roster, self.pair[0], self.pair[1]);
        let mut fixes = Vec::new();
        for suggestion in view.suggestions() {
            fixes.push(Fix {
                question: Question::Duel,
                from: Some(suggestion.from),
                // The game ignores a change of less than a frame.
                to: suggestion.to_whole_frames.unwrap_or(suggestion.to),
                path: suggestion.path,
            });
        }
        if !self.is_won(Question::Cost) {
            fixes.extend(self.cost_fix(self.pair, -1.0));
            fixes.extend(self.cost_fix([self.pair[1], self.pair[0]], 1.0));
        }
        fixes.sort_by(|first, second| {
            let sizes = [first, second].map(|fix| fix.share().map_or(f64::MAX, f64::abs));
            first
                .question
                .cmp(&second.question)
                .then(sizes[0].total_cmp(&sizes[1]))
        });
        fixes
    }

    /// The nearest whole cost of `unit` that is past the even one, downwards or upwards.
    fn cost_fix(self, [unit, other]: UnitPair, direction: f64) -> Option<Fix> {
        let fighter = &self.roster.units[unit];
        let even = self
            .roster
            .pair(unit, other)
            .even_cost(self.roster.units[other].cost)?;
        // A cost that is even but for the rounding of floats gives a draw, and not a win.
        let is_whole = (even - even.round()).abs() < 1e-9;
        let to = match (is_whole, direction > 0.0) {
            (true, _) => even.round() + direction,
            (false, true) => even.ceil(),
            (false, false) => even.floor(),
        };
        let is_valid =
            fighter.cost > 0.0 && (1.0..=f64::from(crate::combat::MAX_FIGURE)).contains(&to);
        let path = self.roster.rules.path_to_set(fighter, None, column::COST)?;
        is_valid.then_some(Fix {
            question: Question::Cost,
            path,
            from: Some(fighter.cost),
            to,
        })
    }

    /// The value of a sweep, nearest to the present one, at which the unit wins this verdict.
    pub(crate) fn fix_within(
        self,
        sweep: &Sweep<'_>,
        path: &str,
        question: Question,
    ) -> Result<Option<Fix>> {
        let dial = sweep.dial;
        // The verdict holds between the pair's thresholds, so the nearest win is beside one.
        let mut indexes = vec![0, dial.grid.last()];
        for threshold in &sweep.thresholds {
            if threshold.pairs.contains(&self.pair) {
                indexes.extend([threshold.index - 1, threshold.index]);
            }
        }
        let start = dial.current().unwrap_or(dial.grid.value(0));
        indexes.sort_by(|&first, &second| {
            let distances = [first, second].map(|index| (dial.grid.value(index) - start).abs());
            distances[0].total_cmp(&distances[1])
        });
        for index in indexes {
            if is_won(&dial.units_at(index)?.duel(self.pair)?.pair(), question) {
                return Ok(Some(Fix {
                    question,
                    path: path.to_owned(),
                    from: dial.current(),
                    to: dial.grid.value(index),
                }));
            }
        }
        Ok(None)
    }

    /// Every flip from these units to `changed`, which are the same after a fix.
    pub(crate) fn flips_to(self, changed: &Roster) -> Explanation {
        let mut indexes = Vec::new();
        let mut units = Vec::new();
        for (index, (old, new)) in self.roster.units.iter().zip(&changed.units).enumerate() {
            if old != new {
                indexes.push(index);
                units.push(Both { old, new });
            }
        }
        explain_trial(self.roster, &units, &pairs_with(self.roster, &indexes))
    }
}
