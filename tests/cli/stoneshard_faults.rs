//! Bad item tables and rules files get a message, never a wrong number.

use crate::support::{Run, Sandbox, fault};

const RULES: &str = "raw_data/stoneshard/rules.toml";

fn refused(name: &str, content: &str) -> Run {
    let sandbox = Sandbox::new();
    sandbox.write(name, content);
    sandbox.fails(&["build", name])
}

#[test]
fn every_bad_row_is_reported_at_once() {
    let rows = "id;Price;Duration;Hunger;Thirst_Change;Nausea_Chance;\na;1;;NaN;0,5;;\n\
                b;-1;2,5;-3;;101;\nc;1,250;;-1e9;;;\nd;1;;-1;;;;7\ne;1;;-1;;;\nE;2;;-1;;;\n";
    insta::assert_snapshot!(refused("items.csv", rows).stderr);
}

#[test]
fn keep_going_drops_a_bad_item_and_its_earlier_version() {
    let sandbox = Sandbox::with_sample();
    sandbox.write("mod.csv", "id,Hunger\nmilk,lots\n");
    sandbox
        .ok(&["build", "raw_data/stoneshard", "mod.csv", "--keep-going"])
        .says(&["stoneshard/milk", "29 items"]);
    assert!(
        !sandbox
            .read("out/csv/stoneshard/items.csv")
            .contains("milk")
    );
}

#[test]
fn our_own_table_is_not_taken_for_the_games() {
    let sandbox = Sandbox::new();
    sandbox.ok(&["build", "--only", "csv"]);
    refused("items.csv", &sandbox.read("out/csv/stoneshard/items.csv"))
        .says(&["a table that statwright built"]);
}

#[test]
fn two_copies_of_a_table_in_one_input_are_one_error() {
    let sandbox = Sandbox::with_sample();
    sandbox.write(
        "raw_data/stoneshard/copy.txt",
        sandbox.read("raw_data/stoneshard/table_items_stats.txt"),
    );
    let run = sandbox
        .fails(&["build", "raw_data/stoneshard"])
        .says(&["defined twice", "separate inputs"]);
    assert_eq!(run.stderr.matches("error:").count(), 1);
}

#[test]
fn doubtful_columns_and_rows_get_a_warning() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "items.csv",
        "id,Hunger,Thirsy\na,-1,-2\n,-5,\nTotal,-6,-2\n",
    );
    let run = sandbox.ok(&["build", "items.csv", "--only", "csv"]);
    run.says(&[
        "`Thirsy` is not read as `Thirsty`",
        "has no id",
        "looks like a summary",
        "1 item,",
    ]);
}

#[test]
fn a_renamed_meter_column_gets_a_warning_that_names_the_unknown_columns() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "timed.csv",
        "id,Hunger,Thirsty,Thirst_Change,Satiation\nstew,-15,-4,,-0.1\n",
    );
    for (input, missing, unknown) in [
        (
            &*fault("renamed-meter-column"),
            "no `Thirsty`",
            "`Thirst_Instant`",
        ),
        ("timed.csv", "no `Hunger_Change`", "`Satiation`"),
    ] {
        sandbox.ok(&["check", input, "--inputs-only"]).says(&[
            "warning: a meter's column is missing",
            missing,
            unknown,
        ]);
    }
    refused("both.csv", "id,Hunger_Now,Thirst_Now\nstew,-15,-4\n")
        .says(&["both.csv: as Stoneshard's item table it needs"]);
}

#[test]
fn a_short_row_is_a_warning_without_figures_and_an_error_with_them() {
    let sandbox = Sandbox::new();
    let script = "mod/gml_GlobalScript_table_items_stats.gml";
    sandbox.copy(fault("modded-short-row"), "mod");
    sandbox
        .ok(&["check", "mod", "--inputs-only"])
        .says(&["warning: the row of `old_tome` has 16 cells", "1 item"]);

    // Short rows do not become right by outnumbering the others.
    let stews =
        r#""a;;9;;1;food;;;;-5;;;;;", "b;;9;;1;food;;;;-5;;;;;", "c;;9;;1;food;;;;-5;;;;;""#;
    sandbox.edit(script, "];", &format!(", {stews}];"));
    sandbox.fails(&["check", "mod", "--inputs-only"]).says(&[
        "this row has 15 cells; expected 19",
        "row 4: a;",
        "3 errors",
    ]);
}

#[test]
fn cut_containers_say_so() {
    refused(
        "a.gml",
        "function t() {\n return [\"id;Hunger;\",\n\"a;-1;\", \"b;-",
    )
    .says(&["a.gml:3", "a closing `\"`"]);
    refused(
        "StoneShard.exe",
        "MZ\0id;;Price;EffPrice;Hunger;\0a;;1;;-1;\0b;;1",
    )
    .says(&["breaks off in row 3"]);
    refused("StoneShard.exe", "MZ\0nothing\0").says(&["no item table", "UndertaleModTool"]);
    refused("names.txt", "consum_name;\na;;A;;;;;;;;;;;\n")
        .says(&["names.txt:2", "consum_name_end"]);
}

#[test]
fn rules_out_of_range_are_reported_on_their_own_lines() {
    let sandbox = Sandbox::with_sample();
    sandbox.edit(RULES, "walk = 0.02", "walk = -0.02");
    sandbox.edit(RULES, "every_turns = 2", "every_turns = 0");
    sandbox.edit(RULES, "gain_factor = 0.9", "gain_factor = nan");
    sandbox.edit(RULES, "max_turns = 100", "max_turn = 100");
    insta::assert_snapshot!(sandbox.fails(&["build", "raw_data/stoneshard"]).stderr);
}

#[test]
fn rules_must_make_sense_together() {
    for (old, new, message) in [
        (
            "threshold = 50",
            "threshold = 20",
            "each threshold above the one before",
        ),
        ("meter_max = 100", "meter_max = 60", "at most meter_max"),
        ("\"walk:1500\",", "\"wlak:1500\",", "did you mean `walk`"),
        ("format = 1", "format = 2", "a newer statwright"),
    ] {
        let sandbox = Sandbox::with_sample();
        sandbox.edit(RULES, old, new);
        sandbox
            .fails(&["build", "raw_data/stoneshard"])
            .says(&[message, "rules.toml:"]);
    }
}
