//! How sure a game is that a file is its own.

use crate::formats::sheet::HeaderTest;
use crate::input::SourceFile;

/// A game's answer about one file, from the least sure to the surest.
///
/// Each file goes to the game that is surest of it. Games that are equally sure all get it, since
/// one workbook or archive can hold the data of several.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Recognition {
    /// The file is not this game's.
    No,
    /// The file looks like this game's but lacks something, which the text names. It is not read.
    NearMiss(String),
    /// The file is this game's, but holds nothing that we read: a map, a sound, a list of spells.
    NoFigures,
    /// The file may be this game's. If no game is surer, this one reads it or says why it cannot.
    Maybe,
    /// The content shows that the file is this game's.
    Yes,
    /// The user said that the file is this game's, as a pack's `game.toml` does.
    Declared,
}

impl Recognition {
    /// Judges a file by whether it holds a table with such a header.
    pub(crate) fn of_table(file: &SourceFile, is_header: HeaderTest<'_>) -> Self {
        match file.has_header(is_header) {
            Ok(true) => Self::Yes,
            Ok(false) => Self::No,
            // Reading it then reports the fault, which is better than leaving it out in silence.
            Err(_) => Self::Maybe,
        }
    }

    /// Whether the game reads the file, unless another game is surer of it.
    pub(crate) fn wants_file(&self) -> bool {
        *self >= Self::Maybe
    }
}
