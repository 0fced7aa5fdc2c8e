//! A unit's weapons and its lists of values, put into words for its page.

use serde::Serialize;

use super::builds::BUILDS;
use super::edition::Edition;
use super::figures::{damage_per_second, reaches, shown};
use super::words::{Label, hyphenated};
use crate::combat::time::seconds;
use crate::combat::{
    EXPLOSION_SLOT, Fighter, Reason, Stat, StatList, Stats, Value as StatValue, Visibility, Weapon,
    column,
};

/// One weapon, or an explosion.
#[derive(Serialize)]
pub(super) struct WeaponCard {
    title: String,
    /// Whether the times count it, and why not.
    reason: String,
    is_counted: bool,
    facts: Vec<Fact>,
    /// The labels of its flags that are on.
    traits: Vec<String>,
    lists: Vec<ListView>,
}

/// A stat with a number in a player's units, or with a text.
#[derive(Serialize)]
pub(super) struct Fact {
    #[serde(flatten)]
    label: Label,
    value: StatValue,
}

/// A list such as a weapon's damage by category, or a unit's armour by class.
#[derive(Serialize)]
pub(super) struct ListView {
    title: String,
    /// Whether a result that rests on an entry carries †.
    is_unconfirmed: bool,
    entries: Vec<ListEntry>,
}

#[derive(Serialize)]
struct ListEntry {
    name: String,
    value: f64,
    /// The damage that follows, where the value is a multiplier.
    damage: Option<f64>,
}

pub(super) fn cards(edition: &Edition<'_>, unit: &Fighter) -> Vec<WeaponCard> {
    let weapons = unit.weapons.iter().chain(&unit.explosion);
    weapons.map(|weapon| card(edition, unit, weapon)).collect()
}

fn card(edition: &Edition<'_>, unit: &Fighter, weapon: &Weapon) -> WeaponCard {
    let words = &edition.words;
    let definition = edition.listing.roster.definition();
    let flags = shown(&definition.weapon_stats).filter(|stat| weapon.stats.flag(&stat.column));
    let mut card = WeaponCard {
        title: words.weapon_name(weapon),
        reason: words.reason(&weapon.reason),
        is_counted: weapon.reason.is_counted(),
        facts: weapon_facts(edition, unit, weapon),
        traits: flags.map(|stat| words.label(&stat.column).label).collect(),
        lists: Vec::new(),
    };
    if weapon.slot == EXPLOSION_SLOT {
        card.title = words.text("unit-explosion");
        card.reason = words.text("use-explosion");
        card.is_counted = false;
    }
    if weapon.reason != Reason::STUN {
        card.lists = lists(edition, &definition.weapon_lists, &weapon.stats);
    }
    card
}

/// Damage and pace first, then the game's other stats. A number that is 0 says nothing, and is
/// left out.
fn weapon_facts(edition: &Edition<'_>, unit: &Fighter, weapon: &Weapon) -> Vec<Fact> {
    let words = &edition.words;
    let schedule = weapon.schedule;
    let damage_column = if weapon.reason == Reason::STUN {
        "stun"
    } else {
        column::DAMAGE
    };
    let mut numbers = vec![(damage_column, f64::from(weapon.damage))];
    if weapon.slot != EXPLOSION_SLOT {
        if schedule.has_burst() {
            numbers.push((column::BURST, schedule.burst.into()));
        }
        numbers.push((column::RELOAD, seconds(schedule.reload)));
        numbers.push((
            "damage_per_second",
            damage_per_second(weapon).unwrap_or(0.0),
        ));
    }
    let mut facts = Vec::new();
    for (column, number) in numbers {
        facts.push(Fact {
            label: words.label(column),
            value: StatValue::Number(number),
        });
    }
    let mut skipped = vec![column::NAME, column::DAMAGE, column::RELOAD, column::BURST];
    if weapon.shot.is_melee {
        // A blade's range is only how far it looks for a target.
        skipped.extend(["range", "shot_speed"]);
    }
    if weapon.shot.splash_radius == 0.0 {
        skipped.extend(["area", "splash_edge"]);
    }
    for stat in shown(&edition.listing.roster.definition().weapon_stats) {
        let applies = weapon.slot != EXPLOSION_SLOT || stat.in_explosions;
        if applies && !skipped.contains(&stat.column.as_str()) {
            facts.extend(fact(edition, stat, &weapon.stats));
        }
    }
    if let Some(word) = reaches(&edition.listing, unit, weapon) {
        facts.push(Fact {
            label: words.label("reaches"),
            value: StatValue::Text(words.text(&format!("unit-reaches-{word}"))),
        });
    }
    facts.retain(|fact| fact.value != StatValue::Number(0.0));
    facts
}

/// A stat's number or text. A word such as `melee` is translated by the message `GAME-kind-WORD`.
pub(super) fn fact(edition: &Edition<'_>, stat: &Stat, stats: &Stats) -> Option<Fact> {
    let value = match stats.get(&stat.column)? {
        StatValue::Number(number) => StatValue::Number(number * stat.scale),
        StatValue::Text(text) => {
            let translated = edition
                .words
                .optional(&format!("kind-{}", hyphenated(text)));
            StatValue::Text(translated.unwrap_or_else(|| text.clone()))
        }
        StatValue::Flag(_) => return None,
    };
    Some(Fact {
        label: edition.words.label(&stat.column),
        value,
    })
}

/// The lists of numbers that `stats` has entries in.
pub(super) fn lists(edition: &Edition<'_>, declared: &[StatList], stats: &Stats) -> Vec<ListView> {
    let mut views = Vec::new();
    for list in declared {
        // Build lists have a section of their own.
        if list.value.visibility == Visibility::Hidden || list.prefix == BUILDS {
            continue;
        }
        let mut entries = Vec::new();
        for (name, value) in stats.list(&list.prefix) {
            let Some(number) = value.as_number() else {
                continue;
            };
            let derived = list
                .derived
                .as_ref()
                .map(|column| (column.compute)(stats, value));
            entries.push(ListEntry {
                name: entry_name(edition, list, name),
                value: number,
                damage: derived.and_then(|damage| damage.as_number()),
            });
        }
        if !entries.is_empty() {
            views.push(ListView {
                title: edition.words.label(&list.table).label,
                is_unconfirmed: list.is_unconfirmed,
                entries,
            });
        }
    }
    views
}

/// The message `GAME-COLUMN-ENTRY`, else the name of the unit that the entry is the id of.
/// A number is not taken for an id, since games number their classes of armour too.
fn entry_name(edition: &Edition<'_>, list: &StatList, entry: &str) -> String {
    let key = hyphenated(&format!("{}-{entry}", list.entry.column));
    if let Some(name) = edition.words.optional(&key) {
        return name;
    }
    // Where ids are numbers, an entry such as an armour class matches one only by chance.
    if entry.parse::<f64>().is_ok() {
        return format!("#{entry}");
    }
    match edition.listing.position_of(entry) {
        Some(position) if list.derived.is_none() => edition.names()[position].label.clone(),
        _ => entry.to_owned(),
    }
}
