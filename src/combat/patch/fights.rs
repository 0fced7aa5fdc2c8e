//! The changed matchups, pair by pair: the verdicts that flip, and the largest moves that flip none.

use std::collections::BTreeMap;

use rayon::prelude::*;

use super::causes::{Blame, Candidates, Question};
use super::matchup::Matchup;
use super::versions::Versions;
use super::{PARTIAL, PLACEHOLDER, UNCONFIRMED};
use crate::combat::tables::MATCHUPS;
use crate::combat::{Definition, Duel, Fighter, Outcome, Rules, Whose};
use crate::diff::{Both, Comparison, Consequence, Flip, Name, Phrase};

/// Two units before and after a change, seen from the side of `own`.
#[derive(Clone, Copy)]
struct Fight<'a> {
    own: &'a Party,
    other: &'a Party,
}

/// One of a fight's units.
struct Party {
    name: Name,
    has_placeholder_cost: bool,
    /// Its results against the other. A lone file of matchups holds only one direction.
    matchups: Option<Both<Matchup>>,
}

/// The two units of a fight, the lesser id first.
pub struct Parties {
    first: Party,
    second: Party,
}

impl Parties {
    fn fight(&self) -> Fight<'_> {
        Fight {
            own: &self.first,
            other: &self.second,
        }
    }
}

/// Every changed pair but the mirrors, and the pairs of a unit that only one side has.
pub fn changed(
    comparison: &Comparison<'_>,
    versions: &Versions<'_>,
    candidates: &Candidates<'_>,
) -> Vec<Parties> {
    let definition = versions.definition();
    let mut by_ids = BTreeMap::new();
    for (old, new) in comparison.changed(MATCHUPS).filter_map(|row| row.both()) {
        let attacker = new.text("attacker");
        let defender = new.text("defender");
        if attacker == defender {
            continue;
        }
        let ids = (attacker.min(defender), attacker.max(defender));
        let parties = by_ids.entry(ids).or_insert_with(|| Parties {
            first: party(ids.0, versions, candidates),
            second: party(ids.1, versions, candidates),
        });
        let party = if attacker < defender {
            &mut parties.first
        } else {
            &mut parties.second
        };
        party.matchups = Some(Both { old, new }.map(|row| Matchup::of_row(row, definition)));
    }
    by_ids.into_values().collect()
}

/// The fights of these pairs of ids, for which there are no rows to compare.
pub fn computed(
    pairs: &[[&str; 2]],
    versions: &Versions<'_>,
    candidates: &Candidates<'_>,
) -> Vec<Parties> {
    let fights = pairs.par_iter().filter_map(|&[own, other]| {
        let first = own.min(other);
        let second = own.max(other);
        Some(Parties {
            first: Party {
                matchups: Some(matchups(first, second, candidates)?),
                ..party(first, versions, candidates)
            },
            second: Party {
                matchups: Some(matchups(second, first, candidates)?),
                ..party(second, versions, candidates)
            },
        })
    });
    fights.collect()
}

fn matchups(attacker: &str, defender: &str, candidates: &Candidates<'_>) -> Option<Both<Matchup>> {
    let attacker = candidates.fighters(attacker)?;
    let defender = candidates.fighters(defender)?;
    Some(Both {
        old: matchup(candidates.rules.old, &attacker.old, &defender.old)?,
        new: matchup(candidates.rules.new, &attacker.new, &defender.new)?,
    })
}

fn matchup(rules: &dyn Rules, attacker: &Fighter, defender: &Fighter) -> Option<Matchup> {
    let duel = Duel::between(rules, attacker, defender).ok()?;
    Some(Matchup::of_pair(&duel.pair()))
}

fn party(id: &str, versions: &Versions<'_>, candidates: &Candidates<'_>) -> Party {
    let fighters = candidates.fighters(id);
    Party {
        name: versions.name(id),
        has_placeholder_cost: fighters.is_some_and(|unit| unit.new.has_placeholder_cost),
        matchups: None,
    }
}

/// The flipped duels, then the flipped verdicts by cost, and last those that rest on a placeholder.
pub fn flips(fights: &[Parties], candidates: &Candidates<'_>) -> Vec<Consequence> {
    let definition = candidates.rules.new.definition();
    let mut flips = Vec::new();
    for question in [Question::Duel, Question::Cost] {
        flips.par_extend(fights.par_iter().filter_map(|parties| {
            let fight = parties.fight();
            fight.verdicts(question)?;
            fight.flip(question, definition, &fight.causes(question, candidates))
        }));
    }
    flips.sort_by_key(|found| found.flip.as_ref().is_some_and(|flip| flip.placeholder));
    flips
}

