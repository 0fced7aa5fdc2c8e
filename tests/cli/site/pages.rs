//! The keeper's own pages: their navigation, links, mentions and mistakes.

use super::{SETTINGS, WIZARD, assert_holds, assert_warns, small_project};
use crate::support::Sandbox;

const GUIDE: &str = "raw_data/pages/guide.md";
const PAGE: &str = "out/site/en/pages/guide.html";

#[test]
fn a_page_has_its_title_contents_pictures_and_neighbours() {
    let sandbox = small_project("");
    sandbox.write(
        GUIDE,
        "# First steps\n\nRoll.\n\n## Dice\n![d6](die.png)\n## Dice\n## Search\n",
    );
    sandbox.write(
        "raw_data/pages/guide.pt-br.md",
        "# Primeiros passos\n\nRole.",
    );
    sandbox.write("raw_data/pages/die.png", "picture");
    sandbox.write(
        "raw_data/pages/Magic/Low Levels.md",
        "[back](../guide.md) [[first steps]]",
    );
    sandbox.write("raw_data/pages/index.md", "Welcome, [[guide|friend]].");
    sandbox.ok(&["build", "--strict"]);
    assert_holds(
        &sandbox.read(PAGE),
        &[
            "<title>First steps ·",
            "<a href=\"#dice-1\">Dice</a>",
            "<h2 id=\"dice\">",
            "<h2 id=\"search-1\">",
            "src=\"../../pictures/pages/die.png\"",
            "pages/magic/low~20levels.html\">Low levels",
            "<meta name=\"description\" content=\"Roll.\">",
        ],
    );
    assert_holds(
        &sandbox.read("out/site/pt-br/pages/magic/low~20levels.html"),
        &[
            "pt-br/pages/guide.html\">back",
            "<a href=\"../../pages/guide.html\">Primeiros passos</a></p>",
        ],
    );
    let home = sandbox.read("out/site/en/index.html");
    assert_holds(
        &home,
        &[
            "Welcome, <a href=\"pages/guide.html\">friend</a>.",
            "pages/index.html",
        ],
    );
    assert_holds(
        &sandbox.read("out/site/en/search-index.js"),
        &["First steps", "Roll.", "Welcome"],
    );
}

#[test]
fn a_link_takes_a_name_or_an_id_and_its_entity_lists_what_mentions_it() {
    let sandbox = small_project("[names.pt-br.dnd]\nwizard = \"Mago\"");
    let text =
        "# Guide\n\n[[Mago]] `[[code]]` \\[[plain]] [[1]](#)\n\n|a|\n|-|\n|[[dnd/wizard|he]]|";
    sandbox.write(GUIDE, text);
    sandbox.write("raw_data/notes/dnd/fighter.md", "Guards the [[WIZARD]].");
    sandbox.ok(&["build", "--strict"]);
    let link = "<a href=\"../dnd/classes/wizard.html\">";
    let first = format!("{link}Wizard</a> <code>[[code]]</code> [[plain]] <a href=\"#\">[1]</a>");
    assert_holds(
        &sandbox.read(PAGE),
        &[&first, &format!("<td>{link}he</a></td>")],
    );
    assert_holds(
        &sandbox.read("out/site/pt-br/pages/guide.html"),
        &[&format!("{link}Mago</a>")],
    );
    assert_holds(
        &sandbox.read(WIZARD),
        &[
            "pages/guide.html\">Guide</a>",
            "fighter.html#note\">Notes on Fighter</a>",
        ],
    );
    assert!(
        !sandbox
            .read("out/site/en/dnd/classes/fighter.html")
            .contains("Mentioned in")
    );
}

#[test]
fn every_mistake_in_a_page_is_an_error_on_its_line() {
    let sandbox = small_project("");
    let lines = [
        "+++",
        "order = 1",
        "+++",
        "{{ class(\"wizard\").hit_die }} [[Wizzard]]",
        "[a](gone.md)",
        "![](gone.png)",
        "[b](#nowhere)",
        "{{ class(\"bard\").hit_die }}",
        "{{ class(\"wizard\").hit_dice }}",
        "{{ clas(\"wizard\").hit_die }}",
        "{{ class(“wizard”).hit_die }}",
        "{{ battle(\"wizard\", \"fighter\") }}",
    ];
    sandbox.write(GUIDE, lines.join("\n"));
    let run = sandbox.fails(&["check"]).says(&[
        "did you mean `Wizard`",
        "no heading `#nowhere`",
        "unknown class `bard`",
        "did you mean `hit_die`",
        "did you mean `class`",
        "straight quotes",
        "dnd has no battles",
        "9 errors",
    ]);
    for line in 4..=lines.len() {
        assert_holds(&run.stderr, &[&format!("guide.md:{line}\n")]);
    }
    sandbox.write(GUIDE, "+++\n\ntitel = \"x\"\n+++\n");
    sandbox
        .fails(&["build"])
        .says(&["guide.md:3", "did you mean `title`"]);
    assert!(!sandbox.path("out/site").exists());
}

#[test]
fn in_a_note_what_does_not_resolve_shows_as_typed() {
    let sandbox = small_project("");
    let text = "d{{ class(\"wizard\").hit_die }}, {{Infobox|a*b*}} and [[Old Wiki Page]]";
    sandbox.write("raw_data/notes/dnd/wizard.md", text);
    assert_warns(&sandbox, &["wizard.md:1", "Old Wiki Page", "Infobox"]);
    assert_holds(
        &sandbox.read(WIZARD),
        &["d6, {{Infobox|a*b*}} and [[Old Wiki Page]]"],
    );
}

#[test]
fn a_translation_that_no_language_uses_is_named() {
    let sandbox = small_project("");
    sandbox.write(GUIDE, "Text.");
    sandbox.write("raw_data/pages/guide.pt_BR.md", "Texto.");
    assert_warns(&sandbox, &["guide.pt_BR.md", "is called guide.pt-br.md"]);
}

#[test]
fn the_samples_guide_has_live_figures_and_gives_way_to_other_data() {
    let sandbox = Sandbox::with_sample();
    sandbox.write(SETTINGS, "languages = [\"en\", \"pt-br\"]");
    sandbox.ok(&["build", "--only", "site", "--strict"]);
    assert_holds(
        &sandbox.read("out/site/en/pages/trolls.html"),
        &["has 3514 hit points"],
    );

    std::fs::remove_dir_all(sandbox.path("raw_data/kingdoms")).unwrap();
    let run = sandbox.ok(&["build", "--only", "site", "--strict", "--force"]);
    run.says(&["Left out the optional page trolls"]);
    assert!(!sandbox.path("out/site/en/pages").exists());
}
