//! One weapon against one target.

use serde::Serialize;

use crate::games::kingdoms::unit::{MAX_FIGURE, Unit, Weapon, WeaponKind};

const BEAMS: [&str; 4] = ["lightning", "fire", "bluefire", "dieselflame"];
const SPECIAL_EFFECTS: [&str; 3] = ["turntostone", "turntofrozen", "mindcontrol"];

/// Why a weapon counts or does not, in the order of the tests.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(into = "&str")]
pub enum Reason {
    Stun,
    CannotReachAir,
    CannotReachGround,
    NoDamage,
    Beam,
    AreaSpell,
    CostsMana,
    SpecialEffect,
    UnknownType,
    Counted,
}

impl Reason {
    /// Its word in the tables, in JSON and in templates.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Stun => "stun",
            Self::CannotReachAir => "cannot_reach_air",
            Self::CannotReachGround => "cannot_reach_ground",
            Self::NoDamage => "no_damage",
            Self::Beam => "beam",
            Self::AreaSpell => "area_spell",
            Self::CostsMana => "costs_mana",
            Self::SpecialEffect => "special_effect",
            Self::UnknownType => "unknown_type",
            Self::Counted => "counted",
        }
    }

    /// Whether it would do damage that the method cannot time, which earns `*`.
    pub fn is_left_out(self) -> bool {
        matches!(
            self,
            Self::Beam
                | Self::AreaSpell
                | Self::CostsMana
                | Self::SpecialEffect
                | Self::UnknownType
        )
    }
}

impl From<Reason> for &str {
    fn from(reason: Reason) -> Self {
        reason.as_str()
    }
}

/// All that a weapon's effect depends on in its target.
#[derive(Debug, Clone, Copy)]
pub struct Target<'a> {
    pub category: Option<&'a str>,
    pub flies: bool,
}

impl<'a> From<&'a Unit> for Target<'a> {
    fn from(unit: &'a Unit) -> Self {
        Self {
            category: unit.category.as_deref(),
            flies: unit.flies,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Effect {
    pub reason: Reason,
    /// Of one hit, for a weapon that is left out too. 0 for a stun and where it cannot reach.
    pub damage: u32,
    /// The value listed for the target's category. It earns † where the weapon is used.
    pub multiplier: Option<f64>,
}

pub fn effect(weapon: &Weapon, target: Target<'_>) -> Effect {
    if let Some(reason) = barrier(weapon, target.flies) {
        return Effect {
            reason,
            damage: 0,
            multiplier: None,
        };
    }
    let multiplier = target
        .category
        .and_then(|category| weapon.categories.get(category))
        .copied();
    let damage = scaled_damage(weapon.damage, multiplier);
    Effect {
        reason: if damage == 0 {
            Reason::NoDamage
        } else {
            timing(weapon)
        },
        damage,
        multiplier,
    }
}

/// Whether a weapon counts against the targets that it reaches and whose category it does not list.
pub fn standing(weapon: &Weapon) -> Reason {
    let against = |flies| {
        effect(
            weapon,
            Target {
                category: None,
                flies,
            },
        )
        .reason
    };
    match against(false) {
        Reason::CannotReachGround => against(true),
        reason => reason,
    }
}

/// Multiplied as `f64` and truncated, as the game is reported to: 100 × 0.29 gives 28.
pub fn scaled_damage(default: u32, multiplier: Option<f64>) -> u32 {
    multiplier.map_or(default, |multiplier| {
        ((f64::from(default) * multiplier) as u32).min(MAX_FIGURE)
    })
}

/// What keeps a weapon from doing any damage, whatever its figures.
pub(super) fn barrier(weapon: &Weapon, target_flies: bool) -> Option<Reason> {
    if weapon.damage_type.as_deref() == Some("paralyzer") {
        Some(Reason::Stun)
    } else if target_flies {
        (weapon.kind == WeaponKind::Melee || weapon.no_air).then_some(Reason::CannotReachAir)
    } else {
        weapon.air_only.then_some(Reason::CannotReachGround)
    }
}

/// [`Reason::Counted`], or why the weapon's damage cannot be timed.
pub(super) fn timing(weapon: &Weapon) -> Reason {
    let is_one_of = |subtypes: &[&str]| {
        weapon
            .subtype
            .as_deref()
            .is_some_and(|subtype| subtypes.contains(&subtype))
    };
    match weapon.kind {
        WeaponKind::LineOfSight if is_one_of(&BEAMS) => Reason::Beam,
        WeaponKind::RemoteEffect | WeaponKind::Wandering => Reason::AreaSpell,
        _ if weapon.mana_per_shot > 0.0 => Reason::CostsMana,
        _ if is_one_of(&SPECIAL_EFFECTS) => Reason::SpecialEffect,
        WeaponKind::Unknown(_) => Reason::UnknownType,
        _ => Reason::Counted,
    }
}
