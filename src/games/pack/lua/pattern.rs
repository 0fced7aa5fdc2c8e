//! Lua's string patterns, matched with a count of the steps.
//!
//! A pattern is a row of items, each a set of bytes with maybe a quantifier. The matcher tries the
//! items from left to right, and at a quantifier it tries each length in turn, with the rest of
//! the pattern after it. That backtracking can take exponential time, which is why Lua's own
//! matcher is not used: it cannot be stopped.

use std::ops::Range;

const MAX_CAPTURES: usize = 32;
/// How many quantifiers and captures a match may be inside at once.
const MAX_DEPTH: usize = 200;

/// Why a search ended with no answer.
type Fault = &'static str;

/// What a pair of round brackets in a pattern caught.
#[derive(Debug, Clone, PartialEq)]
pub(super) enum Capture {
    Text(Range<usize>),
    /// An empty pair catches where it stands.
    Position(usize),
    /// Its closing bracket is still to come.
    Open(usize),
}

/// One search of a text for a pattern.
pub(super) struct Search<'a> {
    text: &'a [u8],
    pattern: &'a [u8],
    max_steps: usize,
    depth: usize,
    pub(super) steps: usize,
    pub(super) captures: Vec<Capture>,
}

impl<'a> Search<'a> {
    pub(super) fn new(text: &'a [u8], pattern: &'a [u8], max_steps: usize) -> Self {
        Self {
            text,
            pattern,
            max_steps,
            depth: 0,
            steps: 0,
            captures: Vec::new(),
        }
    }

    /// The first place from `start` that has the pattern's own bytes.
    pub(super) fn find_plain(&mut self, start: usize) -> Option<Range<usize>> {
        let offset = memchr::memmem::find(&self.text[start..], self.pattern);
        self.steps += (offset.unwrap_or(self.text.len() - start) + self.pattern.len()) / 8;
        offset.map(|offset| start + offset..start + offset + self.pattern.len())
    }

    /// The first match from `start`.
    pub(super) fn find(&mut self, start: usize) -> Result<Option<Range<usize>>, Fault> {
        let is_anchored = self.pattern.starts_with(b"^");
        let last_start = if is_anchored { start } else { self.text.len() };
        for first in start..=last_start {
            if let Some(end) = self.match_rest(first, usize::from(is_anchored))? {
                if self.last_open_capture().is_some() {
                    return Err("malformed pattern (unfinished capture)");
                }
                return Ok(Some(first..end));
            }
        }
        Ok(None)
    }

    fn spend(&mut self, steps: usize) -> Result<(), Fault> {
        self.steps += steps;
        if self.steps > self.max_steps {
            return Err("this pattern takes too many steps");
        }
        Ok(())
    }

    /// Matches the pattern from `item` against the text from `at`. Returns where the match ends.
    fn match_rest(&mut self, at: usize, item: usize) -> Result<Option<usize>, Fault> {
        if self.depth == MAX_DEPTH {
            return Err("this pattern is too complex");
        }
        self.depth += 1;
        let end = self.match_items(at, item);
        self.depth -= 1;
        end
    }

    fn match_items(&mut self, mut at: usize, mut item: usize) -> Result<Option<usize>, Fault> {
        loop {
            self.spend(1)?;
            let pattern = self.pattern;
            let (end, next_item) = match &pattern[item..] {
                [] => return Ok(Some(at)),
                [b'$'] => return Ok((at == self.text.len()).then_some(at)),
                [b'(', b')', ..] => return self.open(Capture::Position(at), at, item + 2),
                [b'(', ..] => return self.open(Capture::Open(at), at, item + 1),
                [b')', ..] => return self.close(at, item + 1),
                [b'%', b'b', open, close, ..] => (self.balanced(at, *open, *close)?, item + 4),
                [b'%', b'b', ..] => return Err("malformed pattern (`%b` needs two characters)"),
                [b'%', b'f', b'[', ..] => {
                    let set_end = self.set_end(item + 2)?;
                    (self.frontier(at, item + 2..set_end), set_end)
                }
                [b'%', b'f', ..] => return Err("malformed pattern (`%f` needs a set)"),
                [b'%', digit @ b'0'..=b'9', ..] => (self.repeated(at, *digit)?, item + 2),
                _ => {
                    let set = item..self.set_end(item)?;
                    if let Some(quantifier @ (b'*' | b'+' | b'-' | b'?')) = pattern.get(set.end) {
                        return self.quantified(at, set, *quantifier);
                    }
                    (self.has_at(at, &set)?.then_some(at + 1), set.end)
                }
            };
            let Some(end) = end else {
                return Ok(None);
            };
            at = end;
            item = next_item;
        }
    }

