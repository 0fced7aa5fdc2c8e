//! The planners against brute force, which knows nothing of their searches and only simulates.

mod meal;
mod packing;

use crate::games::stoneshard::amount::Amount;
use crate::games::stoneshard::meter::Pair;
use crate::games::stoneshard::rules::{Character, Rates, Rules};

fn meters([hunger, thirst]: [u32; 2]) -> Pair<Amount> {
    Pair {
        hunger: Amount::ONE.times(hunger),
        thirst: Amount::ONE.times(thirst),
    }
}

/// A plain character who starts with this hunger and thirst.
fn starting_at(rules: &Rules, start: [u32; 2]) -> Rates<'_> {
    let character = Character {
        start: meters(start),
        ..Character::default()
    };
    Rates::new(rules, character)
}
