//! The method: who beats whom, and why. Pure, and exact wherever a result turns on a tie.
//!
//! [`Roster`] answers for many pairs of one rule set; [`pair`] and the other functions answer for any two units.

mod attack;
mod breakpoints;
mod mana;
mod pair;
mod roster;
#[cfg(test)]
mod tests;
mod time;
mod volley;
mod weapon;
mod working;

pub use attack::{Attack, Status};
pub use breakpoints::{Breakpoint, Figure, Whose, breakpoints};
pub use pair::{Outcome, Pair, pair};
pub use roster::{Record, Roster};
pub use time::{Ticks, seconds};
pub use weapon::{Reason, scaled_damage, standing};
pub use working::{WeaponWorking, timeline, working};
