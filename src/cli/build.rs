use std::collections::BTreeSet;
use std::path::PathBuf;

use super::Finish;
use super::shared::InputArgs;
use crate::output::{self, Kind, Target};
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
    #[arg(
        long,
        value_name = "KINDS",
        value_delimiter = ',',
        default_value = "csv,site"
    )]
    only: Vec<Kind>,
    /// Allow dropping a game or rule set from DIR, or replacing real data with the sample
    #[arg(long)]
    force: bool,
}

pub fn run(args: &Args) -> Result<Finish> {
    args.input.with_project(|project, options| {
        let kinds: BTreeSet<Kind> = args.only.iter().copied().collect();
        let target = |&kind| {
            Ok(Target {
                may_drop: args.force,
                ..build::target(project, kind, options)?
            })
        };
        let targets = kinds.iter().map(target).collect::<Result<Vec<_>>>()?;
        super::summarise(project, &output::publish(&args.output, &targets)?);
        if kinds.contains(&Kind::Site) {
            console::status(&format!(
                "Open {}",
                args.output
                    .join(Kind::Site.folder())
                    .join("index.html")
                    .display()
            ));
        }
        Ok(Finish::Done)
    })
}
