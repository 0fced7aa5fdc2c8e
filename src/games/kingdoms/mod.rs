mod ingest;
mod snapshot;
mod unit;

use super::{Game, GameData, Ingest};
use crate::problem::Log;
use crate::table::Schema;

pub struct Kingdoms;

impl Game for Kingdoms {
    fn id(&self) -> &'static str {
        "kingdoms"
    }

    fn looks_for(&self) -> &'static str {
        "nothing yet"
    }

    fn ingest(&self, _ingest: &Ingest<'_>, _log: &mut Log) -> Option<Box<dyn GameData>> {
        None
    }

    fn schemas(&self) -> &'static [&'static Schema] {
        &[]
    }
}
