//! Every key of a unit counts in `diff`, and `import` keeps those that bear on play.

use crate::support::{Sandbox, repository, shared};

const PATH: &str = "game/unitscb/aralode.fbi";
/// A unit in the style of the game's own files, with keys of every kind.
const LODESTONE: &str = "\
[UNITINFO]
{
\tbuildcost = 280;
\tcopyright = Copyright the makers of this test;
\tcruisealt = 150;
\tmaxdamage = 3000;
\tmogriumincome = 10;
\tname = Lodestone;
\tobjectname = ARALODE;
\tside = ARA;
\tsoundclass = HUM;
\tunitname = ARALODE;
\t[AdjustJoy]
\t{
\t\tradius = 200;
\t}
}
[WEAPON1]
{
\taimtolerance = 1024;
\tmodel = spark;
\treloadtime = 2;
\ttype = Ballistic;
\tweaponvelocity = 530;
\t[DAMAGE] { default = 100; }
}
[EXPLODEAS]
{
\tweaponvelocity = 1000;
\t[DAMAGE] { default = 800; }
}
";

fn with_lodestone() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write(PATH, LODESTONE);
    sandbox
}

/// A snapshot by the first release in `old/`, and in `game/` the same units with more keys.
fn with_old_snapshot() -> Sandbox {
    let sandbox = Sandbox::new();
    let snapshot = repository("tests/fixtures/release-0.1.0/raw_data/kingdoms");
    sandbox.copy(&snapshot, "old");
    for (name, bytes) in sandbox.files(snapshot.join("unitscb")) {
        let more = "movementclass = GROUND2; cruisealt = 5; soundclass = HUM; side =";
        let text = String::from_utf8(bytes).unwrap().replace("side =", more);
        let text = text.replace("range =", "weaponvelocity = 9; aimtolerance = 8; range =");
        sandbox.write(&format!("game/unitscb/{name}"), text);
    }
    sandbox
}

#[track_caller]
fn tables_of(sandbox: &Sandbox, input: &str) -> Vec<(String, Vec<u8>)> {
    sandbox.ok(&["build", input, "--only", "csv", "--force"]);
    sandbox.files("out/csv/kingdoms").into_iter().collect()
}

#[test]
fn every_changed_key_is_listed_and_counts_as_a_change() {
    let sandbox = with_lodestone();
    for (old, new, expected) in [
        ("income = 10", "income = 25", "10 → 25"),
        ("cruisealt = 150", "cruisealt = 175", "cruisealt"),
        ("radius = 200", "radius = 250", "adjustjoy.radius"),
        ("aimtolerance = 1024", "aimtolerance = 512", "aimtolerance"),
        ("weaponvelocity = 1000", "weaponvelocity = 900", "900"),
        ("soundclass = HUM", "soundclass = BUZZ", "HUM → BUZZ"),
        ("model = spark;", "", "model"),
        ("side = ARA;", "side = ARA; ournewkey = 3;", "ournewkey"),
    ] {
        sandbox.write("mod/unitscb/aralode.fbi", LODESTONE.replace(old, new));
        let report = sandbox.exits(1, &["diff", "game", "mod", "--exit-code"]);
        for part in ["Lodestone", expected] {
            assert!(report.stdout.contains(part), "{new}: {}", report.stdout);
        }
    }
}

#[test]
fn another_spelling_of_a_key_or_a_number_is_no_change() {
    let sandbox = with_lodestone();
    let respelt = LODESTONE.replace("cruisealt = 150", "CruiseAlt=150.0");
    sandbox.write("mod/unitscb/aralode.fbi", respelt);
    sandbox.ok(&["diff", "game", "mod", "--exit-code"]);
}

#[test]
fn an_import_keeps_what_bears_on_play_and_no_art_sound_or_copyright() {
    let sandbox = with_lodestone();
    sandbox.ok(&["import", "game", "--strict"]);

    let snapshot = sandbox.read("raw_data/kingdoms/unitscb/aralode.fbi");
    assert!(snapshot.ends_with("// statwright snapshot, format 2\n"));
    for kept in [
        "mogriumincome = 10",
        "cruisealt = 150",
        "radius = 200",
        "aimtolerance",
    ] {
        assert!(snapshot.contains(kept), "{kept} is not in:\n{snapshot}");
    }
    for dropped in ["opyright", "objectname", "soundclass", "model"] {
        assert!(!snapshot.contains(dropped), "{dropped} is in:\n{snapshot}");
    }
    assert_eq!(tables_of(&sandbox, "raw_data"), tables_of(&sandbox, "game"));
    let report = sandbox.ok(&["diff", "raw_data", "game", "--exit-code"]);
    assert_eq!(report.stdout.matches("not compared").count(), 1);
}

#[test]
fn the_sample_is_its_own_snapshot() {
    let sandbox = Sandbox::new();
    let sample = repository("raw_data/kingdoms/unitscb");
    sandbox.ok(&["import", sample.to_str().unwrap(), "--strict"]);
    assert!(sandbox.files("raw_data/kingdoms/unitscb") == sandbox.files(sample));
}

