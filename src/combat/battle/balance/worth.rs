//! What each unit is worth, judged by its battles.
//!
//! # Overview
//!
//! A battle at equal cost says more than who wins. The more of itself the winner keeps, the more it
//! could cost and still hold its own, and Lanchester's square law says roughly how much. That
//! factor is the battle's *edge*. It is kept as a logarithm, so that edges can be averaged.
//!
//! A unit's edge is the mean over its *contests*: the battles in which one side can move, and both
//! can hurt each other on a shared ground. No cost would change the others.
//!
//! Roles differ for reasons that no battle shows: a tower is built behind walls, and a flyer
//! chooses its fights. So a unit is judged against the middle unit of its own role, and its *fair
//! cost* is the cost at which it would have that unit's edge.
//!
//! The square law is rough far from an even fight. So the units that seem furthest from their cost,
//! or that hardly ever lose, fight all their battles again at the fair cost, which is corrected a
//! few times.

use std::collections::BTreeMap;

use rayon::prelude::*;
use serde::Serialize;

use super::summaries::{self, Score};
use super::{Fought, Rating, Standing};
use crate::combat::battle::{Battlefield, Battles, Ground, Options, PairBattle, Verdict};

/// A unit is far from its cost if its fair cost is this many times higher or lower.
const FAR_RATIO: f64 = 1.4;
/// Extra damage is largely wasted on targets that die in a hit or two, so a unit can beat nearly
/// everything at a fair cost that is only this much higher. It is too strong all the same.
const UNBEATEN_RATIO: f64 = 1.25;
/// A unit hardly loses if it loses under one contest in this many.
const CONTESTS_PER_LOSS: u32 = 20;
/// A rout could have been won at any cost, so its edge is cut to this factor.
const MAX_EDGE_RATIO: f64 = 3.0;
/// A role with fewer units has no meaningful middle, so its units are judged against all. So is
/// artillery, whose few members have little in common.
const MIN_UNITS_IN_ROLE: usize = 3;
/// How many of the strongest units, and of the weakest, have their fair cost checked.
const MAX_CHECKED: usize = 8;
const CORRECTIONS: usize = 3;
/// A median may be this far from the value that it was taken from.
const ROUNDING: f64 = 1e-5;
/// Artillery shoots this many times as far as the middle building.
const ARTILLERY_RANGE_RATIO: i64 = 2;

/// What kind of fighter a unit is.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(into = "&str")]
pub enum Role {
    /// It moves on land, and perhaps on water too.
    Ground,
    Flyer,
    Ship,
    Building,
    /// A building that shoots much farther than most. Many of its battles are over before it is
    /// reached, so beside the towers it would look cheap at any cost.
    Artillery,
}

impl Role {
    /// `tower_range` is the range of the middle building.
    fn of(battles: Battles<'_>, unit: usize, tower_range: i64) -> Self {
        let is_long_ranged = longest_range(battles, unit) >= ARTILLERY_RANGE_RATIO * tower_range;
        match battles.roster.units[unit].body.ground {
            _ if !battles.can_move(unit) && is_long_ranged => Self::Artillery,
            _ if !battles.can_move(unit) => Self::Building,
            Ground::Air => Self::Flyer,
            Ground::Water => Self::Ship,
            Ground::Land | Ground::Amphibious => Self::Ground,
        }
    }

    pub fn as_str(self) -> &'static str {
        match self {
            Self::Ground => "ground",
            Self::Flyer => "flyer",
            Self::Ship => "ship",
            Self::Building => "building",
            Self::Artillery => "artillery",
        }
    }
}

impl From<Role> for &str {
    fn from(role: Role) -> Self {
        role.as_str()
    }
}

fn longest_range(battles: Battles<'_>, unit: usize) -> i64 {
    let weapons = battles.cache.types[unit].weapons.iter();
    weapons.map(|weapon| weapon.range).max().unwrap_or(0)
}

fn tower_range(battles: Battles<'_>) -> i64 {
    let buildings = battles
        .entrants()
        .iter()
        .filter(|&&unit| !battles.can_move(unit));
    let mut ranges: Vec<i64> = buildings
        .map(|&unit| longest_range(battles, unit))
        .collect();
    ranges.sort_unstable();
    ranges.get(ranges.len() / 2).copied().unwrap_or(0).max(1)
}

