//! Each thing that a pack must not do.

use super::{BUILD, built, pack, refused};
use crate::support::Sandbox;

/// A pack whose table `t` has a column `x` with this formula, for `n` from 1 to 3.
fn with_formula(script: &str, formula: &str) -> Sandbox {
    let tables = format!(
        "script = 's.lua'\n\
         [tables.units]\nfrom = 'units.json'\nkey = 'id'\n\
         [tables.t]\nover = {{ n = '1..3' }}\n[tables.t.columns]\nx = '''{formula} '''"
    );
    let units = r#"[{ "id": "elf", "hp": 8, "list": [3, 1, 2] }]"#;
    pack(&tables, &[("s.lua", script), ("units.json", units)])
}

#[track_caller]
fn assert_withheld(cases: &[(&str, &str)]) {
    for (code, name) in cases {
        let words = format!("a pack cannot use `{name}`");
        let in_formula = with_formula("", &format!("pcall(function() return {code} end)"));
        refused(&in_formula).says(&[&words]);
        assert!(!in_formula.path("made").exists());
        let in_script = with_formula(&format!("local _ = {code}"), "1");
        refused(&in_script).says(&[&words, "s.lua"]);
    }
}

#[test]
fn it_has_no_files() {
    assert_withheld(&[
        ("io.open('made', 'w')", "io"),
        ("dofile('pack/s.lua')", "dofile"),
    ]);
}

#[test]
fn it_has_no_processes_and_no_modules_that_could_reach_the_network() {
    assert_withheld(&[
        ("os.execute('echo > made')", "os"),
        ("require('socket')", "require"),
        ("package.loadlib", "package"),
    ]);
}

#[test]
fn it_has_no_clock_and_no_dice() {
    assert_withheld(&[
        ("os.time()", "os"),
        ("math.random()", "math.random"),
        ("collectgarbage('count')", "collectgarbage"),
    ]);
}

#[test]
fn it_cannot_load_code_or_debug() {
    assert_withheld(&[
        ("load('return 1')", "load"),
        ("loadstring('return 1')", "loadstring"),
        ("_G.debug.getinfo(1)", "debug"),
        ("getfenv(1)", "getfenv"),
        ("_ENV", "_ENV"),
    ]);
    refused(&with_formula("\u{1b}Lua", "1")).says(&["binary chunk"]);
    let reach = "tostring(string.dump) .. tostring(('').dump) .. tostring(getmetatable(''))";
    assert!(built(&with_formula("", reach), "t").contains("1,nilnilnil\n"));
}

#[test]
fn a_data_file_runs_in_the_same_sandbox() {
    for (code, words) in [
        ("return io.open('x')", "`io`"),
        ("while true do end", "too long"),
    ] {
        let sandbox = pack("[tables.t]\nfrom = 'd.lua'\nkey = 'id'", &[("d.lua", code)]);
        refused(&sandbox).says(&["d.lua:1", words]);
    }
}

#[test]
fn its_memory_is_limited() {
    for formula in [
        "local s = 'x' while true do s = s .. s end",
        "local s = ('x'):rep(1e6) local t = {} for i = 1, 1000 do t[i] = s .. i end",
        "pcall(function() local s = 'x' while true do s = s .. s end end)",
    ] {
        refused(&with_formula("", &format!("{formula} return 1"))).says(&["too much memory"]);
    }
    let endless = with_formula("function f() return 1 + f() end", "f()");
    refused(&endless).says(&["game.toml:10"]);
}

#[test]
fn its_steps_are_limited_also_behind_pcall() {
    for formula in [
        "while true do end",
        "while true do pcall(function() while true do end end) end",
        "xpcall(function() while true do end end, function() while true do end end)",
    ] {
        refused(&with_formula("", &format!("{formula} return 1"))).says(&["too long", "n `1`"]);
    }
    refused(&with_formula("\nwhile true do end", "1")).says(&["too long", "s.lua:2"]);
}

#[test]
fn its_steps_are_limited_inside_library_functions() {
    for formula in [
        "local found = ('a'):rep(60):find(('a*'):rep(20) .. 'b')",
        "pcall(string.gsub, ('a'):rep(1e5), '.-b', '')",
        "local s = ('x'):rep(1e10)",
        "local s = ('x'):rep(1e6) while true do s:upper() end",
        "local t = {} while true do table.insert(t, 1, 0) end",
    ] {
        refused(&with_formula("", &format!("{formula} return 1"))).says(&["too long"]);
    }
    assert!(built(&with_formula("", "#(''):rep(1e18)"), "t").contains("1,0\n"));
}

#[test]
fn rows_that_each_stay_under_their_limit_cannot_add_up_without_end() {
    let table = "[tables.t]\nover = { n = '1..9000000' }\n\
                 columns = { x = 'for i = 1, 1e6 do end return 1' }";
    refused(&pack(table, &[])).says(&["steps for one table"]);
}

