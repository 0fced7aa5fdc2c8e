//! `edit`: the bytes that it writes, the sheets that it takes, and what it refuses to touch.

use crate::hpi_writer::{Storage, archive};
use crate::support::{Sandbox, repository, shared};
use crate::walkthrough::Walkthrough;

/// In the style of the game's own files, with a comment and a Windows-1252 letter.
const SWORDSMAN: &[u8] = b"[UNITINFO]\r\n{\r\n\tUnitName=ARASWORD;\r\n\tName=Espadach\xe3o;\r\n\
\tside=ARA;\r\n\tMaxDamage=3000; // was 2500\r\n\tbuildcost=285;\r\n\tbmcode=1;\r\n\
\thealtime=0.70833333333;\r\n\tsoundclass=SWORD;\r\n}\r\n[WEAPON1]\r\n{\r\n\ttype=Melee;\r\n\
\treloadtime=1.70;\r\n\t[DAMAGE]\r\n\t{\r\n\t\tdefault=360;\r\n\t\tfort=0.5;\r\n\t}\r\n}\r\n";
const MOD_FILE: &str = "mod/unitscb/ARASWORD.FBI";

fn replaced(bytes: &[u8], changes: &[(&str, &str)]) -> Vec<u8> {
    let mut text = encoding_rs::WINDOWS_1252.decode(bytes).0.into_owned();
    for (old, new) in changes {
        assert!(text.contains(old), "{old}");
        text = text.replacen(old, new, 1);
    }
    encoding_rs::WINDOWS_1252.encode(&text).0.into_owned()
}

/// A game with the Swordsman in an archive, and a loose Warrior.
fn with_game() -> Sandbox {
    let sandbox = Sandbox::new();
    let members = [("unitscb/ARASWORD.FBI", 0, SWORDSMAN)];
    let storage = Storage::Zlib { scrambled: true };
    sandbox.write("game/data.hpi", archive(&members, storage));
    let changes = [("ARASWORD", "versword"), ("3000", "2617"), ("360", "380")];
    sandbox.write("game/unitscb/versword.fbi", replaced(SWORDSMAN, &changes));
    sandbox
}

/// The paths of the mod's files, without its record.
fn mod_paths(sandbox: &Sandbox) -> Vec<String> {
    let paths = sandbox.files("mod").into_keys();
    paths.filter(|path| !path.starts_with('.')).collect()
}

#[track_caller]
fn assert_swordsman(sandbox: &Sandbox, changes: &[(&str, &str)]) {
    assert_eq!(mod_paths(sandbox), ["unitscb/ARASWORD.FBI"]);
    let written = std::fs::read(sandbox.path(MOD_FILE)).unwrap();
    let expected = replaced(SWORDSMAN, changes);
    assert_eq!(
        written.escape_ascii().to_string(),
        expected.escape_ascii().to_string()
    );
}

/// Asserts that the mod that `edit` writes for `options` has the report of those options.
#[track_caller]
pub(crate) fn assert_mod_equals_set(sandbox: &Sandbox, input: &str, options: &[&str]) {
    sandbox.ok(&[&["edit", input, "-o", "mod"], options].concat());
    let diff = ["diff", input, "--format", "json", "--exit-code"];
    let mut with_set = sandbox.exits(1, &[&diff, options].concat()).json();
    let mut with_mod = sandbox
        .exits(1, &[&diff[..], &["--with", "mod"]].concat())
        .json();
    // Only the label of the new version may differ.
    with_set["new"].take();
    with_mod["new"].take();
    assert_eq!(with_mod, with_set);
}

#[test]
fn only_the_bytes_of_the_changed_values_differ() {
    let sandbox = with_game();
    let before = sandbox.files("game");
    let mut arguments = vec!["edit", "game", "-o", "mod", "--strict"];
    for set in [
        "arasword.hp=2500",
        "arasword.weapon1.reload=1.7",
        "arasword.weapon1.damage*=1.1",
        "arasword.weapon1.damage.fort=",
        "arasword.flies=true",
        "versword.hp=2617",
    ] {
        arguments.extend(["--set", set]);
    }
    sandbox.ok(&arguments).says(&["Wrote 1 file to mod"]);
    assert_swordsman(
        &sandbox,
        &[
            ("=3000;", "=2500;"),
            ("=360;", "=396;"),
            ("\t\tfort=0.5;\r\n", ""),
            ("=SWORD;", "=SWORD;\r\n\tcanfly=1;"),
        ],
    );
    assert!(sandbox.files("game") == before);
}

