//! A trip as the planner sees it: a line of ticks, with a stop wherever going on would reach the stage.

use crate::games::stoneshard::amount::Amount;
use crate::games::stoneshard::item::Item;
use crate::games::stoneshard::meter::{Meter, Pair, either};
use crate::games::stoneshard::rules::{Activity, Rates};
use crate::games::stoneshard::trip::{Body, Step};

struct Leg {
    activity: Activity,
    start: u32,
    end: u32,
    /// Of one tick, with no effect running.
    gain: Pair<Amount>,
    /// The hunger of one tick that 100 points of resistance would stop.
    resistible: Amount,
    /// The gain of all the legs after it.
    gain_after: Pair<Amount>,
}

/// One use of an item, after so many ticks of the trip.
#[derive(Debug, Clone, Copy)]
pub struct Use<'a> {
    pub position: u32,
    pub item: &'a Item,
}

pub struct Route<'r> {
    pub rates: Rates<'r>,
    /// The thresholds that may not be reached.
    pub limits: Pair<Amount>,
    pub length: u32,
    legs: Vec<Leg>,
}

impl<'r> Route<'r> {
    pub fn new(rates: Rates<'r>, activities: &[(Activity, u32)], stage: u8) -> Self {
        let (mut legs, mut length) = (Vec::new(), 0);
        for &(activity, ticks) in activities.iter().filter(|(_, ticks)| *ticks > 0) {
            let gain = Pair::each(|meter| rates.tick_gain(meter, activity, Amount::ZERO));
            let resistible = rates.tick_gain(Meter::Hunger, activity, -rates.character.resistance);
            legs.push(Leg {
                activity,
                start: length,
                end: length + ticks,
                gain,
                resistible,
                gain_after: Pair::default(),
            });
            length += ticks;
        }
        let mut after = Pair::default();
        for leg in legs.iter_mut().rev() {
            leg.gain_after = after;
            after = Pair::each(|meter| after[meter] + leg.gain[meter].times(leg.end - leg.start));
        }
        let limits = Pair::each(|meter| rates.thresholds[meter][usize::from(stage) - 1]);
        Self {
            rates,
            limits,
            length,
            legs,
        }
    }

    fn legs_from(&self, position: u32) -> &[Leg] {
        &self.legs[self.legs.partition_point(|leg| leg.end <= position)..]
    }

    /// Whether a meter can reach its limit at all: Wild Hunt may lift it past the top.
    pub fn binds(&self, meter: Meter) -> bool {
        self.limits[meter] <= self.rates.rules.meter_max
    }

    /// Goes towards `goal` as far as the limits allow, and gives the position there.
    pub fn go(&self, body: &mut Body<'_>, mut position: u32, goal: u32) -> u32 {
        if either(|meter| body.meters[meter] >= self.limits[meter]) {
            return position;
        }
        for leg in self.legs_from(position) {
            // Nobody eats while asleep, so a sleep passes whole or not at all.
            let awake = leg.activity.is_sleep().then(|| body.clone());
            let end = leg.end.min(goal);
            position += self.go_within(body, leg.activity, end - position).0;
            match awake {
                _ if position == goal => break,
                _ if position == leg.end => {}
                Some(awake) => {
                    *body = awake;
                    return leg.start;
                }
                None => break,
            }
        }
        position
    }

    /// The ticks that passed, and the meter that stopped them short.
    fn go_within(
        &self,
        body: &mut Body<'_>,
        activity: Activity,
        ticks: u32,
    ) -> (u32, Option<Meter>) {
        let mut done = 0;
        while done < ticks {
            let change = body.change(&self.rates, activity);
            let room = Pair::each(|meter| {
                let rises = change[meter].is_positive() && self.binds(meter);
                if rises {
                    (self.limits[meter] - body.meters[meter]).steps_of(change[meter]) - 1
                } else {
                    u32::MAX
                }
            });
            if let Some(meter) = Meter::BOTH.into_iter().find(|&meter| room[meter] == 0) {
                return (done, Some(meter));
            }
            let stretch = room
                .hunger
                .min(room.thirst)
                .min(body.steady_ticks(activity))
                .min(ticks - done);
            body.pass(&self.rates, activity, change, stretch);
            done += stretch;
        }
        (done, None)
    }

