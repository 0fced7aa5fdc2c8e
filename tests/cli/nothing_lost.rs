//! No command writes over or deletes what it read, or what it did not write.

use std::fs;
use std::process::{Child, Stdio};

use crate::support::Sandbox;

const SWORDSMAN: &str = "raw_data/kingdoms/unitscb/arasword.fbi";
const CLASSES: &str = "class,hit_die\nWizard,d6\nFighter,d10\n";

/// The sample, and a mod that weakens its Swordsman.
fn sample_and_mod() -> Sandbox {
    let sandbox = Sandbox::with_sample();
    let weaker = sandbox.read(SWORDSMAN).replace("3000", "2500");
    sandbox.write("mod/unitscb/arasword.fbi", weaker);
    sandbox
}

fn old_and_new_classes() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("old/classes.csv", CLASSES);
    sandbox.write("new.csv", CLASSES.replace("d6", "d8"));
    sandbox
}

/// Starts a command, and returns once `sign` exists or the command has ended.
fn start_until(sandbox: &Sandbox, arguments: &[&str], sign: &str) -> Child {
    let mut command = sandbox.command(arguments);
    let mut child = command.stderr(Stdio::null()).spawn().unwrap();
    while !sandbox.path(sign).exists() && child.try_wait().unwrap().is_none() {
        std::thread::yield_now();
    }
    child
}

#[test]
fn a_report_never_replaces_an_input_under_any_spelling() {
    let sandbox = old_and_new_classes();
    sandbox.write("old/statwright.toml", "title = \"Mine\"\n");
    sandbox.write("old/notes/dnd/wizard.md", "Mine.");
    sandbox.ok(&["build", "old", "--only", "csv"]);
    let before = sandbox.files("");
    let cases = [
        ["old", "new.csv"],
        ["old", "old/../new.csv"],
        ["old", "old/classes.csv"],
        ["old", "old/statwright.toml"],
        ["old", "old/notes/dnd/wizard.md"],
        ["out", "out/csv/dnd/max-hp.csv"],
        ["out", "out/csv/.statwright-manifest.toml"],
    ];
    for [old, output] in cases {
        sandbox
            .fails(&["diff", old, "new.csv", "-o", output])
            .says(&["is an input"]);
    }
    assert!(sandbox.files("") == before);
}

#[test]
fn a_report_in_an_input_folder_can_be_written_again() {
    let sandbox = old_and_new_classes();
    for _ in 0..2 {
        sandbox.ok(&["diff", "old", "new.csv", "-o", "old/patch.json"]);
    }
    assert!(
        sandbox
            .read("old/patch.json")
            .contains("\"has_changes\": true")
    );
}

#[cfg(unix)]
#[test]
fn a_report_is_written_through_a_link_unless_that_leads_to_an_input() {
    use std::os::unix::fs::symlink;
    let sandbox = old_and_new_classes();
    symlink("reports/patch.md", sandbox.path("link.md")).unwrap();
    for _ in 0..2 {
        sandbox.ok(&["diff", "old", "new.csv", "-o", "link.md"]);
    }
    assert!(sandbox.path("link.md").is_symlink());
    assert!(sandbox.read("reports/patch.md").contains("Wizard"));

    symlink("new.csv", sandbox.path("trap.md")).unwrap();
    sandbox
        .fails(&["diff", "old", "new.csv", "-o", "trap.md"])
        .says(&["is an input"]);
}

#[test]
fn a_build_never_replaces_the_table_that_it_reads() {
    let sandbox = old_and_new_classes();
    sandbox.ok(&["build", "old", "--only", "csv"]);
    let table = "out/csv/dnd/classes.csv";
    sandbox.write(table, "class,hit_die,notes\nWizard,d8,mine\n");
    sandbox
        .fails(&["build", table, "--only", "csv"])
        .says(&["is an input"]);
    assert!(sandbox.read(table).contains("mine"));
}

#[test]
fn classes_added_to_the_sample_are_guarded_with_or_without_its_marker() {
    for keeps_marker in [false, true] {
        let sandbox = Sandbox::with_sample();
        if !keeps_marker {
            fs::remove_file(sandbox.path("raw_data/dnd/SAMPLE")).unwrap();
        }
        let mut classes = sandbox.read("raw_data/dnd/classes.csv");
        for number in 0..30 {
            classes += &format!("Homebrew {number},d8,,\n");
        }
        sandbox.write("raw_data/dnd/classes.csv", &classes);
        sandbox.write("one.csv", "class,hit_die\nWizard,d6\n");
        sandbox
            .fails(&["import", "one.csv"])
            .says(&["over half", "where it has 42", "--force"]);
        assert_eq!(sandbox.read("raw_data/dnd/classes.csv"), classes);
        sandbox
            .ok(&["import", "one.csv", "--force"])
            .says(&["Removed from dnd: barbarian"]);
    }
}

#[test]
fn a_hand_made_unit_is_never_adopted_by_an_import() {
    let sandbox = sample_and_mod();
    sandbox.copy("raw_data/kingdoms/unitscb", "game/unitscb");
    let mine = "raw_data/kingdoms/unitscb/mine.fbi";
    let text = sandbox.read(SWORDSMAN).replace("arasword", "mine");
    sandbox.write(mine, &text);
    sandbox
        .ok(&["import", "raw_data/kingdoms", "mod"])
        .says(&["stay yours", "mine.fbi"]);
    sandbox.ok(&["import", "raw_data/kingdoms", mine, "--rules", "crusades"]);
    sandbox
        .ok(&["import", "game"])
        .says(&["Kept your own files", "mine.fbi"]);
    assert_eq!(sandbox.read(mine), text);
}

