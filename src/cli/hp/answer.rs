//! What `hp` answers, in the shape of its JSON.

use std::collections::BTreeMap;

use serde::{Serialize, Serializer};

use crate::games::dnd::rulebook::Names;
use crate::games::dnd::rules::{
    Breakdown, Character, Distribution, Level, Method, Odds, PERCENTILES, Source,
};

#[derive(Serialize)]
pub(super) struct Answer<'a> {
    /// A random method has no single total.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hp: Option<i32>,
    /// The total with the fixed value at each level that has no roll.
    pub fixed_hp: i32,
    #[serde(flatten)]
    pub chosen: Summary,
    distribution: Vec<Chance>,
    pub con: i32,
    /// The Constitution modifier, with what bonuses add to it.
    pub modifier: i32,
    pub bonuses: Vec<&'a str>,
    pub levels: Vec<Row<'a>>,
    pub once: Vec<Once<'a>>,
    pub methods: Vec<Summary>,
}

#[derive(Serialize)]
pub(super) struct Summary {
    pub method: &'static str,
    #[serde(flatten)]
    pub spread: Spread,
    pub percentiles: BTreeMap<u8, i32>,
    pub p_below_fixed: f64,
    pub p_equal_fixed: f64,
    pub p_above_fixed: f64,
}

#[derive(Serialize, Clone, Copy)]
pub(super) struct Spread {
    pub min: i32,
    pub max: i32,
    pub mean: f64,
}

#[derive(Serialize)]
struct Chance {
    hp: i32,
    p: f64,
}

#[derive(Serialize)]
pub(super) struct Row<'a> {
    pub level: usize,
    pub class: &'a str,
    #[serde(skip)]
    pub class_names: &'a Names,
    pub class_level: i32,
    pub hit_die: i32,
    #[serde(serialize_with = "source_id")]
    pub source: Source,
    pub die: Spread,
    /// Whether the minimum of 1 can raise this level.
    pub minimum_applies: bool,
    pub bonus: i32,
    /// What the level adds, with its bonus.
    pub gain: Spread,
    pub total: Spread,
}

#[derive(Serialize)]
pub(super) struct Once<'a> {
    pub bonus: &'a str,
    #[serde(skip)]
    pub names: &'a Names,
    pub hp: i32,
}

impl<'a> Answer<'a> {
    pub(super) fn new(character: &Character<'a>, method: Method) -> Self {
        let Breakdown {
            modifier,
            levels,
            once,
            total,
        } = character.breakdown(method);
        let fixed_hp = character.fixed_hp();
        let mut methods = Vec::new();
        for each in Method::ALL {
            methods.push(Summary::new(
                each,
                &character.breakdown(each).total,
                fixed_hp,
            ));
        }
        Self {
            hp: (!method.is_random()).then(|| total.min()),
            fixed_hp,
            chosen: Summary::new(method, &total, fixed_hp),
            distribution: total.outcomes().map(|(hp, p)| Chance { hp, p }).collect(),
            con: character.con,
            modifier,
            bonuses: character
                .bonuses
                .iter()
                .map(|bonus| bonus.id.as_str())
                .collect(),
            levels: levels
                .iter()
                .zip(1..)
                .map(|(level, number)| Row::new(number, level, modifier))
                .collect(),
            once: once
                .iter()
                .map(|bonus| Once {
                    bonus: &bonus.id,
                    names: &bonus.names,
                    hp: bonus.once,
                })
                .collect(),
            methods,
        }
    }
}

impl Summary {
    fn new(method: Method, total: &Distribution, fixed_hp: i32) -> Self {
        let Odds {
            below,
            equal,
            above,
        } = total.against(fixed_hp);
        Self {
            method: method.id(),
            spread: total.into(),
            percentiles: PERCENTILES
                .map(|percent| (percent, total.percentile(percent)))
                .into(),
            p_below_fixed: below,
            p_equal_fixed: equal,
            p_above_fixed: above,
        }
    }
}

impl From<&Distribution> for Spread {
    fn from(distribution: &Distribution) -> Self {
        Self {
            min: distribution.min(),
            max: distribution.max(),
            mean: distribution.mean(),
        }
    }
}

impl<'a> Row<'a> {
    fn new(number: usize, level: &Level<'a>, modifier: i32) -> Self {
        Self {
            level: number,
            class: &level.class.id,
            class_names: &level.class.names,
            class_level: level.class_level,
            hit_die: level.class.hit_die,
            source: level.source,
            die: (&level.face).into(),
            minimum_applies: level.base.min() > level.face.min() + modifier,
            bonus: level.bonus,
            gain: (&level.base.map(|base| base + level.bonus)).into(),
            total: (&level.so_far).into(),
        }
    }
}

fn source_id<S: Serializer>(source: &Source, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(match source {
        Source::FirstLevel => "first-level",
        Source::Rolled => "rolled",
        Source::Method(method) => method.id(),
    })
}
