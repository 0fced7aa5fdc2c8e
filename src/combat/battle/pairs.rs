//! Every two armed units, at equal cost.
//!
//! Most pairs are one-sided, so a pair gets only as many trials as it takes to be sure. Each
//! unordered pair is fought once, and kept for the tables, the pages and every language.

use std::sync::Arc;

use rayon::prelude::*;
use serde::Serialize;

use super::engagement::{Battlefield, Engagement};
use super::prepare::effects;
use super::simulator::THOUSAND;
use super::verdict::{CLEAR_SHARE, Tally, Verdict};
use super::{Army, Battles, Constants, Conventions, MAX_ARMY, Options, Squad};
use crate::combat::{Fighter, Roster, Rules};

/// The trials of a pair that is not one-sided.
const MAX_TRIALS: i64 = 14;
/// Even armies often end with one this far ahead, in thousandths, so such a lead proves nothing.
const LEAD_BY_CHANCE: i64 = 250;
/// Trials stop once one side has won them all, and its leads beyond chance add up to this. One
/// trial alone is never enough.
const DECISIVE_LEAD: i64 = 800;
/// A verdict is confirmed if the same side leads in two thirds of this many further trials.
const CONFIRMING_TRIALS: u32 = 12;
/// A winner that keeps this share of its hit points needs no confirming.
const BEYOND_DOUBT: f64 = 0.5;

/// A battle between two kinds of unit at equal cost, from the attacker's side.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
pub(crate) struct PairBattle {
    pub ground: Battlefield,
    pub attackers: u32,
    pub defenders: u32,
    pub verdict: Verdict,
    /// Whether it leaves out a weapon that would have had an effect, which earns `*`.
    pub partial: bool,
    /// The share of its hit points that the attacker keeps, less the defender's, from -1 to 1.
    pub margin: f64,
    /// The mean length.
    pub seconds: f64,
}

impl PairBattle {
    /// The same battle from the other side.
    pub(crate) fn reversed(self) -> Self {
        Self {
            attackers: self.defenders,
            defenders: self.attackers,
            verdict: self.verdict.reversed(),
            margin: 0.0 - self.margin,
            ..self
        }
    }
}

/// The tables' battle between two different units that are in no roster. It is `None` where a cost
/// is not above 0, or the rules fail for them.
pub(crate) fn between(
    rules: &Arc<dyn Rules>,
    conventions: Conventions,
    attacker: &Fighter,
    defender: &Fighter,
) -> Option<PairBattle> {
    if attacker.cost <= 0.0 || defender.cost <= 0.0 {
        return None;
    }
    let units = vec![attacker.to_stats(), defender.to_stats()];
    let roster = Roster::new(Arc::clone(rules), None, units).ok()?;
    let roster = roster.with_conventions(conventions);
    let first = roster.index_of(&attacker.id)?;
    Some(
        roster
            .battles()
            .fight_pair(first, 1 - first, &Options::default()),
    )
}

