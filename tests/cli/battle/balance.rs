//! The `balance` command.

use serde_json::json;

use super::*;
use crate::walkthrough::Walkthrough;

/// Blades of two factions. Each is worth about its cost, and none betters another.
fn even_game() -> Game {
    let game = Game::new();
    for (number, side) in (0..6).zip(["ARA", "VER"].into_iter().cycle()) {
        let keys = format!("{WALKS} side={side}; buildcost={};", 100 + 10 * number);
        let hp = (100 + 10 * number) * (100 + 10 * number) / 10;
        game.unit(&format!("blade{number}"), hp, &keys, &[SWORD]);
    }
    game
}

fn findings<'a>(report: &'a Value, kind: &str) -> Vec<&'a Value> {
    let all = report["findings"].as_array().unwrap().iter();
    all.filter(|finding| finding["kind"] == kind).collect()
}

#[test]
fn a_planted_unit_heads_the_report_and_is_ordinary_at_its_fair_cost() {
    let game = even_game();
    assert_eq!(findings(&game.ask("balance"), "strong"), [&Value::Null; 0]);

    let planted = "balance --set blade3.weapon1.damage.default=400";
    let first = &game.ask(planted)["findings"][0];
    assert_eq!(first["kind"], "strong");
    assert_eq!(first["unit"], "blade3");
    assert_eq!(first["losses"], 0);
    // By the square law, four times the damage is worth twice the cost, or 260. Where only
    // a few can strike at once it is worth more, but never four times as much.
    let fair_cost = number(&first["fair_cost"]);
    assert!((230.0..360.0).contains(&fair_cost), "{fair_cost}");

    let mended = game.ask(&format!("{planted} --set blade3.cost={fair_cost}"));
    let mut units = mended["units"].as_array().unwrap().iter();
    let blade = units.find(|row| row["unit"] == "blade3").unwrap();
    assert_eq!(blade["rating"], "ordinary");
    assert!((0.8..1.25).contains(&number(&blade["ratio"])), "{blade}");
}

#[test]
fn a_unit_is_bettered_only_by_one_of_its_faction_that_is_worse_in_nothing() {
    let game = Game::new();
    game.unit("plain", 1000, WALKS, &[SWORD])
        .unit("twin", 1000, WALKS, &[SWORD]);
    game.unit("slow", 3000, &WALKS.replace("=2;", "=1;"), &[SWORD]);
    game.unit("foreign", 3000, &format!("{WALKS} side=VER;"), &[SWORD]);
    let blunt = SWORD.replace("default=100;", "default=200; fort=0.1;");
    game.unit("blunt", 1000, WALKS, &[&blunt]);
    game.unit(
        "tower",
        1000,
        &format!("{STANDS} damagecategory=fort;"),
        &[BOW],
    );
    assert_eq!(
        findings(&game.ask("balance"), "bettered"),
        [&Value::Null; 0]
    );

    let report = game.ask("balance --set twin.cost=90 --set twin.weapon1.reloadtime=0.9");
    let expected =
        json!({ "kind": "bettered", "unit": "plain", "by": "twin", "ways": ["cost", "reload"] });
    assert_eq!(findings(&report, "bettered"), [&expected]);
}

#[test]
fn a_faction_with_only_blades_has_no_answer_to_a_flyer() {
    let game = even_game();
    game.unit("bird", 300, FLIES, &[BOW]);
    let report = game.ask("balance");
    let expected = json!({ "kind": "unanswered", "unit": "bird", "sides": ["ver"] });
    assert!(
        findings(&report, "unanswered").contains(&&expected),
        "{report}"
    );

    // Aramon has four units and Veruna three, and each side of the table mirrors the other.
    let [aramon, veruna] = [0, 1].map(|row| &report["factions"][row]);
    assert_eq!(aramon["wins"], veruna["losses"]);
    assert!(number(&aramon["wins"]) >= 3.0);
    let battles: f64 = ["wins", "losses", "close"]
        .map(|key| number(&aramon[key]))
        .iter()
        .sum();
    assert_eq!(battles, 12.0);
}

