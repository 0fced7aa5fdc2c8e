//! Battles on the site: the battle page's data, a unit's counters, and the method's conventions.
//! The battle page fights in the browser, with `templates/combat/assets/battle-simulator.js`.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::Arc;

use minijinja::{Value, context};
use serde::Serialize;

use super::edition::Edition;
use super::listing::Listing;
use super::words::hyphenated;
use crate::combat::Roster;
use crate::combat::battle::Counter;
use crate::output::OutputFile;
use crate::render::{script, view};

/// How many of the units that a unit counters its page names.
const MAX_TARGETS: usize = 6;
/// A game with more factions than this gets a summary of the counters that most of them have.
const MAX_FACTIONS_IN_FULL: usize = 8;
const MAX_COMMON_COUNTERS: usize = 6;

/// What the battle page loads for one unit.
#[derive(Serialize)]
pub(super) struct BattleData {
    rules: Value,
    unit: Value,
    /// The names of its weapons, by slot.
    weapons: BTreeMap<String, String>,
}

impl BattleData {
    /// `index` is the unit's index in the roster.
    pub(super) fn new(roster: &Roster, index: usize) -> Self {
        let battles = roster.battles();
        let mut weapons = BTreeMap::new();
        for weapon in &roster.units[index].weapons {
            weapons.insert(weapon.slot.to_string(), weapon.name.clone());
        }
        Self {
            rules: view(&battles.script_rules()),
            unit: view(&battles.script_unit(index)),
            weapons,
        }
    }
}

pub(super) fn data_file<'a>(listing: &Arc<Listing<'a>>, position: usize) -> OutputFile<'a> {
    let entry = &listing.entries[position];
    let name = format!("{}/battle/{}", listing.roster.scope(), entry.stem);
    let source = listing.data.source(listing.roster, entry.unit).shown;
    let roster = listing.roster;
    let index = entry.index;
    OutputFile::whole(format!("data/{name}.js"), source, move || {
        Ok(script(&name, &BattleData::new(roster, index)))
    })
}

/// The variable `battles`: whether the rule set has tables of battles, and if not, why.
pub(super) fn status(listing: &Listing<'_>) -> Value {
    let battles = listing.roster.battles();
    context! {
        tabled => battles.is_tabled(),
        skipped => battles.is_skipped(),
        needs_import => battles.needs_import(),
    }
}

/// The paragraphs of the method page that state the conventions of battles.
pub(super) fn conventions(edition: &Edition<'_>) -> Value {
    let words = &edition.words;
    let arguments = edition
        .listing
        .roster
        .battles()
        .method_arguments(&words.language);
    let mut paragraphs = Vec::new();
    for number in 1.. {
        let key = format!("battle-method-{number}");
        if !words.has(&key) {
            break;
        }
        paragraphs.push(words.format(&key, &arguments));
    }
    context! { battle_conventions => view(&paragraphs) }
}

/// The variable `answers` of a unit's page. It is `None` for a unit that the tables do not fight.
pub(super) fn answers(edition: &Edition<'_>, position: usize) -> Option<Value> {
    let listing = &edition.listing;
    let battles = listing.roster.battles();
    let index = listing.entries[position].index;
    if !battles.is_tabled() || !battles.takes_part(index) {
        return None;
    }
    let counters = battles.counters(index);
    let mut factions = Vec::new();
    for code in battles.factions() {
        let Some(faction) = listing.faction_position(code) else {
            continue;
        };
        let own = counters.iter().filter(|counter| counter.faction == code);
        let own = own.filter_map(|counter| counter_view(edition, counter, counter.unit));
        factions.push(context! {
            faction => edition.faction_link(faction),
            counters => own.collect::<Value>(),
        });
    }
    let has_many_factions = factions.len() > MAX_FACTIONS_IN_FULL;
    let best_targets = battles.best_targets(index);
    let targets = best_targets
        .iter()
        .filter_map(|win| counter_view(edition, win, win.target));
    Some(context! {
        factions => Value::from(factions),
        common => has_many_factions.then(|| common_counters(edition, counters)),
        targets => targets.take(MAX_TARGETS).collect::<Value>(),
    })
}

/// The counters that the most factions list.
fn common_counters(edition: &Edition<'_>, counters: &[Counter]) -> Value {
    let mut by_unit: BTreeMap<usize, Vec<&Counter>> = BTreeMap::new();
    for counter in counters {
        by_unit.entry(counter.unit).or_default().push(counter);
    }
    let mut listings: Vec<_> = by_unit.into_values().collect();
    listings.sort_by_key(|same| Reverse(same.len()));
    let views = listings
        .iter()
        .filter_map(|same| counter_view(edition, same[0], same[0].unit));
    views.take(MAX_COMMON_COUNTERS).collect()
}

/// One line of a list of counters or of targets, which names the roster's unit `named`. It is
/// `None` if the site hides either unit.
fn counter_view(edition: &Edition<'_>, counter: &Counter, named: usize) -> Option<Value> {
    let listing = &edition.listing;
    let winner = &listing.entries[listing.position_of_index(counter.unit)?];
    let loser = &listing.entries[listing.position_of_index(counter.target)?];
    let reason = format!("battle-reason-{}", hyphenated(counter.reason.as_str()));
    let query = format!(
        "a={}:{}&b={}:{}",
        winner.stem, counter.count, loser.stem, counter.against
    );
    Some(context! {
        unit => edition.link(listing.position_of_index(named)?),
        reason => edition.words.text(&reason),
        count => counter.count,
        against => counter.against,
        if_target_stands => counter.if_target_stands,
        partial => counter.partial,
        query,
    })
}
