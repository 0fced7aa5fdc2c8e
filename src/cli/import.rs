//! `statwright import`.

use std::path::PathBuf;

use super::Finish;
use crate::cli::console;
use crate::input::DEFAULT_INPUT;
use crate::problem::Result;
use crate::project::import::{import, read_sources};
use crate::project::{LoadOptions, Registry};

/// Copy just the figures that we use into a project, as small text files to commit
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  statwright import \"C:/Games/Kingdoms\"
  statwright import \"C:/Games/Stoneshard/StoneShard.exe\" classes.xlsx --into wiki/raw_data")]
pub(super) struct Args {
    /// A game install, an archive, unit files or a table; a later one overrides an earlier one
    #[arg(value_name = "INPUT", required = true)]
    inputs: Vec<PathBuf>,
    /// The project folder
    #[arg(long, value_name = "DIR", default_value = DEFAULT_INPUT)]
    into: PathBuf,
    /// The rule set that loose unit files belong to: standard or crusades
    #[arg(long)]
    rules: Option<String>,
    /// Treat warnings as errors
    #[arg(long)]
    strict: bool,
    /// Allow removing a rule set, or most of a game, that an earlier import wrote
    #[arg(long)]
    force: bool,
}

pub(super) fn run(args: &Args, registry: &Registry) -> Result<Finish> {
    let options = LoadOptions {
        rules: args.rules.clone(),
        strict: args.strict,
        ..LoadOptions::default()
    };
    let project = console::with_warnings(|log| {
        read_sources(registry, &args.inputs, &args.into, &options, log)
    })?;
    let progress = console::ProgressBar::default();
    let outcomes =
        console::with_warnings(|log| import(&project, &args.into, args.force, &progress, log))?;
    super::summarise(&project, &outcomes);
    if outcomes
        .iter()
        .any(|outcome| outcome.written + outcome.removed > 0)
    {
        console::status("`statwright release LABEL` names this version and gives it patch notes.");
    }
    Ok(Finish::Done)
}
