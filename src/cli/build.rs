//! `statwright build`.

use std::collections::BTreeSet;
use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::shared::InputArgs;
use super::{Finish, console, targets};
use crate::output::{self, Kind};
use crate::problem::Result;
use crate::project::{Project, Registry};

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
    #[arg(value_parser = kind_parser())]
    only: Vec<Kind>,
    /// Allow dropping a game or rule set from DIR, or replacing real data with the sample
    #[arg(long)]
    force: bool,
}

fn kind_parser() -> impl TypedValueParser<Value = Kind> {
    PossibleValuesParser::new(Kind::ALL.map(Kind::folder)).try_map(|name| {
        Kind::ALL
            .into_iter()
            .find(|kind| kind.folder() == name)
            .ok_or("no such kind")
    })
}

pub fn run(args: &Args, registry: &Registry) -> Result<Finish> {
    args.input
        .with_project(registry, |project| build(args, project))
}

fn build(args: &Args, project: &Project) -> Result<Finish> {
    let kinds: BTreeSet<Kind> = args.only.iter().copied().collect();
    let mut targets = Vec::new();
    for &kind in &kinds {
        let mut target = console::with_warnings(|log| targets::target(project, kind, log))?;
        target.may_drop = args.force;
        targets.push(target);
    }
    let outcomes = output::publish(
        &args.output,
        &targets,
        &project.files_read(),
        &console::ProgressBar::default(),
    )?;
    super::summarise(project, &outcomes);
    if kinds.contains(&Kind::Site) {
        let entrance = args.output.join(Kind::Site.folder()).join("index.html");
        console::status(&format!("Open {}", entrance.display()));
    }
    Ok(Finish::Done)
}