#[test]
fn a_snapshot_of_a_newer_format_is_refused() {
    let sandbox = Sandbox::new();
    sandbox.write(
        PATH,
        format!("// statwright snapshot, format 3\n{LODESTONE}"),
    );
    let run = sandbox.fails(&["build", "game"]);
    run.says(&["has format 3; expected at most 2", "aralode.fbi:1\n"]);
}

#[test]
fn a_key_that_an_old_snapshot_never_kept_is_no_change() {
    let sandbox = with_old_snapshot();
    sandbox.copy("old/unitscb", "without-manifest/unitscb");
    sandbox.ok(&["build", "old", "--only", "csv", "-o", "built"]);
    for old in ["old", "without-manifest", "built"] {
        for versions in [[old, "game"], ["game", old]] {
            let report = sandbox.ok(&["diff", versions[0], versions[1], "--exit-code"]);
            let said = report.stdout.matches("not compared").count();
            assert_eq!(said, 1, "{}", report.stdout);
        }
    }
}

#[test]
fn a_key_that_an_old_snapshot_kept_is_still_compared() {
    let sandbox = with_old_snapshot();
    sandbox.edit("game/unitscb/arasword.fbi", "= 3000", "= 2500");
    let report = sandbox.ok(&["diff", "old", "game"]).stdout;
    assert!(report.contains("3000 → 2500"), "{report}");
    assert!(!report.to_lowercase().contains("ground2"), "{report}");

    let set = "zonlode.mogriumincome=5";
    sandbox.exits(1, &["diff", "old", "--set", set, "--exit-code"]);
}

#[test]
fn a_hand_written_file_with_few_keys_is_no_old_snapshot() {
    let sandbox = Sandbox::new();
    sandbox.copy(
        repository("tests/fixtures/faults/crusades-no-fallback"),
        ".",
    );
    sandbox.copy("game", "mod");
    sandbox.edit("mod/units/pikeman.fbi", "side =", "cruisealt = 5; side =");
    sandbox.exits(1, &["diff", "game", "mod", "--exit-code"]);
}

#[test]
fn a_hand_written_file_over_an_imported_one_is_no_old_snapshot() {
    let sandbox = Sandbox::with_sample();
    let path = "raw_data/kingdoms/unitscb/arasword.fbi";
    sandbox.write(path, crate::kingdoms_layers::unit("arasword", 5));
    sandbox.ok(&["build", "raw_data/kingdoms", "--only", "csv"]);
    let units = sandbox.csv("out/csv/kingdoms/crusades/units.csv");
    assert!(units.iter().all(|unit| unit["old_snapshot"] == "false"));
}

#[test]
fn an_explosion_with_no_type_has_none_in_the_tables_or_the_snapshot() {
    let sandbox = with_lodestone();
    sandbox.ok(&["import", "game"]);
    sandbox.ok(&["build", "--only", "csv"]);
    let explosion = &sandbox.csv("out/csv/kingdoms/crusades/explosions.csv")[0];
    assert_eq!(explosion["type"], "");
    assert_eq!(explosion["damage"], "800");
    let snapshot = sandbox.read("raw_data/kingdoms/unitscb/aralode.fbi");
    assert!(!snapshot.contains("melee"), "{snapshot}");
}

#[test]
fn a_bad_value_in_a_key_that_was_not_always_read_is_only_a_warning() {
    let sandbox = with_lodestone();
    sandbox.edit(PATH, "income = 10", "income = lots");
    let run = sandbox.ok(&["build", "game", "--only", "csv"]);
    run.says(&["warning: `mogriumincome = lots` is not a plain number"]);
    let units = sandbox.csv("out/csv/kingdoms/crusades/units.csv");
    assert_eq!(units[0]["income"], "");
}

#[test]
fn figures_above_the_games_bits_get_a_warning() {
    let sandbox = Sandbox::new();
    sandbox.copy(
        repository("tests/fixtures/faults/damage-above-65535"),
        "mod",
    );
    let check = ["check", "--inputs-only", "--strict", "mod"];
    sandbox.fails(&check).says(&[
        "only 16 bits of damage, so it cannot hold 70000",
        "only 15 bits of hit points, so it cannot hold 50000",
    ]);
    sandbox.ok(&["build", "mod", "--only", "csv"]);

    sandbox.edit("mod/units/titan.fbi", "70000", "65535");
    sandbox.edit("mod/units/wall.fbi", "50000", "32767");
    sandbox.ok(&check);
}

#[test]
#[ignore = "needs ../shared"]
fn real_archives_read_back_from_their_snapshot() {
    let sandbox = Sandbox::new();
    let archives = shared("real/kingdoms/archives");
    sandbox.ok(&["import", &archives]);
    sandbox.ok(&["check", "--inputs-only", "--strict"]);
    sandbox.ok(&["diff", "raw_data", &archives, "--exit-code"]);
}
