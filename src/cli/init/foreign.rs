//! `init --from` with tables that are no known game's: a pack is drafted to read them.

use std::path::Path;

use super::Args;
use super::files::NewFile;
use crate::cli::console;
use crate::games::pack::draft::{Draft, draft, may_hold_table};
use crate::input::{DEFAULT_INPUT, Input, SourceFile};
use crate::paths::Shown;
use crate::problem::{Log, Problem, Result};
use crate::project::{Assignment, LoadOptions, Project, Registry};
use crate::wording::some_of;

/// Drafts a pack for the inputs that no game reads, and takes those out of `inputs`.
pub(super) fn draft_pack(
    args: &Args,
    registry: &Registry,
    inputs: &mut Vec<Input>,
    log: &mut Log,
) -> Result<Option<Draft>> {
    let registry = registry.with_packs(inputs)?;
    let is_read = Assignment::new(&registry, inputs).inputs_read();
    let mut foreign = Vec::new();
    for (input, is_read) in std::mem::take(inputs).into_iter().zip(is_read) {
        let is_foreign = args.new_game || !is_read && input.files.iter().any(may_hold_table);
        if is_foreign {
            foreign.push(input);
        } else {
            inputs.push(input);
        }
    }
    if foreign.is_empty() {
        return Ok(None);
    }
    let mut files: Vec<SourceFile> = Vec::new();
    for file in foreign.iter().flat_map(|input| &input.files) {
        if let Some(twin) = files.iter().find(|other| other.relative == file.relative) {
            let message = format!("{} has the same name as {}", file.shown, twin.shown);
            return Err(Problem::new(message)
                .help("rename one, or give only one")
                .into());
        }
        files.push(file.clone());
    }
    let Some(draft) = draft(&files, &title_from(&args.folder), log) else {
        let labels = some_of(foreign.iter().map(|input| &input.label));
        let help = "expected a header that names at least two columns, with rows below it; \
                    or JSON, TOML or Lua with a list of records";
        return Err(Problem::new(format!("no table in {labels}"))
            .help(help)
            .into());
    };
    Ok(Some(draft))
}

/// The wiki's folder is the best hint at the game's name: `iron-harvest-wiki` gives "Iron Harvest".
fn title_from(wiki: &Path) -> String {
    let folder = std::path::absolute(wiki).unwrap_or_default();
    let name = folder.file_name().unwrap_or_default().to_string_lossy();
    let mut words: Vec<&str> = name.split(['-', '_', ' ', '.']).collect();
    words.retain(|word| !word.is_empty() && !word.eq_ignore_ascii_case("wiki"));
    if words.is_empty() || words == ["my"] {
        return "My Game".to_owned();
    }
    let words: Vec<String> = words.into_iter().map(capitalised).collect();
    words.join(" ")
}

fn capitalised(word: &str) -> String {
    let mut letters = word.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).collect()
}

/// The pack's files, at their places in the new repository.
pub(super) fn files(draft: &Draft) -> Result<Vec<NewFile>> {
    let mut files = Vec::new();
    for file in &draft.files {
        let path = format!("{}/{}", draft.id, file.relative);
        files.push(NewFile::in_project(&path, file.bytes()?));
    }
    Ok(files)
}

/// Says what was guessed, and what a build will say of the new pack.
pub(super) fn report(draft: &Draft, registry: &Registry, wiki: &Path) {
    for line in &draft.guesses {
        console::status(line);
    }
    let folder = wiki.join(DEFAULT_INPUT).join(&draft.id);
    let definition = folder.join(&draft.files[0].relative);
    console::status(&format!("Check these guesses in {}.", definition.shown()));

    let mut log = Log::default();
    let outcome = Project::load(registry, &[folder], &LoadOptions::default(), &mut log);
    console::warnings(&log.warnings);
    if let Err(error) = outcome {
        // The wiki stays, since the error may be a wrong guess, which only its files can mend.
        console::warnings(&error.into_problems());
        console::status("A build will stop until the above is mended.");
    }
}
