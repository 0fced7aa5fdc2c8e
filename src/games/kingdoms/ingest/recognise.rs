//! Which files are this game's, and what each is to it.

use super::definition;
use super::source::Role;
use crate::formats::{hpi, tdf};
use crate::game::Recognition;
use crate::games::kingdoms::rule_set::RuleSet;
use crate::games::kingdoms::unit_file::INFO;
use crate::input::{Input, SourceFile};

/// The game's folders that hold nothing that we read. A mod may consist of these alone.
const OTHER_FOLDERS: [&str; 12] = [
    "ais",
    "anims",
    "bitmaps",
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
/// The game's formats that hold nothing that we read.
const OTHER_EXTENSIONS: [&str; 9] = [
    "3do", "cob", "gaf", "gui", "kmp", "ota", "taf", "tdf", "tnt",
];

/// How many files of a folder are looked at to tell its game.
const MAX_NEIGHBOURS: usize = 20;

/// What a file of an input is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Unit,
    /// A unit file whose name Notepad has ended in `.txt`.
    MisnamedUnit,
    Archive,
    /// A line of a build menu, or a portrait.
    Extra,
}

/// How sure it is that this game reads `file`.
///
/// A file of classic Total Annihilation is only `Maybe`. That game's pack then takes it, and
/// where no pack does, reading it here gives an error that says what it is.
pub(crate) fn recognise(file: &SourceFile, input: &Input) -> Recognition {
    match kind_of(file, input) {
        Some(Kind::Archive) if version_of(file) != Some(hpi::Version::Two) => Recognition::Maybe,
        Some(Kind::Unit | Kind::MisnamedUnit) => recognise_unit(file, input),
        Some(_) => Recognition::Yes,
        None if is_other_file_of_the_game(file) => Recognition::NoFigures,
        None => Recognition::No,
    }
}

/// In a folder, names decide, as they do for the game. A file that the user named by itself is
/// judged by its content too.
pub(super) fn kind_of(file: &SourceFile, input: &Input) -> Option<Kind> {
    if extra_in_folder(file, input).is_some() {
        return Some(Kind::Extra);
    }
    match file.extension().as_str() {
        "fbi" => Some(Kind::Unit),
        "hpi" | "ufo" => Some(Kind::Archive),
        "txt" if input.is_folder && file.name_as_meant().ends_with(".fbi") => {
            Some(Kind::MisnamedUnit)
        }
        "ccx" | "gp3" if version_of(file) == Some(hpi::Version::One) => Some(Kind::Archive),
        _ if input.is_folder => None,
        "txt" | "tdf" | "bak" | "" if holds_a_unit(file) => Some(Kind::Unit),
        _ if file.head(4).is_ok_and(|head| head == hpi::MAGIC) => Some(Kind::Archive),
        _ => None,
    }
}

pub(super) fn version_of(file: &SourceFile) -> Option<hpi::Version> {
    hpi::version(&file.head(8).ok()?).ok()
}

fn holds_a_unit(file: &SourceFile) -> bool {
    let start = file.peek().unwrap_or_default();
    start.to_lowercase().contains("[unitinfo]")
}

/// The two games whose unit files end in `.fbi`.
#[derive(Clone, Copy, PartialEq, Eq)]
enum UnitGame {
    Kingdoms,
    Classic,
}

/// An empty or broken file does not show its game, so it goes with the files beside it.
fn recognise_unit(file: &SourceFile, input: &Input) -> Recognition {
    match game_of_unit(file) {
        Some(UnitGame::Kingdoms) => Recognition::Yes,
        Some(UnitGame::Classic) => Recognition::Maybe,
        None if lies_among_classic_units(file, input) => {
            Recognition::NearMiss("it lies among units of classic Total Annihilation".to_owned())
        }
        None => Recognition::Yes,
    }
}

fn game_of_unit(file: &SourceFile) -> Option<UnitGame> {
    let start = file.peek().ok()?;
    let root = tdf::parse(&start).root;
    if definition::classic_line(&root).is_some() {
        return Some(UnitGame::Classic);
    }
    root.section(INFO)?.entry("buildcost")?;
    Some(UnitGame::Kingdoms)
}

fn lies_among_classic_units(file: &SourceFile, input: &Input) -> bool {
    let folder = parent(file);
    let files = input.files.iter();
    let neighbours = files.filter(|other| parent(other) == folder && other.extension() == "fbi");
    let games: Vec<_> = neighbours
        .take(MAX_NEIGHBOURS)
        .filter_map(game_of_unit)
        .collect();
    games.contains(&UnitGame::Classic) && !games.contains(&UnitGame::Kingdoms)
}

/// The start of a file's path, up to and including its last `/`.
pub(super) fn parent(file: &SourceFile) -> &str {
    &file.relative[..file.relative.len() - file.name().len()]
}

fn is_other_file_of_the_game(file: &SourceFile) -> bool {
    let path = file.relative.to_lowercase();
    let mut folders = path.split('/').rev().skip(1);
    OTHER_EXTENSIONS.contains(&file.extension().as_str())
        || folders.any(|name| OTHER_FOLDERS.contains(&name))
}

/// A menu file or a portrait, with its path in the game's folder.
pub(super) struct Extra {
    pub role: Role,
    pub path: String,
}

/// The input may itself be `canbuild/`, so its own name counts as the start of the path.
pub(super) fn extra_in_folder(file: &SourceFile, input: &Input) -> Option<Extra> {
    let whole = format!("{}/{}", input.folder_name(), file.relative);
    let parts: Vec<&str> = whole.split('/').collect();
    let path = parts.last_chunk::<3>()?.join("/");
    let role = extra_role(&path)?;
    Some(Extra { role, path })
}

/// The role of `canbuild/BUILDER/UNIT.tdf` or of `anims/buildpic/UNIT.jpg`.
pub(super) fn extra_role(path: &str) -> Option<Role> {
    let path = path.to_lowercase();
    match path.split('/').collect::<Vec<_>>()[..] {
        ["anims", "buildpic", name] if name.ends_with(".jpg") => Some(Role::Portrait),
        [folder, _, name] if name.ends_with(".tdf") => {
            RuleSet::from_menu_folder(folder).map(Role::Menu)
        }
        _ => None,
    }
}

pub(super) fn has_archive(input: &Input) -> bool {
    let mut files = input.files.iter();
    files.any(|file| kind_of(file, input) == Some(Kind::Archive))
}
