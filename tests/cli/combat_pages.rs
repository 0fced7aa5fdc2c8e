//! What a combat game's pages say of battles, building, factions, categories and portraits.

use std::collections::BTreeSet;

use serde_json::json;

use crate::kingdoms_pages::between;
use crate::support::{Sandbox, repository};

const PAGES: &str = "out/site/en/kingdoms/crusades";
const TABLES: &str = "out/csv/kingdoms/crusades";
const SETTINGS: &str = "format = 1\nlanguages = [\"en\"]\n";
const SWORD: &str = "[WEAPON1]{type=Melee;reloadtime=2;range=300;[DAMAGE]{default=450;fort=0.75;}}";

/// Writes a unit of Aramon whose name is its id.
fn write_unit(sandbox: &Sandbox, id: &str, keys: &str, weapons: &str) {
    let info = format!("unitname={id};name={id};side=ara;maxdamage=900;buildcost=100;{keys}");
    let file = format!("raw_data/unitscb/{id}.fbi");
    sandbox.write(&file, format!("[UNITINFO]{{{info}}}\n{weapons}\n"));
}

/// A king who builds a keep and a well. The keep trains a soldier and a mason, who builds keeps.
fn small_faction() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("raw_data/statwright.toml", SETTINGS);
    write_unit(&sandbox, "king", "bmcode=1;workertime=20;", "");
    write_unit(
        &sandbox,
        "mason",
        "bmcode=1;workertime=10;buildtime=50;",
        "",
    );
    write_unit(
        &sandbox,
        "keep",
        "workertime=10;buildtime=600;damagecategory=fort;",
        "",
    );
    write_unit(&sandbox, "well", "mogriumincome=12;mogriumstorage=500;", "");
    let keys = "bmcode=1;maxvelocity=1.1;buildtime=90;healtime=0.375;";
    write_unit(&sandbox, "soldier", keys, SWORD);
    let menus = [
        "king/well",
        "king/keep",
        "keep/soldier",
        "keep/mason",
        "mason/keep",
    ];
    for (priority, path) in menus.iter().enumerate() {
        let line = format!("[Menu]{{Priority={priority};}}");
        sandbox.write(&format!("raw_data/canbuild/{path}.tdf"), line);
    }
    sandbox
}

/// A page's text, with single spaces in place of its tags.
fn text_of(html: &str) -> String {
    let pieces = html
        .split('<')
        .map(|piece| piece.split_once('>').map_or(piece, |(_, text)| text));
    let words: Vec<_> = pieces.flat_map(str::split_whitespace).collect();
    words.join(" ")
}

fn assert_says(sandbox: &Sandbox, page: &str, parts: &[&str]) {
    let text = text_of(&sandbox.read(&format!("{PAGES}/{page}.html")));
    for part in parts {
        assert!(text.contains(part), "{page} lacks `{part}`: {text}");
    }
}

#[test]
fn a_units_figures_are_in_a_players_units() {
    let sandbox = small_faction();
    sandbox.ok(&["build", "--only", "site"]);
    let soldier = [
        "Speed 33 px/s",
        "Damage a second 225",
        "Heals fully in 240 s",
        "Built by keep 9 s",
    ];
    assert_says(&sandbox, "units/soldier", &soldier);
    assert_says(
        &sandbox,
        "units/well",
        &["Mana income 12 per second", "Mana storage 500"],
    );
    // With no build menus, the faction's commonest building power stands in.
    std::fs::remove_dir_all(sandbox.path("raw_data/canbuild")).unwrap();
    sandbox.ok(&["build", "--only", "site"]);
    assert_says(
        &sandbox,
        "units/soldier",
        &["Built at a building power of 10 in 9 s"],
    );
    // A blade's 300 is only how far it looks.
    assert!(!text_of(&sandbox.read(&format!("{PAGES}/units/soldier.html"))).contains("300 px"));
}

#[test]
fn a_units_page_says_who_builds_it_and_what_it_builds_and_how_long_each_takes() {
    let sandbox = small_faction();
    sandbox.ok(&["build", "--only", "site"]);
    let parts = [
        "Built by king 30 s mason 60 s",
        "Builds soldier 9 s mason 5 s",
    ];
    assert_says(&sandbox, "units/keep", &parts);
}

