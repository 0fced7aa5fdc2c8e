//! The balance page: its findings, a plot of strength against cost, and its two tables.

use minijinja::{Value, context};
use serde::Serialize;

use super::edition::Edition;
use crate::combat::battle::balance::{Balance, Finding, Naming, Rating, Standing};
use crate::render::{Language, view};

/// The side of the square that the plot's points lie in, in the units of its SVG.
const PLOT_SIZE: f64 = 400.0;
/// The room on each axis beyond the outermost point, in powers of ten.
const PLOT_PADDING: f64 = 0.12;
/// A point is named only if no other name is nearer than this, across and down.
const LABEL_WIDTH: f64 = 85.0;
const LABEL_HEIGHT: f64 = 13.0;
/// With more factions, the table gives only each one's total.
const MAX_FACTION_COLUMNS: usize = 10;

impl Naming for Edition<'_> {
    fn language(&self) -> &Language {
        &self.words.language
    }

    fn unit(&self, index: usize) -> Option<String> {
        Some(
            self.names()[self.listing.position_of_index(index)?]
                .label
                .clone(),
        )
    }

    fn faction(&self, code: &str) -> Option<String> {
        let mut shown = self.listing.factions.iter();
        let is_shown = shown.any(|faction| faction.code == code);
        is_shown.then(|| self.words.side_name(&*self.listing.roster.rules, code))
    }
}

/// Both axes of the plot. They are logarithmic, since costs run from hundreds to tens of thousands.
struct Scale {
    /// The powers of ten at the two ends.
    low: f64,
    high: f64,
}

#[derive(Serialize)]
struct Tick {
    value: f64,
    /// From the origin, in whole units of the SVG.
    at: i32,
}

impl Scale {
    fn new(costs: impl Iterator<Item = f64> + Clone) -> Self {
        Self {
            low: costs.clone().fold(f64::MAX, f64::min).log10() - PLOT_PADDING,
            high: costs.fold(f64::MIN, f64::max).log10() + PLOT_PADDING,
        }
    }

    fn place(&self, cost: f64) -> f64 {
        ((cost.log10() - self.low) / (self.high - self.low) * PLOT_SIZE).round()
    }

    fn ticks(&self) -> Vec<Tick> {
        let steps: &[f64] = match self.high - self.low {
            ..2.0 => &[1.0, 2.0, 5.0],
            ..3.5 => &[1.0, 3.0],
            _ => &[1.0],
        };
        let mut ticks = Vec::new();
        for power in self.low.floor() as i32..=self.high.ceil() as i32 {
            for step in steps {
                let value = step * 10f64.powi(power);
                let at = self.place(value);
                if (0.0..=PLOT_SIZE).contains(&at) {
                    ticks.push(Tick {
                        value,
                        at: at as i32,
                    });
                }
            }
        }
        ticks
    }
}

pub(super) fn variables(edition: &Edition<'_>) -> Value {
    let roster = edition.listing.roster;
    let balance = roster.battles().balance();
    let mut sections = Vec::new();
    for section in balance.sections(roster, edition) {
        let findings = section.findings.iter().map(|each| finding(edition, each));
        sections.push(context! { kind => section.kind, findings => findings.collect::<Value>() });
    }
    let mut standings = Vec::from_iter(&balance.standings);
    standings.retain(|standing| edition.listing.position_of_index(standing.unit).is_some());
    let costs = standings
        .iter()
        .flat_map(|each| [roster.units[each.unit].cost, each.fair_cost]);
    let scale = Scale::new(costs);
    context! {
        sections,
        ticks => view(&if standings.is_empty() { Vec::new() } else { scale.ticks() }),
        standings => points(edition, &standings, &scale),
        factions => factions(edition, balance),
    }
}

fn link(edition: &Edition<'_>, index: usize) -> Option<Value> {
    let position = edition.listing.position_of_index(index)?;
    Some(edition.link(position))
}

fn finding(edition: &Edition<'_>, finding: &Finding) -> Value {
    let battle = finding.battle.map(|fought| {
        context! {
            rival => link(edition, fought.rival),
            own => fought.battle.attackers,
            against => fought.battle.defenders,
        }
    });
    context! {
        unit => finding.unit.and_then(|unit| link(edition, unit)),
        text => &finding.text,
        battle,
    }
}

/// Each standing, with its place on the plot.
fn points(edition: &Edition<'_>, standings: &[&Standing], scale: &Scale) -> Vec<Value> {
    let mut labels: Vec<[f64; 2]> = Vec::new();
    let mut points = Vec::new();
    for standing in standings {
        let x = scale.place(edition.listing.roster.units[standing.unit].cost);
        let y = scale.place(standing.fair_cost);
        let is_crowded = labels.iter().any(|[other_x, other_y]| {
            (x - other_x).abs() < LABEL_WIDTH && (y - other_y).abs() < LABEL_HEIGHT
        });
        let is_named = standing.rating != Rating::Ordinary && !is_crowded;
        if is_named {
            labels.push([x, y]);
        }
        points.push(context! {
            unit => link(edition, standing.unit),
            role => standing.role.as_str(),
            rating => standing.rating.as_str(),
            fair_cost => standing.fair_cost,
            ratio => standing.ratio,
            score => view(&standing.score),
            x => x as i32,
            y => y as i32,
            is_named,
        });
    }
    points
}

fn factions(edition: &Edition<'_>, balance: &Balance) -> Vec<Value> {
    let mut totals = balance.faction_totals();
    totals.retain(|(code, _)| edition.faction(code).is_some());
    let rivals = if totals.len() <= MAX_FACTION_COLUMNS {
        &totals[..]
    } else {
        &[]
    };
    let mut rows = Vec::new();
    for (code, total) in &totals {
        let mut against = Vec::new();
        for (rival, _) in rivals {
            against.push(
                balance
                    .faction_score(code, rival)
                    .map(|score| score.share() * 100.0),
            );
        }
        rows.push(context! {
            name => edition.faction(code),
            total => total.share() * 100.0,
            against => view(&against),
        });
    }
    rows
}
