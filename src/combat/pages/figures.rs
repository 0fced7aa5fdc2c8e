//! A unit's own figures, as templates and the compare page see them. They follow from the game's
//! declarations, and are the same in every language.

use std::collections::BTreeMap;

use serde::Serialize;

use super::listing::{Listing, is_building};
use crate::combat::battle::{Ground, Usage};
use crate::combat::time::seconds;
use crate::combat::{
    Definition, Fighter, Reason, Stat, StatKind, Stats, Value as StatValue, Visibility, Weapon,
    column,
};
use crate::diff::Better;

/// Figures that are worked out from a unit's weapons.
const DAMAGE_PER_SECOND: &str = "damage_per_second";
const LONGEST_RANGE: &str = "longest_range";
/// The seconds that a unit takes to heal from nothing to all its hit points.
const FULL_HEAL: &str = "full_heal";
/// The trait of a unit whose flag `mobile` is off.
const BUILDING: &str = "building";
/// The trait of a unit that cannot leave the water.
const ON_WATER: &str = "on_water";

/// Stats that [`UnitFigures`] and [`WeaponFigures`] have as fields of their own.
const UNIT_FIELDS: [&str; 6] = ["name", "side", "hp", "cost", "category", "borrowed"];
const WEAPON_FIELDS: [&str; 5] = ["name", "damage", "reload", "burst", "burst_gap"];

#[derive(Serialize)]
pub(super) struct UnitFigures<'a> {
    id: &'a str,
    stem: &'a str,
    side: &'a str,
    hp: u32,
    cost: f64,
    placeholder_cost: bool,
    borrowed: bool,
    category: Option<&'a str>,
    traits: Vec<&'a str>,
    /// Those of them that the list of units shows.
    main_traits: Vec<&'a str>,
    /// The numbers that pages show, in the same order for every unit.
    pub figures: Vec<Figure<'a>>,
    longest_range: Option<f64>,
    weapons: Vec<WeaponFigures<'a>>,
    explosion: Option<WeaponFigures<'a>>,
    /// Every other declared stat, as the game's files give it.
    #[serde(flatten)]
    stats: BTreeMap<&'a str, Option<StatValue>>,
}

/// One number of a unit, in a player's units.
#[derive(Serialize)]
pub(super) struct Figure<'a> {
    pub column: &'a str,
    pub value: Option<f64>,
    /// `higher`, `lower`, or `None` where neither is better.
    better: Option<&'static str>,
    /// Whether the list of units has a column for it.
    pub is_in_list: bool,
}

#[derive(Serialize)]
struct WeaponFigures<'a> {
    slot: u32,
    name: &'a str,
    /// The stat `type`, or nothing.
    kind: &'a str,
    /// `None` for a stun, whose figure is a length of time.
    damage: Option<u32>,
    reload: f64,
    burst: u32,
    burst_gap: f64,
    reason: &'a Reason,
    reaches: Option<&'static str>,
    categories: Vec<Category<'a>>,
    #[serde(flatten)]
    stats: BTreeMap<&'a str, Option<StatValue>>,
}

/// An entry of a weapon's list `categories`.
#[derive(Serialize)]
struct Category<'a> {
    name: &'a str,
    value: &'a StatValue,
    damage: Option<u32>,
}

impl<'a> UnitFigures<'a> {
    pub(super) fn new(listing: &'a Listing<'_>, position: usize) -> Self {
        let entry = &listing.entries[position];
        let unit = entry.unit;
        let ranges = unit
            .weapons
            .iter()
            .filter_map(|weapon| weapon.stats.number("range"));
        let weapons = unit.weapons.iter();
        Self {
            id: &unit.id,
            stem: &entry.stem,
            side: &unit.side,
            hp: unit.hp,
            cost: unit.cost,
            placeholder_cost: unit.has_placeholder_cost,
            borrowed: unit.is_borrowed,
            category: unit.stats.text("category"),
            traits: traits(listing, unit),
            main_traits: main_traits(listing, unit),
            figures: figures(listing, unit),
            longest_range: ranges.reduce(f64::max),
            weapons: weapons
                .map(|weapon| WeaponFigures::new(listing, unit, weapon))
                .collect(),
            explosion: (unit.explosion.as_ref())
                .map(|explosion| WeaponFigures::new(listing, unit, explosion)),
            stats: other_stats(
                &listing.roster.definition().unit_stats,
                &unit.stats,
                &UNIT_FIELDS,
            ),
        }
    }
}

