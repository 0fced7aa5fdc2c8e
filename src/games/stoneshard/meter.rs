//! The two meters, and a value for each.

use std::ops::{Index, IndexMut};

use serde::Serialize;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Meter {
    Hunger,
    Thirst,
}

impl Meter {
    pub const BOTH: [Self; 2] = [Self::Hunger, Self::Thirst];

    pub fn id(self) -> &'static str {
        match self {
            Self::Hunger => "hunger",
            Self::Thirst => "thirst",
        }
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct Pair<T> {
    pub hunger: T,
    pub thirst: T,
}

impl<T> Pair<T> {
    pub fn each(mut value: impl FnMut(Meter) -> T) -> Self {
        Self {
            hunger: value(Meter::Hunger),
            thirst: value(Meter::Thirst),
        }
    }
}

/// Whether `test` holds for either meter.
pub fn either(mut test: impl FnMut(Meter) -> bool) -> bool {
    test(Meter::Hunger) || test(Meter::Thirst)
}

impl<T> Index<Meter> for Pair<T> {
    type Output = T;
    fn index(&self, meter: Meter) -> &T {
        match meter {
            Meter::Hunger => &self.hunger,
            Meter::Thirst => &self.thirst,
        }
    }
}

impl<T> IndexMut<Meter> for Pair<T> {
    fn index_mut(&mut self, meter: Meter) -> &mut T {
        match meter {
            Meter::Hunger => &mut self.hunger,
            Meter::Thirst => &mut self.thirst,
        }
    }
}
