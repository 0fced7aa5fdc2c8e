//! Reports the inputs and the files that no game read.

use super::Registry;
use crate::input::{Input, sample};
use crate::problem::{Log, Problem};
use crate::wording::count;

/// Files that a user may have meant as data, so the summary names those that no game read.
const TABLE_EXTENSIONS: [&str; 10] = [
    "csv", "tsv", "xlsx", "xls", "ods", "json", "gml", "toml", "zip", "txt",
];
const MAX_NAMED: usize = 5;

pub fn check_inputs(
    registry: &Registry,
    inputs: &[Input],
    found_a_game: bool,
    keep_going: bool,
    log: &mut Log,
) {
    let looked_for: String = registry
        .games()
        .iter()
        .map(|game| format!("\n    {}: {}", game.id(), game.looks_for()))
        .collect();
    let nothing = |message: String| Problem::new(message).help(format!("looked for{looked_for}"));
    for input in inputs {
        if input.settings.is_none()
            && input.site_files.is_empty()
            && input.files.iter().all(|file| file.claimed_by().is_none())
        {
            log.error(nothing(format!("nothing recognisable in {}", input.label)));
        }
    }
    // Where every entity has an error, those errors say it all, unless they are being passed.
    let is_explained = if keep_going {
        !log.errors.is_empty()
    } else {
        log.has_errors()
    };
    if !found_a_game && !is_explained {
        log.error(nothing(
            "the input holds no usable units, items or classes".to_owned(),
        ));
    }
}

pub fn passed_over(inputs: &[Input]) -> Option<String> {
    let unread = inputs
        .iter()
        .flat_map(|input| &input.files)
        .filter(|file| file.claimed_by().is_none() && file.name() != sample::MARKER);
    let (tables, others): (Vec<_>, Vec<_>) =
        unread.partition(|file| TABLE_EXTENSIONS.contains(&file.extension().as_str()));
    let total = tables.len() + others.len();
    let named: Vec<&str> = tables
        .iter()
        .chain(&others)
        .take(MAX_NAMED)
        .map(|file| file.shown.as_str())
        .collect();
    let more = if total > named.len() { ", …" } else { "" };
    (total > 0).then(|| {
        format!(
            "Passed over {} with no game data: {}{more}",
            count(total, "file", "files"),
            named.join(", ")
        )
    })
}
