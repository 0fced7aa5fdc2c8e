//! A report in each format.

mod json;
mod limits;
mod text;
pub mod view;

pub use limits::Limits;
use minijinja::context;
use view::ReportView;

use super::Report;
use super::Voice;
use crate::problem::{Result, printable};
use crate::render::{Engine, Templates, view as template_value};

/// GitHub refuses a comment of more than 65,536 characters. Counting bytes errs on the safe side.
const MARKDOWN_BYTES: usize = 64_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    Text,
    #[value(alias = "md")]
    Markdown,
    Json,
    Html,
}

/// Text holds terminal styles.
pub fn render(
    report: &Report,
    format: Format,
    voice: &Voice<'_>,
    templates: &Templates,
) -> Result<String> {
    let page = |template: &str, limits: Limits| -> Result<String> {
        let report = template_value(&ReportView::new(report, voice, limits, &view::no_links));
        let context = context! { report, language => &voice.language.tag };
        Ok(printable(
            &Engine::new(templates, &voice.language).render(template, context)?,
        ))
    };
    match format {
        Format::Text => Ok(text::write(
            &ReportView::new(report, voice, Limits::NONE, &view::no_links),
            &voice.language,
        )),
        Format::Json => json::write(report, voice),
        Format::Html => page("diff/report.html", Limits::NONE),
        Format::Markdown => {
            let mut markdown = String::new();
            for limits in Limits::ever_tighter(report) {
                markdown = page("diff/report.md", limits)?;
                if markdown.len() <= MARKDOWN_BYTES {
                    return Ok(markdown);
                }
            }
            // Only enormous names are left by now.
            markdown.truncate(markdown.floor_char_boundary(MARKDOWN_BYTES));
            Ok(format!(
                "{markdown}\n\n{}\n",
                voice.language.text("diff-cut-short")
            ))
        }
    }
}
