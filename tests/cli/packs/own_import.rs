//! `import` into a project that holds a pack which its keeper wrote by hand.

use crate::support::Sandbox;

const DEFINITION: &str = r#"# My own notes.
format = 1
id = "iron"
script = "rules.lua"
[tables.armours]
from = "armours.csv"
key = "id"
[tables.units]
from = "units.json"
key = "id"
columns = { toughness = "toughness(hp, armour)" }
"#;
const SCRIPT: &str = "function toughness(hp, armour) return hp + tables.armours[armour].block end";

/// A project whose pack lies in `folder`, with the armours. The units are in `game/`.
fn project(folder: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("raw_data/statwright.toml", "");
    sandbox.write(&format!("{folder}/game.toml"), DEFINITION);
    sandbox.write(&format!("{folder}/rules.lua"), SCRIPT);
    sandbox.write(&format!("{folder}/armours.csv"), "id;block\nhide;1\n");
    sandbox.write(
        "game/units.json",
        r#"{"orc": {"hp": 10, "armour": "hide"}}"#,
    );
    sandbox
}

#[test]
fn new_data_is_imported_and_the_pack_stays_as_it_is() {
    for folder in ["raw_data", "raw_data/iron", "raw_data/packs/mine"] {
        let sandbox = project(folder);
        let before = sandbox.files("raw_data");
        for (inputs, hp) in [(&["game"][..], 20), (&["raw_data", "game"], 30)] {
            let units = format!(r#"{{"orc": {{"hp": {hp}, "armour": "hide"}}}}"#);
            sandbox.write("game/units.json", units);
            sandbox.ok(&[&["import"], inputs].concat());
            sandbox.ok(&["build", "--only", "csv", "--strict"]);
            let units = sandbox.csv("out/csv/iron/units.csv");
            assert_eq!(units[0]["toughness"].parse::<f64>(), Ok(f64::from(hp + 1)));
        }
        let mut after = sandbox.files("raw_data");
        after.retain(|path, _| !path.contains(".statwright"));
        assert!(after.remove("iron/iron.units.json").is_some(), "{folder}");
        assert!(after == before, "{folder}: {:?}", after.keys());
    }
}

#[test]
fn new_data_for_a_file_of_the_keepers_is_refused() {
    let sandbox = project("raw_data");
    sandbox.write("game/armours.csv", "id,block\nhide,2\n");
    let before = sandbox.files("raw_data");
    sandbox.fails(&["import", "game"]).says(&[
        "files of your own",
        "raw_data/armours.csv",
        "copy the new files",
    ]);
    assert!(sandbox.files("raw_data") == before);
}

#[test]
fn an_import_of_another_game_does_not_need_the_packs_data() {
    let sandbox = project("raw_data/iron");
    sandbox.write("classes.csv", "class,hit_die\nWizard,6\n");
    sandbox.ok(&["import", "classes.csv"]).says(&["1 class"]);
    sandbox
        .ok(&["import", "raw_data", "classes.csv"])
        .says(&["1 class"]);
}
