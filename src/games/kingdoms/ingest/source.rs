//! One file of the game, loose or in an archive, that has been found but not yet read.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;

use crate::formats::hpi::{self, Member};
use crate::games::kingdoms::rule_set::RuleSet;
use crate::games::kingdoms::unit_file::Origin;
use crate::input::SourceFile;
use crate::problem::{Error, Problem};

/// The game's own unit files, menus and portraits are all under 5 KiB.
const MAX_FILE_BYTES: u32 = 1 << 20;
/// The limit for all the files of one kind in one input, unpacked.
const MAX_TOTAL_BYTES: usize = 64 << 20;

/// What a file is to the game, which its folder and its name decide.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    /// A unit file, with the rule set whose folder holds it, if either does.
    Unit(Option<RuleSet>),
    /// One line of a build menu.
    Menu(RuleSet),
    Portrait,
}

pub(super) struct Source<'a> {
    pub role: Role,
    pub origin: Origin,
    /// The file itself, or its archive.
    pub file: &'a SourceFile,
    pub member: Option<Member>,
    /// 0 for loose files, and from 1 for the archives in the order that the game opens them.
    pub container: usize,
}

/// A file's bytes, or the reason why this file alone cannot be read.
pub(super) type Bytes = Result<Arc<[u8]>, Problem>;

/// The game's choice among the files of one input that have the same path.
#[derive(Default)]
pub(super) struct Choice<'s, 'a> {
    /// The best file comes first.
    pub winners: Vec<&'s Source<'a>>,
    pub hidden: Vec<Hidden<'s, 'a>>,
}

pub(super) struct Hidden<'s, 'a> {
    pub source: &'s Source<'a>,
    /// The index, among the winners, of the file that hides it.
    pub winner: usize,
}

impl<'s, 'a> Choice<'s, 'a> {
    /// A loose file wins, or else the newest member, or else the one in the first archive.
    pub(super) fn among(sources: impl Iterator<Item = &'s Source<'a>>) -> Self {
        let mut ranked: Vec<&Source<'_>> = sources.collect();
        ranked.sort_by_key(|source| (source.date().map(Reverse), source.container));

        let mut choice = Self::default();
        let mut winner_by_path = HashMap::new();
        for source in ranked {
            let path = source.origin.file.to_lowercase();
            let winner = *winner_by_path.entry(path).or_insert(choice.winners.len());
            match choice.winners.get(winner) {
                Some(first) if first.container != source.container => {
                    choice.hidden.push(Hidden { source, winner });
                }
                _ => choice.winners.push(source),
            }
        }
        choice
    }
}

impl Source<'_> {
    pub(super) fn is_unit(&self) -> bool {
        matches!(self.role, Role::Unit(_))
    }

    /// The date of a member. A loose file has none, which sorts before every date.
    fn date(&self) -> Option<u32> {
        self.member.as_ref().map(|member| member.date)
    }

    /// Why this file wins over `loser`.
    pub(super) fn advantage(&self, loser: &Self) -> &'static str {
        if self.member.is_none() {
            "is a loose file"
        } else if self.date() > loser.date() {
            "has a newer date in its archive"
        } else {
            "has the same date, in an archive that the game opens first"
        }
    }

    /// Fails where the whole archive is in doubt.
    fn read(&self) -> Result<Bytes, Problem> {
        let Some(member) = &self.member else {
            return Ok(self.read_loose());
        };
        match hpi::read(&mut self.file.open()?, member, MAX_FILE_BYTES) {
            Ok(bytes) => Ok(Ok(bytes.into())),
            Err(error @ hpi::Error::TooLarge(..)) => Ok(Err(self.problem(&error))),
            Err(error) => Err(self.problem(&error)),
        }
    }

    fn read_loose(&self) -> Bytes {
        let bytes = self.file.head(u64::from(MAX_FILE_BYTES) + 1)?;
        if bytes.len() > MAX_FILE_BYTES as usize {
            return Err(self.problem(&hpi::Error::TooLarge("this file", MAX_FILE_BYTES)));
        }
        Ok(bytes.into())
    }

    fn problem(&self, error: &hpi::Error) -> Problem {
        Problem::new(error.to_string()).in_file(&self.origin.shown)
    }

    /// About how many bytes were handled to get `outcome`, even where that failed.
    fn work(&self, outcome: &Result<Bytes, Problem>) -> usize {
        match (&self.member, outcome) {
            (Some(member), _) => member.bytes_to_handle().min(MAX_FILE_BYTES) as usize,
            (None, Ok(Ok(bytes))) => bytes.len(),
            (None, _) => MAX_FILE_BYTES as usize,
        }
    }
}

/// Reads the files of the input `label` in parallel. Messages call them `what`.
///
/// This fails on a corrupt archive, and once too much has been read. The total only grows, so the
/// order in which the threads run cannot change whether it fails.
pub(super) fn read_all(
    label: &str,
    what: &str,
    sources: &[&Source<'_>],
) -> Result<Vec<Bytes>, Error> {
    let total = AtomicUsize::new(0);
    let outcomes: Vec<_> = sources
        .par_iter()
        .filter(|_| total.load(Ordering::Relaxed) <= MAX_TOTAL_BYTES)
        .map(|source| {
            let outcome = source.read();
            total.fetch_add(source.work(&outcome), Ordering::Relaxed);
            outcome
        })
        .collect();
    if total.into_inner() > MAX_TOTAL_BYTES {
        let limit = MAX_TOTAL_BYTES >> 20;
        let message = format!("the {what} are too large; expected at most {limit} MiB in all");
        return Err(Problem::new(message).in_file(label).into());
    }
    let mut contents = Vec::new();
    let mut corrupt = Vec::new();
    for outcome in outcomes {
        match outcome {
            Ok(bytes) => contents.push(bytes),
            Err(problem) => corrupt.push(problem),
        }
    }
    Error::unless_empty(corrupt)?;
    Ok(contents)
}
