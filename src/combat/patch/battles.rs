//! The battles that a patch flips, and why.
//!
//! Computing a whole table of battles is slow, so this does not compare the tables. It fights only
//! the pairs for which the simulator would be given something different, in both versions.

use std::collections::BTreeMap;
use std::sync::Arc;

use rayon::prelude::*;

use super::PARTIAL;
use super::causes::{Answer, Blame, Candidates};
use super::versions::Versions;
use crate::combat::battle::tables::{BALANCE, BATTLE_RULES, BATTLES, COUNTERS};
use crate::combat::battle::{self, Battles, Conventions, PairBattle, Verdict};
use crate::combat::tables::UNITS;
use crate::combat::{Fighter, Roster, Rules, UnitStats, Whose};
use crate::diff::{Both, Comparison, Consequence, Entry, Flip, Name, Phrase, Rows};
use crate::problem::Result;

/// What a patch does to the battles.
#[derive(Default)]
pub(super) struct Flips {
    /// A sentence that counts them, or says why there are none to count.
    pub summary: Vec<Phrase>,
    pub consequences: Vec<Consequence>,
}

/// A pair whose battle was a win and is a loss, or the reverse. The first id is the lesser.
struct Flipped<'a> {
    ids: [&'a str; 2],
    battles: Both<PairBattle>,
}

/// The changed conventions. The changed results are compared, and listed, only where nothing
/// else changed.
pub(super) fn entries(comparison: &Comparison<'_>) -> Vec<Entry> {
    let mut entries = comparison.entries_by_cell(BATTLE_RULES);
    for table in [BATTLES, COUNTERS, BALANCE] {
        entries.extend(comparison.entries_by_cell(table));
    }
    entries
}

/// Each side's roster. It is `None` where a side does not hold all that battles need.
pub(super) fn rosters(
    comparison: &Comparison<'_>,
    versions: &Versions<'_>,
    rules: &Both<&Arc<dyn Rules>>,
) -> Result<Option<Both<Arc<Roster>>>> {
    if !comparison.covers(UNITS) || !comparison.covers(BATTLE_RULES) {
        return Ok(None);
    }
    let own = super::rosters_of_inputs(comparison);
    let Both {
        old: old_rows,
        new: new_rows,
    } = comparison.whole(BATTLE_RULES)?;
    let old = match own.old.cloned() {
        Some(roster) => roster,
        None => {
            let units = versions.units.values().map(|unit| &unit.stats.old);
            built_roster(rules.old, units, old_rows)?
        }
    };
    let new = match own.new.cloned() {
        Some(roster) => roster,
        None => {
            let units = versions.units.values().map(|unit| &unit.stats.new);
            built_roster(rules.new, units, new_rows)?
        }
    };
    Ok(Some(Both { old, new }))
}

/// The roster of a side that is only built tables.
fn built_roster<'a>(
    rules: &Arc<dyn Rules>,
    units: impl Iterator<Item = &'a UnitStats>,
    convention_rows: Option<Rows>,
) -> Result<Arc<Roster>> {
    let mut figures = BTreeMap::new();
    for row in convention_rows.iter().flat_map(|rows| rows.iter()) {
        if let Some(value) = row.number("value") {
            figures.insert(row.text("key").to_owned(), value);
        }
    }
    // A table that was edited by hand may hold a unit that the rules cannot take.
    let units = units.filter(|unit| rules.fighter((*unit).clone()).is_ok());
    let units = units.cloned().collect();
    let conventions = Conventions::of(&**rules).with_figures(&figures);
    let roster = Roster::new(Arc::clone(rules), None, units)?;
    Ok(Arc::new(roster.with_conventions(conventions)))
}

pub(super) fn flips(
    rosters: &Both<Arc<Roster>>,
    versions: &Versions<'_>,
    candidates: &Candidates<'_>,
) -> Flips {
    let battles = rosters.as_ref().map(|roster| roster.battles());
    let mut flips = Flips::default();
    if battles.old.needs_import() || battles.new.needs_import() {
        flips
            .summary
            .push(Phrase::of_game("battle-patch-needs-import", []));
    }
    if battles.old.is_skipped() || battles.new.is_skipped() {
        flips
            .summary
            .push(Phrase::of_game("battle-patch-skipped", []));
        return flips;
    }

    let pairs = changed_pairs(battles);
    let flipped = pairs.par_iter().filter_map(|&ids| fight(battles, ids));
    flips.consequences = flipped
        .map(|flipped| {
            let causes = causes(flipped.ids, battles, candidates);
            flipped.describe(&causes, versions)
        })
        .collect();
    if !flips.consequences.is_empty() {
        let count = Phrase::Number(flips.consequences.len() as f64);
        flips
            .summary
            .push(Phrase::of_game("battle-patch-flips", [("count", count)]));
    } else if !pairs.is_empty() {
        flips
            .summary
            .push(Phrase::of_game("battle-patch-no-flips", []));
    }
    flips
}

/// The index of a unit on each side, if it takes part in the battles of both.
fn indexes(battles: Both<Battles<'_>>, id: &str) -> Option<Both<usize>> {
    let old = battles.old.roster.index_of(id)?;
    let new = battles.new.roster.index_of(id)?;
    (battles.old.takes_part(old) && battles.new.takes_part(new)).then_some(Both { old, new })
}

