//! Kingdoms' own part of the method: what one weapon does to one target, and which costs are real.

use super::settings::Settings;
use super::stats::{BORROWED, DEFINITION, MULTIPLIERS};
use crate::combat::Treatment::{LeftOut, NotCounted};
use crate::combat::battle::Constants;
use crate::combat::{
    Basis, Definition, Faction, Fighter, Hit, MAX_FIGURE, Reason, Rules, UnitStats, Value,
    Variation, Weapon, multiply,
};
use crate::problem::Result;

/// The values of a weapon's `type`.
pub(super) const WEAPON_TYPES: [&str; 6] = [
    "melee",
    "ballistic",
    "guided",
    "line of sight",
    "remote effect",
    "wandering",
];
const PARALYZER: &str = "paralyzer";
const BEAMS: [&str; 4] = ["lightning", "fire", "bluefire", "dieselflame"];
pub(super) const SPECIAL_EFFECTS: [&str; 3] = ["turntostone", "turntofrozen", "mindcontrol"];

const CANNOT_REACH_AIR: Reason = Reason::new("cannot_reach_air", NotCounted);
const CANNOT_REACH_GROUND: Reason = Reason::new("cannot_reach_ground", NotCounted);
const BEAM: Reason = Reason::new("beam", LeftOut);
const AREA_SPELL: Reason = Reason::new("area_spell", LeftOut);
const COSTS_MANA: Reason = Reason::new("costs_mana", LeftOut);
const SPECIAL_EFFECT: Reason = Reason::new("special_effect", LeftOut);
const UNKNOWN_TYPE: Reason = Reason::new("unknown_type", LeftOut);

/// The values of `subtype` and `damagetype` that decide whether a weapon counts.
pub(super) fn decisive_words() -> impl Iterator<Item = &'static str> {
    [PARALYZER].into_iter().chain(BEAMS).chain(SPECIAL_EFFECTS)
}

/// The rules of Kingdoms, with a project's settings.
#[derive(Debug)]
pub(super) struct Method {
    pub settings: Settings,
}

impl Method {
    pub(super) fn new(settings: Settings) -> Self {
        Self { settings }
    }

    fn has_placeholder_cost(&self, unit: &Fighter) -> bool {
        let costs = &self.settings.rules.placeholder_costs;
        let category = unit.stats.text("category");
        !self.settings.is_playable(&unit.side)
            || (costs.monarchs && unit.stats.flag("monarch"))
            || category.is_some_and(|category| costs.categories.contains(category))
            || unit.cost <= costs.at_most
    }

    /// The hit points that a unit regains in a second.
    fn healing(&self, unit: &Fighter) -> f64 {
        let build_time = unit.stats.number("build_time").filter(|&time| time > 0.0);
        let build_time = build_time.unwrap_or(self.settings.rules.odds.default_build_time);
        let heal_time = unit.stats.number("heal_time").unwrap_or(0.0);
        (f64::from(unit.hp) * heal_time / build_time).clamp(0.0, f64::MAX)
    }
}

impl Rules for Method {
    fn definition(&self) -> &Definition {
        &DEFINITION
    }

    fn fighter(&self, unit: UnitStats) -> Result<Fighter> {
        let mut unit = Fighter::new(unit, &DEFINITION)?;
        let category = unit.stats.text("category").unwrap_or_default();
        unit.target_class = format!("{} {category}", unit.stats.flag("flies"));
        unit.has_placeholder_cost = self.has_placeholder_cost(&unit);
        unit.is_borrowed = unit.stats.flag(BORROWED);
        unit.healing = self.healing(&unit);
        let measures = &self.settings.rules.battles.measures;
        let frames_per_second = DEFINITION.frames_per_second.unwrap_or(1);
        unit.body = measures.body(&unit.stats, frames_per_second);
        for weapon in unit.weapons.iter_mut().chain(&mut unit.explosion) {
            // A weapon that hits only flyers is judged against a flyer.
            weapon.reason = hit(weapon, None, weapon.stats.flag("air_only")).reason;
            weapon.shot = measures.shot(&weapon.stats);
        }
        Ok(unit)
    }

    fn hit(&self, _attacker: &Fighter, weapon: &Weapon, target: &Fighter) -> Result<Hit> {
        let category = target.stats.text("category");
        Ok(hit(weapon, category, target.stats.flag("flies")))
    }

    fn faction(&self, code: &str) -> Faction {
        Faction {
            name: self.settings.side_name(code),
            is_playable: self.settings.is_playable(code),
        }
    }

    /// No category may take the damage past the largest figure.
    fn max_damage(&self, weapon: &Weapon) -> u32 {
        let values = weapon.stats.list(MULTIPLIERS).values();
        let largest = values.filter_map(Value::as_number).fold(1.0, f64::max);
        (f64::from(MAX_FIGURE) / largest) as u32
    }

    fn battle_constants(&self) -> Constants {
        self.settings.rules.battles.battle
    }

    fn own_battle_figures(&self) -> Vec<(&'static str, f64)> {
        let measures = self.settings.rules.battles.measures;
        vec![
            ("cell", measures.cell),
            ("min_splash_area", measures.min_splash_area),
            (
                "default_build_time",
                self.settings.rules.odds.default_build_time,
            ),
        ]
    }

    fn variation(&self) -> Option<Variation> {
        Some(Variation {
            reload: self.settings.rules.odds.reload_variation,
            damage: self.settings.rules.odds.damage_variation,
        })
    }
}

fn hit(weapon: &Weapon, target_category: Option<&str>, target_flies: bool) -> Hit {
    if let Some(reason) = barrier(weapon, target_flies) {
        return Hit::none(reason);
    }
    let listed = target_category.and_then(|name| weapon.stats.list(MULTIPLIERS).get(name));
    let multiplier = listed.and_then(Value::as_number);
    let damage = multiply(weapon.damage, multiplier.unwrap_or(1.0));
    Hit {
        reason: if damage == 0 {
            Reason::NO_DAMAGE
        } else {
            timing(weapon)
        },
        damage,
        basis: multiplier.map_or(Basis::Plain, Basis::Multiplied),
        unconfirmed: multiplier.is_some() && damage > 0,
    }
}

/// What keeps a weapon from doing any damage, whatever its figures.
fn barrier(weapon: &Weapon, target_flies: bool) -> Option<Reason> {
    let stats = &weapon.stats;
    if stats.text("damage_type") == Some(PARALYZER) {
        Some(Reason::STUN)
    } else if target_flies && (stats.text("type") == Some("melee") || stats.flag("no_air")) {
        Some(CANNOT_REACH_AIR)
    } else if !target_flies && stats.flag("air_only") {
        Some(CANNOT_REACH_GROUND)
    } else {
        None
    }
}

/// Whether the weapon's damage can be timed, or why not.
fn timing(weapon: &Weapon) -> Reason {
    let kind = weapon.stats.text("type").unwrap_or_default();
    let subtype = weapon.stats.text("subtype").unwrap_or_default();
    if kind == "line of sight" && BEAMS.contains(&subtype) {
        BEAM
    } else if kind == "remote effect" || kind == "wandering" {
        AREA_SPELL
    } else if weapon
        .stats
        .number("mana_per_shot")
        .is_some_and(|mana| mana > 0.0)
    {
        COSTS_MANA
    } else if SPECIAL_EFFECTS.contains(&subtype) {
        SPECIAL_EFFECT
    } else if !WEAPON_TYPES.contains(&kind) {
        UNKNOWN_TYPE
    } else {
        Reason::COUNTED
    }
}
