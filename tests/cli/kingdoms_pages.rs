//! The Kingdoms pages that read without JavaScript. The tests in `tests/browser/` drive the others.

use std::collections::{BTreeMap, BTreeSet};

use crate::support::{Row, Sandbox, repository, shared};

const PAGES: &str = "out/site/en/kingdoms/crusades";
const ENGLISH: &str = "format = 1\nlanguages = [\"en\"]\n";

fn write_unit(sandbox: &Sandbox, folder: &str, [id, name, side]: [&str; 3]) {
    let info = format!(
        "unitname={id};\nname={name};\nside={side};\nmaxdamage=900;\nbuildcost=100;\nbmcode=1;"
    );
    let weapon = "[WEAPON1]\n{\ntype=Melee;\nreloadtime=1;\n[DAMAGE]\n{\ndefault=100;\n}\n}";
    let file = format!(
        "raw_data/{folder}/{}.fbi",
        id.replace(|c: char| !c.is_alphanumeric(), "_")
    );
    sandbox.write(
        &file,
        format!("[UNITINFO]\n{{\n{info}\nsoundcategory=unread;\n}}\n{weapon}\n"),
    );
    sandbox.write("raw_data/statwright.toml", ENGLISH);
}

/// Each piece of `html` from an `open` to the next `close`, without them.
pub(crate) fn between<'a>(html: &'a str, open: &str, close: &str) -> Vec<&'a str> {
    html.split(open)
        .skip(1)
        .map(|rest| rest.split_once(close).unwrap().0)
        .collect()
}

/// The text of each `<td>`.
fn cells(row: &str) -> Vec<String> {
    let mut texts = Vec::new();
    for cell in between(row, "<td", "</td>") {
        texts.push(
            cell.split('<')
                .map(|part| part.split_once('>').unwrap().1)
                .collect(),
        );
    }
    texts
}

/// The marks of a row. `prefix` is `pair_` for those of both directions.
fn marks(row: &Row, prefix: &str) -> String {
    let mut marks = String::new();
    for (column, sign) in [("unconfirmed", '†'), ("partial", '*')] {
        if row[&format!("{prefix}{column}")] == "true" {
            marks.push(sign);
        }
    }
    marks
}

fn expected_time(row: &Row) -> String {
    let seconds = row["seconds"].trim_end_matches('0').trim_end_matches('.');
    match row["status"].as_str() {
        "kills" => format!("{seconds}{}", marks(row, "")),
        "untimed" => "Hurts not timed*".to_owned(),
        _ => "Cannot hurt".to_owned(),
    }
}

fn expected_verdict(row: &Row, column: &str) -> String {
    let word = match row[column].as_str() {
        "none" => "No fight".to_owned(),
        word => word[..1].to_uppercase() + &word[1..],
    };
    word + &marks(row, "pair_")
}

/// A figure from the row of whichever unit wins the verdict in the column `verdict`.
fn expected_figure(own: &Row, reverse: &Row, verdict: &str, column: &str) -> String {
    let winner = if own[verdict] == "loss" { reverse } else { own };
    if winner[column].is_empty() {
        return String::new();
    }
    format!("{}{}", winner[column], marks(own, "pair_"))
}

/// What a unit's page should say of a matchup, given its row in the tables and that of the reverse.
fn expected_cells(own: &Row, reverse: &Row) -> [String; 6] {
    [
        expected_verdict(own, "duel"),
        expected_verdict(own, "mana"),
        expected_figure(own, reverse, "mana", "mana_ratio"),
        expected_time(own),
        expected_time(reverse),
        expected_figure(own, reverse, "duel", "duel_hp_left"),
    ]
}

/// The stems and the ratios in the ranking with this id, on the page of the unit `own`.
fn ranking<'a>(page: &'a str, id: &str) -> Vec<(&'a str, &'a str)> {
    let section = between(page, &format!("id=\"{id}\""), "</section>")[0];
    let stems = between(section, "?units=own,", "&");
    stems
        .into_iter()
        .zip(between(section, "<b>", "</b>"))
        .collect()
}

