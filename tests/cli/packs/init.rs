//! `init --from` turns tables that are no known game's into a pack.

use crate::support::{Run, Sandbox};
use crate::walkthrough::{Walkthrough, git_command};
use crate::workbooks::ods_tabs;

const UNITS: &str = "Name,Max HP,Cost\nOrc,12,3\nElf,8,4\n";
const DEFINITION: &str = "iron-wiki/raw_data/iron/game.toml";

/// Starts a wiki from these files, which lie in a folder `in`.
fn init(files: &[(&str, &[u8])]) -> (Sandbox, Run) {
    let sandbox = Sandbox::new();
    for (path, content) in files {
        sandbox.write(&format!("in/{path}"), content);
    }
    let input = match files {
        [(only, _)] => format!("in/{only}"),
        _ => "in".to_owned(),
    };
    let run = sandbox.ok(&["init", "iron-wiki", "--from", &input]);
    (sandbox, run)
}

/// Builds the wiki, and returns one of its tables.
#[track_caller]
fn built(sandbox: &Sandbox, table: &str) -> String {
    sandbox.ok(&["build", "iron-wiki", "--only", "csv", "--strict"]);
    sandbox.read(&format!("out/csv/iron/{table}.csv"))
}

#[test]
fn a_spreadsheet_becomes_a_commented_pack_that_builds() {
    let (sandbox, run) = init(&[("units.csv", UNITS.as_bytes())]);
    run.says(&[
        "Guessed",
        "its key is `Name`",
        "named by `Name`",
        "game.toml",
    ]);
    insta::assert_snapshot!(sandbox.read(DEFINITION));
    assert_eq!(sandbox.read("iron-wiki/raw_data/iron/units.csv"), UNITS);
    assert_eq!(
        built(&sandbox, "units"),
        "Name,Max HP,Cost\nElf,8,4\nOrc,12,3\n"
    );
}

#[test]
fn every_setting_in_a_comment_works_once_its_mark_is_removed() {
    let (sandbox, _) = init(&[("units.csv", UNITS.as_bytes())]);
    let mut text = String::new();
    for line in sandbox.read(DEFINITION).lines() {
        let is_setting = line.starts_with("# [") || line.contains(" = ");
        text += if is_setting {
            line.trim_start_matches("# ")
        } else {
            line
        };
        text += "\n";
    }
    sandbox.write(DEFINITION, text);
    assert!(built(&sandbox, "units").contains("Orc,12,3,24"));
    assert!(built(&sandbox, "units_pairs").contains("Orc,Elf,4,win"));
}

#[test]
fn the_key_and_the_name_are_guessed_from_the_columns() {
    for (table, settings) in [
        (
            "hp,ID,name\n5,a,Orc\n6,b,Orc\n",
            ["key = \"ID\"", "\nname = \"name\""],
        ),
        (
            "#,Unit,hp\n1,Orc,5\n2,Elf,6\n",
            ["key = \"#\"", "\nname = \"Unit\""],
        ),
        (
            "side,unit_id,hp\nred,7,5\nred,9,6\n",
            ["key = \"unit_id\"", "\nname = \"unit_id\""],
        ),
        (
            "hp,Hero\n5,Orc\n9,Elf\n",
            ["key = \"Hero\"", "\nname = \"Hero\""],
        ),
        (
            "unit,level,hp\norc,1,5\norc,2,7\n",
            ["key = [\"unit\", \"level\"]", "# name ="],
        ),
        (
            "id,name,nome\na,Elf,Elfo\n",
            ["key = \"id\"", "en = \"name\", pt-br = \"nome\""],
        ),
        (
            "id,name\na,Elf\na,Orc\n",
            ["key = \"name\"", "`id` has `a` twice"],
        ),
    ] {
        let (sandbox, _) = init(&[("units.csv", table.as_bytes())]);
        let definition = sandbox.read(DEFINITION);
        for setting in settings {
            assert!(definition.contains(setting), "{table}{definition}");
        }
        assert_eq!(
            built(&sandbox, "units").lines().count(),
            table.lines().count()
        );
    }
}

#[test]
fn a_title_semicolons_and_decimal_commas_are_seen_through() {
    let table = b"Minhas armas, 2a vers\xe3o\r\n\r\nArma;Dano;Peso\r\nL\xe2mina;4,5;1,25\r\n";
    let (sandbox, run) = init(&[("armas.csv", table)]);
    run.says(&["its header is row 3", "its key is `Arma`"]);
    assert_eq!(
        built(&sandbox, "armas"),
        "Arma,Dano,Peso\nLâmina,4.5,1.25\n"
    );
}

#[test]
fn each_tab_of_a_workbook_is_a_table_and_they_refer_to_each_other() {
    let workbook = ods_tabs(&[
        ("Read me", "Made with love"),
        ("Units", "id,armour,hp\norc,hide,1\nknight,plate,2"),
        ("Armour Types", "id,block\nhide,1\nplate,2"),
    ]);
    let (sandbox, run) = init(&[("game.ods", &workbook)]);
    run.says(&["`armour` refers to the table `armour_types`"]);
    assert_eq!(
        built(&sandbox, "armour_types"),
        "id,block\nhide,1\nplate,2\n"
    );
    assert_eq!(
        built(&sandbox, "units"),
        "id,armour,hp\nknight,plate,2\norc,hide,1\n"
    );
}

