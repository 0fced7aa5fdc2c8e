//! Notes and their pictures.

use super::{WIZARD, assert_holds, assert_warns, small_project};

const NOTE: &str = "raw_data/notes/dnd/wizard.md";

#[test]
fn pictures_and_files_are_found_however_their_address_is_written() {
    let sandbox = small_project("");
    for name in ["map.png", "My Map.png", "rules.pdf"] {
        sandbox.write(&format!("raw_data/notes/dnd/{name}"), name);
    }
    sandbox.write("raw_data/notes/dnd/fighter.md", "Sturdy.");
    sandbox.write(
        NOTE,
        "![](./map.png) ![](my%20map.png) [big](map.png) [rules](rules.pdf#page=2)\n\
         [note](fighter.md) [page](fighter.html) [sum](../index.html?class=wizard) [up](../)\n",
    );
    sandbox.ok(&["build", "--strict"]);
    assert_holds(
        &sandbox.read(WIZARD),
        &[
            "src=\"../../../pictures/dnd/map.png\"",
            "src=\"../../../pictures/dnd/my~20map.png\"",
            "href=\"../../../pictures/dnd/map.png\">big",
            "href=\"../../../files/dnd/rules.pdf#page=2\"",
            "href=\"../../../en/dnd/classes/fighter.html\">note",
            "href=\"fighter.html\">page",
            "href=\"../index.html?class=wizard\"",
            "href=\"../../../en/dnd/index.html\">up",
        ],
    );
    assert_eq!(
        sandbox.read("out/site/pictures/dnd/my~20map.png"),
        "My Map.png"
    );
    assert_eq!(sandbox.read("out/site/files/dnd/rules.pdf"), "rules.pdf");
}

#[test]
fn a_dead_link_or_a_missing_picture_is_a_warning_with_its_line() {
    let sandbox = small_project("");
    sandbox.write(NOTE, "Fine.\n\n[gone](bard.html)\n![](map.png)\n");
    let parts = [
        "dead link: `bard.html`",
        "wizard.md:3",
        "missing picture",
        "wizard.md:4",
    ];
    assert_warns(&sandbox, &parts);
    assert_eq!(sandbox.ok(&["check"]).stderr.matches("warning:").count(), 2);
}

#[test]
fn a_note_runs_no_script_and_asks_nothing_of_other_hosts() {
    let sandbox = small_project("");
    sandbox.write(
        NOTE,
        "# Tip\n<b>x</b> [y](javascript:z) ![map](https://example.org/map.png)\n",
    );
    assert_warns(
        &sandbox,
        &["is on another host", "`javascript:z` is no web address"],
    );
    let expected = "<h3>Tip</h3>\n<p>&lt;b&gt;x&lt;/b&gt; <a href=\"#\">y</a> \
        <a href=\"https://example.org/map.png\">map</a></p>";
    assert_holds(&sandbox.read(WIZARD), &[expected]);
}

#[test]
fn a_file_that_no_page_shows_is_named_with_the_name_that_would_work() {
    let sandbox = small_project("[names.en.dnd]\nwizard = \"Mage\"");
    for name in [
        "dnd/mage.png",
        "dnd/wizard.pt_BR.md",
        "fighter.md",
        "dnd/wizard.de.md",
    ] {
        sandbox.write(&format!("raw_data/notes/{name}"), "Lost.");
    }
    assert_warns(
        &sandbox,
        &[
            "did you mean notes/dnd/wizard.png?",
            "did you mean notes/dnd/wizard.pt-br.md?",
            "did you mean notes/dnd/fighter.md?",
            "`de` is no language of this site",
        ],
    );
}

#[test]
fn notes_in_a_mod_show_once_it_has_settings() {
    let sandbox = small_project("");
    sandbox.write("mod/classes.csv", "class,hit_die\nWizard,d8\n");
    sandbox.write("mod/notes/dnd/wizard.md", "Tougher now.");
    let parts = ["mod/notes/dnd/wizard.md", "an empty statwright.toml in mod"];
    sandbox.ok(&["build", "raw_data", "mod"]).says(&parts);
    sandbox
        .fails(&["check", "raw_data", "mod", "--strict"])
        .says(&parts);

    sandbox.write("mod/statwright.toml", "");
    sandbox.ok(&["build", "raw_data", "mod", "--strict"]);
    assert_holds(&sandbox.read(WIZARD), &["Tougher now."]);
}
