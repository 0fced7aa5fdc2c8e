//! Units that only one version has: a verdict on a new one, and a changed id as a rename.

use serde_json::json;

use super::*;

const SWORD: &str = "type=melee;reloadtime=1;";

fn soldier(id: &str, damage: u32, keys: &str) -> String {
    unit(
        id,
        1000,
        100,
        keys,
        &[(SWORD, &format!("default={damage};"))],
    )
}

/// Three soldiers of one cost, as `old/` and as `new/`.
fn three_soldiers() -> Sandbox {
    let sandbox = Sandbox::new();
    for folder in ["old", "new"] {
        for (id, damage) in [("weak", 50), ("fair", 100), ("strong", 500)] {
            sandbox.write(&format!("{folder}/{id}.fbi"), soldier(id, damage, ""));
        }
    }
    sandbox
}

#[test]
fn a_new_unit_gets_its_rank_and_the_units_that_it_counters() {
    let sandbox = three_soldiers();
    sandbox.write("new/elite.fbi", soldier("elite", 200, ""));
    sandbox.write("new/wall.fbi", unit("wall", 5000, 50, "", &[]));
    build_both(&sandbox);
    for versions in [["old", "new"], ["a", "b"]] {
        let report = report(&sandbox, &versions);
        let verdict = &report["entities"][0]["verdict"];
        assert_eq!(
            [&verdict["rank"], &verdict["of"], &verdict["wins"]],
            [2, 4, 2]
        );
        assert_eq!(verdict["battles"]["counters"], json!(["weak", "fair"]));
        assert_eq!(report["entities"][1]["verdict"]["rank"], Value::Null);
    }
    assert_holds(
        &sandbox.ok(&["diff", "old", "new"]).stdout,
        &[
            "ranks 2 of 4 mana for mana, winning 2 of its 3 verdicts",
            "wins 2 of 3 battles at equal cost (an estimate), and counters weak, fair",
            "unarmed, so it has no rank",
        ],
    );
    assert_holds(
        &sandbox
            .ok(&["diff", "old", "new", "--lang", "pt-br"])
            .stdout,
        &["2º lugar"],
    );
}

#[test]
fn the_same_figures_under_a_new_id_are_a_rename_that_flips_nothing() {
    let sandbox = three_soldiers();
    std::fs::remove_file(sandbox.path("new/fair.fbi")).unwrap();
    sandbox.write("new/just.fbi", soldier("just", 100, ""));
    let report = report(&sandbox, &["old", "new"]);
    assert_eq!(entities(&report), ["just changed"]);
    assert_eq!(report["entities"][0]["renamed_from"], "fair");
    assert_eq!(report["flips"], json!([]));
    assert_holds(
        &sandbox.ok(&["diff", "old", "new"]).stdout,
        &["renamed: id fair → just"],
    );
}

#[test]
fn a_renamed_unit_keeps_its_name_and_its_other_changes_have_their_flips() {
    let sandbox = three_soldiers();
    std::fs::remove_file(sandbox.path("new/fair.fbi")).unwrap();
    sandbox.write("new/just.fbi", soldier("just", 1000, "name=fair;"));
    build_both(&sandbox);
    for versions in [["old", "new"], ["a", "b"]] {
        let report = report(&sandbox, &versions);
        let duel = flip(&report, "duel", "just", "strong").unwrap();
        assert_eq!([&duel["old"], &duel["new"]], ["loss", "win"]);
        assert_eq!(causes(duel), ["just.weapon1.damage"]);
    }
}

#[test]
fn a_removed_unit_with_two_likely_heirs_is_no_rename() {
    let sandbox = three_soldiers();
    std::fs::remove_file(sandbox.path("new/fair.fbi")).unwrap();
    for id in ["one", "two"] {
        sandbox.write(&format!("new/{id}.fbi"), soldier(id, 100, ""));
    }
    let report = report(&sandbox, &["old", "new"]);
    assert_eq!(
        entities(&report),
        ["fair removed", "one added", "two added"]
    );
}

#[test]
fn the_git_driver_gives_an_added_or_removed_unit_one_line() {
    let sandbox = three_soldiers();
    sandbox.write("new/elite.fbi", soldier("elite", 200, ""));
    build_both(&sandbox);
    let table = "csv/kingdoms/standard/matchups/ara-ara.csv";
    let files = ["a", "b"].map(|folder| format!("{folder}/{table}"));
    // The driver knows a pack's matchups by their header alone.
    for (path, [old, new], line) in [
        (table, [0, 1], "+ elite: 7 rows\n"),
        (
            "csv/some-pack/matchups/a-b.csv",
            [1, 0],
            "- elite: 7 rows\n",
        ),
    ] {
        let arguments = [
            "git-diff",
            path,
            &files[old],
            "0",
            "100644",
            &files[new],
            "0",
            "100644",
        ];
        assert_eq!(sandbox.ok(&arguments).stdout, format!("{path}\n{line}"));
    }
}
