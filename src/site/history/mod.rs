//! The earlier versions in `statwright.toml`, as patch notes for the site.
//!
//! Every version is read when the site is listed, so that a mistake in one is an error at once.
//! Comparing two versions is slower, and waits for the first page that shows the result.

mod entity;
mod pages;
mod release;
mod versions;

use std::collections::{BTreeSet, HashMap};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use rayon::prelude::*;

pub(super) use pages::HistoryPages;
pub(crate) use versions::history_folder;

use crate::diff::{Both, Pairing, Report, Section};
use crate::input::settings::EarlierVersion;
use crate::output::file_stem;
use crate::problem::{Error, Problem, Result};
use crate::project::Project;
use crate::project::version::Version;
use crate::threads;

/// Every patch, the oldest first. A clone shares the versions and their comparisons.
#[derive(Clone)]
pub(crate) struct History {
    patches: Vec<Patch>,
    /// Held while versions are compared, so that no two pages start the same work.
    comparing: Arc<Mutex<()>>,
}

/// What changed after one earlier version.
#[derive(Clone)]
struct Patch {
    /// The earlier version, as the settings list it.
    entry: EarlierVersion,
    /// The earlier version, as addresses name it.
    name: String,
    /// Each of the site's games that the version holds.
    games: Vec<GamePatch>,
}

/// What changed in one game, up to the next version that has that game.
#[derive(Clone)]
struct GamePatch {
    game: String,
    old: Arc<Version>,
    /// `None` where the next version is the current data.
    new: Option<LaterVersion>,
    changes: Arc<OnceLock<Result<Changes, Problem>>>,
}

#[derive(Clone)]
struct LaterVersion {
    entry: EarlierVersion,
    data: Arc<Version>,
}

/// The result of comparing two versions of one game.
struct Changes {
    report: Report,
    /// One for each section of the report.
    consequences_by_id: Vec<ConsequencesById>,
}

/// For each entity, the positions in a section of the consequences that it has a part in.
type ConsequencesById = HashMap<String, Vec<usize>>;

impl History {
    /// Reads every earlier version that the settings list.
    pub(crate) fn read(project: &Project) -> Result<Self> {
        Self::with_patches(project, &[])
    }

    /// This history for the same project after an edit to its current data. Whatever does not rest
    /// on that data is neither read nor compared again.
    pub(crate) fn after_edit(&self, project: &Project) -> Result<Self> {
        let mut kept = self.patches.clone();
        kept.retain(|patch| !patch.may_lie_over_current_data());
        for game in kept.iter_mut().flat_map(|patch| &mut patch.games) {
            if game.new.is_none() {
                game.changes = Arc::default();
            }
        }
        Self::with_patches(project, &kept)
    }

    fn with_patches(project: &Project, kept: &[Patch]) -> Result<Self> {
        check_entries(project)?;
        Ok(Self {
            patches: versions::read(project, kept)?,
            comparing: Arc::default(),
        })
    }

    /// What changed in one game of one patch.
    ///
    /// A page that needs one of a game's patches mostly needs them all, so the first call compares
    /// them side by side.
    fn changes<'a>(
        &self,
        wanted: &'a GamePatch,
        project: &Project,
    ) -> Result<&'a Changes, Problem> {
        if wanted.changes.get().is_none() {
            let _only_one_thread = self
                .comparing
                .lock()
                .unwrap_or_else(PoisonError::into_inner);
            let all = self.patches.iter().flat_map(|patch| &patch.games);
            let missing: Vec<&GamePatch> = all
                .filter(|each| each.game == wanted.game && each.changes.get().is_none())
                .collect();
            if !missing.is_empty() {
                compare_all(&missing, project)?;
            }
        }
        wanted.changes.wait().as_ref().map_err(Clone::clone)
    }
}

/// A rayon worker that waits for its own jobs takes up other pages meanwhile, and those would wait
/// for these very comparisons. So they run from a new thread, on a pool of their own.
fn compare_all(patches: &[&GamePatch], project: &Project) -> Result<(), Problem> {
    let pool = threads::pool(rayon::current_num_threads())?;
    let outcome = std::thread::scope(|scope| {
        let thread = scope.spawn(|| {
            pool.install(|| {
                patches
                    .par_iter()
                    .for_each(|patch| patch.compare_once(project))
            });
        });
        thread.join()
    });
    outcome.map_err(|panic| std::panic::resume_unwind(panic))
}

impl Patch {
    /// A partial version takes from the next one whatever it lacks, and so on up to the current.
    fn may_lie_over_current_data(&self) -> bool {
        let mut later = self.games.iter().filter_map(|game| game.new.as_ref());
        self.entry.partial || later.any(|version| version.entry.partial)
    }

    /// Its part of an address: `after-1-0`. The earlier label stays when a later version is added.
    fn stem(&self) -> String {
        format!("after-{}", self.name)
    }

