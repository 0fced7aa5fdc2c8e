//! What each kind of output holds for a project. `build`, `check` and `serve` share this.

use crate::export::{mediawiki, parquet};
use crate::output::{Kind, OutputFile, Target};
use crate::problem::{Log, Result};
use crate::project::{self, Project};
use crate::site::{self, reports};
use crate::table::csv::Dialect;

/// Describes the folder of one kind. Nothing is computed until its files are written.
pub fn target<'a>(project: &'a Project, kind: Kind, log: &mut Log) -> Result<Target<'a>> {
    // This is read for every kind, so that a mistake in it shows in every build.
    let wiki_prefix = mediawiki::Prefix::read(&project.settings, log);
    let mut target = Target::new(
        kind.folder(),
        project::contents(&project.games, &project.skipped),
    );
    match kind {
        Kind::Csv => {
            for table in project.tables() {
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
        Kind::Site => target.files = site::files(project, log)?,
        Kind::Parquet => target.files = project.tables().map(parquet::file).collect(),
        Kind::Mediawiki => target.files = mediawiki::files(project, &wiki_prefix)?,
    }
    project.options.check(&project.settings, log)?;
    Ok(target)
}
