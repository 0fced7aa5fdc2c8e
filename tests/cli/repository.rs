//! `import` and `init`: a keeper's own repository.

use std::process::Command;

use crate::support::{Sandbox, repository, shared};

const SWORDSMAN: &str = "kingdoms/unitscb/arasword.fbi";

/// A game folder with the sample's units, as a game has them: more keys, and no marker.
fn game(sandbox: &Sandbox) {
    for (name, bytes) in sandbox.files(repository("raw_data/kingdoms/unitscb")) {
        let text = String::from_utf8(bytes).unwrap().replacen(
            '{',
            "{\r\ncopyright=Theirs; // not ours",
            1,
        );
        sandbox.write(&format!("game/unitscb/{name}"), text);
    }
}

#[track_caller]
fn assert_same_tables(sandbox: &Sandbox, source: &str) {
    sandbox.ok(&["build", source, "--only", "csv", "-o", "from-source"]);
    sandbox.ok(&["check", "raw_data", "-o", "from-source"]);
}

#[test]
fn the_sample_is_what_import_writes() {
    let sandbox = Sandbox::new();
    sandbox.ok(&["import", repository("raw_data").to_str().unwrap()]);
    for game in ["dnd", "kingdoms", "stoneshard"] {
        let folder = format!("raw_data/{game}");
        assert!(
            sandbox.files(&folder) == sandbox.files(repository(&folder)),
            "run `statwright import raw_data`"
        );
    }
}

#[test]
fn an_import_keeps_only_our_figures_and_after_a_patch_changes_only_their_lines() {
    let sandbox = Sandbox::new();
    game(&sandbox);
    sandbox.ok(&["import", "game"]);
    assert!(
        !sandbox
            .read(&format!("raw_data/{SWORDSMAN}"))
            .contains("Theirs")
    );
    assert_same_tables(&sandbox, "game");

    sandbox.write("raw_data/kingdoms/unitscb/todo.txt", "mine");
    let mut expected = sandbox.files("raw_data");
    expected.insert(
        SWORDSMAN.to_owned(),
        sandbox
            .read(&format!("raw_data/{SWORDSMAN}"))
            .replace("3000", "2500")
            .into_bytes(),
    );
    sandbox.edit("game/unitscb/arasword.fbi", "3000", "2500");
    sandbox.ok(&["import", "game"]).says(&["1 file changed"]);
    assert!(sandbox.files("raw_data") == expected);
}

#[test]
fn an_import_replaces_the_sample_but_not_its_edited_rules_or_the_other_games() {
    let sandbox = Sandbox::with_sample();
    let rules = sandbox.read("raw_data/kingdoms/rules.toml") + "# my edit\n";
    sandbox.write("raw_data/kingdoms/rules.toml", &rules);
    let classes = sandbox.files("raw_data/dnd");
    sandbox.write(
        "game/units/arasword.fbi",
        sandbox.read(&format!("raw_data/{SWORDSMAN}")),
    );
    sandbox.ok(&["import", "game"]);

    let left: Vec<String> = sandbox.files("raw_data/kingdoms").into_keys().collect();
    assert_eq!(
        left,
        [
            ".statwright-manifest.toml",
            "rules.toml",
            "units/arasword.fbi"
        ]
    );
    assert_eq!(sandbox.read("raw_data/kingdoms/rules.toml"), rules);
    assert!(sandbox.files("raw_data/dnd") == classes);
    sandbox.ok(&["build"]);
}

#[test]
fn importing_a_partial_mod_alone_does_not_wipe_the_game() {
    let sandbox = Sandbox::new();
    game(&sandbox);
    sandbox.ok(&["import", "game"]);
    sandbox.write(
        "mymod/unitscb/arasword.fbi",
        sandbox
            .read("game/unitscb/arasword.fbi")
            .replace("3000", "2500"),
    );
    sandbox
        .fails(&["import", "mymod"])
        .says(&["would remove over half", "--force"]);
    sandbox.write(
        "raw_data/kingdoms/unitscb/mine.fbi",
        sandbox
            .read("mymod/unitscb/arasword.fbi")
            .replace("arasword", "own"),
    );
    sandbox
        .ok(&["import", "raw_data", "mymod"])
        .says(&["1 file changed, 40 unchanged"]);
    sandbox.ok(&["check", "--inputs-only"]).says(&["42 units"]);

    sandbox.ok(&[
        "import",
        repository("raw_data/dnd/classes.csv").to_str().unwrap(),
    ]);
    sandbox.write("homebrew.csv", "class,hit_die\nArtificer,d8\n");
    sandbox
        .fails(&["import", "homebrew.csv"])
        .says(&["would remove over half"]);
}

