//! One input's unit files, read, with the game's own choice among its archives and loose files.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;

use super::definition::{Content, Definition};
use super::keys::INFO;
use super::shadows::Shadows;
use super::source::{Source, Unreadable};
use super::within_limit;
use crate::problem::{Error, Log, Problem};

/// For all the unit files of one input, unpacked.
const MAX_TOTAL_BYTES: usize = 64 << 20;

/// What one input gives.
pub struct Layer {
    /// For each rule set, the masks and then one definition of each id.
    pub sets: [Vec<Arc<Definition>>; 2],
    /// The files, by their shown paths, that hide a member of one of the input's own archives.
    pub hiding: HashSet<String>,
}

type Bytes = Result<Vec<u8>, Unreadable>;

/// Files outside both folders go to each rule set of `loose_targets`.
pub fn read(
    label: &str,
    mut sources: Vec<Source<'_>>,
    loose_targets: &[usize],
    log: &mut Log,
) -> Result<Layer, Error> {
    sources.sort_by_key(Source::rank);
    let (mut first_at_path, mut winners, mut hidden) = (HashMap::new(), Vec::new(), Vec::new());
    for source in &sources {
        let (first, index) = *first_at_path
            .entry(source.origin.file.to_lowercase())
            .or_insert((source, winners.len()));
        if first.layer == source.layer {
            winners.push(source)
        } else {
            hidden.push((source, index))
        }
    }
    let hiding = hidden
        .iter()
        .map(|&(_, winner)| winners[winner].origin.shown.clone())
        .collect();
    hidden.retain(|(loser, _)| Shadows::concerns(loser));

    // A hidden file is read only to stay quiet about an identical copy.
    let wanted: Vec<_> = winners
        .iter()
        .copied()
        .chain(hidden.iter().map(|&(loser, _)| loser))
        .collect();
    let mut contents = read_all(label, &wanted)?;
    let mut shadows = Shadows::default();
    for (&(loser, winner), bytes) in hidden.iter().zip(contents.split_off(winners.len())) {
        if bytes.as_ref().ok() != contents[winner].as_ref().ok() {
            shadows.add_within_input(loser, winners[winner]);
        }
    }

    let belongs = |source: &Source<'_>, set: usize| {
        source
            .folder
            .map_or(loose_targets.contains(&set), |own| own == set)
    };
    let filled = || {
        winners
            .iter()
            .zip(&contents)
            .filter(|(_, bytes)| !bytes.as_ref().is_ok_and(Vec::is_empty))
    };
    let sizes = [0, 1].map(|set| filled().filter(|(source, _)| belongs(source, set)).count());
    within_limit(sizes).map_err(|problem| problem.in_file(label))?;

    let definitions = parse(&winners, contents);
    let sets = [0, 1].map(|set| {
        one_of_each(
            winners
                .iter()
                .copied()
                .zip(&definitions)
                .filter(|(source, _)| belongs(source, set)),
            &mut shadows,
        )
    });
    shadows.report(log);
    Ok(Layer { sets, hiding })
}

/// Fails on a corrupt archive, or once too much has been read, which no order of the threads can change.
fn read_all(label: &str, sources: &[&Source<'_>]) -> Result<Vec<Bytes>, Error> {
    let total = AtomicUsize::new(0);
    let has_room = || total.load(Ordering::Relaxed) <= MAX_TOTAL_BYTES;
    let read_one = |source: &&Source<'_>| {
        let bytes = has_room().then(|| source.bytes())?;
        total.fetch_add(source.cost(&bytes), Ordering::Relaxed);
        Some(bytes)
    };
    let Some(contents) = sources
        .par_iter()
        .map(read_one)
        .collect::<Option<Vec<_>>>()
        .filter(|_| has_room())
    else {
        let message = format!(
            "the unit files are too large; expected at most {} MiB in all",
            MAX_TOTAL_BYTES >> 20
        );
        return Err(Problem::new(message).in_file(label).into());
    };
    let corrupt = contents.iter().filter_map(|bytes| match bytes {
        Err(Unreadable::Archive(problem)) => Some(problem.clone()),
        _ => None,
    });
    Error::unless_empty(corrupt.collect())?;
    Ok(contents)
}

fn parse(sources: &[&Source<'_>], contents: Vec<Bytes>) -> Vec<Arc<Definition>> {
    let parse_one = |(source, content): (&&Source<'_>, Bytes)| {
        Arc::new(match content {
            Ok(bytes) => Definition::read(source.origin.clone(), &bytes),
            Err(Unreadable::Unit(problem) | Unreadable::Archive(problem)) => {
                Definition::without_text(source.origin.clone(), Content::Broken(vec![problem]))
            }
        })
    };
    sources.par_iter().zip(contents).map(parse_one).collect()
}

/// Settles files of different names that define one id. They come best first.
fn one_of_each<'a>(
    files: impl Iterator<Item = (&'a Source<'a>, &'a Arc<Definition>)>,
    shadows: &mut Shadows,
) -> Vec<Arc<Definition>> {
    let mut masks = Vec::new();
    let mut by_id: BTreeMap<&str, Vec<_>> = BTreeMap::new();
    for (source, definition) in files {
        if definition.is_mask() {
            masks.push(Arc::clone(definition));
        } else {
            by_id
                .entry(&definition.id)
                .or_default()
                .push((source, definition));
        }
    }
    let settled = by_id.into_values().map(|rivals| {
        let (best, winner) = rivals[0];
        let (twins, losers): (Vec<_>, Vec<_>) = rivals[1..]
            .iter()
            .partition(|(source, _)| source.layer == best.layer);
        losers
            .iter()
            .for_each(|(loser, _)| shadows.add_within_input(loser, best));
        if twins.is_empty() {
            Arc::clone(winner)
        } else {
            defined_twice(winner, twins.iter().map(|twin| &**twin.1))
        }
    });
    masks.extend(settled);
    masks
}

fn defined_twice<'a>(
    first: &'a Definition,
    twins: impl Iterator<Item = &'a Definition>,
) -> Arc<Definition> {
    let mut problems = first.errors().to_vec();
    for twin in twins {
        let problem = Problem::new(format!("`{}` is defined twice, here and in {}", first.id, first.origin.shown))
            .help("expected one file for each `unitname`; give a new unit its own, or a changed one as a later input");
        problems.push(twin.place(&[INFO], "unitname", problem));
        problems.extend_from_slice(twin.errors());
    }
    let broken = Definition::without_text(first.origin.clone(), Content::Broken(problems));
    Arc::new(Definition {
        id: first.id.clone(),
        ..broken
    })
}