#[test]
fn a_build_tree_shows_each_builder_once_though_they_build_each_other() {
    let sandbox = small_faction();
    sandbox.ok(&["build", "--only", "site"]);
    let page = sandbox.read(&format!("{PAGES}/factions/ara.html"));
    let nodes = between(&page, "<section style=\"--depth: ", "</section>");
    let nodes: Vec<_> = nodes
        .iter()
        .map(|node| text_of(&node.replacen("\">", " ", 1)))
        .collect();
    assert_eq!(
        nodes,
        ["0 king well keep", "1 keep soldier mason", "2 mason keep"]
    );
}

#[test]
fn a_category_page_lists_its_units_and_the_weapons_that_name_it() {
    let sandbox = small_faction();
    sandbox.ok(&["build", "--only", "site"]);
    let parts = [
        "1 unit",
        "keep 900 100",
        "soldier Aramon Weapon 1 0.75 450 337 †",
    ];
    assert_says(&sandbox, "categories/fort", &parts);
}

#[test]
fn portraits_show_in_lists_in_search_and_in_the_pickers() {
    let sandbox = small_faction();
    sandbox.write(
        "raw_data/anims/buildpic/soldier.jpg",
        b"\xff\xd8\xff\xe0 soldier",
    );
    sandbox.write(
        "raw_data/statwright.toml",
        format!("{SETTINGS}[kingdoms]\nportraits = true\n"),
    );
    sandbox.ok(&["build", "--only", "site"]);
    let portrait = "portraits/kingdoms/soldier.jpg";
    assert!(sandbox.path(&format!("out/site/{portrait}")).is_file());
    for page in [
        "units/soldier",
        "units/keep",
        "index",
        "factions/ara",
        "compare",
        "battle",
    ] {
        let html = sandbox.read(&format!("{PAGES}/{page}.html"));
        assert!(html.contains(portrait), "{page}");
    }
    assert!(
        sandbox
            .read("out/site/en/search-index.js")
            .contains(portrait)
    );
}

#[test]
fn a_borrowed_unit_is_marked_and_in_no_ranking() {
    let sandbox = Sandbox::new();
    sandbox.write("raw_data/statwright.toml", SETTINGS);
    write_unit(&sandbox, "own", "bmcode=1;", SWORD);
    let info = "unitname=lent;name=Lent;side=ara;maxdamage=9000;buildcost=100;bmcode=1;";
    sandbox.write(
        "raw_data/units/lent.fbi",
        format!("[UNITINFO]{{{info}}}\n{SWORD}"),
    );
    sandbox.ok(&["build", "--only", "site"]);
    assert_says(&sandbox, "units/lent", &["This unit is borrowed"]);
    assert_says(&sandbox, "units/own", &["Lent Borrowed Aramon Loss"]);
    assert_says(&sandbox, "index", &["Borrowed"]);
    let page = sandbox.read(&format!("{PAGES}/units/own.html"));
    for section in ["counters", "battle-counters"] {
        let html = between(&page, &format!("id=\"{section}\""), "</section>")[0];
        assert!(!html.contains("Lent"), "{section}");
    }
}

#[test]
fn each_units_page_has_the_tables_counters_and_battles() {
    let sandbox = Sandbox::new();
    sandbox.copy(repository("raw_data/kingdoms"), "raw_data/kingdoms");
    sandbox.write("raw_data/statwright.toml", SETTINGS);
    sandbox.ok(&["build"]);

    let mut on_pages = BTreeSet::new();
    for page in sandbox.files(format!("{PAGES}/units")).into_values() {
        let page = String::from_utf8(page).unwrap();
        for list in between(&page, "<ol>", "</ol>") {
            let links = between(list, "battle.html?", "\"");
            on_pages.extend(links.into_iter().map(|query| query.replace("&amp;", "&")));
        }
    }
    let mut in_table = BTreeSet::new();
    for row in sandbox.csv(&format!("{TABLES}/counters.csv")) {
        let [unit, units, counter, counters] =
            ["unit", "units", "counter", "counters"].map(|column| &row[column]);
        in_table.insert(format!("a={counter}:{counters}&b={unit}:{units}"));
    }
    assert!(in_table.len() > 50);
    assert_eq!(on_pages, in_table);

    for row in sandbox.csv(&format!("{TABLES}/battles/ara-ver.csv")) {
        let page = sandbox.read(&format!("{PAGES}/units/{}.html", row["attacker"]));
        let cell = format!(
            "data-key=\"{}\"><a href=\"../battle.html?a={}:{}&amp;b={}:{}\"",
            row["verdict"], row["attacker"], row["attackers"], row["defender"], row["defenders"]
        );
        assert!(page.contains(&cell), "{cell}");
    }
}

