//! Warnings about a mod's files that another file hides.

use std::collections::BTreeMap;

use super::source::Source;
use crate::problem::{Log, Problem};
use crate::wording::{count, some_of};

/// The game's own archives. Its patches and its mods are meant to hide their members.
const RETAIL_ARCHIVES: [&str; 5] = [
    "data.hpi",
    "ipdata.hpi",
    "jersey.hpi",
    "v2rocket.hpi",
    "v3rocket.hpi",
];

/// The hidden files by the archive or input that holds them, so that a stale mod gets one warning.
#[derive(Default)]
pub(super) struct Shadows(BTreeMap<String, Vec<Shadowed>>);

struct Shadowed {
    file: String,
    /// It completes "the file is shadowed by".
    cause: String,
}

impl Shadows {
    /// Whether hiding this file deserves a warning.
    pub(super) fn concerns(loser: &Source<'_>) -> bool {
        !super::keys::is_among(loser.file.name(), &RETAIL_ARCHIVES)
    }

    pub(super) fn add_within_input(&mut self, loser: &Source<'_>, winner: &Source<'_>) {
        if Self::concerns(loser) {
            let cause = format!("{}, which {}", winner.origin.shown, winner.advantage(loser));
            self.add(&loser.file.shown, &loser.origin.file, cause);
        }
    }

    /// `cause` completes "the file is shadowed by".
    pub(super) fn add(&mut self, container: &str, file: &str, cause: String) {
        let files = self.0.entry(container.to_owned()).or_default();
        files.push(Shadowed {
            file: file.to_owned(),
            cause,
        });
    }

    pub(super) fn report(self, log: &mut Log) {
        for (container, files) in self.0 {
            let subject = count(
                files.len(),
                "file is shadowed and has",
                "files are shadowed and have",
            );
            let names = some_of(files.iter().map(|shadowed| &shadowed.file));
            let Shadowed { file, cause } = &files[0];
            let problem = Problem::new(format!("{subject} no effect: {names}"))
                .in_file(container)
                .help(format!("{file} is shadowed by {cause}"));
            log.warn(problem);
        }
    }
}
