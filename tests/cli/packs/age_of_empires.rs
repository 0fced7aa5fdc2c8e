//! The built-in pack for Age of Empires II. The small inputs here are made up.

use serde_json::{Value, json};

use super::built_in::assert_expected_matchups;
use super::combat::{duel_flips, matchup, result};
use crate::support::Sandbox;

pub(super) const AOE: &str = "age-of-empires-2";

/// Each pair is a class and an amount.
fn amounts(pairs: &[[i32; 2]]) -> Vec<Value> {
    let pairs = pairs.iter();
    pairs
        .map(|[class, amount]| json!({ "Class": class, "Amount": amount }))
        .collect()
}

fn soldier(id: u32, hp: u32, reload: f64, attacks: &[[i32; 2]], armours: &[[i32; 2]]) -> Value {
    json!({
        "ID": id, "LanguageNameId": 5000 + id, "HP": hp, "ReloadTime": reload, "Attack": 4,
        "Attacks": amounts(attacks), "Armours": amounts(armours), "Range": 0, "Speed": 1,
        "Cost": { "Food": 35, "Wood": 25 }, "TrainTime": 20, "LineOfSight": 4,
    })
}

pub(super) fn write_empires(sandbox: &Sandbox, folder: &str, is_newer: bool, knight_hp: u32) {
    let units = json!({
        "1": soldier(1, 55, 3.0, &[[4, 4], [8, 11], [8, 11], [5, 25]], &[[1, 0], [4, 0]]),
        "2": soldier(2, knight_hp, 1.8, &[[4, 10]], &[[8, 0], [4, 2]]),
        "3": soldier(3, 50, 0.0, &[[4, 25]], &[[4, 0]]),
        "10": soldier(10, 30, 0.0, &[], &[[4, 0]]),
    });
    let data = if is_newer {
        let franks = json!({ "Unit": [1, 2], "name_string_id": 9 });
        json!({ "data": { "Unit": units }, "civs": { "Franks": franks } })
    } else {
        let franks =
            json!({ "units": [{ "age": 1, "id": 1 }], "unique": { "castleAgeUniqueUnit": 2 } });
        json!({
            "data": { "units": units },
            "techtrees": { "Franks": franks },
            "civ_names": { "Franks": "9" },
        })
    };
    sandbox.write(&format!("{folder}/data.json"), data.to_string());
    let pikeman = if is_newer { "14001" } else { "5001" };
    for (language, names) in [
        ("en", ["Tall<br>\nPikeman", "Knight", "Franks"]),
        ("br", ["Piqueiro", "Cavaleiro", "Francos"]),
    ] {
        let strings = json!({ pikeman: names[0], "5002": names[1], "9": names[2] });
        sandbox.write(
            &format!("{folder}/locales/{language}/strings.json"),
            strings.to_string(),
        );
    }
}

#[test]
fn age_of_empires_reads_both_layouts() {
    let sandbox = Sandbox::new();
    write_empires(&sandbox, "old", false, 100);
    write_empires(&sandbox, "new", true, 96);
    sandbox.ok(&["build", "old", "--only", "csv", "--strict"]);
    assert_eq!(
        result(&matchup(&sandbox, AOE, "1", "2")),
        "kills,5,12.000,loss"
    );
    assert_eq!(
        result(&matchup(&sandbox, AOE, "2", "1")),
        "kills,6,9.000,win"
    );
    assert_eq!(
        result(&matchup(&sandbox, AOE, "3", "1")),
        "untimed,,,unknown"
    );
    assert_eq!(
        result(&matchup(&sandbox, AOE, "10", "1")),
        "harmless,,,loss"
    );

    let report = sandbox
        .ok(&["diff", "old", "new", "--format", "json", "--lang", "pt-br"])
        .json();
    assert_eq!(duel_flips(&report), ["1 2 loss draw: 2.hp"]);
    let entities = report["entities"].as_array().unwrap();
    assert_eq!(
        entities
            .iter()
            .map(|entity| &entity["name"])
            .collect::<Vec<_>>(),
        ["Cavaleiro"]
    );
    for folder in ["old", "new"] {
        let answer = sandbox.ok(&["counter", "knight:2", "--side", "franks", "--data", folder]);
        assert!(answer.stdout.contains("Tall Pikeman"), "{}", answer.stdout);
    }
}

#[test]
fn a_shared_name_means_the_unit_that_most_factions_have() {
    let sandbox = Sandbox::new();
    write_empires(&sandbox, "game", false, 100);
    let names = json!({ "5001": "Pikeman", "5002": "Knight", "5003": "Knight", "9": "Franks" });
    sandbox.write("game/locales/en/strings.json", names.to_string());
    let versus = ["versus", "knight", "pikeman", "--data", "game", "--json"];
    assert_eq!(sandbox.ok(&versus).json()["units"][0]["id"], "2");

    // Now the Franks have both.
    let units = r#""units":[{"age":1,"id":1}"#;
    let more = format!(r#"{units},{{"age":1,"id":3}}"#);
    sandbox.edit("game/data.json", units, &more);
    sandbox.fails(&versus).says(&["use an id: 2, 3"]);
}

#[test]
#[ignore = "needs ../shared"]
fn real_age_of_empires_matches() {
    assert_expected_matchups(AOE, "real/age-of-empires-2/2026-04");
}
