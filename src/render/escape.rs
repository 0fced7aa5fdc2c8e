//! Escapers. They keep text from a game's files from being read as markup or as a formula.

use std::borrow::Cow;
use std::fmt;

use serde::Serialize;

use crate::table::csv::escape_formula;

/// Text in HTML or XML, in a quoted attribute too. Unlike minijinja's escaper, this leaves `/`
/// as it is, so that addresses stay readable.
pub(super) fn html(out: &mut impl fmt::Write, text: &str) -> fmt::Result {
    let mut start = 0;
    for (index, byte) in text.bytes().enumerate() {
        let entity = match byte {
            b'&' => "&amp;",
            b'<' => "&lt;",
            b'>' => "&gt;",
            b'"' => "&quot;",
            b'\'' => "&#x27;",
            _ => continue,
        };
        out.write_str(&text[start..index])?;
        out.write_str(entity)?;
        start = index + 1;
    }
    out.write_str(&text[start..])
}

/// Text as one CSV cell that no spreadsheet runs. A number stays a number.
pub(super) fn csv(text: &str) -> Cow<'_, str> {
    let is_number = text.strip_prefix('-').is_some_and(|digits| {
        digits
            .bytes()
            .all(|byte| byte.is_ascii_digit() || byte == b'.')
            && digits.parse::<f64>().is_ok()
    });
    let text = if is_number {
        text.into()
    } else {
        escape_formula(text)
    };
    if text.contains([',', ';', '"', '\n', '\r']) {
        format!("\"{}\"", text.replace('"', "\"\"")).into()
    } else {
        text
    }
}

/// Text that stays text in Markdown, inside a table's cell too. On GitHub, a bare `@` would
/// notify a user and a bare `#` would link to an issue.
pub(super) fn markdown(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            '\n' | '\r' => escaped.push(' '),
            '@' => escaped.push_str("@\u{200b}"),
            '\\' | '`' | '*' | '_' | '[' | ']' | '<' | '>' | '|' | '#' | '~' | '&' | '!' | '$' => {
                escaped.extend(['\\', c])
            }
            _ => escaped.push(c),
        }
    }
    break_addresses(&escaped)
}

/// GitHub links a bare address, whatever is escaped in it. A space of no width breaks it up.
fn break_addresses(text: &str) -> String {
    let mut broken = String::with_capacity(text.len());
    for c in text.chars() {
        let last_three = broken.get(broken.len().saturating_sub(3)..);
        let follows_www = c == '.' && last_three.is_some_and(|end| end.eq_ignore_ascii_case("www"));
        if follows_www || (c == '/' && broken.ends_with(':')) {
            broken.push('\u{200b}');
        }
        broken.push(c);
    }
    broken
}

/// A script that hands `data` to the page as `statwrightData[name]`. A page that is opened from
/// disk can load a script, but cannot fetch JSON.
pub(crate) fn script(name: &str, data: &impl Serialize) -> String {
    format!(
        "(window.statwrightData ??= {{}})[{}] = {};\n",
        json(&name),
        json(data)
    )
}

/// JSON that cannot end the `<script>` element that holds it.
fn json(value: &impl Serialize) -> String {
    let text = serde_json::to_string(value).expect("page data has only string keys");
    text.replace('<', "\\u003c")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn html_cannot_leave_its_attribute() {
        let mut out = String::new();
        html(&mut out, "a/é\"'<&>").unwrap();
        assert_eq!(out, "a/é&quot;&#x27;&lt;&amp;&gt;");
    }

    #[test]
    fn csv_cells_are_quoted_and_never_formulas() {
        let escaped =
            ["-1.5", "-1+1", "=a,b", "say \"hi\"", "plain"].map(|text| csv(text).into_owned());
        assert_eq!(
            escaped,
            ["-1.5", "'-1+1", "\"'=a,b\"", "\"say \"\"hi\"\"\"", "plain"]
        );
    }

    #[test]
    fn markdown_links_no_address() {
        assert_eq!(
            markdown("https://a.b WWW.c.d"),
            "https:\u{200b}//a.b WWW\u{200b}.c.d"
        );
    }

    #[test]
    fn markdown_keeps_a_name_in_its_cell() {
        assert_eq!(markdown("a|*b*\n<c>"), r"a\|\*b\* \<c\>");
    }
}
