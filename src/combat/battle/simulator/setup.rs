//! What the simulator is given, and what it works out once for all the trials of a battle.
//!
//! Lengths are in steps of the simulator's grid, times are in frames, and rates are for one frame.

use serde::Serialize;

use super::super::figures::Ground;

/// A whole ring around a target, as [`Tactics::ring_share`] measures it.
pub(super) const FULL_RING: i64 = 1_000_000;

/// A game's conventions.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
pub(crate) struct FieldRules {
    pub frames_per_second: i64,
    pub max_frames: i64,
    /// The steps of the grid in one of the game's own measures, such as a pixel.
    pub scale: i64,
    pub shore_gap: i64,
    pub max_start_distance: i64,
    /// This and the variations are in thousandths.
    pub spacing: i64,
    pub reload_variation: i64,
    pub damage_variation: i64,
}

/// The figures of one kind of unit.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub(crate) struct UnitType {
    pub hp: i64,
    /// In thousandths of a hit point.
    pub healing: i64,
    pub size: i64,
    pub speed: i64,
    pub ground: Ground,
    pub mana: i64,
    pub mana_recharge: i64,
    pub switches: bool,
    pub random_targets: bool,
    pub weapons: Box<[WeaponType]>,
    pub explosion: Option<WeaponType>,
}

/// The figures of one weapon, apart from its damage, which depends on the target.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub(crate) struct WeaponType {
    pub is_melee: bool,
    pub range: i64,
    pub min_range: i64,
    /// It is 0 for a shot that lands at once.
    pub speed: i64,
    pub splash_radius: i64,
    /// In thousandths.
    pub splash_edge: i64,
    pub mana: i64,
    pub reload: i64,
    pub burst: i64,
    pub burst_gap: i64,
}

impl WeaponType {
    /// Its range, or the distance of `contact` if that is farther or it is melee.
    pub(crate) fn reach(&self, contact: i64) -> i64 {
        if self.is_melee {
            contact
        } else {
            self.range.max(contact)
        }
    }
}

/// The units of one kind in one army.
#[derive(Debug, Clone)]
pub(crate) struct Squad<'a> {
    pub unit: &'a UnitType,
    pub side: usize,
    pub count: u32,
    /// For each squad of the battle, the damage of each weapon to it and then of the explosion.
    pub damage: Box<[Box<[i64]>]>,
}

/// What the user chose.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Conditions {
    pub distance: Option<i64>,
    pub steady: bool,
    pub kite: bool,
}

/// A battle that is ready to be fought any number of times.
#[derive(Debug)]
pub(crate) struct Setup<'a> {
    pub rules: FieldRules,
    pub conditions: Conditions,
    pub squads: Box<[Squad<'a>]>,
    /// Between the centres of the front ranks.
    pub distance: i64,
    /// Whether one army has ships where the other has land units alone, or the reverse.
    pub has_shore: bool,
    /// For each squad that stops at the shore, how far ahead of its front rank that is.
    pub(super) shore_ahead: Box<[Option<i64>]>,
    /// By the attacker's squad, then the target's.
    pub(super) tactics: Box<[Box<[Tactics]>]>,
    /// The speed of each side's fastest unit.
    pub(super) top_speed: [i64; 2],
}

/// How one squad fights another.
#[derive(Debug)]
pub(super) struct Tactics {
    /// The weapons that can hurt the target. There are none against a friend.
    pub weapons: Box<[UsableWeapon]>,
    /// The distance at which the two bodies touch.
    pub contact: i64,
    /// The longest reach of those weapons.
    pub reach: i64,
    /// The shortest of their minimum ranges.
    pub min_range: i64,
    /// The reach of the one that does the most damage in a second.
    pub best_reach: i64,
    pub has_melee: bool,
    pub only_melee: bool,
    /// How much of the ring around the target one attacker takes.
    pub ring_share: i64,
}

/// A weapon that can hurt a given target.
#[derive(Debug)]
pub(super) struct UsableWeapon {
    /// Its place among its unit's weapons.
    pub index: usize,
    /// The damage of one trigger, with all its rounds.
    pub damage: i64,
    pub reach: i64,
    pub min_range: i64,
    pub is_melee: bool,
}

