//! Portraits: `anims/buildpic/UNIT.jpg`. They are the publisher's art, so a setting must ask for
//! them, and `import` never copies them.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::source::{self, Choice, Role, Source};
use crate::problem::{Log, Problem};

const JPEG_START: &[u8] = b"\xff\xd8\xff";

/// The JPEG files, by unit id.
pub(crate) type Portraits = BTreeMap<String, Arc<[u8]>>;

/// Lays one input's portraits over the earlier ones. An empty file takes a portrait away.
pub(super) fn add(label: &str, sources: &[Source<'_>], portraits: &mut Portraits, log: &mut Log) {
    let files = sources
        .iter()
        .filter(|source| source.role == Role::Portrait);
    let winners = Choice::among(files).winners;
    let Some(contents) = log.ok(source::read_all(label, "portraits", &winners)) else {
        return;
    };
    for (source, content) in winners.into_iter().zip(contents) {
        let path = source.origin.file.to_lowercase();
        let name = path.rsplit('/').next().unwrap_or_default();
        let id = name.trim_end_matches(".jpg").to_owned();
        portraits.remove(&id);
        match content {
            Ok(bytes) if bytes.is_empty() => {}
            Ok(bytes) if bytes.starts_with(JPEG_START) => {
                portraits.insert(id, bytes);
            }
            Ok(_) => {
                let problem = Problem::new("this portrait is left out, because it is no JPEG");
                log.warn(problem.in_file(&source.origin.shown));
            }
            Err(problem) => log.warn(problem),
        }
    }
}
