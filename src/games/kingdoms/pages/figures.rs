//! A unit's own figures, as templates and the compare page see them. `docs/games/kingdoms-pages.md` lists them.

use serde::Serialize;

use super::listing::Entry;
use super::wiki::Edition;
use crate::games::kingdoms::rules::{Reason, scaled_damage, seconds, standing, working};
use crate::games::kingdoms::unit::{Unit, Weapon};

/// The same in every language.
#[derive(Serialize)]
pub struct Figures<'a> {
    id: &'a str,
    stem: &'a str,
    side: &'a str,
    hp: u32,
    cost: f64,
    placeholder_cost: bool,
    category: Option<&'a str>,
    traits: Vec<&'static str>,
    build_time: Option<f64>,
    heal_time: Option<f64>,
    speed: Option<f64>,
    sight: Option<f64>,
    max_mana: Option<f64>,
    mana_recharge: Option<f64>,
    longest_range: Option<f64>,
    weapons: Vec<WeaponFigures<'a>>,
    explosion: Option<WeaponFigures<'a>>,
}

#[derive(Serialize)]
pub struct Named<'a> {
    name: &'a str,
    side_name: &'a str,
    words: &'a str,
    #[serde(flatten)]
    figures: Figures<'a>,
}

#[derive(Serialize)]
struct WeaponFigures<'a> {
    slot: u8,
    name: &'a str,
    kind: &'a str,
    subtype: Option<&'a str>,
    /// `None` for a stun, whose figure is a length of time.
    damage: Option<u32>,
    reload: f64,
    range: Option<f64>,
    min_range: Option<f64>,
    area: Option<f64>,
    mana_per_shot: f64,
    reason: Reason,
    /// `all`, `ground`, `air` or `nothing`; `None` for a stun and an explosion.
    reaches: Option<&'static str>,
    categories: Vec<Category<'a>>,
}

#[derive(Serialize)]
struct Category<'a> {
    name: &'a str,
    value: f64,
    damage: Option<u32>,
}

impl<'a> Named<'a> {
    pub fn new(edition: &'a Edition<'_>, at: usize) -> Self {
        let (name, figures) = (
            &edition.names()[at],
            Figures::new(&edition.listing.entries[at]),
        );
        Self {
            name: &name.label,
            side_name: &name.side,
            words: &name.words,
            figures,
        }
    }
}

impl<'a> Figures<'a> {
    pub fn new(entry: &'a Entry<'_>) -> Self {
        let unit = entry.unit;
        let traits = [
            ("flies", unit.flies),
            ("building", !unit.mobile),
            ("monarch", unit.monarch),
            ("switches", unit.switches),
        ];
        let weapons = unit.weapons.iter().zip(reaches(unit));
        Self {
            id: &unit.id,
            stem: &entry.stem,
            side: &unit.side,
            hp: unit.hp,
            cost: unit.cost,
            placeholder_cost: entry.has_placeholder_cost,
            category: unit.category.as_deref(),
            traits: traits
                .into_iter()
                .filter_map(|(word, has)| has.then_some(word))
                .collect(),
            build_time: unit.build_time,
            heal_time: unit.heal_time,
            speed: unit.speed,
            sight: unit.sight,
            max_mana: unit.max_mana,
            mana_recharge: unit.mana_recharge,
            longest_range: unit
                .weapons
                .iter()
                .filter_map(|weapon| weapon.range)
                .reduce(f64::max),
            weapons: weapons
                .map(|(weapon, reaches)| WeaponFigures::new(weapon, reaches))
                .collect(),
            explosion: unit
                .explosion
                .as_ref()
                .map(|explosion| WeaponFigures::new(explosion, None)),
        }
    }
}

/// What each weapon reaches, found by aiming it at a unit on the ground and at one in the air.
fn reaches(unit: &Unit) -> impl Iterator<Item = Option<&'static str>> {
    let [ground, air] = [false, true].map(|flies| {
        working(
            unit,
            &Unit {
                flies,
                hp: 1,
                ..Unit::default()
            },
        )
    });
    ground.into_iter().zip(air).map(|(ground, air)| {
        match (ground.effect.reason, air.effect.reason) {
            (Reason::Stun, _) => None,
            (Reason::CannotReachGround, Reason::CannotReachAir) => Some("nothing"),
            (Reason::CannotReachGround, _) => Some("air"),
            (_, Reason::CannotReachAir) => Some("ground"),
            _ => Some("all"),
        }
    })
}

impl<'a> WeaponFigures<'a> {
    fn new(weapon: &'a Weapon, reaches: Option<&'static str>) -> Self {
        let reason = standing(weapon);
        let damage = (reason != Reason::Stun).then_some(weapon.damage);
        let category = |(name, &value): (&'a String, &f64)| Category {
            name,
            value,
            damage: damage.map(|damage| scaled_damage(damage, Some(value))),
        };
        Self {
            slot: weapon.slot,
            name: &weapon.name,
            kind: weapon.kind.word(),
            subtype: weapon.subtype.as_deref(),
            damage,
            reload: seconds(weapon.reload),
            range: weapon.range,
            min_range: weapon.min_range,
            area: weapon.area,
            mana_per_shot: weapon.mana_per_shot,
            reason,
            reaches,
            categories: weapon.categories.iter().map(category).collect(),
        }
    }
}
