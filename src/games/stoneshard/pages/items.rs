//! Items, as templates see them.

use serde::Serialize;

use super::{Edition, item_path, trips};
use crate::games::stoneshard::amount::Amount;
use crate::games::stoneshard::item::{Item, translated};
use crate::games::stoneshard::meter::Pair;
use crate::games::stoneshard::rules::{Activity, Character, Rates, Rules};
use crate::games::stoneshard::stat::{self, Timing};
use crate::lookup::fold;

#[derive(Serialize)]
pub struct ItemView<'a> {
    id: &'a str,
    name: &'a str,
    /// Whether another item has the same name, so that the id must show.
    has_namesake: bool,
    /// Its names in all languages.
    words: String,
    path: String,
    category: Option<&'a str>,
    price: Option<f64>,
    /// `None` where the rules file does not know.
    pub uses: Option<u32>,
    fresh_hours: Option<f64>,
    duration: u32,
    instant: Pair<Amount>,
    per_turn: Pair<Amount>,
    later: Pair<Amount>,
    net: Pair<Amount>,
    resistance: Amount,
    /// The net relief of all its uses, for each crown of its price.
    per_crown: Pair<Option<f64>>,
    /// Whether it can cause Nausea or Poisoning.
    is_risky: bool,
    /// Whether it causes neither those nor Intoxication.
    is_safe: bool,
    is_spoiled: bool,
    intoxication: Amount,
    nausea_chance: f64,
    poison_chance: f64,
    poison_duration: f64,
    /// All but the risks and the instant changes of the meters.
    effects: Vec<EffectView<'a>>,
    note: Option<&'a str>,
}

#[derive(Serialize)]
pub struct EffectView<'a> {
    stat: &'a str,
    value: f64,
    timing: Timing,
}

impl<'a> EffectView<'a> {
    /// In the order of the known columns, and the unknown ones last.
    pub fn list(effects: impl Iterator<Item = (&'a String, &'a f64)>) -> Vec<Self> {
        let mut list: Vec<_> = effects
            .map(|(stat, &value)| Self {
                stat,
                value,
                timing: Timing::of(stat),
            })
            .collect();
        list.sort_by_cached_key(|effect| {
            stat::known()
                .position(|known| known == effect.stat)
                .unwrap_or(usize::MAX)
        });
        list
    }
}

impl<'a> ItemView<'a> {
    pub fn new(item: &'a Item, rules: &'a Rules, language: &str) -> Self {
        let [nausea_chance, poison_chance, poison_duration] = item.risks();
        let is_listed = |name: &str| {
            !stat::OF_RISKS.contains(&name) && name != stat::HUNGER && name != stat::THIRST
        };
        Self {
            id: &item.id,
            name: item.name(language),
            has_namesake: false,
            words: String::new(),
            path: item_path(item),
            category: item.category.as_deref(),
            price: item.price,
            uses: rules.uses(&item.id),
            fresh_hours: item.fresh_hours,
            duration: item.dose.duration,
            instant: item.dose.instant,
            per_turn: item.dose.per_turn,
            later: Pair::each(|meter| item.dose.later(meter)),
            net: Pair::each(|meter| item.dose.net(meter)),
            resistance: if item.dose.duration > 0 {
                item.dose.resistance
            } else {
                Amount::ZERO
            },
            per_crown: Pair::each(|meter| {
                item.relief_per_crown(meter, rules.uses(&item.id).unwrap_or(1))
            }),
            is_risky: item.is_risky(),
            is_safe: item.is_safe(),
            is_spoiled: item.is_spoiled(),
            intoxication: item.intoxication(),
            nausea_chance,
            poison_chance,
            poison_duration,
            effects: EffectView::list(item.effects.iter().filter(|(name, _)| is_listed(name))),
            note: rules
                .items
                .get(&item.id)
                .and_then(|facts| translated(&facts.note, language)),
        }
    }
}

pub fn summary<'a>(edition: &Edition<'a>, item: &'a Item) -> ItemView<'a> {
    let name = edition.name(item);
    let has_namesake = edition.shared_names.contains(name);
    let words = edition.names(item).join(" ");
    ItemView {
        name,
        has_namesake,
        words,
        ..ItemView::new(item, &edition.data.rules, edition.language())
    }
}

pub fn by_name<'a>(edition: &Edition<'a>) -> Vec<ItemView<'a>> {
    let mut items: Vec<_> = edition
        .data
        .items
        .iter()
        .map(|item| summary(edition, item))
        .collect();
    items.sort_by_cached_key(|item| fold(item.name));
    items
}

/// What only an item's own page shows.
#[derive(Serialize)]
pub struct Details<'a> {
    /// How many tiles of walking its net change amounts to.
    tiles: Pair<Option<f64>>,
    source: &'a str,
    /// The columns and figures that it was read from.
    definition: Vec<(&'a str, f64)>,
    /// The trip builder's query for using it and walking while it acts.
    trial: String,
}

pub fn details<'a>(edition: &Edition<'a>, item: &'a Item) -> Details<'a> {
    let rates = Rates::new(&edition.data.rules, Character::default());
    let tiles = Pair::each(|meter| {
        let (gain, net) = (rates.unit_gain(meter, Activity::Walk), item.dose.net(meter));
        (gain.is_positive() && net != Amount::ZERO).then(|| net.to_f64().abs() / gain.to_f64())
    });
    let duration = Some(f64::from(item.dose.duration)).filter(|&turns| turns > 0.0);
    let facts = [
        ("Price", item.price),
        ("Fresh", item.fresh_hours),
        ("Duration", duration),
    ];
    let facts = facts
        .into_iter()
        .filter_map(|(column, value)| Some((column, value?)));
    let definition = facts
        .chain(
            item.effects
                .iter()
                .map(|(stat, &value)| (stat.as_str(), value)),
        )
        .collect();
    Details {
        tiles,
        source: &item.source,
        definition,
        trial: trips::trial(item, rates.rules),
    }
}
