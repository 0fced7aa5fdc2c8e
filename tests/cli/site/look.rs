//! A wiki's own look, link previews, the 404 page and redirects.

use super::{SETTINGS, WIZARD, assert_holds, assert_warns, small_project};

const BRANDED: &str = r##"
title = { en = "The Tome", pt-BR = "O Tomo" }
base_url = "https://example.org/tome"
[site]
logo = "art/Logo.png"
stylesheet = "style.css"
edit_url = "https://github.com/owner/wiki/edit/main/raw_data"
menu = [{ label = { en = "Forum", pt-br = "Fórum" }, url = "https://example.org/forum" }]
footer = [{ label = "About", url = "pages/about.html" }]
[site.colours]
accent = "#8a1c1c"
header = "#fe0"
"##;

#[test]
fn the_settings_brand_every_page_with_no_template() {
    let sandbox = small_project(BRANDED);
    sandbox.write("raw_data/art/Logo.png", "logo");
    sandbox.write("raw_data/style.css", "h1 { color: red }");
    sandbox.write("raw_data/pages/About.md", "Us.");
    assert!(
        !sandbox
            .ok(&["build", "--strict"])
            .stderr
            .contains("Passed over")
    );
    assert_eq!(sandbox.read("out/site/assets/site-logo.png"), "logo");
    assert_holds(
        &sandbox.read("out/site/pt-br/dnd/classes/wizard.html"),
        &[
            "assets/site-logo.png\" alt=\"\">O Tomo</a>",
            "rel=\"icon\" href=\"../../../assets/site-logo.png\"",
            "href=\"../../../assets/site-stylesheet.css\"",
            "--accent:light-dark(#8a1c1c,",
            "--header:#ffee00;--on-header:#000000",
            "<a href=\"https://example.org/forum\">Fórum</a>",
            "<a href=\"../../pages/about.html\">About</a>",
            "og:image\" content=\"https://example.org/tome/assets/site-logo.png\"",
            "/new/main/raw_data/?filename=notes/dnd/wizard.md",
        ],
    );
    let about = sandbox.read("out/site/en/pages/about.html");
    assert_holds(
        &about,
        &[
            "/edit/main/raw_data/pages/About.md",
            "og:description\" content=\"Us.\"",
        ],
    );
    assert_holds(
        &sandbox.read("out/site/404.html"),
        &["https://example.org/tome/pt-br/index.html"],
    );
}

#[test]
fn a_mistake_in_the_look_is_an_error_on_its_line() {
    let sandbox = small_project(
        "[site]\nlogo = \"logo.pgn\"\nmenu = [{ label = \"A\", url = \"dnd/indx.html\" }]\n\
         colours = { accent = \"red;}body{display:none\" }\nedit_url = \"javascript:x\"\n",
    );
    sandbox.write("raw_data/logo.png", "logo");
    sandbox.fails(&["check"]).says(&[
        "did you mean `logo.png`",
        "statwright.toml:2",
        "did you mean `dnd/index.html`",
        "statwright.toml:3",
        "is no colour",
        "statwright.toml:4",
        "statwright.toml:5",
    ]);
}

#[test]
fn what_would_quietly_spoil_the_look_is_a_warning() {
    let sandbox = small_project("title = { pt = \"Tomo\" }\n[site]\nstylesheet = \"a.css\"");
    sandbox.write(
        "raw_data/a.css",
        "\n@import url('https://example.org/font.css');",
    );
    sandbox.write(
        "raw_data/templates/base.html",
        "{% block content %}{% endblock %}",
    );
    let parts = [
        "unknown language `pt`",
        "a.css:2",
        "does not use the settings under [site]",
    ];
    assert_warns(&sandbox, &parts);
}

#[test]
fn a_renamed_id_or_page_keeps_its_old_address() {
    let sandbox = small_project(
        "base_url = \"https://example.org\"\n\
         [redirects.dnd]\nmage = \"wizard\"\n[redirects.pages]\n\"old/intro\" = \"guide\"\n",
    );
    sandbox.write("raw_data/pages/guide.md", "Text.");
    sandbox.ok(&["build", "--strict"]);
    let mage = sandbox.read("out/site/pt-br/dnd/classes/mage.html");
    assert_holds(&mage, &["0; url=../../dnd/classes/wizard.html"]);
    assert_holds(
        &sandbox.read("out/site/en/pages/old/intro.html"),
        &["../../pages/guide.html"],
    );
    assert!(!sandbox.read("out/site/sitemap.xml").contains("mage"));

    sandbox.write(
        SETTINGS,
        "[redirects.dnd]\nwizard = \"fighter\"\nmage = \"wizrd\"\n",
    );
    assert_warns(
        &sandbox,
        &["`wizard` still has a page", "statwright.toml:3", "`wizrd`"],
    );
    assert_holds(&sandbox.read(WIZARD), &["<title>Wizard"]);
}
