//! What counts as an input: zips, pipes, odd folders, and files that are no game's.

use crate::support::{Sandbox, fault, zipped};

const WIZARD_D6: &str = "class,hit_die\nWizard,d6\n";
const WIZARD_D8: &str = "class,hit_die\nWizard,d8\n";
#[cfg(unix)]
const DIE_CHANGE: &str = "d6 → d8";

#[test]
fn a_zip_is_read_as_the_folder_that_it_unpacks_to() {
    let sandbox = Sandbox::with_sample();
    let swordsman = sandbox.read("raw_data/kingdoms/unitscb/arasword.fbi");
    let swordsman = swordsman.replacen("3000", "2500", 1);
    for (zip, unit) in [
        ("mod.zip", "unitscb/arasword.fbi"),
        ("mod.zip", "mod/unitscb/arasword.fbi"),
        ("MOD.ZIP", "My Mod 1.2\\UnitsCB\\arasword.fbi"),
        ("unitscb.zip", "unitscb/arasword.fbi"),
    ] {
        let clutter = "__MACOSX/unitscb/._arasword.fbi";
        sandbox.write(zip, zipped(&[(unit, &swordsman), (clutter, "junk")]));
        let run = sandbox.ok(&["versus", "arasword", "arasword", "--json", "--data", zip]);
        assert!(run.stdout.contains("crusades"), "{unit}: {}", run.stdout);
        assert!(run.stdout.contains("2500"), "{unit}: {}", run.stdout);
    }
}

#[test]
fn a_zipped_repository_stands_for_its_project() {
    let sandbox = Sandbox::new();
    let files = [
        ("wiki-main/raw_data/statwright.toml", "title = \"Zipped\""),
        ("wiki-main/raw_data/dnd/classes.csv", WIZARD_D8),
        ("wiki-main/raw_data/history/old/classes.csv", WIZARD_D6),
        ("wiki-main/out/csv/dnd/classes.csv", WIZARD_D6),
    ];
    sandbox.write("download.zip", zipped(&files));
    let run = sandbox.ok(&["hp", "wizard:1", "--con", "10", "--data", "download.zip"]);
    assert_eq!(run.stdout, "8\n");
}

#[test]
fn a_cut_zip_is_an_error_and_one_in_a_folder_is_named() {
    let sandbox = Sandbox::new();
    let zip = zipped(&[("classes.csv", WIZARD_D8)]);
    sandbox.write("in/backup.zip", &zip[..zip.len() / 2]);
    sandbox.write("in/classes.csv", WIZARD_D6);
    sandbox
        .fails(&["build", "in/backup.zip"])
        .says(&["cannot read this zip", "--> in/backup.zip"]);
    sandbox
        .ok(&["check", "in", "--inputs-only"])
        .says(&["Passed over in/backup.zip", "an input of its own"]);
}

