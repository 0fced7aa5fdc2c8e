//! A pack's pages. `tests/browser/pack.test.js` drives their scripts.

use super::{pack, skirmish};
use crate::support::Sandbox;

/// The words of a page of the built site, with one space between them.
fn text(sandbox: &Sandbox, page: &str) -> String {
    let html = sandbox.read(&format!("out/site/{page}"));
    let parts = html.split('<').filter_map(|part| part.split_once('>'));
    let words = parts.flat_map(|(_, text)| text.split_whitespace());
    words.collect::<Vec<_>>().join(" ")
}

#[track_caller]
fn assert_holds(whole: &str, parts: &[&str]) {
    for part in parts {
        assert!(whole.contains(part), "expected `{part}` in:\n{whole}");
    }
}

#[test]
fn a_row_has_its_figures_its_links_and_its_computed_rows() {
    let sandbox = skirmish();
    sandbox.ok(&["build", "pack", "--strict"]);
    assert_holds(
        &text(&sandbox, "en/skirmish/units/elf.html"),
        &[
            "Cost 3 No. 1 of 3 Attack 5 No. 1 of 3, tied Health 8 No. 3 of 3 Armour cloth",
            "Level Health 1 8 2 10 3 12",
            "Defender Hits Result Elf 2 Draw Knight 4 Loss Orc 3 Loss",
            "Attacker Defender Hits Result Elf Elf 2 Draw Knight Elf 2 Win",
        ],
    );
    assert_holds(
        &text(&sandbox, "pt-br/skirmish/units/elf.html"),
        &["13,333", "Derrota: 2"],
    );
    // Skirmish declares no reference: its formula `tables.armours[armour]` gives this one.
    let link = r#"skirmish/armours.html#row-cloth">cloth"#;
    assert_holds(
        &sandbox.read("out/site/en/skirmish/units/elf.html"),
        &[link],
    );
    assert_holds(
        &sandbox.read("out/site/en/skirmish/armours.html"),
        &[r#"id="row-cloth""#],
    );
    assert_holds(
        &text(&sandbox, "en/skirmish/formulas.html"),
        &["value = health * attack / cost", "function hits_to_kill"],
    );
    assert!(
        !sandbox
            .path("out/site/en/skirmish/units/token.html")
            .exists()
    );
}

const TRANSLATED: &str = r#"
title = { en = "Cards { \"of\" } $war", pt-br = "Cartas" }
summary = { en = "All the cards.", pt-br = "Todas as cartas." }
credit = "Made up for a test."

[tables.cards]
from = "cards.json"
key = "id"
name = { en = "name", pt = "nome" }
label = { en = "Cards", pt-br = "Baralho" }
labels = { speed = { en = "Pace", pt-br = "Ritmo" } }
units = { speed = { en = "steps", pt-br = "passos" } }
words = { rare = { en = "Rare", pt-br = "Rara" } }
references = { needs = "cards" }
list = ["speed"]
"#;

const CARDS: &str = r#"[
    {"id": "a", "name": "Ace", "nome": "Ás", "speed": 1.5, "rarity": "rare", "needs": ["b"]},
    {"id": "b", "name": "<b>Bard</b>", "speed": 2, "max_hp": 7, "bonus": {"fire": 0.5}}
]"#;

#[test]
fn labels_units_words_and_names_follow_the_language() {
    let sandbox = pack(TRANSLATED, &[("cards.json", CARDS)]);
    sandbox.ok(&["build", "pack", "--strict"]);
    assert_holds(
        &text(&sandbox, "pt-br/game/cards/a.html"),
        &[
            "Ás · Cartas",
            "Ritmo 1,5 passos",
            "Rara",
            "Made up for a test.",
        ],
    );
    assert_holds(
        &text(&sandbox, "pt-br/game/cards.html"),
        &["Nome Ritmo (passos) &lt;b&gt;Bard"],
    );
    assert_holds(
        &text(&sandbox, "en/game/cards/b.html"),
        &["Max HP 7", "Bonus Fire 0.5", "Name Pace (steps) Ace 1.5"],
    );
    assert_holds(
        &text(&sandbox, "en/index.html"),
        &["Cards { &quot;of&quot; } $war All the cards."],
    );
    assert_holds(&text(&sandbox, "pt-br/downloads.html"), &["Baralho"]);
    let index = sandbox.read("out/site/en/search-index.js");
    assert_holds(&index, &["game/cards/a.html", "Ace Ás"]);

    sandbox.edit("pack/game.toml", "units = { speed", "units = { sped");
    sandbox
        .fails(&["build", "pack"])
        .says(&["game.toml:14", "`speed`"]);
}

