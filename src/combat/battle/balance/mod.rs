//! What is out of balance in a rule set, with the evidence.
//!
//! - `worth` rates each unit by its battles, and finds the cost at which it would be ordinary.
//! - `summaries` adds the battles up by unit and by faction.
//! - `dominance` finds the units that another betters in every way.
//! - `faults` finds the figures that cannot work as they are written.
//! - `findings` puts all that into words.

mod dominance;
mod faults;
mod findings;
mod summaries;
mod worth;

use serde::Serialize;

pub(crate) use faults::{Fault, FaultKind};
pub(crate) use findings::{Finding, Naming};
pub(crate) use summaries::Score;
pub(crate) use worth::Role;

use super::{Battles, PairBattle, Verdict};

/// A rule set's balance. Units are named by their index in the roster.
#[derive(Debug)]
pub(crate) struct Balance {
    /// Every unit that could be rated, with the strongest for its cost first.
    pub standings: Vec<Standing>,
    pub bettered: Vec<Bettered>,
    /// With the unit that the most factions cannot answer first.
    pub unanswered: Vec<Unanswered>,
    /// Every ordered pair of different factions.
    pub factions: Vec<FactionScore>,
    /// With the closest first.
    pub close: Vec<Fought>,
    pub faults: Vec<Fault>,
}

/// How one unit does for its cost.
#[derive(Debug, Clone)]
pub(crate) struct Standing {
    pub unit: usize,
    pub role: Role,
    /// Whether it is judged against its own role, and not against all units.
    pub has_peers: bool,
    /// Of the battles that its cost could decide.
    pub score: Score,
    /// The share of such battles that the middle unit of its role wins.
    pub usual_win_rate: f64,
    /// The cost at which it would do as well as the middle unit of its role.
    pub fair_cost: f64,
    /// Its fair cost over its cost.
    pub ratio: f64,
    pub rating: Rating,
    /// A win against a unit of like cost if it is worth its own, and otherwise such a loss.
    pub example: Option<Fought>,
}

/// Whether a unit is far from its cost.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(into = "&str")]
pub enum Rating {
    Strong,
    Ordinary,
    Weak,
}

impl Rating {
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Strong => "strong",
            Self::Ordinary => "ordinary",
            Self::Weak => "weak",
        }
    }
}

impl From<Rating> for &str {
    fn from(rating: Rating) -> Self {
        rating.as_str()
    }
}

/// A battle of the tables, from the side of `unit`.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Fought {
    pub unit: usize,
    pub rival: usize,
    pub battle: PairBattle,
}

/// A unit, and another of its faction that is as good in every way and better in some.
#[derive(Debug, Clone)]
pub(crate) struct Bettered {
    pub unit: usize,
    pub by: usize,
    /// The ways in which the other is better, such as `cost` and `range`.
    pub ways: Vec<&'static str>,
}

/// A unit, and the factions that have no counter to it.
#[derive(Debug, Clone)]
pub(crate) struct Unanswered {
    pub unit: usize,
    pub factions: Vec<String>,
}

/// All the battles of one faction's units against another's.
#[derive(Debug, Clone)]
pub(crate) struct FactionScore {
    pub faction: String,
    pub against: String,
    pub score: Score,
}

impl Balance {
    /// Each faction's battles against all the others together, with the best first.
    pub(crate) fn faction_totals(&self) -> Vec<(&str, Score)> {
        let mut totals = Vec::new();
        for scores in self
            .factions
            .chunk_by(|first, second| first.faction == second.faction)
        {
            let mut total = Score::default();
            for FactionScore { score, .. } in scores {
                total.wins += score.wins;
                total.losses += score.losses;
                total.close += score.close;
            }
            totals.push((scores[0].faction.as_str(), total));
        }
        totals.sort_by(|(_, first), (_, second)| second.share().total_cmp(&first.share()));
        totals
    }

    /// How one faction does against another, if they have any battle.
    pub(crate) fn faction_score(&self, faction: &str, against: &str) -> Option<Score> {
        let mut all = self.factions.iter();
        let found = all.find(|each| each.faction == faction && each.against == against);
        found
            .map(|each| each.score)
            .filter(|score| score.battles() > 0)
    }
}

impl<'a> Battles<'a> {
    /// Fights every pair that has not been fought, and sums them up.
    pub(crate) fn balance(&self) -> &'a Balance {
        let cell = &self.cache.balance;
        if cell.get().is_none() {
            // No other thread is made to wait for this, since rayon could then deadlock.
            let _ = cell.set(self.find_balance());
        }
        cell.get().expect("it was set above")
    }

    fn find_balance(&self) -> Balance {
        self.fight_all();
        let mut ranked = self.entrants().to_vec();
        ranked.retain(|&unit| self.is_fielded(unit));
        let mut fought = Vec::new();
        for &unit in &ranked {
            for &rival in &ranked {
                if let Some(battle) = self.pair(unit, rival).filter(|_| unit != rival) {
                    fought.push(Fought {
                        unit,
                        rival,
                        battle,
                    });
                }
            }
        }
        let mut close = Vec::new();
        for each in &fought {
            if each.battle.verdict == Verdict::Close && each.unit < each.rival {
                close.push(*each);
            }
        }
        close.sort_by(|first, second| closeness(first).total_cmp(&closeness(second)));
        Balance {
            standings: worth::standings(*self, &fought),
            bettered: dominance::find(*self, &ranked),
            unanswered: self.unanswered(&ranked),
            factions: summaries::by_faction(*self, &fought),
            close,
            faults: faults::find(self.roster),
        }
    }

    /// A faction that can build the unit can always answer it in kind.
    fn unanswered(&self, ranked: &[usize]) -> Vec<Unanswered> {
        let all_factions = self.factions();
        let mut unanswered = Vec::new();
        for &unit in ranked {
            let builders = self.builders_of(unit);
            let counters = self.counters(unit);
            let mut factions = Vec::new();
            for &faction in &all_factions {
                let has_counter = counters.iter().any(|counter| counter.faction == faction);
                if !has_counter && !builders.contains(&faction) {
                    factions.push(faction.to_owned());
                }
            }
            // A battle that is unknown is no evidence that there is no answer.
            let is_known = self
                .pair(unit, unit)
                .is_some_and(|own| own.verdict != Verdict::Unknown);
            if !factions.is_empty() && is_known {
                unanswered.push(Unanswered { unit, factions });
            }
        }
        unanswered.sort_by_key(|each| std::cmp::Reverse(each.factions.len()));
        unanswered
    }
}

/// Lower is closer. Armies that always blow each other up are level, but no small change would tip
/// them, so they go last.
fn closeness(fought: &Fought) -> f64 {
    let margin = fought.battle.margin.abs();
    if margin == 0.0 { 1.0 } else { margin }
}
