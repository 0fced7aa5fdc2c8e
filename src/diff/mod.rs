//! Patch review: what changed between two versions, and what follows from it.
//!
//! ```text
//! two sides (tables) ──► changed rows ──► each game's explanation ──► report ──► formats
//! ```
//!
//! All of it works from tables, so inputs, a built folder, one CSV and a git revision compare
//! alike. It knows no game.

mod both;
mod change;
mod comparison;
mod deferred;
mod narrowing;
pub(crate) mod output;
mod pairing;
mod phrase;
mod report;
mod side;
mod tables;

pub(crate) use both::Both;
pub(crate) use change::{Better, Change, Figure};
pub(crate) use comparison::{Comparison, Games};
pub(crate) use pairing::{Pairing, compare};
pub(crate) use phrase::{Name, Names, Phrase, Translator};
pub(crate) use report::{
    AllFlips, Cause, Consequence, Entry, Explanation, Flip, MovedFigure, Overflow, Report, Section,
    Status, TableCounts, VerdictFlip,
};
pub(crate) use side::{Content, Extension, Extent, Side, TableFile};
pub(crate) use tables::{
    CsvText, LinePairs, Row, RowChange, Rows, TableDiff, pair_files, repeated_key,
};
