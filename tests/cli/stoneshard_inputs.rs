//! Every container and spelling of the item table gives the same tables.

use proptest::prelude::*;

use crate::support::{Row, Sandbox, seeded, shared};

const ROWS: [&str; 6] = [
    "id;;Price;EffPrice;Cat;Fresh;Duration;Stacks;;Hunger;Thirsty;Thirst_Change;Pain;purse;tags;",
    "// FOOD;;;;;;;;;;;;;;;",
    "wine;;50;9;alcohol;;90;3;;;-10;0.1;-2;1;common;",
    "[tools];;;;;;;;;;;;;;;",
    "pick;;dear;;tool;;;;;;;;;;rare;",
    "bread;;21;;food;120;60;;;-15;3;;;;common;",
];
const NAMES: [&str; 7] = [
    ";consum_name;consum_name;;;;;;;;;;;",
    "wine;Вино;~lg~Old~/~#Wine;;;;;;Vinho Velho;;;;;",
    "bread;Хлеб;\"Best\" Bread;;;;;;Pão;;;;;",
    ";consum_name_end;;;;;;;;;;;;",
    ";consum_desc;;;;;;;;;;;;",
    "wine;;A description;;;;;;Uma descrição;;;;;",
    ";consum_desc_end;;;;;;;;;;;;",
];

/// The items and their other effects, from one folder of files.
fn tables(files: &[(&str, Vec<u8>)]) -> (Vec<Row>, Vec<Row>) {
    let sandbox = Sandbox::new();
    files
        .iter()
        .for_each(|(name, bytes)| sandbox.write(&format!("in/{name}"), bytes));
    sandbox.ok(&["build", "in", "--only", "csv", "--strict"]);
    (
        sandbox.csv("out/csv/stoneshard/items.csv"),
        sandbox.csv("out/csv/stoneshard/item-effects.csv"),
    )
}

fn lines(rows: &[&str]) -> Vec<u8> {
    format!("\u{feff}{}\r\n", rows.join("\r\n")).into()
}

fn json(rows: &[&str]) -> String {
    serde_json::to_string(rows).unwrap()
}

fn script(rows: &[&str]) -> Vec<u8> {
    let array = json(rows);
    format!("function table() //gml_Script_table\n{{\n    return {array};\n}}\n").into()
}

/// The tables after `junk` bytes of something else, with `gap` NULs between their rows.
fn executable(junk: usize, gap: usize) -> Vec<u8> {
    let gap = "\0".repeat(gap);
    let decoys = "\0consum_name\0consum_name_end\0name;Tier;id;\0a;b;\0";
    [
        b"MZ",
        &*vec![0xcc; junk],
        decoys.as_bytes(),
        ROWS.join(&gap).as_bytes(),
        b"\0x;y;\0\xff\0",
        NAMES.join(&gap).as_bytes(),
        b"\0",
    ]
    .concat()
}

fn workbook(rows: &[&str]) -> Vec<u8> {
    crate::workbooks::ods(&rows.join("\n").replace(';', ","), false)
}

/// A row with its cells in another order.
fn shuffled(row: &str, order: &[usize]) -> String {
    let cells: Vec<&str> = row.split(';').collect();
    let moved: Vec<&str> = order.iter().map(|&index| cells[index]).collect();
    moved.join(";")
}

