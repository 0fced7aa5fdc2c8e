//! How the units' stats follow the swept figure.
//!
//! What a key means is up to the game: it may be a stat, a part of one, or a weapon that many units
//! share. So the game reads its files with the figure set to each end of the range, and whatever
//! differs between the two is what the figure moves. No other value needs the files again.

use super::{Grid, UnitPair, pairs_with};
use crate::combat::patch::StatPath;
use crate::combat::{Duel, Fighter, Roster, Stat, StatKind, UnitStats, Value};
use crate::diff::Both;
use crate::problem::{Problem, Result};

/// The places of the default step for a figure that is often a fraction, such as a reload.
const DECIMAL_PLACES: u32 = 3;

/// Makes the units for any value of the swept figure.
pub(crate) struct Dial<'a> {
    /// The units as they are without the sweep.
    pub roster: &'a Roster,
    pub grid: Grid,
    /// The units that the figure changes, in the roster's order.
    units: Vec<MovingUnit>,
}

struct MovingUnit {
    index: usize,
    /// Its stats at the first value.
    stats: UnitStats,
    moving: Vec<MovingStat>,
}

struct MovingStat {
    path: StatPath,
    /// Its values at the two ends of the range.
    first: f64,
    last: f64,
}

/// The roster's units at one value.
pub(crate) struct Units<'a> {
    roster: &'a Roster,
    /// The index and the fighter of each unit that the figure changes.
    changed: Vec<(usize, Fighter)>,
}

impl<'a> Dial<'a> {
    /// `ends` are the units with the figure at the first value and at the last.
    pub(crate) fn new(roster: &'a Roster, grid: Grid, ends: Both<&Roster>) -> Result<Self> {
        let mut units = Vec::new();
        for (index, unit) in roster.units.iter().enumerate() {
            let stats = stats_of(ends.old, &unit.id)?;
            let last_stats = stats_of(ends.new, &unit.id)?;
            let mut moving = Vec::new();
            for path in StatPath::differences(roster.definition(), &stats, &last_stats) {
                let (Some(first), Some(last)) = (number(&path, &stats), number(&path, &last_stats))
                else {
                    return Err(cannot_sweep(&format!(
                        "`{path}` of `{}` is no number",
                        unit.id
                    )));
                };
                moving.push(MovingStat { path, first, last });
            }
            if !moving.is_empty() {
                units.push(MovingUnit {
                    index,
                    stats,
                    moving,
                });
            }
        }
        if units.is_empty() {
            return Err(cannot_sweep(
                "it changes no stat of any unit in this rule set",
            ));
        }
        Ok(Self {
            roster,
            grid,
            units,
        })
    }

    /// Steps by 1 where the figure is a count, such as hit points, and otherwise by a thousandth.
    pub(crate) fn with_usual_step(mut self) -> Self {
        let is_count = match self.stat().map(|stat| stat.kind) {
            Some(StatKind::Number(range)) => range.is_whole || range.is_count,
            _ => false,
        };
        let has_direct_stat = self.direct_stats().next().is_some();
        let places = if is_count || !has_direct_stat {
            0
        } else {
            DECIMAL_PLACES
        };
        self.grid = self.grid.with_places(places);
        self
    }

    /// Fails unless the dial gives the stats that the game read for the value at `index`.
    pub(crate) fn check(&self, index: u64, read: &Roster) -> Result<()> {
        for unit in &self.units {
            let expected = stats_of(read, &unit.stats.id)?;
            for stat in &unit.moving {
                let value = stat.value_at(self.grid, index);
                let is_near = number(&stat.path, &expected)
                    .is_some_and(|read| (read - value).abs() <= 1e-9 * value.abs());
                if !is_near {
                    let why = format!("`{}` does not follow it in even steps", stat.path);
                    let help = "if it is rounded, give a --step that moves it by a round amount; \
                                or try single values with `statwright diff --set`";
                    return Err(refusal(&why).help(help).into());
                }
            }
        }
        Ok(())
    }

