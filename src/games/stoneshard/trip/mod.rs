//! A trip, exact to the turn. `templates/stoneshard/assets/survive.js` is its twin for the trip builder.

mod body;
mod step;
#[cfg(test)]
mod tests;

pub use body::Body;
use serde::Serialize;
pub use step::{MAX_TICKS, Step};

use super::amount::Amount;
use super::item::Item;
use super::meter::{Meter, Pair, either};
use super::rules::{Activity, Rates, SEVERE};

#[derive(Debug, Clone, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Happening<'a> {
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
    /// All the losses of one stay at the last stage, dated at the first.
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
    Vomiting {
        item: &'a str,
    },
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Event<'a> {
    /// How many turns had ended.
    pub turn: u32,
    #[serde(flatten)]
    pub happening: Happening<'a>,
}

#[derive(Debug)]
pub struct Outcome<'a> {
    pub meters: Pair<Amount>,
    pub stages: Pair<u8>,
    pub max_health: f64,
    pub turns: u32,
    pub events: Vec<Event<'a>>,
}

pub fn simulate<'a>(rates: &Rates<'_>, steps: &[Step<'a>]) -> Outcome<'a> {
    let start = rates.character.start;
    let mut trip = Trip {
        rates,
        body: Body::new(start),
        stages: Pair::each(|meter| rates.stage(meter, start[meter])),
        turn: 0,
        stays: Pair::default(),
        penalties: Pair::default(),
        events: Vec::new(),
    };
    for step in steps {
        match *step {
            Step::Do(activity, ticks) => trip.go(activity, ticks),
            Step::Use(item) => trip.take(item),
        }
    }
    // Losses are dated inside a stretch of turns, and so are logged late.
    trip.events.sort_by_key(|event| event.turn);
    let left = Pair::each(|meter| {
        rates
            .rules
            .meter(meter)
            .penalty
            .share_left(trip.penalties[meter])
    });
    let max_health = rates.character.max_health * left.hunger * left.thirst;
    Outcome {
        meters: trip.body.meters,
        stages: trip.stages,
        max_health,
        turns: trip.turn,
        events: trip.events,
    }
}

/// An unbroken stay at the last stage.
#[derive(Default)]
struct Stay {
    turns: u32,
    /// The index of the event that counts its losses.
    event: Option<usize>,
}

struct Trip<'a, 'r> {
    rates: &'r Rates<'r>,
    body: Body<'a>,
    stages: Pair<u8>,
    turn: u32,
    stays: Pair<Stay>,
    penalties: Pair<u32>,
    events: Vec<Event<'a>>,
}

impl<'a> Trip<'a, '_> {
    fn take(&mut self, item: &'a Item) {
        let (vomits, was_sated) = (self.body.would_vomit(&item.dose), self.body.satiety > 0);
        self.log(Happening::Used { item: &item.id });
        self.body.take(self.rates, &item.id, item.running_dose());
        self.find_stages();
        if vomits {
            self.body.vomit(self.rates);
            self.log(Happening::Vomiting { item: &item.id });
            self.log(Happening::SatietyEnded);
            self.find_stages();
        } else if !was_sated && self.body.satiety > 0 {
            self.log(Happening::SatietyStarted {
                turns: self.body.satiety,
            });
        }
    }

    fn go(&mut self, activity: Activity, mut left: u32) {
        while left > 0 {
            if activity == Activity::Rest && either(|meter| self.stages[meter] == SEVERE) {
                return self.log(Happening::RestBlocked {
                    turns_dropped: left,
                });
            }
            // A tick that changes a stage goes alone, so that all the ticks of a stretch end in the same stages.
            let change = self.body.change(self.rates, activity);
            let room =
                Pair::each(|meter| self.body.ticks_in_stage(self.rates, meter, change[meter]));
            let ticks = room
                .hunger
                .min(room.thirst)
                .max(1)
                .min(self.body.steady_ticks(activity))
                .min(left);
            let turns = Step::Do(activity, ticks).turns();
            let was_sated = self.body.satiety > 0;
            let ended = self.body.pass(self.rates, activity, change, ticks);
            left -= ticks;
            self.turn += turns;
            self.find_stages();
            for meter in Meter::BOTH {
                self.run_timer(meter, turns);
            }
            ended
                .into_iter()
                .for_each(|item| self.log(Happening::EffectEnded { item }));
            if was_sated && self.body.satiety == 0 {
                self.log(Happening::SatietyEnded);
            }
        }
    }

    fn find_stages(&mut self) {
        for meter in Meter::BOTH {
            let (before, now) = (
                self.stages[meter],
                self.rates.stage(meter, self.body.meters[meter]),
            );
            self.stages[meter] = now;
            if now > before {
                self.log(Happening::StageEntered { meter, stage: now });
            } else if now < before {
                self.log(Happening::StageLeft {
                    meter,
                    stage: before,
                    now,
                });
                self.stays[meter] = Stay::default();
            }
        }
    }

    /// Counts the `turns` that have just ended.
    fn run_timer(&mut self, meter: Meter, turns: u32) {
        if self.stages[meter] != SEVERE {
            return;
        }
        let (stay, every) = (
            &mut self.stays[meter],
            self.rates.rules.meter(meter).penalty.every_turns,
        );
        let before = stay.turns / every;
        stay.turns += turns;
        let penalties = stay.turns / every;
        if penalties == before {
            return;
        }
        self.penalties[meter] += penalties - before;
        let began = self.turn - stay.turns;
        let happening = Happening::MaxHealthLoss {
            meter,
            penalties,
            last_turn: began + penalties * every,
        };
        match stay.event {
            Some(index) => self.events[index].happening = happening,
            None => {
                stay.event = Some(self.events.len());
                self.events.push(Event {
                    turn: began + every,
                    happening,
                });
            }
        }
    }

    fn log(&mut self, happening: Happening<'a>) {
        self.events.push(Event {
            turn: self.turn,
            happening,
        });
    }
}
