//! The best armies of one or two kinds against a given army, for a budget.
//!
//! There are too many armies to try each one thoroughly, so the search has three rounds:
//!
//! 1. Every kind of unit is tried alone, with the whole budget and a few trials.
//! 2. The best kinds of each faction are mixed two by two, in a few proportions.
//! 3. The best armies so far are fought many times with fresh dice. An army that got this far by
//!    luck falls back, and the odds that are reported played no part in choosing the finalists.

use std::cmp::Ordering;
use std::collections::BTreeSet;

use rayon::prelude::*;

use super::counters::merit;
use super::estimate::default_trials;
use super::verdict::Tally;
use super::{Army, Battles, Estimate, MAX_ARMY, Options, Squad, army_size};

const MAX_ANSWERS: usize = 5;
const FINALISTS: usize = 10;
/// How many of a faction's best kinds are mixed.
const KINDS_TO_MIX: usize = 5;
const MAX_MIXES: usize = 40;
/// The shares of the budget that the dearer kind of a mix gets.
const PROPORTIONS: [f64; 3] = [0.3, 0.5, 0.7];
/// The first two rounds give an army this many trials, or one if the battle is large.
const QUICK_TRIALS: u32 = 3;
const LARGE_BATTLE: u32 = 150;
const MAX_FINAL_TRIALS: u32 = 100;
/// The first two rounds use dice of their own. The last uses those of the `battle` command.
const QUICK_SEED: u32 = 0x5EA2C4;

/// An army, and how it does against the enemy.
#[derive(Debug, Clone)]
pub(crate) struct Answer {
    pub army: Army,
    /// The playable factions that can build all of it.
    pub factions: Vec<String>,
    pub estimate: Estimate,
    /// Whether it wins only if a faster, longer-ranged enemy stands still.
    pub if_target_stands: bool,
    /// The share of its hit points that it keeps, less the enemy's, from -1 to 1.
    pub lead: f64,
}

impl Answer {
    /// Orders answers with the best first.
    pub(crate) fn compare(&self, other: &Self) -> Ordering {
        let by_odds = other.estimate.win.total_cmp(&self.estimate.win);
        let by_caveat = self.if_target_stands.cmp(&other.if_target_stands);
        let by_merit = other.merit().total_cmp(&self.merit());
        by_odds.then(by_caveat).then(by_merit)
    }

    /// A quick loss is no better than a slow one, so time counts only for a winner.
    fn merit(&self) -> f64 {
        if self.lead > 0.0 {
            merit(self.lead, self.estimate.seconds)
        } else {
            self.lead - 1.0
        }
    }
}

/// An army after a few trials.
struct Tried {
    army: Army,
    /// Higher is better.
    score: f64,
}

