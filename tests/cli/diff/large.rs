//! The matchups are compared in three ways for speed, and all must give one report.

use super::*;

const SIDES: [&str; 3] = ["ara", "tar", "zon"];

/// A unit whose figures follow from its number. Every fourth one fires two weapons.
fn numbered(number: u32, hp: u32, side: &str) -> String {
    let reload = format!("type=guided;reloadtime=1.{number};");
    let damage = format!("default={};fort=0.5;", 100 + number * 37 % 300);
    let weapons =
        vec![(reload.as_str(), damage.as_str()); 1 + usize::from(number.is_multiple_of(4))];
    unit(
        &format!("u{number}"),
        hp,
        50 + number * 53 % 400,
        &format!("side={side};"),
        &weapons,
    )
}

fn write_units(sandbox: &Sandbox, folder: &str, count: u32, hp: fn(u32) -> u32) {
    for number in 0..count {
        let file = numbered(number, hp(number), SIDES[number as usize % SIDES.len()]);
        sandbox.write(&format!("{folder}/u{number}.fbi"), file);
    }
}

#[test]
fn inputs_our_files_and_resaved_files_give_the_same_report() {
    let sandbox = Sandbox::new();
    for folder in ["old", "new"] {
        write_units(&sandbox, folder, 14, |number| 500 + number * 211 % 900);
    }
    sandbox.write("new/u1.fbi", numbered(1, 2000, "tar"));
    sandbox.write("new/u2.fbi", numbered(2, 300, "ver"));
    sandbox.write("new/u40.fbi", numbered(40, 700, "ara"));
    sandbox.edit("new/u4.fbi", "bmcode", "damagecategory=fort;bmcode");
    std::fs::remove_file(sandbox.path("new/u7.fbi")).unwrap();
    build_both(&sandbox);
    // Line ends that are not ours leave the files to the general comparison.
    for (name, bytes) in sandbox.files("b") {
        let text = String::from_utf8(bytes).unwrap();
        sandbox.write(&format!("resaved/{name}"), text.replace('\n', "\r\n"));
    }

    let general = report(&sandbox, &["a", "resaved"]);
    assert!(list(&general, "flips").len() > 10 && !list(&general, "moves").is_empty());
    for versions in [["old", "new"], ["a", "b"], ["a", "new"]] {
        let found = report(&sandbox, &versions);
        for key in ["flips", "moves", "tables"] {
            assert_eq!(found[key], general[key], "{key} of {versions:?}");
        }
    }
}

#[test]
fn an_edited_row_of_the_matchups_is_a_change_by_itself() {
    let sandbox = Sandbox::new();
    for folder in ["old", "new"] {
        write_units(&sandbox, folder, 2, |number| 100 + 9000 * number);
    }
    build_both(&sandbox);
    sandbox.edit(
        "b/csv/kingdoms/standard/matchups/ara-tar.csv",
        ",loss,",
        ",draw,",
    );
    let report = report(&sandbox, &["a", "b"]);
    assert_eq!(flip(&report, "duel", "u0", "u1").unwrap()["new"], "draw");
}

#[test]
#[ignore = "slow: it flips more than 20,000 verdicts"]
fn json_lists_every_flip_where_the_text_lists_only_some() {
    let sandbox = Sandbox::new();
    write_units(&sandbox, "old", 410, |number| 300 + 40 * number);
    write_units(&sandbox, "new", 410, |number| 17_000 - 40 * number);
    let report = report(&sandbox, &["old", "new"]);
    let flips = list(&report, "flips");
    let duels = flips.iter().filter(|flip| flip["kind"] == "duel").count();
    assert!(flips.len() > 20_000);

    let text = sandbox.ok(&["diff", "old", "new"]).stdout.replace(',', "");
    assert_holds(
        &text,
        &[&format!("Flipped: {duels} duels"), "too many to read"],
    );
    let mut accounted = text
        .lines()
        .filter(|line| line.starts_with("  now "))
        .count();
    for line in text.lines() {
        let more = line
            .strip_prefix("  and ")
            .and_then(|rest| rest.strip_suffix(" more"));
        accounted += more.map_or(0, |count| count.parse().unwrap());
    }
    accounted += text
        .lines()
        .filter(|line| line.starts_with("  is now even"))
        .count();
    assert_eq!(accounted, flips.len());
}
