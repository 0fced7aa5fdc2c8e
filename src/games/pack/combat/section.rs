//! The `[combat]` section of `game.toml`.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::combat::battle::Constants;
use crate::combat::time::frame_ticks;
use crate::games::pack::definition::{Definition, Texts, Words, alias};
use crate::lookup;
use crate::problem::Problem;

const DEFAULT_COST_WORD: &str = "cost";
/// The word for cost names a column of the matchups, and these are taken.
const MATCHUP_COLUMNS: [&str; 6] = ["attacker", "defender", "status", "hits", "seconds", "duel"];

/// Which rows fight, with what, and what one hit does.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Section {
    /// The table whose rows are the units.
    pub(crate) fighters: String,
    /// The table whose rows are weapons. With none, a unit's own row is its one weapon.
    pub(crate) weapons: Option<String>,
    /// The fighters' columns that hold their weapons.
    #[serde(default)]
    pub(crate) slots: Texts,
    /// The fighters' column that holds the weapon which bursts when they die.
    pub(crate) explosion: Option<String>,
    /// A formula of `attacker`, `weapon` and `target`. With none, a hit does the weapon's damage.
    pub(crate) hit: Option<String>,
    pub(crate) frames_per_second: Option<u32>,
    /// A table whose names are those of the factions.
    pub(crate) factions: Option<String>,
    /// The factions that no player can choose.
    #[serde(default)]
    pub(crate) unplayable: Texts,
    #[serde(default)]
    pub(crate) battle: Constants,

    /// The game's word for cost.
    pub(crate) cost: Option<Words>,
    /// The game's words for one faction and for several, such as civilisations.
    pub(crate) faction_word: Option<Words>,
    pub(crate) factions_word: Option<Words>,
    /// A glob of pictures, each named after its unit's id.
    pub(crate) portraits: Option<String>,
    /// The columns that the list of units has too.
    #[serde(default)]
    pub(crate) listed: Texts,
    /// The columns that only the tables have, and no page.
    #[serde(default)]
    pub(crate) hidden: Texts,
    /// What † means.
    pub(crate) unconfirmed: Option<Words>,
    /// What `*` means.
    pub(crate) partial: Option<Words>,
    /// The paragraphs of the method page.
    #[serde(default)]
    pub(crate) method: Vec<Words>,
    /// What readers call a faction, a category, a reason or an entry of a list.
    #[serde(default)]
    pub(crate) words: BTreeMap<String, Words>,
}

impl Section {
    /// The word for cost in tables and JSON.
    pub(super) fn cost_word(&self) -> String {
        alias(
            self.cost
                .as_ref()
                .map_or(DEFAULT_COST_WORD, Words::in_english),
        )
    }

    /// Whether the engine writes this table's rows, in tables of its own.
    pub(crate) fn takes_over(&self, table: &str) -> bool {
        self.fighters == table || self.weapons.as_deref() == Some(table)
    }

    /// What can be checked with no data.
    pub(crate) fn check(&self, pack: &Definition) -> Vec<Problem> {
        let mut problems = Vec::new();
        let tables = [
            ("fighters", Some(&self.fighters)),
            ("weapons", self.weapons.as_ref()),
            ("factions", self.factions.as_ref()),
        ];
        for (setting, name) in tables {
            if let Some(name) = name.filter(|name| pack.tables.get(name).is_none()) {
                problems.push(locate(
                    pack,
                    &[setting],
                    lookup::unknown("table", name, pack.tables.names()),
                ));
            }
        }
        if self.weapons.as_ref() == Some(&self.fighters) {
            let problem = Problem::new("the fighters' table cannot be the weapons' too");
            problems.push(locate(
                pack,
                &["weapons"],
                problem.help("leave `weapons` out, and each unit is its own weapon"),
            ));
        }
        if self.weapons.is_none() && (!self.slots.is_empty() || self.explosion.is_some()) {
            let problem = Problem::new("`slots` and `explosion` need a table of `weapons`");
            problems.push(locate(pack, &["slots"], problem));
        }
        if let Some(frames) = self.frames_per_second
            && (!(1..=1000).contains(&frames)
                || frame_ticks(frames) * u64::from(frames) != frame_ticks(1))
        {
            let problem = Problem::new(format!("{frames} frames a second cannot be timed exactly"))
                .help("leave this out, and give each reload in seconds");
            problems.push(locate(pack, &["frames_per_second"], problem));
        }
        let word = self.cost_word();
        if word.is_empty() || MATCHUP_COLUMNS.contains(&word.as_str()) {
            problems.push(locate(
                pack,
                &["cost"],
                Problem::new(format!("`{word}` cannot be the word for cost")),
            ));
        }
        for (key, message) in self.battle.faults() {
            problems.push(locate(pack, &["battle", key], Problem::new(message)));
        }
        problems
    }
}

fn locate(pack: &Definition, setting: &[&str], problem: Problem) -> Problem {
    pack.locate(problem, &[&["combat"], setting].concat())
}