/// The ids of each pair whose battle could go differently.
fn changed_pairs<'a>(battles: Both<Battles<'a>>) -> Vec<[&'a str; 2]> {
    let mut shared = Vec::new();
    for unit in &battles.new.roster.units {
        if let Some(indexes) = indexes(battles, &unit.id) {
            shared.push((unit.id.as_str(), indexes));
        }
    }
    let mut pairs = Vec::new();
    for (place, (first_id, first)) in shared.iter().enumerate() {
        for (second_id, second) in &shared[place + 1..] {
            let old_units = [first.old, second.old];
            if !battles
                .old
                .is_same_battle(old_units, battles.new, [first.new, second.new])
            {
                pairs.push([*first_id, *second_id]);
            }
        }
    }
    pairs
}

/// Fights a pair in both versions, and keeps it if its verdict flips.
fn fight<'a>(battles: Both<Battles<'_>>, ids: [&'a str; 2]) -> Option<Flipped<'a>> {
    let first = indexes(battles, ids[0])?;
    let second = indexes(battles, ids[1])?;
    let old = battles.old.pair(first.old, second.old)?;
    let new = battles.new.pair(first.new, second.new)?;
    let is_flip = matches!(old.verdict, Verdict::Win | Verdict::Loss)
        && new.verdict == old.verdict.reversed()
        && battles.old.is_confirmed(first.old, second.old)
        && battles.new.is_confirmed(first.new, second.new);
    is_flip.then_some(Flipped {
        ids,
        battles: Both { old, new },
    })
}

fn causes(ids: [&str; 2], battles: Both<Battles<'_>>, candidates: &Candidates<'_>) -> Vec<Blame> {
    let causes = candidates.causes(ids[0], ids[1], &|rules, first, second| {
        let is_new = std::ptr::addr_eq(rules, candidates.rules.new);
        ask(
            if is_new { battles.new } else { battles.old },
            first,
            second,
        )
    });
    if causes.is_empty() {
        // Two built folders share their rules, so the search cannot try a change of conventions.
        return candidates.rule_changes();
    }
    causes
}

/// The version's own battle, if these are its own units. With one change, every question is so.
fn already_fought(version: Battles<'_>, first: &Fighter, second: &Fighter) -> Option<PairBattle> {
    let roster = version.roster;
    let first_index = roster.index_of(&first.id)?;
    let second_index = roster.index_of(&second.id)?;
    if roster.units[first_index] != *first || roster.units[second_index] != *second {
        return None;
    }
    version.pair(first_index, second_index)
}

fn ask(version: Battles<'_>, first: &Fighter, second: &Fighter) -> Option<Answer> {
    let rules = &version.roster.rules;
    let battle = already_fought(version, first, second)
        .or_else(|| battle::between(rules, version.conventions(), first, second))?;
    Some(Answer {
        verdict: battle.verdict.as_str(),
        for_attacker: Some(battle.margin),
        for_defender: Some(0.0),
    })
}

impl Flipped<'_> {
    /// The text speaks of the unit that the first cause changed.
    fn describe(&self, causes: &[Blame], versions: &Versions<'_>) -> Consequence {
        let mut names = self.ids.map(|id| versions.name(id));
        let mut battles = self.battles;
        if causes
            .first()
            .is_some_and(|first| first.owner == Some(Whose::Defender))
        {
            names.reverse();
            battles = battles.map(PairBattle::reversed);
        }
        let [subject, other] = names;
        let text = account(battles, &other);
        let from_other_side = account(battles.map(PairBattle::reversed), &subject);
        let flip = Flip {
            kind: Flip::BATTLE.to_owned(),
            a: self.ids[0].to_owned(),
            b: self.ids[1].to_owned(),
            old: self.battles.old.verdict.as_str().to_owned(),
            new: self.battles.new.verdict.as_str().to_owned(),
            unconfirmed: false,
            partial: battles.old.partial || battles.new.partial,
            placeholder: false,
        };
        Consequence {
            subject: Some(subject),
            counterpart: Some((other, from_other_side)),
            flip: Some(flip),
            ..Consequence::new(causes.iter().map(|blame| blame.cause).collect(), text)
        }
    }
}

/// "now loses the battle against Troll (7 against 6, an estimate), was a win".
fn account(battles: Both<PairBattle>, other: &Name) -> Phrase {
    let arguments = [
        ("verdict", battles.new.verdict.as_str().into()),
        ("other", other.clone().into()),
        ("own", Phrase::Number(battles.new.attackers.into())),
        ("against", Phrase::Number(battles.new.defenders.into())),
    ];
    let mut now = Phrase::of_game("battle-patch-now", arguments);
    if battles.new.partial {
        now = Phrase::Joined(vec![now, Phrase::Mark(PARTIAL)], "");
    }
    let was = Phrase::of_game(
        "battle-patch-was",
        [("verdict", battles.old.verdict.as_str().into())],
    );
    Phrase::Joined(vec![now, was], ", ")
}
