//! One group of units against another.

use minijinja::{Value, context};

use super::cells::pair_marks;
use super::listing::{Entry, Group};
use super::names::side_name;
use super::wiki::Edition;
use crate::games::kingdoms::rules::{Outcome, Pair};

/// The winner's ratios at which a cell's colour steps up.
const SHADES: [f64; 3] = [1.25, 2.0, 4.0];

/// `row` and `column` number the listing's groups.
pub fn variables(edition: &Edition<'_>, row: usize, column: usize) -> Value {
    let listing = &edition.listing;
    let groups: Vec<Value> = listing
        .groups
        .iter()
        .map(|group| group_view(edition, group))
        .collect();
    let heading = |at: usize| {
        let entry = &listing.entries[at];
        context! { stem => &entry.stem, name => &edition.names()[at].label, placeholder_cost => entry.has_placeholder_cost }
    };
    let defenders = &listing.groups[column].members;
    let line = |&at: &usize| {
        let mut cells = String::new();
        for &other in defenders {
            write_cell(
                &mut cells,
                edition,
                &listing.entries[at],
                &listing.entries[other],
            );
        }
        context! { unit => heading(at), cells => Value::from_safe_string(cells) }
    };
    context! {
        row_group => groups[row].clone(),
        column_group => groups[column].clone(),
        groups => Value::from_iter(groups),
        columns => defenders.iter().copied().map(heading).collect::<Value>(),
        rows => listing.groups[row].members.iter().map(line).collect::<Value>(),
    }
}

fn group_view(edition: &Edition<'_>, group: &Group<'_>) -> Value {
    let side_name = group
        .side
        .map(|side| side_name(&edition.listing, &edition.locale, side));
    context! { key => &group.key, side_name, part => group.part, parts => group.parts }
}

/// Its classes are for colour: `w1` to `w4` and `l1` to `l4` by mana, `w` and `l` by duel, and `p` for a placeholder cost.
fn write_cell(out: &mut String, edition: &Edition<'_>, attacker: &Entry<'_>, defender: &Entry<'_>) {
    let pair = edition.listing.pair(attacker, defender);
    let duel_class = match pair.duel {
        Outcome::Win => " w",
        Outcome::Loss => " l",
        _ => "",
    };
    let cost_class = if attacker.has_placeholder_cost || defender.has_placeholder_cost {
        " p"
    } else {
        ""
    };
    out.extend([
        "<td class=\"",
        mana_class(&pair),
        duel_class,
        cost_class,
        "\"><a href=\"../../compare.html?units=",
    ]);
    out.extend([
        &attacker.stem,
        ",",
        &defender.stem,
        "\">",
        symbol(pair.mana),
    ]);
    if let Some(ratio) = pair.winners_ratio().filter(|_| pair.mana != Outcome::Draw) {
        let places = [100.0, 10.0].iter().filter(|&&limit| ratio < limit).count() as u32;
        out.push_str(&edition.locale.language.fixed(ratio, places));
    }
    out.extend([
        "<small>",
        edition.cells.outcome(pair.duel),
        "</small></a>",
        pair_marks(&pair),
        "</td>",
    ]);
}

fn mana_class(pair: &Pair) -> &'static str {
    let shade = pair.winners_ratio().map_or(SHADES.len(), |ratio| {
        SHADES.partition_point(|&step| step <= ratio)
    });
    match pair.mana {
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
