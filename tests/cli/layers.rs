//! Every game layers its inputs, and finds its rules file, in the same way.

use crate::support::{Run, Sandbox, repository};

/// How to write one game's entities, each with one figure, and where a build shows that figure.
struct Game {
    /// Writes entities, given as ids with their figures, into a folder.
    write: fn(&Sandbox, &str, &[(&str, &str)]),
    table: &'static str,
    key_column: &'static str,
    figure_column: &'static str,
}

const GAMES: [Game; 3] = [
    Game {
        write: write_units,
        table: "kingdoms/standard/units.csv",
        key_column: "id",
        figure_column: "hp",
    },
    Game {
        write: write_items,
        table: "stoneshard/items.csv",
        key_column: "id",
        figure_column: "hunger",
    },
    Game {
        write: write_classes,
        table: "dnd/classes.csv",
        key_column: "class",
        figure_column: "hit_die",
    },
];

fn write_units(sandbox: &Sandbox, folder: &str, units: &[(&str, &str)]) {
    for (id, hp) in units {
        let keys = format!("unitname={id};name={id};side=ARA;buildcost=100;maxdamage={hp};");
        let path = format!("{folder}/units/{id}.fbi");
        sandbox.write(&path, format!("[UNITINFO]{{{keys}}}"));
    }
}

fn write_items(sandbox: &Sandbox, folder: &str, items: &[(&str, &str)]) {
    write_table(sandbox, folder, "id,Hunger", items);
}

fn write_classes(sandbox: &Sandbox, folder: &str, classes: &[(&str, &str)]) {
    write_table(sandbox, folder, "class,hit_die", classes);
}

fn write_table(sandbox: &Sandbox, folder: &str, header: &str, rows: &[(&str, &str)]) {
    let mut text = format!("{header}\n");
    for (id, figure) in rows {
        text += &format!("{id},{figure}\n");
    }
    sandbox.write(&format!("{folder}/table.csv"), text);
}

impl Game {
    /// A sandbox with the inputs `base` and `fix`.
    fn inputs(&self, base: &[(&str, &str)], fix: &[(&str, &str)]) -> Sandbox {
        let sandbox = Sandbox::new();
        (self.write)(&sandbox, "base", base);
        (self.write)(&sandbox, "fix", fix);
        sandbox
    }

    /// The built entities, as "id=figure".
    fn built(&self, sandbox: &Sandbox) -> Vec<String> {
        let rows = sandbox.csv(&format!("out/csv/{}", self.table));
        rows.iter()
            .map(|row| format!("{}={}", row[self.key_column], row[self.figure_column]))
            .collect()
    }
}

#[track_caller]
fn build(sandbox: &Sandbox, code: i32, flag: &str) -> Run {
    sandbox.exits(code, &["build", "base", "fix", "--only", "csv", flag])
}

#[test]
fn a_later_input_replaces_and_adds_entity_by_entity() {
    for game in GAMES {
        let sandbox = game.inputs(&[("a", "4"), ("b", "6")], &[("b", "8"), ("c", "10")]);
        build(&sandbox, 0, "--strict").says(&["fix: 1 replaced, 1 added"]);
        assert_eq!(game.built(&sandbox), ["a=4", "b=8", "c=10"]);
    }
}

#[test]
fn a_later_input_mends_a_bad_entity() {
    for game in GAMES {
        let sandbox = game.inputs(&[("a", "4"), ("b", "lots")], &[("b", "8")]);
        build(&sandbox, 0, "--strict");
        let run = build(&sandbox, 0, "--keep-going");
        assert!(!run.stderr.contains("Skipped"), "{}", run.stderr);
        assert_eq!(game.built(&sandbox), ["a=4", "b=8"]);
    }
}

#[test]
fn a_later_input_mends_an_entity_that_is_defined_twice() {
    for game in GAMES {
        let sandbox = game.inputs(&[("a", "4"), ("b", "6")], &[("b", "8")]);
        (game.write)(&sandbox, "base/copy", &[("b", "10")]);
        sandbox.fails(&["build", "base"]).says(&["defined twice"]);
        build(&sandbox, 0, "--strict");
        assert_eq!(game.built(&sandbox), ["a=4", "b=8"]);
    }
}

#[test]
fn a_bad_entity_hides_the_good_one_below_it() {
    for game in GAMES {
        let sandbox = game.inputs(&[("a", "4"), ("b", "6")], &[("b", "lots")]);
        build(&sandbox, 2, "--strict").says(&["lots", "--> fix/"]);
        build(&sandbox, 0, "--keep-going").says(&["Skipped for their errors"]);
        assert_eq!(game.built(&sandbox), ["a=4"]);
    }
}

#[test]
fn two_rules_files_in_one_input_are_an_error() {
    for game in ["kingdoms", "stoneshard"] {
        let sandbox = Sandbox::with_sample();
        let rules = sandbox.read(&format!("raw_data/{game}/rules.toml"));
        sandbox.write(&format!("raw_data/{game}/rules_old.toml"), rules);
        sandbox
            .fails(&["check", "--inputs-only"])
            .says(&["a second rules file", "rules_old.toml"]);
    }
}

#[test]
fn a_later_rules_file_replaces_even_a_broken_one() {
    for game in ["kingdoms", "stoneshard"] {
        let sandbox = Sandbox::new();
        sandbox.copy(repository(&format!("raw_data/{game}")), "base");
        sandbox.write("fix/mine.toml.txt", sandbox.read("base/rules.toml"));
        sandbox.edit("base/rules.toml", "format = 1", "format = ");
        sandbox.fails(&["check", "base", "--inputs-only"]);
        sandbox
            .ok(&["check", "base", "fix", "--inputs-only"])
            .says(&["fix/mine.toml.txt replaces base/rules.toml"]);
    }
}

#[test]
fn a_rules_file_with_nothing_to_apply_to_gets_a_warning() {
    for game in ["kingdoms", "stoneshard"] {
        let sandbox = Sandbox::with_sample();
        let rules = format!("raw_data/{game}/rules.toml");
        sandbox
            .ok(&["check", "raw_data/dnd", &rules, "--inputs-only"])
            .says(&["warning: this rules file is not used"]);
    }
}