#[cfg(unix)]
#[test]
fn pipes_are_read_like_the_files_that_feed_them() {
    let sandbox = Sandbox::with_sample();
    sandbox.write("old.csv", WIZARD_D6);
    sandbox.write("new.csv", WIZARD_D8);
    sandbox.write("new.json", r#"[{"index": "wizard", "hit_die": 8}]"#);
    sandbox.write("new.zip", zipped(&[("a.csv", WIZARD_D8)]));
    sandbox.ok(&["build", "old.csv", "--only", "csv", "-o", "old"]);
    sandbox.ok(&["build", "new.csv", "--only", "csv", "-o", "new"]);
    let unit = "raw_data/kingdoms/unitscb/arasword.fbi";
    for (arguments, change) in [
        ("<(cat old.csv) <(cat new.csv)", DIE_CHANGE),
        ("<(cat old.csv) --with <(cat new.json)", DIE_CHANGE),
        ("old.csv <(cat new.zip)", DIE_CHANGE),
        (
            "<(cat old/csv/dnd/classes.csv) <(cat new/csv/dnd/classes.csv)",
            DIE_CHANGE,
        ),
        (
            &format!("<(cat {unit}) <(sed s/3000/2500/ {unit})"),
            "3000 → 2500",
        ),
    ] {
        let output = std::process::Command::new("bash")
            .args(["-c", &format!("\"$0\" diff {arguments}")])
            .arg(env!("CARGO_BIN_EXE_statwright"))
            .current_dir(sandbox.path(""))
            .output()
            .unwrap();
        let report = String::from_utf8_lossy(&output.stdout);
        assert!(report.contains(change), "{arguments}: {output:?}");
    }
}

#[test]
fn an_input_may_lie_where_a_build_would_put_its_tables() {
    let sandbox = Sandbox::new();
    sandbox.write("old/csv/dnd/classes.csv", WIZARD_D6);
    sandbox.write("new/csv/dnd/classes.csv", WIZARD_D8);
    for path in ["", "/csv", "/csv/dnd", "/csv/dnd/classes.csv"] {
        let old = format!("old{path}");
        let new = format!("new{path}");
        for run in [
            sandbox.ok(&["diff", &old, &new]),
            sandbox.ok(&["diff", &old, "--with", &new]),
        ] {
            // Only a comparison of inputs has the table of hit points.
            assert!(run.stdout.contains("level 20"), "{path}: {}", run.stdout);
        }
    }
}

#[test]
fn a_foreign_table_is_no_games() {
    let sandbox = Sandbox::new();
    sandbox.write("old.csv", "id,name,cost\n1,Pen,2\n");
    sandbox.write("new.csv", "id,name,cost\n1,Pen,3\n");
    sandbox.write("monsters.csv", "name,hit_dice\nOgre,7d10+21\nOrc,2d8+6\n");
    let old_rooms = fault("foreign-csv-as-stoneshard/rooms-old.csv");
    let new_rooms = fault("foreign-csv-as-stoneshard/rooms-new.csv");
    for [old, new] in [
        ["old.csv", "new.csv"],
        [&old_rooms, &new_rooms],
        ["monsters.csv", "monsters.csv"],
    ] {
        let run = sandbox.fails(&["diff", old, new]);
        assert_eq!(run.says(&["nothing recognisable"]).stdout, "");
    }
}

#[test]
fn a_mod_with_no_figures_gets_a_warning_and_the_rest_is_used() {
    let sandbox = Sandbox::new();
    sandbox.write("maps.zip", zipped(&[("Maps/isle.tnt", "")]));
    sandbox.write("spells.json", r#"{"_meta": {}, "spell": []}"#);
    sandbox.write("hud/draw.gml", "function draw() {}");
    let game = fault("mod-without-units/game");
    let ai_mod = fault("mod-without-units/ai-mod");
    for extra in [&ai_mod, "maps.zip", "spells.json", "hud"] {
        sandbox
            .ok(&["check", &game, extra, "--inputs-only"])
            .says(&["holds no figures", "1 unit"]);
    }
    sandbox
        .fails(&["build", &ai_mod])
        .says(&["no usable units"]);
}

#[test]
fn every_command_names_the_files_and_columns_that_it_ignores() {
    let sandbox = Sandbox::new();
    sandbox.write("in/a.csv", "class,hit_die,Armour,Empty\nWizard,6,none,\n");
    sandbox.write("in/b.csv", "class,die size\nBard,8\n");
    sandbox.write("in/c.xls", "old");
    for arguments in [
        &["build", "in", "--only", "csv"][..],
        &["diff", "in", "in"],
        &["hp", "wizard:1", "--con", "10", "--data", "in"],
    ] {
        sandbox.ok(arguments).says(&[
            "in/a.csv: columns not read: Armour\n",
            "in/b.csv: it has a column of classes",
            "in/c.xls",
        ]);
    }
}

#[test]
fn a_hundred_rows_may_stand_above_a_header() {
    for rows in [50, 100] {
        let sandbox = Sandbox::new();
        sandbox.write("a.csv", "A note,\n".repeat(rows) + WIZARD_D8);
        let run = sandbox.ok(&["hp", "wizard:1", "--con", "10", "--data", "a.csv"]);
        assert_eq!(run.stdout, "8\n");
    }
}
