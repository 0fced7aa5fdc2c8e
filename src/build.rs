//! What each kind of output holds for a project.

use crate::export::{mediawiki, parquet};
use crate::games::GameData;
use crate::output::{Contents, Kind, Target};
use crate::problem::{Log, Result, Skipped};
use crate::project::{LoadOptions, LoadedGame, Project};
use crate::render::{reports, site};
use crate::table::Table;
use crate::table::csv::{self, Dialect};

/// Describes the folder of one kind. Nothing is computed until its files are written.
pub fn target<'a>(project: &'a Project, kind: Kind, options: &LoadOptions) -> Result<Target<'a>> {
    let mut log = Log::default();
    let files = match kind {
        Kind::Csv => {
            let tables = tables(project)
                .map(|table| csv::file(format!("{}.csv", table.path), table, Dialect::PLAIN));
            tables.chain(reports::files(project)?).collect()
        }
        Kind::Site => site::files(project, &mut log)?,
        Kind::Parquet => tables(project).map(parquet::file).collect(),
        Kind::Mediawiki => mediawiki::files(project, tables(project), &mut log)?,
    };
    options.settle(&mut log)?;
    Ok(Target {
        folder: kind.folder(),
        files,
        contents: contents(&project.games, &project.skipped),
        may_drop: false,
    })
}

pub fn tables(project: &Project) -> impl Iterator<Item = Table<'_>> {
    project
        .games
        .iter()
        .flat_map(|loaded| GameData::tables(&*loaded.data))
}

pub fn contents(games: &[LoadedGame], skipped: &[Skipped]) -> Contents {
    let scopes = |loaded: &LoadedGame| loaded.data.scopes();
    Contents {
        scopes: games.iter().flat_map(scopes).collect(),
        sample: games
            .iter()
            .filter(|loaded| loaded.is_sample())
            .flat_map(scopes)
            .collect(),
        skipped: skipped.to_vec(),
    }
}
