//! One pass over the text. After an error it goes on, so that all of a file's errors show at once.

use std::borrow::Cow;
use std::ops::Range;

use super::{Document, Entry, Fault, MAX_DEPTH, MAX_FAULTS, Section};

/// Parses text whose lines end in LF or CRLF.
pub(crate) fn parse(text: &str) -> Document<'_> {
    let mut parser = Parser {
        text,
        position: 0,
        line: 1,
        has_given_up: false,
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
    text: &'a str,
    /// The byte offset of what is still to be read.
    position: usize,
    line: usize,
    has_given_up: bool,
    errors: Vec<Fault>,
    warnings: Vec<Fault>,
}

struct Value<'a> {
    text: Cow<'a, str>,
    span: Range<usize>,
}

impl<'a> Parser<'a> {
    /// Reads entries and subsections into `section`, up to and including its `}`.
    fn body(&mut self, section: &mut Section<'a>, depth: usize) {
        while let Some(next) = self.skip_to_next_token() {
            match next {
                b';' => self.advance(1),
                b'}' => {
                    self.advance(1);
                    if depth > 0 {
                        return;
                    }
                    self.error(self.line, "this `}` closes nothing; expected a `[section]`");
                }
                b'[' => {
                    let inner = self.section(depth);
                    section.sections.push(inner);
                }
                b'{' => {
                    self.error(self.line, "expected a `[section]` before this `{`");
                    self.block("", self.line, depth);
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

    fn section(&mut self, depth: usize) -> Section<'a> {
        let line = self.line;
        self.advance(1);
        let name = self.take_until(|byte| matches!(byte, b']' | b'{' | b'\n'));
        if !self.eat("]") {
            self.error(line, "expected `]` after the section's name");
        }
        if self.skip_to_next_token() != Some(b'{') {
            self.error(line, "expected `{` after this section's name");
        }
        self.block(&self.text[name], line, depth)
    }

    /// Reads from `{` to `}`. Nesting past the limit gives up on the text.
    fn block(&mut self, name: &'a str, line: usize, depth: usize) -> Section<'a> {
        self.eat("{");
        let mut section = Section {
            name,
            line,
            body_start: self.position,
            ..Section::default()
        };
        if depth < MAX_DEPTH {
            self.body(&mut section, depth + 1);
        } else {
            self.error(
                self.line,
                "sections nest too deep; expected at most 32 levels",
            );
            self.give_up();
        }
        section
    }

    fn entry(&mut self) -> Option<Entry<'a>> {
        let line = self.line;
        let key = self.take_until(|byte| matches!(byte, b'=' | b';' | b'{' | b'}' | b'\n'));
        while self.rest().starts_with("/*") {
            self.skip_block_comment();
            self.skip_while(|c| c == ' ' || c == '\t');
        }
        if !self.eat("=") {
            self.error(
                line,
                "expected `key = value;`, a `[section]` or a `// comment`",
            );
            return None;
        }
        let value = self.value();
        let mut end = value.span.end;
        if self.eat(";") {
            end = self.position;
        } else if self.warnings.len() < MAX_FAULTS {
            self.warnings.push(Fault {
                line,
                message: "expected `;` after this value",
            });
        }
        if key.is_empty() {
            self.error(line, "expected a key before `=`");
            return None;
        }
        Some(Entry {
            span: key.start..end,
            key: &self.text[key],
            value: value.text,
            value_span: value.span,
            line,
        })
    }

    /// Reads up to `;`, the line's end, or a `}` that the value did not open. A comment within the
    /// line splits the value into parts, which are joined by a space.
    fn value(&mut self) -> Value<'a> {
        let line = self.line;
        let mut open_braces = 0;
        let mut span = self.take_until(|byte| ends_value(byte, &mut open_braces));
        let mut text = Cow::Borrowed(&self.text[span.clone()]);
        while self.rest().starts_with("/*") {
            self.skip_block_comment();
            if self.line != line {
                break;
            }
            let part = self.take_until(|byte| ends_value(byte, &mut open_braces));
            if part.is_empty() {
                continue;
            }
            if text.is_empty() {
                span.start = part.start;
            } else {
                text.to_mut().push(' ');
            }
            span.end = part.end;
            text.to_mut().push_str(&self.text[part]);
        }
        Value { text, span }
    }

    /// Moves to the next comment, or to an ASCII byte that `is_end` accepts, and returns the span
    /// of the text before it without its outer spaces. `is_end` must accept the line feed.
    fn take_until(&mut self, mut is_end: impl FnMut(u8) -> bool) -> Range<usize> {
        let bytes = self.text.as_bytes();
        let start = self.position;
        while let Some(&byte) = bytes.get(self.position) {
            let starts_comment =
                byte == b'/' && matches!(bytes.get(self.position + 1), Some(b'/' | b'*'));
            if starts_comment || is_end(byte) {
                break;
            }
            self.position += 1;
        }
        let taken = self.text[start..self.position].trim_end_matches(is_blank);
        let end = start + taken.len();
        end - taken.trim_start_matches(is_blank).len()..end
    }

    /// Skips spaces and comments, and returns the byte after them.
    fn skip_to_next_token(&mut self) -> Option<u8> {
        loop {
            self.skip_while(is_blank);
            if self.rest().starts_with("//") {
                self.skip_while(|c| c != '\n');
            } else if self.rest().starts_with("/*") {
                self.skip_block_comment();
            } else {
                return self.rest().bytes().next();
            }
        }
    }

    fn skip_block_comment(&mut self) {
        if let Some(length) = self.rest()["/*".len()..].find("*/") {
            self.advance("/*".len() + length + "*/".len());
        } else {
            self.error(self.line, "this comment is never closed; expected `*/`");
            self.give_up();
        }
    }

    fn skip_while(&mut self, is_skipped: fn(char) -> bool) {
        let rest = self.rest();
        self.advance(rest.len() - rest.trim_start_matches(is_skipped).len());
    }

    /// Skips `token` if it comes next, and says whether it did.
    fn eat(&mut self, token: &str) -> bool {
        let is_next = self.rest().starts_with(token);
        if is_next {
            self.position += token.len();
        }
        is_next
    }

    fn advance(&mut self, length: usize) {
        self.line += self.rest()[..length].matches('\n').count();
        self.position += length;
    }

    fn rest(&self) -> &'a str {
        &self.text[self.position..]
    }

    fn error(&mut self, line: usize, message: &'static str) {
        if self.has_given_up {
            return;
        }
        self.errors.push(Fault { line, message });
        if self.errors.len() == MAX_FAULTS {
            self.give_up();
        }
    }

    /// Ends the text here, without a further error for each section that is still open.
    fn give_up(&mut self) {
        self.position = self.text.len();
        self.has_given_up = true;
    }
}

fn ends_value(byte: u8, open_braces: &mut usize) -> bool {
    match byte {
        b'{' => *open_braces += 1,
        b'}' if *open_braces > 0 => *open_braces -= 1,
        b'}' | b';' | b'\n' => return true,
        _ => {}
    }
    false
}

/// Also true of the invisible marks that are left by pasting from a web page or joining two files.
fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}')
}
