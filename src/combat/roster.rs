//! The units of one rule set, prepared so that a pair costs a few divisions, with no look-up by
//! name and no call to the game's rules.

use std::borrow::Cow;
use std::cmp::Ordering;
use std::collections::HashMap;
use std::sync::{Arc, OnceLock};

use rayon::prelude::*;
use serde::Serialize;

use super::duel::{Corner, Duelist, Loadout, RateCache};
use super::{Definition, Duel, Fighter, Hit, Outcome, Pair, Rules, UnitStats};
use crate::problem::Result;
use crate::scope::Scope;

/// The most kill rates that are kept, which take 16 MiB. Others are worked out each time.
const MAX_CACHED_RATES: usize = 2 << 20;

/// The units of a game, or of one rule set of it. A unit is named by its index in `units`.
#[derive(Debug)]
pub(crate) struct Roster {
    pub rules: Arc<dyn Rules>,
    /// It is `None` in a game that has no rule sets.
    pub rule_set: Option<String>,
    /// In the order of their ids.
    pub units: Vec<Fighter>,
    prepared: Vec<Prepared>,
    pub(super) battle_cache: OnceLock<super::battle::Cache>,
}

/// What the pair loop reads of one unit, kept together.
#[derive(Debug)]
struct Prepared {
    hp: u32,
    cost: f64,
    /// The number of its own target class.
    class: usize,
    /// Each different loadout that it has.
    loadouts: Vec<Loadout>,
    /// For each target class, an index into `loadouts`.
    loadout_by_class: Vec<u32>,
    /// One for each unit of the roster if this unit fires volleys, and otherwise none.
    caches: Vec<RateCache>,
}

impl Prepared {
    /// `targets` holds one unit of each target class.
    fn new(rules: &dyn Rules, unit: &Fighter, class: usize, targets: &[&Fighter]) -> Result<Self> {
        let mut loadouts = Vec::new();
        let mut loadout_by_class = Vec::with_capacity(targets.len());
        for target in targets {
            let loadout = Loadout::new(rules, unit, target)?;
            let known = loadouts.iter().position(|known| *known == loadout);
            loadout_by_class.push(known.unwrap_or(loadouts.len()) as u32);
            if known.is_none() {
                loadouts.push(loadout);
            }
        }
        Ok(Self {
            hp: unit.hp,
            cost: unit.cost,
            class,
            loadouts,
            loadout_by_class,
            caches: Vec::new(),
        })
    }
}

impl Roster {
    pub(crate) fn new(
        rules: Arc<dyn Rules>,
        rule_set: Option<String>,
        units: Vec<UnitStats>,
    ) -> Result<Self> {
        let fighters = units.into_iter().map(|unit| rules.fighter(unit));
        let mut units = fighters.collect::<Result<Vec<_>>>()?;
        units.sort_by(|first, second| compare_ids(&first.id, &second.id));

        let mut classes = HashMap::new();
        let mut targets = Vec::new();
        for unit in &units {
            classes.entry(&unit.target_class).or_insert_with(|| {
                targets.push(unit);
                targets.len() - 1
            });
        }
        // The results are gathered first, so that the same error is reported on every run.
        let results: Vec<Result<Prepared>> = units
            .par_iter()
            .map(|unit| Prepared::new(&*rules, unit, classes[&unit.target_class], &targets))
            .collect();
        let mut prepared = results.into_iter().collect::<Result<Vec<_>>>()?;

        let with_volleys = prepared
            .iter_mut()
            .filter(|unit| unit.loadouts.iter().any(Loadout::fires_volleys));
        for unit in with_volleys.take(MAX_CACHED_RATES / units.len().max(1)) {
            unit.caches.resize_with(units.len(), RateCache::default);
        }
        Ok(Self {
            rules,
            rule_set,
            units,
            prepared,
            battle_cache: OnceLock::new(),
        })
    }

    pub(crate) fn definition(&self) -> &Definition {
        self.rules.definition()
    }

    /// The game and the rule set, under which its tables and pages lie.
    pub(crate) fn scope(&self) -> Scope {
        Scope::new(&self.definition().game, self.rule_set.as_deref())
    }

