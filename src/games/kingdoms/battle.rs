//! What a unit file means for battles: where a unit goes, how big it is, and how its shots travel.

use serde::Deserialize;

use super::GAME;
use super::method::{SPECIAL_EFFECTS, WEAPON_TYPES};
use crate::combat::Stats;
use crate::combat::battle::{Body, Constants, Ground, Shot, Usage};
use crate::formats::toml::Document;
use crate::input::{rules_file, sample};
use crate::problem::{Error, Problem, Result};

/// The parts of the rules file that only battles use.
#[derive(Debug, Clone, Copy, Default, Deserialize)]
pub(super) struct BattleRules {
    pub battle: Constants,
    pub measures: Measures,
}

/// How the unit files' figures turn into pixels and seconds.
#[derive(Debug, Clone, Copy, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Measures {
    /// The pixels in a cell.
    pub cell: f64,
    /// With a smaller `areaofeffect`, a weapon hits only its target.
    pub min_splash_area: f64,
}

impl BattleRules {
    /// Checks the tables that a rules file gives. One that it lacks comes from the built-in file.
    pub(super) fn new(
        battle: Option<Constants>,
        measures: Option<Measures>,
        document: &Document,
    ) -> Result<Self> {
        let path = format!("{GAME}/{}", rules_file::FILE_NAME);
        let built_in: Self = sample::file(&path).toml()?.parse()?;
        let rules = Self {
            battle: battle.unwrap_or(built_in.battle),
            measures: measures.unwrap_or(built_in.measures),
        };
        let mut problems = Vec::new();
        for (key, message) in rules.battle.faults() {
            problems.push(document.locate(Problem::new(message), &["battle", key]));
        }
        for (key, value) in [
            ("cell", rules.measures.cell),
            ("min_splash_area", rules.measures.min_splash_area),
        ] {
            if !(value.is_finite() && value > 0.0) {
                let problem =
                    Problem::new(format!("`{key}` is {value}; expected a number above 0"));
                problems.push(document.locate(problem, &["measures", key]));
            }
        }
        Error::unless_empty(problems)?;
        Ok(rules)
    }
}

impl Measures {
    pub(super) fn body(&self, unit: &Stats, frames_per_second: u32) -> Body {
        // A movement class is a word and a size in cells, such as `ground3`.
        let class = unit.text("movement_class").unwrap_or_default();
        let terrain = class.trim_end_matches(|letter: char| letter.is_ascii_digit());
        let footprint = ["footprint_x", "footprint_z"].map(|column| unit.number(column));
        let cells = class[terrain.len()..].parse().ok();
        let cells = cells.or(footprint.into_iter().flatten().reduce(f64::max));

        let pixels_a_frame = if unit.flag("mobile") {
            unit.number("speed")
        } else {
            Some(0.0)
        };
        Body {
            speed: pixels_a_frame.map(|speed| speed * f64::from(frames_per_second)),
            size: cells.map(|cells| cells * self.cell),
            ground: ground(unit, terrain),
            mana: unit.number("max_mana").unwrap_or(0.0),
            mana_recharge: unit.number("mana_recharge").unwrap_or(0.0),
            random_targets: unit.flag("random_targets"),
            built_by: None,
            is_never_fielded: false,
            needs_import: unit.flag("old_snapshot"),
        }
    }

    pub(super) fn shot(&self, weapon: &Stats) -> Shot {
        let area = weapon.number("area").unwrap_or(0.0);
        // The velocity of a dropped bomb is that of its fall, which says nothing of its flight
        // time.
        let is_dropped = weapon.text("subtype") == Some("dropped");
        Shot {
            is_melee: weapon.text("type") == Some("melee"),
            range: weapon.number("range"),
            min_range: weapon.number("min_range").unwrap_or(0.0),
            speed: weapon.number("shot_speed").filter(|_| !is_dropped),
            splash_radius: if area >= self.min_splash_area {
                area / 2.0
            } else {
                0.0
            },
            splash_edge: weapon.number("splash_edge").unwrap_or(0.0),
            mana: weapon.number("mana_per_shot").unwrap_or(0.0),
            usage: match why_left_out(weapon) {
                Some(reason) => Usage::LeftOut(reason.to_owned()),
                None => Usage::Always,
            },
        }
    }
}

/// `terrain` is the word of the unit's movement class, which outweighs its flags.
fn ground(unit: &Stats, terrain: &str) -> Ground {
    let yard_map = unit.text("yard_map").unwrap_or_default();
    let stands_on_water = !unit.flag("mobile") && yard_map.contains(['w', 'W']);
    match terrain {
        _ if unit.flag("flies") => Ground::Air,
        "ground" => Ground::Land,
        "water" => Ground::Water,
        "hover" => Ground::Amphibious,
        _ if unit.flag("hovers") => Ground::Amphibious,
        _ if stands_on_water || unit.flag("floats") => Ground::Water,
        _ => Ground::Land,
    }
}

fn why_left_out(weapon: &Stats) -> Option<&'static str> {
    let kind = weapon.text("type").unwrap_or_default();
    let subtype = weapon.text("subtype").unwrap_or_default();
    if weapon.text("damage_type") == Some("paralyzer") {
        Some("stun")
    } else if SPECIAL_EFFECTS.contains(&subtype) {
        Some("special_effect")
    } else if kind == "wandering" {
        Some("wandering")
    } else if weapon
        .number("duration")
        .is_some_and(|seconds| seconds > 0.0)
    {
        Some("duration")
    } else if !kind.is_empty() && !WEAPON_TYPES.contains(&kind) {
        // Only an explosion can lack a type, and it needs none.
        Some("unknown_type")
    } else {
        None
    }
}