impl<'a> Setup<'a> {
    pub(crate) fn new(rules: FieldRules, conditions: Conditions, squads: Vec<Squad<'a>>) -> Self {
        let mut tactics: Vec<Box<[Tactics]>> = Vec::new();
        let mut top_speed = [0; 2];
        let mut longest_reach = 0;
        for attacker in &squads {
            let mut row = Vec::new();
            for (index, target) in squads.iter().enumerate() {
                let against = Tactics::new(&rules, attacker, target, &attacker.damage[index]);
                longest_reach = longest_reach.max(against.reach);
                row.push(against);
            }
            tactics.push(row.into());
            top_speed[attacker.side] = top_speed[attacker.side].max(attacker.unit.speed);
        }

        let has_shore = squads.iter().any(|squad| stops_at_shore(squad, &squads));
        let mut distance = conditions
            .distance
            .unwrap_or(longest_reach.min(rules.max_start_distance));
        if has_shore {
            distance = distance.max(rules.shore_gap);
        }
        // The shore is halfway between the armies, but an army that cannot move was built beside
        // it.
        let open_ground = distance - rules.shore_gap;
        let mut shore_ahead = Vec::new();
        for squad in &squads {
            shore_ahead.push(if !stops_at_shore(squad, &squads) {
                None
            } else if top_speed[squad.side] == 0 {
                Some(0)
            } else if top_speed[1 - squad.side] == 0 {
                Some(open_ground)
            } else {
                Some(open_ground / 2)
            });
        }
        Self {
            rules,
            conditions,
            squads: squads.into(),
            distance,
            has_shore,
            shore_ahead: shore_ahead.into(),
            tactics: tactics.into(),
            top_speed,
        }
    }

    /// How far the units of one squad can hit those of another, if they can hurt them at all.
    pub(crate) fn reach(&self, attacker: usize, target: usize) -> Option<i64> {
        let tactics = &self.tactics[attacker][target];
        (!tactics.weapons.is_empty()).then_some(tactics.reach)
    }
}

impl Tactics {
    fn new(rules: &FieldRules, attacker: &Squad<'_>, target: &Squad<'_>, damage: &[i64]) -> Self {
        let unit = attacker.unit;
        let contact = (unit.size + target.unit.size) / 2;
        let is_across_shore = are_apart(unit.ground, target.unit.ground);
        let mut weapons = Vec::new();
        let mut best_reach = 0;
        let mut best_rate = -1;
        for (index, weapon) in unit.weapons.iter().enumerate() {
            let reach = weapon.reach(contact);
            let falls_short = is_across_shore && (weapon.is_melee || reach < rules.shore_gap);
            let can_fire = weapon.mana <= unit.mana && weapon.min_range <= reach;
            if attacker.side == target.side || damage[index] == 0 || falls_short || !can_fire {
                continue;
            }
            let usable = UsableWeapon {
                index,
                damage: damage[index] * weapon.burst,
                reach,
                min_range: weapon.min_range,
                is_melee: weapon.is_melee,
            };
            let rate = usable.damage * super::THOUSAND / weapon.reload;
            if rate > best_rate {
                best_rate = rate;
                best_reach = reach;
            }
            weapons.push(usable);
        }
        // The attackers stand on a circle of radius `contact`, and π is about 22/7.
        let places = 22 * (unit.size + target.unit.size) / (7 * unit.size);
        let reaches = weapons.iter().map(|weapon| weapon.reach);
        let min_ranges = weapons.iter().map(|weapon| weapon.min_range);
        Self {
            contact,
            reach: reaches.max().unwrap_or(0),
            min_range: min_ranges.min().unwrap_or(0),
            best_reach,
            has_melee: weapons.iter().any(|weapon| weapon.is_melee),
            only_melee: weapons.iter().all(|weapon| weapon.is_melee),
            ring_share: FULL_RING / places,
            weapons: weapons.into(),
        }
    }
}

/// Whether one unit is bound to land and the other to water.
pub(crate) fn are_apart(first: Ground, second: Ground) -> bool {
    matches!(
        (first, second),
        (Ground::Land, Ground::Water) | (Ground::Water, Ground::Land)
    )
}

/// Whether a squad faces enemies on the other ground, and none on its own.
fn stops_at_shore(squad: &Squad<'_>, squads: &[Squad<'_>]) -> bool {
    let mut faces_other_ground = false;
    for enemy in squads.iter().filter(|other| other.side != squad.side) {
        if enemy.unit.ground == squad.unit.ground {
            return false;
        }
        faces_other_ground |= are_apart(squad.unit.ground, enemy.unit.ground);
    }
    faces_other_ground
}
