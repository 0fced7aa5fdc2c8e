//! Stats: each figure of a unit or a weapon is declared once, as a [`Stat`], and its values are
//! kept by name in [`Stats`]. Reading, tables, pages, `--set`, import and patch notes all go
//! through the declarations, so none of them names a stat that it has no special use for.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::Serialize;

use super::fighter::EXPLOSION_SLOT;
use super::time::MAX_RELOAD_SECONDS;
use crate::diff::Better;

/// The largest hit points, damage and cost, since games hold them in 32 bits.
pub(crate) const MAX_FIGURE: u32 = i32::MAX as u32;

/// The declaration of one figure of a unit or a weapon.
#[derive(Debug, Clone)]
pub(crate) struct Stat {
    /// Its name in the tables, in JSON and in templates: `hp`.
    pub column: String,
    /// Its name in the game's files, which `--set` takes: `maxdamage`, or `damage.default` for a
    /// key in a nested section. It is `None` for a stat that is worked out from others.
    pub key: Option<String>,
    pub kind: StatKind,
    /// Which way a change helps the unit, which makes it a buff or a nerf.
    pub better: Better,
    /// One line for the reference of the tables.
    pub about: String,
    /// Whether a file without it is an error. An explosion requires none of its stats.
    pub is_required: bool,
    /// Whether the table of explosions has this stat of a weapon too.
    pub in_explosions: bool,
    /// Whether a figure that duels count is worked out from it, as a cost is from two resources.
    pub feeds_duels: bool,
    pub visibility: Visibility,
    /// What pages multiply it by to give it in a player's units, such as pixels a second.
    pub scale: f64,
}

/// Where the wiki shows a stat.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Visibility {
    Hidden,
    /// On the unit's page and in comparisons.
    Page,
    /// In the list of units too.
    List,
}

impl Stat {
    /// An optional stat that is neither better high nor better low. An empty `key` is none.
    pub(crate) fn new(column: &str, key: &str, kind: StatKind, about: &str) -> Self {
        Self {
            column: column.to_owned(),
            key: (!key.is_empty()).then(|| key.to_owned()),
            kind,
            better: Better::Unknown,
            about: about.to_owned(),
            is_required: false,
            in_explosions: false,
            feeds_duels: false,
            visibility: Visibility::Page,
            scale: 1.0,
        }
    }

    pub(crate) fn higher_is_better(mut self) -> Self {
        self.better = Better::Higher;
        self
    }

    pub(crate) fn lower_is_better(mut self) -> Self {
        self.better = Better::Lower;
        self
    }

    pub(crate) fn required(mut self) -> Self {
        self.is_required = true;
        self
    }

    pub(crate) fn hidden_on_pages(mut self) -> Self {
        self.visibility = Visibility::Hidden;
        self
    }

    pub(crate) fn in_lists(mut self) -> Self {
        self.visibility = Visibility::List;
        self
    }

    pub(crate) fn shown_times(mut self, scale: f64) -> Self {
        self.scale = scale;
        self
    }

    pub(crate) fn also_in_explosions(mut self) -> Self {
        self.in_explosions = true;
        self
    }
}

/// What a stat holds.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum StatKind {
    /// Free text, such as a name.
    Text,
    /// A word in lower case, such as a category.
    Word,
    /// Yes or no. An absent flag is no.
    Flag,
    /// A number. Its column is of integers if the range is of whole numbers.
    Number(Range),
}

/// The numbers that a stat may hold.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Range {
    pub min: f64,
    pub max: f64,
    pub is_whole: bool,
    /// Whether it is often in the thousands and seldom a fraction, so that `1.250` is more likely
    /// a thousands separator than a decimal.
    pub is_count: bool,
}

impl Range {
    pub(crate) const DECIMAL: Self = Self {
        min: 0.0,
        max: MAX_FIGURE as f64,
        is_whole: false,
        is_count: false,
    };
    pub(crate) const SIGNED_DECIMAL: Self = Self {
        min: -Self::DECIMAL.max,
        ..Self::DECIMAL
    };
    pub(crate) const COUNT: Self = Self {
        is_count: true,
        ..Self::DECIMAL
    };
    pub(crate) const SIGNED_COUNT: Self = Self {
        min: -Self::DECIMAL.max,
        ..Self::COUNT
    };
    pub(crate) const DAMAGE: Self = Self {
        is_whole: true,
        ..Self::COUNT
    };
    pub(crate) const HIT_POINTS: Self = Self {
        min: 1.0,
        ..Self::DAMAGE
    };
    pub(crate) const ANY_RELOAD: Self = Self {
        max: MAX_RELOAD_SECONDS as f64,
        ..Self::DECIMAL
    };
    pub(crate) const RELOAD: Self = Self {
        min: 1e-9,
        ..Self::ANY_RELOAD
    };

    pub(crate) fn contains(self, value: f64) -> bool {
        (self.min..=self.max).contains(&value) && (!self.is_whole || value.fract() == 0.0)
    }

    /// The range in words, for an error: "a whole number from 1 to 100".
    pub(crate) fn expected(self) -> String {
        let whole = if self.is_whole { "whole " } else { "" };
        format!("a {whole}number from {} to {}", self.min, self.max)
    }
}

