//! Patch review: what changed between two versions, and what follows from it.
//!
//! ```text
//! sources ──► sides (tables) ──► changed rows ──► each game's explanation ──► report ──► formats
//! ```
//!
//! All of it works from tables, so inputs, a built folder, one CSV and a git revision compare alike. It knows no game.

pub mod cells;
mod comparison;
mod history;
mod output;
mod phrase;
mod report;
mod side;
mod tables;

pub use comparison::{Comparison, Pairing, compare};
pub use history::{History, HistoryPages};
pub use output::{Format, render};
pub use phrase::{Name, Phrase, Voice};
pub use report::{
    Better, Cause, Change, Consequence, Entry, Explanation, Figure, Flip, Report, Status,
};
pub use side::Source;
pub use tables::{Row, RowChange, Rows, gather};
