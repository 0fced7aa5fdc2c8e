//! Borrowed units, `--rules`, build menus and portraits.

use crate::hpi_writer::{Storage, archive};
use crate::kingdoms_layers::unit;
use crate::support::{Sandbox, repository};

const BUILD: [&str; 5] = ["build", "game", "--only", "csv", "--force"];

fn with_borrowed_spider() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.copy(
        repository("tests/fixtures/faults/crusades-no-fallback"),
        ".",
    );
    sandbox
}

/// Two columns of a table, as in "a=1 b=2".
fn pairs(sandbox: &Sandbox, table: &str, left: &str, right: &str) -> String {
    let rows = sandbox.csv(&format!("out/csv/kingdoms/{table}.csv"));
    let pairs: Vec<String> = rows
        .iter()
        .map(|row| format!("{}={}", row[left], row[right]))
        .collect();
    pairs.join(" ")
}

fn menu_line(priority: u32) -> String {
    format!("[Menu]\r\n{{\r\n\tPriority = {priority};\r\n}}\r\n")
}

#[test]
fn a_borrowed_unit_is_marked_in_its_row_and_the_summary_and_stays_so_after_an_import() {
    let sandbox = with_borrowed_spider();
    sandbox.ok(&["import", "game"]);
    for input in ["game", "raw_data"] {
        let run = sandbox.ok(&["build", input, "--only", "csv", "--strict"]);
        run.says(&["2 units (crusades), of which 1 is borrowed from standard: bogspider"]);
        assert_eq!(
            pairs(&sandbox, "crusades/units", "id", "borrowed"),
            "bogspider=true pikeman=false"
        );
    }
    sandbox.ok(&["diff", "game", "raw_data", "--exit-code"]);
}

#[test]
fn a_setting_drops_borrowed_units() {
    let sandbox = with_borrowed_spider();
    sandbox.write("game/statwright.toml", "[kingdoms]\ndrop_borrowed = true\n");
    let run = sandbox.ok(&BUILD);
    run.says(&["leaves out of crusades: bogspider"]);
    assert_eq!(
        pairs(&sandbox, "crusades/units", "id", "borrowed"),
        "pikeman=false"
    );
    assert_eq!(sandbox.csv("out/csv/kingdoms/standard/units.csv").len(), 2);
}

#[test]
fn a_setting_chooses_the_default_rule_set() {
    let sandbox = with_borrowed_spider();
    let versus = ["versus", "pikeman", "bogspider", "--data", "game", "--json"];
    assert_eq!(sandbox.ok(&versus).json()["rules"], "standard");
    let settings = "game/statwright.toml";
    sandbox.write(settings, "[kingdoms]\ndefault_rules = \"crusades\"\n");
    assert_eq!(sandbox.ok(&versus).json()["rules"], "crusades");
    sandbox.edit(settings, "crusades", "crusade");
    let run = sandbox.fails(&versus);
    run.says(&["unknown rule set `crusade`", "statwright.toml:2"]);
}

#[test]
fn rules_that_a_folder_overrules_or_that_change_nothing_are_said() {
    let sandbox = with_borrowed_spider();
    sandbox.write("units/mods/mymod/a.fbi", unit("a", 1));
    let options = ["--only", "csv", "--force", "--rules", "crusades"];
    for (input, expected) in [
        ("units/mods/mymod", "warning: --rules crusades is overruled"),
        ("game/units", "lie in a folder called `units`"),
        ("game", "--rules crusades changes nothing that was read"),
    ] {
        let arguments = [&["build", input], &options[..]].concat();
        sandbox.ok(&arguments).says(&[expected]);
    }
    sandbox.write("loose/a.fbi", unit("a", 1));
    for command in [
        "versus pikeman bogspider --data game",
        "diff game --with loose",
    ] {
        let mut arguments: Vec<&str> = command.split(' ').collect();
        arguments.extend(["--rules", "crusades"]);
        let said = sandbox.ok(&arguments).stderr;
        assert!(!said.contains("--rules"), "{said}");
    }
    sandbox.write("classes.csv", "class,hit_die\nwarden,10\n");
    let arguments = [&["build", "classes.csv"], &options[..]].concat();
    sandbox
        .ok(&arguments)
        .says(&["--rules crusades has no effect"]);
}

#[test]
fn build_menus_come_from_archives_and_loose_files_and_crusades_replaces_a_whole_menu() {
    let sandbox = Sandbox::new();
    for id in ["keep", "hut", "bow", "sword"] {
        sandbox.write(&format!("game/units/{id}.fbi"), unit(id, 1));
    }
    sandbox.write("game/unitscb/keep.fbi", unit("keep", 2));
    let line = menu_line(4);
    let members = [
        ("CanBuild/KEEP/SWORD.TDF", 0, line.as_bytes()),
        ("CanBuild/KEEP/bow.tdf", 0, line.as_bytes()),
        ("CanBuild/KEEP/ghost.tdf", 0, line.as_bytes()),
        ("CanBuild/hut/keep.tdf", 0, line.as_bytes()),
        ("CanBuild/hut/bow.tdf", 0, line.as_bytes()),
    ];
    sandbox.write("game/data.hpi", archive(&members, Storage::Raw));
    sandbox.write("game/canbuild/hut/bow.tdf", "");
    sandbox.write("game/canbuildcb/keep/bow.tdf", menu_line(7));

    sandbox
        .ok(&BUILD)
        .says(&["1 unit that no input has: ghost"]);
    assert_eq!(
        pairs(&sandbox, "standard/builds", "unit", "builds"),
        "hut=keep keep=bow keep=sword"
    );
    assert_eq!(
        pairs(&sandbox, "crusades/builds", "builds", "priority"),
        "keep=4 bow=7"
    );

    sandbox.ok(&["import", "game"]);
    sandbox.ok(&["diff", "game", "raw_data", "--exit-code"]);
    sandbox.write("mod/canbuild/hut/sword.tdf", menu_line(1));
    sandbox.exits(1, &["diff", "game", "--with", "mod", "--exit-code"]);
}

#[test]
fn portraits_are_published_only_if_a_setting_asks_and_are_never_imported() {
    let sandbox = Sandbox::new();
    let jpeg = b"\xff\xd8\xff\xe0 a picture";
    let text = unit("a", 1);
    let members = [
        ("units/a.fbi", 0, text.as_bytes()),
        ("anims/buildpic/A.JPG", 0, jpeg),
    ];
    sandbox.write("game/data.hpi", archive(&members, Storage::Raw));

    sandbox.ok(&["build", "game"]).says(&["portraits = true"]);
    assert!(!sandbox.files("out").values().any(|bytes| bytes == jpeg));

    sandbox.write("game/statwright.toml", "[kingdoms]\nportraits = true\n");
    sandbox.ok(&["build", "game"]);
    assert!(
        sandbox
            .files("out/site")
            .values()
            .any(|bytes| bytes == jpeg)
    );

    sandbox.ok(&["import", "game"]);
    assert!(
        !sandbox
            .files("raw_data")
            .values()
            .any(|bytes| bytes == jpeg)
    );
}
