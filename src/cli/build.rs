//! `statwright build`.

use super::shared::InputArgs;
use super::targets::{self, OutputArgs};
use super::{Finish, console};
use crate::output::{self, Kind};
use crate::paths::Shown;
use crate::problem::Result;
use crate::project::{Project, Registry};
use crate::site::SizeMeter;

/// Write the tables and the wiki
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  statwright build
  statwright build \"C:/Games/Kingdoms\" mymod.ufo -o mod-wiki
  statwright build --only parquet,mediawiki")]
pub(super) struct Args {
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    output: OutputArgs,
}

pub(super) fn run(args: &Args, registry: &Registry) -> Result<Finish> {
    args.input
        .with_project(registry, |project| build(args, project))
}

fn build(args: &Args, project: &Project) -> Result<Finish> {
    let site_size = SizeMeter::default();
    let outcomes = output::publish(
        &args.output.folder,
        &args.output.targets(project, &site_size)?,
        &project.files_read(),
        &console::ProgressBar::default(),
    )?;
    super::summarise(project, &outcomes);
    targets::check_size(project, &site_size)?;
    if args.output.only.contains(&Kind::Site) {
        let site = args.output.folder.join(Kind::Site.folder());
        console::status(&format!("Open {}", site.join("index.html").shown()));
    }
    Ok(Finish::Done)
}
