//! Pairs two sides game by game and rule set by rule set, and compares each pair.

use std::collections::BTreeSet;

use super::comparison::Games;
use super::side::{Extent, Side};
use super::{Both, Comparison, Phrase, Report};
use crate::lookup;
use crate::problem::{Problem, Result, gather};
use crate::scope::Scope;

/// What to compare with what.
#[derive(Debug, Default)]
pub(crate) struct Pairing<'a> {
    /// Two rule sets. Otherwise those of the same name are paired, or each side's only one.
    pub between: Option<Both<&'a str>>,
    /// Only this game.
    pub game: Option<&'a str>,
    /// Entities to leave out, with every row whose key names one.
    pub hidden: &'a [&'a str],
    /// Every changed cell, in place of each game's explanation.
    pub cells: bool,
}

pub(crate) fn compare(
    sides: Both<&Side<'_>>,
    pairing: &Pairing<'_>,
    explainer: &dyn Games,
) -> Result<Report> {
    let mut report = Report::new(sides.old.label, sides.new.label);
    if let (Some(old), Some(new)) = (sides.old.method, sides.new.method)
        && old != new
    {
        let versions = [
            ("old", Phrase::Number(old.into())),
            ("new", Phrase::Number(new.into())),
        ];
        report
            .notes
            .push(Phrase::message("diff-note-method", versions));
    }

    let mut files = sides.old.files.iter().chain(&sides.new.files);
    if pairing.between.is_some() && files.all(|file| file.path.scope.rules.is_none()) {
        let message = "--between needs rule sets, and neither version has any";
        return Err(Problem::new(message).into());
    }

    let mut sections = Vec::new();
    for game in games(sides) {
        if pairing.game.is_some_and(|only| only != game) {
            continue;
        }
        for scopes in pair_scopes(game, sides, pairing, &mut report)? {
            let section = Comparison::new(sides, scopes, explainer, pairing, &mut report).and_then(
                |comparison| {
                    if comparison.compared_tables().next().is_some() {
                        report.compared += 1;
                    }
                    if pairing.cells {
                        comparison.into_section(&|comparison| Ok(comparison.explain_by_cell()))
                    } else {
                        comparison.into_section(&|comparison| explainer.explain(comparison))
                    }
                },
            );
            sections.push(section);
        }
    }
    report.sections = gather(sections)?.into_iter().flatten().collect();
    report.has_changes |= !report.sections.is_empty();

    if report.compared == 0 {
        let message = format!("{} and {} have no table in common", report.old, report.new);
        let help = "expected two versions of one game; \
                    to compare rule sets, use --between standard,crusades";
        return Err(Problem::new(message).help(help).into());
    }
    Ok(report)
}

/// The games of either side, in the new side's order.
fn games<'a>(sides: Both<&'a Side<'_>>) -> Vec<&'a str> {
    let mut games = Vec::new();
    for file in sides.new.files.iter().chain(&sides.old.files) {
        let game = file.schema.game.as_str();
        if !games.contains(&game) {
            games.push(game);
        }
    }
    games
}

/// The scopes of one game to compare. One that only one side has is noted in `report`.
fn pair_scopes(
    game: &str,
    sides: Both<&Side<'_>>,
    pairing: &Pairing<'_>,
    report: &mut Report,
) -> Result<Vec<Both<Scope>>> {
    let old = sides.old.rule_sets(game);
    let new = sides.new.rule_sets(game);
    // A game with no rule sets is compared as usual, so that `--between` hides none of its changes.
    if let Some(between) = pairing.between
        && old.union(&new).any(Option::is_some)
    {
        let scopes = Both {
            old: find_rule_set(game, between.old, &old, sides.old.label),
            new: find_rule_set(game, between.new, &new, sides.new.label),
        };
        return Ok(vec![scopes.transpose()?]);
    }
    if let (Some(&old_rules), Some(&new_rules)) = (old.first(), new.first())
        && old.len() == 1
        && new.len() == 1
    {
        return Ok(vec![Both {
            old: Scope::new(game, old_rules),
            new: Scope::new(game, new_rules),
        }]);
    }

    if sides.new.extent == Extent::Whole {
        for &rules in old.difference(&new) {
            report.note_only_in_old(&Scope::new(game, rules).to_string());
        }
    }
    if sides.old.extent == Extent::Whole {
        for &rules in new.difference(&old) {
            report.note_only_in_new(&Scope::new(game, rules).to_string());
        }
    }
    let mut pairs = Vec::new();
    for &rules in old.intersection(&new) {
        let scope = Scope::new(game, rules);
        pairs.push(Both {
            old: scope.clone(),
            new: scope,
        });
    }
    Ok(pairs)
}

fn find_rule_set(
    game: &str,
    typed: &str,
    rule_sets: &BTreeSet<Option<&str>>,
    label: &str,
) -> Result<Scope> {
    let names: Vec<&str> = rule_sets.iter().flatten().copied().collect();
    match names.iter().find(|name| name.eq_ignore_ascii_case(typed)) {
        Some(name) => Ok(Scope::new(game, Some(name))),
        None => {
            let help = format!("{label} has: {}", names.join(", "));
            Err(lookup::unknown("rule set", typed, []).help(help).into())
        }
    }
}
