//! The ready packing lists, for the trips that the rules file names.

use serde::Serialize;

use super::items::{ItemView, summary};
use super::{Wiki, builder};
use crate::games::stoneshard::Data;
use crate::games::stoneshard::amount::Amount;
use crate::games::stoneshard::meter::Pair;
use crate::games::stoneshard::plan::{self, Limits, NoPlan, Packing, Supply};
use crate::games::stoneshard::rules::{Activity, Character, Rates, Rules};
use crate::games::stoneshard::trip::{Leg, Step, simulate};

#[derive(Serialize)]
pub(super) struct List<'a> {
    legs: Vec<LegView>,
    /// The trip, as `statwright plan` takes it.
    command: String,
    /// The meters at the end with nothing packed.
    unaided: Pair<Amount>,
    plan: Option<PlanView<'a>>,
    /// Whether there is no plan only because the search reached its limit.
    gave_up: bool,
    /// The trip builder's query for the plan, or for the bare trip.
    query: String,
    /// The trip builder's query for the trip with no item in it.
    bare_query: String,
}

#[derive(Serialize)]
struct LegView {
    activity: Activity,
    count: f64,
}

/// Templates unpack the tuples: `{% for item, count, cost in purchases %}`.
#[derive(Serialize)]
struct PlanView<'a> {
    cost: f64,
    /// The lower bound on the cost, if the plan is not proven cheapest.
    cost_floor: Option<f64>,
    /// Each item with its count and its cost.
    purchases: Vec<(ItemView<'a>, u32, f64)>,
    /// Each use with its turn.
    schedule: Vec<(u32, ItemView<'a>)>,
    /// The same uses, as a player can follow them.
    cues: Vec<CueView<'a>>,
    /// The meters at the end, rounded for show.
    end: Pair<f64>,
}

#[derive(Serialize)]
struct CueView<'a> {
    turn: u32,
    /// The key of the message that says when.
    message: String,
    /// The key of that message's `$verb`.
    verb: &'static str,
    level: Option<f64>,
    item: ItemView<'a>,
    uses: u32,
}

/// The trips of the rules file, which were checked when it was read.
pub(super) fn guide_trips(rules: &Rules) -> impl Iterator<Item = Vec<Leg>> {
    let texts = rules.guide.trips.iter();
    texts.filter_map(|text| plan::read_trip(text.split_whitespace(), rules).ok())
}

/// The cheapest list for a trip, from the safe items that stay fresh to its end.
pub(super) fn pack_from_shop<'a>(
    data: &'a Data,
    rates: &Rates<'_>,
    trip: &[Leg],
) -> Result<Packing<'a>, NoPlan> {
    let mut shop = Vec::new();
    for item in &data.items {
        if plan::is_bought_by_default(item, false) && plan::stays_fresh(item, &data.rules, trip) {
            shop.push(Supply::for_sale(item));
        }
    }
    plan::pack(rates, &shop, trip, &Limits::default())
}

pub(super) fn lists<'a>(wiki: &Wiki<'a>) -> Vec<List<'a>> {
    let trips = guide_trips(&wiki.data.rules);
    trips.map(|trip| list(wiki, &trip)).collect()
}

fn list<'a>(wiki: &Wiki<'a>, trip: &[Leg]) -> List<'a> {
    let rules = &wiki.data.rules;
    let rates = Rates::new(rules, Character::default());
    let bare_steps: Vec<_> = trip.iter().copied().map(Step::Do).collect();
    let legs = trip.iter().map(|leg| LegView {
        activity: leg.activity,
        count: leg.count(rules),
    });
    let packing = pack_from_shop(wiki.data, &rates, trip);
    let steps = packing.as_ref().map_or(&bare_steps, |found| &found.steps);
    List {
        legs: legs.collect(),
        command: Step::texts(&bare_steps, rules).join(" "),
        unaided: simulate(&rates, &bare_steps).meters,
        gave_up: matches!(packing, Err(NoPlan::GaveUp)),
        query: builder::query(steps, &rates),
        bare_query: builder::query(&bare_steps, &rates),
        plan: packing.ok().map(|found| plan_view(wiki, &rates, &found)),
    }
}

fn plan_view<'a>(wiki: &Wiki<'a>, rates: &Rates<'_>, packing: &Packing<'a>) -> PlanView<'a> {
    let mut purchases = Vec::new();
    for purchase in &packing.purchases {
        purchases.push((summary(wiki, purchase.item), purchase.count, purchase.cost));
    }
    let mut schedule = Vec::new();
    let mut cues = Vec::new();
    for entry in &packing.schedule {
        for _ in 0..entry.uses {
            schedule.push((entry.turn, summary(wiki, entry.item)));
        }
        cues.push(CueView {
            turn: entry.turn,
            message: entry.cue.message(),
            verb: entry.verb(),
            level: entry.cue.level(),
            item: summary(wiki, entry.item),
            uses: entry.uses,
        });
    }
    let end = Pair::each(|meter| {
        let value = packing.outcome.meters[meter];
        value.rounded(rates.places_to_show(meter, value)).to_f64()
    });
    PlanView {
        cost: packing.cost,
        cost_floor: packing.lower_bound,
        purchases,
        schedule,
        cues,
        end,
    }
}
