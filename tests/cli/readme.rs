//! Keeps the README's example true.

use crate::support::{Sandbox, repository};

#[test]
fn each_command_of_the_example_prints_the_lines_below_it() {
    let readme = std::fs::read_to_string(repository("README.md")).unwrap();
    let example = readme
        .split("```console")
        .nth(1)
        .unwrap()
        .split("```")
        .next()
        .unwrap();
    let commands: Vec<&str> = example.split("$ statwright ").skip(1).collect();
    assert!(!commands.is_empty());
    let sandbox = Sandbox::with_sample();
    for (command, shown) in commands.iter().map(|block| block.split_once('\n').unwrap()) {
        let printed = sandbox.ok(&command.split(' ').collect::<Vec<_>>()).stdout;
        assert_eq!(
            shown
                .lines()
                .find(|line| !printed.lines().any(|real| real == *line)),
            None,
            "{printed}"
        );
    }
}
