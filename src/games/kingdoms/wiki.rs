//! What the pages need of Kingdoms, beside the stats of its units.

use minijinja::{Value, context};

use super::{Data, snapshot};
use crate::combat::pages::{Portrait, Source, WikiData};
use crate::combat::{Combat, Fighter, Roster, Weapon};
use crate::render::view;

impl WikiData for Data {
    fn combat(&self) -> &Combat {
        &self.combat
    }

    fn source(&self, roster: &Roster, unit: &Fighter) -> Source {
        let Some(file) = self.file(roster, &unit.id) else {
            return Source::default();
        };
        Source {
            file: file.origin.file.clone(),
            archive: file.origin.archive.clone(),
            keys: snapshot::keys(&file.unit),
            shown: file.origin.shown.clone(),
        }
    }

    fn reaches(&self, _unit: &Fighter, weapon: &Weapon) -> Option<&'static str> {
        let stats = &weapon.stats;
        let hits_air = stats.text("type") != Some("melee") && !stats.flag("no_air");
        let hits_ground = !stats.flag("air_only");
        Some(match (hits_ground, hits_air) {
            (true, true) => "all",
            (true, false) => "ground",
            (false, true) => "air",
            (false, false) => "nothing",
        })
    }

    fn portrait(&self, id: &str) -> Option<Portrait> {
        Some(Portrait {
            extension: "jpg",
            bytes: self.files.portraits.get(id)?.clone(),
        })
    }

    fn method_variables(&self) -> Value {
        let costs = &self.settings.rules.placeholder_costs;
        let placeholders = context! {
            categories => view(&costs.categories),
            monarchs => costs.monarchs,
            at_most => costs.at_most,
        };
        context! { placeholders }
    }
}
