//! `--only parquet` and `--only mediawiki`, held equal to the CSV tables.

use std::collections::BTreeMap;
use std::fs::File;
use std::process::Command;

use polars::prelude::{AnyValue, DataFrame, DataType, ParquetReader, SerReader};

use crate::support::{Row, Sandbox, repository};

const ALL: [&str; 3] = ["build", "--only", "csv,parquet,mediawiki"];
const HOSTILE: &str = r#"a\",os.exit()--]] </nowiki></text> {{b}} [[c]] || __NOTOC__ ~~~~ &amp; é"#;

/// The sample, with a hostile name and enough classes to split `dnd/max-hp`.
fn built() -> Sandbox {
    let sandbox = Sandbox::with_sample();
    let homebrew: String = (0..20)
        .map(|number| format!("Homebrew {number},d8\n"))
        .collect();
    sandbox.write(
        "raw_data/dnd/more.csv",
        format!(
            "class,hit_die\n\"{}\",d6\n{homebrew}",
            HOSTILE.replace('"', "\"\"")
        ),
    );
    sandbox.ok(&ALL);
    sandbox
}

/// Each table's rows by its path, without the reports.
fn csv_tables(sandbox: &Sandbox) -> BTreeMap<String, Vec<Row>> {
    let mut tables = BTreeMap::new();
    for file in sandbox.files("out/csv").into_keys() {
        if let Some(path) = file.strip_suffix(".csv")
            && !path.contains("/reports/")
        {
            tables.insert(path.to_owned(), sandbox.csv(&format!("out/csv/{file}")));
        }
    }
    tables
}

fn read_parquet(sandbox: &Sandbox, table: &str) -> DataFrame {
    let file = File::open(sandbox.path(&format!("out/parquet/{table}.parquet"))).unwrap();
    ParquetReader::new(file).finish().unwrap()
}

fn is_same(csv: &str, exported: &str) -> bool {
    csv == exported
        || csv
            .parse::<f64>()
            .is_ok_and(|number| exported.parse() == Ok(number))
}

#[test]
fn parquet_holds_each_table_typed_with_the_values_of_the_csv() {
    let sandbox = built();
    let files = sandbox.files("out/parquet");
    let tables = csv_tables(&sandbox);
    assert_eq!(
        files
            .keys()
            .filter(|file| file.ends_with(".parquet"))
            .count(),
        tables.len()
    );
    for (path, rows) in &tables {
        let frame = read_parquet(&sandbox, path);
        assert_eq!(frame.height(), rows.len(), "{path}");
        for (index, row) in rows.iter().enumerate() {
            for (name, cell) in row {
                let value = match frame.column(name).unwrap().get(index).unwrap() {
                    AnyValue::Null => String::new(),
                    AnyValue::Float64(number) => number.to_string(),
                    other => other.str_value().into_owned(),
                };
                assert!(
                    is_same(cell, &value),
                    "{path}, row {index}, {name}: {cell} against {value}"
                );
            }
        }
    }
    let matchups = read_parquet(
        &sandbox,
        tables
            .keys()
            .find(|path| path.contains("/matchups/"))
            .unwrap(),
    );
    let types = ["attacker", "hits", "seconds", "partial"]
        .map(|name| matchups.column(name).unwrap().dtype().clone());
    assert_eq!(
        types,
        [
            DataType::String,
            DataType::Int64,
            DataType::Float64,
            DataType::Boolean
        ]
    );
}

#[test]
fn exports_are_the_same_bytes_on_any_number_of_threads() {
    let sandbox = Sandbox::new();
    for jobs in ["1", "4"] {
        sandbox.ok(&[
            "build",
            "--only",
            "parquet,mediawiki",
            "--jobs",
            jobs,
            "-o",
            jobs,
        ]);
    }
    assert!(sandbox.files("1") == sandbox.files("4"));
}

