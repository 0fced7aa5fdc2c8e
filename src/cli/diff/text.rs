//! A report for the terminal.

use anstyle::Style;

use crate::cli::console::{BAD, BOLD, CAUTION, DIM, GOOD, styled};
use crate::diff::TableCounts;
use crate::diff::output::view::{ChangeView, EntryView, ReportView, SectionView};
use crate::render::Language;

const PLAIN: Style = Style::new();

/// The lines of a report, as they are added.
struct Text<'a> {
    language: &'a Language,
    lines: Vec<String>,
}

pub(super) fn write(report: &ReportView, language: &Language) -> String {
    let mut text = Text {
        language,
        lines: vec![styled(BOLD, &format!("{} → {}", report.old, report.new))],
    };
    text.lines.extend(each_styled(CAUTION, &report.notes));
    if !report.has_changes {
        text.lines.push(language.text("diff-no-changes"));
    }
    for section in &report.sections {
        text.add_section(section);
    }
    text.add_block(Some("diff-pages"), indented(&report.pages));
    text.lines.join("\n") + "\n"
}

impl Text<'_> {
    fn add_section(&mut self, section: &SectionView) {
        self.add_block(None, vec![styled(BOLD.underline(), &section.title)]);
        self.lines.extend(each_styled(PLAIN, &section.summary));

        let mut changes = Vec::new();
        for entry in &section.changed {
            for change in &entry.changes {
                changes.push(change_line(&entry.name, change, self.language));
                changes.extend(indented(&change.consequences));
                if change.more > 0 {
                    let count = [("count", change.more.into())];
                    changes.extend(indented(&[self.language.format("diff-more", &count)]));
                }
            }
        }
        self.add_block(None, changes);
        self.add_block(
            Some("diff-added"),
            listed(&styled(GOOD, "+"), &section.added),
        );
        self.add_block(
            Some("diff-removed"),
            listed(&styled(BAD, "−"), &section.removed),
        );
        self.add_block(Some("diff-unexplained"), indented(&section.unexplained));
        self.add_block(Some("diff-moves"), indented(&section.moves));
        let tables = section
            .tables
            .iter()
            .map(|table| table_line(table, self.language));
        self.add_block(Some("diff-tables"), tables.collect());
        self.add_block(None, each_styled(CAUTION, &section.columns));
        self.add_block(None, each_styled(DIM, &section.legend));
    }

    /// Adds an empty line, the heading with this key and the body, unless the body is empty.
    fn add_block(&mut self, heading: Option<&str>, body: Vec<String>) {
        if body.is_empty() {
            return;
        }
        self.lines.push(String::new());
        if let Some(key) = heading {
            self.lines.push(styled(BOLD, &self.language.text(key)));
        }
        self.lines.extend(body);
    }
}

fn each_styled(style: Style, lines: &[String]) -> Vec<String> {
    lines.iter().map(|line| styled(style, line)).collect()
}

fn indented(lines: &[String]) -> Vec<String> {
    lines
        .iter()
        .map(|line| format!("  {}", styled(PLAIN, line)))
        .collect()
}

/// "Swordsman   hit points 3000 → 2500 (−16.7%)   nerf".
fn change_line(name: &str, change: &ChangeView, language: &Language) -> String {
    let mut figures = format!("{} {} → {}", change.label, change.old, change.new);
    if let Some(percent) = &change.percent {
        figures += &format!(" ({percent})");
    }
    let mut line = format!("{}   {}", styled(BOLD, name), styled(PLAIN, &figures));
    if let Some(effect) = change.effect {
        let style = if effect == "buff" { GOOD } else { BAD };
        line += &format!(
            "   {}",
            styled(style, &language.text(&format!("diff-{effect}")))
        );
    }
    line
}

/// A line for each added or removed entry.
fn listed(sign: &str, entries: &[EntryView]) -> Vec<String> {
    let mut lines = Vec::new();
    for entry in entries {
        let mut line = format!("  {sign} {}", styled(PLAIN, &entry.name));
        if let Some(id) = &entry.id {
            line += &styled(PLAIN, &format!(" ({id})"));
        }
        if let Some(about) = &entry.about {
            line += &format!("   {}", styled(DIM, about));
        }
        lines.push(line);
    }
    lines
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