    /// The stats that are the figure itself, and not worked out from it.
    fn direct_stats(&self) -> impl Iterator<Item = (&MovingUnit, &MovingStat)> {
        let all = self.units.iter();
        all.flat_map(|unit| unit.moving.iter().map(move |stat| (unit, stat)))
            .filter(|(_, stat)| stat.is_direct(self.grid))
    }

    /// The declaration of the swept figure, if it is a stat.
    fn stat(&self) -> Option<&'a Stat> {
        let (_, stat) = self.direct_stats().next()?;
        let definition = self.roster.definition();
        let listed = stat.path.list(definition).map(|list| &list.value);
        stat.path.stat(definition).or(listed)
    }

    /// The figure's value without the sweep, if all the changed units have the same one.
    pub(crate) fn current(&self) -> Option<f64> {
        let mut values = self
            .direct_stats()
            .map(|(unit, stat)| number(&stat.path, &self.roster.units[unit.index].to_stats()));
        let first = values.next()??;
        values.all(|value| value == Some(first)).then_some(first)
    }

    /// The indexes of the units that the figure changes.
    pub(crate) fn changed_units(&self) -> Vec<usize> {
        self.units.iter().map(|unit| unit.index).collect()
    }

    pub(crate) fn changes(&self, index: usize) -> bool {
        self.units
            .binary_search_by_key(&index, |unit| unit.index)
            .is_ok()
    }

    /// Each pair whose results the figure can change.
    pub(crate) fn pairs(&self) -> Vec<UnitPair> {
        pairs_with(self.roster, &self.changed_units())
    }

    pub(crate) fn units_at(&self, index: u64) -> Result<Units<'a>> {
        let mut changed = Vec::new();
        for unit in &self.units {
            let mut stats = unit.stats.clone();
            for stat in &unit.moving {
                let value = Value::Number(stat.value_at(self.grid, index));
                stat.path.set(&mut stats, Some(value));
            }
            changed.push((unit.index, self.roster.rules.fighter(stats)?));
        }
        Ok(Units {
            roster: self.roster,
            changed,
        })
    }
}

impl MovingStat {
    fn is_direct(&self, grid: Grid) -> bool {
        self.first == grid.value(0) && self.last == grid.value(grid.last())
    }

    /// A stat that is worked out from the figure, such as a total cost, moves in proportion.
    fn value_at(&self, grid: Grid, index: u64) -> f64 {
        let value = grid.value(index);
        if self.is_direct(grid) {
            return value;
        }
        let start = grid.value(0);
        let range = grid.value(grid.last()) - start;
        self.first + (self.last - self.first) * (value - start) / range
    }
}

impl Units<'_> {
    pub(crate) fn get(&self, index: usize) -> &Fighter {
        match self
            .changed
            .binary_search_by_key(&index, |(index, _)| *index)
        {
            Ok(place) => &self.changed[place].1,
            Err(_) => &self.roster.units[index],
        }
    }

    pub(crate) fn changed(&self) -> impl Iterator<Item = &Fighter> {
        self.changed.iter().map(|(_, unit)| unit)
    }

    pub(crate) fn duel(&self, [attacker, defender]: UnitPair) -> Result<Duel<'_>> {
        Duel::between(&*self.roster.rules, self.get(attacker), self.get(defender))
    }
}

fn stats_of(roster: &Roster, id: &str) -> Result<UnitStats> {
    match roster.index_of(id) {
        Some(index) => Ok(roster.units[index].to_stats()),
        None => Err(cannot_sweep(&format!("it removes `{id}`"))),
    }
}

fn number(path: &StatPath, unit: &UnitStats) -> Option<f64> {
    path.value(unit)?.as_number()
}

fn refusal(why: &str) -> Problem {
    Problem::new(format!("this figure cannot be swept: {why}"))
}

fn cannot_sweep(why: &str) -> crate::problem::Error {
    let help = "sweep a number such as hp, cost or weapon1.reload, or try single values with \
                `statwright diff --set`";
    refusal(why).help(help).into()
}