#[test]
fn an_import_keeps_the_notes_in_a_table_or_else_a_copy_of_it() {
    let sandbox = sample_and_mod();
    let bonuses = "bonus,name,per_level,notes\ntough,Tough,2,From the feat\n";
    sandbox.write("raw_data/dnd/bonuses.csv", bonuses);
    let before = sandbox.files("raw_data/dnd");
    sandbox.ok(&["import", "raw_data", "mod"]);
    assert!(sandbox.files("raw_data/dnd") == before);
    assert!(sandbox.read(SWORDSMAN).contains("2500"));

    sandbox.write("artificer.csv", "class,hit_die\nArtificer,d8\n");
    sandbox.ok(&["import", "raw_data", "artificer.csv"]);
    assert_eq!(sandbox.read("raw_data/dnd/bonuses.csv"), bonuses);

    sandbox.write("tougher.csv", "bonus,name,per_level\ntough,Tough,3\n");
    sandbox
        .ok(&["import", "raw_data", "tougher.csv"])
        .says(&["a copy is in", "dnd/bonuses.csv"]);
    assert_eq!(
        sandbox.read("raw_data/.statwright/replaced/1/dnd/bonuses.csv"),
        bonuses
    );
}

#[test]
fn without_its_manifest_an_import_names_the_unit_that_stays() {
    let sandbox = sample_and_mod();
    sandbox.copy("raw_data/kingdoms/unitscb", "game/unitscb");
    sandbox.ok(&["import", "game", "--into", "wiki"]);
    fs::remove_file(sandbox.path("wiki/kingdoms/.statwright-manifest.toml")).unwrap();
    fs::remove_file(sandbox.path("game/unitscb/zontroll.fbi")).unwrap();
    sandbox
        .fails(&["import", "game", "mod", "--into", "wiki"])
        .says(&["arasword.fbi is in the way", "manifest.toml was deleted"]);
    sandbox
        .ok(&["import", "game", "--into", "wiki"])
        .says(&["no manifest", "zontroll.fbi"]);
}

#[test]
fn a_killed_init_leaves_all_of_its_data_or_none_and_completes_when_run_again() {
    let sandbox = sample_and_mod();
    for from in [&[][..], &["--from", "raw_data/kingdoms"]] {
        let whole = format!("whole{}", from.len());
        sandbox.ok(&[&["init", &whole], from].concat());
        for (number, sign) in [".statwright-init/raw_data/kingdoms", "raw_data"]
            .iter()
            .enumerate()
        {
            let folder = format!("cut{}-{number}", from.len());
            let arguments = [&["init", &folder], from].concat();
            let mut init = start_until(&sandbox, &arguments, &format!("{folder}/{sign}"));
            init.kill().unwrap();
            init.wait().unwrap();
            let data = format!("{folder}/raw_data");
            if sandbox.path(&data).exists() {
                assert!(sandbox.files(&data) == sandbox.files(format!("{whole}/raw_data")));
            }
            sandbox.ok(&arguments);
            let mut files = sandbox.files(&folder);
            // A kill may leave one hidden, half-written file of the scaffold.
            files.retain(|name, _| !name.contains(".tmp"));
            assert!(files == sandbox.files(&whole));
        }
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_site_folder_may_be_a_link_to_another_disk() {
    use std::os::unix::fs::{MetadataExt, symlink};
    let sandbox = old_and_new_classes();
    let disk = tempfile::tempdir_in("/dev/shm").unwrap();
    let devices = [disk.path(), &sandbox.path("")].map(|path| path.metadata().unwrap().dev());
    assert_ne!(devices[0], devices[1], "this test needs two disks");
    fs::create_dir(sandbox.path("out")).unwrap();
    symlink(disk.path(), sandbox.path("out/site")).unwrap();
    sandbox.ok(&["build", "old"]);
    sandbox.ok(&["build", "new.csv"]);
    sandbox.ok(&["build", "new.csv", "-o", "fresh"]);
    assert!(sandbox.files(disk.path()) == sandbox.files("fresh/site"));

    let tables = sandbox.files("out/csv");
    drop(disk);
    sandbox
        .fails(&["build", "old"])
        .says(&["out/site is a file or a broken link"]);
    assert!(sandbox.files("out/csv") == tables);
}

#[cfg(unix)]
#[test]
fn ctrl_c_leaves_no_temporary_folder() {
    let sandbox = Sandbox::with_sample();
    let mut build = start_until(&sandbox, &["build"], "out/.statwright/staging/csv-0");
    let mut interrupt = std::process::Command::new("sh");
    interrupt.args(["-c", &format!("kill -INT {}", build.id())]);
    assert!(interrupt.status().unwrap().success());
    assert_eq!(build.wait().unwrap().code(), Some(130));
    assert!(!sandbox.path("out/.statwright/staging").exists());
}

#[test]
fn a_deleted_manifest_and_changed_line_ends_are_named_as_causes() {
    let sandbox = old_and_new_classes();
    sandbox.ok(&["build", "old", "--only", "csv"]);
    let table = "out/csv/dnd/classes.csv";
    sandbox.write(table, sandbox.read(table).replace('\n', "\r\n"));
    let stale = sandbox.exits(1, &["check", "old"]).stdout;
    assert!(
        stale.contains("classes.csv differs only in its line ends"),
        "{stale}"
    );

    fs::remove_file(sandbox.path("out/csv/.statwright-manifest.toml")).unwrap();
    sandbox
        .fails(&["build", "new.csv"])
        .says(&["out/csv/.statwright-manifest.toml was deleted"]);
}
