//! The changed matchups, pair by pair: the verdicts that flip, and the largest moves that flip none.
//!
//! Every verdict and figure here is read from the tables. The rules are asked only for causes.

use std::collections::BTreeMap;

use rayon::prelude::*;

use super::causes::{Question, Suspects};
use super::stats::Catalogues;
use super::{PARTIAL, UNCONFIRMED};
use crate::diff::{Comparison, Consequence, Flip, Phrase, Row};
use crate::games::kingdoms::tables::MATCHUPS;

const VERDICTS: [(&str, Question); 2] = [("duel", Question::Duel), ("mana", Question::Mana)];

/// Two units, the lesser id first, and the old and new row of each as the attacker. A lone file holds only one direction.
struct Fight<'a> {
    ids: [&'a str; 2],
    rows: [Option<(Row<'a>, Row<'a>)>; 2],
}

fn reversed(verdict: &str) -> &str {
    match verdict {
        "win" => "loss",
        "loss" => "win",
        same => same,
    }
}

/// `value`, then the marks that `row` has in the columns `PREFIXunconfirmed` and `PREFIXpartial`.
fn marked(value: Phrase, row: Row<'_>, prefix: &str) -> Phrase {
    let marks = [("unconfirmed", UNCONFIRMED), ("partial", PARTIAL)].into_iter();
    let marks = marks
        .filter(|(column, _)| row.flag(&format!("{prefix}{column}")))
        .map(|(_, mark)| Phrase::Mark(mark));
    Phrase::Joined([value].into_iter().chain(marks).collect(), "")
}

fn time(row: Row<'_>) -> Option<Phrase> {
    let seconds = Phrase::message(
        "kingdoms-patch-seconds",
        [("seconds", Phrase::Number(row.number("seconds")?))],
    );
    Some(marked(seconds, row, ""))
}

fn ratio(row: Row<'_>) -> Option<Phrase> {
    let times = Phrase::message(
        "kingdoms-patch-ratio",
        [("ratio", Phrase::Number(row.number("mana_ratio")?))],
    );
    Some(marked(times, row, "pair_"))
}

impl<'a> Fight<'a> {
    /// The old and new verdict from the side of `unit`, if they differ.
    fn flip(&self, kind: &str, unit: usize) -> Option<[&'a str; 2]> {
        [unit, 1 - unit].into_iter().find_map(|attacker| {
            let (old, new) = self.rows[attacker]?;
            let verdicts = [old.find(kind)?, new.find(kind)?];
            (verdicts[0] != verdicts[1]).then(|| {
                if attacker == unit {
                    verdicts
                } else {
                    verdicts.map(reversed)
                }
            })
        })
    }

    fn either_row(&self) -> (Row<'a>, Row<'a>) {
        self.rows[0]
            .or(self.rows[1])
            .expect("a fight is made from a row")
    }

    /// The figures behind the new verdict, from the side of `unit`.
    fn grounds(&self, kind: &str, unit: usize, verdict: &str, other: &Phrase) -> Option<Phrase> {
        let [own, theirs] =
            [unit, 1 - unit].map(|attacker| self.rows[attacker].map(|(_, new)| new));
        let is_harmless =
            |row: Option<Row<'_>>| row.is_some_and(|row| row.text("status") == "harmless");
        match verdict {
            "win" if is_harmless(theirs) => Some(Phrase::message(
                "kingdoms-patch-unhurt",
                [("other", other.clone())],
            )),
            "loss" if is_harmless(own) => Some(Phrase::message(
                "kingdoms-patch-harmless",
                [("other", other.clone())],
            )),
            _ if kind == "duel" => Some(Phrase::message(
                "kingdoms-patch-times",
                [("own", time(own?)?), ("other", time(theirs?)?)],
            )),
            "win" => ratio(own?),
            "loss" => ratio(theirs?),
            _ => None,
        }
    }

    /// "now loses the duel to Warrior (11.9 s against 10.8 s), was a win", from the side of `unit`.
    fn account(&self, kind: &str, unit: usize, catalogues: &Catalogues) -> Option<Phrase> {
        let ([was, is], (old, new)) = (self.flip(kind, unit)?, self.either_row());
        let other = Phrase::from(catalogues.name(self.ids[1 - unit]));
        let parts = vec![("verdict", is.into()), ("other", other.clone())];
        let now = Phrase::Message(
            if kind == "duel" {
                "kingdoms-patch-now-duel"
            } else {
                "kingdoms-patch-now-mana"
            },
            parts,
        );
        let now = match self.grounds(kind, unit, is, &other) {
            Some(grounds) => {
                let has_marks = grounds.holds(UNCONFIRMED) || grounds.holds(PARTIAL);
                let now = if has_marks {
                    now
                } else {
                    marked(now, new, "pair_")
                };
                Phrase::message(
                    "kingdoms-patch-grounds",
                    [("now", now), ("grounds", grounds)],
                )
            }
            None => marked(now, new, "pair_"),
        };
        let was = marked(
            Phrase::message("kingdoms-patch-was", [("verdict", was.into())]),
            old,
            "pair_",
        );
        Some(Phrase::Joined(vec![now, was], ", "))
    }

