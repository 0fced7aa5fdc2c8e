//! Nothing is lost: what a build may and may not do to its output folder.

use std::fs;
use std::process::Stdio;
use std::time::{Duration, SystemTime};

use crate::support::{Sandbox, repository};

const MAX_KILL_ATTEMPTS: usize = 20;
const CLASSES: &str = "class,hit_die\nWizard,d6\nFighter,d10\n";
const MANIFEST: &str = "out/csv/.statwright-manifest.toml";

fn unit(id: &str, name: &str, side: &str) -> String {
    let weapon =
        "[WEAPON1]\n{\nname=Axe;\ntype=Melee;\nreloadtime=1;\n[DAMAGE]\n{\ndefault=10;\n}\n}\n";
    format!(
        "[UNITINFO]\n{{\nunitname={id};\nname={name};\nside={side};\n\
         maxdamage=100;\nbuildcost=50;\nbmcode=1;\n}}\n{weapon}"
    )
}

/// A project of two units, built once.
fn built() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("raw_data/statwright.toml", "languages = [\"en\"]\n");
    sandbox.write("raw_data/one.fbi", unit("one", "One", "ara"));
    sandbox.write("raw_data/two.fbi", unit("two", "Two", "ver"));
    sandbox.ok(&["build"]);
    sandbox
}

/// `out` must be what a build into an empty folder gives.
#[track_caller]
fn assert_like_a_fresh_build(sandbox: &Sandbox) {
    sandbox.ok(&["build", "-o", "fresh"]);
    assert!(sandbox.files("out") == sandbox.files("fresh"));
}

#[test]
fn a_users_files_survive_and_a_removed_units_files_go() {
    let sandbox = built();
    let own = [
        "out/site/CNAME",
        "out/site/.git/HEAD",
        "out/csv/notes.txt",
        "out/site/en/kingdoms/standard/units/mine.html",
    ];
    own.iter().for_each(|path| sandbox.write(path, "mine"));
    let theirs = [
        "out/site/en/kingdoms/standard/units/two.html",
        "out/csv/kingdoms/standard/matchups/ver-ara.csv",
    ];
    assert!(theirs.iter().all(|path| sandbox.path(path).exists()));

    fs::remove_file(sandbox.path("raw_data/two.fbi")).unwrap();
    sandbox.ok(&["build"]);
    assert!(own.iter().all(|path| sandbox.read(path) == "mine"));
    assert!(theirs.iter().all(|path| !sandbox.path(path).exists()));
}

#[test]
fn someone_elses_file_at_one_of_our_paths_is_an_error_even_with_force() {
    let sandbox = built();
    sandbox.write("raw_data/three.fbi", unit("three", "Three", "ara"));
    sandbox.write("out/site/en/kingdoms/standard/units/three.html", "mine");
    let before = sandbox.files("out");
    sandbox
        .fails(&["build", "--force"])
        .says(&["three.html is in the way"]);
    assert!(sandbox.files("out") == before);
}

#[test]
fn unchanged_files_are_not_rewritten_and_identical_ones_are_adopted() {
    let sandbox = built();
    let long_ago = SystemTime::UNIX_EPOCH + Duration::from_secs(1_000_000_000);
    let paths: Vec<_> = sandbox
        .files("out")
        .keys()
        .map(|name| sandbox.path(&format!("out/{name}")))
        .collect();
    paths.iter().for_each(|path| {
        fs::File::options()
            .write(true)
            .open(path)
            .unwrap()
            .set_modified(long_ago)
            .unwrap()
    });
    sandbox.ok(&["build"]);
    assert!(
        paths
            .iter()
            .all(|path| path.metadata().unwrap().modified().unwrap() == long_ago)
    );

    fs::remove_file(sandbox.path(MANIFEST)).unwrap();
    sandbox.ok(&["build"]);
    assert_like_a_fresh_build(&sandbox);
}

#[test]
fn bad_input_or_a_bad_template_leaves_the_old_output() {
    let sandbox = built();
    let before = sandbox.files("out");
    sandbox.edit("raw_data/one.fbi", "maxdamage=100", "maxdamage=lots");
    sandbox.edit("raw_data/two.fbi", "reloadtime=1", "reloadtime=-1");
    sandbox
        .fails(&["build"])
        .says(&["one.fbi:6", "maxdamage=lots", "two.fbi:14", "expected"]);
    assert!(sandbox.files("out") == before);

    sandbox.edit("raw_data/one.fbi", "lots", "200");
    sandbox.edit("raw_data/two.fbi", "-1", "1");
    sandbox.write(
        "raw_data/templates/version.html",
        "fine\n{{ no_such_thing }}\n",
    );
    let run = sandbox
        .fails(&["build"])
        .says(&["templates/version.html:2", "{{ no_such_thing }}"]);
    assert_eq!(
        run.stderr.matches("error: template").count(),
        1,
        "one mistake is reported once"
    );
    assert!(sandbox.files("out") == before);
}

