//! A rule set as the site shows it, in any language: no hidden units, and the rest in reading order
//! and in groups that fit a heat map.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap};

use super::WikiData;
use crate::combat::{Duel, Fighter, Pair, Roster};
use crate::output::file_stem;

/// A heat map of this many units each way stays under 500 KB.
const MAX_GROUP_SIZE: usize = 40;
/// There is a heat map for each two groups, so the smallest factions beyond this many share one.
const MAX_GROUPED_SIDES: usize = 12;
/// The key of that shared group. It is no faction's stem, where `~` comes only before hex digits.
const OTHER_SIDES: &str = "~others";

/// The units of one rule set that the site shows. A unit's *position* is its place in `entries`.
pub struct Listing<'a> {
    pub data: &'a dyn WikiData,
    pub roster: &'a Roster,
    /// Whether this is the rule set that a reader sees first.
    pub is_default: bool,
    /// By faction, playable ones first. Within one, the armed, the mobile and the cheap come first.
    pub entries: Vec<Entry<'a>>,
    pub groups: Vec<Group<'a>>,
    positions: HashMap<&'a str, usize>,
}

pub struct Entry<'a> {
    pub unit: &'a Fighter,
    /// Its id as it stands in file names and addresses.
    pub stem: String,
    /// Its index in the roster.
    pub index: usize,
}

/// The rows or the columns of a heat map: a faction, or a part of a large one.
pub struct Group<'a> {
    /// Its name in addresses.
    pub key: String,
    /// `None` for the factions that share a group.
    pub side: Option<&'a str>,
    /// From 1 to `parts`.
    pub part: usize,
    pub parts: usize,
    /// The positions of its units.
    pub members: Vec<usize>,
}

/// The units of one faction.
pub struct SideMembers<'a> {
    pub side: &'a str,
    /// Their positions.
    pub members: Vec<usize>,
}

impl<'a> Listing<'a> {
    /// One for each rule set.
    pub fn all(data: &'a dyn WikiData) -> Vec<Self> {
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
                entries.push(Entry { unit, stem, index });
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
        let mut listing = Self {
            data,
            roster,
            is_default,
            positions: ids.zip(0..).collect(),
            entries,
            groups: Vec::new(),
        };
        listing.groups = groups(listing.sides());
        listing
    }

    /// The game's id.
    pub fn game(&self) -> &'a str {
        &self.roster.definition().game
    }

    pub fn position_of(&self, id: &str) -> Option<usize> {
        self.positions.get(id).copied()
    }

    pub fn group_position(&self, key: &str) -> Option<usize> {
        self.groups.iter().position(|group| group.key == key)
    }

    /// The pair of the units at these positions.
    pub fn pair(&self, attacker: usize, defender: usize) -> Pair {
        self.roster
            .pair(self.entries[attacker].index, self.entries[defender].index)
    }

    /// The duel of the units at these positions.
    pub fn duel(&self, attacker: usize, defender: usize) -> Duel<'a> {
        self.roster
            .duel(self.entries[attacker].index, self.entries[defender].index)
    }

    /// The damage that the verdicts do not count, if `unit` would explode in its duel with `other`.
    pub fn uncounted_explosion(&self, unit: usize, other: usize) -> Option<u32> {
        let owner = self.entries[unit].unit;
        owner.explosion.as_ref()?;
        let explosions = self.duel(unit, other).uncounted_explosions();
        let own = explosions
            .iter()
            .find(|explosion| explosion.owner.id == owner.id)?;
        Some(own.damage)
    }

    /// Each faction's units, in the order of the entries.
    pub fn sides(&self) -> Vec<SideMembers<'a>> {
        let mut sides: Vec<SideMembers<'a>> = Vec::new();
        for (position, entry) in self.entries.iter().enumerate() {
            match sides.last_mut() {
                Some(last) if last.side == entry.unit.side => last.members.push(position),
                _ => sides.push(SideMembers {
                    side: &entry.unit.side,
                    members: vec![position],
                }),
            }
        }
        sides
    }
}

/// Whether the game declares the flag `mobile`, and this unit lacks it.
pub fn is_building(roster: &Roster, unit: &Fighter) -> bool {
    roster.definition().unit_stat("mobile").is_some() && !unit.stats.flag("mobile")
}

fn groups(mut sides: Vec<SideMembers<'_>>) -> Vec<Group<'_>> {
    let mut others = Vec::new();
    if sides.len() > MAX_GROUPED_SIDES {
        sides.sort_by_key(|side| (Reverse(side.members.len()), side.side));
        for small in sides.split_off(MAX_GROUPED_SIDES - 1) {
            others.extend(small.members);
        }
        others.sort_unstable();
        sides.sort_by_key(|side| side.members[0]);
    }
    let mut groups = Vec::new();
    for side in sides {
        groups.extend(split_evenly(Some(side.side), &side.members));
    }
    if !others.is_empty() {
        groups.extend(split_evenly(None, &others));
    }
    groups
}

/// As few groups as will hold `members`, with the keys `ara`, `ara.2` and so on.
fn split_evenly<'a>(side: Option<&'a str>, members: &[usize]) -> Vec<Group<'a>> {
    let stem = side.map_or_else(|| OTHER_SIDES.to_owned(), file_stem);
    let size = members
        .len()
        .div_ceil(members.len().div_ceil(MAX_GROUP_SIZE));
    let parts = members.len().div_ceil(size);
    let mut groups = Vec::new();
    for (part, members) in (1..).zip(members.chunks(size)) {
        groups.push(Group {
            key: if part == 1 {
                stem.clone()
            } else {
                format!("{stem}.{part}")
            },
            side,
            part,
            parts,
            members: members.to_vec(),
        });
    }
    groups
}
