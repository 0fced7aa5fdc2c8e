//! Whatever a command ignores, skips or overrules, it says.

use crate::support::Sandbox;

#[test]
fn between_still_compares_the_games_that_have_no_rule_sets() {
    let sandbox = Sandbox::with_sample();
    sandbox.copy("raw_data", "new");
    sandbox.edit("new/dnd/classes.csv", "Wizard,d6", "Wizard,d8");
    let between = ["--between", "crusades,crusades", "--exit-code"];
    let run = sandbox.exits(1, &[&["diff", "raw_data", "new"], &between[..]].concat());
    assert!(run.stdout.contains("d6 → d8"), "{}", run.stdout);
    sandbox
        .fails(&[&["diff", "raw_data/dnd", "new/dnd"], &between[..]].concat())
        .says(&["--between needs rule sets"]);
}

#[test]
fn diff_names_a_file_that_no_game_read_and_an_option_that_did_nothing() {
    let sandbox = Sandbox::new();
    sandbox.write("old/classes.csv", "class,hit_die\nWizard,d6\n");
    sandbox.copy("old", "new");
    sandbox.write("new/more.csv", "job,dice\nWitch,6\n");
    sandbox
        .ok(&["diff", "old", "new"])
        .says(&["Passed over", "new/more.csv"]);
    sandbox.ok(&["build", "old", "--only", "csv"]);
    sandbox
        .ok(&["diff", "out", "out", "--rules", "crusades"])
        .says(&["--rules has no effect"]);
}

#[test]
fn what_the_first_release_never_wrote_is_no_change() {
    let sandbox = Sandbox::new();
    sandbox.write("classes.csv", "class,hit_die\nWizard,d6\n");
    sandbox.write("out/csv/dnd/classes.csv", "class,hit_die\nwizard,6\n");
    let manifest = "format = 1\nmethod = 1\nfiles = [\"dnd/classes.csv\"]\n";
    sandbox.write("out/csv/.statwright-manifest.toml", manifest);
    let report = sandbox
        .ok(&["diff", "out", "classes.csv", "--exit-code"])
        .stdout;
    let note = "not compared: max-hp; bonuses; classes (name, fixed_value).";
    assert_eq!(report.matches(note).count(), 1, "{report}");
}

#[test]
fn a_known_warning_can_be_accepted_and_others_still_count() {
    let sandbox = Sandbox::with_sample();
    let check = ["check", "--inputs-only", "--strict"];
    let settings = "raw_data/statwright.toml";
    sandbox.write(settings, "[kingdoms]\nhide = [\"nobody\"]\n");
    sandbox.fails(&check).says(&["nobody", "accept_warnings"]);

    sandbox.edit(
        settings,
        "[kingdoms]",
        "accept_warnings = [\"hide `nobody`\"]\n[kingdoms]",
    );
    let run = sandbox.ok(&check).says(&["1 warning accepted"]);
    assert!(!run.stderr.contains("nobody"));

    sandbox.edit(settings, "[\"nobody\"]", "[\"nobody\", \"noone\"]");
    sandbox.fails(&check).says(&["noone"]);
}

#[test]
fn a_name_that_is_not_near_any_gets_no_guess() {
    let sandbox = Sandbox::new();
    let far = sandbox.fails(&["versus", "zzzzzz", "troll"]);
    assert!(!far.stderr.contains("did you mean"), "{}", far.stderr);
    let class = sandbox.fails(&["hp", "artificer:3", "--con", "10"]);
    assert!(!class.stderr.contains("Feiticeiro"), "{}", class.stderr);
    sandbox
        .fails(&["versus", "archer", "troll"])
        .says(&["did you mean `Mage Archer`"]);
}
