//! A trip as the planner sees it: a line of ticks, and a limit that each meter must stay below.
//!
//! A *position* is the number of ticks that have passed.

use super::Limits;
use crate::games::stoneshard::amount::Amount;
use crate::games::stoneshard::item::Item;
use crate::games::stoneshard::meter::{Meter, Pair, either};
use crate::games::stoneshard::plan::{NoPlan, meters_only};
use crate::games::stoneshard::rules::{Activity, Rates};
use crate::games::stoneshard::trip::{Body, Leg, Step};

/// One use of an item, at a position.
#[derive(Debug, Clone, Copy)]
pub(super) struct Use<'a> {
    pub position: u32,
    pub item: &'a Item,
}

/// What each meter could show at the end of the trip, with no more items and no clamping. For
/// thirst, the end is the next refill if there is one.
#[derive(Clone, Copy)]
pub(super) struct Outlook {
    /// With the running effects that help.
    pub best: Pair<Amount>,
    /// With the running effects that harm.
    pub worst: Pair<Amount>,
    /// The best that thirst can do on the thirstiest stretch after a later refill, if any.
    pub thirst_after_refill: Option<Amount>,
}

impl Outlook {
    fn add(&mut self, meter: Meter, change: Amount) {
        if change.is_positive() {
            self.worst[meter] += change;
        } else {
            self.best[meter] += change;
            if meter == Meter::Thirst
                && let Some(thirst) = &mut self.thirst_after_refill
            {
                *thirst += change;
            }
        }
    }
}

/// A leg of the trip, in its place on the route.
struct Section {
    activity: Activity,
    start: u32,
    end: u32,
    /// The gain of one tick, with no effect running.
    gain: Pair<Amount>,
    /// The hunger of one tick that 100 points of resistance would stop.
    resistible_hunger: Amount,
    /// The gain of all the sections after this one; for thirst, up to the next refill.
    gain_after: Pair<Amount>,
    /// The most thirst that is gained between a later refill and the next one, or the end.
    thirst_after_refill: Option<Amount>,
}

impl Section {
    /// The part of it that lies between two positions.
    fn leg(&self, from: u32, to: u32) -> Leg {
        Leg::new(self.activity, to - from)
    }
}

/// How far a leg got.
struct Progress {
    ticks: u32,
    /// The meter that the next tick would take to its limit, if the leg was cut short.
    stopped_by: Option<Meter>,
}

pub(super) struct Route<'r> {
    pub rates: Rates<'r>,
    /// The values that the meters may not reach.
    pub limits: Pair<Amount>,
    /// The position of the end.
    pub length: u32,
    sections: Vec<Section>,
    /// The position of each refill.
    refills: Vec<u32>,
}

impl<'r> Route<'r> {
    pub(super) fn new(rates: Rates<'r>, trip: &[Leg], limits: &Limits) -> Self {
        let mut refills = Vec::new();
        let mut sections = Vec::new();
        let mut length = 0;
        for &Leg { activity, ticks } in trip.iter().filter(|leg| leg.ticks > 0) {
            let no_resistance = -rates.character.resistance;
            sections.push(Section {
                activity,
                start: length,
                end: length + ticks,
                gain: Pair::each(|meter| rates.tick_gain(meter, activity, Amount::ZERO)),
                resistible_hunger: rates.tick_gain(Meter::Hunger, activity, no_resistance),
                gain_after: Pair::default(),
                thirst_after_refill: None,
            });
            if activity == Activity::Refill {
                refills.push(length);
            }
            length += ticks;
        }
        let mut gain_after = Pair::<Amount>::default();
        let mut thirst_after_refill = None;
        for section in sections.iter_mut().rev() {
            section.gain_after = gain_after;
            section.thirst_after_refill = thirst_after_refill;
            if section.activity == Activity::Refill {
                thirst_after_refill = thirst_after_refill.max(Some(gain_after.thirst));
                gain_after.thirst = Amount::ZERO;
            } else {
                gain_after += section.gain.times(section.end - section.start);
            }
        }
        Self {
            limits: Pair::each(|meter| rates.threshold(meter, limits.stage) - limits.margin),
            rates,
            length,
            sections,
            refills,
        }
    }

