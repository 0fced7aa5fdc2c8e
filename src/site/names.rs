//! Checks the names that the settings give to units, items and classes.

use super::directory::Directory;
use crate::input::settings::{ChosenName, language_code};
use crate::lookup;
use crate::problem::{Log, Problem, add_new};
use crate::project::{LoadedGame, Project};
use crate::render::{Language, Templates};
use crate::table::Cell;

/// Warns of each name under `[names]` that no page can show.
pub(super) fn check(
    project: &Project,
    templates: &Templates,
    directory: &Directory<'_>,
    log: &mut Log,
) {
    let languages = Language::available(templates);
    for chosen in &project.settings.chosen_names {
        let ChosenName {
            language, game, id, ..
        } = chosen;
        let mut key = vec!["names", language, game, id];
        let problem = if !languages.contains(&language_code(language)) {
            key.truncate(2);
            lookup::unknown("language", language, languages.iter().map(String::as_str))
        } else if chosen.name.trim().is_empty() {
            Problem::new(format!("the name of `{id}` is empty, so it is not used"))
        } else if let Some(loaded) = project.game(game)
            && !is_known(project, loaded, id)
        {
            unknown_id(directory, game, id)
        } else {
            continue;
        };
        add_new(
            &mut log.warnings,
            vec![project.settings.locate(problem, &key)],
        );
    }
}

fn is_known(project: &Project, loaded: &LoadedGame, id: &str) -> bool {
    let mut ids = loaded.data.entity_ids();
    for skipped in &project.skipped {
        if skipped.scope.game == loaded.game.id() {
            ids.push(skipped.id.clone());
        }
    }
    let id = id.to_lowercase();
    ids.iter().any(|known| known.to_lowercase() == id) || is_in_a_table(loaded, &id)
}

/// Some things have a name but no page, such as a bonus in D&D.
fn is_in_a_table(loaded: &LoadedGame, id: &str) -> bool {
    let mut is_found = false;
    for table in loaded.data.tables() {
        let has_names = table
            .schema
            .columns
            .iter()
            .any(|column| column.name == "name");
        if has_names && table.schema.key_columns == 1 {
            for batch in 0..table.batches {
                table.fill(batch, &mut |row| is_found |= row[0] == Cell::Text(id));
            }
        }
    }
    is_found
}

fn unknown_id(directory: &Directory<'_>, game: &str, id: &str) -> Problem {
    let problem = Problem::new(format!("{game} has no id `{id}`, so this name is not used"));
    // The commonest mistake is to write the old name in place of the id.
    match directory.find("id", id, |entity| entity.scope.game == game) {
        Ok(pages) => problem.help(format!("did you mean `{}`?", pages[0].id)),
        Err(unknown) => Problem {
            help: unknown.help,
            ..problem
        },
    }
}
