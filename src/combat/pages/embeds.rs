//! A unit's card, a comparison or a battle, inside one of the keeper's own pages.

use minijinja::value::merge_maps;
use minijinja::{Value, context};

use super::WikiData;
use super::edition::{Edition, Wiki};
use super::figures::UnitFigures;
use super::listing::Listing;
use crate::combat::Outcome;
use crate::combat::battle::{self, Army, MAX_ARMY, Options, Verdict};
use crate::game::{Embed, EmbedRequest, Locale, Squad};
use crate::lookup;
use crate::problem::{Problem, Result};
use crate::render::view;
use crate::scope::Scope;

/// For [`GameData::embed`](crate::game::GameData::embed).
pub(crate) fn embed(
    data: &dyn WikiData,
    request: &EmbedRequest,
    scope: &Scope,
    locale: &Locale<'_>,
) -> Option<Result<Embed>> {
    let wiki = Wiki::new(data, locale);
    let mut editions = wiki.editions.iter();
    let edition = editions.find(|edition| edition.listing.roster.scope() == *scope)?;
    let listing = &edition.listing;
    // A game may have pages for things that are no units. Those get the site's own cards.
    Some(match request {
        EmbedRequest::Card { id } => {
            let unit = card(edition, listing.position_of(id)?);
            Ok(finish(listing, "card", context! { unit }))
        }
        EmbedRequest::Comparison { ids } => {
            let positions = ids.iter().map(|id| listing.position_of(id));
            let variables = comparison(edition, &positions.collect::<Option<Vec<_>>>()?);
            Ok(finish(listing, "comparison", variables))
        }
        EmbedRequest::Battle {
            first,
            second,
            distance,
        } => battle(edition, [first, second], *distance).map(|it| finish(listing, "battle", it)),
    })
}

fn finish(listing: &Listing<'_>, name: &str, variables: Value) -> Embed {
    let shared = context! {
        prefix => format!("{}-", listing.game()),
        folder => listing.roster.scope().to_string(),
    };
    Embed {
        template: format!("{}/embeds/{name}.html", listing.game()),
        view: merge_maps([shared, variables]),
    }
}

/// A unit with the figures that the list of units shows.
fn card(edition: &Edition<'_>, position: usize) -> Value {
    let unit = UnitFigures::new(&edition.listing, position);
    let mut figures = Vec::new();
    for figure in unit.figures.iter().filter(|figure| figure.is_in_list) {
        let label = edition.words.label(figure.column);
        figures.push(context! {
            column => figure.column,
            label => label.label,
            measure => label.measure,
            value => figure.value,
        });
    }
    merge_maps([
        edition.link(position),
        context! { figures => Value::from(figures) },
    ])
}

fn comparison(edition: &Edition<'_>, positions: &[usize]) -> Value {
    let mut pairs = Vec::new();
    for (number, &a) in positions.iter().enumerate() {
        for &b in &positions[number + 1..] {
            pairs.push(verdicts(edition, a, b));
        }
    }
    context! {
        units => positions.iter().map(|&position| card(edition, position)).collect::<Value>(),
        pairs => Value::from(pairs),
    }
}

/// A pair's verdicts, in words.
fn verdicts(edition: &Edition<'_>, a: usize, b: usize) -> Value {
    let listing = &edition.listing;
    let pair = listing.pair(a, b);
    let battle = listing.battle(a, b).map(|battle| match battle.verdict {
        Verdict::Win => wins(edition, a),
        Verdict::Loss => wins(edition, b),
        other => edition
            .words
            .text(&format!("battle-verdict-{}", other.as_str())),
    });
    let mut explosions = Vec::new();
    for [unit, other] in [[a, b], [b, a]] {
        if let Some(damage) = listing.uncounted_explosion(unit, other) {
            explosions.push(context! { name => &edition.names()[unit].label, damage });
        }
    }
    context! {
        a => edition.link(a),
        b => edition.link(b),
        duel => outcome_text(edition, pair.duel, a, b),
        by_cost => outcome_text(edition, pair.cost, a, b),
        unconfirmed => pair.unconfirmed(),
        partial => pair.partial(),
        explosions => Value::from(explosions),
        battle,
        battle_partial => listing.battle(a, b).is_some_and(|battle| battle.partial),
    }
}

fn outcome_text(edition: &Edition<'_>, outcome: Outcome, a: usize, b: usize) -> String {
    match outcome {
        Outcome::Win => wins(edition, a),
        Outcome::Loss => wins(edition, b),
        other => edition.words.text(&format!("word-{}", other.as_str())),
    }
}

fn wins(edition: &Edition<'_>, position: usize) -> String {
    let name = edition.names()[position].label.as_str();
    edition
        .words
        .format("compare-wins", &[("name", name.into())])
}

fn battle(edition: &Edition<'_>, sides: [&[Squad]; 2], distance: Option<f64>) -> Result<Value> {
    let listing = &edition.listing;
    let battles = listing.roster.battles();
    let armies = [army(listing, sides[0])?, army(listing, sides[1])?];
    let max_distance = battles.max_distance();
    if distance.is_some_and(|distance| !(0.0..=max_distance).contains(&distance)) {
        return Err(Problem::new(format!("expected a distance from 0 to {max_distance}")).into());
    }
    let options = Options {
        distance,
        ..Options::default()
    };
    let estimate = battles.estimate(&armies, &options);
    Ok(context! {
        armies => armies.iter().map(|army| army_view(edition, army)).collect::<Value>(),
        estimate => view(&estimate),
        distance,
    })
}

fn army(listing: &Listing<'_>, squads: &[Squad]) -> Result<Army> {
    let size: u64 = squads.iter().map(|squad| u64::from(squad.count)).sum();
    if size == 0 || size > u64::from(MAX_ARMY) {
        let message = format!("this army has {size} units; expected 1 to {MAX_ARMY}");
        return Err(Problem::new(message).into());
    }
    let mut army = Army::new();
    for squad in squads {
        let Some(position) = listing.position_of(&squad.id) else {
            let ids = listing.entries.iter().map(|entry| entry.unit.id.as_str());
            return Err(lookup::unknown("unit", &squad.id, ids).into());
        };
        let entry = &listing.entries[position];
        if entry.unit.body.needs_import {
            let message = format!("`{}` was imported without the figures of battles", squad.id);
            return Err(Problem::new(message)
                .help("import the game's files again")
                .into());
        }
        army.push(battle::Squad {
            unit: entry.index,
            count: squad.count,
        });
    }
    Ok(army)
}

fn army_view(edition: &Edition<'_>, army: &Army) -> Value {
    let mut squads = Vec::new();
    for squad in army {
        if let Some(position) = edition.listing.position_of_index(squad.unit) {
            squads.push(context! { unit => edition.link(position), count => squad.count });
        }
    }
    Value::from(squads)
}