impl Battles<'_> {
    /// The best armies that cost at most `budget`, best first. Each can be built by one of
    /// `factions`.
    pub(crate) fn best_armies(&self, enemy: &Army, factions: &[&str], budget: f64) -> Vec<Answer> {
        let mut single_kinds = Vec::new();
        for &unit in self.entrants() {
            let squad = self.squad_for(unit, budget, MAX_ARMY);
            let is_offered = self
                .builders_of(unit)
                .iter()
                .any(|code| factions.contains(code));
            let is_useful = enemy
                .iter()
                .any(|target| self.can_get_at(unit, target.unit));
            if squad.count > 0 && is_offered && self.can_be_sent(unit) && is_useful {
                single_kinds.push(vec![squad]);
            }
        }
        let mut tried = self.try_quickly(single_kinds, enemy);
        let mixes = self.mixes(&tried, factions, budget);
        tried.extend(self.try_quickly(mixes, enemy));
        tried.sort_by(|first, second| second.score.total_cmp(&first.score));

        // Only the best proportion of each mix goes on, so that the answers differ.
        let mut seen = BTreeSet::new();
        tried.retain(|tried| seen.insert(kinds(&tried.army)));
        tried.truncate(FINALISTS);
        let mut answers: Vec<Answer> = tried
            .into_par_iter()
            .map(|tried| self.answer(tried.army, enemy, factions))
            .collect();
        answers.sort_by(Answer::compare);
        // An army that loses is of interest only where none wins.
        if answers.first().is_some_and(|best| best.estimate.win > 0.5) {
            answers.retain(|answer| answer.estimate.win > 0.5);
        }
        answers.truncate(MAX_ANSWERS);
        answers
    }

    fn squad_for(&self, unit: usize, budget: f64, max_count: u32) -> Squad {
        let affordable = (budget / self.roster.units[unit].cost) as u32;
        Squad {
            unit,
            count: affordable.min(max_count),
        }
    }

    /// Scores each army, and puts the best first. One whose battle is unknown is dropped.
    fn try_quickly(&self, armies: Vec<Army>, enemy: &Army) -> Vec<Tried> {
        let armies = armies.into_par_iter();
        let mut tried: Vec<Tried> = armies
            .filter_map(|army| self.try_army(army, enemy))
            .collect();
        tried.sort_by(|first, second| second.score.total_cmp(&first.score));
        tried
    }

    fn try_army(&self, army: Army, enemy: &Army) -> Option<Tried> {
        let options = Options {
            seed: QUICK_SEED,
            ..Options::default()
        };
        let engagement = self.engagement(&[army.clone(), enemy.clone()], &options);
        if !engagement.can_hurt(engagement.first_side) {
            return None;
        }
        let is_large = army_size(&army) + army_size(enemy) > LARGE_BATTLE;
        let mut tally = Tally::default();
        for number in 0..if is_large { 1 } else { QUICK_TRIALS } {
            tally.add(&engagement.trial(number));
        }
        // A win counts for as much as keeping every hit point. Time only breaks ties.
        let total = tally.wins as f64 + tally.lead as f64 / 1e3 - tally.frames as f64 / 1e6;
        let score = total / tally.trials as f64;
        Some(Tried { army, score })
    }

    /// The armies of two kinds that are worth trying. `singles` has the best first.
    fn mixes(&self, singles: &[Tried], factions: &[&str], budget: f64) -> Vec<Army> {
        // Each mix is two places in `singles`, so a lower sum is a more promising mix.
        let mut places = BTreeSet::new();
        for faction in factions {
            let mut best = Vec::new();
            for (place, single) in singles.iter().enumerate() {
                let is_own = self.builders_of(single.army[0].unit).contains(faction);
                if is_own && best.len() < KINDS_TO_MIX {
                    places.extend(best.iter().map(|&better| [better, place]));
                    best.push(place);
                }
            }
        }
        let mut places = Vec::from_iter(places);
        places.sort_by_key(|&[better, worse]| better + worse);

        let mut armies = BTreeSet::new();
        for pair in places.into_iter().take(MAX_MIXES) {
            let mut units = pair.map(|place| singles[place].army[0].unit);
            units.sort_by(|&first, &second| {
                let costs = [first, second].map(|unit| self.roster.units[unit].cost);
                costs[1].total_cmp(&costs[0])
            });
            let [dear_unit, cheap_unit] = units;
            for proportion in PROPORTIONS {
                let mut dear = self.squad_for(dear_unit, budget * proportion, MAX_ARMY);
                dear.count = dear.count.max(1);
                let rest = budget - self.army_cost(&[dear]);
                let cheap = self.squad_for(cheap_unit, rest, MAX_ARMY - dear.count);
                if cheap.count > 0 {
                    armies.insert(vec![dear, cheap]);
                }
            }
        }
        armies.into_iter().collect()
    }

    /// Fights an army thoroughly. The answer names those of `factions` that can build it.
    pub(crate) fn answer(&self, army: Army, enemy: &Army, factions: &[&str]) -> Answer {
        let armies = [army, enemy.clone()];
        let mut options = Options::default();
        options.trials = Some(default_trials(&armies, &options).min(MAX_FINAL_TRIALS));
        let estimate = self.estimate(&armies, &options);

        let mut can_be_kited = false;
        let mut builders = factions.to_vec();
        for squad in &armies[0] {
            can_be_kited |= enemy
                .iter()
                .any(|other| self.can_kite(other.unit, squad.unit));
            builders.retain(|code| self.builders_of(squad.unit).contains(code));
        }
        let kiting = Options {
            kite: true,
            trials: Some(QUICK_TRIALS),
            ..options
        };
        let if_target_stands =
            can_be_kited && estimate.win > 0.5 && self.estimate(&armies, &kiting).win < 0.5;
        let kept = [0, 1].map(|side| estimate.armies[side].hp_left / self.army_hp(&armies[side]));
        let [army, _] = armies;
        Answer {
            army,
            factions: builders.into_iter().map(str::to_owned).collect(),
            estimate,
            if_target_stands,
            lead: kept[0] - kept[1],
        }
    }

    /// An army's hit points at the start.
    pub(crate) fn army_hp(&self, army: &[Squad]) -> f64 {
        let mut hp = 0.0;
        for squad in army {
            hp += f64::from(self.roster.units[squad.unit].hp) * f64::from(squad.count);
        }
        hp
    }
}

fn kinds(army: &[Squad]) -> Vec<usize> {
    army.iter().map(|squad| squad.unit).collect()
}
