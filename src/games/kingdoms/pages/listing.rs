//! A rule set as the site shows it, in any language: no hidden units, and the rest in groups that fit a heat map.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::Arc;

use crate::games::kingdoms::rules::{Pair, Roster};
use crate::games::kingdoms::settings::Settings;
use crate::games::kingdoms::unit::Unit;
use crate::output::file_stem;

/// A heat map of this many units each way stays well under 500 KB.
const LARGEST_GROUP: usize = 44;
/// There is a heat map for each two groups, so the smallest sides beyond this many share theirs.
const MOST_SIDES: usize = 12;
/// No side's stem: `~` is only ever followed by hex digits, or by nothing.
const OTHER_SIDES: &str = "~others";

pub struct Listing<'a> {
    pub roster: &'a Roster,
    pub settings: &'a Settings,
    /// By side, playable ones first; within a side, the armed, the mobile and the cheap come first.
    pub entries: Vec<Entry<'a>>,
    pub groups: Vec<Group<'a>>,
}

pub struct Entry<'a> {
    pub unit: &'a Unit,
    /// Its id as it stands in file names and addresses.
    pub stem: String,
    pub has_placeholder_cost: bool,
    /// In the roster.
    index: usize,
}

/// The rows or the columns of a heat map: a side, or a part of a large one.
pub struct Group<'a> {
    /// Its name in addresses.
    pub key: Arc<str>,
    /// `None` for the sides that share a group.
    pub side: Option<&'a str>,
    /// From 1 to `parts`.
    pub part: usize,
    pub parts: usize,
    /// Positions in [`Listing::entries`].
    pub members: Vec<usize>,
}

impl<'a> Listing<'a> {
    pub fn new(roster: &'a Roster, settings: &'a Settings) -> Self {
        let shown = roster
            .units
            .iter()
            .enumerate()
            .filter(|(_, unit)| !settings.is_hidden(unit));
        let entry = |(index, unit): (usize, &'a Unit)| Entry {
            unit,
            stem: file_stem(&unit.id),
            has_placeholder_cost: settings.has_placeholder_cost(unit),
            index,
        };
        let mut entries: Vec<_> = shown.map(entry).collect();
        let rank = |&Entry {
                        unit,
                        has_placeholder_cost,
                        ..
                    }: &Entry<'a>| {
            (
                !settings.is_playable(&unit.side),
                &unit.side,
                has_placeholder_cost,
                unit.weapons.is_empty(),
                !unit.mobile,
            )
        };
        entries.sort_by(|a, b| {
            rank(a)
                .cmp(&rank(b))
                .then(a.unit.cost.total_cmp(&b.unit.cost))
        });
        Self {
            roster,
            settings,
            groups: groups(&entries),
            entries,
        }
    }

    pub fn pair(&self, attacker: &Entry<'_>, defender: &Entry<'_>) -> Pair {
        self.roster.pair(attacker.index, defender.index)
    }

    /// Against each of the entries, in their order.
    pub fn pairs_of(&self, attacker: &Entry<'_>) -> Vec<Pair> {
        self.entries
            .iter()
            .map(|defender| self.pair(attacker, defender))
            .collect()
    }

    pub fn has_group(&self, key: &str) -> bool {
        self.groups.iter().any(|group| *group.key == *key)
    }
}

fn groups<'a>(entries: &[Entry<'a>]) -> Vec<Group<'a>> {
    let mut by_side: BTreeMap<&str, Vec<usize>> = BTreeMap::new();
    for (at, entry) in entries.iter().enumerate() {
        by_side.entry(&entry.unit.side).or_default().push(at);
    }
    let mut sides: Vec<_> = by_side
        .into_iter()
        .map(|(side, members)| (Some(side), members))
        .collect();
    sides.sort_by_key(|(_, members)| Reverse(members.len()));
    let kept = if sides.len() > MOST_SIDES {
        MOST_SIDES - 1
    } else {
        sides.len()
    };
    let mut others: Vec<usize> = sides
        .drain(kept..)
        .flat_map(|(_, members)| members)
        .collect();
    others.sort_unstable();
    sides.sort_by_key(|(_, members)| members[0]);
    sides.extend((!others.is_empty()).then_some((None, others)));

    let mut groups = Vec::new();
    for (side, members) in sides {
        let stem = side.map_or_else(|| OTHER_SIDES.to_owned(), file_stem);
        let chunks = members.chunks(
            members
                .len()
                .div_ceil(members.len().div_ceil(LARGEST_GROUP)),
        );
        let parts = chunks.len();
        groups.extend(chunks.zip(1..).map(|(members, part)| Group {
            key: if part == 1 {
                stem.as_str().into()
            } else {
                format!("{stem}.{part}").into()
            },
            side,
            part,
            parts,
            members: members.to_vec(),
        }));
    }
    groups
}
