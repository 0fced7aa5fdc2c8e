//! File syntax. Nothing here knows a game.

pub mod executable;
pub mod hpi;
pub mod json;
pub mod loose_json;
pub mod number;
pub mod pcx;
pub mod sheet;
pub mod string_array;
pub mod tdf;
pub mod text;
pub mod toml;
pub mod verbatim;
