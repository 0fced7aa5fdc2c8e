//! How a trip went, as text.

use super::report::risky_items;
use super::{Context, Lines, number};
use crate::games::stoneshard::meter::Meter;
use crate::games::stoneshard::rules::Rates;
use crate::games::stoneshard::trip::{EventKind, Outcome, Step};

impl Context {
    /// Writes the meters and Max Health at the end of a trip.
    pub(super) fn write_ending(&self, lines: &mut Lines, outcome: &Outcome<'_>, rates: &Rates<'_>) {
        lines.heading(&self.say("after", &[("count", number(outcome.turns))]));
        for meter in Meter::BOTH {
            let value = outcome.meters[meter];
            let places = rates.places_to_show(meter, value);
            let value = self.language.fixed(value.into(), places);
            let stage = match outcome.stages[meter] {
                0 => self.say("no-stage", &[("first", number(rates.threshold(meter, 1)))]),
                stage => self.stage(meter, stage),
            };
            lines.indented(&format!(
                "{:<10} {value:>8}  {stage}",
                self.meter_name(meter)
            ));
        }
        let label = self.language.text("stoneshard-js-max-health");
        let max_health = self.language.fixed(outcome.max_health, 3);
        lines.indented(&format!("{label:<10} {max_health:>8}"));
    }

    pub(super) fn write_events(&self, lines: &mut Lines, outcome: &Outcome<'_>) {
        if outcome.events.is_empty() {
            return;
        }
        lines.heading(&self.language.text("stoneshard-js-events"));
        for event in &outcome.events {
            let turn = self.turn(event.turn, outcome.turns);
            lines.indented(&format!("{turn}  {}", self.describe(&event.kind)));
        }
    }

    pub(super) fn write_risks(&self, lines: &mut Lines, steps: &[Step<'_>]) {
        let items = risky_items(steps);
        if !items.is_empty() {
            lines.heading(&self.say("risks", &[]));
        }
        for risky in items {
            let risks = risky.risks;
            let mut chances = Vec::new();
            if risks.nausea_chance > 0.0 {
                chances.push(self.say("nausea", &[("chance", number(risks.nausea_chance))]));
            }
            if risks.poison_chance > 0.0 {
                let chance = ("chance", number(risks.poison_chance));
                let turns = ("count", number(risks.poison_duration));
                chances.push(self.say("poison", &[chance, turns]));
            }
            let name = self.item_name(risky.item);
            lines.indented(&format!("{} × {name}: {}", risky.uses, chances.join(", ")));
        }
    }

    /// A turn's label, padded to line up with that of the last turn.
    pub(super) fn turn(&self, turn: u32, last_turn: u32) -> String {
        let width = last_turn.to_string().len();
        self.say("turn", &[("turn", format!("{turn:>width$}").into())])
    }

    /// A stage's number and name.
    fn stage(&self, meter: Meter, stage: u8) -> String {
        let name = self
            .data
            .rules
            .stage_name(meter, stage, &self.language.code);
        self.say("stage", &[("stage", number(stage)), ("name", name.into())])
    }

    fn describe(&self, event: &EventKind<'_>) -> String {
        match *event {
            EventKind::Used { item } => self.say("used", &[("item", self.item_name(item).into())]),
            EventKind::EffectEnded { item } => {
                self.say("effect-ended", &[("item", self.item_name(item).into())])
            }
            EventKind::StageEntered { meter, stage } => self.stage_change("enters", meter, stage),
            EventKind::StageLeft { meter, stage, now } => match now {
                0 => self.stage_change("leaves", meter, stage),
                _ => self.stage_change("falls-to", meter, now),
            },
            EventKind::MaxHealthLoss {
                meter,
                penalties,
                last_turn,
            } => {
                let arguments = [
                    (
                        "percent",
                        number(self.data.rules.meter(meter).penalty.percent),
                    ),
                    ("meter", self.meter_name(meter).to_lowercase().into()),
                    ("count", number(penalties)),
                    ("last_turn", last_turn.to_string().into()),
                ];
                self.say("max-health-loss", &arguments)
            }
            EventKind::RestBlocked { turns_dropped } => {
                self.say("rest-blocked", &[("count", number(turns_dropped))])
            }
            EventKind::SatietyStarted { turns } => {
                self.say("satiety-started", &[("count", number(turns))])
            }
            EventKind::Refilled => self.say("refilled", &[]),
            EventKind::SatietyEnded => self.say("satiety-ended", &[]),
            EventKind::Vomiting { item } => {
                let vomiting = &self.data.rules.community.vomiting;
                let arguments = [
                    ("item", self.item_name(item).into()),
                    ("hunger", number(vomiting.hunger)),
                    ("thirst", number(vomiting.thirst)),
                ];
                self.say("vomiting", &arguments)
            }
        }
    }

    fn stage_change(&self, key: &str, meter: Meter, stage: u8) -> String {
        let arguments = [
            ("meter", self.meter_name(meter).into()),
            ("stage", self.stage(meter, stage).into()),
        ];
        self.say(key, &arguments)
    }
}
