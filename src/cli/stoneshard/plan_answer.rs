//! The answer to `plan`, and its JSON.

use std::collections::BTreeMap;
use std::path::PathBuf;

use serde_json::{Value, json};

use super::Context;
use super::report::Report;
use crate::formats::json::to_json;
use crate::games::stoneshard::builder_path;
use crate::games::stoneshard::plan::{
    Exclusion, Limits, Meal, NoPlan, Packing, Purchase, ScheduleEntry,
};
use crate::games::stoneshard::rules::Rates;
use crate::games::stoneshard::trip::{Outcome, Step};
use crate::problem::Result;
use crate::table::decimal::three_places;

pub(super) enum Found<'a> {
    Meal(Meal<'a>),
    Packing(Packing<'a>),
}

impl<'a> Found<'a> {
    pub(super) fn steps(&self) -> &[Step<'a>] {
        match self {
            Self::Meal(meal) => &meal.steps,
            Self::Packing(packing) => &packing.steps,
        }
    }

    pub(super) fn outcome(&self) -> &Outcome<'a> {
        match self {
            Self::Meal(meal) => &meal.outcome,
            Self::Packing(packing) => &packing.outcome,
        }
    }
}

pub(super) struct Answer<'a> {
    pub context: &'a Context,
    pub rates: Rates<'a>,
    pub found: Result<Found<'a>, NoPlan>,
    /// What the traveller has but the plan may not use, by id.
    pub left_out: BTreeMap<&'a str, Exclusion>,
    pub is_trip: bool,
    pub limits: Limits,
    /// Each `--data`, which a replay needs too.
    pub inputs: Vec<PathBuf>,
}

impl Answer<'_> {
    pub(super) fn json(&self) -> Result<String> {
        let mut answer = json!({
            "mode": if self.is_trip { "pack" } else { "eat" },
            "found": self.found.is_ok(),
            "left_out": self.left_out,
        });
        match &self.found {
            Ok(Found::Meal(meal)) => {
                answer["waste"] = three_places(meal.waste.into()).into();
                answer["proven_least"] = meal.is_proven.into();
            }
            Ok(Found::Packing(packing)) => {
                let lower_bound = packing.lower_bound.unwrap_or(packing.cost);
                answer["shopping_list"] = packing.purchases.iter().map(purchase_json).collect();
                answer["schedule"] = packing.schedule.iter().map(schedule_json).collect();
                answer["cost"] = three_places(packing.cost).into();
                answer["proven_cheapest"] = packing.lower_bound.is_none().into();
                answer["cost_floor"] = three_places(lower_bound).into();
            }
            Err(reason) => {
                answer["reason"] = self.explain(*reason).into();
                answer["proven_impossible"] = (*reason != NoPlan::GaveUp).into();
            }
        }
        if let Ok(found) = &self.found {
            answer["steps"] = Step::texts(found.steps(), self.rates.rules).into();
            answer["address"] = self.address(found.steps()).into();
            answer["result"] = json!(Report::new(found.outcome(), found.steps()));
        }
        to_json(&answer)
    }

    /// The address of these steps in the wiki's trip builder. It starts with the project's
    /// `base_url` if there is one, and otherwise with the folder of the language.
    pub(super) fn address(&self, steps: &[Step<'_>]) -> String {
        let settings = &self.context.settings;
        let mut language = &self.context.language.code;
        if let Some(published) = &settings.languages
            && !published.contains(language)
        {
            language = published.first().unwrap_or(language);
        }
        let path = format!("{language}/{}", builder_path(steps, &self.rates));
        match &settings.base_url {
            Some(base_url) => format!("{}/{path}", base_url.trim_end_matches('/')),
            None => path,
        }
    }
}

fn purchase_json(purchase: &Purchase<'_>) -> Value {
    json!({
        "item": purchase.item.id,
        "count": purchase.count,
        "cost": three_places(purchase.cost),
    })
}

fn schedule_json(entry: &ScheduleEntry<'_>) -> Value {
    let mut object = json!(entry.cue);
    object["turn"] = entry.turn.into();
    object["item"] = entry.item.id.as_str().into();
    object["uses"] = entry.uses.into();
    object
}
