//! Packs: games that a `game.toml` declares.

mod age_of_empires;
mod built_in;
mod combat;
mod edit;
mod formulas;
mod init;
mod own_import;
mod pages;
mod patch;
mod sandbox;
mod sources;
mod total_annihilation;

use crate::support::{Run, Sandbox, repository};

/// A folder with the example pack as `pack/`.
fn skirmish() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.copy(repository("tests/fixtures/packs/skirmish"), "pack");
    sandbox
}

/// A folder with a pack `pack/` whose id is `game`. `rest` follows the id in its `game.toml`.
fn pack(rest: &str, files: &[(&str, &str)]) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write(
        "pack/game.toml",
        format!("format = 1\nid = \"game\"\n{rest}"),
    );
    for (path, text) in files {
        sandbox.write(&format!("pack/{path}"), text);
    }
    sandbox
}

const BUILD: [&str; 4] = ["build", "pack", "--only", "csv"];

/// Builds `pack/`, and gives one table of the game `game`.
#[track_caller]
fn built(sandbox: &Sandbox, table: &str) -> String {
    sandbox.ok(&BUILD);
    sandbox.read(&format!("out/csv/game/{table}.csv"))
}

#[track_caller]
fn refused(sandbox: &Sandbox) -> Run {
    let run = sandbox.fails(&BUILD);
    assert!(!sandbox.path("out/csv").exists());
    run
}

#[test]
fn skirmish_builds_as_it_stands() {
    let sandbox = skirmish();
    sandbox.ok(&BUILD).says(&["3 rows of units (1 left out)"]);
    assert_eq!(
        sandbox.read("out/csv/skirmish/units.csv"),
        "id,name,cost,attack,health,armour,block,value\n\
         elf,Elf,3,5,8,cloth,0,13.333\n\
         knight,Knight,5,4,12,plate,2,9.600\n\
         orc,Orc,4,5,11,hide,1,13.750\n"
    );
    let duels = sandbox.read("out/csv/skirmish/duels.csv");
    for row in [
        "elf,knight,4,loss",
        "knight,elf,2,win",
        "orc,knight,4,draw",
        "knight,orc,4,draw",
    ] {
        assert!(duels.lines().any(|line| line == row), "{row} in {duels}");
    }
    let growth = sandbox.read("out/csv/skirmish/growth.csv");
    assert!(growth.starts_with("unit,level,health\nelf,1,8\nelf,2,10\nelf,3,12\nknight,1,12\n"));
}

#[test]
fn the_exports_hold_the_pack() {
    let sandbox = skirmish();
    sandbox.ok(&["build", "pack", "--only", "csv,parquet,mediawiki"]);
    assert!(sandbox.path("out/parquet/skirmish/duels.parquet").is_file());
    assert!(
        !sandbox
            .path("out/parquet/skirmish/pack-source.parquet")
            .exists()
    );
    let wiki = sandbox.files("out/mediawiki");
    assert!(
        wiki.values()
            .any(|bytes| String::from_utf8_lossy(bytes).contains("Knight"))
    );
}

#[test]
fn an_import_gives_the_same_tables_and_takes_a_mod() {
    let sandbox = skirmish();
    sandbox.write("mod/armours.csv", "id,block\nplate,3\n");
    sandbox.ok(&["build", "pack", "mod", "--only", "csv", "-o", "direct"]);
    sandbox.ok(&["import", "pack"]);
    sandbox.ok(&["import", "raw_data", "mod"]);
    sandbox.ok(&["build", "--only", "csv"]);
    assert_eq!(sandbox.files("out/csv"), sandbox.files("direct/csv"));
    assert!(
        sandbox
            .read("raw_data/skirmish/armours.csv")
            .contains("plate,3")
    );
}

fn hit_points(sandbox: &Sandbox, path: &str) -> Vec<[String; 4]> {
    let rows = sandbox.csv(path).into_iter();
    rows.map(|row| ["class", "level", "con", "hp"].map(|column| row[column].clone()))
        .collect()
}

#[test]
fn the_table_of_dnd_as_a_pack_has_the_rows_of_max_hp() {
    let sandbox = pack(
        r#"
[tables.classes]
from = "classes.csv"
key = "class"

[tables.max_hp]
over = { class = "classes", level = "1..20", con = "1..20" }

[tables.max_hp.columns]
modifier = "math.floor((con - 10) / 2)"
first = "math.max(1, class.hit_die + modifier)"
hp = "first + (level - 1) * math.max(1, class.hit_die / 2 + 1 + modifier)"
"#,
        &[],
    );
    sandbox.copy(repository("raw_data/dnd"), "dnd");
    sandbox.ok(&["build", "dnd", "--only", "csv", "-o", "native"]);
    sandbox.write(
        "pack/classes.csv",
        sandbox.read("native/csv/dnd/classes.csv"),
    );
    sandbox.ok(&BUILD);

    assert_eq!(
        hit_points(&sandbox, "out/csv/game/max_hp.csv"),
        hit_points(&sandbox, "native/csv/dnd/max-hp.csv")
    );
    assert!(
        !sandbox.path("out/csv/dnd").exists(),
        "the pack's file is the pack's alone"
    );
}

#[test]
fn a_mistake_in_game_toml_is_on_its_line() {
    let cases = [
        ("better = { health", "better = { helth", ":15", "`health`"),
        (
            "verdict = \"result\"",
            "verdit = \"result\"",
            ":29",
            "`verdict`",
        ),
        (
            "verdict = \"result\"",
            "verdict = \"reslt\"",
            ":29",
            "`result`",
        ),
        ("unit = \"units\"", "unit = \"unit\"", ":22", "`units`"),
        ("unit = \"units\"", "unit = \"duels\"", ":22", "above it"),
        ("\"1..3\"", "\"3..1\"", ":22", "rising range"),
        (
            "id = \"skirmish\"",
            "id = \"../x\"",
            ":2",
            "cannot be a pack's id",
        ),
        ("id = \"skirmish\"", "id = \"dnd\"", ":2", "itself uses"),
        ("format = 1", "format = 2", ":1", "upgrade"),
        (
            "\"armours.csv\"",
            "\"armors.csv\"",
            ":7",
            "no input has `armors.csv`",
        ),
        (
            "\"rules.lua\"",
            "\"rule.lua\"",
            ":4",
            "no input has the script",
        ),
        ("key = \"id\"\n\n", "\n\n", ":6", "has no `key`"),
    ];
    for (old, new, line, words) in cases {
        let sandbox = skirmish();
        sandbox.edit("pack/game.toml", old, new);
        refused(&sandbox).says(&[&format!("game.toml{line}"), words]);
    }
}
