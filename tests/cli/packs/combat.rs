//! A pack's combat section.

use serde_json::Value;

use super::{BUILD, pack, refused};
use crate::support::{Row, Sandbox};

const UNITS: &str = "\
id,name,side,hp,cost,damage,reload,kind,speed,range
bow,Bowman,Wood Elves,30,10,6,1.5,light,30,200
pike,Pikeman,Men,60,10,10,2,heavy,25,0
wall,Wall,Men,100,5,,,heavy,0,
";

const TABLES: &str = r#"title = "Game"

[tables.armours]
from = "armours.csv"
key = "id"

[tables.units]
from = "units.csv"
key = "id"
name = "name"

[combat]
fighters = "units"
cost = { en = "gold", pt-br = "ouro" }
hit = "math.max(0, weapon.damage - tables.armours[target.kind].block)"
"#;

fn game() -> Sandbox {
    let armours = "id,block\nlight,0\nheavy,2\nmagic,9\n";
    pack(TABLES, &[("units.csv", UNITS), ("armours.csv", armours)])
}

/// One row of the matchups, whichever file it is in.
#[track_caller]
pub(super) fn matchup(sandbox: &Sandbox, game: &str, attacker: &str, defender: &str) -> Row {
    let folder = format!("out/csv/{game}/matchups");
    let files = sandbox.files(&folder).into_keys();
    let mut rows = files.flat_map(|name| sandbox.csv(&format!("{folder}/{name}")));
    rows.find(|row| row["attacker"] == attacker && row["defender"] == defender)
        .unwrap()
}

/// Its status, hits, seconds and duel.
pub(super) fn result(row: &Row) -> String {
    ["status", "hits", "seconds", "duel"]
        .map(|column| row[column].as_str())
        .join(",")
}

fn text(value: &Value) -> String {
    value.as_str().unwrap().to_owned()
}

/// The flipped duels, each as `a b old new: causes`.
pub(super) fn duel_flips(report: &Value) -> Vec<String> {
    let mut flips = Vec::new();
    for flip in report["flips"]
        .as_array()
        .unwrap()
        .iter()
        .filter(|flip| flip["kind"] == "duel")
    {
        let causes = flip["causes"].as_array().unwrap().iter();
        let causes: Vec<_> = causes
            .map(|cause| text(&cause["id"]) + "." + &text(&cause["stat"]))
            .collect();
        let fields = ["a", "b", "old", "new"].map(|field| text(&flip[field]));
        flips.push(format!("{}: {}", fields.join(" "), causes.join(", ")));
    }
    flips
}

#[test]
fn a_sheet_and_one_formula_give_matchups_and_answers() {
    let sandbox = game();
    sandbox.ok(&BUILD);
    // The Bowman does 6 - 2 a hit against 60 hit points, and the Pikeman 10 against 30.
    let row = matchup(&sandbox, "game", "bow", "pike");
    assert_eq!(result(&row), "kills,15,21.000,loss");
    assert_eq!(row["gold"], "loss");
    assert_eq!(
        result(&matchup(&sandbox, "game", "pike", "bow")),
        "kills,3,4.000,win"
    );
    assert_eq!(
        result(&matchup(&sandbox, "game", "wall", "bow")),
        "harmless,,,loss"
    );
    assert!(
        sandbox
            .path("out/csv/game/matchups/wood_elves-men.csv")
            .is_file()
    );
    assert!(sandbox.path("out/csv/game/armours.csv").is_file());

    let versus = sandbox.ok(&[
        "versus", "pikeman", "bowman", "--data", "pack", "--lang", "pt-br",
    ]);
    assert!(
        versus.stdout.to_lowercase().contains("ouro por ouro"),
        "{}",
        versus.stdout
    );
    let battle = [
        "battle", "pike:5", "vs", "bow:1", "--data", "pack", "--json", "--trials", "5",
    ];
    assert_eq!(sandbox.ok(&battle).json()["win"], 1.0);
}

