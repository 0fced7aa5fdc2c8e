//! Battles: an estimate of what armies do on a field.

mod figures;

pub use figures::{Body, Constants, Shot};
