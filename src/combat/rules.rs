//! What a game supplies to the engine: its [`Definition`], and its [`Rules`].

use std::any::Any;
use std::borrow::Cow;
use std::fmt::Debug;

use serde::{Serialize, Serializer};

use super::battle;
use super::fighter::{Fighter, Weapon};
use super::stat::{MAX_FIGURE, Stat, StatList, UnitStats};
use crate::diff::Phrase;
use crate::problem::Result;

/// The columns that the engine itself reads. A game declares them under these names.
pub(crate) mod column {
    /// Of a unit, and of a weapon.
    pub(crate) const NAME: &str = "name";
    /// The code of a unit's faction, in lower case.
    pub(crate) const SIDE: &str = "side";
    pub(crate) const HP: &str = "hp";
    pub(crate) const COST: &str = "cost";
    /// Optional: the unit uses one weapon at a time.
    pub(crate) const SWITCHES: &str = "switches";
    /// What a weapon does to a plain target.
    pub(crate) const DAMAGE: &str = "damage";
    /// The seconds from one trigger of a weapon to the next.
    pub(crate) const RELOAD: &str = "reload";
    /// Optional: the rounds that one trigger fires.
    pub(crate) const BURST: &str = "burst";
    /// Optional: the seconds between the rounds of a burst.
    pub(crate) const BURST_GAP: &str = "burst_gap";
}

/// The fixed facts of a combat game.
///
/// Its words for readers are the messages `GAME-KEY`, which it inherits from `combat-KEY`.
#[derive(Debug, Clone)]
pub(crate) struct Definition {
    /// The game's id: `kingdoms`.
    pub game: String,
    /// The game's word for cost in tables and JSON. `mana` gives the columns `mana` and
    /// `mana_ratio`, and flips of the kind `mana`.
    pub cost_word: String,
    /// Whether its tables and pages lie in a folder for each rule set.
    pub has_rule_sets: bool,
    /// The columns of the table of units after `id`, in order.
    pub unit_stats: Vec<Stat>,
    /// The columns of the table of weapons between `slot` and `counted`, in order.
    pub weapon_stats: Vec<Stat>,
    pub unit_lists: Vec<StatList>,
    pub weapon_lists: Vec<StatList>,
    /// One line for the reference of the tables, on the words in the `reason` column.
    pub reasons_about: String,
    /// How many frames a second the game runs at, if it acts only on whole frames.
    pub frames_per_second: Option<u32>,
    /// Whether the tables cut reloads and gaps down to whole frames, as the game does. If not, they
    /// take the times as written, and whole frames appear only in suggestions and in battles.
    pub times_are_whole_frames: bool,
}

impl Definition {
    pub(crate) fn unit_stat(&self, column: &str) -> Option<&Stat> {
        self.unit_stats.iter().find(|stat| stat.column == column)
    }

    pub(crate) fn weapon_stat(&self, column: &str) -> Option<&Stat> {
        self.weapon_stats.iter().find(|stat| stat.column == column)
    }

    /// The declared stats of the weapon in a slot, or of a unit itself.
    pub(crate) fn stats_of(&self, slot: Option<u32>) -> &[Stat] {
        if slot.is_some() {
            &self.weapon_stats
        } else {
            &self.unit_stats
        }
    }

    /// The declared lists of the weapon in a slot, or of a unit itself.
    pub(crate) fn lists_of(&self, slot: Option<u32>) -> &[StatList] {
        if slot.is_some() {
            &self.weapon_lists
        } else {
            &self.unit_lists
        }
    }

    /// Why a weapon is not counted, from the word of its [`Reason`]: "it only stuns".
    pub(crate) fn reason_phrase(&self, word: &str) -> Phrase {
        Phrase::Label(
            format!("{}-reason-{word}", self.game),
            word.replace('_', " "),
        )
    }

    /// Whether units can explode, which gives the game a table of explosions.
    pub(crate) fn has_explosions(&self) -> bool {
        self.weapon_stats.iter().any(|stat| stat.in_explosions)
    }
}

/// A game's own rules, with its settings. Each answer must follow from the stats that it is given,
/// since the patch notes and `sweep` also ask about units that no file holds.
pub(crate) trait Rules: Any + Debug + Send + Sync {
    fn definition(&self) -> &Definition;

    /// Makes a fighter with [`Fighter::new`], then fills in what only the game knows.
    fn fighter(&self, unit: UnitStats) -> Result<Fighter>;