    /// Its largest move, as a share of the larger figure: the attacker, and the question that it answers.
    fn largest_move(&self) -> Option<(f64, usize, Question)> {
        let size = |attacker: usize, question| {
            let (old, new) = self.rows[attacker]?;
            let column = if question == Question::Time {
                "seconds"
            } else {
                "mana_ratio"
            };
            let (was, is) = (old.number(column)?, new.number(column)?);
            // A ratio is shown beside its winner.
            let is_shown = was != is && (question == Question::Time || is >= 1.0);
            is_shown.then(|| ((is - was).abs() / is.max(was), attacker, question))
        };
        let moves = [Question::Mana, Question::Time]
            .into_iter()
            .flat_map(|question| [size(0, question), size(1, question)]);
        moves.flatten().max_by(|x, y| x.0.total_cmp(&y.0))
    }
}

pub struct Fights<'a> {
    fights: Vec<Fight<'a>>,
    catalogues: &'a Catalogues,
    suspects: &'a Suspects<'a>,
}

impl<'a> Fights<'a> {
    /// Leaves out mirrors, and the pairs of a unit that only one side has.
    pub fn new(
        comparison: &'a Comparison<'_>,
        catalogues: &'a Catalogues,
        suspects: &'a Suspects<'a>,
    ) -> Self {
        let mut pairs = BTreeMap::<[&str; 2], [_; 2]>::new();
        for rows in comparison
            .changed(&MATCHUPS.name)
            .filter_map(|row| row.both())
        {
            let (attacker, defender) = (rows.1.text("attacker"), rows.1.text("defender"));
            if attacker != defender {
                let ids = [attacker.min(defender), attacker.max(defender)];
                pairs.entry(ids).or_default()[usize::from(attacker > defender)] = Some(rows);
            }
        }
        Self {
            fights: pairs
                .into_iter()
                .map(|(ids, rows)| Fight { ids, rows })
                .collect(),
            catalogues,
            suspects,
        }
    }

    /// The duels, then mana for mana.
    pub fn flips(&self) -> Vec<Consequence> {
        let of_kind = |&(kind, question): &(&'static str, Question)| -> Vec<_> {
            self.fights
                .par_iter()
                .filter_map(|fight| self.flip(fight, kind, question))
                .collect()
        };
        VERDICTS.iter().flat_map(of_kind).collect()
    }

    fn flip(
        &self,
        fight: &Fight<'_>,
        kind: &'static str,
        question: Question,
    ) -> Option<Consequence> {
        let ([old, new], [a, b]) = (
            fight.flip(kind, 0)?.map(str::to_owned),
            fight.ids.map(str::to_owned),
        );
        let rows = fight.either_row();
        let has = |mark| rows.0.flag(mark) || rows.1.flag(mark);
        let causes = self.suspects.causes(fight.ids, question);
        let subject = causes.first().map_or(0, |(owner, _)| *owner);
        let name = |unit: usize| self.catalogues.name(fight.ids[unit]);
        Some(Consequence {
            causes: causes.into_iter().map(|(_, cause)| cause).collect(),
            subject: Some(name(subject)),
            text: fight.account(kind, subject, self.catalogues)?,
            counterpart: Some((
                name(1 - subject),
                fight.account(kind, 1 - subject, self.catalogues)?,
            )),
            flip: Some(Flip {
                kind,
                a,
                b,
                old,
                new,
                unconfirmed: has("pair_unconfirmed"),
                partial: has("pair_partial"),
            }),
        })
    }

    pub fn largest_moves(&self, most: usize) -> Vec<Consequence> {
        let steady = self.fights.iter().filter(|fight| {
            VERDICTS
                .iter()
                .all(|(kind, _)| fight.flip(kind, 0).is_none())
        });
        let mut moves: Vec<_> = steady
            .filter_map(|fight| Some((fight.largest_move()?, fight)))
            .collect();
        moves.sort_by(|x, y| y.0.0.total_cmp(&x.0.0));
        let describe =
            |&((_, attacker, question), fight): &((f64, usize, Question), &Fight<'_>)| {
                let (ids, (old, new)) = (
                    [fight.ids[attacker], fight.ids[1 - attacker]],
                    fight.rows[attacker]?,
                );
                let (key, old, new) = match question {
                    Question::Time => ("kingdoms-patch-time-moved", time(old)?, time(new)?),
                    _ => ("kingdoms-patch-ratio-moved", ratio(old)?, ratio(new)?),
                };
                let text = Phrase::message(
                    key,
                    [
                        ("other", self.catalogues.name(ids[1]).into()),
                        ("old", old),
                        ("new", new),
                    ],
                );
                let causes = self
                    .suspects
                    .causes(ids, question)
                    .into_iter()
                    .map(|(_, cause)| cause)
                    .collect();
                Some(Consequence {
                    subject: Some(self.catalogues.name(ids[0])),
                    ..Consequence::new(causes, text)
                })
            };
        moves.iter().take(most).filter_map(describe).collect()
    }
}
