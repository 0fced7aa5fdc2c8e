//! Makes a valid plan sensible to follow.
//!
//! The search only minimises cost, so it is free to drink water that was paid for at any stop, even
//! when the traveller is not thirsty. Here each use is taken out in turn. If the trip holds without
//! it, it stays out. If the trip now stops further on, the use moves to that stop. This repeats
//! until nothing changes, so that no use can be dropped and none comes before it is needed.

use super::route::{Route, Use};
use crate::games::stoneshard::trip::Body;

/// A traveller part of the way along a route.
#[derive(Clone)]
struct Traveller<'a> {
    body: Body<'a>,
    position: u32,
}

/// Why a list of uses does not hold.
enum Failure {
    /// Going on from this position would take a meter to its limit.
    StopsAt(u32),
    /// A use causes Vomiting, or its salt takes a meter to its limit.
    HarmfulUse,
}

/// Whether these uses keep both meters below their limits to the end, with no Vomiting.
pub(super) fn holds(route: &Route<'_>, uses: &[Use<'_>]) -> bool {
    Traveller::at_start(route).finish(route, uses).is_ok()
}

/// The same plan with no needless use, and with each use as late as it can be.
pub(super) fn tidy<'a>(route: &Route<'_>, mut uses: Vec<Use<'a>>) -> Vec<Use<'a>> {
    while tidy_once(route, &mut uses) {}
    uses
}

/// Goes through the uses once, and returns whether it dropped or moved any.
fn tidy_once(route: &Route<'_>, uses: &mut Vec<Use<'_>>) -> bool {
    let mut traveller = Traveller::at_start(route);
    let mut has_changed = false;
    let mut index = 0;
    while index < uses.len() {
        if let Some(better) = drop_or_delay_first(route, &traveller, &uses[index..]) {
            uses.splice(index.., better);
            has_changed = true;
        } else if traveller.take(route, uses[index]).is_ok() {
            index += 1;
        } else {
            break;
        }
    }
    has_changed
}

/// The uses without the first one, or with it moved later, if the trip still holds.
fn drop_or_delay_first<'a>(
    route: &Route<'_>,
    traveller: &Traveller<'a>,
    uses: &[Use<'a>],
) -> Option<Vec<Use<'a>>> {
    let (first, others) = uses.split_first()?;
    let position = match traveller.clone().finish(route, others) {
        Ok(()) => return Some(others.to_vec()),
        Err(Failure::StopsAt(position)) if position > first.position => position,
        Err(_) => return None,
    };
    let mut delayed = others.to_vec();
    let place = delayed.partition_point(|other| other.position < position);
    delayed.insert(place, Use { position, ..*first });
    let holds = traveller.clone().finish(route, &delayed).is_ok();
    holds.then_some(delayed)
}

impl<'a> Traveller<'a> {
    fn at_start(route: &Route<'_>) -> Self {
        Self {
            body: Body::new(route.rates.character.start),
            position: 0,
        }
    }

    /// Goes on to the position of a use, and takes its item there.
    fn take(&mut self, route: &Route<'_>, next: Use<'a>) -> Result<(), Failure> {
        self.position = route.go(&mut self.body, self.position, next.position);
        if self.position < next.position {
            return Err(Failure::StopsAt(self.position));
        }
        if !route.take(&mut self.body, next.item) {
            return Err(Failure::HarmfulUse);
        }
        Ok(())
    }

    /// Takes all the uses and goes on to the end of the trip.
    fn finish(mut self, route: &Route<'_>, uses: &[Use<'a>]) -> Result<(), Failure> {
        for &next in uses {
            self.take(route, next)?;
        }
        self.position = route.go(&mut self.body, self.position, route.length);
        if route.is_done(&self.body, self.position) {
            Ok(())
        } else {
            Err(Failure::StopsAt(self.position))
        }
    }
}
