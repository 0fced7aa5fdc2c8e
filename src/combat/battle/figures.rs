//! What a game tells the simulator beyond what the exact tables need. Lengths are in the game's
//! own measure, such as pixels or tiles, and speeds are in that measure a second.

use serde::{Deserialize, Serialize};

/// How a unit moves and aims.
#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Body {
    /// It is 0 for a unit that cannot move, and `None` where the files do not say.
    pub speed: Option<f64>,
    /// Its width.
    pub size: Option<f64>,
    pub ground: Ground,
    /// The pool that pays for its shots, which starts full.
    pub mana: f64,
    /// What the pool regains in a second.
    pub mana_recharge: f64,
    /// Whether it picks any enemy in range, in place of the nearest.
    pub random_targets: bool,
    /// The factions that can build it, in a game where they share units. `None` is its own side.
    pub built_by: Option<Vec<String>>,
    /// Whether no player sends it to a fight, whatever its weapons say. It is then no counter, and
    /// the balance leaves it out.
    pub is_never_fielded: bool,
    /// Whether its file is a snapshot that never kept these figures, so that it cannot fight.
    pub needs_import: bool,
}

/// Where a unit can go.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Ground {
    #[default]
    Land,
    Water,
    /// It crosses land and water on the surface, as a hovercraft does.
    Amphibious,
    Air,
}

/// How a weapon's hit gets to its target.
#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Shot {
    /// Whether it strikes only in contact, whatever its range.
    pub is_melee: bool,
    pub range: Option<f64>,
    pub min_range: f64,
    /// A shot with no speed lands at once.
    pub speed: Option<f64>,
    /// It is 0 where only the target is hit.
    pub splash_radius: f64,
    /// The share of the hit that is left at the edge of the splash, from 0 to 1.
    pub splash_edge: f64,
    /// What a shot takes from the unit's pool.
    pub mana: f64,
    pub usage: Usage,
}

/// Whether battles fire a weapon.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) enum Usage {
    /// They fire it where the tables count it, and leave it out where the tables do.
    #[default]
    AsInTables,
    /// They fire it even where the tables leave it out, as with a beam or a spell.
    Always,
    /// They leave it out, with `*`. The word says why, and has the message `battle-left-out-WORD`.
    LeftOut(String),
}

/// The conventions of a game's battles: the `[battle]` table of its rules file. A key that the
/// file lacks has a value that suits a game measured in pixels.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Constants {
    pub default_size: f64,
    pub default_speed: f64,
    /// The range of a weapon that is not melee and gives none.
    pub default_range: f64,
    /// The width of the water's edge, which no blade crosses.
    pub shore_gap: f64,
    /// The farthest apart that armies start when no distance is asked for.
    pub max_start_distance: f64,
    /// The distance between neighbours in a rank, in widths of a body.
    pub spacing: f64,
    /// A battle that lasts this long is a draw.
    pub max_seconds: f64,
    /// The fewest units that a battle of the tables has, counting both sides.
    pub table_units: u32,
    /// The share by which the two costs in a battle of the tables may differ.
    pub cost_tolerance: f64,
    /// Whether to fight every pair however many units there are. A project's settings ask for it.
    #[serde(skip)]
    pub all_battles: bool,
}

impl Default for Constants {
    fn default() -> Self {
        Self {
            default_size: 32.0,
            default_speed: 36.0,
            default_range: 400.0,
            shore_gap: 128.0,
            max_start_distance: 5000.0,
            spacing: 1.25,
            max_seconds: 600.0,
            table_units: 12,
            cost_tolerance: 0.025,
            all_battles: false,
        }
    }
}

impl Constants {
    /// The key of each figure that is out of range, with a sentence that says so.
    pub(crate) fn faults(&self) -> Vec<(&'static str, String)> {
        let mut faults = Vec::new();
        for (key, value, min, max) in [
            ("default_size", self.default_size, 0.001, 10_000.0),
            ("default_speed", self.default_speed, 0.0, 1e6),
            ("default_range", self.default_range, 0.0, 1e6),
            ("shore_gap", self.shore_gap, 0.0, 1e6),
            ("max_start_distance", self.max_start_distance, 0.0, 1e6),
            ("spacing", self.spacing, 1.0, 10.0),
            ("max_seconds", self.max_seconds, 1.0, 3600.0),
            ("table_units", f64::from(self.table_units), 2.0, 500.0),
            ("cost_tolerance", self.cost_tolerance, 0.001, 0.5),
        ] {
            if !(min..=max).contains(&value) {
                let message = format!("`{key}` is {value}; expected a number from {min} to {max}");
                faults.push((key, message));
            }
        }
        faults
    }
}
