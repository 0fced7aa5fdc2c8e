//! The file for Special:Import.

use std::io::Write;
use std::sync::Arc;

use quick_xml::escape::partial_escape;

use super::{Form, Page, Prefix};
use crate::export::in_order;
use crate::output::WriteError;
use crate::problem::Problem;

const START: &str = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>
<mediawiki xmlns=\"http://www.mediawiki.org/xml/export-0.11/\" version=\"0.11\" xml:lang=\"en\">\n";
/// The number of the `Module:` namespace, which the Scribunto extension adds.
const MODULE_NAMESPACE: u32 = 828;

pub(super) fn write(
    pages: &[Arc<Page<'_>>],
    prefix: &Prefix,
    out: &mut dyn Write,
) -> Result<(), WriteError> {
    out.write_all(START.as_bytes())?;
    for element in in_order(pages.len(), |index| element(&pages[index], prefix)) {
        out.write_all(element?.as_bytes())?;
    }
    Ok(out.write_all(b"</mediawiki>\n")?)
}

/// A revision has no timestamp, so the wiki dates it to the import and it becomes the current one.
fn element(page: &Page<'_>, prefix: &Prefix) -> Result<String, Problem> {
    let (namespace, model, format) = match page.form {
        Form::Module => (MODULE_NAMESPACE, "Scribunto", "text/plain"),
        Form::Wikitext => (0, "wikitext", "text/x-wiki"),
    };
    let title = partial_escape(prefix.title(page.form, &page.name));
    let text = partial_escape(page.text()?);
    Ok(format!(
        "<page>
<title>{title}</title>
<ns>{namespace}</ns>
<revision>
<contributor><username>Statwright</username></contributor>
<comment>Computed from the game's data</comment>
<model>{model}</model>
<format>{format}</format>
<text xml:space=\"preserve\">{text}</text>
</revision>
</page>
"
    ))
}

/// A line break, or a character that XML or a wiki page cannot hold.
pub(super) fn is_unprintable(c: char) -> bool {
    c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}')
}
