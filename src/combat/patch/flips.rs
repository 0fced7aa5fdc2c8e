//! Every flipped verdict with its causes, held as a few numbers until it is put into words.

use std::collections::BTreeMap;

use rayon::prelude::*;

use super::causes::{Candidates, Question};
use super::changes::ChangedRow;
use super::fight::{Fight, Standpoint};
use super::participants::Participants;
use crate::combat::Whose;
use crate::diff::{AllFlips, Cause, Consequence, Explanation, Overflow, Phrase};

/// The most flips that a report lists for people to read. JSON lists them all.
const MAX_LISTED: usize = 20_000;

/// The flipped duels, then the flipped verdicts by cost, and last those that rest on a placeholder.
#[derive(Debug)]
pub(super) struct Flips {
    participants: Participants,
    cost_word: String,
    /// In the order of their pairs, with the lesser id's row first.
    rows: Vec<ChangedRow>,
    flips: Vec<Flipped>,
}

#[derive(Debug)]
struct Flipped {
    /// The index of the first row of its pair.
    row: u32,
    question: Question,
    /// Whether its first cause changed the unit with the greater id, which the text then speaks of.
    is_about_second: bool,
    causes: Box<[Cause]>,
}

impl Flips {
    pub(super) fn new(
        mut rows: Vec<ChangedRow>,
        participants: Participants,
        candidates: &Candidates<'_>,
    ) -> Self {
        rows.par_sort_unstable_by_key(|row| (row.pair(), row.attacker));
        let mut all = Self {
            participants,
            cost_word: candidates.rules.new.definition().cost_word.clone(),
            rows,
            flips: Vec::new(),
        };
        let mut flips = Vec::new();
        for question in [Question::Duel, Question::Cost] {
            let rows = (0..all.rows.len()).into_par_iter();
            flips.par_extend(rows.filter_map(|row| all.flip_at(row, question, candidates)));
        }
        flips.sort_by_key(|flip| {
            all.fight(flip.row as usize)
                .rests_on_placeholder(flip.question)
        });
        all.flips = flips;
        all
    }

    /// The flip of the pair whose first row this is, if it is and if the verdict flips.
    fn flip_at(
        &self,
        row: usize,
        question: Question,
        candidates: &Candidates<'_>,
    ) -> Option<Flipped> {
        let pair = self.rows[row].pair();
        if row > 0 && self.rows[row - 1].pair() == pair {
            return None;
        }
        self.fight(row).verdicts(question)?;
        let causes = candidates.exact_causes(self.participants.ids(pair), question);
        Some(Flipped {
            row: row as u32,
            question,
            is_about_second: causes
                .first()
                .is_some_and(|first| first.owner == Some(Whose::Defender)),
            causes: causes.iter().map(|blame| blame.cause).collect(),
        })
    }

    /// The fight of the pair whose first row this is, from the side of the lesser id.
    fn fight(&self, row: usize) -> Fight<'_> {
        let pair = self.rows[row].pair();
        let [own, other] = pair.map(|unit| {
            let mut rows = self.rows[row..].iter().take(2);
            let own_row = rows.find(|row| row.pair() == pair && row.attacker == unit);
            Standpoint {
                participant: self.participants.get(unit),
                matchups: own_row.map(|row| row.matchups),
            }
        });
        Fight { own, other }
    }

    /// How many verdicts of this kind flip.
    pub(super) fn count_of(&self, question: Question) -> usize {
        self.flips
            .iter()
            .filter(|flip| flip.question == question)
            .count()
    }

    /// Every flip, in words.
    pub(super) fn describe_all(&self) -> Vec<Consequence> {
        let indexes = (0..self.flips.len()).into_par_iter();
        indexes.map(|index| self.get(index)).collect()
    }

    /// Adds the flips to an explanation. If there are too many, each change lists its first few.
    pub(super) fn add_to(self, explanation: &mut Explanation) {
        let mut totals = BTreeMap::<Option<Cause>, usize>::new();
        for flip in &self.flips {
            *totals.entry(flip.causes.first().copied()).or_default() += 1;
        }
        let limit = limit_for_each(&totals);
        let mut unlisted = totals.clone();
        let mut listed = Vec::new();
        for (index, flip) in self.flips.iter().enumerate() {
            let cause = flip.causes.first().copied();
            let left = unlisted.entry(cause).or_default();
            if totals[&cause] - *left < limit {
                *left -= 1;
                listed.push(index);
            }
        }
        if listed.len() < self.flips.len() {
            let count = [("listed", Phrase::Number(listed.len() as f64))];
            explanation
                .summary
                .push(Phrase::of_game("patch-too-many-flips", count));
        }
        explanation
            .consequences
            .par_extend(listed.par_iter().map(|&index| self.get(index)));
        if listed.len() < self.flips.len() {
            explanation.overflow = Some(Overflow {
                all: Box::new(self),
                unlisted,
            });
        }
    }
}

/// The most flips that each change can list within [`MAX_LISTED`]. It is at least 1.
fn limit_for_each(totals: &BTreeMap<Option<Cause>, usize>) -> usize {
    let mut limit = MAX_LISTED;
    while limit > 1
        && totals
            .values()
            .map(|&total| total.min(limit))
            .sum::<usize>()
            > MAX_LISTED
    {
        limit = limit * 9 / 10;
    }
    limit
}

impl AllFlips for Flips {
    fn count(&self) -> usize {
        self.flips.len()
    }

    fn get(&self, index: usize) -> Consequence {
        let flip = &self.flips[index];
        let kind = if flip.question == Question::Cost {
            &self.cost_word
        } else {
            "duel"
        };
        let fight = self.fight(flip.row as usize);
        let described = fight.describe(flip.question, kind, flip.is_about_second);
        Consequence {
            causes: flip.causes.to_vec(),
            ..described.expect("only a verdict that flips is listed")
        }
    }
}