    /// The sections that are not over at a position.
    fn sections_from(&self, position: u32) -> &[Section] {
        let over = self
            .sections
            .partition_point(|section| section.end <= position);
        &self.sections[over..]
    }

    /// How many refills lie behind a position.
    pub(super) fn refills_before(&self, position: u32) -> usize {
        self.refills.partition_point(|&refill| refill < position)
    }

    /// How many turns lie behind a position.
    pub(super) fn turns_before(&self, position: u32) -> u32 {
        let begun = self
            .sections
            .iter()
            .take_while(|section| section.start < position);
        begun
            .map(|section| {
                section
                    .leg(section.start, section.end.min(position))
                    .turns()
            })
            .sum()
    }

    /// The meter that is nearer to its limit.
    pub(super) fn fuller_meter(&self, body: &Body<'_>) -> Meter {
        let room = Pair::each(|meter| self.limits[meter] - body.meters[meter]);
        if room.hunger < room.thirst {
            Meter::Hunger
        } else {
            Meter::Thirst
        }
    }

    /// Whether a sleep starts at this position.
    pub(super) fn is_bedtime(&self, position: u32) -> bool {
        let next = self.sections_from(position).first();
        next.is_some_and(|section| section.activity.is_sleep())
    }

    /// Whether a meter can reach its limit at all. Wild Hunt may lift the limit past the top.
    pub(super) fn is_limited(&self, meter: Meter) -> bool {
        self.limits[meter] <= self.rates.rules.meter_max
    }

    pub(super) fn is_at_limit(&self, body: &Body<'_>, meter: Meter) -> bool {
        body.meters[meter] >= self.limits[meter]
    }

