//! Class and bonus tables in each form that users bring.

use crate::support::{Run, Sandbox, fault, repository, shared};

const CLEAN: &str =
    "class,name,hit_die,fixed_value\nblood hunter,Blood Hunter,10,6\ncleric,Cleric,8,5\n";
const WIZARD: &str = "class,hit_die\nWizard,d6\n";

/// Builds a folder `in` of these files.
fn build(code: i32, files: &[(&str, &[u8])]) -> (Sandbox, Run) {
    let sandbox = Sandbox::new();
    files
        .iter()
        .for_each(|(name, content)| sandbox.write(&format!("in/{name}"), content));
    let run = sandbox.exits(code, &["build", "in", "--only", "csv"]);
    (sandbox, run)
}

#[track_caller]
fn assert_clean(name: &str, content: impl AsRef<[u8]>) -> Run {
    let (sandbox, run) = build(0, &[(name, content.as_ref())]);
    assert_eq!(sandbox.read("out/csv/dnd/classes.csv"), CLEAN);
    run
}

#[test]
fn a_class_table_reads_as_people_save_it() {
    assert_clean("a.csv", "class,hit_die\nCleric,8\nBlood Hunter,1d10\n");
    assert_clean(
        "a.csv",
        b"Minhas classes\r\n\r\nDado de Vida;Classe\r\n D8 ; \
          CL\xc9RIGO\r\n;\r\nd10;Blood  Hunter\r\n",
    );
    let tabs = "\u{feff}Name\tHit Dice\tNotes\ncleric\t8,0\theals\nBlood Hunter\t+10\t\n";
    assert_clean(
        "a.txt",
        tabs.encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect::<Vec<_>>(),
    );
}

#[test]
fn each_json_form_gives_the_same_classes() {
    assert_clean(
        "5e-database.json",
        r#"[{"index": "cleric", "name": "Clerc", "hit_die": 8},
            {"index": "blood-hunter", "name": "Blood Hunter", "hit_die": 10}]"#,
    );
    assert_clean(
        "open5e.json",
        r#"[{"model": "api_v2.characterclass", "pk": "srd-2024_cleric",
             "fields": {"hit_dice": "D8", "subclass_of": null}},
            {"model": "api_v2.characterclass", "pk": "srd_life",
             "fields": {"hit_dice": "D8", "subclass_of": "srd_cleric"}},
            {"model": "api.monster", "pk": "rat", "fields": {"name": "Rat", "hit_dice": "1d4"}},
            {"model": "api.charclass", "pk": 7,
             "fields": {"name": "Blood Hunter", "hit_dice": "1d10"}}]"#,
    )
    .says(&["passed over 1 subclass"]);
    assert_clean(
        "5etools.json",
        r#"{"_meta": {}, "class": [{"name": "Blood Hunter", "hd": {"number": 1, "faces": 10}},
            {"name": "Cleric", "hd": {"faces": 8}}, {"name": "Sidekick"}]}"#,
    )
    .says(&["1 class with no hit die: Sidekick"]);
}

#[test]
fn other_json_is_passed_over_even_when_broken() {
    let (_, run) = build(
        0,
        &[
            ("classes.csv", WIZARD.as_bytes()),
            (
                "monsters.json",
                br#"[{"index": "rat", "name": "Rat", "hit_dice": "1d4"}]"#,
            ),
            ("style.json", br#"{"class": ["wide"], "_meta": 1}"#),
            (
                "video.json",
                br#"{"class": "movie", "hd": {"width": 1920}}"#,
            ),
            ("broken.json", br#"{"class": "#),
        ],
    );
    assert!(
        !run.says(&["1 class,", "Passed over 4 files"])
            .stderr
            .contains("warning")
    );
}

#[test]
fn bad_classes_are_all_reported_with_their_lines() {
    let sheet = b"class,hit_die\nWizard,d6\nMago,d8\nBard,2d4\nMonk,\n,d8\nRogue,8,5\n";
    let json = br#"[
        {"name": "A", "hit_die": 8},
        {"name": "B", "hit_die": -8},
        {"hit_die": 8}]"#;
    let twice = b"[{\"name\": \"C\",\n\"hit_die\": 8,\n\"hit_die\": 10}]";
    let broken = b"[{\"name\": \"D\",\n\"hit_die\": 8\n\"index\": \"d\"}]";
    let (_, run) = build(
        2,
        &[
            ("a.csv", sheet),
            ("b.json", json),
            ("c.json", twice),
            ("d.json", broken),
        ],
    );
    insta::assert_snapshot!(run.stderr);
}

/// Builds `input` over the sample's classes, and returns each class as "id=die".
fn over_the_sample(sandbox: &Sandbox, input: &str) -> (Vec<String>, Run) {
    let sample = repository("raw_data/dnd");
    let run = sandbox.ok(&["build", sample.to_str().unwrap(), input, "--only", "csv"]);
    let rows = sandbox.csv("out/csv/dnd/classes.csv");
    let classes = rows
        .iter()
        .map(|row| format!("{}={}", row["class"], row["hit_die"]));
    (classes.collect(), run)
}

#[test]
fn repeats_that_agree_are_one_class_in_any_edition_or_language() {
    let sandbox = Sandbox::new();
    sandbox.write("two/a-pt.csv", "Classe;Dado de Vida\nGuarda;d10\nMago;d6\n");
    sandbox.write(
        "two/b-fr.json",
        r#"[{"index": "warden", "name": "Gardien", "hit_die": 10}]"#,
    );
    sandbox.write(
        "two/c-en.csv",
        "class,name_pt,hit_die\nWarden,Guarda,10\nWizard,,6\n",
    );
    for input in ["two", &fault("two-editions-one-file")] {
        let (classes, run) = over_the_sample(&sandbox, input);
        assert_eq!(classes.len(), 13, "{classes:?}");
        assert!(classes.contains(&"warden=10".to_owned()), "{classes:?}");
        assert!(!run.stderr.contains("warning"), "{}", run.stderr);
    }
}

#[test]
fn the_headers_and_dice_of_other_tables_are_understood() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "ids.csv",
        "id,Hit Point Die\nwarden,1d10 por nível de guarda\n",
    );
    for input in [
        "ids.csv",
        &fault("class-table-headers/name-en.csv"),
        &fault("class-table-headers/per-level.csv"),
    ] {
        let run = sandbox.ok(&["hp", "warden:3", "--con", "14", "--data", input]);
        assert_eq!(run.stdout, "28\n", "{input}");
    }
}

