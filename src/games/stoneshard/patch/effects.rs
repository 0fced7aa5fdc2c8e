//! What follows from changed rules: a line for each family of moved rows, told by its plainest or its largest case.

use std::collections::{BTreeMap, BTreeSet};

use crate::diff::{Cause, Comparison, Consequence, Entry, Phrase, Row, Rows};
use crate::games::stoneshard::meter::Meter;
use crate::games::stoneshard::tables::{
    GAINS, HEALTH_LOSS, REST_HUNGER, REST_THIRST, RULES, THRESHOLDS,
};
use crate::problem::Result;
use crate::table::Schema;

const IDLE_SWITCH: &str = "community.idle.enabled";

/// A row before and after.
type Moved<'a> = (Row<'a>, Row<'a>);

pub fn of_rules(comparison: &Comparison<'_>, entries: &[Entry]) -> Result<Vec<Consequence>> {
    let rules = comparison.whole(&RULES.name)?;
    let has_idle_gain = rules
        .iter()
        .flatten()
        .flat_map(Rows::iter)
        .any(|row| row.text("key") == IDLE_SWITCH && row.flag("text"));
    let moved = |schema: &Schema| {
        comparison
            .changed(&schema.name)
            .filter_map(|row| row.both())
    };
    let mut found = Vec::new();

    // The first row of a family has the least Hunger Resistance.
    let mut families = BTreeSet::new();
    let family = |(_, new): &Moved<'_>| {
        families.insert(["activity", "meter", "austerity"].map(|key| new.text(key).to_owned()))
    };
    let mut gains: Vec<_> = moved(&GAINS).filter(family).collect();
    // Walking first: it is what players plan by.
    gains.sort_by_key(|(_, new)| std::cmp::Reverse(new.text("activity")));
    found.extend(
        gains
            .into_iter()
            .map(|rows| distance(rows, has_idle_gain, entries)),
    );

    let mut families = BTreeMap::<_, Vec<_>>::new();
    moved(&THRESHOLDS).for_each(|rows| {
        families
            .entry((rows.1.text("meter"), rows.1.flag("austerity")))
            .or_default()
            .push(rows)
    });
    for family in families.values() {
        let without_wild_hunt = family
            .first()
            .filter(|(_, new)| new.number("wild_hunt_level") == Some(0.0));
        let has_moved = !causes(entries, |key| key == "wild_hunt.threshold_per_level").is_empty();
        let with_wild_hunt = family
            .last()
            .filter(|_| has_moved || without_wild_hunt.is_none());
        found.extend(
            without_wild_hunt
                .into_iter()
                .chain(with_wild_hunt)
                .map(|&rows| thresholds(rows, entries)),
        );
    }

    for (meter, rest) in [(Meter::Hunger, &REST_HUNGER), (Meter::Thirst, &REST_THIRST)] {
        let meter = meter.id();
        let about =
            |part: &str| causes(entries, |key| key.starts_with(&format!("{meter}.{part}.")));
        if let Some(rows) = largest(moved(rest), "gain_per_1000") {
            let [old, new] = figures(rows, &["gain_per_1000"]);
            let count = Phrase::Number(moved(rest).count() as f64);
            let text = Phrase::message(
                "stoneshard-patch-rest",
                [("meter", meter.into()), ("count", count), old, new],
            );
            found.push(Consequence::new(about("rest"), text));
        }
        let column = format!("{meter}_loss");
        if let Some(rows) = largest(moved(&HEALTH_LOSS), &column) {
            let ([old, new], turn) = (figures(rows, &[&column]), rows.1.figure("turn").phrase());
            let text = Phrase::message(
                "stoneshard-patch-health",
                [("meter", meter.into()), ("turn", turn), old, new],
            );
            found.push(Consequence::new(about("penalty"), text));
        }
    }
    Ok(found)
}

fn causes(entries: &[Entry], bears: impl Fn(&str) -> bool) -> Vec<Cause> {
    let all = entries.iter().enumerate().flat_map(|(entry, found)| {
        found
            .changes
            .iter()
            .enumerate()
            .map(move |(change, found)| (Cause { entry, change }, &found.stat))
    });
    all.filter(|(_, key)| bears(key))
        .map(|(cause, _)| cause)
        .collect()
}

fn differs((old, new): Moved<'_>, column: &str) -> bool {
    old.text(column) != new.text(column)
}

