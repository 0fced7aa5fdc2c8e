//! A rule set as the site shows it, in any language: no hidden units, and the rest in reading order
//! and sorted into factions and categories.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::OnceLock;

use super::WikiData;
use super::builds::BuildLists;
use super::groups::{self, Group};
use crate::combat::battle::PairBattle;
use crate::combat::{Duel, Fighter, Pair, Roster};
use crate::output::file_stem;

/// The units of one rule set that the site shows. A unit's *position* is its place in `entries`.
pub(super) struct Listing<'a> {
    pub data: &'a dyn WikiData,
    pub roster: &'a Roster,
    /// Whether this is the rule set that a reader sees first.
    pub is_default: bool,
    /// By faction, playable ones first. Within one, the armed, the mobile and the cheap come first.
    pub entries: Vec<Entry<'a>>,
    pub groups: Vec<Group<'a>>,
    /// Each unit once, by its column `side`. In most games these are the factions.
    pub sides: Vec<Collection<'a>>,
    /// Playable ones first. Where factions share units, a unit is in each that can build it.
    pub factions: Vec<Collection<'a>>,
    pub categories: Vec<Collection<'a>>,
    positions: HashMap<&'a str, usize>,
    build_lists: OnceLock<BuildLists>,
}

pub(super) struct Entry<'a> {
    pub unit: &'a Fighter,
    /// Its id as it stands in file names and addresses.
    pub stem: String,
    /// Its index in the roster.
    pub index: usize,
    /// The path of its portrait from the top of the site.
    pub portrait: Option<String>,
}

/// The units of one faction, or of one category.
#[derive(Clone)]
pub(super) struct Collection<'a> {
    pub code: &'a str,
    /// Its code as it stands in file names and addresses.
    pub stem: String,
    /// The positions of its units.
    pub members: Vec<usize>,
}

impl<'a> Listing<'a> {
    /// One for each rule set.
    pub(super) fn all(data: &'a dyn WikiData) -> Vec<Self> {
        let combat = data.combat();
        let rosters = combat.rosters.iter().enumerate();
        rosters
            .map(|(number, roster)| Self::new(data, roster, number == combat.default_rule_set))
            .collect()
    }

    fn new(data: &'a dyn WikiData, roster: &'a Roster, is_default: bool) -> Self {
        let hidden = BTreeSet::from_iter(data.hidden());
        let mut entries = Vec::new();
        for (index, unit) in roster.units.iter().enumerate() {
            if !hidden.contains(unit.id.as_str()) {
                let stem = file_stem(&unit.id);
                let game = &roster.definition().game;
                let portrait = data
                    .portrait(&unit.id)
                    .map(|portrait| format!("portraits/{game}/{stem}.{}", portrait.extension));
                entries.push(Entry {
                    unit,
                    stem,
                    index,
                    portrait,
                });
            }
        }
        // Both sorts are stable, so the cost decides where the second finds no difference.
        entries.sort_by(|a, b| a.unit.cost.total_cmp(&b.unit.cost));
        entries.sort_by_cached_key(|&Entry { unit, .. }| {
            (
                !roster.rules.faction(&unit.side).is_playable,
                &unit.side,
                !unit.is_ranked(),
                unit.weapons.is_empty(),
                is_building(roster, unit),
            )
        });
        let ids = entries.iter().map(|entry| entry.unit.id.as_str());
        let mut sides = collect(&entries, |unit| vec![&unit.side]);
        sides.sort_by_key(|side| side.members[0]);
        let mut factions = collect(&entries, Fighter::faction_codes);
        factions.sort_by_key(|faction| !roster.rules.faction(faction.code).is_playable);
        Self {
            data,
            roster,
            is_default,
            groups: groups::of(sides.clone()),
            sides,
            factions,
            categories: collect(&entries, |unit| Vec::from_iter(unit.stats.text("category"))),
            positions: ids.zip(0..).collect(),
            build_lists: OnceLock::new(),
            entries,
        }
    }

    /// The game's id.
    pub(super) fn game(&self) -> &'a str {
        &self.roster.definition().game
    }

    pub(super) fn position_of(&self, id: &str) -> Option<usize> {
        self.positions.get(id).copied()
    }

    /// The position of the roster's unit with this index, unless it is hidden.
    pub(super) fn position_of_index(&self, index: usize) -> Option<usize> {
        self.position_of(&self.roster.units[index].id)
    }

    pub(super) fn faction_position(&self, code: &str) -> Option<usize> {
        self.factions
            .iter()
            .position(|faction| faction.code == code)
    }

    pub(super) fn category_position(&self, code: &str) -> Option<usize> {
        self.categories
            .iter()
            .position(|category| category.code == code)
    }

    pub(super) fn build_lists(&self) -> &BuildLists {
        self.build_lists.get_or_init(|| BuildLists::new(self))
    }

    pub(super) fn group_position(&self, key: &str) -> Option<usize> {
        self.groups.iter().position(|group| group.key == key)
    }

    /// The pair of the units at these positions.
    pub(super) fn pair(&self, attacker: usize, defender: usize) -> Pair {
        self.roster
            .pair(self.entries[attacker].index, self.entries[defender].index)
    }

    /// The duel of the units at these positions.
    pub(super) fn duel(&self, attacker: usize, defender: usize) -> Duel<'a> {
        self.roster
            .duel(self.entries[attacker].index, self.entries[defender].index)
    }

    /// The damage that the verdicts do not count, if `unit` would explode in its duel with `other`.
    pub(super) fn uncounted_explosion(&self, unit: usize, other: usize) -> Option<u32> {
        let owner = self.entries[unit].unit;
        owner.explosion.as_ref()?;
        let explosions = self.duel(unit, other).uncounted_explosions();
        let own = explosions
            .iter()
            .find(|explosion| explosion.owner.id == owner.id)?;
        Some(own.damage)
    }

    /// The tables' battle between the units at these positions, if they have one.
    pub(super) fn battle(&self, attacker: usize, defender: usize) -> Option<PairBattle> {
        let battles = self.roster.battles();
        if !battles.is_tabled() {
            return None;
        }
        battles.pair(self.entries[attacker].index, self.entries[defender].index)
    }
}

/// Sorts the entries into collections, which come in the order of their codes.
fn collect<'a>(entries: &[Entry<'a>], codes_of: fn(&Fighter) -> Vec<&str>) -> Vec<Collection<'a>> {
    let mut by_code: BTreeMap<&str, Vec<usize>> = BTreeMap::new();
    for (position, entry) in entries.iter().enumerate() {
        for code in codes_of(entry.unit) {
            by_code.entry(code).or_default().push(position);
        }
    }
    let mut collections = Vec::new();
    for (code, members) in by_code {
        let stem = file_stem(code);
        collections.push(Collection {
            code,
            stem,
            members,
        });
    }
    collections
}

/// Whether the game declares the flag `mobile`, and this unit lacks it.
pub(super) fn is_building(roster: &Roster, unit: &Fighter) -> bool {
    roster.definition().unit_stat("mobile").is_some() && !unit.stats.flag("mobile")
}
