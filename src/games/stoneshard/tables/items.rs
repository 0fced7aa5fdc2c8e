//! Items and their effects.

use std::sync::LazyLock;

use crate::games::stoneshard::Data;
use crate::games::stoneshard::ID;
use crate::games::stoneshard::item::{ENGLISH, Item};
use crate::games::stoneshard::meter::Meter;
use crate::games::stoneshard::stat::{self, Timing};
use crate::table::Kind::{Computed, Exact, Integer, Text};
use crate::table::{Cell, Column, RowSink, Schema};

pub(crate) static ITEMS: LazyLock<Schema> = LazyLock::new(|| {
    let about =
        "Every food and drink, with what one use does. A negative change relieves the meter.";
    let columns = vec![
        Column::new("id", Text, "The game's id."),
        Column::new(
            "name",
            Text,
            "The English name, or the id where the input has no name.",
        ),
        Column::new("category", Text, "The input's `Cat` or `group`."),
        Column::new(
            "price",
            Exact,
            "Crowns for the whole item; empty if it is not for sale.",
        ),
        Column::new(
            "uses",
            Integer,
            "Uses in one item, from the rules file; 1 where that does not say.",
        ),
        Column::new(
            "fresh_hours",
            Exact,
            "Hours until it spoils; empty if it keeps.",
        ),
        Column::new("hunger", Exact, "The instant change in hunger."),
        Column::new("thirst", Exact, "The instant change in thirst."),
        Column::new(
            "duration",
            Integer,
            "Turns that its timed effects last; empty if they never run.",
        ),
        Column::new(
            "hunger_change",
            Exact,
            "The change in hunger on each of those turns.",
        ),
        Column::new(
            "thirst_change",
            Exact,
            "The change in thirst on each of those turns.",
        ),
        Column::new(
            "hunger_resistance",
            Exact,
            "Percentage points of Hunger Resistance during those turns.",
        ),
        Column::new(
            "net_hunger",
            Computed,
            "`hunger` + `hunger_change` × `duration`.",
        ),
        Column::new(
            "net_thirst",
            Computed,
            "`thirst` + `thirst_change` × `duration`.",
        ),
        Column::new("nausea_chance", Exact, "The chance of Nausea, in percent."),
        Column::new(
            "poison_chance",
            Exact,
            "The chance of Poisoning, in percent.",
        ),
        Column::new("poison_duration", Exact, "Turns that the Poisoning lasts."),
    ];
    Schema::new(ID, "items", about, 1, columns)
});

pub(super) fn items(data: &Data, row: RowSink<'_>) {
    for item in &data.items {
        row(&[
            (&item.id).into(),
            item.name(ENGLISH).into(),
            item.category.as_ref().into(),
            Cell::exact(item.price),
            data.rules.uses_or_one(&item.id).into(),
            Cell::exact(item.fresh_hours),
            Cell::Exact(item.effect(stat::HUNGER)),
            Cell::Exact(item.effect(stat::THIRST)),
            Some(item.dose.duration).filter(|&turns| turns > 0).into(),
            empty_if_zero(item, stat::HUNGER_CHANGE),
            empty_if_zero(item, stat::THIRST_CHANGE),
            empty_if_zero(item, stat::HUNGER_RESISTANCE),
            Cell::Computed(item.dose.net(Meter::Hunger).into()),
            Cell::Computed(item.dose.net(Meter::Thirst).into()),
            Cell::Exact(item.effect(stat::NAUSEA_CHANCE)),
            Cell::Exact(item.effect(stat::POISON_CHANCE)),
            empty_if_zero(item, stat::POISON_DURATION),
        ]);
    }
}

fn empty_if_zero(item: &Item, stat: &str) -> Cell<'static> {
    Cell::exact(item.effects.get(stat).copied())
}

pub(crate) static EFFECTS: LazyLock<Schema> = LazyLock::new(|| {
    let about = "Every effect of an item that `items` has no column for.";
    let columns = vec![
        Column::new("id", Text, "The item's id."),
        Column::new("effect", Text, "The column of the game's table."),
        Column::new("value", Exact, "Its figure for one use."),
        Column::new(
            "timing",
            Text,
            "`instant`; for the item's duration, `per_turn`, `points` (percentage points) or \
             `timed` (no unit); or `unknown`.",
        ),
    ];
    Schema::new(ID, "item-effects", about, 2, columns)
});

pub(super) fn effects(data: &Data, row: RowSink<'_>) {
    for item in &data.items {
        for (effect, &value) in item
            .effects
            .iter()
            .filter(|(effect, _)| !stat::is_main(effect))
        {
            row(&[
                (&item.id).into(),
                effect.into(),
                Cell::Exact(value),
                Timing::of(effect).id().into(),
            ]);
        }
    }
}
