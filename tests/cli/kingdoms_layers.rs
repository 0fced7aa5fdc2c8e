//! Which file defines each unit: archives, game folders, rule sets and mods.

use crate::hpi_writer::{STORAGES, Storage, archive};
use crate::support::{Run, Sandbox, shared};

/// A unit file, told apart from its other versions by its hit points.
pub(crate) fn unit(id: &str, hp: u32) -> String {
    let keys = format!("unitname={id};\nname=Unit {id};\nside=ara;\nmaxdamage={hp};");
    format!("[UNITINFO]\n{{\n{keys}\nbuildcost=100;\n}}\n")
}

/// Packs units given as a path, a date and hit points. Each unit's id is its file's name.
fn write_archive(sandbox: &Sandbox, path: &str, units: &[(&str, u32, u32)]) {
    let mut texts = Vec::new();
    for &(member, _, hp) in units {
        let name = member.rsplit('/').next().unwrap().to_lowercase();
        texts.push(unit(name.trim_end_matches(".fbi"), hp));
    }
    let mut files = Vec::new();
    for (&(member, date, _), text) in units.iter().zip(&texts) {
        files.push((member, date, text.as_bytes()));
    }
    // The form of storage must not matter, so it varies with the archive's name.
    sandbox.write(path, archive(&files, STORAGES[path.len() % STORAGES.len()]));
}

/// Writes loose units given as a path, an id and hit points. An empty id makes a mask.
fn with_units(files: &[(&str, &str, u32)]) -> Sandbox {
    let sandbox = Sandbox::new();
    for &(path, id, hp) in files {
        match id {
            "" => sandbox.write(path, ""),
            _ => sandbox.write(path, unit(id, hp)),
        }
    }
    sandbox
}

/// The ids and hit points of a built rule set, as in "a=1 b=2".
fn built_units(sandbox: &Sandbox, rule_set: &str) -> String {
    let path = format!("out/csv/kingdoms/{rule_set}/units.csv");
    let mut units = Vec::new();
    if sandbox.path(&path).exists() {
        for row in sandbox.csv(&path) {
            units.push(format!("{}={}", row["id"], row["hp"]));
        }
    }
    units.join(" ")
}

/// Builds, and compares each rule set with a list such as "a=1 b=2".
#[track_caller]
fn builds(sandbox: &Sandbox, arguments: &[&str], standard: &str, crusades: &str) -> Run {
    let run = sandbox.ok(&[&["build", "--only", "csv", "--force"], arguments].concat());
    assert_eq!(built_units(sandbox, "standard"), standard, "{}", run.stderr);
    assert_eq!(built_units(sandbox, "crusades"), crusades, "{}", run.stderr);
    run
}

#[test]
fn a_loose_file_wins_then_the_newest_member_then_the_first_archive() {
    let sandbox = with_units(&[("game/Units/A.FBI", "A", 1)]);
    write_archive(
        &sandbox,
        "game/Alpha.ufo",
        &[("units/c.fbi", 5, 9), ("units/e.fbi", 6, 1)],
    );
    write_archive(
        &sandbox,
        "game/beta.hpi",
        &[
            ("units/a.fbi", 9, 9),
            ("units/b.fbi", 4, 9),
            ("units/d.fbi", 5, 1),
        ],
    );
    let newer = [
        ("UNITS/B.FBI", 5, 1),
        ("UNITS/c.fbi", 5, 1),
        ("UNITS/d.fbi", 5, 9),
        ("UNITS/e.fbi", 5, 9),
    ];
    write_archive(&sandbox, "game/Gamma.HPI", &newer);
    builds(&sandbox, &["game"], "a=1 b=1 c=1 d=1 e=1", "").says(&[
        "1 file is shadowed and has no effect: units/c.fbi\n  --> game/Alpha.ufo",
        "shadowed by game/Gamma.HPI/UNITS/c.fbi, which has the same date, \
         in an archive that the game opens first",
        "shadowed by game/Units/A.FBI, which is a loose file",
    ]);
}

