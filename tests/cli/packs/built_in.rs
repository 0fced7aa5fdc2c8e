//! The two built-in packs. The small inputs here are made up.

use serde_json::{Value, json};

use super::combat::{duel_flips, matchup, result};
use crate::hpi_writer::{Storage, version1_archive};
use crate::support::{Sandbox, read_csv, shared};

const TA: &str = "total-annihilation";
const AOE: &str = "age-of-empires-2";

const WEAPONS: &str = "
[GUN] { name=Gun; range=180; reloadtime=.41; burst=3; burstrate=.1;
    [DAMAGE] { default=8; BOAT=50; } }
[LASER] { reloadtime=1; tracks=3; [DAMAGE] { default=1; default=30; } }
[TORPEDO] { reloadtime=2; waterweapon=1; [DAMAGE] { default=100; } }
[GUN] { reloadtime=9; [DAMAGE] { default=1; } }
";

fn unit(id: &str, hp: u32, more: &str) -> String {
    format!(
        "[UNITINFO]\n{{\nUnitName={id};\nName={id};\nSide=ARM;\nBuildCostMetal=50.9;\n\
         BuildCostEnergy=600;\nMaxDamage={hp};\nBMcode=1;\nMaxVelocity=1.8;\n{more}\n}}\n"
    )
}

pub(super) fn annihilation() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("ta/weapons/all.tdf", WEAPONS);
    for (id, hp, more) in [
        ("KBOT", 250, "Weapon1=Gun;"),
        ("TWIN", 250, "Weapon3=GUN;"),
        ("TANK", 265, "Weapon1=LASER;"),
        ("BOAT", 500, "MinWaterDepth=10; DamageModifier=.5;"),
        ("SUB", 300, "Category=ARM UNDERWATER; Weapon1=TORPEDO;"),
        ("PLANE", 90, "canfly=1;"),
        ("MINE", 10, "kamikaze=1; SelfDestructAs=LASER;"),
    ] {
        sandbox.write(&format!("ta/Units/{id}.FBI"), unit(id, hp, more));
    }
    sandbox.write(
        "ta/gamedata/sidedata.tdf",
        "[CANBUILD] { [BOAT] { canbuild1=TANK; canbuild2=SUB; } }",
    );
    sandbox.write(
        "ta/download/x.tdf",
        "[MENUENTRY1] { UNITMENU=BOAT; MENU=2; BUTTON=1; UNITNAME=MINE; }",
    );
    sandbox
}

fn hit_points(sandbox: &Sandbox, inputs: &[&str], id: &str) -> Option<String> {
    sandbox.ok(&[&["build", "--only", "csv"], inputs].concat());
    let units = sandbox.csv(&format!("out/csv/{TA}/units.csv"));
    units
        .into_iter()
        .find(|row| row["id"] == id)
        .map(|row| row["hp"].clone())
}

#[test]
fn total_annihilation_follows_its_rules() {
    let sandbox = annihilation();
    sandbox.ok(&["build", "ta", "--only", "csv", "--strict"]);
    for (attacker, defender, expected) in [
        // 34 rounds of 8: the first of the twelfth burst, at 11 × 12 frames.
        ("kbot", "tank", "kills,34,4.400,win"),
        ("kbot", "boat", "kills,10,1.200,win"),
        ("kbot", "plane", "untimed,,,win"),
        ("tank", "plane", "kills,3,2.000,win"),
        ("kbot", "sub", "harmless,,,none"),
        ("sub", "boat", "kills,5,8.000,win"),
        ("mine", "sub", "untimed,,,win"),
        ("mine", "plane", "harmless,,,none"),
    ] {
        assert_eq!(
            result(&matchup(&sandbox, TA, attacker, defender)),
            expected,
            "{attacker} {defender}"
        );
    }
    assert_eq!(matchup(&sandbox, TA, "kbot", "boat")["unconfirmed"], "true");
    assert_eq!(
        sandbox.csv(&format!("out/csv/{TA}/units.csv"))[0]["cost"],
        "60"
    );
    assert_eq!(
        sandbox.read(&format!("out/csv/{TA}/builds.csv")),
        "unit,entry,value\nboat,mine,3\nboat,sub,2\nboat,tank,1\n"
    );

    sandbox.ok(&["import", "ta"]);
    sandbox.ok(&["diff", "ta", "raw_data", "--exit-code"]);
    assert!(!sandbox.path(&format!("raw_data/{TA}/game.toml")).exists());
}

