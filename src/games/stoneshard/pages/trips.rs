//! The trip builder's data and the ready packing lists.

use std::collections::BTreeMap;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde::Serialize;

use super::items::{ItemView, summary};
use super::{Edition, item_path};
use crate::games::stoneshard::Data;
use crate::games::stoneshard::amount::Amount;
use crate::games::stoneshard::item::{Dose, Item};
use crate::games::stoneshard::meter::{Meter, Pair};
use crate::games::stoneshard::options::{OPTION_RANGES, OptionRange};
use crate::games::stoneshard::plan::{self, NoPlan, Packing, Supply};
use crate::games::stoneshard::rules::{Activity, Character, Rates, Rules, SEVERE};
use crate::games::stoneshard::trip::{MAX_TICKS, Step, simulate};
use crate::lookup::fold;

/// The signs that steps are written with stay readable.
const ENCODED_IN_STEPS: &AsciiSet = &NON_ALPHANUMERIC
    .remove(b':')
    .remove(b',')
    .remove(b'.')
    .remove(b'_')
    .remove(b'-');

/// The trip builder's query for these steps.
pub fn query(steps: &[Step<'_>], rules: &Rules) -> String {
    let texts: Vec<_> = steps.iter().map(|step| step.text(rules)).collect();
    format!(
        "steps={}",
        utf8_percent_encode(&texts.join(","), ENCODED_IN_STEPS)
    )
}

/// The trip builder's query for trying an item. The traveller starts hungry and thirsty enough for
/// all its relief to show, and then walks while it acts, but never into the last stage.
pub fn trial(item: &Item, rules: &Rules) -> String {
    let thresholds = Rates::new(rules, Character::default()).thresholds;
    let start = Pair::each(|meter| {
        let [first, second, _] = thresholds[meter];
        let relief = (-item.dose.instant[meter]).positive_part();
        let harm = item.dose.net(meter).positive_part();
        (first.divided(2) + relief - harm).clamp(Amount::ZERO, second.min(rules.meter_max))
    });
    let rates = Rates::new(
        rules,
        Character {
            start,
            ..Character::default()
        },
    );
    let mut tiles = item.dose.duration + rules.turns_per_hour;
    let mut steps = [Step::Use(item), Step::Do(Activity::Walk, tiles)];
    while tiles > 0 && simulate(&rates, &steps).max_health < rates.character.max_health {
        tiles /= 2;
        steps[1] = Step::Do(Activity::Walk, tiles);
    }
    format!(
        "{}&hunger={}&thirst={}",
        query(&steps, rules),
        start.hunger,
        start.thirst
    )
}

/// The cheapest list for a trip, from the safe items that stay fresh to its end.
fn pack_from_shop<'a>(
    data: &'a Data,
    rates: &Rates<'_>,
    activities: &[(Activity, u32)],
) -> Result<Packing<'a>, NoPlan> {
    let mut shop = Vec::new();
    for item in &data.items {
        let is_fit = plan::unfit(item, false).is_none() && plan::is_bought_by_default(item, false);
        if is_fit && plan::keeps(item, &data.rules, activities) {
            shop.push(Supply {
                item,
                owned: 0,
                price: item.price,
            });
        }
    }
    plan::pack(rates, &shop, activities, 1)
}

/// The steps that the trip builder opens with: the first of the guide's trips that needs more than
/// one kind of item, with its packing list. If there is none, it is a walk to the first stage.
fn example(data: &Data) -> Vec<Step<'_>> {
    let rates = Rates::new(&data.rules, Character::default());
    for trip in &data.rules.guide.trips {
        if let Ok(activities) = plan::trip(trip.split_whitespace(), &data.rules)
            && let Ok(packing) = pack_from_shop(data, &rates, &activities)
            && packing.purchases.len() > 1
        {
            return packing.steps;
        }
    }
    let distances = Meter::BOTH.map(|meter| rates.distances(meter, Activity::Walk)[0]);
    let tiles = distances.into_iter().flatten().min().unwrap_or(0);
    vec![Step::Do(Activity::Walk, tiles.min(MAX_TICKS))]
}

#[derive(Serialize)]
pub struct Builder<'a> {
    rules: &'a Rules,
    stage_names: Pair<Vec<&'a str>>,
    items: Vec<Usable<'a>>,
    options: [OptionRange; 8],
    defaults: BTreeMap<&'static str, f64>,
    max_ticks: u32,
    /// The steps that it opens with.
    example: Vec<String>,
}