#[test]
fn figures_that_cannot_work_are_listed() {
    let game = even_game();
    let spell = format!("manapershot=1300; {BOW}");
    let odd = BOW
        .replace("reloadtime=1;", "reloadtime=1.333;")
        .replace("100;", "100; buri=2; orc=2;");
    game.unit(
        "dragon",
        300,
        &format!("{FLIES} maxmana=1000; damagecategory=orc;"),
        &[&spell, &odd],
    );
    let report = game.ask("balance");
    let all = report["findings"].as_array().unwrap();
    let faults: Vec<&Value> = all
        .iter()
        .filter(|finding| finding["slot"].is_number())
        .collect();
    assert_eq!(
        json!(faults),
        json!([
            { "kind": "unaffordable", "unit": "dragon", "slot": 1, "mana": 1300.0, "pool": 1000.0 },
            { "kind": "unknown_category", "unit": "dragon", "slot": 2, "category": "buri" },
            { "kind": "truncated_reload", "unit": "dragon", "slot": 2, "written": 1.333, "actual": 1.3 },
        ])
    );
}

#[test]
fn the_report_reads_plainly_in_both_languages() {
    let game = even_game();
    let command = "balance --data game --all --set blade3.weapon1.damage.default=400";
    let english = game.0.ok(&words(command)).stdout;
    let portuguese = game.0.ok(&words(&format!("{command} --lang pt-br"))).stdout;
    insta::assert_snapshot!(format!("{english}\n{portuguese}"));
}

#[test]
fn a_game_with_nothing_to_fight_still_gets_a_report() {
    let game = Game::new();
    game.unit("post", 100, STANDS, &[])
        .unit("blade", 100, WALKS, &[SWORD]);
    assert_eq!(game.ask("balance")["units"], json!([]));
    game.0.ok(&words("build game"));
}

#[test]
fn the_table_and_the_page_have_the_commands_findings() {
    let game = even_game();
    game.unit("ogre", 9000, WALKS, &[SWORD])
        .unit("secret", 8000, WALKS, &[SWORD]);
    game.0
        .write("game/statwright.toml", "[kingdoms]\nhide = [\"secret\"]\n");
    let fair_cost = number(&game.ask("balance")["findings"][0]["fair_cost"]);
    game.0.ok(&words("build game"));

    let rows = game.0.csv("out/csv/kingdoms/standard/balance.csv");
    let ogre = rows.iter().find(|row| row["id"] == "ogre").unwrap();
    assert_eq!(ogre["rating"], "strong");
    assert_eq!(ogre["fair_cost"], fair_cost.to_string());
    assert_eq!(ogre["no_answer_from"], "ver");

    let page = game.0.read("out/site/en/kingdoms/standard/balance.html");
    assert!(page.contains(&format!("ordinary ground unit at about {fair_cost}")));
    assert!(page.contains(&format!("<title>ogre: 100 → {fair_cost}</title>")));
    assert!(!page.contains("secret"));
}

#[test]
fn the_guide_for_modders_works() {
    let sandbox = Sandbox::new();
    sandbox.copy(repository("raw_data/kingdoms/unitscb"), "game/unitscb");
    sandbox.edit(
        "game/unitscb/arapal.fbi",
        "default = 750;",
        "default = 3000;",
    );
    Walkthrough::new(&sandbox)
        .replacing("C:/Games/Kingdoms", "game")
        .follow("docs/guides/balance.md");
}

#[test]
#[ignore = "needs ../shared"]
fn real_a_planted_unit_heads_the_report() {
    let archives = crate::support::shared("real/kingdoms/archives");
    let arguments = [
        "balance", "--json", "--rules", "crusades", "--data", &archives,
    ];
    for plant in [
        "arabow.weapon1.damage.default*=4",
        "araknigh.weapon1.damage.default*=4",
        // It then hardly loses, though its first estimate is near its cost.
        "vermer.weapon1.damage.default*=4",
        // A tower loses many battles even then.
        "zonglyph.weapon1.damage.default*=4",
    ] {
        let report = Sandbox::new()
            .ok(&[&arguments[..], &["--set", plant]].concat())
            .json();
        assert_eq!(
            report["findings"][0]["unit"],
            plant.split('.').next().unwrap()
        );
        assert_eq!(findings(&report, "unaffordable").len(), 4);
    }
}