#[test]
fn the_games_own_patches_and_identical_copies_raise_no_warning() {
    let sandbox = Sandbox::new();
    write_archive(&sandbox, "game/data.hpi", &[("units/a.fbi", 1, 9)]);
    write_archive(&sandbox, "game/V3Rocket.hpi", &[("units/a.fbi", 3, 1)]);
    write_archive(&sandbox, "game/copy.ufo", &[("units/a.fbi", 2, 1)]);
    write_archive(
        &sandbox,
        "game/data/data.hpi",
        &[("units/a.fbi", 9, 9), ("units/b.fbi", 9, 9)],
    );
    write_archive(&sandbox, "game/map.kmp", &[("units/c.fbi", 9, 9)]);
    builds(&sandbox, &["game", "--strict"], "a=1", "")
        .says(&["1 archive in subfolders, as the game does: game/data/"]);
}

#[test]
fn unit_files_where_the_game_does_not_look_are_named_and_not_read() {
    let sandbox = with_units(&[
        ("game/a.fbi", "a", 9),
        ("game/old/units/a.fbi", "a", 9),
        ("game/units/a.fbi.txt", "a", 9),
    ]);
    write_archive(
        &sandbox,
        "game/data.hpi",
        &[("units/a.fbi", 1, 1), ("mymod/units/b.fbi", 1, 9)],
    );
    builds(&sandbox, &["game"], "a=1", "").says(&[
        "with no effect: game/a.fbi, game/old/units/a.fbi",
        "with no effect: game/data.hpi/mymod/units/b.fbi",
        "its name ends in `.txt`",
    ]);
}

#[test]
fn a_file_given_by_name_is_known_by_its_content() {
    let sandbox = with_units(&[("b.fbi.txt", "b", 2)]);
    write_archive(&sandbox, "download.bin", &[("unitscb/a.fbi", 1, 1)]);
    builds(
        &sandbox,
        &["download.bin", "b.fbi.txt", "--strict"],
        "",
        "a=1 b=2",
    );
}

#[test]
fn crusades_falls_back_to_standard_after_all_layering_unless_masked() {
    let sandbox = with_units(&[
        ("game/units/a.fbi", "a", 1),
        ("game/units/b.fbi", "b", 1),
        ("game/units/other-name.fbi", "c", 1),
        ("game/unitscb/a.fbi", "a", 2),
        ("game/unitscb/other-name.fbi", "", 0),
        ("mod/units/a.fbi", "a", 3),
        ("mod/units/b.fbi", "b", 3),
    ]);
    builds(&sandbox, &["game", "--strict"], "a=1 b=1 c=1", "a=2 b=1");
    builds(
        &sandbox,
        &["game", "mod", "--strict"],
        "a=3 b=3 c=1",
        "a=2 b=3",
    )
    .says(&[
        "mod: 2 replaced, 0 added\n",
        "no effect on the crusades rules: units/a.fbi\n",
    ]);
    builds(&sandbox, &["game/unitscb", "mod"], "a=3 b=3", "a=2 b=3")
        .says(&["warning: shadowed by unitscb/"]);
}

#[test]
fn loose_files_go_to_the_rule_sets_before_them_or_to_the_one_named() {
    let sandbox = with_units(&[
        ("game/units/a.fbi", "a", 1),
        ("game/UnitsCB/a.fbi", "a", 2),
        ("mods/mymod/x.fbi", "a", 3),
    ]);
    builds(&sandbox, &["mods/mymod"], "a=3", "");
    builds(&sandbox, &["mods/mymod", "--rules", "crusades"], "", "a=3");
    builds(&sandbox, &["game", "mods/mymod/", "--strict"], "a=3", "a=3")
        .says(&["\nmymod: 1 replaced, 0 added\n"]);
    builds(
        &sandbox,
        &["game", "mods/mymod", "--rules", "crusades"],
        "a=1",
        "a=3",
    );
    builds(
        &sandbox,
        &["game/UnitsCB/a.fbi", "mods/mymod/x.fbi"],
        "",
        "a=3",
    );
    sandbox
        .fails(&["build", "game", "--rules", "crusade"])
        .says(&["unknown rule set `crusade`", "standard or crusades"]);
}

