//! Flips, and the causes that they are put under.

use serde_json::json;

use super::*;
use crate::support::shared;

const SWORD: &str = "type=melee;reloadtime=1;";

#[test]
fn the_swordsman_loses_the_duel_to_the_warrior_and_the_mana_verdict_stays() {
    let sandbox = nerfed();
    insta::assert_snapshot!(sandbox.ok(&["diff", "old", "new"]).stdout);

    let report = report(&sandbox, &["old", "new"]);
    let duel = flip(&report, "duel", "arasword", "versword").unwrap();
    assert_eq!(
        [
            &duel["old"],
            &duel["new"],
            &duel["old_rules"],
            &duel["new_rules"]
        ],
        ["win", "loss", "crusades", "crusades"]
    );
    assert_eq!(
        duel["causes"],
        json!([{"id": "arasword", "stat": "hp", "old": 3000, "new": 2500, "effect": "nerf"}])
    );
    assert_eq!(flip(&report, "mana", "arasword", "versword"), None);
}

#[test]
fn set_and_a_partial_mod_give_the_flips_of_the_edited_game() {
    let sandbox = nerfed();
    sandbox.write(
        "mymod/unitscb/arasword.fbi",
        sandbox.read(&format!("new/{SWORDSMAN}")),
    );
    let edited = report(&sandbox, &["old", "new"]);
    let set = ["--set", "arasword.maxdamage=2500"];
    for arguments in [
        &["old", "--with", "mymod"][..],
        &["old", set[0], set[1]],
        &set,
    ] {
        let found = report(&sandbox, arguments);
        assert_eq!(entities(&found), ["arasword changed"]);
        assert_eq!(found["flips"], edited["flips"]);
    }
    sandbox
        .fails(&["diff", "old", "--set", "araswrd.maxdamage=1"])
        .says(&["arasword"]);
}

#[test]
fn only_what_bears_on_a_flip_is_its_cause() {
    let sandbox = nerfed();
    let file = format!("new/{SWORDSMAN}");
    sandbox.edit(&file, "bmcode", "sightdistance = 300; bmcode");
    sandbox.edit(&file, "range = 50", "range = 10");
    sandbox.edit(&file, "buildcost = 285", "buildcost = 200");
    sandbox.edit(&file, "stalwart = 0.5", "stalwart = 9");
    let report = report(&sandbox, &["old", "new"]);

    assert_eq!(
        causes(flip(&report, "duel", "arasword", "versword").unwrap()),
        ["arasword.hp"]
    );
    assert_eq!(
        causes(flip(&report, "mana", "arasword", "versword").unwrap()),
        ["arasword.cost", "arasword.hp"]
    );
    assert_eq!(
        causes(flip(&report, "duel", "arasword", "vercrus").unwrap())[0],
        "arasword.weapon1.damage.stalwart"
    );
    for found in list(&report, "flips").iter().chain(list(&report, "moves")) {
        assert!(
            !causes(found)
                .iter()
                .any(|cause| cause.ends_with("sight") || cause.ends_with("range")),
            "{found}"
        );
    }
    let against_stalwarts =
        |flip: &&Value| causes(flip).iter().any(|cause| cause.ends_with("stalwart"));
    assert!(
        list(&report, "flips")
            .iter()
            .filter(against_stalwarts)
            .all(|flip| flip["b"] == "vercrus")
    );
}

#[test]
fn a_weapon_that_is_not_chosen_causes_nothing() {
    let sandbox = Sandbox::new();
    for (folder, best, spare) in [
        ("old", "default=100;", "default=10;"),
        ("new", "default=200;", "default=20;"),
    ] {
        sandbox.write(
            &format!("{folder}/a.fbi"),
            unit(
                "a",
                1000,
                100,
                "weaponswitching=1;",
                &[(SWORD, best), (SWORD, spare)],
            ),
        );
        sandbox.write(
            &format!("{folder}/b.fbi"),
            unit("b", 1000, 100, "", &[(SWORD, "default=150;")]),
        );
    }
    assert_eq!(
        causes(flip(&report(&sandbox, &["old", "new"]), "duel", "a", "b").unwrap()),
        ["a.weapon1.damage"]
    );
}