    fn quantified(
        &mut self,
        at: usize,
        set: Range<usize>,
        quantifier: u8,
    ) -> Result<Option<usize>, Fault> {
        let next_item = set.end + 1;
        let mut end = at;
        if quantifier == b'-' {
            loop {
                let found = self.match_rest(end, next_item)?;
                if found.is_some() || !self.has_at(end, &set)? {
                    return Ok(found);
                }
                end += 1;
            }
        }
        while (quantifier != b'?' || end == at) && self.has_at(end, &set)? {
            end += 1;
        }
        let shortest = if quantifier == b'+' { at + 1 } else { at };
        for end in (shortest..=end).rev() {
            if let Some(found) = self.match_rest(end, next_item)? {
                return Ok(Some(found));
            }
        }
        Ok(None)
    }

    fn open(&mut self, capture: Capture, at: usize, item: usize) -> Result<Option<usize>, Fault> {
        if self.captures.len() == MAX_CAPTURES {
            return Err("this pattern has too many captures");
        }
        self.captures.push(capture);
        let end = self.match_rest(at, item)?;
        if end.is_none() {
            self.captures.pop();
        }
        Ok(end)
    }

    fn close(&mut self, at: usize, item: usize) -> Result<Option<usize>, Fault> {
        let Some((index, start)) = self.last_open_capture() else {
            return Err("malformed pattern (a `)` has no `(`)");
        };
        self.captures[index] = Capture::Text(start..at);
        let end = self.match_rest(at, item)?;
        if end.is_none() {
            self.captures[index] = Capture::Open(start);
        }
        Ok(end)
    }

    /// Its index and its start.
    fn last_open_capture(&self) -> Option<(usize, usize)> {
        for (index, capture) in self.captures.iter().enumerate().rev() {
            if let Capture::Open(start) = capture {
                return Some((index, *start));
            }
        }
        None
    }

    /// `%bxy`: the end of the text from `open` to its matching `close`.
    fn balanced(&mut self, at: usize, open: u8, close: u8) -> Result<Option<usize>, Fault> {
        if self.text.get(at) != Some(&open) {
            return Ok(None);
        }
        let mut depth = 1;
        for position in at + 1..self.text.len() {
            self.spend(1)?;
            if self.text[position] == close {
                depth -= 1;
            } else if self.text[position] == open {
                depth += 1;
            }
            if depth == 0 {
                return Ok(Some(position + 1));
            }
        }
        Ok(None)
    }

    /// `%f[set]`: matches nothing, where the text passes from outside the set into it.
    fn frontier(&self, at: usize, set: Range<usize>) -> Option<usize> {
        let set = &self.pattern[set];
        let before = if at == 0 { 0 } else { self.text[at - 1] };
        let after = self.text.get(at).copied().unwrap_or(0);
        (!set_has(set, before) && set_has(set, after)).then_some(at)
    }

    /// `%1`: the end of a second copy of what a capture caught.
    fn repeated(&mut self, at: usize, digit: u8) -> Result<Option<usize>, Fault> {
        let index = usize::from(digit.wrapping_sub(b'1'));
        let Some(Capture::Text(range)) = self.captures.get(index).cloned() else {
            return Err("malformed pattern (invalid capture index)");
        };
        self.spend(range.len() / 8)?;
        let end = at + range.len();
        Ok(self.text[at..]
            .starts_with(&self.text[range])
            .then_some(end))
    }

