//! What follows from the rules, for the guide's tables.

use serde::Serialize;

use super::Edition;
use super::items::EffectView;
use crate::games::stoneshard::amount::Amount;
use crate::games::stoneshard::meter::{Meter, Pair};
use crate::games::stoneshard::rules::{Activity, Character, Rates};

const LEVEL_STEP: u32 = 5;
const RESISTANCES: [u32; 4] = [0, 10, 25, 50];
const RATIOS: [f64; 6] = [1.0, 0.9, 0.8, 0.7, 0.6, 0.5];
const SEVERE_TURNS: [u32; 6] = [4, 10, 20, 50, 100, 200];

#[derive(Serialize)]
pub struct Figures<'a> {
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

/// With health and energy at `ratio` and the health limit full.
#[derive(Serialize)]
struct RestRow {
    ratio: f64,
    gain: Pair<Amount>,
}

/// Percent of Max Health that is left.
#[derive(Serialize)]
struct LossRow {
    turn: u32,
    left: Pair<f64>,
    both: f64,
}

pub fn of<'a>(edition: &Edition<'a>) -> Figures<'a> {
    let (rules, usual) = (&edition.data.rules, Character::default());
    let rates = Rates::new(rules, usual);
    let stages = |meter: Meter| {
        let numbered = (1..).zip(&rules.meter(meter).stages);
        let views = numbered.map(|(number, stage)| StageView {
            number,
            name: rules.stage_name(meter, number, edition.language()),
            threshold: stage.threshold,
            modifiers: EffectView::list(stage.modifiers.iter()),
        });
        views.collect()
    };
    let thresholds = (0..=rules.wild_hunt.levels_listed)
        .step_by(LEVEL_STEP as usize)
        .map(|level| {
            let with = |austerity| {
                Rates::new(
                    rules,
                    Character {
                        austerity,
                        wild_hunt: level,
                        ..usual
                    },
                )
                .thresholds
            };
            ThresholdRow {
                level,
                plain: with(false),
                austere: with(true),
            }
        });
    let gains = Activity::ALL
        .into_iter()
        .filter(|&activity| activity != Activity::Wait)
        .map(|activity| GainRow {
            activity,
            gain: Pair::each(|meter| rates.base_gain(meter, activity)),
            to_first_stage: Pair::each(|meter| rates.distances(meter, activity)[0]),
        });
    let walks = [false, true]
        .into_iter()
        .flat_map(|austerity| RESISTANCES.map(|resistance| (austerity, resistance)));
    let walks = walks.map(|(austerity, resistance)| {
        let rates = Rates::new(
            rules,
            Character {
                austerity,
                resistance: Amount::ONE.times(resistance),
                ..usual
            },
        );
        WalkRow {
            resistance,
            austerity,
            tiles: Pair::each(|meter| rates.distances(meter, Activity::Walk)),
        }
    });
    let rests = RATIOS.map(|ratio| {
        let rates = Rates::new(
            rules,
            Character {
                health_ratio: ratio.into(),
                energy_ratio: ratio.into(),
                ..usual
            },
        );
        RestRow {
            ratio,
            gain: Pair::each(|meter| rates.base_gain(meter, Activity::Rest)),
        }
    });
    let losses = SEVERE_TURNS.map(|turn| {
        let left = Pair::each(|meter| 100.0 * rules.meter(meter).penalty.share_left_at(turn));
        LossRow {
            turn,
            left,
            both: left.hunger * left.thirst / 100.0,
        }
    });
    Figures {
        stages: Pair::each(stages),
        shares_thresholds: rates.thresholds.hunger == rates.thresholds.thirst,
        thresholds: thresholds.collect(),
        gains: gains.collect(),
        walks: walks.collect(),
        rests: rests.into(),
        losses: losses.into(),
    }
}