    pub(crate) fn index_of(&self, id: &str) -> Option<usize> {
        let found = self
            .units
            .binary_search_by(|unit| compare_ids(&unit.id, id));
        found.ok()
    }

    #[inline(always)]
    pub(crate) fn pair(&self, attacker: usize, defender: usize) -> Pair {
        Pair::new(
            self.corner(attacker, defender),
            self.corner(defender, attacker),
        )
    }

    /// Two of its units face to face, for more than their [`Pair`].
    pub(crate) fn duel(&self, attacker: usize, defender: usize) -> Duel<'_> {
        Duel::new(
            &*self.rules,
            self.duelist(attacker, defender),
            self.duelist(defender, attacker),
        )
    }

    /// What one hit of each of the attacker's weapons does to the defender.
    #[inline]
    pub(crate) fn hits(&self, attacker: usize, defender: usize) -> &[Hit] {
        &self.corner(attacker, defender).loadout.hits
    }

    /// What the attacker's explosion does to the defender.
    pub(crate) fn explosion_hit(&self, attacker: usize, defender: usize) -> Option<&Hit> {
        self.corner(attacker, defender).loadout.explosion.as_ref()
    }

    pub(super) fn loadout(&self, unit: usize, target: usize) -> &Loadout {
        self.corner(unit, target).loadout
    }

    #[inline(always)]
    fn corner(&self, unit: usize, target: usize) -> Corner<'_> {
        let own = &self.prepared[unit];
        let loadout = own.loadout_by_class[self.prepared[target].class];
        Corner {
            hp: own.hp,
            cost: own.cost,
            loadout: &own.loadouts[loadout as usize],
            cache: own.caches.get(target),
        }
    }

    fn duelist(&self, unit: usize, target: usize) -> Duelist<'_> {
        let corner = self.corner(unit, target);
        Duelist {
            fighter: &self.units[unit],
            loadout: Cow::Borrowed(corner.loadout),
            cache: corner.cache,
        }
    }

    /// The record of each of `among` against the others of them, in the same order.
    pub(crate) fn records(&self, among: &[usize]) -> Vec<Record> {
        let blank = vec![Record::default(); among.len()];
        (0..among.len())
            .into_par_iter()
            .fold_with(blank, |mut records, first| {
                for second in 0..first {
                    let pair = self.pair(among[first], among[second]);
                    records[first].add(pair.duel, pair.cost);
                    records[second].add(pair.duel.reversed(), pair.cost.reversed());
                }
                records
            })
            .reduce_with(|mut sums, records| {
                for (sum, record) in sums.iter_mut().zip(records) {
                    sum.duel.merge(record.duel);
                    sum.cost.merge(record.cost);
                }
                sums
            })
            .unwrap_or_default()
    }
}

/// The order of the tables. Ids that are numbers come first, and in the order of their values.
fn compare_ids(first: &str, second: &str) -> Ordering {
    let numbers = [first, second].map(|id| id.parse::<u64>().unwrap_or(u64::MAX));
    numbers[0].cmp(&numbers[1]).then_with(|| first.cmp(second))
}

/// One unit's verdicts against others.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize)]
pub(crate) struct Record {
    pub duel: Tally,
    pub cost: Tally,
}

impl Record {
    pub(crate) fn add(&mut self, duel: Outcome, cost: Outcome) {
        self.duel.add(duel);
        self.cost.add(cost);
    }
}

/// How many verdicts went each way.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize)]
pub(crate) struct Tally {
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
    pub unknown: u32,
    pub none: u32,
}

impl Tally {
    #[inline]
    fn add(&mut self, outcome: Outcome) {
        match outcome {
            Outcome::Win => self.wins += 1,
            Outcome::Loss => self.losses += 1,
            Outcome::Draw => self.draws += 1,
            Outcome::Unknown => self.unknown += 1,
            Outcome::None => self.none += 1,
        }
    }

    fn merge(&mut self, other: Self) {
        self.wins += other.wins;
        self.losses += other.losses;
        self.draws += other.draws;
        self.unknown += other.unknown;
        self.none += other.none;
    }
}
