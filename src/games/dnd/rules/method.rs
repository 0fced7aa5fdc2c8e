//! The ways in which a group of players decides what the hit die of a new level shows.

use super::{Distribution, fixed_value, gain, modifier};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Method {
    Fixed,
    Max,
    Roll,
    RerollOnesOnce,
    RerollOnesAlways,
    Advantage,
    AtLeastFixed,
}

impl Method {
    pub(crate) const ALL: [Self; 7] = [
        Self::Fixed,
        Self::Max,
        Self::Roll,
        Self::RerollOnesOnce,
        Self::RerollOnesAlways,
        Self::Advantage,
        Self::AtLeastFixed,
    ];

    pub(crate) fn id(self) -> &'static str {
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

    pub(crate) fn is_random(self) -> bool {
        !matches!(self, Self::Fixed | Self::Max)
    }

    /// The chance of each face of a die, which has at least two.
    pub(crate) fn faces(self, die: i32) -> Distribution {
        let total: i32 = (1..=die).map(|face| self.weight(face, die)).sum();
        (1..=die)
            .map(|face| (face, f64::from(self.weight(face, die)) / f64::from(total)))
            .collect()
    }

    /// What a level after the first adds on average, before bonuses.
    pub(crate) fn mean_gain(self, die: i32, con: i32) -> f64 {
        self.faces(die).map(|face| gain(face, modifier(con))).mean()
    }

    /// In how many equally likely ways this method ends on `face`.
    fn weight(self, face: i32, die: i32) -> i32 {
        let fixed = fixed_value(die);
        match self {
            Self::Fixed => i32::from(face == fixed),
            Self::Max => i32::from(face == die),
            Self::Roll => 1,
            // Of all pairs of rolls, one is a 1 and then this face, and `die` start with this face.
            Self::RerollOnesOnce if face == 1 => 1,
            Self::RerollOnesOnce => die + 1,
            Self::RerollOnesAlways => i32::from(face > 1),
            // face² pairs stay at or below this face, and (face − 1)² of them below it.
            Self::Advantage => 2 * face - 1,
            Self::AtLeastFixed if face == fixed => fixed,
            Self::AtLeastFixed => i32::from(face > fixed),
        }
    }
}
