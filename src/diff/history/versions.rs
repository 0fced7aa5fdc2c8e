//! Reads each earlier version, and compares it with the next.

use std::path::Path;

use super::{Patch, games_of};
use crate::diff::side::{Located, Side};
use crate::diff::{Pairing, Source, compare, gather};
use crate::input::settings::EarlierVersion;
use crate::input::{Input, SourceFile};
use crate::problem::{Error, Log, Problem, Result};
use crate::project::{LoadOptions, Project};

struct Version {
    source: Source,
    /// The games that its own inputs hold.
    games: Vec<&'static str>,
}

pub fn patches(project: &Project, entries: &[&EarlierVersion]) -> Result<Vec<Patch>, Problem> {
    let mut failures = Vec::new();
    // The latest first, since a partial version is laid over the one after it.
    let mut later: Vec<(&EarlierVersion, Version)> = Vec::new();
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

fn read(project: &Project, entry: &EarlierVersion, next: Option<&Project>) -> Result<Version> {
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
            .map(move |typed| Ok(Located::new(Path::new(typed), folder)?))
    };
    let names = gather(folder.into_iter().flat_map(locate))?;
    let wanted = games_of(project, entry);

    let mut log = Log::default();
    let own: Vec<Input> = match gather(names.iter().map(Located::built))?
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
            let source = Source::of_built(entry.label.clone(), built, names);
            let games = wanted
                .into_iter()
                .filter(|game| !source.side().rule_sets(game).is_empty())
                .collect();
            return Ok(Version { source, games });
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
        Some(next) => next.inputs.iter().map(Input::unread).collect(),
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
    let read = Project::read([beneath, own].concat(), &options, &mut log)?;
    let own = &read.inputs[first_own..];
    let is_own = |game: &&str| {
        own.iter()
            .flat_map(|input| &input.files)
            .any(|file| file.claimed_by() == Some(*game))
    };
    let games = read
        .games
        .iter()
        .map(|loaded| loaded.game.id())
        .filter(|game| wanted.contains(game))
        .filter(is_own)
        .collect();
    Ok(Version {
        source: Source::of_project(entry.label.clone(), read, names),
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
    version: &Version,
    later: &[(&EarlierVersion, Version)],
) -> Result<Patch> {
    if version.games.is_empty() && !entry.illustration {
        return Err(Problem::new("it holds none of this site's games").into());
    }
    let old = version.source.side();
    let games = project
        .games
        .iter()
        .filter(|loaded| version.games.contains(&loaded.game.id()));
    let reports = games.map(|loaded| {
        let game = loaded.game.id();
        // No real version is compared with made-up figures.
        let next = later
            .iter()
            .rfind(|(entry, next)| next.games.contains(&game) && !entry.illustration);
        let current = || Side::of_project(loaded.version.as_deref().unwrap_or_default(), project);
        let new = next.map_or_else(current, |(_, next)| next.source.side());
        let hidden = loaded.data.hidden();
        compare(
            &old,
            &new,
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
