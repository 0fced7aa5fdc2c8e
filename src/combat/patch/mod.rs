//! Patch notes for a combat game: what changed in each unit, which verdicts flip, and why.
//!
//! ```text
//! changed rows ──► `versions`: each unit before and after ──► `entries`: its changes, in words
//!              └─► `fights`: the verdicts that flip ◄── `causes`: the changes behind each
//! ```
//!
//! Every verdict and figure is read from the tables. The game's rules are asked only for causes.

mod battles;
mod causes;
mod entries;
mod fights;
mod matchup;
mod path;
mod trial;
mod uncounted;
mod versions;

pub use causes::Question;
pub use path::StatPath;
pub use trial::explain_trial;

use std::sync::Arc;

use super::tables::MATCHUPS;
use super::{Combat, Rules};
use crate::diff::{Both, Comparison, Consequence, Entry, Explanation, Phrase};
use crate::problem::Result;
use causes::Candidates;
use versions::Versions;

/// How many of the largest changes that flip nothing are listed.
const MAX_MOVES: usize = 10;

/// The mark of a result that rests on something unconfirmed.
pub const UNCONFIRMED: &str = "†";
/// The mark of a result that leaves a weapon out.
pub const PARTIAL: &str = "*";
/// The mark of a result that rests on a placeholder cost.
pub const PLACEHOLDER: &str = "‡";

/// Explains a combat game's changed rows.
///
/// Each side fights under its own rules. `built_in` stands in where both sides are built tables.
/// `other_entries` are the game's changes outside the units, such as a formula. They are the cause
/// wherever the same units fight differently under the two sides' rules.
pub fn explain(
    comparison: &Comparison<'_>,
    built_in: &Arc<dyn Rules>,
    other_entries: Vec<Entry>,
) -> Result<Explanation> {
    let rules = rules_of_each_side(comparison, built_in);
    explain_under(comparison, rules, other_entries)
}

/// Like [`explain`], for a game that knows each side's rules even where a side is built tables.
pub fn explain_under(
    comparison: &Comparison<'_>,
    shared_rules: Both<&Arc<dyn Rules>>,
    other_entries: Vec<Entry>,
) -> Result<Explanation> {
    let rules = shared_rules.map(|rules| &**rules);
    let versions = Versions::read(comparison, rules)?;
    let mut entries = entries::list(&versions);
    let first_other = entries.len();
    entries.extend(other_entries);
    entries.extend(battles::entries(comparison));
    let candidates = Candidates::new(&versions, &entries, first_other);

    let fights = fights::changed(comparison, &versions, &candidates);
    let mut consequences = fights::flips(&fights, &candidates);
    let moves = fights::largest_moves(&fights, &candidates, MAX_MOVES);

    let rosters = battles::rosters(comparison, &versions, &shared_rules)?;
    let battle_flips = rosters.map(|rosters| battles::flips(&rosters, &versions, &candidates));
    let battle_flips = battle_flips.unwrap_or_default();

    let uncounted = uncounted::find(&versions, &entries, &candidates);
    let mut summary = summarise(
        comparison,
        rules.new,
        &consequences,
        uncounted.summary.is_some() || !battle_flips.consequences.is_empty(),
    );
    summary.extend(battle_flips.summary);
    summary.extend(uncounted.summary);
    consequences.extend(battle_flips.consequences);
    consequences.extend(uncounted.weapons);
    Ok(Explanation {
        summary,
        entries,
        consequences,
        moves,
        legend: legend(),
        ..Explanation::default()
    })
}

/// What each mark means.
pub fn legend() -> Vec<(&'static str, Phrase)> {
    vec![
        (UNCONFIRMED, Phrase::of_game("patch-unconfirmed", [])),
        (PARTIAL, Phrase::of_game("patch-partial", [])),
        (PLACEHOLDER, Phrase::of_game("patch-placeholder", [])),
    ]
}

/// A side that is only built tables takes the other side's rules.
fn rules_of_each_side<'a>(
    comparison: &Comparison<'a>,
    built_in: &'a Arc<dyn Rules>,
) -> Both<&'a Arc<dyn Rules>> {
    let own = comparison.extensions().map(|extension| {
        let combat: &Combat = extension?.downcast_ref()?;
        Some(&combat.rules)
    });
    Both {
        old: own.old.or(own.new).unwrap_or(built_in),
        new: own.new.or(own.old).unwrap_or(built_in),
    }
}

/// Says how many verdicts flip.
fn summarise(
    comparison: &Comparison<'_>,
    rules: &dyn Rules,
    flips: &[Consequence],
    has_uncounted: bool,
) -> Vec<Phrase> {
    let mut summary = Vec::new();
    let is_complete = comparison.covers_column(MATCHUPS, "duel")
        && comparison.covers_column(MATCHUPS, &rules.definition().cost_word);
    if !is_complete {
        summary.push(Phrase::of_game("patch-no-matchups", []));
    }
    if !flips.is_empty() {
        let kinds = flips.iter().filter_map(|found| found.flip.as_ref());
        let duels = kinds.filter(|flip| flip.kind == "duel").count();
        let counts = [
            ("duels", counted("patch-duels", duels)),
            ("mana", counted("patch-manas", flips.len() - duels)),
        ];
        summary.push(Phrase::of_game("patch-flips", counts));
    } else if is_complete && has_uncounted {
        summary.push(Phrase::of_game("patch-no-counted-flips", []));
    } else if is_complete {
        summary.push(Phrase::of_game("patch-no-flips", []));
    }
    summary
}

fn counted(key: &'static str, count: usize) -> Phrase {
    Phrase::of_game(key, [("count", Phrase::Number(count as f64))])
}
