//! One input's unit files, read, with the game's own choice among its archives and loose files.

use std::collections::{HashMap, HashSet};

use rayon::prelude::*;

use super::definition::{self, Definition};
use super::shadows::Shadows;
use super::source::{self, Bytes, Choice, Role, Source};
use super::{check_unit_count, old_snapshots};
use crate::games::kingdoms::rule_set::{PerRuleSet, RuleSet};
use crate::input::Input;
use crate::input::layers::Content;
use crate::problem::{Error, Log};

/// The unit files of one input that count.
pub(super) struct Layer {
    pub definitions: PerRuleSet<Vec<Definition>>,
    /// The files, by their shown paths, that hide a member of one of the input's own archives.
    pub hiding: HashSet<String>,
}

/// Unit files outside both rule folders go to each of `loose_targets`.
pub(super) fn read(
    input: &Input,
    sources: &[Source<'_>],
    loose_targets: &[RuleSet],
    log: &mut Log,
) -> Result<Layer, Error> {
    let choice = Choice::among(sources.iter().filter(|source| source.is_unit()));
    let mut shadows = Shadows::default();
    let contents = read_winners(&input.label, &choice, &mut shadows)?;

    // Counting before parsing refuses an absurd input quickly.
    for rule_set in RuleSet::ALL {
        let mut count = 0;
        for (source, bytes) in choice.winners.iter().zip(&contents) {
            let is_mask = bytes.as_ref().is_ok_and(|bytes| bytes.is_empty());
            count += usize::from(belongs(source, rule_set, loose_targets) && !is_mask);
        }
        check_unit_count(rule_set, count).map_err(|problem| problem.in_file(&input.label))?;
    }

    let mut definitions: Vec<Definition> = choice
        .winners
        .par_iter()
        .zip(contents)
        .map(|(source, content)| match content {
            Ok(bytes) => definition::read(&source.origin, bytes),
            Err(problem) => definition::unreadable(&source.origin, problem),
        })
        .collect();
    old_snapshots::flag(&choice.winners, &mut definitions);

    let mut layer = Layer {
        definitions: PerRuleSet::default(),
        hiding: HashSet::new(),
    };
    for hidden in &choice.hidden {
        let winner = choice.winners[hidden.winner];
        layer.hiding.insert(winner.origin.shown.clone());
    }
    for rule_set in RuleSet::ALL {
        let files = choice.winners.iter().copied().zip(&definitions);
        let own = files.filter(|(source, _)| belongs(source, rule_set, loose_targets));
        layer.definitions[rule_set] = best_for_each_id(own, &mut shadows);
    }
    shadows.report(log);
    Ok(layer)
}

fn belongs(source: &Source<'_>, rule_set: RuleSet, loose_targets: &[RuleSet]) -> bool {
    match source.role {
        Role::Unit(Some(own)) => own == rule_set,
        _ => loose_targets.contains(&rule_set),
    }
}

/// The bytes of each winner. Hidden files are read too, so that an identical copy gets no warning.
fn read_winners(
    label: &str,
    choice: &Choice<'_, '_>,
    shadows: &mut Shadows,
) -> Result<Vec<Bytes>, Error> {
    let mut hidden: Vec<_> = choice.hidden.iter().collect();
    hidden.retain(|hidden| Shadows::concerns(hidden.source));
    let mut wanted = choice.winners.clone();
    wanted.extend(hidden.iter().map(|hidden| hidden.source));

    let mut contents = source::read_all(label, "unit files", &wanted)?;
    let hidden_contents = contents.split_off(choice.winners.len());
    for (hidden, bytes) in hidden.into_iter().zip(hidden_contents) {
        if bytes.as_ref().ok() != contents[hidden.winner].as_ref().ok() {
            shadows.add_within_input(hidden.source, choice.winners[hidden.winner]);
        }
    }
    Ok(contents)
}

/// Where files of different names define one id, the best one wins. `files` come best first.
/// Rivals in the same container both stay, and layering reports them as a repeat.
fn best_for_each_id<'s, 'a: 's>(
    files: impl Iterator<Item = (&'s Source<'a>, &'s Definition)>,
    shadows: &mut Shadows,
) -> Vec<Definition> {
    let mut best_by_id = HashMap::new();
    let mut kept = Vec::new();
    for (source, definition) in files {
        if !matches!(definition.content, Content::Removed) {
            let best = *best_by_id.entry(&definition.id).or_insert(source);
            if best.container != source.container {
                shadows.add_within_input(source, best);
                continue;
            }
        }
        kept.push(definition.clone());
    }
    kept
}