#[test]
fn where_one_needed_column_is_found_the_error_names_the_other() {
    for (table, other) in [
        ("class,die size\nWarden,10\n", "needs the column `hit_die`"),
        ("job,hit_die\nWarden,10\n", "needs the column `class`"),
    ] {
        let (sandbox, run) = build(2, &[("a.csv", table.as_bytes())]);
        run.says(&["in/a.csv", other]);
        sandbox
            .fails(&["hp", "warden:3", "--con", "14", "--data", "in"])
            .says(&[other]);
    }
}

#[test]
fn known_classes_in_one_cell_each_get_the_die() {
    let sandbox = Sandbox::new();
    sandbox.write("pt.csv", "Classe;DV\nFeiticeiro e Mago;d8\n");
    sandbox.write("slash.csv", "class,hit_die\nSorcerer/Wizard,8\n");
    for input in ["pt.csv", "slash.csv", &fault("grouped-classes-in-one-cell")] {
        let (classes, _) = over_the_sample(&sandbox, input);
        assert_eq!(classes[9..], ["sorcerer=8", "warlock=8", "wizard=8"]);
    }
}

#[test]
fn a_cell_that_may_or_may_not_list_classes_gets_a_warning() {
    let sandbox = Sandbox::new();
    sandbox.write("a.csv", "class,hit_die\n\"Ranger, Revised\",12\n");
    let (classes, run) = over_the_sample(&sandbox, "a.csv");
    assert_eq!(classes[7..9], ["ranger=10", "ranger, revised=12"]);
    run.says(&["warning: `Ranger, Revised` is read as the name of one class"]);
}

#[test]
fn homebrew_that_the_method_cannot_count_is_left_out_with_a_warning() {
    let sandbox = Sandbox::new();
    let (classes, run) = over_the_sample(&sandbox, &fault("sidekicks-only"));
    assert_eq!(classes.len(), 12);
    run.says(&["no hit die: Helper Sidekick"]);

    let (classes, run) = over_the_sample(&sandbox, &fault("two-dice-class"));
    assert_eq!(classes[9..11], ["sorcerer=6", "warden=10"]);
    run.says(&["warning: Stalker is left out: it gains 2d6"]);
}

#[test]
fn set_changes_a_die_or_a_bonus() {
    let sandbox = Sandbox::with_sample();
    for (setting, change) in [
        ("wizard.hit_die=12", "d6 → d12"),
        ("Mago.hit_die=d8", "d6 → d8"),
        ("wizard.hit_die+=4", "d6 → d10"),
        ("tough.per_level*=2", "2 → 4"),
    ] {
        let run = sandbox.ok(&["diff", "raw_data/dnd", "--set", setting]);
        assert!(run.stdout.contains(change), "{setting}: {}", run.stdout);
    }
    for (setting, error) in [
        ("wizard.hit_die=2d6", "is not a hit die"),
        ("wizard.hp=12", "can be set are: hit_die"),
        ("wizrd.hit_die=12", "did you mean"),
        ("tough.once=-1", "from 0 to 1000"),
    ] {
        sandbox
            .fails(&["diff", "raw_data/dnd", "--set", setting])
            .says(&[error]);
    }
}

#[test]
fn a_later_input_overrides_class_by_class() {
    let sandbox = Sandbox::new();
    sandbox.copy(repository("raw_data/dnd"), "base");
    sandbox.write("mymod/a.csv", "classe;dado de vida\nMago;d8\n");
    sandbox
        .ok(&["build", "base", "mymod", "--only", "csv"])
        .says(&["12 classes", "mymod: 1 replaced, 0 added"]);
    assert!(
        sandbox
            .read("out/csv/dnd/max-hp.csv")
            .contains("\nwizard,2,10,13\n")
    );

    // The earlier die would be a wrong number.
    sandbox.edit("mymod/a.csv", "d8", "oito");
    sandbox
        .ok(&["build", "base", "mymod", "--only", "csv", "--keep-going"])
        .says(&["11 classes", "dnd/wizard"]);
    assert!(!sandbox.read("out/csv/dnd/max-hp.csv").contains("wizard"));
}

