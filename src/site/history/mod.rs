//! The earlier versions in `statwright.toml`, as patch notes for the site.

mod pages;
mod versions;

use std::sync::OnceLock;

pub use pages::HistoryPages;

use crate::diff::Report;
use crate::input::settings::EarlierVersion;
use crate::output::file_stem;
use crate::problem::{Error, Problem, Result};
use crate::project::Project;
use crate::threads;

/// What changed after one earlier version.
struct Patch {
    /// One for each game, up to the next version that has that game. The current version may have an empty label.
    reports: Vec<Report>,
}

pub struct History<'a> {
    project: &'a Project,
    /// Oldest first, without an illustration that has no sample to illustrate.
    versions: Vec<&'a EarlierVersion>,
    /// One for each version. Computed for the first page that needs it, since `serve` lists the site after each edit.
    patches: OnceLock<Result<Vec<Patch>, Problem>>,
}

impl<'a> History<'a> {
    pub fn of(project: &'a Project) -> Result<Self> {
        let (all, mut problems) = (&project.settings.history, Vec::new());
        for (index, version) in all.iter().enumerate() {
            let label = &version.label;
            let fault = if label.trim().is_empty() {
                "expected a label, such as \"1.0\"".to_owned()
            } else if version.inputs.is_empty()
                || version.inputs.iter().any(|input| input.trim().is_empty())
            {
                format!(
                    "`{label}` needs inputs: folders, files or git revisions such as \"v1.0:raw_data\""
                )
            } else if all[..index]
                .iter()
                .any(|earlier| stem(earlier) == stem(version))
            {
                format!("the label `{label}` is repeated; expected each once")
            } else {
                continue;
            };
            problems.push(place(
                project,
                version,
                Problem::new(format!("history: {fault}")),
            ));
        }
        Error::unless_empty(problems)?;
        let applies = |version: &&EarlierVersion| !games_of(project, version).is_empty();
        Ok(Self {
            project,
            versions: all.iter().filter(applies).collect(),
            patches: OnceLock::new(),
        })
    }

    pub fn is_empty(&self) -> bool {
        self.versions.is_empty()
    }

    fn patches(&self) -> Result<&[Patch], Problem> {
        // A worker that waits on rayon takes up other pages meanwhile, and those would wait on this very value.
        // A thread with a pool of its own cannot be handed one.
        let compute = || {
            let pool = threads::pool(rayon::current_num_threads())?;
            let work = || pool.install(|| versions::patches(self.project, &self.versions));
            std::thread::scope(|scope| scope.spawn(work).join())
                .unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        };
        self.patches
            .get_or_init(compute)
            .as_deref()
            .map_err(Clone::clone)
    }
}

/// The site's games that a version may speak of.
fn games_of<'a>(project: &'a Project, version: &EarlierVersion) -> Vec<&'a str> {
    let games = project
        .games
        .iter()
        .filter(|loaded| loaded.is_sample() || !version.illustration);
    games.map(|loaded| loaded.game.id()).collect()
}

/// Its label in an address: `1-0` for `1.0`.
fn stem(version: &EarlierVersion) -> String {
    file_stem(&version.label.replace(['.', ' '], "-"))
}

/// On the line of the version's label.
fn place(project: &Project, version: &EarlierVersion, problem: Problem) -> Problem {
    let history = &project.settings.history;
    let index = history
        .iter()
        .position(|listed| std::ptr::eq(listed, version));
    let index = index.unwrap_or_default().to_string();
    project
        .settings
        .locate(problem, &["history", &index, "label"])
}
