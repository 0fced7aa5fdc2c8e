//! JSON as games write it by hand: with comments, and with commas before closing brackets.

/// Turns comments and trailing commas into spaces. All else keeps its place, so that the line and
/// column of a later error are those of the file.
pub(crate) fn to_strict(text: &str) -> String {
    let mut strict = text.as_bytes().to_vec();
    let mut last_comma = None;
    let mut at = 0;
    while at < strict.len() {
        let rest = &text.as_bytes()[at..];
        if rest.starts_with(b"/*") && comment_length(rest).is_none() {
            // The parser reports the open comment. Looking for its end again would be slow.
            break;
        }
        if let Some(length) = comment_length(rest) {
            blank_out(&mut strict[at..at + length]);
            at += length;
            continue;
        }
        match rest[0] {
            b',' => last_comma = Some(at),
            b']' | b'}' => {
                if let Some(comma) = last_comma.take() {
                    strict[comma] = b' ';
                }
            }
            byte if byte.is_ascii_whitespace() => {}
            _ => last_comma = None,
        }
        at += if rest[0] == b'"' {
            string_length(rest)
        } else {
            1
        };
    }
    String::from_utf8_lossy(&strict).into_owned()
}

/// The length of the comment that `rest` starts with. One that is never closed is no comment.
fn comment_length(rest: &[u8]) -> Option<usize> {
    match rest {
        [b'/', b'/', ..] => Some(memchr::memchr(b'\n', rest).unwrap_or(rest.len())),
        [b'/', b'*', body @ ..] => Some(memchr::memmem::find(body, b"*/")? + "/**/".len()),
        _ => None,
    }
}

/// The length of the string that `rest` starts with, with both of its quotes.
fn string_length(rest: &[u8]) -> usize {
    let mut at = 1;
    while at < rest.len() && rest[at] != b'"' {
        at += if rest[at] == b'\\' { 2 } else { 1 };
    }
    at + 1
}

fn blank_out(bytes: &mut [u8]) {
    for byte in bytes.iter_mut().filter(|byte| **byte != b'\n') {
        *byte = b' ';
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::to_strict;

    #[test]
    fn comments_and_trailing_commas_go_but_strings_stay() {
        let text = r#"{ // é "
            "a": "http://x/*y*/ \" ,]", /* one,
            two */ "b": [1, 2, /**/ ],
        } // the end"#;
        let strict = to_strict(text);
        let value: Value = serde_json::from_str(&strict).unwrap();
        assert_eq!(value, json!({"a": "http://x/*y*/ \" ,]", "b": [1, 2]}));
        assert_eq!(strict.lines().count(), text.lines().count());
    }

    #[test]
    fn what_is_broken_stays_broken() {
        for text in ["[1,,]", "[1] /* open", "[\"a\\", "[1 /**/ 2]"] {
            assert!(
                serde_json::from_str::<Value>(&to_strict(text)).is_err(),
                "{text}"
            );
        }
    }
}
