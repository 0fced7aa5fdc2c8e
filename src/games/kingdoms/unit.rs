//! A unit's figures, checked. Ingest makes these, and all else only reads them.

use std::collections::BTreeMap;

/// Reloads are whole numbers of ticks, so that 3 × 1.2 s and 2 × 1.8 s are the same instant.
pub const TICKS_PER_SECOND: u64 = 1_000_000_000;
/// The largest hit points, damage and cost: the game holds them in 32 bits.
pub const MAX_FIGURE: u32 = i32::MAX as u32;
pub const MAX_RELOAD_SECONDS: u64 = 1_000_000;
/// Each rule set's name and its folder in the game. A unit that the second lacks falls back to the first.
pub const RULE_FOLDERS: [(&str, &str); 2] = [("standard", "units"), ("crusades", "unitscb")];

/// `standard` or `crusades`, after all layering.
#[derive(Debug, Clone)]
pub struct RuleSet {
    pub name: &'static str,
    /// In the order of their ids.
    pub units: Vec<Unit>,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Unit {
    /// In lower case, like `side` and `category`.
    pub id: String,
    pub name: String,
    pub side: String,
    /// From 1 to [`MAX_FIGURE`].
    pub hp: u32,
    /// 0 or less leaves mana for mana unknown.
    pub cost: f64,
    pub category: Option<String>,
    pub flies: bool,
    /// Uses one weapon at a time.
    pub switches: bool,
    pub mobile: bool,
    pub monarch: bool,
    pub build_time: Option<f64>,
    pub heal_time: Option<f64>,
    pub speed: Option<f64>,
    pub sight: Option<f64>,
    pub max_mana: Option<f64>,
    pub mana_recharge: Option<f64>,
    /// At most three, in the order of their slots.
    pub weapons: Vec<Weapon>,
    /// `[EXPLODEAS]`: shown and never counted. Its slot is 0, and its reload may be 0.
    pub explosion: Option<Weapon>,
    pub origin: Origin,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Weapon {
    /// From 1 to 3.
    pub slot: u8,
    pub name: String,
    pub kind: WeaponKind,
    /// In lower case, like `damage_type`.
    pub subtype: Option<String>,
    pub damage_type: Option<String>,
    /// `[DAMAGE] default`, at most [`MAX_FIGURE`].
    pub damage: u32,
    /// The other entries of `[DAMAGE]`, by lower-case category. None is negative, or takes the damage past [`MAX_FIGURE`].
    pub categories: BTreeMap<String, f64>,
    /// In ticks: above 0, and at most [`MAX_RELOAD_SECONDS`].
    pub reload: u64,
    pub range: Option<f64>,
    pub min_range: Option<f64>,
    pub area: Option<f64>,
    pub mana_per_shot: f64,
    pub no_air: bool,
    pub air_only: bool,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub enum WeaponKind {
    #[default]
    Melee,
    Ballistic,
    Guided,
    LineOfSight,
    RemoteEffect,
    Wandering,
    /// In lower case.
    Unknown(String),
}

impl WeaponKind {
    pub const KNOWN: [Self; 6] = [
        Self::Melee,
        Self::Ballistic,
        Self::Guided,
        Self::LineOfSight,
        Self::RemoteEffect,
        Self::Wandering,
    ];

    /// From the value of `type`, in lower case.
    pub fn from_word(word: String) -> Self {
        Self::KNOWN
            .into_iter()
            .find(|kind| kind.word() == word)
            .unwrap_or(Self::Unknown(word))
    }

    /// The value of `type`, in lower case.
    pub fn word(&self) -> &str {
        match self {
            Self::Melee => "melee",
            Self::Ballistic => "ballistic",
            Self::Guided => "guided",
            Self::LineOfSight => "line of sight",
            Self::RemoteEffect => "remote effect",
            Self::Wandering => "wandering",
            Self::Unknown(word) => word,
        }
    }
}

/// Where a unit was defined.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Origin {
    /// The archive's file name.
    pub archive: Option<String>,
    /// Within the archive or the game folder, such as `unitscb/arasword.fbi`. Never depends on where the input lies.
    pub file: String,
    /// The path as the user would type it. Only messages may show this.
    pub shown: String,
}
