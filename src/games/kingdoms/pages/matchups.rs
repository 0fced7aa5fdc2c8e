//! The rows of a unit's matchup table.

use std::sync::Arc;

use minijinja::Value;
use minijinja::value::{Enumerator, Object};

use super::cells::escaped;
use super::listing::Entry;
use super::names::Name;
use super::wiki::Edition;
use crate::games::kingdoms::rules::{Outcome, Pair};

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
        Self { id: safe(&entry.unit.id), stem: safe(&entry.stem), name: safe(&name.label), side_name: safe(&name.side) }
    }
}

/// Each result is a whole `<td>`.
#[derive(Debug)]
struct Row {
    opponent: Arc<Opponent>,
    destroys: Value,
    destroyed: Value,
    duel: Value,
    hp_left: Value,
    mana: Value,
    ratio: Value,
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
            "destroys" => &self.destroys,
            "destroyed" => &self.destroyed,
            "duel" => &self.duel,
            "hp_left" => &self.hp_left,
            "mana" => &self.mana,
            "ratio" => &self.ratio,
            _ => return None,
        };
        Some(value.clone())
    }

    fn enumerate(self: &Arc<Self>) -> Enumerator {
        Enumerator::Str(&[
            "id",
            "stem",
            "name",
            "side_name",
            "destroys",
            "destroyed",
            "duel",
            "hp_left",
            "mana",
            "ratio",
        ])
    }
}

/// `pairs` are those of the entry at `at`.
pub fn rows(edition: &Edition<'_>, at: usize, pairs: &[Pair]) -> Value {
    let Edition { listing, cells, .. } = edition;
    let own = &listing.entries[at];
    let row = |((other, opponent), pair): ((&Entry<'_>, &Arc<Opponent>), &Pair)| {
        let winners = if pair.duel == Outcome::Loss { &listing.pair(other, own) } else { pair };
        Value::from_object(Row {
            opponent: Arc::clone(opponent),
            destroys: cells.seconds(&pair.attack),
            destroyed: cells.seconds(&pair.reply),
            duel: cells.duel(pair, [&own.stem, &other.stem]),
            hp_left: cells.hp_left(pair, winners.duel_hp_left),
            mana: cells.mana(pair, own.has_placeholder_cost || other.has_placeholder_cost),
            ratio: cells.ratio(pair),
        })
    };
    listing.entries.iter().zip(edition.opponents()).zip(pairs).map(row).collect()
}
