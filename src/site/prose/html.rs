//! The HTML of a live figure, and the key to the marks under a text.

use std::collections::BTreeSet;

use minijinja::HtmlEscape;

use crate::render::Language;
use crate::scope::Scope;
use crate::site::figures::Figure;
use crate::site::views::scope_title;

const MARK_START: &str = "<a class=\"mark\" href=\"#";

/// `root` is the way up to the language's folder. Inside a link there can be no other.
pub(super) fn figure(figure: &Figure, root: &str, is_in_link: bool) -> String {
    let text = HtmlEscape(&figure.text);
    let mut html = match &figure.path {
        Some(path) if !is_in_link => format!("<a href=\"{root}{path}\">{text}</a>"),
        _ => text.to_string(),
    };
    for mark in &figure.marks {
        if is_in_link {
            html += mark.sign;
        } else {
            html += &format!("{MARK_START}{}\">{}</a>", mark.key, mark.sign);
        }
    }
    html
}

/// Says whose data the figures in `html` are, and what each of its marks means.
pub(super) fn legend(html: &str, scopes: &BTreeSet<Scope>, language: &Language) -> String {
    if scopes.is_empty() {
        return String::new();
    }
    let mut lines = String::new();
    let mut keys = BTreeSet::new();
    for after_start in html.split(MARK_START).skip(1) {
        let (key, rest) = after_start.split_once('"').unwrap_or_default();
        let (_, rest) = rest.split_once('>').unwrap_or_default();
        let (sign, _) = rest.split_once('<').unwrap_or_default();
        if keys.insert(key) {
            let meaning = language.text(key);
            lines += &format!(
                "<p id=\"{key}\"><b>{sign}</b> {}</p>\n",
                HtmlEscape(&meaning)
            );
        }
    }
    let titles: Vec<String> = scopes
        .iter()
        .map(|scope| scope_title(scope, language))
        .collect();
    let sources = language.format("prose-live-figures", &[("data", titles.join("; ").into())]);
    format!(
        "<aside class=\"sources muted small\">\n{lines}<p>{}</p>\n</aside>\n",
        HtmlEscape(&sources)
    )
}
