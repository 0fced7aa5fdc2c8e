//! A unit's best counters and best targets by mana. Units with placeholder costs are in neither.

use serde::Serialize;

use super::wiki::Edition;
use crate::games::kingdoms::rules::{Outcome, Pair};

const MOST_RANKED: usize = 6;
const MOST_ONE_SIDED: usize = 8;

#[derive(Serialize)]
pub struct Ranking<'a> {
    /// The widest margins first.
    ranked: Vec<Rival<'a>>,
    /// Armed units with no ratio, because the loser cannot hurt the winner. The cheapest first.
    one_sided: Vec<Rival<'a>>,
    /// How many more of those there are.
    more: usize,
}

#[derive(Serialize)]
struct Rival<'a> {
    stem: &'a str,
    name: &'a str,
    side_name: &'a str,
    cost: f64,
    /// The winner's.
    ratio: Option<f64>,
    unconfirmed: bool,
    partial: bool,
}

pub fn counters<'a>(edition: &'a Edition<'_>, at: usize, pairs: &[Pair]) -> Option<Ranking<'a>> {
    ranking(edition, at, pairs, Outcome::Loss)
}

pub fn targets<'a>(edition: &'a Edition<'_>, at: usize, pairs: &[Pair]) -> Option<Ranking<'a>> {
    ranking(edition, at, pairs, Outcome::Win)
}

fn ranking<'a>(
    edition: &'a Edition<'_>,
    at: usize,
    pairs: &[Pair],
    mana: Outcome,
) -> Option<Ranking<'a>> {
    let (entries, names) = (&edition.listing.entries, edition.names());
    if entries[at].has_placeholder_cost {
        return None;
    }
    let (mut ranked, mut one_sided) = (Vec::new(), Vec::new());
    for (other, (entry, pair)) in entries.iter().zip(pairs).enumerate() {
        if pair.mana == mana && !entry.has_placeholder_cost {
            match pair.winners_ratio() {
                Some(ratio) => ranked.push((-ratio, other)),
                None if entry.unit.weapons.is_empty() => {}
                None => one_sided.push((entry.unit.cost, other)),
            }
        }
    }
    let rival = |(_, other): (f64, usize)| Rival {
        stem: &entries[other].stem,
        name: &names[other].label,
        side_name: &names[other].side,
        cost: entries[other].unit.cost,
        ratio: pairs[other].winners_ratio(),
        unconfirmed: pairs[other].unconfirmed(),
        partial: pairs[other].partial(),
    };
    Some(Ranking {
        more: one_sided.len().saturating_sub(MOST_ONE_SIDED),
        ranked: least(ranked, MOST_RANKED).into_iter().map(rival).collect(),
        one_sided: least(one_sided, MOST_ONE_SIDED)
            .into_iter()
            .map(rival)
            .collect(),
    })
}

/// The `count` with the least keys, in order, without sorting the rest.
fn least(mut keyed: Vec<(f64, usize)>, count: usize) -> Vec<(f64, usize)> {
    let order = |a: &(f64, usize), b: &(f64, usize)| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1));
    if keyed.len() > count {
        keyed.select_nth_unstable_by(count, order);
        keyed.truncate(count);
    }
    keyed.sort_unstable_by(order);
    keyed
}
