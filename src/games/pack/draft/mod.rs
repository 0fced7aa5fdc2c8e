//! Drafts a pack for tables that are no known game's, for `init --from`.
//!
//! ```text
//! survey (which tables, which columns) ──► guess (key, name, references) ──► write (game.toml)
//! ```

mod guess;
mod survey;
mod write;

use guess::Guess;

use super::definition::{DEFINITION_FILE, RESERVED_IDS, alias};
use super::sources::is_nested;
use crate::input::SourceFile;
use crate::problem::Log;
use crate::wording::some_of;

/// What a pack is called when neither its files nor its wiki give a usable name.
const FALLBACK_ID: &str = "game";

/// A pack that reads some tables as they are.
pub(crate) struct Draft {
    pub(crate) id: String,
    /// `game.toml` and the tables' files, with their paths in the pack's folder.
    pub(crate) files: Vec<SourceFile>,
    /// What was guessed, a line each, for the user to check.
    pub(crate) guesses: Vec<String>,
}

/// Whether the name of `file` allows it to hold a table that a pack could read.
pub(crate) fn may_hold_table(file: &SourceFile) -> bool {
    file.is_workbook() || is_nested(file) || file.is_delimited()
}

/// `None` if no table is found in `files`. `title` is what to call the game.
pub(crate) fn draft(files: &[SourceFile], title: &str, log: &mut Log) -> Option<Draft> {
    let tables = survey::survey(files, log);
    if tables.is_empty() {
        return None;
    }
    let mut guesses: Vec<Guess<'_>> = tables.iter().map(Guess::new).collect();
    guess::add_references(&mut guesses);

    let id = id_for(title);
    let text = write::definition(&id, title, &guesses);
    let mut pack_files = vec![SourceFile::of_bytes(
        DEFINITION_FILE.to_owned(),
        format!("{id}/{DEFINITION_FILE}"),
        text.into_bytes().into(),
    )];
    let mut left_out = Vec::new();
    for file in files {
        if tables
            .iter()
            .any(|table| table.paths.contains(&file.relative))
        {
            pack_files.push(file.clone());
        } else {
            left_out.push(&file.shown);
        }
    }
    if !left_out.is_empty() {
        log.note(format!(
            "No table found in these, so they are not copied: {}",
            some_of(left_out)
        ));
    }
    Some(Draft {
        id,
        files: pack_files,
        guesses: guesses.iter().flat_map(Guess::describe).collect(),
    })
}

/// `Heroes of Might 3` gives `heroes-of-might-3`.
fn id_for(title: &str) -> String {
    let mut id = alias(title).replace('_', "-");
    id.retain(|letter| letter.is_ascii_alphanumeric() || letter == '-');
    let id = id.trim_matches('-');
    if id.is_empty() {
        FALLBACK_ID.to_owned()
    } else if RESERVED_IDS.contains(&id) || id.starts_with(|first: char| first.is_ascii_digit()) {
        format!("my-{id}")
    } else {
        id.to_owned()
    }
}