#[test]
fn a_big_table_is_split_and_the_import_file_holds_every_page() {
    let sandbox = built();
    let import = sandbox.read("out/mediawiki/import.xml");
    let mut pages = sandbox.files("out/mediawiki");
    pages.retain(|file, _| file.ends_with(".lua") || file.ends_with(".wiki"));
    assert_eq!(import.matches("<page>").count(), pages.len());

    let mut rows = 0;
    for (file, bytes) in pages {
        assert!(bytes.len() < 500_000, "{file}");
        let text = String::from_utf8(bytes).unwrap();
        let (name, _) = file.rsplit_once('.').unwrap();
        let title = name
            .replace("modules/", "Module:Statwright/")
            .replace("pages/", "Statwright/")
            .replace('_', " ");
        let (_, rest) = import
            .split_once(&format!("<title>{title}</title>"))
            .expect(&title);
        let imported = rest
            .split_once("preserve\">")
            .unwrap()
            .1
            .split_once("</text>")
            .unwrap()
            .0;
        assert!(
            imported
                .replace("&lt;", "<")
                .replace("&gt;", ">")
                .replace("&amp;", "&")
                == text,
            "{file}"
        );
        if file.starts_with("pages/dnd/max-hp/") {
            rows += text.matches("\n|-\n").count();
        }
    }
    assert_eq!(rows, 33 * 400);
    assert!(
        sandbox
            .read("out/mediawiki/pages/dnd/max-hp.wiki")
            .contains("[[Statwright/dnd/max-hp/2|Part 2]]")
    );
    assert!(
        sandbox
            .read("out/mediawiki/pages/dnd/classes.wiki")
            .contains("]] &lt;/nowiki&gt;&lt;/text&gt; {{b}}")
    );
}

#[test]
#[ignore = "needs lua5.1"]
fn tool_lua_loads_each_module_as_plain_data_equal_to_the_csv() {
    let sandbox = built();
    for (path, rows) in csv_tables(&sandbox) {
        let output = Command::new("lua5.1")
            .arg(repository("tests/cli/load_data.lua"))
            .args([
                sandbox.path("out/mediawiki/modules").to_str().unwrap(),
                &path,
            ])
            .output()
            .expect("lua5.1 is installed");
        assert!(
            output.status.success(),
            "{path}: {}",
            String::from_utf8_lossy(&output.stderr)
        );
        let loaded: Vec<Row> = csv::Reader::from_reader(&*output.stdout)
            .deserialize()
            .map(Result::unwrap)
            .collect();
        assert_eq!(loaded.len(), rows.len(), "{path}");
        for (row, loaded) in rows.iter().zip(&loaded) {
            assert!(
                row.iter().all(|(name, cell)| is_same(cell, &loaded[name])),
                "{path}: {row:?} against {loaded:?}"
            );
        }
    }
}

#[test]
fn every_title_is_under_the_prefix_of_the_settings() {
    let sandbox = Sandbox::new();
    sandbox.write("raw_data/classes.csv", "class,hit_die\nWizard,6\n");
    sandbox.write(
        "raw_data/statwright.toml",
        "format = 1\n[mediawiki]\nprefix = \"Dados_do jogo/\"\n",
    );
    sandbox.ok(&ALL);
    let import = sandbox.read("out/mediawiki/import.xml");
    assert_eq!(import.matches("<title>Dados do jogo/").count(), 4);
    assert_eq!(import.matches("<title>Module:Dados do jogo/").count(), 3);
    assert_eq!(import.matches("<title>").count(), 7);
}

#[test]
fn a_bad_prefix_stops_an_ordinary_build_too() {
    let sandbox = Sandbox::new();
    sandbox.write("raw_data/classes.csv", "class,hit_die\nWizard,6\n");
    let long = format!("prefix = \"{}\"", "a".repeat(61));
    for line in [
        "prefix = \"\"",
        "prefix = \"a|b\"",
        "prefix = \"File:a\"",
        "prefix = \"../a\"",
        "prefix = 1",
        "prefx = \"a\"",
        &long,
    ] {
        sandbox.write(
            "raw_data/statwright.toml",
            format!("format = 1\n[mediawiki]\n{line}\n"),
        );
        sandbox
            .fails(&["build", "--only", "csv"])
            .says(&["statwright.toml:3", "prefix"]);
    }
}

#[test]
fn two_tables_with_one_title_are_an_error() {
    let sandbox = Sandbox::new();
    for (id, side) in [("one", "a_b"), ("two", "a__b")] {
        let unit = format!(
            "[UNITINFO]\n{{\nunitname={id};\nname={id};\nside={side};\n\
             maxdamage=10;\nbuildcost=1;\ncanmove=1;\n}}\n"
        );
        sandbox.write(&format!("raw_data/units/{id}.fbi"), unit);
    }
    sandbox.ok(&["build", "--only", "csv"]);
    sandbox.fails(&ALL).says(&[
        "would both be the MediaWiki page `Statwright/kingdoms/standard/matchups/a b-a b`",
    ]);
}

#[test]
fn a_row_that_no_page_can_hold_is_an_error() {
    let sandbox = Sandbox::new();
    sandbox.write("raw_data/classes.csv", "class,hit_die\nWizard,6\n");
    sandbox.write(
        "raw_data/bonuses.csv",
        format!("bonus,name,once\nlong,{},1\n", "x".repeat(2_000_000)),
    );
    sandbox
        .fails(&ALL)
        .says(&["dnd/bonuses is too long for a MediaWiki page"]);
}
