//! Divides a rule set's units into the groups that heat maps set against each other.

use std::cmp::Reverse;

use super::listing::Collection;
use crate::output::file_stem;

/// A heat map of this many units each way stays under 500 KB.
const MAX_GROUP_SIZE: usize = 40;
/// There is a heat map for each two groups, so the smallest factions beyond this many share one.
const MAX_GROUPED_SIDES: usize = 12;
/// The key of that shared group. It is no faction's stem, where `~` comes only before hex digits.
const OTHER_SIDES: &str = "~others";

/// The rows or the columns of a heat map: a faction, or a part of a large one.
pub(super) struct Group<'a> {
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

/// `sides` holds each unit once.
pub(super) fn of(mut sides: Vec<Collection<'_>>) -> Vec<Group<'_>> {
    let mut others = Vec::new();
    if sides.len() > MAX_GROUPED_SIDES {
        sides.sort_by_key(|side| (Reverse(side.members.len()), side.code));
        for small in sides.split_off(MAX_GROUPED_SIDES - 1) {
            others.extend(small.members);
        }
        others.sort_unstable();
        sides.sort_by_key(|side| side.members[0]);
    }
    let mut groups = Vec::new();
    for side in sides {
        groups.extend(split_evenly(Some(side.code), &side.members));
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
