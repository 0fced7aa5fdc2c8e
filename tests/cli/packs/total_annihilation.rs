//! The built-in pack for Total Annihilation. The small inputs here are made up.

use super::built_in::assert_expected_matchups;
use super::combat::{duel_flips, matchup, result};
use crate::hpi_writer::{Storage, version1_archive};
use crate::support::{Sandbox, shared};

pub(super) const TA: &str = "total-annihilation";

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