#[test]
fn odd_ids_and_empty_tables_get_pages_of_their_own() {
    let definition = r#"
[tables.index]
from = "rows.csv"
key = "id"
name = "name"

[tables.none]
over = { a = "index", b = "index" }
where = "false"
verdict = "same"
columns = { same = "a.id == b.id" }
"#;
    let rows = "id,name\n../CON,Twin\na b,Twin\nnameless,\n";
    let sandbox = pack(definition, &[("rows.csv", rows)]);
    sandbox.ok(&["build", "pack"]);
    let list = text(&sandbox, "en/game/index~.html");
    assert_holds(&list, &["nameless Twin (../CON) Twin (a b)"]);
    assert_eq!(sandbox.files("out/site/en/game/index~").len(), 3);
    assert_holds(
        &text(&sandbox, "en/game/none.html"),
        &["This table has no rows."],
    );
}

#[test]
fn two_tables_with_one_id_keep_their_notes_apart() {
    let definition = r#"
[tables.items]
from = "items.csv"
key = "id"
name = "name"

[tables.foes]
from = "foes.csv"
key = "id"
name = "name"
"#;
    let files = [
        ("items.csv", "id,name\n1,Potion 10\n2,Potion 9\n"),
        ("foes.csv", "id,name\n1,Rat\n"),
        ("statwright.toml", "format = 1\n"),
        ("notes/game/foes/1.md", "It bites."),
    ];
    let sandbox = pack(definition, &files);
    sandbox.ok(&["build", "pack", "--strict"]);
    assert_holds(&text(&sandbox, "en/game/foes/1.html"), &["It bites."]);
    assert!(!text(&sandbox, "en/game/items/1.html").contains("It bites."));
    assert_holds(
        &text(&sandbox, "en/game/items.html"),
        &["Potion 9 Potion 10"],
    );
}

#[test]
fn a_table_of_thousands_of_rows_keeps_its_pages_light() {
    let definition = r#"
[tables.sums]
over = { a = "1..100", b = "1..50" }
verdict = "sum"
columns = { sum = "a + b", ratio = "a / b" }
"#;
    let sandbox = pack(definition, &[]);
    sandbox.ok(&["build", "pack", "--only", "site"]);
    assert_holds(
        &text(&sandbox, "en/game/sums.html"),
        &["the first 300 of 5000 rows"],
    );
    for (name, bytes) in sandbox.files("out/site") {
        assert!(bytes.len() < 100_000, "{name} has {} bytes", bytes.len());
    }
}

#[test]
fn notes_pictures_history_and_check_work_as_for_any_game() {
    let sandbox = skirmish();
    sandbox.copy("pack", "pack/history/first");
    sandbox.edit("pack/units.csv", "Knight,5,4,12", "Knight,5,4,13");
    let settings = "format = 1\n[[history]]\nlabel = \"1.0\"\ninputs = [\"history/first\"]\n";
    sandbox.write("pack/statwright.toml", settings);
    sandbox.write("pack/notes/skirmish/knight.md", "Slow, but *sturdy*.");
    sandbox.write("pack/notes/skirmish/knight.png", "a picture");
    sandbox.ok(&["build", "pack", "--strict"]);
    let page = "en/skirmish/units/knight.html";
    assert_holds(&text(&sandbox, page), &["Slow, but sturdy", "12 → 13"]);
    assert_holds(&sandbox.read(&format!("out/site/{page}")), &["knight.png"]);

    sandbox.ok(&["check", "pack", "--strict"]);
    sandbox.edit("pack/armours.csv", "plate,2", "plate,3");
    sandbox.exits(1, &["check", "pack"]);
}