/// The declaration of a list of named values that a unit or a weapon has, such as a weapon's
/// damage by category, or a unit's armour by class. Each list gets a table of its own.
#[derive(Debug, Clone)]
pub(crate) struct StatList {
    /// The name of its table: `categories`.
    pub table: String,
    /// One line for the reference of the tables.
    pub about: String,
    /// What goes before an entry's name in a patch's changes: `damage`, for `weapon1.damage.fort`.
    /// It is also the list's name in [`Stats`].
    pub prefix: String,
    /// The column that names an entry: `category`.
    pub entry: Stat,
    /// The column of an entry's value.
    pub value: Stat,
    /// What an absent entry is worth, which tells whether adding one is a buff.
    pub absent_value: Option<f64>,
    /// Whether a result that rests on an entry carries †.
    pub is_unconfirmed: bool,
    /// A last column, worked out from the owner's stats and the entry's value.
    pub derived: Option<DerivedColumn>,
}

/// A column of a list's table that follows from the others.
#[derive(Debug, Clone)]
pub(crate) struct DerivedColumn {
    pub stat: Stat,
    pub compute: fn(&Stats, &Value) -> Value,
}

/// The value of a stat. An absent stat has none.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[serde(untagged)]
pub(crate) enum Value {
    Number(f64),
    Flag(bool),
    Text(String),
}

impl Value {
    pub(crate) fn as_number(&self) -> Option<f64> {
        match self {
            Self::Number(number) => Some(*number),
            _ => None,
        }
    }

    pub(crate) fn as_text(&self) -> Option<&str> {
        match self {
            Self::Text(text) => Some(text),
            _ => None,
        }
    }
}

/// The entries of one list, by name.
pub(super) type Entries = BTreeMap<String, Value>;

/// The values of one unit's or one weapon's stats, by column.
///
/// A unit is copied several times on its way from its file to a fight, and seldom changed. So the
/// copies share their maps until one is changed.
#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Stats {
    values: Arc<BTreeMap<String, Value>>,
    /// By [`StatList::prefix`].
    lists: Arc<BTreeMap<String, Entries>>,
}

impl Stats {
    pub(crate) fn get(&self, column: &str) -> Option<&Value> {
        self.values.get(column)
    }

    pub(crate) fn number(&self, column: &str) -> Option<f64> {
        self.get(column)?.as_number()
    }

    pub(crate) fn text(&self, column: &str) -> Option<&str> {
        self.get(column)?.as_text()
    }

    pub(crate) fn flag(&self, column: &str) -> bool {
        self.get(column) == Some(&Value::Flag(true))
    }

    /// Sets a stat, or removes it. A flag that is off and an empty text are stored as absent, so
    /// that equal units compare equal.
    pub(crate) fn set(&mut self, column: &str, value: Option<Value>) {
        let values = Arc::make_mut(&mut self.values);
        match value {
            None | Some(Value::Flag(false)) => values.remove(column),
            Some(Value::Text(text)) if text.is_empty() => values.remove(column),
            Some(value) => values.insert(column.to_owned(), value),
        };
    }

    /// Whether these stats equal `other`, leaving one column aside.
    pub(crate) fn is_same_but_for(&self, other: &Self, column: &str) -> bool {
        let [own, others] = [self, other].map(|stats| {
            let values = stats.values.iter();
            values.filter(move |(name, _)| *name != column)
        });
        own.eq(others) && self.lists == other.lists
    }

    /// The entries of the list with this prefix, in the order of their names.
    pub(crate) fn list(&self, prefix: &str) -> &Entries {
        static NO_ENTRIES: Entries = Entries::new();
        self.lists.get(prefix).unwrap_or(&NO_ENTRIES)
    }

    /// Sets an entry of the list with this prefix, or removes it.
    pub(crate) fn set_entry(&mut self, prefix: &str, name: &str, value: Option<Value>) {
        let lists = Arc::make_mut(&mut self.lists);
        let entries = lists.entry(prefix.to_owned()).or_default();
        match value {
            Some(value) => entries.insert(name.to_owned(), value),
            None => entries.remove(name),
        };
        if entries.is_empty() {
            lists.remove(prefix);
        }
    }
}

/// A unit as its game's files give it, checked against the declarations. A game's reader makes
/// these, and so do the patch notes from a built folder's tables.
#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct UnitStats {
    /// In lower case.
    pub id: String,
    pub stats: Stats,
    /// By slot, from 1 and with gaps.
    pub weapons: BTreeMap<u32, Stats>,
    /// What bursts when the unit dies. It has a weapon's stats.
    pub explosion: Option<Stats>,
}

impl UnitStats {
    /// The stats of the weapon or the explosion in a slot, or of the unit itself.
    pub(crate) fn part(&self, slot: Option<u32>) -> Option<&Stats> {
        match slot {
            None => Some(&self.stats),
            Some(EXPLOSION_SLOT) => self.explosion.as_ref(),
            Some(slot) => self.weapons.get(&slot),
        }
    }

    pub(crate) fn part_mut(&mut self, slot: Option<u32>) -> Option<&mut Stats> {
        match slot {
            None => Some(&mut self.stats),
            Some(EXPLOSION_SLOT) => self.explosion.as_mut(),
            Some(slot) => self.weapons.get_mut(&slot),
        }
    }

    /// Puts a weapon or an explosion in a slot, or empties the slot.
    pub(crate) fn set_weapon(&mut self, slot: u32, weapon: Option<Stats>) {
        if slot == EXPLOSION_SLOT {
            self.explosion = weapon;
        } else if let Some(weapon) = weapon {
            self.weapons.insert(slot, weapon);
        } else {
            self.weapons.remove(&slot);
        }
    }
}
