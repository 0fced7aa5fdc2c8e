//! File syntax. Nothing here knows a game.

pub mod number;
pub mod sheet;
pub mod tdf;
pub mod text;
pub mod toml;