#[test]
fn a_file_keeps_its_encoding() {
    let sandbox = Sandbox::new();
    let text = encoding_rs::WINDOWS_1252.decode(SWORDSMAN).0;
    let [before, after] = [text.to_string(), text.replace("=3000", "=25")].map(|text| {
        let with_mark = format!("\u{feff}{text}");
        let units = with_mark.encode_utf16();
        units.flat_map(u16::to_le_bytes).collect::<Vec<u8>>()
    });
    sandbox.write("a.fbi", before);
    sandbox.ok(&["edit", "a.fbi", "--set", "arasword.hp=25", "-o", "mod"]);
    assert_eq!(sandbox.files("mod")["units/a.fbi"], after);
}

#[test]
fn the_report_of_the_mod_is_the_report_of_its_changes() {
    let sets = [
        "--set",
        "arasword.hp=2500",
        "--set",
        "*.weapon1.reload*=1.1",
    ];
    assert_mod_equals_set(&with_game(), "game", &sets);

    let sandbox = Sandbox::new();
    sandbox.copy(
        repository("tests/fixtures/faults/crusades-no-fallback"),
        ".",
    );
    assert_mod_equals_set(&sandbox, "game", &["--set", "*.hp+=1"]);
    let both = [
        "units/bogspider.fbi",
        "units/pikeman.fbi",
        "unitscb/pikeman.fbi",
    ];
    assert_eq!(mod_paths(&sandbox), both);

    sandbox.ok(&[
        "edit",
        "game",
        "--set",
        "bogspider.hp=9",
        "--rules",
        "crusades",
        "-o",
        "mod",
    ]);
    assert_eq!(mod_paths(&sandbox), ["unitscb/bogspider.fbi"]);
}

#[test]
fn a_snapshot_can_be_edited_but_is_said_to_be_no_playable_mod() {
    for snapshot in ["raw_data", "tests/fixtures/release-0.1.0/raw_data"] {
        let sandbox = Sandbox::new();
        sandbox.copy(repository(snapshot).join("kingdoms"), "game");
        let sets = ["--set", "zonlode.hp=9", "--set", "zontroll.income=2"];
        let run = sandbox.ok(&[&["edit", "game", "-o", "mod"], &sets[..]].concat());
        run.says(&["warning: the input is a snapshot, so this is no playable mod"]);
        assert_mod_equals_set(&sandbox, "game", &sets);
    }
}

#[test]
fn whole_tables_that_a_spreadsheet_saved_give_just_their_edited_cells() {
    let sandbox = with_game();
    sandbox.ok(&["build", "game", "--only", "csv"]);
    for (table, old, new) in [
        ("units", "3000", "2500"),
        ("weapons", "360;1,7", "360;1,25"),
    ] {
        let built = sandbox.read(&format!("out/csv/kingdoms/crusades/{table}.csv"));
        let saved = built
            .replace(',', ";")
            .replace('.', ",")
            .replace("0,70833333333", "0,708333333")
            .replace("false", "FALSO")
            .replace("true", "VERDADEIRO")
            .replace('\n', "\r\n")
            .replacen(old, new, 1);
        let bytes = encoding_rs::WINDOWS_1252.encode(&saved).0;
        sandbox.write(&format!("{table}.csv"), bytes);
    }
    let from = ["--from", "units.csv", "--from", "weapons.csv"];
    let run = sandbox.ok(&[&["edit", "game", "-o", "mod", "--strict"], &from[..]].concat());
    run.says(&["units.csv: 1 cell differs from the table kingdoms/crusades/units"]);
    assert_swordsman(&sandbox, &[("=3000;", "=2500;"), ("=1.70;", "=1.25;")]);
}

#[test]
fn a_sheet_may_have_only_some_rows_and_columns() {
    let sandbox = with_game();
    let sheet = "My patch\n\nCost\tID\tHP\tWhy\n-5\tARASWORD\t\ttoo dear\n285\tversword\t2617\t\n";
    sandbox.write("patch.txt", sheet);
    let run = sandbox.ok(&["edit", "game", "--from", "patch.txt", "-o", "mod"]);
    run.says(&["columns not read: Why", "1 empty cell changes nothing"]);
    assert_swordsman(&sandbox, &[("=285;", "=-5;")]);

    sandbox.write(
        "more.csv",
        "unit,slot,category,value\narasword,1,fort,0.25\n",
    );
    sandbox.ok(&["edit", "game", "--from", "more.csv", "-o", "mod"]);
    assert_swordsman(&sandbox, &[("=0.5;", "=0.25;")]);
}