/// The `count` largest moves among the fights that flip nothing.
pub fn largest_moves(
    fights: &[Parties],
    candidates: &Candidates<'_>,
    count: usize,
) -> Vec<Consequence> {
    let mut moves: Vec<Move<'_>> = (fights.iter())
        .filter_map(|parties| parties.fight().largest_move())
        .collect();
    moves.sort_by(|first, second| second.compare(first));
    let largest = moves.iter().take(count);
    largest
        .filter_map(|found| found.describe(candidates))
        .collect()
}

impl<'a> Fight<'a> {
    fn reversed(self) -> Self {
        Self {
            own: self.other,
            other: self.own,
        }
    }

    fn causes(self, question: Question, candidates: &Candidates<'_>) -> Vec<Blame> {
        candidates.causes(
            &self.own.name.id,
            &self.other.name.id,
            &|rules, own, other| question.ask(rules, own, other),
        )
    }

    /// Whether the answer to this question rests on a placeholder cost.
    fn rests_on_placeholder(self, question: Question) -> bool {
        question == Question::Cost
            && (self.own.has_placeholder_cost || self.other.has_placeholder_cost)
    }

    /// The old verdict and the new, if they differ.
    fn verdicts(self, question: Question) -> Option<Both<Outcome>> {
        changed_verdicts(self.own, question)
            .or_else(|| Some(changed_verdicts(self.other, question)?.map(Outcome::reversed)))
    }

    /// The results of either direction, for what both share.
    fn either_direction(self) -> Option<Both<Matchup>> {
        self.own.matchups.or(self.other.matchups)
    }

    /// The flip of one verdict, if it flips. `own` has the lesser id. The text
    /// speaks of the unit that the first of the `causes` changed.
    fn flip(
        self,
        question: Question,
        definition: &Definition,
        causes: &[Blame],
    ) -> Option<Consequence> {
        let is_about_other = causes
            .first()
            .is_some_and(|first| first.owner == Some(Whose::Defender));
        let subject = if is_about_other {
            self.reversed()
        } else {
            self
        };
        let verdicts = self.verdicts(question)?;
        let marks = self.either_direction()?.map(|matchup| matchup.pair_marks);
        let flip = Flip {
            kind: question.kind(definition).to_owned(),
            a: self.own.name.id.clone(),
            b: self.other.name.id.clone(),
            old: verdicts.old.as_str().to_owned(),
            new: verdicts.new.as_str().to_owned(),
            unconfirmed: marks.old.unconfirmed || marks.new.unconfirmed,
            partial: marks.old.partial || marks.new.partial,
            placeholder: self.rests_on_placeholder(question),
        };
        Some(Consequence {
            subject: Some(subject.own.name.clone()),
            counterpart: Some((
                subject.other.name.clone(),
                subject.reversed().account(question)?,
            )),
            flip: Some(flip),
            verdict: None,
            ..Consequence::new(
                causes.iter().map(|blame| blame.cause).collect(),
                subject.account(question)?,
            )
        })
    }

    /// "now loses the duel to Warrior (11.9 s against 10.8 s), was a win".
    fn account(self, question: Question) -> Option<Phrase> {
        let verdicts = self.verdicts(question)?;
        let marks = self.either_direction()?.map(|matchup| matchup.pair_marks);
        let key = if question == Question::Duel {
            "patch-now-duel"
        } else {
            "patch-now-mana"
        };
        let other = self.other.name.clone().into();
        let mut now = Phrase::of_game(
            key,
            [("verdict", verdicts.new.as_str().into()), ("other", other)],
        );

        let grounds = self.grounds(question, verdicts.new);
        let grounds_have_marks = (grounds.as_ref())
            .is_some_and(|grounds| grounds.holds(UNCONFIRMED) || grounds.holds(PARTIAL));
        if !grounds_have_marks {
            now = marks.new.after(now);
        }
        now = self.mark_placeholder(question, now);
        if let Some(grounds) = grounds {
            now = Phrase::of_game("patch-grounds", [("now", now), ("grounds", grounds)]);
        }
        let was = Phrase::of_game("patch-was", [("verdict", verdicts.old.as_str().into())]);
        Some(Phrase::Joined(vec![now, marks.old.after(was)], ", "))
    }