fn unit_title(sandbox: &Sandbox, id: &str) -> String {
    let page = sandbox.read(&format!("{PAGES}/units/{id}.html"));
    between(&page, "<h1>", "</h1>")[0].to_owned()
}

/// Where the switch on a Crusades page leads, under the standard rules' folder.
fn standard_page_of(sandbox: &Sandbox, page: &str) -> String {
    let html = sandbox.read(&format!("{PAGES}/{page}.html"));
    let switch = between(&html, "aria-label=\"Rule set\"", "</nav>")[0];
    between(switch, "kingdoms/standard/", ".html")[0].to_owned()
}

/// Holds each unit's page to the tables, and returns how many rows that was.
fn check_against_tables(sandbox: &Sandbox) -> usize {
    let folder = "out/csv/kingdoms/crusades/matchups";
    let rows = sandbox
        .files(folder)
        .into_keys()
        .flat_map(|name| sandbox.csv(&format!("{folder}/{name}")));
    let table: BTreeMap<_, _> = rows
        .map(|row| ([row["attacker"].clone(), row["defender"].clone()], row))
        .collect();
    let mut checked = 0;
    for (name, page) in sandbox.files(format!("{PAGES}/units")) {
        let id = name.trim_end_matches(".html");
        let page = String::from_utf8(page).unwrap();
        assert!(
            !["NaN", "⟦", "undefined"]
                .iter()
                .any(|fault| page.contains(fault)),
            "{name}"
        );
        for row in between(&page, "<tr data-words=\"", "</tr>") {
            let other = row.split_once(' ').unwrap().0;
            let mut shown: Vec<_> = cells(row)[1..]
                .iter()
                .map(|cell| cell.replace([',', '‡', '§'], ""))
                .collect();
            // The battle is an estimate, with a table and a test of its own.
            shown.remove(2);
            let [own, reverse] =
                [[id, other], [other, id]].map(|key| &table[&key.map(str::to_owned)]);
            assert_eq!(shown, expected_cells(own, reverse), "{id} against {other}");
            checked += 1;
        }
    }
    assert_eq!(checked, table.len());
    checked
}

#[test]
fn every_matchup_on_a_units_page_is_the_tables_with_its_marks() {
    let sandbox = Sandbox::new();
    sandbox.copy(repository("raw_data/kingdoms"), "raw_data/kingdoms");
    sandbox.ok(&["build"]);
    assert!(check_against_tables(&sandbox) > 1000);
}

#[test]
#[ignore = "needs ../shared"]
fn real_units_pages_hold_the_tables_matchups() {
    let sandbox = Sandbox::new();
    sandbox.ok(&["build", &shared("real/kingdoms/unitscb")]);
    assert_eq!(check_against_tables(&sandbox), 127 * 127);
}

#[test]
fn rankings_go_by_ratio_and_leave_out_placeholder_costs() {
    let sandbox = Sandbox::new();
    for (id, cost) in [
        ("own", 100),
        ("cheap", 50),
        ("cheaper", 25),
        ("free", 10),
        ("dear", 300),
        ("twin", 100),
    ] {
        write_unit(&sandbox, "unitscb", [id, id, "ara"]);
        sandbox.edit(
            &format!("raw_data/unitscb/{id}.fbi"),
            "buildcost=100",
            &format!("buildcost={cost}"),
        );
    }
    sandbox.ok(&["build", "--only", "site"]);
    let page = sandbox.read(&format!("{PAGES}/units/own.html"));
    assert_eq!(
        ranking(&page, "counters"),
        [("cheaper", "4.000"), ("cheap", "2.000")]
    );
    assert_eq!(ranking(&page, "best-targets"), [("dear", "3.000")]);
    assert!(
        !sandbox
            .read(&format!("{PAGES}/units/free.html"))
            .contains("id=\"counters\"")
    );
    assert!(
        page.contains("unitscb/own.fbi")
            && page.contains("maxdamage = 900;")
            && !page.contains("unread")
    );
}

