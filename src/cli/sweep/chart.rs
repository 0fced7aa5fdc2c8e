//! The chart of a sweep: how many fights are won at each value, as a picture or a whole page.

use std::path::Path;

use minijinja::context;
use serde::Serialize;

use super::{RangeAnswer, text};
use crate::cli::arena::Arena;
use crate::combat::sweep::Stretch;
use crate::problem::Result;
use crate::render::{Engine, view};

/// An axis has about this many labels.
const LABELS: f64 = 6.0;

/// What the templates see. Positions are shares of the plot, from its left and from its bottom.
#[derive(Serialize)]
struct Chart {
    figure: String,
    summary: Vec<String>,
    stretches: Vec<Step>,
    /// The position of the present value, if it is in the range.
    current: Option<Label>,
    /// The stretch that holds the present value.
    steady: Option<Step>,
    value_labels: Vec<Label>,
    win_labels: Vec<Label>,
    thresholds: Vec<Threshold>,
    battles: Option<Vec<String>>,
    notes: Vec<String>,
}

#[derive(Serialize, Clone, Copy)]
struct Step {
    start: f64,
    end: f64,
    duel: f64,
    cost: f64,
}

#[derive(Serialize)]
struct Label {
    at: f64,
    text: String,
}

#[derive(Serialize)]
struct Threshold {
    value: String,
    flips: Vec<String>,
}

/// A range of numbers, mapped to shares from 0 to 1.
#[derive(Clone, Copy)]
struct Axis {
    min: f64,
    max: f64,
}

impl Axis {
    fn share(self, value: f64) -> f64 {
        (value - self.min) / (self.max - self.min)
    }

    /// Round values along the axis, at least `min_step` apart.
    fn labels(self, arena: &Arena, min_step: f64) -> Vec<Label> {
        let rough = ((self.max - self.min) / LABELS).max(min_step);
        let power = 10_f64.powf(rough.log10().floor());
        let mut steps = [1.0, 2.0, 5.0].into_iter().map(|factor| factor * power);
        let step = steps.find(|&step| step >= rough).unwrap_or(10.0 * power);
        let mut labels = Vec::new();
        // The margin keeps a label on an end of the axis from being lost to rounding.
        let first = (self.min / step - 1e-6).ceil() as i64;
        for multiple in first..=(self.max / step + 1e-6).floor() as i64 {
            let value = multiple as f64 * step;
            labels.push(Label {
                at: self.share(value),
                text: arena.language.rounded(value, 9),
            });
        }
        labels
    }
}

pub(super) fn render(arena: &Arena, range: &RangeAnswer<'_>, file: &Path) -> Result<String> {
    let is_picture = file
        .extension()
        .is_some_and(|name| name.eq_ignore_ascii_case("svg"));
    let template = if is_picture { "chart.svg" } else { "page.html" };
    let variables = context! {
        chart => view(&chart(arena, range)),
        game_id => arena.game(),
        language => &arena.language.tag,
    };
    let engine = Engine::new(&arena.templates(), &arena.language);
    Ok(engine.render(&format!("{}/sweep/{template}", arena.game()), variables)?)
}

fn chart(arena: &Arena, range: &RangeAnswer<'_>) -> Chart {
    let ends = [range.grid.value(0), range.grid.value(range.grid.last())];
    let values = Axis {
        min: ends[0].min(ends[1]),
        max: ends[0].max(ends[1]),
    };
    let most_wins = range
        .stretches
        .iter()
        .map(|found| found.duel_wins.max(found.cost_wins));
    let wins = Axis {
        min: 0.0,
        max: f64::from(most_wins.max().unwrap_or(0)) * 1.1 + 1.0,
    };
    let mut thresholds = Vec::new();
    for (stretch, section) in range.steps() {
        let flips = section.explanation.consequences.iter();
        thresholds.push(Threshold {
            value: arena.number(stretch.from),
            flips: flips.map(|flip| text::sentence(arena, flip)).collect(),
        });
    }
    let battles = range
        .battles
        .as_ref()
        .map(|turns| text::battle_lines(arena, turns));
    let flips = thresholds.iter().flat_map(|threshold| &threshold.flips);
    let all_text: String = flips.chain(battles.iter().flatten()).cloned().collect();
    let current = range
        .current
        .filter(|now| (values.min..=values.max).contains(now));
    Chart {
        figure: range.path.to_owned(),
        summary: text::summary(arena, range),
        stretches: range
            .stretches
            .iter()
            .map(|found| step(found, values, wins))
            .collect(),
        current: current.map(|now| Label {
            at: values.share(now),
            text: arena.number(now),
        }),
        steady: range.steady().map(|found| step(found, values, wins)),
        value_labels: values.labels(arena, range.grid.step()),
        win_labels: wins.labels(arena, 1.0),
        thresholds,
        battles,
        notes: text::notes(arena, &all_text),
    }
}

fn step(stretch: &Stretch, values: Axis, wins: Axis) -> Step {
    Step {
        start: values.share(stretch.from),
        end: values.share(stretch.to),
        duel: wins.share(stretch.duel_wins.into()),
        cost: wins.share(stretch.cost_wins.into()),
    }
}
