//! Live figures and embeds, and how `diff` names the pages whose figures a patch moves.

use super::{SETTINGS, assert_holds, small_project, unit_file};
use crate::support::{Sandbox, repository};

const GUIDE: &str = "raw_data/pages/guide.md";

/// An Ant of 1,250 hit points and a Bee of 12,000, each dealing 100 every 1.5 seconds.
fn insects() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write(SETTINGS, "");
    for (id, name, hp) in [("ant", "Ant", 1250), ("bee", "Bee", 12000)] {
        let file = unit_file(id, name, hp).replace("reloadtime=1;", "reloadtime=1.5;");
        sandbox.write(&format!("raw_data/units/{id}.fbi"), file);
    }
    sandbox
}

/// The page that `text` becomes in a language.
fn page(sandbox: &Sandbox, language: &str, text: &str) -> String {
    sandbox.write(GUIDE, text);
    sandbox.ok(&["build", "--only", "site"]);
    sandbox.read(&format!("out/site/{language}/pages/guide.html"))
}

#[test]
fn figures_are_in_the_readers_format_and_words() {
    let sandbox = insects();
    let text = "{{ unit(\"Bee\").hp }} | {{ matchup(\"ant\", \"bee\").seconds }} | \
        {{ unit('bee').hp / unit('ant').hp * 1 }} | {{ matchup('bee', 'ant').duel }} | \
        {{ unit('ant').side }} | {{ weapon('ant', 1).reload|fixed(2) }} | \
        {{ 'up' if matchup('bee', 'ant').duel == 'win' else 'down' }} | {{ unit('ant').flies }}";
    let english = page(&sandbox, "en", text);
    assert_holds(
        &english,
        &["12,000 | 178.5 | 9.6 | win | Aramon | 1.50 | up | no"],
    );
    let portuguese = sandbox.read("out/site/pt-br/pages/guide.html");
    assert_holds(
        &portuguese,
        &["12.000 | 178,5 | 9,6 | vitória | Aramon | 1,50 | up | não"],
    );
}

#[test]
fn a_figure_keeps_its_marks_through_arithmetic_and_the_page_explains_them() {
    let sandbox = insects();
    sandbox.write(SETTINGS, "[kingdoms]\nplaceholder_cost = 100");
    let reduced = "default=100;wasp=0.5;";
    sandbox.edit("raw_data/units/ant.fbi", "default=100;", reduced);
    sandbox.edit(
        "raw_data/units/bee.fbi",
        "side=",
        "damagecategory=wasp;side=",
    );
    let text = "{{ matchup('ant', 'bee').hits }} {{ unit('ant').cost * 2 }} \
        {{ matchup('bee', 'ant').hits }}.";
    assert_holds(
        &page(&sandbox, "en", text),
        &[
            "240<a class=\"mark\" href=\"#kingdoms-mark-unconfirmed\">†</a>",
            "200<a class=\"mark\" href=\"#kingdoms-mark-placeholder\">‡</a> 13.",
            "<p id=\"kingdoms-mark-unconfirmed\"><b>†</b>",
        ],
    );
}

#[test]
fn a_page_chooses_its_rule_set_and_a_note_follows_its_own_page() {
    let sandbox = insects();
    sandbox.write("raw_data/unitscb/ant.fbi", unit_file("ant", "Ant", 777));
    sandbox.write(
        "raw_data/notes/kingdoms/ant.md",
        "It has {{ unit('ant').hp }}.",
    );
    let text = "{{ unit('ant').hp }}, {{ unit('ant', rules='crusades').hp }}";
    assert_holds(&page(&sandbox, "en", text), &["1250, 777"]);
    let text = "+++\nrules = \"crusades\"\n+++\nOnly {{ unit('ant').hp }}";
    assert_holds(&page(&sandbox, "en", text), &["Only 777", "Crusades"]);
    for (rules, sentence) in [("standard", "It has 1250."), ("crusades", "It has 777.")] {
        let path = format!("out/site/en/kingdoms/{rules}/units/ant.html");
        assert_holds(&sandbox.read(&path), &[sentence]);
    }
}

#[test]
fn items_and_classes_have_figures_cards_and_comparisons() {
    let sandbox = small_project("");
    sandbox.copy(repository("raw_data/stoneshard"), "raw_data/stoneshard");
    let text = "{{ item('Dark Ale').net_thirst }}; {{ max_hp('wizard', 15, 18).hp }}\n\n\
        {{ card('ale') }}\n\nBefore {{ compare('wizard', 'fighter') }} after";
    assert_holds(
        &page(&sandbox, "en", text),
        &[
            "−3.5; 122",
            "<a href=\"../stoneshard/items/ale.html\">Dark Ale</a>",
            "<p>Before </p>",
            "Hit die</th><td class=\"num\">6</td><td class=\"num\">10</td>",
            "<p> after</p>",
        ],
    );
}

