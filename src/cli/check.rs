use std::path::PathBuf;

use super::Finish;
use super::shared::InputArgs;
use crate::output::{self, Kind};
use crate::problem::Result;
use crate::{build, console};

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

pub fn run(args: &Args) -> Result<Finish> {
    args.input.with_project(|project, options| {
        project
            .summary
            .iter()
            .for_each(|line| console::status(line));
        if args.inputs_only {
            // Listing the site checks the languages, the notes and the history.
            output::check_paths(&build::target(project, Kind::Site, options)?.files)?;
            console::status("The input is valid.");
            return Ok(Finish::Done);
        }
        let stale =
            output::stale_paths(&args.output, &build::target(project, Kind::Csv, options)?)?;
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
            console::count(stale.len(), "table is", "tables are")
        ));
        Ok(Finish::FoundDifferences)
    })
}