impl Battles<'_> {
    /// The tables' battle between two units. It is `None` unless both take part.
    pub(crate) fn pair(&self, attacker: usize, defender: usize) -> Option<PairBattle> {
        if attacker < defender {
            return self.pair(defender, attacker).map(PairBattle::reversed);
        }
        let row = self.entrant_number(attacker)?;
        let column = self.entrant_number(defender)?;
        let options = Options::default();
        Some(match self.cache.pairs.get(row) {
            Some(row) => *row[column].get_or_init(|| self.fight_pair(attacker, defender, &options)),
            None => self.fight_pair(attacker, defender, &options),
        })
    }

    /// Fights every pair on all threads, so that later calls of [`Self::pair`] cost nothing.
    pub(crate) fn fight_all(&self) {
        let tabled = &self.entrants()[..self.cache.pairs.len()];
        tabled.par_iter().enumerate().for_each(|(row, &attacker)| {
            for &defender in &tabled[..=row] {
                self.pair(attacker, defender);
            }
        });
    }

    /// Takes over each battle that `earlier` has fought and that would go the same way here.
    pub(crate) fn reuse(&self, earlier: Battles<'_>) {
        // For each earlier entrant, its number among those of this roster.
        let mut numbers = Vec::new();
        for &unit in earlier.entrants() {
            let index = self.roster.index_of(&earlier.roster.units[unit].id);
            numbers.push(index.and_then(|index| self.entrant_number(index)));
        }
        for (old_row, fought) in earlier.cache.pairs.iter().enumerate() {
            for (old_column, battle) in fought.iter().enumerate() {
                if let Some(&battle) = battle.get()
                    && let Some(row) = numbers[old_row]
                    && let Some(column) = numbers[old_column]
                    && let Some(cells) = self.cache.pairs.get(row)
                {
                    let units = [row, column].map(|number| self.entrants()[number]);
                    let old_units = [old_row, old_column].map(|number| earlier.entrants()[number]);
                    if self.is_same_battle(units, earlier, old_units) {
                        cells[column].get_or_init(|| battle);
                    }
                }
            }
        }
    }

    /// Whether fresh dice agree with the win or loss that the table has for a pair.
    pub(crate) fn is_confirmed(&self, attacker: usize, defender: usize) -> bool {
        let Some(battle) = self.pair(attacker, defender) else {
            return false;
        };
        if battle.margin.abs() >= BEYOND_DOUBT {
            return true;
        }
        let armies = self.equal_armies(attacker, defender);
        let engagement = self.engagement(&armies, &Options::default());
        let mut agreeing = 0;
        for number in 0..CONFIRMING_TRIALS {
            let lead = engagement.trial(MAX_TRIALS as u32 + number).lead;
            if lead as f64 * battle.margin > 0.0 {
                agreeing += 1;
            }
        }
        3 * agreeing >= 2 * CONFIRMING_TRIALS
    }

    /// Whether a pair of this roster and a pair of another give the simulator the same figures.
    pub(crate) fn is_same_battle(
        &self,
        units: [usize; 2],
        other: Battles<'_>,
        others: [usize; 2],
    ) -> bool {
        if self.conventions() != other.conventions() {
            return false;
        }
        for (own, theirs) in units.into_iter().zip(others) {
            if self.cache.types[own] != other.cache.types[theirs]
                || self.roster.units[own].cost != other.roster.units[theirs].cost
            {
                return false;
            }
            for (target, their_target) in units.into_iter().zip(others) {
                if effects(self.roster, own, target) != effects(other.roster, theirs, their_target)
                {
                    return false;
                }
            }
        }
        true
    }

    /// The armies of two units at equal cost. Both costs must be above 0.
    pub(crate) fn equal_armies(&self, attacker: usize, defender: usize) -> [Army; 2] {
        let costs = [attacker, defender].map(|unit| self.roster.units[unit].cost);
        self.armies_at_costs(attacker, defender, costs)
    }

    fn armies_at_costs(&self, attacker: usize, defender: usize, costs: [f64; 2]) -> [Army; 2] {
        let [attackers, defenders] = equal_counts(costs, self.constants());
        [
            vec![Squad {
                unit: attacker,
                count: attackers,
            }],
            vec![Squad {
                unit: defender,
                count: defenders,
            }],
        ]
    }

    /// Fights a pair as the tables do, but with these options, and keeps nothing.
    pub(super) fn fight_pair(
        &self,
        attacker: usize,
        defender: usize,
        options: &Options,
    ) -> PairBattle {
        let costs = [attacker, defender].map(|unit| self.roster.units[unit].cost);
        self.fight_at_costs(attacker, defender, costs, options)
    }

    /// Fights a pair as if the two units had these costs.
    pub(crate) fn fight_at_costs(
        &self,
        attacker: usize,
        defender: usize,
        costs: [f64; 2],
        options: &Options,
    ) -> PairBattle {
        let armies = self.armies_at_costs(attacker, defender, costs);
        let engagement = self.engagement(&armies, options);
        let mut battle = PairBattle {
            ground: engagement.battlefield(),
            attackers: armies[0][0].count,
            defenders: armies[1][0].count,
            verdict: Verdict::Unknown,
            partial: !engagement.left_out.is_empty(),
            margin: 0.0,
            seconds: 0.0,
        };
        if engagement.is_unknown {
            return battle;
        }
        if attacker == defender {
            let can_hurt = engagement.can_hurt(0);
            battle.verdict = if can_hurt {
                Verdict::Close
            } else {
                Verdict::None
            };
            return battle;
        }
        let tally = fight_until_sure(&engagement);
        battle.margin = tally.lead as f64 / (tally.trials * THOUSAND) as f64;
        let frames_per_second = self.cache.rules.frames_per_second;
        battle.seconds = tally.frames as f64 / (tally.trials * frames_per_second) as f64;

        // Where the limit on an army leaves the cheap side short, only its own win proves anything.
        let max_ratio = f64::from(MAX_ARMY) * (1.0 + self.constants().cost_tolerance);
        let verdict = tally.verdict();
        let is_unproven = (costs[1] > costs[0] * max_ratio && verdict != Verdict::Win)
            || (costs[0] > costs[1] * max_ratio && verdict != Verdict::Loss);
        if !is_unproven {
            battle.verdict = verdict;
        }
        battle
    }
}

fn fight_until_sure(engagement: &Engagement<'_>) -> Tally {
    let mut tally = Tally::default();
    let allowed_upsets = MAX_TRIALS * (THOUSAND - CLEAR_SHARE) / THOUSAND;
    while tally.trials < MAX_TRIALS {
        tally.add(&engagement.trial(tally.trials as u32));
        let leading = tally.wins.max(tally.losses);
        let lead_beyond_chance = tally.lead.abs() - LEAD_BY_CHANCE * tally.trials;
        let is_one_sided = leading == tally.trials && lead_beyond_chance >= DECISIVE_LEAD;
        let is_close = tally.trials - leading > allowed_upsets;
        let is_stalemate = tally.unfinished == tally.trials && tally.trials >= 2;
        if is_one_sided || is_close || is_stalemate {
            break;
        }
    }
    tally
}

/// The smallest counts whose costs are nearly equal, and that together make a battle's fewest
/// units.
fn equal_counts(costs: [f64; 2], constants: &Constants) -> [u32; 2] {
    if costs[0] < costs[1] {
        let [dear, cheap] = equal_counts([costs[1], costs[0]], constants);
        return [cheap, dear];
    }
    let ratio = costs[0] / costs[1];
    let mut best = [1, MAX_ARMY];
    let mut best_error = f64::INFINITY;
    for dear in 1..=MAX_ARMY {
        let exact = f64::from(dear) * ratio;
        let cheap = exact.round();
        if cheap > f64::from(MAX_ARMY) {
            break;
        }
        let counts = [dear, cheap as u32];
        let error = (cheap - exact).abs() / exact;
        if error <= constants.cost_tolerance && dear + counts[1] >= constants.table_units {
            return counts;
        }
        if error <= best_error {
            best = counts;
            best_error = error;
        }
    }
    best
}
