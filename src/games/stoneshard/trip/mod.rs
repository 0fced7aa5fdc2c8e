//! The simulation of a trip, exact to the turn.
//!
//! A *tick* is a turn, or else a hit or a refill, which take no time. All ticks of an activity are
//! alike until an effect ends or a meter changes stage. So they pass in *stretches*, and a million
//! turns cost no more than ten.
//!
//! `templates/stoneshard/assets/survive.js` does the same for the trip builder, and a browser test
//! holds the two equal.

mod body;
mod step;
#[cfg(test)]
mod tests;

pub(crate) use body::Body;
use serde::Serialize;
pub(crate) use step::{Leg, MAX_TICKS, Step};

use super::amount::Amount;
use super::item::Item;
use super::meter::{Meter, Pair, either};
use super::rules::{Activity, LAST_STAGE, Rates};

#[derive(Debug, Clone, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(crate) enum EventKind<'a> {
    Used {
        item: &'a str,
    },
    EffectEnded {
        item: &'a str,
    },
    StageEntered {
        meter: Meter,
        stage: u8,
    },
    /// `now` is the stage that the meter fell to.
    StageLeft {
        meter: Meter,
        stage: u8,
        now: u8,
    },
    /// All the losses of one stay at the last stage. The event's turn is that of the first.
    MaxHealthLoss {
        meter: Meter,
        penalties: u32,
        last_turn: u32,
    },
    RestBlocked {
        turns_dropped: u32,
    },
    SatietyStarted {
        turns: u32,
    },
    SatietyEnded,
    Refilled,
    Vomiting {
        item: &'a str,
    },
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub(crate) struct Event<'a> {
    /// How many turns had ended.
    pub turn: u32,
    #[serde(flatten)]
    pub kind: EventKind<'a>,
}

/// How a trip ended, and what happened on the way.
#[derive(Debug)]
pub(crate) struct Outcome<'a> {
    pub meters: Pair<Amount>,
    pub stages: Pair<u8>,
    pub max_health: f64,
    pub turns: u32,
    pub events: Vec<Event<'a>>,
}

impl Outcome<'_> {
    pub(crate) fn has_vomiting(&self) -> bool {
        self.events
            .iter()
            .any(|event| matches!(event.kind, EventKind::Vomiting { .. }))
    }
}

