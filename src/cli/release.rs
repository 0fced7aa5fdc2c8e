//! `statwright release`.

use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use chrono::{DateTime, NaiveDate};

use super::{Finish, console};
use crate::input::DEFAULT_INPUT;
use crate::lookup;
use crate::paths::Shown;
use crate::problem::{Log, Problem, Result, gather};
use crate::project::release::{Recorded, Release};
use crate::project::version::Located;
use crate::project::{LoadOptions, Project, Registry};

/// Name the project's data as a version, which gives it patch notes on the wiki
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  statwright release 4.0
  statwright release 4.1 --message \"Trolls were too cheap.\"
  statwright release 4.0 --from HEAD:raw_data")]
pub(super) struct Args {
    /// The version's name, such as 4.1
    label: String,
    /// The day of the release, as 2026-03-14 [default: today]
    #[arg(long)]
    date: Option<String>,
    /// Your own words about the patch, in Markdown; they show above the computed notes
    #[arg(long, short)]
    message: Option<String>,
    /// The game that was released [default: each one that is not the sample]
    #[arg(long)]
    game: Option<String>,
    /// Take the version's data from this folder, file or git revision, not from the project
    #[arg(long, value_name = "INPUT")]
    from: Vec<PathBuf>,
    /// The project's folder
    #[arg(long, value_name = "DIR", default_value = DEFAULT_INPUT)]
    into: PathBuf,
    /// Replace the data that was recorded under this label
    #[arg(long)]
    force: bool,
}

pub(super) fn run(args: &Args, registry: &Registry) -> Result<Finish> {
    let release = Release {
        label: args.label.clone(),
        date: date(args.date.as_deref())?,
        words: args.message.clone(),
        folder: args.into.clone(),
        force: args.force,
    };
    let options = LoadOptions::default();
    let paths = std::slice::from_ref(&args.into);
    let project = console::with_warnings(|log| Project::load(registry, paths, &options, log))?;
    let settings = project.settings.clone();
    // The files that are copied out of git last as long as this list does.
    let located = gather(
        args.from
            .iter()
            .map(|path| Located::new(path, Path::new("."))),
    )?;
    let mut data = project;
    if !located.is_empty() {
        data = console::with_warnings(|log| read(&data.registry, &located, log))?;
    }
    choose_games(&mut data, args.game.as_deref())?;

    let progress = console::ProgressBar::default();
    let recorded = console::with_warnings(|log| release.record(&data, &settings, &progress, log))?;
    summarise(args, &recorded);
    Ok(Finish::Done)
}

/// Today is taken in UTC, since the system's time zone is not known here.
fn date(typed: Option<&str>) -> Result<NaiveDate, Problem> {
    let Some(typed) = typed else {
        let seconds = UNIX_EPOCH.elapsed().unwrap_or_default().as_secs();
        return Ok(DateTime::from_timestamp(seconds as i64, 0)
            .unwrap_or_default()
            .date_naive());
    };
    let problem = Problem::new(format!(
        "--date: expected a day such as 2026-03-14, found `{typed}`"
    ));
    typed.parse().map_err(|_| problem)
}

fn read(registry: &Registry, located: &[Located], log: &mut Log) -> Result<Project> {
    let inputs = located.iter().filter_map(|each| each.input(log)).collect();
    Project::read(registry, inputs, &LoadOptions::default(), log)
}

/// Keeps the game that was named, or else those with real data, or else all.
fn choose_games(data: &mut Project, named: Option<&str>) -> Result<(), Problem> {
    if let Some(id) = named {
        if data.game(id).is_none() {
            return Err(lookup::unknown(
                "game",
                id,
                data.games.iter().map(|each| each.game.id()),
            ));
        }
        data.games.retain(|loaded| loaded.game.id() == id);
    } else if data.games.iter().any(|loaded| !loaded.is_sample()) {
        data.games.retain(|loaded| !loaded.is_sample());
    }
    Ok(())
}

fn summarise(args: &Args, recorded: &Recorded) {
    let label = &args.label;
    console::status(&format!(
        "Recorded version {label} in {}",
        recorded.snapshot.shown()
    ));
    let Some(previous) = &recorded.previous else {
        if args.date.is_some() {
            console::status("The date is not used, since the first release has no patch notes.");
        }
        return console::status("The next release will be compared with it.");
    };
    console::status(&format!(
        "The wiki now has notes on what changed from {previous} to {label}."
    ));
    console::status(&format!(
        "Its date and your own words are in {}",
        recorded.notes.shown()
    ));
}
