//! Reads each earlier version, and compares it with the next.

use std::path::Path;

use super::{Patch, games_of};
use crate::diff::{Both, Pairing};
use crate::input::settings::EarlierVersion;
use crate::input::{Input, SourceFile};
use crate::problem::gather;
use crate::problem::{Error, Log, Problem, Result};
use crate::project::version::{Located, Version};
use crate::project::{LoadOptions, Project};

struct PastVersion {
    source: Version,
    /// The games that its own inputs hold.
    games: Vec<String>,
}

pub fn patches(project: &Project, entries: &[&EarlierVersion]) -> Result<Vec<Patch>, Problem> {
    let mut failures = Vec::new();
    // The latest first, since a partial version is laid over the one after it.
    let mut later: Vec<(&EarlierVersion, PastVersion)> = Vec::new();
    let mut patches = Vec::new();
    for &entry in entries.iter().rev() {
        let next = later
            .last()
            .map_or(Some(project), |(_, version)| version.source.project());
        match read(project, entry, next)
            .and_then(|version| Ok((patch(project, entry, &version, &later)?, version)))
        {
            Ok((patch, version)) => {
                patches.insert(0, patch);
                later.push((entry, version));
            }
            Err(error) => failures.insert(0, explain(project, entry, error)),
        }
    }
    // A page can fail with one problem only, so the first carries the others.
    let mut failures = failures.into_iter();
    match failures.next() {
        Some(first) => {
            let rest: String = failures
                .map(|problem| format!("\nerror: {problem}"))
                .collect();
            Err(Problem {
                help: first.help.map(|help| help + &rest),
                ..first
            })
        }
        None => Ok(patches),
    }
}

fn explain(project: &Project, entry: &EarlierVersion, error: Error) -> Problem {
    let reasons: Vec<String> = error
        .into_problems()
        .iter()
        .map(Problem::to_string)
        .collect();
    let problem = Problem::new(format!("history: cannot use the version `{}`", entry.label))
        .help(reasons.join("\n"));
    super::place(project, entry, problem)
}

fn read(project: &Project, entry: &EarlierVersion, next: Option<&Project>) -> Result<PastVersion> {
    let has_history = |input: &&Input| {
        input
            .settings
            .as_ref()
            .is_some_and(|settings| !settings.history.is_empty())
    };
    let home = project
        .inputs
        .iter()
        .rfind(has_history)
        .ok_or_else(|| Problem::new("no input lists it"))?;
    let folder = home.path.as_deref().and_then(|path| {
        if home.is_folder {
            Some(path)
        } else {
            path.parent()
        }
    });
    let locate = |folder| {
        entry
            .inputs
            .iter()
            .map(move |typed| Located::new(Path::new(typed), folder))
    };
    let names = gather(folder.into_iter().flat_map(locate))?;
    let wanted = games_of(project, entry);

    let mut log = Log::default();
    let own: Vec<Input> = match gather(names.iter().map(|name| name.built(&project.registry)))?
        .into_iter()
        .flatten()
        .next()
    {
        Some(_) if names.len() > 1 || entry.partial => {
            return Err(Problem::new(
                "built tables cannot be laid over anything; expected them alone, and not `partial`",
            )
            .into());
        }
        Some(built) => {
            let source = Version::of_built(entry.label.clone(), built, names);
            let games = wanted
                .into_iter()
                .filter(|game| !source.side().rule_sets(game).is_empty())
                .map(str::to_owned)
                .collect();
            return Ok(PastVersion { source, games });
        }
        None if folder.is_some() => names
            .iter()
            .filter_map(|name| name.input(&mut log))
            .collect(),
        None => entry
            .inputs
            .iter()
            .map(|path| built_in(home, path, &mut log))
            .collect(),
    };
    let beneath = match next {
        _ if !entry.partial => Vec::new(),
        Some(next) => next.inputs.clone(),
        None => {
            return Err(Problem::new(
                "it is `partial`, but the next version is built tables; expected inputs",
            )
            .into());
        }
    };
    // Its warnings were for the keeper of that day.
    let options = LoadOptions {
        strict: false,
        ..project.options.clone()
    };
    let first_own = beneath.len();
    let read = Project::read(
        &project.registry,
        [beneath, own].concat(),
        &options,
        &mut log,
    )?;
    let games = read
        .games
        .iter()
        .filter(|loaded| loaded.last_input >= Some(first_own))
        .map(|loaded| loaded.game.id())
        .filter(|game| wanted.contains(game))
        .map(str::to_owned)
        .collect();
    Ok(PastVersion {
        source: Version::of_project(entry.label.clone(), read, names),
        games,
    })
}

/// A folder of the sample, which is on no disk.
fn built_in(home: &Input, path: &str, log: &mut Log) -> Input {
    let within = |file: &SourceFile| {
        let mut file = file.clone();
        file.relative = file
            .relative
            .strip_prefix(path)?
            .strip_prefix('/')?
            .to_owned();
        Some(file)
    };
    Input::new(
        path,
        None,
        true,
        home.history_files.iter().filter_map(within).collect(),
        log,
    )
}

fn patch(
    project: &Project,
    entry: &EarlierVersion,
    version: &PastVersion,
    later: &[(&EarlierVersion, PastVersion)],
) -> Result<Patch> {
    if version.games.is_empty() && !entry.illustration {
        return Err(Problem::new("it holds none of this site's games").into());
    }
    let old = version.source.side();
    let games = project
        .games
        .iter()
        .filter(|loaded| version.games.iter().any(|game| game == loaded.game.id()));
    let reports = games.map(|loaded| {
        let game = loaded.game.id();
        // No real version is compared with made-up figures.
        let next = later
            .iter()
            .rfind(|(entry, next)| next.games.iter().any(|own| own == game) && !entry.illustration);
        let current = || project.side(loaded.version.as_deref().unwrap_or_default());
        let new = next.map_or_else(current, |(_, next)| next.source.side());
        let hidden = loaded.data.hidden();
        project.registry.compare(
            Both {
                old: &old,
                new: &new,
            },
            &Pairing {
                game: Some(game),
                hidden: &hidden,
                ..Pairing::default()
            },
        )
    });
    Ok(Patch {
        reports: gather(reports)?,
    })
}
