//! What follows from changed rules.
//!
//! One changed rule can move hundreds of rows in the tables. So the rows are grouped, for example
//! by activity and meter, and each group gets one line. That line tells of the group's plainest
//! row, or of its largest change, and names the rules that caused it.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use crate::diff::{Cause, Comparison, Consequence, Entry, Phrase, Row, Rows};
use crate::games::stoneshard::meter::Meter;
use crate::games::stoneshard::tables::{
    GAINS, HEALTH_LOSS, REST_HUNGER, REST_THIRST, RULES, THRESHOLDS,
};
use crate::problem::Result;
use crate::table::Schema;

const IDLE_SWITCH: &str = "community.idle.enabled";
const WILD_HUNT_RULE: &str = "wild_hunt.threshold_per_level";
const DISTANCE_COLUMNS: [&str; 3] = ["to_stage_1", "to_stage_2", "to_stage_3"];
const THRESHOLD_COLUMNS: [&str; 3] = ["stage_1", "stage_2", "stage_3"];

/// A row that both versions have, and that differs between them.
#[derive(Clone, Copy)]
struct ChangedRow<'a> {
    old: Row<'a>,
    new: Row<'a>,
}

impl ChangedRow<'_> {
    fn differs(self, column: &str) -> bool {
        self.old.text(column) != self.new.text(column)
    }

    /// How far a column's number moved, in either direction.
    fn distance(self, column: &str) -> f64 {
        match (self.old.number(column), self.new.number(column)) {
            (Some(old), Some(new)) => (new - old).abs(),
            _ => 0.0,
        }
    }

    fn has_wild_hunt(self) -> bool {
        self.new.number("wild_hunt_level") != Some(0.0)
    }
}

/// `entries` are the changed rules, which the consequences name as their causes.
pub(super) fn of_rules(comparison: &Comparison<'_>, entries: &[Entry]) -> Result<Vec<Consequence>> {
    let mut consequences = distances(comparison, entries)?;
    consequences.extend(thresholds(comparison, entries));
    for meter in Meter::BOTH {
        consequences.extend(rest_gain(comparison, entries, meter));
        consequences.extend(health_loss(comparison, entries, meter));
    }
    Ok(consequences)
}

/// A line for each activity, meter and Austerity whose distances to the stages moved.
fn distances(comparison: &Comparison<'_>, entries: &[Entry]) -> Result<Vec<Consequence>> {
    // The first row of each group has the least Hunger Resistance.
    let mut rows = changed_rows(comparison, &GAINS);
    let mut groups = BTreeSet::new();
    rows.retain(|row| {
        groups.insert(["activity", "meter", "austerity"].map(|key| row.new.text(key)))
    });
    // This puts walking first, which is what players plan by.
    rows.sort_by_key(|row| Reverse(row.new.text("activity")));

    let has_idle_gain = has_idle_gain(comparison)?;
    let mut consequences = Vec::new();
    for row in rows {
        let text = Phrase::message(
            "stoneshard-patch-distance",
            [
                ("activity", row.new.text("activity").into()),
                ("meter", row.new.text("meter").into()),
                ("with", character(row.new)),
                ("old", figures(row.old, &DISTANCE_COLUMNS)),
                ("new", figures(row.new, &DISTANCE_COLUMNS)),
                ("unit", row.new.text("unit").into()),
            ],
        );
        let causes = causes(entries, |key| moves_a_distance(key, row, has_idle_gain));
        consequences.push(Consequence::new(causes, text));
    }
    Ok(consequences)
}

/// Whether the idle gain is switched on in either version.
fn has_idle_gain(comparison: &Comparison<'_>) -> Result<bool> {
    let versions = comparison.whole(&RULES.name)?;
    let mut rows = versions.as_ref().into_iter().flatten().flat_map(Rows::iter);
    Ok(rows.any(|row| row.text("key") == IDLE_SWITCH && row.flag("text")))
}

/// Whether the rule `key` is a cause of a change in a row of the table of gains.
fn moves_a_distance(key: &str, row: ChangedRow<'_>, has_idle_gain: bool) -> bool {
    let activity = row.new.text("activity");
    let meter = row.new.text("meter");
    let sets_the_base_gain = if activity == "nightmare" {
        key == "nightmare_factor" || key.starts_with(&format!("{meter}.sleep"))
    } else {
        key.starts_with(&format!("{meter}.{activity}"))
    };
    if sets_the_base_gain {
        return row.differs("base_gain");
    }
    let sets_the_idle_gain = key == IDLE_SWITCH
        || key == format!("community.idle.{meter}")
        || (key == "turns_per_hour" && row.new.text("unit") == "hours");
    if sets_the_idle_gain {
        return has_idle_gain && activity != "hit";
    }
    match key {
        "austerity.gain_factor" => row.new.flag("austerity"),
        // The top of the meter only decides whether a stage ever comes.
        "meter_max" => DISTANCE_COLUMNS
            .iter()
            .any(|column| row.old.text(column).is_empty() || row.new.text(column).is_empty()),
        _ => moves_a_threshold(key, row, "to_"),
    }
}

/// Whether the rule `key` sets a threshold whose column, `PREFIXstage_N`, changed in this row.
fn moves_a_threshold(key: &str, row: ChangedRow<'_>, prefix: &str) -> bool {
    let parts: Vec<&str> = key.split('.').collect();
    match parts[..] {
        [meter, "stages", stage, "threshold"] => {
            meter == row.new.text("meter") && row.differs(&format!("{prefix}stage_{stage}"))
        }
        ["austerity", "threshold_bonus"] => row.new.flag("austerity"),
        _ => false,
    }
}

