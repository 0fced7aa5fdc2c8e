//! A rule set, prepared so that a pair costs a few divisions and no look-up by name.

use std::collections::BTreeMap;

use rayon::prelude::*;
use serde::Serialize;

use super::attack::Loadout;
use super::pair::{Outcome, Pair, Side};
use super::volley::Memo;
use super::weapon::Target;
use crate::games::kingdoms::unit::{RuleSet, Unit};

/// 16 MiB of them. The units that come after these are spent work their rates out each time.
const MOST_MEMOS: usize = 2 << 20;

/// Units are named by their index in [`Roster::units`].
#[derive(Debug)]
pub struct Roster {
    pub name: &'static str,
    /// In the order of their ids.
    pub units: Vec<Unit>,
    fighters: Vec<Fighter>,
}

#[derive(Debug)]
struct Fighter {
    hp: u32,
    cost: f64,
    flies: bool,
    /// The number of its category.
    category: u32,
    /// The numbers of the categories that its weapons list, in order.
    listed: Vec<u32>,
    /// Against the ground and the air: for each of `listed`, and last for all other categories.
    loadouts: Vec<[Loadout; 2]>,
    /// One for each unit, where this one fires several weapons together.
    memos: Box<[Memo]>,
}

impl Fighter {
    fn new(unit: &Unit, numbers: &BTreeMap<Option<&str>, u32>) -> Self {
        let names = unit
            .weapons
            .iter()
            .flat_map(|weapon| weapon.categories.keys())
            .map(|name| Some(name.as_str()));
        let listed: BTreeMap<u32, Option<&str>> = names
            .filter_map(|name| Some((*numbers.get(&name)?, name)))
            .collect();
        let loadouts =
            |category| [false, true].map(|flies| Loadout::new(unit, Target { category, flies }));
        Self {
            hp: unit.hp,
            cost: unit.cost,
            flies: unit.flies,
            category: numbers[&unit.category.as_deref()],
            listed: listed.keys().copied().collect(),
            loadouts: listed.into_values().chain([None]).map(loadouts).collect(),
            memos: Box::default(),
        }
    }

    #[inline]
    fn against(&self, other: &Self, others_index: usize) -> Side<'_> {
        let index = self
            .listed
            .binary_search(&other.category)
            .unwrap_or(self.listed.len());
        Side {
            hp: self.hp,
            cost: self.cost,
            loadout: &self.loadouts[index][usize::from(other.flies)],
            memo: self.memos.get(others_index),
        }
    }
}

impl Roster {
    pub fn new(RuleSet { name, units }: RuleSet) -> Self {
        let numbers = units
            .iter()
            .map(|unit| unit.category.as_deref())
            .zip(0..)
            .collect();
        let mut fighters: Vec<Fighter> = units
            .iter()
            .map(|unit| Fighter::new(unit, &numbers))
            .collect();
        let fires_volleys = |fighter: &&mut Fighter| {
            fighter
                .loadouts
                .iter()
                .flatten()
                .any(|loadout| !loadout.switches && loadout.counted().len() > 1)
        };
        for fighter in fighters
            .iter_mut()
            .filter(fires_volleys)
            .take(MOST_MEMOS / units.len().max(1))
        {
            fighter.memos = units.iter().map(|_| Memo::default()).collect();
        }
        Self {
            name,
            units,
            fighters,
        }
    }

    pub fn index_of(&self, id: &str) -> Option<usize> {
        self.units
            .binary_search_by(|unit| unit.id.as_str().cmp(id))
            .ok()
    }

    #[inline(always)]
    pub fn pair(&self, attacker: usize, defender: usize) -> Pair {
        let (a, b) = (&self.fighters[attacker], &self.fighters[defender]);
        Pair::new(a.against(b, defender), b.against(a, attacker))
    }

    /// The record of each of `among` against the others of them, in the same order.
    pub fn records(&self, among: &[usize]) -> Vec<Record> {
        let blank = || vec![Record::default(); among.len()];
        let add_row = |mut records: Vec<Record>, first: usize| {
            for second in 0..first {
                let Pair { duel, mana, .. } = self.pair(among[first], among[second]);
                records[first].add(duel, mana);
                records[second].add(duel.reversed(), mana.reversed());
            }
            records
        };
        let merge = |mut sums: Vec<Record>, more: Vec<Record>| {
            sums.iter_mut()
                .zip(more)
                .for_each(|(sum, record)| sum.merge(record));
            sums
        };
        (0..among.len())
            .into_par_iter()
            .fold(blank, add_row)
            .reduce(blank, merge)
    }
}

/// One unit's outcomes against others.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize)]
pub struct Record {
    pub duel: Tally,
    pub mana: Tally,
}

impl Record {
    pub fn add(&mut self, duel: Outcome, mana: Outcome) {
        self.duel.add(duel);
        self.mana.add(mana);
    }

    fn merge(&mut self, other: Self) {
        self.duel.merge(other.duel);
        self.mana.merge(other.mana);
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize)]
pub struct Tally {
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
    pub unknown: u32,
    pub none: u32,
}

impl Tally {
    #[inline]
    fn add(&mut self, outcome: Outcome) {
        *match outcome {
            Outcome::Win => &mut self.wins,
            Outcome::Loss => &mut self.losses,
            Outcome::Draw => &mut self.draws,
            Outcome::Unknown => &mut self.unknown,
            Outcome::None => &mut self.none,
        } += 1;
    }

    fn merge(&mut self, other: Self) {
        self.wins += other.wins;
        self.losses += other.losses;
        self.draws += other.draws;
        self.unknown += other.unknown;
        self.none += other.none;
    }
}