/// A unit on its way to a standing.
struct Rated<'a> {
    unit: usize,
    role: Role,
    has_peers: bool,
    /// Its battles that have an edge.
    contests: &'a [Fought],
    score: Score,
    /// The edge of the middle unit of its role.
    usual_edge: f64,
    /// The share of its contests that the middle unit of its role wins.
    usual_win_rate: f64,
    /// Its fair cost over its cost.
    ratio: f64,
}

/// The standings, with the strongest first. `fought` is in the order of its units.
pub(super) fn standings(battles: Battles<'_>, fought: &[Fought]) -> Vec<Standing> {
    let mut contests = fought.to_vec();
    contests.retain(|each| is_contest(battles, each));
    let mut rated = rate(battles, &contests);
    sort(&mut rated);
    let mut doubtful: Vec<_> = rated.iter_mut().filter(|unit| unit.is_in_doubt()).collect();
    if doubtful.len() > 2 * MAX_CHECKED {
        doubtful.drain(MAX_CHECKED..doubtful.len() - MAX_CHECKED);
    }
    doubtful
        .into_par_iter()
        .for_each(|unit| correct(battles, unit));
    sort(&mut rated);
    rated.iter().map(|unit| standing(battles, unit)).collect()
}

fn sort(rated: &mut [Rated<'_>]) {
    rated.sort_by(|first, second| {
        let by_ratio = second.ratio.total_cmp(&first.ratio);
        let by_concern = second.concern().total_cmp(&first.concern());
        let by_rating = first.rating().cmp(&second.rating());
        by_rating.then(by_concern).then(by_ratio)
    });
}

/// Whether cost could decide the battle.
fn is_contest(battles: Battles<'_>, fought: &Fought) -> bool {
    !matches!(fought.battle.verdict, Verdict::Unknown | Verdict::None)
        && fought.battle.ground != Battlefield::Shore
        && (battles.can_move(fought.unit) || battles.can_move(fought.rival))
        && battles.offence(fought.unit, fought.rival).reach > 0.0
        && battles.offence(fought.rival, fought.unit).reach > 0.0
}

fn rate<'a>(battles: Battles<'_>, contests: &'a [Fought]) -> Vec<Rated<'a>> {
    let mut edges = Vec::new();
    for each in contests {
        let costs = [each.unit, each.rival].map(|unit| battles.roster.units[unit].cost);
        edges.push((each.unit, edge(&each.battle, costs)));
    }
    let edges = summaries::means(&edges);
    let scores = summaries::by_unit(contests);

    let tower_range = tower_range(battles);
    let mut roles = BTreeMap::new();
    let mut win_rates = BTreeMap::new();
    for (&unit, score) in &scores {
        roles.insert(unit, Role::of(battles, unit, tower_range));
        win_rates.insert(unit, score.win_rate());
    }
    let usual_edges = Medians::new(&edges, &roles);
    let usual_win_rates = Medians::new(&win_rates, &roles);

    let mut rated = Vec::new();
    for contests in contests.chunk_by(|first, second| first.unit == second.unit) {
        let unit = contests[0].unit;
        let role = roles[&unit];
        let role_size = roles.values().filter(|&&other| other == role).count();
        let has_peers = role_size >= MIN_UNITS_IN_ROLE && role != Role::Artillery;
        let peers = has_peers.then_some(role);
        rated.push(Rated {
            unit,
            role,
            has_peers,
            contests,
            score: scores[&unit],
            usual_edge: usual_edges.of(peers),
            usual_win_rate: usual_win_rates.of(peers),
            ratio: (edges[&unit] - usual_edges.of(peers)).exp(),
        });
    }
    rated
}

/// The middle value of a figure that every unit has.
struct Medians {
    by_role: BTreeMap<usize, f64>,
    overall: f64,
}

impl Medians {
    fn new(by_unit: &BTreeMap<usize, f64>, roles: &BTreeMap<usize, Role>) -> Self {
        let mut by_role = Vec::new();
        let mut as_one_group = Vec::new();
        for (unit, &figure) in by_unit {
            by_role.push((roles[unit] as usize, figure));
            as_one_group.push((0, figure));
        }
        Self {
            by_role: summaries::medians(&by_role),
            overall: summaries::medians(&as_one_group).remove(&0).unwrap_or(0.0),
        }
    }

    /// The middle of one role, or of all units.
    fn of(&self, role: Option<Role>) -> f64 {
        role.map_or(self.overall, |role| self.by_role[&(role as usize)])
    }
}

/// The logarithm of the factor by which the attacker could cost more and still hold its own.
fn edge(battle: &PairBattle, costs: [f64; 2]) -> f64 {
    // A winner that is r times as strong keeps a share s, where r² = 1 / (1 − sᵖ). The power p is 2
    // if units die one by one, and 1 if all are hurt alike. Battles lie between the two.
    let kept = battle.margin.abs();
    let strength = (1.0 / (1.0 - kept * kept.sqrt()))
        .sqrt()
        .min(MAX_EDGE_RATIO);
    let own_spending = f64::from(battle.attackers) * costs[0];
    let other_spending = f64::from(battle.defenders) * costs[1];
    strength.ln() * battle.margin.signum() + (other_spending / own_spending).ln()
}

/// Fights a unit's battles again at its fair cost, and moves that cost by the edge that is left.
///
/// This is the secant method, on the logarithm of the cost. The square law expects the edge to fall
/// by 1 for each 1 that the logarithm rises. Where it has fallen faster, the next step is shorter.
fn correct(battles: Battles<'_>, rated: &mut Rated<'_>) {
    let mut step = rated.ratio.ln();
    let mut previous_excess = step;
    for _ in 0..CORRECTIONS {
        let excess = edge_at_fair_cost(battles, rated) - rated.usual_edge;
        let slope = (previous_excess - excess) / step;
        // `max` also stands in for the slope of a step of 0, which is not a number.
        step = excess / slope.max(1.0);
        previous_excess = excess;
        rated.ratio *= step.exp();
    }
}

fn edge_at_fair_cost(battles: Battles<'_>, rated: &Rated<'_>) -> f64 {
    let units = &battles.roster.units;
    let fair_cost = units[rated.unit].cost * rated.ratio;
    let mut sum = 0.0;
    for contest in rated.contests {
        let costs = [fair_cost, units[contest.rival].cost];
        let battle = battles.fight_at_costs(rated.unit, contest.rival, costs, &Options::default());
        sum += edge(&battle, costs);
    }
    sum / rated.contests.len() as f64
}

impl Rated<'_> {
    fn extra_wins(&self) -> f64 {
        self.score.win_rate() - self.usual_win_rate
    }

    fn hardly_loses(&self) -> bool {
        let score = self.score;
        score.losses * CONTESTS_PER_LOSS < score.battles() && score.wins > score.close
    }

    /// Whether its first estimate comes from fights so uneven that it must be checked.
    fn is_in_doubt(&self) -> bool {
        self.rating() != Rating::Ordinary || self.hardly_loses()
    }

    /// A few routs can carry a mean far, so the count of its wins must agree with it.
    fn rating(&self) -> Rating {
        let is_far_above =
            self.ratio >= FAR_RATIO || (self.hardly_loses() && self.ratio >= UNBEATEN_RATIO);
        if is_far_above && self.extra_wins() > -ROUNDING {
            Rating::Strong
        } else if self.ratio <= 1.0 / FAR_RATIO && self.extra_wins() < ROUNDING {
            Rating::Weak
        } else {
            Rating::Ordinary
        }
    }

    /// How much a strong unit should worry a modder. One that wins unusually often comes before one
    /// that merely routs the usual few. Extra wins count as a share of those that were left to win,
    /// so that a role that usually wins is not passed over.
    fn concern(&self) -> f64 {
        if self.rating() != Rating::Strong {
            return 0.0;
        }
        let left_to_win = (1.0 - self.usual_win_rate).max(ROUNDING);
        self.ratio.ln() * self.extra_wins().max(0.0) / left_to_win
    }
}

fn standing(battles: Battles<'_>, rated: &Rated<'_>) -> Standing {
    // The most telling example is against a unit of about the same cost.
    let units = &battles.roster.units;
    let verdict = if rated.ratio >= 1.0 {
        Verdict::Win
    } else {
        Verdict::Loss
    };
    let telling = rated
        .contests
        .iter()
        .filter(|each| each.battle.verdict == verdict);
    let example = telling.min_by_key(|each| {
        let cost_ratio = units[each.rival].cost / units[each.unit].cost;
        (cost_ratio.ln().abs() * 1000.0) as i64
    });
    Standing {
        unit: rated.unit,
        role: rated.role,
        has_peers: rated.has_peers,
        score: rated.score,
        usual_win_rate: rated.usual_win_rate,
        fair_cost: two_figures(battles.roster.units[rated.unit].cost * rated.ratio),
        ratio: rated.ratio,
        rating: rated.rating(),
        example: example.copied(),
    }
}

/// Rounds to two significant figures, which is all that the estimate deserves.
fn two_figures(value: f64) -> f64 {
    format!("{value:.1e}").parse().unwrap_or(value)
}
