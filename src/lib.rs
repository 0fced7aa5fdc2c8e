//! Turns a game's own files into its reference tables, its wiki and its patch notes.
//!
//! The commands, the tables and the page addresses are the interface; [`CommandLine`] runs
//! a command from Rust. `docs/architecture.md` describes the inside.

mod build;
mod cli;
mod console;
mod diff;
mod export;
mod formats;
mod games;
mod import;
mod init;
mod input;
mod lookup;
mod output;
mod problem;
mod project;
mod query;
mod render;
mod serve;
mod table;
mod threads;

pub use cli::CommandLine;
