//! One pass over the text. After an error it goes on, so that all of a file's errors show at once.

use std::borrow::Cow;

use super::{Document, Entry, Fault, MAX_DEPTH, MAX_FAULTS, Section};

/// Parses text whose lines end in LF or CRLF.
pub fn parse(text: &str) -> Document<'_> {
    let mut parser = Parser {
        rest: text,
        line: 1,
        errors: Vec::new(),
        warnings: Vec::new(),
    };
    let mut root = Section {
        line: 1,
        ..Section::default()
    };
    parser.body(&mut root, 0);
    Document {
        root,
        errors: parser.errors,
        warnings: parser.warnings,
    }
}

struct Parser<'a> {
    rest: &'a str,
    line: usize,
    errors: Vec<Fault>,
    warnings: Vec<Fault>,
}

impl<'a> Parser<'a> {
    fn body(&mut self, section: &mut Section<'a>, depth: usize) {
        while let Some(next) = self.next_mark() {
            match next {
                b';' => self.advance(1),
                b'}' if depth > 0 => return self.advance(1),
                b'}' => self.stray("this `}` closes nothing; expected a `[section]`"),
                b'[' => section.sections.extend(self.section(depth)),
                b'{' => {
                    self.error(self.line, "expected a `[section]` before this `{`");
                    self.block(
                        &mut Section {
                            line: self.line,
                            ..Section::default()
                        },
                        depth,
                    );
                }
                _ => match self.entry() {
                    Some(entry) if depth > 0 => section.entries.push(entry),
                    Some(entry) => self.error(
                        entry.line,
                        "expected this entry inside a section's `{` and `}`",
                    ),
                    None => {}
                },
            }
        }
        if depth > 0 {
            self.error(
                section.line,
                "this section is never closed; expected `}` before the end of the file",
            );
        }
    }

    fn section(&mut self, depth: usize) -> Option<Section<'a>> {
        let line = self.line;
        self.advance(1);
        let name = self.until(|byte| matches!(byte, b']' | b'{' | b'\n'));
        if !self.eat("]") {
            self.error(line, "expected `]` after the section's name");
        }
        let mut section = Section {
            name,
            line,
            ..Section::default()
        };
        if self.next_mark() != Some(b'{') {
            self.error(line, "expected `{` after this section's name");
        }
        self.block(&mut section, depth).then_some(section)
    }

    /// Reads from `{` to `}`. Nesting past the limit gives up on the text.
    fn block(&mut self, section: &mut Section<'a>, depth: usize) -> bool {
        if depth == MAX_DEPTH {
            self.error(
                self.line,
                "sections nest too deep; expected at most 32 levels",
            );
            self.give_up();
            return false;
        }
        self.eat("{");
        self.body(section, depth + 1);
        true
    }

    fn entry(&mut self) -> Option<Entry<'a>> {
        let line = self.line;
        let key = self.until(|byte| matches!(byte, b'=' | b';' | b'{' | b'}' | b'\n'));
        while self.rest.starts_with("/*") {
            self.block_comment();
            self.rest = self.rest.trim_start_matches([' ', '\t']);
        }
        if !self.eat("=") {
            self.error(
                line,
                "expected `key = value;`, a `[section]` or a `// comment`",
            );
            return None;
        }
        let value = self.value();
        if !self.eat(";") && self.warnings.len() < MAX_FAULTS {
            self.warnings.push(Fault {
                line,
                message: "expected `;` after this value",
            });
        }
        if key.is_empty() {
            self.error(line, "expected a key before `=`");
            return None;
        }
        Some(Entry { key, value, line })
    }

    /// Up to `;`, the line's end, or a `}` that the value did not open.
    fn value(&mut self) -> Cow<'a, str> {
        let mut open_braces = 0_usize;
        let mut is_end = |byte| {
            match byte {
                b'{' => open_braces += 1,
                b'}' if open_braces > 0 => open_braces -= 1,
                b'}' | b';' | b'\n' => return true,
                _ => {}
            }
            false
        };
        let line = self.line;
        let mut value = Cow::Borrowed(self.until(&mut is_end));
        while self.rest.starts_with("/*") {
            self.block_comment();
            if self.line != line {
                break;
            }
            match self.until(&mut is_end) {
                "" => {}
                more if value.is_empty() => value = Cow::Borrowed(more),
                more => value.to_mut().extend([" ", more]),
            }
        }
        value
    }

    /// Takes the text before a comment or an ASCII byte that `is_end` accepts, which must include the line feed.
    fn until(&mut self, mut is_end: impl FnMut(u8) -> bool) -> &'a str {
        let bytes = self.rest.as_bytes();
        let is_comment =
            |at: usize| bytes[at] == b'/' && matches!(bytes.get(at + 1), Some(b'/' | b'*'));
        let end = (0..bytes.len())
            .find(|&at| is_end(bytes[at]) || is_comment(at))
            .unwrap_or(bytes.len());
        let (taken, rest) = self.rest.split_at(end);
        self.rest = rest;
        taken.trim_matches(is_blank)
    }

    /// Skips spaces and comments, and returns the byte after them.
    fn next_mark(&mut self) -> Option<u8> {
        loop {
            self.advance(self.rest.len() - self.rest.trim_start_matches(is_blank).len());
            if self.rest.starts_with("//") {
                self.advance(self.rest.find('\n').unwrap_or(self.rest.len()));
            } else if self.rest.starts_with("/*") {
                self.block_comment();
            } else {
                return self.rest.bytes().next();
            }
        }
    }

    fn block_comment(&mut self) {
        if let Some(length) = self.rest[2..].find("*/") {
            self.advance(length + 4);
        } else {
            self.error(self.line, "this comment is never closed; expected `*/`");
            self.give_up();
        }
    }

    fn eat(&mut self, mark: &str) -> bool {
        self.rest
            .strip_prefix(mark)
            .map(|rest| self.rest = rest)
            .is_some()
    }

    fn advance(&mut self, length: usize) {
        let (passed, rest) = self.rest.split_at(length);
        self.line += passed.bytes().filter(|&byte| byte == b'\n').count();
        self.rest = rest;
    }

    fn stray(&mut self, message: &'static str) {
        self.advance(1);
        self.error(self.line, message);
    }

    fn error(&mut self, line: usize, message: &'static str) {
        if self.line == GAVE_UP {
            return;
        }
        self.errors.push(Fault { line, message });
        if self.errors.len() == MAX_FAULTS {
            self.give_up();
        }
    }

    /// Ends the text here, without a further error for each section that is still open.
    fn give_up(&mut self) {
        self.rest = "";
        self.line = GAVE_UP;
    }
}

/// No line has this number.
const GAVE_UP: usize = 0;

/// Also the invisible marks that pasting from a web page or joining two files leaves behind.
fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}')
}