#[test]
fn every_container_gives_the_same_tables() {
    let names = ("table_items.txt", lines(&NAMES));
    let (items, effects) = tables(&[("stats.txt", lines(&ROWS)), names.clone()]);
    let columns = [
        "id",
        "name",
        "price",
        "fresh_hours",
        "net_hunger",
        "net_thirst",
    ];
    assert_eq!(
        items
            .iter()
            .map(|row| columns.map(|column| row[column].as_str()))
            .collect::<Vec<_>>(),
        [
            ["bread", "\"Best\" Bread", "21", "120", "-15.000", "3.000"],
            ["wine", "Old Wine", "50", "", "0.000", "-1.000"]
        ]
    );
    assert_eq!(
        effects
            .iter()
            .map(|row| (&*row["effect"], &*row["value"]))
            .collect::<Vec<_>>(),
        [("Pain", "-2")]
    );

    let lookup =
        b"function f() { return find(table, \"consum_name\", \"consum_name_end\") }".to_vec();
    let people = "Comida\n\n ID ;Preço;Categoria;fresh_days;Duração (turnos);\
                  FOME;Sede;Alteração de Sede;Dor\n\
                  Wine;50;alcohol;;90;;−10;+0,1;−2\n;;;;;;;;\nbread;21;food;5;60;−15;+3;;\n";
    let forms = [
        vec![
            ("a.gml", script(&ROWS)),
            ("b.gml", script(&NAMES)),
            ("c.gml", lookup),
        ],
        vec![("a.txt", script(&ROWS)), ("b.txt", script(&NAMES))],
        vec![
            ("a.json", json(&ROWS).into()),
            ("b.json", json(&NAMES).into()),
        ],
        vec![
            ("StoneShard.exe", executable(300_000, 4)),
            ("unins000.exe", executable(0, 1)),
        ],
        vec![
            ("a.tsv", ROWS.join("\n").replace(';', "\t").into()),
            names.clone(),
        ],
        vec![
            ("a.csv", ROWS.join("\n").replace(';', ",").into()),
            names.clone(),
        ],
        vec![("a.ods", workbook(&ROWS)), names.clone()],
        vec![
            (
                "a.csv",
                people.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            ),
            names.clone(),
        ],
    ];
    for files in forms {
        assert_eq!(
            tables(&files),
            (items.clone(), effects.clone()),
            "{}",
            files[0].0
        );
    }
}

#[test]
fn portuguese_names_come_from_the_ninth_cell() {
    let sandbox = Sandbox::new();
    sandbox.write("game.exe", executable(10, 1));
    let run = sandbox.ok(&[
        "survive",
        "use:PAO",
        "use:vinho velho",
        "--hunger",
        "20",
        "--data",
        "game.exe",
        "--json",
    ]);
    assert_eq!(run.json()["events"][1]["item"], "wine");
}

#[test]
fn every_row_is_accounted_for() {
    let sandbox = Sandbox::new();
    sandbox.write("items.txt", lines(&ROWS));
    sandbox
        .ok(&["build", "items.txt", "--only", "csv"])
        .says(&["5 rows: 2 used, 1 passed over as not food, 2 section marks"]);
}

#[test]
fn a_repeated_column_counts_last_and_an_unknown_one_keeps_its_name() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "items.txt",
        "id;Hunger;Luck;hunger;Flavour;\na;-1;2.5;-2;sweet;\nb;-3;;;;\n",
    );
    sandbox
        .ok(&["build", "items.txt"])
        .says(&["`hunger` is repeated, with `-1` and `-2`", "items.txt:2"]);
    let hunger: Vec<_> = sandbox
        .csv("out/csv/stoneshard/items.csv")
        .into_iter()
        .map(|row| row["hunger"].clone())
        .collect();
    assert_eq!(hunger, ["-2", "-3"]);
    assert_eq!(
        sandbox.read("out/csv/stoneshard/item-effects.csv"),
        "id,effect,value,timing\na,Luck,2.5,unknown\n"
    );
    assert!(
        sandbox
            .read("out/site/en/stoneshard/items/a.html")
            .contains("Luck +2.5<")
    );
}

#[test]
fn a_later_input_overrides_item_by_item_and_keeps_the_names() {
    let sandbox = Sandbox::with_sample();
    sandbox.write("mymod/items.csv", "id,Hunger\nmilk,-9\ncake,-20\nale,\n");
    let run = sandbox.ok(&["build", "raw_data/stoneshard", "mymod", "--only", "csv"]);
    run.says(&["mymod: 1 replaced, 1 added, 1 no longer food", "30 items"]);
    assert!(
        sandbox
            .read("out/csv/stoneshard/items.csv")
            .contains("\nmilk,Jug of Milk,,,1,,-9,0,")
    );
}

