//! What to build against a unit, and why it works.
//!
//! A counter can be built, can move, can get at its target, and clearly wins at equal cost. A
//! unit's counters are ranked by how much of themselves they keep, less a penalty for taking long.

use std::collections::BTreeSet;

use rayon::prelude::*;
use serde::Serialize;

use super::engagement::Battlefield;
use super::figures::Ground;
use super::{Battles, CounterReason, Options, PairBattle, Verdict};

/// How many counters of each faction a unit lists.
const COUNTERS_PER_FACTION: usize = 3;
/// A win loses a whole army's worth of its score in this many seconds, since in a real game help
/// arrives long before a slow win is over.
const PATIENCE_SECONDS: f64 = 240.0;
/// A unit that costs this many times its target is no practical answer to it. Nobody builds a
/// dragon to spend six minutes killing a hundred swordsmen.
const MAX_PRACTICAL_COST_RATIO: f64 = 12.0;
/// A unit that is this many times as fast as artillery can dodge its shots.
const RUSH_SPEED_RATIO: i64 = 2;

/// A unit that clearly beats another at equal cost.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub(crate) struct Counter {
    /// The roster's index of the winner.
    pub unit: usize,
    /// The roster's index of the loser.
    pub target: usize,
    /// The code of a faction that can build the winner.
    pub faction: String,
    pub reason: CounterReason,
    /// How many of the winner fought.
    pub count: u32,
    /// How many of the loser fought.
    pub against: u32,
    /// Whether it wins only if the target, which is faster and longer-ranged, stands still.
    pub if_target_stands: bool,
    pub partial: bool,
    /// The share of its hit points that the winner keeps.
    pub margin: f64,
}

/// A win that makes a counter, before it is explained.
struct Candidate {
    unit: usize,
    target: usize,
    battle: PairBattle,
    if_target_stands: bool,
    score: f64,
}

