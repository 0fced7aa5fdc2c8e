//! What the templates see. The manual's reference lists it.

use std::ops::RangeInclusive;

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde::Serialize;

use crate::game::Locale;
use crate::games::dnd::ID;
use crate::games::dnd::rulebook::{Bonus, Class, Names, Rulebook};
use crate::games::dnd::rules::{LEVELS, Method, TABLE_SCORES, fixed_value, gain, max_hp, modifier};
use crate::lookup::fold;
use crate::output::file_stem;

#[derive(Serialize)]
pub(super) struct ClassView<'a> {
    pub id: &'a str,
    pub name: &'a str,
    /// Its id and its names in every language.
    pub spellings: Vec<&'a str>,
    /// Its page, under the language's folder.
    pub path: String,
    /// Its id as it stands in the calculator's address.
    query: String,
    pub hit_die: i32,
    fixed_value: i32,
    /// The total at the last level with no modifier.
    plain_hp: i32,
    /// The total at the last level with the highest score of the tables.
    most_hp: i32,
}

#[derive(Serialize)]
pub(super) struct BonusView<'a> {
    id: &'a str,
    pub name: &'a str,
    pub spellings: Vec<&'a str>,
    per_level: i32,
    modifier: i32,
    once: i32,
    class: Option<&'a str>,
    class_name: Option<&'a str>,
    from_level: i32,
    family: &'a str,
}

#[derive(Serialize)]
pub(super) struct Range {
    min: i32,
    max: i32,
}

impl From<RangeInclusive<i32>> for Range {
    fn from(range: RangeInclusive<i32>) -> Self {
        Self {
            min: *range.start(),
            max: *range.end(),
        }
    }
}

pub(super) fn class_path(class: &Class) -> String {
    format!("{ID}/classes/{}.html", file_stem(&class.id))
}

/// Makes the views in one language. With no locale, names are the input's English ones.
pub(super) struct Viewer<'a> {
    rulebook: &'a Rulebook,
    locale: Option<Locale<'a>>,
}

impl<'a> Viewer<'a> {
    pub(super) fn new(rulebook: &'a Rulebook, locale: Option<Locale<'a>>) -> Self {
        Self { rulebook, locale }
    }

    /// The classes in the order of their names.
    pub(super) fn classes(&self) -> Vec<ClassView<'a>> {
        let mut views: Vec<_> = self
            .rulebook
            .classes
            .iter()
            .map(|class| self.class(class))
            .collect();
        views.sort_by_cached_key(|view| fold(view.name));
        views
    }

    pub(super) fn bonuses(&self) -> Vec<BonusView<'a>> {
        let mut views: Vec<_> = self
            .rulebook
            .bonuses
            .iter()
            .map(|bonus| self.bonus(bonus))
            .collect();
        views.sort_by_cached_key(|view| fold(view.name));
        views
    }

    pub(super) fn class(&self, class: &'a Class) -> ClassView<'a> {
        ClassView {
            id: &class.id,
            name: self.name(&class.id, &class.names),
            spellings: self.spellings(&class.id, &class.names),
            path: class_path(class),
            query: utf8_percent_encode(&class.id, NON_ALPHANUMERIC).to_string(),
            hit_die: class.hit_die,
            fixed_value: fixed_value(class.hit_die),
            plain_hp: max_hp(class.hit_die, *LEVELS.end(), 10),
            most_hp: max_hp(class.hit_die, *LEVELS.end(), *TABLE_SCORES.end()),
        }
    }

    pub(super) fn bonus(&self, bonus: &'a Bonus) -> BonusView<'a> {
        let class = bonus.class.as_deref();
        BonusView {
            id: &bonus.id,
            name: self.name(&bonus.id, &bonus.names),
            spellings: self.spellings(&bonus.id, &bonus.names),
            per_level: bonus.per_level,
            modifier: bonus.modifier,
            once: bonus.once,
            class,
            class_name: class.map(|id| self.class_name(id)),
            from_level: bonus.from_level,
            family: bonus.family(),
        }
    }

    /// A bonus may name a class that no input defines. That class goes by its id.
    fn class_name(&self, id: &'a str) -> &'a str {
        match self.rulebook.class(id) {
            Some(class) => self.name(id, &class.names),
            None => id,
        }
    }

    fn name(&self, id: &str, names: &'a Names) -> &'a str {
        let Some(locale) = &self.locale else {
            return &names.english;
        };
        let chosen = locale.name(ID, id);
        chosen.unwrap_or(names.in_language(&locale.language.code))
    }

    fn spellings(&self, id: &'a str, names: &'a Names) -> Vec<&'a str> {
        let own = self
            .locale
            .iter()
            .flat_map(|locale| locale.settings.all_names(ID, id));
        names.all().chain(own).chain([id]).collect()
    }
}

/// The figures of one class's page.
#[derive(Serialize)]
pub(super) struct ClassTables {
    scores: Vec<Score>,
    /// A row for each level, with a total for each of `scores`.
    grid: Vec<GridRow>,
}

#[derive(Serialize)]
struct Score {
    con: i32,
    modifier: i32,
    first_level: i32,
    /// What each later level gives, with the fixed value and on average with a roll.
    fixed_gain: i32,
    rolled_gain: f64,
    /// Whether the minimum of 1 raises the fixed gain.
    minimum_applies: bool,
}

#[derive(Serialize)]
struct GridRow {
    level: i32,
    hp: Vec<i32>,
}

impl ClassTables {
    pub(super) fn of(class: &Class) -> Self {
        let die = class.hit_die;
        let mut grid = Vec::new();
        for level in LEVELS {
            let hp = TABLE_SCORES.map(|con| max_hp(die, level, con)).collect();
            grid.push(GridRow { level, hp });
        }
        Self {
            scores: TABLE_SCORES.map(|con| Score::new(die, con)).collect(),
            grid,
        }
    }
}

impl Score {
    fn new(hit_die: i32, con: i32) -> Self {
        let modifier = modifier(con);
        let fixed_gain = gain(fixed_value(hit_die), modifier);
        Self {
            con,
            modifier,
            first_level: gain(hit_die, modifier),
            fixed_gain,
            rolled_gain: Method::Roll.mean_gain(hit_die, con),
            minimum_applies: fixed_gain > fixed_value(hit_die) + modifier,
        }
    }
}