#[test]
fn the_other_numbers_of_a_file_show_which_mark_is_for_thousands() {
    let sandbox = Sandbox::new();
    for table in [
        "id,Price,Hunger\nfeast,\"1,440\",-0.05\n",
        "id;Price;Hunger\nfeast;1.440;-0,05\n",
        "id;Price;Hunger\nfeast;1 440;-5\n",
    ] {
        sandbox.write("items.csv", table);
        sandbox.ok(&["build", "items.csv", "--only", "csv", "--strict"]);
        let items = sandbox.csv("out/csv/stoneshard/items.csv");
        assert_eq!(items[0]["price"], "1440", "{table}");
    }
    sandbox.write("items.csv", "id,Price,Hunger\nfeast,\"1,440\",-5\n");
    sandbox
        .fails(&["build", "items.csv"])
        .says(&["could be a decimal or thousands"]);
}

#[test]
fn a_missing_name_is_the_samples_but_is_not_imported() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "items.csv",
        "id,name,Hunger\nmilk,,-4\ntendermeat_salted,Jerky,-9\nnew,,-1\n",
    );
    sandbox.ok(&["build", "items.csv"]).says(&[
        "English names are missing for 2 items, and the sample supplies 1",
        "Portuguese names are missing for 3 items, and the sample supplies 2",
    ]);
    let items = sandbox.csv("out/csv/stoneshard/items.csv");
    let names: Vec<&str> = items.iter().map(|item| item["name"].as_str()).collect();
    assert_eq!(names, ["Jug of Milk", "new", "Jerky"]);
    let page = sandbox.read("out/site/pt-br/stoneshard/items/tendermeat_salted.html");
    assert!(page.contains("Carne Macia Salgada"));

    sandbox.ok(&["import", "items.csv"]);
    let imported = sandbox.read("raw_data/stoneshard/table_items.txt");
    assert!(imported.contains("Jerky") && !imported.contains("Milk"));
}

#[test]
fn set_gives_the_same_report_as_an_edited_table() {
    let sandbox = Sandbox::new();
    let header = "id,Price,Duration,Hunger,Thirst_Change,Pain";
    sandbox.write("old.csv", format!("{header}\nmilk,20,10,-4,,3\n"));
    sandbox.write("new.csv", format!("{header}\nmilk,30,15,-9,-0.1,\n"));
    let mut arguments = vec!["diff", "old.csv", "--format", "json"];
    for setting in [
        "milk.price*=1.5",
        "milk.Duration+=5",
        "Jug of Milk.hunger=-9",
        "milk.thirst_change-=0.1",
        "milk.pain=0",
    ] {
        arguments.extend(["--set", setting]);
    }
    let by_set = sandbox.ok(&arguments).json();
    let by_table = sandbox
        .ok(&["diff", "old.csv", "new.csv", "--format", "json"])
        .json();
    assert_eq!(by_set["entities"], by_table["entities"]);
    assert!(by_set["entities"].to_string().contains("-0.1"));

    for (setting, error) in [
        ("milk.hungr=-9", "did you mean `Hunger`?"),
        ("milk.nausea_chance=101", "expected 0 to 100"),
        ("milk.tier=2", "no figure that bears on a result"),
    ] {
        sandbox
            .fails(&["diff", "old.csv", "--set", setting])
            .says(&[error]);
    }
}

#[test]
fn the_sample_is_its_own_snapshot() {
    let sandbox = Sandbox::with_sample();
    sandbox.ok(&["import", "raw_data/stoneshard", "--into", "copy"]);
    for name in ["rules.toml", "table_items.txt", "table_items_stats.txt"] {
        assert_eq!(
            sandbox.read(&format!("copy/stoneshard/{name}")),
            sandbox.read(&format!("raw_data/stoneshard/{name}"))
        );
    }
}