/// Kills a build while `sign` exists. A build that outruns the kill is undone and tried again.
fn kill_build_at(sandbox: &Sandbox, sign: &str) {
    for _ in 0..MAX_KILL_ATTEMPTS {
        let mut command = sandbox.command(&["build", "raw_data", "many"]);
        let mut build = command.stderr(Stdio::null()).spawn().unwrap();
        while !sandbox.path(sign).exists() && build.try_wait().unwrap().is_none() {
            std::thread::yield_now();
        }
        build.kill().unwrap();
        // A build that ends by itself removes the sign.
        if !build.wait().unwrap().success() && sandbox.path(sign).exists() {
            return;
        }
        sandbox.ok(&["build"]);
    }
    panic!("every build ended before it could be killed at {sign}");
}

#[test]
fn after_a_kill_every_file_is_whole_and_the_next_build_recovers() {
    let sandbox = built();
    let old = sandbox.files("out");
    (0..40).for_each(|index| {
        sandbox.write(
            &format!("many/u{index}.fbi"),
            unit(&format!("u{index}"), "U", "tar"),
        )
    });
    sandbox.ok(&["build", "raw_data", "many", "-o", "new"]);
    let new = sandbox.files("new");

    // While it stages, and then once it has begun to rename.
    for sign in [
        "out/.statwright/staging",
        "out/.statwright/unfinished-site.toml",
    ] {
        kill_build_at(&sandbox, sign);
        for (name, bytes) in sandbox
            .files("out")
            .iter()
            .filter(|(name, _)| !name.starts_with(".statwright/"))
        {
            assert!(
                [&old, &new]
                    .iter()
                    .any(|whole| whole.get(name) == Some(bytes)),
                "{name} is half written"
            );
        }
        sandbox.ok(&["build"]);
        assert_like_a_fresh_build(&sandbox);
    }
}

#[test]
fn files_of_a_build_that_never_wrote_its_manifest_are_still_ours() {
    let sandbox = built();
    let journal = "format = 1\nmethod = 1\nfiles = [\"kingdoms/standard/matchups/tar-tar.csv\"]\n";
    sandbox.write("out/.statwright/unfinished-csv.toml", journal);
    sandbox.write(
        "out/csv/kingdoms/standard/matchups/tar-tar.csv",
        "from the unfinished build",
    );
    sandbox.ok(&["build"]);
    assert_like_a_fresh_build(&sandbox);
}

/// A limit on file size stands in for a full disk: writes past it fail.
#[cfg(unix)]
#[test]
fn a_full_disk_leaves_the_old_output() {
    let sandbox = built();
    let before = sandbox.files("out");
    sandbox.write("raw_data/classes.csv", CLASSES);
    let mut limited = std::process::Command::new("sh");
    limited.args([
        "-c",
        "trap '' XFSZ; ulimit -f 4; exec \"$0\" build",
        env!("CARGO_BIN_EXE_statwright"),
    ]);
    let output = limited.current_dir(sandbox.path("")).output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(
        String::from_utf8_lossy(&output.stderr).contains("cannot write out/csv/dnd/max-hp.csv")
    );
    assert!(sandbox.files("out") == before);
    sandbox.ok(&["build"]);
    assert_like_a_fresh_build(&sandbox);
}

#[cfg(windows)]
#[test]
fn a_table_open_in_excel_is_named_and_the_next_build_recovers() {
    use std::os::windows::fs::OpenOptionsExt;
    const SHARE_READ_ONLY: u32 = 1;
    let sandbox = built();
    sandbox.edit("raw_data/one.fbi", "maxdamage=100", "maxdamage=200");
    let table = sandbox.path("out/csv/kingdoms/standard/units.csv");
    let held = fs::File::options()
        .read(true)
        .share_mode(SHARE_READ_ONLY)
        .open(table)
        .unwrap();
    sandbox.fails(&["build"]).says(&["units.csv", "Excel"]);
    drop(held);
    sandbox.ok(&["build"]);
    assert_like_a_fresh_build(&sandbox);
}

#[test]
fn a_second_build_waits_for_the_first() {
    use std::io::BufRead;
    let sandbox = built();
    let before = sandbox.files("out/csv");
    sandbox.edit("raw_data/one.fbi", "maxdamage=100", "maxdamage=200");
    let first = fs::File::options()
        .write(true)
        .open(sandbox.path("out/.statwright/lock"))
        .unwrap();
    first.lock().unwrap();

    let mut second = sandbox
        .command(&["build"])
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut lines = std::io::BufReader::new(second.stderr.take().unwrap())
        .lines()
        .map(Result::unwrap);
    assert!(lines.any(|line| line.starts_with("Waiting for another build")));
    assert!(sandbox.files("out/csv") == before);
    drop(first);
    assert!(second.wait().unwrap().success());
    assert_like_a_fresh_build(&sandbox);
}

