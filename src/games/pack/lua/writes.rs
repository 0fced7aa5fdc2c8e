//! Finds what a pack's code may write to, so that all else can be read at full speed.
//!
//! Freezing hides a table's entries behind its metatable, where a write to one is seen and undone.
//! That makes every read three look-ups instead of one. An entry that no code can write needs no
//! hiding, and most packs write to none.

use std::collections::BTreeSet;

use super::tokens::Tokens;

/// Through these names code can write to any table, with no assignment of its own.
const WRITING_NAMES: [&str; 4] = ["table", "rawset", "setmetatable", "_G"];

/// What some code may write to once the script has loaded. It errs towards too much.
#[derive(Debug, Default)]
pub(super) struct Writes<'a> {
    /// The globals and locals that it may assign to.
    pub(super) names: BTreeSet<&'a str>,
    /// Whether it may write to a field of some table.
    pub(super) any_field: bool,
}

impl<'a> Writes<'a> {
    /// Adds a script, or the code of a formula.
    pub(super) fn add(&mut self, code: &'a str) {
        let tokens = Tokens::new(code);
        // Outside every block, code runs only while the script loads.
        let mut depth = 0;
        for index in 0..tokens.len() {
            match tokens.text(index, 0) {
                "function" | "do" | "if" | "repeat" => depth += 1,
                "end" | "until" => depth -= 1,
                text if WRITING_NAMES.contains(&text) => self.any_field = true,
                _ => {}
            }
            match tokens.text(index, 0) {
                "=" if depth > 0 => self.add_targets(&tokens, index),
                "function" if depth > 1 => self.add_function(&tokens, index),
                _ => {}
            }
        }
    }

    /// Reads back from the `=` at `index`, through a list such as `a, b.c, d`.
    /// A key of a table's constructor looks the same, and is taken for a target too.
    fn add_targets(&mut self, tokens: &Tokens<'a>, index: usize) {
        let mut offset = -1;
        loop {
            let target = tokens.text(index, offset);
            let before = tokens.text(index, offset - 1);
            if target == "]" || before == "." {
                self.any_field = true;
                return;
            }
            if before != "local" {
                self.names.insert(target);
            }
            if before != "," {
                return;
            }
            offset -= 2;
        }
    }

    /// `function a() … end` assigns to `a`, and `function a.b() … end` to a field.
    fn add_function(&mut self, tokens: &Tokens<'a>, index: usize) {
        if matches!(tokens.text(index, 2), "." | ":") {
            self.any_field = true;
        } else if tokens.text(index, -1) != "local" {
            self.names.insert(tokens.text(index, 1));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Writes;

    fn writes(code: &str) -> Writes<'_> {
        let mut writes = Writes::default();
        writes.add(code);
        writes
    }

    #[test]
    fn what_runs_only_while_the_script_loads_is_no_write() {
        let found = writes(
            "local ceil, max = math.ceil, math.max
             RATES = {}
             RATES.fire = 2
             function hits(a, b) local d = max(1, a.attack) return ceil(b.hp / d) end",
        );
        assert!(!found.any_field && found.names.is_empty(), "{found:?}");
    }

    #[test]
    fn every_way_to_write_a_field_is_found() {
        for statement in [
            "t.x = 1",
            "t['x'] = 1",
            "t.x, y = 1, 2",
            "t[1], y, z = 1, 2, 3",
            "f().x = 1",
            "function t.x() end",
            "function t:x() end",
            "table.insert(t, 1)",
            "rawset(t, 1, 1)",
            "y = 1.5t.x = 1",
            "y = 1table.sort(t)",
            "-- a comment\rt.x = 1",
        ] {
            assert!(
                writes(&format!("function f() {statement} end")).any_field,
                "{statement}"
            );
        }
    }

    #[test]
    fn names_that_a_function_assigns_to_are_found() {
        let found = writes("function f() a, b = 1, 2 function c() end if a then d = 1 end end");
        assert_eq!(Vec::from_iter(found.names), ["a", "b", "c", "d"]);
    }
}