fn assert_snapshot_is_faithful(sandbox: &Sandbox, input: &str) {
    sandbox.ok(&["import", input, "--into", "copy"]);
    sandbox.ok(&["build", input, "-o", "a", "--only", "csv"]);
    sandbox.ok(&["build", "copy", "-o", "b", "--only", "csv", "--strict"]);
    assert!(
        sandbox.files("a/csv/stoneshard") == sandbox.files("b/csv/stoneshard"),
        "{input}"
    );
    assert!(!sandbox.path("copy/stoneshard/rules.toml").exists());
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn columns_may_stand_in_any_order(order in Just(Vec::from_iter(0..15_usize)).prop_shuffle()) {
        let text = ROWS.map(|row| shuffled(row, &order)).join("\n");
        prop_assert_eq!(tables(&[("a.txt", text.into())]), tables(&[("a.txt", lines(&ROWS))]));
    }

    #[test]
    fn a_damaged_executable_builds_or_is_refused(
        gap in 1..9_usize,
        at in any::<prop::sample::Index>(),
        byte: u8,
        cut: bool,
    ) {
        let mut bytes = executable(5, gap);
        let at = at.index(bytes.len());
        bytes[at] = byte;
        bytes.truncate(if cut { at } else { usize::MAX });
        let sandbox = Sandbox::new();
        sandbox.write("StoneShard.exe", bytes);
        let run = sandbox.run(&["check", "StoneShard.exe", "--inputs-only"]);
        let is_refused = run.code == Some(2) && run.stderr.contains("StoneShard.exe");
        prop_assert!(run.code == Some(0) || is_refused, "{run:?}");
    }

    #[test]
    fn a_snapshot_keeps_odd_text_and_figures(
        name in "[a-c;\",é#~ ]{1,9}",
        thousandths in -9999..9999,
        tenths_of_days in 0..99,
    ) {
        let name = name.replace('"', "\"\"");
        let figure = f64::from(thousandths) / 1000.0;
        let days = f64::from(tenths_of_days) / 10.0;
        let row = format!(r#""x{name}","{name}","{name}",{days},-1,{figure}"#);
        let sandbox = Sandbox::new();
        sandbox.write("in.csv", format!("id,name,group,fresh_days,Hunger,Odd;One\n{row}\n"));
        assert_snapshot_is_faithful(&sandbox, "in.csv");
    }
}

#[test]
#[ignore = "needs ../shared"]
fn real_tables_agree_with_each_other_and_with_their_snapshots() {
    let figures = ["consumables-0.9.4.21.csv", "items_stats-0.9.4-rebuilt.txt"].map(|name| {
        let sandbox = Sandbox::new();
        let input = shared(&format!("real/stoneshard/{name}"));
        sandbox
            .ok(&["build", &input, "--strict"])
            .says(&["211 rows: 199 used, 12 passed over"]);
        assert_snapshot_is_faithful(&sandbox, &input);
        let mut items = sandbox.csv("out/csv/stoneshard/items.csv");
        items
            .iter_mut()
            .for_each(|row| row.retain(|column, _| column != "name" && column != "category"));
        (items, sandbox.csv("out/csv/stoneshard/item-effects.csv"))
    });
    assert_eq!(figures[0], figures[1]);
}

#[test]
#[ignore = "needs ../shared"]
fn real_headers_of_every_patch_are_understood() {
    for name in ["2024.txt", "2025.txt", "0.9.4.txt"] {
        let header =
            std::fs::read_to_string(shared(&format!("real/stoneshard/headers/{name}"))).unwrap();
        let mut row = Vec::new();
        for column in header.trim().split(';') {
            row.push(match column {
                "id" => "stew",
                "" => "",
                _ => "2",
            });
        }
        let (items, effects) = tables(&[(name, lines(&[header.trim(), &row.join(";")]))]);
        assert_eq!(
            [
                &items[0]["price"],
                &items[0]["net_hunger"],
                &items[0]["net_thirst"]
            ],
            ["2", "6.000", "6.000"]
        );
        let unknown: Vec<_> = effects
            .iter()
            .filter(|row| row["timing"] == "unknown")
            .map(|row| &*row["effect"])
            .collect();
        assert_eq!(
            unknown,
            if name == "0.9.4.txt" {
                &["Diet"][..]
            } else {
                &[]
            }
        );
    }
}
