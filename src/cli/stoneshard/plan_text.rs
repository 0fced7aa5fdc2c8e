//! The answer to `plan`, as text.

use std::path::Path;

use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};

use super::plan_answer::{Answer, Found};
use super::{Lines, number};
use crate::games::stoneshard::meter::Meter;
use crate::games::stoneshard::options;
use crate::games::stoneshard::plan::{Exclusion, Meal, NoPlan, Packing};
use crate::games::stoneshard::trip::Step;
use crate::render::Argument;
use crate::table::decimal::three_places;

/// Where `build` writes the wiki unless it is told otherwise.
const DEFAULT_SITE: &str = "out/site";
const ENCODED_IN_PATHS: &AsciiSet = &CONTROLS.add(b' ').add(b'%').add(b'#').add(b'?');

impl Answer<'_> {
    pub(super) fn text(&self) -> String {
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
            lines.line(&self.builder_link(found.steps()));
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
        if !packing.schedule.is_empty() {
            lines.heading(&context.say("schedule", &[]));
        }
        for entry in &packing.schedule {
            let arguments = [
                ("verb", context.language.text(entry.verb()).into()),
                ("level", number(entry.cue.level().unwrap_or_default())),
            ];
            let cue = context.language.format(&entry.cue.message(), &arguments);
            let mut what = context.item_name(&entry.item.id).to_owned();
            if entry.uses > 1 {
                what = format!("{} × {what}", entry.uses);
            }
            let turn = context.turn(entry.turn, packing.outcome.turns);
            lines.indented(&format!("{turn}  {cue}: {what}"));
        }
    }

    /// A link to the steps in the trip builder. With no `base_url`, it opens the wiki in the
    /// default output folder if that is built.
    fn builder_link(&self, steps: &[Step<'_>]) -> String {
        let mut address = self.address(steps);
        if self.context.settings.base_url.is_none() {
            let page = address.split_once('?').map_or("", |(page, _)| page);
            match std::path::absolute(DEFAULT_SITE) {
                Ok(site) if site.join(page).is_file() => {
                    address = format!("{}/{address}", file_url(&site))
                }
                _ => {
                    return self
                        .context
                        .say("builder-path", &[("address", address.into())]);
                }
            }
        }
        self.context.say("builder", &[("address", address.into())])
    }

    fn crowns(&self, cost: f64) -> String {
        let count = [("count", number(three_places(cost)))];
        self.context.say("crowns", &count)
    }

    /// Why there is no plan, in a sentence.
    pub(super) fn explain(&self, reason: NoPlan) -> String {
        let context = self.context;
        match reason {
            NoPlan::TooLittle(meter) if self.is_trip => {
                context.say("too-little-for-trip", &[self.meter(meter)])
            }
            NoPlan::TooLittle(meter) => context.say("too-little", &[self.meter(meter)]),
            NoPlan::LongSleep { meter, sleep } => {
                let hours = ("hours", number(sleep.count(self.rates.rules)));
                let key = if self.limits.margin.is_positive() {
                    "long-sleep-margin"
                } else {
                    "long-sleep"
                };
                context.say(key, &[self.meter(meter), hours])
            }
            NoPlan::TooManyItems { cheapest_buys } => {
                context.say("too-many-items", &[("count", number(cheapest_buys))])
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
        for input in &self.inputs {
            command += &format!(" --data {}", quote(&input.to_string_lossy()));
        }
        command
    }
}

/// An absolute path as an address that a terminal lets its user click.
fn file_url(path: &Path) -> String {
    let path = path
        .to_string_lossy()
        .replace(std::path::MAIN_SEPARATOR, "/");
    let encoded = utf8_percent_encode(path.trim_start_matches('/'), ENCODED_IN_PATHS);
    format!("file:///{encoded}")
}

fn use_the_same_item(a: &Step<'_>, b: &Step<'_>) -> bool {
    matches!((a, b), (Step::Use(a), Step::Use(b)) if a.id == b.id)
}

/// Puts quotes around a word that a shell would split or change.
fn quote(word: &str) -> String {
    if word
        .chars()
        .all(|c| c.is_alphanumeric() || ":._-/".contains(c))
    {
        word.to_owned()
    } else {
        format!("\"{word}\"")
    }
}