#[test]
fn records_are_found_in_json_toml_lua_and_a_file_each() {
    let (sandbox, run) = init(&[
        (
            "a.json",
            br#"{"version": 2, "data": {"spells": [{"id": "zap", "mana": 3}]}}"#,
        ),
        ("items.toml", b"[axe]\ncost = 4\n[bow]\ncost = 6\n"),
        ("ships.lua", b"return { sloop = { guns = 8 } }"),
        ("units/elf.json", br#"{"name": "Elf", "hp": 8}"#),
        ("units/orc.json", br#"{"name": "Orc", "hp": 12}"#),
        ("readme.txt", b"Hello, and welcome.\nThis is our data.\n"),
    ]);
    run.says(&["not copied: in/readme.txt"]);
    assert_eq!(built(&sandbox, "spells"), "id,mana\nzap,3\n");
    assert_eq!(built(&sandbox, "items"), "id,cost\naxe,4\nbow,6\n");
    assert_eq!(built(&sandbox, "ships"), "id,guns\nsloop,8\n");
    assert_eq!(
        built(&sandbox, "units"),
        "id,name,hp\nelf,Elf,8\norc,Orc,12\n"
    );
}

#[test]
fn a_table_with_no_key_still_starts_a_wiki_and_says_what_to_mend() {
    let (sandbox, run) = init(&[("units.csv", b"name,hp\nOrc,1\nOrc,1\n")]);
    run.says(&[
        "no column tells all the rows apart",
        "defined twice",
        "A build will stop",
    ]);
    assert!(sandbox.path(DEFINITION).exists());
}

#[test]
fn a_known_game_and_a_foreign_table_start_one_wiki() {
    let sandbox = Sandbox::new();
    sandbox.write("units.csv", UNITS);
    sandbox.write("classes.csv", "class,hit_die\nWizard,6\n");
    sandbox.ok(&[
        "init",
        "iron-wiki",
        "--from",
        "classes.csv",
        "--from",
        "units.csv",
    ]);
    assert!(built(&sandbox, "units").contains("Orc"));
    assert!(sandbox.read("out/csv/dnd/classes.csv").contains("wizard"));
}

#[test]
fn a_table_that_only_looks_like_a_known_games_can_be_a_new_game() {
    let sandbox = Sandbox::new();
    sandbox.write("food.csv", "name,hunger,sanity\nMeatballs,62.5,5\n");
    sandbox
        .ok(&["init", "other", "--from", "food.csv"])
        .says(&["Read stoneshard", "--new-game"]);
    sandbox.ok(&["init", "iron-wiki", "--from", "food.csv", "--new-game"]);
    assert_eq!(
        built(&sandbox, "food"),
        "name,hunger,sanity\nMeatballs,62.5,5\n"
    );
}

#[test]
#[ignore = "needs git"]
fn tool_the_guide_leads_from_a_spreadsheet_to_a_wiki_that_is_pushed() {
    let remote = Sandbox::new();
    git_command(&remote, &["init", "--bare"]).output().unwrap();
    let sandbox = Sandbox::new();
    Walkthrough::new(&sandbox)
        .replacing("https://github.com/YOU/border-wars.git", remote.path(""))
        .follow("docs/guides/your-own-game.md");

    let show = ["show", "main:out/csv/border-wars/duels.csv"];
    let duels = git_command(&remote, &show).output().unwrap().stdout;
    let duels = String::from_utf8_lossy(&duels);
    assert!(duels.contains("knight,raider,5,win\n"), "{duels}");
    assert!(duels.contains("raider,knight,6,loss\n"), "{duels}");
}

#[test]
fn a_chart_with_an_empty_corner_is_keyed_by_its_first_column() {
    let chart = ",Fire,Grass\nFire,0.5,2\nWater,2,0.5\n";
    let (sandbox, run) = init(&[("chart.csv", chart.as_bytes())]);
    run.says(&["its key is `id`"]);
    assert_eq!(built(&sandbox, "chart"), format!("id{chart}"));

    let workbook = ods_tabs(&[("Types", "id,colour\nFire,red"), ("Chart", chart)]);
    let (sandbox, _) = init(&[("game.ods", &workbook)]);
    assert_eq!(built(&sandbox, "chart"), format!("id{chart}"));
}

#[test]
fn percentages_and_dashes_are_declared_to_be_numbers() {
    let table = "id,Crit %,range,mixed\naxe,5%,—,1%\nbow,12.5%,30,0.2\n";
    let (sandbox, run) = init(&[("arms.csv", table.as_bytes())]);
    run.says(&["`Crit %` is in percent", "a dash in `range`"]);
    sandbox.ok(&["build", "iron-wiki", "--only", "csv"]);
    assert_eq!(
        sandbox.read("out/csv/iron/arms.csv"),
        "id,Crit %,range,mixed\naxe,5,,1%\nbow,12.5,30,0.2\n"
    );
}

#[test]
fn a_build_of_a_foreign_table_points_to_init() {
    let sandbox = Sandbox::new();
    sandbox.write("my units.csv", UNITS);
    sandbox
        .fails(&["build", "my units.csv"])
        .says(&["statwright init my-wiki --from \"my units.csv\""]);
}

#[test]
fn an_input_with_no_table_starts_nothing() {
    let sandbox = Sandbox::new();
    sandbox.write("numbers.csv", "1,2\n3,4\n");
    sandbox
        .fails(&["init", "wiki", "--from", "numbers.csv"])
        .says(&["no table in numbers.csv", "header"]);
    assert!(!sandbox.path("wiki/raw_data").exists());
}
