//! Patch review for packs: flipped verdicts and their causes.

use std::collections::BTreeSet;

use proptest::prelude::*;
use serde_json::{Value, json};

use super::{pack, skirmish};
use crate::support::{Sandbox, seeded};

/// Skirmish as `pack/`, and a copy with these edits as `new/`.
fn patched(edits: &[(&str, &str, &str)]) -> Sandbox {
    let sandbox = skirmish();
    sandbox.copy("pack", "new");
    for (file, old, new) in edits {
        sandbox.edit(&format!("new/{file}"), old, new);
    }
    sandbox
}

fn verdicts(sandbox: &Sandbox, arguments: &[&str]) -> Vec<Value> {
    let report = sandbox
        .ok(&[&["diff", "--format", "json"], arguments].concat())
        .json();
    report["verdicts"].as_array().unwrap().clone()
}

/// The flip of the Knight's duel with the Orc.
fn knight_and_orc(verdicts: &[Value]) -> &Value {
    let key = json!({ "attacker": "knight", "defender": "orc" });
    let found = verdicts.iter().find(|verdict| verdict["key"] == key);
    found.unwrap_or_else(|| panic!("{verdicts:#?}"))
}

fn causes(verdict: &Value) -> Vec<String> {
    let causes = verdict["causes"].as_array().unwrap().iter();
    causes
        .map(|cause| {
            format!(
                "{}.{}",
                cause["id"].as_str().unwrap(),
                cause["stat"].as_str().unwrap()
            )
        })
        .collect()
}

#[test]
fn a_flip_is_under_its_cause_and_under_no_other_change() {
    let sandbox = patched(&[
        ("units.csv", "Knight,5,4,12", "Knight,6,4,13"),
        ("units.csv", "Orc,4,5,11", "Orc,4,5,12"),
    ]);
    let all = verdicts(&sandbox, &["pack", "new"]);
    let flip = knight_and_orc(&all);
    assert_eq!([&flip["game"], &flip["table"]], ["skirmish", "duels"]);
    assert_eq!([&flip["old"], &flip["new"]], ["draw", "win"]);
    assert_eq!(
        flip["causes"],
        json!([{ "id": "knight", "stat": "health", "old": 12, "new": 13, "effect": "buff" }])
    );
    insta::assert_snapshot!(sandbox.ok(&["diff", "pack", "new"]).stdout);
}

#[test]
fn a_cause_may_be_in_a_looked_up_table_or_a_formula_and_built_folders_tell_it_too() {
    let cases = [
        (("armours.csv", "plate,2", "plate,3"), "plate.block"),
        (
            ("game.toml", ".block\"", ".block + (cost == 5 and 1 or 0)\""),
            "units.block",
        ),
        (
            ("rules.lua", "defender.health /", "(defender.health + 1) /"),
            "rules.lua.hits_to_kill",
        ),
    ];
    for (edit, cause) in cases {
        let sandbox = patched(&[edit, ("units.csv", "Knight,5", "Paladin,5")]);
        let from_inputs = verdicts(&sandbox, &["pack", "new"]);
        assert_eq!(causes(knight_and_orc(&from_inputs)), [cause]);
        sandbox.ok(&["build", "pack", "--only", "csv", "-o", "a"]);
        sandbox.ok(&["build", "new", "--only", "csv", "-o", "b"]);
        assert_eq!(verdicts(&sandbox, &["a", "b"]), from_inputs);
        assert_eq!(verdicts(&sandbox, &["a", "new"]), from_inputs);
    }
}

