//! The ways in which a table settles the hit die of a new level.

use super::{Distribution, fixed_value};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Method {
    Fixed,
    Max,
    Roll,
    RerollOnesOnce,
    RerollOnesAlways,
    Advantage,
    AtLeastFixed,
}

impl Method {
    pub const ALL: [Self; 7] = [
        Self::Fixed,
        Self::Max,
        Self::Roll,
        Self::RerollOnesOnce,
        Self::RerollOnesAlways,
        Self::Advantage,
        Self::AtLeastFixed,
    ];

    pub fn id(self) -> &'static str {
        match self {
            Self::Fixed => "fixed",
            Self::Max => "max",
            Self::Roll => "roll",
            Self::RerollOnesOnce => "reroll-ones-once",
            Self::RerollOnesAlways => "reroll-ones-always",
            Self::Advantage => "advantage",
            Self::AtLeastFixed => "at-least-fixed",
        }
    }

    pub fn is_random(self) -> bool {
        !matches!(self, Self::Fixed | Self::Max)
    }

    /// The chance of each face of a die, which has at least two.
    pub fn faces(self, die: i32) -> Distribution {
        let fixed = fixed_value(die);
        let weight = |face: i32| match self {
            Self::Fixed => i32::from(face == fixed),
            Self::Max => i32::from(face == die),
            Self::Roll => 1,
            // Of the die² pairs of rolls, one is a 1 and then this face, and `die` start with this face.
            Self::RerollOnesOnce if face == 1 => 1,
            Self::RerollOnesOnce => die + 1,
            Self::RerollOnesAlways => i32::from(face > 1),
            // face² pairs stay at or below this face, and (face − 1)² of them below it.
            Self::Advantage => 2 * face - 1,
            Self::AtLeastFixed if face == fixed => fixed,
            Self::AtLeastFixed => i32::from(face > fixed),
        };
        let total = f64::from((1..=die).map(weight).sum::<i32>());
        (1..=die)
            .map(|face| (face, f64::from(weight(face)) / total))
            .collect()
    }
}
