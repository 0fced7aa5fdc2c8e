//! With real git: revisions as versions, the driver, and the manual's guide to reviewing a patch.

use super::*;
use crate::support::repository;
use crate::walkthrough::{Walkthrough, git_command};

#[track_caller]
fn git(sandbox: &Sandbox, arguments: &[&str]) -> String {
    let output = git_command(sandbox, arguments).output().unwrap();
    assert!(
        output.status.success(),
        "git {arguments:?}: {}",
        String::from_utf8_lossy(&output.stderr)
    );
    String::from_utf8(output.stdout).unwrap()
}

fn commit(sandbox: &Sandbox) {
    git(sandbox, &["add", "--all"]);
    git(sandbox, &["commit", "--message", "Data"]);
}

/// A new wiki with its tables, committed on `main`.
fn wiki(init: &[&str]) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.ok(init);
    sandbox.ok(&["build", "--only", "csv"]);
    git(&sandbox, &["init", "--initial-branch", "main"]);
    commit(&sandbox);
    sandbox
}

fn nerf(sandbox: &Sandbox) {
    sandbox.edit(&format!("raw_data/{SWORDSMAN}"), "3000", "2500");
    sandbox.ok(&["build", "--only", "csv"]);
}

#[test]
#[ignore = "needs git"]
fn tool_a_side_may_be_a_revision_of_inputs_of_a_build_or_of_one_table() {
    let sandbox = wiki(&["init"]);
    nerf(&sandbox);
    commit(&sandbox);
    let units = "out/csv/kingdoms/crusades/units.csv";
    let old_units = format!("HEAD~1:{units}");
    for sides in [
        ["HEAD~1:raw_data", "raw_data"],
        ["main~1:out", "main:./out/"],
        ["HEAD^:out", "raw_data"],
        [&old_units, units],
    ] {
        let found = report(&sandbox, &sides);
        assert_eq!(entities(&found), ["arasword changed"], "{sides:?}");
        assert_eq!(list(&found, "flips").is_empty(), sides[1] == units);
    }
    let below = sandbox
        .command(&["diff", "HEAD~1:kingdoms", "HEAD:raw_data/kingdoms"])
        .current_dir(sandbox.path("raw_data"))
        .output();
    assert_holds(
        &String::from_utf8(below.unwrap().stdout).unwrap(),
        &["now loses the duel to Warrior"],
    );

    sandbox
        .fails(&["diff", "v9:raw_data", "HEAD:rawdata"])
        .says(&["no revision `v9`", "has no `rawdata`"]);
    Sandbox::with_sample()
        .fails(&["diff", "HEAD:raw_data", "raw_data"])
        .says(&["not a git repository"]);
}

#[test]
#[cfg(unix)]
fn a_path_that_exists_wins_over_a_revision() {
    let sandbox = nerfed();
    sandbox.copy("old", "HEAD:old");
    assert_eq!(
        entities(&report(&sandbox, &["HEAD:old", "new"])),
        ["arasword changed"]
    );
}

#[test]
#[ignore = "needs git"]
fn tool_history_may_be_a_revision() {
    let sandbox = wiki(&["init"]);
    git(&sandbox, &["tag", "v1.0"]);
    nerf(&sandbox);
    sandbox.write(
        "raw_data/statwright.toml",
        "[[history]]\nlabel = \"1.0\"\ninputs = [\"v1.0:raw_data\"]\n",
    );
    sandbox.ok(&["build"]);
    assert_holds(
        &sandbox.read("out/site/en/patches/after-1-0.html"),
        &["now loses the duel to Warrior"],
    );
}

#[test]
#[ignore = "needs git"]
fn tool_git_diff_shows_tables_by_key_and_cell() {
    let sandbox = wiki(&["init"]);
    git(
        &sandbox,
        &["config", "diff.statwright.command", "statwright git-diff"],
    );
    std::fs::remove_file(sandbox.path("raw_data/kingdoms/unitscb/lifwolf.fbi")).unwrap();
    sandbox.edit(
        "raw_data/kingdoms/unitscb/crewall.fbi",
        "side = cre",
        "side = elf",
    );
    nerf(&sandbox);
    sandbox.edit("out/csv/dnd/classes.csv", "bard,", "<<<<<<< ours\nbard,");
    git(&sandbox, &["add", "--all"]);
    let lines = [
        "out/csv/kingdoms/crusades/units.csv\n~ arasword: hp 3000 → 2500\n",
        "~ arasword, versword: duel win → loss; duel_hp_left 340 → (empty)",
        "- lifwolf: name Wolf; side lif;",
        "elf-tar.csv\n+ the whole file: 8 rows",
        "wins-losses.csv\n~ ",
        "+ <<<<<<< ours",
    ];
    assert_holds(&git(&sandbox, &["diff", "--cached"]), &lines);
}

#[test]
#[ignore = "needs git"]
fn tool_the_manual_leads_from_a_patch_to_a_merge() {
    let game = Sandbox::new();
    game.copy(repository("raw_data/kingdoms/unitscb"), "unitscb");
    let folder = game.path("").to_str().unwrap().to_owned();
    let sandbox = wiki(&["init", "--from", &folder]);
    let remote = Sandbox::new();
    git(&remote, &["init", "--bare"]);
    git(
        &sandbox,
        &["remote", "add", "origin", remote.path("").to_str().unwrap()],
    );
    game.edit("unitscb/arasword.fbi", "3000", "2500");

    Walkthrough::new(&sandbox)
        .replacing("C:/Games/Kingdoms", &folder)
        .follow("docs/guides/patch-review.md");
    assert_holds(
        &git(
            &remote,
            &["show", "main:out/csv/kingdoms/crusades/units.csv"],
        ),
        &["arasword,Swordsman,ara,2500"],
    );
    assert_holds(
        &sandbox.read("out/site/en/patches/index.html"),
        &["4.0 → 4.1"],
    );
    assert_eq!(git(&sandbox, &["status", "--porcelain"]), "");
}

#[test]
#[ignore = "needs git"]
fn tool_a_branch_that_a_clone_has_only_from_its_remote_is_suggested() {
    let sandbox = Sandbox::with_sample();
    git(&sandbox, &["init", "--initial-branch", "main"]);
    commit(&sandbox);
    git(&sandbox, &["remote", "add", "origin", "."]);
    git(&sandbox, &["update-ref", "refs/remotes/origin/pr", "HEAD"]);
    sandbox
        .fails(&["diff", "pr:raw_data", "raw_data"])
        .says(&["did you mean `origin/pr:raw_data`?"]);
}
