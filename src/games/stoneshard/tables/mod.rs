//! The tables under `stoneshard/`.

mod gains;
mod items;
mod stages;

pub(crate) use gains::{GAINS, REST_HUNGER, REST_THIRST};
pub(crate) use items::{EFFECTS, ITEMS};
pub(crate) use stages::{HEALTH_LOSS, RULES, THRESHOLDS};

use super::Data;
use crate::table::{Schema, Table};

pub(crate) fn schemas() -> Vec<Schema> {
    vec![
        items::ITEMS.clone(),
        items::EFFECTS.clone(),
        stages::STAGES.clone(),
        stages::MODIFIERS.clone(),
        stages::THRESHOLDS.clone(),
        stages::HEALTH_LOSS.clone(),
        gains::GAINS.clone(),
        gains::REST_HUNGER.clone(),
        gains::REST_THIRST.clone(),
        stages::RULES.clone(),
    ]
}

pub(crate) fn all(data: &Data) -> Vec<Table<'_>> {
    let rules = &data.rules;
    vec![
        Table::new(&items::ITEMS, |row| items::items(data, row)),
        Table::new(&items::EFFECTS, |row| items::effects(data, row)),
        Table::new(&stages::STAGES, |row| stages::stages(rules, row)),
        Table::new(&stages::MODIFIERS, |row| stages::modifiers(rules, row)),
        Table::new(&stages::THRESHOLDS, |row| stages::thresholds(rules, row)),
        Table::new(&stages::HEALTH_LOSS, |row| stages::health_loss(rules, row)),
        Table::new(&gains::GAINS, |row| gains::gains(rules, row)),
        Table::new(&gains::REST_HUNGER, |row| gains::rest_hunger(rules, row)),
        Table::new(&gains::REST_THIRST, |row| gains::rest_thirst(rules, row)),
        Table::new(&stages::RULES, |row| stages::figures(rules, row)),
    ]
}
