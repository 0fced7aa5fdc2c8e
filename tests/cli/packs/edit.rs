//! `edit` on a pack's text tables and TDF files.

use super::total_annihilation::annihilation;
use super::{pack, skirmish};
use crate::edit::assert_mod_equals_set;
use crate::hpi_writer::{Storage, version1_archive};
use crate::support::Sandbox;

const UNITS: &str = "[tables.units]\nfrom = \"units.csv\"\nkey = \"id\"\n";
const GUNS: &str = "\
[EMG]\r\n{\r\n\trange=180; // short\r\n\t[DAMAGE]\r\n\t{\r\n\t\tdefault=8;\r\n\t}\r\n}\r\n\
[LASER] { range=200; } [CANNON] { range=200; }\r\n";

/// A pack whose units share a weapon, with the weapons in an archive.
fn with_tdf_files() -> Sandbox {
    let definition = r#"
        [archives]
        hpi_version = 1
        order = ["*.hpi"]
        [tables.units]
        from = "units/*.fbi"
        path = "UNITINFO"
        key = "unitname"
        references = { weapon1 = "weapons" }
        [tables.weapons]
        from = "weapons/*.tdf"
        key = "weapon"
    "#;
    let sandbox = pack(
        definition,
        &[
            (
                "units/a.fbi",
                "[UNITINFO]{UnitName=A;Weapon1=EMG;MaxDamage=10;}",
            ),
            (
                "units/b.fbi",
                "[UNITINFO]{UnitName=B;Weapon1=EMG;MaxDamage=20;}",
            ),
        ],
    );
    let members = [("weapons/Guns.tdf", 0, GUNS.as_bytes())];
    let storage = Storage::Lz77 { scrambled: true };
    sandbox.write("pack/data.hpi", version1_archive(&members, storage, 0x7d));
    sandbox
}

#[test]
fn a_table_is_written_whole_and_gives_the_report_of_its_changes() {
    let sandbox = skirmish();
    let sets = ["--set", "knight.health+=1", "--set", "plate.block=3"];
    assert_mod_equals_set(&sandbox, "pack", &sets);
    let units = sandbox.read("pack/units.csv").replace(",12,", ",13,");
    assert_eq!(sandbox.read("mod/units.csv"), units);
    let armours = sandbox
        .read("pack/armours.csv")
        .replace("plate,2", "plate,3");
    assert_eq!(sandbox.read("mod/armours.csv"), armours);
}

#[test]
fn a_table_keeps_its_title_quotes_spaces_line_ends_and_decimal_commas() {
    let table =
        "\u{feff}My units\r\n\r\nid;note;speed\r\na;\"one;\r\ntwo\";0,5\r\nb;x; 2 \r\nc;\"y\";3";
    let sandbox = pack(UNITS, &[("units.csv", table)]);
    let sets = ["--set", "b.speed=1.25", "--set", "c.note=z"];
    assert_mod_equals_set(&sandbox, "pack", &sets);
    let expected = table.replace(" 2 ", " 1,25 ").replace("\"y\"", "\"z\"");
    assert_eq!(sandbox.read("mod/units.csv"), expected);
}

#[test]
fn a_row_that_a_later_input_replaces_is_left_out() {
    let sandbox = pack(UNITS, &[("units.csv", "id,hp\na,1\nb,2\n")]);
    sandbox.write("fix/units.csv", "id,hp\nb,5\n");
    sandbox.ok(&["edit", "pack", "fix", "--set", "a.hp=9", "-o", "mod"]);
    assert_eq!(sandbox.read("mod/units.csv"), "id,hp\na,9\n");
}

#[test]
fn an_edited_copy_of_a_built_table_changes_its_source() {
    let sandbox = skirmish();
    sandbox.ok(&["build", "pack", "--only", "csv"]);
    let built = sandbox.read("out/csv/skirmish/units.csv");
    sandbox.write("copy.csv", built.replace("5,4,12,", "5,4,13,"));
    sandbox.ok(&["edit", "pack", "--from", "copy.csv", "-o", "mod"]);
    let units = sandbox.read("pack/units.csv").replace(",12,", ",13,");
    assert_eq!(sandbox.read("mod/units.csv"), units);
}

#[test]
fn tdf_files_are_edited_from_archives_and_a_shared_weapon_changes_once() {
    let sandbox = with_tdf_files();
    let mut sets = Vec::new();
    for set in [
        "units.*.weapon1.range*=2",
        "emg.damage.default+=2",
        "cannon.range=300",
        "b.maxdamage=25",
    ] {
        sets.extend(["--set", set]);
    }
    assert_mod_equals_set(&sandbox, "pack", &sets);
    let guns = GUNS
        .replace("=180", "=360")
        .replace("=8;", "=10;")
        .replace("[CANNON] { range=200", "[CANNON] { range=300");
    assert_eq!(sandbox.read("mod/weapons/Guns.tdf"), guns);
    assert!(sandbox.read("mod/units/b.fbi").ends_with("MaxDamage=25;}"));
    assert!(!sandbox.path("mod/units/a.fbi").exists());
}

#[test]
fn a_combat_packs_units_and_weapons_are_edited_in_the_words_of_their_tables() {
    let sandbox = annihilation();
    sandbox.write("units.csv", "id,hp,metal\ntank,300,\n");
    sandbox.write("weapons.csv", "unit,slot,damage,reload\nkbot,1,9,0.5\n");
    let from = ["--from", "units.csv", "--from", "weapons.csv"];
    sandbox.ok(&[&["edit", "ta", "-o", "mod"], &from[..]].concat());

    let tank = sandbox.read("ta/Units/TANK.FBI").replace("=265;", "=300;");
    assert_eq!(sandbox.read("mod/units/TANK.FBI"), tank);
    let weapons = sandbox.read("ta/weapons/all.tdf");
    let weapons = weapons.replace("=8;", "=9;").replace("=.41;", "=0.5;");
    assert_eq!(sandbox.read("mod/weapons/all.tdf"), weapons);

    let sets = ["--set", "tank.hp=300", "--set", "kbot.weapon1.damage*=2"];
    assert_mod_equals_set(&sandbox, "ta", &sets);
}

#[test]
fn other_sources_are_refused() {
    let definition = UNITS.replace("csv", "json");
    let sandbox = pack(&definition, &[("units.json", r#"[{"id": "a", "hp": 1}]"#)]);
    let run = sandbox.fails(&["edit", "pack", "--set", "a.hp=2", "-o", "mod"]);
    run.says(&["`edit` cannot write .json files", "pack/units.json"]);

    let sandbox = with_tdf_files();
    sandbox.ok(&["import", "pack"]);
    let run = sandbox.fails(&["edit", "raw_data", "--set", "a.maxdamage=2", "-o", "mod"]);
    run.says(&["this is a snapshot"]);
    assert!(!sandbox.path("mod").exists());
}
