//! The changed figures of the rules file, an entry for each of its parts.

use super::items::effect_label;
use crate::diff::{Better, Both, Change, Comparison, Entry, Figure, Name, Phrase, Row, Status};
use crate::games::stoneshard::tables::{ITEMS, RULES};

const LABELS: &str = "stoneshard-patch-rule";

/// A change's `stat` is its whole key, such as `austerity.gain_factor`.
pub(super) fn entries(comparison: &Comparison<'_>) -> Vec<Entry> {
    let mut entries: Vec<Entry> = Vec::new();
    for row in comparison.changed(&RULES.name) {
        let key = row.latest.text("key");
        let (part, rest) = key.split_once('.').unwrap_or(("general", key));
        // The item's own entry has its uses.
        if part == "items" && key.ends_with(".uses") && comparison.covers(&ITEMS.name) {
            continue;
        }
        let figures = Both {
            old: row.old.map_or(Figure::Empty, figure),
            new: row.new.map_or(Figure::Empty, figure),
        };
        let change = Change::new(key, label(rest), figures, better(key));
        match entries.iter_mut().find(|entry| entry.id == part) {
            Some(entry) => entry.changes.push(change),
            None => {
                let entry = Entry::new("rule", Name::new(part, ""), Status::Changed);
                entries.push(Entry {
                    name: Phrase::label(LABELS, part),
                    changes: vec![change],
                    ..entry
                });
            }
        }
    }
    entries
}

fn figure(row: Row<'_>) -> Figure {
    match row.text("text") {
        "" => row.figure("value"),
        "true" | "false" => Figure::Flag(row.flag("text")),
        _ => row.figure("text"),
    }
}

/// The label of a rule, from its path within its part of the file.
fn label(path: &str) -> Phrase {
    let in_stages = path.strip_prefix("stages.");
    let Some((stage, rest)) = in_stages.and_then(|rest| rest.split_once('.')) else {
        return plain_label(path);
    };
    let what = match rest.strip_prefix("modifiers.") {
        Some(effect) => effect_label(effect),
        None => plain_label(rest),
    };
    Phrase::message(
        "stoneshard-patch-of-stage",
        [("stage", stage.into()), ("what", what)],
    )
}

fn plain_label(path: &str) -> Phrase {
    let key = format!("{LABELS}-{}", path.replace(['.', '_'], "-"));
    Phrase::Label(key, path.to_owned())
}

/// Which way a rule is better for the player.
fn better(key: &str) -> Better {
    match key.rsplit('.').next().unwrap_or(key) {
        "threshold" | "threshold_bonus" | "threshold_per_level" | "every_turns" => Better::Higher,
        "gain_factor" | "nightmare_factor" | "walk" | "hit" | "sleep" | "base" | "factor"
        | "cap" | "percent" | "hunger" | "thirst" => Better::Lower,
        _ => Better::Unknown,
    }
}
