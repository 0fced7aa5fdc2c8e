//! Which units each side's matchups have rows for.

use std::collections::HashMap;

use crate::combat::column;
use crate::combat::patch::participants::Participants;
use crate::combat::patch::versions::Versions;
use crate::combat::tables::MATCHUPS;
use crate::diff::{Both, Comparison, TableCounts};

/// Every unit of either side. A renamed unit is there under both of its ids.
pub(super) struct Census<'a> {
    pub by_id: HashMap<&'a str, Presence>,
    /// How many units each side has, with those that are left out.
    pub units: Both<usize>,
}

/// Which sides have a unit.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Presence {
    /// With its index among the participants, and whether its faction, and so its files, changed.
    Both {
        participant: u32,
        has_moved: bool,
    },
    OnlyOld,
    OnlyNew,
    /// It is hidden, or one side skipped it for its errors.
    LeftOut,
}

impl<'a> Census<'a> {
    pub(super) fn new(
        comparison: &Comparison<'_>,
        versions: &'a Versions<'_>,
        participants: &Participants,
    ) -> Self {
        let mut by_id = HashMap::new();
        let mut units = Both { old: 0, new: 0 };
        for (id, unit) in &versions.units {
            let Both { old, new } = &unit.stats;
            units.old += usize::from(!old.id.is_empty());
            units.new += usize::from(!new.id.is_empty());
            if old.id == new.id
                && let Some(participant) = participants.index(id)
            {
                let side = column::SIDE;
                let has_moved = old.stats.get(side) != new.stats.get(side);
                by_id.insert(
                    id.as_str(),
                    Presence::Both {
                        participant,
                        has_moved,
                    },
                );
            } else {
                by_id.insert(old.id.as_str(), Presence::OnlyOld);
                by_id.insert(new.id.as_str(), Presence::OnlyNew);
            }
        }
        by_id.remove("");
        for (id, presence) in &mut by_id {
            let is_in_both = matches!(presence, Presence::Both { .. });
            if comparison.is_hidden(id) || (!is_in_both && comparison.is_skipped(id)) {
                *presence = Presence::LeftOut;
            }
        }
        Self { by_id, units }
    }

    /// Every unit meets every unit, so the rows that were added and removed follow from the units.
    pub(super) fn counts(&self, changed: usize) -> TableCounts {
        let mut shared: usize = 0;
        let mut only = Both { old: 0, new: 0 };
        for presence in self.by_id.values() {
            match presence {
                Presence::Both { .. } => shared += 1,
                Presence::OnlyOld => only.old += 1,
                Presence::OnlyNew => only.new += 1,
                Presence::LeftOut => {}
            }
        }
        let rows = only.map(|units| (shared + units).pow(2) - shared.pow(2));
        TableCounts {
            name: MATCHUPS.to_owned(),
            added: rows.new,
            removed: rows.old,
            changed,
            added_columns: Vec::new(),
            removed_columns: Vec::new(),
        }
    }
}
