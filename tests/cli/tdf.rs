//! The TDF parser by itself.

#[allow(dead_code, unused_imports)]
#[path = "../../src/formats/tdf/mod.rs"]
mod syntax;

use proptest::collection::vec;
use proptest::prelude::*;
use syntax::{MAX_DEPTH, MAX_FAULTS, Section, parse, with_value};

use crate::support::seeded;

#[derive(Debug, Clone, PartialEq)]
struct Tree {
    name: String,
    entries: Vec<(String, String)>,
    children: Vec<Tree>,
}

impl Tree {
    fn of(section: &Section<'_>) -> Self {
        let entries = section
            .entries
            .iter()
            .map(|entry| (entry.key.to_owned(), entry.value.to_string()))
            .collect();
        Self {
            name: section.name.to_owned(),
            entries,
            children: section.sections.iter().map(Self::of).collect(),
        }
    }

    /// With the next of `gaps` wherever the syntax allows anything.
    fn write<'a>(&self, gaps: &mut impl Iterator<Item = &'a str>) -> String {
        let before = gaps.next().unwrap();
        let after = gaps.next().unwrap();
        let mut text = format!("{before}[{}]{after}{{", self.name);
        for (key, value) in &self.entries {
            let gap = gaps.next().unwrap();
            let pad = ["", " ", "\t", " /* ; */ "][gaps.next().unwrap().len() % 4];
            let stray = [";", ""][gap.len() % 2];
            text += &format!("{gap}{key}{pad}={pad}{value}{pad};{stray}");
        }
        for child in &self.children {
            text += &child.write(gaps);
        }
        text + gaps.next().unwrap() + "}"
    }
}

const NAME: &str = "[A-Za-z0-9]{1,6}";
const KEY: &str = "[a-zA-Z_0-9]{1,6}";
const VALUE: &str = "([a-zé0-9.=\\[]([a-z ,\\]]{0,6}[a-z0-9])?)?";
const GAPS: [&str; 7] = [
    "",
    " ",
    "\n",
    "\r\n\t",
    "// a=1; }\n",
    "/* [b]\n{ */",
    "\u{a0}",
];

fn section(children: impl Strategy<Value = Vec<Tree>>) -> impl Strategy<Value = Tree> {
    (NAME, vec((KEY, VALUE), 0..5), children).prop_map(|(name, entries, children)| Tree {
        name,
        entries,
        children,
    })
}

fn tree() -> impl Strategy<Value = Tree> {
    section(Just(Vec::new())).prop_recursive(3, 12, 3, |inner| section(vec(inner, 0..3)))
}

/// Sets a key of the first section.
fn set(text: &str, key: &str, value: &str) -> String {
    with_value(text, |root| root.sections.first(), key, value).unwrap()
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn layout_and_comments_never_change_the_tree(
        tree in tree(),
        gaps in vec(prop::sample::select(&GAPS[..]), 1..12),
    ) {
        let text = tree.write(&mut gaps.into_iter().cycle());
        let document = parse(&text);
        prop_assert_eq!((document.errors, document.warnings), (vec![], vec![]));
        prop_assert_eq!(Tree::of(&document.root).children, [tree]);
    }

    #[test]
    fn setting_a_value_changes_that_entry_alone(
        mut tree in tree(),
        gaps in vec(prop::sample::select(&GAPS[..]), 1..12),
        choice in any::<prop::sample::Index>(),
    ) {
        let text = tree.write(&mut gaps.into_iter().cycle());
        let mut keys: Vec<String> = tree.entries.iter().map(|(key, _)| key.clone()).collect();
        keys.push("a_new_key".to_owned());
        let key = choice.get(&keys);
        match tree.entries.iter_mut().rfind(|(other, _)| other.eq_ignore_ascii_case(key)) {
            Some((_, value)) => *value = "1.5".to_owned(),
            None => tree.entries.push((key.clone(), "1.5".to_owned())),
        }
        let edited = set(&text, key, "1.5");
        prop_assert_eq!(Tree::of(&parse(&edited).root).children, [tree]);
    }

    #[test]
    fn a_cut_text_is_an_error(tree in tree(), cut in any::<prop::sample::Index>()) {
        let text: Vec<char> = tree.write(&mut std::iter::repeat("")).chars().collect();
        let cut: String = text[..=cut.index(text.len() - 1)].iter().collect();
        prop_assert!(!parse(&cut).errors.is_empty(), "{cut}");
    }

    #[test]
    fn any_text_gives_a_few_faults_on_its_own_lines(text in "[\\[\\]{}=;/*\n aé]{0,120}") {
        let document = parse(&text);
        prop_assert!(document.errors.len().max(document.warnings.len()) <= MAX_FAULTS);
        for fault in document.errors.iter().chain(&document.warnings) {
            prop_assert!((1..=text.split('\n').count()).contains(&fault.line));
        }
    }
}

#[test]
fn a_missing_semicolon_ends_the_value_at_the_line_a_comment_or_the_brace() {
    let document = parse("[a]{\nb = 1\nc = two words // no\nB = {x};\n[b]{ d=.5 }\n}");
    let section = document.root.section("A").unwrap();
    let values: Vec<&str> = section.entries.iter().map(|entry| &*entry.value).collect();
    assert_eq!(values, ["1", "two words", "{x}"]);
    assert_eq!(section.entry("b").unwrap().line, 4);
    assert_eq!(
        document
            .root
            .descend(&["a", "b"])
            .unwrap()
            .entry("d")
            .unwrap()
            .value,
        ".5"
    );
    assert_eq!(
        document
            .warnings
            .iter()
            .map(|fault| fault.line)
            .collect::<Vec<_>>(),
        [2, 3, 5]
    );
    assert_eq!(document.errors, []);
}

#[test]
fn nesting_stops_at_the_limit_with_one_error() {
    fn errors(depth: usize) -> Vec<syntax::Fault> {
        parse(&("[a]{".repeat(depth) + &"}".repeat(depth))).errors
    }
    assert_eq!(errors(MAX_DEPTH), []);
    for depth in [MAX_DEPTH + 1, 100_000] {
        let messages: Vec<&str> = errors(depth).iter().map(|fault| fault.message).collect();
        assert_eq!(
            messages,
            [format!(
                "sections nest too deep; expected at most {MAX_DEPTH} levels"
            )]
        );
    }
}

#[test]
fn an_edit_keeps_the_layout_of_the_text() {
    let text = "[A]\r\n{\r\n  HP=10; // old\r\n  b=1;\r\n  c=2; // last\r\n}\r\n";
    assert_eq!(set(text, "hp", "250"), text.replace("=10", "=250"));
    assert_eq!(set(text, "b", ""), text.replace("  b=1;\r\n", ""));
    assert_eq!(set(text, "d", "4"), text.replace("last", "last\r\n  d=4;"));
    assert_eq!(set("[A]{a=1;b=2;a=3;}", "a", ""), "[A]{b=2;}");
}
