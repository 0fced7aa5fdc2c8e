//! One battle as a single file that needs no other, for `battle --replay`.

use std::sync::Arc;

use minijinja::{Value, context};

use super::battles::BattleData;
use super::words::Words;
use crate::combat::Roster;
use crate::combat::battle::{Army, Options};
use crate::problem::{Problem, Result};
use crate::render::{Engine, Language, Templates, view};

/// The site's files that the page holds a copy of, and then the game's, in the order of loading.
const SITE_STYLES: [&str; 2] = ["site.css", "parts.css"];
const SITE_SCRIPTS: [&str; 1] = ["site.js"];
const GAME_STYLES: [&str; 2] = ["combat.css", "battle.css"];
const GAME_SCRIPTS: [&str; 10] = [
    "common.js",
    "battle-field.js",
    "battle-movement.js",
    "battle-trial.js",
    "battle-simulator.js",
    "battle-report.js",
    "replay-camera.js",
    "replay-painter.js",
    "replay-player.js",
    "replay-file.js",
];

/// A battle to play, and how to word it.
pub(crate) struct Replay<'a> {
    pub roster: &'a Roster,
    pub armies: &'a [Army; 2],
    pub options: &'a Options,
    /// The name of the unit with this index in the roster.
    pub name: &'a dyn Fn(usize) -> String,
    pub templates: &'a Templates,
    pub language: &'a Arc<Language>,
}

impl Replay<'_> {
    pub(crate) fn render(&self) -> Result<String> {
        let game = &self.roster.definition().game;
        let language = self.language;
        let options = self.options;
        let variables = context! {
            game => context! { id => game },
            game_t => Words::new(language, game).template_function(),
            scope => self.roster.scope().to_string(),
            language => context! {
                tag => &language.tag,
                decimal => &language.decimal,
                group => &language.group,
            },
            armies => self.armies.iter().map(|army| self.army_view(army)).collect::<Value>(),
            options => context! {
                distance => options.distance,
                steady => options.steady,
                kite => options.kite,
                trials => options.trials,
                seed => options.seed,
            },
            styles => self.joined(&SITE_STYLES, &GAME_STYLES)?,
            scripts => self.joined(&SITE_SCRIPTS, &GAME_SCRIPTS)?,
        };
        let engine = Engine::new(self.templates, language);
        Ok(engine.render(&format!("{game}/replay.html"), variables)?)
    }

    fn army_view(&self, army: &Army) -> Value {
        let mut squads = Vec::new();
        for squad in army {
            let unit = &self.roster.units[squad.unit];
            squads.push(context! {
                choice => context! {
                    id => &unit.id,
                    name => (self.name)(squad.unit),
                    placeholder_cost => unit.has_placeholder_cost,
                },
                data => view(&BattleData::new(self.roster, squad.unit)),
                count => squad.count,
            });
        }
        Value::from(squads)
    }

    /// The text of these assets, ready to stand inside a `<style>` or a `<script>`.
    fn joined(&self, of_site: &[&str], of_game: &[&str]) -> Result<Value, Problem> {
        let game = &self.roster.definition().game;
        let site_paths = of_site.iter().map(|name| format!("assets/{name}"));
        let game_paths = of_game.iter().map(|name| format!("{game}/assets/{name}"));
        let mut text = String::new();
        for path in site_paths.chain(game_paths) {
            let file = self.templates.get(&path);
            let file = file.ok_or_else(|| Problem::new(format!("there is no template {path}")))?;
            text.push_str(&file.text()?);
        }
        Ok(Value::from_safe_string(text.replace("</s", "<\\/s")))
    }
}
