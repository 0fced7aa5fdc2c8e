//! The units that beat a unit cost for cost, and those that it beats. A unit with a placeholder
//! cost is in no ranking, and neither is a borrowed one.

use serde::Serialize;

use super::edition::Edition;
use super::matchups::Matchup;
use crate::combat::Outcome;

const MAX_RANKED: usize = 6;
const MAX_ONE_SIDED: usize = 8;

#[derive(Serialize)]
pub(super) struct Ranking<'a> {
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
    /// The stems of the units whose explosion the verdict does not count.
    exploding: Vec<&'a str>,
}

/// The rivals against which the unit at `position` has this verdict. `matchups` are its own,
/// against each of the listing's entries.
pub(super) fn by_cost<'a>(
    edition: &'a Edition<'_>,
    position: usize,
    matchups: &'a [Matchup],
    verdict: Outcome,
) -> Option<Ranking<'a>> {
    let entries = &edition.listing.entries;
    if !entries[position].unit.is_ranked() {
        return None;
    }
    let mut ranked = Vec::new();
    let mut one_sided = Vec::new();
    for (other, matchup) in matchups.iter().enumerate() {
        let unit = entries[other].unit;
        if matchup.pair.cost != verdict || !unit.is_ranked() || unit.weapons.is_empty() {
            continue;
        }
        let name = &edition.names()[other];
        let rival = Rival {
            stem: &entries[other].stem,
            name: &name.label,
            side_name: &name.side,
            cost: unit.cost,
            ratio: matchup.pair.winners_ratio(),
            unconfirmed: matchup.pair.unconfirmed(),
            partial: matchup.pair.partial(),
            exploding: matchup
                .exploding
                .iter()
                .map(|unit| unit.stem.as_str())
                .collect(),
        };
        match rival.ratio {
            Some(_) => ranked.push(rival),
            None => one_sided.push(rival),
        }
    }
    ranked.sort_by(|a, b| b.ratio.unwrap_or(0.0).total_cmp(&a.ratio.unwrap_or(0.0)));
    one_sided.sort_by(|a, b| a.cost.total_cmp(&b.cost));
    let more = one_sided.len().saturating_sub(MAX_ONE_SIDED);
    ranked.truncate(MAX_RANKED);
    one_sided.truncate(MAX_ONE_SIDED);
    Some(Ranking {
        ranked,
        one_sided,
        more,
    })
}