    /// Takes one use of an item. Returns false if a plan may not do that, because it causes
    /// Vomiting or its salt leaves a meter at its limit.
    pub(super) fn take<'a>(&self, body: &mut Body<'a>, item: &'a Item) -> bool {
        let dose = meters_only(item.dose);
        if body.would_vomit(&dose) {
            return false;
        }
        body.take(&self.rates, &item.id, dose);
        !either(|meter| dose.instant[meter].is_positive() && self.is_at_limit(body, meter))
    }

    /// Goes from `position` towards `goal` as far as the limits allow, and returns where it stops.
    pub(super) fn go(&self, body: &mut Body<'_>, mut position: u32, goal: u32) -> u32 {
        for section in self.sections_from(position) {
            // A traveller who starts too thirsty may still drink at a refill that comes first.
            if section.activity != Activity::Refill && either(|meter| self.is_at_limit(body, meter))
            {
                break;
            }
            let leg = section.leg(position, section.end.min(goal));
            if section.activity.is_sleep() {
                // Nobody eats while asleep, so a sleep passes whole or not at all.
                let mut on_waking = body.clone();
                if self.go_along(&mut on_waking, leg).stopped_by.is_some() {
                    break;
                }
                *body = on_waking;
                position += leg.ticks;
            } else {
                position += self.go_along(body, leg).ticks;
            }
            if position < section.end || position == goal {
                break;
            }
        }
        position
    }

    /// Goes along one leg as far as the limits allow.
    fn go_along(&self, body: &mut Body<'_>, leg: Leg) -> Progress {
        let mut ticks = 0;
        while ticks < leg.ticks {
            let change = body.change(&self.rates, leg.activity);
            let mut stretch = body.steady_ticks(leg.activity).min(leg.ticks - ticks);
            for meter in Meter::BOTH {
                if change[meter].is_positive() && self.is_limited(meter) {
                    let room = self.limits[meter] - body.meters[meter];
                    stretch = stretch.min(room.steps_of(change[meter]) - 1);
                }
                if stretch == 0 {
                    let stopped_by = Some(meter);
                    return Progress { ticks, stopped_by };
                }
            }
            body.pass(&self.rates, Leg::new(leg.activity, stretch), change);
            ticks += stretch;
        }
        Progress {
            ticks,
            stopped_by: None,
        }
    }

    /// Fails if a sleep is too long even for `best`, the best state to start it in.
    pub(super) fn check_sleeps(&self, best: &Body<'_>) -> Result<(), NoPlan> {
        for section in &self.sections {
            let sleep = section.leg(section.start, section.end);
            if section.activity.is_sleep()
                && let Some(meter) = self.go_along(&mut best.clone(), sleep).stopped_by
            {
                return Err(NoPlan::LongSleep { meter, sleep });
            }
        }
        Ok(())
    }

    pub(super) fn outlook(&self, body: &Body<'_>, position: u32) -> Outlook {
        let ahead = self.sections_from(position);
        let mut end = body.meters;
        if let Some(section) = ahead.first() {
            end += section.gain.times(section.end - position);
            end += section.gain_after;
        }
        let mut outlook = Outlook {
            best: end,
            worst: end,
            thirst_after_refill: ahead
                .first()
                .and_then(|section| section.thirst_after_refill),
        };
        for effect in &body.effects {
            for meter in Meter::BOTH {
                outlook.add(meter, effect.dose.per_turn[meter].times(effect.turns_left));
            }
            let resisted = resistible_hunger(ahead, position, effect.turns_left)
                .scaled(effect.dose.resistance)
                .divided(100);
            outlook.add(Meter::Hunger, -resisted);
        }
        outlook
    }

    /// The most hunger that 100 points of resistance could stop in any `turns` of the trip.
    pub(super) fn max_resistible_hunger(&self, turns: u32) -> Amount {
        // Hits take no time, so they all count. Then come the hungriest turns.
        let mut sections: Vec<&Section> = self.sections.iter().collect();
        sections.sort_by_key(|section| (section.activity.takes_time(), -section.resistible_hunger));
        resistible_hunger(sections, 0, turns)
    }

    /// Whether the trip is over, and the thirst that alcohol will still add stays below the limit.
    pub(super) fn is_done(&self, body: &Body<'_>, position: u32) -> bool {
        if position < self.length || either(|meter| self.is_at_limit(body, meter)) {
            return false;
        }
        let mut wait = Leg::new(Activity::Wait, 0);
        for effect in &body.effects {
            if effect.dose.per_turn.thirst.is_positive() {
                wait.ticks = wait.ticks.max(effect.turns_left);
            }
        }
        self.go_along(&mut body.clone(), wait).stopped_by.is_none()
    }

    /// The trip with each use in its place.
    pub(super) fn steps<'a>(&self, uses: &[Use<'a>]) -> Vec<Step<'a>> {
        let mut steps = Vec::new();
        let mut uses = uses.iter().peekable();
        for section in &self.sections {
            let mut position = section.start;
            while let Some(next) = uses.next_if(|next| next.position < section.end) {
                if next.position > position {
                    steps.push(Step::Do(section.leg(position, next.position)));
                    position = next.position;
                }
                steps.push(Step::Use(next.item));
            }
            steps.push(Step::Do(section.leg(position, section.end)));
        }
        steps.extend(uses.map(|next| Step::Use(next.item)));
        steps
    }
}

/// The resistible hunger in the first `turns` of these sections, from `position` on.
fn resistible_hunger<'s>(
    sections: impl IntoIterator<Item = &'s Section>,
    position: u32,
    mut turns: u32,
) -> Amount {
    let mut sum = Amount::ZERO;
    for section in sections {
        if turns == 0 {
            break;
        }
        let mut ticks = section.end - section.start.max(position);
        if section.activity.takes_time() {
            ticks = ticks.min(turns);
            turns -= ticks;
        }
        sum += section.resistible_hunger.times(ticks);
    }
    sum
}