#[test]
fn a_part_of_the_cost_is_not_called_uncounted() {
    let changes = [
        "--set",
        "kbot.buildcostmetal=500",
        "--set",
        "kbot.sightdistance=9",
    ];
    let run = annihilation().ok(&[&["diff", "ta"], &changes[..]].concat());
    assert!(run.stdout.contains("cost 60 → 510"), "{run:?}");
    assert!(
        run.stdout
            .contains("may still matter in play: sight distance."),
        "{run:?}"
    );
}

#[test]
fn a_part_of_the_cost_is_swept_in_whole_steps() {
    let sandbox = annihilation();
    let options = ["--data", "ta", "--no-battles", "--json"];
    let sweep = |figure: &[&'static str]| [&["sweep"], figure, &options].concat();
    let first_flip = |figure: &[&'static str]| {
        let answer = sandbox.ok(&sweep(figure)).json();
        answer["thresholds"][0]["value"].as_f64()
    };
    // The Kbot is even with its twin at 50 metal and 600 energy.
    assert_eq!(first_flip(&["kbot.buildcostmetal=50..60"]), Some(51.0));
    let energy = "kbot.buildcostenergy=600..900";
    assert_eq!(first_flip(&[energy, "--step", "3"]), Some(603.0));
    sandbox
        .fails(&sweep(&[energy]))
        .says(&["`cost` does not follow it in even steps", "--step"]);
}

#[test]
fn total_annihilation_gives_income_and_storage() {
    let sandbox = annihilation();
    for (id, more) in [
        ("SOLAR", "EnergyUse=-20; EnergyStorage=50;"),
        ("MAKER", "EnergyUse=800; MakesMetal=16;"),
        ("WIND", "WindGenerator=30;"),
    ] {
        sandbox.write(&format!("ta/Units/{id}.FBI"), unit(id, 100, more));
    }
    sandbox.ok(&["build", "ta", "--only", "csv"]);
    let units = sandbox.csv(&format!("out/csv/{TA}/units.csv"));
    let columns = [
        "energy_made",
        "energy_used",
        "metal_made",
        "energy_storage",
        "map_income",
    ];
    for (id, expected) in [
        ("solar", "20,0,0,50,false"),
        ("maker", "0,800,16,0,false"),
        ("wind", "0,0,0,0,true"),
    ] {
        let row = units.iter().find(|row| row["id"] == id).unwrap();
        assert_eq!(
            columns.map(|column| row[column].as_str()).join(","),
            expected
        );
    }
}

#[test]
fn one_changed_weapon_is_the_cause_under_each_unit_that_has_it() {
    let sandbox = annihilation();
    sandbox.write(
        "mod/weapons/slow.tdf",
        "[gun] { reloadtime=1; burst=3; burstrate=.1; [DAMAGE] { default=8; } }",
    );
    for change in [
        ["--with", "mod"],
        ["--set", "kbot.weapon1.reload=1"],
        ["--set", "weapons.gun.reloadtime=1"],
    ] {
        let report = sandbox
            .ok(&[&["diff", "ta", "--format", "json"], &change[..]].concat())
            .json();
        assert_eq!(
            duel_flips(&report),
            [
                "kbot tank win loss: kbot.weapon1.reload",
                "tank twin loss win: twin.weapon3.reload"
            ]
        );
    }
}

#[test]
fn a_loose_file_wins_and_then_the_archives_in_their_declared_order() {
    let sandbox = annihilation();
    let names = ["rev31.gp3", "z.ccx", "m.ufo", "a.hpi"];
    for (name, hp) in names.into_iter().zip(1..) {
        let text = unit("KBOT", hp, "");
        let archive = version1_archive(
            &[("units/kbot.fbi", 0, text.as_bytes())],
            Storage::Lz77 { scrambled: true },
            125,
        );
        sandbox.write(&format!("ta/{name}"), archive);
    }
    let map = version1_archive(&[("maps/isle.ota", 0, b"")], Storage::Raw, 0);
    sandbox.write("ta/maps.ufo", map);
    sandbox.write("ta/backup/units/kbot.fbi", unit("KBOT", 9, ""));
    assert_eq!(hit_points(&sandbox, &["ta"], "kbot").unwrap(), "250");
    sandbox.write("mask/units/kbot.fbi", "");
    assert_eq!(hit_points(&sandbox, &["ta", "mask"], "kbot"), None);
    sandbox.write("ta/Units/KBOT.FBI", "");
    assert_eq!(hit_points(&sandbox, &["ta"], "kbot"), None);
    std::fs::remove_file(sandbox.path("ta/Units/KBOT.FBI")).unwrap();
    for (name, hp) in names.into_iter().zip(1..) {
        assert_eq!(hit_points(&sandbox, &["ta"], "kbot"), Some(format!("{hp}")));
        std::fs::remove_file(sandbox.path(&format!("ta/{name}"))).unwrap();
    }
}

#[test]
fn bad_input_has_its_place() {
    let archive = version1_archive(
        &[("units/a.fbi", 0, unit("A", 1, "").as_bytes())],
        Storage::Raw,
        0,
    );
    let cases = [
        (
            "Units/X.FBI",
            unit("X", 1, "Weapon2=LAZER;").into_bytes(),
            "X.FBI:11",
            "`laser`",
        ),
        (
            "Units/X.FBI",
            unit("X", 1, "").replace("UNITINFO", "UNITINF").into(),
            "X.FBI:1",
            "[UNITINFO]",
        ),
        ("Units/X.FBI", unit("X", 0, "").into(), "X.FBI:", "hp: `0`"),
        (
            "Units/X.FBI",
            unit("X", 1, "MaxVelocity=fast;").into(),
            "X.FBI:11",
            "not a number",
        ),
        (
            "cut.ccx",
            archive[..archive.len() - 9].to_vec(),
            "cut.ccx",
            "cut short",
        ),
    ];
    for (path, bytes, place, words) in cases {
        let sandbox = annihilation();
        sandbox.write(&format!("ta/{path}"), bytes);
        sandbox
            .fails(&["build", "ta", "--only", "csv"])
            .says(&[place, words]);
    }
}

#[test]
fn one_folder_may_hold_kingdoms_too() {
    let sandbox = annihilation();
    let knight =
        "[UNITINFO] { unitname=knight; name=Knight; side=ARA; maxdamage=9; buildcost=90; }";
    sandbox.write("ta/Units/knight.fbi", knight);
    assert_eq!(hit_points(&sandbox, &["ta"], "knight"), None);
    assert_eq!(sandbox.csv("out/csv/kingdoms/standard/units.csv").len(), 1);
    let question = ["versus", "kbot", "tank", "--data", "ta"];
    sandbox
        .fails(&question)
        .says(&["--game kingdoms", "--game total-annihilation"]);
    sandbox.ok(&[&question[..], &["--game", TA]].concat());
}

#[test]
fn a_copy_of_the_pack_reads_a_mod_with_other_folder_names() {
    let sandbox = annihilation();
    std::fs::rename(sandbox.path("ta/Units"), sandbox.path("ta/unitsE")).unwrap();
    std::fs::rename(sandbox.path("ta/weapons"), sandbox.path("ta/weaponE")).unwrap();
    sandbox.ok(&["init", "--pack", TA]);
    let definition = format!("raw_data/{TA}/game.toml");
    sandbox.edit(&definition, "units/*", "unitsE/*");
    sandbox.edit(&definition, "weapons/*", "weaponE/*");
    assert_eq!(
        hit_points(&sandbox, &["raw_data", "ta"], "kbot").unwrap(),
        "250"
    );
    sandbox
        .fails(&["init", "--pack", "annihilation"])
        .says(&["`Total Annihilation`"]);
}

/// Each pair is a class and an amount.
fn amounts(pairs: &[[i32; 2]]) -> Vec<Value> {
    let pairs = pairs.iter();
    pairs
        .map(|[class, amount]| json!({ "Class": class, "Amount": amount }))
        .collect()
}

fn soldier(id: u32, hp: u32, reload: f64, attacks: &[[i32; 2]], armours: &[[i32; 2]]) -> Value {
    json!({
        "ID": id, "LanguageNameId": 5000 + id, "HP": hp, "ReloadTime": reload, "Attack": 4,
        "Attacks": amounts(attacks), "Armours": amounts(armours), "Range": 0, "Speed": 1,
        "Cost": { "Food": 35, "Wood": 25 }, "TrainTime": 20, "LineOfSight": 4,
    })
}

fn write_empires(sandbox: &Sandbox, folder: &str, is_newer: bool, knight_hp: u32) {
    let units = json!({
        "1": soldier(1, 55, 3.0, &[[4, 4], [8, 11], [8, 11], [5, 25]], &[[1, 0], [4, 0]]),
        "2": soldier(2, knight_hp, 1.8, &[[4, 10]], &[[8, 0], [4, 2]]),
        "3": soldier(3, 50, 0.0, &[[4, 25]], &[[4, 0]]),
        "10": soldier(10, 30, 0.0, &[], &[[4, 0]]),
    });
    let data = if is_newer {
        let franks = json!({ "Unit": [1, 2], "name_string_id": 9 });
        json!({ "data": { "Unit": units }, "civs": { "Franks": franks } })
    } else {
        let franks =
            json!({ "units": [{ "age": 1, "id": 1 }], "unique": { "castleAgeUniqueUnit": 2 } });
        json!({
            "data": { "units": units },
            "techtrees": { "Franks": franks },
            "civ_names": { "Franks": "9" },
        })
    };
    sandbox.write(&format!("{folder}/data.json"), data.to_string());
    let pikeman = if is_newer { "14001" } else { "5001" };
    for (language, names) in [
        ("en", ["Tall<br>\nPikeman", "Knight", "Franks"]),
        ("br", ["Piqueiro", "Cavaleiro", "Francos"]),
    ] {
        let strings = json!({ pikeman: names[0], "5002": names[1], "9": names[2] });
        sandbox.write(
            &format!("{folder}/locales/{language}/strings.json"),
            strings.to_string(),
        );
    }
}

#[test]
fn age_of_empires_reads_both_layouts() {
    let sandbox = Sandbox::new();
    write_empires(&sandbox, "old", false, 100);
    write_empires(&sandbox, "new", true, 96);
    sandbox.ok(&["build", "old", "--only", "csv", "--strict"]);
    assert_eq!(
        result(&matchup(&sandbox, AOE, "1", "2")),
        "kills,5,12.000,loss"
    );
    assert_eq!(
        result(&matchup(&sandbox, AOE, "2", "1")),
        "kills,6,9.000,win"
    );
    assert_eq!(
        result(&matchup(&sandbox, AOE, "3", "1")),
        "untimed,,,unknown"
    );
    assert_eq!(
        result(&matchup(&sandbox, AOE, "10", "1")),
        "harmless,,,loss"
    );

    let report = sandbox
        .ok(&["diff", "old", "new", "--format", "json", "--lang", "pt-br"])
        .json();
    assert_eq!(duel_flips(&report), ["1 2 loss draw: 2.hp"]);
    let entities = report["entities"].as_array().unwrap();
    assert_eq!(
        entities
            .iter()
            .map(|entity| &entity["name"])
            .collect::<Vec<_>>(),
        ["Cavaleiro"]
    );
    for folder in ["old", "new"] {
        let answer = sandbox.ok(&["counter", "knight:2", "--side", "franks", "--data", folder]);
        assert!(answer.stdout.contains("Tall Pikeman"), "{}", answer.stdout);
    }
}

#[test]
fn a_shared_name_means_the_unit_that_most_factions_have() {
    let sandbox = Sandbox::new();
    write_empires(&sandbox, "game", false, 100);
    let names = json!({ "5001": "Pikeman", "5002": "Knight", "5003": "Knight", "9": "Franks" });
    sandbox.write("game/locales/en/strings.json", names.to_string());
    let versus = ["versus", "knight", "pikeman", "--data", "game", "--json"];
    assert_eq!(sandbox.ok(&versus).json()["units"][0]["id"], "2");

    // Now the Franks have both.
    let units = r#""units":[{"age":1,"id":1}"#;
    let more = format!(r#"{units},{{"age":1,"id":3}}"#);
    sandbox.edit("game/data.json", units, &more);
    sandbox.fails(&versus).says(&["use an id: 2, 3"]);
}

#[test]
fn each_has_its_wiki_with_its_method_in_both_languages() {
    let sandbox = annihilation();
    write_empires(&sandbox, "empires", true, 100);
    sandbox.write(
        "ta/unitpics/KBOT.PCX",
        b"\x89PNG, as far as its first bytes go",
    );
    sandbox.write(
        "wiki/statwright.toml",
        "[total-annihilation]\nportraits = true\n",
    );
    sandbox.ok(&["build", "wiki", "ta", "empires", "--strict"]);
    for (page, words) in [
        (format!("en/{TA}/method.html"), "Metal Maker"),
        (format!("pt-br/{TA}/method.html"), "quadros inteiros"),
        (format!("en/{TA}/units/kbot.html"), "kbot.png"),
        (format!("en/{AOE}/method.html"), "sum of all resources"),
        (format!("pt-br/{AOE}/method.html"), "todos os recursos"),
        (format!("pt-br/{AOE}/units/1.html"), "Piqueiro"),
        (format!("pt-br/{AOE}/units/1.html"), "Francos"),
    ] {
        assert!(
            sandbox.read(&format!("out/site/{page}")).contains(words),
            "{words} in {page}"
        );
    }
}

#[track_caller]
fn assert_expected_matchups(game: &str, input: &str) {
    let sandbox = Sandbox::new();
    sandbox.ok(&["build", &shared(input), "--only", "csv"]);
    let folder = format!("out/csv/{game}/matchups");
    let mut results = std::collections::HashMap::new();
    for name in sandbox.files(&folder).into_keys() {
        for row in sandbox.csv(&format!("{folder}/{name}")) {
            results.insert(
                [row["attacker"].clone(), row["defender"].clone()],
                result(&row),
            );
        }
    }
    for row in read_csv(shared(&format!("expected/{game}-matchups.csv"))) {
        assert_eq!(
            results[&[row["attacker"].clone(), row["defender"].clone()]],
            result(&row),
            "{row:?}"
        );
    }
}

#[test]
#[ignore = "needs ../shared"]
fn real_total_annihilation_matches_and_its_patch_flips_64_duels() {
    assert_expected_matchups(TA, "real/total-annihilation/game");
    let [game, patch] =
        ["game", "patch"].map(|name| shared(&format!("real/total-annihilation/{name}")));
    let flips = duel_flips(
        &Sandbox::new()
            .ok(&["diff", &game, "--with", &patch, "--format", "json"])
            .json(),
    );
    assert_eq!(flips.len(), 64);
    assert!(flips.iter().all(|flip| !flip.ends_with(": ")), "{flips:#?}");
}

#[test]
#[ignore = "needs ../shared"]
fn real_age_of_empires_matches() {
    assert_expected_matchups(AOE, "real/age-of-empires-2/2026-04");
}
