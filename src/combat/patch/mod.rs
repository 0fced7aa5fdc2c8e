//! Patch notes for a combat game: what changed in each unit, which verdicts flip, and why.
//!
//! ```text
//! changed rows ─► `versions`: each unit before and after ─► `entries`: its changes, in words
//!              └► `changes`: the matchups that differ ─► `flips` and `moves` ◄─ `causes`
//! ```
//!
//! `renames` and `newcomers` deal with the units that only one side has, and `battles` adds the
//! estimates.

mod battles;
mod causes;
mod changes;
mod entries;
mod fight;
mod flips;
mod matchup;
mod moves;
mod newcomers;
mod participants;
mod path;
mod renames;
mod trial;
mod uncounted;
mod versions;

pub(crate) use causes::Question;
pub(crate) use path::StatPath;
pub(crate) use trial::explain_trial;

use std::sync::Arc;

use super::{Combat, Roster, Rules};
use crate::diff::{Both, Comparison, Entry, Explanation, Extension, Phrase, Status};
use crate::problem::Result;
use crate::scope::Scope;
use causes::Candidates;
use changes::Changes;
use flips::Flips;
use versions::Versions;

/// The mark of a result that rests on something unconfirmed.
pub(crate) const UNCONFIRMED: &str = "†";
/// The mark of a result that leaves a weapon out.
pub(crate) const PARTIAL: &str = "*";
/// The mark of a result that rests on a placeholder cost.
pub(crate) const PLACEHOLDER: &str = "‡";

/// Explains a combat game's changed rows.
///
/// Each side fights under its own rules. `built_in` stands in where both sides are built tables.
/// `other_entries` are the game's changes outside the units, such as a formula. They are the cause
/// wherever the same units fight differently under the two sides' rules.
pub(crate) fn explain(
    comparison: &Comparison<'_>,
    built_in: &Arc<dyn Rules>,
    other_entries: Vec<Entry>,
) -> Result<Explanation> {
    let rules = rules_of_each_side(comparison, built_in);
    explain_under(comparison, rules, other_entries)
}

/// Like [`explain`], for a game that knows each side's rules even where a side is built tables.
pub(crate) fn explain_under(
    comparison: &Comparison<'_>,
    shared_rules: Both<&Arc<dyn Rules>>,
    other_entries: Vec<Entry>,
) -> Result<Explanation> {
    let rules = shared_rules.map(|rules| &**rules);
    let versions = Versions::read(comparison, rules)?;
    let mut entries = entries::list(&versions);
    let first_other = entries.len();
    let has_other_entries = !other_entries.is_empty();
    entries.extend(other_entries);
    entries.extend(battles::entries(comparison));
    let candidates = Candidates::new(&versions, &entries, first_other);

    let mut found = changes::find(comparison, &versions, &candidates)?;
    let renamed = Changes::of_pairs(
        &versions.renamed_pairs(comparison),
        &found.participants,
        &candidates,
    );
    found.changes = found.changes.merge(renamed);
    let moves = found
        .changes
        .moves
        .describe(&found.participants, &candidates);
    let flips = Flips::new(found.changes.flipped, found.participants, &candidates);

    let rosters = battles::rosters(comparison, &versions, &shared_rules)?;
    let battle_flips = rosters
        .as_ref()
        .map(|both| battles::flips(both, &versions, &candidates));
    let battle_flips = battle_flips.unwrap_or_default();
    let uncounted = uncounted::find(&versions, &entries, &candidates);
    if entries.iter().any(|entry| entry.status == Status::Added)
        && let Some(roster) = rosters
            .map(|both| both.new)
            .or(rosters_of_inputs(comparison).new.cloned())
    {
        newcomers::judge(&mut entries[..first_other], &roster, &versions, comparison);
    }

    let may_still_matter = uncounted.summary.is_some() || !battle_flips.consequences.is_empty();
    let mut explanation = Explanation {
        summary: summarise(&flips, found.is_complete, may_still_matter),
        entries,
        moves,
        legend: legend(),
        deferred_counts: found.counts,
        ..Explanation::default()
    };
    if has_other_entries {
        // The game may go on to rearrange its entries, and with them the causes of every flip.
        explanation.consequences = flips.describe_all();
    } else {
        flips.add_to(&mut explanation);
    }
    explanation.summary.extend(battle_flips.summary);
    explanation.summary.extend(uncounted.summary);
    explanation.consequences.extend(battle_flips.consequences);
    explanation.consequences.extend(uncounted.weapons);
    Ok(explanation)
}

/// The roster of each side that was read from inputs.
fn rosters_of_inputs<'a>(comparison: &Comparison<'a>) -> Both<Option<&'a Arc<Roster>>> {
    let extensions = comparison.extensions();
    Both {
        old: roster_in(extensions.old, &comparison.scopes.old),
        new: roster_in(extensions.new, &comparison.scopes.new),
    }
}

fn roster_in<'a>(extension: Option<Extension<'a>>, scope: &Scope) -> Option<&'a Arc<Roster>> {
    let combat: &Combat = extension?.downcast_ref()?;
    combat
        .rosters
        .iter()
        .find(|roster| roster.scope() == *scope)
}

/// What each mark means.
pub(crate) fn legend() -> Vec<(&'static str, Phrase)> {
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

/// Says how many verdicts flip. Where none does, other changes `may_still_matter`.
fn summarise(flips: &Flips, is_complete: bool, may_still_matter: bool) -> Vec<Phrase> {
    let mut summary = Vec::new();
    if !is_complete {
        summary.push(Phrase::of_game("patch-no-matchups", []));
    }
    let duels = flips.count_of(Question::Duel);
    let by_cost = flips.count_of(Question::Cost);
    if duels + by_cost > 0 {
        let counts = [
            ("duels", counted("patch-duels", duels)),
            ("mana", counted("patch-manas", by_cost)),
        ];
        summary.push(Phrase::of_game("patch-flips", counts));
    } else if is_complete && may_still_matter {
        summary.push(Phrase::of_game("patch-no-counted-flips", []));
    } else if is_complete {
        summary.push(Phrase::of_game("patch-no-flips", []));
    }
    summary
}

fn counted(key: &'static str, count: usize) -> Phrase {
    Phrase::of_game(key, [("count", Phrase::Number(count as f64))])
}
