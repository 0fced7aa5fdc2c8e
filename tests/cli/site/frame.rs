//! Downloads, the footer, and the links between patch notes and histories.

use super::{SETTINGS, assert_holds, small_project, unit_file};
use crate::support::{Sandbox, repository};

#[test]
fn downloads_describe_each_table_and_offer_the_reports() {
    let sandbox = Sandbox::new();
    sandbox.write("raw_data/units/a.fbi", unit_file("a", "Ant", 100));
    sandbox.write(
        "raw_data/templates/kingdoms/reports/my-list.csv",
        "\"a,b\",1.5,v1.2\n",
    );
    sandbox.ok(&["build", "--only", "site"]);
    assert_holds(
        &sandbox.read("out/site/pt-br/downloads.html"),
        &[
            "<h3>Confrontos</h3>",
            "<h3>Vitórias e derrotas</h3>",
            "<h3>My list</h3>",
            "downloads/kingdoms/standard/reports/wins-losses.csv",
            "download=\"kingdoms-standard-units.csv\"",
        ],
    );
    assert_eq!(
        sandbox.read("out/site/pt-br/downloads/kingdoms/standard/reports/my-list.csv"),
        "\u{feff}a,b;1,5;v1.2\n"
    );
}

#[test]
fn the_footer_of_a_sample_speaks_of_its_own_game() {
    let sandbox = Sandbox::new();
    for game in ["stoneshard", "dnd"] {
        sandbox.copy(
            repository(&format!("raw_data/{game}")),
            &format!("raw_data/{game}"),
        );
    }
    sandbox.ok(&["build", "--only", "site"]);
    let page = sandbox.read("out/site/en/stoneshard/index.html");
    assert_holds(&page, &["statwright build \"C:/Games/Stoneshard"]);
    assert!(!page.contains("Kingdoms"));
    assert!(
        !sandbox
            .read("out/site/en/dnd/index.html")
            .contains("C:/Games")
    );
}

#[test]
fn a_partial_version_lies_over_the_next_version_that_has_its_game() {
    let sandbox = small_project(
        "[[history]]\nlabel = \"1\"\ninputs = [\"history/1\"]\npartial = true\n\
         [[history]]\nlabel = \"2\"\ninputs = [\"history/2\"]\n",
    );
    sandbox.write("raw_data/units/a.fbi", unit_file("a", "Ant", 300));
    sandbox.write("raw_data/history/2/units/a.fbi", unit_file("a", "Ant", 200));
    sandbox.write("raw_data/history/1/units/a.fbi", unit_file("a", "Ant", 100));
    sandbox.write(
        "raw_data/history/1/classes.csv",
        "class,hit_die\nWizard,d4\n",
    );
    sandbox.ok(&["build", "--only", "site"]);
    let page = sandbox.read("out/site/en/patches/after-1.html");
    assert_eq!(page.matches("Changed: 1. Added: 0. Removed: 0.").count(), 2);
    assert_holds(&page, &["d4 → <strong>d6", "100 → <strong>200"]);
}

#[test]
fn patch_notes_and_a_units_history_link_to_the_very_place() {
    let sandbox = Sandbox::new();
    sandbox.write(
        SETTINGS,
        "[[history]]\nlabel = \"1\"\ninputs = [\"history\"]\npartial = true\n",
    );
    for number in 0..14 {
        let id = format!("u{number}");
        sandbox.write(
            &format!("raw_data/units/{id}.fbi"),
            unit_file(&id, &id, 500),
        );
    }
    sandbox.write("raw_data/history/units/u0.fbi", unit_file("u0", "u0", 100));
    sandbox.ok(&["build", "--only", "site"]);

    let patch = sandbox.read("out/site/en/patches/after-1.html");
    assert_holds(
        &patch,
        &[
            "units/u0.html#history-after-1\"",
            "id=\"kingdoms-standard-unit-u0\"",
        ],
    );
    let link = "patches/after-1.html#kingdoms-standard-unit-u0\">";
    let changed = sandbox.read("out/site/en/kingdoms/standard/units/u0.html");
    assert_holds(
        &changed,
        &["id=\"history-after-1\"", &format!("{link}and ")],
    );
    assert_holds(
        &sandbox.read("out/site/en/kingdoms/standard/units/u1.html"),
        &[link],
    );
}
