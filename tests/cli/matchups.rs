//! The Kingdoms tables, reports and settings.

use std::collections::BTreeMap;

use crate::support::{Row, Sandbox, read_csv, shared};

const TABLES: &str = "out/csv/kingdoms/crusades";

fn key(row: &Row) -> (String, String) {
    (row["attacker"].clone(), row["defender"].clone())
}

/// Every matchup by its key, having checked that each file is in order and named after its sides.
fn matchups(sandbox: &Sandbox) -> BTreeMap<(String, String), Row> {
    let units = sandbox.csv(&format!("{TABLES}/units.csv"));
    let sides: BTreeMap<_, _> = units
        .iter()
        .map(|unit| (&unit["id"], &unit["side"]))
        .collect();
    let mut all = BTreeMap::new();
    for name in sandbox.files(format!("{TABLES}/matchups")).into_keys() {
        let rows = sandbox.csv(&format!("{TABLES}/matchups/{name}"));
        assert!(rows.is_sorted_by_key(key), "{name}");
        assert!(rows.iter().all(|row| name
            == format!(
                "{}-{}.csv",
                sides[&row["attacker"]], sides[&row["defender"]]
            )));
        all.extend(rows.into_iter().map(|row| (key(&row), row)));
    }
    assert_eq!(all.len(), units.len().pow(2));
    all
}

fn built_sample() -> Sandbox {
    let sandbox = Sandbox::with_sample();
    sandbox.ok(&["build", "--only", "csv"]);
    sandbox
}

#[test]
#[ignore = "needs ../shared"]
fn real_units_give_every_expected_matchup() {
    let sandbox = Sandbox::new();
    sandbox.ok(&["build", &shared("real/kingdoms/unitscb"), "--only", "csv"]);
    let found = matchups(&sandbox);
    let expected = read_csv(shared("expected/kingdoms-matchups.csv"));
    assert_eq!((found.len(), expected.len()), (16_129, 153));
    for row in expected {
        assert_eq!(
            found[&(row["attacker"].clone(), row["defender"].clone())],
            row
        );
    }
}

#[test]
fn the_worked_case_is_in_the_tables_from_both_sides() {
    let sandbox = built_sample();
    for (table, row) in [
        (
            "matchups/ara-ver",
            "arasword,versword,kills,8,11.900,4.412,false,false,win,340,loss,0.957,false,false",
        ),
        (
            "matchups/ver-ara",
            "versword,arasword,kills,8,12.600,4.167,false,false,loss,,win,1.045,false,false",
        ),
        (
            "matchups/ara-ara",
            "aradrag,arasword,untimed,,,,false,true,win,23999,win,,false,true",
        ),
        ("categories", "arasword,1,mechanical,0.75,270"),
    ] {
        let text = sandbox.read(&format!("{TABLES}/{table}.csv"));
        assert!(text.lines().any(|line| line == row), "{table} lacks {row}");
    }
    let weapons = sandbox.csv(&format!("{TABLES}/weapons.csv"));
    let archers = weapons
        .iter()
        .filter(|weapon| weapon["unit"] == "arabow")
        .map(|weapon| weapon["reason"].as_str());
    assert_eq!(
        archers.collect::<Vec<_>>(),
        ["counted", "costs_mana", "stun"]
    );
}

#[test]
fn wins_and_losses_are_the_tally_of_the_matchups() {
    let sandbox = built_sample();
    let matchups = matchups(&sandbox);
    let report = sandbox.csv(&format!("{TABLES}/reports/wins-losses.csv"));
    assert_eq!(report.len().pow(2), matchups.len());
    let words = [
        ("win", "wins"),
        ("loss", "losses"),
        ("draw", "draws"),
        ("unknown", "unknown"),
        ("none", "none"),
    ];
    for unit in &report {
        let own: Vec<&Row> = matchups
            .values()
            .filter(|row| row["attacker"] == unit["id"] && row["defender"] != unit["id"])
            .collect();
        for kind in ["duel", "mana"] {
            for (outcome, column) in words {
                let count = own.iter().filter(|row| row[kind] == outcome).count();
                assert_eq!(
                    unit[&format!("{kind}_{column}")],
                    count.to_string(),
                    "{unit:?}"
                );
            }
        }
    }
}

#[test]
fn a_users_report_sees_units_and_matchups() {
    let sandbox = Sandbox::with_sample();
    let template = "{{ rules }},{{ units[0].side_name }},{{ units[0].cost }},\
        {{ units[0].weapons[0].reload }},\
        {{ matchup('arasword', 'versword').mana_ratio }},{{ matchups('arasword') | length }}\n";
    sandbox.write("raw_data/templates/kingdoms/reports/mine.csv", template);
    sandbox.ok(&["build", "--only", "csv"]);
    assert_eq!(
        sandbox.read(&format!("{TABLES}/reports/mine.csv")),
        "crusades,Aramon,977,2.65,0.957,41\n"
    );
    sandbox.write(
        "raw_data/templates/kingdoms/reports/mine.csv",
        "{{ matchups('nobody') }}",
    );
    sandbox
        .fails(&["build", "--only", "csv"])
        .says(&["unknown unit `nobody`", "mine.csv:1"]);
}

/// The ids of the units whose cost is a placeholder.
fn placeholders(sandbox: &Sandbox) -> String {
    let mut report = sandbox.csv(&format!("{TABLES}/reports/wins-losses.csv"));
    report.retain(|unit| unit["placeholder_cost"] == "true");
    let ids: Vec<&str> = report.iter().map(|unit| unit["id"].as_str()).collect();
    ids.join(" ")
}

#[test]
fn settings_change_the_placeholder_list_and_hiding_leaves_the_tables_whole() {
    let sandbox = built_sample();
    assert_eq!(
        placeholders(&sandbox),
        "araking cresage lifwolf targod tarnecro vermage zonhunt"
    );
    let before = matchups(&sandbox);
    sandbox.write(
        "mine/statwright.toml",
        "[kingdoms]\nhide = ['ARASWORD', 'arasowrd']\n\
         playable_sides = ['ARA', 'tar', 'ver', 'zon', 'cre', 'lif']\n\
         placeholder_monarchs = false\nplaceholder_categories = ['Dragon']\nplaceholder_cost = 5",
    );
    let run = sandbox.ok(&["build", "raw_data", "mine", "--only", "csv"]);
    run.says(&[
        "unknown unit to hide `arasowrd`",
        "statwright.toml:2",
        "did you mean `arasword`?",
    ]);
    assert_eq!(placeholders(&sandbox), "aradrag");
    assert_eq!(matchups(&sandbox), before);
}

#[test]
fn a_mistake_in_the_rules_file_is_an_error_with_its_line() {
    let mistakes = [
        (
            "reload_variation = 0.20",
            "reload_variation = 20",
            "expected a share from 0 to 0.99",
        ),
        (
            "monarchs = true",
            "monarhcs = true",
            "did you mean `monarchs`?",
        ),
        ("format = 1", "format = 2", "expected 1 to 1"),
        ("at_most = 10", "at_most = nan", "expected a number"),
    ];
    for (old, new, message) in mistakes {
        let sandbox = Sandbox::with_sample();
        sandbox.edit("raw_data/kingdoms/rules.toml", old, new);
        sandbox
            .fails(&["check", "--inputs-only"])
            .says(&[message, "kingdoms/rules.toml:", new]);
    }
}
