//! One group of units against another.

use std::sync::Arc;

use minijinja::value::{Enumerator, Object};
use minijinja::{Value, context};
use rayon::prelude::*;

use super::cells::{Cells, Layout, pair_marks, write_explosion_marks};
use super::edition::Edition;
use super::groups::Group;
use super::matchups::{Matchup, explosion_notes};
use crate::combat::battle::Verdict;
use crate::combat::{Outcome, Pair};

/// The winner's ratios at which a cell's colour steps up.
const SHADES: [f64; 3] = [1.25, 2.0, 4.0];

/// `rows` and `columns` are the positions of two of the listing's groups.
pub(super) fn variables(edition: &Edition<'_>, rows: usize, columns: usize) -> Value {
    let groups = &edition.listing.groups;
    let defenders = &groups[columns].members;
    // The battles are kept, so fighting them on all threads first makes `serve` quicker.
    let listing = &edition.listing;
    groups[rows].members.par_iter().for_each(|&attacker| {
        for &defender in defenders {
            listing.battle(attacker, defender);
        }
    });
    let mut lines = Vec::new();
    for &attacker in &groups[rows].members {
        let matchups = defenders
            .iter()
            .map(|&defender| Matchup::new(edition, attacker, defender));
        lines.push(Row {
            unit: edition.link(attacker),
            matchups: matchups.collect(),
            cells: Arc::clone(&edition.cells),
        });
    }
    context! {
        row_group => group_view(edition, &groups[rows]),
        column_group => group_view(edition, &groups[columns]),
        groups => groups.iter().map(|group| group_view(edition, group)).collect::<Value>(),
        columns => defenders.iter().map(|&defender| edition.link(defender)).collect::<Value>(),
        explosions => explosion_notes(edition, lines.iter().flat_map(|line| &line.matchups)),
        rows => lines.into_iter().map(Value::from_object).collect::<Value>(),
    }
}

fn side_name(edition: &Edition<'_>, group: &Group<'_>) -> Option<String> {
    Some(
        edition
            .words
            .side_name(&*edition.listing.roster.rules, group.side?),
    )
}

/// "Aramon", or "Aramon 2/3" for a part of a large faction.
pub(super) fn group_label(edition: &Edition<'_>, group: &Group<'_>) -> String {
    let side = side_name(edition, group).unwrap_or_else(|| edition.words.text("map-others"));
    if group.parts == 1 {
        return side;
    }
    let arguments = [
        ("side", side.into()),
        ("part", group.part.into()),
        ("parts", group.parts.into()),
    ];
    edition.words.format("map-part", &arguments)
}

fn group_view(edition: &Edition<'_>, group: &Group<'_>) -> Value {
    context! {
        key => &group.key,
        label => group_label(edition, group),
        side_name => side_name(edition, group),
        part => group.part,
        parts => group.parts,
    }
}

/// It writes its cells only when the template asks for them, in the layout that is asked for.
#[derive(Debug)]
struct Row {
    unit: Value,
    matchups: Vec<Matchup>,
    cells: Arc<Cells>,
}

impl Object for Row {
    fn get_value(self: &Arc<Self>, key: &Value) -> Option<Value> {
        let layout = match key.as_str()? {
            "unit" => return Some(self.unit.clone()),
            "cells" => Layout::Short,
            "results" => Layout::Full,
            _ => return None,
        };
        let mut markup = String::new();
        for matchup in &self.matchups {
            write_cell(&mut markup, &self.cells, matchup, layout);
        }
        Some(Value::from_safe_string(markup))
    }

    fn enumerate(self: &Arc<Self>) -> Enumerator {
        Enumerator::Str(&["unit", "cells", "results"])
    }
}

/// The classes are short, since a page has 1,600 cells. They are for colour: `w1` to `w4` and `l1`
/// to `l4` by cost, `w` and `l` by duel, `bw` and `bl` by battle, and `p` for a placeholder cost.
///
/// In the full layout, `<b>` holds the symbol and the ratio by cost, `<em>` that verdict in a word,
/// `<small>` the duel and `<i>` the battle. The style sheet decides which goes on top.
fn write_cell(out: &mut String, cells: &Cells, matchup: &Matchup, layout: Layout) {
    let pair = &matchup.pair;
    out.extend([r#"<td class=""#, cost_class(pair)]);
    match pair.duel {
        Outcome::Win => out.push_str(" w"),
        Outcome::Loss => out.push_str(" l"),
        _ => {}
    }
    match matchup.battle.map(|battle| battle.verdict) {
        Some(Verdict::Win) => out.push_str(" bw"),
        Some(Verdict::Loss) => out.push_str(" bl"),
        _ => {}
    }
    if matchup.has_placeholder_cost() {
        out.push_str(" p");
    }
    out.push_str(r#""><a href="../../compare.html?units="#);
    out.extend([&matchup.attacker.stem, ",", &matchup.defender.stem, r#"">"#]);
    let symbol = symbol(pair.cost);
    let ratio = short_ratio(cells, pair);
    match layout {
        Layout::Short => out.extend([symbol, &ratio]),
        Layout::Full => {
            out.extend([
                "<b>",
                symbol,
                &ratio,
                "</b><em>",
                cells.outcome(pair.cost),
                "</em>",
            ]);
        }
    }
    out.extend(["<small>", cells.outcome(pair.duel), "</small>"]);
    if let Some(battle) = matchup.battle.filter(|_| layout == Layout::Full) {
        let mark = if battle.partial { "*" } else { "" };
        out.extend(["<i>", cells.battle_verdict(battle.verdict), mark, "</i>"]);
    }
    out.extend(["</a>", pair_marks(pair)]);
    if layout == Layout::Full {
        write_explosion_marks(out, matchup);
    }
    out.push_str("</td>");
}

/// The winner's ratio to about three digits, or nothing.
fn short_ratio(cells: &Cells, pair: &Pair) -> String {
    match pair.winners_ratio() {
        Some(_) if pair.cost == Outcome::Draw => String::new(),
        Some(ratio) if ratio < 10.0 => cells.language.fixed(ratio, 2),
        Some(ratio) if ratio < 100.0 => cells.language.fixed(ratio, 1),
        Some(ratio) => cells.language.fixed(ratio, 0),
        None => String::new(),
    }
}

fn cost_class(pair: &Pair) -> &'static str {
    let shade = match pair.winners_ratio() {
        Some(ratio) => SHADES.partition_point(|&step| step <= ratio),
        None => SHADES.len(),
    };
    match pair.cost {
        Outcome::Win => ["w1", "w2", "w3", "w4"][shade],
        Outcome::Loss => ["l1", "l2", "l3", "l4"][shade],
        _ => "n",
    }
}

fn symbol(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Win => "▲",
        Outcome::Loss => "▼",
        Outcome::Draw => "=",
        Outcome::Unknown => "?",
        Outcome::None => "–",
    }
}