impl<'a> WeaponFigures<'a> {
    fn new(listing: &'a Listing<'_>, unit: &Fighter, weapon: &'a Weapon) -> Self {
        let definition = listing.roster.definition();
        let damage = (weapon.reason != Reason::STUN).then_some(weapon.damage);
        let mut categories = Vec::new();
        for list in definition
            .weapon_lists
            .iter()
            .filter(|list| list.table == "categories")
        {
            for (name, value) in weapon.stats.list(&list.prefix) {
                let derived = list.derived.as_ref().filter(|_| damage.is_some());
                let damage = derived.and_then(|it| (it.compute)(&weapon.stats, value).as_number());
                categories.push(Category {
                    name,
                    value,
                    damage: damage.map(|damage| damage as u32),
                });
            }
        }
        Self {
            slot: weapon.slot,
            name: &weapon.name,
            kind: weapon.stats.text("type").unwrap_or_default(),
            damage,
            reload: seconds(weapon.schedule.reload),
            burst: weapon.schedule.burst,
            burst_gap: seconds(weapon.schedule.burst_gap),
            reason: &weapon.reason,
            reaches: reaches(listing, unit, weapon),
            categories,
            stats: other_stats(&definition.weapon_stats, &weapon.stats, &WEAPON_FIELDS),
        }
    }
}

/// What a weapon can hit. It is `None` for a stun and for an explosion.
pub(super) fn reaches(
    listing: &Listing<'_>,
    unit: &Fighter,
    weapon: &Weapon,
) -> Option<&'static str> {
    if weapon.slot == crate::combat::EXPLOSION_SLOT || weapon.reason == Reason::STUN {
        return None;
    }
    listing.data.reaches(unit, weapon)
}

/// Each declared stat that is not in `skipped`. An absent flag is false, and other stats are none.
fn other_stats<'a>(
    declared: &'a [Stat],
    stats: &Stats,
    skipped: &[&str],
) -> BTreeMap<&'a str, Option<StatValue>> {
    let mut values = BTreeMap::new();
    for stat in declared
        .iter()
        .filter(|stat| !skipped.contains(&stat.column.as_str()))
    {
        let value = match stat.kind {
            StatKind::Flag => Some(StatValue::Flag(stats.flag(&stat.column))),
            _ => stats.get(&stat.column).cloned(),
        };
        values.insert(stat.column.as_str(), value);
    }
    values
}

/// The stats of `declared` that pages show.
pub(super) fn shown(declared: &[Stat]) -> impl Iterator<Item = &Stat> {
    declared
        .iter()
        .filter(|stat| stat.visibility != Visibility::Hidden)
}

/// Every column that a unit's `figures` and `traits` can name.
pub(super) fn labelled_columns(definition: &Definition) -> Vec<&str> {
    let declared = definition
        .unit_stats
        .iter()
        .map(|stat| stat.column.as_str());
    declared
        .chain([
            DAMAGE_PER_SECOND,
            LONGEST_RANGE,
            FULL_HEAL,
            BUILDING,
            ON_WATER,
        ])
        .collect()
}

/// The unit's flags that are on. Most units move, so a building is marked instead.
fn traits<'a>(listing: &Listing<'a>, unit: &Fighter) -> Vec<&'a str> {
    let mut traits = Vec::new();
    for stat in &listing.roster.definition().unit_stats {
        if stat.column == "mobile" {
            if is_building(listing.roster, unit) {
                traits.push(BUILDING);
            }
        } else if stat.visibility != Visibility::Hidden && unit.stats.flag(&stat.column) {
            traits.push(stat.column.as_str());
        }
    }
    if unit.body.ground == Ground::Water {
        traits.push(ON_WATER);
    }
    traits
}

