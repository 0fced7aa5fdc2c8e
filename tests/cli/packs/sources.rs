//! Where a table's rows come from.

use super::{BUILD, built, pack, refused, skirmish};

const UNITS: &str = "id,hp\nelf,8\norc,11\n";

fn units_from(settings: &str) -> String {
    format!("[tables.units]\nkey = 'id'\nshow = ['hp']\n{settings}")
}

#[test]
fn every_form_gives_the_same_rows() {
    let forms: [(&str, &[(&str, &str)]); 11] = [
        (
            "from = 'u.csv'",
            &[("u.csv", "Units\r\n\r\nhp;id\r\n11,0;orc\r\n8;elf\r\n")],
        ),
        (
            "from = 'u.json'",
            &[("u.json", r#"[{"id":"orc","hp":11},{"id":"elf","hp":8}]"#)],
        ),
        (
            "from = 'u.json'\npath = ['old', 'data.units']",
            &[(
                "u.json",
                r#"{"data":{"units":{"orc":{"hp":11},"elf":{"hp":8}}}}"#,
            )],
        ),
        (
            "from = 'u.json'\ncolumns = { hp = 'value' }",
            &[("u.json", r#"{"orc":11,"elf":8}"#)],
        ),
        (
            "from = 'u.toml'\npath = 'unit'\ncolumns = { hp = 'stats.hp[2]' }",
            &[(
                "u.toml",
                "[[unit]]\nid='elf'\nstats.hp=[0,8]\n[[unit]]\nid='orc'\nstats.hp=[0,11]",
            )],
        ),
        (
            "from = 'units/**/*.json'",
            &[
                ("Units/a/elf.json", r#"{"hp":8}"#),
                ("Units/x.JSON", r#"{"id":"orc","hp":11}"#),
            ],
        ),
        (
            "from = 'u.lua'",
            &[(
                "u.lua",
                "local base = 8 return { elf = { hp = base }, orc = { hp = base + 3 } }",
            )],
        ),
        (
            "from = 'u.lua'\npath = 'units'",
            &[(
                "u.lua",
                "units = { { id = 'elf', hp = 8 }, { id = 'orc', hp = 11 } }",
            )],
        ),
        (
            "from = 'units/*.lua'",
            &[
                ("units/a.lua", "return lowerkeys({ Elf = { HP = 8 } })"),
                ("units/b.lua", "return { orc = { hp = 11 } }"),
            ],
        ),
        (
            "from = 'u.tdf'",
            &[("u.tdf", "[ELF] { HP=1; hp=8; }\n[Orc] { hp=11; }")],
        ),
        (
            "from = 'units/*.fbi'\npath = 'info'",
            &[
                ("units/a.fbi", "[INFO] { ID=ELF; hp=8; }"),
                ("units/ORC.fbi", "[info] { hp=11; }"),
            ],
        ),
    ];
    for (settings, files) in forms {
        let sandbox = pack(&units_from(settings), files);
        assert_eq!(built(&sandbox, "units"), UNITS, "{settings}");
        sandbox.ok(&["import", "pack"]);
        sandbox.ok(&["build", "--only", "csv", "-o", "again"]);
        assert_eq!(
            sandbox.files("again/csv"),
            sandbox.files("out/csv"),
            "{settings}"
        );
    }
}

#[test]
fn a_path_can_go_through_every_member_and_keep_its_name() {
    let sandbox = pack(
        "[tables.guns]\nfrom = 'u.json'\npath = '{unit}.guns'\nkey = ['unit', 'gun']\n\
         [tables.t]\nover = { n = '1..1' }\ncolumns = { x = 'tables.guns.tank.big.damage' }",
        &[(
            "u.json",
            r#"{"tank":{"guns":{"small":{"damage":1},"big":{"damage":9}}},"wall":{}}"#,
        )],
    );
    assert_eq!(
        built(&sandbox, "guns"),
        "unit,gun,damage\ntank,big,9\ntank,small,1\n"
    );
    assert_eq!(sandbox.read("out/csv/game/t.csv"), "n,x\n1,9\n");
}

#[test]
fn a_column_is_numeric_only_if_all_its_filled_cells_are() {
    let sandbox = pack(
        r#"
[tables.t]
from = "t.csv"
key = "id"
types = { code = "text" }
defaults = { bonus = 1 }
optional = ["absent"]
show = ["kinds", "total", "code"]

[tables.t.columns]
kinds = "table.concat({ type(max_hp), type(type_), type(flies), type(absent) }, ' ')"
total = "(row['Max HP'] or 0) + bonus"
"#,
        &[(
            "t.csv",
            "ID,Max HP,type_,flies,code\n10,5,1,TRUE,007\n9,,x,false,008\n",
        )],
    );
    assert_eq!(
        built(&sandbox, "t"),
        "ID,kinds,total,code\n9,nil string boolean nil,1,008\n10,number string boolean nil,6,007\n"
    );
}

#[test]
fn a_later_input_overrides_row_by_row_and_can_mend_a_row() {
    let sandbox = skirmish();
    sandbox.edit("pack/units.csv", "orc,Orc,4,5,11", "orc,Orc,4,5,1l");
    refused(&sandbox).says(&[
        "units.csv:4",
        "`1l` is not a number, so the whole column is text",
    ]);

    let header = "id,name,cost,attack,health,armour\n";
    sandbox.write(
        "mod/units.csv",
        format!("{header}orc,Orc,4,5,20,hide\nimp,Imp,1,1,1,cloth\n"),
    );
    let run = sandbox.ok(&[
        "build",
        "pack",
        "mod/units.csv",
        "--only",
        "csv",
        "--strict",
    ]);
    run.says(&["1 replaced, 1 added (units)"]);
    let units = sandbox.csv("out/csv/skirmish/units.csv");
    let health: Vec<&str> = units.iter().map(|row| row["health"].as_str()).collect();
    assert_eq!(health, ["8", "1", "12", "20"]);
}

#[test]
fn two_packs_in_one_input_each_read_their_own_files() {
    let sandbox = skirmish();
    sandbox.copy("pack", "both/one");
    sandbox.copy("pack", "both/two");
    sandbox
        .fails(&["build", "both", "--only", "csv"])
        .says(&["has this id too"]);
    sandbox.edit("both/two/game.toml", "\"skirmish\"", "\"other\"");
    sandbox.edit("both/two/units.csv", "Elf", "Sprite");
    sandbox.ok(&["build", "both", "--only", "csv", "--strict"]);
    assert_eq!(sandbox.csv("out/csv/skirmish/units.csv")[0]["name"], "Elf");
    assert_eq!(sandbox.csv("out/csv/other/units.csv")[0]["name"], "Sprite");
}

#[test]
fn a_pack_and_its_data_can_be_separate_inputs() {
    let sandbox = pack(&units_from("from = 'units.csv'"), &[]);
    sandbox.write("data/v1/units.csv", UNITS);
    sandbox.ok(&["build", "data", "pack", "--only", "csv"]);
    assert_eq!(sandbox.read("out/csv/game/units.csv"), UNITS);
    sandbox.write("data/v2/units.csv", UNITS);
    sandbox
        .fails(&["build", "pack", "data", "--only", "csv"])
        .says(&["v1/units.csv", "v2/units.csv"]);
}

#[test]
fn bad_data_is_an_error_with_its_place() {
    let cases = [
        ("u.csv", "id,hp\nelf,1\nelf,2\n", "u.csv:3", "defined twice"),
        ("u.csv", "id,hp\nelf,1\n,2\n", "u.csv:3", "has no `id`"),
        ("u.csv", "id,hp\nelf,1,5\norc,2\n", "u.csv:2", "3 cells"),
        (
            "u.csv",
            "id;hp\nelf;1,250\n",
            "u.csv:2",
            "decimal or thousands",
        ),
        (
            "u.csv",
            "name,hp\nelf,1\n",
            "u.csv",
            "no header here has the column `id`",
        ),
        ("u.csv", "id,hp,hp\nelf,1,2\n", "u.csv:1", "two columns"),
        (
            "u.json",
            "{\"elf\":{\"hp\":1},\"elf\":{\"hp\":2}}",
            "u.json [elf]",
            "defined twice",
        ),
        ("u.json", "[\n{\"id\":}]", "u.json:2", "not valid JSON"),
        ("u.json", "[{\"hp\":1}]", "u.json [1]", "has no `id`"),
        (
            "u.lua",
            "return {\nelf = nil + 1 }",
            "u.lua:2",
            "arithmetic",
        ),
        ("u.tdf", "[elf]\n{ hp=1;", "u.tdf:", "error"),
    ];
    for (file, text, place, words) in cases {
        let sandbox = pack(&units_from(&format!("from = '{file}'")), &[(file, text)]);
        refused(&sandbox).says(&[place, words]);
    }
}

#[test]
fn a_reference_must_name_a_row_in_any_letter_case() {
    let sandbox = skirmish();
    sandbox.edit(
        "pack/game.toml",
        "name = \"name\"",
        "references = { armour = \"armours\" }",
    );
    sandbox.edit("pack/units.csv", "12,plate", "12,plat");
    refused(&sandbox).says(&[
        "units.csv:3",
        "`plat` is not in the table `armours`",
        "`plate`",
    ]);
    sandbox.edit("pack/units.csv", "12,plat", "12,PLATE");
    sandbox.ok(&BUILD);
    assert_eq!(sandbox.csv("out/csv/skirmish/units.csv")[1]["block"], "2");
}

#[test]
fn a_last_row_of_sums_is_passed_over_but_a_row_that_is_only_called_so_stays() {
    let definition = "[tables.sizes]\nfrom = \"sizes.csv\"\nkey = \"id\"";
    let rows = "id,hp,speed\nsmall,2,1\nlarge,9,4\n";
    let summed = pack(
        definition,
        &[("sizes.csv", &format!("{rows}Total:,11,5\n"))],
    );
    summed
        .ok(&BUILD)
        .says(&["this row sums up the others", "sizes.csv:4"]);
    assert_eq!(
        built(&summed, "sizes"),
        "id,hp,speed\nlarge,9,4\nsmall,2,1\n"
    );

    let real = pack(
        definition,
        &[("sizes.csv", &format!("{rows}average,5,2\n"))],
    );
    assert!(built(&real, "sizes").contains("average,5,2"));
}

#[test]
fn json_may_have_comments_and_trailing_commas() {
    let json = "[ // Ancient era\n{\"id\": \"scout\", /* was 4 */ \"hp\": 5,},\n]";
    let definition = "[tables.units]\nfrom = \"units.json\"\nkey = \"id\"";
    let sandbox = pack(definition, &[("units.json", json)]);
    assert_eq!(built(&sandbox, "units"), "id,hp\nscout,5\n");
}