    fn has_at(&mut self, at: usize, set: &Range<usize>) -> Result<bool, Fault> {
        self.spend(1 + set.len() / 8)?;
        let set = &self.pattern[set.clone()];
        Ok(self.text.get(at).is_some_and(|&byte| set_has(set, byte)))
    }

    /// The end of the one byte, `%a` or `[...]` that starts at `item`.
    fn set_end(&mut self, item: usize) -> Result<usize, Fault> {
        let mut end = match &self.pattern[item..] {
            [b'%'] => return Err("malformed pattern (it ends with `%`)"),
            [b'%', ..] => return Ok(item + 2),
            [b'[', b'^', ..] => item + 2,
            [b'[', ..] => item + 1,
            _ => return Ok(item + 1),
        };
        // The first member is never the closing bracket, so `[]]` is a set.
        loop {
            self.spend(1)?;
            match self.pattern.get(end) {
                None => return Err("malformed pattern (a `[` has no `]`)"),
                Some(b'%') => end += 2,
                Some(_) => end += 1,
            }
            if self.pattern.get(end) == Some(&b']') {
                return Ok(end + 1);
            }
        }
    }
}

fn set_has(set: &[u8], byte: u8) -> bool {
    match set {
        [b'.'] => true,
        [b'%', class] => class_has(*class, byte),
        [b'[', b'^', members @ .., b']'] => !members_have(members, byte),
        [b'[', members @ .., b']'] => members_have(members, byte),
        _ => set == [byte],
    }
}

fn members_have(mut members: &[u8], byte: u8) -> bool {
    loop {
        let (is_member, rest) = match members {
            [] => return false,
            [b'%', class, rest @ ..] => (class_has(*class, byte), rest),
            [low, b'-', high, rest @ ..] => ((*low..=*high).contains(&byte), rest),
            [member, rest @ ..] => (*member == byte, rest),
        };
        if is_member {
            return true;
        }
        members = rest;
    }
}

/// A capital letter stands for the opposite of its class, and any other character for itself.
fn class_has(class: u8, byte: u8) -> bool {
    let is_in_class = match class.to_ascii_lowercase() {
        b'a' => byte.is_ascii_alphabetic(),
        b'c' => byte.is_ascii_control(),
        b'd' => byte.is_ascii_digit(),
        b'g' => byte.is_ascii_graphic(),
        b'l' => byte.is_ascii_lowercase(),
        b'p' => byte.is_ascii_punctuation(),
        b's' => matches!(byte, b' ' | b'\t'..=b'\r'),
        b'u' => byte.is_ascii_uppercase(),
        b'w' => byte.is_ascii_alphanumeric(),
        b'x' => byte.is_ascii_hexdigit(),
        b'z' => byte == 0,
        _ => return class == byte,
    };
    is_in_class != class.is_ascii_uppercase()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::Search;

    const ITEMS: [&str; 22] = [
        "a", "b", ".", "%a", "%D", "[ab]", "[^a]", "[]a-c%d]", "*", "+", "-", "?", "(a*)", "(.-)",
        "()", "%b()", "%f[%a]", "%1", "^", "$", "%(", " ",
    ];

    proptest! {
        #[test]
        fn a_match_is_where_lua_finds_it(
            text in "[ab1() ]{0,10}",
            items in prop::collection::vec(prop::sample::select(&ITEMS[..]), 0..6),
        ) {
            let pattern = items.concat();
            let lua = mlua::Lua::new();
            let find: mlua::Function = lua.load("return string.find").eval().unwrap();
            let expected = find.call::<(Option<usize>, Option<usize>)>((&*text, &*pattern));
            let found = Search::new(text.as_bytes(), pattern.as_bytes(), 100_000).find(0);
            if let (Ok((first, last)), Ok(found)) = (&expected, &found) {
                let expected = first.zip(*last).map(|(first, last)| first - 1..last);
                prop_assert_eq!(found, &expected);
            } else {
                // Lua lets `%1` name a position, which then never matches.
                prop_assert!(expected.is_err() == found.is_err() || pattern.contains("()"));
            }
        }
    }
}
