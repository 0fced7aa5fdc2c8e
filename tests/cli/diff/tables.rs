//! Tables that were sorted, edited or saved again.

use serde_json::json;

use super::*;

const UNITS: &str = "b/csv/kingdoms/crusades/units.csv";
const MATCHUPS: &str = "b/csv/kingdoms/crusades/matchups/ara-ver.csv";

/// The sample's tables as `a/` and as `b/`.
fn built() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.ok(&["build", "-o", "a", "--only", "csv"]);
    sandbox.copy("a", "b");
    sandbox
}

fn by_line(text: &str, change: impl Fn(&str) -> String) -> String {
    text.lines().map(|line| change(line) + "\n").collect()
}

fn rewrite(sandbox: &Sandbox, path: &str, change: impl Fn(&str) -> String) {
    sandbox.write(path, by_line(&sandbox.read(path), change));
}

#[test]
fn order_and_spelling_are_no_change() {
    let sandbox = built();
    let original = sandbox.read(MATCHUPS);
    let (header, rows) = original.split_once('\n').unwrap();
    let forms = [
        format!(
            "Matchups,,\n\n{}\n{}",
            header.to_uppercase(),
            rows.replace(',', ", ")
        ),
        format!(
            "{header}\n{}",
            rows.lines().rev().collect::<Vec<_>>().join("\n")
        ),
        by_line(&original, |line| {
            line.split(',').rev().collect::<Vec<_>>().join(",")
        }),
        by_line(&original, |line| {
            format!("\"{}\"", line.replace(',', "\",\""))
        }),
        format!(
            "\u{feff}{}",
            original
                .replace(',', ";")
                .replace('.', ",")
                .replace('\n', "\r\n")
        ),
        original
            .replace(".000,", ",")
            .replace("true", "TRUE")
            .replace("false", "FALSO")
            + ",,,\n\n",
    ];
    for form in forms {
        sandbox.write(MATCHUPS, form);
        let run = sandbox.run(&["diff", "a", "b", "--exit-code", "--cells"]);
        assert_eq!(run.code, Some(0), "{run:?}");
    }
}

#[test]
fn added_and_removed_columns_are_reported_and_the_rest_is_compared() {
    let sandbox = built();
    let original = sandbox.read(UNITS);
    let header = original.lines().next().unwrap();
    let last_column = header.rsplit(',').next().unwrap();
    rewrite(&sandbox, UNITS, |line| {
        let tier = if line.starts_with("id,") { "tier" } else { "1" };
        format!(
            "{},{tier}",
            line.rsplit_once(',')
                .unwrap()
                .0
                .replace("ara,3000", "ara,2500")
        )
    });
    let found = report(&sandbox, &["a", "b"]);
    assert_eq!(entities(&found), ["arasword changed"]);
    assert_eq!(
        [
            &found["tables"][0]["added_columns"],
            &found["tables"][0]["removed_columns"]
        ],
        [&json!(["tier"]), &json!([last_column])]
    );
    assert_holds(
        &sandbox.ok(&["diff", "a", "b"]).stdout,
        &[
            "Columns added to units: tier.",
            &format!("removed from units: {last_column}."),
        ],
    );
}

#[test]
fn without_a_verdicts_column_it_does_not_claim_that_nothing_flips() {
    let sandbox = built();
    sandbox.edit(MATCHUPS, ",duel,", ",winner,");
    let shown = sandbox.ok(&["diff", "a", "b"]).stdout;
    assert_holds(
        &shown,
        &["flips may be missing", "removed from matchups: duel."],
    );
    assert!(!shown.contains("No outcome changes"));
}

#[test]
fn a_repeated_key_is_an_error_even_in_lines_and_files_that_both_sides_share() {
    let sandbox = built();
    let original = sandbox.read(MATCHUPS);
    let first = original.lines().nth(1).unwrap();
    sandbox.write(MATCHUPS, format!("{original}{first}\n"));
    let place = format!("ara-ver.csv:{}", original.lines().count() + 1);
    for sides in [["a", "b"], ["b", "a"], ["b", "b"]] {
        sandbox.fails(&["diff", sides[0], sides[1]]).says(&[
            "the key `arabow, verat` is repeated",
            &place,
            "ara-ver.csv:2",
        ]);
    }
    sandbox.write(MATCHUPS, &original);
    let other = MATCHUPS.replace("ara-ver", "zon-zon");
    sandbox.write(&other, sandbox.read(&other) + first);
    sandbox
        .fails(&["diff", "a", "b"])
        .says(&["is repeated", "zon-zon.csv:", "ara-ver.csv:2"]);
}

#[test]
fn a_damaged_table_gets_its_line_and_what_was_expected() {
    let sandbox = built();
    let original = sandbox.read(UNITS);
    let width = original.lines().next().unwrap().split(',').count();
    let too_many = format!(
        "expected {width} cells, as in the header, found {}",
        width + 1
    );
    let faults = [
        (
            "ara,3000",
            "ara,lots",
            "hp: expected a whole number, found `lots`",
        ),
        ("ara,3000", "ara,3000,1", &too_many),
        ("Swordsman", "\"Swordsman", "never closes"),
        ("id,", "unit,", "expected a header with the key: id"),
        ("cost", "hp", "the column `hp` is repeated"),
    ];
    for (from, to, message) in faults {
        sandbox.write(UNITS, original.replacen(from, to, 1));
        let line = original
            .lines()
            .position(|line| line.contains(from))
            .unwrap()
            + 1;
        sandbox
            .fails(&["diff", "a", "b"])
            .says(&[message, &format!("{UNITS}:{line}\n")]);
    }
}

#[test]
fn figures_beyond_the_rules_are_still_compared() {
    let sandbox = built();
    sandbox.edit(UNITS, "ara,3000,285", "ara,-5,1e300");
    sandbox.edit(&UNITS.replace("units", "weapons"), "360,1.7", "1e300,0");
    sandbox.edit(MATCHUPS, "win,340", "loss,");
    assert!(
        flip(
            &report(&sandbox, &["a", "b"]),
            "duel",
            "arasword",
            "versword"
        )
        .is_some()
    );
}

#[test]
fn cells_lists_every_changed_cell() {
    let sandbox = built();
    sandbox.edit(
        "b/csv/dnd/max-hp.csv",
        "wizard,15,18,122",
        "wizard,15,18,123",
    );
    let shown = sandbox.ok(&["diff", "a", "b", "--cells"]).stdout;
    assert_holds(&shown, &["max-hp: wizard, 15, 18   hp 122 → 123"]);
}
