//! `import` and `init`: a keeper's own repository.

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