    fn mark_placeholder(self, question: Question, value: Phrase) -> Phrase {
        if self.rests_on_placeholder(question) {
            Phrase::Joined(vec![value, Phrase::Mark(PLACEHOLDER)], "")
        } else {
            value
        }
    }

    /// The figures behind the new verdict.
    fn grounds(self, question: Question, verdict: Outcome) -> Option<Phrase> {
        let own = self.own.matchups.map(|matchups| matchups.new);
        let other = self.other.matchups.map(|matchups| matchups.new);
        let other_name = [("other", self.other.name.clone().into())];
        match verdict {
            Outcome::Win if other.is_some_and(|matchup| matchup.is_harmless) => {
                Some(Phrase::of_game("patch-unhurt", other_name))
            }
            Outcome::Loss if own.is_some_and(|matchup| matchup.is_harmless) => {
                Some(Phrase::of_game("patch-harmless", other_name))
            }
            _ if question == Question::Duel => {
                let times = [
                    ("own", own?.time_phrase()?),
                    ("other", other?.time_phrase()?),
                ];
                Some(Phrase::of_game("patch-times", times))
            }
            Outcome::Win => own?.ratio_phrase(),
            Outcome::Loss => other?.ratio_phrase(),
            _ => None,
        }
    }

    /// Its largest move in either direction, unless a verdict flips.
    fn largest_move(self) -> Option<Move<'a>> {
        if self
            .verdicts(Question::Duel)
            .or(self.verdicts(Question::Cost))
            .is_some()
        {
            return None;
        }
        let mut moves = Vec::new();
        for question in [Question::Cost, Question::Time] {
            moves.extend(Move::new(self, question));
            moves.extend(Move::new(self.reversed(), question));
        }
        moves.into_iter().max_by(Move::compare)
    }
}

fn changed_verdicts(party: &Party, question: Question) -> Option<Both<Outcome>> {
    let matchups = party.matchups?;
    let old = matchups.old.verdict(question)?;
    let new = matchups.new.verdict(question)?;
    (old != new).then_some(Both { old, new })
}

/// A changed time to kill, or a changed ratio by cost.
struct Move<'a> {
    fight: Fight<'a>,
    question: Question,
    /// The change as a share of the larger figure.
    size: f64,
}

impl<'a> Move<'a> {
    fn new(fight: Fight<'a>, question: Question) -> Option<Self> {
        let figures = fight.own.matchups?.map(|matchup| match question {
            Question::Time => matchup.seconds,
            _ => matchup.ratio,
        });
        let old = figures.old?;
        let new = figures.new?;
        // A ratio is shown beside its winner.
        let is_shown = old != new && (question == Question::Time || new >= 1.0);
        is_shown.then(|| Self {
            fight,
            question,
            size: (new - old).abs() / new.max(old),
        })
    }

    /// A move that rests on a placeholder cost is less than any other.
    fn compare(&self, other: &Self) -> std::cmp::Ordering {
        let is_real = !self.fight.rests_on_placeholder(self.question);
        let order = is_real.cmp(&!other.fight.rests_on_placeholder(other.question));
        order.then(self.size.total_cmp(&other.size))
    }

    fn describe(&self, candidates: &Candidates<'_>) -> Option<Consequence> {
        let Self {
            fight, question, ..
        } = *self;
        let matchups = fight.own.matchups?;
        let (key, figures) = match question {
            Question::Time => (
                "patch-time-moved",
                matchups.as_ref().map(Matchup::time_phrase),
            ),
            _ => (
                "patch-ratio-moved",
                matchups.as_ref().map(Matchup::ratio_phrase),
            ),
        };
        let arguments = [
            ("other", fight.other.name.clone().into()),
            ("old", figures.old?),
            ("new", fight.mark_placeholder(question, figures.new?)),
        ];
        let causes = fight.causes(question, candidates).into_iter();
        Some(Consequence {
            subject: Some(fight.own.name.clone()),
            ..Consequence::new(
                causes.map(|blame| blame.cause).collect(),
                Phrase::of_game(key, arguments),
            )
        })
    }
}