    /// A sleep that even `best`, the best state to start it in, does not get through.
    pub fn long_sleep(&self, best: &Body<'_>) -> Option<(Meter, u32)> {
        let mut sleeps = self
            .legs
            .iter()
            .filter(|leg| leg.activity.is_sleep())
            .map(|leg| (leg.activity, leg.end - leg.start));
        sleeps.find_map(|(activity, turns)| {
            Some((self.go_within(&mut best.clone(), activity, turns).1?, turns))
        })
    }

    /// The least and the most that each meter could show at the end, were there no more items and no clamping.
    pub fn outlook(&self, body: &Body<'_>, position: u32) -> (Pair<Amount>, Pair<Amount>) {
        let mut best = body.meters;
        if let Some(leg) = self.legs_from(position).first() {
            best = Pair::each(|meter| {
                best[meter] + leg.gain[meter].times(leg.end - position) + leg.gain_after[meter]
            });
        }
        let mut worst = best;
        for effect in &body.effects {
            let later = Pair::each(|meter| effect.dose.per_turn[meter].times(effect.turns_left));
            let resisted = resistible(self.legs_from(position), position, effect.turns_left)
                .scaled(effect.dose.resistance);
            let changes = [
                (Meter::Hunger, later.hunger),
                (Meter::Thirst, later.thirst),
                (Meter::Hunger, -resisted.divided(100)),
            ];
            for (meter, change) in changes {
                *(if change.is_positive() {
                    &mut worst[meter]
                } else {
                    &mut best[meter]
                }) += change;
            }
        }
        (best, worst)
    }

    /// The most hunger that 100 points of resistance could stop in any `turns` of the trip.
    pub fn most_resistible(&self, turns: u32) -> Amount {
        let mut legs: Vec<&Leg> = self.legs.iter().collect();
        legs.sort_by_key(|leg| (leg.activity != Activity::Hit, -leg.resistible));
        resistible(legs, 0, turns)
    }

    /// Whether the trip is over, with alcohol's thirst still to come counted in.
    pub fn is_done(&self, body: &Body<'_>, position: u32) -> bool {
        if position < self.length || either(|meter| body.meters[meter] >= self.limits[meter]) {
            return false;
        }
        let harmful = body
            .effects
            .iter()
            .filter(|effect| effect.dose.per_turn.thirst.is_positive());
        let turns = harmful.map(|effect| effect.turns_left).max().unwrap_or(0);
        self.go_within(&mut body.clone(), Activity::Wait, turns)
            .1
            .is_none()
    }

    /// The trip with each use at its position.
    pub fn steps<'a>(&self, uses: &[Use<'a>]) -> Vec<Step<'a>> {
        let (mut steps, mut uses) = (Vec::new(), uses.iter().peekable());
        for leg in &self.legs {
            let mut done = leg.start;
            while let Some(&Use { position, item }) = uses.next_if(|next| next.position < leg.end) {
                steps.extend((position > done).then(|| Step::Do(leg.activity, position - done)));
                steps.push(Step::Use(item));
                done = position;
            }
            steps.push(Step::Do(leg.activity, leg.end - done));
        }
        steps.extend(uses.map(|next| Step::Use(next.item)));
        steps
    }
}

/// The resistible hunger in the first `turns` of `legs`, from `position` on.
fn resistible<'l>(
    legs: impl IntoIterator<Item = &'l Leg>,
    position: u32,
    mut turns: u32,
) -> Amount {
    let mut sum = Amount::ZERO;
    for leg in legs {
        if turns == 0 {
            break;
        }
        let mut ticks = leg.end - leg.start.max(position);
        if leg.activity != Activity::Hit {
            ticks = ticks.min(turns);
            turns -= ticks;
        }
        sum += leg.resistible.times(ticks);
    }
    sum
}
