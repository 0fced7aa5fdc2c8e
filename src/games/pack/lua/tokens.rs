//! Splits Lua into tokens, to learn which names a formula or a script uses without running it.

use std::borrow::Cow;
use std::collections::BTreeSet;

const KEYWORDS: [&str; 22] = [
    "and", "break", "do", "else", "elseif", "end", "false", "for", "function", "goto", "if", "in",
    "local", "nil", "not", "or", "repeat", "return", "then", "true", "until", "while",
];
/// The longer ones come first.
const LONG_SYMBOLS: [&str; 6] = ["...", "..", "==", "~=", "<=", ">="];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Kind {
    Name,
    /// A string between quotes.
    Quoted,
    /// Spaces or a comment.
    Blank,
    Other,
}

#[derive(Debug, Clone, Copy)]
struct Token<'a> {
    kind: Kind,
    text: &'a str,
}

/// Whether a formula can use this as a name.
pub(crate) fn is_name(text: &str) -> bool {
    !text.is_empty()
        && !text.starts_with(|first: char| first.is_ascii_digit())
        && text.bytes().all(is_name_byte)
        && !KEYWORDS.contains(&text)
}

fn is_name_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_'
}

/// The length of the `[[...]]` or `[==[...]==]` that `code` starts with.
fn long_bracket_length(code: &str) -> Option<usize> {
    let after_signs = code.strip_prefix('[')?.trim_start_matches('=');
    let body = after_signs.strip_prefix('[')?;
    let opening_length = code.len() - body.len();
    let closing = format!("]{}]", "=".repeat(opening_length - 2));
    let end = body.find(&closing);
    Some(end.map_or(code.len(), |end| opening_length + end + closing.len()))
}

fn quoted_length(code: &str) -> usize {
    let bytes = code.as_bytes();
    let mut end = 1;
    while end < bytes.len() && bytes[end] != bytes[0] {
        end += if bytes[end] == b'\\' { 2 } else { 1 };
    }
    bytes.len().min(end + 1)
}

/// Lua ends a number at the first letter that cannot be in one, so `1x` is `1` and then `x`.
/// The point of `1.` belongs to the number, so what follows it is no field.
fn number_length(code: &str) -> usize {
    let is_hex = code.starts_with("0x") || code.starts_with("0X");
    let prefix = if is_hex { 2 } else { 0 };
    let digits = code[prefix..].bytes().take_while(|byte| {
        byte.is_ascii_hexdigit() || *byte == b'.' || is_hex && matches!(byte, b'p' | b'P')
    });
    prefix + digits.count()
}

/// The first token of `code`, which starts with the character `first`.
fn first_token(code: &str, first: char) -> Token<'_> {
    let word_length = code.bytes().take_while(|&byte| is_name_byte(byte)).count();
    let (kind, length) = if first.is_whitespace() {
        (Kind::Blank, code.len() - code.trim_start().len())
    } else if let Some(comment) = code.strip_prefix("--") {
        let length = long_bracket_length(comment).or_else(|| comment.find(['\n', '\r']));
        (Kind::Blank, 2 + length.unwrap_or(comment.len()))
    } else if first == '"' || first == '\'' {
        (Kind::Quoted, quoted_length(code))
    } else if let Some(length) = long_bracket_length(code) {
        (Kind::Other, length)
    } else if is_name(&code[..word_length]) {
        (Kind::Name, word_length)
    } else if first.is_ascii_digit() {
        (Kind::Other, number_length(code))
    } else if word_length > 0 {
        (Kind::Other, word_length)
    } else {
        let symbol = LONG_SYMBOLS
            .iter()
            .find(|symbol| code.starts_with(**symbol));
        (Kind::Other, symbol.map_or(first.len_utf8(), |s| s.len()))
    };
    Token {
        kind,
        text: &code[..length],
    }
}

fn all_tokens(mut code: &str) -> impl Iterator<Item = Token<'_>> {
    std::iter::from_fn(move || {
        let token = first_token(code, code.chars().next()?);
        code = &code[token.text.len()..];
        Some(token)
    })
}

