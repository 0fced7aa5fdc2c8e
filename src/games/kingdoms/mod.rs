//! Total Annihilation: Kingdoms. The `combat` engine does the fighting; here is what is special to
//! this game.
//!
//! - `stats` declares the figures of a unit, and `ingest` reads them from the game's files.
//! - `method` says what one hit does to one target, and `battle` how a unit moves and shoots.
//! - `snapshot` writes the figures for `import`, and `uncompared` tells `diff` what it lacks.
//! - `edit` gives the changed unit files as a mod.

mod battle;
mod data;
mod edit;
mod ingest;
mod method;
mod rule_set;
mod rules_file;
mod settings;
mod snapshot;
mod stats;
mod uncompared;
mod unit_file;
mod wiki;

use std::sync::Arc;

use crate::combat;
use crate::diff::{Comparison, Explanation};
use crate::game::{Game, GameData, Ingest, Recognition};
use crate::input::rules_file::FILE_NAME;
use crate::input::{Input, SourceFile};
use crate::problem::{Log, Result};
use crate::table::Schema;
use data::Data;
use method::Method;
use settings::Settings;

pub(crate) const GAME: &str = "kingdoms";

pub(crate) struct Kingdoms;

impl Game for Kingdoms {
    fn id(&self) -> &str {
        GAME
    }

    fn looks_for(&self) -> &str {
        "unit files (.fbi), archives (.hpi, .ufo), or a game folder with them"
    }

    fn recognise(&self, file: &SourceFile, input: &Input) -> Recognition {
        if rules_file::FINDER.matches(file) {
            Recognition::Yes
        } else {
            ingest::recognise(file, input)
        }
    }

    fn ingest(&self, ingest: &Ingest<'_>, log: &mut Log) -> Option<Box<dyn GameData>> {
        let settings = Settings::read(ingest, log);
        let files = ingest::read(ingest, &settings, log);
        if files.rule_sets().next().is_none() {
            if let Some(rules) = &settings.given_rules {
                rules.warn_if_unused("Kingdoms units", log);
            }
            return None;
        }
        settings.check_against(&files, ingest, log);
        let data = log.ok(Data::new(files, settings))?;
        Some(Box::new(data))
    }

    fn rule_files(&self) -> &[&str] {
        &[FILE_NAME]
    }

    fn schemas(&self) -> Vec<Schema> {
        combat::tables::schemas(&stats::DEFINITION)
    }

    fn narrow(&self, comparison: &mut Comparison<'_>) -> Result<()> {
        uncompared::narrow(comparison)
    }

    fn explain(&self, comparison: &Comparison<'_>) -> Result<Explanation> {
        let built_in: Arc<dyn combat::Rules> = Arc::new(built_in_method());
        let mut explanation = combat::patch::explain(comparison, &built_in, Vec::new())?;
        uncompared::list_unkept_keys(comparison, &mut explanation.entries)?;
        Ok(explanation)
    }

    fn has_combat(&self) -> bool {
        true
    }
}

/// The rules with the built-in rules file and no settings, for tables that come with neither.
fn built_in_method() -> Method {
    let nothing = Ingest {
        inputs: &[],
        settings: &Default::default(),
        rules: None,
        rules_have_other_use: false,
        overrides: &Default::default(),
    };
    Method::new(Settings::read(&nothing, &mut Log::default()))
}
