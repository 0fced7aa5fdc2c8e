//! Turns a game's figures into the simulator's integers, for this program and for a page's script.

use std::collections::BTreeMap;

use serde::Serialize;

use super::figures::{Constants, Usage};
use super::simulator::{FieldRules, MAX_LENGTH, THOUSAND, UnitType, WeaponType};
use super::{Battles, Conventions};
use crate::combat::time::frame_ticks;
use crate::combat::{Fighter, Hit, Reason, Roster, Weapon};

/// For a game that does not act on whole frames.
const DEFAULT_FRAMES_PER_SECOND: u32 = 30;
const MAX_FRAMES_PER_SECOND: u32 = 120;
/// The grid is fine enough for a usual unit to be at least this many steps wide.
const MIN_STEPS_IN_A_BODY: f64 = 10_000.0;
/// These limits keep every product that the simulator makes below 2⁵³.
const MIN_SIZE: i64 = 100;
const MAX_SIZE: i64 = MAX_LENGTH / 20;
const MAX_RATE: i64 = 10_000_000_000;
const MAX_MANA: i64 = 1_000_000_000_000_000;

pub(super) fn field_rules(roster: &Roster, conventions: &Conventions) -> FieldRules {
    let Conventions {
        constants,
        variation,
    } = conventions;
    let frames_per_second = roster.definition().frames_per_second;
    let frames_per_second = frames_per_second
        .unwrap_or(DEFAULT_FRAMES_PER_SECOND)
        .min(MAX_FRAMES_PER_SECOND);
    // A power of ten keeps figures such as 1.1 exact.
    let mut scale = 1;
    while constants.default_size * (scale as f64) < MIN_STEPS_IN_A_BODY {
        scale *= 10;
    }
    FieldRules {
        frames_per_second: frames_per_second.into(),
        max_frames: (constants.max_seconds * f64::from(frames_per_second)) as i64,
        scale,
        shore_gap: length(constants.shore_gap, scale),
        max_start_distance: length(constants.max_start_distance, scale),
        spacing: whole(constants.spacing, THOUSAND, 10 * THOUSAND),
        reload_variation: whole(variation.reload, THOUSAND, THOUSAND),
        damage_variation: whole(variation.damage, THOUSAND, THOUSAND),
    }
}

pub(super) fn unit_type(unit: &Fighter, constants: &Constants, rules: &FieldRules) -> UnitType {
    let body = &unit.body;
    let size = body.size.filter(|&size| size > 0.0);
    let size = length(size.unwrap_or(constants.default_size), rules.scale);
    let mut weapons = Vec::new();
    for weapon in &unit.weapons {
        weapons.push(weapon_type(weapon, constants, rules));
    }
    let explosion = unit.explosion.as_ref();
    UnitType {
        hp: unit.hp.into(),
        healing: whole(
            unit.healing / rules.frames_per_second as f64,
            THOUSAND,
            MAX_RATE,
        ),
        size: size.clamp(MIN_SIZE, MAX_SIZE),
        speed: speed(body.speed.unwrap_or(constants.default_speed), rules),
        ground: body.ground,
        mana: mana(body.mana, rules),
        mana_recharge: whole(body.mana_recharge, THOUSAND, MAX_RATE),
        switches: unit.switches,
        random_targets: body.random_targets,
        weapons: weapons.into(),
        explosion: explosion.map(|weapon| weapon_type(weapon, constants, rules)),
    }
}

fn weapon_type(weapon: &Weapon, constants: &Constants, rules: &FieldRules) -> WeaponType {
    let shot = &weapon.shot;
    let frame = frame_ticks(rules.frames_per_second as u32);
    let shot_speed = shot.speed.filter(|_| !shot.is_melee);
    WeaponType {
        is_melee: shot.is_melee,
        range: length(shot.range.unwrap_or(constants.default_range), rules.scale),
        min_range: length(shot.min_range, rules.scale),
        speed: speed(shot_speed.unwrap_or(0.0), rules),
        splash_radius: length(shot.splash_radius, rules.scale),
        splash_edge: whole(shot.splash_edge, THOUSAND, THOUSAND),
        mana: mana(shot.mana, rules),
        reload: (weapon.schedule.reload / frame).max(1) as i64,
        burst: weapon.schedule.burst.into(),
        burst_gap: (weapon.schedule.burst_gap / frame) as i64,
    }
}

/// Multiplies a figure by `scale`, and rounds it to a whole number from 0 to `max`.
fn whole(figure: f64, scale: i64, max: i64) -> i64 {
    ((figure * scale as f64).round() as i64).clamp(0, max)
}

pub(super) fn length(figure: f64, scale: i64) -> i64 {
    whole(figure, scale, MAX_LENGTH)
}