impl<'a> Battles<'a> {
    /// The codes of the playable factions that can build a unit.
    pub(crate) fn builders_of(&self, unit: usize) -> Vec<&'a str> {
        let unit = &self.roster.units[unit];
        let mut codes = unit.faction_codes();
        codes.retain(|code| unit.is_ranked() && self.roster.rules.faction(code).is_playable);
        codes
    }

    /// The codes of the playable factions that can build some armed unit, in order.
    pub(crate) fn factions(&self) -> Vec<&'a str> {
        let mut codes = BTreeSet::new();
        for &unit in self.entrants() {
            codes.extend(self.builders_of(unit));
        }
        codes.into_iter().collect()
    }

    /// Whether the unit is one that players pay for and fight with.
    pub(super) fn is_fielded(&self, unit: usize) -> bool {
        let fighter = &self.roster.units[unit];
        self.takes_part(unit) && fighter.is_ranked() && !fighter.body.is_never_fielded
    }

    /// Whether a player can build the unit and send it to a fight.
    pub(super) fn can_be_sent(&self, unit: usize) -> bool {
        self.can_move(unit) && self.is_fielded(unit) && !self.builders_of(unit).is_empty()
    }

    pub(crate) fn can_move(&self, unit: usize) -> bool {
        self.cache.types[unit].speed > 0
    }

    /// Whether a unit can make the target fight. A ship can follow only another ship. A land unit
    /// can keep a ship from the coast only if it shoots at least as far.
    pub(super) fn can_get_at(&self, unit: usize, target: usize) -> bool {
        let reach = self.offence(unit, target).reach;
        match [unit, target].map(|index| self.cache.types[index].ground) {
            [Ground::Water, ground] if ground != Ground::Water => false,
            [Ground::Land, Ground::Water] => {
                reach > 0.0 && reach >= self.offence(target, unit).reach
            }
            _ => reach > 0.0,
        }
    }

    /// A unit's best counters from each faction: faction by faction, and the best first.
    pub(crate) fn counters(&self, target: usize) -> &'a [Counter] {
        let Some(number) = self.entrant_number(target) else {
            return &[];
        };
        let cell = &self.cache.counters[number];
        if cell.get().is_none() {
            // No other thread is made to wait for this, since rayon could then deadlock.
            let _ = cell.set(self.find_counters(target));
        }
        cell.get().expect("it was set above")
    }

    fn find_counters(&self, target: usize) -> Vec<Counter> {
        let units = self.entrants().par_iter();
        let candidates = ranked(
            units
                .filter_map(|&unit| self.candidate(unit, target))
                .collect(),
        );
        let builders: Vec<_> = candidates
            .iter()
            .map(|win| self.builders_of(win.unit))
            .collect();
        let mut counters = Vec::new();
        for faction in self.factions() {
            let all = candidates.iter().zip(&builders);
            let own = all.filter(|(_, builders)| builders.contains(&faction));
            for (candidate, _) in own.take(COUNTERS_PER_FACTION) {
                counters.push(self.explain(candidate, faction));
            }
        }
        counters
    }

    /// Every unit that this one counters, with its best wins first.
    pub(crate) fn best_targets(&self, unit: usize) -> Vec<Counter> {
        let Some(faction) = self.builders_of(unit).first().copied() else {
            return Vec::new();
        };
        let targets = self.entrants().par_iter();
        let targets = targets.filter(|&&target| self.is_fielded(target));
        let candidates = ranked(
            targets
                .filter_map(|&other| self.candidate(unit, other))
                .collect(),
        );
        candidates
            .iter()
            .map(|win| self.explain(win, faction))
            .collect()
    }

    fn candidate(&self, unit: usize, target: usize) -> Option<Candidate> {
        let cost_ratio = self.roster.units[unit].cost / self.roster.units[target].cost;
        let is_practical = cost_ratio <= MAX_PRACTICAL_COST_RATIO;
        if !is_practical || !self.can_be_sent(unit) || !self.can_get_at(unit, target) {
            return None;
        }
        if self.can_rush(target, unit) {
            return None;
        }
        let battle = self.pair(unit, target)?;
        if battle.verdict != Verdict::Win {
            return None;
        }
        let kiting = Options {
            kite: true,
            ..Options::default()
        };
        let if_target_stands = self.can_kite(target, unit)
            && self.fight_pair(unit, target, &kiting).verdict != Verdict::Win;

        // Each drawback puts it behind every counter that has none.
        let mut score = merit(battle.margin, battle.seconds);
        for has_drawback in [if_target_stands, battle.ground == Battlefield::Shore] {
            if has_drawback {
                score -= 2.0;
            }
        }
        Some(Candidate {
            unit,
            target,
            battle,
            if_target_stands,
            score,
        })
    }

    /// Whether a unit is fast enough to dodge another's shots on its way inside their minimum range.
    /// No shot misses in a battle, so a battle cannot show that.
    fn can_rush(&self, unit: usize, artillery: usize) -> bool {
        let types = &self.cache.types;
        let reach = self.offence(unit, artillery).reach;
        types[unit].speed >= RUSH_SPEED_RATIO * types[artillery].speed
            && reach > 0.0
            && reach < self.offence(artillery, unit).min_range
    }

    /// Whether a unit is both faster and longer-ranged than another that can move.
    pub(crate) fn can_kite(&self, unit: usize, chaser: usize) -> bool {
        let own = self.offence(unit, chaser);
        let is_faster = self.cache.types[unit].speed > self.cache.types[chaser].speed;
        is_faster && self.can_move(chaser) && own.reach > self.offence(chaser, unit).reach
    }

    fn explain(&self, candidate: &Candidate, faction: &str) -> Counter {
        Counter {
            unit: candidate.unit,
            target: candidate.target,
            faction: faction.to_owned(),
            reason: self.reason(candidate.unit, candidate.target, &candidate.battle),
            count: candidate.battle.attackers,
            against: candidate.battle.defenders,
            if_target_stands: candidate.if_target_stands,
            partial: candidate.battle.partial,
            margin: candidate.battle.margin,
        }
    }
}

/// How good a result is: the share of its hit points by which a side leads, less a penalty for
/// time.
pub(super) fn merit(lead: f64, seconds: f64) -> f64 {
    lead - (seconds / PATIENCE_SECONDS).min(1.0)
}

/// Puts the best first. Equal scores keep the roster's order.
fn ranked(mut candidates: Vec<Candidate>) -> Vec<Candidate> {
    candidates.sort_by(|first, second| second.score.total_cmp(&first.score));
    candidates
}