#[test]
fn a_later_input_wins_whatever_its_dates_and_may_add_and_mask() {
    let sandbox = with_units(&[
        ("game/units/a.fbi", "a", 1),
        ("game/units/b.fbi", "b", 1),
        ("last/c.fbi", "c", 3),
    ]);
    let a = unit("a", 2);
    let c = unit("c", 2);
    let members = [
        ("units/a.fbi", 0, a.as_bytes()),
        ("units/b.fbi", 0, b""),
        ("units/c.fbi", 0, c.as_bytes()),
    ];
    sandbox.write("mod.ufo", archive(&members, Storage::Raw));
    builds(&sandbox, &["game", "mod.ufo", "--strict"], "a=2 c=2", "")
        .says(&["mod.ufo: 1 replaced, 1 added, 1 removed"]);
    builds(&sandbox, &["game", "mod.ufo", "last"], "a=2 c=3", "")
        .says(&["is shadowed by last/c.fbi, in a later input"]);
    builds(&sandbox, &["mod.ufo"], "a=2 c=2", "").says(&["no unit of its name for it to mask"]);
}

#[test]
fn an_empty_loose_file_masks_an_archives_member() {
    let sandbox = with_units(&[("game/units/b.fbi", "", 0)]);
    write_archive(
        &sandbox,
        "game/data.hpi",
        &[("units/a.fbi", 1, 1), ("units/b.fbi", 1, 1)],
    );
    builds(&sandbox, &["game", "--strict"], "a=1", "");
}

#[test]
fn a_skipped_override_takes_the_lower_unit_with_it_and_a_sound_one_mends_a_broken_base() {
    let sandbox = with_units(&[
        ("game/units/a.fbi", "a", 1),
        ("game/units/b.fbi", "b", 1),
        ("game/unitscb/b.fbi", "b", 2),
    ]);
    sandbox.write("fix/a.fbi", unit("a", 5));
    for (name, broken) in [
        ("renamed", unit("a", 0)),
        ("a", "[UNIT".into()),
        ("a", unit("a", 1).replace("=a;\n", "=a ")),
    ] {
        let path = format!("mod/{name}.fbi");
        sandbox.write(&path, broken);
        sandbox.fails(&["build", "game", &path]);
        builds(&sandbox, &["game", &path, "--keep-going"], "b=1", "b=2")
            .says(&["their errors: kingdoms/crusades/a, kingdoms/standard/a\n"]);
        builds(&sandbox, &["game", &path, "fix"], "a=5 b=1", "a=5 b=2");
    }
}

#[test]
#[ignore = "needs ../shared"]
fn real_archives_layer_by_date() {
    let sandbox = Sandbox::new();
    let archives = shared("real/kingdoms/archives");
    let run = sandbox.ok(&["build", "--only", "csv", &archives]);
    assert_eq!(sandbox.csv("out/csv/kingdoms/standard/units.csv").len(), 53);
    assert_eq!(
        sandbox.csv("out/csv/kingdoms/crusades/units.csv").len(),
        129
    );
    run.says(&[
        "is shadowed by",
        "Melees Stuck Fix.hpi/units/lifsaber.fbi, which has a newer date",
    ]);
}

#[test]
#[ignore = "needs ../shared"]
fn real_units_raise_no_warning() {
    for (folder, summary) in [
        ("unitscb", "127 units (crusades)"),
        ("2020", "92 units (crusades)"),
    ] {
        let folder = shared(&format!("real/kingdoms/{folder}"));
        Sandbox::new()
            .ok(&["check", "--inputs-only", "--strict", &folder])
            .says(&[summary]);
    }
}
