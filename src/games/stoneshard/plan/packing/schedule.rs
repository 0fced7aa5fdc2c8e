//! A plan in terms that a player can follow. Nobody counts turns, but everyone sees the meters.

use serde::Serialize;

use super::route::{Route, Use};
use crate::games::stoneshard::amount::Amount;
use crate::games::stoneshard::item::Item;
use crate::games::stoneshard::meter::Meter;
use crate::games::stoneshard::plan::relief;
use crate::games::stoneshard::trip::Body;

/// What tells the player that it is time for an item.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[serde(tag = "when", rename_all = "snake_case")]
pub(crate) enum Cue {
    Start,
    Sleep,
    End,
    /// A meter is at about this whole number.
    Level {
        meter: Meter,
        level: f64,
    },
    /// A meter is about to reach this threshold, so "about" would be too late.
    Threshold {
        meter: Meter,
        level: f64,
    },
}

impl Cue {
    /// The key of its message, which takes `$verb` and may take `$level`.
    pub(crate) fn message(self) -> String {
        let name = match self {
            Self::Start => "start".to_owned(),
            Self::Sleep => "sleep".to_owned(),
            Self::End => "end".to_owned(),
            Self::Level { meter, .. } => format!("level-{}", meter.id()),
            Self::Threshold { meter, .. } => format!("threshold-{}", meter.id()),
        };
        format!("stoneshard-js-cue-{name}")
    }

    pub(crate) fn level(self) -> Option<f64> {
        match self {
            Self::Level { level, .. } | Self::Threshold { level, .. } => Some(level),
            Self::Start | Self::Sleep | Self::End => None,
        }
    }
}

/// So many uses of one item, one after the other.
#[derive(Debug)]
pub(crate) struct ScheduleEntry<'a> {
    pub turn: u32,
    pub cue: Cue,
    pub item: &'a Item,
    pub uses: u32,
}

impl ScheduleEntry<'_> {
    /// The key of the verb for its item. The figures do not tell milk from a grape, so an item that
    /// mostly relieves thirst, but hunger too, is just "taken".
    pub(crate) fn verb(&self) -> &'static str {
        let relief = relief(&self.item.dose);
        if relief.hunger == Amount::ZERO && relief.thirst.is_positive() {
            "stoneshard-js-verb-drink"
        } else if relief.hunger >= relief.thirst {
            "stoneshard-js-verb-eat"
        } else {
            "stoneshard-js-verb-take"
        }
    }
}

/// The schedule for uses that hold on this route, which keeps the meters below `stage`.
pub(super) fn schedule<'a>(
    route: &Route<'_>,
    uses: &[Use<'a>],
    stage: u8,
) -> Vec<ScheduleEntry<'a>> {
    let mut entries = Vec::new();
    let mut body = Body::new(route.rates.character.start);
    let mut position = 0;
    for run in uses.chunk_by(|a, b| a.position == b.position && a.item.id == b.item.id) {
        position = route.go(&mut body, position, run[0].position);
        entries.push(ScheduleEntry {
            turn: route.turns_before(position),
            cue: cue(route, &body, position, stage),
            item: run[0].item,
            uses: run.len() as u32,
        });
        for next in run {
            route.take(&mut body, next.item);
        }
    }
    entries
}

fn cue(route: &Route<'_>, body: &Body<'_>, position: u32, stage: u8) -> Cue {
    if position == 0 {
        return Cue::Start;
    }
    if position == route.length {
        return Cue::End;
    }
    if route.is_bedtime(position) {
        return Cue::Sleep;
    }
    let meter = route.fuller_meter(body);
    let level = body.meters[meter].rounded(0);
    let threshold = route.rates.threshold(meter, stage);
    if level < threshold {
        Cue::Level {
            meter,
            level: level.into(),
        }
    } else {
        Cue::Threshold {
            meter,
            level: threshold.into(),
        }
    }
}
