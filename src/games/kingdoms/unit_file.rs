//! A unit file that has been read and checked.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::stats::{BORROWED, OLD_SNAPSHOT};
use crate::combat::{UnitStats, Value};
use crate::formats::{tdf, text};
use crate::problem::Problem;

/// The section with a unit's own keys.
pub(super) const INFO: &str = "UNITINFO";
/// The sections of the weapons, in the order of their slots.
pub(super) const WEAPONS: [&str; 3] = ["WEAPON1", "WEAPON2", "WEAPON3"];
/// The section of what bursts when the unit dies. It has a weapon's keys.
pub(super) const EXPLOSION: &str = "EXPLODEAS";
/// The section within a weapon that holds its damage and its multipliers.
pub(super) const DAMAGE: &str = "DAMAGE";
/// Every section that a unit file may have at its top level.
pub(super) const SECTIONS: [&str; 5] = [INFO, WEAPONS[0], WEAPONS[1], WEAPONS[2], EXPLOSION];
/// The key of a unit's id.
pub(super) const ID_KEY: &str = "unitname";

/// One unit, with the file that defines it.
#[derive(Debug, Clone)]
pub(super) struct UnitFile {
    pub unit: UnitStats,
    /// The keys that no table or snapshot keeps, such as art and sounds. Only `diff` lists them.
    /// A key is named after its sections: `soundclass`, `weapon1.model`.
    pub unkept_keys: BTreeMap<String, String>,
    /// Whether `import` wrote the file, which then lacks the unkept keys of the original.
    pub is_snapshot: bool,
    pub origin: Origin,
    /// The whole file, with the changes of each `--set`.
    pub bytes: Arc<[u8]>,
    /// Whether a `--set` changed it.
    pub is_edited: bool,
}

/// Where a unit was defined.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(super) struct Origin {
    /// The archive's file name.
    pub archive: Option<String>,
    /// The path in the archive or the game folder, such as `unitscb/arasword.fbi`. It never depends
    /// on where the input lies, so output may show it.
    pub file: String,
    /// The path as the user would type it. Only messages may show this.
    pub shown: String,
}

impl UnitFile {
    pub(super) fn is_borrowed(&self) -> bool {
        self.unit.stats.flag(BORROWED)
    }

    /// Whether release 0.1.0 imported it, so that most of its keys are unknown.
    pub(super) fn is_old_snapshot(&self) -> bool {
        self.unit.stats.flag(OLD_SNAPSHOT)
    }

    pub(super) fn set_flag(&mut self, column: &str) {
        self.unit.stats.set(column, Some(Value::Flag(true)));
    }

    /// Its text, with every line ending as LF.
    pub(super) fn text(&self) -> String {
        text::decode_lossy(&self.bytes)
    }

    /// Puts a problem on the line of `key` in the section that `sections` lead to.
    pub(super) fn locate(&self, problem: Problem, sections: &[&str], key: &str) -> Problem {
        let text = self.text();
        let root = tdf::parse(&text).root;
        match root.descend(sections).and_then(|inner| inner.entry(key)) {
            Some(entry) => problem.at_line(&self.origin.shown, &text, entry.line),
            None => problem.in_file(&self.origin.shown),
        }
    }
}

/// A file's name in lower case and without `.fbi`. A mask hides the unit whose file has its stem.
pub(super) fn stem(path: &str) -> String {
    let name = path.rsplit(['/', '\\']).next().unwrap_or(path);
    let name = name.to_lowercase();
    let stem = name.trim_end_matches(".txt").trim_end_matches(".fbi");
    stem.to_owned()
}

/// The section of the weapon in a slot from 1 to 3.
pub(super) fn weapon_section(slot: u32) -> &'static str {
    WEAPONS[slot as usize - 1]
}