/// The two names of `tables.TABLE[KEY]`.
pub(crate) struct Lookup<'a> {
    pub(crate) table: &'a str,
    pub(crate) key: &'a str,
}

/// A piece of Lua, without its spaces and comments.
pub(crate) struct Tokens<'a>(Vec<Token<'a>>);

impl<'a> Tokens<'a> {
    pub(crate) fn new(code: &'a str) -> Self {
        let tokens = all_tokens(code).filter(|token| token.kind != Kind::Blank);
        Self(tokens.collect())
    }

    pub(super) fn len(&self) -> usize {
        self.0.len()
    }

    /// The text of the token at `index + offset`, or nothing beyond either end.
    pub(super) fn text(&self, index: usize, offset: isize) -> &'a str {
        let token = index
            .checked_add_signed(offset)
            .and_then(|at| self.0.get(at));
        token.map_or("", |token| token.text)
    }

    /// The index of each name that is no field, as `health` is in `unit.health`.
    fn variables(&self) -> impl Iterator<Item = usize> {
        (0..self.0.len()).filter(|&index| {
            self.0[index].kind == Kind::Name && !matches!(self.text(index, -1), "." | ":")
        })
    }

    pub(crate) fn has(&self, text: &str) -> bool {
        self.0.iter().any(|token| token.text == text)
    }

    /// Whether the two differ in more than spaces and comments.
    pub(crate) fn differs_from(&self, other: &Self) -> bool {
        let own = self.0.iter().map(|token| token.text);
        own.ne(other.0.iter().map(|token| token.text))
    }

    /// The names that it uses as values. In `type(x)` and `table.sort(x)` only `x` is one, so
    /// those mean Lua's own functions even beside columns called `type` and `table`.
    pub(crate) fn value_names(&self) -> BTreeSet<&'a str> {
        let mut names = BTreeSet::new();
        for index in self.variables() {
            let is_function = match self.text(index, 1) {
                "(" => true,
                "." => self.text(index, 3) == "(",
                _ => false,
            };
            if !is_function {
                names.insert(self.text(index, 0));
            }
        }
        names
    }

    /// Each place where it looks a plain name up in a table, as in `tables.armours[armour]`.
    pub(crate) fn lookups(&self) -> Vec<Lookup<'a>> {
        let mut lookups = Vec::new();
        for index in self.variables() {
            let tokens = [0, 1, 2, 3, 4, 5].map(|offset| self.text(index, offset));
            if let ["tables", ".", table, "[", key, "]"] = tokens
                && is_name(key)
            {
                lookups.push(Lookup { table, key });
            }
        }
        lookups
    }

    /// The first field that it reads of the variable `name`: `default`, in `damage.default`.
    pub(crate) fn field_of(&self, name: &str) -> Option<&'a str> {
        let mut variables = self.variables();
        let index =
            variables.find(|&index| self.text(index, 0) == name && self.text(index, 1) == ".");
        index.map(|index| self.text(index, 2))
    }

    /// Whether it may read the table of this name.
    pub(crate) fn may_read_table(&self, name: &str) -> bool {
        (0..self.0.len()).any(|index| match self.text(index, 0) {
            "tables" => self.text(index, 1) != "." || self.text(index, 2) == name,
            "_G" => true,
            _ => false,
        })
    }
}

/// Drops the backslash of each escape that means nothing, such as `\%`. Lua 5.1 ignores it, and
/// data files rely on that, but later versions refuse it.
pub(super) fn without_idle_escapes(code: &str) -> Cow<'_, str> {
    if !code.contains('\\') {
        return code.into();
    }
    let mut mended = String::with_capacity(code.len());
    for token in all_tokens(code) {
        let mut characters = token.text.chars();
        while let Some(character) = characters.next() {
            if character != '\\' || token.kind != Kind::Quoted {
                mended.push(character);
            } else if let Some(escaped) = characters.next() {
                if escaped.is_ascii_digit() || "abfnrtvxz\\\"'\n".contains(escaped) {
                    mended.push('\\');
                }
                mended.push(escaped);
            }
        }
    }
    mended.into()
}