/// For each meter and Austerity, a line for the thresholds without Wild Hunt. The highest level of
/// Wild Hunt gets a line too, if its own rule changed or nothing else moved.
fn thresholds(comparison: &Comparison<'_>, entries: &[Entry]) -> Vec<Consequence> {
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    for row in changed_rows(comparison, &THRESHOLDS) {
        let group = (row.new.text("meter"), row.new.flag("austerity"));
        groups.entry(group).or_default().push(row);
    }
    let wild_hunt_changed = !causes(entries, |key| key == WILD_HUNT_RULE).is_empty();
    let mut consequences = Vec::new();
    for rows in groups.values() {
        let lowest = rows[0];
        if !lowest.has_wild_hunt() {
            consequences.push(threshold_line(lowest, entries));
        }
        if wild_hunt_changed || lowest.has_wild_hunt() {
            consequences.push(threshold_line(rows[rows.len() - 1], entries));
        }
    }
    consequences
}

fn threshold_line(row: ChangedRow<'_>, entries: &[Entry]) -> Consequence {
    let mut found = causes(entries, |key| key == WILD_HUNT_RULE && row.has_wild_hunt());
    found.extend(causes(entries, |key| moves_a_threshold(key, row, "")));
    let text = Phrase::message(
        "stoneshard-patch-thresholds",
        [
            ("meter", row.new.text("meter").into()),
            ("with", character(row.new)),
            ("old", figures(row.old, &THRESHOLD_COLUMNS)),
            ("new", figures(row.new, &THRESHOLD_COLUMNS)),
        ],
    );
    Consequence::new(found, text)
}

/// The largest change in a meter's gain in Rest Mode.
fn rest_gain(comparison: &Comparison<'_>, entries: &[Entry], meter: Meter) -> Option<Consequence> {
    let schema = match meter {
        Meter::Hunger => &REST_HUNGER,
        Meter::Thirst => &REST_THIRST,
    };
    let rows = changed_rows(comparison, schema);
    let row = largest_change(&rows, "gain_per_1000")?;
    let text = Phrase::message(
        "stoneshard-patch-rest",
        [
            ("meter", meter.id().into()),
            ("count", Phrase::Number(rows.len() as f64)),
            ("old", figures(row.old, &["gain_per_1000"])),
            ("new", figures(row.new, &["gain_per_1000"])),
        ],
    );
    let prefix = format!("{}.rest.", meter.id());
    let causes = causes(entries, |key| key.starts_with(&prefix));
    Some(Consequence::new(causes, text))
}

/// The largest change in the Max Health that a meter's last stage takes.
fn health_loss(
    comparison: &Comparison<'_>,
    entries: &[Entry],
    meter: Meter,
) -> Option<Consequence> {
    let column = format!("{}_loss", meter.id());
    let row = largest_change(&changed_rows(comparison, &HEALTH_LOSS), &column)?;
    let text = Phrase::message(
        "stoneshard-patch-health",
        [
            ("meter", meter.id().into()),
            ("turn", row.new.figure("turn").phrase()),
            ("old", figures(row.old, &[&column])),
            ("new", figures(row.new, &[&column])),
        ],
    );
    let prefix = format!("{}.penalty.", meter.id());
    let causes = causes(entries, |key| key.starts_with(&prefix));
    Some(Consequence::new(causes, text))
}

fn changed_rows<'a>(comparison: &'a Comparison<'_>, schema: &Schema) -> Vec<ChangedRow<'a>> {
    let mut rows = Vec::new();
    for change in comparison.changed(&schema.name) {
        if let Some(old) = change.old
            && let Some(new) = change.new
        {
            rows.push(ChangedRow { old, new });
        }
    }
    rows
}

fn largest_change<'a>(rows: &[ChangedRow<'a>], column: &str) -> Option<ChangedRow<'a>> {
    rows.iter()
        .copied()
        .filter(|row| row.distance(column) > 0.0)
        .max_by(|a, b| f64::total_cmp(&a.distance(column), &b.distance(column)))
}

/// The changed rules whose keys pass a test.
fn causes(entries: &[Entry], is_cause: impl Fn(&str) -> bool) -> Vec<Cause> {
    let mut causes = Vec::new();
    for (entry, Entry { changes, .. }) in entries.iter().enumerate() {
        for (change, rule) in changes.iter().enumerate() {
            if is_cause(&rule.stat) {
                causes.push(Cause { entry, change });
            }
        }
    }
    causes
}

/// These columns of a row, with a slash between them.
fn figures(row: Row<'_>, columns: &[&str]) -> Phrase {
    let figures = columns.iter().map(|column| row.figure(column).phrase());
    Phrase::Joined(figures.collect(), " / ")
}

/// The character of a row: "with Austerity, Hunger Resistance 5", or nothing for a plain one.
fn character(row: Row<'_>) -> Phrase {
    let mut traits = Vec::new();
    if row.flag("austerity") {
        traits.push(Phrase::label("stoneshard-patch-rule", "austerity"));
    }
    for (column, message) in [
        ("resistance", "stoneshard-patch-resistance"),
        ("wild_hunt_level", "stoneshard-patch-wild-hunt"),
    ] {
        if let Some(level) = row.number(column).filter(|&level| level > 0.0) {
            traits.push(Phrase::message(message, [("level", Phrase::Number(level))]));
        }
    }
    if traits.is_empty() {
        return "".into();
    }
    let traits = Phrase::Joined(traits, ", ");
    Phrase::message("stoneshard-patch-with", [("traits", traits)])
}