#[test]
#[ignore = "needs ../shared"]
fn real_inputs_and_their_imports_give_the_same_tables() {
    let sources = [
        "kingdoms/archives",
        "kingdoms/unitscb",
        "stoneshard/consumables-0.9.4.21.csv",
        "stoneshard/items_stats-0.9.4-rebuilt.txt",
        "dnd/open5e-v2-2024.json",
    ];
    for source in sources.map(|source| shared(&format!("real/{source}"))) {
        let sandbox = Sandbox::new();
        sandbox.ok(&["import", &source]);
        assert_same_tables(&sandbox, &source);
    }
}

#[test]
fn init_starts_a_project_that_builds_and_overwrites_nothing() {
    let sandbox = Sandbox::new();
    sandbox.write("wiki/.gitignore", "mine");
    sandbox
        .ok(&["init", "wiki"])
        .says(&["Kept your", ".gitignore"]);
    assert_eq!(sandbox.read("wiki/.gitignore"), "mine");
    sandbox.ok(&[
        "check",
        "wiki/raw_data",
        "--strict",
        "-o",
        repository("out").to_str().unwrap(),
    ]);

    sandbox
        .ok(&["check", "wiki", "--inputs-only"])
        .says(&["only wiki/raw_data is read"]);

    sandbox.edit(&format!("wiki/raw_data/{SWORDSMAN}"), "3000", "2500");
    let before = sandbox.files("wiki");
    sandbox.ok(&["init", "wiki"]).says(&["Created 0 files"]);
    sandbox
        .fails(&["init", "wiki", "--from", "wiki/raw_data"])
        .says(&["already holds files"]);
    assert!(sandbox.files("wiki") == before);
}

#[test]
fn init_imports_a_game_and_every_commented_setting_is_valid() {
    let sandbox = Sandbox::new();
    game(&sandbox);
    sandbox.ok(&["init", "--from", "game"]);
    assert_same_tables(&sandbox, "game");
    let settings = sandbox.read("raw_data/statwright.toml");
    let live = settings.lines().map(|line| {
        line.strip_prefix("# ")
            .filter(|rest| rest.starts_with('[') || rest.contains(" = "))
            .unwrap_or(line)
    });
    sandbox.write(
        "raw_data/statwright.toml",
        live.collect::<Vec<_>>().join("\n"),
    );
    sandbox.ok(&["check", "--inputs-only", "--strict"]);
}

#[test]
fn init_copies_out_one_template() {
    let sandbox = Sandbox::new();
    sandbox.ok(&["init", "--template", "base.html"]);
    assert_eq!(
        sandbox.files("").into_keys().collect::<Vec<_>>(),
        ["raw_data/templates/base.html"]
    );
    sandbox
        .fails(&["init", "--template", "bsae.html"])
        .says(&["did you mean `base.html`"]);
}

/// The scripts of a workflow's `run: |` steps.
fn shell_steps(yaml: &str) -> Vec<String> {
    let indent = |line: &str| line.len() - line.trim_start().len();
    let script = |block: &str| {
        let depth = indent(block.lines().next().unwrap());
        block
            .lines()
            .take_while(|line| indent(line) >= depth)
            .map(|line| format!("{}\n", &line[depth..]))
            .collect()
    };
    yaml.split("run: |\n").skip(1).map(script).collect()
}

/// Runs a script as GitHub would. `gh` and `cargo` only record their arguments, and the release is a local file.
fn run_step(sandbox: &Sandbox, script: &str, source: &str) -> bool {
    let setup = r#"
        export RUNNER_TEMP="$PWD/temp" GITHUB_PATH="$PWD/temp/path" GITHUB_STEP_SUMMARY="$PWD/temp/summary" NUMBER=7
        mkdir -p temp && touch temp/path && PATH="$(tr '\n' : < temp/path)$PATH" && cd wiki
        gh() { echo "$@" > "$RUNNER_TEMP/gh"; }
        cargo() { echo "$@" > "$RUNNER_TEMP/cargo"; }
    "#;
    let mut bash = Command::new("bash");
    bash.args(["-eo", "pipefail", "-c", &format!("{setup}\n{script}")])
        .current_dir(sandbox.path(""));
    let output = bash
        .env("STATWRIGHT_SOURCE", source)
        .env("STATWRIGHT_VERSION", "1.2.3")
        .output()
        .unwrap();
    // Printed through the harness, so that it shows only when the test fails.
    println!(
        "{}{}",
        String::from_utf8_lossy(&output.stdout),
        String::from_utf8_lossy(&output.stderr)
    );
    output.status.success()
}

