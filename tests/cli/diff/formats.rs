//! One report in four formats and two languages.

use super::*;

#[test]
fn portuguese_has_its_numbers_and_the_projects_names() {
    let sandbox = two_samples();
    for format in ["text", "markdown", "html", "json"] {
        let shown = sandbox.ok(&[
            "diff",
            "old",
            "--with",
            "old/history/example",
            "--lang",
            "pt_BR",
            "--format",
            format,
        ]);
        assert_holds(
            &shown.stdout,
            &[
                "Espadachim",
                "agora perde o duelo para Guerreiro (11,9 s contra 10,8 s)",
                "Mago",
                "Odre",
            ],
        );
    }
}

#[test]
fn markdown_for_a_pull_request() {
    let sandbox = nerfed();
    std::fs::remove_file(sandbox.path("new/kingdoms/unitscb/lifwolf.fbi")).unwrap();
    insta::assert_snapshot!(
        sandbox
            .ok(&["diff", "old", "new", "--format", "markdown"])
            .stdout
    );
}

#[test]
fn a_file_takes_its_format_from_its_name_and_holds_no_colour() {
    let sandbox = nerfed();
    let coloured = sandbox
        .command(&["diff", "old", "new"])
        .env("CLICOLOR_FORCE", "1")
        .env_remove("NO_COLOR")
        .output()
        .unwrap();
    assert!(coloured.stdout.contains(&0x1b));
    for (name, start) in [
        ("r/patch.txt", "old → new\n"),
        ("patch.md", "## "),
        ("patch.json", "{"),
        ("patch.HTML", "<!DOCTYPE"),
    ] {
        assert_eq!(
            sandbox
                .exits(1, &["diff", "old", "new", "-o", name, "--exit-code"])
                .stdout,
            ""
        );
        assert!(
            sandbox.read(name).starts_with(start) && !sandbox.read(name).contains('\u{1b}'),
            "{name}"
        );
    }
    assert!(
        !["href=", "src=", "url("]
            .iter()
            .any(|reference| sandbox.read("patch.HTML").contains(reference))
    );
}

/// The report on `a/` and `b/`, as a terminal that shows colours gets it.
fn in_colour(sandbox: &Sandbox, format: &str) -> String {
    let mut command = sandbox.command(&["diff", "a", "b", "--format", format]);
    let output = command.env("CLICOLOR_FORCE", "1").output().unwrap();
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn a_name_stays_text_in_every_format() {
    let sandbox = nerfed();
    let name = "=<b>|*x*[y](z)@all";
    for folder in ["old", "new"] {
        sandbox.edit(&format!("{folder}/{SWORDSMAN}"), "Swordsman", name);
    }
    build_both(&sandbox);
    assert_eq!(report(&sandbox, &["a", "b"])["entities"][0]["name"], name);
    sandbox.edit(
        "b/csv/kingdoms/crusades/units.csv",
        "Warrior",
        "\"War\u{1b}[31m\n# rior\"",
    );

    assert_holds(
        &in_colour(&sandbox, "markdown"),
        &["=\\<b\\>\\|\\*x\\*\\[y\\](z)@\u{200b}all"],
    );
    assert_holds(&in_colour(&sandbox, "html"), &["=&lt;b&gt;"]);
    for format in ["markdown", "html"] {
        assert!(
            !in_colour(&sandbox, format).contains("<b>")
                && !in_colour(&sandbox, format).contains('\u{1b}')
        );
    }
    assert!(
        ["text", "markdown"]
            .iter()
            .all(|format| !in_colour(&sandbox, format).contains("\n# rior"))
    );
    assert!(!in_colour(&sandbox, "text").contains("War\u{1b}"));
}

#[test]
fn markdown_stays_short_and_says_what_it_left_out() {
    let sandbox = Sandbox::new();
    for index in 0..60 {
        for (folder, rank) in [("old", index + 1), ("new", 60 - index)] {
            let id = format!("u{index}");
            sandbox.write(
                &format!("{folder}/{id}.fbi"),
                unit(
                    &id,
                    100 * rank,
                    100,
                    "",
                    &[("type=melee;reloadtime=1;", "default=100;")],
                ),
            );
        }
    }
    // Battles would flip too, and are slow. Units with a placeholder cost fight none.
    let rules = std::fs::read_to_string(crate::support::repository("raw_data/kingdoms/rules.toml"));
    let rules = rules.unwrap().replace("at_most = 10", "at_most = 100");
    for folder in ["old", "new"] {
        sandbox.write(&format!("{folder}/rules.toml"), &rules);
    }
    let flips = list(&report(&sandbox, &["old", "new"]), "flips").len();
    assert_eq!(flips, 60 * 59);
    let markdown = sandbox
        .ok(&["diff", "old", "new", "--format", "markdown"])
        .stdout;
    assert!(
        (30_000..65_000).contains(&markdown.len()),
        "{}",
        markdown.len()
    );
    let left_out = format!(
        "Entries left out: 0. Consequences left out: {}.",
        flips - markdown.matches("  - now ").count()
    );
    assert_holds(
        &markdown,
        &[&left_out, "Flipped: 1770 duels and 1770 mana verdicts."],
    );
    assert_eq!(
        sandbox
            .ok(&["diff", "old", "new"])
            .stdout
            .matches("\n  now ")
            .count(),
        flips
    );
}
