//! Many trials of one battle, summed up.

use rayon::prelude::*;
use serde::Serialize;

use super::engagement::{Battlefield, Engagement, LeftOut, Trial};
use super::simulator::MAX_LENGTH;
use super::verdict::{Tally, Verdict};
use super::{Army, Battles, Options, army_size};

/// The default number of trials is this divided by the number of units, within the limits below.
const UNITS_IN_ALL_TRIALS: u32 = 6400;
const MIN_DEFAULT_TRIALS: u32 = 10;
const MAX_DEFAULT_TRIALS: u32 = 400;
const MAX_TRIALS: u32 = 100_000;
/// The work that may be asked for, which is that of a thousand trials of the largest battle.
const MAX_WORK: u32 = 1_100_000_000;
/// The standard deviations in a 95% interval.
const Z: f64 = 1.96;

/// The result of many trials, from the first army's side.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub(crate) struct Estimate {
    /// This, `loss` and `draw` are shares of the trials.
    pub win: f64,
    pub loss: f64,
    pub draw: f64,
    /// How far those shares may be off by chance, with 95% confidence.
    pub margin: f64,
    pub verdict: Verdict,
    /// The median length.
    pub seconds: f64,
    pub trials: u32,
    /// The number of a trial with the median result, which is the one to replay.
    pub typical_trial: u32,
    pub distance: f64,
    pub ground: Battlefield,
    pub armies: [ArmyResult; 2],
    pub left_out: Vec<LeftOut>,
}

/// An army's cost, and what is left of it on average over all the trials.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub(crate) struct ArmyResult {
    pub cost: f64,
    pub survivors: f64,
    pub hp_left: f64,
    pub units: Vec<SquadResult>,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub(crate) struct SquadResult {
    pub unit: String,
    pub count: u32,
    pub survivors: f64,
}

impl Battles<'_> {
    /// The most trials that may be asked for. The work of one grows with the square of the armies.
    pub(crate) fn max_trials(armies: &[Army; 2]) -> u32 {
        let units = army_size(&armies[0]) + army_size(&armies[1]);
        MAX_TRIALS.min(MAX_WORK / (units * (units + 100)))
    }

    /// The farthest apart that armies can start, in the game's own measure.
    pub(crate) fn max_distance(&self) -> f64 {
        MAX_LENGTH as f64 / self.cache.rules.scale as f64
    }

    /// Fights a battle many times.
    pub(crate) fn estimate(&self, armies: &[Army; 2], options: &Options) -> Estimate {
        let engagement = self.engagement(armies, options);
        let count = options.trials.unwrap_or(default_trials(armies, options));
        let numbers = (0..count).into_par_iter();
        let trials: Vec<Trial> = numbers.map(|number| engagement.trial(number)).collect();

        let mut tally = Tally::default();
        let mut lengths = Vec::new();
        for trial in &trials {
            tally.add(trial);
            lengths.push(trial.outcome.frames);
        }
        lengths.sort_unstable();
        let middle_frames = lengths[lengths.len() / 2] + lengths[(lengths.len() - 1) / 2];
        let win = tally.wins as f64 / f64::from(count);
        let loss = tally.losses as f64 / f64::from(count);
        let draw = (tally.trials - tally.wins - tally.losses) as f64 / f64::from(count);
        let margins = [win, loss, draw].map(|share| margin_of_error(share, count));
        let rules = &self.cache.rules;
        let sides = [engagement.first_side, 1 - engagement.first_side];
        Estimate {
            win,
            loss,
            draw,
            // A steady battle has no dice, so it has no chance to be off by.
            margin: if options.steady {
                0.0
            } else {
                margins.into_iter().fold(0.0, f64::max)
            },
            verdict: if engagement.is_unknown {
                Verdict::Unknown
            } else {
                tally.verdict()
            },
            seconds: middle_frames as f64 / (2 * rules.frames_per_second) as f64,
            trials: count,
            typical_trial: typical_trial(&trials, engagement.first_side),
            distance: engagement.setup.distance as f64 / rules.scale as f64,
            ground: engagement.battlefield(),
            armies: sides.map(|side| self.army_result(&engagement, &trials, side)),
            left_out: engagement.left_out,
        }
    }

    fn army_result(
        &self,
        engagement: &Engagement<'_>,
        trials: &[Trial],
        side: usize,
    ) -> ArmyResult {
        let trial_count = trials.len() as f64;
        let mut cost = 0.0;
        let mut all_survivors = 0;
        let mut units = Vec::new();
        for (index, squad) in engagement.setup.squads.iter().enumerate() {
            if squad.side != side {
                continue;
            }
            let unit = &self.roster.units[engagement.units[index]];
            let survivors: u32 = trials
                .iter()
                .map(|trial| trial.outcome.survivors[index])
                .sum();
            cost += unit.cost * f64::from(squad.count);
            all_survivors += survivors;
            units.push(SquadResult {
                unit: unit.id.clone(),
                count: squad.count,
                survivors: f64::from(survivors) / trial_count,
            });
        }
        let hp_left = trials
            .iter()
            .map(|trial| trial.outcome.hp_left[side] as f64);
        ArmyResult {
            cost,
            survivors: f64::from(all_survivors) / trial_count,
            hp_left: hp_left.sum::<f64>() / trial_count,
            units,
        }
    }
}

pub(super) fn default_trials(armies: &[Army; 2], options: &Options) -> u32 {
    if options.steady {
        return 1;
    }
    let units = army_size(&armies[0]) + army_size(&armies[1]);
    (UNITS_IN_ALL_TRIALS / units).clamp(MIN_DEFAULT_TRIALS, MAX_DEFAULT_TRIALS)
}

/// The trial with the median lead. It is the same one whichever army was named first.
fn typical_trial(trials: &[Trial], first_side: usize) -> u32 {
    let sign = if first_side == 0 { 1 } else { -1 };
    let mut numbers: Vec<usize> = (0..trials.len()).collect();
    numbers.sort_by_key(|&number| sign * trials[number].lead);
    numbers[numbers.len() / 2] as u32
}

/// The wider half of Wilson's interval, which unlike the usual one does not vanish at 0% or 100%.
fn margin_of_error(share: f64, trials: u32) -> f64 {
    let weight = Z * Z / f64::from(trials);
    let half_width = (weight * share * (1.0 - share) + weight * weight / 4.0).sqrt();
    (half_width + weight * (share - 0.5).abs()) / (1.0 + weight)
}
