//! What is said about unit files and archives that are damaged, doubtful or too large.

use insta::assert_snapshot;

use crate::hpi_writer::{Storage, archive};
use crate::kingdoms_layers::unit;
use crate::support::{Sandbox, shared};

/// A file that never changes, so that the lines in the messages do not either. With the comment
/// it counts as written by hand.
const SWORDSMAN: &str = concat!(
    include_str!("../fixtures/release-0.1.0/raw_data/kingdoms/unitscb/arasword.fbi"),
    "// The end\n"
);
const CHECK: [&str; 3] = ["check", "--inputs-only", "mod"];

/// A file in `mod/` for each change to the Swordsman, as a unit of its own.
fn with_changes(changes: &[(&str, &str)]) -> Sandbox {
    let sandbox = Sandbox::new();
    for (index, (old, new)) in changes.iter().enumerate() {
        assert!(SWORDSMAN.contains(old), "{old}");
        let id = format!("u{index:02}");
        sandbox.write(
            &format!("mod/{id}.fbi"),
            SWORDSMAN.replacen(old, new, 1).replace("arasword", &id),
        );
    }
    sandbox
}

#[test]
fn bad_figures() {
    let sandbox = with_changes(&[
        ("3000", "NaN"),
        ("3000", "-5"),
        ("3000", "99999999999999999999"),
        ("3000", "3.000"),
        ("3000", "2500.5"),
        ("3000", ""),
        ("285", "1,285"),
        ("285", "\"285\""),
        ("1.7", "1,7"),
        ("1.7", "0"),
        ("1.7", "1e999"),
        ("360", "-1"),
        ("360", "−360"),
        ("fort = 0.5", "fort = 9999999"),
        ("bmcode = 1", "bmcode = yes"),
        ("tier1", "“tier1”"),
        ("reloadtime", "reloadtme"),
        ("[DAMAGE]", "[ARMOUR]"),
        ("tier1;", "tier1 canfly = 1;"),
    ]);
    assert_snapshot!(sandbox.fails(&CHECK).stderr);
}

#[test]
fn bad_syntax() {
    let sandbox = with_changes(&[
        ("[UNITINFO]", "My new unit\n[UNITINFO]"),
        ("[UNITINFO]", "[UNITINFO"),
        ("side = ara", "side: ara"),
        ("}\n", ""),
        ("}\n", "}\n}\n"),
        ("range", "/* range"),
        ("[UNITINFO]", "[SIDEDATA]"),
        ("[WEAPON1]", "[UNITINFO]"),
        ("buildcost", "BuildCostMetal"),
        ("bmcode = 1", "Weapon2=EMG"),
        ("Swordsman", "Swords\0man"),
        ("unitname = arasword", "unitname = U00"),
    ]);
    assert_snapshot!(sandbox.fails(&CHECK).stderr);
}

#[test]
fn doubtful_files() {
    let sandbox = with_changes(&[
        ("3000;", "3000"),
        ("3000;", "3000;\nMaxDamage = 2500;"),
        (
            "3000;",
            "3000; maxdamage = 3000.0;; roadmultplier = 1; builduptime = 2; [range] { }",
        ),
        ("damagecategory", "damagecatagory"),
        ("range = 50", "no_air_weapon = 1"),
        ("range = 50", "damagetype = paralyser"),
        ("melee", "Laser"),
        ("[WEAPON1]", "[WEAPON4]"),
        ("[WEAPON1]", "[WEAPON1] { }\n[WEAPON1]"),
        ("bmcode = 1;", "[WEAPON2] { }"),
        ("side = ara;", ""),
        ("tier1", "stalwort"),
        ("factory", "factroy"),
    ]);
    assert_snapshot!(sandbox.ok(&CHECK).stderr);
}

#[test]
fn bad_archives_stop_even_a_build_that_keeps_going() {
    let sandbox = Sandbox::new();
    let whole = archive(
        &[("units/a.fbi", 0, SWORDSMAN.as_bytes())],
        Storage::Zlib { scrambled: true },
    );
    let mut damaged = whole.clone();
    damaged[60] ^= 1;
    sandbox.write("damaged.hpi", damaged);
    sandbox.write("mod/cut.hpi", &whole[..whole.len() / 2]);
    sandbox.write("mod/classic.ccx", b"HAPI\0\0\x01\0");
    sandbox.write("mod/saved.hpi", b"HAPIBANK");
    sandbox.write("mod/empty.ufo", b"");
    sandbox.write("several/a/a.hpi", &whole);
    sandbox.write("several/b/b.hpi", &whole);
    sandbox.write("sound.fbi", SWORDSMAN);
    let run = sandbox.fails(&[
        "build",
        "--keep-going",
        "sound.fbi",
        "damaged.hpi",
        "mod",
        "several",
    ]);
    assert_snapshot!(run.stderr);
}

