//! What is special to each game. Games never import each other.

pub(crate) mod dnd;
pub(crate) mod kingdoms;
pub(crate) mod pack;
pub(crate) mod stoneshard;
