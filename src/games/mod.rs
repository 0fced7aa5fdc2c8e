//! What is special to each game. Games never import each other.

pub mod dnd;
pub mod kingdoms;
pub mod pack;
pub mod stoneshard;
