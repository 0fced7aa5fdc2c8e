//! What both built-in packs must do.

use super::age_of_empires::{AOE, write_empires};
use super::combat::result;
use super::total_annihilation::{TA, annihilation};
use crate::support::{Sandbox, read_csv, shared};

#[test]
fn each_has_its_wiki_with_its_method_in_both_languages() {
    let sandbox = annihilation();
    write_empires(&sandbox, "empires", true, 100);
    sandbox.write(
        "ta/unitpics/KBOT.PCX",
        b"\x89PNG, as far as its first bytes go",
    );
    sandbox.write(
        "wiki/statwright.toml",
        "[total-annihilation]\nportraits = true\n",
    );
    sandbox.ok(&["build", "wiki", "ta", "empires", "--strict"]);
    for (page, words) in [
        (format!("en/{TA}/method.html"), "Metal Maker"),
        (format!("pt-br/{TA}/method.html"), "quadros inteiros"),
        (format!("en/{TA}/units/kbot.html"), "kbot.png"),
        (format!("en/{AOE}/method.html"), "sum of all resources"),
        (format!("pt-br/{AOE}/method.html"), "todos os recursos"),
        (format!("pt-br/{AOE}/units/1.html"), "Piqueiro"),
        (format!("pt-br/{AOE}/units/1.html"), "Francos"),
    ] {
        assert!(
            sandbox.read(&format!("out/site/{page}")).contains(words),
            "{words} in {page}"
        );
    }
}

#[track_caller]
pub(super) fn assert_expected_matchups(game: &str, input: &str) {
    let sandbox = Sandbox::new();
    sandbox.ok(&["build", &shared(input), "--only", "csv"]);
    let folder = format!("out/csv/{game}/matchups");
    let mut results = std::collections::HashMap::new();
    for name in sandbox.files(&folder).into_keys() {
        for row in sandbox.csv(&format!("{folder}/{name}")) {
            results.insert(
                [row["attacker"].clone(), row["defender"].clone()],
                result(&row),
            );
        }
    }
    for row in read_csv(shared(&format!("expected/{game}-matchups.csv"))) {
        assert_eq!(
            results[&[row["attacker"].clone(), row["defender"].clone()]],
            result(&row),
            "{row:?}"
        );
    }
}
