//! How a trip ended, as JSON and as text.

use std::collections::BTreeMap;

use serde::Serialize;

use super::Pantry;
use crate::cli::console::BOLD;
use crate::games::stoneshard::amount::Amount;
use crate::games::stoneshard::item::ENGLISH;
use crate::games::stoneshard::meter::{Meter, Pair};
use crate::games::stoneshard::rules::Rates;
use crate::games::stoneshard::trip::{Event, Happening, Outcome, Step};
use crate::problem::printable;
use crate::table::decimal::three_places;
use crate::wording::count;

#[derive(Serialize)]
pub struct Report<'a> {
    hunger: f64,
    thirst: f64,
    hunger_stage: u8,
    thirst_stage: u8,
    max_health: f64,
    turns: u32,
    events: &'a [Event<'a>],
    risks: Vec<Risk<'a>>,
    #[serde(skip)]
    meters: Pair<Amount>,
}

/// The chances are in percent, for each use.
#[derive(Serialize)]
struct Risk<'a> {
    item: &'a str,
    uses: usize,
    nausea_chance: f64,
    poison_chance: f64,
    poison_duration: f64,
}

impl<'a> Report<'a> {
    pub fn new(outcome: &'a Outcome<'a>, steps: &[Step<'a>]) -> Self {
        let mut risks = BTreeMap::new();
        for step in steps {
            if let Step::Use(item) = step
                && item.is_risky()
            {
                let [nausea_chance, poison_chance, poison_duration] = item.risks();
                let risk = Risk {
                    item: &item.id,
                    uses: 0,
                    nausea_chance,
                    poison_chance,
                    poison_duration,
                };
                risks.entry(&item.id).or_insert(risk).uses += 1;
            }
        }
        Self {
            hunger: three_places(outcome.meters.hunger.into()),
            thirst: three_places(outcome.meters.thirst.into()),
            hunger_stage: outcome.stages.hunger,
            thirst_stage: outcome.stages.thirst,
            max_health: three_places(outcome.max_health),
            turns: outcome.turns,
            events: &outcome.events,
            risks: risks.into_values().collect(),
            meters: outcome.meters,
        }
    }

    pub fn text(&self, pantry: &Pantry, rates: &Rates<'_>) -> String {
        let width = self.turns.to_string().len();
        let line = |event: &Event<'_>| {
            format!(
                "  turn {:>width$}  {}\n",
                event.turn,
                describe(&event.happening, pantry)
            )
        };
        let events: String = self.events.iter().map(line).collect();
        let events = if events.is_empty() {
            events
        } else {
            format!("\n{BOLD}Events{BOLD:#}\n{}", printable(&events))
        };
        self.ending(pantry, rates) + &events + &self.risks(pantry)
    }

    pub fn ending(&self, pantry: &Pantry, rates: &Rates<'_>) -> String {
        let ends = Pair {
            hunger: (self.hunger, self.hunger_stage),
            thirst: (self.thirst, self.thirst_stage),
        };
        let mut text = format!(
            "{BOLD}After {}{BOLD:#}\n",
            count(self.turns as usize, "turn", "turns")
        );
        for meter in Meter::BOTH {
            let stage = match ends[meter].1 {
                0 => format!("no stage (the first is at {})", rates.thresholds[meter][0]),
                stage => printable(&stage_text(pantry, meter, stage)),
            };
            let value = rates.rounded(meter, self.meters[meter]);
            let places = value
                .to_string()
                .split_once('.')
                .map_or(0, |(_, digits)| digits.len())
                .max(3);
            text += &format!("  {:<10} {value:>8.places$}  {stage}\n", label(meter));
        }
        text + &format!("  Max Health {:>8.3}\n", self.max_health)
    }

    pub fn risks(&self, pantry: &Pantry) -> String {
        let line = |risk: &Risk<'_>| {
            let nausea =
                (risk.nausea_chance > 0.0).then(|| format!("{}% Nausea", risk.nausea_chance));
            let lasting = if risk.poison_duration > 0.0 {
                format!(" for {} turns", risk.poison_duration)
            } else {
                String::new()
            };
            let poison = (risk.poison_chance > 0.0)
                .then(|| format!("{}% Poisoning{lasting}", risk.poison_chance));
            let chances: Vec<_> = nausea.into_iter().chain(poison).collect();
            format!(
                "  {} × {}: {}\n",
                risk.uses,
                pantry.name(risk.item),
                chances.join(", ")
            )
        };
        let lines: String = self.risks.iter().map(line).collect();
        if lines.is_empty() {
            lines
        } else {
            format!(
                "\n{BOLD}Risks of each use, not rolled{BOLD:#}\n{}",
                printable(&lines)
            )
        }
    }
}

fn label(meter: Meter) -> &'static str {
    Pair {
        hunger: "Hunger",
        thirst: "Thirst",
    }[meter]
}

fn stage_text(pantry: &Pantry, meter: Meter, stage: u8) -> String {
    format!(
        "stage {stage}, {}",
        pantry.data.rules.stage_name(meter, stage, ENGLISH)
    )
}

fn describe(happening: &Happening<'_>, pantry: &Pantry) -> String {
    let turns = |turns: u32| count(turns as usize, "turn", "turns");
    match *happening {
        Happening::Used { item } => format!("Use {}", pantry.name(item)),
        Happening::EffectEnded { item } => format!("The effect of {} ends", pantry.name(item)),
        Happening::StageEntered { meter, stage } => {
            format!(
                "{} enters {}",
                label(meter),
                stage_text(pantry, meter, stage)
            )
        }
        Happening::StageLeft {
            meter,
            stage,
            now: 0,
        } => {
            format!(
                "{} leaves {}",
                label(meter),
                stage_text(pantry, meter, stage)
            )
        }
        Happening::StageLeft { meter, now, .. } => {
            format!(
                "{} falls to {}",
                label(meter),
                stage_text(pantry, meter, now)
            )
        }
        Happening::MaxHealthLoss {
            meter,
            penalties,
            last_turn,
        } => {
            let loss = format!(
                "Max Health loses {}% to {}",
                pantry.data.rules.meter(meter).penalty.percent,
                meter.id()
            );
            if penalties == 1 {
                loss
            } else {
                format!("{loss}, {penalties} times up to turn {last_turn}")
            }
        }
        Happening::RestBlocked { turns_dropped } => {
            format!("Rest is blocked: {} dropped", turns(turns_dropped))
        }
        Happening::SatietyStarted { turns: length } => {
            format!("Satiety starts, for {}", turns(length))
        }
        Happening::SatietyEnded => "Satiety ends".to_owned(),
        Happening::Vomiting { item } => {
            let vomiting = &pantry.data.rules.community.vomiting;
            format!(
                "Vomiting, from {} during Satiety: hunger +{}, thirst +{}",
                pantry.name(item),
                vomiting.hunger,
                vomiting.thirst
            )
        }
    }
}
