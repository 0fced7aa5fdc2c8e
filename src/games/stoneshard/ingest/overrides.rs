//! `--set milk.hunger=-10`. A key is any column of the item table that holds a figure.

use super::columns::{Role, role_of};
use super::rows::{check_range, days_to_hours};
use crate::formats::number::Separators;
use crate::game::overrides::{Change, Editable, Entity, Precision, Refusal};
use crate::games::stoneshard::item::{Dose, Item};
use crate::games::stoneshard::stat;
use crate::lookup::{self, fold};
use crate::problem::{Problem, shorten};

const FACT_KEYS: [&str; 4] = ["price", "duration", "fresh_hours", "fresh_days"];

/// The foods, as `--set` sees them.
pub(super) struct Items<'a>(pub &'a mut [Item]);

impl Editable for Items<'_> {
    fn kind(&self) -> &str {
        "item"
    }

    fn entities(&self) -> Vec<Entity> {
        let mut entities = Vec::new();
        for item in self.0.iter() {
            entities.push(Entity {
                id: item.id.clone(),
                names: item.names.values().cloned().collect(),
            });
        }
        entities
    }

    fn set(&mut self, id: &str, key: &str, change: &mut Change) -> Result<(), Refusal> {
        let role = self.role_of_key(key).map_err(Refusal::NoSuchFigure)?;
        let precision = match role {
            Role::Duration => Precision::Whole,
            _ => Precision::Decimal,
        };
        for item in self.0.iter_mut().filter(|item| item.id == id) {
            let current = figure(item, &role).map(|value| value.to_string());
            let text = change.new_value(current.as_deref(), precision)?;
            let value = parse(&role, &text)
                .map_err(|why| Refusal::BadValue(Problem::new(format!("{key}: {why}"))))?;
            set_figure(item, &role, value);
        }
        Ok(())
    }
}

impl Items<'_> {
    fn role_of_key(&self, key: &str) -> Result<Role, Problem> {
        let folded = fold(key);
        match role_of(&folded) {
            Some(Role::Id | Role::Name(_) | Role::Category | Role::NoEffect) => Err(Problem::new(
                format!("`{key}` is no figure that bears on a result"),
            )),
            Some(role) => Ok(role.clone()),
            None => {
                // The table may have a column of its own, which the game's stats do not list.
                let mut used = self.0.iter().flat_map(|item| item.effects.keys());
                match used.find(|stat| fold(stat) == folded) {
                    Some(stat) => Ok(Role::Effect(stat.clone())),
                    None => Err(lookup::unknown("key", key, stat::known().chain(FACT_KEYS))),
                }
            }
        }
    }
}

/// An empty text is 0, as an empty cell is.
fn parse(role: &Role, text: &str) -> Result<f64, String> {
    if text.is_empty() {
        return Ok(0.0);
    }
    let value = Separators::assuming_point()
        .parse(text.trim_end_matches('%'))
        .map_err(|why| format!("`{}` {why}", shorten(text)))?;
    check_range(role, value)?;
    Ok(value)
}

/// `None` for the price of an item that is not for sale, and the freshness of one that keeps.
fn figure(item: &Item, role: &Role) -> Option<f64> {
    match role {
        Role::Price => item.price,
        Role::FreshHours => item.fresh_hours,
        Role::FreshDays => item.fresh_hours.map(|hours| hours / days_to_hours(1.0)),
        Role::Duration => Some(item.dose.duration.into()),
        Role::Effect(stat) => Some(item.effect(stat)),
        Role::Id | Role::Name(_) | Role::Category | Role::NoEffect => None,
    }
}

fn set_figure(item: &mut Item, role: &Role, value: f64) {
    let filled = (value != 0.0).then_some(value);
    match role {
        Role::Price => item.price = filled,
        Role::FreshHours => item.fresh_hours = filled,
        Role::FreshDays => item.fresh_hours = filled.map(days_to_hours),
        Role::Duration => item.dose.duration = value as u32,
        Role::Effect(stat) => {
            item.effects.insert(stat.clone(), value);
            item.effects.retain(|_, value| *value != 0.0);
        }
        Role::Id | Role::Name(_) | Role::Category | Role::NoEffect => {}
    }
    item.dose = Dose::new(&item.effects, item.dose.duration);
}
