//! One unit file, loose or in an archive, found but not yet read.

use std::cmp::Reverse;

use crate::formats::hpi::{self, Member};
use crate::games::kingdoms::unit::Origin;
use crate::input::SourceFile;
use crate::problem::Problem;

/// The game's own are under 5 KiB.
const MAX_UNIT_BYTES: u32 = 1 << 20;

pub struct Source<'a> {
    /// The index of the rule set whose folder holds it.
    pub folder: Option<usize>,
    pub origin: Origin,
    /// The unit file itself, or its archive.
    pub file: &'a SourceFile,
    pub member: Option<Member>,
    /// 0 for loose files, then each archive in the order that the game opens them.
    pub layer: usize,
}

pub enum Unreadable {
    /// Only this unit is in doubt.
    Unit(Problem),
    Archive(Problem),
}

impl Source<'_> {
    /// The least wins: a loose file, else the newest member, else the first archive.
    pub fn rank(&self) -> impl Ord + use<> {
        (
            self.member.as_ref().map(|member| Reverse(member.date)),
            self.layer,
        )
    }

    /// Why this one wins over `loser`.
    pub fn advantage(&self, loser: &Self) -> &'static str {
        match (&self.member, &loser.member) {
            (Some(own), Some(other)) if own.date > other.date => "has a newer date in its archive",
            (Some(_), _) => "has the same date, in an archive that the game opens first",
            (None, _) => "is a loose file",
        }
    }

    /// About how many bytes were handled to get `outcome`, even where that failed.
    pub fn cost(&self, outcome: &Result<Vec<u8>, Unreadable>) -> usize {
        match (&self.member, outcome) {
            (Some(member), _) => member.bytes_to_handle().min(MAX_UNIT_BYTES) as usize,
            (None, Ok(bytes)) => bytes.len(),
            (None, Err(_)) => MAX_UNIT_BYTES as usize,
        }
    }

    pub fn bytes(&self) -> Result<Vec<u8>, Unreadable> {
        let problem =
            |error: hpi::Error| Problem::new(error.to_string()).in_file(&self.origin.shown);
        let Some(member) = &self.member else {
            let bytes = self
                .file
                .head(u64::from(MAX_UNIT_BYTES) + 1)
                .map_err(Unreadable::Unit)?;
            if bytes.len() > MAX_UNIT_BYTES as usize {
                return Err(Unreadable::Unit(problem(hpi::Error::TooLarge(
                    "this file",
                    MAX_UNIT_BYTES,
                ))));
            }
            return Ok(bytes);
        };
        let mut archive = self.file.open().map_err(Unreadable::Archive)?;
        hpi::read(&mut archive, member, MAX_UNIT_BYTES).map_err(|error| match error {
            hpi::Error::TooLarge(..) => Unreadable::Unit(problem(error)),
            _ => Unreadable::Archive(problem(error)),
        })
    }
}
