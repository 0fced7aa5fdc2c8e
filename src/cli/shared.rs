//! Options that several commands take.

use std::num::NonZeroU16;
use std::path::PathBuf;

use super::console;
use crate::problem::Result;
use crate::project::{LoadOptions, Project, Registry};
use crate::threads;

#[derive(Debug, clap::Args)]
pub(super) struct ReadArgs {
    /// The rule set that loose unit files belong to: standard or crusades
    #[arg(long)]
    pub rules: Option<String>,
    /// Skip units, items and classes that have errors, and name them, instead of stopping
    #[arg(long)]
    pub keep_going: bool,
    /// Treat warnings as errors
    #[arg(long)]
    pub strict: bool,
    /// How many threads to use [default: one per core]
    #[arg(long, short, value_name = "N")]
    pub jobs: Option<NonZeroU16>,
}

impl ReadArgs {
    pub(super) fn options(&self) -> LoadOptions {
        LoadOptions {
            rules: self.rules.clone(),
            rules_have_other_use: false,
            overrides: Default::default(),
            keep_going: self.keep_going,
            strict: self.strict,
        }
    }

    /// Runs `work` on as many threads as `--jobs` allows.
    pub(super) fn on_threads<T: Send>(&self, work: impl FnOnce() -> Result<T> + Send) -> Result<T> {
        threads::pool(self.jobs.map_or(0, |jobs| jobs.get().into()))?.install(work)
    }
}

#[derive(Debug, clap::Args)]
pub(super) struct InputArgs {
    /// A game install, an archive, unit files, a table or a project folder; a later one
    /// overrides an earlier one [default: ./raw_data, else the sample]
    #[arg(value_name = "INPUT")]
    pub inputs: Vec<PathBuf>,
    #[command(flatten)]
    pub read: ReadArgs,
}

impl InputArgs {
    /// Reads the inputs and hands them to `work`, all within `--jobs`.
    pub(super) fn with_project<T: Send>(
        &self,
        registry: &Registry,
        work: impl FnOnce(&Project) -> Result<T> + Send,
    ) -> Result<T> {
        let options = self.read.options();
        self.read.on_threads(|| {
            let project =
                console::with_warnings(|log| Project::load(registry, &self.inputs, &options, log))?;
            let outcome = work(&project);
            // Freeing a large game takes a while, and the program can end without waiting for it.
            rayon::spawn(move || drop(project));
            outcome
        })
    }
}
