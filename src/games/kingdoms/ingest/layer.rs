//! One input's unit files, read, with the game's own choice among its archives and loose files.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;

use super::definition::{Content, Definition};
use super::keys::INFO;
use super::shadows::Shadows;
use super::source::{Source, Unreadable};
use crate::console;
use crate::problem::{Log, Problem};

/// For all the unit files of one input, unpacked.
const MAX_TOTAL_BYTES: usize = 64 << 20;

/// What one input gives.
pub struct Layer {
    /// For each rule set, the masks and then one definition of each id.
    pub sets: [Vec<Arc<Definition>>; 2],
    /// The files, by their shown paths, that hide a member of one of the input's own archives.
    pub hiding: HashSet<String>,
}

/// Files outside both folders go to each rule set of `loose_targets`. `None` after an error that leaves no trust in it.
pub fn read(label: &str, mut sources: Vec<Source<'_>>, loose_targets: &[usize], log: &mut Log) -> Option<Layer> {
    sources.sort_by_key(Source::rank);
    let (mut first_at_path, mut winners, mut hidden) = (HashMap::new(), Vec::new(), Vec::new());
    for source in &sources {
        let first = *first_at_path.entry(source.origin.file.to_lowercase()).or_insert(source);
        if first.layer == source.layer { winners.push(source) } else { hidden.push((source, first)) }
    }
    let hiding = hidden.iter().map(|(_, winner)| winner.origin.shown.clone()).collect();

    let budget = Budget::default();
    let contents: Vec<_> = winners.par_iter().map(|source| budget.read(source)).collect();
    hidden.retain(|(loser, _)| Shadows::concerns(loser));
    let hidden: Vec<_> = hidden.into_par_iter().map(|(loser, winner)| (loser, winner, budget.read(loser))).collect();
    if budget.is_spent() {
        let message = format!("the unit files are too large; expected at most {} MiB in all", MAX_TOTAL_BYTES >> 20);
        log.error(Problem::new(message).in_file(label));
        return None;
    }
    let mut is_sound = true;
    for content in contents.iter().chain(hidden.iter().map(|(.., content)| content)) {
        if let Err(Unreadable::Archive(problem)) = content {
            log.error(problem.clone());
            is_sound = false;
        }
    }
    if !is_sound {
        return None;
    }

    let mut shadows = Shadows::default();
    let bytes_of: HashMap<_, _> = winners.iter().map(|source| &source.origin.shown).zip(&contents).collect();
    for (loser, winner, content) in &hidden {
        if content.as_ref().ok() != bytes_of[&winner.origin.shown].as_ref().ok() {
            shadows.add_within_input(loser, winner);
        }
    }
    let definitions = parse(&winners, contents);
    let sets = [0, 1].map(|set| {
        let belongs = |source: &Source<'_>| source.folder.map_or(loose_targets.contains(&set), |folder| folder == set);
        one_of_each(winners.iter().copied().zip(&definitions).filter(|(source, _)| belongs(source)), &mut shadows)
    });
    shadows.report(log);
    Some(Layer { sets, hiding })
}

/// Stops reading once too much has been read. Whether that happens does not depend on the order of the threads.
#[derive(Default)]
struct Budget(AtomicUsize);

impl Budget {
    fn is_spent(&self) -> bool {
        self.0.load(Ordering::Relaxed) > MAX_TOTAL_BYTES
    }

    fn read(&self, source: &Source<'_>) -> Result<Vec<u8>, Unreadable> {
        if self.is_spent() {
            return Ok(Vec::new());
        }
        let bytes = source.bytes();
        self.0.fetch_add(source.cost(&bytes), Ordering::Relaxed);
        bytes
    }
}

fn parse(sources: &[&Source<'_>], contents: Vec<Result<Vec<u8>, Unreadable>>) -> Vec<Arc<Definition>> {
    let progress = console::progress("Reading units", sources.len());
    let parse_one = |(source, content): (&&Source<'_>, Result<Vec<u8>, Unreadable>)| {
        progress.inc(1);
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
            by_id.entry(&definition.id).or_default().push((source, definition));
        }
    }
    let settled = by_id.into_values().map(|rivals| {
        let (best, winner) = rivals[0];
        let (twins, losers): (Vec<_>, Vec<_>) = rivals[1..].iter().partition(|(source, _)| source.layer == best.layer);
        losers.iter().for_each(|(loser, _)| shadows.add_within_input(loser, best));
        if twins.is_empty() { Arc::clone(winner) } else { defined_twice(winner, twins.iter().map(|twin| &**twin.1)) }
    });
    masks.extend(settled);
    masks
}

fn defined_twice<'a>(first: &'a Definition, twins: impl Iterator<Item = &'a Definition>) -> Arc<Definition> {
    let mut problems = first.errors().to_vec();
    for twin in twins {
        let problem = Problem::new(format!("`{}` is defined twice, here and in {}", first.id, first.origin.shown))
            .help("expected one file for each `unitname`; give a new unit its own, or a changed one as a later input");
        problems.push(twin.place(&[INFO], "unitname", problem));
        problems.extend_from_slice(twin.errors());
    }
    let broken = Definition::without_text(first.origin.clone(), Content::Broken(problems));
    Arc::new(Definition { id: first.id.clone(), ..broken })
}