#[test]
fn a_file_saved_any_way_gives_the_same_tables() {
    let text = SWORDSMAN.replace("Swordsman", "Espadachão");
    let windows = text.replace('\n', "\r\n");
    let forms = [
        text.clone().into_bytes(),
        format!("\u{feff}{windows}").into_bytes(),
        format!("\u{feff}{windows}")
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect(),
        encoding_rs::WINDOWS_1252.encode(&windows).0.into_owned(),
        text.replace(['\n', '\t'], "")
            .replace(" = ", "=")
            .into_bytes(),
        text.replace("= 0.5", "= +.50")
            .replace("melee", "MELEE")
            .replace("fort", "Fort")
            .replace(" =", "\u{a0}=")
            .into_bytes(),
    ];
    let sandbox = Sandbox::new();
    let tables = forms.map(|bytes| {
        sandbox.write("mod/a.fbi", bytes);
        sandbox.ok(&["build", "mod", "--only", "csv", "--strict"]);
        sandbox.files("out/csv")
    });
    assert!(tables.iter().all(|other| *other == tables[0]));
    assert_eq!(
        sandbox.csv("out/csv/kingdoms/standard/units.csv")[0]["name"],
        "Espadachão"
    );
}

/// Writes an archive of `number` unit files, each with the text that `content` gives its index.
fn write_many(sandbox: &Sandbox, number: usize, content: impl Fn(usize) -> String) {
    let paths: Vec<String> = (0..number)
        .map(|index| format!("units/u{index}.fbi"))
        .collect();
    let texts: Vec<String> = (0..number).map(content).collect();
    let mut files = Vec::new();
    for (path, text) in paths.iter().zip(&texts) {
        files.push((path.as_str(), 0, text.as_bytes()));
    }
    sandbox.write("mod/many.hpi", archive(&files, Storage::Raw));
}

#[test]
fn each_limit_is_a_refusal_that_names_it() {
    let sandbox = Sandbox::new();
    write_many(&sandbox, 5000, |index| unit(&format!("u{index}"), 1));
    sandbox.ok(&CHECK).says(&["5000 units"]);
    let too_many = ["the standard rules have 5001 units; expected at most 5000"];
    sandbox.write("mod/units/one-more.fbi", SWORDSMAN);
    sandbox.fails(&CHECK).says(&too_many);
    sandbox
        .fails(&["check", "mod/many.hpi", "mod/units"])
        .says(&too_many);
    write_many(&sandbox, 30_000, |_| String::new());
    sandbox.fails(&CHECK).says(&["more than 30000 unit files"]);
    write_many(&sandbox, 65, |_| " ".repeat(1 << 20));
    sandbox
        .fails(&CHECK)
        .says(&["expected at most 64 MiB in all"]);
    write_many(&sandbox, 1, |_| " ".repeat((1 << 20) + 1));
    sandbox.write("mod/units/one-more.fbi", " ".repeat((1 << 20) + 1));
    let too_large = "this file is too large; expected at most 1 MiB\n  --> mod/";
    sandbox.fails(&CHECK).says(&[
        &format!("{too_large}many.hpi/units/u0.fbi"),
        &format!("{too_large}units/one-more"),
    ]);
}

#[test]
#[ignore = "needs ../shared"]
fn real_classic_files_go_to_their_own_game() {
    let [archive, unit] =
        ["units.ccx", "ARMPW.FBI"].map(|name| shared(&format!("real/kingdoms/classic-ta/{name}")));
    let sandbox = Sandbox::new();
    sandbox
        .ok(&["import", &archive])
        .says(&["Read total-annihilation: 278 units"]);
    sandbox
        .fails(&["import", &unit])
        .says(&["ARMPW.FBI:", "`EMG` is not in the table `weapons`"]);
}
