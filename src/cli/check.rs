use std::path::PathBuf;

use super::Finish;
use super::shared::InputArgs;
use super::{console, targets};
use crate::output::{self, Kind};
use crate::problem::Result;
use crate::project::Registry;
use crate::wording::count;

/// Say whether the tables in the output folder are what the input gives; writes nothing
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  statwright check
  statwright check mymod --inputs-only --strict")]
pub struct Args {
    #[command(flatten)]
    input: InputArgs,
    /// The output folder
    #[arg(long, short, value_name = "DIR", default_value = "out")]
    output: PathBuf,
    /// Only validate the input
    #[arg(long)]
    inputs_only: bool,
}

pub fn run(args: &Args, registry: &Registry) -> Result<Finish> {
    args.input.with_project(registry, |project| {
        project
            .summary()
            .iter()
            .for_each(|line| console::status(line));
        if args.inputs_only {
            // Listing the site checks the languages, the notes and the history.
            output::check_paths(
                &console::with_warnings(|log| targets::target(project, Kind::Site, log))?.files,
            )?;
            console::status("The input is valid.");
            return Ok(Finish::Done);
        }
        let stale = output::stale_paths(
            &args.output,
            &console::with_warnings(|log| targets::target(project, Kind::Csv, log))?,
            &console::ProgressBar::default(),
        )?;
        if stale.is_empty() {
            console::status(&format!(
                "The tables in {} are current.",
                args.output.display()
            ));
            return Ok(Finish::Done);
        }
        console::print(
            &stale
                .iter()
                .map(|(path, reason)| format!("{} {reason}\n", path.display()))
                .collect::<String>(),
        )?;
        console::status(&format!(
            "{} stale; `statwright build` renews them.",
            count(stale.len(), "table is", "tables are")
        ));
        Ok(Finish::FoundDifferences)
    })
}
