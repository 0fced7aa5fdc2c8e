//! Which changes bear on a fight, found by fighting it again with each change made, and unmade, alone.

use std::collections::HashMap;

use rayon::prelude::*;

use super::stats::{Catalogues, Stats};
use crate::diff::{Cause, Entry};
use crate::games::kingdoms::rules::{Outcome, Pair, pair};
use crate::games::kingdoms::unit::Unit;

/// What is asked of a fight.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Question {
    Duel,
    Mana,
    /// How long the first unit takes to kill the second.
    Time,
}

/// A verdict, and the figures that decide it.
#[derive(PartialEq)]
struct Answer {
    verdict: Outcome,
    figures: Option<(f64, f64)>,
}

impl Question {
    fn ask(self, [a, b]: [&Unit; 2]) -> Answer {
        let Pair {
            attack,
            reply,
            duel,
            mana,
            mana_ratio,
            ..
        } = pair(a, b);
        match self {
            Self::Duel => Answer {
                verdict: duel,
                figures: reply.seconds().zip(attack.seconds()),
            },
            Self::Mana => Answer {
                verdict: mana,
                figures: mana_ratio.map(|ratio| (ratio, 1.0)),
            },
            Self::Time => Answer {
                verdict: Outcome::None,
                figures: attack.seconds().map(|seconds| (0.0, seconds)),
            },
        }
    }
}

impl Answer {
    /// How far the first unit is ahead.
    fn lead(&self) -> f64 {
        self.figures.map_or(0.0, |(more, less)| more - less)
    }
}

/// One change of one unit.
struct Suspect<'a> {
    cause: Cause,
    stat: &'a str,
    /// The old unit with only this change, and the new unit with all but this.
    made: Unit,
    unmade: Unit,
}

struct Versions<'a> {
    stats: [&'a Stats; 2],
    old: Unit,
    new: Unit,
    suspects: Vec<Suspect<'a>>,
}

/// Every unit that both sides have, with its changes.
pub struct Suspects<'a>(HashMap<&'a str, Versions<'a>>);

impl<'a> Suspects<'a> {
    pub fn new(entries: &'a [Entry], catalogues: &'a Catalogues) -> Self {
        let places: HashMap<&str, usize> = entries
            .iter()
            .enumerate()
            .map(|(index, entry)| (&*entry.id, index))
            .collect();
        let versions = |(id, old): (&'a str, &'a Stats)| {
            let new = catalogues.new.get(id)?;
            let suspects = places.get(id).into_iter().flat_map(|&entry| {
                entries[entry]
                    .changes
                    .iter()
                    .enumerate()
                    .map(move |(change, found)| Suspect {
                        cause: Cause { entry, change },
                        stat: &found.stat,
                        made: old.with(&found.stat, new).unit(),
                        unmade: new.with(&found.stat, old).unit(),
                    })
            });
            let (before, after) = (old.unit(), new.unit());
            let suspects = suspects
                .filter(|suspect| suspect.made != before || suspect.unmade != after)
                .collect();
            Some((
                id,
                Versions {
                    stats: [old, new],
                    old: before,
                    new: after,
                    suspects,
                },
            ))
        };
        Self(
            catalogues
                .old
                .all()
                .collect::<Vec<_>>()
                .into_par_iter()
                .filter_map(versions)
                .collect(),
        )
    }

    /// The changes that bear on the answer, the most decisive first, each with which of the two units it belongs to.
    pub fn causes(&self, ids: [&str; 2], question: Question) -> Vec<(usize, Cause)> {
        let (Some(a), Some(b)) = (self.0.get(ids[0]), self.0.get(ids[1])) else {
            return Vec::new();
        };
        let (before, after) = (
            question.ask([&a.old, &b.old]),
            question.ask([&a.new, &b.new]),
        );
        let direction = (after.lead() - before.lead()).signum();
        let mut found = Vec::new();
        for (owner, suspect) in all_suspects([a, b]) {
            let (mut made, mut unmade) = ([&a.old, &b.old], [&a.new, &b.new]);
            (made[owner], unmade[owner]) = (&suspect.made, &suspect.unmade);
            let (made, unmade) = (question.ask(made), question.ask(unmade));
            if made != before || unmade != after {
                let decides = u8::from(made.verdict == after.verdict)
                    + u8::from(unmade.verdict != after.verdict);
                let push = (made.lead() - before.lead() + after.lead() - unmade.lead()) * direction;
                found.push((decides, push, owner, suspect.cause));
            }
        }
        if found.is_empty() && before != after {
            return joint_causes([a, b], question);
        }
        found.sort_by(|x, y| y.0.cmp(&x.0).then(y.1.total_cmp(&x.1)));
        found
            .into_iter()
            .map(|(_, _, owner, cause)| (owner, cause))
            .collect()
    }
}

fn all_suspects<'v, 'a>(
    units: [&'v Versions<'a>; 2],
) -> impl Iterator<Item = (usize, &'v Suspect<'a>)> {
    units
        .into_iter()
        .enumerate()
        .flat_map(|(owner, unit)| unit.suspects.iter().map(move |suspect| (owner, suspect)))
}

/// Where no change matters alone, as when any two of three save a hit: those that matter as they are made in turn,
/// starting from each.
fn joint_causes(units: [&Versions<'_>; 2], question: Question) -> Vec<(usize, Cause)> {
    let ask = |stats: &[Stats; 2]| question.ask([&stats[0].unit(), &stats[1].unit()]);
    let mut found = Vec::new();
    let suspects = Vec::from_iter(all_suspects(units));
    for first in 0..suspects.len() {
        let mut stats = units.map(|unit| unit.stats[0].clone());
        for &(owner, suspect) in suspects[first..].iter().chain(&suspects[..first]) {
            let before = ask(&stats);
            stats[owner] = stats[owner].with(suspect.stat, units[owner].stats[1]);
            if ask(&stats) != before && !found.contains(&(owner, suspect.cause)) {
                found.push((owner, suspect.cause));
            }
        }
    }
    found
}