#[test]
fn changes_that_matter_only_together_are_all_causes() {
    // One volley does 300 of the 302 hit points.
    // Any two of the three changes close the gap, and no single one does.
    let sandbox = Sandbox::new();
    for (folder, damage) in [("old", "default=100;"), ("new", "default=101;")] {
        sandbox.write(
            &format!("{folder}/a.fbi"),
            unit("a", 200, 100, "", &[(SWORD, damage); 3]),
        );
        sandbox.write(
            &format!("{folder}/b.fbi"),
            unit("b", 302, 100, "", &[(SWORD, "default=100;")]),
        );
    }
    let report = report(&sandbox, &["old", "new"]);
    let mut found = causes(flip(&report, "duel", "a", "b").unwrap());
    found.sort();
    assert_eq!(
        found,
        ["a.weapon1.damage", "a.weapon2.damage", "a.weapon3.damage"]
    );
}

#[test]
fn a_lost_weapon_and_new_wings_are_told_in_words() {
    let sandbox = Sandbox::new();
    let armed = [(SWORD, "default=100;")];
    for (path, info, weapons) in [
        ("old/a", "", &armed[..]),
        ("new/a", "canfly=1;", &armed),
        ("old/b", "", &armed),
        ("new/b", "", &armed),
        ("old/c", "", &armed),
        ("new/c", "", &[]),
    ] {
        sandbox.write(
            &format!("{path}.fbi"),
            unit(&path[4..], 1000, 100, info, weapons),
        );
    }
    assert_holds(
        &sandbox.ok(&["diff", "old", "new"]).stdout,
        &[
            "a   flies no → yes\n  now wins the duel against b (b cannot hurt it), was a draw",
            "c   weapon 1 w1 → none   nerf\n",
            "now loses the duel to b (it cannot hurt b), was a draw",
        ],
    );
}

#[test]
fn a_unit_that_changes_side_is_not_removed_and_no_outcome_changes() {
    let sandbox = two_samples();
    sandbox.edit(&format!("new/{SWORDSMAN}"), "side = ara", "side = elf");
    build_both(&sandbox);
    let found = report(&sandbox, &["a", "b"]);
    assert_eq!(entities(&found), ["arasword changed"]);
    assert_eq!(
        list(&found, "tables")
            .iter()
            .map(|table| text(table, "name"))
            .collect::<Vec<_>>(),
        ["units"]
    );
    assert_holds(
        &sandbox.ok(&["diff", "a", "b"]).stdout,
        &["faction ara → elf", "No outcome changes"],
    );
}

#[test]
fn namesakes_are_told_apart() {
    let sandbox = nerfed();
    sandbox.edit(
        "new/kingdoms/unitscb/tartroop.fbi",
        "Executioner",
        "Warrior",
    );
    assert_holds(
        &sandbox.ok(&["diff", "old", "new"]).stdout,
        &["loses the duel to Warrior (versword) (11.9 s"],
    );
}

#[test]
#[ignore = "needs ../shared"]
fn real_mod_of_2020_gains_35_units_and_two_ranges_and_flips_nothing() {
    let sides = ["real/kingdoms/2020/unitscb", "real/kingdoms/unitscb"].map(shared);
    let report = report(&Sandbox::new(), &[&sides[0], &sides[1]]);
    let (added, others): (Vec<_>, Vec<_>) = list(&report, "entities")
        .iter()
        .partition(|entity| entity["status"] == "added");
    assert_eq!(added.len(), 35);
    let changes: Vec<_> = others
        .iter()
        .map(|entity| (text(entity, "id"), entity["changes"].clone()))
        .collect();
    assert_eq!(
        changes,
        [
            ("arapal", range_change(100, 60, "nerf")),
            ("zonamoe", range_change(45, 50, "buff"))
        ]
    );
    assert_eq!(report["flips"], json!([]));
}

#[test]
#[ignore = "needs ../shared"]
fn real_standard_against_crusades_is_one_command() {
    let report = report(
        &Sandbox::new(),
        &[
            &shared("real/kingdoms/archives"),
            "--between",
            "standard,crusades",
        ],
    );
    assert_eq!(
        entities(&report)
            .iter()
            .filter(|entity| entity.ends_with("added"))
            .count(),
        129 - 53
    );
    let duel = flip(&report, "duel", "aragod", "vergod").unwrap();
    assert_eq!(
        [&duel["old_rules"], &duel["new_rules"], &duel["new"]],
        ["standard", "crusades", "loss"]
    );
    assert_eq!(duel["partial"], true);
}

fn range_change(old: u32, new: u32, effect: &str) -> Value {
    json!([{"stat": "weapon1.range", "old": old, "new": new, "effect": effect}])
}
