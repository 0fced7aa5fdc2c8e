//! A report as JSON, HTML or Markdown.

pub(crate) mod candidates;
pub(crate) mod json;
mod limits;
pub(crate) mod view;
mod writer;

pub(crate) use limits::Limits;
use minijinja::context;
use view::ReportView;

use super::{Report, Translator};
use crate::problem::{Result, printable};
use crate::render::{self, Engine, Templates};

/// GitHub refuses a comment of more than 65,536 characters. Counting bytes errs on the safe side.
const MAX_MARKDOWN_BYTES: usize = 64_000;

/// The whole report as one self-contained page.
pub(crate) fn html(
    report: &Report,
    translator: &Translator<'_>,
    templates: &Templates,
) -> Result<String> {
    let view = ReportView::new(report, translator, Limits::NONE, &view::no_links);
    fill_template("diff/report.html", &view, translator, templates)
}

/// The report, shortened until it fits in a comment on a pull request.
pub(crate) fn markdown(
    report: &Report,
    translator: &Translator<'_>,
    templates: &Templates,
) -> Result<String> {
    let mut markdown = String::new();
    for limits in Limits::ever_tighter(report) {
        let view = ReportView::new(report, translator, limits, &view::no_links);
        markdown = fill_template("diff/report.md", &view, translator, templates)?;
        if markdown.len() <= MAX_MARKDOWN_BYTES {
            return Ok(markdown);
        }
    }
    // Even the shortest form is too long, which only enormous names can cause.
    markdown.truncate(markdown.floor_char_boundary(MAX_MARKDOWN_BYTES));
    Ok(format!(
        "{markdown}\n\n{}\n",
        translator.language.text("diff-cut-short")
    ))
}

/// Renders a template, which sees `view` as `report`.
pub(crate) fn fill_template(
    template: &str,
    view: &impl serde::Serialize,
    translator: &Translator<'_>,
    templates: &Templates,
) -> Result<String> {
    let language = &translator.language;
    let context = context! { report => render::view(view), language => &language.tag };
    let text = Engine::new(templates, language).render(template, context)?;
    Ok(printable(&text))
}