#[test]
fn changes_that_flip_a_verdict_only_together_are_all_causes() {
    let sandbox = patched(&[
        ("armours.csv", "plate,2", "plate,2\nmithril,3"),
        ("units.csv", "12,plate", "12,mithril"),
    ]);
    let all = verdicts(&sandbox, &["pack", "new"]);
    assert_eq!(
        causes(knight_and_orc(&all)),
        ["mithril.exists", "knight.armour"]
    );

    let table = "[tables.t]\nfrom = 't.json'\nkey = 'id'\nverdict = 'won'\n\
                 columns = { won = 'votes[1] + votes[2] + votes[3] >= 2' }";
    let any_two = pack(table, &[("t.json", r#"[{"id":1,"votes":[0,0,0,0]}]"#)]);
    any_two.write("mod/t.json", r#"[{"id":1,"votes":[1,1,1,1]}]"#);
    let all = verdicts(&any_two, &["pack", "--with", "mod"]);
    assert_eq!(causes(&all[0]), ["1.votes.1", "1.votes.2", "1.votes.3"]);
    assert_eq!(
        [&all[0]["key"]["id"], &all[0]["new"]],
        [&json!(1), &json!(true)]
    );
}

#[test]
fn set_changes_a_row_of_any_table() {
    let sandbox = skirmish();
    for (set, cause) in [
        ("Knight.health=13", "knight.health"),
        ("kn*.health+=1", "knight.health"),
        ("armours.plate.block*=1.5", "plate.block"),
    ] {
        let all = verdicts(&sandbox, &["pack", "--set", set]);
        assert_eq!(causes(knight_and_orc(&all)), [cause]);
    }
    for (set, words) in [
        ("knight.helth=1", "`health`"),
        ("knight.value=1", "is computed"),
        ("knight.health=lots", "expected a number"),
        ("knigt.health=1", "unknown row"),
    ] {
        sandbox
            .fails(&["diff", "pack", "--set", set])
            .says(&[words]);
    }
}

#[test]
fn a_pack_against_itself_has_no_change() {
    patched(&[]).ok(&["diff", "pack", "new", "--exit-code"]);
}

fn write_version(sandbox: &Sandbox, folder: &str, figures: &[u8]) {
    let mut units = "id,name,cost,attack,health,armour\n".to_owned();
    for (index, unit) in figures[3..].chunks(3).enumerate() {
        let armour = ["cloth", "hide", "plate"][usize::from(unit[2]) % 3];
        units += &format!(
            "u{index},Unit {index},1,{},{},{armour}\n",
            unit[0] + 2,
            unit[1] * 2 + 5
        );
    }
    sandbox.write(&format!("{folder}/units.csv"), units);
    let armours = format!(
        "id,block\ncloth,{}\nhide,{}\nplate,{}\n",
        figures[0], figures[1], figures[2]
    );
    sandbox.write(&format!("{folder}/armours.csv"), armours);
    sandbox.ok(&[
        "build",
        folder,
        "--only",
        "csv",
        "-o",
        &format!("{folder}-out"),
    ]);
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn the_flips_are_those_between_two_full_builds_and_each_has_a_cause(
        old in prop::collection::vec(0..5_u8, 18),
        edits in prop::collection::vec((0..18_usize, 0..5_u8), 1..8),
    ) {
        let mut new = old.clone();
        for (position, figure) in edits {
            new[position] = figure;
        }
        let sandbox = patched(&[]);
        write_version(&sandbox, "pack", &old);
        write_version(&sandbox, "new", &new);

        let mut expected = BTreeSet::new();
        let before = sandbox.csv("pack-out/csv/skirmish/duels.csv");
        for (old, new) in before.iter().zip(sandbox.csv("new-out/csv/skirmish/duels.csv")) {
            if old["result"] != new["result"] {
                let flip = [&old["attacker"], &old["defender"], &old["result"], &new["result"]];
                expected.insert(flip.map(String::clone));
            }
        }
        let mut reported = BTreeSet::new();
        for verdict in verdicts(&sandbox, &["pack", "new"]) {
            let key = &verdict["key"];
            let flip = [&key["attacker"], &key["defender"], &verdict["old"], &verdict["new"]];
            let flip = flip.map(|text| text.as_str().unwrap().to_owned());
            let causes = causes(&verdict);
            prop_assert!(!causes.is_empty());
            for cause in causes {
                let is_of_a_fighter = cause.starts_with(&flip[0]) || cause.starts_with(&flip[1]);
                prop_assert!(is_of_a_fighter || cause.ends_with(".block"), "{cause} for {flip:?}");
            }
            reported.insert(flip);
        }
        prop_assert_eq!(reported, expected);
    }
}