#[test]
fn no_row_can_leave_state_for_another() {
    let cases = [
        ("count = 0 function f() count = count + 1 return count end", "1"),
        ("local count = 0 function f() count = count + 1 return count end", "1"),
        ("local a, b = 0, 0 function f() a, b = a + 1, a return a end", "1"),
        ("local seen = {} function f() seen[#seen + 1] = true return #seen end", "1"),
        ("local seen = {} function f() table.insert(seen, 1) return #seen end", "1"),
        ("local t = {} function f() rawset(t, 'n', (t.n or 0) + 1) return t.n end", "1"),
        ("f = (function() local n = 0 return function() n = n + 1 return n end end)()", "1"),
        ("function f() f = function() return 2 end return 1 end", "1"),
        ("function f() math.pi = math.pi + 1 return math.floor(math.pi) end", "4"),
        ("function f() string.n = (('').n or 0) + 1 return ('').n end", "1"),
        ("function f() local elf = tables.units.elf elf.hp = elf.hp + 1 return elf.hp end", "9"),
        ("t = { n = 0 } function f() local y = 1t.n = t.n + y return t.n end", "1"),
        ("t = { n = 0 } function f() local y t.n, y = t.n + 1, 0 return t.n end", "1"),
        ("function f() return table.remove(tables.units.elf.list) end", "2"),
        ("function f() local _, t = ipairs(tables.units.elf.list)
             t[1] = t[1] + 1 return t[1] end", "4"),
        (
            "local n = 0 local t = setmetatable({}, { __index = function() n = n + 1 return n end })
             function f() return t.next end",
            "1",
        ),
    ];
    for (script, each) in cases {
        let expected = format!("n,x\n1,{each}\n2,{each}\n3,{each}\n");
        assert_eq!(
            built(&with_formula(script, "f()"), "t"),
            expected,
            "{script}"
        );
    }
    for formula in ["count = count + 1 return count", "t.n = t.n + 1 return t.n"] {
        let sandbox = with_formula("count = 0 t = { n = 0 }", formula);
        assert_eq!(built(&sandbox, "t"), "n,x\n1,1\n2,1\n3,1\n", "{formula}");
    }
    let iterator = with_formula("f = ('abc'):gmatch('.')", "f()");
    refused(&iterator).says(&["cannot be kept"]);
}

#[test]
fn a_row_sees_its_own_changes() {
    let sandbox = with_formula(
        "",
        "local list = tables.units.elf.list table.sort(list) return list",
    );
    assert!(built(&sandbox, "t").ends_with("3,\"[1,2,3]\"\n"));
}

#[test]
fn the_bytes_are_the_same_in_every_run_and_on_any_number_of_threads() {
    let script = "
        local calls = 0
        function order(n)
          calls = calls + 1
          local text = ''
          for key in pairs({ z = 1, b = 1, [n] = 1, [0.5] = 1, [true] = 1, a = 1 }) do
            text = text .. tostring(key)
          end
          return text .. next({ y = 1, x = 1 }) .. tostring({}) .. ('%s'):format(order) .. calls
        end";
    let tables =
        "script = 's.lua'\n[tables.t]\nover = { n = '1..1000' }\ncolumns = { x = 'order(n)' }";
    let sandbox = pack(tables, &[("s.lua", script)]);
    let first = built(&sandbox, "t");
    assert!(
        first.ends_with("\n1000,0.51000abztruextablefunction1\n"),
        "{first}"
    );
    for jobs in ["1", "7"] {
        sandbox.ok(&[&BUILD[..], &["--jobs", jobs, "-o", jobs]].concat());
        assert_eq!(sandbox.read(&format!("{jobs}/csv/game/t.csv")), first);
    }
    let by_address = with_formula("", "for _ in pairs({ [{}] = 1, [{}] = 2 }) do end return 1");
    refused(&by_address).says(&["has a table as a key"]);
}

#[test]
fn its_paths_stay_inside_the_inputs() {
    for path in [
        "../secret.csv",
        "/etc/passwd",
        "a/../../secret.csv",
        "C:\\secret.csv",
        "..\\x",
    ] {
        let from = pack(&format!("[tables.t]\nkey = 'id'\nfrom = '{path}'"), &[]);
        from.write("secret.csv", "id\nsecret\n");
        refused(&from).says(&["game.toml:5", "outside the inputs"]);
        let script = pack(
            &format!("script = '{path}'\n[tables.t]\nover = {{ n = '1..2' }}"),
            &[],
        );
        refused(&script).says(&["game.toml:3", "outside the inputs"]);
    }
}

#[cfg(unix)]
#[test]
fn a_link_cannot_lead_outside_the_inputs() {
    for name in ["units.json", "s.lua"] {
        let sandbox = with_formula("", "1");
        std::fs::rename(sandbox.path(&format!("pack/{name}")), sandbox.path(name)).unwrap();
        std::os::unix::fs::symlink(sandbox.path(name), sandbox.path(&format!("pack/{name}")))
            .unwrap();
        refused(&sandbox).says(&[name, "outside the inputs"]);
    }
}