#[test]
fn a_sheet_goes_to_the_rule_set_that_it_is_a_copy_of() {
    let sandbox = with_game();
    sandbox.write(
        "game/units/arasword.fbi",
        replaced(SWORDSMAN, &[("3000", "2500")]),
    );
    sandbox.write("units.csv", "id,hp,cost\narasword,3000,300\n");
    let edit = ["edit", "game", "--from", "units.csv", "-o", "mod"];
    sandbox.ok(&edit).says(&["kingdoms/crusades/units"]);
    assert_swordsman(&sandbox, &[("=285;", "=300;")]);

    sandbox.ok(&[&edit[..], &["--rules", "standard"]].concat());
    assert_eq!(mod_paths(&sandbox), ["units/arasword.fbi"]);
}

#[test]
fn a_bad_sheet_is_refused_with_its_line_and_nothing_is_written() {
    let sandbox = with_game();
    for (sheet, expected) in [
        ("id,hp\naraswrd,1\n", "did you mean `arasword`?"),
        ("id,hp\narasword,lots\n", "hp: `lots` is not a number"),
        ("id,hp\narasword,0\n", "a whole number from 1"),
        ("id,flies\narasword,maybe\n", "is neither true nor false"),
        ("id,hp\n,5\n", "this row has no `id`"),
        ("unit,slot,damage\narasword,2,5\n", "has no `weapon2`"),
    ] {
        sandbox.write("bad.csv", sheet);
        let run = sandbox.fails(&["edit", "game", "--from", "bad.csv", "-o", "mod"]);
        run.says(&[expected, "bad.csv:2"]);
    }
    sandbox.write("bad.csv", "name,hp\nWarrior,1\n");
    let run = sandbox.fails(&["edit", "game", "--from", "bad.csv", "-o", "mod"]);
    run.says(&["no copy of a table that can be edited", "units (id)"]);
    assert!(!sandbox.path("mod").exists());
}

#[test]
fn a_change_to_a_computed_column_gets_a_warning() {
    let sandbox = with_game();
    sandbox.write("w.csv", "unit,slot,counted\narasword,1,false\n");
    let run = sandbox.ok(&["edit", "game", "--from", "w.csv", "-o", "mod"]);
    run.says(&["have no effect: counted", "nothing was written"]);
}

#[test]
fn it_never_writes_to_its_input() {
    let sandbox = with_game();
    let before = sandbox.files(".");
    for (input, output) in [
        ("game", "game"),
        ("game", "game/mods/new"),
        ("game/unitscb", "game"),
        ("game/unitscb/versword.fbi", "game"),
    ] {
        let run = sandbox.fails(&["edit", input, "--set", "versword.hp=1", "-o", output]);
        run.says(&["never writes to its input"]);
    }
    assert!(sandbox.files(".") == before);
}

#[test]
fn it_replaces_what_it_wrote_but_not_what_was_changed_since() {
    let sandbox = with_game();
    sandbox.write("mod/readme.txt", "mine");
    sandbox.ok(&["edit", "game", "--set", "*.hp=1", "-o", "mod"]);
    let again = ["edit", "game", "--set", "arasword.hp=2", "-o", "mod"];
    sandbox
        .ok(&again)
        .says(&["Removed", "unitscb/versword.fbi"]);
    assert_eq!(mod_paths(&sandbox), ["readme.txt", "unitscb/ARASWORD.FBI"]);

    sandbox.write(MOD_FILE, "changed by hand");
    sandbox.fails(&again).says(&["ARASWORD.FBI is in the way"]);
    sandbox.ok(&["edit", "game", "--set", "versword.hp=2", "-o", "mod"]);
    assert_eq!(sandbox.read(MOD_FILE), "changed by hand");
}

#[test]
fn a_game_whose_files_cannot_be_written_is_refused() {
    let sandbox = Sandbox::with_sample();
    let run = sandbox.fails(&["edit", "raw_data", "--set", "wizard.hit_die=8", "-o", "mod"]);
    run.says(&["`edit` cannot write the files of dnd"]);
}

#[test]
fn the_commands_of_the_reference_work() {
    let sandbox = Sandbox::new();
    let game = repository("raw_data/kingdoms");
    let mut walkthrough = Walkthrough::new(&sandbox).replacing("C:/Games/Kingdoms", game);
    walkthrough.follow("docs/reference/set.md");
    walkthrough.follow("docs/reference/edit.md");
}

#[test]
#[ignore = "needs ../shared"]
fn real_archives_are_edited_in_both_rule_sets() {
    let archives = shared("real/kingdoms/archives");
    let sets = ["--set", "arasword.hp+=100", "--set", "zontroll.cost*=1.1"];
    assert_mod_equals_set(&Sandbox::new(), &archives, &sets);
}
