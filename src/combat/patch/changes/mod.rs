//! The rows of the matchups that a patch changes.
//!
//! A game of 5,000 units has 25 million rows, and a patch may change them all. So the rows are seen
//! one at a time, and only those that flip a verdict, or are among the largest moves, are kept.
//! They come from the quickest of three sources that applies:
//!
//! - `computed`, where both sides were read from inputs. It fights only the pairs that differ.
//! - `stored`, where the files are as we write them. It reads the two versions side by side.
//! - The general comparison of tables, which takes any file and reports what is wrong with it.

mod census;
mod computed;
mod stored;

use std::collections::BTreeSet;

use rayon::prelude::*;

use super::causes::{Candidates, Question};
use super::matchup::Matchup;
use super::moves::Moves;
use super::participants::Participants;
use super::versions::Versions;
use crate::combat::tables::MATCHUPS;
use crate::combat::{Definition, Duel, Fighter, Rules};
use crate::diff::{Both, Comparison, RowChange, TableCounts};
use crate::problem::Result;
use census::Census;

/// One unit's results against another, before and after. The units are indexes into
/// [`Participants`].
#[derive(Debug, Clone, Copy)]
pub(super) struct ChangedRow {
    pub attacker: u32,
    pub defender: u32,
    pub matchups: Both<Matchup>,
}

impl ChangedRow {
    /// The two units in order, which both directions of a fight share.
    pub(super) fn pair(&self) -> [u32; 2] {
        [
            self.attacker.min(self.defender),
            self.attacker.max(self.defender),
        ]
    }

    fn flips(&self) -> bool {
        let mut questions = [Question::Duel, Question::Cost].into_iter();
        questions.any(|question| Matchup::flip(self.matchups, question).is_some())
    }
}

/// What is kept of the changed rows.
#[derive(Default)]
pub(super) struct Changes {
    pub flipped: Vec<ChangedRow>,
    pub moves: Moves,
    /// How many rows changed, with those that were not kept.
    changed_rows: usize,
}

/// The changes in a comparison's matchups.
pub(super) struct Found {
    pub participants: Participants,
    pub changes: Changes,
    /// The table's counts, if the comparison left the table to the game.
    pub counts: Option<TableCounts>,
    /// Whether both sides have both verdicts.
    pub is_complete: bool,
}

impl Changes {
    /// Takes a row that differs between the two sides.
    fn add(&mut self, row: ChangedRow, participants: &Participants) {
        self.changed_rows += 1;
        if row.attacker == row.defender {
            return;
        }
        if row.flips() {
            self.flipped.push(row);
        } else {
            self.moves.add(row, participants);
        }
    }

    pub(super) fn merge(mut self, mut other: Self) -> Self {
        if self.flipped.len() < other.flipped.len() {
            std::mem::swap(&mut self.flipped, &mut other.flipped);
        }
        self.flipped.reserve_exact(other.flipped.len());
        self.flipped.extend(other.flipped);
        self.moves.merge(other.moves);
        self.changed_rows += other.changed_rows;
        self
    }

    /// Fights these pairs of ids before and after, where there are no rows to compare.
    pub(super) fn of_pairs(
        pairs: &[[&str; 2]],
        participants: &Participants,
        candidates: &Candidates<'_>,
    ) -> Self {
        let directions = pairs
            .par_iter()
            .flat_map_iter(|&[own, other]| [[own, other], [other, own]]);
        directions
            .filter_map(|ids| fight(ids, participants, candidates))
            .fold(Self::default, |mut changes, row| {
                changes.add(row, participants);
                changes
            })
            .reduce(Self::default, Self::merge)
    }
}

fn fight(
    ids: [&str; 2],
    participants: &Participants,
    candidates: &Candidates<'_>,
) -> Option<ChangedRow> {
    let attacker = candidates.fighters(ids[0])?;
    let defender = candidates.fighters(ids[1])?;
    Some(ChangedRow {
        attacker: participants.index(ids[0])?,
        defender: participants.index(ids[1])?,
        matchups: Both {
            old: matchup(candidates.rules.old, &attacker.old, &defender.old)?,
            new: matchup(candidates.rules.new, &attacker.new, &defender.new)?,
        },
    })
}

fn matchup(rules: &dyn Rules, attacker: &Fighter, defender: &Fighter) -> Option<Matchup> {
    let duel = Duel::between(rules, attacker, defender).ok()?;
    Some(Matchup::of_pair(&duel.pair()))
}

pub(super) fn find(
    comparison: &Comparison<'_>,
    versions: &Versions<'_>,
    candidates: &Candidates<'_>,
) -> Result<Found> {
    let definition = versions.definition();
    let Some(files) = comparison.deferred_files(MATCHUPS) else {
        let rows = comparison.changed(MATCHUPS).collect();
        let mut found = of_rows(rows, versions, candidates);
        found.is_complete =
            has_verdicts(definition, |name| comparison.covers_column(MATCHUPS, name));
        return Ok(found);
    };

    let participants = Participants::new(versions, candidates, BTreeSet::new());
    let census = Census::new(comparison, versions, &participants);
    let changes = computed::changes(comparison, &census, &participants)
        .or_else(|| stored::changes(files, &census, &participants, definition));
    if let Some(changes) = changes {
        return Ok(Found {
            counts: Some(census.counts(changes.changed_rows)),
            participants,
            changes,
            is_complete: true,
        });
    }

    let table = comparison.compare_deferred()?;
    let mut found = of_rows(table.rows().collect(), versions, candidates);
    found.is_complete = has_verdicts(definition, |name| table.compares(name));
    found.counts = Some(table.counts());
    Ok(found)
}

fn has_verdicts(definition: &Definition, compares: impl Fn(&str) -> bool) -> bool {
    compares("duel") && compares(&definition.cost_word)
}

/// Takes the rows from the general comparison, which may name units that no other table has.
fn of_rows(
    rows: Vec<RowChange<'_>>,
    versions: &Versions<'_>,
    candidates: &Candidates<'_>,
) -> Found {
    let ids = rows.iter().flat_map(|row| row.latest.key());
    let participants = Participants::new(versions, candidates, ids.collect());
    let mut changes = Changes::default();
    for (old, new) in rows.iter().filter_map(RowChange::both) {
        let attacker = participants.index(new.text("attacker"));
        let defender = participants.index(new.text("defender"));
        if let (Some(attacker), Some(defender)) = (attacker, defender) {
            let matchups = Both { old, new }.map(|row| Matchup::of_row(row, versions.definition()));
            changes.add(
                ChangedRow {
                    attacker,
                    defender,
                    matchups,
                },
                &participants,
            );
        }
    }
    Found {
        participants,
        changes,
        counts: None,
        is_complete: true,
    }
}