#[test]
fn a_table_is_filtered_sorted_and_cut_and_leaves_out_hidden_units() {
    let sandbox = insects();
    sandbox.write(SETTINGS, "[kingdoms]\nhide = [\"elk\"]");
    for (id, hp) in [("cat", 3000), ("dog", 50), ("elk", 30000)] {
        sandbox.write(&format!("raw_data/units/{id}.fbi"), unit_file(id, id, hp));
    }
    let text = "{{ table('units', side='Aramon', where='hp > 100', columns=['hp'], sort='-hp', \
        limit=2) }}";
    let row = "<tr><th scope=\"row\"><a href=\"../kingdoms/standard/units";
    let body = format!(
        "<tbody>\n{row}/bee.html\">Bee</a></th><td class=\"num\">12,000</td></tr>\n\
         {row}/cat.html\">cat</a></th><td class=\"num\">3000</td></tr>\n</tbody>"
    );
    assert_holds(&page(&sandbox, "en", text), &[&body]);

    sandbox.write(
        GUIDE,
        "{{ table('units', sied='ara') }}\n\n{{ table('units', side='arra') }}",
    );
    sandbox
        .fails(&["build"])
        .says(&["did you mean `side`", "no row of units has these values"]);
}

#[test]
fn a_table_of_pairs_leaves_out_what_its_filter_fixes_and_says_what_is_estimated() {
    let sandbox = insects();
    let text = "{{ table('matchups', defender='Ant') }}\n\n{{ table('battles', attacker='bee') }}";
    let html = page(&sandbox, "en", text);
    assert_eq!(html.matches(">Attacker</th>").count(), 1);
    assert_eq!(html.matches(">Defender</th>").count(), 1);
    assert_eq!(html.matches("<caption>An estimate").count(), 1);
}

#[test]
fn a_link_to_a_namesake_reads_plainly() {
    let sandbox = insects();
    let other = unit_file("zonant", "Ant", 100).replace("ARA", "ZON");
    sandbox.write("raw_data/units/zonant.fbi", other);
    let html = page(&sandbox, "en", "[[zonant]] and {{ unit('ant').name }}.");
    assert_holds(&html, &["units/zonant.html\">Ant</a> and Ant."]);
}

#[test]
fn a_pack_has_live_figures_in_its_own_words_and_can_be_released() {
    let sandbox = Sandbox::new();
    sandbox.write(SETTINGS, "");
    sandbox.write(
        "raw_data/pets.csv",
        "id,name,max_hp,diet\nrex,Rex,12.5,meat\n",
    );
    sandbox.write(
        "raw_data/game.toml",
        "format = 1\nid = \"zoo\"\n[tables.pets]\nfrom = \"pets.csv\"\nkey = \"id\"\n\
         name = \"name\"\nlabels = { max_hp = { en = \"Health\", pt-br = \"Vida\" } }\n\
         words = { meat = { en = \"Meat\", pt-br = \"Carne\" } }\n",
    );
    sandbox.ok(&["release", "1"]);
    sandbox.edit("raw_data/pets.csv", "12.5", "20.5");
    sandbox.ok(&["release", "2"]);
    let text = "[[Rex]]: {{ row('pets', 'Rex').max_hp }}, {{ row('pets', 'rex').diet }}\n\n\
        {{ card('rex') }}";
    assert_holds(
        &page(&sandbox, "pt-br", text),
        &["Rex</a>: 20,5, Carne", "<dt>Vida</dt>"],
    );
    let patch = sandbox.read("out/site/en/patches/after-1.html");
    assert_holds(&patch, &["Patch 2", "12.5 → <strong>20.5"]);
}

#[test]
fn diff_names_the_pages_and_notes_whose_figures_move() {
    let sandbox = insects();
    sandbox.write(GUIDE, "Intro.\n\n{{ matchup('bee', 'ant').hits }} hits.");
    sandbox.write("raw_data/pages/steady.md", "{{ unit('bee').hp }}");
    sandbox.write("raw_data/pages/list.md", "{{ table('units') }}");
    sandbox.write("raw_data/notes/kingdoms/bee.md", "{{ unit('ant').hp }}");
    let arguments = ["diff", "raw_data", "--set", "ant.maxdamage=2000"];
    let text = sandbox.ok(&arguments).stdout;
    assert_holds(
        &text,
        &[
            "pages/guide.md: line 3, matchup('bee', 'ant').hits: 13 → 20",
            "pages/list.md: line 1, table('units') changed",
            "notes/kingdoms/bee.md: line 1, unit('ant').hp: 1250 → 2000",
        ],
    );
    assert!(!text.contains("steady"));
    for format in ["markdown", "html"] {
        let report = sandbox
            .ok(&[&arguments[..], &["--format", format]].concat())
            .stdout;
        assert_holds(&report, &["pages/guide.md"]);
    }

    sandbox.write("game/units/bee.fbi", unit_file("bee", "Bee", 12000));
    let json = sandbox
        .ok(&["diff", "raw_data", "game", "--format", "json"])
        .json();
    assert_eq!(json["pages"][0]["file"], "notes/kingdoms/bee.md");
    assert_eq!(json["pages"][0]["is_lost"], true);
}
