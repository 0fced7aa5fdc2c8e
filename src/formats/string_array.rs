//! The one array of strings in a GameMaker script (`return ["…", "…"]`) or in a JSON file.

use crate::problem::Problem;

/// How much of its line an error quotes before the place where it is.
const EXCERPT_LEAD_BYTES: usize = 60;

/// One string of a file.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Literal {
    /// The line that it starts on, from 1.
    pub line: usize,
    pub text: String,
}

impl Literal {
    /// Puts each text on a line of its own.
    pub(crate) fn numbered(texts: impl IntoIterator<Item = impl Into<String>>) -> Vec<Self> {
        let mut literals = Vec::new();
        for (index, text) in texts.into_iter().enumerate() {
            literals.push(Self {
                line: index + 1,
                text: text.into(),
            });
        }
        literals
    }
}

/// The first array whose first element is a string.
pub(crate) fn parse(file: &str, text: &str) -> Result<Vec<Literal>, Problem> {
    let mut scanner = Scanner {
        rest: text,
        line: 1,
    };
    scanner
        .array()
        .map_err(|expected| scanner.explain(file, text, expected))
}

/// An error says what was expected instead.
type Scan<T> = Result<T, &'static str>;

struct Scanner<'a> {
    rest: &'a str,
    line: usize,
}

impl Scanner<'_> {
    /// The error for where the scanner has stopped in `text`.
    fn explain(&self, file: &str, text: &str, expected: &str) -> Problem {
        let found = match self.rest.chars().next() {
            Some(character) => format!("`{character}`"),
            None => "the end of the file".to_owned(),
        };
        // A table is often one very long line, so the excerpt starts near the error.
        let before = &text[..text.len() - self.rest.len()];
        let before = before.rsplit('\n').next().unwrap_or("");
        let start = before.floor_char_boundary(before.len().saturating_sub(EXCERPT_LEAD_BYTES));
        let after = self.rest.lines().next().unwrap_or("");
        let excerpt = format!("{}{after}", &before[start..]);
        Problem::new(format!("found {found}; expected {expected}")).at(file, self.line, &excerpt)
    }

    fn array(&mut self) -> Scan<Vec<Literal>> {
        self.find_array()?;
        let mut literals = Vec::new();
        while !self.eat("]") {
            if !self.eat("\"") {
                return Err("a row between double quotes, or the closing `]`");
            }
            literals.push(Literal {
                line: self.line,
                text: self.string()?,
            });
            if !self.eat(",") && !self.rest.starts_with(']') {
                return Err("`,` or `]` after a row");
            }
        }
        Ok(literals)
    }

    fn find_array(&mut self) -> Scan<()> {
        loop {
            if self.eat("\"") {
                self.string()?;
            } else if self.eat("[") {
                self.skip_blanks();
                if self.rest.starts_with('"') {
                    return Ok(());
                }
            } else {
                self.next()
                    .ok_or("an array of strings, as in [\"id;Price;\", …]")?;
            }
        }
    }

    /// Reads up to the closing quote.
    fn string(&mut self) -> Scan<String> {
        let mut text = String::new();
        loop {
            let plain = self.rest.find(['"', '\\', '\n']).unwrap_or(self.rest.len());
            text.push_str(self.advance(plain));
            if self.rest.is_empty() || self.rest.starts_with('\n') {
                return Err("a closing `\"` on this line");
            }
            if self.next() == Some('"') {
                return Ok(text);
            }
            text.push(self.escape()?);
        }
    }

    fn escape(&mut self) -> Scan<char> {
        Ok(match self.next().ok_or("a character after `\\`")? {
            'n' => '\n',
            'r' => '\r',
            't' => '\t',
            'b' | 'f' | 'v' | 'a' => ' ',
            'u' => {
                let mut units = vec![self.code_unit()?];
                if (0xd800..0xdc00).contains(&units[0]) && self.rest.starts_with("\\u") {
                    self.advance(2);
                    units.push(self.code_unit()?);
                }
                char::decode_utf16(units)
                    .next()
                    .and_then(Result::ok)
                    .ok_or("a whole character in `\\u` escapes")?
            }
            other => other,
        })
    }

    fn code_unit(&mut self) -> Scan<u16> {
        let digits = self
            .rest
            .get(..4)
            .filter(|digits| digits.bytes().all(|byte| byte.is_ascii_hexdigit()));
        let unit = digits
            .and_then(|digits| u16::from_str_radix(digits, 16).ok())
            .ok_or("four hex digits after `\\u`")?;
        self.advance(4);
        Ok(unit)
    }

    /// Skips white space and comments, then takes `token` if it is next.
    fn eat(&mut self, token: &str) -> bool {
        self.skip_blanks();
        self.rest.starts_with(token) && !self.advance(token.len()).is_empty()
    }

    fn skip_blanks(&mut self) {
        loop {
            self.advance(self.rest.len() - self.rest.trim_start().len());
            let end = match self.rest.get(..2) {
                Some("//") => "\n",
                Some("/*") => "*/",
                _ => return,
            };
            self.advance(
                self.rest[2..]
                    .find(end)
                    .map_or(self.rest.len(), |at| 2 + at + end.len()),
            );
        }
    }

    fn next(&mut self) -> Option<char> {
        let next = self.rest.chars().next()?;
        self.advance(next.len_utf8());
        Some(next)
    }

    fn advance(&mut self, bytes: usize) -> &str {
        let (taken, rest) = self.rest.split_at(bytes);
        self.line += taken.matches('\n').count();
        self.rest = rest;
        taken
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed};

    use super::*;

    fn texts(script: &str) -> Result<Vec<String>, Problem> {
        Ok(parse("f", script)?
            .into_iter()
            .map(|literal| literal.text)
            .collect())
    }

    #[test]
    fn comments_and_other_brackets_are_passed_over() {
        let script = r#"// ["no"]
            function t() /* [ */ { a[0] = "["; return [
            "a;\"b", // c
            "\u00e9\ud83c\udf4e",] }"#;
        let literals = parse("f", script).unwrap();
        let found: Vec<_> = literals
            .iter()
            .map(|each| (each.line, &*each.text))
            .collect();
        assert_eq!(found, [(3, "a;\"b"), (4, "é🍎")]);
    }

    #[test]
    fn a_fault_names_its_line_and_what_was_expected() {
        let message = texts("[\"a\",\n\"b\" \"c\"]").unwrap_err().to_string();
        assert!(
            message.contains("expected `,` or `]`") && message.contains("f:2"),
            "{message}"
        );
    }

    proptest! {
        #![proptest_config(Config {
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..Config::default()
        })]

        #[test]
        fn what_a_json_writer_wrote_reads_back_and_no_part_of_it_does(
            rows in prop::collection::vec("[a-c;\"\\\\/\\[\\],\n\t\u{1}é中🍎]{0,12}", 1..6),
            cut in any::<prop::sample::Index>(),
        ) {
            let json = serde_json::to_string_pretty(&rows).unwrap();
            let script = format!("function t()\n{{\n    return {json};\n}}");
            prop_assert_eq!(texts(&script).unwrap(), rows);
            prop_assert!(texts(&json[..json.floor_char_boundary(cut.index(json.len()))]).is_err());
        }

        #[test]
        fn any_text_gives_rows_or_a_placed_error(text in "[\\[\\]\",\\\\ud8/*\n é]{0,40}") {
            match texts(&text) {
                Ok(rows) => prop_assert!(!rows.is_empty()),
                Err(problem) => prop_assert!(problem.location.is_some()),
            }
        }
    }
}
