//! Turns a game's own files into its reference tables, its wiki and its patch notes.
//!
//! The commands, the tables and the page addresses are the interface; [`CommandLine`] runs
//! a command from Rust. `docs/contributing/architecture.md` describes the inside.

mod cli;
mod combat;
mod diff;
mod export;
mod formats;
mod game;
mod games;
mod input;
mod lookup;
mod output;
mod paths;
mod problem;
mod project;
mod render;
mod scope;
mod site;
mod table;
mod threads;
mod wording;

pub use cli::CommandLine;
