//! The rows of a unit's matchup table.

use std::sync::Arc;

use minijinja::Value;
use minijinja::value::{Enumerator, Object};

use super::cells::escaped;
use super::listing::Entry;
use super::names::Name;
use super::wiki::Edition;
use crate::games::kingdoms::rules::{Outcome, Pair};

/// Room for a row with a mark in each cell.
const USUAL_ROW_BYTES: usize = 512;

/// What a row says of the other unit: the same on every page, so escaped once.
#[derive(Debug)]
pub struct Opponent {
    id: Value,
    stem: Value,
    name: Value,
    side_name: Value,
}

impl Opponent {
    pub fn new(entry: &Entry<'_>, name: &Name) -> Self {
        let safe = |text: &str| Value::from_safe_string(escaped(text));
        Self {
            id: safe(&entry.unit.id),
            stem: safe(&entry.stem),
            name: safe(&name.label),
            side_name: safe(&name.side),
        }
    }
}

#[derive(Debug)]
struct Row {
    opponent: Arc<Opponent>,
    /// The six `<td>`s of results.
    cells: Value,
}

impl Object for Row {
    fn get_value(self: &Arc<Self>, key: &Value) -> Option<Value> {
        self.get_value_by_str(key.as_str()?)
    }

    fn get_value_by_str(self: &Arc<Self>, key: &str) -> Option<Value> {
        let value = match key {
            "id" => &self.opponent.id,
            "stem" => &self.opponent.stem,
            "name" => &self.opponent.name,
            "side_name" => &self.opponent.side_name,
            "cells" => &self.cells,
            _ => return None,
        };
        Some(value.clone())
    }

    fn enumerate(self: &Arc<Self>) -> Enumerator {
        Enumerator::Str(&["id", "stem", "name", "side_name", "cells"])
    }
}

/// `pairs` are those of the entry at `at`.
pub fn rows(edition: &Edition<'_>, at: usize, pairs: &[Pair]) -> Value {
    let Edition { listing, cells, .. } = edition;
    let own = &listing.entries[at];
    let row = |((other, opponent), pair): ((&Entry<'_>, &Arc<Opponent>), &Pair)| {
        let winners = if pair.duel == Outcome::Loss {
            &listing.pair(other, own)
        } else {
            pair
        };
        let mut out = String::with_capacity(USUAL_ROW_BYTES);
        cells.seconds(&mut out, &pair.attack);
        cells.seconds(&mut out, &pair.reply);
        cells.duel(&mut out, pair, [&own.stem, &other.stem]);
        cells.hp_left(&mut out, pair, winners.duel_hp_left);
        cells.mana(
            &mut out,
            pair,
            own.has_placeholder_cost || other.has_placeholder_cost,
        );
        cells.ratio(&mut out, pair);
        Value::from_object(Row {
            opponent: Arc::clone(opponent),
            cells: Value::from_safe_string(out),
        })
    };
    listing
        .entries
        .iter()
        .zip(edition.opponents())
        .zip(pairs)
        .map(row)
        .collect()
}
