//! A project that the first release made keeps working, whole.
//!
//! `tests/fixtures/release-0.1.0/` was written by that release and is never renewed. It has
//! settings, rules files, a snapshot of each game, an earlier version, a note, a language file, two
//! copied templates and its built tables. `addresses.txt` lists the files of its site.

use crate::support::{Sandbox, repository};

const SWORDSMAN: &str = "raw_data/kingdoms/unitscb/arasword.fbi";

fn old_project() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.copy(repository("tests/fixtures/release-0.1.0"), ".");
    sandbox
}

#[track_caller]
fn assert_holds(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "expected `{part}` in:\n{text}");
    }
}

#[test]
fn its_site_keeps_every_address_and_uses_its_templates_notes_and_language() {
    let sandbox = old_project();
    sandbox.ok(&["build"]);

    for address in sandbox.read("addresses.txt").lines() {
        let path = sandbox.path(&format!("out/site/{address}"));
        assert!(path.is_file(), "the site lost {address}");
    }
    let page = sandbox.read("out/site/de/kingdoms/crusades/units/arasword.html");
    assert_holds(
        &page,
        &[
            "<h1 class=\"our-unit\">Swordsman</h1>",
            "<footer class=\"our-footer\">",
            "An old wiki",
            "Old Aramon",
            "<dt>Trefferpunkte</dt><dd>3000</dd>",
            "<dd>0,375</dd>",
            "Mit einer anderen Einheit vergleichen",
            "<strong>backbone</strong>",
            "{{ braces }} and [[brackets]]",
            "<a href=\"versword.html\">Warrior</a>",
            "unitscb/arasword.fbi",
            "maxdamage = 3000;",
        ],
    );
    assert!(!page.contains('⟦'), "a message is missing in:\n{page}");
    assert_holds(
        &sandbox.read("out/site/pt-br/kingdoms/crusades/units/arasword.html"),
        &["Espadachim"],
    );
    assert_holds(
        &sandbox.read("out/site/en/patches/after-4-0.html"),
        &["Swordsman", "2500", "3000"],
    );
    let hidden = "out/site/en/kingdoms/crusades/units/zonlode.html";
    assert!(!sandbox.path(hidden).exists());
}

#[test]
fn its_tables_are_rebuilt_in_place_with_every_old_cell_and_then_pass_the_check() {
    let sandbox = old_project();
    sandbox.copy("out/csv", "before");
    sandbox.ok(&["check", "--inputs-only"]);
    sandbox.ok(&["build", "--only", "csv"]);
    sandbox.ok(&["check"]);

    for name in sandbox.files("before").keys() {
        if !name.ends_with(".csv") {
            continue;
        }
        let new_rows = sandbox.csv(&format!("out/csv/{name}"));
        let mut remaining = new_rows.iter();
        for old_row in sandbox.csv(&format!("before/{name}")) {
            let is_kept = remaining.any(|new_row| {
                old_row
                    .iter()
                    .all(|(column, cell)| new_row.get(column) == Some(cell))
            });
            assert!(is_kept, "{name} lost the row {old_row:?}");
        }
    }
}

#[test]
fn its_built_folder_and_its_snapshot_can_be_compared_with_a_change() {
    let sandbox = old_project();
    sandbox.copy("raw_data", "before");
    sandbox.edit(SWORDSMAN, "maxdamage = 3000", "maxdamage = 2500");

    for old in ["out", "before"] {
        let report = sandbox.ok(&["diff", old, "raw_data", "--format", "json"]);
        let flips = report.json()["flips"].as_array().unwrap().clone();
        let flip = flips
            .iter()
            .find(|flip| flip["kind"] == "duel" && flip["b"] == "versword")
            .unwrap_or_else(|| panic!("no flip against the Warrior in {flips:?}"));
        assert_eq!(flip["a"], "arasword");
        assert_eq!(flip["old"], "win");
        assert_eq!(flip["new"], "loss");
    }
}

#[test]
fn an_import_over_it_changes_only_the_unit_of_the_mod() {
    let sandbox = old_project();
    let mut before = sandbox.files("raw_data");
    let changed = sandbox.read(SWORDSMAN).replace("= 3000", "= 2500");
    sandbox.write("mod/unitscb/arasword.fbi", changed);

    sandbox.ok(&["import", "raw_data", "mod"]);

    assert_holds(&sandbox.read(SWORDSMAN), &["maxdamage = 2500;"]);
    before.remove("kingdoms/unitscb/arasword.fbi");
    let after = sandbox.files("raw_data");
    for (name, bytes) in before {
        if !name.ends_with("manifest.toml") {
            assert!(after.get(&name) == Some(&bytes), "{name} changed");
        }
    }
}
