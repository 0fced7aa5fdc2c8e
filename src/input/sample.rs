//! The sample project, built into the binary.

use include_dir::{Dir, include_dir};

use super::{Input, SourceFile};
use crate::problem::Log;

static RAW_DATA: Dir<'static> = include_dir!("$CARGO_MANIFEST_DIR/raw_data");

pub const LABEL: &str = "the built-in sample";
/// A file `GAME/SAMPLE` marks that game's data as the sample. Its first line is the version label.
pub const MARKER: &str = "SAMPLE";

/// Every file of the sample, hidden ones too.
pub fn files() -> Vec<SourceFile> {
    SourceFile::built_in("(built in)", &RAW_DATA)
}

pub fn input(log: &mut Log) -> Input {
    let visible = files()
        .into_iter()
        .filter(|file| !file.relative.split('/').any(|part| part.starts_with('.')));
    Input::new(LABEL, None, true, visible.collect(), log)
}

/// A built-in rules or bonus table, for an input that lacks its own.
///
/// # Panics
/// If the sample has no such file, which no input can cause.
pub fn file(relative: &str) -> SourceFile {
    files()
        .into_iter()
        .find(|file| file.relative == relative)
        .expect("the sample holds every built-in table")
}

/// The sample's version label, if all that `game` read is marked as the sample.
pub fn label(game: &str, inputs: &[Input]) -> Option<String> {
    let marker = format!("{game}/{MARKER}");
    let used = inputs.iter().filter(|input| {
        input
            .files
            .iter()
            .any(|file| file.claimed_by() == Some(game))
    });
    let markers: Option<Vec<_>> = used
        .map(|input| {
            input
                .files
                .iter()
                .find(|file| file.relative == marker || file.relative == MARKER)
        })
        .collect();
    Some(markers?.last()?.text().ok()?.lines().next()?.to_owned())
}
