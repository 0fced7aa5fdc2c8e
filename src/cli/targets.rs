//! What each kind of output holds for a project. `build` and `check` share this.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::console;
use crate::export::{mediawiki, parquet};
use crate::output::{Kind, OutputFile, Target};
use crate::problem::{Log, Result};
use crate::project::{self, Project};
use crate::site::{self, History, SizeMeter, reports};
use crate::table::csv::Dialect;

#[derive(Debug, clap::Args)]
pub(super) struct OutputArgs {
    /// The output folder
    #[arg(
        long = "output",
        short = 'o',
        value_name = "DIR",
        default_value = "out"
    )]
    pub folder: PathBuf,
    /// The kinds of output; the others are left alone
    #[arg(
        long,
        value_name = "KINDS",
        value_delimiter = ',',
        default_value = "csv,site"
    )]
    #[arg(value_parser = kind_parser())]
    pub only: Vec<Kind>,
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

impl OutputArgs {
    /// Describes each folder that was asked for, and prints the warnings.
    pub(super) fn targets<'a>(
        &self,
        project: &'a Project,
        site_size: &'a SizeMeter,
    ) -> Result<Vec<Target<'a>>> {
        let mut targets = Vec::new();
        for kind in Kind::ALL
            .into_iter()
            .filter(|kind| self.only.contains(kind))
        {
            let mut target = console::with_warnings(|log| target(project, kind, log))?;
            target.may_drop = self.force;
            if kind == Kind::Site {
                target.files = site_size.measure(target.files);
            }
            targets.push(target);
        }
        Ok(targets)
    }
}

/// Warns if the site is too large to host. Its size is known only once it has been produced.
pub(super) fn check_size(project: &Project, site_size: &SizeMeter) -> Result<()> {
    console::with_warnings(|log| {
        log.warnings.extend(site_size.warning());
        project.options.check(&project.settings, log)
    })
}

/// Describes the folder of one kind. Nothing is computed until its files are written.
fn target<'a>(project: &'a Project, kind: Kind, log: &mut Log) -> Result<Target<'a>> {
    // This is read for every kind, so that a mistake in it shows in every build.
    let wiki_prefix = mediawiki::Prefix::read(&project.settings, log);
    let mut target = Target::new(
        kind.folder(),
        project::contents(&project.games, &project.skipped),
    );
    match kind {
        Kind::Csv => {
            for table in project.csv_tables() {
                if !target.schemas.contains(&table.schema) {
                    target.schemas.push(table.schema.clone());
                }
                let path = format!("{}.csv", table.path());
                target
                    .files
                    .push(OutputFile::csv(path, table, Dialect::PLAIN));
            }
            target.files.extend(reports::files(project)?);
        }
        Kind::Site => target.files = site::files(project, &History::read(project)?, log)?,
        Kind::Parquet => target.files = project.tables().map(parquet::file).collect(),
        Kind::Mediawiki => target.files = mediawiki::files(project, &wiki_prefix)?,
    }
    project.options.check(&project.settings, log)?;
    Ok(target)
}
