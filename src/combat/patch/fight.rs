//! One flipped verdict, in words.

use super::causes::Question;
use super::matchup::Matchup;
use super::participants::Participant;
use super::{PARTIAL, PLACEHOLDER, UNCONFIRMED};
use crate::combat::Outcome;
use crate::diff::{Both, Consequence, Flip, Phrase};

/// Two units before and after a change, seen from the side of `own`.
#[derive(Clone, Copy)]
pub(super) struct Fight<'a> {
    pub own: Standpoint<'a>,
    pub other: Standpoint<'a>,
}

/// One of a fight's units, with its results against the other.
#[derive(Clone, Copy)]
pub(super) struct Standpoint<'a> {
    pub participant: &'a Participant,
    /// A lone file of matchups holds only one direction.
    pub matchups: Option<Both<Matchup>>,
}

impl Standpoint<'_> {
    fn flip(self, question: Question) -> Option<Both<Outcome>> {
        Matchup::flip(self.matchups?, question)
    }
}

impl Fight<'_> {
    fn reversed(self) -> Self {
        Self {
            own: self.other,
            other: self.own,
        }
    }

    /// Whether the answer to this question rests on a placeholder cost.
    pub(super) fn rests_on_placeholder(self, question: Question) -> bool {
        question == Question::Cost
            && (self.own.participant.has_placeholder_cost
                || self.other.participant.has_placeholder_cost)
    }

    /// The old verdict and the new, if they differ.
    pub(super) fn verdicts(self, question: Question) -> Option<Both<Outcome>> {
        let own = self.own.flip(question);
        own.or_else(|| Some(self.other.flip(question)?.map(Outcome::reversed)))
    }

    /// The results of either direction, for what both share.
    fn either_direction(self) -> Option<Both<Matchup>> {
        self.own.matchups.or(self.other.matchups)
    }

    /// The flip of one verdict, without its causes. `own` must have the lesser id.
    pub(super) fn describe(
        self,
        question: Question,
        kind: &str,
        is_about_other: bool,
    ) -> Option<Consequence> {
        let verdicts = self.verdicts(question)?;
        let marks = self.either_direction()?.map(|matchup| matchup.pair_marks);
        let flip = Flip {
            kind: kind.to_owned(),
            a: self.own.participant.name.id.clone(),
            b: self.other.participant.name.id.clone(),
            old: verdicts.old.as_str().to_owned(),
            new: verdicts.new.as_str().to_owned(),
            unconfirmed: marks.old.unconfirmed || marks.new.unconfirmed,
            partial: marks.old.partial || marks.new.partial,
            placeholder: self.rests_on_placeholder(question),
        };
        let subject = if is_about_other {
            self.reversed()
        } else {
            self
        };
        let from_other_side = subject.reversed().account(question)?;
        Some(Consequence {
            subject: Some(subject.own.participant.name.clone()),
            counterpart: Some((subject.other.participant.name.clone(), from_other_side)),
            flip: Some(flip),
            ..Consequence::new(Vec::new(), subject.account(question)?)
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
        let other = self.other.participant.name.clone().into();
        let mut now = Phrase::of_game(
            key,
            [("verdict", verdicts.new.as_str().into()), ("other", other)],
        );

        let grounds = self.grounds(question, verdicts.new);
        let grounds_have_marks = match &grounds {
            Some(grounds) => grounds.holds(UNCONFIRMED) || grounds.holds(PARTIAL),
            None => false,
        };
        if !grounds_have_marks {
            now = marks.new.after(now);
        }
        if self.rests_on_placeholder(question) {
            now = Phrase::Joined(vec![now, Phrase::Mark(PLACEHOLDER)], "");
        }
        if let Some(grounds) = grounds {
            now = Phrase::of_game("patch-grounds", [("now", now), ("grounds", grounds)]);
        }
        let was = Phrase::of_game("patch-was", [("verdict", verdicts.old.as_str().into())]);
        Some(Phrase::Joined(vec![now, marks.old.after(was)], ", "))
    }

    /// The figures behind the new verdict.
    fn grounds(self, question: Question, verdict: Outcome) -> Option<Phrase> {
        let own = self.own.matchups.map(|matchups| matchups.new);
        let other = self.other.matchups.map(|matchups| matchups.new);
        let other_name = [("other", self.other.participant.name.clone().into())];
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
}
