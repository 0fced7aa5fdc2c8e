//! The answer to `plan`, and its JSON.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::Context;
use super::report::Report;
use crate::formats::json::to_json;
use crate::games::stoneshard::plan::{Exclusion, Meal, NoPlan, Packing, Purchase};
use crate::games::stoneshard::rules::Rates;
use crate::games::stoneshard::trip::{Outcome, Step};
use crate::problem::Result;
use crate::table::decimal::three_places;

pub enum Found<'a> {
    Meal(Meal<'a>),
    Packing(Packing<'a>),
}

impl<'a> Found<'a> {
    pub fn steps(&self) -> &[Step<'a>] {
        match self {
            Self::Meal(meal) => &meal.steps,
            Self::Packing(packing) => &packing.steps,
        }
    }

    pub fn outcome(&self) -> &Outcome<'a> {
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
}

impl Answer<'_> {
    pub fn json(&self) -> Result<String> {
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
            answer["result"] = json!(Report::new(found.outcome(), found.steps()));
        }
        to_json(&answer)
    }
}

fn purchase_json(purchase: &Purchase<'_>) -> Value {
    json!({
        "item": purchase.item.id,
        "count": purchase.count,
        "cost": three_places(purchase.cost),
    })
}
