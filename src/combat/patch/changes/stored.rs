//! The changed matchups of files that are exactly as we write them.
//!
//! Two versions of a file list the same pairs in the same order, but for the rows of a unit that
//! was added, was removed or changed its faction. So both are read side by side, and only the lines
//! that differ are parsed. At anything else, such as a spreadsheet's quotes or another order, every
//! function here gives `None`, and the general comparison takes over.

use std::collections::HashMap;

use rayon::prelude::*;

use super::census::{Census, Presence};
use super::{ChangedRow, Changes};
use crate::combat::Definition;
use crate::combat::patch::matchup::Matchup;
use crate::combat::patch::participants::Participants;
use crate::combat::tables::matchups_header;
use crate::diff::{Both, LinePairs, TableFile, pair_files};

/// What is found in some of the files.
#[derive(Default)]
struct Findings {
    changes: Changes,
    /// The lines of the units that changed faction, whose other version is in another file.
    moved: Both<Vec<String>>,
    rows: Both<usize>,
}

/// What a line is to the comparison.
#[derive(Clone, Copy, PartialEq)]
enum Line {
    /// The other version of the file has the same pair, given by the indexes of its participants.
    Paired([u32; 2]),
    /// Another file of the other side has the same pair.
    Moved([u32; 2]),
    Unpaired,
    /// The file has ended.
    End,
}

struct Reader<'a> {
    census: &'a Census<'a>,
    participants: &'a Participants,
    header: String,
}

pub(super) fn changes(
    files: &Both<Vec<&TableFile<'_>>>,
    census: &Census<'_>,
    participants: &Participants,
    definition: &Definition,
) -> Option<Changes> {
    let reader = Reader {
        census,
        participants,
        header: matchups_header(definition),
    };
    let pairs = pair_files(&files.old, &files.new).into_par_iter();
    let findings =
        pairs
            .map(|files| reader.read(files))
            .try_reduce(Findings::default, |mut all, more| {
                all.changes = all.changes.merge(more.changes);
                all.moved.old.extend(more.moved.old);
                all.moved.new.extend(more.moved.new);
                all.rows.old += more.rows.old;
                all.rows.new += more.rows.new;
                Some(all)
            })?;
    // Equal lines were not parsed, but a row that is repeated or missing shows in their number.
    if findings.rows != census.units.map(|units| units.pow(2)) {
        return None;
    }
    reader.pair_moved(findings)
}

impl Reader<'_> {
    fn read(&self, files: Both<Option<&TableFile<'_>>>) -> Option<Findings> {
        let mut findings = Findings::default();
        let mut lines = LinePairs::open(files, &self.header)?;
        loop {
            let texts = lines.next_difference()?;
            let kinds = Both {
                old: self.classify(texts.old, Presence::OnlyNew)?,
                new: self.classify(texts.new, Presence::OnlyOld)?,
            };
            match (kinds.old, kinds.new) {
                (Line::End, Line::End) => {
                    findings.rows = lines.counts();
                    return Some(findings);
                }
                (Line::Paired(old), Line::Paired(new)) if old == new => {
                    findings
                        .changes
                        .add(changed_row(old, texts)?, self.participants);
                    lines.pass_old();
                    lines.pass_new();
                }
                (Line::Moved(_) | Line::Unpaired, _) => {
                    if kinds.old != Line::Unpaired {
                        findings.moved.old.push(texts.old.to_owned());
                    }
                    lines.pass_old();
                }
                (_, Line::Moved(_) | Line::Unpaired) => {
                    if kinds.new != Line::Unpaired {
                        findings.moved.new.push(texts.new.to_owned());
                    }
                    lines.pass_new();
                }
                _ => return None,
            }
        }
    }

    /// `impossible` is the presence of a unit that this side cannot have a row for.
    fn classify(&self, line: &str, impossible: Presence) -> Option<Line> {
        if line.is_empty() {
            return Some(Line::End);
        }
        let mut ids = line.split(',');
        let attacker = *self.census.by_id.get(ids.next()?)?;
        let defender = *self.census.by_id.get(ids.next()?)?;
        match (attacker, defender) {
            (
                Presence::Both {
                    participant: own,
                    has_moved: own_moved,
                },
                Presence::Both {
                    participant: other,
                    has_moved: other_moved,
                },
            ) => Some(if own_moved || other_moved {
                Line::Moved([own, other])
            } else {
                Line::Paired([own, other])
            }),
            _ if attacker == impossible || defender == impossible => None,
            _ => Some(Line::Unpaired),
        }
    }

    fn pair_moved(&self, findings: Findings) -> Option<Changes> {
        let Findings {
            mut changes, moved, ..
        } = findings;
        let mut old_lines = HashMap::new();
        for old in &moved.old {
            old_lines.insert(self.moved_pair(old)?, old.as_str());
        }
        for new in &moved.new {
            let pair = self.moved_pair(new)?;
            let old = old_lines.remove(&pair)?;
            if old != new {
                changes.add(changed_row(pair, Both { old, new })?, self.participants);
            }
        }
        (moved.old.len() == moved.new.len()).then_some(changes)
    }

    fn moved_pair(&self, line: &str) -> Option<[u32; 2]> {
        match self.classify(line, Presence::LeftOut)? {
            Line::Moved(pair) => Some(pair),
            _ => None,
        }
    }
}

fn changed_row([attacker, defender]: [u32; 2], lines: Both<&str>) -> Option<ChangedRow> {
    Some(ChangedRow {
        attacker,
        defender,
        matchups: Both {
            old: Matchup::of_line(lines.old)?,
            new: Matchup::of_line(lines.new)?,
        },
    })
}
