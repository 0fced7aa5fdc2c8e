//! The packs that come with the program: the folders of `packs/`.

use std::sync::{Arc, LazyLock};

use include_dir::{Dir, include_dir};

use super::definition::DEFINITION_FILE;
use super::game::PackFolder;
use crate::input::SourceFile;
use crate::lookup;
use crate::problem::Problem;

static FOLDER: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/packs");

static PACKS: LazyLock<Vec<Arc<PackFolder>>> = LazyLock::new(|| {
    let files = SourceFile::built_in("(built in) packs", &FOLDER);
    let mut packs = Vec::new();
    for file in files.iter().filter(|file| file.name() == DEFINITION_FILE) {
        let pack = PackFolder::read(file, &files, true);
        packs.push(Arc::new(pack.expect("the tests build each built-in pack")));
    }
    packs.sort_by(|a, b| a.definition.id.cmp(&b.definition.id));
    packs
});

/// Each is used only where an input shows its `evidence`.
pub(crate) fn built_in() -> Vec<Arc<PackFolder>> {
    PACKS.clone()
}

/// The id and the files of a built-in pack, to copy out. Its title names it too.
pub(crate) fn built_in_files(
    typed: &str,
) -> Result<(&'static str, &'static [SourceFile]), Problem> {
    let candidates = PACKS.iter().map(|pack| lookup::Candidate {
        id: &pack.definition.id,
        names: pack
            .definition
            .title
            .iter()
            .map(|title| title.in_english())
            .collect(),
        value: (pack.definition.id.as_str(), pack.files.as_slice()),
    });
    lookup::find("built-in pack", typed, candidates)
}
