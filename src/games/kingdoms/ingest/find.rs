//! Which files of one input the game would read, and for which rule set.

use std::collections::BTreeSet;
use std::path::Path;

use super::source::Source;
use super::{GAME, MAX_UNITS, some_of};
use crate::formats::hpi;
use crate::game::Recognition;
use crate::games::kingdoms::unit::{Origin, RULE_FOLDERS};
use crate::input::{Input, SourceFile};
use crate::problem::{Log, Problem};
use crate::wording::count;

/// Room for two full rule sets, with their masks and the copies that they shadow.
const MAX_FILES: usize = 6 * MAX_UNITS;

/// The game's folders that hold no unit. A mod may consist of these alone.
const OTHER_FOLDERS: [&str; 14] = [
    "ais",
    "anims",
    "bitmaps",
    "canbuild",
    "canbuildcb",
    "features",
    "gamedata",
    "guis",
    "maps",
    "missions",
    "objects3d",
    "scripts",
    "sounds",
    "textures",
];
/// The game's formats that hold no unit.
const OTHER_EXTENSIONS: [&str; 9] = [
    "3do", "cob", "gaf", "gui", "kmp", "ota", "taf", "tdf", "tnt",
];

/// How sure it is that `file` is a unit file or an archive of this game.
pub fn recognise(file: &SourceFile, input: &Input) -> Recognition {
    match kind_of(file, input.is_folder) {
        // Reading an archive of the classic game only gives an error that says what it is.
        Some(Kind::Archive) if is_classic_archive(file) => Recognition::Maybe,
        Some(_) => Recognition::Yes,
        None if is_other_file_of_the_game(file) => Recognition::NoFigures,
        None => Recognition::No,
    }
}

fn is_classic_archive(file: &SourceFile) -> bool {
    let head = file.head(8).unwrap_or_default();
    matches!(hpi::version(&head), Ok(hpi::Version::One))
}

fn is_other_file_of_the_game(file: &SourceFile) -> bool {
    let folders = parent(file).to_lowercase();
    OTHER_EXTENSIONS.contains(&file.extension().as_str())
        || folders.split('/').any(|name| OTHER_FOLDERS.contains(&name))
}

pub fn has_archive(input: &Input) -> bool {
    let mut kinds = input
        .files
        .iter()
        .map(|file| kind_of(file, input.is_folder));
    kinds.any(|kind| matches!(kind, Some(Kind::Archive)))
}

/// The unit files of one input. `None` if an error leaves the list incomplete.
pub fn sources<'a>(input: &'a Input, log: &mut Log) -> Option<Vec<Source<'a>>> {
    let (mut loose, mut archives) = (Vec::new(), Vec::new());
    for file in &input.files {
        match kind_of(file, input.is_folder) {
            Some(Kind::Unit) => loose.push(file),
            Some(Kind::Archive) => archives.push(file),
            Some(Kind::MisnamedUnit) => log.warn(
                Problem::new("this unit file is not read, by us or by the game, because its name ends in `.txt`")
                    .in_file(&file.shown)
                    .help("Notepad adds that ending and Explorer hides it; rename the file to end in `.fbi`"),
            ),
            None => {}
        }
    }
    let game_folder = log.ok(game_folder(input, &loose, &archives))?;
    let astray = game_folder
        .map(|folder| keep_within(folder, &mut loose, &mut archives, log))
        .unwrap_or_default();
    archives.sort_by_key(|file| file.extension() == "ufo");

    let enclosing = enclosing_rule_folder(input);
    let mut sources: Vec<_> = loose
        .into_iter()
        .map(|file| loose_source(file, enclosing))
        .collect();
    let mut is_complete = true;
    for (layer, archive) in (1..).zip(archives) {
        if sources.len() <= MAX_FILES {
            let members = members(archive, layer, log);
            is_complete &= members.is_some();
            sources.extend(members.into_iter().flatten());
        }
    }
    if sources.len() > MAX_FILES {
        let message = format!(
            "more than {MAX_FILES} unit files; expected at most {MAX_UNITS} units in a rule set"
        );
        log.error(Problem::new(message).in_file(&input.label));
        return None;
    }
    if !is_complete {
        return None;
    }
    warn_astray(
        astray,
        "beside the archives, or give them as a later input",
        log,
    );
    Some(sources)
}

enum Kind {
    Unit,
    MisnamedUnit,
    Archive,
}

/// In a folder, names decide, as they do for the game. A file that the user named is judged by its content.
fn kind_of(file: &SourceFile, is_in_folder: bool) -> Option<Kind> {
    let starts_with = |start: &[u8]| {
        file.head(start.len() as u64)
            .is_ok_and(|head| head == start)
    };
    let holds_a_unit = || {
        file.peek()
            .is_ok_and(|text| text.to_lowercase().contains("[unitinfo]"))
    };
    match file.extension().as_str() {
        "fbi" => Some(Kind::Unit),
        "hpi" | "ufo" => Some(Kind::Archive),
        "txt" if file.name().to_lowercase().ends_with(".fbi.txt") && is_in_folder => {
            Some(Kind::MisnamedUnit)
        }
        // The classic game's expansions, recognised only to say what they are.
        "ccx" | "gp3" if starts_with(b"HAPI\0\0\x01\0") => Some(Kind::Archive),
        _ if is_in_folder => None,
        "txt" | "tdf" | "bak" | "" if holds_a_unit() => Some(Kind::Unit),
        _ => starts_with(hpi::MAGIC).then_some(Kind::Archive),
    }
}

/// The start of a path, up to and with its last `/`.
fn parent(file: &SourceFile) -> &str {
    &file.relative[..file.relative.len() - file.name().len()]
}

