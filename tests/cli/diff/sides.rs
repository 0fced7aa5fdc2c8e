//! What a side may be, and how two are paired.

use serde_json::json;

use super::*;

const UNITS: &str = "csv/kingdoms/crusades/units.csv";

#[test]
fn inputs_and_built_folders_compare_alike() {
    let sandbox = nerfed();
    build_both(&sandbox);
    sandbox.copy("b", "bare");
    std::fs::remove_file(sandbox.path("bare/csv/.statwright-manifest.toml")).unwrap();
    let expected = report(&sandbox, &["old", "new"]);
    for sides in [
        ["a", "b"],
        ["old", "b/"],
        ["a/csv", "new"],
        ["a", "bare"],
        ["a/csv/kingdoms/crusades", "b"],
    ] {
        let found = report(&sandbox, &sides);
        assert_eq!(
            [&found["flips"], &found["entities"], &found["notes"]],
            [&expected["flips"], &expected["entities"], &json!([])]
        );
    }
}

#[test]
fn one_csv_is_compared_with_its_like() {
    let sandbox = nerfed();
    build_both(&sandbox);
    sandbox.write("saved copy.csv", sandbox.read(&format!("a/{UNITS}")));
    for new in [&format!("b/{UNITS}"), "b", "new"] {
        let found = report(&sandbox, &["saved copy.csv", new]);
        assert_eq!(
            (entities(&found), list(&found, "tables").len()),
            (vec!["arasword changed".to_owned()], 1)
        );
    }
    assert_holds(
        &sandbox.ok(&["diff", "saved copy.csv", "b"]).stdout,
        &["One version lacks the table of matchups"],
    );

    let found = report(
        &sandbox,
        &["a/csv/kingdoms/crusades/matchups/ver-ara.csv", "b"],
    );
    assert_eq!(list(&found, "flips").len(), 1);
    assert_eq!(
        flip(&found, "duel", "arasword", "versword").unwrap()["new"],
        "loss"
    );
    sandbox
        .fails(&["diff", "saved copy.csv", "b/csv/dnd/max-hp.csv"])
        .says(&["no table in common"]);
}

fn flipped_duel(sandbox: &Sandbox, arguments: &[&str]) -> Value {
    let report = report(sandbox, arguments);
    flip(&report, "duel", "arasword", "versword")
        .unwrap()
        .clone()
}

#[test]
fn lone_rule_sets_are_paired_whatever_their_names_and_two_of_one_install_on_request() {
    let sandbox = nerfed();
    sandbox.copy("old/kingdoms/unitscb", "game/units");
    let alone = flipped_duel(&sandbox, &["game", "new/kingdoms"]);
    assert_eq!(
        [&alone["old_rules"], &alone["new_rules"]],
        ["standard", "crusades"]
    );

    sandbox.copy("new/kingdoms/unitscb", "game/unitscb");
    assert_eq!(
        flipped_duel(&sandbox, &["game", "--between", "standard,crusades"]),
        alone
    );
    sandbox
        .fails(&["diff", "game", "--between", "standard,crusade"])
        .says(&["unknown rule set `crusade`", "crusades, standard"]);
    let fewer = sandbox.exits(1, &["diff", "game", "new/kingdoms", "--exit-code"]);
    assert_holds(
        &fewer.stdout,
        &["Only the old version has kingdoms/standard"],
    );
}

#[test]
fn a_skipped_unit_is_not_removed() {
    let sandbox = two_samples();
    sandbox.edit(&format!("new/{SWORDSMAN}"), "3000", "lots");
    sandbox
        .fails(&["diff", "old", "new"])
        .says(&["arasword.fbi:6"]);
    build_both(&sandbox);
    for arguments in [
        &["a", "b"][..],
        &["b", "a"],
        &["old", "new", "--keep-going"],
        &["a", &format!("b/{UNITS}")],
    ] {
        let found = report(&sandbox, arguments);
        assert_eq!([&found["entities"], &found["tables"]], [&json!([]); 2]);
        assert_holds(
            &found["notes"].to_string(),
            &["Skipped for their errors", "arasword"],
        );
    }
}

#[test]
fn a_different_method_is_pointed_out() {
    let sandbox = two_samples();
    build_both(&sandbox);
    assert_holds(
        &sandbox.ok(&["diff", "a", "b", "--exit-code"]).stdout,
        &["a → b\nNothing changed."],
    );
    sandbox.edit(
        "a/csv/.statwright-manifest.toml",
        "method = ",
        "method = 10",
    );
    assert_holds(
        &sandbox.ok(&["diff", "a", "b"]).stdout,
        &["different versions of the method"],
    );
}

#[test]
fn bad_sides_are_refused_together() {
    let sandbox = two_samples();
    build_both(&sandbox);
    sandbox
        .fails(&["diff", "nowhere", "C:/Games/Kingdoms"])
        .says(&["cannot read nowhere", "cannot read C:/Games/Kingdoms"]);
    sandbox
        .fails(&["diff", "a", "--set", "arasword.maxdamage=1"])
        .says(&["need inputs", "built tables"]);
    sandbox.fails(&["diff", "old"]).says(&["NEW"]);
    sandbox
        .fails(&["diff", "old", "new", "--lang", "xx"])
        .says(&["unknown language"]);
    sandbox
        .fails(&[
            "diff",
            "a/csv/kingdoms/crusades/reports/wins-losses.csv",
            "b",
        ])
        .says(&["no table with a key"]);
    std::fs::remove_file(sandbox.path("b/csv/kingdoms/crusades/matchups/ara-ver.csv")).unwrap();
    sandbox
        .fails(&["diff", "a", "b"])
        .says(&["cannot read b/csv/kingdoms/crusades/matchups/ara-ver.csv"]);
}