#[test]
fn a_keepers_page_embeds_a_card_a_comparison_and_a_battle() {
    let sandbox = small_faction();
    let calls = [
        "card('soldier')",
        "compare('soldier', 'keep')",
        "battle('soldier:3', 'keep:2, well:1', distance=200)",
    ];
    let text = calls.map(|call| format!("{{{{ {call} }}}}\n\n")).concat();
    sandbox.write("raw_data/pages/guide.md", format!("# Guide\n\n{text}"));
    sandbox.ok(&["build", "--only", "site"]);
    let html = sandbox.read("out/site/en/pages/guide.html");
    let text = text_of(&html);
    for part in [
        "soldier Aramon Hit points 900 Mana cost 100 Damage a second 225",
        "Build work 90 600",
        "One on one soldier wins †",
        "Battle Estimate 3 × soldier Wins 100%",
        "starting 200 px apart",
    ] {
        assert!(text.contains(part), "no `{part}` in {text}");
    }
    assert!(html.contains("battle.html?a=soldier:3&amp;b=keep:2,well:1&amp;distance=200"));

    sandbox.write(
        "raw_data/pages/guide.md",
        "{{ battle('soldier:501', 'keep') }}",
    );
    sandbox
        .fails(&["build", "--only", "site"])
        .says(&["guide.md:1", "500"]);
}

/// A unit of Age of Empires II with an attack in the classes 4 and 99.
fn empires_unit(id: u32) -> serde_json::Value {
    json!({
        "ID": id, "LanguageNameId": id, "HP": 50, "ReloadTime": 2, "Attack": 4, "Range": 0,
        "Attacks": [{ "Class": 4, "Amount": 4 }, { "Class": 99, "Amount": -3 }],
        "Armours": [{ "Class": 4, "Amount": 1 }],
        "Speed": 1, "Cost": { "Food": 35 }, "TrainTime": 20, "LineOfSight": 4,
    })
}

#[test]
fn where_factions_share_units_the_commonest_namesake_keeps_the_plain_name() {
    let sandbox = Sandbox::new();
    let units = json!({ "7": empires_unit(7), "8": empires_unit(8), "99": empires_unit(99) });
    let civs = json!({ "Franks": { "Unit": [7, 99] }, "Sicilians": { "Unit": [7, 8] } });
    let data = json!({ "data": { "Unit": units }, "civs": civs });
    let names = json!({ "7": "Pikeman", "8": "Pikeman", "99": "Rider" });
    sandbox.write("game/data.json", data.to_string());
    sandbox.write("game/locales/en/strings.json", names.to_string());
    sandbox.ok(&["build", "game", "--only", "site"]);

    let pages = "out/site/en/age-of-empires-2";
    let sicilians = text_of(&sandbox.read(&format!("{pages}/factions/sicilians.html")));
    assert!(sicilians.contains("Pikeman 50 35") && sicilians.contains("Pikeman (8) 50 35"));
    assert!(sicilians.contains("Age of Empires II") && !sicilians.contains("Rider"));
    // A class's number is no unit's id.
    let pikeman = text_of(&sandbox.read(&format!("{pages}/units/7.html")));
    assert!(pikeman.contains("Melee: 4 #99: −3"), "{pikeman}");
}

#[test]
fn a_replay_is_never_written_over_an_input() {
    let sandbox = small_faction();
    let input = "raw_data/unitscb/soldier.fbi";
    let before = sandbox.read(input);
    sandbox.fails(&["battle", "soldier", "vs", "keep", "--replay", input]);
    assert_eq!(sandbox.read(input), before);
}
