//! What formulas see and give, and how their errors read.

use super::{BUILD, built, pack, refused, skirmish};
use crate::support::Sandbox;

/// A pack with one row, `n = 1`, and a column for each formula.
fn one_row(formulas: &[&str]) -> Sandbox {
    let mut text = "[tables.t]\nover = { n = \"1..1\" }\n[tables.t.columns]\n".to_owned();
    for (index, formula) in formulas.iter().enumerate() {
        text += &format!("c{index} = '''{formula} '''\n");
    }
    pack(&text, &[])
}

#[track_caller]
fn assert_results(cases: &[(&str, &str)]) {
    let formulas: Vec<&str> = cases.iter().map(|(formula, _)| *formula).collect();
    let sandbox = one_row(&formulas);
    sandbox.ok(&BUILD);
    let row = sandbox.csv("out/csv/game/t.csv").remove(0);
    for (index, (formula, expected)) in cases.iter().enumerate() {
        assert_eq!(row[&format!("c{index}")], *expected, "{formula}");
    }
}

#[test]
fn whole_numbers_neither_overflow_nor_have_a_point() {
    assert_results(&[
        ("6 / 2", "3"),
        ("'x' .. 6 / 2", "x3"),
        ("tostring(2 ^ 3)", "8"),
        ("math.floor(2 ^ 62) * 4 > 0", "true"),
        ("4294967296 * 4294967296", "18446744073709552000"),
        ("2 ^ 53", "9007199254740992"),
        ("tostring(2 ^ 53)", "9007199254740992"),
        (
            "string.format('%d %5d', 2 ^ 40, 7.9)",
            "1099511627776     7",
        ),
        ("0 * -1", "0"),
        ("1 / 16", "0.062"),
        ("nil", ""),
    ]);
}