#[test]
fn a_bonus_table_replaces_the_built_in_one() {
    let bonuses =
        "Bônus;Por nível;Modificador;Uma vez;Classe;Página\nFrail;;−1;;;\nWard;+2,0;;5;Mago;12\n";
    let (sandbox, run) = build(
        0,
        &[("a.csv", WIZARD.as_bytes()), ("b.csv", bonuses.as_bytes())],
    );
    run.says(&["warning: unknown column `Página`"]);
    let command = ["hp", "wizard:2", "--con", "10", "--data", "in", "--bonus"];
    for (bonus, hp) in [("frail", "8\n"), ("ward", "19\n")] {
        assert_eq!(sandbox.ok(&[&command[..], &[bonus]].concat()).stdout, hp);
    }
    sandbox
        .fails(&[&command[..], &["tough"]].concat())
        .says(&["unknown bonus"]);
}

#[test]
fn a_bonus_that_could_be_misread_is_an_error() {
    for (table, message) in [
        ("bonus,per_level,onse\na,1,40\n", "did you mean `once`?"),
        (
            "bonus,per_level\na,1.5\n",
            "expected a whole number from 0 to 1000",
        ),
        ("bonus,per_level\na,-1\n", "from 0 to 1000"),
        ("bonus,per_level\na,\n", "gives nothing"),
        (
            "bonus,per_level,class\na,1,sorceror\n",
            "did you mean `sorcerer`?",
        ),
        (
            "bonus,modifier,from_level\na,1,3\n",
            "applies to every level",
        ),
        ("bonus,once\na,1\nA,2\n", "defined twice"),
    ] {
        build(
            2,
            &[("a.csv", WIZARD.as_bytes()), ("b.csv", table.as_bytes())],
        )
        .1
        .says(&["in/b.csv:", message]);
    }
}

#[test]
fn the_sample_is_its_own_snapshot() {
    let sandbox = Sandbox::new();
    sandbox.copy(repository("raw_data/dnd"), "in");
    sandbox.ok(&["import", "in"]);
    for file in ["classes.csv", "bonuses.csv"] {
        assert_eq!(
            sandbox.read(&format!("raw_data/dnd/{file}")),
            sandbox.read(&format!("in/{file}"))
        );
    }
}

#[test]
fn a_snapshot_builds_the_same_tables_and_site() {
    let (sandbox, _) = build(
        0,
        &[(
            "a.csv",
            "class;hit_die\nGuardião;10\n=1+1, \"x\";d4\n".as_bytes(),
        )],
    );
    sandbox.ok(&["import", "in"]);
    assert!(!sandbox.path("raw_data/dnd/bonuses.csv").exists());
    sandbox.ok(&["build", "in"]);
    sandbox.ok(&["build", "-o", "again"]);
    assert!(sandbox.files("out/csv") == sandbox.files("again/csv"));
    assert!(
        sandbox
            .read("again/site/pt-br/dnd/classes/ranger.html")
            .contains("<h1>Guardião</h1>")
    );
}

#[test]
fn the_prose_takes_its_figures_from_the_data() {
    let sandbox = Sandbox::new();
    sandbox.copy(repository("raw_data/dnd"), "in");
    sandbox.ok(&["build", "in"]);
    let rules = sandbox.read("out/site/en/dnd/rules.html");
    for figures in [
        "in 228 of the 4800",
        "Wizard 20 with CON 1 has 22 against 60",
        "Fighter 20 with CON 1 averages 43",
    ] {
        assert!(rules.contains(figures), "{figures}");
    }
    // With one small die and no Tough there is nothing to say of either.
    let (sandbox, _) = build(
        0,
        &[
            ("a.csv", b"class,hit_die\nImp,4\n"),
            ("b.csv", b"bonus,once\nward,1\n"),
        ],
    );
    sandbox.ok(&["build", "in"]);
    let rules = sandbox.read("out/site/en/dnd/rules.html");
    assert!(rules.contains("Imp 15") && !rules.contains("shortcut") && !rules.contains("averages"));
}

#[test]
#[ignore = "needs ../shared"]
fn real_class_files_each_give_the_sample_table() {
    let sandbox = Sandbox::new();
    sandbox.ok(&["build", "--only", "csv", "-o", "sample"]);
    for file in [
        "5e-database-2014.json",
        "open5e-v1.json",
        "open5e-v2-2024.json",
    ] {
        sandbox.ok(&[
            "build",
            &shared(&format!("real/dnd/{file}")),
            "--strict",
            "-o",
            file,
        ]);
        assert!(
            sandbox.files(format!("{file}/csv/dnd")) == sandbox.files("sample/csv/dnd"),
            "{file}"
        );
    }
}