#[test]
fn the_wiki_has_the_engines_pages_and_the_packs_own_in_its_own_words() {
    let sandbox = game();
    sandbox.ok(&["build", "pack", "--strict"]);
    let page = sandbox.read("out/site/pt-br/game/units/bow.html");
    for part in [
        "Ouro por ouro",
        "Wood Elves",
        "game/armours.html",
        "game/formulas.html",
    ] {
        assert!(page.contains(part), "{part}");
    }
    for name in ["armours", "formulas", "battle", "compare", "method"] {
        assert!(
            !sandbox
                .read(&format!("out/site/en/game/{name}.html"))
                .contains('⟦'),
            "{name}"
        );
    }
    sandbox.ok(&["check", "pack", "--strict"]);
}

#[test]
fn a_flip_names_a_stat_a_looked_up_row_or_the_formula() {
    let cases = [
        ("units.csv", "Elves,30", "Elves,130", "bow.hp"),
        (
            "armours.csv",
            "light,0\nheavy,2\nmagic,9",
            "light,8\nheavy,2\nmagic,1",
            "light.block",
        ),
        (
            "game.toml",
            "weapon.damage -",
            "weapon.damage + weapon.range -",
            "combat.hit",
        ),
    ];
    for (file, old, new, cause) in cases {
        let sandbox = game();
        sandbox.copy("pack", "new");
        sandbox.edit(&format!("new/{file}"), old, new);
        sandbox.ok(&["build", "pack", "--only", "csv", "-o", "a"]);
        sandbox.ok(&["build", "new", "--only", "csv", "-o", "b"]);
        for sides in [["pack", "new"], ["a", "b"]] {
            let run = sandbox.ok(&["diff", sides[0], sides[1], "--format", "json"]);
            assert_eq!(
                duel_flips(&run.json()),
                [format!("bow pike loss win: {cause}")]
            );
            assert!(!run.stdout.contains('⟦'), "{}", run.stdout);
            assert!(run.stdout.contains("gold"), "{}", run.stdout);
        }
    }
}

#[test]
fn weapons_can_be_rows_whose_key_starts_with_their_unit() {
    let tables = "[tables.units]\nfrom = 'u.json'\nkey = 'id'\nignore = 'guns'\n\
                  [tables.guns]\nfrom = 'u.json'\npath = '{unit}.guns'\nkey = ['unit', 'gun']\n\
                  [combat]\nfighters = 'units'\nweapons = 'guns'";
    let data = r#"{ "tank": { "hp": 20, "cost": 1, "guns": {
        "big": { "damage": 7, "reload": 3 },
        "small": { "damage": 1, "reload": 2, "burst": 3, "burst_gap": 0.5 } } } }"#;
    let sandbox = pack(tables, &[("u.json", data)]);
    sandbox.ok(&BUILD);
    // By 3 s the big gun has hit twice and the small one six times.
    assert_eq!(
        result(&matchup(&sandbox, "game", "tank", "tank")),
        "kills,8,3.000,draw"
    );
}

#[test]
fn mistakes_have_their_place() {
    let cases = [
        (
            "game.toml",
            "target.kind",
            "target.knd",
            "game.toml:17",
            "`kind`",
        ),
        (
            "game.toml",
            "weapon.damage -",
            "weapon.damage / 4 -",
            "attacker `bow`",
            "math.floor",
        ),
        (
            "game.toml",
            "math.max(0,",
            "(function() while true do end end)(0,",
            ":17",
            "for one hit",
        ),
        (
            "game.toml",
            "fighters = \"units\"",
            "fighters = \"unit\"",
            "game.toml:15",
            "`units`",
        ),
        (
            "units.csv",
            "side,hp",
            "side,health",
            "game.toml:15",
            "needs a column `hp`",
        ),
        ("units.csv", "Men,60", "Men,0", "units.csv:3", "hp: `0`"),
        (
            "units.csv",
            "Men,60",
            "Men,",
            "units.csv:3",
            "hp: this is empty",
        ),
    ];
    for (file, old, new, place, words) in cases {
        let sandbox = game();
        sandbox.edit(&format!("pack/{file}"), old, new);
        refused(&sandbox).says(&[place, words]);
    }
}
