//! Stages, their thresholds and their consequences, and the rules file itself.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde_json::Value;

use crate::games::stoneshard::ID;
use crate::games::stoneshard::item::{ENGLISH, translated};
use crate::games::stoneshard::meter::{Meter, Pair};
use crate::games::stoneshard::rules::{Character, LAST_STAGE, Rates, Rules};
use crate::games::stoneshard::stat::Timing;
use crate::table::Kind::{Computed, Exact, Flag, Integer, Text};
use crate::table::{Cell, Column, RowSink, Schema};

const TURNS_LISTED: u32 = 200;

fn meter_column() -> Column {
    Column::new("meter", Text, "`hunger` or `thirst`.")
}

fn stage_column() -> Column {
    Column::new("stage", Integer, "1 to 3. A stage replaces the one before.")
}

pub(super) static STAGES: LazyLock<Schema> = LazyLock::new(|| {
    let about = "The three stages of each meter.";
    let columns = vec![
        meter_column(),
        stage_column(),
        Column::new("name", Text, "Its English name."),
        Column::new(
            "threshold",
            Exact,
            "The stage starts when the meter is at or above this, by default.",
        ),
        Column::new("blocks_rest", Flag, "Whether Rest Mode is blocked."),
        Column::new(
            "penalty_every_turns",
            Integer,
            "Turns between two losses of Max Health.",
        ),
        Column::new(
            "penalty_percent",
            Exact,
            "Each loss, in percent of Max Health at that moment.",
        ),
    ];
    Schema::new(ID, "stages", about, 2, columns)
});

pub(super) fn stages(rules: &Rules, row: RowSink<'_>) {
    for meter in Meter::BOTH {
        for (number, stage) in (1..).zip(&rules.meter(meter).stages) {
            let penalty = (number == LAST_STAGE).then_some(&rules.meter(meter).penalty);
            row(&[
                meter.id().into(),
                number.into(),
                translated(&stage.name, ENGLISH).into(),
                Cell::Exact(stage.threshold.into()),
                penalty.is_some().into(),
                penalty.map(|penalty| penalty.every_turns).into(),
                Cell::exact(penalty.map(|penalty| penalty.percent)),
            ]);
        }
    }
}

pub(super) static MODIFIERS: LazyLock<Schema> = LazyLock::new(|| {
    let about = "What each stage does to the character.";
    let columns = vec![
        meter_column(),
        stage_column(),
        Column::new(
            "effect",
            Text,
            "The stat, as the item table names it. `Fatigue_Gain` is Fatigue Resistance.",
        ),
        Column::new("value", Exact, "The modifier."),
        Column::new(
            "timing",
            Text,
            "As in `item-effects`: `points` are percentage points.",
        ),
    ];
    Schema::new(ID, "stage-modifiers", about, 3, columns)
});

pub(super) fn modifiers(rules: &Rules, row: RowSink<'_>) {
    for meter in Meter::BOTH {
        for (number, stage) in (1_u8..).zip(&rules.meter(meter).stages) {
            for (stat, &value) in &stage.modifiers {
                row(&[
                    meter.id().into(),
                    number.into(),
                    stat.into(),
                    Cell::Exact(value),
                    Timing::of(stat).id().into(),
                ]);
            }
        }
    }
}

pub(crate) static THRESHOLDS: LazyLock<Schema> = LazyLock::new(|| {
    let about = "Where each stage starts, by Austerity and Wild Hunt level.";
    let columns = vec![
        meter_column(),
        Column::new("austerity", Flag, "Whether the character has Austerity."),
        Column::new(
            "wild_hunt_level",
            Integer,
            "The level of a character with Wild Hunt; 0 without it.",
        ),
        Column::new("stage_1", Computed, "The first threshold."),
        Column::new("stage_2", Computed, "The second threshold."),
        Column::new("stage_3", Computed, "The third threshold."),
    ];
    Schema::new(ID, "thresholds", about, 3, columns)
});

pub(super) fn thresholds(rules: &Rules, row: RowSink<'_>) {
    for meter in Meter::BOTH {
        for austerity in [false, true] {
            for wild_hunt in 0..=rules.wild_hunt.levels_listed {
                let rates = Rates::new(
                    rules,
                    Character {
                        austerity,
                        wild_hunt,
                        ..Character::default()
                    },
                );
                let [first, second, third] =
                    rates.thresholds[meter].map(|value| Cell::Computed(value.into()));
                row(&[
                    meter.id().into(),
                    austerity.into(),
                    wild_hunt.into(),
                    first,
                    second,
                    third,
                ]);
            }
        }
    }
}

pub(crate) static HEALTH_LOSS: LazyLock<Schema> = LazyLock::new(|| {
    let about =
        "How much Max Health is lost at the last stage. The losses compound and are not rounded.";
    let columns = vec![
        Column::new("turn", Integer, "Turns that have ended at the last stage."),
        Column::new("hunger_loss", Computed, "Percent lost to hunger alone."),
        Column::new("thirst_loss", Computed, "Percent lost to thirst alone."),
        Column::new(
            "both_loss",
            Computed,
            "Percent lost with both meters at the last stage.",
        ),
    ];
    Schema::new(ID, "max-health-loss", about, 1, columns)
});

pub(super) fn health_loss(rules: &Rules, row: RowSink<'_>) {
    for turn in 1..=TURNS_LISTED {
        let left = Pair::each(|meter| rules.meter(meter).penalty.share_left_at(turn));
        row(&[
            turn.into(),
            percent_lost(left.hunger),
            percent_lost(left.thirst),
            percent_lost(left.hunger * left.thirst),
        ]);
    }
}

fn percent_lost(share_left: f64) -> Cell<'static> {
    Cell::Computed(100.0 - 100.0 * share_left)
}

pub(crate) static RULES: LazyLock<Schema> = LazyLock::new(|| {
    let about = "Every figure, switch, name and note of the rules file.";
    let columns = vec![
        Column::new(
            "key",
            Text,
            "Its path in the file, with stages counted from 1: `hunger.stages.3.threshold`.",
        ),
        Column::new("value", Exact, "The figure, if it is a number."),
        Column::new(
            "text",
            Text,
            "The name or note, or `true` or `false` for a switch.",
        ),
    ];
    Schema::new(ID, "rules", about, 1, columns)
});

pub(super) fn figures(rules: &Rules, row: RowSink<'_>) {
    let tree = serde_json::to_value(rules).unwrap_or_default();
    let mut leaves = BTreeMap::new();
    flatten("", &tree, &mut leaves);
    for (key, value) in &leaves {
        let switch = value.as_bool().map(|on| if on { "true" } else { "false" });
        row(&[
            key.into(),
            Cell::exact(value.as_f64()),
            value.as_str().or(switch).into(),
        ]);
    }
}

/// Adds each figure, switch and text under `value` to `leaves`, by its dotted path.
fn flatten<'a>(path: &str, value: &'a Value, leaves: &mut BTreeMap<String, &'a Value>) {
    match value {
        Value::Null => {}
        Value::Object(map) => {
            for (key, inner) in map {
                flatten(&format!("{path}{key}."), inner, leaves);
            }
        }
        Value::Array(list) => {
            for (number, inner) in (1..).zip(list) {
                flatten(&format!("{path}{number}."), inner, leaves);
            }
        }
        _ => {
            leaves.insert(path.trim_end_matches('.').to_owned(), value);
        }
    }
}