#[derive(Serialize)]
struct Usable<'a> {
    id: &'a str,
    name: &'a str,
    names: Vec<&'a str>,
    path: String,
    dose: Dose,
    /// The chances of Nausea and Poisoning, and the turns of Poisoning.
    risks: [f64; 3],
}

pub fn builder<'a>(edition: &Edition<'a>) -> Builder<'a> {
    let rules = &edition.data.rules;
    let usable = |item: &'a Item| Usable {
        id: &item.id,
        name: edition.name(item),
        names: edition.names(item),
        path: item_path(item),
        dose: item.running_dose(),
        risks: item.risks(),
    };
    let mut items: Vec<_> = edition.data.items.iter().map(usable).collect();
    items.sort_by_cached_key(|item| fold(item.name));
    Builder {
        rules,
        stage_names: Pair::each(|meter| {
            (1..=SEVERE)
                .map(|stage| rules.stage_name(meter, stage, edition.language()))
                .collect()
        }),
        items,
        options: OPTION_RANGES,
        defaults: Character::default().options().into(),
        max_ticks: MAX_TICKS,
        example: example(edition.data)
            .iter()
            .map(|step| step.text(rules))
            .collect(),
    }
}

#[derive(Serialize)]
pub struct List<'a> {
    legs: Vec<Leg>,
    /// The trip, as `statwright plan` takes it.
    command: String,
    /// The meters at the end with nothing packed.
    unaided: Pair<Amount>,
    plan: Option<PlanView<'a>>,
    /// With no plan: whether the search only reached its limit.
    gave_up: bool,
    /// The trip builder's query for the plan, or for the bare trip.
    query: String,
}

#[derive(Serialize)]
struct Leg {
    activity: Activity,
    count: f64,
}

#[derive(Serialize)]
struct PlanView<'a> {
    cost: f64,
    cost_floor: Option<f64>,
    /// Each item with its count and cost.
    purchases: Vec<(ItemView<'a>, u32, f64)>,
    /// Each use with its turn.
    schedule: Vec<(u32, ItemView<'a>)>,
    end: Pair<f64>,
}

pub fn lists<'a>(edition: &Edition<'a>) -> Vec<List<'a>> {
    let rules = &edition.data.rules;
    let rates = Rates::new(rules, Character::default());
    let list = |activities: Vec<(Activity, u32)>| {
        let packing = pack_from_shop(edition.data, &rates, &activities);
        let bare: Vec<_> = activities
            .iter()
            .map(|&(activity, ticks)| Step::Do(activity, ticks))
            .collect();
        List {
            legs: activities
                .iter()
                .zip(&bare)
                .map(|(&(activity, _), step)| Leg {
                    activity,
                    count: step.count(rules),
                })
                .collect(),
            command: bare
                .iter()
                .map(|step| step.text(rules))
                .collect::<Vec<_>>()
                .join(" "),
            unaided: simulate(&rates, &bare).meters,
            gave_up: matches!(packing, Err(NoPlan::GaveUp)),
            query: query(
                packing.as_ref().map_or(&bare, |packing| &packing.steps),
                rules,
            ),
            plan: packing
                .ok()
                .map(|packing| plan_view(edition, &rates, &packing)),
        }
    };
    rules
        .guide
        .trips
        .iter()
        .filter_map(|trip| plan::trip(trip.split_whitespace(), rules).ok())
        .map(list)
        .collect()
}

fn plan_view<'a>(edition: &Edition<'a>, rates: &Rates<'_>, packing: &Packing<'a>) -> PlanView<'a> {
    let (mut turn, mut schedule) = (0, Vec::new());
    for step in &packing.steps {
        turn += step.turns();
        if let Step::Use(item) = step {
            schedule.push((turn, summary(edition, item)));
        }
    }
    let purchases = packing
        .purchases
        .iter()
        .map(|bought| (summary(edition, bought.item), bought.count, bought.cost));
    PlanView {
        cost: packing.cost,
        cost_floor: packing.cost_floor,
        purchases: purchases.collect(),
        schedule,
        end: Pair::each(|meter| rates.rounded(meter, packing.outcome.meters[meter])),
    }
}
