//! Reads and checks the rules file.

use std::ops::RangeInclusive;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::formats::toml::Document;
use crate::games::stoneshard::item::ENGLISH;
use crate::games::stoneshard::meter::Meter;
use crate::games::stoneshard::rules::{LAST_STAGE, Rules};
use crate::games::stoneshard::{ID, plan, stat};
use crate::input::rules_file::RulesFile;
use crate::input::settings::language_code;
use crate::lookup::fold;
use crate::problem::{Error, Problem, Result};

const FORMAT: u32 = 1;
const MAX_TRIPS: usize = 30;

pub(super) const RULES_FILE: RulesFile = RulesFile {
    game: ID,
    tables: &["hunger", "thirst", "austerity"],
};

pub(super) fn read(document: &Document) -> Result<Rules> {
    document.check_format(FORMAT)?;
    let mut check = Check {
        document,
        problems: Vec::new(),
    };
    if let Ok(root) = DeTable::parse(&document.text) {
        check.table("", root.get_ref());
    }
    let rules = document.parse::<Rules>().map(normalised);
    match &rules {
        Ok(rules) if check.problems.is_empty() => {
            check.stages(rules);
            check.trips(rules);
        }
        Ok(_) => {}
        // A figure out of range may fail to parse too, and one report of its line is enough.
        Err(problem)
            if check
                .problems
                .iter()
                .any(|found| found.location == problem.location) => {}
        Err(problem) => check.problems.push(problem.clone()),
    }
    Error::unless_empty(check.problems)?;
    Ok(rules?)
}

/// Gives ids, stats and language codes one spelling, whatever case the file has them in.
fn normalised(mut rules: Rules) -> Rules {
    rules.items = rules
        .items
        .into_iter()
        .map(|(id, facts)| (id.to_lowercase(), facts))
        .collect();
    rules
        .guide
        .items
        .iter_mut()
        .for_each(|id| *id = id.to_lowercase());
    let mut texts: Vec<_> = rules
        .items
        .values_mut()
        .map(|facts| &mut facts.note)
        .collect();
    for stage in rules
        .hunger
        .stages
        .iter_mut()
        .chain(&mut rules.thirst.stages)
    {
        stage.modifiers = stage
            .modifiers
            .iter()
            .map(|(name, &value)| (as_the_game_spells(name).to_owned(), value))
            .collect();
        texts.push(&mut stage.name);
    }
    for text in texts {
        *text = text
            .iter()
            .map(|(code, words)| (language_code(code), words.clone()))
            .collect();
    }
    rules
}

fn as_the_game_spells(stat: &str) -> &str {
    let known = stat::known().find(|known| fold(known) == fold(stat));
    known.unwrap_or(stat)
}

/// What a figure may be, by its key. These bounds also keep all later arithmetic from overflowing.
fn allowed(path: &str) -> RangeInclusive<f64> {
    match path.rsplit('.').next().unwrap_or(path) {
        _ if path.contains(".modifiers.") => -10_000.0..=10_000.0,
        "meter_max" | "turns_per_hour" | "every_turns" | "uses" | "threshold" => 1.0..=1000.0,
        "base" | "nightmare_factor" | "gain_factor" | "threshold_per_level" => 0.0..=10.0,
        "power" => 0.0..=8.0,
        "percent" | "levels_listed" => 0.0..=100.0,
        "max_turns" => 0.0..=100_000.0,
        _ => 0.0..=1000.0,
    }
}

/// Gathers the errors of one file.
struct Check<'a> {
    document: &'a Document,
    problems: Vec<Problem>,
}

impl Check<'_> {
    fn table(&mut self, path: &str, table: &DeTable<'_>) {
        for (key, value) in table {
            self.value(&format!("{path}{}", key.get_ref()), value);
        }
    }

    fn value(&mut self, path: &str, value: &Spanned<DeValue<'_>>) {
        let number = match value.get_ref() {
            DeValue::Table(table) => return self.table(&format!("{path}."), table),
            DeValue::Array(list) => return list.iter().for_each(|inner| self.value(path, inner)),
            DeValue::Integer(digits) => i64::from_str_radix(digits.as_str(), digits.radix())
                .ok()
                .map(|n| n as f64),
            DeValue::Float(digits) => digits.as_str().parse().ok(),
            _ => return,
        };
        let range = allowed(path);
        if !number.is_some_and(|number| range.contains(&number)) {
            let problem = Problem::new(format!(
                "{path}: expected a number from {} to {}",
                range.start(),
                range.end()
            ));
            self.problems.push(problem.at_offset(
                &self.document.file,
                &self.document.text,
                value.span().start,
            ));
        }
    }

    fn trips(&mut self, rules: &Rules) {
        if rules.guide.trips.len() > MAX_TRIPS {
            self.problems.push(self.document.locate(
                Problem::new(format!("guide.trips: expected at most {MAX_TRIPS}")),
                &["guide", "trips"],
            ));
        }
        for trip in &rules.guide.trips {
            let problems = plan::read_trip(trip.split_whitespace(), rules)
                .err()
                .into_iter()
                .flat_map(Error::into_problems);
            self.problems.extend(
                problems.map(|problem| self.document.locate(problem, &["guide", "trips", trip])),
            );
        }
    }

    fn stages(&mut self, rules: &Rules) {
        for meter in Meter::BOTH {
            let stages = &rules.meter(meter).stages;
            let expected = if stages.len() != usize::from(LAST_STAGE) {
                format!("{LAST_STAGE} stages, found {}", stages.len())
            } else if !stages.is_sorted_by(|lower, higher| lower.threshold < higher.threshold) {
                "each threshold above the one before".to_owned()
            } else if stages.iter().any(|stage| stage.threshold > rules.meter_max) {
                format!("thresholds of at most meter_max, {}", rules.meter_max)
            } else if stages.iter().any(|stage| !stage.name.contains_key(ENGLISH)) {
                "an English name for each stage, as in name = { en = \"Hunger\" }".to_owned()
            } else {
                continue;
            };
            let key = format!("{}.stages", meter.id());
            self.problems.push(self.document.locate(
                Problem::new(format!("{key}: expected {expected}")),
                &[meter.id(), "stages"],
            ));
        }
    }
}