/// The steps of the grid in one frame. Whatever moves at all moves at least one.
fn speed(per_second: f64, rules: &FieldRules) -> i64 {
    let steps = length(per_second / rules.frames_per_second as f64, rules.scale);
    if per_second > 0.0 { steps.max(1) } else { 0 }
}

/// Mana is counted so finely that what a pool regains in one frame is a whole number.
fn mana(figure: f64, rules: &FieldRules) -> i64 {
    whole(figure, THOUSAND * rules.frames_per_second, MAX_MANA)
}

/// What one weapon does to one target in a battle. A script sees a number or a word.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(untagged)]
pub(super) enum Effect<'a> {
    Damage(u32),
    /// The word says why.
    LeftOut(&'a str),
}

impl<'a> Effect<'a> {
    fn new(weapon: &'a Weapon, hit: &'a Hit) -> Self {
        // A stun does no damage, but it would still change the fight.
        let has_effect = hit.damage > 0 || hit.reason.is_left_out() || hit.reason == Reason::STUN;
        match &weapon.shot.usage {
            Usage::LeftOut(word) if has_effect => Self::LeftOut(word),
            Usage::AsInTables if hit.reason.is_left_out() => Self::LeftOut(&hit.reason.word),
            _ => Self::Damage(hit.damage),
        }
    }

    pub(super) fn damage(self) -> u32 {
        match self {
            Self::Damage(damage) => damage,
            Self::LeftOut(_) => 0,
        }
    }
}

/// The effect of each of the attacker's weapons, and then of its explosion if it has one.
pub(super) fn effects(roster: &Roster, attacker: usize, target: usize) -> Vec<Effect<'_>> {
    let unit = &roster.units[attacker];
    let mut effects = Vec::new();
    for (weapon, hit) in unit.weapons.iter().zip(roster.hits(attacker, target)) {
        effects.push(Effect::new(weapon, hit));
    }
    if let Some(explosion) = &unit.explosion
        && let Some(hit) = roster.explosion_hit(attacker, target)
    {
        effects.push(Effect::new(explosion, hit));
    }
    effects
}

/// Whether some weapon of a unit has an effect on some unit, even one that battles leave out.
pub(super) fn is_armed(roster: &Roster, attacker: usize) -> bool {
    let weapons = &roster.units[attacker].weapons;
    if weapons.is_empty() {
        return false;
    }
    for target in 0..roster.units.len() {
        for (weapon, hit) in weapons.iter().zip(roster.hits(attacker, target)) {
            if Effect::new(weapon, hit) != Effect::Damage(0) {
                return true;
            }
        }
    }
    false
}

/// A unit, as the battle page's script takes it.
#[derive(Debug, Serialize)]
struct ScriptUnit<'a> {
    id: &'a str,
    /// Its place in the roster, by which armies are put in order.
    order: usize,
    cost: f64,
    needs_import: bool,
    #[serde(flatten)]
    figures: &'a UnitType,
    /// The slot of each weapon, and then of the explosion.
    slots: Vec<u32>,
    /// Its commonest effects.
    effects: Vec<Effect<'a>>,
    /// Its other effects, each with the `order` of the units that take them.
    exceptions: Vec<Exception<'a>>,
}

#[derive(Debug, Serialize)]
struct Exception<'a> {
    effects: Vec<Effect<'a>>,
    targets: Vec<usize>,
}

impl<'a> Battles<'a> {
    /// The `rules` that `BattleSimulator` takes in a page.
    pub(crate) fn script_rules(&self) -> impl Serialize + use<> {
        self.cache.rules
    }

    /// A `unit` that `BattleSimulator` takes in a page.
    pub(crate) fn script_unit(&self, index: usize) -> impl Serialize + use<'a> {
        let mut targets_by_effects = BTreeMap::<Vec<Effect<'a>>, Vec<usize>>::new();
        for target in 0..self.roster.units.len() {
            let effects = effects(self.roster, index, target);
            targets_by_effects.entry(effects).or_default().push(target);
        }
        let mut exceptions = Vec::new();
        for (effects, targets) in targets_by_effects {
            exceptions.push(Exception { effects, targets });
        }
        exceptions.sort_by_key(|exception| exception.targets.len());
        let commonest = exceptions.pop().expect("the roster holds this unit");

        let unit = &self.roster.units[index];
        let weapons = unit.weapons.iter().chain(&unit.explosion);
        ScriptUnit {
            id: &unit.id,
            order: index,
            cost: unit.cost,
            needs_import: unit.body.needs_import,
            figures: &self.cache.types[index],
            slots: weapons.map(|weapon| weapon.slot).collect(),
            effects: commonest.effects,
            exceptions,
        }
    }
}
