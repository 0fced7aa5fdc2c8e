//! The largest changes in a time to kill, or in a ratio by cost, that flip no verdict.

use std::cmp::{Ordering, Reverse};

use super::PLACEHOLDER;
use super::causes::{Candidates, Question};
use super::changes::ChangedRow;
use super::matchup::Matchup;
use super::participants::Participants;
use crate::diff::{Consequence, Phrase};

/// How many moves the patch notes list.
const MAX_MOVES: usize = 10;
/// A fight has a time and a ratio in each direction, and only its largest move is listed.
const MAX_KEPT: usize = 4 * MAX_MOVES;

/// The largest moves so far.
#[derive(Default)]
pub(super) struct Moves {
    /// The first [`MAX_KEPT`] are in order after a trim, and later ones are not.
    kept: Vec<Move>,
    /// The least of the moves that the last trim kept, if it dropped any.
    least: Option<Move>,
}

#[derive(Clone, Copy)]
struct Move {
    row: ChangedRow,
    question: Question,
    /// The change as a share of the larger figure.
    size: f64,
    rests_on_placeholder: bool,
}

impl Moves {
    pub(super) fn add(&mut self, row: ChangedRow, participants: &Participants) {
        for question in [Question::Cost, Question::Time] {
            if let Some(found) = Move::new(row, question, participants)
                && self.least.is_none_or(|least| found.order(&least).is_lt())
            {
                self.kept.push(found);
            }
        }
        if self.kept.len() > 2 * MAX_KEPT {
            self.trim();
        }
    }

    pub(super) fn merge(&mut self, other: Self) {
        self.kept.extend(other.kept);
        self.trim();
    }

    fn trim(&mut self) {
        self.kept.sort_by(Move::order);
        self.kept.truncate(MAX_KEPT);
        self.least = self.kept.get(MAX_KEPT - 1).copied();
    }

    /// The largest move of each fight, the largest first.
    pub(super) fn describe(
        mut self,
        participants: &Participants,
        candidates: &Candidates<'_>,
    ) -> Vec<Consequence> {
        self.trim();
        let mut pairs = Vec::new();
        let mut described = Vec::new();
        for found in &self.kept {
            if pairs.len() < MAX_MOVES && !pairs.contains(&found.row.pair()) {
                pairs.push(found.row.pair());
                described.extend(found.describe(participants, candidates));
            }
        }
        described
    }
}

impl Move {
    fn new(row: ChangedRow, question: Question, participants: &Participants) -> Option<Self> {
        let figures = row.matchups.map(|matchup| match question {
            Question::Time => matchup.seconds(),
            _ => matchup.ratio(),
        });
        let old = figures.old?;
        let new = figures.new?;
        // A ratio is shown beside its winner.
        let is_shown = old != new && (question == Question::Time || new >= 1.0);
        is_shown.then(|| Self {
            row,
            question,
            size: (new - old).abs() / new.max(old),
            rests_on_placeholder: question == Question::Cost
                && participants.have_placeholder(row.pair()),
        })
    }

    /// The larger move first, but those that rest on a placeholder cost after all the others.
    fn order(&self, other: &Self) -> Ordering {
        let by_cost = self.rests_on_placeholder.cmp(&other.rests_on_placeholder);
        by_cost
            .then(other.size.total_cmp(&self.size))
            .then_with(|| self.tie_break().cmp(&other.tie_break()))
    }

    /// Keeps the order the same however the rows were shared among threads.
    fn tie_break(&self) -> impl Ord {
        (
            self.row.pair(),
            Reverse(self.question),
            Reverse(self.row.attacker),
        )
    }

    fn describe(
        &self,
        participants: &Participants,
        candidates: &Candidates<'_>,
    ) -> Option<Consequence> {
        let ChangedRow {
            attacker,
            defender,
            matchups,
        } = self.row;
        let (key, figures) = match self.question {
            Question::Time => ("patch-time-moved", matchups.map(Matchup::time_phrase)),
            _ => ("patch-ratio-moved", matchups.map(Matchup::ratio_phrase)),
        };
        let mut new = figures.new?;
        if self.rests_on_placeholder {
            new = Phrase::Joined(vec![new, Phrase::Mark(PLACEHOLDER)], "");
        }
        let other = participants.get(defender).name.clone().into();
        let text = Phrase::of_game(key, [("other", other), ("old", figures.old?), ("new", new)]);
        let causes = candidates.exact_causes(participants.ids([attacker, defender]), self.question);
        Some(Consequence {
            subject: Some(participants.get(attacker).name.clone()),
            ..Consequence::new(causes.iter().map(|blame| blame.cause).collect(), text)
        })
    }
}