#[test]
#[ignore = "needs bash, curl, git and actionlint"]
fn tool_the_workflows_are_valid_and_their_steps_review_and_publish_a_patch() {
    let sandbox = Sandbox::new();
    let source = format!("file://{}", sandbox.path("source").display());
    sandbox.ok(&["init", "wiki", "--source", &source]);
    let step = |script: &str| assert!(run_step(&sandbox, script, &source), "{script}");
    let steps = |file: &str| shell_steps(&sandbox.read(&format!("wiki/.github/{file}")));
    let commit =
        "git add -A && git -c user.name=test -c user.email=test@example.org commit -qm change";
    assert!(
        sandbox
            .read("wiki/.github/actions/statwright/action.yml")
            .contains(&format!("STATWRIGHT_SOURCE: '{source}'"))
    );

    let install = &steps("actions/statwright/action.yml")[0];
    assert!(!run_step(&sandbox, install, ""), "with no source it stops");
    step(install);
    assert!(
        sandbox
            .read("temp/cargo")
            .contains(&format!("--git {source} --tag v1.2.3")),
        "with no binary it builds"
    );
    sandbox.write(
        "source/statwright",
        format!(
            "#!/bin/sh\nexec '{}' \"$@\"\n",
            env!("CARGO_BIN_EXE_statwright")
        ),
    );
    step(
        "cd ../source && chmod +x statwright && d=releases/download/v1.2.3 && mkdir -p $d && tar -czf $d/statwright-linux-x86_64.tar.gz statwright",
    );
    step(install);

    step(&format!(
        "git init -q && actionlint && statwright build --only csv && {commit}"
    ));
    // As on GitHub, the pull request is merged into a base that has moved on since it was opened.
    step("git branch -m base && git switch -qc request");
    sandbox.edit(&format!("wiki/raw_data/{SWORDSMAN}"), "3000", "2500");
    step(&format!("{commit} && git switch -q base"));
    sandbox.edit("wiki/raw_data/dnd/classes.csv", "12", "20");
    step(commit);
    step("git -c user.name=test -c user.email=test@example.org merge -q --no-edit request");
    let [summarise, comment, check] = steps("workflows/review.yml").try_into().unwrap();
    step(&summarise);
    let summary = sandbox.read("temp/summary");
    assert!(
        summary.contains("Warrior") && !summary.contains("Barbarian"),
        "{summary}"
    );
    step(&comment);
    assert!(
        sandbox
            .read("temp/gh")
            .starts_with("pr comment 7 --body-file")
    );
    assert!(
        !run_step(&sandbox, &check, &source),
        "stale tables fail the review"
    );

    step(&format!("statwright build --only csv && {commit}"));
    step(&check);
    steps("workflows/publish.yml")
        .iter()
        .for_each(|script| step(script));
    assert!(sandbox.path("wiki/out/site/index.html").exists());
    step("test -z \"$(git status --porcelain)\"");
}

#[test]
#[ignore = "needs bash and git"]
fn tool_a_clone_with_autocrlf_stays_clean_after_a_build() {
    let sandbox = Sandbox::new();
    sandbox.copy(repository("raw_data"), "wiki/raw_data");
    sandbox.copy(repository("out/csv"), "wiki/out/csv");
    for name in [".gitattributes", ".gitignore"] {
        sandbox.write(
            &format!("wiki/{name}"),
            std::fs::read(repository(name)).unwrap(),
        );
    }
    let script = format!(
        "git init -q && git add -A && git -c user.name=test -c user.email=test@example.org commit -qm all
        git clone -q -c core.autocrlf=true . ../clone && cd ../clone
        '{}' build
        test -z \"$(git status --porcelain)\"",
        env!("CARGO_BIN_EXE_statwright")
    );
    assert!(run_step(&sandbox, &script, ""));
}