fn rule_folder(name: &str) -> Option<usize> {
    RULE_FOLDERS
        .iter()
        .position(|(_, folder)| folder.eq_ignore_ascii_case(name))
}

/// The rule set of the nearest such folder in `path`, with what comes before that folder and what comes after it.
fn split_at_rule_folder(path: &str) -> Option<(&str, usize, &str)> {
    path.rmatch_indices('/').find_map(|(end, _)| {
        let start = path[..end].rfind('/').map_or(0, |slash| slash + 1);
        Some((
            &path[..start],
            rule_folder(&path[start..end])?,
            &path[end + 1..],
        ))
    })
}

/// The rule set whose folder the input is, or lies in. The name as typed comes first, since it may be a link.
fn enclosing_rule_folder(input: &Input) -> Option<usize> {
    let nearest = |path: &Path| {
        path.iter()
            .rev()
            .find_map(|part| rule_folder(part.to_str()?))
    };
    rule_folder(input.folder_name()).or_else(|| nearest(input.path.as_deref()?))
}

/// The topmost folder with game data, where the input holds archives.
fn game_folder<'a>(
    input: &Input,
    loose: &[&'a SourceFile],
    archives: &[&'a SourceFile],
) -> Result<Option<&'a str>, Problem> {
    let with_units: BTreeSet<&str> = loose
        .iter()
        .filter_map(|file| Some(split_at_rule_folder(&file.relative)?.0))
        .collect();
    let with_archives: BTreeSet<&str> = archives.iter().map(|file| parent(file)).collect();
    let has_data = |folder: &&str| with_units.contains(folder) || with_archives.contains(folder);
    let topmost = |folder: &'a str| {
        let ends = std::iter::once(0).chain(folder.match_indices('/').map(|(slash, _)| slash + 1));
        ends.map(|end| &folder[..end]).find(has_data)
    };
    let folders: BTreeSet<&str> = with_archives.iter().copied().filter_map(topmost).collect();
    if folders.len() > 1 {
        let problem = Problem::new(format!(
            "archives lie in several folders: {}",
            some_of(folders.into_iter())
        ));
        return Err(problem
            .in_file(&input.label)
            .help("give each folder as an input of its own, the base game first"));
    }
    Ok(folders.first().copied())
}

/// Drops the copies and backups that lie where the game does not look, and returns the unit files among them.
fn keep_within(
    folder: &str,
    loose: &mut Vec<&SourceFile>,
    archives: &mut Vec<&SourceFile>,
    log: &mut Log,
) -> Vec<String> {
    let deeper: Vec<_> = archives
        .extract_if(.., |file| parent(file) != folder)
        .map(|file| &file.shown)
        .collect();
    if !deeper.is_empty() {
        let number = count(deeper.len(), "archive", "archives");
        log.note(format!(
            "Passed over {number} in subfolders, as the game does: {}",
            some_of(deeper.into_iter())
        ));
    }
    if archives.is_empty() {
        return Vec::new();
    }
    // A project keeps its unit files one folder down.
    let homes = [folder.to_owned(), format!("{folder}{GAME}/")];
    let is_astray = |file: &mut &SourceFile| {
        split_at_rule_folder(&file.relative)
            .is_none_or(|(before, ..)| homes.iter().all(|home| home != before))
    };
    loose
        .extract_if(.., is_astray)
        .map(|file| file.shown.clone())
        .collect()
}

fn warn_astray(shown: Vec<String>, remedy: &str, log: &mut Log) {
    if !shown.is_empty() {
        let number = count(shown.len(), "unit file lies", "unit files lie");
        let message = format!(
            "{number} where the game does not look, with no effect: {}",
            some_of(shown.into_iter())
        );
        log.warn(
            Problem::new(message).help(format!("put unit files in units/ or unitscb/ {remedy}")),
        );
    }
}

fn loose_source(file: &SourceFile, enclosing: Option<usize>) -> Source<'_> {
    let (folder, below) = match split_at_rule_folder(&file.relative) {
        Some((_, folder, below)) => (Some(folder), below),
        None => (enclosing, file.relative.as_str()),
    };
    let path = folder.map_or_else(
        || below.to_owned(),
        |index| format!("{}/{below}", RULE_FOLDERS[index].1),
    );
    let origin = Origin {
        archive: None,
        file: path,
        shown: file.shown.clone(),
    };
    Source {
        folder,
        origin,
        file,
        member: None,
        layer: 0,
    }
}

fn members<'a>(file: &'a SourceFile, layer: usize, log: &mut Log) -> Option<Vec<Source<'a>>> {
    if is_classic_archive(file) {
        let message = "this archive is from classic Total Annihilation (HPI version 1); \
                       expected one from Kingdoms";
        log.error(Problem::new(message).in_file(&file.shown));
        return None;
    }
    let listed = hpi::list(&mut log.ok(file.open())?, |path| {
        path.to_lowercase().ends_with(".fbi")
    });
    let listed =
        log.ok(listed.map_err(|error| Problem::new(error.to_string()).in_file(&file.shown)))?;
    let (mut sources, mut astray) = (Vec::new(), Vec::new());
    for member in listed {
        let shown = format!("{}/{}", file.shown, member.path);
        match member
            .path
            .split_once('/')
            .and_then(|(top, _)| rule_folder(top))
        {
            None => astray.push(shown),
            folder => {
                let origin = Origin {
                    archive: Some(file.name().to_owned()),
                    file: member.path.clone(),
                    shown,
                };
                sources.push(Source {
                    folder,
                    origin,
                    file,
                    member: Some(member),
                    layer,
                });
            }
        }
    }
    warn_astray(astray, "at the top of the archive", log);
    Some(sources)
}
