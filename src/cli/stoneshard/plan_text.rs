//! The answer to `plan`, as text.

use super::plan_answer::{Answer, Found};
use super::{Lines, number};
use crate::games::stoneshard::meter::Meter;
use crate::games::stoneshard::options;
use crate::games::stoneshard::plan::{Exclusion, Meal, NoPlan, Packing};
use crate::games::stoneshard::trip::Step;
use crate::render::Argument;
use crate::table::decimal::three_places;

impl Answer<'_> {
    pub fn text(&self) -> String {
        let context = self.context;
        let mut lines = Lines::default();
        match &self.found {
            Err(reason) => lines.line(&self.explain(*reason)),
            Ok(Found::Meal(meal)) if meal.steps.is_empty() => {
                lines.line(&context.say("on-target", &[]));
                return lines.into_text();
            }
            Ok(Found::Meal(meal)) => self.write_meal(&mut lines, meal),
            Ok(Found::Packing(packing)) => {
                self.write_shopping_list(&mut lines, packing);
                self.write_schedule(&mut lines, packing);
            }
        }
        for (id, why) in &self.left_out {
            let key = match why {
                Exclusion::Risky => "left-out-risky",
                Exclusion::RaisesHunger => "left-out-raises-hunger",
            };
            lines.line(&context.say(key, &[("item", context.item_name(id).into())]));
        }
        if let Ok(found) = &self.found {
            context.write_ending(&mut lines, found.outcome(), &self.rates);
            context.write_risks(&mut lines, found.steps());
            lines.line("");
            let command = self.survive_command(found.steps());
            lines.line(&context.say("replay", &[("command", command.into())]));
        }
        lines.into_text()
    }

    fn write_meal(&self, lines: &mut Lines, meal: &Meal<'_>) {
        let context = self.context;
        lines.heading(&context.say("meal", &[]));
        for run in meal.steps.chunk_by(use_the_same_item) {
            lines.indented(&match run[0] {
                Step::Use(item) => format!("{} × {}", run.len(), context.item_name(&item.id)),
                Step::Do(wait) => context.say("meal-wait", &[("count", number(wait.ticks))]),
            });
        }
        let waste = three_places(meal.waste.into());
        lines.line(&context.say("waste", &[("waste", number(waste))]));
        if !meal.is_proven {
            lines.line(&context.say("meal-unproven", &[]));
        }
    }

    fn write_shopping_list(&self, lines: &mut Lines, packing: &Packing<'_>) {
        let context = self.context;
        if packing.purchases.is_empty() {
            lines.heading(&context.say("buy-nothing", &[]));
        } else {
            lines.heading(&context.say("buy", &[("cost", self.crowns(packing.cost).into())]));
        }
        for purchase in &packing.purchases {
            let mut name = context.item_name(&purchase.item.id).to_owned();
            if let Some(uses) = self.rates.rules.uses(&purchase.item.id) {
                let count = [("count", number(uses))];
                name += &format!(
                    " ({})",
                    context.language.format("stoneshard-uses-each", &count)
                );
            }
            let cost = self.crowns(purchase.cost);
            lines.indented(&format!("{} × {name}: {cost}", purchase.count));
        }
        if let Some(bound) = packing.lower_bound {
            lines.line(&context.say("list-unproven", &[("bound", self.crowns(bound).into())]));
        }
    }

    fn write_schedule(&self, lines: &mut Lines, packing: &Packing<'_>) {
        let context = self.context;
        if packing.steps.iter().any(|step| step.item().is_some()) {
            lines.heading(&context.say("schedule", &[]));
        }
        let mut turn = 0;
        let mut legs_since = Vec::new();
        for &step in &packing.steps {
            turn += step.turns();
            match step {
                Step::Do(leg) => {
                    let key = format!("stoneshard-leg-{}", leg.activity.id());
                    let count = [("count", number(leg.count(self.rates.rules)))];
                    legs_since.push(context.language.format(&key, &count));
                }
                Step::Use(item) => {
                    let mut text = context.item_name(&item.id).to_owned();
                    if !legs_since.is_empty() {
                        let legs = legs_since.join(", ");
                        text = context
                            .say("use-after", &[("item", text.into()), ("legs", legs.into())]);
                    }
                    let turn = context.turn(turn, packing.outcome.turns);
                    lines.indented(&format!("{turn}  {text}"));
                    legs_since.clear();
                }
            }
        }
    }

    fn crowns(&self, cost: f64) -> String {
        let count = [("count", number(three_places(cost)))];
        self.context.say("crowns", &count)
    }

    /// Why there is no plan, in a sentence.
    pub fn explain(&self, reason: NoPlan) -> String {
        let context = self.context;
        match reason {
            NoPlan::TooLittle(meter) if self.is_trip => {
                context.say("too-little-for-trip", &[self.meter(meter)])
            }
            NoPlan::TooLittle(meter) => context.say("too-little", &[self.meter(meter)]),
            NoPlan::LongSleep { meter, sleep } => {
                let hours = ("hours", number(sleep.count(self.rates.rules)));
                context.say("long-sleep", &[self.meter(meter), hours])
            }
            NoPlan::NoCombination => context.say("no-combination", &[]),
            NoPlan::GaveUp => context.say("gave-up", &[]),
        }
    }

    /// The argument `$meter`, for the middle of a sentence.
    fn meter(&self, meter: Meter) -> (&'static str, Argument) {
        let name = self.context.meter_name(meter).to_lowercase();
        ("meter", name.into())
    }

    /// The `survive` command for these steps and this character.
    fn survive_command(&self, steps: &[Step<'_>]) -> String {
        let mut command = "statwright survive".to_owned();
        for step in steps {
            command += &format!(" {}", quote(&step.text(self.rates.rules)));
        }
        for (name, value) in options::changed(&self.rates.character) {
            command += &format!(" --{name} {value}");
        }
        if self.rates.character.austerity {
            command += " --austerity";
        }
        command
    }
}

fn use_the_same_item(a: &Step<'_>, b: &Step<'_>) -> bool {
    matches!((a, b), (Step::Use(a), Step::Use(b)) if a.id == b.id)
}

/// Puts quotes around a word that a shell would split or change.
fn quote(word: &str) -> String {
    if word
        .chars()
        .all(|c| c.is_alphanumeric() || ":._-".contains(c))
    {
        word.to_owned()
    } else {
        format!("\"{word}\"")
    }
}
