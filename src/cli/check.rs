//! `statwright check`: `build` without the writing.

use std::io;
use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::Finish;
use super::console::{self, ProgressBar};
use super::shared::InputArgs;
use super::targets::{self, OutputArgs};
use crate::output::{self, Kind, Target};
use crate::paths::Shown;
use crate::problem::Result;
use crate::project::{Project, Registry};
use crate::render::Layer;
use crate::site::SizeMeter;
use crate::wording::count;

/// Say whether `build` would succeed, and whether the tables in DIR are current; writes nothing
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  statwright check --strict
  statwright check mymod --inputs-only")]
pub(super) struct Args {
    #[command(flatten)]
    input: InputArgs,
    #[command(flatten)]
    output: OutputArgs,
    /// Do not look at the output folder
    #[arg(long)]
    inputs_only: bool,
}

/// A table that a build would write or remove, and why.
type StaleTable = (PathBuf, &'static str);

pub(super) fn run(args: &Args, registry: &Registry) -> Result<Finish> {
    args.input
        .with_project(registry, |project| check(args, project))
}

fn check(args: &Args, project: &Project) -> Result<Finish> {
    super::summarise(project, &[]);
    let site_size = SizeMeter::default();
    let targets = args.output.targets(project, &site_size)?;
    let folder = &args.output.folder;
    let mut stale = Vec::new();
    if args.inputs_only {
        produce_all(project, &targets)?;
    } else {
        stale = rehearse(project, folder, targets)?;
    }
    targets::check_size(project, &site_size)?;

    if !stale.is_empty() {
        for (path, reason) in &stale {
            console::print(&format!("{} {reason}\n", path.shown()))?;
        }
        let how_many = count(stale.len(), "table is", "tables are");
        console::status(&format!(
            "{how_many} stale; `statwright build` renews them."
        ));
        return Ok(Finish::FoundDifferences);
    }
    if args.inputs_only || !args.output.only.contains(&Kind::Csv) {
        console::status("The input is valid.");
    } else {
        console::status(&format!("The tables in {} are current.", folder.shown()));
    }
    Ok(Finish::Done)
}

/// Goes through a build into `folder` without writing, and returns the tables that it would change.
fn rehearse(
    project: &Project,
    folder: &Path,
    mut targets: Vec<Target<'_>>,
) -> Result<Vec<StaleTable>> {
    let mut stale = Vec::new();
    if let Some(tables) = targets
        .iter()
        .find(|each| each.folder == Kind::Csv.folder())
    {
        stale = output::stale_paths(folder, tables, &ProgressBar::default())?;
    }
    // Tables that are stale, or no longer produced, have an exit status of their own.
    if !stale.is_empty() {
        targets.retain(|each| each.folder != Kind::Csv.folder());
        for target in &mut targets {
            target.may_drop = true;
        }
    }
    output::rehearse(
        folder,
        &targets,
        &project.files_read(),
        &ProgressBar::default(),
    )?;
    Ok(stale)
}

/// Produces files and throws them away, since a template or a formula can fail only when it runs.
fn produce_all(project: &Project, targets: &[Target<'_>]) -> Result<()> {
    let has_only_our_own = project.templates().top_layer() == Layer::BuiltIn;
    for target in targets {
        output::check_paths(&target.files)?;
        // Our own templates need no trial, and the site takes most of a build's time.
        if has_only_our_own && target.folder == Kind::Site.folder() {
            continue;
        }
        let first_failure = target.files.par_iter().find_map_first(|file| {
            let error = file.write_to(&mut io::sink()).err()?;
            Some(error.into_problem(Path::new(&file.path)))
        });
        if let Some(problem) = first_failure {
            return Err(problem.into());
        }
    }
    Ok(())
}
