//! The earlier versions in `statwright.toml`, as patch notes for the site.
//!
//! Every version is read when the site is listed, so that a mistake in one is an error at once.
//! Comparing two versions is slower, and waits for the first page that shows the result.

mod entity;
mod pages;
mod versions;

use std::collections::HashMap;
use std::sync::{Arc, OnceLock};

pub use pages::HistoryPages;
pub use versions::history_folder;

use crate::diff::{Both, Pairing, Report, Section};
use crate::input::settings::EarlierVersion;
use crate::output::file_stem;
use crate::problem::{Error, Problem, Result};
use crate::project::Project;
use crate::project::version::Version;
use crate::threads;

/// Every patch, the oldest first. A clone shares the versions and their comparisons.
#[derive(Clone)]
pub struct History {
    patches: Vec<Patch>,
}

/// What changed after one earlier version.
#[derive(Clone)]
struct Patch {
    /// The earlier version, as the settings list it.
    entry: EarlierVersion,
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
    pub fn read(project: &Project) -> Result<Self> {
        check_entries(project)?;
        let patches = versions::read(project)?;
        Ok(Self { patches })
    }

    /// This history for the same project after an edit to its current data or its text. The
    /// versions are not read again, and a patch between two earlier versions is not compared again.
    ///
    /// `None` if a version is partial, since that may lie over the current data.
    pub fn after_edit(&self) -> Option<Self> {
        if self.patches.iter().any(|patch| patch.entry.partial) {
            return None;
        }
        let mut kept = self.clone();
        for game in kept.patches.iter_mut().flat_map(|patch| &mut patch.games) {
            if game.new.is_none() {
                game.changes = Arc::default();
            }
        }
        Some(kept)
    }
}

impl Patch {
    /// Its part of an address: `after-1-0`. The earlier label stays when a later version is added.
    fn stem(&self) -> String {
        format!("after-{}", label_stem(&self.entry))
    }

    /// Its page, under the language's folder.
    fn path(&self) -> String {
        format!("patches/{}.html", self.stem())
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

    fn changes(&self, project: &Project) -> Result<&Changes, Problem> {
        let changes = self.changes.get_or_init(|| {
            // A worker that waits on rayon takes up other pages meanwhile, and those would wait on
            // this very value. A thread with a pool of its own cannot be handed one.
            let pool = threads::pool(rayon::current_num_threads())?;
            std::thread::scope(|scope| {
                scope
                    .spawn(|| pool.install(|| self.compare(project)))
                    .join()
            })
            .unwrap_or_else(|panic| std::panic::resume_unwind(panic))
            .map_err(|error| as_one_problem("history: cannot compare two versions", error))
        });
        changes.as_ref().map_err(Clone::clone)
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
        let mut earlier = entries[..index].iter();
        let fault = if label.trim().is_empty() {
            "expected a label, such as \"1.0\"".to_owned()
        } else if lacks_inputs {
            format!(
                "`{label}` needs inputs: folders, files or git revisions such as \"v1.0:raw_data\""
            )
        } else if earlier.any(|other| label_stem(other) == label_stem(entry)) {
            format!("the label `{label}` is repeated; expected each once")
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
