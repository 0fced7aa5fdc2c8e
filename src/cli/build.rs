use std::collections::BTreeSet;
use std::path::PathBuf;

use super::Finish;
use super::shared::InputArgs;
use crate::output::{self, Kind};
use crate::problem::Result;
use crate::{build, console};

/// Write the tables and the wiki
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  statwright build
  statwright build \"C:/Games/Kingdoms\" mymod.ufo -o mod-wiki
  statwright build --only parquet,mediawiki")]
pub struct Args {
    #[command(flatten)]
    input: InputArgs,
    /// The output folder
    #[arg(long, short, value_name = "DIR", default_value = "out")]
    output: PathBuf,
    /// The kinds of output to write; the others are left alone
    #[arg(long, value_name = "KINDS", value_delimiter = ',', default_value = "csv,site")]
    only: Vec<Kind>,
    /// Allow dropping a game or rule set from DIR, or replacing real data with the sample
    #[arg(long)]
    force: bool,
}

pub fn run(args: &Args) -> Result<Finish> {
    args.input.with_project(|project, options| {
        let kinds: BTreeSet<Kind> = args.only.iter().copied().collect();
        let targets = kinds.iter().map(|&kind| build::target(project, kind, options)).collect::<Result<Vec<_>>>()?;
        let outcomes = output::publish(&args.output, &targets, args.force)?;
        project.summary.iter().for_each(|line| console::status(line));
        outcomes.iter().for_each(|outcome| console::status(&outcome.to_string()));
        if kinds.contains(&Kind::Site) {
            console::status(&format!("Open {}", args.output.join(Kind::Site.folder()).join("index.html").display()));
        }
        Ok(Finish::Done)
    })
}
