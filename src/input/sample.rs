//! The sample project, built into the binary.

use include_dir::{Dir, include_dir};

use super::{Input, SourceFile};
use crate::problem::Log;

static RAW_DATA: Dir<'static> = include_dir!("$CARGO_MANIFEST_DIR/raw_data");

pub(crate) const LABEL: &str = "the built-in sample";
/// A file `GAME/SAMPLE` marks that game's data as the sample. Its first line is the version label.
pub(crate) const MARKER: &str = "SAMPLE";

/// Every file of the sample, hidden ones too.
pub(crate) fn files() -> Vec<SourceFile> {
    SourceFile::built_in("(built in)", &RAW_DATA)
}

pub(crate) fn input(log: &mut Log) -> Input {
    let visible = files()
        .into_iter()
        .filter(|file| !file.relative.split('/').any(|part| part.starts_with('.')));
    Input::new(LABEL, None, true, visible.collect(), log)
}

/// A built-in rules or bonus table, for an input that lacks its own.
///
/// # Panics
/// If the sample has no such file, which no input can cause.
pub(crate) fn file(relative: &str) -> SourceFile {
    files()
        .into_iter()
        .find(|file| file.relative == relative)
        .expect("the sample holds every built-in table")
}

/// The sample's version label, if `input` marks its data of `game` as the sample.
pub(crate) fn label(game: &str, input: &Input) -> Option<String> {
    let in_game_folder = format!("{game}/{MARKER}");
    let mut files = input.files.iter();
    let marker = files.find(|file| file.relative == in_game_folder || file.relative == MARKER)?;
    Some(marker.text().ok()?.lines().next()?.to_owned())
}
