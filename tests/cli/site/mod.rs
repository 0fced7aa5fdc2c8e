//! The site as a whole: `check`, the keeper's own files, and the frame of every page.

mod check;
mod figures;
mod frame;
mod look;
mod notes;
mod pages;
mod release;

use crate::support::Sandbox;
use crate::walkthrough::Walkthrough;

const SETTINGS: &str = "raw_data/statwright.toml";
const WIZARD: &str = "out/site/en/dnd/classes/wizard.html";

/// A project of two classes, which is quick to build.
fn small_project(settings: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write(
        "raw_data/classes.csv",
        "class,hit_die\nWizard,d6\nFighter,d10\n",
    );
    sandbox.write(SETTINGS, settings);
    sandbox
}

/// A unit that deals 100 damage a second.
fn unit_file(id: &str, name: &str, hp: u32) -> String {
    format!(
        "[UNITINFO]{{unitname={id};name={name};side=ARA;maxdamage={hp};buildcost=100;\
         maxvelocity=1;bmcode=1;}}\n\
         [WEAPON1]{{name=Sword;type=melee;reloadtime=1;range=10;[DAMAGE]{{default=100;}}}}\n"
    )
}

/// Asserts that the project builds with a warning, and that both strict commands refuse it.
#[track_caller]
fn assert_warns(sandbox: &Sandbox, parts: &[&str]) {
    sandbox.ok(&["build"]).says(&["warning:"]).says(parts);
    sandbox.fails(&["build", "--strict"]).says(parts);
    sandbox.fails(&["check", "--strict"]).says(parts);
}

#[track_caller]
fn assert_holds(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "expected `{part}` in:\n{text}");
    }
}

#[test]
fn the_guides_for_keepers_work_as_written() {
    for guide in ["pages", "look", "releases"] {
        let sandbox = Sandbox::with_sample();
        // Only what the guides speak of is kept, since a whole site takes long to build.
        for folder in ["stoneshard", "dnd", "history"] {
            std::fs::remove_dir_all(sandbox.path(&format!("raw_data/{folder}"))).unwrap();
        }
        sandbox.write(SETTINGS, "languages = [\"en\"]\n");
        Walkthrough::new(&sandbox).follow(&format!("docs/guides/{guide}.md"));
    }
}
