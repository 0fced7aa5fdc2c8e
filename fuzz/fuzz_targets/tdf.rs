//! Any text parses without a panic, and a tree read without errors reads the same after it is written out.
#![no_main]

#[allow(dead_code)]
#[path = "../../src/formats/tdf/mod.rs"]
mod tdf;

fn write(section: &tdf::Section<'_>) -> String {
    let entries = section
        .entries
        .iter()
        .map(|entry| format!("{} = {};\n", entry.key, entry.value));
    let sections = section
        .sections
        .iter()
        .map(|inner| format!("[{}]\n{{\n{}}}\n", inner.name, write(inner)));
    entries.chain(sections).collect()
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    let document = tdf::parse(&text);
    let lines = 1..=text.split('\n').count();
    assert!(
        document
            .errors
            .iter()
            .chain(&document.warnings)
            .all(|fault| lines.contains(&fault.line))
    );
    if document.errors.is_empty() {
        let tidy = write(&document.root);
        let again = tdf::parse(&tidy);
        assert_eq!((again.errors, again.warnings), (vec![], vec![]), "{tidy}");
        assert_eq!(write(&again.root), tidy);
    }
});
