//! The TDF parser by itself.

#[allow(dead_code)]
#[path = "../../src/formats/tdf/mod.rs"]
mod syntax;

use proptest::collection::vec;
use proptest::prelude::*;
use syntax::{MAX_DEPTH, MAX_FAULTS, Section, parse};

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
        let mut gap = || gaps.next().unwrap();
        let mut text = format!("{}[{}]{}{{", gap(), self.name, gap());
        for (key, value) in &self.entries {
            let pad = ["", " ", "\t", " /* ; */ "][gap().len() % 4];
            text += &format!(
                "{}{key}{pad}={pad}{value}{pad};{}",
                gap(),
                [";", ""][gap().len() % 2]
            );
        }
        self.children
            .iter()
            .for_each(|child| text += &child.write(gaps));
        text + gaps.next().unwrap() + "}"
    }
}

fn tree() -> impl Strategy<Value = Tree> {
    let parts = || {
        (
            "[A-Za-z0-9]{1,6}",
            vec(
                (
                    "[a-zA-Z_0-9]{1,6}",
                    "([a-zé0-9.=\\[]([a-z ,\\]]{0,6}[a-z0-9])?)?",
                ),
                0..5,
            ),
        )
    };
    let leaf = parts().prop_map(|(name, entries)| Tree {
        name,
        entries,
        children: Vec::new(),
    });
    leaf.prop_recursive(3, 12, 3, move |inner| {
        (parts(), vec(inner, 0..3)).prop_map(|((name, entries), children)| Tree {
            name,
            entries,
            children,
        })
    })
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn layout_and_comments_never_change_the_tree(
        tree in tree(),
        gaps in vec(prop::sample::select(vec!["", " ", "\n", "\r\n\t", "// a=1; }\n", "/* [b]\n{ */", "\u{a0}"]), 1..12),
    ) {
        let text = tree.write(&mut gaps.into_iter().cycle());
        let document = parse(&text);
        prop_assert_eq!((document.errors, document.warnings), (vec![], vec![]));
        prop_assert_eq!(Tree::of(&document.root).children, [tree]);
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
    let errors = |depth: usize| parse(&("[a]{".repeat(depth) + &"}".repeat(depth))).errors;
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
