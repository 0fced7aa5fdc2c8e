//! Keeps the README and the manual true.

use std::path::PathBuf;

use pulldown_cmark::{Event, Parser, Tag};
use walkdir::WalkDir;

use crate::support::{Sandbox, repository};
use crate::walkthrough::{Walkthrough, git_command, words};

#[test]
fn each_command_of_the_readme_prints_the_lines_below_it() {
    let readme = std::fs::read_to_string(repository("README.md")).unwrap();
    let (_, example) = readme.split_once("```console").unwrap();
    let (example, _) = example.split_once("```").unwrap();
    let commands: Vec<&str> = example.split("$ statwright ").skip(1).collect();
    assert!(!commands.is_empty());
    let sandbox = Sandbox::with_sample();
    for block in commands {
        let (command, shown) = block.split_once('\n').unwrap();
        let printed = sandbox.ok(&words(command)).stdout;
        for line in shown.lines() {
            assert!(
                printed.lines().any(|real| real == line),
                "expected `{line}` in:\n{printed}"
            );
        }
    }
}

#[test]
#[ignore = "needs git"]
fn tool_the_tutorial_leads_to_a_wiki_that_is_pushed() {
    let remote = Sandbox::new();
    assert!(
        git_command(&remote, &["init", "--bare"])
            .output()
            .unwrap()
            .status
            .success()
    );
    let sandbox = Sandbox::new();
    Walkthrough::new(&sandbox)
        .replacing("https://github.com/YOU/my-wiki.git", remote.path(""))
        .follow("docs/tutorial.md");

    let page = sandbox.read("my-wiki/out/site/en/kingdoms/crusades/units/zontroll.html");
    assert!(page.contains("Our Kingdoms wiki") && page.contains("front line"));
    let pushed = git_command(&remote, &["show", "main:out/csv/dnd/classes.csv"])
        .output()
        .unwrap();
    assert!(String::from_utf8_lossy(&pushed.stdout).contains("wizard"));
}

fn pages() -> Vec<PathBuf> {
    let mut pages = vec![repository("README.md")];
    for entry in WalkDir::new(repository("docs")) {
        let path = entry.unwrap().into_path();
        if path.extension().is_some_and(|extension| extension == "md") {
            pages.push(path);
        }
    }
    pages
}

/// The addresses of a page's links and pictures that stay within the repository.
fn links(markdown: &str) -> Vec<String> {
    let mut links = Vec::new();
    for event in Parser::new(markdown) {
        if let Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) = event
            && !dest_url.contains("://")
        {
            links.push(dest_url.into_string());
        }
    }
    links
}

/// Whether a page has a heading to which GitHub gives this anchor.
fn has_anchor(markdown: &str, anchor: &str) -> bool {
    markdown
        .lines()
        .filter(|line| line.starts_with('#'))
        .any(|heading| {
            let mut own = heading
                .trim_start_matches(['#', ' '])
                .to_lowercase()
                .replace(' ', "-");
            own.retain(|c| c.is_alphanumeric() || c == '-' || c == '_');
            own == anchor
        })
}

#[test]
fn every_link_leads_somewhere_and_every_page_is_linked() {
    let mut faults = Vec::new();
    let mut linked = vec![repository("README.md").canonicalize().unwrap()];
    for page in pages() {
        for link in links(&std::fs::read_to_string(&page).unwrap()) {
            let (path, anchor) = link.split_once('#').unwrap_or((&link, ""));
            let target = if path.is_empty() {
                page.clone()
            } else {
                page.with_file_name(path)
            };
            let text = std::fs::read_to_string(&target).unwrap_or_default();
            match target.canonicalize() {
                Ok(target) if anchor.is_empty() || has_anchor(&text, anchor) => linked.push(target),
                _ => faults.push(format!("{} has a dead link: {link}", page.display())),
            }
        }
    }
    for page in pages() {
        if !linked.contains(&page.canonicalize().unwrap()) {
            faults.push(format!("nothing links to {}", page.display()));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
