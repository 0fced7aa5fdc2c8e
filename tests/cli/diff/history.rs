//! Patch notes on the wiki.

use super::*;

const UNITS: &str = "out/site/en/kingdoms/crusades/units";
const SETTINGS: &str = "raw_data/statwright.toml";

/// A project of three units whose `a` had 800 hit points in 1.0 and 900 in 1.1. `c` came with 1.2.
fn project(history: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    let units = [
        ("history/1.0", "a", 800),
        ("history/1.0", "b", 900),
        ("history/1.1", "a", 900),
        ("history/1.1", "b", 900),
    ];
    for (folder, id, hp) in
        units
            .into_iter()
            .chain([("now", "a", 1000), ("now", "b", 900), ("now", "c", 100)])
    {
        let text = unit(
            id,
            hp,
            100,
            "",
            &[("type=melee;reloadtime=1;", "default=100;")],
        );
        sandbox.write(&format!("raw_data/{folder}/unitscb/{id}.fbi"), text);
    }
    sandbox.write(
        SETTINGS,
        format!("[versions]\nkingdoms = \"1.2\"\n{history}"),
    );
    sandbox
}

fn entry(label: &str, input: &str) -> String {
    format!("[[history]]\nlabel = \"{label}\"\ninputs = [\"{input}\"]\n")
}

fn both() -> String {
    entry("1.0", "history/1.0") + &entry("1.1", "history/1.1")
}

#[test]
fn each_patch_has_a_page_and_each_unit_its_history() {
    let sandbox = project(&both());
    sandbox.ok(&["build", "--jobs", "1"]);
    let index = sandbox.read("out/site/en/patches/index.html");
    assert!(index.find("1.1 → 1.2").unwrap() < index.find("1.0 → 1.1").unwrap());
    let link = "href=\"../kingdoms/crusades/units/a.html#history-after-1-0\"";
    let first = sandbox.read("out/site/en/patches/after-1-0.html");
    assert_holds(
        &first,
        &["800 → <strong>900", "now draws the duel with b", link],
    );
    assert_holds(
        &sandbox.read("out/site/pt-br/patches/after-1-1.html"),
        &["agora vence o duelo contra b"],
    );

    assert_holds(
        &sandbox.read(&format!("{UNITS}/a.html")),
        &["800 → <strong>900", "900 → <strong>1000"],
    );
    let loser =
        "now loses the duel to a (9 s against 8 s), was a draw; at play: a hit points 900 → 1000";
    assert_holds(&sandbox.read(&format!("{UNITS}/b.html")), &[loser]);
    assert_holds(
        &sandbox.read(&format!("{UNITS}/c.html")),
        &["Added in this version."],
    );
    assert!(!index.contains("Illustration"));

    sandbox.ok(&["build", "-o", "parallel", "--jobs", "4"]);
    assert!(sandbox.files("parallel/site") == sandbox.files("out/site"));
}

#[test]
fn a_version_may_be_partial_or_built() {
    let sandbox = project(&both());
    sandbox.ok(&["build", "-o", "expected"]);
    std::fs::remove_file(sandbox.path("raw_data/history/1.0/unitscb/b.fbi")).unwrap();
    sandbox.write(
        SETTINGS,
        sandbox
            .read(SETTINGS)
            .replacen("1.0\"]\n", "1.0\"]\npartial = true\n", 1),
    );
    sandbox.ok(&["build"]);
    assert!(sandbox.files("expected/site") == sandbox.files("out/site"));

    let sandbox_with_tables = project(&(entry("1.0", "history/1.0") + &entry("1.1", "../tables")));
    sandbox_with_tables.ok(&[
        "build",
        "raw_data/history/1.1",
        "-o",
        "tables",
        "--only",
        "csv",
    ]);
    sandbox_with_tables.ok(&["build"]);
    assert!(sandbox.files("expected/site") == sandbox_with_tables.files("out/site"));
}

#[test]
fn a_hidden_unit_stays_out_of_the_notes() {
    let sandbox = project(&format!("[kingdoms]\nhide = [\"b\"]\n{}", both()));
    sandbox.ok(&["build"]);
    assert!(
        !sandbox
            .read("out/site/en/patches/after-1-0.html")
            .contains("duel with b")
    );
    assert_holds(
        &sandbox.read("out/site/en/patches/after-1-0.html"),
        &["800 → <strong>900"],
    );
}

#[test]
fn bad_entries_are_placed_errors_that_only_the_site_minds() {
    let sandbox = project(&(entry("1.0", "history/none") + &entry("1.1", "history/1.1")));
    sandbox.edit("raw_data/history/1.1/unitscb/a.fbi", "900", "lots");
    sandbox.ok(&["build", "--only", "csv"]);
    sandbox.fails(&["build"]).says(&[
        "statwright.toml:4",
        "cannot read history/none",
        "statwright.toml:7",
        "a.fbi:3",
    ]);
    assert!(!sandbox.path("out/site").exists());

    let repeated = project(&(entry("1.0", "history/1.0") + &entry("1.0", "history/1.1")));
    repeated
        .fails(&["build"])
        .says(&["`1.0` is repeated", "statwright.toml:"]);
    let foreign = project(&entry("1.0", "history/classes.csv"));
    foreign.write("raw_data/history/classes.csv", "class,hit_die\nWizard,d6\n");
    foreign
        .fails(&["build"])
        .says(&["none of this site's games", "statwright.toml:4"]);
}

#[test]
fn the_samples_history_is_labelled_wherever_it_shows_and_leaves_real_data_alone() {
    let sandbox = Sandbox::new();
    sandbox.ok(&["build"]);
    let pages = sandbox
        .files("out/site/en")
        .into_iter()
        .map(|(path, bytes)| (path, String::from_utf8(bytes).unwrap()));
    let showing: Vec<_> = pages
        .filter(|(path, page)| path.starts_with("patches/") || page.contains("id=\"history\""))
        .collect();
    showing
        .iter()
        .for_each(|(_, page)| assert_holds(page, &["The earlier figures are made up"]));
    for name in [
        "after-example.html",
        "arasword.html",
        "versword.html",
        "wineskin.html",
        "wizard.html",
    ] {
        assert!(
            showing.iter().any(|(path, _)| path.ends_with(name)),
            "{name}"
        );
    }

    let real = Sandbox::with_sample();
    std::fs::remove_file(real.path("raw_data/kingdoms/SAMPLE")).unwrap();
    real.ok(&["build"]);
    assert!(
        !real
            .read(&format!("{UNITS}/arasword.html"))
            .contains("id=\"history\"")
    );
    assert!(
        !real
            .read("out/site/en/patches/after-example.html")
            .contains("Swordsman")
    );
}

#[test]
fn with_no_history_there_are_no_notes_and_the_history_folder_is_no_data() {
    let sandbox = project("");
    sandbox.ok(&["build"]).says(&["3 units"]);
    assert!(
        !sandbox.path("out/site/en/patches").exists()
            && !sandbox.read("out/site/en/index.html").contains("patches")
    );
}

#[test]
fn a_partial_version_changes_only_what_it_holds() {
    let sandbox = Sandbox::new();
    sandbox.ok(&["build", "--only", "site"]);
    let page = sandbox.read("out/site/en/patches/after-example.html");
    assert_eq!(
        page.matches("Changed: 1. Added: 0. Removed: 0.").count(),
        3,
        "one entity of each game"
    );
}
