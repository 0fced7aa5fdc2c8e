//! Items, as templates see them.

use serde::Serialize;

use super::{Wiki, builder, item_path};
use crate::games::stoneshard::amount::Amount;
use crate::games::stoneshard::item::{Item, translated};
use crate::games::stoneshard::meter::Pair;
use crate::games::stoneshard::rules::{Activity, Character, Rates, Rules};
use crate::games::stoneshard::stat::{self, Timing};
use crate::lookup::fold;

#[derive(Serialize)]
pub(super) struct ItemView<'a> {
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
pub(super) struct EffectView<'a> {
    stat: &'a str,
    value: f64,
    timing: Timing,
}

impl<'a> EffectView<'a> {
    /// In the order of the known columns, and the unknown ones last.
    pub(super) fn list(effects: impl Iterator<Item = (&'a String, &'a f64)>) -> Vec<Self> {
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
    pub(super) fn new(item: &'a Item, rules: &'a Rules, language: &str) -> Self {
        let risks = item.risks();
        let others = item.effects.iter().filter(|(name, _)| !has_own_field(name));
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
                item.relief_per_crown(meter, rules.uses_or_one(&item.id))
            }),
            is_risky: item.is_risky(),
            is_safe: item.is_safe(),
            is_spoiled: item.is_spoiled(),
            intoxication: item.intoxication(),
            nausea_chance: risks.nausea_chance,
            poison_chance: risks.poison_chance,
            poison_duration: risks.poison_duration,
            effects: EffectView::list(others),
            note: rules
                .items
                .get(&item.id)
                .and_then(|facts| translated(&facts.note, language)),
        }
    }
}

/// Whether an [`ItemView`] has a field for this effect, so that its list of effects leaves it out.
fn has_own_field(effect: &str) -> bool {
    stat::OF_RISKS.contains(&effect) || effect == stat::HUNGER || effect == stat::THIRST
}

/// An item as every page shows it, with the wiki's own name for it.
pub(super) fn summary<'a>(wiki: &Wiki<'a>, item: &'a Item) -> ItemView<'a> {
    let name = wiki.name(item);
    let has_namesake = wiki.shared_names.contains(name);
    let words = wiki.all_names(item).join(" ");
    ItemView {
        name,
        has_namesake,
        words,
        ..ItemView::new(item, &wiki.data.rules, wiki.language())
    }
}

pub(super) fn by_name<'a>(wiki: &Wiki<'a>) -> Vec<ItemView<'a>> {
    let mut items: Vec<_> = wiki
        .data
        .items
        .iter()
        .map(|item| summary(wiki, item))
        .collect();
    items.sort_by_cached_key(|item| fold(item.name));
    items
}

/// What only an item's own page shows.
#[derive(Serialize)]
pub(super) struct Details<'a> {
    /// How many tiles of walking its net change amounts to.
    tiles: Pair<Option<f64>>,
    source: &'a str,
    /// The columns and figures that it was read from.
    definition: Vec<(&'a str, f64)>,
    /// The trip builder's query for using it and walking while it acts.
    trial: String,
}

pub(super) fn details<'a>(wiki: &Wiki<'a>, item: &'a Item) -> Details<'a> {
    let rates = Rates::new(&wiki.data.rules, Character::default());
    let tiles = Pair::each(|meter| {
        let gain = rates.unit_gain(meter, Activity::Walk);
        let net = item.dose.net(meter);
        (gain.is_positive() && net != Amount::ZERO).then(|| net.to_f64().abs() / gain.to_f64())
    });
    let mut definition = Vec::new();
    if let Some(price) = item.price {
        definition.push(("Price", price));
    }
    if let Some(hours) = item.fresh_hours {
        definition.push(("Fresh", hours));
    }
    if item.dose.duration > 0 {
        definition.push(("Duration", item.dose.duration.into()));
    }
    for (column, &value) in &item.effects {
        definition.push((column.as_str(), value));
    }
    Details {
        tiles,
        source: &item.source,
        definition,
        trial: builder::trial_query(item, rates.rules),
    }
}