#[test]
fn a_hidden_unit_is_on_no_page_and_in_no_script() {
    let sandbox = Sandbox::new();
    for unit in [
        ["one", "Wall", "ara"],
        ["two", "Gate", "ara"],
        ["secret", "Wall", "zon"],
    ] {
        write_unit(&sandbox, "unitscb", unit);
    }
    sandbox.write(
        "raw_data/statwright.toml",
        format!("{ENGLISH}[kingdoms]\nhide = [\"SECRET\"]\n"),
    );
    sandbox.ok(&["build", "--only", "site"]);
    for (path, content) in sandbox
        .files("out/site")
        .into_iter()
        .filter(|(path, _)| !path.ends_with(".csv"))
    {
        let text = path.clone() + &String::from_utf8(content).unwrap();
        assert!(!text.contains("secret") && !text.contains("Zhon"), "{path}");
    }
    assert!(
        sandbox
            .read(&format!("{PAGES}/units/one.html"))
            .contains("<h1>Wall</h1>")
    );

    sandbox.edit(
        "raw_data/statwright.toml",
        "\"SECRET\"",
        "\"one\", \"two\", \"secret\"",
    );
    sandbox.ok(&["build", "--only", "site"]);
    assert!(
        sandbox
            .read(&format!("{PAGES}/index.html"))
            .contains("hide every unit")
    );
}

#[test]
fn namesakes_are_told_apart_by_side_and_then_by_id() {
    let sandbox = Sandbox::new();
    for unit in [
        ["a", "Wall", "ara"],
        ["b", "Wall", "ver"],
        ["c", "WALL", "ver"],
        ["d", "<b>", "<i>"],
    ] {
        write_unit(&sandbox, "unitscb", unit);
    }
    sandbox.ok(&["build", "--only", "site"]);
    assert_eq!(
        ["a", "b", "c", "d"].map(|id| unit_title(&sandbox, id)),
        ["Wall (Aramon)", "Wall (b)", "WALL (c)", "&lt;b&gt;"]
    );
    assert!(
        sandbox
            .read("out/site/en/search-index.js")
            .contains("Wall (Aramon)")
    );
    assert!(
        sandbox
            .files(PAGES)
            .into_values()
            .all(|page| !String::from_utf8(page).unwrap().contains("<I>"))
    );
}

#[test]
fn the_switch_between_rule_sets_keeps_a_unit_that_both_have() {
    let sandbox = Sandbox::new();
    write_unit(&sandbox, "units", ["both", "Both", "ara"]);
    write_unit(&sandbox, "unitscb", ["newer", "Newer", "cre"]);
    sandbox.ok(&["build", "--only", "site"]);
    let pages = [
        "units/both",
        "units/newer",
        "maps/ara/ara",
        "maps/cre/ara",
        "compare",
    ];
    assert_eq!(
        pages.map(|page| standard_page_of(&sandbox, page)),
        [
            "units/both",
            "index",
            "maps/ara/ara",
            "maps/ara/ara",
            "compare"
        ]
    );
}

#[test]
fn heat_maps_hold_each_pair_once_however_the_sides_are_sized() {
    let sandbox = Sandbox::new();
    for number in 0..64 {
        let side = if number < 50 {
            "ara".to_owned()
        } else {
            format!("s{number}")
        };
        write_unit(
            &sandbox,
            "unitscb",
            [&format!("u{number}"), &format!("Unit {number}"), &side],
        );
    }
    sandbox.ok(&["build", "--only", "site"]);
    let maps = sandbox.files(format!("{PAGES}/maps"));
    fn pairs(page: &[u8]) -> Vec<&str> {
        between(str::from_utf8(page).unwrap(), "?units=", "\"")
    }
    let all: Vec<_> = maps.values().flat_map(|page| pairs(page)).collect();
    assert_eq!(
        (all.len(), BTreeSet::from_iter(&all).len()),
        (64 * 64, 64 * 64)
    );
    // Two halves of the large side, ten small sides, and one group for the other four.
    assert_eq!(maps.len(), 13 * 13);
    assert_eq!(pairs(&maps["ara.2/~others.html"]).len(), 25 * 4);
}
