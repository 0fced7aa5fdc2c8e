//! `statwright release`, and patch notes as players know them.

use super::{SETTINGS, WIZARD, assert_holds, small_project, unit_file};
use crate::support::Sandbox;

fn set_wizards_die(sandbox: &Sandbox, die: &str) {
    sandbox.write(
        "raw_data/classes.csv",
        format!("class,hit_die\nWizard,{die}\nFighter,d10\n"),
    );
}

#[test]
fn each_release_gets_dated_notes_with_the_authors_words_and_a_feed() {
    let settings = "# Mine.\nbase_url = \"https://example.org/\" # Ours.\n\n# The end.\n";
    let sandbox = small_project(settings);
    sandbox
        .ok(&["release", "4.0"])
        .says(&["next release will be compared"]);
    set_wizards_die(&sandbox, "d8");
    let words = "The [[wizard]] was *frail* & sad.";
    sandbox.ok(&["release", "4.1", "--date", "2026-03-14", "-m", words]);
    set_wizards_die(&sandbox, "d10");
    sandbox.ok(&["release", "4.2"]).says(&["from 4.1 to 4.2"]);
    sandbox.write(
        "raw_data/notes/patches/4.1.pt-br.md",
        "+++\ntitle = \"Magos\"\n+++\nEra frágil.",
    );
    sandbox.ok(&["build", "--strict"]);

    assert!(sandbox.read(SETTINGS).starts_with(settings));
    let page = sandbox.read("out/site/en/patches/after-4-0.html");
    assert_holds(
        &page,
        &["<h1>Patch 4.1</h1>", "14 March 2026", "d6 → <strong>d8"],
    );
    assert!(page.find("<em>frail</em>").unwrap() < page.find("<strong>d8").unwrap());
    assert_holds(
        &sandbox.read("out/site/pt-br/patches/after-4-0.html"),
        &["Patch 4.1: Magos", "14 de março de 2026", "Era frágil."],
    );
    assert_holds(
        &sandbox.read(WIZARD),
        &["Data: 4.2", "Patch 4.2", "d8 → <strong>d10"],
    );
    let feed = sandbox.read("out/site/en/patches/feed.xml");
    assert!(feed.starts_with("<?xml") && feed.find("Patch 4.2") < feed.find("Patch 4.1"));
    assert_holds(
        &feed,
        &[
            "<link>https://example.org/en/patches/after-4-0.html</link>",
            "<pubDate>Sat, 14 Mar 2026",
            "The Wizard was frail &amp; sad.",
        ],
    );
}

#[test]
fn a_version_that_was_never_recorded_can_be_taken_from_its_own_files() {
    let sandbox = small_project("[versions]\ndnd = \"1\"\n");
    let before = sandbox.files("");
    sandbox
        .fails(&["release", "2"])
        .says(&["`1`, was never recorded", "--from"]);
    assert!(sandbox.files("") == before);

    sandbox.write("old.csv", "class,hit_die\nWizard,d4\nFighter,d10\n");
    sandbox.ok(&["release", "1", "--from", "old.csv"]);
    sandbox.ok(&["release", "2"]);
    sandbox.ok(&["build", "--strict"]);
    assert_holds(&sandbox.read(WIZARD), &["d4 → <strong>d6"]);
}

#[test]
fn games_that_shared_a_version_each_get_their_own_patch() {
    let sandbox = small_project("");
    sandbox.write("raw_data/units/a.fbi", unit_file("ara", "Ara", 100));
    sandbox.ok(&["release", "1"]);
    set_wizards_die(&sandbox, "d8");
    sandbox.ok(&["release", "2", "--game", "dnd", "-m", "Dice."]);
    sandbox.ok(&["build", "--strict"]);
    sandbox.write("raw_data/units/a.fbi", unit_file("ara", "Ara", 200));
    sandbox.ok(&["release", "3", "--game", "kingdoms", "-m", "Swords."]);
    sandbox.ok(&["build", "--strict"]);

    let first = sandbox.read("out/site/en/patches/after-1.html");
    assert_holds(&first, &["<h1>Patch 2</h1>", "Dice.", "d6 → <strong>d8"]);
    assert!(!first.contains("100 → <strong>200"));
    assert_holds(
        &sandbox.read("out/site/en/patches/after-1-kingdoms.html"),
        &["<h1>Patch 3</h1>", "Swords.", "100 → <strong>200"],
    );

    sandbox.edit(SETTINGS, r#"games = ["kingdoms"]"#, r#"games = ["dnd"]"#);
    sandbox.fails(&["build"]).says(&["`1` is repeated"]);
}

#[test]
fn a_games_first_release_has_no_patch_beside_the_history_of_another() {
    let sandbox = small_project("");
    sandbox.ok(&["release", "1"]);
    sandbox.ok(&["release", "2"]);
    sandbox.write("raw_data/units/a.fbi", unit_file("ara", "Ara", 100));
    sandbox
        .ok(&["release", "7", "--game", "kingdoms"])
        .says(&["next release will be compared"]);
    sandbox.ok(&["build", "--strict"]);
}

#[test]
fn a_release_loses_nothing() {
    let sandbox = small_project("");
    sandbox.ok(&["release", "1"]);
    sandbox.ok(&["release", "2", "-m", "Mine."]);
    set_wizards_die(&sandbox, "d12");
    let before = sandbox.files("");
    sandbox
        .fails(&["release", "1"])
        .says(&["already an earlier version"]);
    sandbox
        .fails(&["release", "2", "-m", "Other."])
        .says(&["2.md already exists"]);
    sandbox
        .fails(&["release", "2"])
        .says(&["recorded with other data", "--force"]);
    sandbox
        .fails(&["release", "../3"])
        .says(&["cannot be a folder's name"]);
    sandbox
        .fails(&["release", "3", "--date", "14/03/2026"])
        .says(&["2026-03-14"]);
    assert!(sandbox.files("") == before);

    sandbox.ok(&["release", "2", "--force"]);
    assert_holds(
        &sandbox.read("raw_data/history/2/dnd/classes.csv"),
        &["d12"],
    );
    assert_holds(&sandbox.read("raw_data/notes/patches/2.md"), &["Mine."]);
}