#[test]
fn the_same_input_gives_the_same_bytes_on_any_threads_and_from_any_path() {
    let sandbox = Sandbox::new();
    sandbox.copy(repository("raw_data"), "else where/é");
    sandbox
        .ok(&["build", "--jobs", "1", "-o", "one"])
        .says(&["built-in sample"]);
    sandbox.ok(&[
        "build",
        sandbox.path("else where/é").to_str().unwrap(),
        "--jobs",
        "5",
        "-o",
        "five",
    ]);
    let one = sandbox.files("one");
    let five = sandbox.files("five");
    assert_eq!(
        one.keys().collect::<Vec<_>>(),
        five.keys().collect::<Vec<_>>()
    );
    assert_eq!(one.keys().find(|name| one[*name] != five[*name]), None);
}

#[test]
fn text_from_game_files_stays_text() {
    let sandbox = built();
    sandbox.write(
        "raw_data/a.fbi",
        unit("../../../../../evil", "<script>alert(1)</script>", "../.."),
    );
    sandbox.write(
        "raw_data/b.fbi",
        unit("con", "=HYPERLINK(\"x\")", "ara").replace("buildcost=50", "buildcost=-5"),
    );
    let inputs = sandbox.files("raw_data").len();
    sandbox.ok(&["build"]);

    let output = sandbox.files("out");
    assert_eq!(
        sandbox.files("").len(),
        inputs + output.len(),
        "nothing is written outside the folder"
    );
    assert!(output.contains_key("site/en/kingdoms/standard/units/con~.html"));
    for (name, bytes) in &output {
        let text = String::from_utf8_lossy(bytes);
        assert!(
            name.ends_with(".csv") || !text.contains("<script>alert"),
            "{name}"
        );
        assert!(
            !name.ends_with(".csv") || !text.replace("'=HYPERLINK", "").contains("=HYPERLINK"),
            "{name}"
        );
    }
    let units = sandbox.csv("out/csv/kingdoms/standard/units.csv");
    let formula = units.iter().find(|row| row["id"] == "con").unwrap();
    assert_eq!(
        (formula["name"].as_str(), formula["cost"].as_str()),
        ("'=HYPERLINK(\"x\")", "-5")
    );
}

#[test]
fn two_outputs_at_one_path_name_both_sources() {
    let sandbox = built();
    sandbox.write("raw_data/a.fbi", unit("a", "A", "x"));
    sandbox.write("raw_data/b.fbi", unit("b", "B", "x-x"));
    sandbox
        .fails(&["build", "--only", "csv"])
        .says(&["would both be written to", "x-x-x.csv"]);
}

#[test]
fn a_manifest_cannot_reach_outside_its_folder() {
    let sandbox = built();
    sandbox.edit(
        MANIFEST,
        "files = [",
        "files = [\n\"../../raw_data/one.fbi\",",
    );
    sandbox.fails(&["build"]).says(&["expected a path inside"]);
    assert!(sandbox.path("raw_data/one.fbi").exists());
}

#[test]
fn a_newer_manifest_is_refused() {
    let sandbox = built();
    sandbox.edit(MANIFEST, "format = 1", "format = 2");
    sandbox.fails(&["build"]).says(&["format 2", "upgrade"]);
}

#[test]
fn dropping_a_game_or_going_back_to_the_sample_needs_force() {
    let sandbox = Sandbox::new();
    sandbox.write("classes.csv", CLASSES);
    sandbox.ok(&["build", "classes.csv", "--only", "csv"]);
    sandbox
        .fails(&["build", "--only", "csv"])
        .says(&["replace the real dnd data", "--force"]);
    sandbox.ok(&["build", "--only", "csv", "--force"]);
    sandbox
        .fails(&["build", "classes.csv", "--only", "csv"])
        .says(&["remove kingdoms/crusades", "--force"]);
    sandbox.ok(&["build", "classes.csv", "--only", "csv", "--force"]);
    assert!(!sandbox.path("out/csv/kingdoms").exists());
}

#[test]
fn only_leaves_the_other_kinds_alone() {
    let sandbox = built();
    let site = sandbox.files("out/site");
    let tables = sandbox.files("out/csv");
    sandbox.edit("raw_data/one.fbi", "maxdamage=100", "maxdamage=200");
    sandbox.ok(&["build", "--only", "csv"]);
    assert!(sandbox.files("out/site") == site && sandbox.files("out/csv") != tables);
}

#[test]
fn an_output_folder_inside_the_input_is_not_read_back() {
    let sandbox = Sandbox::new();
    sandbox.write("classes.csv", CLASSES);
    sandbox.ok(&["build", "."]);
    sandbox
        .ok(&["build", ".", "--strict"])
        .says(&["0 files changed"]);
}
