//! Warnings about a mod's files that another file hides.

use std::collections::BTreeMap;

use super::some_of;
use super::source::Source;
use crate::problem::{Log, Problem};
use crate::wording::count;

/// The game's patches, and mods, shadow these by design.
const RETAIL_ARCHIVES: [&str; 5] = [
    "data.hpi",
    "ipdata.hpi",
    "jersey.hpi",
    "v2rocket.hpi",
    "v3rocket.hpi",
];

/// Gathered by the archive or input that they are in, so that a stale mod costs one warning.
#[derive(Default)]
pub struct Shadows(BTreeMap<String, Vec<Shadowed>>);

struct Shadowed {
    file: String,
    cause: String,
}

impl Shadows {
    pub fn concerns(loser: &Source<'_>) -> bool {
        !RETAIL_ARCHIVES
            .iter()
            .any(|retail| retail.eq_ignore_ascii_case(loser.file.name()))
    }

    pub fn add_within_input(&mut self, loser: &Source<'_>, winner: &Source<'_>) {
        if Self::concerns(loser) {
            let cause = format!("{}, which {}", winner.origin.shown, winner.advantage(loser));
            self.add(&loser.file.shown, &loser.origin.file, cause);
        }
    }

    /// `cause` completes "the file is shadowed by".
    pub fn add(&mut self, container: &str, file: &str, cause: String) {
        self.0
            .entry(container.to_owned())
            .or_default()
            .push(Shadowed {
                file: file.to_owned(),
                cause,
            });
    }

    pub fn report(self, log: &mut Log) {
        for (container, files) in self.0 {
            let subject = count(
                files.len(),
                "file is shadowed and has",
                "files are shadowed and have",
            );
            let message = format!(
                "{subject} no effect: {}",
                some_of(files.iter().map(|shadowed| &shadowed.file))
            );
            let Shadowed { file, cause } = &files[0];
            log.warn(
                Problem::new(message)
                    .in_file(container)
                    .help(format!("{file} is shadowed by {cause}")),
            );
        }
    }
}
