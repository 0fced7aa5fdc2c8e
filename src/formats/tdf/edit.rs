//! Changes one value of a text, and leaves its comments, spacing and line ends as they are.

use std::ops::Range;

use super::{Entry, Section, parse};

/// Whether `value` reads back as itself, which one with a `;` or a comment does not.
pub(crate) fn can_hold(value: &str) -> bool {
    let text = format!("[a]{{b={value};}}");
    let root = parse(&text).root;
    let entry = root.section("a").and_then(|section| section.entry("b"));
    !value.contains('\r') && entry.is_some_and(|entry| entry.value == value)
}

/// `text` with `key` set to `value`, in the section that `find_section` picks from the root.
///
/// A key that the section lacks is added, and an empty `value` removes the key. The result is
/// `None` where there is no such section.
pub(crate) fn with_value(
    text: &str,
    find_section: impl for<'s, 'a> Fn(&'s Section<'a>) -> Option<&'s Section<'a>>,
    key: &str,
    value: &str,
) -> Option<String> {
    let parsable = with_line_feeds(text);
    let root = parse(&parsable).root;
    let section = find_section(&root)?;
    let mut edited = text.to_owned();
    if value.is_empty() {
        // Going backwards keeps the spans of the earlier entries right.
        for entry in section.entries.iter().rev() {
            if entry.key.eq_ignore_ascii_case(key) {
                edited.replace_range(span_to_remove(&parsable, entry), "");
            }
        }
    } else if let Some(entry) = section.entry(key) {
        edited.replace_range(entry.value_span.clone(), value);
    } else {
        add_entry(&mut edited, section, key, value);
    }
    Some(edited)
}

/// The parser does not end a line at a lone CR. Both characters are one byte, so no offset moves.
fn with_line_feeds(text: &str) -> String {
    let lines: Vec<String> = text
        .split("\r\n")
        .map(|line| line.replace('\r', "\n"))
        .collect();
    lines.join("\r\n")
}

/// The entry's whole line if it stands alone there, and otherwise just the entry.
fn span_to_remove(text: &str, entry: &Entry<'_>) -> Range<usize> {
    let start = line_start(text, entry.span.start);
    let end = match text[entry.span.end..].find('\n') {
        Some(length) => entry.span.end + length + 1,
        None => text.len(),
    };
    let before = &text[start..entry.span.start];
    let after = &text[entry.span.end..end];
    if before.trim().is_empty() && after.trim().is_empty() {
        start..end
    } else {
        entry.span.clone()
    }
}

/// Adds a line after the section's last entry, with the same indent and spacing.
fn add_entry(text: &mut String, section: &Section<'_>, key: &str, value: &str) {
    let line_end = ["\r\n", "\r"]
        .into_iter()
        .find(|ending| text.contains(ending))
        .unwrap_or("\n");
    let Some(last) = section.entries.last() else {
        text.insert_str(section.body_start, &format!("{line_end}\t{key} = {value};"));
        return;
    };
    let line = &text[line_start(text, last.span.start)..];
    let indent = &line[..line.len() - line.trim_start_matches([' ', '\t']).len()];
    let is_tight = text[last.span.start + last.key.len()..].starts_with('=');
    let equals = if is_tight { "=" } else { " = " };
    let added = format!("{line_end}{indent}{key}{equals}{value};");

    // A comment after the last entry stays on that entry's line.
    let after = &text[last.span.end..];
    let rest_of_line = after.split(['\r', '\n']).next().unwrap_or_default();
    let mut offset = last.span.end;
    if rest_of_line.trim().is_empty() || rest_of_line.trim().starts_with("//") {
        offset += rest_of_line.len();
    }
    text.insert_str(offset, &added);
}

fn line_start(text: &str, offset: usize) -> usize {
    text[..offset].rfind(['\r', '\n']).map_or(0, |end| end + 1)
}
