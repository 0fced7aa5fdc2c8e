//! A pack's answers to the engine: what a unit is in battle, and what one hit does.

use std::collections::HashMap;
use std::fmt;
use std::hash::{DefaultHasher, Hash, Hasher};

use super::columns::BUILT_BY;
use super::hit::{HitFormula, Outcome};
use crate::combat::battle::{Body, Constants, Ground, Shot};
use crate::combat::{
    Basis, Definition, Faction, Fighter, Hit, Reason, Rules, Stats, Treatment, UnitStats, Weapon,
};
use crate::problem::Result;

/// A weapon with no reload hits once, if at all, so it has no time to kill.
const NO_RELOAD: Reason = Reason::new("no_reload", Treatment::LeftOut);

pub(super) struct PackRules {
    pub(super) definition: Definition,
    /// With none, a hit does the weapon's damage.
    pub(super) formula: Option<HitFormula>,
    /// By code.
    pub(super) faction_names: HashMap<String, String>,
    pub(super) unplayable: Vec<String>,
    pub(super) constants: Constants,
    /// For each slot from 1 that `--set` can reach, what stands between the unit and the key.
    pub(super) paths_to_weapons: Vec<String>,
}

impl fmt::Debug for PackRules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the rules of {}", self.definition.game)
    }
}

impl Rules for PackRules {
    fn definition(&self) -> &Definition {
        &self.definition
    }

    fn fighter(&self, unit: UnitStats) -> Result<Fighter> {
        // The formula may tell any two units apart. The class also names a unit's copy in Lua, so
        // it must change whenever a stat does.
        let mut hasher = DefaultHasher::new();
        format!("{unit:?}").hash(&mut hasher);
        let mut fighter = Fighter::new(unit, &self.definition)?;
        fighter.target_class = match self.formula {
            Some(_) => format!("{}:{:x}", fighter.id, hasher.finish()),
            None => String::new(),
        };
        let stats = &fighter.stats;
        fighter.has_placeholder_cost |=
            stats.flag("placeholder") || !self.faction(&fighter.side).is_playable;
        fighter.healing = stats.number("healing").unwrap_or(0.0);
        fighter.body = body(stats, &self.definition);
        for weapon in &mut fighter.weapons {
            weapon.reason = standing(weapon);
        }
        for weapon in fighter.weapons.iter_mut().chain(&mut fighter.explosion) {
            weapon.shot = shot(&weapon.stats);
        }
        Ok(fighter)
    }

    fn hit(&self, attacker: &Fighter, weapon: &Weapon, target: &Fighter) -> Result<Hit> {
        if weapon.reason.treatment == Treatment::NotCounted {
            return Ok(Hit::none(weapon.reason.clone()));
        }
        let outcome = match &self.formula {
            Some(formula) => formula.run(&self.definition, attacker, weapon, target)?,
            None => Outcome {
                damage: weapon.damage,
                is_plain: true,
                ..Outcome::default()
            },
        };
        if let Some(word) = outcome.not_counted {
            return Ok(Hit::none(reason(&word, Treatment::NotCounted)));
        }
        if outcome.damage == 0 {
            return Ok(Hit::none(Reason::NO_DAMAGE));
        }
        let left_out = outcome.left_out.filter(|_| weapon.reason.is_counted());
        let is_plain = outcome.is_plain && outcome.damage == weapon.damage;
        Ok(Hit {
            reason: left_out.map_or_else(
                || weapon.reason.clone(),
                |word| reason(&word, Treatment::LeftOut),
            ),
            damage: outcome.damage,
            basis: if is_plain { Basis::Plain } else { Basis::Other },
            unconfirmed: outcome.is_unconfirmed,
        })
    }

    fn faction(&self, code: &str) -> Faction {
        Faction {
            name: self
                .faction_names
                .get(code)
                .map_or(code, String::as_str)
                .to_owned(),
            is_playable: !self.unplayable.iter().any(|own| own == code),
        }
    }

    fn path_to_set(&self, unit: &Fighter, slot: Option<u32>, column: &str) -> Option<String> {
        let mut stats = self.definition.stats_of(slot).iter();
        let key = stats.find(|stat| stat.column == column)?.key.as_ref()?;
        let path = match slot {
            Some(slot) => self.paths_to_weapons.get((slot as usize).checked_sub(1)?)?,
            None => "",
        };
        Some(format!("{}.{path}{key}", unit.id))
    }

    fn battle_constants(&self) -> Constants {
        self.constants
    }
}

fn reason(word: &str, treatment: Treatment) -> Reason {
    Reason {
        word: word.to_owned().into(),
        treatment,
    }
}

/// Whether the times count a weapon, whatever its target.
fn standing(weapon: &Weapon) -> Reason {
    if let Some(word) = weapon.stats.text("not_counted") {
        reason(word, Treatment::NotCounted)
    } else if let Some(word) = weapon.stats.text("left_out") {
        reason(word, Treatment::LeftOut)
    } else if weapon.schedule.reload == 0 {
        NO_RELOAD
    } else {
        Reason::COUNTED
    }
}

fn body(unit: &Stats, definition: &Definition) -> Body {
    let has_builders = definition
        .unit_lists
        .iter()
        .any(|list| list.prefix == BUILT_BY);
    Body {
        speed: unit.number("speed"),
        size: unit.number("size"),
        ground: match unit.text("ground") {
            Some("water") => Ground::Water,
            Some("amphibious") => Ground::Amphibious,
            Some("air") => Ground::Air,
            _ => Ground::Land,
        },
        mana: unit.number("max_mana").unwrap_or(0.0),
        mana_recharge: unit.number("mana_recharge").unwrap_or(0.0),
        built_by: has_builders.then(|| unit.list(BUILT_BY).keys().cloned().collect()),
        is_never_fielded: unit.flag("never_fielded"),
        ..Body::default()
    }
}

fn shot(weapon: &Stats) -> Shot {
    let range = weapon.number("range");
    Shot {
        is_melee: weapon.flag("melee") || range == Some(0.0),
        range,
        min_range: weapon.number("min_range").unwrap_or(0.0),
        speed: weapon.number("shot_speed").filter(|&speed| speed > 0.0),
        splash_radius: weapon.number("splash_radius").unwrap_or(0.0),
        splash_edge: weapon.number("splash_edge").unwrap_or(0.0),
        mana: weapon.number("mana_per_shot").unwrap_or(0.0),
        ..Shot::default()
    }
}
