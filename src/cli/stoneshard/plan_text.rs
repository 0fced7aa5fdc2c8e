//! A plan, or why there is none, as JSON and as text.

use std::collections::BTreeMap;

use serde_json::json;

use super::Pantry;
use super::report::Report;
use crate::cli::console::BOLD;
use crate::formats::json::to_json;
use crate::games::stoneshard::plan::{Meal, NoPlan, Packing, Purchase, Unfit};
use crate::games::stoneshard::rules::{Activity, Character, Rates};
use crate::games::stoneshard::trip::{Outcome, Step};
use crate::problem::{Result, printable};
use crate::table::decimal::three_places;
use crate::wording::count;

pub enum Found<'a> {
    Meal(Meal<'a>),
    Packing(Packing<'a>),
}

impl<'a> Found<'a> {
    fn replay(&self) -> (&[Step<'a>], &Outcome<'a>) {
        match self {
            Self::Meal(meal) => (&meal.steps, &meal.outcome),
            Self::Packing(packing) => (&packing.steps, &packing.outcome),
        }
    }
}

pub struct Answer<'a> {
    pub pantry: &'a Pantry,
    pub rates: Rates<'a>,
    pub found: Result<Found<'a>, NoPlan>,
    /// What is carried but may not be used.
    pub left_out: BTreeMap<&'a str, Unfit>,
    pub is_trip: bool,
}

impl Answer<'_> {
    pub fn json(&self) -> Result<String> {
        let mode = if self.is_trip { "pack" } else { "eat" };
        let mut answer =
            json!({ "mode": mode, "found": self.found.is_ok(), "left_out": self.left_out });
        match &self.found {
            Ok(Found::Meal(meal)) => {
                answer["waste"] = three_places(meal.waste.into()).into();
                answer["proven_least"] = meal.is_proven.into();
            }
            Ok(Found::Packing(packing)) => {
                let line = |Purchase { item, count, cost }: &Purchase<'_>| json!({ "item": item.id, "count": count, "cost": three_places(*cost) });
                answer["shopping_list"] = packing.purchases.iter().map(line).collect();
                answer["cost"] = three_places(packing.cost).into();
                answer["proven_cheapest"] = packing.cost_floor.is_none().into();
                answer["cost_floor"] =
                    three_places(packing.cost_floor.unwrap_or(packing.cost)).into();
            }
            Err(reason) => {
                answer["reason"] = self.explain(*reason).into();
                answer["proven_impossible"] = (*reason != NoPlan::GaveUp).into();
            }
        }
        if let Ok((steps, outcome)) = self.found.as_ref().map(Found::replay) {
            answer["steps"] = steps
                .iter()
                .map(|step| step.text(self.rates.rules))
                .collect();
            answer["result"] = json!(Report::new(outcome, steps));
        }
        to_json(&answer)
    }

    pub fn text(&self) -> String {
        let left_out = self.left_out.iter().map(|(id, why)| match why {
            Unfit::Risky => format!(
                "Left out: {}, which is risky; --allow-risky lets it in.\n",
                self.pantry.name(id)
            ),
            Unfit::RaisesHunger => {
                format!("Left out: {}, which raises hunger.\n", self.pantry.name(id))
            }
        });
        let left_out = printable(&left_out.collect::<String>());
        let found = match &self.found {
            Ok(found) => found,
            Err(reason) => return format!("{}\n{left_out}", self.explain(*reason)),
        };
        let (steps, outcome) = found.replay();
        let plan = match found {
            Found::Meal(_) if steps.is_empty() => {
                return "Nothing to take: both meters are on target already.\n".to_owned();
            }
            Found::Meal(meal) => self.meal(meal),
            Found::Packing(packing) => self.packing(packing),
        };
        let report = Report::new(outcome, steps);
        let (ending, risks) = (
            report.ending(self.pantry, &self.rates),
            report.risks(self.pantry),
        );
        format!(
            "{plan}{left_out}\n{ending}{risks}\nReplay it: {}\n",
            printable(&self.command(steps))
        )
    }

    fn meal(&self, meal: &Meal<'_>) -> String {
        let is_same = |a: &Step<'_>, b: &Step<'_>| matches!((a, b), (Step::Use(a), Step::Use(b)) if a.id == b.id);
        let line = |run: &[Step<'_>]| match run[0] {
            Step::Use(item) => format!("  {} × {}\n", run.len(), self.pantry.name(&item.id)),
            Step::Do(_, turns) => {
                format!(
                    "  then {} pass while the effects run\n",
                    count(turns as usize, "turn", "turns")
                )
            }
        };
        let lines: String = meal.steps.chunk_by(is_same).map(line).collect();
        let waste = three_places(meal.waste.into());
        let doubt = if meal.is_proven {
            ""
        } else {
            "The search stopped at its limit: a meal with less waste may exist.\n"
        };
        format!(
            "{BOLD}Take, in this order{BOLD:#}\n{}Waste, the relief beyond what the target needs: {waste}\n{doubt}",
            printable(&lines)
        )
    }

    fn packing(&self, packing: &Packing<'_>) -> String {
        let crowns = |cost: f64| {
            format!(
                "{} crown{}",
                three_places(cost),
                if cost == 1.0 { "" } else { "s" }
            )
        };
        let purchase = |Purchase { item, count, cost }: &Purchase<'_>| {
            let uses = self
                .rates
                .rules
                .uses(&item.id)
                .map(|uses| format!(" ({uses} uses each)"))
                .unwrap_or_default();
            format!(
                "  {count} × {}{uses}: {}\n",
                self.pantry.name(&item.id),
                crowns(*cost)
            )
        };
        let mut text = match printable(&packing.purchases.iter().map(purchase).collect::<String>())
        {
            list if list.is_empty() => format!("{BOLD}Nothing to buy{BOLD:#}\n"),
            list => format!("{BOLD}Buy, for {}{BOLD:#}\n{list}", crowns(packing.cost)),
        };
        if let Some(floor) = packing.cost_floor {
            text += &format!(
                "The search stopped at its limit: a cheaper list may exist, but none under {}.\n",
                crowns(floor)
            );
        }
        let (mut schedule, mut turn, width) =
            (String::new(), 0, packing.outcome.turns.to_string().len());
        let mut since = Vec::new();
        for step in &packing.steps {
            turn += step.turns();
            match *step {
                Step::Do(activity, _) => since.push(span(activity, step.count(self.rates.rules))),
                Step::Use(item) => {
                    let after = if since.is_empty() {
                        String::new()
                    } else {
                        format!(", after {}", since.join(", "))
                    };
                    schedule += &format!(
                        "  turn {turn:>width$}  {}{after}\n",
                        self.pantry.name(&item.id)
                    );
                    since.clear();
                }
            }
        }
        if schedule.is_empty() {
            text
        } else {
            format!("{text}\n{BOLD}Take{BOLD:#}\n{}", printable(&schedule))
        }
    }

    fn explain(&self, reason: NoPlan) -> String {
        match reason {
            NoPlan::TooLittle(meter) if self.is_trip => format!(
                "No plan exists: what you carry, and what is for sale, safe and fresh to the end, is not enough for {}.",
                meter.id()
            ),
            NoPlan::TooLittle(meter) => {
                format!("No plan exists: all that may be used is not enough for {}.", meter.id())
            }
            NoPlan::LongSleep(meter, turns) => {
                let hours = Step::Do(Activity::Sleep, turns).count(self.rates.rules);
                format!(
                    "No plan exists: {hours} hours of sleep take {} from 0 to the stage. Split the sleep.",
                    meter.id()
                )
            }
            NoPlan::NoCombination => {
                "No plan exists: each choice of these items leaves a meter too high, with the thirst that food and \
                 alcohol add counted, or causes Vomiting."
                    .to_owned()
            }
            NoPlan::GaveUp => {
                "No plan found before the search reached its limit; one may exist. Try fewer items or steps.".to_owned()
            }
        }
    }

    /// The `survive` command for these steps and this character.
    fn command(&self, steps: &[Step<'_>]) -> String {
        let quoted = |text: String| {
            if text
                .chars()
                .all(|c| c.is_alphanumeric() || ":._-".contains(c))
            {
                text
            } else {
                format!("\"{text}\"")
            }
        };
        let (given, usual) = (
            self.rates.character.options(),
            Character::default().options(),
        );
        let changed = given
            .into_iter()
            .zip(usual)
            .filter(|(given, usual)| given != usual);
        let options = changed.map(|((name, value), _)| format!("--{name} {value}"));
        let steps = steps.iter().map(|step| quoted(step.text(self.rates.rules)));
        let words: Vec<_> = steps
            .chain(options)
            .chain(
                self.rates
                    .character
                    .austerity
                    .then(|| "--austerity".to_owned()),
            )
            .collect();
        format!("statwright survive {}", words.join(" "))
    }
}

fn span(activity: Activity, count: f64) -> String {
    let (one, many) = match activity {
        Activity::Walk => ("tile", "tiles"),
        Activity::Hit => ("hit", "hits"),
        Activity::Sleep => ("hour of sleep", "hours of sleep"),
        Activity::Nightmare => ("hour of nightmares", "hours of nightmares"),
        Activity::Rest => ("turn of rest", "turns of rest"),
        Activity::Wait => ("turn of waiting", "turns of waiting"),
    };
    format!("{count} {}", if count == 1.0 { one } else { many })
}
