//! What follows from the rules, for the guide's tables.

use serde::Serialize;

use super::Wiki;
use super::items::EffectView;
use crate::games::stoneshard::amount::Amount;
use crate::games::stoneshard::meter::{Meter, Pair};
use crate::games::stoneshard::rules::{Activity, Character, Rates, Rules};

// These choose the rows of the tables.
const LEVEL_STEP: usize = 5;
const RESISTANCES: [u32; 4] = [0, 10, 25, 50];
const RATIOS: [f64; 6] = [1.0, 0.9, 0.8, 0.7, 0.6, 0.5];
const TURNS_AT_LAST_STAGE: [u32; 6] = [4, 10, 20, 50, 100, 200];

#[derive(Serialize)]
pub(super) struct Figures<'a> {
    stages: Pair<Vec<StageView<'a>>>,
    /// Whether both meters have the same thresholds, so that one table serves.
    shares_thresholds: bool,
    thresholds: Vec<ThresholdRow>,
    gains: Vec<GainRow>,
    walks: Vec<WalkRow>,
    rests: Vec<RestRow>,
    losses: Vec<LossRow>,
}

#[derive(Serialize)]
struct StageView<'a> {
    number: u8,
    name: &'a str,
    threshold: Amount,
    modifiers: Vec<EffectView<'a>>,
}

#[derive(Serialize)]
struct ThresholdRow {
    /// 0 without Wild Hunt.
    level: u32,
    plain: Pair<[Amount; 3]>,
    austere: Pair<[Amount; 3]>,
}

#[derive(Serialize)]
struct GainRow {
    activity: Activity,
    gain: Pair<Amount>,
    /// In the activity's unit, from 0.
    to_first_stage: Pair<Option<u32>>,
}

#[derive(Serialize)]
struct WalkRow {
    resistance: u32,
    austerity: bool,
    tiles: Pair<[Option<u32>; 3]>,
}

/// The gain of a turn of rest, with health and energy at `ratio` and the health limit full.
#[derive(Serialize)]
struct RestRow {
    ratio: f64,
    gain: Pair<Amount>,
}

/// The percent of Max Health that is left after so many turns at the last stage.
#[derive(Serialize)]
struct LossRow {
    turn: u32,
    left: Pair<f64>,
    both: f64,
}

pub(super) fn figures<'a>(wiki: &Wiki<'a>) -> Figures<'a> {
    let rules = &wiki.data.rules;
    let rates = Rates::new(rules, Character::default());
    let levels = (0..=rules.wild_hunt.levels_listed).step_by(LEVEL_STEP);
    let mut walks = Vec::new();
    for austerity in [false, true] {
        walks.extend(RESISTANCES.map(|resistance| walk_row(rules, resistance, austerity)));
    }
    Figures {
        stages: Pair::each(|meter| stages(rules, meter, wiki.language())),
        shares_thresholds: rates.thresholds.hunger == rates.thresholds.thirst,
        thresholds: levels.map(|level| threshold_row(rules, level)).collect(),
        gains: gain_rows(&rates),
        walks,
        rests: RATIOS.map(|ratio| rest_row(rules, ratio)).into(),
        losses: TURNS_AT_LAST_STAGE.map(|turn| loss_row(rules, turn)).into(),
    }
}

fn stages<'a>(rules: &'a Rules, meter: Meter, language: &str) -> Vec<StageView<'a>> {
    let mut views = Vec::new();
    for (number, stage) in (1..).zip(&rules.meter(meter).stages) {
        views.push(StageView {
            number,
            name: rules.stage_name(meter, number, language),
            threshold: stage.threshold,
            modifiers: EffectView::list(stage.modifiers.iter()),
        });
    }
    views
}

fn threshold_row(rules: &Rules, level: u32) -> ThresholdRow {
    let plain = Character {
        wild_hunt: level,
        ..Character::default()
    };
    let austere = Character {
        austerity: true,
        ..plain
    };
    ThresholdRow {
        level,
        plain: Rates::new(rules, plain).thresholds,
        austere: Rates::new(rules, austere).thresholds,
    }
}

fn gain_rows(rates: &Rates<'_>) -> Vec<GainRow> {
    let mut rows = Vec::new();
    for activity in Activity::WITH_GAIN {
        rows.push(GainRow {
            activity,
            gain: Pair::each(|meter| rates.base_gain(meter, activity)),
            to_first_stage: Pair::each(|meter| rates.distances(meter, activity)[0]),
        });
    }
    rows
}

fn walk_row(rules: &Rules, resistance: u32, austerity: bool) -> WalkRow {
    let character = Character {
        austerity,
        resistance: Amount::ONE.times(resistance),
        ..Character::default()
    };
    let rates = Rates::new(rules, character);
    WalkRow {
        resistance,
        austerity,
        tiles: Pair::each(|meter| rates.distances(meter, Activity::Walk)),
    }
}

fn rest_row(rules: &Rules, ratio: f64) -> RestRow {
    let character = Character {
        health_ratio: ratio.into(),
        energy_ratio: ratio.into(),
        ..Character::default()
    };
    let rates = Rates::new(rules, character);
    RestRow {
        ratio,
        gain: Pair::each(|meter| rates.base_gain(meter, Activity::Rest)),
    }
}

fn loss_row(rules: &Rules, turn: u32) -> LossRow {
    let left = Pair::each(|meter| 100.0 * rules.meter(meter).penalty.share_left_at(turn));
    LossRow {
        turn,
        left,
        both: left.hunger * left.thirst / 100.0,
    }
}
