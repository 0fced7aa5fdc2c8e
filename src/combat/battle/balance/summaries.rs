//! Battles added up by unit, by role and by faction. The grouping is polars' job.

// polars steers its users to `lazy` for these sums, and that feature would double our dependencies.
#![allow(deprecated)]

use std::collections::BTreeMap;

use polars::prelude::{Column, DataFrame, GroupBy, PolarsResult};
use serde::Serialize;

use super::{FactionScore, Fought};
use crate::combat::battle::{Battles, Verdict};

/// Figures are grouped as whole millionths, so that the order of adding cannot change a result.
const MILLION: f64 = 1e6;

/// How many battles went each way. Those that are unknown or have no winner are in none.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize)]
pub(crate) struct Score {
    pub wins: u32,
    pub losses: u32,
    pub close: u32,
}

impl Score {
    pub(crate) fn battles(self) -> u32 {
        self.wins + self.losses + self.close
    }

    pub(crate) fn win_rate(self) -> f64 {
        f64::from(self.wins) / f64::from(self.battles().max(1))
    }

    /// Its share of the battles, with a close one counted as half.
    pub(crate) fn share(self) -> f64 {
        (f64::from(self.wins) + f64::from(self.close) / 2.0) / f64::from(self.battles().max(1))
    }
}

pub(super) fn by_unit(fought: &[Fought]) -> BTreeMap<usize, Score> {
    let verdicts: Vec<_> = fought
        .iter()
        .map(|each| (each.unit, each.battle.verdict))
        .collect();
    scores(&verdicts)
}

/// Only units that can move are counted, since towers never meet.
pub(super) fn by_faction(battles: Battles<'_>, fought: &[Fought]) -> Vec<FactionScore> {
    let factions = battles.factions();
    let mut builders = vec![Vec::new(); battles.roster.units.len()];
    for &unit in battles
        .entrants()
        .iter()
        .filter(|&&unit| battles.can_move(unit))
    {
        for code in battles.builders_of(unit) {
            builders[unit].extend(factions.binary_search(&code));
        }
    }
    // Where factions share most units, all the rows at once would be millions.
    let mut all = Vec::new();
    for (own, faction) in factions.iter().enumerate() {
        let mut verdicts = Vec::new();
        for each in fought
            .iter()
            .filter(|each| builders[each.unit].contains(&own))
        {
            for &other in builders[each.rival].iter().filter(|&&other| other != own) {
                verdicts.push((other, each.battle.verdict));
            }
        }
        for (other, score) in scores(&verdicts) {
            all.push(FactionScore {
                faction: (*faction).to_owned(),
                against: factions[other].to_owned(),
                score,
            });
        }
    }
    all
}

/// Counts the verdicts of each group. A row is a group's number and a verdict.
fn scores(rows: &[(usize, Verdict)]) -> BTreeMap<usize, Score> {
    let mut columns = Vec::new();
    for verdict in [Verdict::Win, Verdict::Loss, Verdict::Close] {
        let ones: Vec<i64> = rows
            .iter()
            .map(|(_, own)| i64::from(*own == verdict))
            .collect();
        columns.push(Column::new(verdict.as_str().into(), ones));
    }
    let mut scores = BTreeMap::new();
    for (group, sums) in aggregate(rows, columns, |groups| groups.sum()) {
        let score = Score {
            wins: sums[0] as u32,
            losses: sums[1] as u32,
            close: sums[2] as u32,
        };
        scores.insert(group, score);
    }
    scores
}

/// The mean of each group. A row is a group's number and a figure.
pub(super) fn means(rows: &[(usize, f64)]) -> BTreeMap<usize, f64> {
    aggregate_figures(rows, |groups| groups.mean())
}

/// The median of each group. A row is a group's number and a figure.
pub(super) fn medians(rows: &[(usize, f64)]) -> BTreeMap<usize, f64> {
    aggregate_figures(rows, |groups| groups.median())
}

type Aggregation = fn(GroupBy<'_>) -> PolarsResult<DataFrame>;

fn aggregate_figures(rows: &[(usize, f64)], how: Aggregation) -> BTreeMap<usize, f64> {
    let figures: Vec<i64> = rows
        .iter()
        .map(|(_, figure)| (figure * MILLION) as i64)
        .collect();
    let results = aggregate(rows, vec![Column::new("figure".into(), figures)], how);
    results
        .into_iter()
        .map(|(group, result)| (group, result[0] / MILLION))
        .collect()
}

/// Groups `columns` by the first part of each row, and gives each group a result for each column.
fn aggregate<T>(
    rows: &[(usize, T)],
    mut columns: Vec<Column>,
    how: Aggregation,
) -> BTreeMap<usize, Vec<f64>> {
    let groups: Vec<u32> = rows.iter().map(|(group, _)| *group as u32).collect();
    columns.insert(0, Column::new("group".into(), groups));
    try_aggregate(rows.len(), columns, how).expect("columns of whole numbers can be grouped")
}

fn try_aggregate(
    height: usize,
    columns: Vec<Column>,
    how: Aggregation,
) -> PolarsResult<BTreeMap<usize, Vec<f64>>> {
    let frame = DataFrame::new(height, columns)?;
    let result = how(frame.group_by(["group"])?)?;
    let mut by_group = BTreeMap::new();
    for row in 0..result.height() {
        let mut figures = Vec::new();
        for column in result.columns() {
            figures.push(column.get(row)?.try_extract::<f64>()?);
        }
        let group = figures.remove(0) as usize;
        by_group.insert(group, figures);
    }
    Ok(by_group)
}
