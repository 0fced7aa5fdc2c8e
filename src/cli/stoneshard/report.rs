//! How a trip went, as JSON.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::games::stoneshard::item::Risks;
use crate::games::stoneshard::trip::{Event, Outcome, Step};
use crate::table::decimal::three_places;

#[derive(Serialize)]
pub(super) struct Report<'a> {
    hunger: f64,
    thirst: f64,
    hunger_stage: u8,
    thirst_stage: u8,
    max_health: f64,
    turns: u32,
    events: &'a [Event<'a>],
    risks: Vec<RiskyItem<'a>>,
}

impl<'a> Report<'a> {
    pub(super) fn new(outcome: &'a Outcome<'a>, steps: &[Step<'a>]) -> Self {
        Self {
            hunger: three_places(outcome.meters.hunger.into()),
            thirst: three_places(outcome.meters.thirst.into()),
            hunger_stage: outcome.stages.hunger,
            thirst_stage: outcome.stages.thirst,
            max_health: three_places(outcome.max_health),
            turns: outcome.turns,
            events: &outcome.events,
            risks: risky_items(steps),
        }
    }
}

#[derive(Serialize)]
pub(super) struct RiskyItem<'a> {
    pub item: &'a str,
    pub uses: u32,
    #[serde(flatten)]
    pub risks: Risks,
}

/// The items of a trip that can cause Nausea or Poisoning, in the order of their ids.
pub(super) fn risky_items<'a>(steps: &[Step<'a>]) -> Vec<RiskyItem<'a>> {
    let mut by_id = BTreeMap::new();
    for item in steps.iter().filter_map(Step::item) {
        if item.is_risky() {
            let risky = by_id.entry(&item.id).or_insert(RiskyItem {
                item: &item.id,
                uses: 0,
                risks: item.risks(),
            });
            risky.uses += 1;
        }
    }
    by_id.into_values().collect()
}