    /// Its page, under the language's folder.
    fn path(&self) -> String {
        format!("patches/{}.html", self.stem())
    }

    /// The label of the version that it led to, if all its games agree on one.
    fn new_label<'a>(&'a self, project: &'a Project) -> Option<&'a str> {
        let labels: BTreeSet<_> = self
            .games
            .iter()
            .map(|game| game.new_label(project))
            .collect();
        match Vec::from_iter(labels)[..] {
            [label] if !self.entry.illustration => label,
            _ => None,
        }
    }

    /// The id of its part of an entity's page.
    fn anchor(&self) -> String {
        format!("history-{}", self.stem())
    }
}

impl GamePatch {
    /// The label of the version that the patch led to. The current data may have none.
    fn new_label<'a>(&'a self, project: &'a Project) -> Option<&'a str> {
        match &self.new {
            Some(later) => Some(&later.entry.label),
            None => project.game(&self.game)?.version.as_deref(),
        }
    }

    fn compare_once(&self, project: &Project) {
        let changes = self.compare(project);
        self.changes.get_or_init(|| {
            changes.map_err(|error| as_one_problem("history: cannot compare two versions", error))
        });
    }

    fn compare(&self, project: &Project) -> Result<Changes> {
        let old = self.old.side();
        let new = match &self.new {
            Some(later) => later.data.side(),
            None => project.side(self.new_label(project).unwrap_or_default()),
        };
        let hidden = project.game(&self.game).map(|loaded| loaded.data.hidden());
        let pairing = Pairing {
            game: Some(&self.game),
            hidden: &hidden.unwrap_or_default(),
            ..Pairing::default()
        };
        let sides = Both {
            old: &old,
            new: &new,
        };
        let report = project.registry.compare(sides, &pairing)?;
        Ok(Changes {
            consequences_by_id: report.sections.iter().map(index_consequences).collect(),
            report,
        })
    }
}

fn index_consequences(section: &Section) -> ConsequencesById {
    let mut by_id = ConsequencesById::new();
    for (position, consequence) in section.explanation.consequences.iter().enumerate() {
        let counterpart = consequence.counterpart.as_ref().map(|(name, _)| name);
        for name in consequence.subject.iter().chain(counterpart) {
            by_id.entry(name.id.clone()).or_default().push(position);
        }
    }
    by_id
}

fn check_entries(project: &Project) -> Result<()> {
    let entries = &project.settings.history;
    let mut problems = Vec::new();
    for (index, entry) in entries.iter().enumerate() {
        let label = &entry.label;
        let lacks_inputs =
            entry.inputs.is_empty() || entry.inputs.iter().any(|input| input.trim().is_empty());
        let name = name_in_address(entries, index);
        let is_repeated = (0..index).any(|earlier| name_in_address(entries, earlier) == name);
        let unknown_game = entry.games.iter().find(|game| project.game(game).is_none());
        let fault = if label.trim().is_empty() {
            "expected a label, such as \"1.0\"".to_owned()
        } else if lacks_inputs {
            format!(
                "`{label}` needs inputs: folders, files or git revisions such as \"v1.0:raw_data\""
            )
        } else if is_repeated {
            format!("the label `{label}` is repeated; expected each once")
        } else if let Some(game) = unknown_game {
            format!("`{label}` is a version of `{game}`, which is no game of this site")
        } else {
            continue;
        };
        problems.push(at_entry(
            project,
            index,
            Problem::new(format!("history: {fault}")),
        ));
    }
    Error::unless_empty(problems)
}

/// `1-0` for the entry labelled `1.0`, or `1-0-dnd` where other games had that label before it.
fn name_in_address(entries: &[EarlierVersion], index: usize) -> String {
    let entry = &entries[index];
    let stem = label_stem(entry);
    let mut namesakes = entries[..index]
        .iter()
        .filter(|other| label_stem(other) == stem);
    let is_of_other_games =
        namesakes.any(|other| !entry.games.iter().any(|game| other.is_of(game)));
    match entry.games.first() {
        Some(game) if is_of_other_games => format!("{stem}-{game}"),
        _ => stem,
    }
}

/// `1-0` for the label `1.0`.
fn label_stem(entry: &EarlierVersion) -> String {
    file_stem(&entry.label.replace(['.', ' '], "-"))
}

/// Puts a problem on the label of the entry numbered `index`.
fn at_entry(project: &Project, index: usize, problem: Problem) -> Problem {
    project
        .settings
        .locate(problem, &["history", &index.to_string(), "label"])
}

/// A problem that says what failed, with the reasons as its help.
fn as_one_problem(what_failed: &str, error: Error) -> Problem {
    let reasons: Vec<String> = error
        .into_problems()
        .iter()
        .map(Problem::to_string)
        .collect();
    Problem::new(what_failed).help(reasons.join("\n"))
}