    /// What one hit of `weapon` does to `target`. The weapon may be the attacker's explosion.
    fn hit(&self, attacker: &Fighter, weapon: &Weapon, target: &Fighter) -> Result<Hit>;

    /// The faction with this code.
    fn faction(&self, code: &str) -> Faction;

    /// What `--set` calls a stat of a unit or of its weapon: `arasword.weapon1.reloadtime`. It is
    /// `None` where the stat cannot be set.
    fn path_to_set(&self, unit: &Fighter, slot: Option<u32>, column: &str) -> Option<String> {
        let id = &unit.id;
        match slot {
            None => {
                let key = self.definition().unit_stat(column)?.key.as_ref()?;
                Some(format!("{id}.{key}"))
            }
            Some(slot) => {
                let key = self.definition().weapon_stat(column)?.key.as_ref()?;
                Some(format!("{id}.weapon{slot}.{key}"))
            }
        }
    }

    /// The conventions of its battles.
    fn battle_constants(&self) -> battle::Constants {
        battle::Constants::default()
    }

    /// The most damage that a file may give this weapon, which bounds the suggested changes.
    fn max_damage(&self, _weapon: &Weapon) -> u32 {
        MAX_FIGURE
    }

    /// Any other figure of its rules file that bears on battles, by its key, for their table.
    fn own_battle_figures(&self) -> Vec<(&'static str, f64)> {
        Vec::new()
    }

    /// How much a fight varies, for the odds of `versus`. A game with no report of it has no odds.
    fn variation(&self) -> Option<Variation> {
        None
    }
}

/// A side that units belong to.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub(crate) struct Faction {
    pub name: String,
    pub is_playable: bool,
}

/// The shares by which each reload and each hit vary, evenly and either way.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(crate) struct Variation {
    pub reload: f64,
    pub damage: f64,
}

/// What one hit of one weapon does to one target.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Hit {
    pub reason: Reason,
    /// At most [`MAX_FIGURE`], and above 0 if the weapon is counted. A weapon that is left out has
    /// its damage too, since battles may use it. A stun, or a target out of reach, has 0.
    pub damage: u32,
    pub basis: Basis,
    /// Whether the damage rests on something unconfirmed, which earns † where the weapon is used.
    pub unconfirmed: bool,
}

impl Hit {
    /// A hit that does nothing, for this reason.
    pub(crate) fn none(reason: Reason) -> Self {
        Self {
            reason,
            damage: 0,
            basis: Basis::Other,
            unconfirmed: false,
        }
    }

    pub(crate) fn multiplier(&self) -> Option<f64> {
        match self.basis {
            Basis::Multiplied(multiplier) => Some(multiplier),
            _ => None,
        }
    }
}

/// How a hit's damage follows from the weapon's `damage` stat. The working shows this, and a change
/// of damage is suggested only where it is known.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Basis {
    /// It is the weapon's damage.
    Plain,
    /// It is the weapon's damage times this, as in [`multiply`].
    Multiplied(f64),
    /// It comes from a formula or a table.
    Other,
}

/// Multiplies in floating point and drops the fraction, as games do: 100 × 0.29 gives 28.
pub(crate) fn multiply(damage: u32, multiplier: f64) -> u32 {
    ((f64::from(damage) * multiplier) as u32).min(MAX_FIGURE)
}

/// Why the times count a weapon or do not.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Reason {
    /// Its word in the tables, in JSON and in templates: `beam`.
    pub word: Cow<'static, str>,
    pub treatment: Treatment,
}

/// What the times do with a weapon.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Treatment {
    Counted,
    /// It does no damage to this target, so it earns no mark.
    NotCounted,
    /// It would do damage that the method cannot time, which earns `*`.
    LeftOut,
}

impl Reason {
    pub(crate) const COUNTED: Self = Self::new("counted", Treatment::Counted);
    pub(crate) const NO_DAMAGE: Self = Self::new("no_damage", Treatment::NotCounted);
    /// The weapon's `damage` is the length of a stun.
    pub(crate) const STUN: Self = Self::new("stun", Treatment::NotCounted);

    pub(crate) const fn new(word: &'static str, treatment: Treatment) -> Self {
        Self {
            word: Cow::Borrowed(word),
            treatment,
        }
    }

    pub(crate) fn is_counted(&self) -> bool {
        self.treatment == Treatment::Counted
    }

    pub(crate) fn is_left_out(&self) -> bool {
        self.treatment == Treatment::LeftOut
    }
}

impl Serialize for Reason {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.word)
    }
}
