//! What the trip builder's scripts compute with, and addresses that open a trip in it.

use std::collections::BTreeMap;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde::Serialize;

use super::packing::{guide_trips, pack_from_shop};
use super::{Wiki, item_path};
use crate::games::stoneshard::amount::Amount;
use crate::games::stoneshard::item::{Dose, Item, Risks};
use crate::games::stoneshard::meter::{Meter, Pair};
use crate::games::stoneshard::options::{self, OptionRange};
use crate::games::stoneshard::rules::{Activity, Character, LAST_STAGE, Rates, Rules};
use crate::games::stoneshard::trip::{Leg, MAX_TICKS, Step, simulate};
use crate::games::stoneshard::{Data, ID, plan};
use crate::lookup::fold;

/// The safety margin that the pages start with, in points of a meter.
const DEFAULT_MARGIN: f64 = 5.0;

/// The signs that steps are written with stay readable in an address.
const ENCODED_IN_STEPS: &AsciiSet = &NON_ALPHANUMERIC
    .remove(b':')
    .remove(b',')
    .remove(b'.')
    .remove(b'_')
    .remove(b'-');

#[derive(Serialize)]
pub(super) struct Builder<'a> {
    rules: &'a Rules,
    stage_names: Pair<Vec<&'a str>>,
    items: Vec<BuilderItem<'a>>,
    options: Vec<OptionRange>,
    /// The value of each option, by its name, when the address does not give it.
    defaults: BTreeMap<&'static str, f64>,
    max_ticks: u32,
    /// The options of a packing list.
    packing_options: [OptionRange; 2],
    default_margin: f64,
    /// The longest trip that gets a packing list.
    max_packing_ticks: u32,
    /// The steps that it opens with.
    example: Vec<String>,
}

#[derive(Serialize)]
struct BuilderItem<'a> {
    id: &'a str,
    name: &'a str,
    /// Its names in every language.
    names: Vec<&'a str>,
    path: String,
    dose: Dose,
    /// `None` if a packing list may not buy it.
    price: Option<f64>,
    uses: u32,
    fresh_hours: Option<f64>,
    is_water: bool,
    #[serde(flatten)]
    risks: Risks,
}

pub(super) fn builder<'a>(wiki: &Wiki<'a>) -> Builder<'a> {
    let rules = &wiki.data.rules;
    let mut items = Vec::new();
    for item in &wiki.data.items {
        items.push(BuilderItem {
            id: &item.id,
            name: wiki.name(item),
            names: wiki.all_names(item),
            path: item_path(item),
            dose: item.running_dose(),
            price: item
                .price
                .filter(|_| plan::is_bought_by_default(item, false)),
            uses: rules.uses_or_one(&item.id),
            fresh_hours: item.fresh_hours,
            is_water: item.is_water(),
            risks: item.risks(),
        });
    }
    items.sort_by_cached_key(|item| fold(item.name));
    let defaults = options::values(&Character::default());
    Builder {
        rules,
        stage_names: Pair::each(|meter| {
            (1..=LAST_STAGE)
                .map(|stage| rules.stage_name(meter, stage, wiki.language()))
                .collect()
        }),
        items,
        options: defaults.map(|(option, _)| option).into(),
        defaults: defaults.map(|(option, value)| (option.name, value)).into(),
        max_ticks: MAX_TICKS,
        packing_options: [options::MARGIN, options::CARRY],
        default_margin: DEFAULT_MARGIN,
        max_packing_ticks: plan::MAX_TRIP_TICKS,
        example: Step::texts(&example(wiki.data), rules),
    }
}

/// The first of the guide's trips that needs more than one kind of item, with its packing list. If
/// there is none, the example is a walk to the first stage.
fn example(data: &Data) -> Vec<Step<'_>> {
    let rates = Rates::new(&data.rules, Character::default());
    for trip in guide_trips(&data.rules) {
        if let Ok(packing) = pack_from_shop(data, &rates, &trip)
            && packing.purchases.len() > 1
        {
            return packing.steps;
        }
    }
    let distances = Meter::BOTH.map(|meter| rates.distances(meter, Activity::Walk)[0]);
    let tiles = distances.into_iter().flatten().min().unwrap_or(0);
    vec![Step::Do(Leg::new(Activity::Walk, tiles.min(MAX_TICKS)))]
}

/// The address that opens these steps in the trip builder, under a language's folder.
pub(crate) fn builder_path(steps: &[Step<'_>], rates: &Rates<'_>) -> String {
    format!("{ID}/trip.html?{}", query(steps, rates))
}

/// The part of the trip builder's address, after the `?`, that opens these steps.
pub(super) fn query(steps: &[Step<'_>], rates: &Rates<'_>) -> String {
    let steps = Step::texts(steps, rates.rules).join(",");
    let mut query = format!("steps={}", utf8_percent_encode(&steps, ENCODED_IN_STEPS));
    for (name, value) in options::changed(&rates.character) {
        query += &format!("&{name}={value}");
    }
    if rates.character.austerity {
        query += "&austerity=1";
    }
    query
}

/// The query for trying an item. The traveller starts hungry and thirsty enough for all its relief
/// to show, and then walks while it acts, but never into the last stage.
pub(super) fn trial_query(item: &Item, rules: &Rules) -> String {
    let mut rates = Rates::new(rules, Character::default());
    rates.character.start = Pair::each(|meter| {
        let relief = (-item.dose.instant[meter]).positive_part();
        let harm = item.dose.net(meter).positive_part();
        let highest = rates.threshold(meter, 2).min(rules.meter_max);
        (rates.threshold(meter, 1).divided(2) + relief - harm).clamp(Amount::ZERO, highest)
    });
    let mut walk = Leg::new(Activity::Walk, item.dose.duration + rules.turns_per_hour);
    loop {
        let steps = [Step::Use(item), Step::Do(walk)];
        if walk.ticks == 0 || simulate(&rates, &steps).max_health == rates.character.max_health {
            return query(&steps, &rates);
        }
        walk.ticks /= 2;
    }
}
