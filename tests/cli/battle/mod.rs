//! Battles: `battle`, `counter`, their tables and their flips.

mod balance;
mod command;
mod counters;
mod flips;
mod mechanics;
mod tables;

use serde_json::Value;

use crate::support::{Sandbox, repository};

/// A blade that does 100 each second.
const SWORD: &str = "type=melee; reloadtime=1; range=300; [DAMAGE] { default=100; }";
/// A bow that does 100 each second, from 400 px, and whose arrows land at once.
const BOW: &str = "type=ballistic; reloadtime=1; range=400; [DAMAGE] { default=100; }";
/// The keys of a unit that is 32 px wide and walks 2 px a frame.
const WALKS: &str = "bmcode=1; movementclass=GROUND2; maxvelocity=2;";
/// The keys of a building that is 32 px wide.
const STANDS: &str = "footprintx=2; footprintz=2;";
const SAILS: &str = "bmcode=1; movementclass=WATER2; maxvelocity=2;";
const FLIES: &str = "bmcode=1; canfly=1; footprintx=2; footprintz=2; maxvelocity=2;";

/// A made-up game in the folder `game`.
struct Game(Sandbox);

impl Game {
    fn new() -> Self {
        Self(Sandbox::new())
    }

    /// Adds a unit of Aramon that costs 100, unless `keys` says otherwise.
    fn unit(&self, id: &str, hp: u32, keys: &str, weapons: &[&str]) -> &Self {
        let mut info = format!("unitname={id}; name={id}; maxdamage={hp}; {keys}");
        for (key, default) in [("side=", "ARA"), ("buildcost=", "100")] {
            if !keys.contains(key) {
                info += &format!(" {key}{default};");
            }
        }
        let mut text = format!("[UNITINFO] {{ {info} }}\n");
        for (weapon, slot) in weapons.iter().zip(1..) {
            text += &match weapon.strip_prefix("explodes ") {
                Some(keys) => format!("[EXPLODEAS] {{ {keys} }}\n"),
                None => format!("[WEAPON{slot}] {{ {weapon} }}\n"),
            };
        }
        self.0.write(&format!("game/units/{id}.fbi"), text);
        self
    }

    /// Gives the game a copy of the built-in rules file, with one change.
    fn change_rules(&self, old: &str, new: &str) {
        let rules = std::fs::read(repository("raw_data/kingdoms/rules.toml")).unwrap();
        self.0.write("game/rules.toml", rules);
        self.0.edit("game/rules.toml", old, new);
    }

    /// Runs a question, given as words with spaces between them, and returns its JSON.
    fn ask(&self, question: &str) -> Value {
        ask(&self.0, &format!("{question} --data game"))
    }

    /// Fights a battle with no dice.
    fn steady(&self, armies: &str) -> Value {
        self.ask(&format!("battle {armies} --steady"))
    }
}

fn words(command: &str) -> Vec<&str> {
    command.split(' ').collect()
}

fn ask(sandbox: &Sandbox, question: &str) -> Value {
    sandbox.ok(&words(&format!("{question} --json"))).json()
}

fn number(value: &Value) -> f64 {
    value
        .as_f64()
        .unwrap_or_else(|| panic!("expected a number, found {value}"))
}

/// A battle's length in frames.
fn frames(battle: &Value) -> f64 {
    (number(&battle["seconds"]) * 30.0).round()
}

fn hp_left(battle: &Value) -> [f64; 2] {
    [0, 1].map(|side| number(&battle["armies"][side]["hp_left"]))
}
