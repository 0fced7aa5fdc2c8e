//! What the preview adds to a page: the errors and warnings, and the script that reloads it.

use minijinja::HtmlEscape;

use super::http::RELOAD_PATH;
use crate::problem::Problem;
use crate::wording::count;

const BANNER_STYLE: &str = "position:sticky;bottom:0;z-index:99;max-height:45vh;overflow:auto";
const ERROR_STYLE: &str = "padding:.75rem 1rem;background:#5c1212;color:#fff";
const WARNING_STYLE: &str = "padding:.5rem 1rem;background:#fbe7b2;color:#2b2000";
const TEXT_STYLE: &str = "margin:0;padding:0;background:none;white-space:pre-wrap";
/// More warnings than this would hide the page, so they start folded.
const MAX_OPEN_WARNINGS: usize = 3;

/// The page with the additions at the end of its body.
pub(super) fn add(page: &[u8], errors: &[Problem], warnings: &[Problem], stamp: &str) -> Vec<u8> {
    let mut banner = String::new();
    if !errors.is_empty() {
        banner += &format!(
            "<div id=\"statwright-errors\" role=\"alert\" style=\"{ERROR_STYLE}\">\
             <b>The last edit is not shown, because it has errors.</b>{}</div>",
            listed("error", errors)
        );
    }
    if !warnings.is_empty() {
        let open = if warnings.len() <= MAX_OPEN_WARNINGS {
            " open"
        } else {
            ""
        };
        banner += &format!(
            "<details id=\"statwright-warnings\" style=\"margin:0;{WARNING_STYLE}\"{open}>\
             <summary>{}</summary>{}</details>",
            count(warnings.len(), "warning", "warnings"),
            listed("warning", warnings)
        );
    }
    let additions = format!(
        "<aside lang=\"en\" style=\"{BANNER_STYLE}\">{banner}</aside>\
         <script src=\"/{RELOAD_PATH}\" data-stamp=\"{stamp}\"></script>"
    );
    let end_of_body = memchr::memmem::rfind(page, b"</body>").unwrap_or(page.len());
    let (before, after) = page.split_at(end_of_body);
    [before, additions.as_bytes(), after].concat()
}

fn listed(label: &str, problems: &[Problem]) -> String {
    let texts: Vec<String> = problems
        .iter()
        .map(|each| format!("{label}: {each}"))
        .collect();
    format!(
        "<pre style=\"{TEXT_STYLE}\">{}</pre>",
        HtmlEscape(&texts.join("\n\n"))
    )
}
