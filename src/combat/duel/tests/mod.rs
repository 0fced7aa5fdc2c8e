//! The method against cases worked out on paper, and against a plain simulation.

mod cases;
mod properties;
mod simulation;

use crate::combat::testing::TestGame;
use crate::combat::{Breakpoint, Duel, Pair, UnitStats};

impl TestGame {
    fn pair(&self, attacker: &UnitStats, defender: &UnitStats) -> Pair {
        self.with_duel(attacker, defender, |duel| duel.pair())
    }

    fn breakpoints(&self, attacker: &UnitStats, defender: &UnitStats) -> Vec<Breakpoint> {
        self.with_duel(attacker, defender, |duel| duel.breakpoints())
    }

    fn with_duel<T>(
        &self,
        attacker: &UnitStats,
        defender: &UnitStats,
        ask: fn(Duel<'_>) -> T,
    ) -> T {
        ask(Duel::between(self, &self.make(attacker), &self.make(defender)).unwrap())
    }
}
