//! A report for the terminal.

use anstyle::Style;

use crate::cli::console::{BAD, BOLD, CAUTION, DIM, GOOD, styled};
use crate::diff::TableCounts;
use crate::diff::output::view::{ChangeView, EntryView, ReportView, SectionView};
use crate::render::Language;

const PLAIN: Style = Style::new();

pub fn write(report: &ReportView, language: &Language) -> String {
    let mut lines = vec![styled(BOLD, &format!("{} → {}", report.old, report.new))];
    lines.extend(report.notes.iter().map(|note| styled(CAUTION, note)));
    if !report.has_changes {
        lines.push(language.text("diff-no-changes"));
    }
    for section in &report.sections {
        lines.extend(section_lines(section, language));
    }
    lines.join("\n") + "\n"
}

fn section_lines(section: &SectionView, language: &Language) -> Vec<String> {
    let mut lines = vec![String::new(), styled(BOLD.underline(), &section.title)];
    lines.extend(section.summary.iter().map(|line| styled(PLAIN, line)));
    let mut block = |heading: Option<&str>, body: Vec<String>| {
        if !body.is_empty() {
            lines.push(String::new());
            lines.extend(heading.map(|key| styled(BOLD, &language.text(key))));
            lines.extend(body);
        }
    };
    let indented = |lines: &[String]| {
        lines
            .iter()
            .map(|line| format!("  {}", styled(PLAIN, line)))
            .collect()
    };

    let changes = section
        .changed
        .iter()
        .flat_map(|entry| entry.changes.iter().map(move |change| (entry, change)));
    block(
        None,
        changes
            .flat_map(|(entry, change)| change_lines(&entry.name, change, language))
            .collect(),
    );
    block(
        Some("diff-added"),
        section
            .added
            .iter()
            .map(|entry| listed(GOOD, "+", entry))
            .collect(),
    );
    block(
        Some("diff-removed"),
        section
            .removed
            .iter()
            .map(|entry| listed(BAD, "−", entry))
            .collect(),
    );
    block(Some("diff-unexplained"), indented(&section.unexplained));
    block(Some("diff-moves"), indented(&section.moves));
    block(
        Some("diff-tables"),
        section
            .tables
            .iter()
            .map(|table| table_line(table, language))
            .collect(),
    );
    block(
        None,
        section
            .columns
            .iter()
            .map(|line| styled(CAUTION, line))
            .collect(),
    );
    block(
        None,
        section
            .legend
            .iter()
            .map(|line| styled(DIM, line))
            .collect(),
    );
    lines
}

fn change_lines(title: &str, change: &ChangeView, language: &Language) -> Vec<String> {
    let percent = change
        .percent
        .as_ref()
        .map(|percent| format!(" ({percent})"))
        .unwrap_or_default();
    let figures = format!("{} {} → {}{percent}", change.label, change.old, change.new);
    let effect = change.effect.map(|effect| {
        format!(
            "   {}",
            styled(
                if effect == "buff" { GOOD } else { BAD },
                &language.text(&format!("diff-{effect}"))
            )
        )
    });
    let first = format!(
        "{}   {}{}",
        styled(BOLD, title),
        styled(PLAIN, &figures),
        effect.unwrap_or_default()
    );
    [first]
        .into_iter()
        .chain(
            change
                .consequences
                .iter()
                .map(|line| format!("  {}", styled(PLAIN, line))),
        )
        .collect()
}

fn listed(style: Style, sign: &str, entry: &EntryView) -> String {
    let id = entry
        .id
        .as_ref()
        .map(|id| format!(" ({id})"))
        .unwrap_or_default();
    let about = entry
        .about
        .as_ref()
        .map(|about| format!("   {}", styled(DIM, about)))
        .unwrap_or_default();
    format!(
        "  {} {}{about}",
        styled(style, sign),
        styled(PLAIN, &format!("{}{id}", entry.name))
    )
}

fn table_line(table: &TableCounts, language: &Language) -> String {
    let counts = [
        ("changed", table.changed.into()),
        ("added", table.added.into()),
        ("removed", table.removed.into()),
    ];
    format!(
        "  {:<16} {}",
        table.name,
        language.format("diff-rows", &counts)
    )
}
