//! One unit against another, as a row of a unit's table or a cell of a heat map shows it.

use std::collections::BTreeSet;
use std::sync::Arc;

use minijinja::value::{Enumerator, Object};
use minijinja::{Value, context};

use super::cells::{Cells, EscapedUnit, Layout};
use super::edition::Edition;
use crate::combat::battle::PairBattle;
use crate::combat::{Outcome, Pair};

/// The results of one pair. It borrows nothing, so that a template can hold it.
#[derive(Debug)]
pub(super) struct Matchup {
    pub attacker: Arc<EscapedUnit>,
    pub defender: Arc<EscapedUnit>,
    pub pair: Pair,
    /// `None` unless the tables of battles have the pair.
    pub battle: Option<PairBattle>,
    /// The hit points that the winner of the duel has left, whichever unit that is.
    pub winners_hp_left: Option<u32>,
    /// The units whose explosion the verdicts do not count.
    pub exploding: Vec<Arc<EscapedUnit>>,
}

impl Matchup {
    /// The units are given by their positions.
    pub(super) fn new(edition: &Edition<'_>, attacker: usize, defender: usize) -> Self {
        let listing = &edition.listing;
        let units = edition.escaped_units();
        let pair = listing.pair(attacker, defender);
        let mut exploding = Vec::new();
        if listing.uncounted_explosion(attacker, defender).is_some() {
            exploding.push(Arc::clone(&units[attacker]));
        }
        if attacker != defender && listing.uncounted_explosion(defender, attacker).is_some() {
            exploding.push(Arc::clone(&units[defender]));
        }
        Self {
            attacker: Arc::clone(&units[attacker]),
            defender: Arc::clone(&units[defender]),
            winners_hp_left: match pair.duel {
                Outcome::Loss => listing.pair(defender, attacker).duel_hp_left,
                _ => pair.duel_hp_left,
            },
            pair,
            battle: listing.battle(attacker, defender),
            exploding,
        }
    }

    pub(super) fn has_placeholder_cost(&self) -> bool {
        self.attacker.has_placeholder_cost || self.defender.has_placeholder_cost
    }
}

/// A note for each unit whose explosion one of `matchups` does not count. Their § links to it.
pub(super) fn explosion_notes<'a>(
    edition: &Edition<'_>,
    matchups: impl IntoIterator<Item = &'a Matchup>,
) -> Value {
    let exploding = matchups.into_iter().flat_map(|matchup| &matchup.exploding);
    let positions: BTreeSet<usize> = exploding
        .filter_map(|unit| edition.listing.position_of(&unit.raw_id))
        .collect();
    let mut notes = Vec::new();
    for position in positions {
        let explosion = edition.listing.entries[position].unit.explosion.as_ref();
        let damage = explosion.map(|explosion| explosion.damage);
        notes.push(context! { unit => edition.link(position), damage });
    }
    Value::from(notes)
}

/// The rows of a unit's table of matchups.
pub(super) fn rows(edition: &Edition<'_>, matchups: Vec<Matchup>) -> Value {
    let mut rows = Vec::with_capacity(matchups.len());
    for matchup in matchups {
        let cells = Arc::clone(&edition.cells);
        rows.push(Value::from_object(Row { matchup, cells }));
    }
    Value::from(rows)
}

/// It writes its cells only when the template asks for them, in the layout that is asked for.
#[derive(Debug)]
struct Row {
    matchup: Matchup,
    cells: Arc<Cells>,
}

impl Row {
    fn markup(&self, layout: Layout) -> Value {
        Value::from_safe_string(self.cells.table_row(&self.matchup, layout))
    }
}

impl Object for Row {
    fn get_value(self: &Arc<Self>, key: &Value) -> Option<Value> {
        self.get_value_by_str(key.as_str()?)
    }

    fn get_value_by_str(self: &Arc<Self>, key: &str) -> Option<Value> {
        match key {
            "cells" => Some(self.markup(Layout::Short)),
            "results" => Some(self.markup(Layout::Full)),
            _ => self.matchup.defender.field(key),
        }
    }

    fn enumerate(self: &Arc<Self>) -> Enumerator {
        Enumerator::Str(&[
            "id",
            "stem",
            "name",
            "side",
            "side_name",
            "words",
            "borrowed",
            "cells",
            "results",
        ])
    }
}