fn main_traits<'a>(listing: &Listing<'a>, unit: &Fighter) -> Vec<&'a str> {
    let definition = listing.roster.definition();
    let mut traits = traits(listing, unit);
    traits.retain(|&column| match definition.unit_stat(column) {
        Some(stat) => stat.visibility == Visibility::List || column == "flies",
        None => true,
    });
    traits
}

/// Hit points and cost, then what the weapons give, then the game's other numbers.
fn figures<'a>(listing: &Listing<'a>, unit: &Fighter) -> Vec<Figure<'a>> {
    let definition = listing.roster.definition();
    let mut figures = vec![
        Figure::in_list(column::HP, Some(unit.hp.into()), "higher"),
        Figure::in_list(column::COST, Some(unit.cost), "lower"),
        Figure::in_list(
            DAMAGE_PER_SECOND,
            unit_damage_per_second(listing, unit),
            "higher",
        ),
        Figure::in_list(LONGEST_RANGE, longest_range(definition, unit), "higher"),
    ];
    for stat in shown(&definition.unit_stats) {
        let is_number = matches!(stat.kind, StatKind::Number(_));
        if is_number && ![column::HP, column::COST].contains(&stat.column.as_str()) {
            figures.push(Figure {
                column: &stat.column,
                value: in_players_units(stat, &unit.stats),
                better: match stat.better {
                    Better::Higher => Some("higher"),
                    Better::Lower => Some("lower"),
                    _ => None,
                },
                is_in_list: stat.visibility == Visibility::List,
            });
        }
    }
    figures.push(Figure {
        column: FULL_HEAL,
        value: (unit.healing > 0.0).then(|| (f64::from(unit.hp) / unit.healing).round()),
        better: Some("lower"),
        is_in_list: false,
    });
    figures
}

/// A stat's number as a player counts it. Files often write 0 for what a unit lacks, such as an
/// income, so that counts as absent.
fn in_players_units(stat: &Stat, stats: &Stats) -> Option<f64> {
    let value = stats.number(&stat.column)?;
    (value != 0.0 || stat.visibility == Visibility::List).then_some(value * stat.scale)
}

impl<'a> Figure<'a> {
    fn in_list(column: &'a str, value: Option<f64>, better: &'static str) -> Self {
        Self {
            column,
            value,
            better: Some(better),
            is_in_list: true,
        }
    }
}

/// Melee strikes in contact, whatever range its file gives.
fn longest_range(definition: &Definition, unit: &Fighter) -> Option<f64> {
    let stat = definition.weapon_stat("range")?;
    let ranged = unit.weapons.iter().filter(|weapon| !weapon.shot.is_melee);
    let ranges = ranged.filter_map(|weapon| weapon.stats.number(&stat.column));
    ranges.reduce(f64::max).map(|range| range * stat.scale)
}

/// A weapon's damage a second against a plain target, if it can keep that up. The matchups leave
/// beams out, but battles fire them, so they have one too.
pub(super) fn damage_per_second(weapon: &Weapon) -> Option<f64> {
    let schedule = weapon.schedule;
    let is_free_beam = weapon.reason.is_left_out()
        && weapon.shot.usage == Usage::Always
        && weapon.shot.mana <= 0.0;
    if !(weapon.reason.is_counted() || is_free_beam) || schedule.reload == 0 {
        return None;
    }
    let rate = f64::from(weapon.damage) * f64::from(schedule.burst) / seconds(schedule.reload);
    Some((rate * 10.0).round() / 10.0)
}

/// The most that a unit's weapons do to one target, on the ground or in the air.
fn unit_damage_per_second(listing: &Listing<'_>, unit: &Fighter) -> Option<f64> {
    let mut totals = Vec::new();
    for out_of_reach in ["air", "ground"] {
        let rates = (unit.weapons.iter())
            .filter(|weapon| reaches(listing, unit, weapon) != Some(out_of_reach))
            .filter_map(damage_per_second);
        totals.extend(if unit.switches {
            rates.reduce(f64::max)
        } else {
            rates.reduce(|sum, rate| sum + rate)
        });
    }
    totals.into_iter().reduce(f64::max)
}
