//! What each activity adds to the meters.

use std::sync::LazyLock;

use crate::games::stoneshard::ID;
use crate::games::stoneshard::amount::Amount;
use crate::games::stoneshard::meter::Meter;
use crate::games::stoneshard::rules::{Activity, Character, Rates, Rules};
use crate::table::Kind::{Computed, Exact, Flag, Integer, Text};
use crate::table::{Cell, Column, RowSink, Schema};

/// The values of Hunger Resistance that are listed.
const RESISTANCES: [u32; 12] = [0, 5, 10, 15, 20, 25, 30, 40, 50, 60, 75, 100];
/// The ratios are listed in steps of one twentieth.
const RATIO_STEPS: u32 = 20;

pub(crate) static GAINS: LazyLock<Schema> = LazyLock::new(|| {
    let about = "Each source of gain with its reductions, and the distance from 0 to each stage. \
                 Rest is at full health and energy.";
    let columns = vec![
        Column::new(
            "activity",
            Text,
            "`hit`, `nightmare`, `rest`, `sleep` or `walk`.",
        ),
        Column::new("meter", Text, "`hunger` or `thirst`."),
        Column::new(
            "resistance",
            Integer,
            "Hunger Resistance, which does nothing for thirst.",
        ),
        Column::new(
            "austerity",
            Flag,
            "Whether the character has Austerity, which also moves the thresholds.",
        ),
        Column::new(
            "unit",
            Text,
            "What the activity is counted in: `tiles`, `events`, `hours` or `turns`.",
        ),
        Column::new(
            "base_gain",
            Exact,
            "The gain of one unit before reductions.",
        ),
        Column::new(
            "gain_per_1000",
            Computed,
            "The gain of a thousand units after reductions.",
        ),
        Column::new(
            "to_stage_1",
            Integer,
            "Whole units until the first stage; empty if it never comes.",
        ),
        Column::new("to_stage_2", Integer, "Whole units until the second stage."),
        Column::new("to_stage_3", Integer, "Whole units until the third stage."),
    ];
    Schema::new(ID, "gains", about, 4, columns)
});

pub(super) fn gains(rules: &Rules, row: RowSink<'_>) {
    let mut activities = Activity::WITH_GAIN;
    activities.sort_by_key(|activity| activity.id());
    for activity in activities {
        for meter in Meter::BOTH {
            for resistance in RESISTANCES {
                for austerity in [false, true] {
                    let character = Character {
                        resistance: Amount::ONE.times(resistance),
                        austerity,
                        ..Character::default()
                    };
                    row(&gain_cells(&Rates::new(rules, character), activity, meter));
                }
            }
        }
    }
}

fn gain_cells(rates: &Rates<'_>, activity: Activity, meter: Meter) -> [Cell<'static>; 10] {
    let [first, second, third] = rates.distances(meter, activity).map(Cell::from);
    [
        activity.id().into(),
        meter.id().into(),
        rates.character.resistance.whole().into(),
        rates.character.austerity.into(),
        activity.unit().into(),
        Cell::Exact(rates.base_gain(meter, activity).into()),
        Cell::Computed(rates.unit_gain(meter, activity).times(1000).into()),
        first,
        second,
        third,
    ]
}

fn gain_column() -> Column {
    Column::new("gain", Computed, "The gain of one turn, before reductions.")
}

fn gain_per_1000_column() -> Column {
    Column::new("gain_per_1000", Computed, "The gain of a thousand turns.")
}

fn capped_column() -> Column {
    Column::new("capped", Flag, "Whether the gain is at its cap.")
}

pub(crate) static REST_HUNGER: LazyLock<Schema> = LazyLock::new(|| {
    let about = "Hunger gained in Rest Mode.";
    let columns = vec![
        Column::new("health_ratio", Exact, "Current health, from 0 to 1."),
        Column::new(
            "health_limit_ratio",
            Exact,
            "The health limit, from 0 to 1.",
        ),
        gain_column(),
        gain_per_1000_column(),
        capped_column(),
    ];
    Schema::new(ID, "rest-hunger", about, 2, columns)
});

pub(super) fn rest_hunger(rules: &Rules, row: RowSink<'_>) {
    for health in ratios() {
        for limit in ratios() {
            let [gain, per_1000, capped] = rest_cells(rules, Meter::Hunger, health + limit);
            row(&[
                Cell::Exact(health.into()),
                Cell::Exact(limit.into()),
                gain,
                per_1000,
                capped,
            ]);
        }
    }
}

pub(crate) static REST_THIRST: LazyLock<Schema> = LazyLock::new(|| {
    let about = "Thirst gained in Rest Mode.";
    let columns = vec![
        Column::new("energy_ratio", Exact, "Current energy, from 0 to 1."),
        gain_column(),
        gain_per_1000_column(),
        capped_column(),
    ];
    Schema::new(ID, "rest-thirst", about, 1, columns)
});

pub(super) fn rest_thirst(rules: &Rules, row: RowSink<'_>) {
    for energy in ratios() {
        let [gain, per_1000, capped] = rest_cells(rules, Meter::Thirst, energy);
        row(&[Cell::Exact(energy.into()), gain, per_1000, capped]);
    }
}

fn ratios() -> impl Iterator<Item = Amount> {
    (0..=RATIO_STEPS).map(|step| Amount::ONE.times(step).divided(RATIO_STEPS))
}

fn rest_cells(rules: &Rules, meter: Meter, ratios: Amount) -> [Cell<'static>; 3] {
    let rest = &rules.meter(meter).rest;
    let gain = rest.gain(ratios);
    [
        Cell::Computed(gain.into()),
        Cell::Computed(gain.times(1000).into()),
        (gain == rest.cap).into(),
    ]
}
