//! File syntax. Nothing here knows a game.

pub(crate) mod executable;
pub(crate) mod hpi;
pub(crate) mod json;
pub(crate) mod loose_json;
pub(crate) mod number;
pub(crate) mod pcx;
pub(crate) mod sheet;
pub(crate) mod string_array;
pub(crate) mod tdf;
pub(crate) mod text;
pub(crate) mod toml;
pub(crate) mod verbatim;