#[test]
fn the_common_functions_of_lua_5_1_work() {
    assert_results(&[
        (
            "math.pow(2, 5) + math.log10(1000) + math.mod(7, 4) + math.log(8, 2)",
            "41",
        ),
        (
            "select('#', unpack({ 1, 2, 3 })) + table.getn({ 1, 2 }) + table.maxn({ [9] = 1 })",
            "14",
        ),
        ("('a,b;c'):gsub('[,;]', '%0%0')", "a,,b;;c"),
        ("('abc'):gsub('', '.')", ".a.b.c."),
        ("('hp dmg'):gsub('%w+', { hp = 'HP' })", "HP dmg"),
        (
            "('k=v'):gsub('(%w)=(%w)', function(k, v) return v .. k end)",
            "vk",
        ),
        (
            "string.match('2d6+1', '^(%d+)d') * string.match('2d6', 'd(%d+)')",
            "12",
        ),
        ("('a.b'):find('.', 1, true) + ('abc'):find('c', -1)", "5"),
        ("('a'):find('b') == nil", "true"),
        (
            "local s = '' for w in ('a b'):gmatch('%a') do s = s .. w:upper() end return s",
            "AB",
        ),
        (
            "local t = { 3, 1 } table.insert(t, 2) table.sort(t) return table.concat(t, ' ')",
            "1 2 3",
        ),
        (
            "local t = { 1, 2, 3 } return table.remove(t) * 10 + table.remove(t, 1)",
            "31",
        ),
        (
            "string.format('%s|%.1f|%%', true, 0.25) .. ('ab'):rep(2):sub(2, 3)",
            "true|0.2|%ba",
        ),
        ("select(2, pcall(error, 'caught', 0))", "caught"),
        (
            "setmetatable({}, { __index = function(_, key) return key end }).echo",
            "echo",
        ),
        ("'50\\%'", "50%"),
        ("{ 1, { a = 'b' } }", r#"[1,{"a":"b"}]"#),
    ]);
}

#[test]
fn a_script_can_use_classes_made_with_metatables() {
    let script = "
        Vector = {}
        function Vector:new(x)
          local vector = setmetatable({ x = x }, self)
          self.__index = self
          return vector
        end
        function Vector:twice() return self.x * 2 end
        function Vector.__add(a, b) return Vector:new(a.x + b.x) end
        ONE = Vector:new(1)";
    let sandbox = pack(
        "script = 's.lua'\n[tables.t]\nover = { n = '1..2' }\n\
         columns = { x = '(Vector:new(n) + ONE):twice() + ONE:twice()' }",
        &[("s.lua", script)],
    );
    assert_eq!(built(&sandbox, "t"), "n,x\n1,6\n2,8\n");
}

#[test]
fn an_error_names_the_file_the_line_the_formula_and_the_row() {
    let sandbox = skirmish();
    sandbox.edit(
        "pack/units.csv",
        "orc,Orc,4,5,11,hide",
        "orc,Orc,4,,11,hide",
    );
    refused(&sandbox).says(&[
        "pack/game.toml:19",
        "formula: health * attack / cost",
        "row: `orc`, from pack/units.csv:4",
        "an empty cell is nil",
    ]);

    sandbox
        .ok(&["build", "pack", "--only", "csv", "--keep-going"])
        .says(&["skirmish/orc"]);
    assert_eq!(sandbox.csv("out/csv/skirmish/duels.csv").len(), 4);
}

#[test]
fn a_misspelt_name_is_an_error_with_a_suggestion() {
    let cases = [
        (
            "game.toml",
            "health * attack",
            "helth * attack",
            "game.toml:19",
            "`health`",
        ),
        (
            "game.toml",
            "health * attack",
            "(helth or 1) * attack",
            "game.toml:19",
            "`health`",
        ),
        (
            "game.toml",
            "unit.health",
            "unit.helth",
            "unit `elf`, level `1`",
            "`health`",
        ),
        (
            "game.toml",
            "tables.armours[",
            "tables.armors[",
            "game.toml:18",
            "`armours`",
        ),
        (
            "game.toml",
            "tables.armours[",
            "tables.duels[",
            "game.toml:18",
            "above it",
        ),
        (
            "game.toml",
            ".block\"",
            ".block + value\"",
            "game.toml:18",
            "not computed yet",
        ),
        (
            "game.toml",
            "outcome(hits",
            "outcom(hits",
            "game.toml:33",
            "`outcome`",
        ),
        (
            "rules.lua",
            "defender.block",
            "defender.blok",
            "rules.lua:2",
            "`block`",
        ),
        (
            "rules.lua",
            "end\n",
            "edn\n",
            "rules.lua:3",
            "'end' expected",
        ),
    ];
    for (file, old, new, place, words) in cases {
        let sandbox = skirmish();
        sandbox.edit(&format!("pack/{file}"), old, new);
        refused(&sandbox).says(&[place, words]);
    }
}

#[test]
fn a_result_that_no_cell_can_hold_and_bad_syntax_are_errors() {
    let cases = [
        ("1 / 0", "not a finite number"),
        ("0 / 0", "not a finite number"),
        ("{ math.huge }", "not a finite number"),
        ("math.floor", "a function"),
        ("('é'):sub(1, 1)", "not valid text"),
        ("local t = {} t.t = t return t", "holds itself"),
        ("n * 1,5", "with a point"),
        ("=n + 1", "spreadsheet"),
        ("n != 1", "`~=`"),
        ("1) end, function() return (2", "not valid Lua"),
    ];
    for (formula, words) in cases {
        refused(&one_row(&[formula])).says(&["game.toml:6", words]);
    }
}

#[test]
fn over_takes_lists_and_steps_and_its_rows_can_be_looked_up() {
    let sandbox = pack(
        r#"
[tables.rain]
over = { sky = ["wet", "dry"], n = "-5..10 by 5" }
where = "amount ~= 0"
columns = { amount = "sky == 'wet' and n or 0", share = "1 / amount" }
places = { share = 5 }

[tables.again]
over = { day = "rain" }
columns = { next = "(tables.rain[day.sky][day.n + 5] or {}).amount" }
"#,
        &[],
    );
    assert_eq!(
        built(&sandbox, "rain"),
        "sky,n,amount,share\nwet,-5,-5,-0.2\nwet,5,5,0.2\nwet,10,10,0.1\n"
    );
    assert_eq!(
        sandbox.read("out/csv/game/again.csv"),
        "day_sky,day_n,next\nwet,-5,\nwet,5,10\nwet,10,\n"
    );
}

#[test]
fn a_table_too_large_to_copy_into_lua_can_still_be_looked_up() {
    let sandbox = pack(
        r#"
[tables.big]
over = { a = "1..300", b = "1..300" }
columns = { product = "a * b" }
publish = false

[tables.t]
over = { n = "299..301" }

[tables.t.columns]
square = "tables.big[n] and tables.big[n][n].product"
count = "local count = 0 for _ in pairs(tables.big[n] or {}) do count = count + 1 end return count"
"#,
        &[],
    );
    assert_eq!(
        built(&sandbox, "t"),
        "n,square,count\n299,89401,300\n300,90000,300\n301,,0\n"
    );
    assert!(!sandbox.path("out/csv/game/big.csv").exists());
}

#[test]
fn a_table_past_the_limit_is_refused_before_it_is_computed() {
    let sandbox = pack(
        "[tables.t]\nover = { a = '1..100000', b = '1..101' }\ncolumns = { x = 'error(\"ran\")' }",
        &[],
    );
    let run = refused(&sandbox).says(&["game.toml:4", "10100000 rows", "is 10000000"]);
    assert!(!run.stderr.contains("ran\""), "{}", run.stderr);
}
