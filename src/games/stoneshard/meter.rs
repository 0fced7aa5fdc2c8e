//! The two meters, and a value for each.

use std::ops::{AddAssign, Index, IndexMut};

use serde::Serialize;

use super::amount::Amount;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Meter {
    Hunger,
    Thirst,
}

impl Meter {
    pub(crate) const BOTH: [Self; 2] = [Self::Hunger, Self::Thirst];

    pub(crate) fn id(self) -> &'static str {
        match self {
            Self::Hunger => "hunger",
            Self::Thirst => "thirst",
        }
    }
}

/// A value for hunger and one for thirst. A [`Meter`] indexes it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub(crate) struct Pair<T> {
    pub hunger: T,
    pub thirst: T,
}

impl<T> Pair<T> {
    /// Makes a pair by asking for the value of each meter.
    pub(crate) fn each(mut value: impl FnMut(Meter) -> T) -> Self {
        Self {
            hunger: value(Meter::Hunger),
            thirst: value(Meter::Thirst),
        }
    }
}

impl Pair<Amount> {
    pub(crate) fn times(self, count: u32) -> Self {
        Self::each(|meter| self[meter].times(count))
    }
}

impl AddAssign for Pair<Amount> {
    fn add_assign(&mut self, other: Self) {
        self.hunger += other.hunger;
        self.thirst += other.thirst;
    }
}

/// Whether `test` holds for either meter.
pub(crate) fn either(mut test: impl FnMut(Meter) -> bool) -> bool {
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
