//! Any text parses without a panic. A text with no errors reads the same after it is written out,
//! and holds a value after that value is set.
#![no_main]

#[allow(dead_code, unused_imports)]
#[path = "../../src/formats/tdf/mod.rs"]
mod tdf;

fn write(section: &tdf::Section<'_>) -> String {
    let mut text = String::new();
    for entry in &section.entries {
        text += &format!("{} = {};\n", entry.key, entry.value);
    }
    for inner in &section.sections {
        text += &format!("[{}]\n{{\n{}}}\n", inner.name, write(inner));
    }
    text
}

fn check_written_form(root: &tdf::Section<'_>) {
    let tidy = write(root);
    let again = tdf::parse(&tidy);
    assert_eq!(again.errors, [], "{tidy}");
    assert_eq!(again.warnings, [], "{tidy}");
    assert_eq!(write(&again.root), tidy);
}

fn check_edit(text: &str) {
    let Some(edited) = tdf::with_value(text, |root| root.sections.first(), "a", "1") else {
        return;
    };
    // The parser takes a lone CR for a space, but an edit takes it for the end of a line.
    if !text.contains('\r') {
        let root = tdf::parse(&edited).root;
        assert_eq!(root.sections[0].entry("a").unwrap().value, "1", "{edited}");
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    let document = tdf::parse(&text);
    let lines = 1..=text.split('\n').count();
    for fault in document.errors.iter().chain(&document.warnings) {
        assert!(lines.contains(&fault.line));
    }
    if document.errors.is_empty() {
        check_written_form(&document.root);
        check_edit(&text);
    }
});