pub(crate) fn simulate<'a>(rates: &Rates<'_>, steps: &[Step<'a>]) -> Outcome<'a> {
    let mut simulation = Simulation::new(rates);
    for &step in steps {
        match step {
            Step::Do(leg) => simulation.go(leg),
            Step::Use(item) => simulation.take(item),
        }
    }
    simulation.finish()
}

/// An unbroken stay of one meter at the last stage.
#[derive(Default)]
struct Stay {
    turns: u32,
    /// The index of the event that counts its losses.
    event: Option<usize>,
}

struct Simulation<'a, 'r> {
    rates: &'r Rates<'r>,
    body: Body<'a>,
    stages: Pair<u8>,
    turn: u32,
    stays: Pair<Stay>,
    /// How many times each meter has taken Max Health.
    penalties: Pair<u32>,
    events: Vec<Event<'a>>,
}

impl<'a, 'r> Simulation<'a, 'r> {
    fn new(rates: &'r Rates<'r>) -> Self {
        let start = rates.character.start;
        Self {
            rates,
            body: Body::new(start),
            stages: Pair::each(|meter| rates.stage(meter, start[meter])),
            turn: 0,
            stays: Pair::default(),
            penalties: Pair::default(),
            events: Vec::new(),
        }
    }

    fn finish(mut self) -> Outcome<'a> {
        // A loss of Max Health is logged at the end of its stretch, with an earlier turn.
        self.events.sort_by_key(|event| event.turn);
        let mut max_health = self.rates.character.max_health;
        for meter in Meter::BOTH {
            let penalty = &self.rates.rules.meter(meter).penalty;
            max_health *= penalty.share_left(self.penalties[meter]);
        }
        Outcome {
            meters: self.body.meters,
            stages: self.stages,
            max_health,
            turns: self.turn,
            events: self.events,
        }
    }

    fn take(&mut self, item: &'a Item) {
        let vomits = self.body.would_vomit(&item.dose);
        let was_sated = self.body.satiety > 0;
        self.log(EventKind::Used { item: &item.id });
        self.body.take(self.rates, &item.id, item.running_dose());
        self.update_stages();
        if vomits {
            self.body.vomit(self.rates);
            self.log(EventKind::Vomiting { item: &item.id });
            self.log(EventKind::SatietyEnded);
            self.update_stages();
        } else if !was_sated && self.body.satiety > 0 {
            let turns = self.body.satiety;
            self.log(EventKind::SatietyStarted { turns });
        }
    }

    fn go(&mut self, mut leg: Leg) {
        if leg.activity == Activity::Refill {
            self.log(EventKind::Refilled);
        }
        while leg.ticks > 0 {
            if leg.activity == Activity::Rest && either(|meter| self.stages[meter] == LAST_STAGE) {
                let turns_dropped = leg.ticks;
                self.log(EventKind::RestBlocked { turns_dropped });
                return;
            }
            let change = self.body.change(self.rates, leg.activity);
            let mut ticks = leg.ticks.min(self.body.steady_ticks(leg.activity));
            for meter in Meter::BOTH {
                // A tick that changes a stage goes alone, so that all the ticks of a stretch end in
                // the same stages.
                let in_stage = self.body.ticks_in_stage(self.rates, meter, change[meter]);
                ticks = ticks.min(in_stage.max(1));
            }
            self.pass(Leg::new(leg.activity, ticks), change);
            leg.ticks -= ticks;
        }
    }

    fn pass(&mut self, stretch: Leg, change: Pair<Amount>) {
        let was_sated = self.body.satiety > 0;
        let ended = self.body.pass(self.rates, stretch, change);
        self.turn += stretch.turns();
        self.update_stages();
        for meter in Meter::BOTH {
            self.run_penalty_timer(meter, stretch.turns());
        }
        for item in ended {
            self.log(EventKind::EffectEnded { item });
        }
        if was_sated && self.body.satiety == 0 {
            self.log(EventKind::SatietyEnded);
        }
    }

    fn update_stages(&mut self) {
        for meter in Meter::BOTH {
            let stage = self.stages[meter];
            let now = self.rates.stage(meter, self.body.meters[meter]);
            self.stages[meter] = now;
            if now > stage {
                self.log(EventKind::StageEntered { meter, stage: now });
            } else if now < stage {
                self.log(EventKind::StageLeft { meter, stage, now });
                self.stays[meter] = Stay::default();
            }
        }
    }

    /// Counts the `turns` that have just ended towards the meter's losses of Max Health.
    fn run_penalty_timer(&mut self, meter: Meter, turns: u32) {
        if self.stages[meter] != LAST_STAGE {
            return;
        }
        let interval = self.rates.rules.meter(meter).penalty.every_turns;
        let stay = &mut self.stays[meter];
        let before = stay.turns / interval;
        stay.turns += turns;
        let penalties = stay.turns / interval;
        if penalties == before {
            return;
        }
        self.penalties[meter] += penalties - before;
        let began = self.turn - stay.turns;
        let kind = EventKind::MaxHealthLoss {
            meter,
            penalties,
            last_turn: began + penalties * interval,
        };
        if let Some(index) = stay.event {
            self.events[index].kind = kind;
        } else {
            stay.event = Some(self.events.len());
            let turn = began + interval;
            self.events.push(Event { turn, kind });
        }
    }

    fn log(&mut self, kind: EventKind<'a>) {
        let turn = self.turn;
        self.events.push(Event { turn, kind });
    }
}