fn largest<'a>(rows: impl Iterator<Item = Moved<'a>>, column: &str) -> Option<Moved<'a>> {
    let sized = rows.filter_map(|(old, new)| {
        Some((
            (new.number(column)? - old.number(column)?).abs(),
            (old, new),
        ))
    });
    sized
        .filter(|(size, _)| *size > 0.0)
        .max_by(|x, y| x.0.total_cmp(&y.0))
        .map(|(_, rows)| rows)
}

/// The arguments `old` and `new`, each these columns with a stroke between them.
fn figures((old, new): Moved<'_>, columns: &[&str]) -> [(&'static str, Phrase); 2] {
    let joined = |row: Row<'_>| {
        Phrase::Joined(
            columns
                .iter()
                .map(|column| row.figure(column).phrase())
                .collect(),
            " / ",
        )
    };
    [("old", joined(old)), ("new", joined(new))]
}

/// Whether a rule sets a threshold whose column, `PREFIXstage_N`, moved in these rows.
fn moves_a_threshold(key: &str, rows: Moved<'_>, prefix: &str) -> bool {
    let own_stage = key
        .strip_prefix(rows.1.text("meter"))
        .and_then(|rest| rest.strip_prefix(".stages.")?.strip_suffix(".threshold"));
    match own_stage {
        Some(stage) => differs(rows, &format!("{prefix}stage_{stage}")),
        None => key == "austerity.threshold_bonus" && rows.1.flag("austerity"),
    }
}

/// "with Austerity, Hunger Resistance 5", or nothing for a plain character.
fn character(row: Row<'_>) -> Phrase {
    let level = |column, key| {
        row.number(column)
            .filter(|&n| n > 0.0)
            .map(|n| Phrase::message(key, [("level", Phrase::Number(n))]))
    };
    let austerity = row
        .flag("austerity")
        .then(|| Phrase::label("stoneshard-patch-rule", "austerity"));
    let traits = [
        austerity,
        level("resistance", "stoneshard-patch-resistance"),
        level("wild_hunt_level", "stoneshard-patch-wild-hunt"),
    ];
    match Vec::from_iter(traits.into_iter().flatten()) {
        none if none.is_empty() => "".into(),
        traits => Phrase::message(
            "stoneshard-patch-with",
            [("traits", Phrase::Joined(traits, ", "))],
        ),
    }
}

fn distance(rows: Moved<'_>, has_idle_gain: bool, entries: &[Entry]) -> Consequence {
    let (activity, meter) = (rows.1.text("activity"), rows.1.text("meter"));
    let source = format!(
        "{meter}.{}",
        if activity == "nightmare" {
            "sleep"
        } else {
            activity
        }
    );
    let sets_the_base = |key: &str| {
        key.starts_with(&source) || key == "nightmare_factor" && activity == "nightmare"
    };
    let sets_the_idle_gain = |key: &str| {
        key == IDLE_SWITCH
            || key.strip_prefix("community.idle.") == Some(meter)
            || key == "turns_per_hour" && rows.1.text("unit") == "hours"
    };
    let bears = |key: &str| {
        sets_the_base(key) && differs(rows, "base_gain")
            || sets_the_idle_gain(key) && has_idle_gain && activity != "hit"
            || key == "austerity.gain_factor" && rows.1.flag("austerity")
            || key == "meter_max"
                && (1..=3).any(|n| {
                    [rows.0, rows.1]
                        .iter()
                        .any(|row| row.text(&format!("to_stage_{n}")).is_empty())
                })
            || moves_a_threshold(key, rows, "to_")
    };
    let [old, new] = figures(rows, &["to_stage_1", "to_stage_2", "to_stage_3"]);
    let (activity, unit) = (
        ("activity", activity.into()),
        ("unit", rows.1.text("unit").into()),
    );
    let parts = [
        activity,
        ("meter", meter.into()),
        ("with", character(rows.1)),
        old,
        new,
        unit,
    ];
    Consequence::new(
        causes(entries, bears),
        Phrase::message("stoneshard-patch-distance", parts),
    )
}

fn thresholds(rows: Moved<'_>, entries: &[Entry]) -> Consequence {
    let has_wild_hunt = rows.1.number("wild_hunt_level") != Some(0.0);
    let mut found = causes(entries, |key| {
        has_wild_hunt && key == "wild_hunt.threshold_per_level"
    });
    found.extend(causes(entries, |key| moves_a_threshold(key, rows, "")));
    let [old, new] = figures(rows, &["stage_1", "stage_2", "stage_3"]);
    let parts = [
        ("meter", rows.1.text("meter").into()),
        ("with", character(rows.1)),
        old,
        new,
    ];
    Consequence::new(found, Phrase::message("stoneshard-patch-thresholds", parts))
}
