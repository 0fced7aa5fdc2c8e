//! The GitHub workflows that `init` writes, and the repository's settings for git.

use std::process::Command;

use crate::support::{Sandbox, repository};

const SWORDSMAN: &str = "kingdoms/unitscb/arasword.fbi";

/// The scripts of the `run: |` steps of a file under `wiki/.github/`.
fn shell_steps(sandbox: &Sandbox, file: &str) -> Vec<String> {
    let yaml = sandbox.read(&format!("wiki/.github/{file}"));
    let mut scripts = Vec::new();
    for block in yaml.split("run: |\n").skip(1) {
        let depth = indent(block.lines().next().unwrap());
        let lines = block.lines().take_while(|line| indent(line) >= depth);
        scripts.push(lines.map(|line| format!("{}\n", &line[depth..])).collect());
    }
    scripts
}

fn indent(line: &str) -> usize {
    line.len() - line.trim_start().len()
}

/// The folder that stands in for statwright's own repository, as an address.
fn source(sandbox: &Sandbox) -> String {
    format!("file://{}", sandbox.path("source").display())
}

/// Runs a script that must succeed.
#[track_caller]
fn step(sandbox: &Sandbox, script: &str) {
    assert!(run_step(sandbox, script, &source(sandbox)), "{script}");
}

/// Runs a script as GitHub would. `gh` and `cargo` only record their arguments.
fn run_step(sandbox: &Sandbox, script: &str, source: &str) -> bool {
    let setup = r#"
        export RUNNER_TEMP="$PWD/temp" GITHUB_PATH="$PWD/temp/path"
        export GITHUB_STEP_SUMMARY="$PWD/temp/summary" NUMBER=7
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
    let source = source(&sandbox);
    sandbox.ok(&["init", "wiki", "--source", &source]);
    let commit =
        "git add -A && git -c user.name=test -c user.email=test@example.org commit -qm change";
    assert!(
        sandbox
            .read("wiki/.github/actions/statwright/action.yml")
            .contains(&format!("STATWRIGHT_SOURCE: '{source}'"))
    );

    let install = &shell_steps(&sandbox, "actions/statwright/action.yml")[0];
    assert!(!run_step(&sandbox, install, ""), "with no source it stops");
    step(&sandbox, install);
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
        &sandbox,
        "cd ../source && chmod +x statwright && d=releases/download/v1.2.3 \
         && mkdir -p $d && tar -czf $d/statwright-linux-x86_64.tar.gz statwright",
    );
    step(&sandbox, install);

    step(
        &sandbox,
        &format!("git init -q && actionlint && statwright build --only csv && {commit}"),
    );
    // As on GitHub, the pull request is merged into a base that has moved on since it was opened.
    step(&sandbox, "git branch -m base && git switch -qc request");
    sandbox.edit(&format!("wiki/raw_data/{SWORDSMAN}"), "3000", "2500");
    step(&sandbox, &format!("{commit} && git switch -q base"));
    sandbox.edit("wiki/raw_data/dnd/classes.csv", "12", "20");
    step(&sandbox, commit);
    step(
        &sandbox,
        "git -c user.name=test -c user.email=test@example.org merge -q --no-edit request",
    );
    let [summarise, comment, check] = shell_steps(&sandbox, "workflows/review.yml")
        .try_into()
        .unwrap();
    step(&sandbox, &summarise);
    let summary = sandbox.read("temp/summary");
    assert!(
        summary.contains("Warrior") && !summary.contains("Barbarian"),
        "{summary}"
    );
    step(&sandbox, &comment);
    assert!(
        sandbox
            .read("temp/gh")
            .starts_with("pr comment 7 --body-file")
    );
    assert!(
        !run_step(&sandbox, &check, &source),
        "stale tables fail the review"
    );

    step(
        &sandbox,
        &format!("statwright build --only csv && {commit}"),
    );
    step(&sandbox, &check);
    for script in shell_steps(&sandbox, "workflows/publish.yml") {
        step(&sandbox, &script);
    }
    assert!(sandbox.path("wiki/out/site/index.html").exists());
    step(&sandbox, "test -z \"$(git status --porcelain)\"");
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
        "git init -q && git add -A
        git -c user.name=test -c user.email=test@example.org commit -qm all
        git clone -q -c core.autocrlf=true . ../clone && cd ../clone
        '{}' build
        test -z \"$(git status --porcelain)\"",
        env!("CARGO_BIN_EXE_statwright")
    );
    assert!(run_step(&sandbox, &script, ""));
}

#[test]
fn no_workflow_uses_what_github_is_retiring() {
    let retired = [
        "ubuntu-22.04",
        "load-artifact@v4",
        "upload-pages-artifact@v4",
        "deploy-pages@v4",
    ];
    let sandbox = Sandbox::new();
    for folder in ["scaffold", ".github/workflows"] {
        for (name, bytes) in sandbox.files(repository(folder)) {
            let text = String::from_utf8(bytes).unwrap();
            let found = retired.iter().find(|old| text.contains(*old));
            assert_eq!(found, None, "{name}");
        }
    }
}
